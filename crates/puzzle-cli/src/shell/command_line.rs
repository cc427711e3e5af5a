//! The parsing of the command line.

use std::ffi::OsString;

use clap::{Parser, error::ErrorKind};

use super::input::looks_typed;
use super::{files, status};

/// Parses the command line, or exits with a usage message.
///
/// A typed puzzle may begin with `-` for a blank. Only what is no option is taken for one, so a
/// misspelt option keeps its own message.
pub(crate) fn parse<T: Parser>(mut words: Vec<OsString>) -> T {
    let matches = T::command().try_get_matches_from(&words);
    let matches = matches.unwrap_or_else(|error| {
        let is_puzzle = |word: &str| word.starts_with('-') && word.len() >= 16 && looks_typed(word);
        let puzzle = words.iter().position(|w| w.to_str().is_some_and(is_puzzle));
        let (ErrorKind::UnknownArgument, Some(at)) = (error.kind(), puzzle) else {
            error.exit()
        };
        let puzzle = words.remove(at);
        words.extend(["--".into(), puzzle]);
        T::command().get_matches_from(words)
    });
    let mut command = &matches;
    while let Some((_, inner)) = command.subcommand() {
        command = inner;
    }
    if let Err(error) = files::expect(command) {
        status::exit(Err(error));
    }
    T::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

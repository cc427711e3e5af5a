//! Opens `INPUT`: a file, standard input, or a puzzle typed as the argument.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::Args;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::say;

/// The `INPUT` argument.
#[derive(Clone, Debug, Args)]
pub(crate) struct Input {
    /// A file, or a puzzle typed here; `-` or nothing reads standard input
    input: Option<OsString>,
    /// The encoding of the input, such as latin1 or shift_jis [default: UTF-8, or UTF-16 with a
    /// byte-order mark]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected the name of an encoding, such as latin1, shift_jis or utf-16le")
}

/// An open input.
pub(crate) struct Source {
    /// What messages call it: a path, `standard input` or `the argument`.
    pub(crate) name: String,
    /// Its size in bytes, if it is a plain file.
    pub(crate) length: Option<u64>,
    /// Whether someone is typing it as it is read.
    pub(crate) is_keyboard: bool,
    /// The text in UTF-8. With no encoding named or marked, bytes that are not UTF-8 are left as
    /// they are, for the reader to report.
    pub(crate) bytes: Box<dyn Read + Send>,
}

impl Input {
    /// The argument as a path, unless it stands for standard input. No such file need exist.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.input.as_ref().filter(|&a| a != "-").map(Path::new)
    }

    /// Opens the input. A file of that name wins over a typed puzzle.
    pub(crate) fn open(&self) -> Result<Source> {
        self.open_with(|_| false)
    }

    /// As [`open`](Self::open), where `is_puzzle` knows further ways to type one.
    pub(crate) fn open_with(&self, is_puzzle: impl Fn(&str) -> bool) -> Result<Source> {
        let Some(path) = self.path() else {
            let mut source = Source::new("standard input", self.decode(io::stdin()));
            source.is_keyboard = io::stdin().is_terminal();
            if source.is_keyboard {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                say(format_args!("type or paste the input; {end} ends it"));
            }
            return Ok(source);
        };
        if let Some(text) = path
            .to_str()
            .filter(|t| !path.is_file() && (looks_typed(t) || is_puzzle(t)))
        {
            return Ok(Source::new("the argument", Cursor::new(text.to_owned())));
        }
        let name = path.display().to_string();
        if path.is_dir() {
            bail!("{name} is a folder, not a file");
        }
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let metadata = file.metadata().ok().filter(|metadata| metadata.is_file());
        Ok(Source {
            length: metadata.map(|metadata| metadata.len()),
            ..Source::new(&name, self.decode(file))
        })
    }

    fn decode<R: Read + Send>(&self, bytes: R) -> impl Read + Send + use<R> {
        DecodeReaderBytesBuilder::new()
            .encoding(self.encoding)
            .bom_override(true)
            .build(bytes)
    }
}

impl Source {
    fn new(name: &str, bytes: impl Read + Send + 'static) -> Self {
        Self {
            name: name.to_owned(),
            length: None,
            is_keyboard: false,
            bytes: Box::new(bytes),
        }
    }
}

/// Whether `text` is more like a puzzle, even a faulty one, than like the name of a missing file.
pub(super) fn looks_typed(text: &str) -> bool {
    let is_cell = |c: char| c.is_ascii_digit() || ".-_*xX".contains(c);
    let cells = text.chars().filter(|&c| is_cell(c)).count();
    let has_words = text.chars().any(|c| c.is_alphabetic() && !is_cell(c));
    let has_folders = text.contains(['/', '\\']);
    text.contains('\n')
        || (!has_words && text.len() >= 5)
        || (!has_folders && (cells >= 60 || text.len() > 255))
        || text.split(|c| !is_cell(c)).any(|run| run.len() >= 81)
}

#[cfg(test)]
mod tests {
    use super::looks_typed;

    #[test]
    fn puzzles_are_told_from_names_of_files() {
        let with_a_slip = format!("{}?o{}", ".".repeat(40), "1".repeat(39));
        let with_a_link = format!("{} from a/b", ".".repeat(81));
        for text in [
            ".....1..1.43.31.",
            "8 1 6 / 3 5 7 / 4 9 2",
            &with_a_slip,
            &with_a_link,
        ] {
            assert!(looks_typed(text), "{text}");
        }
        for text in [
            "",
            "..",
            "17-clue.txt",
            "2024-01-01.sdk",
            "my puzzles",
            "/dev/fd/63",
        ] {
            assert!(!looks_typed(text), "{text}");
        }
    }
}

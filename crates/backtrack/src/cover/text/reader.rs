//! Reads a problem from text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::check_name;
use crate::cover::Problem;
use crate::cover::error::{Error, quote};
use crate::cover::room::{append, reserve_one};

/// A problem read from text. An option's id is its position among the options, from 0.
pub type TextProblem = Problem<String, usize, String>;

/// Why a text is not a problem, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct ReadError {
    line: u64,
    kind: Error,
}

impl ReadError {
    /// The line of the fault, from 1.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong there.
    #[must_use]
    pub fn kind(&self) -> &Error {
        &self.kind
    }
}

/// Something in a text that is allowed, but probably not meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// An option has no primary item, so no search will choose it.
    #[non_exhaustive]
    NoPrimaryItem {
        /// The option's line, from 1.
        line: u64,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::NoPrimaryItem { line } = self;
        write!(
            f,
            "line {line}: the option has no primary item, so it is in no solution"
        )
    }
}

/// Reads a problem in Knuth's format, with the warnings about it.
///
/// A line that starts with `|` is a comment. The first other line lists the primary items, then
/// optionally `|` and the secondary items; `2:3|c` covers `c` two or three times. Every further
/// line is an option, in which `x:red` gives the secondary item `x` a colour. Names have any
/// length. Empty lines, any line ending, a byte order mark and, with the feature `std`, UTF-16 are
/// accepted.
///
/// ```
/// use backtrack::cover;
///
/// let (problem, warnings) = cover::read("p q | x\np x:red\nq x:blue\nq x:red\n")?;
/// assert_eq!((problem.first(), warnings.len()), (Some(vec![0, 2]), 0));
///
/// let error = cover::read("p q\np r").unwrap_err();
/// assert_eq!(error.to_string(), r#"line 2: item "r" is not declared"#);
/// # Ok::<(), cover::ReadError>(())
/// ```
///
/// # Errors
/// The first fault in the text, with its line.
pub fn read(text: impl AsRef<[u8]>) -> Result<(TextProblem, Vec<Warning>), ReadError> {
    #[cfg(feature = "std")]
    let text = decode(text.as_ref())?;
    read_lines(text.as_ref())
}

fn read_lines(text: &[u8]) -> Result<(TextProblem, Vec<Warning>), ReadError> {
    let (mut problem, mut warnings) = (TextProblem::with_colors(), Vec::new());
    let mut line = 0;
    for bytes in lines(text) {
        line += 1;
        let at_line = |kind| ReadError { line, kind };
        // Files that were joined have a byte order mark in the middle too.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        // A comment may be in any encoding.
        if bytes.trim_ascii_start().starts_with(b"|") {
            continue;
        }
        let text = str::from_utf8(bytes).or(Err(at_line(Error::Encoding)))?;
        let text = text.trim();
        if text.is_empty() || text.starts_with('|') || text == "\x1a" {
            continue;
        }
        if problem.items.list.is_empty() {
            read_items(&mut problem, text).map_err(at_line)?;
            continue;
        }
        let position = problem.ids.len();
        let read = problem.add_entries(position, |problem| {
            if text.is_ascii() {
                read_entries(problem, text.split_ascii_whitespace())
            } else {
                read_entries(problem, text.split_whitespace())
            }
        });
        read.map_err(at_line)?;
        if !problem.table.has_primary(position as u32) {
            reserve_one(&mut warnings).map_err(at_line)?;
            warnings.push(Warning::NoPrimaryItem { line });
        }
    }
    if problem.items.list.is_empty() {
        let (line, kind) = (line.max(1), Error::NoPrimaryItem);
        return Err(ReadError { line, kind });
    }
    Ok((problem, warnings))
}

/// Splits at LF, CRLF and CR.
fn lines(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    core::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let (line, after) = rest.split_at(end);
        let ending = if after.starts_with(b"\r\n") { 2 } else { 1 };
        rest = after.get(ending..).unwrap_or_default();
        Some(line)
    })
}

/// The text as UTF-8, if a byte order mark says that it is something else.
#[cfg(feature = "std")]
fn decode(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    use std::io::Read;

    let (mut text, line, kind) = (Vec::new(), 1, Error::OutOfMemory);
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(bytes)
        .read_to_end(&mut text)
        .or(Err(ReadError { line, kind }))?;
    Ok(text)
}

fn read_items(problem: &mut TextProblem, line: &str) -> Result<(), Error> {
    let mut is_secondary = false;
    for word in line.split_whitespace() {
        match (word.split_once('|'), is_secondary) {
            (Some(("", "")), true) => return Err(Error::SecondBar),
            (Some(("", "")), false) => is_secondary = true,
            (None, false) => problem.add_primary(owned(check_name(word)?)?)?,
            (None, true) => problem.add_secondary(owned(check_name(word)?)?)?,
            (Some((times, name)), _) => {
                let (least, most) = times.split_once(':').unwrap_or((times, times));
                let (Ok(least), Ok(most), Ok(name)) =
                    (least.parse(), most.parse(), check_name(name))
                else {
                    return Err(Error::BadMultiplicity(quote(word)));
                };
                if is_secondary {
                    return Err(Error::SecondaryMultiplicity(quote(name)));
                }
                problem.add_primary_times(owned(name)?, least..=most)?;
            }
        }
    }
    Ok(())
}

fn read_entries<'a>(
    problem: &mut TextProblem,
    words: impl Iterator<Item = &'a str>,
) -> Result<(), Error> {
    for word in words {
        let Some(colon) = word.bytes().position(|byte| byte == b':') else {
            problem.add_entry(word, None)?;
            continue;
        };
        let (item, colour) = (&word[..colon], &word[colon + 1..]);
        let colour = match problem.colours.number(colour) {
            Some(number) => number,
            None => problem.colours.push(owned(check_name(colour)?)?)?,
        };
        problem.add_entry(item, Some(colour))?;
    }
    Ok(())
}

fn owned(name: &str) -> Result<String, Error> {
    let mut text = String::new();
    append(&mut text, name).map(|()| text)
}

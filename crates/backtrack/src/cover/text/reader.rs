//! Reads a problem in Knuth's format.

use alloc::string::String;
use alloc::vec::Vec;

use super::lines::{decode, lines};
use super::matrix::resembles_matrix;
use super::report::{Hint, ReadError, Warning, warn, warn_of_unused_items};
use super::{TextProblem, check_name};
use crate::cover::allocation::append;
use crate::cover::error::{Error, quote};

/// Reads a problem in Knuth's format, with the warnings about it.
///
/// A line that starts with `|` is a comment. The first other line lists the primary items, then
/// optionally `|` and the secondary items; `2:3|c` covers `c` two or three times. Every further
/// line is an option, in which `x:red` gives the secondary item `x` a colour and `|25` adds 25 to
/// the cost. Names have any length.
/// Empty lines, any line ending, a byte order mark and, with the feature `std`, UTF-16 are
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
    let text = decode(text.as_ref())?;
    let (problem, mut warnings, line) = read_lines(&text).map_err(|error| match error.kind() {
        Error::OutOfMemory | Error::TooLarge | Error::Encoding => error,
        _ if resembles_matrix(&text) => error.with(Hint::Matrix),
        _ => error,
    })?;
    // A matrix is also a problem in this format if it is on one line, or if its rows hardly differ.
    let (items, options) = (&problem.items.list, problem.ids.len());
    if (options == 0 || items.len() <= 2) && resembles_matrix(&text) {
        if options == 0 && items.iter().any(|name| name.contains([',', '['])) {
            return Err(ReadError::new(line, Error::NoOption).with(Hint::Matrix));
        }
        warn(&mut warnings, Warning::Matrix { line })?;
    }
    warn_of_unused_items(&problem, line, &mut warnings)?;
    tiny_sort::stable::sort_by_key(&mut warnings, Warning::line);
    Ok((problem, warnings))
}

/// Also returns the line of the items.
fn read_lines(text: &[u8]) -> Result<(TextProblem, Vec<Warning>, u64), ReadError> {
    let (mut problem, mut warnings) = (TextProblem::with_colors(), Vec::new());
    let (mut items_line, mut last_line) = (None, 1);
    for (line, bytes) in lines(text) {
        last_line = line;
        let at_line = |kind| ReadError::new(line, kind);
        // A comment may be in any encoding.
        if bytes.trim_ascii_start().starts_with(b"|") {
            continue;
        }
        let text = str::from_utf8(bytes).or(Err(at_line(Error::Encoding)))?;
        let text = text.trim();
        if text.is_empty() || text.starts_with('|') || text == "\x1a" {
            continue;
        }
        let is_ascii = text.is_ascii();
        if !is_ascii && text.contains(char::REPLACEMENT_CHARACTER) {
            warn(&mut warnings, Warning::Undecoded { line })?;
        }
        let Some(items_line) = items_line else {
            read_items(&mut problem, text).map_err(at_line)?;
            items_line = Some(line);
            continue;
        };
        let position = problem.ids.len();
        let read = problem.add_entries(position, |problem| match is_ascii {
            true => read_entries(problem, text.split_ascii_whitespace()),
            false => read_entries(problem, text.split_whitespace()),
        });
        read.map_err(|kind| match kind {
            Error::UnknownItem(_) if position == 0 && is_mostly_unknown(&problem, text) => {
                at_line(kind).with(Hint::Title(items_line))
            }
            _ => at_line(kind),
        })?;
        if !problem.table.has_primary(position as u32) {
            warn(&mut warnings, Warning::NoPrimaryItem { line })?;
        }
    }
    let items_line = items_line.ok_or(ReadError::new(last_line, Error::NoPrimaryItem))?;
    Ok((problem, warnings, items_line))
}

/// Whether most words of `line` are not items, as when a title was taken for the items.
fn is_mostly_unknown(problem: &TextProblem, line: &str) -> bool {
    let names = line
        .split_whitespace()
        .filter(|word| !word.starts_with('|'));
    let is_known = |word: &&str| {
        problem
            .items
            .number(word.split(':').next().unwrap_or(word))
            .is_some()
    };
    2 * names.clone().filter(is_known).count() < names.count()
}

fn read_items(problem: &mut TextProblem, line: &str) -> Result<(), Error> {
    let mut is_secondary = false;
    for mut word in line.split_whitespace() {
        if let Some(rest) = word.strip_prefix('|') {
            if core::mem::replace(&mut is_secondary, true) {
                return Err(Error::SecondBar);
            }
            word = rest;
        }
        match (word.split_once('|'), is_secondary) {
            _ if word.is_empty() => {}
            (None, false) => problem.add_primary(owned(check_name(word)?)?)?,
            (None, true) => problem.add_secondary(owned(check_name(word)?)?)?,
            (Some(("", _)), _) => return Err(Error::SecondBar),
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
    let mut cost = 0_u64;
    for word in words {
        if let Some(number) = word.strip_prefix('|') {
            let sum = number.parse().ok().and_then(|more| cost.checked_add(more));
            cost = sum.ok_or_else(|| Error::BadCost(quote(word)))?;
            continue;
        }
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
    problem.add_cost(cost)
}

fn owned(name: &str) -> Result<String, Error> {
    let mut text = String::new();
    append(&mut text, name).map(|()| text)
}

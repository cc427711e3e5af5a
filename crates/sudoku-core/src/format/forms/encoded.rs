//! Finds on a line the forms that have a grammar of their own: the links of editors, constraint
//! strings, killer strings and Solo's ids.

use alloc::{borrow::Cow, vec::Vec};
use core::ops::Range;

use percent_encoding::percent_decode_str;

use super::{classic, killer, solo};
use crate::Solution;
use crate::format::text::line::{Line, span_in};
use crate::format::types::{Options, Outcome, ReadErrorKind as Fault, Record};
use crate::format::variants::{editors, iss};

pub(crate) fn read(line: &Line, _: &Options) -> Option<Outcome> {
    let (number, text) = (line.number, line.text.trim());
    // An id such as `0x0:` before a classic puzzle is no damaged Solo id.
    let is_classic = || classic::read(number, text.as_bytes()).is_some();
    let record = read_text(number, text).filter(|record| record.is_ok() || !is_classic())?;
    Some(record.map_err(|kind| line.error(kind)))
}

fn read_text(number: u64, line: &str) -> Option<Result<Record, Fault>> {
    let mut line = Cow::from(line);
    // A constraint string has escapes of its own, so its link is decoded only once.
    if line.contains('%') && line.contains("q=") && line.contains("Sudoku-Solver") {
        line = percent_decode_str(&line)
            .decode_utf8_lossy()
            .into_owned()
            .into();
    }
    // A link may have been encoded again on its way.
    for _ in 0..3 {
        if line.contains('%') && (find_link(&line).is_some() || line.contains("solo.html#")) {
            line = percent_decode_str(&line)
                .decode_utf8_lossy()
                .into_owned()
                .into();
        }
    }
    let line = solo::without_address(&line);
    let (record, span) = match read_first(number, line)? {
        Ok(found) => found,
        Err(fault) => return Some(Err(fault)),
    };
    let (before, after) = (&line[..span.start], &line[span.end..]);
    if [before, after]
        .iter()
        .any(|rest| read_first(number, rest).is_some())
    {
        return Some(Err(Fault::SecondPuzzle));
    }
    Some(Ok(with_fields(record, before, after)))
}

fn read_first(number: u64, line: &str) -> Option<Result<(Record, Range<usize>), Fault>> {
    if let Some((start, payload)) = find_link(line) {
        let read = editors::read_link(number, &line[payload..]);
        return Some(read.map(|(record, length)| (record, start..payload + length)));
    }
    let (puzzle, span) = if let Some((span, text)) = iss::find(line) {
        (iss::read(&line[text]), span)
    } else if let Some(span) = killer::find_long(line) {
        (killer::long(&line[span.clone()]), span)
    } else if let Some(span) = solo::find(line) {
        (solo::read(&line[span.clone()]), span)
    } else if let Some(span) = killer::find_short(line) {
        (killer::short(&line[span.clone()]), span)
    } else if let Some((puzzle, span)) = solo::in_capitals(line) {
        (Ok(puzzle), span)
    } else {
        return unreadable(line).map(|form| Err(Fault::Unsupported(form)));
    };
    Some(puzzle.map(|puzzle| (Record::at(number, puzzle), span)))
}

/// Where an editor's link starts in `line`, and where its payload does.
fn find_link(line: &str) -> Option<(usize, usize)> {
    let ends_word = |c: char| c.is_whitespace() || "\"',;|(<".contains(c);
    // Packed JSON starts with `N4I`, which is `{"`.
    let packed = line.match_indices("N4I").find_map(|(at, _)| {
        let before = &line[..at];
        let is_bare = before.is_empty() || before.ends_with(ends_word);
        let marks = [
            "load=",
            "load%3D",
            "fpuzzles",
            "fpuz",
            "puzzle=",
            "puzzle%3D",
        ];
        let is_marked = marks.iter().any(|mark| before.ends_with(mark));
        // A large grid in letters has no lower case beside its upper case.
        let is_mixed = || line[at..].bytes().take(12).any(|b| b.is_ascii_lowercase());
        (is_marked || (is_bare && is_mixed())).then_some(at)
    });
    let payload = packed.or_else(|| {
        let marks = ["puzzles.com/?load=", "/fpuzzles", "=fpuzzles"];
        let is_site = line.contains("puzzles.com/") || line.contains("sudokupad");
        let after = |mark: &&str| Some(line.find(mark)? + mark.len());
        is_site.then(|| marks.iter().find_map(after))?
    })?;
    Some((
        line[..payload].trim_end_matches(|c| !ends_word(c)).len(),
        payload,
    ))
}

/// The form of a line that only points to a puzzle, or holds one in a way that is not read.
fn unreadable(line: &str) -> Option<&'static str> {
    const SUDOKUPAD: &str = "SudokuPad's `scl` and `ctc` links, whose rules are only drawn: export the puzzle from its editor as an f-puzzles or SudokuMaker link";
    const SHORT: &str = "a short link, whose puzzle is on a server: open it, and export the long `load=`, `fpuzzles` or `puzzle=` link";
    const PENPA: &str = "Penpa+ links, whose rules are only drawn: set the puzzle in f-puzzles or SudokuMaker, and export its link";
    let sites = [
        ("sclN4I", SUDOKUPAD),
        ("ctcN4I", SUDOKUPAD),
        ("sudokupad.app/scl", SUDOKUPAD),
        ("sudokupad.app/ctc", SUDOKUPAD),
        ("penpa-edit/", PENPA),
        ("m=solve&p=", PENPA),
        ("m=edit&p=", PENPA),
        ("f-puzzles.com/?id=", SHORT),
        ("sudokupad.app/", SHORT),
        ("crackingthecryptic.com/sudoku/", SHORT),
        ("tinyurl.com/", SHORT),
        ("bit.ly/", SHORT),
    ];
    // Beside other words, a short link is a puzzle's source.
    let is_alone = !line.contains(|c: char| c.is_whitespace() || ",;".contains(c));
    let is_meant = |site: &str, form| {
        line.contains(site)
            && !line.ends_with(site)
            && (is_alone || form != SHORT && line.len() > 200)
    };
    if let Some((_, form)) = sites.into_iter().find(|&(site, form)| is_meant(site, form)) {
        return Some(form);
    } else if !is_alone {
        return None;
    }
    solo::is_seed(line).then_some("Solo's random seeds: use the game id")
}

/// Adds the rest of the puzzle's line to `record`: a filled grid as its solution, and a comment.
pub(super) fn with_fields(mut record: Record, before: &str, after: &str) -> Record {
    let is_separator = |c: char| c.is_whitespace() || "\",;|".contains(c);
    let side = record.values().len().isqrt();
    let solution = |word: &str| {
        let digit = |c: char| {
            c.to_digit(36)
                .filter(|&d| (1..=side).contains(&(d as usize)))
        };
        let values = word.chars().map(|c| Some(digit(c)? as u8));
        let values = (word.len() == side * side).then(|| values.collect::<Option<Vec<_>>>())??;
        Some((span_in(after, word), Solution::new(values)))
    };
    let mut pieces = [before, after, ""];
    if let Some((span, solution)) = after.split(is_separator).find_map(solution) {
        record = record.with_solution(solution);
        pieces = [before, &after[..span.start], &after[span.end..]];
    }
    let pieces = pieces.iter().map(|piece| piece.trim_matches(is_separator));
    let pieces: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
    record.with_comment(pieces.join(" "))
}

//! Small puzzles, ways to write them, and what the reader makes of a text.

use sudoku_core::format::{Format, ReadError, Reader, Record};

pub(crate) const A: &str =
    "68....7.3723....15....2...9.5...8........12.41.6..2.3.5.12.3..834..795.1.....53..";
pub(crate) const SOLVED: &str =
    "689514723723986415415327689254738196837691254196452837561243978342879561978165342";
/// Its first and fifth rows are empty.
pub(crate) const B: &str =
    ".........7..1..4..3.6....2..8..5...9.........5...2..6..1....9.3..4..8..7..2.6....";

/// Each record as its puzzle or its error message.
pub(crate) fn describe(records: impl Iterator<Item = Result<Record, ReadError>>) -> Vec<String> {
    let puzzles = records.map(|record| record.map(|record| record.to_puzzle()));
    puzzles
        .map(|p| p.map_or_else(|e| e.to_string(), |p| p.to_string()))
        .collect()
}

pub(crate) fn read(text: &str) -> Vec<String> {
    read_as(Format::Auto, text)
}

pub(crate) fn read_as(format: Format, text: &str) -> Vec<String> {
    describe(Reader::from_text(text).format(format))
}

/// The cells with `between` between them.
pub(crate) fn spaced(cells: &str, between: &str) -> String {
    cells
        .chars()
        .map(String::from)
        .collect::<Vec<_>>()
        .join(between)
}

/// Nine lines, with `between` between cells.
pub(crate) fn rows(puzzle: &str, between: &str) -> String {
    (0..9)
        .map(|row| spaced(&puzzle[9 * row..][..9], between) + "\n")
        .collect()
}

/// Nine lines with `bar` round the boxes, and `rule` round the bands.
pub(crate) fn framed(puzzle: &str, between: &str, bar: &str, rule: &str) -> String {
    let mut text = format!("{rule}\n");
    for triad in 0..27 {
        text += bar;
        text += &spaced(&puzzle[3 * triad..][..3], between);
        if triad % 3 == 2 {
            text += &format!("{bar}\n");
        }
        if triad % 9 == 8 {
            text += &format!("{rule}\n");
        }
    }
    text
}

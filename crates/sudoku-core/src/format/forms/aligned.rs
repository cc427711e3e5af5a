//! A grid whose blanks are spaces, so that only its column tells where a digit belongs.
//!
//! The cells of such a grid are evenly spaced, with perhaps more room between boxes. Every spacing
//! that puts each digit on a cell is tried, and they must all give one puzzle.

use alloc::vec::Vec;

use super::grid::{self, Claim};
use crate::format::characters::letter;
use crate::format::text::line::{Split, Token};
use crate::format::text::row::{Row, Shape};
use crate::format::types::{Options, Outcome, ReadErrorKind};
use crate::model::MAX_SIDE;

const BARS: [char; 5] = ['|', '│', '┃', '║', '!'];

/// The most columns from one cell to the next, and the most that a box's edge adds.
const WIDEST: usize = 5;

/// The most rows between two empty lines of one grid.
const TALLEST_BAND: usize = 5;

/// Whether a line holds only digits, spaces and bars. An empty row must be written out in full.
fn may_be_row(lines: &[Row], at: usize) -> bool {
    let (row, near) = (&lines[at], lines[at.saturating_sub(1)..].iter().take(3));
    let width = |row: &Row| row.line.text.trim_end().chars().count();
    let widest = near.filter(|row| row.is_written()).map(width).max();
    let is_plain = |c: char| c == ' ' || BARS.contains(&c) || c.is_ascii_alphanumeric();
    let is_digit =
        |word: Token<'_>| word.text.len() <= 2 || !word.text.contains(char::is_lowercase);
    row.line.text.chars().all(is_plain)
        && (width(row) > 0 || row.line.text.len() >= widest.unwrap_or(1))
        && row.line.whole().words().all(is_digit)
}

pub(crate) fn read(lines: &[Row], is_final: bool, options: &Options) -> Option<Claim> {
    // The `0` of `10` is no blank.
    let has_blank = lines[0].blank.is_some() && !lines[0].line.text.contains(" 10");
    if lines[0].classic.is_some() || has_blank || !may_be_row(lines, 0) {
        return None;
    }
    let (mut rows, mut band, mut bands) = (Vec::new(), None, 0);
    for at in 0..=lines.len().min(3 * MAX_SIDE) {
        let next = lines.get(at);
        match next {
            Some(_) if may_be_row(lines, at) => rows.push(at),
            Some(row) if matches!(row.shape, Shape::Rule | Shape::Blanks(_)) => {}
            None if !is_final => {
                let is_spread = |&at: &usize| lines[at].line.text.trim().contains("    ");
                return rows.iter().any(is_spread).then_some(Claim::Wait);
            }
            _ => {
                bands += 1;
                if rows.len() != bands * *band.get_or_insert(rows.len()) {
                    return None;
                } else if let Some(outcome) = grid(lines, &rows, options) {
                    return Some(Claim::Lines(at, Some(outcome)));
                }
                // An empty line may part two bands.
                next.filter(|row| row.shape == Shape::Gap && band <= Some(TALLEST_BAND))?;
            }
        }
    }
    None
}

/// The grid of the rows at `places`, if spaces are its blanks.
pub(super) fn grid(lines: &[Row], places: &[usize], options: &Options) -> Option<Outcome> {
    let side = places.len();
    let rows = || places.iter().map(|&at| &lines[at]);
    let has_letters = rows().any(|row| row.line.text.chars().any(|c| letter(c).is_some()));
    let how = if side > 9 && !has_letters {
        Split::Words
    } else {
        Split::Symbols
    };
    let digits = Vec::from_iter(rows().map(|row| row.line.whole().split(how)));
    let counts = || digits.iter().map(Vec::len);
    let is_short = 2 * counts().filter(|&count| count < side).count() >= side;
    // Rows that are all as long as each other, with no room inside, are a plain grid cut short.
    let is_spread = rows().any(|row| {
        row.line.text.trim().contains("  ")
            || row.line.text.starts_with("  ") != lines[places[0]].line.text.starts_with("  ")
    });
    let has_blanks = digits
        .iter()
        .flatten()
        .any(|digit| digit.is_blank() && side <= 9);
    if !options.allows(side)
        || !is_short
        || !is_spread
        || has_blanks
        || counts().sum::<usize>() < side
    {
        return None;
    }
    let last = |digit: &Token<'_>| digit.column() - digit.line.indent + digit.width() - 2;
    let least = digits.iter().flatten().map(last).min()?;
    let mut found: Option<Outcome> = None;
    for width in (2..=side).filter(|&width| side.is_multiple_of(width)) {
        let extras = if width == side { 0 } else { WIDEST };
        for (pitch, extra) in (1..=WIDEST).flat_map(|pitch| (0..=extras).map(move |e| (pitch, e))) {
            let offset = |cell: usize| cell * pitch + cell / width * extra;
            for origin in (0..side).filter_map(|cell| least.checked_sub(offset(cell))) {
                let columns = Vec::from_iter((0..side).map(|cell| origin + offset(cell)));
                let own = rows()
                    .zip(&digits)
                    .map(|(row, digits)| cells(row, digits, &columns, last));
                let Some(cells) = own.collect::<Option<Vec<_>>>() else {
                    continue;
                };
                let Ok(record) = grid::record(lines, places, cells.concat(), options) else {
                    continue;
                };
                if matches!(found.get_or_insert(Ok(record.clone())), Ok(first) if *first != record)
                {
                    found = Some(Err(lines[places[0]].line.error(ReadErrorKind::Ambiguous(
                        "the spaces in this grid leave its columns in doubt: write blanks as `.`",
                    ))));
                }
            }
        }
    }
    found
}

/// The cells of `row`, if its digits end at some of `columns`, and its bars stand next to them.
fn cells<'a>(
    row: &'a Row,
    digits: &[Token<'a>],
    columns: &[usize],
    last: impl Fn(&Token<'_>) -> usize,
) -> Option<Vec<Token<'a>>> {
    digits
        .iter()
        .all(|digit| columns.contains(&last(digit)))
        .then_some(())?;
    let (text, pitch) = (&row.line.text, columns[1] - columns[0]);
    let near = columns[0].saturating_sub(pitch + 1)..=columns[columns.len() - 1] + pitch + 1;
    let mut bars = text.chars().enumerate().filter(|(_, c)| BARS.contains(c));
    let cell = |&column: &usize| {
        let at = text
            .char_indices()
            .nth(column)
            .map_or(text.len(), |(at, _)| at);
        let digit = digits.iter().find(|digit| last(digit) == column);
        digit.copied().unwrap_or(row.line.part(at..at))
    };
    (bars.all(|(at, _)| near.contains(&at) && !columns.contains(&at)))
        .then(|| columns.iter().map(cell).collect())
}

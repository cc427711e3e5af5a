//! Reads squares as people paste them.

mod block;
mod error;
mod line;
mod number;
mod records;

use alloc::{string::ToString, vec::Vec};
use core::str::FromStr;

use crate::{Grid, Integer, MagicSquare};
use block::{Blanks, Row};
pub use error::{ParseError, ParseErrorKind};
use number::{number, number_or_blank};
use records::records;

/// Reads one square of integers, magic or not.
///
/// Cells are separated by spaces, commas, semicolons, tabs or bars, and rows by line breaks, `/`,
/// brackets or MATLAB's semicolons. Titles, comments, empty lines and table rules are passed over.
/// It takes time and memory in proportion to the text.
///
/// ```
/// let matlab = magic_square::parse::<i32>("A = [8 1 6; 3 5 7; 4 9 2]")?;
/// assert_eq!(matlab, magic_square::parse("Lo Shu\n8,1,6\n3,5,7\n4,9,2\n")?);
/// # Ok::<(), magic_square::ParseError>(())
/// ```
///
/// # Errors
/// The text is not exactly one full square of numbers that fit `T`, or memory runs out.
pub fn parse<T: Integer>(text: &str) -> Result<Grid<T>, ParseError> {
    Ok(only(text, Blanks::Refused, number)?.0)
}

/// Reads one square as [`parse`] does, with `None` for each blank: `.`, `_`, `?`, `*`, `-`, `x` or
/// an empty field. A 0 is a number.
///
/// ```
/// let partial = magic_square::parse_partial::<u8>("1 . / . 0")?;
/// assert_eq!(partial.as_slice(), [Some(1), None, None, Some(0)]);
/// # Ok::<(), magic_square::ParseError>(())
/// ```
///
/// # Errors
/// The text is not exactly one square of blanks and numbers that fit `T`.
pub fn parse_partial<T: Integer>(text: &str) -> Result<Grid<Option<T>>, ParseError> {
    Ok(only(text, Blanks::Allowed, number_or_blank)?.0)
}

/// Reads every square of `text` as [`parse`] does. A faulty square gives an error, and the rest are
/// still read. Text without any gives one [`ParseErrorKind::NoSquare`].
///
/// It reads on as it is asked to, so squares with empty lines between them are not held all at once.
///
/// ```
/// let squares = magic_square::parse_all::<u8>("1 2\n3 4\n\n1 2\n3 256\n\n7");
/// assert_eq!(Vec::from_iter(squares.map(|square| square.is_ok())), [true, false, true]);
/// ```
pub fn parse_all<T: Integer>(text: &str) -> impl Iterator<Item = Result<Grid<T>, ParseError>> {
    all(text, Blanks::Refused, number)
}

/// Reads every square of `text` as [`parse_all`] does, with the blanks of [`parse_partial`].
pub fn parse_all_partial<T: Integer>(
    text: &str,
) -> impl Iterator<Item = Result<Grid<Option<T>>, ParseError>> {
    all(text, Blanks::Allowed, number_or_blank)
}

/// Reads a square as [`parse`] does, and checks that it is magic.
impl<T: Integer> FromStr for MagicSquare<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (grid, line) = only(text, Blanks::Refused, number)?;
        Self::try_from(grid).map_err(|error| {
            let reason = error.to_string();
            ParseErrorKind::NotMagic { reason }.at(line)
        })
    }
}

type ReadCell<C> = fn(&str) -> Result<C, ParseErrorKind>;

/// The one square of `text`, and the line where it begins.
fn only<C>(text: &str, blanks: Blanks, cell: ReadCell<C>) -> Result<(Grid<C>, u64), ParseError> {
    let mut records = records(text, blanks);
    let rows = records.next().ok_or(ParseErrorKind::NoSquare.at(1))??;
    let grid = square(&rows, cell)?;
    match records.next().transpose()? {
        Some(next) => Err(ParseErrorKind::SeveralSquares.at(next[0].line)),
        None => Ok((grid, rows[0].line)),
    }
}

fn all<C>(
    text: &str,
    blanks: Blanks,
    cell: ReadCell<C>,
) -> impl Iterator<Item = Result<Grid<C>, ParseError>> {
    let mut records = records(text, blanks);
    let first = records
        .next()
        .unwrap_or(Err(ParseErrorKind::NoSquare.at(1)));
    (core::iter::once(first).chain(records)).map(move |rows| square(&rows?, cell))
}

fn square<C>(rows: &[Row], cell: ReadCell<C>) -> Result<Grid<C>, ParseError> {
    let (first, mut cells) = (&rows[0], Vec::new());
    let area = rows.iter().map(|row| row.cells.len()).sum();
    (cells.try_reserve_exact(area)).or(Err(ParseErrorKind::OutOfMemory.at(first.line)))?;
    for row in rows {
        for text in &row.cells {
            cells.push(cell(text).map_err(|kind| kind.at(row.line))?);
        }
    }
    let n = rows.len();
    let any_fits = rows.iter().any(|row| row.cells.len() == n);
    let expected = if any_fits { n } else { first.cells.len() };
    if let Some(row) = rows.iter().find(|row| row.cells.len() != expected) {
        let found = row.cells.len();
        return Err(ParseErrorKind::UnevenRow { found, expected }.at(row.line));
    }
    let (height, width) = (n, expected);
    Grid::from_vec(n, n, cells).or(Err(
        ParseErrorKind::NotSquare { height, width }.at(first.line)
    ))
}

//! Reads squares as people paste them.
//!
//! A line loses its comment (`plain`), and is cut at its brackets (`line`) into rows (`row`) of
//! cells (`cells`). Runs of rows are cut at their titles (`titles`) into blocks, which lose their
//! padding (`block`) and counting labels (`labels`), and are joined or split into squares
//! (`records`). Only then is a cell read as a number (`number`).

mod block;
mod cells;
mod error;
mod labels;
mod line;
mod number;
mod plain;
mod records;
mod row;
mod titles;
mod warning;

use alloc::{string::ToString, vec::Vec};
use core::str::FromStr;

use crate::{Grid, Integer, MagicSquare};
use block::Blanks;
pub use error::{ParseError, ParseErrorKind};
use number::{Notation, number, number_or_blank};
use records::records;
use row::Row;
pub use warning::{ParseWarning, ParseWarningKind};

/// Reads one square of integers, magic or not.
///
/// Cells are separated by spaces, commas, semicolons, tabs or bars, and rows by line breaks, `/`,
/// brackets or MATLAB's semicolons. Titles, labels, comments, empty lines and table rules are
/// passed over; [`parse_records`] tells where that was a guess. It takes time and memory in proportion to the text.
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
    parse_records(text).map(Record::into_grid)
}

/// Reads every square of `text` as [`parse_all`] does, with the blanks of [`parse_partial`].
pub fn parse_all_partial<T: Integer>(
    text: &str,
) -> impl Iterator<Item = Result<Grid<Option<T>>, ParseError>> {
    parse_partial_records(text).map(Record::into_grid)
}

/// Reads every square of `text` as [`parse_all`] does, each with its warnings.
///
/// ```
/// use magic_square::{ParseWarningKind, parse_records};
///
/// let pandas = ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2";
/// let record = parse_records::<u8>(pandas).next().unwrap();
/// assert_eq!(record.warnings()[0].kind(), ParseWarningKind::CountingLabels);
/// assert_eq!(record.into_grid()?.height(), 3);
/// # Ok::<(), magic_square::ParseError>(())
/// ```
pub fn parse_records<T: Integer>(text: &str) -> impl Iterator<Item = Record<T>> {
    all(text, Blanks::Refused, number)
}

/// Reads every square of `text` as [`parse_all_partial`] does, each with its warnings.
pub fn parse_partial_records<T: Integer>(text: &str) -> impl Iterator<Item = Record<Option<T>>> {
    all(text, Blanks::Allowed, number_or_blank)
}

/// One square of a text, sound or faulty, and what the reader chose on the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<C> {
    square: Result<Grid<C>, ParseError>,
    line: u64,
    warnings: Vec<ParseWarning>,
}

impl<C> Record<C> {
    /// The line, from 1, where the square begins.
    #[must_use]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The warnings about this square and the lines before it. The last record also has those about
    /// the lines after it.
    #[must_use]
    pub fn warnings(&self) -> &[ParseWarning] {
        &self.warnings
    }

    /// The square.
    ///
    /// # Errors
    /// It is faulty.
    pub fn into_grid(self) -> Result<Grid<C>, ParseError> {
        self.square
    }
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

type ReadCell<C> = fn(&str, Notation) -> Result<C, ParseErrorKind>;

/// The one square of `text`, and the line where it begins.
fn only<C>(text: &str, blanks: Blanks, cell: ReadCell<C>) -> Result<(Grid<C>, u64), ParseError> {
    let mut records = all(text, blanks, cell);
    let first = records.next().ok_or(ParseErrorKind::NoSquare.at(1))?;
    let grid = first.square?;
    match records.next() {
        Some(next) => Err(ParseErrorKind::SeveralSquares.at(next.line)),
        None => Ok((grid, first.line)),
    }
}

fn all<C>(text: &str, blanks: Blanks, cell: ReadCell<C>) -> impl Iterator<Item = Record<C>> {
    records(text, blanks).map(move |(rows, mut warnings)| {
        let line = rows
            .as_ref()
            .map_or_else(ParseError::line, |rows| rows[0].line);
        let square = rows.and_then(|rows| {
            let notation = Notation::of(rows.iter().flat_map(Row::filled));
            let grid = square(&rows, |text| cell(text, notation))?;
            warnings.extend(
                notation
                    .is_guessed()
                    .then(|| ParseWarningKind::Thousands.at(line)),
            );
            Ok(grid)
        });
        Record {
            square,
            line,
            warnings,
        }
    })
}

fn square<C>(
    rows: &[Row],
    cell: impl Fn(&str) -> Result<C, ParseErrorKind>,
) -> Result<Grid<C>, ParseError> {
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

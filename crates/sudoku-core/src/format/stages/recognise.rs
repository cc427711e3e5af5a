//! The list of forms, and what a line is by itself.

use alloc::boxed::Box;

use crate::format::characters::cell_count;
use crate::format::forms::grid::Claim;
use crate::format::forms::table::Table;
use crate::format::forms::{self, one_line::PUZZLE_LIKE};
use crate::format::text::line::Line;
use crate::format::text::row::{Row, Shape};
use crate::format::text::tidy;
use crate::format::types::{Format, Options, Outcome, ReadErrorKind};

/// A form of a record on one line. It claims only its own lines.
type LineForm = fn(&Line, &Options) -> Option<Outcome>;

/// The forms with a syntax of their own.
const LINE_FORMS: &[LineForm] = &[forms::encoded::read, forms::hodoku::read, forms::link::read];

/// The forms that find bare cells among any text, and so are tried last.
const CELL_FORMS: &[LineForm] = &[forms::candidates::read, forms::one_line::read];

/// A form that spans lines. It is shown the lines from a place on, and whether they are all.
type GridForm = fn(&[Row], bool, &Options) -> Option<Claim>;

/// The grids that have more to them than rows of cells. The others are cut out by `rows`.
const GRID_FORMS: &[GridForm] = &[
    forms::markdown::read,
    forms::labelled::read,
    forms::aligned::read,
];

pub(super) fn grid(lines: &[Row], is_final: bool, options: &Options) -> Option<Claim> {
    (GRID_FORMS.iter()).find_map(|form| form(lines, is_final, options))
}

/// The record that `line` holds, or its fault.
pub(super) fn record(line: &Line, options: &Options) -> Option<Outcome> {
    // Large files have a short title for every grid.
    let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b' ';
    let is_short = line.text.len() < 16 && options.side().is_none();
    if is_short && line.text.contains(' ') && line.text.bytes().all(is_word) {
        return None;
    }
    let read = |forms: &[LineForm]| forms.iter().find_map(|form| form(line, options));
    if !tidy::is_comment(&line.text) {
        return read(LINE_FORMS).or_else(|| read(CELL_FORMS));
    }
    // `#12 <puzzle>` is a numbered puzzle, and `#<puzzle>` one that was commented out.
    let rest = line.text.trim_start().trim_start_matches(['#', '%', '/']);
    let id = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
    let is_numbered = (1..9).contains(&id) && rest[id..].contains([' ', '\t', ',', ';']);
    let outcome = is_numbered.then(|| read(CELL_FORMS))?;
    outcome.filter(|outcome| outcome.is_ok() || cell_count(&line.text) >= PUZZLE_LIKE)
}

#[derive(Debug)]
pub(super) enum Recognised {
    Record(Outcome),
    Header(Table),
    /// Its neighbours decide.
    Row(Row),
}

/// What `line` is, whose own record or fault is `outcome`. It may be under the header of a `table`,
/// or straight under the row `above`.
pub(super) fn line(
    line: Line,
    outcome: Option<Outcome>,
    table: Option<&mut Table>,
    above: Option<&Row>,
    options: &Options,
) -> Recognised {
    let cells = (outcome.as_ref().and_then(|o| o.as_ref().ok())).map(|r| r.values().len());
    // A word of a header can be as long as a tiny grid or its candidates.
    let has_cells = cells.is_some() && line.text.contains(|c: char| c.is_numeric() || c == '.');
    if let Some(table) = (!has_cells && !tidy::is_comment(&line.text))
        .then(|| Table::new(&line))
        .flatten()
    {
        return Recognised::Header(table);
    }
    // A 9×9 is longer than any row, unless its words are candidates.
    let is_word = line.whole().words().nth(8).is_none();
    let is_solved =
        matches!(&outcome, Some(Ok(record)) if record.is_filled() && record.solution().is_none());
    let mut row = match outcome {
        Some(Ok(record))
            if is_word && cells >= Some(81) && !is_solved && options.format != Format::Grid =>
        {
            return Recognised::Record(Ok(record));
        }
        _ => Row::new(line.clone(), options),
    };
    let fits = row.sides().next().is_some();
    let is_text = outcome.is_none() && row.is_written() && !fits;
    if (is_text || is_solved)
        && table.is_some_and(|t| t.lacks_puzzle(&line, cells.unwrap_or(usize::MAX)))
    {
        return Recognised::Record(Err(line.error(ReadErrorKind::NoPuzzle)));
    }
    let is_like_above =
        above.is_some_and(|above| above.alone.is_none() && above.sides().any(|s| row.fits(s)));
    let words = line
        .whole()
        .words()
        .take(2 * crate::model::MAX_SIDE)
        .count();
    match (outcome, cells) {
        (_, Some(_)) if options.format == Format::Grid && fits => {}
        (_, Some(found)) if options.format == Format::Grid => {
            let expected = options.side().unwrap_or(9);
            let kind = ReadErrorKind::RowLength { found, expected };
            return Recognised::Record(Err(line.error(kind)));
        }
        (Some(outcome), _) => {
            let may_be_row = match outcome {
                Ok(_) => fits && (is_like_above || !row.repeats() || row.is_marks()),
                Err(_) => {
                    fits || (4..crate::model::MAX_SIDE + 8).contains(&words)
                        || above.is_some_and(|above| {
                            above
                                .sides()
                                .any(|side| side.abs_diff(line.whole().width()) <= 3)
                        })
                }
            };
            if !may_be_row || !options.takes_rows() {
                return Recognised::Record(outcome);
            }
            (row.shape, row.alone) = (Shape::Cells, Some(Box::new(outcome)));
        }
        (None, _) => {}
    }
    if row.shape == Shape::Cells && !options.takes_rows() {
        let found = ReadErrorKind::cells_of(9, cell_count(&line.text));
        return Recognised::Record(Err(line.error(line.whole().stray().unwrap_or(found))));
    }
    Recognised::Row(row)
}

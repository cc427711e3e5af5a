//! Joins rows into a grid of any side, or of pencil marks.
//!
//! No single line says that it is a row of such a grid. So lines that may be are held, and each votes
//! for the ways to cut it that give a possible row. If they agree on no grid, they are handed back.

use alloc::{collections::VecDeque, string::String, vec::Vec};

use super::any_row::{Reading, Row, is_empty, without_remark};
use super::classify::Line;
use super::options::Options;
use super::rows::Queue;
use super::tokens::Split;
use super::{Format, ReadError, ReadErrorKind, Record, any_line, boxes, cells};
use crate::Layout;
use crate::model::MAX_SIDE;

/// The most lines held between two rows.
const MOST_SPACERS: usize = 8;

/// Lines to be read again, with their numbers.
pub(super) type Replay = VecDeque<(u64, String)>;

/// The lines that may be the start of a grid.
#[derive(Debug, Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    /// The rules and empty lines since the last row.
    spacers: Vec<(u64, String)>,
}

impl Block {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn push(&mut self, mut row: Row, kind: &Line) {
        row.is_whole = matches!(kind, Line::Whole(Ok(_))) && !row.is_marks;
        row.spacers = core::mem::take(&mut self.spacers);
        self.rows.push(row);
    }

    /// Takes `line`, which alone is `kind`, if it may belong to the grid in hand.
    pub(super) fn offer(
        &mut self,
        number: u64,
        line: &str,
        kind: &Line,
        options: &Options,
    ) -> bool {
        let best = self.best();
        let is_open = best.is_none_or(|(reading, _)| !self.rows.len().is_multiple_of(reading.side));
        let row = Row::new(number, line, options);
        let is_read = |row: &Row| best.is_some_and(|(reading, _)| row.is_read_by(reading));
        let is_drawn = !line.contains(char::is_alphanumeric) && !line.contains('.');
        if matches!(kind, Line::Gap | Line::Rule) || is_drawn {
            // Strokes or empty fields are a row if the other rows write their blanks in that way.
            let blank = |row: &Row| line.chars().all(|c| row.text.contains(c));
            let is_row =
                is_open && self.rows.iter().any(blank) && row.as_ref().is_some_and(is_read);
            if !is_row {
                let is_inside = is_open || !is_empty(line);
                let is_held = is_inside && self.spacers.len() < MOST_SPACERS;
                self.spacers.extend(is_held.then(|| (number, line.into())));
                return is_held;
            }
        }
        let fits = |row: &Row| match kind {
            _ if is_read(row) => true,
            Line::Whole(Ok(_)) => row.is_marks,
            Line::Header(_) => false,
            Line::Title => is_open && row.length >= 10,
            Line::Number(_) => is_open,
            _ => true,
        };
        row.filter(fits).map(|row| self.push(row, kind)).is_some()
    }

    /// The reading that the most rows allow, and their number.
    fn best(&self) -> Option<(Reading, usize)> {
        let mut best = None;
        for how in Split::ALL {
            let mut votes = [0; MAX_SIDE + 1];
            for side in self.rows.iter().filter_map(|row| row.sides[how as usize]) {
                votes[side] += 1;
                if best.is_none_or(|(_, most)| votes[side] > most) {
                    best = Some((Reading { how, side }, votes[side]));
                }
            }
        }
        best
    }

    /// Whether further lines could change nothing about the first grid.
    pub(super) fn is_decided(&self, options: &Options) -> bool {
        let count = self.rows.len();
        let Some((reading, votes)) = self.best() else {
            return count >= 3;
        };
        (count >= 4 && 2 * votes <= count)
            || count >= 2 * reading.side
            || (votes >= 2 && self.is_classic(reading, options))
            || self.is_small_puzzles(options)
    }

    fn is_classic(&self, reading: Reading, options: &Options) -> bool {
        let has_marks = self.rows.iter().take(9).any(Row::is_nine_marks);
        reading.side == 9 && options.takes_classic() && !has_marks
    }

    fn is_small_puzzles(&self, options: &Options) -> bool {
        options.side().is_none()
            && self.rows.iter().all(|row| row.is_whole)
            && self.rows.iter().any(|row| row.repeats)
    }

    /// Makes a record of the first grid, and hands back the other lines. Fails, and hands back all
    /// lines, if they start with no grid.
    pub(super) fn close(
        &mut self,
        options: &Options,
        out: &mut Queue,
        replay: &mut Replay,
    ) -> bool {
        let made = self.first_grid(options);
        let used = made.as_ref().map_or(0, |(used, _)| *used);
        let mut lines = Replay::new();
        for row in self.rows.drain(..).skip(used) {
            lines.extend(row.spacers);
            lines.push_back((row.number, row.text));
        }
        lines.extend(self.spacers.drain(..));
        lines.append(replay);
        *replay = lines;
        out.extend(made.map(|(_, record)| record));
        used > 0
    }

    /// The number of rows that the first grid takes, and its record.
    fn first_grid(&self, options: &Options) -> Option<(usize, Result<Record, ReadError>)> {
        let (reading, votes) = self.best()?;
        let (side, all) = (reading.side, self.rows.len());
        let is_agreed = votes >= 2 && 2 * votes > all && 2 * all > side;
        let is_forced = !options.takes_classic() && !self.rows[0].is_whole;
        if !(is_agreed || is_forced) || self.is_classic(reading, options) {
            return None;
        }
        let is_apart = all == side + 1 || self.rows.get(1).is_some_and(Row::follows_gap);
        if is_apart && !self.rows[0].is_read_by(reading) {
            // A title, perhaps.
            return None;
        }
        let counts_up = |row: &Row| {
            let numbers = row
                .cells(reading.how)
                .into_iter()
                .map(|cell| cell.text.parse().ok());
            numbers.eq((1..=side).map(Some))
        };
        // A row of column numbers.
        let skip = usize::from(all == side + 1 && counts_up(&self.rows[0]));
        let rows = &self.rows[skip..];
        let rows = &rows[..height(rows, side)];
        let record = grid(rows, reading, options);
        if rows.iter().all(|row| row.is_whole) && !rows.iter().skip(1).any(Row::follows_rule) {
            let grid = record
                .ok()
                .filter(|r| !any_line::clashes(r.values(), side))?;
            let doubt = ReadErrorKind::Ambiguous(
                "these lines may be small puzzles or the rows of one large grid: \
                 set the option `size`",
            );
            return Some((skip + rows.len(), Err(ReadError::new(grid.line(), doubt))));
        }
        Some((skip + rows.len(), record))
    }
}

/// How many of `rows` belong to the first grid, which should have `side`.
fn height(rows: &[Row], side: usize) -> usize {
    let gaps = || (1..rows.len().min(side + 1)).filter(|&at| rows[at].follows_gap());
    let Some(band) = gaps().next() else {
        // A row or two to spare are a fault of this grid, and more are the start of another.
        return if rows.len() > side + side / 3 {
            side
        } else {
            rows.len()
        };
    };
    // Gaps are layout if the rows come out even, or if all bands have one. Any other gap ends a
    // grid that is too short, as does one that only small puzzles follow.
    let last = gaps().next_back().unwrap_or(band);
    if rows.len().is_multiple_of(side) && !rows[last..].iter().all(|row| row.is_whole) {
        return side;
    }
    let mut inside = 1..rows.len().min(side);
    let is_regular = side.is_multiple_of(band)
        && inside.all(|at| rows[at].follows_gap() == at.is_multiple_of(band))
        && rows
            .get(side)
            .is_none_or(|next| band == 1 || next.follows_gap());
    match is_regular {
        true => rows.len().min(side),
        false => last,
    }
}

fn grid(rows: &[Row], reading: Reading, options: &Options) -> Result<Record, ReadError> {
    let Reading { how, side } = reading;
    // Every row may end in one delimiter too many. That leaves a side with no boxes, a row short.
    let ends_empty =
        |row: &Row| row.is_read_by(reading) && row.cells(how)[side - 1].text.is_empty();
    let has_boxes = |side| Layout::new(side).is_ok_and(|layout| layout.has_boxes());
    let spare = usize::from(
        rows.len() + 1 == side
            && has_boxes(side - 1)
            && !has_boxes(side)
            && rows.iter().all(ends_empty),
    );
    let side = side - spare;
    let first = rows[0].number;
    let mut cells = Vec::with_capacity(side * side);
    for row in rows {
        let (start, expected) = (cells.len(), side);
        cells.extend(row.cells(how));
        cells.truncate(cells.len() - spare);
        let found = cells.len() - start;
        if found != side {
            return Err(ReadError::new(
                row.number,
                ReadErrorKind::RowLength { found, expected },
            ));
        }
    }
    if rows.len() != side {
        let (found, expected) = (rows.len(), side);
        return Err(ReadError::new(
            first,
            ReadErrorKind::RowCount { found, expected },
        ));
    }
    let layout = match options.layout {
        Some(_) => options.layout_of(side),
        None if rows[0].is_retyped => options.layout_of(side),
        None => {
            let above = |is: fn(&Row) -> bool| (1..side).filter(|&at| is(&rows[at])).collect();
            let rules = [above(Row::follows_rule), above(Row::follows_gap)];
            let lines: Vec<_> = rows.iter().map(|row| without_remark(&row.text)).collect();
            boxes::drawn(&lines, &cells, &rules)
        }
    };
    let layout = layout.map_err(|kind| ReadError::new(first, kind))?;
    Ok(Record::at(first, cells::board(&cells, layout, options)?))
}

/// Whether a reader in this format joins rows at all.
pub(super) fn is_used(format: Format) -> bool {
    use Format::{Auto, Csv, Grid, PencilMarks, Sdx};
    matches!(format, Auto | Grid | Csv | PencilMarks | Sdx)
}

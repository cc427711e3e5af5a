//! Finds the grids in a stretch of rows that is not simply one grid, so that a damaged grid is one
//! error and costs no other.

use alloc::{vec, vec::Vec};

use crate::Layout;
use crate::format::forms::{grid, labelled};
use crate::format::text::line::Token;
use crate::format::text::row::{Row, Shape};
use crate::format::types::{Format, Options, Outcome, ReadErrorKind};

/// Whether the rows at `places` need no recovery.
pub(super) fn is_grid(lines: &[Row], places: &[usize], side: usize) -> bool {
    let is_sound = |&at: &usize| lines[at].fits(side) && lines[at].alone.is_none();
    places.len() == side && places.iter().all(is_sound)
}

/// Whether the first row of a grid counts off the columns, and clashes as a header would.
pub(super) fn starts_with_header(lines: &[Row], places: &[usize]) -> bool {
    let first = &lines[places[0]];
    first.classic.is_none_or(|values| values.is_sorted())
        && labelled::columns(first) == Some(places.len())
        && clashes(lines, places)
}

/// The records and errors of the rows at `places`. There are none if the rows are titles or rules.
pub(super) fn read(
    lines: &[Row],
    places: Vec<usize>,
    side: usize,
    options: &Options,
) -> Vec<Outcome> {
    let mut stretch = Stretch {
        lines,
        places,
        side,
        options,
        out: Vec::new(),
    };
    if stretch.is_agreed() && !stretch.is_small_puzzles() {
        stretch.read_grids();
    } else {
        stretch.read_lines();
    }
    stretch.out
}

/// The rows of the grids that can be given out before their stretch has ended: those that have two
/// more after them, where no digits clash.
pub(super) fn lined_up(
    lines: &[Row],
    mut places: Vec<usize>,
    before: usize,
    side: usize,
) -> Option<Vec<usize>> {
    let rules = heaviest(&places);
    let is_clear =
        |&at: &usize| lines[at].is_written() && lines[at].fits(side) && lines[at].alone.is_none();
    let grids = places
        .chunks_exact(side)
        .enumerate()
        .take_while(|(at, grid)| {
            let starts = *at == 0 || weight(&places, at * side) == rules;
            before == 0 && starts && grid.iter().all(is_clear) && !clashes(lines, grid)
        });
    let count = grids.count().checked_sub(2).filter(|&count| count > 0)?;
    places.truncate(count * side);
    Some(places)
}

/// Whether the rows at `places` start with a grid that has a gap after each band but the last. Its
/// last gap has `before` rows above it.
pub(super) fn ends_at_band(lines: &[Row], places: &[usize], before: usize, side: usize) -> bool {
    let (band, own) = (side - before, &places[before..]);
    let is_parted = |row: usize| (weight(places, row) > 0) == row.is_multiple_of(band);
    own.len() >= 2 * band
        && side.is_multiple_of(band)
        && (1..side).all(is_parted)
        && (!own.len().is_multiple_of(side)
            || (!clashes(lines, &places[..side]) && clashes(lines, &own[..side])))
}

/// Whether `count` rows are whole grids and then the first band of another, whose second band is
/// after the gap that `lines` start with.
pub(super) fn ends_in_band(lines: &[Row], count: usize, side: usize) -> bool {
    let (band, is_gap) = (count % side, |row: &&Row| row.shape == Shape::Gap);
    let next = lines
        .iter()
        .skip(1)
        .take_while(|row| row.is_written() && row.fits(side));
    count > side
        && band > 1
        && side.is_multiple_of(band)
        && lines.first().is_some_and(|row| is_gap(&row))
        && (band..=2 * band).contains(&next.take(2 * band + 1).count())
}

struct Stretch<'a> {
    lines: &'a [Row],
    /// The rows that are left.
    places: Vec<usize>,
    side: usize,
    options: &'a Options,
    out: Vec<Outcome>,
}

impl<'a> Stretch<'a> {
    fn rows(&self) -> impl Iterator<Item = &'a Row> + Clone + '_ {
        self.places.iter().map(|&at| &self.lines[at])
    }

    fn row(&self, at: usize) -> &'a Row {
        &self.lines[self.places[at]]
    }

    /// Whether most of the rows are sound, and they are more than half a grid.
    fn is_agreed(&self) -> bool {
        let sound = self.rows().filter(|row| row.fits(self.side)).count();
        let is_drawn = self.rows().all(|row| !row.is_written());
        2 * sound > self.places.len() && 2 * self.places.len() > self.side && !is_drawn
    }

    /// Whether each row is a puzzle too, and they make no large grid together.
    fn is_small_puzzles(&mut self) -> bool {
        let is_whole = |row: &Row| matches!(row.alone.as_deref(), Some(Ok(_))) && !row.is_marks();
        if !self.rows().all(is_whole) || heaviest(&self.places) > 0 || self.options.side().is_some()
        {
            return false;
        }
        while self.places.len() >= self.side
            && !clashes_in(self.lines, &self.places[..self.side], false)
        {
            self.doubt(self.side, "these lines may be small puzzles or the rows of one large grid: set the option `size`");
        }
        true
    }

    /// Reads rows that make no grid. A line that holds a record or a fault of its own is that, and
    /// the cells between such lines are one error.
    fn read_lines(&mut self) {
        let count = self.places.len();
        let is_square = self.rows().any(|row| row.fits(count));
        self.side = (self.options.side()).unwrap_or(if is_square { count } else { 9 });
        // Rows of unknown cells are one fault, and not one each.
        let is_one = self.places.len() >= 4
            && self
                .rows()
                .all(|row| !matches!(row.alone.as_deref(), Some(Ok(_))))
            && self.rows().any(|row| row.alone.is_none());
        while !self.places.is_empty() {
            let count = self
                .rows()
                .take_while(|row| is_one || row.alone.is_none())
                .count();
            let cells = self
                .rows()
                .take(count)
                .position(|row| row.shape == Shape::Cells);
            self.places.drain(..cells.unwrap_or(count));
            match cells {
                Some(titles) => self.emit(count - titles),
                None if count == 0 => self.emit(1),
                None => {}
            }
        }
    }

    fn read_grids(&mut self) {
        let side = self.side;
        let is_whole = |stretch: &Self| stretch.places.len().is_multiple_of(side);
        if !is_whole(self) {
            self.drop_column_numbers();
        }
        // A title that looks like cells, or a record of its own, may stand next to a grid.
        while self.places.len() > side && !is_whole(self) {
            let (first, second) = (self.row(0), self.row(1));
            let is_before_grid = self.rows().skip(1).take(side).all(|row| row.fits(side));
            let [own, next] = [first, second].map(|row| row.line.whole().words().count());
            let is_unlike =
                own != next || (own == 1 && first.line.text.len() != second.line.text.len());
            if first.shape == Shape::Unsure && (is_unlike || !first.fits(side)) {
                if first.fits(side) && self.places.len() == side + 1 && self.row(side).is_spacer() {
                    return self.doubt(
                        side + 1,
                        "this line may be a title or a row: start a title with `#`, or remove the last, empty line",
                    );
                }
                self.places.remove(0);
            } else if first.alone.is_some() && second.alone.is_none()
                || (!first.fits(side) && is_before_grid)
            {
                self.emit(1);
            } else {
                break;
            }
        }
        let has_blanks = self.rows().any(|row| !row.is_written());
        if has_blanks
            && self.options.format == Format::Auto
            && self.places.len() != side
            && !self.drop_spacers()
        {
            return self.doubt(
                self.places.len(),
                "cannot tell the empty rows of this grid from rules or spacers: \
                 write blanks as `.`, or name the format `grid` to read them as rows",
            );
        }
        let is_small = |row: &Row| matches!(row.alone.as_deref(), Some(Ok(_)));
        let has_trailer = self.rows().skip(side).all(is_small);
        if (side + 1..=side + side / 3).contains(&self.places.len()) && !has_trailer {
            self.emit(self.places.len());
        } else if self.places.len() > side && !is_whole(self) && !has_trailer {
            self.realign();
        }
        while !self.places.is_empty() {
            let is_trailer =
                self.places.len() < side && !self.out.is_empty() && is_small(self.row(0));
            self.emit(if is_trailer {
                1
            } else {
                self.places.len().min(side)
            });
        }
    }

    /// Drops a line that counts off the columns, above each grid or above and below one.
    fn drop_column_numbers(&mut self) {
        let (all, side) = (self.places.len(), self.side);
        let counts = |at: usize| {
            let row = self.row(at);
            let text = row.line.text.replace(|c: char| !c.is_alphanumeric(), "");
            labelled::columns(row) == Some(side)
                || (text.len() == side
                    && "0123456789".contains(&text)
                    && text.starts_with(['0', '1']))
        };
        if matches!(all % (side + 1), 0 | 1) && all > side && (0..all).step_by(side + 1).all(counts)
        {
            self.keep(|at| at % (side + 1) != 0);
        }
    }

    fn keep(&mut self, is_kept: impl Fn(usize) -> bool) {
        let mut at = 0..;
        self.places.retain(|_| at.next().is_some_and(&is_kept));
    }

    /// Drops the lines of blanks that are not rows. Fails if their places do not tell.
    fn drop_spacers(&mut self) -> bool {
        let (all, side, lines) = (self.places.len(), self.side, self.lines);
        let is_blanks = |at: usize| !self.row(at).is_written();
        let before = (0..all).take_while(|&at| is_blanks(at)).count();
        let after = (0..all).rev().take_while(|&at| is_blanks(at)).count();
        let written = (0..all).filter(|&at| !is_blanks(at)).count();
        let parts = |height: usize| (height..all).step_by(height + 1).all(is_blanks);
        let band = Layout::new(side)
            .ok()
            .and_then(|layout| layout.box_shape())
            .map_or(side, |shape| shape.0);
        let round_grid = all < 2 * side && before + side + after == all;
        let between_bands = all + 1 == side + side / band && band < side && parts(band);
        let between_grids = all > side && (all + 1) % (side + 1) <= 1 && parts(side);
        let above_grids = all % (side + 1) == 0 && (0..all).step_by(side + 1).all(is_blanks);
        match (round_grid, between_bands) {
            (true, true) => return false,
            (true, false) => self.keep(|at| (before..before + side).contains(&at)),
            (false, true) => self.keep(|at| at % (band + 1) != band),
            _ if between_grids => self.keep(|at| at % (side + 1) != side),
            _ if above_grids => self.keep(|at| at % (side + 1) != 0),
            _ => match (all.is_multiple_of(side), written.is_multiple_of(side)) {
                (true, false) => {}
                (false, true) => self.places.retain(|&at| lines[at].is_written()),
                _ => return false,
            },
        }
        true
    }

    /// Finds the grid that lacks rows, or has too many, among several with nothing between them.
    ///
    /// The grids before it count from the top and those after it from the bottom. A wrong choice
    /// shows as digits that clash, or as a grid that starts away from the heaviest rules. Where
    /// several choices are as good, every grid that depends on the choice is an error.
    fn realign(&mut self) {
        let (all, side, places) = (self.places.len(), self.side, &self.places);
        let odd = all % side + if all % side <= side / 3 { side } else { 0 };
        let rules = heaviest(places);
        let off_rule = |at: usize| usize::from(at > 0 && weight(places, at) < rules);
        let misfit =
            |at: usize| off_rule(at) + usize::from(clashes(self.lines, &places[at..at + side]));
        let (mut above, mut below) = (0, (odd..all).step_by(side).map(misfit).sum::<usize>());
        let mut costs = Vec::new();
        for at in (0..=all - odd).step_by(side) {
            costs.push(above + off_rule(at) + below);
            if at + odd < all {
                above += misfit(at);
                below -= misfit(at + odd);
            }
        }
        let least = costs.iter().copied().min().unwrap_or(0);
        if odd > side && above + misfit(all - odd) + off_rule(all - odd + side) <= least {
            // Whole grids, then the stump of another.
            return;
        }
        let first = costs.iter().position(|&cost| cost == least).unwrap_or(0);
        let last = costs.iter().rposition(|&cost| cost == least).unwrap_or(0);
        (0..first).for_each(|_| self.emit(side));
        if first == last {
            return self.emit(odd);
        }
        for count in core::iter::repeat_n(side, last - first).chain([odd]) {
            self.doubt(count, "this grid or one next to it has too few or too many rows: put an empty line between grids");
        }
    }

    /// Makes one record or error of the first `count` rows.
    fn emit(&mut self, count: usize) {
        let alone = self.row(0).alone.as_deref().filter(|_| count == 1).cloned();
        let grid = || grid::read(self.lines, &self.places[..count], self.side, self.options);
        self.out.push(alone.unwrap_or_else(grid));
        self.places.drain(..count);
    }

    fn doubt(&mut self, count: usize, cause: &'static str) {
        let error = self.row(0).line.error(ReadErrorKind::Ambiguous(cause));
        self.out.push(Err(error));
        self.places.drain(..count);
    }
}

/// The rules and gaps just above a row.
fn weight(places: &[usize], row: usize) -> usize {
    places[row] - places[row - 1] - 1
}

fn heaviest(places: &[usize]) -> usize {
    let weights = (1..places.len()).map(|row| weight(places, row));
    weights.max().unwrap_or(0)
}

/// Whether a digit stands twice in a column or box of a grid, as it tends to when rows have shifted.
fn clashes(lines: &[Row], grid: &[usize]) -> bool {
    clashes_in(lines, grid, true)
}

fn clashes_in(lines: &[Row], grid: &[usize], has_boxes: bool) -> bool {
    let side = grid.len();
    let shape = Layout::new(side)
        .ok()
        .filter(|_| has_boxes)
        .and_then(|layout| layout.box_shape());
    let (height, width) = shape.unwrap_or((1, side));
    let (mut columns, mut boxes, mut twice) = (vec![0_u128; side], vec![0_u128; side], 0);
    let digit = |cell: &Token<'_>| {
        cell.decimal().or(cell
            .single()
            .and_then(|c| c.to_digit(36))
            .map(|d| d as usize)
            .filter(|_| !cell.is_blank()))
    };
    for (at, row) in grid.iter().map(|&at| &lines[at]).enumerate() {
        let mut add = |column: usize, value: usize| {
            let (digit, block) = (1 << value, at / height * height + column / width);
            twice |= (columns[column] | boxes[block]) & digit;
            columns[column] |= digit;
            boxes[block] |= digit;
        };
        match row.classic.filter(|_| side == 9) {
            Some(values) => (0..9)
                .filter(|&at| values[at] > 0)
                .for_each(|at| add(at, values[at].into())),
            None => (row.cells(side).iter().flatten().enumerate())
                .for_each(|(at, cell)| add(at, digit(cell).unwrap_or(0))),
        }
    }
    // Bit 0 is the blank.
    twice > 1
}

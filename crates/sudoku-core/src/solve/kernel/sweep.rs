//! The deductions: one sweep over every cell and digit, repeated until nothing changes.
//!
//! A *triad* is the three cells that a box shares with a row or a column. A band has nine row
//! triads, and a digit stands in three of them: one in each row and one in each box.
//!
//! ```text
//!         box 0 1 2
//! row 0       x . .     A triad can hold the digit only if the two other rows can share out the
//! row 1       . a b     two other boxes: (a and d) or (b and c). This one test gives pointing,
//! row 2       . c d     claiming, and the clearing of a row around a placed digit.
//! ```
//!
//! So a placed digit need only leave the other triads of its own box, which takes no shuffle.
//!
//! Stacks and column triads are alike. Where a digit's only row triad in a box crosses its only
//! column triad, the digit is a hidden single.
//!
//! Stronger rules do not pay: that a triad holds exactly three digits saves 10% of the sweeps, but
//! makes each 17% slower. Working on rows and columns at once, not in turn, is 15% to 25% slower.

use super::board::Board;
use super::lanes::{Lanes, Single, sum, union};
use super::marks::ALL;

/// For each of the three triads of a box, the digits placed in the other two.
#[cfg_attr(not(unoptimised), inline(always))]
fn taken<V: Lanes>(placed: [V; 3]) -> [V; 3] {
    each!(line => placed[(line + 1) % 3] | placed[(line + 2) % 3])
}

/// The digits of each triad that leave the other two lines a box each. `others` has each line's
/// triads in the next box and the one after.
#[cfg_attr(not(unoptimised), inline(always))]
fn possible<V: Lanes>(triads: [V; 3], others: [[V; 2]; 3]) -> [V; 3] {
    each!(line => {
        let ([a, b], [c, d]) = (others[(line + 1) % 3], others[(line + 2) % 3]);
        triads[line] & (a & d | b & c)
    })
}

/// The digits of each triad that the other two triads of its box cannot take.
#[cfg_attr(not(unoptimised), inline(always))]
fn certain<V: Lanes>(triads: [V; 3]) -> [V; 3] {
    each!(line => triads[line].without(triads[(line + 1) % 3] | triads[(line + 2) % 3]))
}

/// What a sweep starts from.
#[derive(Clone, Copy)]
pub(super) struct Survey<V> {
    /// The candidates of each row triad, less the digits placed elsewhere in its box.
    rows: [V; 3],
    /// For each column triad, the digits placed elsewhere in its box.
    taken_in_columns: [V; 3],
}

impl<V: Lanes> Survey<V> {
    pub(super) const fn filled(lanes: V) -> Self {
        Self {
            rows: [lanes; 3],
            taken_in_columns: [lanes; 3],
        }
    }
}

/// A survey under way. It takes each cell while that is in a register, of which AVX2 has too few.
struct Tally<V> {
    rows: [V; 3],
    placed_in_rows: [V; 3],
    placed_in_columns: [V; 3],
}

impl<V: Lanes> Tally<V> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn new(zero: V) -> Self {
        Self {
            rows: [zero; 3],
            placed_in_rows: [zero; 3],
            placed_in_columns: [zero; 3],
        }
    }

    /// Notes vector `[r][c]`, and hands it back.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn add(&mut self, r: usize, c: usize, cells: V) -> V {
        let placed = cells.if_single();
        self.placed_in_columns[c] = self.placed_in_columns[c] | placed;
        self.placed_in_rows[r] = self.placed_in_rows[r] | placed;
        self.rows[r] = self.rows[r] | cells;
        cells
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn survey(self) -> Survey<V> {
        let taken_in_rows = taken(self.placed_in_rows);
        Survey {
            rows: each!(r => self.rows[r].without(taken_in_rows[r])),
            taken_in_columns: taken(self.placed_in_columns),
        }
    }
}

/// The digits that each triad can hold, halfway through a sweep.
#[derive(Clone, Copy)]
pub(super) struct Triads<V> {
    rows: [V; 3],
    pub(super) columns: [V; 3],
}

impl<V: Lanes> Triads<V> {
    pub(super) const fn filled(lanes: V) -> Self {
        Self {
            rows: [lanes; 3],
            columns: [lanes; 3],
        }
    }

    /// The second step of a sweep. `others` has each column's triads in the two other bands.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn sweep_columns(&mut self, others: [[V; 2]; 3]) {
        self.columns = possible(self.columns, others);
    }

    /// The digits that have no place in each box.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn missing(&self) -> V {
        self.columns[0].splat(ALL) ^ union(self.columns)
    }
}

/// How boards stand after some sweeps. Each vector says so by a lane that is not zero.
pub(super) struct Standing<V> {
    /// There is a contradiction.
    pub(super) failed: V,
    /// Another sweep would remove more.
    pub(super) moving: V,
    /// A digit is not yet placed.
    pub(super) open: V,
}

impl<V: Single> Board<V> {
    /// Removes candidates until no more can be. Returns `false` on a contradiction.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn narrow(&mut self) -> bool {
        let mut survey = self.survey();
        loop {
            let mut triads = self.sweep_rows(&survey);
            triads.sweep_columns(each!(c => triads.columns[c].along_stack()));
            // An empty cell soon leads to this, so that test can wait.
            if triads.missing().any() {
                return false;
            }
            let (rows, columns) = (sum(triads.rows), sum(triads.columns));
            survey = self.sweep_cells(&triads);
            // A sweep depends on the triads alone, so if they are as it left them, another would
            // change nothing. They only ever lose digits, so it is enough to compare sums.
            if !(rows ^ sum(survey.rows)).any() && !(columns ^ sum(self.columns(&survey))).any() {
                return !self.empty_cells().any();
            }
        }
    }
}

impl<V: Lanes> Board<V> {
    /// The first step of a sweep. It leaves the column triads with what the rows allow.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn sweep_rows(&self, survey: &Survey<V>) -> Triads<V> {
        let rows = possible(survey.rows, each!(r => survey.rows[r].along_band()));
        let columns = self.within(rows).columns(survey);
        Triads { rows, columns }
    }

    /// The last step: the cells keep what their triads allow, and take hidden singles.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn sweep_cells(&mut self, &Triads { rows, columns }: &Triads<V>) -> Survey<V> {
        let (in_row, in_column) = (certain(rows), certain(columns));
        let (Self(cells), mut tally) = (self.within(rows), Tally::new(rows[0].splat(0)));
        self.0 = each!(r => each!(c => {
            let hidden = in_row[r] & in_column[c];
            tally.add(r, c, cells[r][c] & hidden.or_else(columns[c]))
        }));
        tally.survey()
    }

    /// What [`narrow`](Self::narrow) would branch on, after a sweep with these two results.
    ///
    /// A contradiction stays one, and a narrowed board stays as it is. So a board ends the same,
    /// however many sweeps pass between two looks at it.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn standing(&self, triads: &Triads<V>, survey: &Survey<V>) -> Standing<V> {
        let [first, second, _] = survey.taken_in_columns;
        Standing {
            failed: triads.missing() | self.empty_cells(),
            moving: sum(triads.rows) ^ sum(survey.rows)
                | sum(triads.columns) ^ sum(self.columns(survey)),
            open: first.splat(ALL) ^ (first | second),
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn within(&self, rows: [V; 3]) -> Self {
        Self(each!(r => each!(c => self.0[r][c] & rows[r])))
    }

    /// A mask of the boxes that have a cell with no candidate.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn empty_cells(&self) -> V {
        let [a, b, c] = each!(r => {
            let [a, b, c] = self.0[r];
            a.zero_if_either(b).zero_if_either(c)
        });
        a.zero_if_either(b).zero_if_either(c).is_zero()
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn survey(&self) -> Survey<V> {
        let mut tally = Tally::new(self.0[0][0].splat(0));
        each!(r => each!(c => tally.add(r, c, self.0[r][c])));
        tally.survey()
    }

    /// The candidates of each column triad, less the digits placed elsewhere in its box.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn columns(&self, survey: &Survey<V>) -> [V; 3] {
        each!(c => union(each!(r => self.0[r][c])).without(survey.taken_in_columns[c]))
    }
}

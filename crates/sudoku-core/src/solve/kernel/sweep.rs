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

use super::board::{ALL, Board};
use super::lanes::{Lanes, sum, union};

/// For each of the three triads of a box, the digits placed in the other two.
#[cfg_attr(not(unoptimised), inline(always))]
fn taken<V: Lanes>(placed: [V; 3]) -> [V; 3] {
    each!(line => placed[(line + 1) % 3] | placed[(line + 2) % 3])
}

/// The digits of each triad that leave the other two lines a box each.
#[cfg_attr(not(unoptimised), inline(always))]
fn possible<V: Lanes, const ROWS: bool>(triads: [V; 3]) -> [V; 3] {
    let others = each!(line => other_boxes::<V, ROWS>(triads[line]));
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

#[cfg_attr(not(unoptimised), inline(always))]
fn other_boxes<V: Lanes, const ROWS: bool>(boxes: V) -> [V; 2] {
    if ROWS {
        boxes.along_band()
    } else {
        boxes.along_stack()
    }
}

/// Whether triads still have this sum. They only ever lose digits, so then none has changed.
#[cfg_attr(not(unoptimised), inline(always))]
fn same<V: Lanes>(before: V, triads: [V; 3]) -> bool {
    !(before ^ sum(triads)).any()
}

/// What a sweep starts from.
struct Survey<V> {
    /// The candidates of each row triad, less the digits placed elsewhere in its box.
    rows: [V; 3],
    /// For each column triad, the digits placed elsewhere in its box.
    taken_in_columns: [V; 3],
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

impl<V: Lanes> Board<V> {
    /// Removes candidates until no more can be. Returns `false` on a contradiction.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn narrow(&mut self) -> bool {
        let mut survey = self.survey();
        loop {
            let rows = possible::<V, true>(survey.rows);
            self.0 = each!(r => each!(c => self.0[r][c] & rows[r]));
            let columns = possible::<V, false>(self.columns(&survey));
            // A digit with no place in a box. An empty cell soon leads to this, so it can wait.
            if (columns[0].splat(ALL) ^ union(columns)).any() {
                return false;
            }
            let (all_rows, all_columns) = (sum(rows), sum(columns));
            let (in_row, in_column) = (certain(rows), certain(columns));
            let mut tally = Tally::new(rows[0].splat(0));
            self.0 = each!(r => each!(c => {
                let hidden = in_row[r] & in_column[c];
                tally.add(r, c, self.0[r][c] & hidden.or_else(columns[c]))
            }));

            // A sweep depends on the triads alone, so if they are as it left them, another would
            // change nothing.
            survey = tally.survey();
            if same(all_rows, survey.rows) && same(all_columns, self.columns(&survey)) {
                return !self.has_empty_cell();
            }
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn has_empty_cell(&self) -> bool {
        let [a, b, c] = each!(r => {
            let [a, b, c] = self.0[r];
            a.zero_if_either(b).zero_if_either(c)
        });
        a.zero_if_either(b).zero_if_either(c).is_zero().any()
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn survey(&self) -> Survey<V> {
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

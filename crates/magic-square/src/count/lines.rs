//! Lists the magic squares of orders 4 and 5 a whole line at a time.
//!
//! The search picks the rows as sets of numbers, then the columns. Two more series can be the
//! diagonals if each crosses every line once, and swapping rows in pairs turns one into the other.
//! Those pairs of rows then mirror each other, which they can do in four ways up to symmetry.
//!
//! In an associative square the complement of a row is a row, and that of a column a column. Few
//! sets of lines are like that.

use alloc::vec::Vec;

use backtrack::Problem;
use smallvec::SmallVec;

use super::series::{Series, all_series, least_outside};
use crate::{Grid, Kind, frenicle_form};

#[derive(Clone)]
pub(super) struct Lines {
    order: usize,
    kind: Kind,
    series: Vec<Series>,
    /// The rows, then the columns, each by its least number.
    lines: Vec<Series>,
    /// Once the rows are known, the series that cross each of them once.
    crossing: Vec<Series>,
    square: Option<Cells>,
}

/// A square's numbers in reading order.
type Cells = [u8; 25];

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Line(Series),
    Square(Cells),
}

impl Lines {
    /// The search for the squares of a kind, if it is the faster way to them.
    pub(super) fn new(order: usize, kind: Kind) -> Option<Self> {
        let is_magic = !matches!(kind, Kind::SemiMagic | Kind::Franklin);
        let is_common = matches!(kind, Kind::Magic | Kind::Normal | Kind::Simple);
        (order == 4 && is_magic || order == 5 && (is_common || is_paired(kind))).then(|| Self {
            order,
            kind,
            series: all_series(order as u32),
            lines: Vec::new(),
            crossing: Vec::new(),
            square: None,
        })
    }

    fn grid(&self, cells: &Cells) -> Grid<u32> {
        let cells = cells.iter().take(self.order * self.order);
        Grid::from_vec(self.order, self.order, cells.map(|&n| n.into()).collect())
            .expect("the order is at most 5")
    }

    /// The squares that the rows and columns can be put in order for.
    fn squares(&self) -> SmallVec<[Choice; 8]> {
        let (rows, columns) = self.lines.split_at(self.order);
        let through = |lines: &[Series], number: Series| {
            let line = lines.iter().position(|line| line & number != 0);
            line.expect("the lines hold every number")
        };
        let diagonals = (self.crossing.iter().copied()).filter(|&s| crosses_each_once(s, columns));
        let diagonals: SmallVec<[_; 16]> = diagonals.collect();
        let mut squares = SmallVec::new();
        for (at, &falling) in diagonals.iter().enumerate() {
            let column_of = |row: usize| columns[through(columns, rows[row] & falling)];
            for &rising in &diagonals[..at] {
                if (falling & rising).count_ones() as usize != self.order % 2 {
                    continue;
                }
                let mirror = |row: usize| through(rows, column_of(row) & rising);
                if (0..self.order).any(|row| mirror(mirror(row)) != row) {
                    continue;
                }
                let centre = (0..self.order).find(|&row| mirror(row) == row);
                let upper = (0..self.order).filter(|&row| row < mirror(row));
                let upper: SmallVec<[_; 2]> = upper.collect();
                let (a, b) = (upper[0], upper[1]);
                for (top, second) in [(a, b), (a, mirror(b)), (b, a), (b, mirror(a))] {
                    let order = [top, second].into_iter().chain(centre);
                    let order: SmallVec<[_; 5]> = order.chain([second, top].map(mirror)).collect();
                    let across: SmallVec<[_; 5]> = order.iter().map(|&r| column_of(r)).collect();
                    let mut cells = [0; 25];
                    for (cells, &row) in cells.chunks_mut(self.order).zip(&order) {
                        for (cell, column) in cells.iter_mut().zip(&across) {
                            *cell = (rows[row] & column).trailing_zeros() as u8 + 1;
                        }
                    }
                    if self.kind == Kind::Magic || self.kind.holds(&self.grid(&cells)) {
                        squares.push(Choice::Square(cells));
                    }
                }
            }
        }
        squares
    }
}

fn is_paired(kind: Kind) -> bool {
    matches!(kind, Kind::Associative | Kind::Ultramagic)
}

/// Whether `series` can join `lines` in a partition that holds the complement of each of its lines.
fn keeps_pairs(order: usize, series: Series, lines: &[Series]) -> bool {
    let image = series.reverse_bits() >> (32 - order * order);
    (lines.iter().chain([&series])).all(|&line| line == image || line & image == 0)
}

fn crosses_each_once(series: Series, lines: &[Series]) -> bool {
    // It has as many numbers as there are lines, so it need only meet them all.
    lines
        .iter()
        .fold(true, |all, line| all & (line & series != 0))
}

impl Problem for Lines {
    type Choice = Choice;
    type Choices = SmallVec<[Choice; 8]>;
    type Solution = Grid<u32>;

    fn choices(&mut self) -> Self::Choices {
        let (pool, so_far) = match self.lines.split_at_checked(self.order) {
            None => (&self.series, &self.lines[..]),
            Some((_, columns)) if columns.len() == self.order => return self.squares(),
            Some((_, columns)) => (&self.crossing, columns),
        };
        let used = so_far.iter().fold(0, |used, line| used | line);
        let least = least_outside(used);
        // Of a square and its transpose, keep the one whose 1 has the greater column.
        let floor = if self.lines.len() == self.order {
            self.lines[0]
        } else {
            0
        };
        let fits = |series: &Series| series & (used | least) == least && *series > floor;
        let is_free = !is_paired(self.kind);
        pool.iter()
            .copied()
            .filter(fits)
            .filter(|&series| is_free || keeps_pairs(self.order, series, so_far))
            .map(Choice::Line)
            .collect()
    }

    fn apply(&mut self, &choice: &Choice) -> bool {
        match choice {
            Choice::Square(cells) => self.square = Some(cells),
            Choice::Line(series) => self.lines.push(series),
        }
        if self.lines.len() == self.order {
            let all = self.series.iter().copied();
            self.crossing.clear();
            (self.crossing).extend(all.filter(|&series| crosses_each_once(series, &self.lines)));
        }
        true
    }

    fn undo(&mut self, _: &Choice) {
        if self.square.take().is_none() {
            self.lines.pop();
        }
    }

    fn is_solved(&self) -> bool {
        self.square.is_some()
    }

    fn solution(&self) -> Grid<u32> {
        frenicle_form(&self.grid(&self.square.unwrap_or_default()))
    }
}

#[cfg(test)]
mod tests {
    use backtrack::Search;

    use super::*;
    use crate::{MagicSquare, Symmetry};

    #[test]
    fn a_square_of_order_5_is_found_once_below_its_rows_or_its_columns() {
        for seed in 0..20 {
            let square = MagicSquare::<u32>::random(5, seed).unwrap().into_grid();
            let mut found = Vec::new();
            for symmetry in [Symmetry::Identity, Symmetry::Transpose] {
                let turned = square.transformed(symmetry);
                let series = |row: &[u32]| row.iter().map(|number| 1 << (number - 1)).sum();
                let mut rows: Vec<Series> = turned.rows().map(series).collect();
                rows.sort_by_key(|row| row.trailing_zeros());
                let mut lines = Lines::new(5, Kind::Magic).unwrap();
                assert!(rows.iter().all(|&row| lines.apply(&Choice::Line(row))));
                found.extend(Search::new(lines).solutions());
            }
            let is_fit = |grid| Kind::Magic.holds(grid) && Kind::Normal.holds(grid);
            assert!(found.iter().all(is_fit));
            let form = frenicle_form(&square);
            assert_eq!(found.iter().filter(|&grid| *grid == form).count(), 1);
        }
    }
}

//! Digs many plain classic puzzles side by side.
//!
//! Each search for one puzzle depends on the one before, but those of different puzzles can share the
//! kernel's pool. The puzzles are those that an [`Attempt`](super::attempt::Attempt) makes.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use backtrack::{Budget, Meter, Rng};

use super::classic::Classic;
use super::dig::Dig;
use super::request::Request;
use super::symmetry::Orbit;
use super::{Symmetry, grid};
use crate::Sudoku;
use crate::solve::Backend;
use crate::solve::kernel::{self, Goal, Outcome, Start, Tasks};

/// Whether the first grid and its first dig always meet `request`, and a pool makes that quicker.
pub(super) fn suits(request: &Request) -> bool {
    let is_judged = request.is_graded()
        || request.rating.is_some()
        || request.technique.is_some()
        || request.givens != (0..=usize::MAX)
        || request.minimal && request.symmetry != Symmetry::None;
    let is_plain = !(request.killer || request.jigsaw || request.pattern.is_some())
        && request
            .template
            .to_sudoku()
            .is_some_and(|template| template == Sudoku::EMPTY);
    is_plain && !is_judged && kernel::has_pool(Backend::best())
}

/// The puzzles with these `numbers`, for a request that [`suits`].
pub(super) fn make(request: &Request, seed: u64, numbers: RangeInclusive<u64>) -> Vec<Sudoku> {
    let (backend, all_orbits) = (Backend::best(), request.symmetry.orbits(9));
    let mut diggers = Vec::with_capacity(numbers.size_hint().0);
    for k in numbers {
        let rng = &mut Rng::stream(seed, k);
        let (grid, mut orbits) = (grid::classic(rng), all_orbits.clone());
        rng.shuffle(&mut orbits);
        let grid = grid.values();
        diggers.push(Digger {
            givens: Classic::new(backend, grid, grid),
            dig: Dig::new(grid, 0),
            puzzle: Sudoku {
                values: core::array::from_fn(|at| grid[at]),
            },
            orbits,
        });
    }
    let ready = Vec::from_iter(0..diggers.len());
    let mut tasks = Diggers { diggers, ready };
    kernel::run_pool(backend, Goal::ANY, &mut tasks);
    tasks.diggers.iter().map(|digger| digger.puzzle).collect()
}

/// One puzzle under way.
struct Digger {
    givens: Classic,
    dig: Dig,
    puzzle: Sudoku,
    orbits: Vec<Orbit>,
}

impl Digger {
    /// Digs on until it takes a search, and says whether it does.
    fn needs_search(&mut self) -> bool {
        while let Some(cell) = self.dig.next_cell(&self.orbits) {
            match self.givens.try_blank(cell) {
                Some(is_loose) => self.settle(is_loose),
                None => return true,
            }
        }
        false
    }

    #[inline]
    fn settle(&mut self, is_loose: bool) {
        if let Some(cell) = self.dig.next_cell(&self.orbits) {
            self.givens.settle(cell, is_loose);
            (self.dig).advance(
                !is_loose,
                &mut self.givens,
                &mut self.puzzle.values,
                &self.orbits,
            );
        }
    }
}

struct Diggers {
    diggers: Vec<Digger>,
    /// Those that neither wait for a search nor have ended.
    ready: Vec<usize>,
}

impl Tasks for Diggers {
    fn next(&mut self, meter: &mut Meter) -> Option<(usize, Start<'_>)> {
        loop {
            let at = self.ready.pop()?;
            if self.diggers[at].needs_search() {
                *meter = Budget::unlimited().meter();
                return Some((at, self.diggers[at].givens.question()));
            }
        }
    }

    fn finish(&mut self, at: usize, outcome: &Outcome, _: &mut Meter) {
        self.diggers[at].settle(outcome.has_solution());
        self.ready.push(at);
    }
}

//! The depth-first loop: narrow, guess, and back up.

use arrayvec::ArrayVec;
use backtrack::{Meter, Stopped};

use super::board::{Board, Stored};
use super::careful::{Verdict, examine};
use super::lanes::Single;
use super::marks::{Marks, candidates_of};
use super::task::Start;
use crate::solve::Backend;

/// One stretch of a search: what it is asked for, and what it has found.
pub(super) struct Job<'a> {
    /// `None` goes on with the deferred boards.
    start: Option<Start<'a>>,
    meter: &'a mut Meter,
    /// The number of solutions to stop at. At least 1.
    wanted: u128,
    /// Takes the first solutions, as many as fit.
    grids: &'a mut [[u8; 81]],
    /// The dead ends in a row at which to give up.
    patience: u32,
    pub(super) found: u128,
}

impl<'a> Job<'a> {
    #[inline]
    pub(super) fn new(
        start: Option<Start<'a>>,
        meter: &'a mut Meter,
        wanted: u128,
        grids: &'a mut [[u8; 81]],
    ) -> Self {
        Self {
            start,
            meter,
            wanted,
            grids,
            patience: PATIENCE,
            found: 0,
        }
    }
}

/// The dead ends in a row after which the search turns careful. The hardest known puzzles with one
/// solution meet a few hundred.
pub(super) const PATIENCE: u32 = 2000;

/// Why the quick search returned.
#[derive(PartialEq, Eq)]
enum End {
    Done,
    OutOfPatience,
}

/// Removes the candidates that sweeps can, with no guess. Returns `false` on a contradiction.
pub(crate) fn narrow(backend: Backend, marks: &mut Marks) -> bool {
    on!(backend, narrow_on(marks))
}

#[cfg_attr(not(unoptimised), inline(always))]
fn narrow_on<V: Single>(token: V::Token, marks: &mut Marks) -> bool {
    let mut board = Board::<V>::from_marks(token, marks);
    let holds = board.narrow();
    if holds {
        board.store().write_marks(marks);
    }
    holds
}

/// The part of the tree that is still to be searched.
pub(super) struct Search {
    /// The other side of each guess on the current path. A guess fills a cell, so there are at most 81,
    /// and the careful search keeps its current board here too.
    deferred: ArrayVec<Stored, 82>,
    /// Whether a solution may lie in the part that has been searched.
    has_passed_solution: bool,
}

impl Search {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn new() -> Self {
        Self {
            deferred: ArrayVec::new(),
            has_passed_solution: false,
        }
    }

    /// The boards that wait, the next one last.
    pub(super) fn deferred(&self) -> &[Stored] {
        &self.deferred
    }

    /// Adds a board to be searched before those already waiting.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn defer(&mut self, board: Stored) {
        self.deferred.push(board);
    }

    #[cold]
    pub(super) fn defer_start(&mut self, start: Start<'_>) {
        match start {
            Start::Givens(values) => self.defer(Stored::new(&values.map(candidates_of))),
            Start::Marks(marks) => self.defer(Stored::new(marks)),
            Start::Deferred(boards) => {
                self.deferred.extend(boards.iter().copied());
                self.has_passed_solution = true;
            }
        }
    }

    /// Goes on until the job is done or the tree is exhausted.
    pub(super) fn run(&mut self, backend: Backend, job: &mut Job<'_>) -> Result<(), Stopped> {
        loop {
            let end = self.run_once(backend, job);
            self.has_passed_solution |= job.found > 0;
            if end? == End::Done {
                return Ok(());
            }
            job.start = None;
            self.seek(backend, job.meter, self.has_passed_solution)?;
        }
    }

    fn run_once(&mut self, backend: Backend, job: &mut Job<'_>) -> Result<End, Stopped> {
        on!(backend, self.run_quickly(job))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn run_quickly<V: Single>(
        &mut self,
        token: V::Token,
        job: &mut Job<'_>,
    ) -> Result<End, Stopped> {
        let mut board = match job.start {
            Some(Start::Givens(values)) => step!(token, Board::<V>::from_values(token, values)),
            Some(Start::Marks(marks)) => step!(token, Board::from_marks(token, marks)),
            other => {
                if let Some(start) = other {
                    self.defer_start(start);
                }
                match self.deferred.pop() {
                    Some(stored) => Board::load(token, &stored),
                    None => return Ok(End::Done),
                }
            }
        };
        let mut dead_ends = 0;
        loop {
            job.meter.tick()?;
            if !step!(token, board.narrow()) {
                dead_ends += 1;
                if dead_ends == job.patience {
                    return Ok(End::OutOfPatience);
                }
            } else if board.has_open_cell() {
                let choice = step!(token, board.pick(token));
                self.defer(board.guess(token, choice).store());
                continue;
            } else {
                if job.found < job.grids.len() as u128 {
                    let grid = &mut job.grids[job.found as usize];
                    step!(token, board.write_values(grid));
                }
                job.found += 1;
                if job.found == job.wanted {
                    return Ok(End::Done);
                }
                dead_ends = 0;
            }
            match self.deferred.pop() {
                Some(stored) => board = Board::load(token, &stored),
                None => return Ok(End::Done),
            }
        }
    }

    /// Searches carefully until the top board is solved or none is left. The longer that takes, the
    /// larger the subtrees that it leaves to the quick search.
    #[cold]
    pub(super) fn seek(
        &mut self,
        backend: Backend,
        meter: &mut Meter,
        has_passed_solution: bool,
    ) -> Result<(), Stopped> {
        // The quick guesses make a poor top for a large tree. With no solution between the boards, they can be one again.
        if !has_passed_solution && let Some(all) = self.deferred.drain(..).reduce(Stored::union) {
            self.defer(all);
        }
        let (mut marks, mut patience) = ([0; 81], 0);
        while let Some(top) = self.deferred.last_mut() {
            if patience > 0 {
                let (mut quick, mut grids) = (Self::new(), [[0; 81]]);
                quick.defer(*top);
                let mut job = Job {
                    patience,
                    ..Job::new(None, meter, 1, &mut grids)
                };
                if quick.run_once(backend, &mut job)? == End::Done {
                    self.deferred.truncate(self.deferred.len() - 1);
                    if job.found == 0 {
                        continue;
                    }
                    self.deferred.extend(quick.deferred);
                    self.defer_start(Start::Givens(&grids[0]));
                    break;
                }
            }
            patience = (patience + PATIENCE / 32).min(2 * PATIENCE);
            meter.tick()?;
            top.write_marks(&mut marks);
            let verdict = examine(&mut marks, |marks| narrow(backend, marks));
            *top = Stored::new(&marks);
            match verdict {
                Verdict::Solved => break,

                Verdict::Impossible => self.deferred.truncate(self.deferred.len() - 1),
                Verdict::Guess([guess, other]) => {
                    *top = Stored::new(&other);
                    self.defer(Stored::new(&guess));
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use backtrack::Budget;

    use super::*;
    use crate::{Count, Sudoku};

    const HARD: &str =
        "000007004000006003860200000509082000640000080000000700000000042010030000703000009";

    /// Few inputs reach the careful search, so it is run here from the root.
    #[test]
    fn the_careful_search_alone_finds_every_solution() {
        let hard: Sudoku = HARD.parse().unwrap();
        let mut checked = 0;
        for (cell, value) in (0..81).flat_map(|cell| [(cell, 0), (cell, cell as u8 % 9 + 1)]) {
            let mut puzzle = hard;
            puzzle.values[cell] = value;
            let Count::Exact(expected) = puzzle.count_up_to(200) else {
                continue;
            };
            let (mut search, mut found) = (Search::new(), 0);
            search.defer(Stored::new(&puzzle.values.map(candidates_of)));
            let mut meter = Budget::unlimited().meter();
            while search.seek(Backend::PORTABLE, &mut meter, true).is_ok()
                && search.deferred.pop().is_some()
            {
                found += 1;
            }
            assert_eq!(found, expected, "{puzzle}");
            checked += usize::from(expected > 1);
        }
        assert!(checked > 3);
    }

    #[test]
    fn a_search_that_soon_turns_careful_counts_the_same() {
        let hard: Sudoku = HARD.parse().unwrap();
        let (mut meter, mut total) = (Budget::unlimited().meter(), 0);
        for cell in (0..81).filter(|&cell| hard.values[cell] != 0) {
            let mut puzzle = hard;
            puzzle.values[cell] = 0;
            let Count::Exact(expected) = puzzle.count_up_to(1000) else {
                continue;
            };
            let mut job = Job::new(
                Some(Start::Givens(&puzzle.values)),
                &mut meter,
                u128::MAX,
                &mut [],
            );
            job.patience = 1 + cell as u32 % 4;
            Search::new().run(Backend::best(), &mut job).unwrap();
            assert_eq!(job.found, expected, "{puzzle}");
            total += expected;
        }
        assert!(total > 100);
    }
}

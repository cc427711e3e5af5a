//! The 9×9 kernel: a whole grid in nine vectors, narrowed without tables or branches.
//!
//! Read it in this order: [`lanes`] for the vector, [`board`] for the layout, [`sweep`] for the
//! deductions, [`branch`] for the guesses, [`search`] for the loop, and [`careful`] for what it
//! does once a search runs long.
//!
//! `packed` runs many searches at once, with the same sweep and the same guesses on several boards
//! to a vector.
//!
//! Everything generic over the vector is always inlined, and unrolled by macro rather than by
//! closures. Only code that is inlined into the dispatched function gets its instruction set. An
//! unoptimised build is the exception: there the one function would have more locals than a
//! WebAssembly engine takes.

/// The array `[e(0), e(1), e(2)]`.
macro_rules! each {
    ($i:ident => $e:expr) => {
        [each!(@ $i 0 $e), each!(@ $i 1 $e), each!(@ $i 2 $e)]
    };
    (@ $i:ident $n:literal $e:expr) => {{
        let $i: usize = $n;
        $e
    }};
}

mod board;
mod branch;
mod careful;
mod lanes;
#[cfg(any(target_arch = "x86_64", test))]
mod packed;
mod portable;
mod search;
mod sweep;
mod task;
// Elsewhere it would be emulated lane by lane: never chosen, and many minutes to compile.
#[cfg(any(
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_feature = "simd128"
))]
mod vector;

use backtrack::{Budget, Count, Meter, Stopped};

use super::{Backend, SolveError, Witnesses};
use crate::{Solution, Sudoku};
pub(crate) use board::candidates_of;
use board::{Board, Stored};
use search::{Job, Search};
pub(crate) use task::{Goal, Outcome, Tasks};

/// What a search starts from. Cells are in reading order.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    /// 0 for a blank, else 1 to 9.
    Givens(&'a [u8; 81]),
    /// Bit d for the candidate d + 1.
    Marks(&'a [u16; 81]),
    /// The boards that another search has deferred, the next one last.
    Deferred(&'a [Stored]),
}

impl<'a> From<&'a Sudoku> for Start<'a> {
    fn from(sudoku: &'a Sudoku) -> Self {
        Self::Givens(&sudoku.values)
    }
}

/// Calls a function that is generic over the vector, with the token of `backend` first.
macro_rules! on {
    ($backend:expr, $($function:ident).+($($argument:expr),*)) => {
        match $backend.0 {
            #[cfg(any(
                target_arch = "x86",
                target_arch = "x86_64",
                target_arch = "aarch64",
                target_feature = "simd128"
            ))]
            Some(level) => fearless_simd::dispatch!(level, simd => {
                $($function).+::<vector::Vector<_>>(simd, $($argument),*)
            }),
            _ => $($function).+::<portable::Words>((), $($argument),*),
        }
    };
}

/// Goes on with `search` on `backend` until the job is done or the tree is exhausted.
fn run(backend: Backend, search: &mut Search, job: &mut Job<'_>) -> Result<(), Stopped> {
    on!(backend, search.run(job))
}

/// Searches carefully until a solution is on top of `search`, or nothing is left.
fn seek(backend: Backend, search: &mut Search, meter: &mut Meter) -> Result<(), Stopped> {
    on!(backend, search.seek(meter))
}

/// Removes the candidates that sweeps can, with no guess. Returns `false` on a contradiction.
pub(crate) fn narrow(backend: Backend, marks: &mut [u16; 81]) -> bool {
    on!(backend, narrow_marks(marks))
}

#[cfg_attr(not(unoptimised), inline(always))]
fn narrow_marks<V: lanes::Single>(token: V::Token, marks: &mut [u16; 81]) -> bool {
    let mut board = Board::<V>::load(token, &Stored::new(marks));
    let holds = board.narrow();
    board.store().write_marks(marks);
    holds
}

/// Whether `backend` has a pool, which is quicker than one search after another.
#[inline]
pub(crate) fn has_pool(_backend: Backend) -> bool {
    #[cfg(target_arch = "x86_64")]
    return _backend
        .0
        .and_then(fearless_simd::Level::as_avx512)
        .is_some();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Runs all of `tasks`: side by side if the back end [has a pool](has_pool), else in turn.
pub(crate) fn run_pool(backend: Backend, goal: Goal, tasks: &mut dyn Tasks) {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = backend.0.and_then(fearless_simd::Level::as_avx512) {
        return fearless_simd::Simd::vectorize(
            simd,
            #[cfg_attr(not(unoptimised), inline(always))]
            || packed::run::<packed::Wide<_>>(simd, backend, goal, tasks),
        );
    }
    run_in_turn(backend, goal, tasks);
}

/// Runs one of `tasks` after another.
#[inline]
pub(crate) fn run_in_turn(backend: Backend, goal: Goal, tasks: &mut (impl Tasks + ?Sized)) {
    let mut meter = Budget::unlimited().meter();
    while let Some((id, start)) = tasks.next(&mut meter) {
        let outcome = search(backend, start, goal, &mut meter);
        tasks.finish(id, &outcome, &mut meter);
    }
}

/// Searches one puzzle.
#[inline]
pub(crate) fn search(backend: Backend, start: Start<'_>, goal: Goal, meter: &mut Meter) -> Outcome {
    /// The solutions from which a count is worth the setting up of a pool, and its memory.
    const MANY: u128 = 256;
    let moves_to_pool = goal.splits && goal.wanted > 2 * MANY && has_pool(backend);
    let wanted = if moves_to_pool { MANY } else { goal.wanted };
    let (mut search, mut outcome) = (Search::new(), Outcome::NONE);
    let grids = &mut outcome.grids[..goal.grids.into()];
    let mut job = Job::new(Some(start), meter, wanted, grids);
    outcome.stopped = run(backend, &mut search, &mut job).err();
    outcome.found = job.found;
    if moves_to_pool && outcome.found == MANY {
        let goal = Goal {
            wanted: goal.wanted - MANY,
            ..goal
        };
        let mut rest = Rest {
            search: Some(&search),
            meter,
            outcome: &mut outcome,
        };
        run_pool(backend, goal, &mut rest);
    }
    outcome
}

/// The one task of counting what a search has left.
struct Rest<'a> {
    search: Option<&'a Search>,
    meter: &'a mut Meter,
    outcome: &'a mut Outcome,
}

impl Tasks for Rest<'_> {
    fn next(&mut self, meter: &mut Meter) -> Option<(usize, Start<'_>)> {
        let search = self.search.take()?;
        core::mem::swap(meter, self.meter);
        Some((0, Start::Deferred(search.deferred())))
    }

    fn finish(&mut self, _: usize, outcome: &Outcome, meter: &mut Meter) {
        core::mem::swap(meter, self.meter);
        self.outcome.found += outcome.found;
        self.outcome.stopped = outcome.stopped;
    }
}

#[inline]
pub(crate) fn solve(
    backend: Backend,
    start: Start<'_>,
    meter: &mut Meter,
) -> Result<Solution, SolveError> {
    search(backend, start, Goal::UNIQUE, meter).solution()
}

#[inline]
pub(crate) fn solve_any(
    backend: Backend,
    start: Start<'_>,
    meter: &mut Meter,
) -> Result<Solution, SolveError> {
    search(backend, start, Goal::FIRST, meter).solution()
}

/// Counts under a meter that other work shares, in the order of one search.
#[inline]
pub(crate) fn count(backend: Backend, start: Start<'_>, meter: &mut Meter, limit: u128) -> Count {
    Goal::count(limit).map_or(Count::AtLeast(0), |goal| {
        search(backend, start, goal, meter).count(goal)
    })
}

/// Counts under a budget of its own.
#[inline]
pub(crate) fn count_within(
    backend: Backend,
    start: Start<'_>,
    budget: &Budget,
    limit: u128,
) -> Count {
    Goal::count(limit).map_or(Count::AtLeast(0), |goal| {
        search(backend, start, goal.within(budget), &mut budget.meter()).count(goal)
    })
}

/// A search between two solutions.
pub(crate) struct Paused {
    backend: Backend,
    search: Search,
}

impl Paused {
    pub(crate) fn new(backend: Backend, start: Start<'_>) -> Self {
        let mut search = Search::new();
        search.defer_start(start);
        Self { backend, search }
    }

    pub(crate) fn next(&mut self, meter: &mut Meter) -> Result<Option<Solution>, Stopped> {
        let mut grids = [[0; 81]];
        let mut job = Job::new(None, meter, 1, &mut grids);
        run(self.backend, &mut self.search, &mut job)?;
        Ok((job.found == 1).then(|| Solution::classic(grids[0])))
    }
}

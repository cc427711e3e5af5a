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

// Some parts serve only `packed`.
#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]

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

/// Evaluates an expression as a [step](lanes::Lanes::step) of the back end `V`.
macro_rules! step {
    ($token:expr, $e:expr) => {
        V::step(
            $token,
            #[cfg_attr(not(unoptimised), inline(always))]
            || $e,
        )
    };
}

/// Calls a function that is generic over the vector, with the token of `backend` first.
///
/// Each use compiles that function for every back end, which is much of this crate's build time.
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
                $($function).+::<super::vector::Vector<_>>(simd, $($argument),*)
            }),
            _ => $($function).+::<super::portable::Words>((), $($argument),*),
        }
    };
}

mod board;
mod branch;
mod careful;
mod lanes;
mod marks;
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

use super::{Backend, SolveError};
use crate::Solution;
pub(crate) use marks::{Marks, candidates_of};
pub(crate) use search::narrow;
use search::{Job, Search};
pub(crate) use task::{Goal, Outcome, Start, Tasks};

/// Whether `backend` has a pool, which is quicker than one search after another.
#[inline]
pub(crate) fn has_pool(_backend: Backend) -> bool {
    #[cfg(target_arch = "x86_64")]
    return (_backend.0).is_some_and(|level| level.as_avx2().is_some());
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
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = backend.0.and_then(fearless_simd::Level::as_avx2) {
        return fearless_simd::Simd::vectorize(
            simd,
            #[cfg_attr(not(unoptimised), inline(always))]
            || packed::run::<vector::Vector<_>>(simd, backend, goal, tasks),
        );
    }
    run_in_turn(backend, goal, tasks);
}

/// Runs one of `tasks` after another.
pub(crate) fn run_in_turn(backend: Backend, goal: Goal, tasks: &mut dyn Tasks) {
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
    outcome.stopped = search.run(backend, &mut job).err();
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
        self.search.run(self.backend, &mut job)?;
        Ok((job.found == 1).then(|| Solution::classic(grids[0])))
    }
}

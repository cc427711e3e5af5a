//! The 9×9 kernel: a whole grid in nine vectors, narrowed without tables or branches.
//!
//! Read it in this order: [`lanes`] for the vector, [`board`] for the layout, [`sweep`] for the
//! deductions, [`branch`] for the guesses, [`search`] for the loop, and [`careful`] for what it
//! does once a search runs long.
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
mod portable;
mod search;
mod sweep;
// Elsewhere it would be emulated lane by lane: never chosen, and many minutes to compile.
#[cfg(any(
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_feature = "simd128"
))]
mod vector;

use backtrack::{Count, Meter, Stopped};

use super::{Backend, SolveError, Witnesses};
use crate::{Solution, Sudoku};
pub(crate) use board::candidates_of;
use board::{Board, Stored};
use search::{Job, Search};

/// What a search starts from, in reading order.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    /// 0 for a blank, else 1 to 9.
    Givens(&'a [u8; 81]),
    /// Bit d for the candidate d + 1.
    Marks(&'a [u16; 81]),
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

/// Removes the candidates that sweeps can, with no guess. Returns `false` on a contradiction.
pub(crate) fn narrow(backend: Backend, marks: &mut [u16; 81]) -> bool {
    on!(backend, narrow_marks(marks))
}

#[cfg_attr(not(unoptimised), inline(always))]
fn narrow_marks<V: lanes::Lanes>(token: V::Token, marks: &mut [u16; 81]) -> bool {
    let mut board = Board::<V>::load(token, &Stored::new(marks));
    let holds = board.narrow();
    board.store().write_marks(marks);
    holds
}

#[inline]
pub(crate) fn solve(
    backend: Backend,
    start: Start<'_>,
    meter: &mut Meter,
) -> Result<Solution, SolveError> {
    let mut grids = [[0; 81]; 2];
    let mut job = Job::new(Some(start), meter, 2, &mut grids);
    run(backend, &mut Search::new(), &mut job)?;
    match job.found {
        0 => Err(SolveError::NoSolution),
        1 => Ok(Solution::classic(grids[0])),
        _ => Err(SolveError::Many(Witnesses::classic(&grids))),
    }
}

#[inline]
pub(crate) fn solve_any(
    backend: Backend,
    start: Start<'_>,
    meter: &mut Meter,
) -> Result<Solution, SolveError> {
    next(backend, &mut Search::new(), Some(start), meter)?.ok_or(SolveError::NoSolution)
}

#[inline]
pub(crate) fn count(backend: Backend, start: Start<'_>, meter: &mut Meter, limit: u128) -> Count {
    if limit == 0 {
        return Count::AtLeast(0);
    }
    let mut job = Job::new(Some(start), meter, limit, &mut []);
    let outcome = run(backend, &mut Search::new(), &mut job);
    let found = job.found;
    match outcome {
        Err(reason) => Count::Stopped { found, reason },
        Ok(()) if found == limit => Count::AtLeast(found),
        Ok(()) => Count::Exact(found),
    }
}

#[inline]
fn next(
    backend: Backend,
    search: &mut Search,
    start: Option<Start<'_>>,
    meter: &mut Meter,
) -> Result<Option<Solution>, Stopped> {
    let mut grids = [[0; 81]];
    let mut job = Job::new(start, meter, 1, &mut grids);
    run(backend, search, &mut job)?;
    Ok((job.found == 1).then(|| Solution::classic(grids[0])))
}

/// A search between two solutions.
pub(crate) struct Paused {
    backend: Backend,
    search: Search,
}

impl Paused {
    pub(crate) fn new(backend: Backend, start: Start<'_>) -> Self {
        let mut search = Search::new();
        search.defer(match start {
            Start::Givens(values) => Stored::new(&values.map(candidates_of)),
            Start::Marks(marks) => Stored::new(marks),
        });
        Self { backend, search }
    }

    pub(crate) fn next(&mut self, meter: &mut Meter) -> Result<Option<Solution>, Stopped> {
        next(self.backend, &mut self.search, None, meter)
    }
}

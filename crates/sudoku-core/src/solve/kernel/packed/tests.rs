//! The pool on a portable pack, so that every processor tests its logic.

use alloc::vec::Vec;
use core::slice::{from_mut, from_ref};

use backtrack::{Budget, Meter, Stopped};

use super::super::board::{Board, Stored};
use super::super::lanes::{Lanes, Single, operator};
use super::super::portable::Words;
use super::super::{Backend, Goal, Outcome, Start, Tasks, has_pool, run_pool, search};
use super::pack::Pack;
use crate::{Generator, Sudoku};

/// Three portable boards side by side.
#[derive(Clone, Copy)]
struct Three([Words; 3]);

operator!([] Three: BitAnd::bitand(a, b) => each!(i => a[i] & b[i]));
operator!([] Three: BitOr::bitor(a, b) => each!(i => a[i] | b[i]));
operator!([] Three: BitXor::bitxor(a, b) => each!(i => a[i] ^ b[i]));
operator!([] Three: Add::add(a, b) => each!(i => a[i] + b[i]));
operator!([] Three: Sub::sub(a, b) => each!(i => a[i] - b[i]));

/// Methods that do the same to each seat. They are kept out of line, to compile quickly.
macro_rules! each_seat {
    ($($method:ident($($argument:ident: $type:ty)?)),*; $($binary:ident),*; $($turn:ident),*) => {
        $(#[inline(never)]
        fn $method(self $(, $argument: $type)?) -> Self {
            Self(each!(i => self.0[i].$method($($argument)?)))
        })*
        $(#[inline(never)]
        fn $binary(self, other: Self) -> Self {
            Self(each!(i => self.0[i].$binary(other.0[i])))
        })*
        $(#[inline(never)]
        fn $turn(self) -> [Self; 2] {
            [0, 1].map(|step| Self(each!(i => self.0[i].$turn()[step])))
        })*
    };
}

impl Lanes for Three {
    type Token = ();

    each_seat!(
        rest(), if_single(), is_zero(), splat(value: u16), shift_left(bits: u32);
        without, or_else, zero_if_either, max;
        along_band, along_stack
    );

    fn boxes((): ()) -> Self {
        Self([Words::boxes(()); 3])
    }

    fn any_on_each_board(self) -> bool {
        self.nonzero_seats() == 0b111
    }
}

impl Pack for Three {
    const BOARDS: usize = 3;
    const FRAMES: usize = 1;
    const WHOLE_BOARDS: usize = 3;

    type Single = Words;
    type Frame = [Stored; 3];
    const EMPTY: Self::Frame = [Stored::EMPTY; 3];

    fn read((): (), frame: &Self::Frame, vector: usize) -> Self {
        Self(each!(seat => Self::get((), from_ref(frame), vector, seat)))
    }

    fn write(self, frame: &mut Self::Frame, vector: usize) {
        each!(seat => Self::set(self.0[seat], from_mut(frame), vector, seat));
    }

    #[inline(never)]
    fn get((): (), group: &[Self::Frame], vector: usize, seat: usize) -> Words {
        Words::load((), &group[0][seat].0[vector])
    }

    #[inline(never)]
    fn set(lanes: Words, group: &mut [Self::Frame], vector: usize, seat: usize) {
        group[0][seat].0[vector] = lanes.store();
    }

    fn gather((): (), frames: &[Self::Frame], slots: &[u8]) -> Board<Self> {
        let frame = each!(seat => frames.as_flattened()[usize::from(slots[seat])]);
        Board(each!(r => each!(c => Self::read((), &frame, 3 * r + c))))
    }

    fn nonzero_seats(self) -> u64 {
        (0..3)
            .map(|seat| u64::from(self.0[seat].any()) << seat)
            .sum()
    }

    fn first_lanes(self, lanes: &mut [u16]) {
        each!(seat => lanes[seat] = self.0[seat].store()[0]);
    }
}

/// An outcome, and the nodes that it took.
type Report = (u128, Vec<[u8; 81]>, Option<Stopped>, u64);

fn report(goal: Goal, outcome: &Outcome, meter: &Meter) -> Report {
    let grids = &outcome.grids[..outcome.found.min(goal.grids.into()) as usize];
    (outcome.found, grids.into(), outcome.stopped, meter.nodes())
}

struct Listed<'a> {
    puzzles: &'a [Sudoku],
    goal: Goal,
    budget: &'a Budget,
    reports: Vec<Option<Report>>,
}

impl Tasks for Listed<'_> {
    fn next(&mut self, meter: &mut Meter) -> Option<(usize, Start<'_>)> {
        let puzzle = self.puzzles.get(self.reports.len())?;
        *meter = self.budget.meter();
        self.reports.push(None);
        Some((self.reports.len() - 1, puzzle.into()))
    }

    fn finish(&mut self, id: usize, outcome: &Outcome, meter: &mut Meter) {
        let before = self.reports[id].replace(report(self.goal, outcome, meter));
        assert_eq!(before, None, "a task ends once");
    }
}

/// Each report from single searches, from the portable pool, and from each back end's.
fn reports(puzzles: &[Sudoku], goal: Goal, budget: &Budget) -> Vec<Vec<Report>> {
    let backend = Backend::best();
    let alone = |puzzle: &Sudoku| {
        let (meter, goal) = (
            &mut budget.meter(),
            Goal {
                splits: false,
                ..goal
            },
        );
        report(goal, &search(backend, puzzle.into(), goal, meter), meter)
    };
    let pooled = |run: &dyn Fn(&mut dyn Tasks)| {
        let reports = Vec::new();
        let mut tasks = Listed {
            puzzles,
            goal,
            budget,
            reports,
        };
        run(&mut tasks);
        tasks.reports.into_iter().map(Option::unwrap).collect()
    };
    let mut reports = Vec::from([
        puzzles.iter().map(alone).collect(),
        pooled(&|tasks| super::run::<Three>((), backend, goal, tasks)),
    ]);
    for backend in Backend::available()
        .into_iter()
        .filter(|&backend| has_pool(backend))
    {
        reports.push(pooled(&|tasks| run_pool(backend, goal, tasks)));
    }
    reports
}

/// Minimal puzzles as they are, with a given changed, and with some blanked.
fn mixed(count: usize) -> Vec<Sudoku> {
    let change = |(n, puzzle): (usize, Result<Sudoku, _>)| {
        let mut puzzle = puzzle.unwrap();
        let givens = puzzle.values.iter_mut().filter(|value| **value != 0);
        match n % 4 {
            0 => {}
            1 => givens.take(1).for_each(|value| *value = *value % 9 + 1),
            _ => givens.take(n % 7).for_each(|value| *value = 0),
        }
        puzzle
    };
    let puzzles = Generator::new(7).minimal().puzzles();
    puzzles.take(count).enumerate().map(change).collect()
}

/// Sparse puzzles on which a search runs long enough to turn careful.
fn long_searches() -> Vec<Sudoku> {
    LONG.map(|text| alloc::format!("{text:.<81}").parse().unwrap())
        .into()
}

const LONG: [&str; 2] = [
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4",
    "7.8........2.7.........1..3...7.5.......2.....8.......1.............6",
];

#[test]
fn a_pool_visits_the_nodes_of_single_searches() {
    let mut puzzles = mixed(130);
    puzzles.splice(5..5, long_searches());
    puzzles.push(Sudoku::EMPTY);
    for goal in [Goal::UNIQUE, Goal::FIRST, Goal::count(30).unwrap()] {
        let all = reports(&puzzles, goal, &Budget::unlimited());
        let alone = &all[0];
        assert!(
            alone.iter().any(|report| report.3 > 4000),
            "none turned careful"
        );
        assert!(all.iter().all(|pooled| pooled == alone));
    }
}

#[test]
fn a_node_limit_stops_each_search_where_it_would_stop_alone() {
    let mut puzzles = mixed(60);
    puzzles.extend(long_searches());
    for nodes in [0, 1, 2, 9, 4010] {
        let budget = Budget::unlimited().nodes(nodes);
        let all = reports(&puzzles, Goal::UNIQUE, &budget);
        let alone = &all[0];
        assert!(nodes > 9 || alone.iter().any(|report| report.2.is_some()));
        assert!(all.iter().all(|pooled| pooled == alone), "{nodes} nodes");
    }
}

#[test]
fn a_count_that_splits_finds_each_solution_once() {
    let (mut puzzles, budget) = (mixed(12), Budget::unlimited());
    puzzles.extend(long_searches());
    for limit in [1, 77, 1200] {
        let goal = Goal::count(limit).unwrap().within(&budget);
        let counts = |reports: &Vec<Report>| Vec::from_iter(reports.iter().map(|report| report.0));
        let all = Vec::from_iter(reports(&puzzles, goal, &budget).iter().map(counts));
        let alone = &all[0];
        assert!(limit < 1200 || alone.iter().any(|found| (300..limit).contains(found)));
        assert!(all.iter().all(|pooled| pooled == alone), "up to {limit}");
    }
}

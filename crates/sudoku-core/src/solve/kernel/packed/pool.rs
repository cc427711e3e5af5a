//! Many searches at once, with no branch that depends on how any one of them goes.
//!
//! Each search has a slot. A round does one kind of work at a time, for all the slots that need it:
//!
//! ```text
//! fill      free slots take the next puzzles
//! sweep     every board, a fixed number of times     → failed, moving, open or solved
//! guess     open boards that have stopped moving, gathered so that they fill the vectors
//! back up   failed and solved boards
//! ```
//!
//! A search visits the nodes that [`Search`] would, in the same order, and ticks its meter for each.

use alloc::vec::Vec;

use backtrack::{Budget, Meter, Stopped};

use super::super::board::{Board, Place, Stored};
use super::super::search::{PATIENCE, Search};
use super::super::task::{Goal, Outcome, Start, Tasks};
use super::pack::Pack;
use super::slots::{Bits, Slots};
use super::stacks::{Stack, Stacks};
use crate::solve::Backend;

/// The searches under way at once.
const SLOTS: usize = 48;

/// The nodes that a count must have visited for each slot that it takes.
const NODES_PER_SLOT: u64 = 16;

/// A task under way.
struct Task {
    id: usize,
    meter: Meter,
    outcome: Outcome,
    /// Whether it goes on with the boards of another search.
    is_resumed: bool,
    /// The slots that work on it.
    slots: u64,
}

/// The search of one slot, but for its current board.
#[derive(Default)]
struct Path {
    task: usize,
    dead_ends: u32,
    /// The other side of each guess.
    deferred: Stack,
}

/// Everything about the searches that is not in vectors.
struct Pool<'a> {
    backend: Backend,
    goal: Goal,
    source: &'a mut dyn Tasks,
    paths: [Path; SLOTS],
    stacks: Stacks,
    tasks: Vec<Task>,
    /// The slots in use, and the tasks.
    live: u64,
    live_tasks: u64,
}

/// Runs every task of `source` to its end.
#[cfg_attr(not(unoptimised), inline(always))]
pub(in super::super) fn run<P: Pack>(
    token: P::Token,
    backend: Backend,
    goal: Goal,
    source: &mut dyn Tasks,
) {
    let (mut pool, mut slots) = (
        Pool::new(backend, goal, source),
        Slots::<P>::new(token, SLOTS),
    );
    let mut sweeps = 3;
    loop {
        pool.fill(token, &mut slots);
        if pool.live == 0 {
            return;
        }
        let standing = slots.sweep(pool.live.ilog2() as usize + 1, sweeps);
        let failed = pool.live & standing.failed;
        let narrowed = pool.live & !(failed | standing.moving);
        let (open, solved) = (narrowed & standing.open, narrowed & !standing.open);
        // A look at the boards costs most of a sweep, so it is rarer while most are still moving.
        let moving = pool.live & !(failed | narrowed);
        sweeps = 2 + u32::from(2 * moving.count_ones() > pool.live.count_ones());

        let keys = slots.pick(Bits(open));
        for (n, slot) in Bits(open).enumerate() {
            let other = pool.stacks.push(&mut pool.paths[slot].deferred);
            slots.guess(slot, Place::of_key(keys[n % 64]), other);
            pool.tick(slot);
        }
        for slot in Bits(solved) {
            pool.record(&slots, slot);
        }
        for slot in Bits(failed | solved) {
            if let Some(board) = pool.back_up(slot, failed >> slot & 1 == 1) {
                slots.set(slot, &Board::load(token, board));
                pool.tick(slot);
            }
        }
    }
}

impl<'a> Pool<'a> {
    fn new(backend: Backend, goal: Goal, source: &'a mut dyn Tasks) -> Self {
        Self {
            backend,
            goal,
            source,
            paths: core::array::from_fn(|_| Path::default()),
            stacks: Stacks::with_capacity(6 * SLOTS),
            tasks: Vec::with_capacity(SLOTS),
            live: 0,
            live_tasks: 0,
        }
    }

    /// Gives the free slots work: new tasks, else subtrees, else the boards of the last slots, which
    /// leaves fewer frames to sweep.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn fill<P: Pack>(&mut self, token: P::Token, slots: &mut Slots<P>) {
        let mut has_tasks = true;
        while self.live != (1 << SLOTS) - 1 {
            let slot = self.live.trailing_ones() as usize;
            let task = self.live_tasks.trailing_ones() as usize;
            if task == self.tasks.len() {
                self.add_task();
            }
            let new = &mut self.tasks[task];
            if has_tasks && let Some((id, start)) = self.source.next(&mut new.meter) {
                let path = &mut self.paths[slot];
                self.stacks.clear(&mut path.deferred);
                new.is_resumed = matches!(start, Start::Deferred(_));
                let board = match start {
                    Start::Givens(values) => Board::from_values(token, values),
                    Start::Marks(marks) => Board::from_marks(token, marks),
                    Start::Deferred(boards) => {
                        self.stacks.extend(&mut path.deferred, boards);
                        let top = self.stacks.pop(&mut path.deferred);
                        Board::load(token, top.unwrap_or(&Stored::EMPTY))
                    }
                };
                slots.set(slot, &board);
                (new.id, new.slots, new.outcome.found) = (id, 0, 0);
                self.live_tasks |= 1 << task;
                self.begin(slot, task, 0);
                continue;
            }
            has_tasks = false;
            if let Some((from, board)) = self.split() {
                self.stacks.clear(&mut self.paths[slot].deferred);
                slots.set(slot, &Board::load(token, &board));
                // The dead ends carry over, or a hopeless tree could be passed on for ever and
                // never be searched carefully.
                self.begin(slot, self.paths[from].task, self.paths[from].dead_ends);
            } else if self.live >> slot != 0 {
                let last = self.live.ilog2() as usize;
                slots.set(slot, &slots.get(last));
                self.paths.swap(slot, last);
                self.live ^= 1 << slot | 1 << last;
                self.tasks[self.paths[slot].task].slots ^= 1 << slot | 1 << last;
            } else {
                return;
            }
        }
    }

    #[cold]
    fn add_task(&mut self) {
        self.tasks.push(Task {
            id: 0,
            meter: Budget::unlimited().meter(),
            outcome: Outcome::NONE,
            is_resumed: false,
            slots: 0,
        });
    }

    /// Starts a search for `task` from the board that `slot` now holds.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn begin(&mut self, slot: usize, task: usize, dead_ends: u32) {
        let path = &mut self.paths[slot];
        (path.task, path.dead_ends) = (task, dead_ends);
        self.tasks[task].slots |= 1 << slot;
        self.live |= 1 << slot;
        self.tick(slot);
    }

    /// Takes the oldest deferred board of the deepest search, as the largest subtree to be had.
    /// Returns that search's slot with it.
    fn split(&mut self) -> Option<(usize, Stored)> {
        let may_spread = |&slot: &usize| {
            let task = &self.tasks[self.paths[slot].task];
            task.meter.nodes() > NODES_PER_SLOT * u64::from(task.slots.count_ones())
        };
        let slots = Bits(if self.goal.splits { self.live } else { 0 }).filter(may_spread);
        let slot = slots.max_by_key(|&slot| self.paths[slot].deferred.depth())?;
        let path = &mut self.paths[slot];
        Some((slot, *self.stacks.pop_bottom(&mut path.deferred)?))
    }

    /// Counts the solution in `slot`.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn record<P: Pack>(&mut self, slots: &Slots<P>, slot: usize) {
        // Another slot may just have ended the task.
        if self.live >> slot & 1 == 0 {
            return;
        }
        let path = &mut self.paths[slot];
        path.dead_ends = 0;
        let outcome = &mut self.tasks[path.task].outcome;
        if outcome.found < self.goal.grids.into() {
            slots
                .get(slot)
                .write_values(&mut outcome.grids[outcome.found as usize % 2]);
        }
        outcome.found += 1;
        if outcome.found == self.goal.wanted {
            self.finish(slot, None);
        }
    }

    /// The board that `slot` goes on with, unless its search is over.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn back_up(&mut self, slot: usize, is_dead_end: bool) -> Option<&Stored> {
        self.paths[slot].dead_ends += u32::from(is_dead_end);
        if self.paths[slot].dead_ends == PATIENCE {
            self.seek(slot);
        }
        if self.live >> slot & 1 == 0 {
            return None;
        }
        let path = &mut self.paths[slot];
        if path.deferred.depth() == 0 {
            let task = &mut self.tasks[path.task];
            if task.slots == 1 << slot {
                self.finish(slot, None);
            } else {
                task.slots ^= 1 << slot;
                self.live ^= 1 << slot;
            }
            return None;
        }
        self.stacks.pop(&mut self.paths[slot].deferred)
    }

    /// Lends the deferred boards of `slot` to the careful search, which leaves a solution on top
    /// unless there is none.
    #[cold]
    fn seek(&mut self, slot: usize) {
        let (path, mut search) = (&mut self.paths[slot], Search::new());
        while let Some(board) = self.stacks.pop_bottom(&mut path.deferred) {
            search.defer(*board);
        }
        let task = &mut self.tasks[path.task];
        match search.seek(
            self.backend,
            &mut task.meter,
            task.is_resumed || task.outcome.found > 0,
        ) {
            Ok(()) => self.stacks.extend(&mut path.deferred, search.deferred()),
            Err(reason) => self.finish(slot, Some(reason)),
        }
    }

    /// Counts the new node of `slot`.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn tick(&mut self, slot: usize) {
        if let Err(reason) = self.tasks[self.paths[slot].task].meter.tick() {
            self.finish(slot, Some(reason));
        }
    }

    /// Ends the task of `slot`, unless it has ended, and frees all of its slots.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn finish(&mut self, slot: usize, stopped: Option<Stopped>) {
        if self.live >> slot & 1 == 0 {
            return;
        }
        let index = self.paths[slot].task;
        let task = &mut self.tasks[index];
        self.live_tasks ^= 1 << index;
        self.live ^= task.slots;
        task.outcome.stopped = stopped;
        self.source.finish(task.id, &task.outcome, &mut task.meter);
    }
}

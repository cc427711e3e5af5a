//! The depth-first loop itself, on a stack of its own.

use alloc::vec::Vec;
use core::mem;

use super::{Observer, Problem, Statistics};

/// A credit that decades of searching would not use up. A search with no budget has more.
const ENDLESS: u64 = 1 << 61;

/// What the caller wants of the states that a walk meets.
pub(super) trait Goal<P: Problem> {
    /// Called before each stretch of a walk, with the rank of its subproblem.
    #[inline(always)]
    fn prepare(&mut self, _rank: usize) {}

    #[inline(always)]
    fn choices(&mut self, problem: &mut P) -> P::Choices {
        problem.choices()
    }

    /// Whether this choice of the state, and all after it, are of no use.
    #[inline(always)]
    fn skips_rest(&mut self, _: &P, _: &P::Choice) -> bool {
        false
    }

    /// Whether anything at or below this state is of use.
    #[inline(always)]
    fn admits(&mut self, _: &P) -> bool {
        true
    }

    /// Takes a solution, and says whether to pause there.
    fn pauses_at(&mut self, problem: &P) -> bool;
}

impl<P: Problem, F: FnMut(&P) -> bool> Goal<P> for F {
    #[inline(always)]
    fn pauses_at(&mut self, problem: &P) -> bool {
        self(problem)
    }
}

/// A state on the current path: the choice in hand, and those still to come.
struct Frame<P: Problem> {
    rest: <P::Choices as IntoIterator>::IntoIter,
    choice: P::Choice,
    /// The choices before this one. Only the progress estimate reads it, so it may wrap.
    done: u32,
}

impl<P: Problem> Frame<P> {
    #[inline(always)]
    fn open(problem: &mut P, goal: &mut impl Goal<P>) -> Option<Self> {
        let mut rest = goal.choices(problem).into_iter();
        let choice = rest.next()?;
        Some(Self {
            rest,
            choice,
            done: 0,
        })
    }

    #[inline(always)]
    fn advance(&mut self) -> bool {
        let Some(choice) = self.rest.next() else {
            return false;
        };
        self.choice = choice;
        self.done = self.done.wrapping_add(1);
        true
    }
}

/// A walk through the tree below one state. It can pause before any node and at any solution.
pub(super) struct Walk<P: Problem> {
    /// Every frame's choice is applied, but for the last. Empty once the walk is over.
    stack: Vec<Frame<P>>,
    /// The last frame's choice is applied too, and led to a solution.
    at_solution: bool,
    /// The depth of the first state in the whole tree.
    base: usize,
}

impl<P: Problem> Walk<P> {
    pub(super) fn new() -> Self {
        Self {
            stack: Vec::new(),
            at_solution: false,
            base: 0,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    /// Visits the first state, which lies at depth `base`. Returns whether the goal paused there.
    pub(super) fn start(
        &mut self,
        base: usize,
        problem: &mut P,
        observer: &mut impl Observer<P>,
        goal: &mut impl Goal<P>,
        statistics: &mut Statistics,
    ) -> bool {
        self.base = base;
        if !goal.admits(problem) {
            observer.dead_end(problem);
        } else if problem.is_solved() {
            statistics.solutions += 1;
            observer.solution(problem);
            return goal.pauses_at(problem);
        } else if let Some(frame) = Frame::open(problem, goal) {
            statistics.branches += 1;
            statistics.depth = statistics.depth.max(base + 1);
            self.stack.push(frame);
        } else {
            observer.dead_end(problem);
        }
        false
    }

    /// Steps off the solution where the walk paused, if it did, to the next untried choice.
    pub(super) fn step_off(&mut self, problem: &mut P, observer: &mut impl Observer<P>) {
        if !mem::take(&mut self.at_solution) {
            return;
        }
        while let Some(top) = self.stack.last_mut() {
            problem.undo(&top.choice);
            observer.leave(problem, &top.choice);
            if top.advance() {
                return;
            }
            self.stack.pop();
        }
    }

    /// Visits up to `credit` nodes, which is not 0. Returns whether the goal paused.
    pub(super) fn run(
        &mut self,
        credit: u64,
        problem: &mut P,
        observer: &mut impl Observer<P>,
        goal: &mut impl Goal<P>,
        statistics: &mut Statistics,
    ) -> bool {
        if credit < ENDLESS {
            self.visit::<true>(credit, problem, observer, goal, statistics)
        } else {
            self.visit::<false>(credit, problem, observer, goal, statistics)
        }
    }

    /// As `run`. It looks at the credit only if that `IS_LIMITED`.
    ///
    /// The stack, its top frame and the counters are locals, so that they stay in registers, and a
    /// state with no choices is never pushed.
    #[inline(never)]
    fn visit<const IS_LIMITED: bool>(
        &mut self,
        credit: u64,
        problem: &mut P,
        observer: &mut impl Observer<P>,
        goal: &mut impl Goal<P>,
        statistics: &mut Statistics,
    ) -> bool {
        let Some(mut top) = self.stack.pop() else {
            return false;
        };
        let mut stack = mem::take(&mut self.stack);
        let (mut left, mut branches, mut height) = (credit, 0, 0);
        let paused = 'walk: loop {
            if IS_LIMITED && left == 0 {
                push(&mut stack, top);
                break false;
            }
            // Refusals leave the state alone. In a loop of their own, they share what `apply` reads.
            let accepted = loop {
                if goal.skips_rest(problem, &top.choice) {
                    break false;
                }
                left -= 1;
                if problem.apply(&top.choice) {
                    break true;
                }
                observer.refuse(problem, &top.choice);
                if !top.advance() {
                    break false;
                }
                if IS_LIMITED && left == 0 {
                    push(&mut stack, top);
                    break 'walk false;
                }
            };
            if accepted {
                observer.enter(problem, &top.choice);
                if !goal.admits(problem) {
                    observer.dead_end(problem);
                } else if problem.is_solved() {
                    statistics.solutions += 1;
                    observer.solution(problem);
                    if goal.pauses_at(problem) {
                        push(&mut stack, top);
                        break true;
                    }
                } else if let Some(child) = Frame::open(problem, goal) {
                    push(&mut stack, mem::replace(&mut top, child));
                    branches += 1;
                    height = stack.len().max(height);
                    continue;
                } else {
                    observer.dead_end(problem);
                }
                problem.undo(&top.choice);
                observer.leave(problem, &top.choice);
                if top.advance() {
                    continue;
                }
            }
            loop {
                let Some(parent) = stack.pop() else {
                    break 'walk false;
                };
                top = parent;
                problem.undo(&top.choice);
                observer.leave(problem, &top.choice);
                if top.advance() {
                    break;
                }
            }
        };
        (self.stack, self.at_solution) = (stack, paused);
        statistics.nodes += credit - left;
        statistics.branches += branches;
        statistics.depth = statistics.depth.max(self.base + height + 1);
        paused
    }

    /// Abandons the walk, and takes the problem back to the first state.
    pub(super) fn rewind(&mut self, problem: &mut P, observer: &mut impl Observer<P>) {
        if !mem::take(&mut self.at_solution) {
            self.stack.pop();
        }
        while let Some(frame) = self.stack.pop() {
            problem.undo(&frame.choice);
            observer.leave(problem, &frame.choice);
        }
    }

    /// How much of the tree lies behind, if all siblings had subtrees of one size.
    pub(super) fn fraction(&self) -> Option<f64> {
        let (mut fraction, mut share) = (0.0, 1.0);
        for frame in &self.stack {
            let Some(to_come) = frame.rest.size_hint().1 else {
                return (share < 1.0).then_some(fraction);
            };
            share /= f64::from(frame.done) + 1.0 + to_come as f64;
            fraction += share * f64::from(frame.done);
            if share < 1e-9 {
                break;
            }
        }
        Some(fraction)
    }
}

/// `Vec::push` that grows the vector by value. Lending its address would pin it in memory.
#[inline(always)]
fn push<T>(stack: &mut Vec<T>, frame: T) {
    #[cold]
    #[inline(never)]
    fn grown<T>(mut stack: Vec<T>) -> Vec<T> {
        stack.reserve(1);
        stack
    }

    // A loop, so that the compiler knows there is room and drops the growth from `Vec::push`.
    while stack.len() == stack.capacity() {
        *stack = grown(mem::take(stack));
    }
    stack.push(frame);
}

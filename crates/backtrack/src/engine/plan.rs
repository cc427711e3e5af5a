//! Cuts the top of a search tree into subproblems, breadth first.
//!
//! The whole cut is made before any subproblem is searched. So every part and every thread count
//! makes the same one, even for a problem that learns or shuffles.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{Observer, Problem, Statistics};
use crate::{Meter, Part, Rng, Stopped};

/// Enough subproblems for each part that their unequal sizes even out.
const SUBPROBLEMS_PER_PART: usize = 256;
const MIN_SUBPROBLEMS: usize = 1 << 12;
/// Also the most choices that a state may have and still be cut.
const MAX_SUBPROBLEMS: usize = 1 << 20;
/// The most nodes kept, and the most steps between them, for a tree that is deep and thin.
const MAX_EFFORT: usize = 1 << 22;

/// A node of the top of the tree. The root is 0, and a parent comes before its children.
struct Node<C> {
    parent: usize,
    depth: usize,
    /// `None` for the root alone.
    choice: Option<C>,
    /// `None` for a subproblem, empty for a dead end.
    children: Option<Range<usize>>,
}

pub(super) struct Plan<C> {
    nodes: Vec<Node<C>>,
    /// The nodes before this one have been visited.
    visited: usize,
    /// How many nodes are subproblems.
    open: usize,
    /// This part's subproblems in depth-first order, once the cut is made.
    jobs: Option<Vec<usize>>,
    pub(super) statistics: Statistics,
}

/// Where in a plan one copy of the problem stands.
#[derive(Clone, Default)]
pub(super) struct Cursor {
    node: usize,
    steps: usize,
    /// Scratch space for the way down.
    route: Vec<usize>,
}

impl<C: Clone> Plan<C> {
    pub(super) fn new() -> Self {
        let root = Node {
            parent: 0,
            depth: 0,
            choice: None,
            children: None,
        };
        Self {
            nodes: vec![root],
            visited: 0,
            open: 1,
            jobs: None,
            statistics: Statistics::default(),
        }
    }

    pub(super) fn jobs(&self) -> &[usize] {
        self.jobs.as_deref().unwrap_or_default()
    }

    pub(super) fn depth(&self, node: usize) -> usize {
        self.nodes[node].depth
    }

    /// Makes the cut, or goes on with it, and leaves the problem at the root.
    pub(super) fn cut<P: Problem<Choice = C>>(
        &mut self,
        part: Part,
        problem: &mut P,
        cursor: &mut Cursor,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        if self.jobs.is_some() {
            return Ok(());
        }
        let wanted = SUBPROBLEMS_PER_PART.saturating_mul(part.total() as usize);
        let wanted = wanted.clamp(MIN_SUBPROBLEMS, MAX_SUBPROBLEMS);
        while self.visited < self.nodes.len() && self.open < wanted {
            let alive = self.go(self.visited, problem, &mut (), cursor, meter, Some(0.0))?;
            self.expand(alive, problem);
            self.visited += 1;
            if self.nodes.len().max(cursor.steps / 4) > MAX_EFFORT {
                self.visited = self.nodes.len();
            }
        }
        self.go(0, problem, &mut (), cursor, meter, None)?;
        self.jobs = Some(self.deal(part));
        Ok(())
    }

    /// Gives the next node its children, unless it must stay a subproblem.
    fn expand<P: Problem<Choice = C>>(&mut self, alive: bool, problem: &mut P) {
        let (parent, first) = (self.visited, self.nodes.len());
        let depth = self.nodes[parent].depth;
        if alive {
            if problem.is_solved() {
                return;
            }
            let choices = problem.choices().into_iter();
            if choices.size_hint().0 > MAX_SUBPROBLEMS {
                return;
            }
            let child = |choice| Node {
                parent,
                depth: depth + 1,
                choice: Some(choice),
                children: None,
            };
            self.nodes
                .extend(choices.take(MAX_SUBPROBLEMS + 1).map(child));
            if self.nodes.len() - first > MAX_SUBPROBLEMS {
                return self.nodes.truncate(first);
            }
        }
        let children = first..self.nodes.len();
        self.open = self.open + children.len() - 1;
        self.statistics.nodes += 1;
        self.statistics.branches += u64::from(!children.is_empty());
        self.statistics.depth = self.statistics.depth.max(depth);
        self.nodes[parent].children = Some(children);
    }

    /// Picks a part's subproblems. Their order is shuffled, or a tree with `n` choices at every state
    /// would give each of `n` parts one and the same last choice.
    fn deal(&self, part: Part) -> Vec<usize> {
        let (mut jobs, mut stack) = (Vec::with_capacity(self.open), vec![0]);
        while let Some(node) = stack.pop() {
            match self.nodes[node].children.clone() {
                Some(children) => stack.extend(children.rev()),
                None => jobs.push(node),
            }
        }
        let mut cards: Vec<u64> = (0..jobs.len() as u64).collect();
        Rng::new(0).shuffle(&mut cards);
        let mine = jobs
            .into_iter()
            .zip(cards)
            .filter(|&(_, card)| part.contains(card));
        mine.map(|(job, _)| job).collect()
    }

    /// Takes the problem to `target` by the shortest way, and says whether every choice on it was
    /// accepted. Given the fraction `done` to report, the last step costs a node; the others
    /// retrace known ground.
    pub(super) fn go<P: Problem<Choice = C>>(
        &self,
        target: usize,
        problem: &mut P,
        observer: &mut impl Observer<P>,
        cursor: &mut Cursor,
        meter: &mut Meter,
        done: Option<f64>,
    ) -> Result<bool, Stopped> {
        cursor.route.clear();
        let mut fork = target;
        while cursor.node != fork {
            if fork > cursor.node {
                cursor.route.push(fork);
                fork = self.nodes[fork].parent;
            } else if let Node {
                parent,
                choice: Some(choice),
                ..
            } = &self.nodes[cursor.node]
            {
                meter.poll()?;
                problem.undo(choice);
                observer.leave(problem, choice);
                (cursor.node, cursor.steps) = (*parent, cursor.steps + 1);
            }
        }
        let mut owed = done.is_some();
        let mut alive = true;
        while let Some(node) = cursor.route.pop() {
            let Some(choice) = &self.nodes[node].choice else {
                continue;
            };
            if owed && node == target {
                meter.spend(1, || done)?;
                owed = false;
            } else {
                meter.poll()?;
            }
            alive = problem.apply(choice);
            if !alive {
                observer.refuse(problem, choice);
                break;
            }
            observer.enter(problem, choice);
            (cursor.node, cursor.steps) = (node, cursor.steps + 1);
        }
        if owed {
            meter.spend(1, || done)?;
        }
        Ok(alive)
    }
}

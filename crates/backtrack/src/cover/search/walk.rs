//! The depth-first walk, on a stack of its own.

use alloc::vec::Vec;

use super::memo::{Known, Memo};
use super::set_up::reserve;
use super::state::{Node, State};
use super::{Matrix, Share};
use crate::{Meter, Stopped};

/// Where the walk is to pause.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// At the first solution that has this many before it, or more.
    pub(super) rank: u128,
    /// Once it has visited this many nodes in all, at the next with several choices.
    pub(super) nodes: u64,
}

/// Why the walk returned.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pause {
    Solution,
    Nodes,
    Overflow,
    End,
}

/// A node on the path with several choices. They run from `start` to the next frame's, or to the
/// end. A node with one choice needs no frame, as the walk never comes back to it.
#[derive(Clone, Copy)]
struct Frame {
    depth: usize,
    start: usize,
    next: usize,
    /// See [`Share`].
    weight: u64,
}

/// A node whose count is to be remembered, and the walk's totals when it was reached.
struct Pending {
    depth: usize,
    before: Known,
}

pub(super) struct Walk {
    /// The choices that lead to the current node.
    pub(super) path: Vec<u32>,
    pub(super) found: u128,
    pub(super) nodes: u64,
    /// The nodes that the memo saved. It may wrap: it only guides the memo.
    saved: u64,
    pub(super) has_overflowed: bool,
    frames: Vec<Frame>,
    choices: Vec<u32>,
    pending: Vec<Pending>,
    share: Share,
    /// The weight of the current node, until it has been judged.
    fresh: Option<u64>,
    /// The only choice of the current node, until the budget has allowed it.
    forced: Option<u32>,
}

impl Walk {
    pub(super) fn new(matrix: &Matrix, share: Share) -> Result<Self, Stopped> {
        // No option is a choice of two frames. With multiplicities it may be two choices of one.
        let options = matrix.table.options() as usize;
        let choices = options.saturating_mul(if matrix.is_exact { 1 } else { 2 });
        Ok(Self {
            path: reserve(matrix.depth())?,
            found: 0,
            nodes: 0,
            saved: 0,
            has_overflowed: false,
            frames: reserve(matrix.depth().min(choices / 2))?,
            choices: reserve(choices + 1)?,
            pending: Vec::new(),
            share,
            fresh: Some(1),
            forced: None,
        })
    }

    #[inline(always)]
    pub(super) fn run<S: Copy>(
        &mut self,
        simd: S,
        matrix: &Matrix,
        state: &mut impl State<S>,
        meter: &mut Meter,
        goal: Goal,
        memo: &mut Memo,
    ) -> Result<Pause, Stopped> {
        loop {
            while let Some(weight) = self.fresh {
                if let Some(choice) = self.forced {
                    meter.spend(1, || Some(self.fraction()))?;
                    self.forced = None;
                    state.descend(matrix, self.path.len(), choice);
                    self.path.push(choice);
                    self.nodes += 1;
                }
                let start = self.choices.len();
                let node = state.branch(simd, matrix, self.path.len(), &mut self.choices);
                if self.choices.len() == start + 1 {
                    self.forced = self.choices.pop();
                    continue;
                }
                self.fresh = None;
                let is_top = weight < self.share.threshold;
                let gain = match node {
                    Node::Dead => 0,
                    Node::Solved if is_top && !self.share.claim() => 0,
                    Node::Solved if (goal.rank..u128::MAX).contains(&self.found) => {
                        self.found += 1;
                        return Ok(Pause::Solution);
                    }
                    Node::Solved => 1,
                    Node::Open => self.open(matrix, memo, start, weight, goal.rank),
                };
                match self.found.checked_add(gain) {
                    Some(found) => self.found = found,
                    None => {
                        self.has_overflowed = true;
                        return Ok(Pause::Overflow);
                    }
                }
            }

            // Climb to the nearest node with a choice left, and take it.
            loop {
                let Some(&frame) = self.frames.last() else {
                    return Ok(Pause::End);
                };
                let (top, depth) = (self.frames.len() - 1, frame.depth);
                let Some(&choice) = self.choices.get(frame.next) else {
                    self.choices.truncate(frame.start);
                    self.frames.truncate(top);
                    self.close(memo, depth);
                    continue;
                };
                if self.path.len() > depth {
                    state.ascend(matrix, depth, &self.path[depth..]);
                    self.path.truncate(depth);
                    memo.forget_below(depth);
                }
                if self.nodes >= goal.nodes {
                    return Ok(Pause::Nodes);
                }
                meter.spend(1, || Some(self.fraction()))?;
                self.frames[top].next += 1;
                let choices = (self.choices.len() - frame.start) as u64;
                let heavier = frame.weight.saturating_mul(choices);
                let threshold = self.share.threshold;
                if frame.weight < threshold && heavier >= threshold && !self.share.claim() {
                    continue;
                }
                state.descend(matrix, depth, choice);
                self.path.push(choice);
                self.nodes += 1;
                self.fresh = Some(heavier);
                break;
            }
        }
    }

    /// Puts the current node on the stack, unless the memo knows it and the solution of `rank` is
    /// not below it. Returns the known count.
    #[inline(always)]
    fn open(
        &mut self,
        matrix: &Matrix,
        memo: &mut Memo,
        start: usize,
        weight: u64,
        rank: u128,
    ) -> u128 {
        let depth = self.path.len();
        // Only a share of the subtree of a top node is walked, so its count is not the whole.
        if weight >= self.share.threshold && memo.wants(depth) {
            if let Some(known) = memo.look_up(matrix, &self.path)
                && self.found.saturating_add(known.count) <= rank
            {
                self.choices.truncate(start);
                self.saved = self.saved.wrapping_add(known.effort);
                return known.count;
            }
            let (count, effort) = (self.found, self.nodes.wrapping_add(self.saved));
            let before = Known { count, effort };
            self.pending.push(Pending { depth, before });
        }
        let next = start;
        self.frames.push(Frame {
            depth,
            start,
            next,
            weight,
        });
        0
    }

    #[inline(always)]
    fn close(&mut self, memo: &mut Memo, depth: usize) {
        if let Some(Pending { before, .. }) = self.pending.pop_if(|node| node.depth == depth) {
            let count = self.found - before.count;
            let effort = self
                .nodes
                .wrapping_add(self.saved)
                .wrapping_sub(before.effort);
            memo.store(depth, Known { count, effort });
        }
    }

    /// The share of the tree that is done, if all of a node's subtrees were the same size.
    #[cold]
    pub(super) fn fraction(&self) -> f64 {
        let (mut done, mut scale) = (0.0, 1.0);
        for (depth, frame) in self.frames.iter().enumerate().take(4096) {
            let below = self.frames.get(depth + 1);
            let end = below.map_or(self.choices.len(), |below| below.start);
            scale /= (end - frame.start) as f64;
            let is_below = self.path.len() > frame.depth;
            done += scale * (frame.next - frame.start - usize::from(is_below)) as f64;
        }
        done
    }
}

//! Cuts a search off where the reduced costs on the path pass an allowance.

use alloc::vec::Vec;

use super::Matrix;
use super::matrix::RULE_OUT;
use super::state::{Node, State};

pub(super) struct Bound<'a> {
    /// The reduced cost of each option. They ascend.
    pub(super) reduced: &'a [i128],
    /// The most that those of a solution may add up to. It may fall during a search.
    pub(super) allowance: i128,
    /// Their sum at each depth of the path.
    pub(super) spent: Vec<i128>,
}

/// A representation under a bound, if there is one. Testing for it costs a node next to nothing, and
/// the walk need not be compiled twice for each representation and instruction set.
pub(super) struct Bounded<'a, 'b, R> {
    pub(super) state: &'a mut R,
    pub(super) bound: Option<&'a mut Bound<'b>>,
}

impl<S, R: State<S>> State<S> for Bounded<'_, '_, R> {
    #[inline(always)]
    fn branch(&mut self, simd: S, matrix: &Matrix, depth: usize, out: &mut Vec<u32>) -> Node {
        if let Some(bound) = &self.bound {
            let left = bound.allowance - bound.spent[depth];
            if left < 0 {
                return Node::Dead;
            }
            self.state
                .drop_options(depth, |option| bound.reduced[option as usize] > left);
        }
        self.state.branch(simd, matrix, depth, out)
    }

    #[inline(always)]
    fn descend(&mut self, matrix: &Matrix, depth: usize, choice: u32) {
        if let Some(Bound { reduced, spent, .. }) = self.bound {
            let cost = if choice & RULE_OUT == 0 {
                reduced[choice as usize]
            } else {
                0
            };
            spent[depth + 1] = spent[depth] + cost;
        }
        self.state.descend(matrix, depth, choice);
    }

    #[inline(always)]
    fn ascend(&mut self, matrix: &Matrix, depth: usize, choices: &[u32]) {
        self.state.ascend(matrix, depth, choices);
    }
}

//! What the walk asks of a representation.

use alloc::vec::Vec;

use super::Matrix;

/// What a node turns out to be.
pub(super) enum Node {
    Solved,
    Dead,
    Open,
}

/// What is left to cover at the current node. `S` is the instruction set, or `()` for a
/// representation that gains nothing from being compiled for each.
pub(super) trait State<S> {
    /// Judges the node, which is `depth` choices down, and pushes its choices if it is open.
    fn branch(&mut self, simd: S, matrix: &Matrix, depth: usize, out: &mut Vec<u32>) -> Node;

    /// Moves from the node at `depth` to a child.
    fn descend(&mut self, matrix: &Matrix, depth: usize, choice: u32);

    /// Moves back to the node at `depth`, which has several choices, from where `choices` led.
    fn ascend(&mut self, matrix: &Matrix, depth: usize, choices: &[u32]);

    /// May leave out, from the node at `depth` down, the options for which `is_useless` holds.
    /// They are the last so many.
    #[inline(always)]
    fn drop_options(&mut self, _depth: usize, _is_useless: impl Fn(u32) -> bool) {}
}

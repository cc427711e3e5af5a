//! What the ways to dig a puzzle have in common.

use backtrack::{Meter, Stopped};

/// Givens with one known solution, and a way to tell which of them can go.
pub(super) trait Givens {
    /// Blanks the given `cell` if the other givens prove its digit, and says whether they do.
    fn remove(&mut self, cell: usize, meter: &mut Meter) -> Result<bool, Stopped>;
    /// Gives the blank `cell` its digit back.
    fn restore(&mut self, cell: usize);
}

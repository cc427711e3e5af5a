//! The 9×9 kernel's sweep as a propagator, which stands in for the rows, columns and boxes.

use backtrack::constraint::{Contradiction, Propagator, Scope};
use grid_bitset::BitSet;

use super::{Backend, kernel};

/// Its scope is the 81 cells in reading order. It finds locked candidates too.
pub(super) struct Sweep(pub(super) Backend);

impl Propagator for Sweep {
    fn propagate(&self, scope: &mut Scope<'_>) -> Result<(), Contradiction> {
        let cells = scope.masks(1);
        let cells = cells.first_chunk::<81>().ok_or(Contradiction)?;
        let before: [u16; 81] = core::array::from_fn(|at| cells[at] as u16);
        let mut after = before;
        if !kernel::narrow(self.0, &mut after) {
            return Err(Contradiction);
        }
        for part in [0..64, 64..81] {
            let differs = |at: usize| u64::from(before[at] != after[at]) << (at - part.start);
            let changed = part.clone().fold(0, |all, at| all | differs(at));
            for at in BitSet::<64>::from_words([changed])
                .iter()
                .map(|at| part.start + at)
            {
                scope.keep_mask(at, 1, after[at].into())?;
            }
        }
        Ok(())
    }
}

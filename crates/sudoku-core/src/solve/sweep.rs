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
        let mut differs = [0_u8; 88];
        (0..81).for_each(|at| differs[at] = u8::from(before[at] != after[at]));
        // The product gathers the low bits of eight bytes in its top byte.
        let gather =
            |&bytes: &[u8; 8]| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        for (first, part) in [0, 64].into_iter().zip(differs.as_chunks().0.chunks(8)) {
            let changed = part
                .iter()
                .rev()
                .fold(0, |all, bytes| all << 8 | gather(bytes));
            for at in BitSet::<64>::from_words([changed])
                .iter()
                .map(|at| first + at)
            {
                scope.retain_mask(at, 1, after[at].into())?;
            }
        }
        Ok(())
    }
}

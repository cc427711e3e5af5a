//! A relation between two variables, as a table of what supports what.

use alloc::{sync::Arc, vec, vec::Vec};

use crate::constraint::bits::{Bits, greatest, ones, unions};
use crate::constraint::domains::{Domains, Id, Outcome};

/// Clones share the table.
#[derive(Clone, Debug)]
pub(in crate::constraint) struct Relation(Arc<Table>);

#[derive(Debug)]
struct Table {
    /// For each bit: the second values that it allows as the first, and the other way round.
    rows: Vec<[Bits; 2]>,
    /// If there are at most ten rows: for each side, the same by the lower five bits and by the upper five.
    unions: [[[u16; 32]; 2]; 2],
}

impl Relation {
    /// `holds` is asked about each bit of the first set with each bit of the second.
    pub(in crate::constraint) fn new(
        [first, second]: [Bits; 2],
        mut holds: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let mut table = vec![[0; 2]; greatest(first | second) as usize];
        for a in ones(first) {
            for b in ones(second).filter(|&b| holds(a, b)) {
                table[a][0] |= 1 << b;
                table[b][1] |= 1 << a;
            }
        }
        let row = |bit: usize, side: usize| table.get(bit).map_or(0, |row| row[side] as u16);
        let unions = [0, 1].map(|side| [0, 5].map(|first| unions(|bit| row(first + bit, side))));
        Self(Arc::new(Table {
            rows: table,
            unions,
        }))
    }

    /// Whether both are the same table in memory.
    pub(in crate::constraint) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(in crate::constraint) fn holds(&self, first: usize, second: usize) -> bool {
        self.0.rows[first][0] >> second & 1 != 0
    }

    /// Whether it holds between some bit and the same bit.
    pub(in crate::constraint) fn allows_equal(&self) -> bool {
        (0..self.0.rows.len()).any(|bit| self.holds(bit, bit))
    }

    /// The values of the other variable that go with one of these values of the first (0) or the
    /// second (1).
    #[inline(always)]
    pub(in crate::constraint) fn supports(&self, values: Bits, side: usize) -> Bits {
        let Table { rows, unions } = &*self.0;
        if rows.len() <= 10 {
            let [low, high] = &unions[side];
            return (low[values as usize % 32] | high[(values >> 5) as usize % 32]).into();
        }
        ones(values).fold(0, |all, bit| all | rows[bit][side])
    }

    /// Keeps the values of each variable that some value of the other allows.
    #[inline(always)]
    pub(super) fn propagate(&self, [first, second]: [Id; 2], domains: &mut Domains) -> Outcome {
        domains.keep(second, self.supports(domains.get(first), 0))?;
        domains.keep(first, self.supports(domains.get(second), 1))
    }
}

//! Which variables are known to differ from which.

use alloc::{vec, vec::Vec};

use super::bits::{Bits, ones};
use super::domains::{Domains, Id, Outcome};

/// A square matrix of bits with a row for each variable. Peers share a scale, and no variable is its
/// own peer.
#[derive(Clone, Debug)]
pub(super) struct Peers {
    /// The words in a row, an even number.
    width: usize,
    words: Vec<u64>,
}

impl Peers {
    pub(super) fn new(variables: usize) -> Self {
        let width = 2 * variables.div_ceil(128);
        let words = vec![0; variables * width];
        Self { width, words }
    }

    /// The same among more variables.
    pub(super) fn widened(&self, variables: usize) -> Self {
        let mut wide = Self::new(variables);
        for (own, row) in self
            .words
            .chunks(self.width.max(1))
            .zip(wide.words.chunks_mut(wide.width.max(1)))
        {
            row[..own.len()].copy_from_slice(own);
        }
        wide
    }

    /// Makes these variables each other's peers.
    pub(super) fn join(&mut self, group: &[Id]) {
        let group = || group.iter().map(|&var| usize::from(var));
        let mut members = smallvec::SmallVec::<[u64; 10]>::from_elem(0, self.width);
        group().for_each(|at| members[at / 64] |= 1 << (at % 64));
        for at in group() {
            let row = &mut self.words[at * self.width..][..self.width];
            row.iter_mut().zip(&members).for_each(|(a, b)| *a |= b);
            row[at / 64] &= !(1 << (at % 64));
        }
    }

    #[inline(always)]
    fn word(&self, var: Id, word: usize) -> u64 {
        self.words[usize::from(var) * self.width + word]
    }

    #[inline(always)]
    pub(super) fn differ(&self, first: Id, second: Id) -> bool {
        self.word(first, usize::from(second / 64)) >> (second % 64) & 1 != 0
    }

    /// The peers of all of `vars`, of which there is at least one.
    pub(super) fn shared(&self, vars: &[Id]) -> Vec<Id> {
        let word = |word| {
            ones(vars.iter().fold(!0, |all, &var| all & self.word(var, word)))
                .map(move |bit| (64 * word + bit) as Id)
        };
        (0..self.width).flat_map(word).collect()
    }

    /// One of `vars` takes `value`, so no peer of them all does.
    #[inline(always)]
    pub(super) fn claim(
        &self,
        domains: &mut Domains,
        vars: impl Iterator<Item = Id> + Clone,
        value: Bits,
    ) -> Outcome {
        for word in (0..self.width).step_by(2) {
            let both =
                |var| u128::from(self.word(var, word)) | u128::from(self.word(var, word + 1)) << 64;
            let mut shared = vars.clone().fold(!0, |all, var| all & both(var));
            while shared != 0 {
                domains.keep(64 * word as Id + shared.trailing_zeros() as Id, !value)?;
                shared &= shared - 1;
            }
        }
        Ok(())
    }
}

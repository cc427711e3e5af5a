//! All integer solutions of a square's sums, as one solution plus any multiples of some vectors.

use alloc::{vec, vec::Vec};

use ethnum::I256;

/// The entries of a vector grew too large to go on with.
#[derive(Debug)]
pub(super) struct TooIntricate;

/// The coordinates are the blanks, and then the constant of the square.
#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub(super) origin: Vec<I256>,
    pub(super) basis: Vec<Vec<i64>>,
}

/// Takes `times` times `other` from `vector`.
pub(super) fn subtract(vector: &mut [i64], times: i64, other: &[i64]) -> Result<(), TooIntricate> {
    for (entry, &step) in vector
        .iter_mut()
        .zip(other)
        .filter(|&(_, &step)| times != 0 && step != 0)
    {
        let next = times
            .checked_mul(step)
            .and_then(|change| entry.checked_sub(change));
        *entry = next
            .filter(|next| next.unsigned_abs() < 1 << 40)
            .ok_or(TooIntricate)?;
    }
    Ok(())
}

impl Lattice {
    /// The solutions in which each of `sets` sums to its share of the constant, which is `sum` if
    /// that is known. `None` if there are none.
    pub(super) fn new(
        cells: &[Option<I256>],
        sets: &[Vec<usize>],
        sum: Option<I256>,
    ) -> Result<Option<Self>, TooIntricate> {
        let blanks: Vec<_> = (0..cells.len())
            .filter(|&cell| cells[cell].is_none())
            .collect();
        let (n, last) = (cells.len().isqrt() as i64, blanks.len());
        let unit = |k| (0..=last).map(|i| i64::from(i == k)).collect();
        let mut lattice = Self {
            origin: vec![I256::ZERO; last + 1],
            basis: (0..last + usize::from(sum.is_none())).map(unit).collect(),
        };
        lattice.origin[last] = sum.unwrap_or_default();
        for set in sets {
            let open: Vec<_> = set
                .iter()
                .filter_map(|cell| blanks.binary_search(cell).ok())
                .collect();
            let size = set.len() as i64;
            let known = set.iter().filter_map(|&cell| cells[cell]);
            let total: I256 = known
                .chain(open.iter().map(|&blank| lattice.origin[blank]))
                .sum();
            let lack = lattice.origin[last] * I256::from(size) - total * I256::from(n);
            let gain = |vector: &[i64]| {
                n * open.iter().map(|&blank| vector[blank]).sum::<i64>() - size * vector[last]
            };
            match lattice.isolate(gain)? {
                Some((vector, gain)) if lack % I256::from(gain) == 0 => {
                    lattice.shift(lack / I256::from(gain), &vector)?
                }
                None if lack == 0 => {}
                _ => return Ok(None),
            }
        }
        Ok(Some(lattice))
    }

    /// The constant, if all solutions have the same.
    pub(super) fn sum(&self) -> Option<I256> {
        let last = self.origin.len() - 1;
        self.basis
            .iter()
            .all(|vector| vector[last] == 0)
            .then(|| self.origin[last])
    }

    /// Whether some solution has different numbers in its blanks, none of them among the sorted
    /// `givens`. There is one unless two blanks are equal in all solutions, or a blank and a given.
    pub(super) fn has_distinct(&self, givens: &[I256]) -> bool {
        let form = |blank: usize| {
            (
                Vec::from_iter(self.basis.iter().map(|v| v[blank])),
                self.origin[blank],
            )
        };
        let mut forms: Vec<_> = (0..self.origin.len() - 1).map(form).collect();
        forms.sort_unstable();
        let is_given = |(steps, start): &(Vec<i64>, I256)| {
            steps.iter().all(|&step| step == 0) && givens.binary_search(start).is_ok()
        };
        forms.is_sorted_by(|a, b| a < b) && !forms.iter().any(is_given)
    }

    /// Adds `times` times `vector` to the origin.
    pub(super) fn shift(&mut self, times: I256, vector: &[i64]) -> Result<(), TooIntricate> {
        if times.unsigned_abs().leading_zeros() < 80 {
            return Err(TooIntricate);
        }
        for (entry, &step) in self
            .origin
            .iter_mut()
            .zip(vector)
            .filter(|&(_, &step)| step != 0)
        {
            *entry += times * I256::from(step);
        }
        Ok(())
    }

    /// Euclid's algorithm on the basis, until one vector alone changes `measure`. That one is taken
    /// out, and returned with its measure, which is positive.
    pub(super) fn isolate(
        &mut self,
        measure: impl Fn(&[i64]) -> i64,
    ) -> Result<Option<(Vec<i64>, i64)>, TooIntricate> {
        let measures = self.basis.iter().map(|vector| measure(vector)).enumerate();
        let mut moving: Vec<_> = measures.filter(|&(_, measure)| measure != 0).collect();
        let size = |vector: &[i64]| vector.iter().map(|entry| entry.abs()).sum::<i64>();
        loop {
            // The shortest of the vectors with the least measure keeps the others short.
            moving.sort_by_cached_key(|&(at, measure)| (measure.abs(), size(&self.basis[at])));
            let Some((&mut (pivot, least), others)) = moving.split_first_mut() else {
                return Ok(None);
            };
            if others.is_empty() {
                let mut vector = self.basis.swap_remove(pivot);
                vector.iter_mut().for_each(|entry| *entry *= least.signum());
                return Ok(Some((vector, least.abs())));
            }
            let vector = self.basis[pivot].clone();
            for (at, measure) in others {
                let times = (2 * *measure + measure.signum() * least.abs()) / (2 * least);
                subtract(&mut self.basis[*at], times, &vector)?;
                *measure -= times * least;
            }
            moving.retain(|&(_, measure)| measure != 0);
        }
    }
}

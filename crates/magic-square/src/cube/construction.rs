//! A magic cube held as a formula. Numbers count from 0.

use alloc::vec::Vec;

use super::cells::Cube;
use super::halves::Halves;
use super::shape::{Error, MAX_DIMENSIONS, index, volume};
use crate::Integer;

/// A magic cube of 1 to nᵈ held as a formula. A cell costs O(d), whatever the order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Construction {
    order: usize,
    dimensions: usize,
    volume: u64,
    /// For an order 4k + 2.
    halves: Option<Halves>,
}

impl Construction {
    /// A magic cube of any order but 2, in 2 to 16 dimensions.
    ///
    /// # Errors
    /// The shape is unfit, the order is 2, or nᵈ does not fit in `u64`.
    pub fn new(order: usize, dimensions: usize) -> Result<Self, Error> {
        let volume = volume(order, dimensions)?.ok_or(Error::Overflow { cell_type: "u64" })?;
        if order == 2 {
            return Err(Error::Impossible);
        }
        let halves = (order % 4 == 2).then(|| Halves::new(dimensions));
        Ok(Self {
            order,
            dimensions,
            volume,
            halves,
        })
    }

    /// The sum of each line, n(nᵈ + 1)/2.
    #[must_use]
    pub fn constant(&self) -> u128 {
        self.order as u128 * (u128::from(self.volume) + 1) / 2
    }

    /// The number at `position`, or `None` outside the cube.
    #[must_use]
    pub fn get(&self, position: &[usize]) -> Option<u64> {
        index(self.order, self.dimensions, position).map(|index| self.number(index))
    }

    /// The numbers as a lazy stream, layer by layer in reading order.
    pub fn numbers(&self) -> impl Iterator<Item = u64> + Clone {
        (0..self.volume).map(|index| self.number(index))
    }

    /// The whole cube in memory.
    ///
    /// # Errors
    /// nᵈ does not fit in `T`, or the cube in memory.
    pub fn build<T: Integer>(&self) -> Result<Cube<T>, Error> {
        let cell_type = core::any::type_name::<T>();
        T::from(self.volume).ok_or(Error::Overflow { cell_type })?;
        let mut cells = Vec::new();
        let volume = usize::try_from(self.volume).or(Err(Error::OutOfMemory))?;
        cells
            .try_reserve_exact(volume)
            .or(Err(Error::OutOfMemory))?;
        cells.extend(self.numbers().filter_map(T::from));
        Cube::from_vec(self.order, self.dimensions, cells)
    }

    fn number(&self, index: u64) -> u64 {
        let (n, mut rest) = (self.order as u64, index);
        let position = &mut [0; MAX_DIMENSIONS][..self.dimensions];
        for x in position.iter_mut() {
            (*x, rest) = (rest % n, rest / n);
        }
        1 + match &self.halves {
            Some(halves) => {
                // Fold each axis in the middle, which leaves a cube of odd order.
                let mut corner = 0;
                for x in position.iter_mut() {
                    corner = 2 * corner + usize::from(*x >= n / 2);
                    *x = (*x).min(n - 1 - *x);
                }
                (odd(n / 2, position) << self.dimensions) + halves.digit(n / 2, position, corner)
            }
            None if n % 2 == 1 => odd(n, position),
            // Half of each line counts backwards, in a pattern that is the same from either end.
            None if position.iter().fold(0, |all, x| all ^ (x + 1)) & 2 == 0 => index,
            None => self.volume - 1 - index,
        }
    }
}

/// Measured from the centre, digit k adds the coordinates up to k and takes away the rest. So it has
/// every value along an axis, and cells opposite through the centre are complements.
fn odd(n: u64, position: &[u64]) -> u64 {
    let centred = |x: &u64| x + n - n / 2;
    let mut digit = position
        .iter()
        .fold(n / 2, |sum, x| (sum + 2 * n - centred(x)) % n);
    position.iter().fold(0, |number, x| {
        digit = (digit + 2 * centred(x)) % n;
        number * n + digit
    })
}

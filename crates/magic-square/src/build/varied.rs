//! Random squares of one kind, from a seed. Numbers count from 0.
//!
//! Each starts from the kind's construction and tries random changes, each of which is kept
//! if the square is still of the kind. What a seed gives depends on the order of the draws here.

use alloc::vec::Vec;

use backtrack::Rng;

use super::linear::euclid;
use super::random::{Scrambled, symmetric_permutation};
use super::{BuildError, Construction};
use crate::{Grid, Integer, Kind, MagicSquare, Symmetry};

struct Varied {
    grid: Grid<u64>,
    n: usize,
    kind: Kind,
    rng: Rng,
}

impl Varied {
    /// Moves and renames the numbers, unless that spoils the kind. Returns whether they moved.
    fn attempt(
        &mut self,
        source: impl Fn(usize, usize) -> (usize, usize),
        name: impl Fn(usize) -> usize,
    ) -> bool {
        let number = |row, column| name(self.grid[source(row, column)] as usize - 1) as u64 + 1;
        let changed = Grid::from_fn(self.n, self.n, |at| number(at.row(), at.column())).ok();
        let kept = changed.filter(|grid| self.kind.holds(grid) && Kind::Magic.holds(grid));
        kept.map(|grid| self.grid = grid).is_some()
    }

    /// Renames the high or the low digit in base n. The names are shuffled within `classes` classes of
    /// the first column's rows, or with `None` so that complements stay complements.
    fn rename(&mut self, unit: usize, classes: Option<usize>) -> Option<bool> {
        let n = self.n;
        let mut names: Vec<_> = symmetric_permutation(n as u64, &mut self.rng)?
            .into_iter()
            .map(|k| k as usize)
            .collect();
        if let Some(classes) = classes {
            names = (0..n).collect();
            for class in 0..classes {
                let digits = (class..n)
                    .step_by(classes)
                    .map(|row| (self.grid[(row, 0)] as usize - 1) / unit % n);
                let mut digits: Vec<_> = digits.collect();
                digits.sort_unstable();
                digits.dedup();
                for last in 1..digits.len() {
                    names.swap(digits[last], digits[self.rng.index(last + 1)]);
                }
            }
        }
        Some(self.attempt(
            |row, column| (row, column),
            |k| k - k / unit % n * unit + names[k / unit % n] * unit,
        ))
    }

    /// Maps the rows and columns by an invertible matrix modulo n, about the centre.
    fn shear(&mut self) -> bool {
        let (n, half) = (self.n, self.n / 2);
        let [a, b, c, d] = [(); 4].map(|()| self.rng.index(n));
        let is_invertible = euclid(((a * d + n * n - b * c) % n) as u64, n as u64).0 == 1;
        let source = |row: usize, column: usize| {
            let (i, j) = (row + n - half, column + n - half);
            ((a * i + b * j + half) % n, (c * i + d * j + half) % n)
        };
        is_invertible && self.attempt(source, |k| k)
    }

    /// Writes each number in the mixed radix of the prime factors of n², and shuffles the places.
    fn shuffle_places(&mut self) {
        let (mut places, mut unit) = (Vec::new(), 1);
        while unit < self.n * self.n {
            let rest = if unit < self.n {
                self.n / unit
            } else {
                self.n * self.n / unit
            };
            let prime = (2..rest).find(|&p| rest.is_multiple_of(p)).unwrap_or(rest);
            places.push((unit, prime));
            unit *= prime;
        }
        self.rng.shuffle(&mut places);
        let name = |k: usize| {
            places
                .iter()
                .fold(0, |name, &(unit, prime)| name * prime + k / unit % prime)
        };
        self.attempt(|row, column| (row, column), name);
    }

    /// `None` if memory runs out.
    fn vary(&mut self) -> Option<()> {
        let n = self.n;
        for unit in [n, 1] {
            for classes in [Some(1), Some(3), None] {
                if (classes.is_none() || n % 2 == 1) && self.rename(unit, classes)? {
                    break;
                }
            }
        }
        let _ = (0..if n <= 32 { 64 } else { 4 }).any(|_| self.shear());
        self.shuffle_places();
        if matches!(self.kind, Kind::Associative | Kind::Bimagic) {
            let places = symmetric_permutation(n as u64, &mut self.rng)?;
            self.attempt(
                |row, column| (places[row] as usize, places[column] as usize),
                |k| k,
            );
        }
        let [down, right] = [(); 2].map(|()| self.rng.index(n));
        self.attempt(
            |row, column| ((row + down) % n, (column + right) % n),
            |k| k,
        );
        if self.rng.below(2) == 1 {
            self.attempt(|row, column| (row, column), |k| n * n - 1 - k);
        }
        self.grid = self.grid.transformed(Symmetry::ALL[self.rng.index(8)]);
        Some(())
    }
}

impl<T: Integer> MagicSquare<T> {
    /// A random normal square of this kind, the same for a seed on every platform. There are very
    /// many, but they are no uniform sample. It takes O(n²) time and memory.
    ///
    /// ```
    /// use magic_square::{Kind, MagicSquare};
    ///
    /// let square = |seed| MagicSquare::<u8>::random_of_kind(7, Kind::Pandiagonal, seed);
    /// assert!(square(1)?.classify().is_pandiagonal());
    /// assert_ne!(square(1), square(2));
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`of_kind`](Self::of_kind).
    pub fn random_of_kind(order: usize, kind: Kind, seed: u64) -> Result<Self, BuildError> {
        let built = Construction::of_kind(order, kind)?;
        drop(built.reserve::<T>()?);
        let (full, mut rng) = (
            BuildError::OutOfMemory { order },
            Rng::stream(seed, order as u64),
        );
        let grid = match kind {
            Kind::SemiMagic | Kind::Magic | Kind::Normal => return Self::random(order, seed),
            Kind::Simple => loop {
                let square = Self::random(order, rng.next_u64())?;
                if kind.holds(square.grid()) {
                    return Ok(square);
                }
            },
            Kind::Bordered => {
                let (n, square) = (
                    order as u64,
                    Scrambled::bordered(order as u64, &mut rng).ok_or(full)?,
                );
                let number =
                    |at: crate::Position| square.cell(n, at.row() as u64, at.column() as u64) + 1;
                Grid::from_fn(order, order, number).map_err(BuildError::memory(order))?
            }
            _ => {
                let mut square = Varied {
                    grid: built.build()?.into_grid(),
                    n: order,
                    kind,
                    rng,
                };
                square.vary().ok_or(full)?;
                square.grid
            }
        };
        Ok(Self {
            grid: grid.map(|&number| T::from(number).unwrap_or(T::zero())),
        })
    }
}

//! Seeded random squares. Numbers count from 0.
//!
//! A square is drawn from a large family, then its rows and columns are moved alike, and it may be
//! mirrored, transposed and complemented. All of these keep it magic.

use alloc::vec::Vec;

use backtrack::Rng;

use super::bordered;
use super::linear::euclid;
use super::pandiagonal::{self, Compact};

/// A random square, in O(n) memory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Scrambled {
    family: Family,
    /// Where each row and column comes from.
    places: Vec<u32>,
    mirrored: bool,
    transposed: bool,
    complemented: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Family {
    /// A pandiagonal square, rolled round the torus, with its two digits renamed.
    Pandiagonal {
        roll: [u64; 2],
        names: [Vec<u32>; 2],
    },
    /// A bordered square. The sides of the ring of side m are reordered by the multipliers and
    /// offsets at m - 1 and m.
    Bordered {
        core: [u64; 16],
        sides: Vec<(u32, u32)>,
    },
}

impl Scrambled {
    /// `None` if memory runs out.
    pub(super) fn new(n: u64, seed: u64) -> Option<Self> {
        let rng = &mut Rng::stream(seed, n);
        let family = if n > 4 && n % 4 != 2 && rng.below(4) != 0 {
            Family::pandiagonal(n, rng)?
        } else {
            Family::bordered(n, rng)?
        };
        Some(Self {
            family,
            places: symmetric_permutation(n, rng)?,
            mirrored: rng.below(2) == 1,
            transposed: rng.below(2) == 1,
            complemented: rng.below(2) == 1,
        })
    }

    /// A square that is still bordered. `None` if memory runs out.
    pub(super) fn bordered(n: u64, rng: &mut Rng) -> Option<Self> {
        Some(Self {
            family: Family::bordered(n, rng)?,
            places: table(n, |place| place as u32)?,
            mirrored: rng.below(2) == 1,
            transposed: rng.below(2) == 1,
            complemented: rng.below(2) == 1,
        })
    }

    pub(super) fn cell(&self, n: u64, row: u64, column: u64) -> u64 {
        let [i, j] = [row, column].map(|place| u64::from(self.places[place as usize]));
        let j = if self.mirrored { n - 1 - j } else { j };
        let (i, j) = if self.transposed { (j, i) } else { (i, j) };
        let number = self.family.cell(n, i, j);
        if self.complemented {
            n * n - 1 - number
        } else {
            number
        }
    }
}

impl Family {
    fn pandiagonal(n: u64, rng: &mut Rng) -> Option<Self> {
        let is_even = n.is_multiple_of(2);
        let mut rename = || {
            if is_even {
                // Lines are made of complementary pairs of digits.
                return symmetric_permutation(n, rng);
            }
            let mut names = table(n, |digit| digit as u32)?;
            if n.is_multiple_of(3) {
                // A diagonal holds a third of the digits, so each stays in its third.
                let mut third = table(n / 3, |_| 0)?;
                for column in 0..3 {
                    let digits =
                        (0..n / 3).map(|k| (pandiagonal_cell(n, 3 * k + column, 0) / n) as u32);
                    third.clear();
                    third.extend(digits.clone());
                    rng.shuffle(&mut third);
                    digits
                        .zip(&third)
                        .for_each(|(old, &new)| names[old as usize] = new);
                }
            } else {
                rng.shuffle(&mut names);
            }
            Some(names)
        };
        let names = [rename()?, rename()?];
        let roll = [rng.below(n), rng.below(n)];
        Some(Self::Pandiagonal { roll, names })
    }

    fn bordered(n: u64, rng: &mut Rng) -> Option<Self> {
        let sides = table(n + 1, |index| {
            let length = (index + (n + index) % 2).saturating_sub(2).max(1);
            let mut multiplier = rng.below(length);
            while euclid(multiplier, length).0 != 1 {
                multiplier = rng.below(length);
            }
            (multiplier as u32, rng.below(length) as u32)
        })?;
        let core = if n.is_multiple_of(2) {
            order_four(rng)
        } else {
            [0; 16]
        };
        Some(Self::Bordered { core, sides })
    }

    fn cell(&self, n: u64, row: u64, column: u64) -> u64 {
        match self {
            Self::Pandiagonal { roll, names } => {
                let number = pandiagonal_cell(n, (row + roll[0]) % n, (column + roll[1]) % n);
                let (high, low) = ((number / n) as usize, (number % n) as usize);
                u64::from(names[0][high]) * n + u64::from(names[1][low])
            }
            Self::Bordered { core, sides } => {
                let core = |row, column| core[(4 * row + column) as usize];
                bordered::rearranged(n, row, column, core, |m, side, place| {
                    let (multiplier, offset) = sides[m as usize - side as usize];
                    (place * u64::from(multiplier) + u64::from(offset)) % (m - 2)
                })
            }
        }
    }
}

/// A cell of the pandiagonal square that the random ones start from.
fn pandiagonal_cell(n: u64, row: u64, column: u64) -> u64 {
    if n.is_multiple_of(2) {
        Compact::MostPerfect.cell(n, row, column)
    } else {
        pandiagonal::odd(n, row, column)
    }
}

/// Any of the 7,040 squares of order 4, each as likely as another. Seven cells fix the rest, and
/// about one draw in 8,000 gives sixteen different numbers.
fn order_four(rng: &mut Rng) -> [u64; 16] {
    let mut pool: [i64; 16] = core::array::from_fn(|number| number as i64);
    loop {
        for place in 0..7 {
            pool.swap(place, place + rng.index(16 - place));
        }
        let [a, b, c, e, f, g, i, ..] = pool;
        let (d, h, m) = (30 - a - b - c, 30 - e - f - g, 30 - a - e - i);
        let (j, p) = (30 - d - g - m, 30 - a - d - m);
        let k = 30 - a - f - p;
        let (l, n, o) = (30 - i - j - k, 30 - b - f - j, 30 - c - g - k);
        let cells = [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p].map(|cell| cell as u64);
        if cells.iter().fold(0, |seen, &cell| seen | 1 << cell.min(16)) == 0xFFFF {
            return cells;
        }
    }
}

/// A permutation of `0..n` that takes places opposite each other to places opposite each other.
pub(super) fn symmetric_permutation(n: u64, rng: &mut Rng) -> Option<Vec<u32>> {
    let mut places = table(n, |place| place as u32)?;
    let last = places.len() - 1;
    rng.shuffle(&mut places[..n as usize / 2]);
    for near in 0..n as usize / 2 {
        places[last - near] = last as u32 - places[near];
        if rng.below(2) == 1 {
            places.swap(near, last - near);
        }
    }
    Some(places)
}

/// The entries for `0..length`, or `None` if memory runs out.
pub(super) fn table<T>(length: u64, entry: impl FnMut(u64) -> T) -> Option<Vec<T>> {
    let mut table = Vec::new();
    table.try_reserve_exact(length.try_into().ok()?).ok()?;
    table.extend((0..length).map(entry));
    Some(table)
}

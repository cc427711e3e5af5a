//! The low digit of a cube of order 2m, for odd m.
//!
//! Folding every axis puts 2ᵈ cells, the *corners*, on each cell of a cube of order m. They share
//! its number as their high digit, and take 0 to 2ᵈ − 1 as their low digit in an order that depends
//! on the folded cell's *class*. A line along an axis meets each of the m classes at two corners that
//! differ in one bit.
//!
//! Classes from 3 up come in pairs of complements. The digits of the first three add up to one of
//! two totals, by the parity of the corner, so they balance too. Every diagonal folds onto the main
//! one, which is all in class 0, where opposite corners are complements.

use alloc::{vec, vec::Vec};

use backtrack::Rng;

/// The digit of each corner in class 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Halves(Vec<u32>);

/// What the digits of classes 1 and 2 add up to at one of `count` corners.
fn total(count: usize, corner: usize) -> usize {
    3 * count / 2 - 2 + (corner.count_ones() % 2) as usize - corner
}

impl Halves {
    /// Gives each corner two digits with its total: one that is free, and one that may be taken
    /// from another corner, which then waits for its turn again.
    pub(super) fn new(dimensions: usize) -> Self {
        let (count, rng) = (1_usize << dimensions, &mut Rng::new(0));
        let mut waiting: Vec<_> = (0..count).collect();
        let mut free = [waiting.clone(), waiting.clone()];
        let mut places = free.clone();
        let mut owners = [vec![None; count], vec![None; count]];
        let mut digits = vec![[0; 2]; count];
        let mut misses = 0;
        while !waiting.is_empty() {
            let (turn, side) = (rng.index(waiting.len()), rng.index(2));
            let corner = waiting[turn];
            // After many misses any digit will do, which gets the search out of a dead end.
            misses += 1;
            let own = if misses > 64 {
                rng.index(count)
            } else {
                free[side][rng.index(free[side].len())]
            };
            let Some(other) = total(count, corner)
                .checked_sub(own)
                .filter(|&other| other < count)
            else {
                continue;
            };
            misses = 0;
            waiting.swap_remove(turn);
            digits[corner] = if side == 0 {
                [own, other]
            } else {
                [other, own]
            };
            for side in 0..2 {
                let digit = digits[corner][side];
                if let Some(loser) = owners[side][digit] {
                    waiting.push(loser);
                    for (side, digit) in digits[loser].into_iter().enumerate() {
                        (owners[side][digit], places[side][digit]) = (None, free[side].len());
                        free[side].push(digit);
                    }
                }
                owners[side][digit] = Some(corner);
                let place = places[side][digit];
                free[side].swap_remove(place);
                if let Some(&moved) = free[side].get(place) {
                    places[side][moved] = place;
                }
            }
        }
        Self(digits.iter().map(|pair| pair[0] as u32).collect())
    }

    /// The digit of a corner of the cell `folded`, in a cube of order `m`.
    pub(super) fn digit(&self, m: u64, folded: &[u64], corner: usize) -> u64 {
        // The weights are coprime to m and add up to 0: 1, −1, 1, −1, …, after 1, 1, −2 if d is odd.
        let (class, pairs) = match folded {
            [a, b, c, rest @ ..] if folded.len() % 2 == 1 => (a + b + 2 * (m - c), rest),
            _ => (0, folded),
        };
        let class = pairs
            .chunks(2)
            .fold(class, |class, pair| class + pair[0] + m - pair[1])
            % m;
        let (count, first) = (self.0.len(), self.0[corner] as usize);
        (match class {
            1 => first,
            2 => total(count, corner) - first,
            _ if class.is_multiple_of(2) => corner,
            _ => count - 1 - corner,
        }) as u64
    }
}

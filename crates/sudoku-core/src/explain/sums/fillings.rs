//! Goes through every way to fill a few cells so that they make a total.

use alloc::vec::Vec;

use smallvec::{SmallVec, smallvec};

use crate::Candidates;
use crate::explain::state::Geometry;
use crate::propagate::{Bits, Place};

/// The most ways to fill all the cells but the most open. It admits five empty cells of a 9×9 grid.
const MOST_WAYS: u64 = 10_000;

/// A cell, and 1 or -1.
pub(super) type Term = (usize, i64);

/// What the ways that make the total have in common.
pub(super) struct Fillings {
    /// For each term, its digits in any of them.
    pub(super) digits: SmallVec<[Bits; 8]>,
    /// The digits that all of them use.
    shared: Bits,
}

struct Walk<'a, const B: usize, const W: usize> {
    geometry: &'a Geometry<B, W>,
    open: &'a [Bits],
    terms: &'a [Term],
    /// The places in `terms`, the least open first. So a filled cell is visited once, and the most
    /// open takes what is left of the total.
    order: SmallVec<[usize; 8]>,
    /// The digit of each term so far in that order, as a bit.
    chosen: SmallVec<[Bits; 8]>,
    found: Fillings,
}

impl Fillings {
    /// `open` has each cell's candidates, or its digit. Peers differ. It gives nothing if there is no
    /// way, or if there are too many to try.
    pub(super) fn new<const B: usize, const W: usize>(
        geometry: &Geometry<B, W>,
        open: &[Bits],
        terms: &[Term],
        total: i64,
    ) -> Option<Self> {
        let sizes = terms
            .iter()
            .map(|term| u64::from(open[term.0].count_ones()));
        if sizes.clone().fold(1, u64::saturating_mul) > MOST_WAYS * sizes.max()? {
            return None;
        }
        let mut order = SmallVec::from_iter(0..terms.len());
        order.sort_unstable_by_key(|&at: &usize| open[terms[at].0].count_ones());
        let mut walk = Walk {
            geometry,
            open,
            terms,
            order,
            chosen: SmallVec::new(),
            found: Self {
                digits: smallvec![0; terms.len()],
                shared: !0,
            },
        };
        walk.extend(total);
        (walk.found.digits[0] != 0).then_some(walk.found)
    }
}

impl<const B: usize, const W: usize> Walk<'_, B, W> {
    fn extend(&mut self, rest: i64) {
        let Some(&next) = self.order.get(self.chosen.len()) else {
            for (&at, digit) in self.order.iter().zip(&self.chosen) {
                self.found.digits[at] |= digit;
            }
            self.found.shared &= self.chosen.iter().fold(0, |used, one| used | one);
            return;
        };
        let (cell, sign) = self.terms[next];
        let mut digits = self.open[cell];
        for (&at, digit) in self.order.iter().zip(&self.chosen) {
            if self.geometry.peers[cell].contains(self.terms[at].0) {
                digits &= !digit;
            }
        }
        if self.chosen.len() + 1 == self.terms.len() {
            digits &= match rest * sign {
                last @ 1..=64 => 1 << (last - 1),
                _ => 0,
            };
        }
        for digit in Candidates::from_bits(digits) {
            self.chosen.push(1 << digit.index());
            self.extend(rest - sign * i64::from(digit.get()));
            self.chosen.pop();
        }
    }
}

/// The candidates that no way to fill a cage allows: its own, and those that see all its places for
/// a digit that it needs.
pub(in crate::explain) fn of_cage<const B: usize, const W: usize>(
    geometry: &Geometry<B, W>,
    open: &[Bits],
    places: &[Place],
    sum: u32,
) -> Vec<(Place, Bits)> {
    let terms = SmallVec::<[Term; 8]>::from_iter(places.iter().map(|&at| (at.into(), 1)));
    let Some(fillings) = Fillings::new(geometry, open, &terms, sum.into()) else {
        return Vec::new();
    };
    let cells = || terms.iter().map(|term| term.0).zip(&fillings.digits);
    let mut struck = Vec::from_iter(cells().map(|(cell, kept)| (cell, open[cell] & !kept)));
    for digit in Candidates::from_bits(fillings.shared) {
        let bit = 1 << digit.index();
        let holders = cells().filter(|&(_, kept)| kept & bit != 0);
        let sights = holders.map(|(cell, _)| geometry.peers[cell]);
        let seeing = sights.reduce(|all, one| all & one).into_iter().flatten();
        struck.extend(seeing.map(|cell| (cell, open[cell] & bit)));
    }
    struck.retain(|&(_, digits)| digits != 0);
    (struck
        .into_iter()
        .map(|(cell, digits)| (cell as Place, digits)))
    .collect()
}

#[cfg(test)]
mod tests {
    use alloc::{collections::BTreeSet, vec};

    use backtrack::Rng;

    use super::*;
    use crate::{Layout, Puzzle};

    fn sees(a: usize, b: usize) -> bool {
        a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
    }

    /// Every way to fill `cells` from `open` in which peers differ.
    fn ways(cells: &[usize], open: &[Bits]) -> Vec<Vec<u32>> {
        let mut ways = vec![vec![]];
        for &cell in cells {
            let mut longer = Vec::new();
            for way in ways {
                for digit in (1..=9).filter(|digit| open[cell] >> (digit - 1) & 1 == 1) {
                    if !(cells.iter().zip(&way)).any(|(&at, &d)| d == digit && sees(at, cell)) {
                        longer.push([&way[..], &[digit]].concat());
                    }
                }
            }
            ways = longer;
        }
        ways
    }

    #[test]
    fn a_cage_strikes_just_what_trying_every_way_does() {
        let geometry = Geometry::<128, 2>::new(&Puzzle::new(Layout::new(9).unwrap()));
        let mut rng = Rng::new(1);
        let (mut inside, mut outside) = (0, 0);
        for _ in 0..500 {
            let open = Vec::from_iter((0..81).map(|_| 1 + rng.below(511)));
            let mut cells = Vec::from_iter((0..16).map(|at| at / 4 * 9 + at % 4));
            rng.shuffle(&mut cells);
            cells.truncate(1 + rng.index(5));
            let sum = 1 + rng.below(9 * cells.len() as u64) as u32;
            let mut ways = ways(&cells, &open);
            ways.retain(|way| way.iter().sum::<u32>() == sum);

            let mut expected = BTreeSet::new();
            for (cell, digit) in (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit))) {
                let holders = |way: &Vec<u32>| {
                    let holding = cells.iter().zip(way).filter(|&(_, &d)| d == digit);
                    Vec::from_iter(holding.map(|(&at, _)| at))
                };
                let is_caged = cells.contains(&cell);
                let is_unused = is_caged && ways.iter().all(|way| !holders(way).contains(&cell));
                let is_seen = (ways.iter().map(holders))
                    .all(|all| !all.is_empty() && all.iter().all(|&at| sees(at, cell)));
                if !ways.is_empty() && open[cell] >> (digit - 1) & 1 == 1 && (is_unused || is_seen)
                {
                    expected.insert((cell, digit));
                    *(if is_caged { &mut inside } else { &mut outside }) += 1;
                }
            }

            let places = Vec::from_iter(cells.iter().map(|&cell| cell as Place));
            let mut struck = BTreeSet::new();
            for (place, digits) in of_cage(&geometry, &open, &places, sum) {
                let digits = Candidates::from_bits(digits).iter();
                struck.extend(digits.map(|digit| (usize::from(place), u32::from(digit.get()))));
            }
            assert_eq!(struck, expected, "{cells:?} make {sum}");
        }
        assert!(inside > 100 && outside > 100);
    }
}

//! A sum of digits that all differ, by the combinations that make it.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use super::domains::{Bits, Domains, Outcome, Place, is_single, ones, require};
use super::peers::Peers;

/// Sets of digits of one size and one sum.
pub(super) type Combinations = Arc<[Bits]>;

/// The longest list of combinations that is kept. No cage of a 16×16 grid has more.
const MOST_COMBINATIONS: usize = 526;

/// The sets of `count` digits from `first` to `last` with this sum, unless they are too many.
pub(super) fn combinations(first: i64, last: i64, count: usize, sum: i64) -> Option<Combinations> {
    /// The bounds are exact, so every call that passes them finds a set.
    fn extend(all: &mut Vec<Bits>, chosen: Bits, first: i64, last: i64, count: i64, sum: i64) {
        let stairs = count * (count - 1) / 2;
        if sum < count * first + stairs || sum > count * last - stairs {
            return;
        }
        if count == 0 {
            return all.push(chosen);
        }
        let least = sum - ((count - 1) * last - (count - 1) * (count - 2) / 2);
        for digit in first.max(least)..=(sum - stairs) / count {
            if all.len() <= MOST_COMBINATIONS {
                let chosen = chosen | 1 << (digit - 1);
                extend(all, chosen, digit + 1, last, count - 1, sum - digit);
            }
        }
    }
    let mut all = Vec::new();
    extend(&mut all, 0, first, last, count as i64, sum);
    (all.len() <= MOST_COMBINATIONS).then(|| all.into())
}

/// What a cage's cells leave of its combinations.
struct Survey {
    /// The digits of the filled cells.
    placed: Bits,
    /// The candidates of all cells.
    offered: Bits,
    /// The digits of some combination that fits.
    allowed: Bits,
    /// The digits of every combination that fits.
    needed: Bits,
}

/// The combinations of a cage, in the form that is quickest to sift.
pub(super) struct Cage {
    list: Combinations,
    tables: Option<Box<Tables>>,
}

impl Cage {
    pub(super) fn new(list: Combinations) -> Self {
        let tables = Tables::new(&list).map(Box::new);
        Self { list, tables }
    }

    /// The number of combinations.
    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    /// Keeps the digits of the combinations that still fit, and claims those that they all share.
    #[inline(always)]
    pub(super) fn propagate(
        &self,
        places: &[Place],
        peers: &Peers,
        domains: &mut Domains,
    ) -> Outcome {
        let Survey {
            placed,
            offered,
            allowed,
            needed,
        } = match &self.tables {
            Some(tables) => tables.survey(places, domains),
            None => survey(&self.list, places, domains),
        };
        require(allowed != 0)?;
        if offered & !allowed != 0 {
            domains.keep_all(places, allowed)?;
        }
        for digit in ones(needed & !placed).map(|at| 1 << at) {
            let holders = domains.holders(places, digit);
            require(holders != 0)?;
            if is_single(holders) {
                domains.keep(places[holders.trailing_zeros() as usize], digit)?;
            } else {
                peers.claim(domains, ones(holders).map(|at| places[at]), digit)?;
            }
        }
        Ok(())
    }
}

/// A combination fits if the cells offer all its digits, and each cell has one of them.
#[inline(always)]
fn survey(combinations: &[Bits], places: &[Place], domains: &Domains) -> Survey {
    let (mut placed, mut offered) = (0, 0);
    for &place in places {
        let bits = domains.get(place);
        placed |= if is_single(bits) { bits } else { 0 };
        offered |= bits;
    }
    let (mut allowed, mut needed) = (0, !0);
    for combinations in combinations.chunks(64) {
        let is_open = |digits: Bits| (digits & !offered) | (placed & !digits) == 0;
        let open =
            (combinations.iter().rev()).fold(0, |all, &one| 2 * all + u64::from(is_open(one)));
        for digits in ones(open).map(|at| combinations[at]) {
            let fits = (places.iter()).fold(true, |all, &at| all & (domains.get(at) & digits != 0));
            allowed |= if fits { digits } else { 0 };
            needed &= if fits { digits } else { !0 };
        }
    }
    Survey {
        placed,
        offered,
        allowed,
        needed,
    }
}

/// Up to 12 combinations of the digits up to 10, which covers every cage of a 9×9. A set of them
/// is a word, and each step of a survey is a look-up by a few bits.
struct Tables {
    /// By the lower five digits and by the upper five: the combinations that have one of them.
    meeting: [[u16; 32]; 2],
    /// By four combinations at a time: the digits that one of them has, and that one lacks.
    digits: [[[u16; 2]; 16]; 3],
}

impl Tables {
    fn new(combinations: &[Bits]) -> Option<Self> {
        if combinations.len() > 12 || combinations.iter().any(|&digits| digits >> 10 != 0) {
            return None;
        }
        let (mut meeting, mut digits) = ([[0; 32]; 2], [[[0; 2]; 16]; 3]);
        for (at, &own) in combinations.iter().enumerate() {
            for (table, own) in meeting.iter_mut().zip([own & 31, own >> 5]) {
                for (key, entry) in (0..).zip(table) {
                    *entry |= u16::from(key & own != 0) << at;
                }
            }
            for (key, [has, lacks]) in digits[at / 4].iter_mut().enumerate() {
                if key >> (at % 4) & 1 != 0 {
                    (*has, *lacks) = (*has | own as u16, *lacks | !own as u16);
                }
            }
        }
        Some(Self { meeting, digits })
    }

    #[inline(always)]
    fn meeting(&self, digits: Bits) -> u16 {
        self.meeting[0][digits as usize % 32] | self.meeting[1][(digits >> 5) as usize % 32]
    }

    /// The same as [`survey`].
    #[inline(always)]
    fn survey(&self, places: &[Place], domains: &Domains) -> Survey {
        let (mut placed, mut offered, mut fitting) = (0, 0, !0);
        for &place in places {
            let bits = domains.get(place);
            placed |= if is_single(bits) { bits } else { 0 };
            offered |= bits;
            fitting &= self.meeting(bits);
        }
        let fitting = usize::from(fitting & !self.meeting(!offered));
        let (mut has, mut lacks) = (0, 0);
        for (at, table) in self.digits.iter().enumerate() {
            let entry = table[(fitting >> (4 * at)) % 16];
            (has, lacks) = (has | entry[0], lacks | entry[1]);
        }
        Survey {
            placed,
            offered,
            allowed: has.into(),
            needed: (!lacks).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use backtrack::Rng;

    use super::*;

    #[test]
    fn the_tables_agree_with_a_walk_down_the_list() {
        let (mut rng, mut met) = (Rng::new(1), 0);
        for (count, sum) in (1..=9).flat_map(|count| (1..=45).map(move |sum| (count, sum))) {
            let list = combinations(1, 9, count, sum).unwrap();
            let tables = Tables::new(&list).unwrap();
            let places = Vec::from_iter(0..count as Place);
            for _ in 0..40 {
                let mut cell = || (rng.index(512) & rng.index(512) | 1 << rng.index(9)) as Bits;
                let cells = places.iter().map(|_| cell()).collect();
                let domains = Domains {
                    cells,
                    trail: Vec::new(),
                };
                let [slow, fast] = [
                    survey(&list, &places, &domains),
                    tables.survey(&places, &domains),
                ]
                .map(|it| [it.placed, it.offered, it.allowed, it.needed & it.allowed]);
                assert_eq!(fast, slow, "{count} cells, sum {sum}, {domains:?}");
                met += usize::from(slow[2] != 0);
            }
        }
        assert!(met > 1000);
    }
}

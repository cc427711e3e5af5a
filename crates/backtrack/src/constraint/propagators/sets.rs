//! Variables that all differ and take one of some sets of values, such as the combinations of a sum.

use alloc::vec::Vec;

use super::distinct::holds;
use crate::constraint::bits::{Bits, is_single, ones, unions};
use crate::constraint::domains::{Domains, Id, Outcome, require};
use crate::constraint::peers::Peers;

/// The longest list of combinations that is kept. No sum of the digits up to 16 has more.
const MOST_COMBINATIONS: usize = 526;

/// The sets of `count` digits from 1 to `last` with this sum, unless they are too many.
pub(in crate::constraint) fn combinations(last: i64, count: usize, sum: i64) -> Option<Vec<Bits>> {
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
    extend(&mut all, 0, 1, last, count as i64, sum);
    (all.len() <= MOST_COMBINATIONS).then_some(all)
}

/// What the variables leave of the combinations.
struct Survey {
    /// The digits of the fixed variables.
    placed: Bits,
    /// The digits of all variables.
    offered: Bits,
    /// The digits of some combination that fits.
    allowed: Bits,
    /// The digits of every combination that fits.
    needed: Bits,
}

/// Sets with as many values as there are variables, in the form that is quickest to sift.
pub(in crate::constraint) struct Sets {
    list: Vec<Bits>,
    tables: Option<Tables>,
}

impl Sets {
    pub(in crate::constraint) fn new(mut list: Vec<Bits>) -> Self {
        tiny_sort::unstable::sort(&mut list);
        list.dedup();
        let tables = Tables::new(&list);
        Self { list, tables }
    }

    /// The number of sets.
    pub(in crate::constraint) fn len(&self) -> usize {
        self.list.len()
    }

    pub(in crate::constraint) fn get(&self, at: usize) -> Bits {
        self.list[at]
    }

    /// Keeps the values of the sets that still fit, and places or claims those that they all share.
    #[inline(always)]
    pub(super) fn propagate(
        &self,
        vars: &[Id],
        peers: Option<&Peers>,
        domains: &mut Domains,
    ) -> Outcome {
        let survey = match &self.tables {
            Some(tables) => tables.survey(vars, domains),
            None => survey(&self.list, vars, domains),
        };
        require(survey.allowed != 0)?;
        if survey.offered & !survey.allowed != 0 {
            domains.keep_all(vars, survey.allowed)?;
        }
        holds(vars, survey.needed & !survey.placed, peers, domains)
    }
}

/// A combination fits if the variables offer all its digits, and each variable has one of them.
#[inline(always)]
fn survey(combinations: &[Bits], vars: &[Id], domains: &Domains) -> Survey {
    let (mut placed, mut offered) = (0, 0);
    for &var in vars {
        let bits = domains.get(var);
        placed |= if is_single(bits) { bits } else { 0 };
        offered |= bits;
    }
    let (mut allowed, mut needed) = (0, !0);
    for combinations in combinations.chunks(64) {
        let is_open = |digits: Bits| (digits & !offered) | (placed & !digits) == 0;
        let open =
            (combinations.iter().rev()).fold(0, |all, &one| 2 * all + u64::from(is_open(one)));
        for digits in ones(open).map(|at| combinations[at]) {
            let fits = (vars.iter()).fold(true, |all, &at| all & (domains.get(at) & digits != 0));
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

/// Up to 12 combinations of the digits up to 10, which covers every sum of the digits 1 to 9. A set of them
/// is a word, and each step of a survey is a look-up by a few bits.
struct Tables {
    /// By the lower five digits and by the upper five: the combinations that have one of them.
    meeting: [[u16; 32]; 2],
    /// By four combinations at a time: the digits that one of them has, and that one lacks.
    digits: [[[u16; 16]; 2]; 3],
}

impl Tables {
    fn new(combinations: &[Bits]) -> Option<Self> {
        if combinations.len() > 12 || combinations.iter().any(|&digits| digits >> 10 != 0) {
            return None;
        }
        let with = |digit: usize| {
            (combinations.iter().rev()).fold(0, |all, own| 2 * all + (own >> digit & 1) as u16)
        };
        let meeting = [0, 5].map(|first| unions(|bit| with(first + bit)));
        let digits = [0, 4, 8].map(|first| {
            let own = |bit: usize, flip: Bits| {
                combinations
                    .get(first + bit)
                    .map_or(0, |own| (own ^ flip) as u16)
            };
            [0, !0].map(|flip| unions(|bit| own(bit, flip)))
        });
        Some(Self { meeting, digits })
    }

    #[inline(always)]
    fn meeting(&self, digits: Bits) -> u16 {
        self.meeting[0][digits as usize % 32] | self.meeting[1][(digits >> 5) as usize % 32]
    }

    /// The same as [`survey`].
    #[inline(always)]
    fn survey(&self, vars: &[Id], domains: &Domains) -> Survey {
        let (mut placed, mut offered, mut fitting) = (0, 0, !0);
        for &var in vars {
            let bits = domains.get(var);
            placed |= if is_single(bits) { bits } else { 0 };
            offered |= bits;
            fitting &= self.meeting(bits);
        }
        let fitting = usize::from(fitting & !self.meeting(!offered));
        let (mut has, mut lacks) = (0, 0);
        for (at, table) in self.digits.iter().enumerate() {
            let key = (fitting >> (4 * at)) % 16;
            (has, lacks) = (has | table[0][key], lacks | table[1][key]);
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
    use super::*;
    use crate::Rng;

    #[test]
    fn the_tables_agree_with_a_walk_down_the_list() {
        let (mut rng, mut met) = (Rng::new(1), 0);
        for (count, sum) in (1..=9).flat_map(|count| (1..=45).map(move |sum| (count, sum))) {
            let list = combinations(9, count, sum).unwrap();
            let tables = Tables::new(&list).unwrap();
            let vars = Vec::from_iter(0..count as Id);
            for _ in 0..40 {
                let mut variable = || (rng.index(512) & rng.index(512) | 1 << rng.index(9)) as Bits;
                let domains = Domains::new(vars.iter().map(|_| variable()).collect());
                let [slow, fast] = [
                    survey(&list, &vars, &domains),
                    tables.survey(&vars, &domains),
                ]
                .map(|it| [it.placed, it.offered, it.allowed, it.needed & it.allowed]);
                assert_eq!(fast, slow, "{count} terms, sum {sum}, {domains:?}");
                met += usize::from(slow[2] != 0);
            }
        }
        assert!(met > 1000);
    }
}

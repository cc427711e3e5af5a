//! A linear sum over dense scales, in which some variables may be known to differ.
//!
//! It is stated in digits: the lowest bit of a scale counts 1, whatever its value.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

use crate::constraint::bits::{Bits, greatest, highest, is_single, least, lowest, ones, shift};
use crate::constraint::domains::{Domains, Id, Outcome, require};
use crate::constraint::peers::Peers;

/// Variables that all differ and share a coefficient.
#[derive(Clone, Debug)]
struct Group {
    coefficient: i64,
    positions: Range<usize>,
}

/// The sum of the digits, each times a coefficient, is from `low` to `high`.
#[derive(Clone, Debug)]
pub(in crate::constraint) struct Sum {
    groups: Vec<Group>,
    /// Each variable's, which is the total of those of its groups.
    coefficients: Vec<i64>,
    low: i64,
    high: i64,
}

impl Sum {
    /// `terms` names each variable once. Also gives them in the order that the sum wants.
    pub(in crate::constraint) fn new(
        terms: &[(Id, i64)],
        [low, high]: [i64; 2],
        peers: &Peers,
    ) -> (Vec<Id>, Self) {
        let (mut vars, mut left) = (Vec::with_capacity(terms.len()), by_cliques(terms, peers));
        let (mut groups, mut coefficients) = (Vec::new(), Vec::new());
        while let Some(&(_, coefficient)) = left.first() {
            let start = vars.len();
            left.retain(|&(var, own)| {
                let joins = own == coefficient
                    && vars[start..].iter().all(|&other| peers.differ(other, var));
                vars.extend(joins.then_some(var));
                !joins
            });
            coefficients.resize(vars.len(), coefficient);
            let positions = start..vars.len();
            groups.push(Group {
                coefficient,
                positions,
            });
        }
        (
            vars,
            Self {
                groups,
                coefficients,
                low,
                high,
            },
        )
    }

    /// An equation over `cliques`, in each of which the variables all differ and the coefficients have
    /// one sign. A clique is taken in layers, as `3a + b` is `2a + (a + b)`, so that the bounds know that
    /// its variables differ whatever their coefficients.
    pub(in crate::constraint) fn layered(
        cliques: Vec<Vec<(Id, i64)>>,
        total: i64,
    ) -> (Vec<Id>, Self) {
        let (mut vars, mut groups, mut coefficients) = (Vec::new(), Vec::new(), Vec::new());
        for mut clique in cliques {
            tiny_sort::stable::sort_by_key(&mut clique, |term| -term.1.abs());
            let start = vars.len();
            for (at, &(var, own)) in clique.iter().enumerate() {
                vars.push(var);
                coefficients.push(own);
                let coefficient = own - clique.get(at + 1).map_or(0, |next| next.1);
                let positions = start..vars.len();
                groups.extend((coefficient != 0).then_some(Group {
                    coefficient,
                    positions,
                }));
            }
        }
        let (low, high) = (total, total);
        (
            vars,
            Self {
                groups,
                coefficients,
                low,
                high,
            },
        )
    }

    /// The number of variables in all groups together.
    pub(super) fn len(&self) -> usize {
        self.groups.iter().map(|group| group.positions.len()).sum()
    }

    /// The sum of the digits themselves, if it is fixed and they all differ and count alike.
    pub(in crate::constraint) fn as_combination(&self) -> Option<i64> {
        match &self.groups[..] {
            [only] if only.coefficient.abs() == 1 && self.low == self.high => {
                Some(self.low * only.coefficient)
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn propagate(&self, vars: &[Id], peers: &Peers, domains: &mut Domains) -> Outcome {
        let count = vars.iter().fold(0, |count, &var| {
            count + usize::from(!is_single(domains.get(var)))
        });
        if count <= 3 && self.low == self.high {
            let (mut open, mut count, mut rest) = ([(0, 0); 4], 0, self.low);
            for (&var, &coefficient) in vars.iter().zip(&self.coefficients) {
                let bits = domains.get(var);
                open[count.min(3)] = (var, coefficient);
                count += usize::from(!is_single(bits));
                rest -= select_unpredictable(is_single(bits), coefficient * least(bits), 0);
            }
            match open[..count] {
                [] => return require(rest == 0),
                ref open if open.iter().any(|term| term.1.abs() != 1) => {}
                [(var, sign)] => return domains.keep(var, shift(1, rest * sign - 1)),
                ref open => return few(open, rest, peers, domains),
            }
        }
        // How far the sum may rise above its least, and fall below its greatest.
        let (mut rise, mut fall, mut widest, mut has_room) = (self.high, -self.low, 0, true);
        for group in &self.groups {
            let own = extremes(&vars[group.positions.clone()], domains);
            let [min, max] = own.sums.map(|sum| sum * group.coefficient);
            rise -= min.min(max);
            fall += min.max(max);
            widest = widest.max(own.width() * group.coefficient.abs());
            has_room &= own.has_room;
        }
        require(has_room)?;
        require(rise >= 0 && fall >= 0)?;
        if rise.min(fall) >= widest {
            return Ok(());
        }
        for group in &self.groups {
            let vars = &vars[group.positions.clone()];
            let (up, down) = match group.coefficient {
                1 => (rise, fall),
                -1 => (fall, rise),
                by @ 0.. => (rise / by, fall / by),
                by => (fall / -by, rise / -by),
            };
            let Extremes {
                low,
                high,
                has_room,
                ..
            } = extremes(vars, domains);
            require(has_room)?;
            let allowed =
                widen(low, up, |bits, by| bits << by) & widen(high, down, |bits, by| bits >> by);
            for &var in vars {
                domains.keep(var, allowed)?;
            }
        }
        Ok(())
    }
}

/// The terms of a long sum with the largest groups first. Its bounds are tightest where few groups take
/// them all, and in their own order they would be cut along the rows of a grid alone.
fn by_cliques(terms: &[(Id, i64)], peers: &Peers) -> Vec<(Id, i64)> {
    if !(8..=64).contains(&terms.len()) {
        return terms.into();
    }
    let mates = |&(var, by): &(Id, i64)| {
        let is_mate = |other: &(Id, i64)| other.1 == by && peers.differ(var, other.0);
        (terms.iter()).rfold(0, |all, other| all << 1 | u64::from(is_mate(other)))
    };
    let mates = Vec::from_iter(terms.iter().map(mates));
    let (mut sorted, mut left) = (Vec::new(), u64::MAX >> (64 - terms.len()));
    while left != 0 {
        // From each variable, a clique grows by the mate that leaves it the most others.
        let grown = |first: usize| {
            let (mut clique, mut free) = (1_u64 << first, left & mates[first]);
            while let Some(at) = ones(free).max_by_key(|&at| (free & mates[at]).count_ones()) {
                (clique, free) = (clique | 1 << at, free & mates[at]);
            }
            clique
        };
        let largest = ones(left).map(grown).max_by_key(|all| all.count_ones());
        let largest = largest.unwrap_or(left);
        sorted.extend(ones(largest).map(|at| terms[at]));
        left ^= largest;
    }
    sorted
}

/// The least and the greatest digits that variables can hold together if they all differ.
struct Extremes {
    low: Bits,
    high: Bits,
    sums: [i64; 2],
    /// Without it, the rest means nothing.
    has_room: bool,
}

impl Extremes {
    #[inline(always)]
    fn width(&self) -> i64 {
        greatest(self.high) - least(self.low)
    }
}

#[inline(always)]
fn extremes(vars: &[Id], domains: &Domains) -> Extremes {
    let (mut low, mut high, mut sums, mut has_room): (Bits, Bits, _, _) = (0, 0, [0; 2], true);
    for &var in vars {
        let bits = domains.get(var);
        let above = !low & (bits | bits.wrapping_neg());
        let below = !high & Bits::MAX.wrapping_shr(bits.leading_zeros());
        has_room &= (above != 0) & (below != 0);
        low |= lowest(above);
        high |= highest(below | 1);
        sums = [sums[0] + least(above), sums[1] + greatest(below)];
    }
    Extremes {
        low,
        high,
        sums,
        has_room,
    }
}

/// The digits that are at most `by` steps on from one of `bits`.
#[inline(always)]
fn widen(mut bits: Bits, by: i64, step: impl Fn(Bits, i64) -> Bits) -> Bits {
    // Four doublings need no branch, and are enough for the usual digits.
    let (mut reach, by) = (0, by.min(63));
    let mut double = |bits: Bits| {
        let length = (reach + 1).min(by - reach);
        reach += length;
        bits | step(bits, length)
    };
    bits = (0..4).fold(bits, |bits, _| double(bits));
    if by > 15 {
        (0..2).fold(bits, |bits, _| double(bits))
    } else {
        bits
    }
}

/// Keeps exactly the digits that make `total` in two or three variables with coefficients of 1 or -1.
#[inline(always)]
fn few(terms: &[(Id, i64)], total: i64, peers: &Peers, domains: &mut Domains) -> Outcome {
    let [(a, sign), (b, other_sign)] = [terms[0], terms[1]];
    let (alike, differ) = (sign == other_sign, peers.differ(a, b));
    // Where the two count alike, the second's digits are mirrored. Then partners are a shift apart.
    let mirror = |bits: Bits| select_unpredictable(alike, bits.reverse_bits(), bits);
    // The digits of `first` and `second` that go together to make `total`.
    let partners = |first: Bits, second: Bits, total: i64| {
        let total = total * sign;
        let half = shift(Bits::from(total % 2 == 0), total / 2 - 1);
        let twice = select_unpredictable(alike, half, if total == 0 { !0 } else { 0 });
        let apart = total - 65 * i64::from(alike);
        let first = first & shift(second, apart) & !select_unpredictable(differ, twice, 0);
        (first, shift(first, -apart))
    };
    let (first, second) = (domains.get(a), mirror(domains.get(b)));
    let mut allowed = (0, 0);
    if let Some(&(c, last_sign)) = terms.get(2) {
        let clashes = [a, b].map(|var| Bits::from(peers.differ(c, var)));
        let mut third = 0;
        for at in ones(domains.get(c)) {
            let mirrored = if alike { 63 - at } else { at };
            let (x, y) = (!(clashes[0] << at), !(clashes[1] << mirrored));
            let found = partners(first & x, second & y, total - last_sign * (at as i64 + 1));
            allowed = (allowed.0 | found.0, allowed.1 | found.1);
            third |= Bits::from(found.0 != 0) << at;
        }
        domains.keep(c, third)?;
    } else {
        allowed = partners(first, second, total);
    }
    domains.keep(a, allowed.0)?;
    domains.keep(b, mirror(allowed.1))
}

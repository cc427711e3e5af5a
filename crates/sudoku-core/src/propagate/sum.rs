//! A linear sum, with any coefficients, in which some cells may be known to differ.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::domains::{
    Bits, Domains, Outcome, Place, greatest, is_single, least, lowest, ones, require,
};
use super::peers::Peers;

/// Cells that all differ and share a coefficient.
#[derive(Clone, Copy, Debug)]
struct Group {
    coefficient: i64,
    start: usize,
    end: usize,
}

/// The sum of some cells' digits, each times a coefficient, is `total`.
#[derive(Debug)]
pub(super) struct Sum {
    groups: Vec<Group>,
    /// Each cell's, as its group has it.
    coefficients: Vec<i64>,
    total: i64,
}

impl Sum {
    /// `terms` names each cell once. Also gives the cells in the order that the sum wants them.
    pub(super) fn new(terms: &[(Place, i64)], total: i64, peers: &Peers) -> (Vec<Place>, Self) {
        let (mut places, mut groups, mut left) = (Vec::new(), Vec::new(), terms.to_vec());
        while let Some(&(_, coefficient)) = left.first() {
            let start = places.len();
            left.retain(|&(place, own)| {
                let joins = own == coefficient
                    && (places[start..].iter()).all(|&other| peers.differ(other, place));
                places.extend(joins.then_some(place));
                !joins
            });
            let end = places.len();
            groups.push(Group {
                coefficient,
                start,
                end,
            });
        }
        let coefficients = (groups.iter())
            .flat_map(|group| (group.start..group.end).map(|_| group.coefficient))
            .collect();
        (
            places,
            Self {
                groups,
                coefficients,
                total,
            },
        )
    }

    /// The sum of the digits themselves, if they all differ and count alike.
    pub(super) fn as_cage(&self) -> Option<i64> {
        match self.groups[..] {
            [only] if only.coefficient.abs() == 1 => Some(self.total * only.coefficient),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn propagate(
        &self,
        places: &[Place],
        peers: &Peers,
        domains: &mut Domains,
    ) -> Outcome {
        let (mut open, mut count, mut rest) = ([(0, 0); 4], 0, self.total);
        for (&place, &coefficient) in places.iter().zip(&self.coefficients) {
            let bits = domains.get(place);
            open[count.min(3)] = (place, coefficient);
            count += usize::from(!is_single(bits));
            rest -= select_unpredictable(is_single(bits), coefficient * least(bits), 0);
        }
        if count <= 3 && open[..count].iter().all(|term| term.1.abs() == 1) {
            return match open[..count] {
                [] => require(rest == 0),
                [(place, sign)] => domains.keep(place, shift(1, rest * sign - 1)),
                _ => few(&open[..count], rest, peers, domains),
            };
        }
        // How far the total is above the least sum, and below the greatest.
        let (mut rise, mut fall, mut widest) = (self.total, -self.total, 0);
        for group in &self.groups {
            let (cells, coefficient) = (&places[group.start..group.end], group.coefficient);
            let Extremes { low, high, sums } = extremes(cells, domains);
            require(sums[0] <= sums[1])?;
            let [min, max] = sums.map(|sum| sum * coefficient);
            rise -= min.min(max);
            fall += min.max(max);
            widest = widest.max((greatest(high) - least(low)) * coefficient.abs());
        }
        require(rise >= 0 && fall >= 0)?;
        if rise.min(fall) >= widest {
            return Ok(());
        }
        for group in &self.groups {
            let cells = &places[group.start..group.end];
            let (up, down) = match group.coefficient {
                1 => (rise, fall),
                -1 => (fall, rise),
                by @ 0.. => (rise / by, fall / by),
                by => (fall / -by, rise / -by),
            };
            let Extremes { low, high, sums } = extremes(cells, domains);
            require(sums[0] <= sums[1])?;
            let allowed = widen(low, up) & widen(high.reverse_bits(), down).reverse_bits();
            for &place in cells {
                domains.keep(place, allowed)?;
            }
        }
        Ok(())
    }
}

/// The least and the greatest digits that cells can hold together if they all differ.
struct Extremes {
    low: Bits,
    high: Bits,
    /// Their sums. If the cells have no room, the first is above the second.
    sums: [i64; 2],
}

#[inline(always)]
fn extremes(places: &[Place], domains: &Domains) -> Extremes {
    let (mut low, mut high, mut sums): (Bits, Bits, _) = (0, 0, [0; 2]);
    for &place in places {
        let bits = domains.get(place);
        let above = !low & lowest(bits).wrapping_neg();
        let below = !high & Bits::MAX >> bits.leading_zeros();
        if above == 0 || below == 0 {
            sums = [1, 0];
            break;
        }
        low |= lowest(above);
        high |= 1 << (greatest(below) - 1);
        sums = [sums[0] + least(above), sums[1] + greatest(below)];
    }
    Extremes { low, high, sums }
}

/// The digits that are at most `by` above one of `bits`.
#[inline(always)]
fn widen(mut bits: Bits, by: i64) -> Bits {
    let (mut reach, by) = (0, by.min(63));
    while reach < by {
        let step = (reach + 1).min(by - reach);
        bits |= bits << step;
        reach += step;
    }
    bits
}

/// Keeps exactly the digits that make `total` in two or three cells with coefficients of 1 or -1.
#[inline(always)]
fn few(terms: &[(Place, i64)], total: i64, peers: &Peers, domains: &mut Domains) -> Outcome {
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
        let clashes = [a, b].map(|place| Bits::from(peers.differ(c, place)));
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

/// Adds `by` to each digit, and drops those that leave the word.
#[inline(always)]
fn shift(bits: Bits, by: i64) -> Bits {
    let (up, down) = (
        bits.wrapping_shl(by as u32),
        bits.wrapping_shr(by.wrapping_neg() as u32),
    );
    select_unpredictable(
        by.unsigned_abs() < 64,
        select_unpredictable(by < 0, down, up),
        0,
    )
}

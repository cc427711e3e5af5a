//! The search for plain squares of distinct numbers within a span of 128: candidates as bit sets.
//!
//! Bit w of a blank's set stands for the number of weight w. Reversing a set and shifting it gives
//! `rest - w` for all its members at once, so a line with two open blanks costs a few instructions
//! and one with three a short loop. Longer lines are held to their bounds.

use alloc::{vec, vec::Vec};

use grid_bitset::{BitSet, Members};

use super::model::Model;

/// The most blanks in a line: distinct numbers within the span allow order 11.
const LINE: usize = 11;

#[derive(Clone, Debug)]
pub(super) struct Sieve {
    /// The candidates of every blank, once for each choice on the path.
    candidates: Vec<u128>,
    levels: Vec<Level>,
    /// The blanks of each line and the lines of each blank, as bit sets.
    blanks_of: Vec<u128>,
    lines_of: Vec<u32>,
    /// Whether every spare number needs a place.
    uses_all: bool,
}

#[derive(Clone, Copy, Debug)]
struct Level {
    /// The blanks not yet settled, and the weights not yet used.
    open: u128,
    spare: u128,
    rest: [i32; 2 * LINE + 2],
}

/// The members of a set, ascending.
pub(super) fn members(set: u128) -> Members<128, 2> {
    BitSet::from_words([set as u64, (set >> 64) as u64]).iter()
}

/// `sum - w` for each w of the set whose reversal is given.
fn mirror(reversed: u128, sum: i32) -> u128 {
    match sum {
        0..128 => reversed >> (127 - sum),
        128..255 => reversed << (sum - 127),
        _ => 0,
    }
}

/// `sum / 2`, which two different numbers cannot both be.
fn half(sum: i32) -> u128 {
    u128::from(sum & !0xfe == 0) << (sum >> 1 & 127)
}

fn between(low: i32, high: i32) -> u128 {
    if low > 127 || high < 0 {
        return 0;
    }
    u128::MAX << low.max(0) & u128::MAX >> (127 - high.min(127))
}

impl Sieve {
    pub(super) fn suits(model: &Model) -> bool {
        model.plain
            && model.order <= LINE
            && model.weights[0].last().is_some_and(|&w| w < 128)
            && model.stock.iter().all(|&count| count <= 1)
    }

    /// `None` if the givens already lead to a contradiction.
    pub(super) fn new(model: &Model) -> Option<Self> {
        let set = |items: &[usize]| items.iter().fold(0u128, |set, &i| set | 1 << i);
        let count = model.cells.len();
        let mut level = Level {
            open: (1 << count) - 1,
            spare: model.spare_values().map(|v| 1 << model.weights[0][v]).sum(),
            rest: [0; _],
        };
        for (rest, sum) in level.rest.iter_mut().zip(&model.sums) {
            *rest = sum.target as i32;
        }
        let mut sieve = Self {
            candidates: vec![level.spare; count],
            levels: Vec::new(),
            blanks_of: model.sums.iter().map(|sum| set(&sum.blanks)).collect(),
            lines_of: model.sums_of.iter().map(|s| set(s) as u32).collect(),
            uses_all: !model.has_surplus,
        };
        sieve.propagate(&mut level, (1 << model.sums.len()) - 1)?;
        sieve.levels.push(level);
        Some(sieve)
    }

    pub(super) fn candidates(&self) -> &[u128] {
        &self.candidates[self.candidates.len() - self.lines_of.len()..]
    }

    pub(super) fn open(&self) -> u128 {
        self.levels[self.levels.len() - 1].open
    }

    /// The open blank with the fewest candidates for the tightness of its lines.
    pub(super) fn branch(&self) -> Option<usize> {
        let (open, candidates) = (self.open(), self.candidates());
        let mut pull = [0.0; 2 * LINE + 2];
        for (line, blanks) in self.blanks_of.iter().enumerate() {
            let k = (blanks & open).count_ones() as f32;
            pull[line] = 1.0 / ((k - 1.0) * (k - 1.0)).max(1.0);
        }
        let score = |blank: usize| {
            let pull: f32 = members(self.lines_of[blank].into()).map(|l| pull[l]).sum();
            (candidates[blank].count_ones() as f32 / pull).to_bits()
        };
        members(open).min_by_key(|&blank| score(blank))
    }

    /// Fills a blank and all that follows from it, unless that leads to a contradiction.
    pub(super) fn place(&mut self, blank: usize, weight: i64) -> bool {
        let end = self.candidates.len();
        self.candidates
            .extend_from_within(end - self.lines_of.len()..);
        self.candidates[end + blank] &= 1 << weight;
        let mut level = self.levels[self.levels.len() - 1];
        let consistent = self.propagate(&mut level, 0).is_some();
        if consistent {
            self.levels.push(level);
        } else {
            self.candidates.truncate(end);
        }
        consistent
    }

    pub(super) fn lift(&mut self) {
        self.levels.pop();
        self.candidates
            .truncate(self.levels.len() * self.lines_of.len());
    }

    /// Narrows the newest candidates until nothing changes. `stale` lines need another look.
    fn propagate(&mut self, level: &mut Level, mut stale: u32) -> Option<()> {
        let start = self.candidates.len() - self.lines_of.len();
        let sets = &mut self.candidates[start..];
        loop {
            // Settle the blanks with one candidate, and see how many places each number has.
            let (before, mut once, mut twice) = (level.open, 0, 0);
            for blank in members(level.open) {
                let set = sets[blank] & level.spare;
                if set == 0 {
                    return None;
                }
                let single = set & (set - 1) == 0;
                if set != sets[blank] || single {
                    stale |= self.lines_of[blank];
                }
                sets[blank] = set;
                if single {
                    level.open ^= 1 << blank;
                    level.spare ^= set;
                    for line in members(self.lines_of[blank].into()) {
                        level.rest[line] -= set.trailing_zeros() as i32;
                    }
                }
                twice |= once & set;
                once |= set;
            }
            let needed = if self.uses_all { level.spare } else { 0 };
            if needed & !once != 0 {
                return None;
            }
            let lonely = needed & !twice;
            if lonely != 0 {
                for blank in members(level.open) {
                    let own = sets[blank] & lonely;
                    if own != 0 {
                        sets[blank] = own & own.wrapping_neg();
                    }
                }
                continue;
            }
            if stale == 0 {
                return Some(());
            }
            // Short lines are cheap and decisive, so the others wait until those are quiet.
            let open_in = |line: usize| self.blanks_of[line] & level.open;
            let short = members(stale.into()).filter(|&line| open_in(line).count_ones() <= 2);
            let short: u32 = short.map(|line| 1 << line).sum();
            if short == 0 && before != level.open {
                continue;
            }
            for line in members(if short == 0 { stale } else { short }.into()) {
                let changed = narrow(sets, open_in(line), level.rest[line], level.spare)?;
                stale =
                    members(changed).fold(stale, |all, b| all | self.lines_of[b]) & !(1 << line);
            }
        }
    }
}

/// Keeps the candidates with which `blanks` can add up to `rest`. Returns the blanks that changed.
fn narrow(sets: &mut [u128], blanks: u128, rest: i32, spare: u128) -> Option<u128> {
    let (mut line, mut len) = ([0; LINE], 0);
    for blank in members(blanks) {
        line[len] = sets[blank] & spare;
        if line[len] == 0 {
            return None;
        }
        len += 1;
    }
    match &mut line[..len] {
        [] => return (rest == 0).then_some(0),
        [a] => *a &= between(rest, rest),
        [a, b] => {
            *a &= mirror(b.reverse_bits(), rest) & !half(rest);
            *b &= mirror(a.reverse_bits(), rest);
        }
        [a, b, c] => {
            let (back_b, back_c) = (b.reverse_bits(), c.reverse_bits());
            let mut kept = [0; 3];
            for x in members(*a) {
                let (pair, own) = (rest - x as i32, 1 << x);
                let clash = own | mirror(1 << (127 - x), pair) | half(pair);
                let second = *b & mirror(back_c, pair) & !clash;
                kept[0] |= if second == 0 { 0 } else { own };
                kept[1] |= second;
                kept[2] |= *c & mirror(back_b, pair) & !clash;
            }
            [*a, *b, *c] = kept;
        }
        line => {
            let low = |set: &u128| set.trailing_zeros() as i32;
            let high = |set: &u128| 127 - set.leading_zeros() as i32;
            let (least, most): (i32, i32) =
                (line.iter().map(low).sum(), line.iter().map(high).sum());
            // The other blanks also hold different numbers.
            let all = line.iter().fold(0, |all, set| all | set);
            let ends = |set: u128| members(set).take(len - 1).sum::<usize>() as i32;
            let (floor, ceiling) = (ends(all), 127 * (len as i32 - 1) - ends(all.reverse_bits()));
            for set in line {
                let (least, most) = (floor.max(least - low(set)), ceiling.min(most - high(set)));
                *set &= between(rest - most, rest - least);
            }
        }
    }
    let mut changed = 0;
    for (blank, &set) in members(blanks).zip(&line) {
        if set == 0 {
            return None;
        }
        changed |= u128::from(set != sets[blank]) << blank;
        sets[blank] = set;
    }
    Some(changed)
}

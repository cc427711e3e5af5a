//! The short arguments about one unit. Each works out its own strikes, so it claims only what it shows.

use alloc::{vec, vec::Vec};

use smallvec::SmallVec;

use super::finding::Finding;
use super::grid::{Bits, ODD, Strikes, greatest, is_single, least, ones, strike};
use super::parts::Test;
use super::sum::End;

use super::units::{FEW, Logic, VERY_FEW};
use crate::explain::{Premise, Reason};
use crate::{Candidates, Rule};

/// The sets of digits that are looked at before a part's combinations count as too many.
const MOST_SETS: usize = 2_000;

/// Gives `found` each set of `size` more digits from `pool`, with this sum if there is one, until it
/// says that it has enough or the `effort` is spent.
fn sets(
    chosen: Bits,
    pool: Bits,
    size: usize,
    sum: Option<i64>,
    effort: &mut usize,
    found: &mut dyn FnMut(Bits) -> bool,
) -> bool {
    if size == 0 {
        return sum.is_some_and(|sum| sum != 0) || found(chosen);
    }
    let digits = || {
        Candidates::from_bits(pool)
            .iter()
            .map(|digit| i64::from(digit.get()))
    };
    let range = || digits().take(size).sum()..=digits().rev().take(size).sum();
    if (pool.count_ones() as usize) < size || sum.is_some_and(|sum| !range().contains(&sum)) {
        return true;
    }
    *effort = effort.saturating_sub(1);
    let (first, rest) = (pool & pool.wrapping_neg(), pool & (pool - 1));
    *effort > 0
        && sets(
            chosen | first,
            rest,
            size - 1,
            sum.map(|sum| sum - least(first)),
            effort,
            found,
        )
        && sets(chosen, rest, size, sum, effort, found)
}

fn candidates(sets: &[Bits]) -> Vec<Candidates> {
    sets.iter().copied().map(Candidates::from_bits).collect()
}

impl Logic {
    /// The first short argument about a part that strikes something, and all that is `wanted`. It may
    /// have to be a plain one.
    pub(crate) fn argue(
        &self,
        part: usize,
        open: &mut [Bits],
        wanted: &[(usize, Bits)],
        is_plain: bool,
    ) -> Option<Finding> {
        let unit = &self.units[part];
        let good = |found: Option<Finding>| {
            found.filter(|found| found.gives(wanted) && (!is_plain || found.is_plain()))
        };
        let blanks = unit.blanks(open);
        let sets = self
            .combinations(part, open)
            .filter(|sets| blanks > 1 && !sets.is_empty());
        let by_sets = |most: usize, open: &[Bits]| {
            let sets = sets.as_ref().filter(|sets| sets.len() <= most)?;
            let mut strikes = Strikes::new();
            let held = self.strike_by_sets(part, sets, open, &mut strikes);
            let ways = sets.iter().map(|&set| candidates(&[set])).collect();
            Some(Finding {
                held,
                ..self.finding(part, Reason::Combinations(ways), strikes)
            })
        };
        let listed = |open: &[Bits]| {
            self.by_fillings(part, &unit.table()?.live(&unit.cells, open), open, wanted)
        };
        let is_tiny =
            blanks <= 1 || sets.is_none() && unit.count(open).is_some_and(|n| n <= VERY_FEW);
        (is_tiny.then(|| good(listed(open))).flatten())
            .or_else(|| good(self.by_needs(part, open)))
            .or_else(|| good(by_sets(VERY_FEW, open)))
            .or_else(|| good(self.by_bounds(part, End::Least, open)))
            .or_else(|| good(self.by_bounds(part, End::Greatest, open)))
            .or_else(|| good(by_sets(FEW, open)))
            .or_else(|| good(self.by_parity(part, open)))
            .or_else(|| good(self.by_crusts(part, open)))
            .or_else(|| good(listed(open)))
            .or_else(|| {
                // Where a sandwich's crusts can be says more than that a digit fails, however long the list.
                let tried = good(self.by_trying(part, open, wanted))?;
                let crusts = is_plain.then(|| self.by_crusts(part, open)).flatten();
                Some(crusts.filter(|found| found.gives(wanted)).unwrap_or(tried))
            })
    }

    /// The sets of digits that a cage or the like may still hold, if they are few.
    fn combinations(&self, part: usize, open: &mut [Bits]) -> Option<Vec<Bits>> {
        let cells = &self.parts[part].cells;
        (self.is_set(part) && cells.len() < self.grid.side).then_some(())?;
        let mut own = SmallVec::<[Bits; 12]>::new();
        cells.iter().for_each(|&cell| own.push(open[cell]));
        let placed = own
            .iter()
            .filter(|&&bits| is_single(bits))
            .fold(0, |all, bits| all | bits);
        let sum = match &self.parts[part].test {
            Test::Sum(sum) => Some(sum.total - ones(placed).map(|d| d as i64 + 1).sum::<i64>()),
            _ => None,
        };
        let (pool, mut all) = (
            own.iter().fold(0, |all, bits| all | bits) & !placed,
            Vec::new(),
        );
        let mut found = |set: Bits| {
            let left = |bits: Bits| {
                if is_single(bits) {
                    bits
                } else {
                    bits & set & !placed
                }
            };
            if own.iter().all(|&bits| left(bits) != 0) {
                cells
                    .iter()
                    .zip(&own)
                    .for_each(|(&cell, &bits)| open[cell] = left(bits));
                all.extend((sum.is_some() || self.may_be_filled(part, set, open)).then_some(set));
                cells
                    .iter()
                    .zip(&own)
                    .for_each(|(&cell, &bits)| open[cell] = bits);
            }
            all.len() <= FEW
        };
        let size = cells.len() - placed.count_ones() as usize;
        sets(placed, pool, size, sum, &mut { MOST_SETS }, &mut found).then_some(all)
    }

    /// Whether a part's filter lets it keep every digit of `set`.
    fn may_be_filled(&self, part: usize, set: Bits, open: &mut [Bits]) -> bool {
        let cells = &self.parts[part].cells;
        self.narrow(part, open) && cells.iter().fold(0, |all, &cell| all | open[cell]) == set
    }

    /// Strikes the digits that are in none of `sets`, and follows up those that are in all. It gives
    /// those of the latter that strike.
    fn strike_by_sets(
        &self,
        part: usize,
        sets: &[Bits],
        open: &[Bits],
        strikes: &mut Strikes,
    ) -> Bits {
        let (any, every) = sets
            .iter()
            .fold((0, !0), |(any, every), set| (any | set, every & set));
        let cells = &self.parts[part].cells;
        cells
            .iter()
            .for_each(|&cell| strike(strikes, open, cell, !any));
        self.follow_held(cells, every, open, strikes)
    }

    /// For a sum that is not listed: strikes by its combinations, and says whether it has any.
    pub(crate) fn infer_from_sets(
        &self,
        part: usize,
        open: &mut [Bits],
        strikes: &mut Strikes,
    ) -> bool {
        self.combinations(part, open).is_none_or(|sets| {
            sets.first()
                .inspect(|_| _ = self.strike_by_sets(part, &sets, open, strikes))
                .is_some()
        })
    }

    /// Strikes what follows from `cells` holding each of `digits`, and gives those that strike.
    pub(crate) fn follow_held(
        &self,
        cells: &[usize],
        digits: Bits,
        open: &[Bits],
        strikes: &mut Strikes,
    ) -> Bits {
        let mut striking = 0;
        for digit in ones(digits).map(|digit| 1 << digit) {
            let before = strikes.len();
            let holders = cells
                .iter()
                .copied()
                .filter(|&cell| open[cell] & digit != 0);
            match SmallVec::<[usize; 12]>::from_iter(holders)[..] {
                [cell] => strike(strikes, open, cell, !digit),
                ref holders => self.grid.point(holders, digit, open, strikes),
            }
            striking |= if strikes.len() > before { digit } else { 0 };
        }
        striking
    }

    /// The digits that a clue holds on any board: a quadruple's, or the middle ones of a long renban.
    fn by_needs(&self, part: usize, open: &[Bits]) -> Option<Finding> {
        let cells = &self.parts[part].cells;
        (matches!(self.parts[part].test, Test::Filter(_)) && cells.len() < self.grid.side)
            .then_some(())?;
        let mut bare = vec![self.grid.all; open.len()];
        let needed = ones(self.grid.all).map(|digit| 1 << digit).filter(|digit| {
            cells
                .iter()
                .for_each(|&cell| bare[cell] = self.grid.all & !digit);
            !self.narrow(part, &mut bare)
        });
        let (needed, mut strikes) = (needed.fold(0, |all, digit| all | digit), Strikes::new());
        let mut held = self.follow_held(cells, needed, open, &mut strikes);
        let holders = || cells.iter().filter(|&&cell| open[cell] & needed != 0);
        if holders().count() == needed.count_ones() as usize {
            holders().for_each(|&cell| strike(&mut strikes, open, cell, !needed));
            held = needed;
        }
        Some(Finding {
            held,
            ..self.finding(part, Reason::Holds, strikes)
        })
    }

    fn by_bounds(&self, part: usize, end: End, open: &[Bits]) -> Option<Finding> {
        let Test::Sum(sum) = &self.parts[part].test else {
            return None;
        };
        let (mut strikes, mut bounds) = (Strikes::new(), Vec::new());
        sum.limit(end, open, &mut strikes, Some((&self.grid, &mut bounds)));
        let equation = bounds.first().map(|_| sum.equation(&self.grid))?;
        Some(self.finding(part, Reason::Bounds { equation, bounds }, strikes))
    }

    fn by_parity(&self, part: usize, open: &[Bits]) -> Option<Finding> {
        let Test::Sum(sum) = &self.parts[part].test else {
            return None;
        };
        let (mut mixed, mut rest) = (None, sum.total);
        for &(_, cell) in sum.terms.iter().filter(|term| term.0 % 2 != 0) {
            match (open[cell] & ODD, open[cell] & !ODD) {
                (0, _) => {}
                (_, 0) => rest += 1,
                _ if mixed.replace(cell).is_some() => return None,
                _ => {}
            }
        }
        let (cell, mut strikes) = (mixed?, Strikes::new());
        strike(
            &mut strikes,
            open,
            cell,
            if rest % 2 == 0 { ODD } else { !ODD },
        );
        let mut found = self.finding(part, Reason::Parity(sum.equation(&self.grid)), strikes);
        found.cells.retain(|&other| other != cell);
        found.cells.insert(0, cell);
        Some(found)
    }

    /// Where the crusts of a sandwich can be, and round which digits.
    fn by_crusts(&self, part: usize, open: &[Bits]) -> Option<Finding> {
        let Premise::Rule(Rule::Sandwich { sum, .. }) = self.clue(part).premise else {
            return None;
        };
        let (line, all) = (&self.parts[part].cells, self.grid.all);
        let [low, high] = [1, 1 << (greatest(all) - 1)];
        let (mut kept, mut crusts) = (vec![0; line.len()], Vec::new());
        let digits = |cells: &[usize]| cells.iter().fold(0, |all, &cell| all | open[cell]);
        let holds = |cells: &[usize], set: Bits| {
            set & !digits(cells) == 0 && cells.iter().all(|&cell| open[cell] & set != 0)
        };
        let mut effort = 10 * MOST_SETS;
        for (first, last) in (0..line.len()).flat_map(|a| (a + 1..line.len()).map(move |b| (a, b)))
        {
            let (inside, rest) = (&line[first + 1..last], all & !low & !high);
            let outside = [&line[..first], &line[last + 1..]].concat();
            let fits =
                |&[a, b]: &[Bits; 2]| open[line[first]] & a != 0 && open[line[last]] & b != 0;
            let orders = Vec::from_iter([[low, high], [high, low]].into_iter().filter(fits));
            let mut fillings = Vec::new();
            let mut found = |set: Bits| {
                fillings
                    .extend((holds(inside, set) && holds(&outside, rest & !set)).then_some(set));
                true
            };
            (orders.is_empty()
                || sets(
                    0,
                    rest,
                    inside.len(),
                    Some(sum.into()),
                    &mut effort,
                    &mut found,
                ))
            .then_some(())?;
            for &set in &fillings {
                for (at, kept) in kept.iter_mut().enumerate() {
                    *kept |= match [first, last].iter().position(|&end| end == at) {
                        Some(end) => orders.iter().fold(0, |all, order| all | order[end]),
                        None if first < at && at < last => set,
                        None => rest & !set,
                    };
                }
            }
            let ends = [first, last].map(|at| self.grid.cell(line[at]));
            crusts.extend(fillings.first().map(|_| (ends, candidates(&fillings))));
        }
        (!crusts.is_empty() && crusts.len() <= FEW && self.grid.side <= 9).then_some(())?;
        let mut strikes = Strikes::new();
        line.iter()
            .zip(kept)
            .for_each(|(&cell, kept)| strike(&mut strikes, open, cell, !kept));
        Some(self.finding(part, Reason::Crusts(crusts), strikes))
    }
}

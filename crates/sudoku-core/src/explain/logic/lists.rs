//! The arguments about a unit that go through its fillings, where no named one applies.

use alloc::{vec, vec::Vec};

use super::finding::Finding;
use super::grid::{Bits, Strikes, covers, is_single};
use super::parts::Test;
use super::table::count;
use super::units::{FEW, Logic, VERY_FEW};
use crate::explain::Reason;
use crate::{Candidates, Digit};

/// The most cells that a clue may rule a digit out by, with no list, and still be short.
const MOST_GIVEN: usize = 2;

/// The most blank cells in a list of the fillings of several parts.
const MOST_COLUMNS: usize = 6;

impl Logic {
    /// What the `live` fillings of a unit strike, if they are few or make few combinations.
    pub(crate) fn by_fillings(
        &self,
        index: usize,
        live: &[u64],
        open: &[Bits],
        wanted: &[(usize, Bits)],
    ) -> Option<Finding> {
        let unit = &self.units[index];
        let (table, ways, mut strikes) = (unit.table()?, count(live), Strikes::new());
        (ways > 0).then(|| table.strike(&self.grid, &unit.cells, live, open, &mut strikes));
        strikes.first()?;
        let choices = (unit.blanks(open) > 1)
            .then(|| self.choices(index, live))
            .flatten();
        let plain =
            (choices.iter()).flat_map(|choices| self.plain_strikes(index, choices, open, &strikes));
        let plain = Strikes::from_iter(plain);
        let is_short = ways <= FEW && (unit.parts.len() == 1 || unit.blanks(open) <= MOST_COLUMNS);
        let reason = match choices {
            Some(choices)
                if covers(&plain, &strikes)
                    || (!is_short || choices.len() <= VERY_FEW && ways > VERY_FEW)
                        && !plain.is_empty()
                        && covers(&plain, wanted) =>
            {
                strikes = plain;
                Reason::Combinations(choices)
            }
            choices if !is_short => Reason::Arrangements(choices?),
            _ => {
                let digit = |&index: &u8| Digit::from_index(index.into());
                let digits = |filling: &[u8]| filling.iter().map(digit).collect();
                let mut fillings: Vec<Vec<Digit>> = table.fillings(live).map(digits).collect();
                tiny_sort::unstable::sort(&mut fillings);
                Reason::Fillings(fillings)
            }
        };
        Some(self.finding(index, reason, strikes))
    }

    /// The `live` fillings of a unit of cages or the like as sets of digits, if those are few.
    fn choices(&self, index: usize, live: &[u64]) -> Option<Vec<Vec<Candidates>>> {
        let (unit, table) = (&self.units[index], self.units[index].table()?);
        (unit.house.is_none() && unit.parts.iter().all(|&part| self.is_set(part))).then_some(())?;
        let mut choices: Vec<Vec<Candidates>> = Vec::new();
        for filling in table.fillings(live) {
            let set = |&part: &usize| {
                let own = unit
                    .cells
                    .iter()
                    .zip(filling)
                    .filter(|one| self.parts[part].cells.contains(one.0));
                own.map(|(_, &digit)| Digit::from_index(digit.into()))
                    .collect()
            };
            let choice = Vec::from_iter(unit.parts.iter().map(set));
            if !choices.contains(&choice) {
                let digits = |choice: &[Candidates]| {
                    Vec::from_iter(choice.iter().flat_map(|set| set.iter()))
                };
                let place = choices.partition_point(|other| digits(other) < digits(&choice));
                choices.insert(place, choice);
                (choices.len() <= FEW).then_some(())?;
            }
        }
        Some(choices)
    }

    /// Those of `strikes` that the sets of digits show, however they are arranged.
    fn plain_strikes(
        &self,
        index: usize,
        choices: &[Vec<Candidates>],
        open: &[Bits],
        strikes: &Strikes,
    ) -> Strikes {
        let (unit, mut plain) = (&self.units[index], Strikes::new());
        for &(cell, digits) in strikes {
            let mut shown = !0;
            for choice in choices {
                let mut barred = 0;
                for (&part, set) in unit.parts.iter().zip(choice) {
                    barred |= match self.parts[part].cells.contains(&cell) {
                        true => !set.bits(),
                        false if unit.all_differ || !unit.cells.contains(&cell) => {
                            let cells = self.parts[part].cells.iter();
                            let unseen = cells.filter(|&&own| !self.grid.sees(cell, own));
                            unseen.fold(set.bits(), |digits, &own| digits & !open[own])
                        }
                        false => 0,
                    };
                }
                shown &= barred;
            }
            plain.extend((digits & shown != 0).then_some((cell, digits & shown)));
        }
        plain
    }

    /// Why a unit has no filling.
    pub(crate) fn broken(&self, index: usize, open: &[Bits]) -> Finding {
        let (grid, cells) = (&self.grid, &self.units[index].cells);
        let out_of_reach = match self.parts.get(index).map(|part| &part.test) {
            Some(Test::Sum(sum)) => sum.out_of_reach(grid, open),
            _ => None,
        };
        let reason = out_of_reach
            .or_else(|| Some(Reason::TooFew(grid.cells(&self.too_few(cells, open)?))))
            .unwrap_or_else(|| Reason::Broken(self.needs(index, open, &[])));
        self.finding(index, reason, Strikes::new())
    }

    /// What a player sees by trying the digit: in a part with few blanks, or from few of its cells.
    pub(crate) fn by_trying(
        &self,
        part: usize,
        open: &mut [Bits],
        wanted: &[(usize, Bits)],
    ) -> Option<Finding> {
        let (unit, mut strikes) = (&self.units[part], Strikes::new());
        if unit.blanks(open) <= 3 && self.infer(part, false, open, &mut strikes) {
            (!strikes.is_empty() && covers(&strikes, wanted)).then_some(())?;
            let goal = if wanted.is_empty() { &strikes } else { wanted };
            let given = self.needs(part, open, goal);
            let reason = Reason::RuledOut(given);
            return Some(self.finding(part, reason, strikes));
        }
        self.by_filter(part, open, wanted, MOST_GIVEN)
    }

    /// What a part's filter strikes, if it needs the candidates of at most so many blank cells.
    pub(crate) fn by_filter(
        &self,
        part: usize,
        open: &mut [Bits],
        wanted: &[(usize, Bits)],
        most: usize,
    ) -> Option<Finding> {
        let (cells, mut strikes) = (&self.parts[part].cells, Strikes::new());
        (matches!(self.parts[part].test, Test::Filter(_)) && self.filter(part, open, &mut strikes))
            .then_some(())?;
        let &(cell, digits) = strikes.first()?;
        let strikes_from = |loose: &mut [Bits]| {
            let mut strikes = Strikes::new();
            self.filter_always(part, loose, &mut strikes);
            strikes.retain(|one| {
                one.1 &= open[one.0];
                one.1 != 0
            });
            strikes
        };
        // A step has one argument: what the clue rules out on any board, or else the case against one digit.
        let mut loose = vec![self.grid.all; open.len()];
        strikes = strikes_from(&mut loose);
        if strikes.is_empty() || !covers(&strikes, wanted) {
            let least = [(cell, digits & digits.wrapping_neg())];
            loose = self.loosened(part, open, if wanted.is_empty() { &least } else { wanted });
            strikes = strikes_from(&mut loose);
        }
        let is_given = |&&cell: &&usize| loose[cell] != self.grid.all && !is_single(open[cell]);
        let is_short = cells.iter().filter(is_given).count() <= most;
        (is_short && !strikes.is_empty() && covers(&strikes, wanted)).then_some(())?;
        Some(self.finding(part, Reason::RuledOut(self.lacking(cells, &loose)), strikes))
    }

    /// All that a unit strikes, however long the argument.
    pub(crate) fn by_any_means(
        &self,
        index: usize,
        open: &mut [Bits],
        wanted: &[(usize, Bits)],
    ) -> Option<Finding> {
        let (unit, mut strikes) = (&self.units[index], Strikes::new());
        (self.infer(index, false, open, &mut strikes) && !strikes.is_empty()).then_some(())?;
        let short = unit.table().and_then(|table| {
            self.by_fillings(index, &table.live(&unit.cells, open), open, wanted)
        });
        let direct = || {
            (index < self.parts.len()).then(|| self.by_filter(index, open, wanted, usize::MAX))?
        };
        short.or_else(direct).or_else(|| {
            let reason = match unit.count(open) {
                Some(ways) => Reason::Many(ways as u32),
                None => Reason::RuledOut(self.lacking(&unit.cells, open)),
            };
            Some(self.finding(index, reason, strikes))
        })
    }
}

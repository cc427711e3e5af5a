//! The arguments about a unit that go through its fillings, where no named one applies.

use alloc::vec::Vec;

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
            (choices.iter()).flat_map(|choices| self.plain_strikes(index, choices, &strikes));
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
                        false if unit.all_differ || !unit.cells.contains(&cell) => set.bits(),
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
        let (grid, mut given) = (&self.grid, self.units[index].cells.clone());
        given.retain(|&cell| open[cell] != grid.all);
        let mut reason = None;
        match self.parts.get(index).map(|part| &part.test) {
            Some(Test::Sum(sum)) => reason = sum.out_of_reach(grid, open),
            Some(Test::Filter(_)) => {
                let mut relaxed = open.to_vec();
                given.retain(|&cell| {
                    relaxed[cell] = grid.all;
                    let is_needed = self.filter(index, &mut relaxed, &mut Strikes::new());
                    relaxed[cell] = if is_needed { open[cell] } else { grid.all };
                    is_needed
                });
            }
            _ => {}
        }
        let reason = reason.unwrap_or_else(|| Reason::Broken(grid.cells(&given)));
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
            let given = unit
                .cells
                .iter()
                .filter(|&&cell| open[cell] != self.grid.all);
            let reason = Reason::RuledOut(given.map(|&cell| self.grid.cell(cell)).collect());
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
        let goal = if wanted.is_empty() {
            strikes.get(..1)?
        } else {
            wanted
        }
        .to_vec();
        let mut relaxed = open.to_vec();
        let mut strikes_from = |relaxed: &mut [Bits]| {
            strikes.clear();
            self.filter(part, relaxed, &mut strikes);
            strikes.retain(|one| {
                one.1 &= open[one.0];
                one.1 != 0
            });
            covers(&strikes, &goal)
        };
        let mut given = Vec::new();
        for &cell in cells
            .iter()
            .rev()
            .filter(|&&cell| open[cell] != self.grid.all)
        {
            relaxed[cell] = self.grid.all;
            if !strikes_from(&mut relaxed) {
                relaxed[cell] = open[cell];
                given.insert(0, cell);
            }
        }
        let blanks = given.iter().filter(|&&cell| !is_single(open[cell])).count();
        (strikes_from(&mut relaxed) && blanks <= most).then_some(())?;
        Some(self.finding(part, Reason::RuledOut(self.grid.cells(&given)), strikes))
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
                None => Reason::RuledOut(self.grid.cells(&unit.cells)),
            };
            Some(self.finding(index, reason, strikes))
        })
    }
}

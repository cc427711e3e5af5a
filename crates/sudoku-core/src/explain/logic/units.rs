//! Units: a part of a rule, or a few that are looked at together, with the list of its fillings.
//!
//! Candidates only ever go, so a list that was made once stays good. Whether a unit counts as listed
//! depends on the candidates alone, so a hint is the same step that an explanation would take.

use alloc::{vec, vec::Vec};
use core::cell::OnceCell;

use backtrack::{Budget, Meter, Stopped};
use smallvec::SmallVec;

use super::blocks::Blocks;
use super::grid::{Bits, Grid, Strikes, is_single, ones, strike};
use super::parts::{self, Clue, Filters, Part, Test};
use super::sum::End;
use super::table::{Table, count};
use super::total::Added;
use crate::explain::Premise;
use crate::{Puzzle, Rule};

/// The most fillings that a player is shown.
pub(crate) const FEW: usize = 12;

/// So few are taken in at a glance, and say more than the bounds of a sum do.
pub(crate) const VERY_FEW: usize = 4;

/// The most cells of a unit that is listed.
const MOST_CELLS: usize = 24;

/// A single part is listed once its cells can be filled in at most so many ways: a sum, whose search
/// is quick, and any other.
const MOST_WAYS: [u64; 2] = [70_000, 6_000];

/// A filter waits while there are more ways than this, so that the checker can try them all. It
/// admits an empty row of nine.
const MOST_CHECKED: u64 = 400_000;

/// The nodes of a search for one filling.
const GLANCE: u64 = 200;

/// The most fillings of one part that are kept.
const MOST_FILLINGS: usize = 6_000;

pub(crate) struct Unit {
    pub(crate) cells: Vec<usize>,
    /// Places in [`Logic::parts`].
    pub(crate) parts: Vec<usize>,
    /// The house that it fills, if it is made for one.
    pub(crate) house: Option<usize>,
    pub(crate) all_differ: bool,
    table: Option<Table>,
    /// Its number of candidates when it was last listed, and the most fillings that were asked for.
    listed_at: (u32, usize),
    /// Whether the table may be used on the board as it is.
    is_listed: bool,
    /// Its number of candidates when it last had no plain argument, and no short one.
    pub(crate) quiet_at: [u32; 2],
}

/// All that the clues of a puzzle say.
pub(crate) struct Logic {
    pub(crate) grid: Grid,
    pub(crate) clues: Vec<Clue>,
    /// Those of the rules, then those of the sums of houses once they are asked for.
    pub(crate) parts: Vec<Part>,
    /// How many parts are those of the rules.
    pub(crate) stated: usize,
    /// One for each part, and then those of several parts once they are asked for.
    pub(crate) units: Vec<Unit>,
    /// By cell, its relations with the end at which it stands.
    pub(crate) relations_of: Vec<Vec<(usize, usize)>>,
    pub(crate) stage: Stage,
    /// Whether there is more to the rules than houses.
    pub(crate) is_variant: bool,
    filters: Filters,
    /// The blocks for innies and outies, once they are asked for.
    pub(crate) blocks: OnceCell<Blocks>,
    /// By house, what each cell outside leaves unseen of it, once that is asked for.
    pub(super) unseen: OnceCell<Vec<Vec<Vec<usize>>>>,
    /// The totals of several sums, once they are asked for.
    pub(crate) added: Option<Vec<Added>>,
}

/// How many of the units have been made. Most puzzles never need the later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Stated,
    HouseSums,
    Joints,
}

impl Unit {
    pub(crate) fn table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.is_listed)
    }

    pub(crate) fn size(&self, open: &[Bits]) -> u32 {
        self.cells.iter().map(|&cell| open[cell].count_ones()).sum()
    }

    pub(crate) fn blanks(&self, open: &[Bits]) -> usize {
        self.cells
            .iter()
            .filter(|&&cell| !is_single(open[cell]))
            .count()
    }

    /// The number of its fillings, if they are listed.
    pub(crate) fn count(&self, open: &[Bits]) -> Option<usize> {
        Some(count(&self.table()?.live(&self.cells, open)))
    }
}

impl Logic {
    pub(crate) fn new(puzzle: &Puzzle, grid: Grid) -> Self {
        let (clues, parts, filters) = parts::split(puzzle, &grid);
        let mut logic = Self {
            relations_of: vec![Vec::new(); grid.peers.len()],
            is_variant: !parts.is_empty() || grid.has_loose_peers(),
            grid,
            clues,
            stated: parts.len(),
            parts: Vec::new(),
            units: Vec::new(),
            stage: Stage::Stated,
            filters,
            blocks: OnceCell::new(),
            unseen: OnceCell::new(),
            added: None,
        };
        parts.into_iter().for_each(|part| logic.add_part(part));
        logic
    }

    /// No unit of several parts may have been added yet.
    pub(crate) fn add_part(&mut self, part: Part) {
        let index = self.parts.len();
        if let Test::Relation(_) = part.test {
            (part.cells.iter().zip(0..))
                .for_each(|(&at, end)| self.relations_of[at].push((index, end)));
        }
        self.parts.push(part);
        self.add_unit(vec![index], None);
    }

    pub(crate) fn add_unit(&mut self, parts: Vec<usize>, house: Option<usize>) {
        let mut cells = house.map_or(Vec::new(), |house| self.grid.houses[house].1.clone());
        for &cell in parts.iter().flat_map(|&part| &self.parts[part].cells) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        self.units.push(Unit {
            all_differ: self.grid.all_differ(&cells),
            cells,
            parts,
            house,
            table: None,
            listed_at: (0, 0),
            is_listed: false,
            quiet_at: [0; 2],
        });
    }

    pub(crate) fn clue(&self, part: usize) -> &Clue {
        &self.clues[self.parts[part].clue]
    }

    pub(crate) fn ways(&self, unit: usize, open: &[Bits]) -> u64 {
        let Unit {
            cells, all_differ, ..
        } = &self.units[unit];
        self.grid.ways(cells, *all_differ, open)
    }

    /// Whether a part is known by its set of digits, as a cage or a renban is.
    pub(crate) fn is_set(&self, part: usize) -> bool {
        match &self.parts[part].test {
            Test::Sum(sum) => sum.as_cage().is_some(),
            Test::Filter(_) => self.clue(part).is_set && self.units[part].all_differ,
            Test::Only(_) | Test::Relation(_) => false,
        }
    }

    /// The cell at the other end of a relation, and what `digits` at this `end` leave it.
    #[inline]
    pub(crate) fn partners(&self, part: usize, end: usize, digits: Bits) -> (usize, Bits) {
        let Part { cells, test, .. } = &self.parts[part];
        let allowed = match test {
            Test::Relation(relation) => relation.partners(end, digits, self.units[part].all_differ),
            _ => self.grid.all,
        };
        (cells[1 - end], allowed)
    }

    /// Lists one part, unless it has too many fillings.
    pub(crate) fn list_part(
        &mut self,
        part: usize,
        open: &[Bits],
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let is_small = match self.parts[part].test {
            Test::Sum(_) => self.ways(part, open) <= MOST_WAYS[0],
            Test::Filter(_) => self.ways(part, open) <= MOST_WAYS[1],
            Test::Relation(_) => !self.clue(part).is_global,
            Test::Only(_) => false,
        };
        self.list(part, usize::from(is_small) * MOST_FILLINGS, open, meter)
    }

    pub(crate) fn list_parts(&mut self, open: &[Bits], meter: &mut Meter) -> Result<(), Stopped> {
        (0..self.parts.len()).try_for_each(|part| self.list_part(part, open, meter))
    }

    /// Has the unit listed if it has at most so many fillings, and otherwise not.
    pub(crate) fn list(
        &mut self,
        index: usize,
        most: usize,
        open: &[Bits],
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let unit = &mut self.units[index];
        unit.is_listed = false;
        let (size, width) = (unit.size(open), unit.cells.len());
        if most == 0 || width > MOST_CELLS {
            return Ok(());
        }
        let table = match unit.table.take() {
            Some(table) if unit.listed_at.0 == size => Some(table),
            Some(table) => Some(table.compacted(&unit.cells, open)),
            None if unit.listed_at.0 == size && unit.listed_at.1 >= most => return Ok(()),
            None => {
                let mut lister = Lister::new(self, index, most, open, meter);
                let is_whole = lister.extend(0, true)?;
                is_whole.then(|| Table::new(lister.digits, width, self.grid.side))
            }
        };
        let unit = &mut self.units[index];
        unit.is_listed = (table.iter()).any(|table| count(&table.live(&unit.cells, open)) <= most);
        (unit.table, unit.listed_at) = (table, (size, most));
        Ok(())
    }

    /// Strikes some of what a part forbids from its own cells, and says whether it may still be met.
    /// That is exact once each has one digit.
    pub(crate) fn narrow(&self, index: usize, open: &mut [Bits]) -> bool {
        let Part { cells, test, .. } = &self.parts[index];
        match test {
            Test::Only(digits) => keep(open, cells[0], *digits),
            Test::Relation(_) => (0..2).all(|end| {
                let (other, allowed) = self.partners(index, end, open[cells[end]]);
                keep(open, other, allowed)
            }),
            Test::Sum(sum) => sum.narrow(open),
            Test::Filter(filter) => {
                self.must_wait(index, open) || self.filters.narrow(*filter, cells, open)
            }
        }
    }

    /// Whether the checker could not confirm what a filter strikes.
    fn must_wait(&self, part: usize, open: &[Bits]) -> bool {
        match self.clue(part).premise {
            // A custom rule is its own checker, and these lines are checked from their two ends.
            Premise::CustomRule(_) | Premise::Rule(Rule::Between(_) | Rule::Lockout { .. }) => {
                false
            }
            _ => self.ways(part, open) > MOST_CHECKED,
        }
    }

    /// Whether a short search shows that a unit has no filling.
    pub(super) fn has_no_filling(&self, unit: usize, open: &[Bits]) -> bool {
        let meter = &mut Budget::unlimited().nodes(GLANCE).meter();
        self.units[unit].cells.len() <= MOST_CELLS
            && Lister::new(self, unit, 0, open, meter).extend(0, true) == Ok(true)
    }

    /// Adds what a unit rules out to `strikes`, and says whether it may still be met. It rests on the
    /// unit's own cells alone, and leaves `open` as it was.
    ///
    /// If it is to be `brief`, a sum with many fillings goes by its bounds alone.
    pub(crate) fn infer(
        &self,
        index: usize,
        brief: bool,
        open: &mut [Bits],
        strikes: &mut Strikes,
    ) -> bool {
        let unit = &self.units[index];
        let test = self.parts.get(index).map(|part| &part.test);
        if let Some(table) = unit.table() {
            let live = table.live(&unit.cells, open);
            let ways = count(&live);
            let is_long = || ways > FEW && unit.blanks(open) > 3 && !self.is_set(index);
            if !(brief && matches!(test, Some(Test::Sum(_))) && is_long()) {
                if ways > 0 {
                    table.strike(&self.grid, &unit.cells, &live, open, strikes);
                }
                return ways > 0;
            }
        }
        match test {
            None => true,
            // One end at a time makes one argument. The unit is asked again once it has struck.
            Some(Test::Sum(sum)) => {
                sum.limit(End::Least, open, strikes, None)
                    && (!strikes.is_empty() || sum.limit(End::Greatest, open, strikes, None))
                    && (!strikes.is_empty() || self.infer_from_sets(index, open, strikes))
            }
            Some(_) => self.filter(index, open, strikes),
        }
    }

    /// Adds what one run of [`narrow`](Self::narrow) would take to `strikes`.
    pub(crate) fn filter(&self, part: usize, open: &mut [Bits], strikes: &mut Strikes) -> bool {
        matches!(self.parts[part].test, Test::Filter(_)) && self.must_wait(part, open)
            || self.filter_always(part, open, strikes)
    }

    /// The same however open the cells are, to see how little a strike rests on.
    pub(super) fn filter_always(
        &self,
        part: usize,
        open: &mut [Bits],
        strikes: &mut Strikes,
    ) -> bool {
        let (Part { cells, test, .. }, mut before) =
            (&self.parts[part], SmallVec::<[Bits; 12]>::new());
        cells.iter().for_each(|&cell| before.push(open[cell]));
        let holds = match *test {
            Test::Filter(filter) => self.filters.narrow(filter, cells, open),
            _ => self.narrow(part, open),
        };
        for (&cell, bits) in cells.iter().zip(before) {
            let kept = core::mem::replace(&mut open[cell], bits);
            strike(strikes, open, cell, if holds { !kept } else { 0 });
        }
        holds
    }
}

fn keep(open: &mut [Bits], cell: usize, digits: Bits) -> bool {
    open[cell] &= digits;
    open[cell] != 0
}

/// The search for all fillings of a unit.
struct Lister<'a> {
    logic: &'a Logic,
    unit: &'a Unit,
    /// For each of its cells, the set of the places of its peers.
    sight: Vec<u64>,
    open: Vec<Bits>,
    most: usize,
    digits: Vec<u8>,
    meter: &'a mut Meter,
}

impl<'a> Lister<'a> {
    fn new(
        logic: &'a Logic,
        unit: usize,
        most: usize,
        open: &[Bits],
        meter: &'a mut Meter,
    ) -> Self {
        let (unit, grid) = (&logic.units[unit], &logic.grid);
        let seen = |&a: &usize| {
            unit.cells
                .iter()
                .rfold(0, |all, &b| all << 1 | u64::from(grid.sees(a, b)))
        };
        let sight = unit.cells.iter().map(seen).collect();
        Self {
            logic,
            unit,
            sight,
            open: open.into(),
            most,
            digits: Vec::new(),
            meter,
        }
    }

    /// Fills the cells whose places are not in `done`, and says whether the list is within its limit.
    fn extend(&mut self, done: u64, has_chosen: bool) -> Result<bool, Stopped> {
        let (cells, logic) = (&self.unit.cells[..], self.logic);
        let rest = !done & ((1 << cells.len()) - 1);
        if has_chosen || rest == 0 {
            self.meter
                .spend(u64::from(rest.count_ones() > 1), || None)?;
            if !self
                .unit
                .parts
                .iter()
                .all(|&part| logic.narrow(part, &mut self.open))
            {
                return Ok(true);
            }
        }
        let Some(at) = ones(rest).min_by_key(|&at| self.open[cells[at]].count_ones()) else {
            (self.digits).extend(
                cells
                    .iter()
                    .map(|&cell| self.open[cell].trailing_zeros() as u8),
            );
            return Ok(self.digits.len() <= self.most * cells.len());
        };
        let mut saved = [0; MOST_CELLS];
        (saved.iter_mut().zip(cells)).for_each(|(bits, &cell)| *bits = self.open[cell]);
        let is_choice = !is_single(saved[at]);
        for digit in ones(saved[at]) {
            (cells.iter().zip(saved)).for_each(|(&cell, bits)| self.open[cell] = bits);
            self.open[cells[at]] = 1 << digit;
            let mut peers = ones(self.sight[at] & rest);
            if peers.all(|peer| keep(&mut self.open, cells[peer], !(1 << digit)))
                && !self.extend(done | 1 << at, is_choice)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

//! The board within a trial: marks, and for each that has gone, the reason.

use alloc::{boxed::Box, vec, vec::Vec};

use backtrack::{Meter, Stopped};

use crate::explain::logic::grid::{Bits, Strikes, is_single};
use crate::explain::logic::units::Logic;
use crate::explain::sink::Position;
use crate::explain::{Impasse, Step};
use crate::{Candidates, Cell, Digit, House};

pub(super) struct TrialState<'a> {
    pub(super) side: usize,
    pub(super) houses: Vec<(House, Vec<usize>)>,
    pub(super) logic: Option<&'a Logic>,
    /// The cells of each part of a rule, and for each cell the places of its parts.
    pub(super) parts: Vec<&'a [usize]>,
    parts_of: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    /// Each cell's marks. A filled cell has its digit.
    pub(super) open: Vec<Bits>,
    filled: Vec<bool>,
    /// For each part of a rule, whether it may have something new to strike.
    stale: Vec<bool>,
    pub(super) trail: Vec<Entry>,
    /// By cell and digit, the entry that last struck the mark. It counts while the mark is gone.
    pub(super) struck_by: Vec<Option<u32>>,
}

/// The state as it was before an assumption.
pub(super) struct Start {
    /// The place of the assumption in the trail.
    pub(super) entry: usize,
    open: Vec<Bits>,
    filled: Vec<bool>,
    stale: Vec<bool>,
}

/// A digit that was placed, or the first mark that a rule or an inner trial struck.
pub(super) struct Entry {
    pub(super) cell: usize,
    pub(super) digit: Digit,
    pub(super) reason: Reason,
}

/// Houses and parts of rules go by their places in the state's lists.
pub(super) enum Reason {
    Assumed,
    LastInCell,
    LastInHouse(usize),
    /// With the marks that its cells had, and those that it struck.
    Rule(usize, Vec<Bits>, Vec<(usize, Bits)>),
    Trial(Box<Refutation>),
}

/// A trial that ended in a contradiction.
pub(super) struct Refutation {
    pub(super) step: Step,
    /// The entries of the trials around it that it rests on.
    pub(super) outer: Vec<usize>,
}

impl<'a> TrialState<'a> {
    pub(super) fn new(at: Position<'_>, logic: Option<&'a Logic>) -> Self {
        let (geometry, side) = (at.geometry, at.geometry.side);
        let parts = logic.map_or(Vec::new(), Logic::trial_units);
        let mut parts_of = vec![Vec::new(); side * side];
        for (part, cells) in parts.iter().enumerate() {
            cells.iter().for_each(|&cell| parts_of[cell].push(part));
        }
        Self {
            side,
            houses: geometry.houses.clone(),
            logic,
            peers: geometry.all_peers(),
            open: at.state.open_digits(),
            filled: Vec::from_iter(at.state.values.iter().map(|&value| value != 0)),
            stale: vec![true; parts.len()],
            parts,
            parts_of,
            trail: Vec::new(),
            struck_by: vec![None; side * side * side],
        }
    }

    pub(super) fn marks(&self, cell: usize) -> Candidates {
        Candidates::from_bits(self.open[cell])
    }

    /// The cells that have the fewest marks, but two or more.
    pub(super) fn cells_with_fewest(&self) -> Vec<usize> {
        let counts = self.open.iter().map(|marks| marks.count_ones());
        let fewest = counts.clone().filter(|&count| count > 1).min();
        let cells = counts.enumerate().filter(|&(_, n)| Some(n) == fewest);
        cells.map(|(cell, _)| cell).collect()
    }

    pub(super) fn assume(&mut self, cell: usize, digit: Digit) -> Start {
        let start = Start {
            entry: self.trail.len(),
            open: self.open.clone(),
            filled: self.filled.clone(),
            stale: self.stale.clone(),
        };
        self.place(cell, digit, Reason::Assumed);
        start
    }

    pub(super) fn struck_since(&self, start: &Start) -> usize {
        let struck = |(then, now): (&Bits, &Bits)| (then ^ now).count_ones() as usize;
        start.open.iter().zip(&self.open).map(struck).sum()
    }

    pub(super) fn rewind(&mut self, start: Start) {
        self.trail.truncate(start.entry);
        (self.open, self.filled, self.stale) = (start.open, start.filled, start.stale);
    }

    /// Strikes the mark that an inner trial refuted.
    pub(super) fn adopt(&mut self, refutation: Refutation) {
        let (cell, digit) = refutation.step.removals[0];
        let cell = self.index(cell);
        self.strike(cell, 1 << digit.index());
        self.record(cell, digit, Reason::Trial(refutation.into()));
    }

    /// Takes singles and the rules' eliminations until there is a contradiction, or none is left.
    pub(super) fn settle(&mut self, meter: &mut Meter) -> Result<Option<Impasse>, Stopped> {
        loop {
            meter.tick()?;
            let before = self.trail.len();
            if let Some(cell) = self.open.iter().position(|&marks| marks == 0) {
                return Ok(Some(Impasse::EmptyCell(Cell::at(cell, self.side))));
            }
            self.last_marks();
            if self.trail.len() == before
                && let Some(impasse) = self.last_places()
            {
                return Ok(Some(impasse));
            }
            if self.trail.len() == before && !self.apply_rules(meter)? {
                return Ok(None);
            }
        }
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.row() * self.side + cell.column()
    }

    fn last_marks(&mut self) {
        for cell in 0..self.open.len() {
            if !self.filled[cell]
                && let Some(digit) = self.marks(cell).single()
            {
                self.place(cell, digit, Reason::LastInCell);
            }
        }
    }

    fn last_places(&mut self) -> Option<Impasse> {
        let all = Candidates::up_to(self.side).bits();
        let mut found = Vec::new();
        for (index, (house, cells)) in self.houses.iter().enumerate() {
            let (mut once, mut twice) = (0, 0);
            for &cell in cells {
                twice |= once & self.open[cell];
                once |= self.open[cell];
            }
            if let Some(digit) = Candidates::from_bits(all & !once).first() {
                return Some(Impasse::NoPlace(*house, digit));
            }
            for &cell in cells.iter().filter(|&&cell| !is_single(self.open[cell])) {
                let digit = Candidates::from_bits(self.open[cell] & !twice).first();
                found.extend(digit.map(|digit| (cell, digit, index)));
            }
        }
        for (cell, digit, house) in found {
            if !self.filled[cell] && self.marks(cell).contains(digit) {
                self.place(cell, digit, Reason::LastInHouse(house));
            }
        }
        None
    }

    /// Runs the parts of the rules until a cell is down to one mark, and says whether any struck.
    fn apply_rules(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        let (Some(logic), before) = (self.logic, self.trail.len()) else {
            return Ok(false);
        };
        for index in 0..self.parts.len() {
            if !core::mem::take(&mut self.stale[index]) {
                continue;
            }
            meter.tick()?;
            let mut strikes = Strikes::new();
            if !logic.infer(index, false, &mut self.open, &mut strikes) {
                strikes = logic.emptied(index, &self.open);
            }
            let Some(&(cell, digits)) = strikes.first() else {
                continue;
            };
            let marks = self.parts[index]
                .iter()
                .map(|&cell| self.open[cell])
                .collect();
            (strikes.iter()).for_each(|&(cell, digits)| self.strike(cell, digits));
            let decided = (strikes.iter()).any(|&(at, _)| is_single(self.open[at]));
            let digit = Digit::from_index(digits.trailing_zeros() as usize);
            self.record(cell, digit, Reason::Rule(index, marks, strikes.into_vec()));
            if decided {
                break;
            }
        }
        Ok(self.trail.len() > before)
    }

    fn place(&mut self, cell: usize, digit: Digit, reason: Reason) {
        let bit = 1 << digit.index();
        self.filled[cell] = true;
        self.strike(cell, !bit);
        for n in 0..self.peers[cell].len() {
            self.strike(self.peers[cell][n], bit);
        }
        self.record(cell, digit, reason);
    }

    /// The entry that is recorded next takes the blame.
    #[inline]
    fn strike(&mut self, cell: usize, digits: Bits) {
        let struck = self.open[cell] & digits;
        if struck == 0 {
            return;
        }
        self.open[cell] ^= struck;
        for digit in Candidates::from_bits(struck) {
            self.struck_by[cell * self.side + digit.index()] = Some(self.trail.len() as u32);
        }
        (self.parts_of[cell].iter()).for_each(|&part| self.stale[part] = true);
    }

    fn record(&mut self, cell: usize, digit: Digit, reason: Reason) {
        self.trail.push(Entry {
            cell,
            digit,
            reason,
        });
    }
}

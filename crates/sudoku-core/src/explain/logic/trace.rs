//! Follows a supposition through houses and clues, breadth first, and finds what its contradiction needs.

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::mem;

use super::answers::Answers;
use super::grid::{Bits, Strikes, is_single, ones, strike};
use super::parts::Test;
use super::units::Logic;
use crate::Technique;

/// One line of an argument. Digits count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// This cell holds this digit.
    Suppose(usize, usize),
    LastInCell(usize),
    /// In this house, this digit has one place left or none.
    LastInHouse(usize, usize),
    /// In this house, this digit has places that some cells see all of.
    SeenPlaces(usize, usize),
    /// Two peers have the same two candidates.
    NakedPair([usize; 2]),
    /// This cell's candidates strike across its relations.
    Partners(usize),
    Unit(usize),
    /// A total of several sums.
    Added(usize),
}

/// How a move strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Own,
    /// It filled this cell, which is a peer.
    Conflict(usize),
    /// It filled this cell, which is related.
    Partner(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Event {
    /// The place of its move in the log.
    pub(crate) by: usize,
    pub(crate) effect: Effect,
    pub(crate) cell: usize,
    pub(crate) digits: Bits,
}

/// How a supposition ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    EmptyCell(usize),
    /// The last move is a digit with no place, or a unit with no filling.
    LastMove,
}

/// What is to be looked at again.
#[derive(Clone, Copy)]
enum Task {
    Cell(usize),
    House(usize),
    Unit(usize),
}

pub(crate) struct Trace<'a> {
    pub(crate) logic: &'a Logic,
    pub(crate) start: &'a [Bits],
    answers: Answers,
    pub(crate) open: Vec<Bits>,
    /// By cell, whether its digit has been struck from its peers under the supposition.
    pub(crate) is_filled: Vec<bool>,
    pub(crate) log: Vec<Move>,
    pub(crate) events: Vec<Event>,
    /// The totals that may be used.
    pub(crate) added: Vec<usize>,
    /// By cell, the units that may be used.
    units_of: Vec<Vec<usize>>,
    queue: VecDeque<Task>,
    /// By cell, then by house, then by unit: the digits lost since it was queued.
    waiting: Vec<Bits>,
}

impl<'a> Trace<'a> {
    /// For one of the three suppositions. All but the long one leave out joint units and long lists of
    /// fillings.
    pub(crate) fn new(logic: &'a Logic, start: &'a [Bits], technique: Technique) -> Self {
        let is_brief = technique != Technique::LongSupposition;
        let mut units_of = vec![Vec::new(); start.len()];
        for (index, unit) in logic
            .units
            .iter()
            .enumerate()
            .filter(|one| one.1.blanks(start) > 0)
        {
            let is_used = match logic.parts.get(index).map(|part| &part.test) {
                Some(Test::Relation(_)) | None => !is_brief && unit.table().is_some(),
                Some(_) => logic.serves(technique, index, start),
            };
            unit.cells
                .iter()
                .filter(|_| is_used)
                .for_each(|&cell| units_of[cell].push(index));
        }
        Self {
            logic,
            start,
            answers: Answers::new(logic, is_brief),
            open: start.into(),
            is_filled: vec![false; start.len()],
            log: Vec::new(),
            events: Vec::new(),
            added: Vec::new(),
            units_of,
            queue: VecDeque::new(),
            waiting: vec![0; start.len() + logic.grid.houses.len() + logic.units.len()],
        }
    }

    pub(crate) fn rewind(&mut self) {
        self.open.copy_from_slice(self.start);
        self.is_filled.fill(false);
        self.log.clear();
        self.events.clear();
    }

    /// Supposes a digit, and follows it for at most so many rounds. It says whether nothing more follows.
    pub(crate) fn follow(
        &mut self,
        cell: usize,
        digit: usize,
        rounds: usize,
    ) -> Result<bool, Fault> {
        self.rewind();
        self.queue.clear();
        self.waiting.fill(0);
        self.make(Move::Suppose(cell, digit))?;
        let mut seen = 0;
        for _ in 0..rounds {
            // What needs no clue comes first in a round, as it is the easier to follow.
            let (houses, units) = (
                self.open.len(),
                self.open.len() + self.logic.grid.houses.len(),
            );
            let fresh = mem::replace(&mut seen, self.events.len())..seen;
            let mut wake = |slot: usize, task, digits| {
                if self.waiting[slot] == 0 {
                    self.queue.push_back(task);
                }
                self.waiting[slot] |= digits;
            };
            for &Event { cell, digits, .. } in &self.events[fresh.clone()] {
                wake(cell, Task::Cell(cell), digits);
                for house in self.logic.grid.houses_of[cell]
                    .iter()
                    .map(|&house| house as usize)
                {
                    wake(houses + house, Task::House(house), digits);
                }
            }
            for &Event { cell, digits, .. } in &self.events[fresh] {
                (self.units_of[cell].iter())
                    .for_each(|&at| wake(units + at, Task::Unit(at), digits));
            }
            // A total is slow to ask for strikes, so that waits until nothing else is left.
            let is_idle = self.queue.is_empty();
            for at in 0..self.added.len() {
                if is_idle || self.logic.added()[self.added[at]].spare(&self.open) < 0 {
                    self.make(Move::Added(self.added[at]))?;
                }
            }
            if is_idle && self.events.len() == seen {
                return Ok(true);
            }
            while let Some(task) = self.queue.pop_front() {
                match task {
                    Task::Cell(cell) => {
                        self.waiting[cell] = 0;
                        self.look_at_cell(cell)?;
                    }
                    Task::House(house) => {
                        let digits = mem::take(&mut self.waiting[houses + house]);
                        self.look_at_house(house, digits)?;
                    }
                    Task::Unit(unit) => {
                        self.waiting[units + unit] = 0;
                        self.make(Move::Unit(unit))?;
                    }
                }
            }
        }
        Ok(false)
    }

    fn look_at_cell(&mut self, cell: usize) -> Result<(), Fault> {
        let (logic, digits) = (self.logic, self.open[cell]);
        if is_single(digits) {
            return self.make(Move::LastInCell(cell));
        }
        if !logic.relations_of[cell].is_empty() {
            self.make(Move::Partners(cell))?;
        }
        if digits.count_ones() == 2
            && let Some(&peer) = logic.grid.peers[cell]
                .iter()
                .find(|&&at| self.open[at] == digits)
        {
            self.make(Move::NakedPair([cell.min(peer), cell.max(peer)]))?;
        }
        Ok(())
    }

    fn look_at_house(&mut self, house: usize, digits: Bits) -> Result<(), Fault> {
        let (mut twice, mut once, mut settled) = (0, 0, 0);
        for &cell in &self.logic.grid.houses[house].1 {
            let bits = self.open[cell];
            (twice, once) = (twice | once & bits, once | bits);
            settled |= if is_single(bits) { bits } else { 0 };
        }
        ones(digits & !twice & !settled)
            .try_for_each(|d| self.make(Move::LastInHouse(house, d)))?;
        let several = digits & twice & !settled;
        if several == 0 {
            return Ok(());
        }
        let confined = several & self.logic.confined(house, &self.open);
        ones(confined).try_for_each(|d| self.make(Move::SeenPlaces(house, d)))
    }

    /// Makes a move if it applies, and logs it if it does anything.
    pub(crate) fn make(&mut self, next: Move) -> Result<(), Fault> {
        let before = self.events.len();
        let outcome = self.apply(next);
        if outcome.is_err() || self.events.len() > before {
            self.log.push(next);
        }
        outcome
    }

    fn apply(&mut self, next: Move) -> Result<(), Fault> {
        let (logic, mut strikes) = (self.logic, Strikes::new());
        match next {
            Move::Suppose(cell, digit) => return self.fill(cell, 1 << digit),
            Move::LastInCell(cell) if is_single(self.open[cell]) => return self.fill(cell, !0),
            Move::LastInCell(_) => {}
            Move::LastInHouse(house, digit) => {
                let cells = logic.grid.houses[house].1.iter();
                let mut places = cells.filter(|&&cell| self.open[cell] >> digit & 1 == 1);
                match (places.next(), places.next()) {
                    (None, _) => return Err(Fault::LastMove),
                    (Some(&cell), None) => return self.fill(cell, 1 << digit),
                    _ => {}
                }
            }
            Move::SeenPlaces(house, digit) => {
                logic.seen_places(house, digit, &self.open, &mut strikes)
            }
            Move::NakedPair(cells) => {
                let digits = self.open[cells[0]] | self.open[cells[1]];
                for digit in ones(digits).filter(|_| digits.count_ones() == 2) {
                    logic
                        .grid
                        .point(&cells, 1 << digit, &self.open, &mut strikes);
                }
            }
            Move::Partners(cell) => {
                for &(part, end) in &logic.relations_of[cell] {
                    let (other, allowed) = logic.partners(part, end, self.open[cell]);
                    strike(&mut strikes, &self.open, other, !allowed);
                }
            }
            Move::Unit(unit) => {
                if !self.answers.infer(logic, unit, &self.open, &mut strikes) {
                    return Err(Fault::LastMove);
                }
            }
            Move::Added(index) => {
                if !logic.added()[index].infer(&self.open, &mut strikes) {
                    return Err(Fault::LastMove);
                }
            }
        }
        strikes
            .iter()
            .try_for_each(|&(cell, digits)| self.strike(Effect::Own, cell, digits))?;
        // A clue that leaves one of its cells one digit places it in the same line.
        if matches!(next, Move::Partners(_) | Move::Unit(_) | Move::Added(_)) {
            let is_own = |cell| match next {
                Move::Unit(unit) => logic.units[unit].cells.contains(&cell),
                Move::Added(index) => logic.added()[index].cells.contains(&cell),
                _ => true,
            };
            let is_decided = |one: &(usize, Bits)| is_single(self.open[one.0]) && is_own(one.0);
            strikes.retain(|one| is_decided(one));
            for &(cell, _) in &strikes {
                self.fill(cell, !0)?;
            }
        }
        Ok(())
    }

    /// Leaves the cell only the digit in `kept`, and strikes what that rules out at once.
    fn fill(&mut self, cell: usize, kept: Bits) -> Result<(), Fault> {
        self.strike(Effect::Own, cell, !kept)?;
        if mem::replace(&mut self.is_filled[cell], true) {
            return Ok(());
        }
        let (logic, digit) = (self.logic, self.open[cell]);
        (logic.grid.peers[cell].iter())
            .try_for_each(|&at| self.strike(Effect::Conflict(cell), at, digit))?;
        logic.relations_of[cell]
            .iter()
            .try_for_each(|&(part, end)| {
                let (other, allowed) = logic.partners(part, end, digit);
                self.strike(Effect::Partner(cell), other, !allowed)
            })
    }

    #[inline]
    fn strike(&mut self, effect: Effect, cell: usize, digits: Bits) -> Result<(), Fault> {
        let digits = self.open[cell] & digits;
        if digits == 0 {
            return Ok(());
        }
        self.open[cell] ^= digits;
        self.events.push(Event {
            by: self.log.len(),
            effect,
            cell,
            digits,
        });
        if self.open[cell] == 0 {
            Err(Fault::EmptyCell(cell))
        } else {
            Ok(())
        }
    }

    /// Makes these moves afresh, and gives the fault if they still come to one.
    pub(crate) fn replay(&mut self, moves: impl Iterator<Item = Move>) -> Option<Fault> {
        self.rewind();
        moves.into_iter().try_for_each(|next| self.make(next)).err()
    }

    /// The moves that the fault goes back to. It leaves each event only the digits that are read later.
    pub(crate) fn slice(&mut self, fault: Fault) -> Vec<Move> {
        let (logic, mut read, mut moves) = (self.logic, vec![0; self.open.len()], Vec::new());
        if let Fault::EmptyCell(cell) = fault {
            read[cell] = !0;
        }
        let mut events = self.events.iter_mut().rev().peekable();
        for (place, &made) in self.log.iter().enumerate().rev() {
            let mut is_needed = place == 0 || place + 1 == self.log.len();
            let is_placing = matches!(made, Move::Suppose(..) | Move::LastInHouse(..));
            while let Some(event) = events.next_if(|event| event.by == place) {
                event.digits &= read[event.cell];
                is_needed |= event.digits != 0;
                if let Effect::Conflict(cell) | Effect::Partner(cell) = event.effect
                    && event.digits != 0
                    && !is_placing
                {
                    read[cell] = !0;
                }
            }
            if !is_needed {
                continue;
            }
            moves.push(made);
            let (cells, digits) = match &made {
                Move::Suppose(..) => continue,
                Move::LastInCell(cell) | Move::Partners(cell) => (core::slice::from_ref(cell), !0),
                &(Move::LastInHouse(house, digit) | Move::SeenPlaces(house, digit)) => {
                    (&logic.grid.houses[house].1[..], 1 << digit)
                }
                Move::NakedPair(cells) => (&cells[..], !0),
                &Move::Unit(unit) => (&logic.units[unit].cells[..], !0),
                &Move::Added(index) => (&logic.added()[index].scope[..], !0),
            };
            cells.iter().for_each(|&cell| read[cell] |= digits);
        }
        moves.reverse();
        moves
    }

    /// Leaves out each move without which there is still a fault. It gives nothing if there is none to
    /// begin with: a move may do something else once the moves before it have changed.
    pub(crate) fn shorten(&mut self, mut moves: Vec<Move>) -> Option<Vec<Move>> {
        self.replay(moves.iter().copied())?;
        let mut at = moves.len();
        while at > 1 {
            at -= 1;
            let rest = moves[..at].iter().chain(&moves[at + 1..]).copied();
            if let Some(fault) = self.replay(rest) {
                let (whole, needed) = (self.log.clone(), self.slice(fault));
                let is_enough =
                    needed.len() == whole.len() || self.replay(needed.iter().copied()).is_some();
                moves = if is_enough { needed } else { whole };
                at = at.min(moves.len());
            }
        }
        Some(moves)
    }
}

//! The pencil method: three questions, asked house by house.
//!
//! 1. Yes or no: strike each mark that stands in a peer. A last mark is the answer.
//! 2. True or false: a mark that appears once in the house is the answer there.
//! 3. Or: when a whole round of the houses gives nothing, try a mark.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use backtrack::Meter;

use super::driver::{NoStep, Strategy};
use super::sink::{Position, Want};
use super::state::{Geometry, State};
use super::{Premise, Rating, Step, Technique};
use crate::{Board, Candidates, Cell, Digit, House, Puzzle, Solution};

/// The two singles, and what is tried when a round of the houses has found none.
pub(super) const TECHNIQUES: &[Technique] = &[
    Technique::NakedSingle,
    Technique::HiddenSingle,
    Technique::RuleElimination,
    Technique::ClueFillings,
    Technique::ManyFillings,
    Technique::Trial,
];

/// The rating of a hidden single outside a box.
const IN_LINE: Rating = Rating::tenths(15);

/// The board with every mark pencilled into each blank cell that has none.
pub(super) fn marked(board: &Board) -> Board {
    let mut marked = board.clone();
    for cell in board.puzzle().cells().filter(|&c| board.get(c).is_none()) {
        (marked.set_marks(cell, marks(board, cell))).expect("the cell is blank and in the grid");
    }
    marked
}

fn marks(board: &Board, cell: Cell) -> Candidates {
    let puzzle = board.puzzle();
    let given = (puzzle.marks(cell)).unwrap_or(Candidates::up_to(puzzle.side()));
    match board.marks(cell) {
        Candidates::EMPTY => given,
        own => given & own,
    }
}

/// A person at work on a board. Each item is their next step.
pub(super) struct Pencil<'a> {
    puzzle: &'a Puzzle,
    geometry: &'a Geometry,
    solution: &'a Solution,
    cap: Rating,
    meter: Meter,
    state: State,
    /// By cell, the marks that stand in a peer but are yet to be struck.
    unstruck: Vec<Candidates>,
    round: Vec<usize>,
    /// The place in `round` of the house in hand.
    house: usize,
}

impl<'a> Pencil<'a> {
    pub(super) fn new(
        board: &'a Board,
        geometry: &'a Geometry,
        solution: &'a Solution,
        cap: Rating,
        meter: Meter,
    ) -> Self {
        let (puzzle, state) = (board.puzzle(), State::new(geometry, board));
        let mut unstruck = vec![Candidates::EMPTY; state.candidates.len()];
        for cell in state.blanks() {
            unstruck[cell] = marks(board, geometry.cell(cell)) - state.candidates[cell];
        }
        let unit = |house| geometry.houses.iter().position(|one| one.0 == house);
        Self {
            puzzle,
            geometry,
            solution,
            cap,
            meter,
            state,
            unstruck,
            round: round(puzzle).into_iter().filter_map(unit).collect(),
            house: 0,
        }
    }

    /// The striking out that each cell still needs.
    pub(super) fn strike_outs(&self) -> Vec<Step> {
        let all = (0..self.unstruck.len()).filter_map(|cell| self.strike_out(cell));
        all.filter(|step| step.rating <= self.cap).collect()
    }

    /// Fills the grid, and gives its rating. Each step is added to `steps`, if there is such a list.
    pub(super) fn finish(self, mut steps: Option<&mut Vec<Step>>) -> Result<Rating, NoStep> {
        let mut rating = Rating::MIN;
        for step in self {
            let step = step?;
            rating = rating.max(step.rating);
            if let Some(steps) = &mut steps {
                steps.push(step);
            }
        }
        Ok(rating)
    }

    fn find(&mut self) -> Result<Step, NoStep> {
        for _ in 0..self.round.len() {
            self.meter.tick().map_err(NoStep::Stopped)?;
            let (house, cells) = &self.geometry.houses[self.round[self.house]];
            let step = (cells.iter().find_map(|&cell| self.last_mark(cell)))
                .or_else(|| cells.iter().find_map(|&cell| self.strike_out(cell)))
                .or_else(|| self.only_place(*house, cells));
            if let Some(step) = step {
                return (step.rating <= self.cap)
                    .then_some(step)
                    .ok_or(NoStep::Capped);
            }
            self.house = (self.house + 1) % self.round.len();
        }
        let at = Position {
            puzzle: self.puzzle,
            geometry: self.geometry,
            state: &self.state,
            solution: Some(self.solution),
        };
        let strategy = Strategy {
            techniques: &TECHNIQUES[2..],
            cap: self.cap,
        };
        strategy.next(at, Want::First, &mut self.meter)
    }

    fn strike_out(&self, index: usize) -> Option<Step> {
        self.unstruck[index].first()?;
        let (cell, mut step) = (self.geometry.cell(index), Step::new(Technique::StrikeOut));
        let peers = self.geometry.peers(index);
        for digit in self.unstruck[index] {
            let holder = (peers.iter()).find(|&&peer| self.state.values[peer] == digit.get());
            let holder = self.geometry.cell(*holder?);
            step.premises.push(Premise::Cell(holder));
            step.candidates.push((holder, digit));
            step.removals.push((cell, digit));
        }
        let house = |&house: &u32| self.geometry.houses[house as usize].0;
        (step.houses).extend(self.geometry.houses_of[index].iter().map(house));
        Some(step)
    }

    fn last_mark(&self, index: usize) -> Option<Step> {
        let digit = (self.state.candidates[index] | self.unstruck[index]).single()?;
        let cell = self.geometry.cell(index);
        let mut step = answer(Technique::NakedSingle, cell, digit);
        step.premises.push(Premise::Cell(cell));
        Some(step)
    }

    fn only_place(&self, house: House, cells: &[usize]) -> Option<Step> {
        let (candidates, mut once, mut twice) =
            (&self.state.candidates, Candidates::EMPTY, Candidates::EMPTY);
        for &cell in cells {
            (once, twice) = (once | candidates[cell], twice | (once & candidates[cell]));
        }
        let digit = (once - twice).first()?;
        let cell = cells
            .iter()
            .find(|&&cell| candidates[cell].contains(digit))?;
        let cell = self.geometry.cell(*cell);
        let mut step = answer(Technique::HiddenSingle, cell, digit);
        step.rest_on_link(house, digit, vec![cell]);
        step.houses.push(house);
        if !matches!(house, House::Box(_)) {
            step.rating = IN_LINE;
        }
        Some(step)
    }
}

impl Iterator for Pencil<'_> {
    type Item = Result<Step, NoStep>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.state.is_filled() {
            return None;
        }
        Some(self.find().inspect(|step| {
            let geometry = self.geometry;
            self.state.apply(geometry, step);
            for &(cell, digit) in &step.removals {
                self.unstruck[geometry.index(cell)].remove(digit);
            }
            for &(cell, digit) in &step.placements {
                self.unstruck[geometry.index(cell)] = Candidates::EMPTY;
                for peer in geometry.peers(geometry.index(cell)) {
                    self.unstruck[peer].remove(digit);
                }
            }
        }))
    }
}

fn answer(technique: Technique, cell: Cell, digit: Digit) -> Step {
    let mut step = Step::new(technique);
    step.candidates.push((cell, digit));
    step.placements.push((cell, digit));
    step
}

/// The houses in the order of one round.
///
/// It starts with the box that has the most givens. The boxes beside it follow, fullest first, and
/// then their rows. The other bands go the same way, then the columns and any other houses.
fn round(puzzle: &Puzzle) -> Vec<House> {
    let houses = puzzle.houses();
    let mut boxes = Vec::from_iter(houses.iter().filter(|one| matches!(one.0, House::Box(_))));
    let givens = |cells: &[Cell]| cells.iter().filter_map(|&cell| puzzle.get(cell)).count();
    tiny_sort::stable::sort_by_key(&mut boxes, |(_, cells)| Reverse(givens(cells)));
    // The pieces of a jigsaw make one band.
    let height = (puzzle.layout().box_shape()).map_or(puzzle.side(), |(height, _)| height);
    let mut round = Vec::new();
    while let Some((_, fullest)) = boxes.first() {
        let band = fullest[0].row() / height;
        let beside = boxes.extract_if(.., |(_, cells)| cells[0].row() / height == band);
        round.extend(beside.map(|&(house, _)| house));
        round.extend((band * height..(band + 1) * height).map(House::Row));
    }
    for &(house, _) in &houses {
        if !round.contains(&house) {
            round.push(house);
        }
    }
    round
}

//! The steps up to the next digit, less those that it does not need.

use alloc::{vec, vec::Vec};

use backtrack::Meter;

use super::driver::{NoStep, Strategy};
use super::sink::{Position, Want};
use super::state::{Geometry, State};
use super::{Case, Cause, Family, Impasse, Pattern, Premise, Rating, Step};
use crate::{Board, Candidates, Cell, Digit, House, Puzzle, Solution};

/// Listing all the steps of a harder technique takes too long, so those are not looked for again.
const FOUND_AGAIN: Rating = Rating::tenths(60);

/// The candidates of each cell, in reading order.
type Marks = Vec<Candidates>;

/// Gives what the strategy finds once some steps are taken: one step, or all of them.
type Finder<'a> = dyn FnMut(Strategy<'_>, &[Step], Want) -> Result<Vec<Step>, NoStep> + 'a;

/// The board must have a blank, and allow the solution.
pub(super) fn steps(
    board: &Board,
    solution: &Solution,
    strategy: Strategy<'_>,
    meter: &mut Meter,
) -> Result<Vec<Step>, NoStep> {
    let (puzzle, solution) = (board.puzzle(), Some(solution));
    let (mut steps, mut seen) = (Vec::new(), Vec::new());
    let geometry = &*Geometry::of(puzzle);
    let at = |state: &State, strategy: Strategy<'_>, want, meter: &mut Meter| {
        let at = Position {
            puzzle,
            geometry,
            state,
            solution,
        };
        match want {
            Want::All => strategy.all(at, meter).map_err(NoStep::Stopped),
            _ => strategy.next(at, want, meter).map(|step| vec![step]),
        }
    };
    let start = State::new(geometry, board);
    let mut state = start.clone();
    while state.values == start.values {
        seen.push(state.candidates.clone());
        let found = at(&state, strategy, Want::First, meter)?;
        state.apply(geometry, &found[0]);
        steps.extend(found);
    }
    prune(puzzle, steps, seen, &mut |strategy, taken, want| {
        let mut state = start.clone();
        taken.iter().for_each(|step| state.apply(geometry, step));
        at(&state, strategy, want, meter)
    })
}

/// Tries to do without each step in turn, from the last but one to the first. `seen` has the
/// candidates before each step.
fn prune(
    puzzle: &Puzzle,
    mut steps: Vec<Step>,
    mut seen: Vec<Marks>,
    find: &mut Finder<'_>,
) -> Result<Vec<Step>, NoStep> {
    let (side, houses) = (puzzle.side(), puzzle.houses());
    let needs = Needs { puzzle, houses };
    let place = |cell: Cell| cell.row() * side + cell.column();
    'spare: for spare in (0..steps.len() - 1).rev() {
        let (mut kept, mut kept_seen) = (steps[..spare].to_vec(), seen[..spare].to_vec());
        let mut marks = seen[spare].clone();
        for (n, step) in steps.iter().enumerate().skip(spare + 1) {
            // The candidates that stand now, and did not when the step was found.
            let back = || {
                let cells = puzzle.cells().zip(marks.iter().zip(&seen[n]));
                cells.flat_map(|(cell, (&now, &then))| (now - then).iter().map(move |d| (cell, d)))
            };
            // If it rests on one of them, its words no longer hold. A pattern may also strike one.
            let is_stale = back().any(|(cell, digit)| needs.need(step, cell, digit));
            let may_do_more = step.technique.family() != Family::Clues
                && back().any(|mark| step.removals.iter().any(|own| own.1 == mark.1));
            let mut again = None;
            if (is_stale || may_do_more) && step.cases.is_empty() && step.rating <= FOUND_AGAIN {
                let (techniques, cap) = (&[step.technique], step.rating);
                let all = find(Strategy { techniques, cap }, &kept, Want::All)?;
                again = all.into_iter().find(|other| does_as_much(other, step));
            }
            let Some(mut step) = again.or_else(|| (!is_stale).then(|| step.clone())) else {
                continue 'spare;
            };
            // Later steps may show any candidate that stood when they were found.
            if let Some(after) = seen.get(n + 1) {
                (step.removals).retain(|&(cell, digit)| !after[place(cell)].contains(digit));
            }
            kept_seen.push(marks.clone());
            for &(cell, digit) in &step.removals {
                marks[place(cell)].remove(digit);
            }
            kept.push(step);
        }
        (steps, seen) = (kept, kept_seen);
    }
    Ok(steps)
}

fn does_as_much(step: &Step, other: &Step) -> bool {
    let removes = |mark| step.removals.binary_search(mark).is_ok();
    step.placements == other.placements
        && (!step.placements.is_empty() || other.removals.iter().all(removes))
}

/// Tells what an argument rests on.
struct Needs<'a> {
    puzzle: &'a Puzzle,
    houses: Vec<(House, Vec<Cell>)>,
}

impl Needs<'_> {
    /// Whether `step` may rest on `digit` being no candidate of `cell`.
    fn need(&self, step: &Step, cell: Cell, digit: Digit) -> bool {
        let is_place = |house: House, of: Digit| {
            let has = |one: &(House, Vec<Cell>)| one.0 == house && one.1.contains(&cell);
            of == digit && self.houses.iter().any(has)
        };
        let by_premise = |premise: &Premise| match premise {
            Premise::Cell(own) => *own == cell,
            Premise::House(house, of) => is_place(*house, *of),
            // In a cage or the like, a swap also rests on the other cells.
            Premise::Unique(pairs) => {
                self.puzzle.has_rules() || pairs.iter().any(|pair| pair.0 == cell)
            }
            Premise::Rule(rule) => match step.pattern() {
                Some(Pattern::Clue { cells, .. })
                    if rule.cells(self.puzzle.layout()).is_empty() =>
                {
                    cells.contains(&cell)
                }
                _ => rule.scope(self.puzzle.layout()).contains(&cell),
            },
            Premise::CustomRule(_) => true,
            Premise::Leftover(sum) => sum.innies.contains(&cell) || sum.outies.contains(&cell),
            Premise::HouseSum(sum) => sum.left.terms.iter().any(|term| term.1 == cell),
            Premise::Overlap(all) => all.innies.contains(&cell) || all.outies.contains(&cell),
        };
        let by_case = |case: &Case| {
            let by_inference = case.inferences.iter().any(|one| match &one.cause {
                Cause::Assumed | Cause::Conflict => false,
                Cause::LastInCell => one.fact.candidate().0 == cell,
                Cause::LastInHouse(house) => is_place(*house, one.fact.candidate().1),
                Cause::Step(inner) => self.need(inner, cell, digit),
            });
            by_inference
                || match case.impasse {
                    None => false,
                    Some(Impasse::Both(own, of)) => (own, of) == (cell, digit),
                    Some(Impasse::EmptyCell(own)) => own == cell,
                    Some(Impasse::NoPlace(house, of)) => is_place(house, of),
                }
        };
        let by_pattern = match step.pattern() {
            Some(Pattern::Clue { cells, peers, .. }) => {
                cells.contains(&cell) || peers.contains(&cell)
            }
            _ => false,
        };
        by_pattern || step.premises.iter().any(by_premise) || step.cases.iter().any(by_case)
    }
}

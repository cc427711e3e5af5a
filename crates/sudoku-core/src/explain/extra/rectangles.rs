//! The unique rectangles that the default technique leaves out.
//!
//! Four cells must not end with two digits that could swap. That depends on the givens alone, so it
//! holds too where a corner has lost one of the two, or has been filled by the player.

use alloc::{vec, vec::Vec};

use super::store::Store;
use crate::explain::cells::Cells;
use crate::explain::sink::{Flow, Halt, Position, Sink};
use crate::explain::{Premise, Step, Technique, patterns};
use crate::{Candidates, Digit, Puzzle};

/// Corners in order round the rectangle, from the top left, with the two digits.
type Rectangle = [(usize, Candidates); 4];

pub(crate) fn rectangles(technique: Technique, at: Position<'_>, sink: &mut Sink<'_>) -> Flow {
    if !patterns::swaps_are_deadly(at) {
        return Ok(());
    }
    let usual =
        |corners: &Rectangle, sink: &mut Sink<'_>| patterns::deadly(technique, corners, at, sink);
    find(&Store::of(at, sink), at.puzzle, technique, sink, &usual)
}

/// `usual` offers the steps of types 1 to 5. It takes the corners in reading order.
fn find(
    store: &Store,
    puzzle: &Puzzle,
    technique: Technique,
    sink: &mut Sink<'_>,
    usual: &dyn Fn(&Rectangle, &mut Sink<'_>) -> Flow,
) -> Flow {
    let is_avoidable = technique == Technique::AvoidableRectangle;
    for corners in all(store, puzzle, is_avoidable, sink)? {
        let extras = corners.map(|(cell, pair)| store.candidates[cell] - pair);
        let exits = extras.iter().filter(|extras| !extras.is_empty()).count();
        let extras = Candidates::from_iter(extras.into_iter().flatten());
        let is_whole = corners
            .iter()
            .all(|&(cell, pair)| pair.is_subset(store.candidates[cell]));
        match technique {
            Technique::HiddenRectangle | Technique::UniqueRectangle6 if exits > 1 => {
                with_links(store, technique, &corners, sink)?;
            }
            Technique::IncompleteRectangle | Technique::AvoidableRectangle
                if !is_whole && (exits <= 2 || extras.len() == 1) =>
            {
                let [a, b, c, d] = corners;
                usual(&[a, b, d, c], sink)?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// The rectangles with a corner that has just the two digits, or else with two filled neighbours.
fn all(
    store: &Store,
    puzzle: &Puzzle,
    is_avoidable: bool,
    sink: &mut Sink<'_>,
) -> Result<Vec<Rectangle>, Halt> {
    let (side, mut found) = (store.side, Vec::new());
    // The digits that each cell holds, and those that the givens leave it.
    let marks = |cell| puzzle.marks(cell).unwrap_or(store.digits());
    let mut allowed = Vec::from_iter(puzzle.cells().map(marks));
    let mut held = vec![Candidates::EMPTY; side * side];
    for digit in store.digits() {
        for cell in store.placed[digit.index()].iter() {
            held[cell] = digit.into();
            let is_given = puzzle.values()[cell] != 0;
            if is_given || !is_avoidable {
                allowed[cell] = Candidates::EMPTY;
                store.peers[cell]
                    .iter()
                    .for_each(|peer| _ = allowed[peer].remove(digit));
            }
        }
    }
    let is_open = |&cell: &usize| allowed[cell].len() > 1;
    for a in (0..side * side).filter(is_open) {
        sink.tick()?;
        for b in (a + 1..(a / side + 1) * side).filter(is_open) {
            for d in (a + side..side * side).step_by(side) {
                let cells = [a, b, d + b - a, d];
                let common = cells
                    .iter()
                    .fold(store.digits(), |left, &cell| left & allowed[cell]);
                if common.is_empty() {
                    continue;
                }
                let pairs = [0, 1, 2, 3].map(|n| match is_avoidable {
                    true => held[cells[n]] | held[cells[(n + 1) % 4]],
                    false => store.candidates[cells[n]],
                });
                for (n, &pair) in pairs.iter().enumerate() {
                    let has_one =
                        |&cell: &usize| !((held[cell] | store.candidates[cell]) & pair).is_empty();
                    if pair.is_subset(common)
                        && pair.len() == 2
                        && !pairs[..n].contains(&pair)
                        && cells.iter().all(has_one)
                        && can_swap(store, cells)
                        && !is_blocked(store, cells, pair)
                    {
                        found.push(cells.map(|cell| (cell, pair)));
                    }
                }
            }
        }
    }
    Ok(found)
}

/// Whether each house that has a corner has one side, and no more.
fn can_swap(store: &Store, cells: [usize; 4]) -> bool {
    (0..4).all(|n| {
        store.houses_at(cells[n]).all(|house| {
            let [next, opposite, last] =
                [1, 2, 3].map(|turn| store.houses[house].1.contains(cells[(n + turn) % 4]));
            next != last && !opposite
        })
    })
}

/// Whether a corner sees one of the digits in a cell that is no corner.
fn is_blocked(store: &Store, cells: [usize; 4], pair: Candidates) -> bool {
    let corners = Cells::from_iter(cells);
    let peers = store.seeing_any(&corners) - &corners;
    pair.iter()
        .any(|digit| !store.placed[digit.index()].is_disjoint(&peers))
}

/// Hidden rectangles and type 6, where two lines have a digit only in the corners.
fn with_links(
    store: &Store,
    technique: Technique,
    corners: &Rectangle,
    sink: &mut Sink<'_>,
) -> Flow {
    let (side, pair, cells) = (store.side, corners[0].1, corners.map(|corner| corner.0));
    let all = Cells::from_iter(cells);
    let is_plain = |cell: usize| store.candidates[cell].is_subset(pair);
    let (row, column) = (|cell| cell / side, |cell| side + cell % side);
    for (linked, other) in pair.iter().zip(pair.iter().rev()) {
        let mut offer = |choices: &[[usize; 2]], victims: Cells, digit: Digit| {
            let is_link = |&line: &usize| store.places_in(line, linked).is_subset(&all);
            let victims = victims & store.places(digit);
            let lines = choices.iter().find(|lines| lines.iter().all(is_link));
            let Some(lines) = lines.filter(|_| !victims.is_empty()) else {
                return Ok(());
            };
            let mut step = Step::new(technique);
            step.premises.push(Premise::Unique(
                all.iter().map(|cell| (store.cell(cell), pair)).collect(),
            ));
            (lines.iter()).for_each(|&line| store.rest_on_house(&mut step, line, linked));
            store.list(&mut step.candidates, &(&all & store.places(other)), other);
            store.list(&mut step.removals, &victims, digit);
            sink.offer(step)
        };
        for n in (0..4).filter(|&n| is_plain(cells[n])) {
            let [plain, next, opposite, last] = [0, 1, 2, 3].map(|turn| cells[(n + turn) % 4]);
            if technique == Technique::HiddenRectangle {
                offer(
                    &[[row(opposite), column(opposite)]],
                    Cells::one(opposite),
                    other,
                )?;
            } else if n < 2 && is_plain(opposite) {
                let lines = [
                    [row(plain), row(opposite)],
                    [column(plain), column(opposite)],
                ];
                offer(&lines, Cells::from_iter([next, last]), linked)?;
            }
        }
    }
    Ok(())
}

//! Gives steering a start where the pattern of a technique is itself too rare to meet by chance.
//!
//! An X-chain, say, is needed only if it has five strong links or more and no shortcut, and about one
//! such chain in two thousand has none. So chains are sketched as pencil marks on an empty grid, until
//! the explainer needs the technique there. Givens then take the place of the marks, and more are added
//! for as long as the technique is still needed.

use alloc::vec::Vec;

use backtrack::{Meter, Rng, Stopped};

use super::attempt::Attempt;
use super::dig::reveal;
use super::need::ladder_with;
use super::{GenerateError, grid};
use crate::explain::{Family, with_session};
use crate::{Cell, Digit, Puzzle, Rating, Solution, Technique};

/// The sketches that are drawn before the technique is taken to need none.
const SKETCHES: usize = 150_000;

/// Each sketch draws its number of strong links from these. Shorter chains are common in puzzles.
const LINKS: [usize; 4] = [4, 5, 5, 6];

/// The grids in a row that may bring a sketch no nearer to one solution.
const PATIENCE: usize = 600;

/// A grid on which the givens grow counts as so many.
const GROWN: usize = 40;

/// The givens that go before the rest grow again.
const REGROWN: usize = 12;

/// More solutions than this all count alike.
const MANY_SOLUTIONS: usize = 200;

/// Strong links on one digit, end to end, and a place of the digit that sees both ends.
pub(super) struct Sketch {
    /// The techniques up to the one that is wanted, without those that assume one solution.
    ladder: Vec<Technique>,
    digit: Digit,
    /// The cells of the links, and the one that they rule out.
    places: Vec<usize>,
    /// The other cells of the links' houses.
    cleared: Vec<usize>,
}

impl Sketch {
    /// Draws new links, each with one end where `grid` has the digit, unless they do not fit.
    fn redraw(&mut self, houses_at: &[Vec<&[usize]>], grid: &[u8], rng: &mut Rng) -> Option<()> {
        let (places, cleared) = (&mut self.places, &mut self.cleared);
        let is_true = |cell: usize| grid[cell] == self.digit.get();
        let mut end = rng.index(grid.len());
        places.clear();
        cleared.clear();
        let seen = |cell: usize| houses_at[cell].iter().copied().flatten().copied();
        for _ in 0..LINKS[rng.index(LINKS.len())] {
            let start = choose(&mut seen(end), cleared, rng)?;
            let is_new = |&at: &usize| {
                places
                    .iter()
                    .all(|cell| !houses_at[start][at].contains(cell))
            };
            let at = choose(&mut (0..houses_at[start].len()).filter(is_new), &[], rng)?;
            let house = houses_at[start][at].iter().copied();
            let mut ends = house
                .clone()
                .filter(|&cell| is_true(cell) != is_true(start));
            end = choose(&mut ends, cleared, rng)?;
            places.extend([start, end]);
            cleared.extend(house.filter(|&cell| cell != start && cell != end));
        }
        let is_struck =
            |cell: &usize| seen(end).any(|peer| peer == *cell) && !places.contains(cell);
        let struck = choose(&mut seen(places[0]).filter(is_struck), cleared, rng)?;
        places.push(struck);
        Some(())
    }

    /// Whether the easier techniques leave the sketch whole, so that the wanted one comes next.
    fn is_needed(
        &self,
        puzzle: &Puzzle,
        grid: &Solution,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        meter.spend(2 * puzzle.values.len() as u64, || None)?;
        with_session(puzzle, grid, &mut |session| loop {
            session.fill_singles(Rating::MAX, meter)?;
            let is_left = |&cell: &usize| session.candidates()[cell].contains(self.digit);
            if !self.places.iter().all(is_left) {
                return Ok(false);
            }
            match session.find(&self.ladder, Rating::MAX, meter)? {
                Some(step) if self.ladder.ends_with(&[step.technique()]) => return Ok(true),
                Some(step) => session.apply(&step),
                None => return Ok(false),
            }
        })
    }

    /// Gives `cells` their digits of `grid` if the technique is then still needed, and says so.
    fn give(
        &self,
        puzzle: &mut Puzzle,
        cells: &[u16],
        grid: &Solution,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let before = puzzle.values.clone();
        reveal(&mut puzzle.values, cells, grid.values());
        let is_kept = puzzle.values == before || self.is_needed(puzzle, grid, meter)?;
        if !is_kept {
            puzzle.values = before;
        }
        Ok(is_kept)
    }
}

/// One of `choice` that is not `barred`.
fn choose(
    choice: &mut dyn Iterator<Item = usize>,
    barred: &[usize],
    rng: &mut Rng,
) -> Option<usize> {
    let choice = Vec::from_iter(choice.filter(|one| !barred.contains(one)));
    rng.choose(&choice).copied()
}

impl Attempt<'_> {
    /// Whether `technique` can be an argument about one digit.
    pub(super) fn can_sketch(technique: Technique) -> bool {
        use Family::{Chains, Colouring, Fish, StrongLinks};
        matches!(technique.family(), Chains | Colouring | Fish | StrongLinks)
    }

    /// A sketch that needs `technique`, and that `grid` is a solution of.
    pub(super) fn sketch(
        &self,
        technique: Technique,
        grid: &Solution,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Sketch>, Stopped> {
        let (side, (mut ladder, place)) = (self.frame.side(), ladder_with(technique));
        let indices =
            |cells: Vec<Cell>| Vec::from_iter(cells.iter().filter_map(|cell| cell.index(side)));
        let houses = Vec::from_iter(
            self.frame
                .houses()
                .into_iter()
                .map(|(_, cells)| indices(cells)),
        );
        let mut houses_at = alloc::vec![Vec::new(); side * side];
        for house in &houses {
            house
                .iter()
                .for_each(|&cell| houses_at[cell].push(&house[..]));
        }
        ladder.truncate(place + 1);
        ladder.retain(|one| one.family() != Family::Uniqueness);
        let mut sketch = Sketch {
            ladder,
            digit: Digit::from_index(rng.index(side)),
            places: Vec::new(),
            cleared: Vec::new(),
        };
        let mut marked = Puzzle::clone(&self.frame);
        for _ in 0..SKETCHES {
            meter.spend(2 * side as u64, || None)?;
            if sketch.redraw(&houses_at, grid.values(), rng).is_none() {
                continue;
            }
            marked.marks.clone_from(&self.frame.marks);
            for &cell in &sketch.cleared {
                marked.marks[cell].remove(sketch.digit);
            }
            if sketch.is_needed(&marked, grid, meter)? {
                return Ok(Some(sketch));
            }
        }
        Ok(None)
    }

    /// Givens that need the technique of `sketch`, and their one solution. That has the sketch's digit
    /// where `grid` does.
    pub(super) fn realise(
        &self,
        sketch: &Sketch,
        grid: &Solution,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<(Vec<u8>, Solution)>, GenerateError> {
        let touches =
            |orbit: &[u16], cells: &[usize]| orbit.iter().any(|&cell| cells.contains(&cell.into()));
        let (mut first, mut rest) = (Vec::new(), Vec::new());
        for orbit in &self.places.free {
            match (
                touches(orbit, &sketch.places),
                touches(orbit, &sketch.cleared),
            ) {
                (true, true) => return Ok(None),
                (true, false) => {}
                (false, true) => first.extend_from_slice(orbit),
                (false, false) => rest.push(orbit),
            }
        }
        let (mut best, mut fewest, mut stale) = (Puzzle::clone(&self.frame), MANY_SOLUTIONS, 0);
        while stale < PATIENCE {
            // Most of the best givens so far stay, and the rest of the grid is new.
            let (mut puzzle, (mut given, _)) = (best.clone(), self.split(&best.values));
            rng.shuffle(&mut given);
            for &cell in given.iter().take(REGROWN).flatten() {
                puzzle.values[usize::from(cell)] = 0;
            }
            let mut fixed = puzzle.clone();
            for (value, &digit) in fixed.values.iter_mut().zip(grid.values()) {
                if digit == sketch.digit.get() {
                    *value = digit;
                }
            }
            let grid = grid::fill(&fixed, rng, meter)?;
            stale += 1;
            if !sketch.give(&mut puzzle, &first, &grid, meter)? {
                continue;
            }
            stale += GROWN;
            rng.shuffle(&mut rest);
            for orbit in &rest {
                sketch.give(&mut puzzle, orbit, &grid, meter)?;
            }
            let solutions = self.oracle().count(&puzzle.values, fewest + 1, meter)?;
            if solutions == 1 {
                return Ok(Some((puzzle.values, grid)));
            }
            if solutions < fewest {
                stale = 0;
            }
            if solutions <= fewest {
                (best, fewest) = (puzzle, solutions);
            }
        }
        Ok(None)
    }
}

//! Unique rectangles and loops: cells with two digits in common, two of them to a house.

use alloc::vec::Vec;

use super::Sets;
use crate::explain::width::Set;

use super::best::Best;
use super::deadly::{Deadly, swaps_are_deadly};
use crate::Candidates;
use crate::explain::Technique;
use crate::explain::sink::{Flow, Sink};

/// The most cells in a loop: all that a 9×9 grid can have, and a bound on the work in larger ones.
const LONGEST: usize = 18;

/// Finds rectangles, loops or both, as `techniques` has them.
pub(crate) fn unique_loops<S: Set>(
    techniques: &[Technique],
    sets: &Sets<'_, S>,
    sink: &mut Sink<'_>,
) -> Flow {
    if !swaps_are_deadly(sets.at) {
        return Ok(());
    }
    let mut best = Best::default();
    let (pairs, mut later) = (sets.cells_with_up_to(2), sets.blanks.clone());
    for first in pairs.iter() {
        let pair = sets.candidates[first];
        // A loop is found from its first cell that has the pair alone.
        let free = pair
            .iter()
            .fold(later.clone(), |free, digit| free.and(sets.places_of(digit)));
        later.remove(first);
        let mut search = Search {
            sets,
            techniques,
            pair,
            best: &mut best,
        };
        let start = Partial {
            colours: Default::default(),
            free: [free.clone(), free],
            exits: 0,
            extras: Candidates::EMPTY,
        };
        search.add(&start, first, 0, sink)?;
    }
    best.finish(sink)
}

/// Part of a loop. Its cells have two colours, one for each digit, and no house has a colour twice.
#[derive(Clone)]
struct Partial<S> {
    colours: [S; 2],
    /// The cells that may yet take each colour.
    free: [S; 2],
    /// How many of its cells have further candidates, and which those are.
    exits: usize,
    extras: Candidates,
}

struct Search<'a, S> {
    sets: &'a Sets<'a, S>,
    techniques: &'a [Technique],
    pair: Candidates,
    best: &'a mut Best,
}

impl<S: Set> Search<'_, S> {
    /// Adds `cell`, then a partner in the house that has one cell and the fewest to choose from.
    fn add(&mut self, part: &Partial<S>, cell: usize, colour: usize, sink: &mut Sink<'_>) -> Flow {
        let sets = self.sets;
        let own = sets.candidates[cell] - self.pair;
        let (exits, extras) = (part.exits + usize::from(!own.is_empty()), part.extras | own);
        if exits > 2 && extras.single().is_none() {
            return Ok(());
        }
        sink.tick()?;
        let mut part = Partial {
            exits,
            extras,
            ..part.clone()
        };
        part.colours[colour].insert(cell);
        part.free.iter_mut().for_each(|free| free.remove(cell));
        part.free[colour] = part.free[colour].minus(&sets.peers[cell]);
        let cells = part.colours[0].or(&part.colours[1]);
        // The number of partners, their house and their colour.
        let mut fewest: Option<(usize, usize, usize)> = None;
        for member in cells.iter() {
            let other = usize::from(part.colours[0].contains(member));
            for house in sets.houses_at(member) {
                if cells.only_in(&sets.houses[house]).is_none() {
                    continue;
                }
                let partners = part.free[other].and(&sets.houses[house]);
                if partners.is_empty() {
                    return Ok(());
                }
                let count = partners.len();
                if fewest.is_none_or(|best| count < best.0) {
                    fewest = Some((count, house, other));
                }
            }
        }
        let Some((_, house, colour)) = fewest else {
            return self.conclude(&cells.list(), sink);
        };
        if cells.len() < self.longest() {
            for partner in part.free[colour].and(&sets.houses[house]).iter() {
                self.add(&part, partner, colour, sink)?;
            }
        }
        Ok(())
    }

    fn longest(&self) -> usize {
        if self.techniques.contains(&Technique::UniqueLoop) {
            LONGEST
        } else {
            4
        }
    }

    fn conclude(&mut self, cells: &[usize], sink: &mut Sink<'_>) -> Flow {
        let (technique, base) = match cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        if !self.techniques.contains(&technique) {
            return Ok(());
        }
        let pairs: Vec<_> = cells.iter().map(|&cell| (cell, self.pair)).collect();
        Deadly::new(self.sets.at, technique, base, &pairs).conclude(self.best, sink)
    }
}

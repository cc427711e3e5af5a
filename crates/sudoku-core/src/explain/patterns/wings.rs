//! Wings: as many cells as digits, of which only one digit could stand twice.

use alloc::{vec, vec::Vec};

use super::Sets;
use super::best::Best;
use crate::explain::sink::{Flow, Halt, Position, Sink};
use crate::explain::width::Set;
use crate::explain::{AlmostLockedSet, Pattern, Rating, Step, Technique};
use crate::{Candidates, Cell, Digit};

/// Finds XY-wings, whose pivot has two candidates, or XYZ-wings, whose pivot has three.
pub(crate) fn small_wing<S: Set>(
    technique: Technique,
    sets: &Sets<'_, S>,
    sink: &mut Sink<'_>,
) -> Flow {
    let (candidates, pairs) = (sets.candidates, sets.cells_with_up_to(2));
    let pivots = match technique {
        Technique::XyWing => pairs.clone(),
        _ => sets.cells_with_up_to(3).minus(&pairs),
    };
    for pivot in pivots.iter() {
        sink.tick()?;
        let mut pincers = pairs.and(&sets.peers[pivot]);
        while let Some(first) = pincers.pop_first() {
            let all = candidates[pivot] | candidates[first];
            if all.len() != 3 {
                continue;
            }
            for second in pincers.iter() {
                let (a, b) = (candidates[first], candidates[second]);
                let Some(digit) = (a & b).single().filter(|_| a | b == all) else {
                    continue;
                };
                if !(all - digit.into()).is_subset(candidates[pivot]) {
                    continue;
                }
                let mut struck = sets
                    .places_of(digit)
                    .and(&sets.peers[first])
                    .and(&sets.peers[second]);
                if candidates[pivot].contains(digit) {
                    struck = struck.and(&sets.peers[pivot]);
                }
                if !struck.is_empty() {
                    let cells = [pivot, first, second];
                    offer_small(technique, sets.at, cells, digit, &struck.list(), sink)?;
                }
            }
        }
    }
    Ok(())
}

/// The first of `cells` is the pivot.
fn offer_small(
    technique: Technique,
    at: Position<'_>,
    cells: [usize; 3],
    digit: Digit,
    struck: &[usize],
    sink: &mut Sink<'_>,
) -> Flow {
    let mut step = Step::new(technique);
    at.rest_on_cells(&mut step, &cells);
    step.show(Pattern::Wing {
        pivot: Some(at.geometry.cell(cells[0])),
        pincers: [at.geometry.cell(cells[1]), at.geometry.cell(cells[2])],
        digit,
    });
    at.strike(&mut step, struck, digit.into());
    sink.offer(step)
}

/// Finds wings of `size` cells: a body of mutual peers with one digit to spare, and a tip with two of
/// its digits, one of which the two cannot both hold.
pub(crate) fn large_wing<S: Set>(
    technique: Technique,
    size: usize,
    sets: &Sets<'_, S>,
    sink: &mut Sink<'_>,
) -> Flow {
    let mut search = Search {
        sets,
        technique,
        size,
        tips: sets.cells_with_up_to(2),
        best: None,
        has_wing: false,
    };
    let small = sets.cells_with_up_to(size);
    if search.tips.is_empty() || !search.has_new_wing(&small, sink)? {
        return Ok(());
    }
    search.best = Some(Best::default());
    search.grow(&S::default(), Candidates::EMPTY, small, size - 1, sink)?;
    search.best.map_or(Ok(()), |best| best.finish(sink))
}

struct Search<'a, S> {
    sets: &'a Sets<'a, S>,
    technique: Technique,
    size: usize,
    tips: S,
    /// `None` while it only asks whether there is a wing.
    best: Option<Best>,
    has_wing: bool,
}

impl<S: Set> Search<'_, S> {
    /// Whether some wing has a body among the `small` cells, and a cell that has changed.
    fn has_new_wing(&mut self, small: &S, sink: &mut Sink<'_>) -> Result<bool, Halt> {
        let (sets, changed) = (self.sets, self.sets.changed_cells(sink));
        self.grow_from(&changed, small.clone(), sink)?;
        let unchanged = small.minus(&changed);
        for tip in self.tips.and(&changed).iter() {
            for digit in sets.candidates[tip] {
                // If this is the link, the tip sees each cell of the body that has it.
                let places = sets.places_of(digit);
                self.grow_from(
                    places,
                    unchanged.minus(&places.minus(&sets.peers[tip])),
                    sink,
                )?;
            }
        }
        Ok(self.has_wing)
    }

    /// Grows each body among `choices` that has one of `seeds`, until there is a wing.
    #[inline(never)]
    fn grow_from(&mut self, seeds: &S, mut choices: S, sink: &mut Sink<'_>) -> Flow {
        for seed in seeds.and(&choices).iter() {
            if self.has_wing {
                break;
            }
            choices.remove(seed);
            let (digits, peers) = (self.sets.candidates[seed], &self.sets.peers[seed]);
            self.grow(
                &S::default().with(seed),
                digits,
                choices.and(peers),
                self.size - 2,
                sink,
            )?;
        }
        Ok(())
    }

    /// Adds `more` of `choices` to `body`, whose candidates are `digits`.
    fn grow(
        &mut self,
        body: &S,
        digits: Candidates,
        mut choices: S,
        more: usize,
        sink: &mut Sink<'_>,
    ) -> Flow {
        sink.tick()?;
        while let Some(cell) = choices.pop_first() {
            let digits = digits | self.sets.candidates[cell];
            let count = digits.len();
            if more > 1 && count <= self.size {
                let choices = choices.and(&self.sets.peers[cell]);
                if choices.has_more_than(more - 2) {
                    self.grow(&body.with(cell), digits, choices, more - 1, sink)?;
                }
            } else if count == self.size {
                self.add_tips(&body.with(cell), digits, sink)?;
            }
        }
        Ok(())
    }

    fn add_tips(&mut self, body: &S, digits: Candidates, sink: &mut Sink<'_>) -> Flow {
        let (sets, at) = (self.sets, self.sets.at);
        let outside = sets.places_of_any(Candidates::up_to(sets.places.len()) - digits);
        let tips = self.tips.minus(body).minus(&outside);
        if tips.is_empty() {
            return Ok(());
        }
        let seen = |digit| sets.seen_by(&body.and(sets.places_of(digit)), digit);
        let mut linked_tips = S::default();
        for digit in digits {
            linked_tips = linked_tips.or(&seen(digit));
        }
        for tip in tips.and(&linked_tips).iter() {
            let pair = sets.candidates[tip];
            let links: Candidates = pair
                .iter()
                .filter(|&digit| seen(digit).contains(tip))
                .collect();
            // With two links every digit stands in the wing. With one, only the tip's other must.
            let certain = if links == pair { digits } else { pair - links };
            let mut removals = Vec::new();
            for digit in certain {
                for cell in seen(digit).iter() {
                    if !pair.contains(digit) || sets.peers[tip].contains(cell) {
                        removals.push((at.geometry.cell(cell), digit));
                    }
                }
            }
            if removals.is_empty() {
                continue;
            }
            self.has_wing = true;
            let Some(best) = &mut self.best else {
                break;
            };
            let wing = Wing {
                body: body.list(),
                digits,
                tip,
                links,
                removals,
            };
            wing.enter(self.technique, at, best, sink)?;
        }
        Ok(())
    }
}

/// A large wing that removes something.
struct Wing {
    body: Vec<usize>,
    digits: Candidates,
    tip: usize,
    links: Candidates,
    removals: Vec<(Cell, Digit)>,
}

impl Wing {
    fn enter(
        self,
        technique: Technique,
        at: Position<'_>,
        best: &mut Best,
        sink: &mut Sink<'_>,
    ) -> Flow {
        let candidates = &at.state.candidates;
        // Up to five cells, a wing is hardest when the fullest cell of its body has three candidates.
        let fullest = self.body.iter().map(|&cell| candidates[cell].len()).max();
        let surcharge = match (self.body.len() + 1, fullest) {
            (4, Some(3)) | (5, Some(2 | 4)) => 1,
            (5, Some(3)) => 2,
            _ => 0,
        };
        let rating = Rating::tenths(technique.rating().to_tenths() + surcharge);
        let rank = Best::by_removals(self.removals.len());
        if !best.wants(rating, rank) {
            return Ok(());
        }
        let mut step = Step::new(technique);
        at.rest_on_cells(&mut step, &self.body);
        at.rest_on_cells(&mut step, &[self.tip]);
        let set = |cells: &[usize], digits| AlmostLockedSet {
            cells: at.geometry.cells(cells),
            digits,
        };
        step.show(Pattern::Sets {
            sets: vec![
                set(&self.body, self.digits),
                set(&[self.tip], candidates[self.tip]),
            ],
            restricted: self.links,
        });
        at.name_house(&mut step, &self.body);
        step.removals = self.removals;
        best.enter(sink, rating, rank, step)
    }
}

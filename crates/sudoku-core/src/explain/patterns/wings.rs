//! Wings: as many cells as digits, of which only one digit could stand twice.

use grid_bitset::BitSet;

use super::contest::Contest;
use crate::Candidates;
use crate::explain::sink::{Flow, Halt, Position, Sink};
use crate::explain::{AlmostLockedSet, Pattern, Rating, Step, Technique};

/// Finds XY-wings, whose pivot has two candidates, or XYZ-wings, whose pivot has three.
pub(crate) fn small_wing<const B: usize, const W: usize>(
    technique: Technique,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let (candidates, pairs) = (&at.state.candidates, at.cells_with_up_to(2));
    let pivots = match technique {
        Technique::XyWing => pairs,
        _ => at.cells_with_up_to(3) - pairs,
    };
    for pivot in pivots {
        sink.tick()?;
        let mut pincers = pairs & at.geometry.peers[pivot];
        while let Some(first) = pincers.pop_first() {
            let all = candidates[pivot] | candidates[first];
            if all.len() != 3 {
                continue;
            }
            for second in pincers {
                let (a, b) = (candidates[first], candidates[second]);
                let Some(digit) = (a & b).single().filter(|_| a | b == all) else {
                    continue;
                };
                if !(all - digit.into()).is_subset(candidates[pivot]) {
                    continue;
                }
                let cells: BitSet<B, W> = [pivot, first, second].into_iter().collect();
                let struck = at.seen_by(cells & at.places_of(digit), digit);
                if !struck.is_empty() {
                    let mut step = Step::new(technique);
                    at.rest_on_cells(&mut step, [pivot, first, second]);
                    step.show(Pattern::Wing {
                        pivot: Some(at.geometry.cell(pivot)),
                        pincers: [first, second].map(|cell| at.geometry.cell(cell)),
                        digit,
                    });
                    at.strike(&mut step, struck, digit.into());
                    sink.offer(step)?;
                }
            }
        }
    }
    Ok(())
}

/// Finds wings of `size` cells: a body of mutual peers with one digit to spare, and a tip with two of
/// its digits, one of which the two cannot both hold.
pub(crate) fn large_wing<const B: usize, const W: usize>(
    technique: Technique,
    size: usize,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let mut search = Search {
        at,
        technique,
        size,
        tips: at.cells_with_up_to(2),
        contest: None,
        has_wing: false,
    };
    let small = at.cells_with_up_to(size);
    if search.tips.is_empty() || !search.has_new_wing(small, sink)? {
        return Ok(());
    }
    search.contest = Some(Contest::default());
    search.grow(BitSet::EMPTY, Candidates::EMPTY, small, size - 1, sink)?;
    search
        .contest
        .map_or(Ok(()), |contest| contest.finish(sink))
}

struct Search<'a, const B: usize, const W: usize> {
    at: Position<'a, B, W>,
    technique: Technique,
    size: usize,
    tips: BitSet<B, W>,
    /// `None` while it only asks whether there is a wing.
    contest: Option<Contest>,
    has_wing: bool,
}

impl<const B: usize, const W: usize> Search<'_, B, W> {
    /// Whether some wing has a body among the `small` cells, and a cell that has changed.
    fn has_new_wing(&mut self, small: BitSet<B, W>, sink: &mut Sink<'_>) -> Result<bool, Halt> {
        let (at, changed) = (self.at, self.at.changed_cells(sink));
        self.grow_from(small & changed, small, sink)?;
        for tip in self.tips & changed {
            for digit in at.state.candidates[tip] {
                // If this is the link, the tip sees each cell of the body that has it.
                let (places, peers) = (at.places_of(digit), at.geometry.peers[tip]);
                let choices = small - changed - (places - peers);
                self.grow_from(choices & places, choices, sink)?;
            }
        }
        Ok(self.has_wing)
    }

    /// Grows each body among `choices` that has one of `seeds`, until there is a wing.
    fn grow_from(
        &mut self,
        seeds: BitSet<B, W>,
        mut choices: BitSet<B, W>,
        sink: &mut Sink<'_>,
    ) -> Flow {
        for seed in seeds {
            if self.has_wing {
                break;
            }
            choices.remove(seed);
            let (digits, peers) = (self.at.state.candidates[seed], self.at.geometry.peers[seed]);
            self.grow(
                BitSet::EMPTY.with(seed),
                digits,
                choices & peers,
                self.size - 2,
                sink,
            )?;
        }
        Ok(())
    }

    /// Adds `more` of `choices` to `body`, whose candidates are `digits`.
    fn grow(
        &mut self,
        body: BitSet<B, W>,
        digits: Candidates,
        mut choices: BitSet<B, W>,
        more: usize,
        sink: &mut Sink<'_>,
    ) -> Flow {
        sink.tick()?;
        while let Some(cell) = choices.pop_first() {
            let digits = digits | self.at.state.candidates[cell];
            let count = digits.len();
            if more > 1 && count <= self.size {
                let choices = choices & self.at.geometry.peers[cell];
                if choices.len() >= more - 1 {
                    self.grow(body.with(cell), digits, choices, more - 1, sink)?;
                }
            } else if count == self.size {
                self.add_tips(body.with(cell), digits, sink)?;
            }
        }
        Ok(())
    }

    fn add_tips(&mut self, body: BitSet<B, W>, digits: Candidates, sink: &mut Sink<'_>) -> Flow {
        let at = self.at;
        let outside = at.places_of_any(Candidates::up_to(at.geometry.side) - digits);
        let tips = self.tips - body - outside;
        if tips.is_empty() {
            return Ok(());
        }
        let seen = |digit| at.seen_by(body & at.places_of(digit), digit);
        let linked_tips = (digits.iter()).fold(BitSet::EMPTY, |linked, digit| linked | seen(digit));
        for tip in tips & linked_tips {
            let pair = at.state.candidates[tip];
            let links: Candidates = pair
                .iter()
                .filter(|&digit| seen(digit).contains(tip))
                .collect();
            // With two links every digit stands in the wing. With one, only the tip's other must.
            let certain = if links == pair { digits } else { pair - links };
            let struck = |digit| match seen(digit) {
                seen if pair.contains(digit) => seen & at.geometry.peers[tip],
                seen => seen,
            };
            let removals = certain.iter().map(|digit| struck(digit).len()).sum();
            if removals == 0 {
                continue;
            }
            let (technique, rating) = (self.technique, self.rating(body));
            self.has_wing = true;
            let Some(contest) = &mut self.contest else {
                break;
            };
            contest.enter(sink, rating, Contest::by_removals(removals), || {
                let mut step = Step::new(technique);
                at.rest_on_cells(&mut step, body.iter().chain([tip]));
                let set = |(cells, digits)| AlmostLockedSet {
                    cells: at.geometry.cells(cells),
                    digits,
                };
                step.show(Pattern::Sets {
                    sets: [(body, digits), (BitSet::EMPTY.with(tip), pair)]
                        .map(set)
                        .into(),
                    restricted: links,
                });
                (step.houses).extend(at.houses_around(body).next().map(|unit| unit.house));
                (certain.iter())
                    .for_each(|digit| at.strike(&mut step, struck(digit), digit.into()));
                step
            })?;
        }
        Ok(())
    }

    /// Up to five cells, a wing is hardest when the fullest cell of its body has three candidates.
    fn rating(&self, body: BitSet<B, W>) -> Rating {
        let fullest = body
            .iter()
            .map(|cell| self.at.state.candidates[cell].len())
            .max();
        let surcharge = match (self.size, fullest) {
            (4, Some(3)) | (5, Some(2 | 4)) => 1,
            (5, Some(3)) => 2,
            _ => 0,
        };
        Rating::tenths(self.technique.rating().to_tenths() + surcharge)
    }
}

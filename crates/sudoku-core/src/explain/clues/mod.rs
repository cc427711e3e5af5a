//! The techniques for the clues of a variant. Each asks the [logic](super::logic) of the board.

mod suppose;

use alloc::{boxed::Box, vec::Vec};
use core::cell::RefMut;

use super::logic::blocks::Blocks;
use super::logic::finding::Finding;
use super::logic::grid::{Bits, Strikes, ones};
use super::logic::innies::Remainder;
use super::logic::joints::Reach;
use super::logic::parts::Test;
use super::logic::units::{FEW, Logic, Stage};
use super::sink::{Flow, Halt, Position, Sink, Want};
use super::{Rating, Reason, Step, Technique};
use crate::{Puzzle, Solution};

/// The logic of the position, unless the puzzle is a plain one.
fn logic<'a>(at: Position<'a>) -> Option<RefMut<'a, Logic>> {
    (at.puzzle.has_rules() || at.puzzle.layout().is_jigsaw()).then(|| {
        let new = || Box::new(Logic::new(at.puzzle, at.geometry.grid()));
        RefMut::map(at.state.clues.0.borrow_mut(), |slot| {
            &mut **slot.get_or_insert_with(new)
        })
    })
}

/// Whether a rule asks more than that digits differ.
pub(super) fn has_clues(at: Position<'_>) -> bool {
    logic(at).is_some_and(|logic| logic.stated > 0)
}

/// The logic with every part listed that can be, for a trial.
pub(super) fn for_trial<'a>(
    at: Position<'a>,
    sink: &mut Sink<'_>,
) -> Result<Option<RefMut<'a, Logic>>, Halt> {
    let mut logic = logic(at);
    if let Some(logic) = &mut logic {
        logic.prepare(Stage::HouseSums, at.puzzle);
        logic.list_parts(&at.state.open_digits(), sink.meter)?;
    }
    Ok(logic)
}

/// Offers the sink the steps of one of the techniques of this module.
pub(super) fn find(
    finder: fn(&mut Search<'_, '_>) -> Flow,
    technique: Technique,
    at: Position<'_>,
    sink: &mut Sink<'_>,
) -> Flow {
    let Some(logic) = &mut logic(at) else {
        return Ok(());
    };
    let (puzzle, solution, open) = (at.puzzle, at.solution, at.state.open_digits());
    if open.contains(&0) {
        return Ok(());
    }
    finder(&mut Search {
        logic,
        puzzle,
        solution,
        open,
        technique,
        sink,
    })
}

/// A search for the steps of one technique.
pub(super) struct Search<'a, 'm> {
    logic: &'a mut Logic,
    puzzle: &'a Puzzle,
    solution: Option<&'a Solution>,
    /// Each cell's candidates, or its digit.
    open: Vec<Bits>,
    technique: Technique,
    sink: &'a mut Sink<'m>,
}

impl Search<'_, '_> {
    /// A list is rated a tenth higher each time that it doubles beyond what can be shown.
    fn offer(&mut self, found: Option<Finding>) -> Flow {
        let Some(found) = found else {
            return Ok(());
        };
        let tenths = match found.reason {
            Reason::Many(ways) => (ways / FEW as u32).max(1).ilog2() as u16 + 1,
            _ => 0,
        };
        let rating = Rating::tenths(self.technique.rating().to_tenths() + tenths);
        if !self.sink.wants(rating) {
            return Ok(());
        }
        let mut step = self
            .logic
            .step(self.technique, found, &self.open, &|_| true);
        step.rating = rating;
        self.sink.offer(step)
    }

    /// Offers what `argue` finds in each unit that has changed since it last found nothing there.
    fn each_changed(
        &mut self,
        units: core::ops::Range<usize>,
        argue: fn(&mut Self, usize) -> Result<Option<Finding>, Halt>,
    ) -> Flow {
        let kind = usize::from(self.technique != Technique::RuleElimination);
        for unit in units {
            let size = self.logic.units[unit].size(&self.open);
            if size != self.logic.units[unit].quiet_at[kind]
                && self.logic.units[unit].blanks(&self.open) > 0
            {
                self.sink.tick()?;
                match argue(self, unit)? {
                    None => self.logic.units[unit].quiet_at[kind] = size,
                    found => self.offer(found)?,
                }
            }
        }
        Ok(())
    }

    fn innies(&mut self, blanks: usize) -> Flow {
        let (logic, open) = (&*self.logic, &self.open);
        let blocks = (logic.blocks).get_or_init(|| Blocks::new(self.puzzle, &logic.grid));
        (self.sink.meter).spend(blocks.blocks.len() as u64, || None)?;
        for remainder in Remainder::all(blocks, blanks, open) {
            if self.sink.wants(remainder.rating(self.technique)) {
                self.sink.tick()?;
                let step = remainder.step(self.technique, logic, blocks, open);
                step.map_or(Ok(()), |step| self.sink.offer(step))?;
            }
        }
        Ok(())
    }

    fn short_argument(&mut self, part: usize) -> Result<Option<Finding>, Halt> {
        self.logic.list_part(part, &self.open, self.sink.meter)?;
        let (logic, open, mut strikes) = (&*self.logic, &mut self.open, Strikes::new());
        // A list is the most that can be said, and is quick to ask.
        let is_listed = logic.units[part].table().is_some();
        if is_listed && (!logic.infer(part, false, open, &mut strikes) || strikes.is_empty()) {
            return Ok(None);
        }
        Ok(match logic.parts[part].test {
            Test::Relation(_) if !is_listed => None,
            _ => logic.argue(
                part,
                open,
                &[],
                self.technique == Technique::RuleElimination,
            ),
        })
    }
}

/// One clue, with a plain reason. One that has a single blank cell left comes first.
pub(super) fn one_clue(search: &mut Search<'_, '_>) -> Flow {
    let (mut found, all) = (Vec::new(), search.sink.want == Want::All);
    for part in (0..search.logic.stated).filter(|_| !all) {
        let is_large = matches!(
            search.logic.parts[part].test,
            Test::Sum(_) | Test::Filter(_)
        );
        if is_large && search.logic.units[part].blanks(&search.open) == 1 {
            search.each_changed(part..part + 1, Search::short_argument)?;
        }
    }
    search.logic.small_clues(&search.open, &mut |one| {
        found.push(one);
        all
    });
    found
        .into_iter()
        .try_for_each(|one| search.offer(Some(one)))?;
    search.each_changed(0..search.logic.stated, Search::short_argument)
}

/// One clue, with a list that can be shown.
pub(super) fn one_clue_listed(search: &mut Search<'_, '_>) -> Flow {
    search.each_changed(0..search.logic.stated, Search::short_argument)
}

/// Houses less their cages, with so many blank innies and outies.
pub(super) fn innies<const BLANKS: usize>(search: &mut Search<'_, '_>) -> Flow {
    search.innies(BLANKS)
}

/// Sums that are added up. Each beyond two is rated a tenth higher.
pub(super) fn added_clues(search: &mut Search<'_, '_>) -> Flow {
    let Search {
        logic,
        open,
        sink,
        technique,
        ..
    } = search;
    logic.add_clues_up(sink.meter)?;
    for added in logic.added() {
        let (tenths, mut strikes) = ((added.count - 2).min(9) as u16, Strikes::new());
        let rating = Rating::tenths(technique.rating().to_tenths() + tenths);
        sink.tick()?;
        if sink.wants(rating) && added.infer(open, &mut strikes) && !strikes.is_empty() {
            let found = logic.by_spare(added, open, strikes);
            let step = logic.step(*technique, found, open, &|_| true);
            sink.offer(Step { rating, ..step })?;
        }
    }
    Ok(())
}

/// A sum that houses and clues leave, with a short reason.
pub(super) fn house_sum(search: &mut Search<'_, '_>) -> Flow {
    search.logic.prepare(Stage::HouseSums, search.puzzle);
    search.each_changed(
        search.logic.stated..search.logic.parts.len(),
        Search::short_argument,
    )
}

/// One clue, and what the cells round it leave it.
pub(super) fn clue_in_house(search: &mut Search<'_, '_>) -> Flow {
    (0..search.logic.stated).try_for_each(|part| {
        search.sink.tick()?;
        search
            .logic
            .list_part(part, &search.open, search.sink.meter)?;
        search.offer(search.logic.in_house(part, &search.open))
    })
}

/// Two clues that meet, or a stretch of a line, with a short reason.
pub(super) fn clue_pair(search: &mut Search<'_, '_>) -> Flow {
    (0..search.open.len())
        .try_for_each(|cell| search.offer(search.logic.crowded(cell, &search.open)))?;
    search.logic.prepare(Stage::Joints, search.puzzle);
    (0..search.logic.stated).try_for_each(|part| {
        search
            .logic
            .list_part(part, &search.open, search.sink.meter)
    })?;
    search.each_changed(
        search.logic.parts.len()..search.logic.units.len(),
        |search, index| {
            let (logic, open) = (&mut *search.logic, &search.open);
            let unit = &logic.units[index];
            if unit.house.is_some() || unit.parts.iter().any(|&part| part >= logic.stated) {
                return Ok(None);
            }
            logic.list_joint(index, Reach::NEAR, open, search.sink.meter)?;
            let unit = &logic.units[index];
            Ok(unit.table().and_then(|table| {
                logic.by_fillings(index, &table.live(&unit.cells, open), open, &[])
            }))
        },
    )
}

/// One clue or one sum of houses, with more fillings than can be shown.
pub(super) fn many_fillings(search: &mut Search<'_, '_>) -> Flow {
    search.logic.prepare(Stage::HouseSums, search.puzzle);
    search.logic.list_parts(&search.open, search.sink.meter)?;
    (0..search.logic.parts.len()).try_for_each(|part| {
        let found = search.logic.by_any_means(part, &mut search.open, &[]);
        search.offer(found)
    })
}

/// Several clues together, however many their fillings.
pub(super) fn joint_fillings(search: &mut Search<'_, '_>) -> Flow {
    list_joints(search)?;
    (search.logic.parts.len()..search.logic.units.len()).try_for_each(|unit| {
        let found = search.logic.by_any_means(unit, &mut search.open, &[]);
        search.offer(found)
    })
}

fn list_joints(search: &mut Search<'_, '_>) -> Flow {
    let (logic, open, meter) = (&mut *search.logic, &search.open, &mut *search.sink.meter);
    logic.prepare(Stage::Joints, search.puzzle);
    logic.list_parts(open, meter)?;
    let mut joints = logic.parts.len()..logic.units.len();
    Ok(joints.try_for_each(|unit| logic.list_joint(unit, Reach::FAR, open, meter))?)
}

/// A candidate that leads to a contradiction.
pub(super) fn supposition(search: &mut Search<'_, '_>) -> Flow {
    if !search.logic.is_variant {
        return Ok(());
    }
    if search.technique != Technique::ShortSupposition {
        search.logic.add_clues_up(search.sink.meter)?;
    }
    if search.technique == Technique::LongSupposition {
        list_joints(search)?;
    }
    let Search {
        logic, open, sink, ..
    } = search;
    logic.prepare(Stage::HouseSums, search.puzzle);
    for part in 0..logic.parts.len() {
        if logic.serves(search.technique, part, open) {
            logic.list_part(part, open, sink.meter)?;
        }
    }
    let steps = logic.suppositions(
        search.technique,
        open,
        search.solution,
        sink.want,
        sink.meter,
    )?;
    steps.into_iter().try_for_each(|step| sink.offer(step))
}

/// A digit's places in a house, which some cell sees all of.
pub(super) fn seen_places(search: &mut Search<'_, '_>) -> Flow {
    let Search {
        logic, open, sink, ..
    } = search;
    for house in 0..logic.grid.houses.len() {
        sink.tick()?;
        for digit in ones(logic.grid.all & logic.confined(house, open)) {
            let mut strikes = Strikes::new();
            logic.seen_places(house, digit, open, &mut strikes);
            if !strikes.is_empty() {
                sink.offer(logic.seen_places_step(house, digit, open, &strikes))?;
            }
        }
    }
    Ok(())
}

/// The law of leftovers on neighbouring rows or columns of a jigsaw.
pub(super) fn leftovers(search: &mut Search<'_, '_>) -> Flow {
    let side = search.logic.grid.side;
    for length in (1..side).filter(|_| search.puzzle.layout().is_jigsaw()) {
        for first in (0..=side - length).flat_map(|first| [first, side + first]) {
            search.sink.tick()?;
            let step = search.logic.leftovers(first..first + length, &search.open);
            step.map_or(Ok(()), |step| search.sink.offer(step))?;
        }
    }
    Ok(())
}

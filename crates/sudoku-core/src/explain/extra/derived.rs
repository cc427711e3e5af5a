//! Techniques that are a special case of another, or two of its steps at once.

use alloc::vec::Vec;

use crate::explain::patterns::with_sets;
use crate::explain::sink::{Flow, Halt, Position, Sink, Want};
use crate::explain::{Pattern, Step, Technique, patterns};
use crate::{Cell, House, Puzzle};

/// Every step that `finder` offers.
fn all(sink: &mut Sink<'_>, finder: &dyn Fn(&mut Sink<'_>) -> Flow) -> Result<Vec<Step>, Halt> {
    let mut inner = Sink::new(Want::All, sink.meter);
    finder(&mut inner)?;
    Ok(inner.into_steps())
}

/// The naked subsets of `size` cells that remove candidates in two houses.
pub(crate) fn locked_subsets(
    technique: Technique,
    size: usize,
    at: Position<'_>,
    sink: &mut Sink<'_>,
) -> Flow {
    let steps = all(sink, &|sink| {
        with_sets!(at, |sets| patterns::naked_subset(
            technique, size, sets, sink
        ))
    })?;
    (steps.into_iter().filter(|step| step.houses.len() > 1)).try_for_each(|step| sink.offer(step))
}

/// Two kites, or two empty rectangles, that turn on the same candidates of one box.
pub(crate) fn duals(technique: Technique, at: Position<'_>, sink: &mut Sink<'_>) -> Flow {
    let singles: &[_] = match technique {
        Technique::DualKite => &[Technique::TwoStringKite],
        _ => &[Technique::EmptyRectangle, Technique::TurbotFish],
    };
    let steps = all(sink, &|sink| {
        with_sets!(at, |sets| patterns::strong_links(singles, 2, sets, sink))
    })?;
    pair_up(technique, &steps, at.puzzle, sink)
}

fn pair_up(technique: Technique, steps: &[Step], puzzle: &Puzzle, sink: &mut Sink<'_>) -> Flow {
    let houses = puzzle.houses();
    // A kite's links meet in its box, and an empty rectangle has one link there.
    let hinge = |step: &Step| {
        let is_box = |house: &House| matches!(house, House::Box(_));
        let hinge = match technique {
            Technique::DualKite => step.houses.iter().copied().find(is_box),
            _ => step.links.iter().map(|link| link.house).find(is_box),
        }?;
        let cells: &[Cell] = &houses.iter().find(|house| house.0 == hinge)?.1;
        let mut marks = step.candidates.clone();
        marks.retain(|mark| cells.contains(&mark.0));
        tiny_sort::unstable::sort(&mut marks);
        Some(marks)
    };
    let hinges = Vec::from_iter(steps.iter().map(hinge));
    for (n, second) in steps
        .iter()
        .enumerate()
        .filter(|&(n, _)| hinges[n].is_some())
    {
        sink.tick()?;
        for (first, _) in steps[..n]
            .iter()
            .zip(&hinges)
            .filter(|one| *one.1 == hinges[n])
        {
            if !first
                .removals
                .iter()
                .any(|mark| second.removals.contains(mark))
            {
                sink.offer(combine(technique, [first.clone(), second.clone()]))?;
            }
        }
    }
    Ok(())
}

/// One step that rests on all that its parts do, and has the results of both.
pub(super) fn combine(technique: Technique, parts: [Step; 2]) -> Step {
    fn merge<T: Clone + PartialEq>(all: &mut Vec<T>, more: &[T]) {
        for one in more {
            if !all.contains(one) {
                all.push(one.clone());
            }
        }
    }
    let mut step = Step::new(technique);
    for part in &parts {
        step.rating = step.rating.max(part.rating);
        merge(&mut step.premises, &part.premises);
        merge(&mut step.links, &part.links);
        merge(&mut step.houses, &part.houses);
        merge(&mut step.candidates, &part.candidates);
        merge(&mut step.removals, &part.removals);
    }
    let parts = parts.iter().filter_map(Step::pattern).cloned().collect();
    step.show(Pattern::Dual { parts });
    step
}

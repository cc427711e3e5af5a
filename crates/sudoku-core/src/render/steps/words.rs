//! A step in words: its heading, its argument case by case, and what it does.

use alloc::{string::String, vec, vec::Vec};

use super::Notation;
use super::chains::told_cases;
use super::phrases::Phraser;
use crate::explain::{Case, Cause, Fact, Impasse, Inference, Pattern, Premise, Reason};
use crate::{Cell, Digit, Step, Technique};

pub(super) fn text(say: &Phraser<'_>, step: &Step) -> String {
    if say.wording.notation == Notation::Eureka {
        return say.one_line(step);
    }
    let mut page = Page {
        say,
        text: String::new(),
    };
    page.step(step, 0);
    page.text
}

struct Page<'a> {
    say: &'a Phraser<'a>,
    text: String,
}

impl Page<'_> {
    fn line(&mut self, depth: usize, words: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.extend((0..depth).map(|_| "  "));
        self.text.push_str(words);
    }

    /// Goes on in the same line.
    fn add(&mut self, words: &str) {
        self.text.extend([" ", words]);
    }

    fn heading(&self, step: &Step, depth: usize) -> String {
        let say = self.say;
        match (say.wording.is_pencil, step.technique) {
            (true, Technique::StrikeOut | Technique::NakedSingle | Technique::RuleElimination) => {
                say.yes_or_no()
            }
            (true, Technique::ClueFillings | Technique::ManyFillings) => say.yes_or_no(),
            (true, Technique::HiddenSingle | Technique::LastCell) => say.true_or_false(),
            (true, Technique::Trial) => say.or_else(),
            _ if depth > 0 => say.inner_heading(step.technique),
            _ => say.heading(step.technique, step.rating),
        }
    }

    fn step(&mut self, step: &Step, depth: usize) {
        // Within a case, a clue's name says more than its technique's.
        if depth > 0 && reason(step).is_some() {
            self.line(depth, &self.say.reasons(step));
        } else {
            self.line(depth, &self.heading(step, depth));
            self.add(&self.say.reasons(step));
        }
        if reason(step).is_some_and(Reason::is_broken) {
            return;
        } else if told_cases(step).is_empty() {
            return self.add(&self.result(step));
        }
        for case in &step.cases {
            self.case(step, case, depth + 1);
        }
        self.line(depth + 1, &self.result(step));
    }

    fn result(&self, step: &Step) -> String {
        let say = self.say;
        let mut parts = Vec::from_iter(step.placements.iter().map(|&(at, d)| say.is(at, d)));
        if !step.removals.is_empty() {
            let marks = &say.struck(&step.removals);
            parts.push(match say.wording.is_pencil {
                true => say.strike(marks),
                false => say.remove(marks),
            });
        }
        let result = &parts.join("; ");
        match told_cases(step).len() {
            _ if parts.is_empty() => say.no_result(),
            0 if matches!(step.premises[..], [Premise::Unique(_), ..]) => say.avoid_that(result),
            0 | 1 => say.so(result),
            _ if step.cases.iter().any(|case| case.impasse.is_some()) => say.so(result),
            2 => say.either_way(result),
            _ => say.in_every_case(result),
        }
    }

    /// A line for each digit placed, with the marks that it strikes.
    fn case(&mut self, step: &Step, case: &Case, depth: usize) {
        let say = self.say;
        let mut strikes = vec![Vec::new(); case.inferences.len()];
        let twins = twins(case);
        for inference in &case.inferences[..case.inferences.len() - usize::from(twins.is_some())] {
            if let Some(mut parent) = striker(inference) {
                // The digits that one step places strike in one sentence.
                let cause = &case.inferences[parent].cause;
                while matches!(cause, Cause::Step(_))
                    && case
                        .inferences
                        .get(parent + 1)
                        .is_some_and(|next| next.cause == *cause)
                {
                    parent += 1;
                }
                strikes[parent].push(inference.fact.candidate());
            }
        }
        let (mut told, mut placed) = (None, None);
        let (inferences, impasse) = plain_ending(case);
        for (inference, strikes) in inferences.iter().zip(strikes) {
            let (cell, digit) = inference.fact.candidate();
            match inference.cause {
                Cause::Assumed => self.line(depth, &say.suppose(&say.fact(inference.fact))),
                Cause::Conflict if striker(inference).is_some() => continue,
                Cause::Conflict => self.line(depth + 1, &say.then(&say.fact(inference.fact))),
                Cause::LastInCell => {
                    self.line(depth + 1, &say.then_last_in_cell(cell, digit, &say.mark()));
                }
                Cause::LastInHouse(house) => {
                    self.line(depth + 1, &say.then_last_in_house(cell, digit, house));
                }
                Cause::Step(ref inner) => {
                    if told.replace(inner) == Some(inner) {
                    } else if is_strike_of(inner, placed) {
                        let clues = &say.all(say.clue_names(inner));
                        self.add(&say.by_clues_that_strikes(clues, &say.struck(&inner.removals)));
                    } else {
                        self.step(inner, depth + 1);
                    }
                }
            }
            if !matches!(inference.cause, Cause::Step(_)) {
                placed = matches!(inference.fact, Fact::Is(..)).then_some(cell);
            } else if !told.is_some_and(|inner| is_strike_of(inner, placed)) {
                placed = None;
            }
            if !strikes.is_empty() {
                self.add(&say.that_strikes(&say.struck(&strikes)));
            }
        }
        if let Some((cells, digit)) = twins {
            return self.line(depth + 1, &say.both_are(&cells, digit));
        }
        let ending = match impasse {
            _ if told.is_some_and(|inner| reason(inner).is_some_and(Reason::is_broken)) => return,
            Some(Impasse::Both(cell, digit)) => say.is_and_is_not(cell, digit),
            Some(Impasse::EmptyCell(cell)) => say.empty_cell(cell, &say.mark()),
            Some(Impasse::NoPlace(house, digit)) => say.no_place(house, digit),
            None if step.cases.len() == 1 => say.contradicts_supposition(),
            None => return,
        };
        self.line(depth + 1, &ending);
    }
}

fn reason(step: &Step) -> Option<&Reason> {
    match step.pattern()? {
        Pattern::Clue { reason, .. } => Some(reason),
        _ => None,
    }
}

/// Whether the step only strikes what cannot go with the digit that the line has just `placed`.
fn is_strike_of(step: &Step, placed: Option<Cell>) -> bool {
    let Some(Pattern::Clue {
        cells,
        reason: Reason::Partners(_) | Reason::Same | Reason::Greater | Reason::Less,
        ..
    }) = step.pattern()
    else {
        return false;
    };
    step.placements.is_empty() && cells.first() == placed.as_ref()
}

/// The inferences to tell, and the impasse. Where a chain ends by placing a mark that it has struck,
/// a person sees an empty cell, or a digit with no place.
pub(super) fn plain_ending(case: &Case) -> (&[Inference], Option<Impasse>) {
    if let Some(Impasse::Both(cell, digit)) = case.impasse
        && let Some((last, before)) = case.inferences.split_last()
        && last.fact == Fact::Is(cell, digit)
    {
        match last.cause {
            Cause::LastInCell => return (before, Some(Impasse::EmptyCell(cell))),
            Cause::LastInHouse(house) => return (before, Some(Impasse::NoPlace(house, digit))),
            _ => {}
        }
    }
    (&case.inferences, case.impasse)
}

/// The two peers in which a case has placed one digit, if that is how it ends.
fn twins(case: &Case) -> Option<([Cell; 2], Digit)> {
    let (last, before) = case.inferences.split_last()?;
    let (cell, digit) = last.fact.candidate();
    let other = before.get(striker(last)?)?.fact.candidate().0;
    let is_placed = before.iter().any(|one| one.fact == Fact::Is(cell, digit));
    (is_placed && other != cell && case.impasse == Some(Impasse::EmptyCell(cell)))
        .then_some(([other.min(cell), other.max(cell)], digit))
}

/// The place of the inference whose digit strikes this one's mark.
fn striker(inference: &Inference) -> Option<usize> {
    let is_struck = inference.cause == Cause::Conflict;
    inference.parents.first().copied().filter(|_| is_struck)
}

//! Confirms a step from its own premises and cases, without knowing the solution.
//!
//! Nothing here is shared with the code that finds steps, so each is a check on the other.
//!
//! One argument covers every step. Its cases and "none of the cases" are all that can happen. Each
//! case must be impossible or give the result. With every assumption false, a search must find no
//! way to meet the premises against the result. A pattern is a step with no cases.

mod assignment;
mod error;
mod knowledge;
mod search;
mod sums;
mod swap;
#[cfg(test)]
mod tests;

use alloc::{boxed::Box, vec::Vec};

use super::{Case, Cause, Fact, Impasse, Inference, Premise, Step, Technique};
use crate::{Board, Candidates};
pub use error::VerifyError;
use knowledge::{Knowledge, Map};
use search::Demands;

/// The candidates tried for one result before the search gives up, in the first pass and in later ones.
const TRIES: [u32; 3] = [100, 10_000, 4_000_000];

/// Whether a check may take it that the puzzle has only one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Uniqueness {
    /// The caller knows that it has.
    Granted,
    /// It may have several, and a step must hold for all of them.
    Unknown,
}

impl Step {
    /// Confirms that this step's results follow on `board` from its premises and cases, nested
    /// steps included.
    ///
    /// The checker shares no code with the techniques, and does not solve the puzzle. It takes the
    /// player's digits and marks as true. The name of the technique and the rating are labels,
    /// which it does not judge.
    ///
    /// A step takes microseconds, a trial time in proportion to its length, and a rule on many
    /// open cells up to seconds.
    ///
    /// ```
    /// use sudoku_core::{Board, Sudoku, explain::Uniqueness};
    ///
    /// let sudoku: Sudoku =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let explanation = sudoku.explain()?;
    /// let step = &explanation.steps()[0];
    /// step.verify(explanation.start(), Uniqueness::Unknown)?;
    /// assert!(step.verify(&Board::new(Sudoku::EMPTY), Uniqueness::Unknown).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The step does not fit the board, a part of its argument does not follow, or it
    /// [assumes one solution](Self::assumes_unique) and that is not granted.
    pub fn verify(&self, board: &Board, uniqueness: Uniqueness) -> Result<(), VerifyError> {
        if uniqueness == Uniqueness::Unknown && self.assumes_unique() {
            return Err(VerifyError::AssumesUnique);
        }
        let map = Map::new(board.puzzle());
        let known = Knowledge::new(&map, board);
        fits(self, board, &known)?;
        confirm(self, &known)
    }

    /// Whether the step, or one nested in it, holds only if the puzzle has one solution.
    #[must_use]
    pub fn assumes_unique(&self) -> bool {
        let mut inferences = self.cases.iter().flat_map(|case| &case.inferences);
        (self.premises.iter()).any(|premise| matches!(premise, Premise::Unique(_)))
            || inferences
                .any(|one| matches!(&one.cause, Cause::Step(step) if step.assumes_unique()))
    }
}

fn results(step: &Step) -> impl Iterator<Item = Fact> {
    let placed = (step.placements.iter()).map(|&(cell, digit)| Fact::Is(cell, digit));
    placed.chain((step.removals.iter()).map(|&(cell, digit)| Fact::IsNot(cell, digit)))
}

/// Checks that what the step shows and changes is on the board.
fn fits(step: &Step, board: &Board, known: &Knowledge<'_>) -> Result<(), VerifyError> {
    for (cell, digit) in results(step).map(Fact::candidate) {
        known.map.has(cell, digit)?;
        let allows = |marks: Candidates| marks.is_empty() || marks.contains(digit);
        let stands = match step.technique {
            // These marks are no candidates, which is why they go.
            Technique::StrikeOut => {
                allows(board.marks(cell)) && board.puzzle().marks(cell).is_none_or(allows)
            }
            _ => known.open(cell).contains(digit),
        };
        if !stands || board.get(cell).is_some() {
            return Err(VerifyError::NoCandidate(cell, digit));
        }
    }
    for &(cell, digit) in &step.candidates {
        known.map.has(cell, digit)?;
        if !known.open(cell).contains(digit) {
            return Err(VerifyError::NoCandidate(cell, digit));
        }
    }
    Ok(())
}

fn confirm(step: &Step, known: &Knowledge<'_>) -> Result<(), VerifyError> {
    if results(step).next().is_none() {
        return Err(VerifyError::NoResult);
    }
    (results(step).map(Fact::candidate))
        .try_for_each(|(cell, digit)| known.map.has(cell, digit))?;
    (step.houses.iter()).try_for_each(|&house| known.map.house(house).map(drop))?;
    let mut otherwise = known.clone();
    for (case, argument) in step.cases.iter().enumerate() {
        if let Some(end) = follow(case, argument, known)?
            && let Some(result) = results(step).find(|&result| !end.knows(result))
        {
            return Err(VerifyError::Inconclusive { case, result });
        }
        otherwise.learn(argument.assumption().opposite());
    }
    let demands = Demands::new(&step.premises, &mut otherwise)?;
    // A result that is quick to confirm is then known, and may make the next one quick too.
    let (mut pending, mut effort) = (Vec::from_iter(results(step)), 0);
    while !pending.is_empty() {
        let (tries, before) = (
            *TRIES.get(effort).ok_or(VerifyError::TooOpen)?,
            pending.len(),
        );
        for result in core::mem::take(&mut pending) {
            let mut against = otherwise.clone();
            against.learn(result.opposite());
            let mut assumptions = step.cases.iter().map(Case::assumption);
            let is_settled = otherwise.knows(result) || assumptions.any(|fact| against.knows(fact));
            match if is_settled {
                Ok(false)
            } else {
                demands.can_be_met(&against, tries)
            } {
                Ok(false) => otherwise.learn(result),
                Ok(true) => return Err(VerifyError::Unproven(result)),
                Err(_) => pending.push(result),
            }
        }
        effort += usize::from(pending.len() == before);
    }
    Ok(())
}

/// What is known at the end of a case, or `None` if it is impossible.
fn follow<'a>(
    case: usize,
    argument: &Case,
    known: &Knowledge<'a>,
) -> Result<Option<Knowledge<'a>>, VerifyError> {
    let mut known = known.clone();
    if argument.inferences.is_empty() {
        return Err(VerifyError::Inference { case, inference: 0 });
    }
    for (inference, link) in argument.inferences.iter().enumerate() {
        let (cell, digit) = link.fact.candidate();
        known.map.has(cell, digit)?;
        if let Cause::Step(step) = &link.cause {
            confirm(step, &known).map_err(|error| VerifyError::Nested {
                case,
                inference,
                error: Box::new(error),
            })?;
            results(step).for_each(|result| known.learn(result));
        }
        if !follows(link, &argument.inferences[..inference], &known)? {
            return Err(VerifyError::Inference { case, inference });
        }
        known.learn(link.fact);
    }
    let Some(impasse) = argument.impasse else {
        return Ok((!known.knows(argument.assumption().opposite())).then_some(known));
    };
    let reached = match impasse {
        Impasse::Both(cell, digit) => {
            known.map.has(cell, digit)?;
            known.knows(Fact::Is(cell, digit)) && known.knows(Fact::IsNot(cell, digit))
        }
        Impasse::EmptyCell(cell) => known
            .map
            .has_cell(cell)
            .map(|()| known.open(cell).is_empty())?,
        Impasse::NoPlace(house, digit) => known.places(house, digit)?.is_empty(),
    };
    (reached.then_some(None)).ok_or(VerifyError::NoImpasse { case })
}

/// Whether a link follows for the cause that it gives. A nested step has taken effect already.
fn follows(
    link: &Inference,
    before: &[Inference],
    known: &Knowledge<'_>,
) -> Result<bool, VerifyError> {
    let parent = |&at: &usize| before.get(at).map(|parent| parent.fact);
    let Some(parents) = link.parents.iter().map(parent).collect::<Option<Vec<_>>>() else {
        return Ok(false);
    };
    Ok(match (&link.cause, link.fact) {
        (Cause::Assumed, _) => before.is_empty(),
        _ if before.is_empty() => false,
        (Cause::Conflict, Fact::IsNot(cell, digit)) => matches!(
            parents.first(),
            Some(&Fact::Is(other, held)) if known.map.conflict((cell, digit), (other, held))
        ),
        (Cause::LastInCell, Fact::Is(cell, digit)) => known.open(cell).is_subset(digit.into()),
        (&Cause::LastInHouse(house), Fact::Is(cell, digit)) => {
            known.map.house(house)?.contains(&cell)
                && (known.places(house, digit)?.iter()).all(|&place| place == cell)
        }
        (Cause::Step(_), fact) => known.knows(fact),
        (Cause::Conflict, Fact::Is(..))
        | (Cause::LastInCell | Cause::LastInHouse(_), Fact::IsNot(..)) => false,
    })
}

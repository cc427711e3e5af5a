//! Innies and outies, or the rule of 45: a block of houses less its cages leaves a short sum.

use alloc::{boxed::Box, vec::Vec};

use super::blocks::{Block, Blocks, Share};
use super::fillings::{Fillings, Term};
use crate::explain::clues::Bits;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::{Premise, Step, Technique};
use crate::{Candidates, Cell, House, Rating, Rule};

/// What some houses leave over once killer cages are taken from their sum.
///
/// ```text
/// ┌───────────┬───────┬───────────────┐
/// │ 12        │ 9     │ 30            │    The row sums to 45 and the cages to 51,
/// └───────────┴───────┴───────────┐   │    so the outie a is 6.
///                                 │ a │
///                                 └───┘
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub struct Leftover {
    pub(crate) houses: Vec<House>,
    pub(crate) cages: Vec<Rule>,
    pub(crate) innies: Vec<Cell>,
    pub(crate) outies: Vec<Cell>,
    pub(crate) difference: i64,
}

impl Leftover {
    /// The houses, which share no cell.
    #[must_use]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The cages, which share no cell. Each is a [`Rule::Cage`] with a sum.
    #[must_use]
    pub fn cages(&self) -> &[Rule] {
        &self.cages
    }

    /// The cells of the houses that are in none of the cages, in reading order.
    #[must_use]
    pub fn innies(&self) -> &[Cell] {
        &self.innies
    }

    /// The cells of the cages that are in none of the houses, in reading order.
    #[must_use]
    pub fn outies(&self) -> &[Cell] {
        &self.outies
    }

    /// The sum of the houses less that of the cages, which is that of the innies less that of the
    /// outies.
    #[must_use]
    pub fn difference(&self) -> i64 {
        self.difference
    }
}

/// A block with a choice of the cages that are taken from it.
struct Equation<'a> {
    block: &'a Block,
    taken: Vec<usize>,
    /// Innies count 1 and outies -1. They are in reading order.
    terms: Vec<Term>,
    /// The tenths that it adds to the rating.
    extra: u16,
}

/// Offers the steps that rest on `size` blank innies and outies, the plainest first.
pub(in crate::explain) fn innies_and_outies<const B: usize, const W: usize>(
    technique: Technique,
    size: usize,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let Some(blocks) = at.geometry.blocks.as_deref() else {
        return Ok(());
    };
    let is_blank = |cell: usize| at.state.blanks.contains(cell);
    let mut equations = Vec::new();
    for block in &blocks.blocks {
        sink.tick()?;
        equations.extend(Equation::all(block, size, &is_blank));
    }
    equations.sort_by_key(|one| (one.extra, one.terms.len(), one.block.houses.len()));
    let open = at.state.open_digits();
    for equation in equations {
        let rating = Rating::tenths(technique.rating().to_tenths() + equation.extra);
        if sink.wants(rating) {
            sink.tick()?;
            if let Some(step) = equation.step(Step::new(technique), blocks, &open, at) {
                sink.offer(Step { rating, ..step })?;
            }
        }
    }
    Ok(())
}

impl<'a> Equation<'a> {
    /// Those with `size` blanks, of three: only innies, only outies, and of each cage the side with
    /// fewer blanks.
    fn all(block: &'a Block, size: usize, is_blank: &dyn Fn(usize) -> bool) -> Vec<Self> {
        let blanks = |cells: &[usize]| cells.iter().filter(|&&cell| is_blank(cell)).count();
        let weight = |cells: &[usize]| (blanks(cells), cells.len());
        let choices: [&dyn Fn(&Share) -> bool; 3] =
            [&|share| share.outside.is_empty(), &|_| true, &|share| {
                weight(&share.outside) < weight(&share.inside)
            }];
        let mut all: Vec<Self> = Vec::new();
        for is_taken in choices {
            let left = block.shares.iter().map(|share| match is_taken(share) {
                true => (&share.outside, -1),
                false => (&share.inside, 1),
            });
            let left = left.chain([(&block.free, 1)]);
            if left.clone().map(|(cells, _)| blanks(cells)).sum::<usize>() != size {
                continue;
            }
            let taken = block.shares.iter().filter(|share| is_taken(share));
            let taken = Vec::from_iter(taken.map(|share| share.cage));
            if taken.is_empty() || all.iter().any(|other| other.taken == taken) {
                continue;
            }
            let terms = left.flat_map(|(cells, sign)| cells.iter().map(move |&cell| (cell, sign)));
            let mut terms = Vec::from_iter(terms);
            terms.sort_unstable();
            let has = |sign| terms.iter().any(|term| term.1 == sign && is_blank(term.0));
            let extra = u16::from(block.houses.len() > 1) + u16::from(has(1) && has(-1));
            all.push(Self {
                block,
                taken,
                terms,
                extra,
            });
        }
        all
    }

    /// Fills in `step`, unless every candidate has a part in some way to make the total.
    fn step<const B: usize, const W: usize>(
        &self,
        mut step: Step,
        blocks: &Blocks,
        open: &[Bits],
        at: Position<'_, B, W>,
    ) -> Option<Step> {
        let (geometry, houses) = (at.geometry, &self.block.houses);
        let cages = self.taken.iter().map(|&cage| &blocks.cages[cage]);
        let whole = houses.len() * geometry.side * (geometry.side + 1) / 2;
        let difference = whole as i64 - cages.clone().map(|cage| i64::from(cage.1)).sum::<i64>();
        let fillings = Fillings::new(geometry, open, &self.terms, difference)?;
        let marks = |cell, digits| {
            (Candidates::from_bits(digits).iter()).map(move |d| (geometry.cell(cell), d))
        };
        for (&(cell, _), &kept) in self.terms.iter().zip(&fillings.digits) {
            match open[cell] & !kept {
                0 => {}
                _ if kept.is_power_of_two() => step.placements.extend(marks(cell, kept)),
                struck => step.removals.extend(marks(cell, struck)),
            }
        }
        if step.placements.is_empty() && step.removals.is_empty() {
            return None;
        }
        let cells = self
            .terms
            .iter()
            .map(|&(cell, sign)| (geometry.cell(cell), sign));
        let with = |sign| {
            cells
                .clone()
                .filter(|term| term.1 == sign)
                .map(|term| term.0)
                .collect()
        };
        let rule = |(cells, sum): &(Vec<Cell>, u32)| Rule::Cage {
            cells: cells.clone(),
            sum: Some(*sum),
        };
        step.premises.push(Premise::Leftover(Box::new(Leftover {
            houses: houses.clone(),
            cages: cages.map(rule).collect(),
            innies: with(1),
            outies: with(-1),
            difference,
        })));
        step.premises
            .extend(cells.map(|(cell, _)| Premise::Cell(cell)));
        step.houses.clone_from(houses);
        (step.candidates).extend(
            self.terms
                .iter()
                .flat_map(|&(cell, _)| marks(cell, open[cell])),
        );
        Some(step)
    }
}

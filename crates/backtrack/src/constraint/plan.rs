//! What is to be searched, and its solutions one after the other.
//!
//! To be shared out, the search is cut into cubes. Each bit of a cube's number chooses one half of one
//! variable's values, and the parts are dealt the cubes like cards.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use super::bits::{Bits, is_single, lower_half};
use super::network::Network;
use super::search::{Options, Root, Search};
use super::variable::Solution;
use crate::{Meter, Part, Stopped};

/// The fewest cubes for each part, so that the parts come out about equal.
pub(super) const CUBES_PER_PART: u64 = 64;

/// A network, the values to start from, and how to search.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) network: Arc<Network>,
    pub(super) start: Vec<Bits>,
    pub(super) options: Options,
    pub(super) part: Part,
}

impl Plan {
    pub(super) fn new(network: Arc<Network>) -> Self {
        let (start, options) = (network.start.clone(), Options::default());
        Self {
            network,
            start,
            options,
            part: Part::WHOLE,
        }
    }

    pub(super) fn solution(&self, bits: &[u8]) -> Solution {
        let scales = &self.network.variables.context.scales;
        Solution(
            scales
                .iter()
                .zip(bits)
                .map(|(scale, &bit)| scale.value(bit.into()))
                .collect(),
        )
    }

    fn search(&self, mut start: Vec<Bits>, question: &Question) -> Box<Search> {
        (start.iter_mut().zip(&question.within)).for_each(|(set, within)| *set &= within);
        let network = question.network.as_ref().unwrap_or(&self.network);
        Box::new(Search::new(
            Arc::clone(network),
            start,
            self.options.clone(),
        ))
    }
}

/// What a verb asks of one of its searches, on top of the plan. It has no say in how the parts are cut.
#[derive(Default)]
pub(super) struct Question {
    /// For each variable, or for none, the values to keep to.
    pub(super) within: Vec<Bits>,
    /// The plan's network with more constraints.
    pub(super) network: Option<Arc<Network>>,
}

/// A way to cut a search into `2^depth` cubes.
struct Cubes {
    sets: Vec<Bits>,
    /// The open variables, those with the fewest values first. They are halved in turn.
    order: Vec<usize>,
    depth: u32,
}

impl Cubes {
    fn new(sets: Vec<Bits>, parts: u32) -> Self {
        let mut order = Vec::from_iter((0..sets.len()).filter(|&var| !is_single(sets[var])));
        tiny_sort::stable::sort_by_key(&mut order, |&var| sets[var].count_ones());
        let depth = (CUBES_PER_PART * u64::from(parts))
            .next_power_of_two()
            .ilog2();
        Self {
            depth: if order.is_empty() { 0 } else { depth },
            sets,
            order,
        }
    }

    /// The values of a cube, of which some sets may be empty. `None` past the last cube.
    fn get(&self, number: u64) -> Option<Vec<Bits>> {
        let mut sets = (number >> self.depth == 0).then(|| self.sets.clone())?;
        for (bit, &var) in (0..self.depth).zip(self.order.iter().cycle()) {
            // The low bits are mixed with the high ones, so that no part gets only one side of a variable.
            let is_lower = (number >> bit).count_ones().is_multiple_of(2);
            sets[var] &= if is_lower {
                lower_half(sets[var])
            } else {
                !lower_half(sets[var])
            };
        }
        Some(sets)
    }
}

/// Where a stream is.
enum Stage {
    /// It propagates before it cuts the search into cubes.
    Root(Root),
    /// It is in one search. If there are cubes, the number is that of the next.
    Searching(Box<Search>, Option<(Cubes, u64)>),
    Ended,
}

/// The solutions of a plan.
pub(super) struct Stream {
    plan: Plan,
    question: Question,
    /// Where its cubes start, and how far apart they are.
    deal: (u64, u64),
    stage: Stage,
}

impl Stream {
    pub(super) fn new(plan: Plan) -> Self {
        Self::asking(plan, Question::default())
    }

    pub(super) fn asking(plan: Plan, question: Question) -> Self {
        if !plan.part.is_whole() {
            return Self {
                question,
                ..Self::strand(plan, 0, 1)
            };
        }
        let stage = Stage::Searching(plan.search(plan.start.clone(), &question), None);
        Self {
            plan,
            question,
            deal: (0, 1),
            stage,
        }
    }

    /// Every `strands`th cube of the plan's part, from the one at `index` on.
    pub(super) fn strand(plan: Plan, index: u64, strands: u64) -> Self {
        let (number, total) = (u64::from(plan.part.number()), u64::from(plan.part.total()));
        let stage = Root::new(&plan.network, plan.start.clone()).map_or(Stage::Ended, Stage::Root);
        Self {
            plan,
            question: Question::default(),
            deal: (number - 1 + index * total, strands * total),
            stage,
        }
    }

    /// Looks for another solution, and says whether there is one. After an error it can go on.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Stopped> {
        loop {
            let next = match &mut self.stage {
                Stage::Root(root) => (root.settle(&self.plan.network, meter)?)
                    .map(|sets| (Cubes::new(sets, self.plan.part.total()), self.deal.0)),
                Stage::Searching(search, cubes) => {
                    if search.next(meter)? {
                        return Ok(true);
                    }
                    cubes.take()
                }
                Stage::Ended => return Ok(false),
            };
            let begin = |(cubes, number): (Cubes, u64)| {
                let search = self.plan.search(cubes.get(number)?, &self.question);
                Some(Stage::Searching(
                    search,
                    Some((cubes, number + self.deal.1)),
                ))
            };
            self.stage = next.and_then(begin).unwrap_or(Stage::Ended);
        }
    }

    /// The bits of the values of the solution at which it stands.
    pub(super) fn bits(&self) -> &[u8] {
        match &self.stage {
            Stage::Searching(search, _) => search.solution(),
            _ => &[],
        }
    }

    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<Option<Solution>, Stopped> {
        Ok(self
            .advance(meter)?
            .then(|| self.plan.solution(self.bits())))
    }
}

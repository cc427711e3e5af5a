//! The added rules in parts that run one at a time, so that each elimination has one reason.

use alloc::{string::String, vec, vec::Vec};
use core::{fmt, mem};

use backtrack::constraint::{ConstraintId, Deductions};

use super::digits::{Bits, Place, is_single};
use super::lower::Lowering;
use crate::model::Topology;
use crate::rule::Purpose;
use crate::{Puzzle, Rule};

/// A part waits while its cells can be filled in more ways than this, so that whoever checks an
/// elimination can try them all. It admits an empty row of nine.
const MOST_FILLINGS: u64 = 400_000;

/// The rule that a part belongs to.
#[derive(Debug)]
pub(crate) enum Source {
    Rule(Rule),
    Custom(String),
}

/// A cage, a thermometer, one link of a line, or the like.
pub(crate) struct Part {
    pub(crate) source: Source,
    /// In reading order.
    pub(crate) places: Vec<Place>,
    constraints: Vec<ConstraintId>,
    all_differ: bool,
}

/// The parts of all of a puzzle's rules. That digits differ is no part of them.
pub(crate) struct Parts {
    /// Those with the fewest cells first.
    pub(crate) parts: Vec<Part>,
    /// For each cell, the places in `parts` of those that have it.
    pub(crate) of_cell: Vec<Vec<usize>>,
    deductions: Deductions,
}

impl Parts {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let side = puzzle.side();
        let topology = puzzle.topology();
        let (mut lowering, mut parts) = (Lowering::new(puzzle, Purpose::Steps), Vec::new());
        for rule in puzzle.rules() {
            lowering.rule(rule);
            let pieces = mem::take(&mut lowering.pieces);
            let part = |pieces| Part::new(Source::Rule(rule.clone()), pieces, &topology);
            match rule {
                Rule::Thermometer(_) => parts.push(part(pieces)),
                _ => parts.extend(pieces.into_iter().map(|one| part(vec![one]))),
            }
        }
        for rule in puzzle.shared_rules() {
            let source = Source::Custom(rule.name().into());
            lowering.custom_rule(rule);
            parts.push(Part::new(
                source,
                mem::take(&mut lowering.pieces),
                &topology,
            ));
        }
        parts.retain(|part| !part.places.is_empty());
        parts.sort_by_key(|part| part.places.len());
        let mut of_cell = vec![Vec::new(); side * side];
        for (index, part) in parts.iter().enumerate() {
            (part.places.iter()).for_each(|&place| of_cell[usize::from(place)].push(index));
        }
        Self {
            parts,
            of_cell,
            deductions: lowering.model.deductions(),
        }
    }

    /// The candidates that a part forbids, by cell. If nothing meets it, those are all of one cell's.
    ///
    /// It rests on the part's own cells alone, though it may strike from their peers. No cell may be
    /// without candidates.
    pub(crate) fn forbidden(&self, part: &Part, cells: &[Bits]) -> Vec<(Place, Bits)> {
        if part.is_too_open(cells) {
            return Vec::new();
        }
        self.strikes(part, cells).unwrap_or_else(|| {
            let before = |place: Place| cells[usize::from(place)];
            let open = (part.places.iter()).find(|&&place| !is_single(before(place)));
            let place = *open.unwrap_or(&part.places[0]);
            vec![(place, before(place))]
        })
    }

    /// One run of a part with one constraint, and otherwise runs until none strikes any more.
    fn strikes(&self, part: &Part, cells: &[Bits]) -> Option<Vec<(Place, Bits)>> {
        let run = |id, cells: &[Bits]| {
            let strikes = self.deductions.strikes(id, 1, cells).ok()?;
            Some(
                strikes
                    .into_iter()
                    .map(|(var, digits)| (var.index() as Place, digits)),
            )
        };
        if let [only] = part.constraints[..] {
            return run(only, cells).map(Vec::from_iter);
        }
        let (mut left, mut has_struck) = (cells.to_vec(), true);
        while mem::take(&mut has_struck) {
            for &id in &part.constraints {
                for (place, digits) in run(id, &left)? {
                    left[usize::from(place)] &= !digits;
                    has_struck = true;
                }
            }
        }
        let lost = |&place: &Place| (place, cells[usize::from(place)] & !left[usize::from(place)]);
        Some(
            part.places
                .iter()
                .map(lost)
                .filter(|lost| lost.1 != 0)
                .collect(),
        )
    }
}

impl Part {
    fn new(source: Source, pieces: Vec<(ConstraintId, Vec<Place>)>, topology: &Topology) -> Self {
        let (constraints, places): (_, Vec<_>) = pieces.into_iter().unzip();
        let mut places = places.concat();
        places.sort_unstable();
        places.dedup();
        let differ = |a: Place, b: Place| topology.differ(a.into(), b.into());
        let differs = |(n, &place)| places[..n].iter().all(|&other| differ(place, other));
        Self {
            all_differ: places.iter().enumerate().all(differs),
            source,
            places,
            constraints,
        }
    }

    fn is_too_open(&self, cells: &[Bits]) -> bool {
        let all = self.places.iter().map(|&place| cells[usize::from(place)]);
        let digits = all.clone().fold(0, |union, bits| union | bits).count_ones();
        match self.source {
            // It is its own checker.
            Source::Custom(_) => return false,
            // A set of digits goes on it in one order only.
            Source::Rule(Rule::Thermometer(_)) if digits <= MOST_FILLINGS.ilog2() => return false,
            Source::Rule(_) => {}
        }
        let mut sizes = smallvec::SmallVec::<[u32; 16]>::from_iter(all.map(Bits::count_ones));
        sizes.sort_unstable();
        let ways = (0..).zip(sizes).map(|(taken, size)| match self.all_differ {
            true => size.min(digits.saturating_sub(taken)).max(1),
            false => size,
        });
        ways.map(u64::from).fold(1, u64::saturating_mul) > MOST_FILLINGS
    }
}

impl fmt::Debug for Parts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sources = self.parts.iter().map(|part| &part.source);
        f.debug_list().entries(sources).finish()
    }
}

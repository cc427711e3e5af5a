//! What is asked for, and the requests that are known to be impossible.

use alloc::{borrow::Cow, vec, vec::Vec};
use core::ops::RangeInclusive;

use super::need::{Need, ladder_with};
use super::symmetry::Orbit;
use super::{GenerateError, Symmetry};
use crate::explain::Family;
use crate::rule::Purpose;
use crate::{Cell, Clue, House, Layout, Level, Puzzle, RangeError, Rating, Rule, Technique};

/// Singles solve every plain puzzle up to side 4.
const HARDEST_OF_SMALL: Rating = Technique::NakedSingle.rating();

/// The hardest technique of the basic logic of killers.
pub(super) const BASIC: Rating = Technique::InnieOutiePair.rating();

/// The hardest step of a generated expert puzzle. Beyond it, a chain is too long to enjoy.
const HARDEST_OF_EXPERT: Rating = Rating::tenths(72);

#[derive(Clone, Debug)]
pub(super) struct Request {
    pub(super) template: Puzzle,
    pub(super) symmetry: Symmetry,
    pub(super) givens: RangeInclusive<usize>,
    pub(super) pattern: Option<Vec<Cell>>,
    pub(super) minimal: bool,
    pub(super) rating: Option<RangeInclusive<Rating>>,
    pub(super) technique: Option<Technique>,
    pub(super) killer: bool,
    pub(super) jigsaw: bool,
    pub(super) level: Option<Level>,
    /// Sorted, and each once.
    pub(super) clues: Vec<Clue>,
    pub(super) clue_symmetry: Option<Symmetry>,
}

/// The places that a valid request leaves to the generator.
pub(super) struct Places {
    /// The orbits with no given of the template, and within the pattern if there is one.
    pub(super) free: Vec<Orbit>,
    /// The orbits outside the pattern.
    pub(super) blank: Vec<Orbit>,
}

impl Request {
    pub(super) fn classic() -> Self {
        Self {
            template: Puzzle::new(Layout::CLASSIC),
            symmetry: Symmetry::None,
            givens: 0..=usize::MAX,
            pattern: None,
            minimal: false,
            rating: None,
            technique: None,
            killer: false,
            jigsaw: false,
            level: None,
            clues: Vec::new(),
            clue_symmetry: None,
        }
    }

    /// Whether it has a level or clues. The other requests are those of version 0.1.
    pub(super) fn is_graded(&self) -> bool {
        self.level.is_some() || !self.clues.is_empty()
    }

    /// The symmetry of new cages and clues.
    pub(super) fn symmetry_of_clues(&self) -> Symmetry {
        let inherited = self.is_graded().then_some(self.symmetry);
        self.clue_symmetry.or(inherited).unwrap_or_default()
    }

    /// The kind of the new cages that are to cover the grid.
    pub(super) fn cover(&self) -> Option<Clue> {
        let has_boxes = self.jigsaw || self.template.layout().has_boxes();
        match self.clues[..] {
            _ if self.killer => Some(Clue::Cage),
            [Clue::KenKen] if !has_boxes => Some(Clue::KenKen),
            _ => None,
        }
    }

    /// The same request with its level, or the one that its clues imply, as a range of ratings.
    pub(super) fn with_level_as_rating(&self) -> Result<Cow<'_, Self>, GenerateError> {
        let rating = match (self.level, &self.rating) {
            (Some(level), Some(range)) => {
                let (least, most) = level.ratings().into_inner();
                let both = least.max(*range.start())..=most.min(*range.end());
                if both.is_empty() && !range.is_empty() {
                    return Err(GenerateError::RatingsOutsideLevel(level));
                }
                both
            }
            (Some(Level::Expert), None) if self.technique.is_none() => {
                *Level::Expert.ratings().start()..=HARDEST_OF_EXPERT
            }
            (Some(level), None) => level.ratings(),
            (None, None) if self.is_graded() && self.technique.is_none() => {
                Rating::MIN..=*Level::Medium.ratings().end()
            }
            (None, _) => return Ok(Cow::Borrowed(self)),
        };
        Ok(Cow::Owned(Self {
            rating: Some(rating),
            ..self.clone()
        }))
    }

    /// Whether the puzzles have more rules than their rows, columns and boxes.
    pub(super) fn has_rules(&self) -> bool {
        self.killer || !self.clues.is_empty() || self.template.has_rules()
    }

    /// Whether the puzzles have only rows, columns and rectangular boxes, if any.
    fn is_plain(&self) -> bool {
        let template = &self.template;
        let is_jigsaw = self.jigsaw || template.layout().is_jigsaw();
        !(is_jigsaw || self.has_rules() || template.has_marks())
    }

    /// Whether it asks for more than the basic logic of killers would need.
    pub(super) fn wants_hard(&self) -> bool {
        let ratings = self.rating.as_ref().map(|range| *range.start());
        ratings.max(self.technique.map(Technique::rating)) > Some(BASIC)
    }

    /// Checks all that can be checked without a search.
    pub(super) fn places(&self) -> Result<Places, GenerateError> {
        let side = self.template.side();
        self.check_difficulty()?;
        if self.jigsaw && (side < 3 || self.template.has_rule(&Rule::DisjointGroups)) {
            return Err(GenerateError::Jigsaw);
        }
        let (mut free, mut blank) = (self.symmetry.orbits(side), Vec::new());
        let mut most = *self.givens.end();
        if let Some(pattern) = &self.pattern {
            let drawn = self.drawn(pattern, &free)?;
            (free, blank) = (free.into_iter()).partition(|orbit| drawn[usize::from(orbit[0])]);
            most = cells_in(&free);
            if !self.givens.contains(&most) {
                return Err(GenerateError::Givens);
            }
            self.check_count(most, 0)?;
            self.check_lines(&drawn)?;
        }
        let (all, values) = (cells_in(&free), self.template.values());
        free.retain(|orbit| orbit.iter().all(|&cell| values[usize::from(cell)] == 0));
        let kept = all - cells_in(&free);
        if self.givens != (0..=usize::MAX) {
            // Fewer than four blanks need no clue.
            let is_too_full =
                !self.clues.is_empty() && self.givens.start().saturating_add(4) > side * side;
            if self.givens.is_empty() || is_too_full {
                return Err(GenerateError::Givens);
            }
            self.check_count(most, kept)?;
            let reachable = sums(&free);
            let possible = |n: &usize| reachable[n - kept] && self.givens.contains(n);
            let most = (kept..=all).rfind(possible).ok_or(GenerateError::Givens)?;
            self.check_count(most, kept)?;
        }
        Ok(Places { free, blank })
    }

    fn check_count(&self, most: usize, kept: usize) -> Result<(), GenerateError> {
        // 17 is by McGuire, Tugemann and Civario. Two digits that are never given could swap.
        // Whispers and renbans still hold if the digits are counted from the other end, and Xs and Vs if
        // some swap, such as 2 and 8 with 3 and 7.
        let is_reversible = |kind: &Clue| matches!(kind, Clue::Whispers | Clue::Renban);
        let is_bare = !(self.killer || self.template.has_rules() || self.template.has_marks());
        let bound = match self.template.layout().box_shape() {
            _ if is_bare && self.has_rules() && self.clues.iter().all(is_reversible) => 1,
            _ if is_bare && self.clues == [Clue::Xv] => 1,
            _ if self.has_rules() || self.template.has_marks() => 0,
            Some((3, 3)) if self.is_plain() => 17,
            Some((2, 2)) if self.is_plain() => 4,
            _ => self.template.side() - 1,
        };
        let needed = bound.max(kept);
        if most < needed {
            return Err(GenerateError::TooFewGivens { most, needed });
        }
        Ok(())
    }

    fn check_difficulty(&self) -> Result<(), GenerateError> {
        let mut least = Rating::MIN;
        if let Some(range) = &self.rating {
            let below_any_step = *range.end() < Technique::LastCell.rating();
            if range.is_empty() || below_any_step && *range.start() > Rating::MIN {
                return Err(GenerateError::Ratings);
            }
            let mut of_clues =
                (Technique::DEFAULT.iter()).filter(|one| one.family() == Family::Clues);
            if let Some(&easiest) = of_clues.next().filter(|_| !self.clues.is_empty())
                && *range.end() < easiest.rating()
            {
                return Err(GenerateError::TechniqueAboveRange(easiest));
            }
            least = *range.start();
        }
        let is_small = self.template.side() == 1
            || self.is_plain()
                && (self.template.side() < 4 || self.template.layout().box_shape() == Some((2, 2)));
        if let Some(technique) = self.technique {
            if let Some(need) = Need::of(technique)
                && !self.offers(need, technique)
                && !(is_small
                    && technique.rating() > HARDEST_OF_SMALL
                    && technique.family() != Family::Clues)
            {
                return Err(GenerateError::TechniqueUnused(technique));
            }
            // A technique that is off by default plays no part in the rating.
            let is_above = |range: &RangeInclusive<_>| technique.rating() > *range.end();
            if Technique::DEFAULT.contains(&technique) && self.rating.as_ref().is_some_and(is_above)
            {
                return Err(GenerateError::TechniqueAboveRange(technique));
            }
            least = least.max(technique.rating());
        }
        if least > HARDEST_OF_SMALL && is_small {
            return Err(GenerateError::TooHard {
                hardest: HARDEST_OF_SMALL,
            });
        }
        Ok(())
    }

    fn offers(&self, need: Need, technique: Technique) -> bool {
        let (template, layout) = (&self.template, self.template.layout());
        let is_jigsaw = self.jigsaw || layout.is_jigsaw();
        let has_own_clues = template.custom_rules().len() > 0
            || (template.rules()).any(|rule| !rule.only_differs(template.setting(Purpose::Search)));
        let has_clues = self.killer || !self.clues.is_empty() || has_own_clues;
        let is_cage = |rule: &Rule| matches!(rule, Rule::Cage { sum: Some(_), .. });
        match need {
            Need::PencilMethod => false,
            Need::Cages => {
                self.killer || self.clues.contains(&Clue::Cage) || template.rules().any(is_cage)
            }
            Need::Clues => has_clues,
            Need::Sums => {
                use Clue::{
                    GreaterThan, Kropki, Renban, Sandwich, Skyscraper, Thermometer, Whispers, XSum,
                };
                let others = [
                    GreaterThan,
                    Kropki,
                    Renban,
                    Sandwich,
                    Skyscraper,
                    Thermometer,
                    Whispers,
                    XSum,
                ];
                self.killer || has_own_clues || self.clues.iter().any(|kind| !others.contains(kind))
            }
            Need::Rules => self.has_rules(),
            Need::Jigsaw => is_jigsaw,
            Need::OnlyHouses => {
                !has_clues && (template.distinct_groups()).all(|group| group.len() == layout.side())
            }
            Need::Boxes => layout.has_boxes() || is_jigsaw || self.has_rules(),
            Need::WideBoxes => {
                let is_wide = |(height, width): (usize, usize)| height.max(width) > 3;
                layout.box_shape().is_some_and(is_wide) || is_jigsaw || self.has_rules()
            }
            Need::Side(side) => {
                layout.side() >= side || self.has_rules() && technique.family() != Family::Fish
            }
            Need::Before(other) => {
                let (ladder, place) = ladder_with(technique);
                !ladder[..place].contains(&other)
            }
        }
    }

    /// For each cell, whether the pattern has it.
    fn drawn(&self, pattern: &[Cell], orbits: &[Orbit]) -> Result<Vec<bool>, GenerateError> {
        let side = self.template.side();
        let mut drawn = vec![false; side * side];
        for &cell in pattern {
            RangeError::check_cell(cell, side).map_err(GenerateError::PatternOutside)?;
            drawn[cell.row() * side + cell.column()] = true;
        }
        if let Some(at) = (0..drawn.len()).find(|&at| !drawn[at] && self.template.values[at] != 0) {
            return Err(GenerateError::PatternLacksGiven(Cell::at(at, side)));
        }
        for orbit in orbits {
            let mut cells = orbit.iter().map(|&cell| usize::from(cell));
            if let Some(at) = cells.clone().find(|&at| drawn[at])
                && cells.any(|at| !drawn[at])
            {
                return Err(GenerateError::PatternNotSymmetric(
                    Cell::at(at, side),
                    self.symmetry,
                ));
            }
        }
        Ok(drawn)
    }

    /// Two empty rows of one band, or columns of one stack, can swap.
    fn check_lines(&self, drawn: &[bool]) -> Result<(), GenerateError> {
        if !self.is_plain() {
            return Ok(());
        }
        let side = self.template.side();
        let (height, width) = self.template.layout().box_shape().unwrap_or((side, side));
        let check = |house: fn(usize) -> House, group: usize, next: usize, along: usize| {
            let is_empty = |line: &usize| (0..side).all(|i| !drawn[line * next + i * along]);
            let empty = Vec::from_iter((0..side).filter(is_empty));
            match empty
                .windows(2)
                .find(|pair| pair[0] / group == pair[1] / group)
            {
                Some(pair) => Err(GenerateError::PatternLeavesLines(
                    house(pair[0]),
                    house(pair[1]),
                )),
                None => Ok(()),
            }
        };
        check(House::Row, height, side, 1)?;
        check(House::Column, width, 1, side)
    }
}

fn cells_in(orbits: &[Orbit]) -> usize {
    orbits.iter().map(Orbit::len).sum()
}

/// For each number, whether some of the orbits have that many cells between them.
fn sums(orbits: &[Orbit]) -> Vec<bool> {
    let mut reachable = vec![false; cells_in(orbits) + 1];
    reachable[0] = true;
    let mut most = 0;
    for orbit in orbits {
        for sum in (0..=most).rev() {
            reachable[sum + orbit.len()] |= reachable[sum];
        }
        most += orbit.len();
    }
    reachable
}

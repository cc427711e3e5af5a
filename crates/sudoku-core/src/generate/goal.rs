//! The logic that must be enough for a puzzle. What it solves has one solution, with no need of a search.

use alloc::vec::Vec;

use backtrack::{Budget, Meter, Stopped};

use super::need::ladder_with;
use super::oracle::Oracle;
use super::request::Request;
use crate::explain::{Family, Session, with_session};
use crate::{Level, Puzzle, Rating, Solution, Step, Technique};

/// The most steps that a puzzle may have of these levels. More make it a slog, and slow to generate.
const MOST_STEPS: [(Level, usize); 2] = [(Level::Hard, 12), (Level::Expert, 5)];

/// The most steps of a hard technique that is practised.
const MOST_PRACTISED: usize = 12;

/// How far its length may raise the rating of a chain in a puzzle that was asked for by level.
const LONGEST_CHAIN: u16 = 2;

/// The nodes charged for a chain or a harder step on the way to a practice puzzle. With clues, all that
/// is tried before it counts few of its own.
const CHAIN_NODES: u64 = 100_000;

/// The nodes of a search that costs less than one round of suppositions.
const SHORT_SEARCH: u64 = 500;

#[derive(Clone)]
pub(super) struct Goal {
    /// None is a single, and none assumes one solution.
    techniques: Vec<Technique>,
    /// The least rating that meets the request.
    least: Rating,
    cap: Rating,
    /// Whether hard steps must be few and short.
    is_gentle: bool,
    /// The technique to practise, if its steps are hard enough that they must be few.
    practised: Option<Technique>,
    /// Whether short suppositions are only a way to that technique, and need no rating.
    is_unrated: bool,
}

/// Sees each step beyond singles, before it is taken.
pub(super) type Watcher<'a> =
    dyn FnMut(&dyn Session, &Step, &mut Meter) -> Result<(), Stopped> + 'a;

impl Goal {
    pub(super) fn new(request: &Request) -> Self {
        let mut techniques = Technique::DEFAULT.to_vec();
        let (mut least, mut cap) = (Rating::MIN, Rating::MAX);
        if let Some(technique) = request.technique {
            let (ladder, place) = ladder_with(technique);
            (techniques, least) = (ladder, technique.rating());
            if request.rating.is_none() {
                techniques.truncate(place + 1);
            }
        }
        if let Some(range) = &request.rating {
            least = least.max(*range.start());
            // An open range is no reason to make the hardest puzzle that there is.
            let enough = least.level().max(Level::Medium).ratings();
            cap = *range.end().min(enough.end());
        }
        let is_beyond_singles = |one: &Technique| {
            one.rating() > Technique::NakedSingle.rating() || one.family() == Family::Clues
        };
        techniques.retain(|one| is_beyond_singles(one) && one.family() != Family::Uniqueness);
        if cap.level() <= Level::Hard && request.technique.is_none() {
            // Hardly any supposition is so easy, and looking for one takes longer than all the rest.
            techniques.retain(|one| one.family() != Family::Chains);
        }
        Self {
            techniques,
            least,
            cap,
            is_gentle: request.level.is_some() && request.technique.is_none(),
            practised: (request.technique).filter(|one| one.rating().level() >= Level::Hard),
            is_unrated: request.technique > Some(Technique::ShortSupposition)
                && request.rating.is_none(),
        }
    }

    /// Whether it is met where this logic fails, so that only a search can show one solution.
    pub(super) fn is_extreme(&self) -> bool {
        self.least.level() == Level::Extreme
    }

    /// The same with no step above `level`.
    pub(super) fn up_to(&self, level: Level) -> Self {
        self.capped(*level.ratings().end())
    }

    fn capped(&self, cap: Rating) -> Self {
        Self {
            least: Rating::MIN,
            cap: self.cap.min(cap),
            is_gentle: false,
            practised: None,
            is_unrated: false,
            ..self.clone()
        }
    }

    /// The rating of the hardest step, unless this logic does not reach `grid`. All singles count as 0.
    fn rate(
        &self,
        puzzle: &Puzzle,
        grid: &Solution,
        meter: &mut Meter,
    ) -> Result<Option<Rating>, Stopped> {
        charge(puzzle, meter)?;
        if self.cap.level() > Level::Hard && puzzle.has_rules() && is_soon_ambiguous(puzzle) {
            return Ok(None);
        }
        with_session(puzzle, grid, &mut |session| self.advance(session, meter))
    }

    /// Whether `puzzle` is hard enough, unless it is too hard or has several solutions.
    pub(super) fn is_met(
        &self,
        puzzle: &Puzzle,
        grid: &Solution,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Stopped> {
        if !self.is_extreme() {
            let rating = self.rate(puzzle, grid, meter)?;
            return Ok(rating.map(|rating| self.is_reached(rating)));
        }
        if !is_unique(puzzle, meter)? {
            return Ok(None);
        }
        let easier = self.capped(Rating::tenths(self.least.to_tenths() - 1));
        Ok(Some(easier.rate(puzzle, grid, meter)?.is_none()))
    }

    /// Whether a puzzle whose hardest step has this rating is hard enough.
    pub(super) fn is_reached(&self, rating: Rating) -> bool {
        rating.max(Technique::NakedSingle.rating()) >= self.least
    }

    /// Whether the request calls for more than a medium puzzle, which most drafts are.
    pub(super) fn is_hard(&self) -> bool {
        self.least.level() > Level::Medium
    }

    /// Whether the logic that the request calls for is too slow to try on every given and clue.
    pub(super) fn is_slow(&self) -> bool {
        self.least >= Technique::ShortSupposition.rating()
    }

    /// The number of candidates that this logic leaves.
    pub(super) fn candidates_left(
        &self,
        puzzle: &Puzzle,
        grid: &Solution,
        meter: &mut Meter,
    ) -> Result<usize, Stopped> {
        charge(puzzle, meter)?;
        with_session(puzzle, grid, &mut |session| {
            self.advance(session, meter)?;
            Ok(session.candidates().iter().map(|digits| digits.len()).sum())
        })
    }

    /// Takes steps for as long as there are any, and rates them if they solve the puzzle.
    pub(super) fn advance(
        &self,
        session: &mut dyn Session,
        meter: &mut Meter,
    ) -> Result<Option<Rating>, Stopped> {
        self.advance_watched(session, &mut |_, _, _| Ok(()), meter)
    }

    pub(super) fn advance_watched(
        &self,
        session: &mut dyn Session,
        watcher: &mut Watcher<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Rating>, Stopped> {
        let (mut rating, mut cap, mut left) = (Rating::MIN, self.cap, MOST_STEPS);
        let mut practised = 0;
        loop {
            session.fill_singles(cap, meter)?;
            if session.is_solved() {
                return Ok(Some(rating));
            }
            let step = match self.is_unrated {
                true => session.find_progress(&self.techniques, meter)?,
                false => session.find(&self.techniques, cap, meter)?,
            };
            let Some(step) = step.filter(|step| !(self.is_gentle && is_long(step))) else {
                return Ok(None);
            };
            practised += usize::from(self.practised == Some(step.technique()));
            if practised > MOST_PRACTISED {
                return Ok(None);
            }
            for (level, left) in &mut left {
                if self.is_gentle && *level == step.rating().level() && self.least.level() == *level
                {
                    *left -= 1;
                    if *left == 0 {
                        cap = Rating::tenths(level.ratings().start().to_tenths() - 1);
                    }
                }
            }
            rating = rating.max(step.rating());
            if self.practised.is_some() && step.rating() >= Technique::Cycle.rating() {
                meter.spend(CHAIN_NODES, || None)?;
            }
            watcher(session, &step, meter)?;
            session.apply(&step);
        }
    }
}

pub(super) fn is_unique(puzzle: &Puzzle, meter: &mut Meter) -> Result<bool, Stopped> {
    charge(puzzle, meter)?;
    Ok(Oracle::new(puzzle).count(&puzzle.values, 2, meter)? == 1)
}

/// The techniques count few nodes for their work on clues.
pub(super) fn charge(puzzle: &Puzzle, meter: &mut Meter) -> Result<(), Stopped> {
    let weight = 4 + 4 * puzzle.rules().len().min(30);
    meter.spend((weight * puzzle.values.len()) as u64, || None)
}

/// Whether a short search finds two solutions. The logic would then get stuck too, only far later, so
/// no puzzle depends on how far this search gets.
fn is_soon_ambiguous(puzzle: &Puzzle) -> bool {
    let meter = &mut Budget::unlimited().nodes(SHORT_SEARCH).meter();
    Oracle::new(puzzle).count(&puzzle.values, 2, meter) == Ok(2)
}

fn is_long(step: &Step) -> bool {
    let (technique, tenths) = (step.technique(), step.rating().to_tenths());
    technique.family() == Family::Chains
        && technique != Technique::ShortSupposition
        && tenths > technique.rating().to_tenths() + LONGEST_CHAIN
}

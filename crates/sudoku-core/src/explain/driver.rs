//! Asks each technique in turn for a step, until the grid is full.

use alloc::vec::Vec;

use backtrack::{Meter, Stopped};

use super::extra::{self, Shape};
use super::sink::{Flow, Halt, Position, Sink, Want};
use super::state::{Geometry, State};
use super::{Rating, Step, Technique, chains, patterns};
use super::{rules, sums, trial};
use crate::{Puzzle, Solution};

/// Runs `$body` with `$geometry` bound to that of `$puzzle`, at the least width that holds it.
macro_rules! with_geometry {
    ($puzzle:expr, |$geometry:ident| $body:expr) => {{
        use $crate::explain::state::Geometry;
        let puzzle: &$crate::Puzzle = $puzzle;
        match puzzle.side() {
            ..=11 => {
                let $geometry = &*Geometry::narrow(puzzle);
                $body
            }
            12..=25 => {
                let $geometry = &Geometry::<640, 10>::new(puzzle);
                $body
            }
            _ => {
                let $geometry = &Geometry::<4096, 64>::new(puzzle);
                $body
            }
        }
    }};
}
pub(crate) use with_geometry;

/// Offers `sink` the steps of one technique.
pub(crate) fn find<const BITS: usize, const WORDS: usize>(
    technique: Technique,
    at: Position<'_, BITS, WORDS>,
    sink: &mut Sink<'_>,
) -> Flow {
    use Technique as T;
    match technique {
        T::LastCell => patterns::last_cell(at, sink),
        T::HiddenSingle => patterns::hidden_single(at, sink),
        T::NakedSingle => patterns::naked_single(at, sink),
        T::DirectPointing | T::DirectClaiming | T::Pointing | T::Claiming => {
            patterns::locked(technique, at, sink)
        }
        T::NakedPair => patterns::naked_subset(technique, 2, at, sink),
        T::NakedTriple => patterns::naked_subset(technique, 3, at, sink),
        T::NakedQuad => patterns::naked_subset(technique, 4, at, sink),
        T::DirectHiddenPair | T::HiddenPair => patterns::hidden_subset(technique, 2, at, sink),
        T::DirectHiddenTriple | T::HiddenTriple => patterns::hidden_subset(technique, 3, at, sink),
        T::HiddenQuad => patterns::hidden_subset(technique, 4, at, sink),
        T::XWing => patterns::fish(technique, 2, at, sink),
        T::Swordfish => patterns::fish(technique, 3, at, sink),
        T::Jellyfish => patterns::fish(technique, 4, at, sink),
        T::Skyscraper | T::TwoStringKite | T::TurbotFish | T::EmptyRectangle => {
            patterns::strong_links(&[technique], 2, at, sink)
        }
        T::ThreeStrongLinks => patterns::strong_links(&[technique], 3, at, sink),
        T::FourStrongLinks => patterns::strong_links(&[technique], 4, at, sink),
        T::XyWing | T::XyzWing => patterns::small_wing(technique, at, sink),
        T::WxyzWing => patterns::large_wing(technique, 4, at, sink),
        T::VwxyzWing => patterns::large_wing(technique, 5, at, sink),
        T::UvwxyzWing => patterns::large_wing(technique, 6, at, sink),
        T::TuvwxyzWing => patterns::large_wing(technique, 7, at, sink),
        T::UniqueRectangle | T::UniqueLoop => patterns::unique_loops(&[technique], at, sink),
        T::Bug => patterns::bug(at, sink),
        T::AlignedPair => patterns::aligned_pair(at, sink),
        T::AlignedTriple => patterns::aligned_triple(at, sink),

        // Chains. Nested ones are blind to sums and lines, and would take very long to fail.
        T::NestedChain if (at.geometry.parts.iter()).any(|all| !all.parts.is_empty()) => Ok(()),
        _ if chains::is_chain(technique) => chains::find(&[technique], at, sink),

        // Rules, trials, and what is off by default.
        T::RuleElimination => rules::eliminations(at, sink),
        T::InnieOutie => sums::innies_and_outies(technique, 1, at, sink),
        T::InnieOutiePair => sums::innies_and_outies(technique, 2, at, sink),
        T::InnieOutieTriple => sums::innies_and_outies(technique, 3, at, sink),
        T::InnieOutieQuad => sums::innies_and_outies(technique, 4, at, sink),
        T::Trial => trial::trials(at, sink),
        T::FinnedXWing => extra::finned_fish(technique, 2, Shape::Finned, at, sink),
        T::SashimiXWing => extra::finned_fish(technique, 2, Shape::Sashimi, at, sink),
        T::FinnedSwordfish => extra::finned_fish(technique, 3, Shape::Finned, at, sink),
        T::SashimiSwordfish => extra::finned_fish(technique, 3, Shape::Sashimi, at, sink),
        T::FinnedJellyfish => extra::finned_fish(technique, 4, Shape::Finned, at, sink),
        T::SashimiJellyfish => extra::finned_fish(technique, 4, Shape::Sashimi, at, sink),
        T::WWing => extra::w_wing(at, sink),
        T::SimpleColoring => extra::simple_colouring(at, sink),
        T::AlsXz => extra::als_xz(at, sink),
        _ => Ok(()),
    }
}

/// Techniques of one family that follow each other are one rung of the ladder: the easiest step of
/// any of them is taken.
fn family(technique: Technique) -> Technique {
    use Technique as T;
    match technique {
        T::TwoStringKite | T::TurbotFish | T::EmptyRectangle => T::Skyscraper,
        T::UniqueLoop => T::UniqueRectangle,
        T::XChain | T::ForcingChain => T::Cycle,
        T::RegionChains => T::CellChains,
        other => other,
    }
}

/// Why there is no next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Snag {
    Capped,
    Stuck,
    Stopped(Stopped),
}

/// The techniques to try, in order, and the hardest step to take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ladder<'a> {
    pub(crate) techniques: &'a [Technique],
    pub(crate) cap: Rating,
}

impl Ladder<'_> {
    /// The easiest step of the first rung that has one. The cap never changes which that is.
    pub(crate) fn next<const BITS: usize, const WORDS: usize>(
        self,
        at: Position<'_, BITS, WORDS>,
        want: Want,
        meter: &mut Meter,
    ) -> Result<Step, Snag> {
        let within = (self.techniques.iter()).rposition(|technique| technique.rating() <= self.cap);
        let (within, beyond) = self.techniques.split_at(within.map_or(0, |last| last + 1));
        let mut sink = Sink::new(want, meter);
        for rung in within.chunk_by(|&a, &b| family(a) == family(b)) {
            run(rung, at, &mut sink).map_err(Snag::Stopped)?;
            if sink.has_step() {
                break;
            }
        }
        match sink.into_step() {
            Some(step) if step.rating <= self.cap => Ok(step),
            None if beyond.is_empty() => Err(Snag::Stuck),
            _ => Err(Snag::Capped),
        }
    }

    /// Every step within the cap. Trials count only where nothing else applies.
    pub(crate) fn all<const BITS: usize, const WORDS: usize>(
        self,
        at: Position<'_, BITS, WORDS>,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped> {
        let mut steps = Vec::new();
        for &technique in self.techniques {
            let needless = technique == Technique::Trial && !steps.is_empty();
            if technique.rating() <= self.cap && !needless {
                let mut sink = Sink::new(Want::All, meter);
                run(&[technique], at, &mut sink)?;
                steps.extend((sink.into_steps().into_iter()).filter(|s| s.rating <= self.cap));
            }
        }
        Ok(steps)
    }

    /// Fills the grid, and gives its rating. Each step is added to `steps`, if there is such a list.
    pub(crate) fn climb<const BITS: usize, const WORDS: usize>(
        self,
        puzzle: &Puzzle,
        geometry: &Geometry<BITS, WORDS>,
        mut state: State<BITS, WORDS>,
        solution: &Solution,
        mut steps: Option<&mut Vec<Step>>,
        meter: &mut Meter,
    ) -> Result<Rating, Snag> {
        let want = steps.as_ref().map_or(Want::Result, |_| Want::First);
        let mut rating = Rating::MIN;
        // Then the order of singles that are no harder than the rating so far does not change it.
        let singles_first =
            (self.techniques).starts_with(&Technique::DEFAULT[..=Technique::NakedSingle as usize]);
        let mut ladder = self;
        while !state.blanks.is_empty() {
            let at = Position {
                puzzle,
                geometry,
                state: &state,
                solution: Some(solution),
            };
            let step = ladder.next(at, want, meter)?;
            rating = rating.max(step.rating);
            state.apply(geometry, &step);
            if let Some(steps) = &mut steps {
                steps.push(step);
            } else if singles_first && rating >= Technique::HiddenSingle.rating() {
                patterns::fill_singles(puzzle, geometry, &mut state, rating, meter)
                    .map_err(Snag::Stopped)?;
                if rating > Technique::HiddenSingle.rating() {
                    // No last cell or hidden single is left, now or after any later step.
                    ladder.techniques = &self.techniques[Technique::DirectPointing as usize..];
                }
            }
        }
        Ok(rating)
    }
}

/// Offers `sink` the steps of techniques of one family.
fn run<const BITS: usize, const WORDS: usize>(
    rung: &[Technique],
    at: Position<'_, BITS, WORDS>,
    sink: &mut Sink<'_>,
) -> Result<(), Stopped> {
    let settle = |flow| match flow {
        Err(Halt::Stopped(stopped)) => Err(stopped),
        _ => Ok(()),
    };
    sink.meter.tick()?;
    match family(rung[0]) {
        // One search serves the whole family.
        Technique::Skyscraper => settle(patterns::strong_links(rung, 2, at, sink)),
        Technique::UniqueRectangle => settle(patterns::unique_loops(rung, at, sink)),
        first if chains::is_chain(first) => settle(chains::find(rung, at, sink)),
        _ => rung.iter().try_for_each(|&technique| {
            let wanted = sink.wants(technique.rating());
            settle(if wanted {
                find(technique, at, sink)
            } else {
                Ok(())
            })
        }),
    }
}

//! Why a step holds: the argument that its technique makes of its premises.

use alloc::{string::String, vec::Vec};

use super::chains::told_cases;
use super::phrases::{Or, Phraser, alike, sentences};
use super::premises::held;
use crate::explain::{AlmostLockedSet, Pattern, Premise};
use crate::{Candidates, Cell, Digit, Step, Technique};

impl Phraser<'_> {
    /// Whole sentences, which lead up to the step's result or to its cases.
    pub(super) fn reasons(&self, step: &Step) -> String {
        if told_cases(step).is_empty() {
            return self.argue(step).unwrap_or_else(|| self.premises(step));
        }
        let premises = self.premises(step);
        let lead = match step.cases.len() {
            1 if step.technique == Technique::Trial => self.try_one(&self.mark()),
            1 => self.one_supposition(),
            _ if step.cases.iter().all(|case| case.impasse.is_some()) => self.suppositions(),
            _ if premises.is_empty() => self.one_case_is_true(),
            _ => self.follow_each_case(),
        };
        sentences([premises, lead])
    }

    /// The technique's own words. With none, the premises speak for themselves.
    fn argue(&self, step: &Step) -> Option<String> {
        use Technique as T;
        let (link, placed) = (step.links.first(), step.placements.first().copied());
        Some(match step.technique {
            T::StrikeOut => {
                let seen = (step.candidates.iter()).map(|&(at, digit)| self.digit_in(digit, at));
                self.strike_out(step.removals.first()?.0, &self.all(seen.collect()))
            }
            T::LastCell => self.last_cell(placed?.0, link?.house, link?.digit),
            T::HiddenSingle if self.wording.is_pencil => {
                self.only_mark(placed?.0, link?.house, link?.digit)
            }
            T::HiddenSingle => self.hidden_single(placed?.0, link?.house, link?.digit),
            T::NakedSingle => self.naked_single(placed?.0, placed?.1, &self.mark()),
            T::Pointing | T::Claiming => {
                sentences([self.premises(step), self.locked(&step.houses, link?.digit)])
            }
            T::DirectPointing | T::DirectClaiming => {
                let last = step.links.last()?.house;
                self.direct_locked(link?.house, link?.digit, &step.houses, placed?.0, last)
            }
            // The one blank's candidates play no part.
            T::InnieOutie => {
                let (Premise::Leftover(leftover), blank) = (step.premises.first()?, placed?.0)
                else {
                    return None;
                };
                let cells = step.candidates.iter().map(|known| known.0);
                let filled = Vec::from_iter(cells.filter(|&cell| cell != blank));
                sentences([self.leftover(leftover), self.holdings(step, &filled)])
            }
            T::NakedPair
            | T::NakedTriple
            | T::NakedQuad
            | T::HiddenPair
            | T::HiddenTriple
            | T::HiddenQuad
            | T::DirectHiddenPair
            | T::DirectHiddenTriple
            | T::XWing
            | T::Swordfish
            | T::Jellyfish
            | T::FinnedXWing
            | T::FinnedSwordfish
            | T::FinnedJellyfish
            | T::SashimiXWing
            | T::SashimiSwordfish
            | T::SashimiJellyfish
            | T::Skyscraper
            | T::TwoStringKite
            | T::TurbotFish
            | T::EmptyRectangle
            | T::ThreeStrongLinks
            | T::FourStrongLinks
            | T::XyWing
            | T::XyzWing
            | T::WWing
            | T::WxyzWing
            | T::VwxyzWing
            | T::UvwxyzWing
            | T::TuvwxyzWing
            | T::AlsXz
            | T::AlignedPair
            | T::AlignedTriple
            | T::SimpleColoring
            | T::MultiColoring
            | T::Medusa
            | T::LockedPair
            | T::LockedTriple
            | T::SiameseFish
            | T::FrankenXWing
            | T::FrankenSwordfish
            | T::FrankenJellyfish
            | T::MutantXWing
            | T::MutantSwordfish
            | T::MutantJellyfish
            | T::MutantSquirmbag
            | T::MutantWhale
            | T::DualKite
            | T::DualEmptyRectangle
            | T::SueDeCoq
            | T::AlsXyWing
            | T::AlsChain
            | T::DeathBlossom
            | T::Cycle
            | T::RemotePair
            | T::FullXChain
            | T::XyChain
            | T::NiceLoop
            | T::Aic
            | T::GroupedNiceLoop
            | T::GroupedAic
            | T::AlsNiceLoop
            | T::AlsAic
            | T::RuleElimination
            | T::ClueFillings
            | T::AddedClues
            | T::InnieOutiePair
            | T::InnieOutieTriple
            | T::InnieOutieQuad
            | T::ClueInHouse
            | T::CluePair
            | T::HouseSum
            | T::ManyFillings
            | T::JointFillings => self.pattern(step, step.pattern()?)?,
            T::Template => self.template(link?.digit),
            T::PatternOverlay => self.overlay(
                step.links.iter().map(|link| link.digit).collect(),
                step.removals.first()?.1,
            ),
            T::SeenPlaces => sentences([self.premises(step), self.seen_places(link?.digit)]),
            T::Leftovers => self.leftovers(step)?,
            T::ShortSupposition
            | T::Supposition
            | T::LongSupposition
            | T::UniqueRectangle
            | T::UniqueLoop
            | T::Bug
            | T::IncompleteRectangle
            | T::UniqueRectangle6
            | T::HiddenRectangle
            | T::AvoidableRectangle
            | T::XChain
            | T::ForcingChain
            | T::Nishio
            | T::CellChains
            | T::RegionChains
            | T::DynamicChain
            | T::DynamicChainPlus
            | T::NestedChain
            | T::Trial => return None,
        })
    }

    /// The words that go with the step's pattern.
    fn pattern(&self, step: &Step, pattern: &Pattern) -> Option<String> {
        let after_premises = |argument| sentences([self.premises(step), argument]);
        Some(match *pattern {
            Pattern::Subset { ref cells, digits } => self.subset(step, cells, digits),
            Pattern::Fish {
                digit,
                ref base,
                ref cover,
                ref fins,
            } => sentences([
                match fins.is_empty() {
                    true => self.fish(digit, base, cover),
                    false => self.finned_fish(digit, base, cover, Or(fins)),
                },
                match step
                    .removals
                    .iter()
                    .any(|mark| step.candidates.contains(mark))
                {
                    true => self.fish_uses_two(digit),
                    false => String::new(),
                },
            ]),
            Pattern::StrongLinks { digit, is_loop, .. } => {
                let meet = match step.houses.len() + usize::from(!is_loop) < step.links.len() {
                    true => self.links_meet_by_sight(digit),
                    false => self.links_meet(&step.houses, digit),
                };
                let end = if is_loop {
                    Self::links_close
                } else {
                    Self::links_end
                };
                after_premises(sentences([meet, end(self, digit)]))
            }
            Pattern::Wing {
                pivot: Some(pivot),
                pincers,
                digit,
            } => {
                let own = held(step, pivot).contains(digit).then_some(pivot);
                let ends = Vec::from_iter(own.into_iter().chain(pincers));
                after_premises(self.wing(pivot, &ends, digit))
            }
            Pattern::Wing {
                pivot: None,
                pincers,
                digit,
            } => after_premises(self.w_wing(step.links.first()?.digit, digit, Or(&pincers))),
            Pattern::Sets { .. } => {
                let gone = Candidates::from_iter(step.removals.iter().map(|removal| removal.1));
                after_premises(match gone.single() {
                    Some(digit) => self.sets_need_digit(digit),
                    None => self.sets_need_all(),
                })
            }
            Pattern::Clue { .. } => self.clue_argument(step)?,
            Pattern::Chain { ref links, is_loop } => self.chain(step, links, is_loop)?,
            Pattern::Dual { ref parts } => {
                let tell = |part: &Pattern| match part {
                    Pattern::StrongLinks { chain, is_loop, .. } => {
                        self.chain(step, chain, *is_loop)
                    }
                    _ => self.pattern(step, part),
                };
                self.and_likewise(&tell(parts.first()?)?, &tell(parts.get(1)?)?)
            }
            Pattern::Blossom {
                stem,
                ref petals,
                digits,
            } => {
                let petal = |(own, set): &(_, AlmostLockedSet)| {
                    self.petal(stem, *own, &set.cells, set.digits - (*own).into())
                };
                sentences([
                    sentences(Vec::from_iter(petals.iter().map(petal))),
                    self.blossom(digits),
                ])
            }
            Pattern::SueDeCoq {
                ref crossing,
                ref wings,
                digits,
            } => {
                let wing =
                    |n: usize| Some(self.wing_needs(&wings[n], *step.houses.get(n)?, digits[n]));
                after_premises(sentences([self.sue_de_coq(crossing), wing(0)?, wing(1)?]))
            }
            Pattern::Clusters {
                clusters: [[ref a, ref not_a], [ref b, ref not_b]],
            } => {
                let [a_, not_a, b, not_b] = [a, not_a, b, not_b].map(|marks| self.colour(marks));
                let clusters = sentences([self.cluster(&a_, &not_a), self.cluster(&b, &not_b)]);
                sentences([
                    clusters,
                    match step.removals == *a {
                        true => self.sees_both_colours(),
                        false => self.clusters_clash(),
                    },
                ])
            }
            Pattern::Colouring { ref colours } if step.technique == Technique::Medusa => {
                let cluster = self.cluster(&self.colour(&colours[0]), &self.colour(&colours[1]));
                sentences([
                    cluster,
                    match colours.iter().position(|colour| *colour == step.removals) {
                        Some(place) => self.colour_fails(place as i64 + 1, &self.mark()),
                        None => self.colours_strike(),
                    },
                ])
            }
            Pattern::Colouring { .. } => {
                let houses = Vec::from_iter(step.links.iter().map(|link| link.house));
                self.colouring(step.links.first()?.digit, &houses)
            }
            Pattern::Aligned {
                ref cells,
                ref peers,
            } => self.aligned_cells(step, cells, peers),
        })
    }

    /// "5 in r1c1 and r2c4, and 3 in r1c2".
    fn colour(&self, marks: &[(Cell, Digit)]) -> String {
        let part = |(digits, cells): (Candidates, Vec<Cell>)| {
            (self.digits_at(digits, &cells), cells.len())
        };
        self.clauses(alike(marks).into_iter().map(part).collect())
    }

    /// A hidden subset rests on links, and a naked one on its cells.
    fn subset(&self, step: &Step, cells: &[Cell], digits: Candidates) -> String {
        let Some(link) = step.links.first() else {
            return match step.houses.is_empty() {
                true => self.naked_subset_by_sight(cells, digits),
                false => self.naked_subset(cells, digits, &step.houses),
            };
        };
        let single = |&(cell, digit): &_| self.leaves_single(cell, digit, link.house);
        let set = self.hidden_subset(link.house, digits, cells);
        sentences([set, step.placements.first().map(single).unwrap_or_default()])
    }

    fn aligned_cells(&self, step: &Step, cells: &[Cell], peers: &[Cell]) -> String {
        let holding = |cells: &[Cell]| {
            let one = |&cell: &Cell| self.cell_with(cell, Or(held(step, cell)));
            self.all(cells.iter().map(one).collect())
        };
        let sight = match (peers, cells.len()) {
            ([], _) => String::new(),
            (_, 2) => self.both_see(&holding(peers)),
            _ => self.all_three_see(&holding(peers)),
        };
        let struck = (step.removals.iter()).map(|&(cell, digit)| self.digit_in(digit, cell));
        let fails = self.aligned_fails(&self.any(struck.collect()), &self.mark());
        sentences([self.aligned(&holding(cells)), sight, fails])
    }
}

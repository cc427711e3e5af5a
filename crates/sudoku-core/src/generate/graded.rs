//! Makes a puzzle for a level or with clues: a grid, all the clues that fit it, and a draft of those.

use alloc::{borrow::Cow, vec::Vec};
use core::cell::OnceCell;

use backtrack::{Meter, Rng};

use super::attempt::{Attempt, MAX_SEARCHED_SIDE, Made, is_promised, new_grid};
use super::cages::{self, Proof};
use super::dig::count;
use super::draft::Draft;
use super::goal::Goal;
use super::placing::{self, Group};
use super::request::{BASIC, Places, Request};
use super::{GenerateError, Symmetry, grid};
use crate::rule::Site;
use crate::{Clue, Level, Puzzle, Rating, Solution, Technique};

/// Grids are compared for their clues until they have so many cells between them.
const CELLS_COMPARED: usize = 1300;

/// A kind of clue that fits none of so many grids is refused.
const GRIDS_TO_REFUSE: usize = 40;

/// How often a grid without clues is tried. It can take longer to find than its givens.
const TRIES_OF_A_GRID: usize = 8;

/// After so many drafts, every other one is steered to a rare technique. That takes far longer than a draft.
const UNSTEERED_DRAFTS: usize = 6;

/// Whether the request is made here. A search does better at givens that are very few or fixed.
pub(super) fn suits(request: &Request) -> bool {
    let binds_givens =
        request.minimal || request.pattern.is_some() || *request.givens.end() != usize::MAX;
    // Few small grids without rules have an extreme puzzle, so it has to be climbed to.
    let is_climbed = request.level == Some(Level::Extreme)
        && request.template.side() <= MAX_SEARCHED_SIDE
        && !request.has_rules();
    let is_searched =
        !request.killer && (binds_givens || is_climbed || request.technique.is_some());
    // The search changes only the givens, and it is the cages that decide what a killer needs.
    let is_caged = request.killer
        && request
            .technique
            .is_some_and(|one| is_rare(one) || !is_promised(one));
    !request.clues.is_empty() || is_caged || request.level.is_some() && !is_searched
}

/// Whether too few drafts need `technique` by chance.
fn is_rare(technique: Technique) -> bool {
    technique.rating() > BASIC
}

/// Makes drafts until one meets the request.
pub(super) fn run(
    request: &Request,
    places: &Places,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Made, GenerateError> {
    let (goal, rater, mut failures) = (&Goal::new(request), &OnceCell::new(), 0);
    // A change of one clue can leave another that a minimal puzzle should not have.
    let steered = (request.technique)
        .filter(|&one| is_rare(one) && (request.clues.is_empty() || !request.minimal));
    let takes_any_givens = *request.givens.end() == usize::MAX;
    loop {
        let (frame, grid, mut groups) = clued_grid(request, goal, rng, meter)?;
        for &kind in &request.clues {
            let all = groups.iter().filter(|group| group.kind == kind).count();
            let mut left = match kind.recipe().site {
                // With many clues, a puzzle that can spare nothing is nearly always extreme.
                _ if request.minimal => all * 2 / (3 + failures),
                // A clue at every end of every line is slow to solve, and more than a puzzle needs.
                Site::Edge if takes_any_givens => all * 3 / 5,
                Site::House if takes_any_givens && goal.is_hard() => all * 3 / 5,
                _ => all,
            }
            .max(1);
            groups.retain(|group| {
                group.kind != kind || left.checked_sub(1).inspect(|&less| left = less).is_some()
            });
        }
        let is_bare = request.clues.is_empty() && !request.killer;
        for _ in 0..if is_bare { TRIES_OF_A_GRID } else { 1 } {
            let mut draft = Draft::new(request, &frame, &grid, &groups);
            let mut is_shaped = draft.shape(goal, places, rng, meter)?;
            if count(&draft.puzzle.values) > *request.givens.end() {
                // So few may be out of reach, and long clues take far more time than they count nodes.
                let weight = |group: &Group| group.size.pow(3) / group.rules.len().pow(2);
                meter.spend(
                    100 * groups.iter().map(weight).sum::<usize>() as u64,
                    || None,
                )?;
                continue;
            }
            if let Some(technique) =
                steered.filter(|_| failures >= UNSTEERED_DRAFTS && failures % 2 == 0)
            {
                is_shaped = draft.steer(technique, goal, places, rng, meter)?;
            }
            if !(is_shaped && draft.needs_clues(&frame, meter)?) {
                continue;
            }
            let values = core::mem::replace(&mut draft.puzzle.values, frame.values.clone());
            // An extreme puzzle with clues would take long to rate, and is known to be hard enough:
            // no step that assumes one solution can make it easier.
            let is_known = goal.is_extreme() && !is_bare && !request.minimal;
            let mut rating = request.rating.clone();
            rating.take_if(|range| is_known && *range.end() == Rating::MAX);
            let rest = Request {
                rating,
                ..request.clone()
            };
            let attempt = Attempt::new(&rest, places, Cow::Owned(draft.puzzle), rater);
            if attempt.judge(&values, &grid, false, meter)?.is_none() {
                return Ok(attempt.finish(values));
            }
        }
        failures += 1;
    }
}

/// The template with its new regions and any cages that cover it, a grid, and the clues that fit.
fn clued_grid(
    request: &Request,
    goal: &Goal,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<(Puzzle, Solution, Vec<Group>), GenerateError> {
    let (template, symmetry) = (&request.template, request.symmetry_of_clues());
    let (cover, kinds) = match request.cover() {
        cover @ Some(Clue::KenKen) => (cover, &[][..]),
        cover => (cover, &request.clues[..]),
    };
    let is_cage = |kind: &&Clue| matches!(kind, Clue::Cage | Clue::KenKen);
    if let Some(&kind) = kinds.iter().find(is_cage).filter(|_| request.killer) {
        return Err(GenerateError::ClueDoesNotFit(kind));
    }
    let is_quick = grid::is_open(template) && !request.jigsaw && !kinds.is_empty();
    // Clues whose images fit too are rarer, so more grids are compared.
    let images = symmetry.images(0, template.side()).len();
    let mut to_compare =
        images.pow(2) * usize::from(is_quick) * CELLS_COMPARED / template.values.len().max(81);
    let (mut best, mut unfit) = (None::<(usize, _, _, _)>, Some(0));
    let (_, mut frame, grid, groups) = loop {
        let (frame, grid) = new_grid(request, rng, meter)?;
        let mut place =
            |symmetry| placing::place(&frame, grid.values(), kinds, symmetry, rng, meter);
        let lacking = |groups: &[Group]| {
            (kinds.iter().copied()).find(|&kind| groups.iter().all(|group| group.kind != kind))
        };
        let groups = place(symmetry)?;
        if lacking(&groups).is_none() {
            let size: usize = groups.iter().map(|group| group.size).sum();
            unfit = None;
            if best.as_ref().is_none_or(|&(most, ..)| size > most) {
                best = Some((size, frame.into_owned(), grid, groups));
            }
        } else if let Some(grids) = unfit {
            // Symmetric clues can be rare where others are common.
            unfit = match lacking(&place(Symmetry::None)?) {
                Some(kind) if grids == GRIDS_TO_REFUSE => {
                    return Err(GenerateError::ClueDoesNotFit(kind));
                }
                kind => kind.map(|_| grids + 1),
            };
        }
        to_compare = to_compare.saturating_sub(1);
        if let Some(best) = best.take_if(|_| to_compare == 0) {
            break best;
        }
    };
    if let Some(kind) = cover {
        let proof = match frame.side() {
            ..=MAX_SEARCHED_SIDE if kinds.is_empty() => Proof::Logic(goal),
            _ => Proof::Givens,
        };
        frame = cages::cover(&frame, &grid, (kind.recipe(), symmetry), proof, rng, meter)?;
    }
    Ok((frame, grid, groups))
}

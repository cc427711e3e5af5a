//! One puzzle from start to end: a grid, its regions and cages, a first set of givens, and a climb.

use alloc::{borrow::Cow, boxed::Box, vec::Vec};
use core::cell::{Cell, OnceCell};

use backtrack::{Meter, Rng, Stopped};

use super::cages::Proof;
use super::dig::{blank, count, dig, with_givens};
use super::oracle::Oracle;
use super::request::{Places, Request};
use super::singles::Singles;
use super::symmetry::Symmetry;
use super::{GenerateError, cages, grid, jigsaw};
use crate::explain::Rater;
use crate::{Clue, Puzzle, Solution, Sudoku, Technique};

/// Up to this side, a search decides whether a given can go, and cages need no givens.
pub(super) const MAX_SEARCHED_SIDE: usize = 9;

/// One grid seldom has a classic puzzle of so few givens, so their digits must change too.
const FEW_GIVENS: usize = 20;

/// The techniques of version 0.1. Their seeds keep their puzzles, except where the logic of clues has
/// changed what a variant needs.
const FIRST_TECHNIQUES: &str = "\
    last-cell hidden-single direct-pointing direct-claiming direct-hidden-pair naked-single rule \
    direct-hidden-triple innie-outie pointing claiming naked-pair innie-outie-pair x-wing hidden-pair \
    naked-triple innie-outie-triple swordfish hidden-triple skyscraper two-string-kite turbot-fish \
    empty-rectangle xy-wing xyz-wing unique-rectangle unique-loop naked-quad innie-outie-quad jellyfish \
    hidden-quad three-strong-links wxyz-wing bug four-strong-links vwxyz-wing aligned-pair uvwxyz-wing \
    cycle x-chain forcing-chain tuvwxyz-wing aligned-triple nishio cell-chains region-chains \
    dynamic-chain dynamic-chain-plus nested-chain trial finned-x-wing sashimi-x-wing finned-swordfish \
    sashimi-swordfish w-wing simple-coloring finned-jellyfish sashimi-jellyfish als-xz";

/// More puzzles than the default budget of version 0.1 could search for a technique. Steering starts
/// after so many, and not after so many nodes, since those differ between releases and back ends.
const UNSTEERED_PUZZLES: u64 = 31_000;

/// A finished puzzle.
pub(super) enum Made {
    Classic(Sudoku),
    Other(Box<Puzzle>),
}

impl Made {
    pub(super) fn into_sudoku(self) -> Sudoku {
        match self {
            Self::Classic(sudoku) => sudoku,
            Self::Other(_) => {
                unreachable!("each option that leaves the classic grid changes the type")
            }
        }
    }

    pub(super) fn into_puzzle(self) -> Puzzle {
        match self {
            Self::Classic(sudoku) => sudoku.into(),
            Self::Other(puzzle) => *puzzle,
        }
    }
}

/// A search for givens under one layout and one set of rules.
pub(super) struct Attempt<'a> {
    pub(super) request: &'a Request,
    pub(super) places: &'a Places,
    /// The template with its new regions and cages.
    pub(super) frame: Cow<'a, Puzzle>,
    pub(super) rater: &'a OnceCell<Rater>,
    /// How many puzzles have been searched for the technique.
    pub(super) judged: Cell<u64>,
    oracle: OnceCell<Oracle>,
}

/// A full grid, and the template with the regions that it has.
pub(super) fn new_grid<'a>(
    request: &'a Request,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<(Cow<'a, Puzzle>, Solution), GenerateError> {
    let template = &request.template;
    loop {
        let mut grid = grid::fill(template, rng, meter)?;
        let mut frame = Cow::Borrowed(template);
        if request.jigsaw {
            (frame.to_mut().layout, grid) = jigsaw::cut(template, grid, rng, meter)?;
            // A custom rule may depend on the boxes.
            let breaks_rule =
                frame.has_rules() && Oracle::new(&frame).count(grid.values(), 1, meter)? == 0;
            if breaks_rule || !frame.layout().is_jigsaw() {
                continue;
            }
        }
        return Ok((frame, grid));
    }
}

/// Whether the seeds of version 0.1 have puzzles for `technique`.
pub(super) fn is_promised(technique: Technique) -> bool {
    FIRST_TECHNIQUES
        .split(' ')
        .any(|name| name == technique.name())
}

/// How many puzzles are searched for the technique before steering starts.
fn before_steering(request: &Request) -> u64 {
    u64::from(request.technique.is_some_and(is_promised) && !request.is_graded())
        * UNSTEERED_PUZZLES
}

/// Makes attempts until one meets the request, which has no clues.
pub(super) fn run(
    request: &Request,
    places: &Places,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Made, GenerateError> {
    let (rater, mut unsteered) = (&OnceCell::new(), before_steering(request));
    // Sketches choose the grid and the places of the givens, so they cannot mirror a template's. They take
    // turns with random puzzles as the start of steering, and go first if many of those have been tried.
    let may_sketch = request.technique.is_some_and(Attempt::can_sketch)
        && !request.killer
        && request.pattern.is_none()
        && (request.symmetry == Symmetry::None || count(&request.template.values) == 0);
    let mut is_sketched = may_sketch && unsteered > 0;
    loop {
        let (mut frame, grid) = new_grid(request, rng, meter)?;
        if request.killer {
            let proof = match frame.side() {
                ..=MAX_SEARCHED_SIDE if request.wants_hard() => Proof::Search,
                ..=MAX_SEARCHED_SIDE => Proof::Basics,
                _ => Proof::Givens,
            };
            let style = (Clue::Cage.recipe(), request.symmetry_of_clues());
            frame = Cow::Owned(cages::cover(&frame, &grid, style, proof, rng, meter)?);
        }
        let attempt = Attempt::new(request, places, frame, rater);
        let values = match request.technique {
            Some(technique) if unsteered == 0 && is_sketched => {
                is_sketched = false;
                attempt.sketched(technique, &grid, rng, meter)?
            }
            Some(technique) if unsteered == 0 => {
                is_sketched = may_sketch;
                attempt.steered(technique, &grid, rng, meter)?
            }
            _ => attempt.givens(&grid, rng, meter)?,
        };
        if let Some(values) = values {
            return Ok(attempt.finish(values));
        }
        unsteered = unsteered.saturating_sub(attempt.judged.get());
    }
}

impl<'a> Attempt<'a> {
    pub(super) fn new(
        request: &'a Request,
        places: &'a Places,
        frame: Cow<'a, Puzzle>,
        rater: &'a OnceCell<Rater>,
    ) -> Self {
        Self {
            request,
            places,
            frame,
            rater,
            judged: Cell::new(0),
            oracle: OnceCell::new(),
        }
    }

    pub(super) fn oracle(&self) -> &Oracle {
        self.oracle.get_or_init(|| Oracle::new(&self.frame))
    }

    /// The fewest givens to dig down to.
    pub(super) fn floor(&self) -> usize {
        if self.request.minimal {
            0
        } else {
            *self.request.givens.start()
        }
    }

    /// Givens that meet the request, unless this grid leads nowhere.
    pub(super) fn givens(
        &self,
        grid: &Solution,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let (request, mut values) = (self.request, grid.values().to_vec());
        if request.pattern.is_some() {
            self.places
                .blank
                .iter()
                .for_each(|orbit| blank(&mut values, orbit));
            return self.recast(values, rng, meter);
        }
        let mut orbits = self.places.free.clone();
        rng.shuffle(&mut orbits);
        if self.frame.side() <= MAX_SEARCHED_SIDE || request.minimal {
            with_givens(self.oracle(), grid.values(), grid.values(), |givens| {
                dig(givens, &mut values, &orbits, self.floor(), meter)
            })?;
        } else {
            let singles = Singles::new(&self.frame);
            dig(
                &mut singles.givens(grid.values()),
                &mut values,
                &orbits,
                self.floor(),
                meter,
            )?;
        }
        let most = *request.givens.end();
        if most <= FEW_GIVENS && matches!(self.oracle(), Oracle::Classic(_)) {
            for orbit in &orbits {
                if count(&values) > most {
                    blank(&mut values, orbit);
                }
            }
            if !request.givens.contains(&count(&values)) {
                return Ok(None);
            }
            return self.recast(values, rng, meter);
        }
        self.climb(values, grid, rng, meter)
    }

    pub(super) fn finish(self, values: Vec<u8>) -> Made {
        match values[..].try_into() {
            Ok(values) if self.frame.to_sudoku().is_some() => Made::Classic(Sudoku { values }),
            _ => {
                let mut puzzle = self.frame.into_owned();
                puzzle.values = values;
                Made::Other(Box::new(puzzle))
            }
        }
    }
}

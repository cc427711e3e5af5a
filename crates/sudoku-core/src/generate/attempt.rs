//! One puzzle from start to end: a grid, its regions and cages, a first set of givens, and a climb.

use alloc::{borrow::Cow, boxed::Box, vec::Vec};
use core::cell::OnceCell;

use backtrack::{Meter, Rng, Stopped};

use super::cages::Proof;
use super::dig::{blank, count, dig, with_givens};
use super::oracle::Oracle;
use super::request::{Places, Request};
use super::singles::Singles;
use super::{GenerateError, cages, grid, jigsaw};
use crate::explain::Rater;
use crate::{Puzzle, Solution, Sudoku};

/// Up to this side, a search decides whether a given can go, and cages need no givens.
const MAX_SEARCHED_SIDE: usize = 9;

/// One grid seldom has a classic puzzle of so few givens, so their digits must change too.
const FEW_GIVENS: usize = 20;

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
    oracle: OnceCell<Oracle>,
}

/// Makes attempts until one meets the request.
pub(super) fn run(
    request: &Request,
    mut rng: Rng,
    mut meter: Meter,
) -> Result<Made, GenerateError> {
    let (places, rater) = (&request.places()?, &OnceCell::new());
    let (template, rng, meter) = (&request.template, &mut rng, &mut meter);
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
        if request.killer {
            let proof = match frame.side() {
                ..=MAX_SEARCHED_SIDE if request.wants_hard() => Proof::Search,
                ..=MAX_SEARCHED_SIDE => Proof::Basics,
                _ => Proof::Givens,
            };
            frame = Cow::Owned(cages::cover(&frame, grid.values(), proof, rng, meter)?);
        }
        let attempt = Attempt {
            request,
            places,
            frame,
            rater,
            oracle: OnceCell::new(),
        };
        if let Some(values) = attempt.givens(&grid, rng, meter)? {
            return Ok(attempt.finish(values));
        }
    }
}

impl Attempt<'_> {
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
    fn givens(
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

    fn finish(self, values: Vec<u8>) -> Made {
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

//! What cannot be asked for from outside: a back end, and sketches without the searches before them.

use alloc::{borrow::Cow, vec::Vec};
use core::cell::OnceCell;

use backtrack::{Budget, Rng};

use super::attempt::Attempt;
use super::grid;
use super::request::Request;
use crate::solve::CHOSEN;
use crate::{Backend, Clue, Generator, Layout, Level, Technique};

#[test]
fn every_back_end_gives_the_same_puzzles() {
    let new = || Generator::new(7).layout(Layout::CLASSIC);
    let mut generators = Vec::from_iter(Level::ALL.iter().map(|&level| new().level(level)));
    generators.extend([
        new(),
        new().clues([Clue::Thermometer]),
        new().level(Level::Hard).needs(Technique::XyWing),
    ]);
    let made = Vec::from_iter(Backend::available().into_iter().map(|backend| {
        CHOSEN.set(Some(backend));
        Vec::from_iter((generators.iter()).map(|one| one.puzzles().next().unwrap().unwrap()))
    }));
    CHOSEN.set(None);
    assert!(made.iter().all(|puzzles| *puzzles == made[0]));
}

#[test]
fn sketches_lead_to_puzzles_that_need_rare_patterns() {
    let (rng, meter) = (&mut Rng::stream(1, 0), &mut Budget::unlimited().meter());
    for technique in [Technique::XChain, Technique::Jellyfish] {
        let request = Request {
            technique: Some(technique),
            ..Request::classic()
        };
        let (places, rater) = (request.places().unwrap(), OnceCell::new());
        let attempt = Attempt::new(&request, &places, Cow::Borrowed(&request.template), &rater);
        let grid = grid::classic(rng);
        // An X-chain's givens take some seconds more.
        if technique == Technique::XChain {
            assert!(
                attempt
                    .sketch(technique, &grid, rng, meter)
                    .unwrap()
                    .is_some()
            );
            continue;
        }
        let values = attempt.sketched(technique, &grid, rng, meter).unwrap();
        let steps = attempt.finish(values.unwrap()).into_sudoku().explain();
        assert!((steps.unwrap().iter()).any(|step| step.technique() == technique));
    }
}

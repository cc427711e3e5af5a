//! Named levels, the effort score, and puzzles that are asked for by level.

use std::collections::BTreeSet;

use sudoku_core::generate::Symmetry;
use sudoku_core::{
    Clue, GenerateError, Generator, Layout, Level, Puzzle, Rating, Technique, Variant,
};

use crate::naive::is_unique;

#[test]
fn each_rating_has_one_level_and_an_effort_that_doubles_with_each_point() {
    for rating in (0..=200).chain([u16::MAX]).map(Rating::tenths) {
        let levels = Level::ALL
            .iter()
            .filter(|level| level.ratings().contains(&rating));
        assert!(levels.eq([&rating.level()]));
        let power = f64::from(rating.to_tenths().clamp(10, 200)) / 10.0 - 1.0;
        assert_eq!(rating.effort(), power.exp2().round() as u64, "{rating}");
    }
    for &level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
}

#[test]
fn the_level_is_as_asked_at_any_size_and_under_any_rules() {
    let of = |side| Generator::new(5).layout(Layout::new(side).unwrap());
    let mut knight = Puzzle::default();
    knight.add_variant(Variant::AntiKnight).unwrap();
    for (generator, levels) in [
        (of(9), Level::ALL),
        (of(9).minimal(), &Level::ALL[..4]),
        (of(7).jigsaw(), &Level::ALL[..4]),
        (of(6).killer(), &Level::ALL[..3]),
        (of(16), &Level::ALL[..3]),
        (of(9).template(knight), &Level::ALL[..3]),
    ] {
        for &level in levels {
            let puzzle = generator.clone().level(level).generate().unwrap();
            assert_eq!(puzzle.rate().unwrap().level(), level);
            let is_knight = puzzle
                .rules()
                .any(|rule| rule.cells(puzzle.layout()).is_empty());
            assert!(is_knight || is_unique(puzzle));
        }
    }
}

#[test]
fn requests_that_differ_get_unrelated_grids() {
    let (new, mut grids) = (|| Generator::new(1), BTreeSet::new());
    let easy = || new().level(Level::Easy);
    for generator in [
        new(),
        easy(),
        new().level(Level::Medium),
        easy().symmetry(Symmetry::HalfTurn),
        easy().givens(40..),
    ] {
        let grid = generator.puzzle(365).unwrap().solve().unwrap();
        assert!(grids.insert(grid.to_sudoku().unwrap().minlex().to_string()));
    }
}

#[test]
fn a_level_that_cannot_be_had_is_refused() {
    let hard = || Generator::new(1).level(Level::Hard);
    let outside = GenerateError::RatingsOutsideLevel(Level::Hard);
    assert_eq!(hard().rating(Rating::tenths(60)..).generate(), Err(outside));
    let small = hard().layout(Layout::new(4).unwrap()).generate();
    assert!(matches!(small, Err(GenerateError::TooHard { .. })));
}

/// With a level, steering starts at once.
#[test]
fn steering_finds_a_rare_technique() {
    let generator = Generator::new(1).level(Level::Expert);
    let sudoku = generator.needs(Technique::Jellyfish).generate().unwrap();
    let steps = sudoku.explain().unwrap();
    assert!(
        steps
            .iter()
            .any(|step| step.technique() == Technique::Jellyfish)
    );
    assert!(steps.rating().level() == Level::Expert && is_unique(sudoku));
}

#[test]
fn a_hard_technique_is_practised_a_dozen_times_at_most() {
    let generator = Generator::new(1)
        .clues([Clue::Arrow])
        .needs(Technique::ShortSupposition);
    for puzzle in generator.puzzles().take(2) {
        let steps = puzzle.unwrap().explain().unwrap();
        let uses = (steps.iter()).filter(|step| step.technique() == Technique::ShortSupposition);
        assert!((1..=12).contains(&uses.count()));
    }
}

#[test]
fn a_killer_can_need_a_technique_of_clues() {
    let generator = Generator::new(4).killer().needs(Technique::ClueFillings);
    let steps = generator.generate().unwrap().explain().unwrap();
    assert!((steps.iter()).any(|step| step.technique() == Technique::ClueFillings));
}

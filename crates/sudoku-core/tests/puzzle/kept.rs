//! Every kind of rule is stored, written, drawn and put in words.

use sudoku_core::format::Format;
use sudoku_core::{Board, Puzzle};

use crate::source::{KINDS, Source, layout};

/// Puzzles with one rule of each kind, on each layout that can have it.
fn puzzles() -> impl Iterator<Item = Puzzle> {
    let cases = (0..KINDS).flat_map(|kind| (0..16).map(move |seed| (kind, seed)));
    cases.map(|(kind, seed)| {
        Source::new(layout(seed), seed + 100 * kind as u64).puzzle(&[kind, 13 + seed as usize % 4])
    })
}

#[cfg(feature = "f-puzzles")]
#[test]
fn every_rule_survives_serde_a_save_and_a_link() {
    use sudoku_core::format::Record;
    for puzzle in puzzles() {
        assert_eq!(
            serde_json::from_str::<Puzzle>(&serde_json::to_string(&puzzle).unwrap()).unwrap(),
            puzzle
        );
        for text in [
            Board::new(puzzle.clone()).save(),
            puzzle.to_text(Format::Link),
        ] {
            let record: Record = text.unwrap().parse().unwrap();
            assert_eq!((&record.to_puzzle(), record.warnings()), (&puzzle, &[][..]));
        }
    }
}

#[test]
fn a_constraint_string_has_the_same_solutions() {
    let solutions = |puzzle: &Puzzle| std::collections::BTreeSet::from_iter(puzzle.solutions());
    for puzzle in puzzles() {
        match puzzle.to_text(Format::Iss) {
            Ok(text) => assert_eq!(
                solutions(&text.parse().expect(&text)),
                solutions(&puzzle),
                "{text} {puzzle:?}"
            ),
            // A pill with digits of two figures is no sum.
            Err(error) => assert!(
                puzzle.side() > 9 && format!("{puzzle:?}").contains("Arrow"),
                "{error}"
            ),
        }
    }
}

#[test]
fn every_rule_shows_in_the_picture_and_has_a_sentence() {
    for puzzle in puzzles().step_by(3) {
        let bare = Puzzle::from_values(puzzle.layout().clone(), puzzle.values()).unwrap();
        for rule in puzzle.rules() {
            let mut alone = bare.clone();
            alone.add_rule(rule.clone()).unwrap();
            let svg = Board::new(alone).picture().to_svg();
            assert!(
                svg != bare.picture().to_svg() || rule.cells(bare.layout()).len() == 1,
                "{rule:?}"
            );
            assert!(
                !svg.contains("<table>") && rule.meaning().ends_with('.'),
                "{rule:?}"
            );
        }
    }
}

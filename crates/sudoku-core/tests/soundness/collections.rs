//! Published puzzles, from the folder that `PUZZLE_DATA` names.
//!
//! Each test takes a sample, or every puzzle if `PUZZLE_DATA_ALL` is set.

use std::{env, fs, path::PathBuf};

use sudoku_core::explain::{Method, Premise};
use sudoku_core::format::Reader;
use sudoku_core::{Budget, ExplainError, Rating, Step, Sudoku};

use crate::audit;

pub(crate) fn load(name: &str) -> String {
    let folder = env::var_os("PUZZLE_DATA").expect("PUZZLE_DATA names the data folder");
    fs::read_to_string(PathBuf::from(folder).join(name)).unwrap()
}

/// Every `gap`th item, or all.
pub(crate) fn sample<T>(items: impl Iterator<Item = T>, gap: usize) -> impl Iterator<Item = T> {
    items.step_by(env::var_os("PUZZLE_DATA_ALL").map_or(gap, |_| 1))
}

pub(crate) fn sudokus(text: &str) -> impl Iterator<Item = Sudoku> {
    let fields = |line| str::split(line, [' ', ',']);
    (text.lines()).filter_map(move |line| fields(line).find(|f| f.len() == 81)?.parse().ok())
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn every_step_of_the_rated_puzzles_is_sound() {
    for name in ["se-easy-1.2", "se-medium-1.5-to-2.3", "se-2.5-to-9.3"] {
        let text = load(&format!("rated/{name}.txt"));
        assert_eq!(sudokus(&text).count(), text.lines().count());
        for sudoku in sample(sudokus(&text), 41) {
            audit::whole(&sudoku.explain().unwrap());
        }
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn the_pencil_method_solves_the_hardest_puzzles() {
    let text = load("rated/HardestDatabase110626.txt");
    assert_eq!(sudokus(&text).count(), 375);
    for sudoku in sample(sudokus(&text), 5) {
        audit::whole(&sudoku.explainer().method(Method::Pencil).explain().unwrap());
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn every_variant_is_explained_soundly_or_stops_at_its_budget() {
    let budget = Budget::unlimited().nodes(1_000_000);
    let mut files = vec![("solo-ids", 6)];
    files.extend(cfg!(feature = "f-puzzles").then_some(("f-puzzles", 8)));
    for method in [Method::Pencil, Method::Full] {
        let mut total = 0;
        for &(name, gap) in &files {
            let text = load(&format!("variants/{name}.tsv"));
            let (mut explained, mut stopped) = (0, 0);
            for record in sample(Reader::from_text(&text).filter_map(Result::ok), gap) {
                let explainer = record.to_puzzle().explainer().method(method);
                match explainer.budget(&budget).explain() {
                    Ok(explanation) => {
                        audit::whole(&explanation);
                        explained += 1;
                    }
                    Err(ExplainError::Stopped(_)) => stopped += 1,
                    Err(error) => panic!("{name}, line {}: {error}", record.line()),
                }
            }
            println!("{name}, {method:?}: {explained} explained, {stopped} stopped");
            total += explained;
        }
        assert!(total >= 15);
    }
}

/// Whether no step is longer than a player would read, or has a supposition within another.
#[cfg(feature = "f-puzzles")]
fn is_readable(step: &Step) -> bool {
    use sudoku_core::explain::Cause;
    let mut links = step.cases().iter().flat_map(|case| case.inferences());
    step.to_string().lines().count() <= 16
        && !links
            .any(|link| matches!(link.cause(), Cause::Step(inner) if !inner.cases().is_empty()))
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
#[cfg(feature = "f-puzzles")]
fn published_variants_are_explained_in_short_steps() {
    let (text, mut long) = (load("variants/published.tsv"), Vec::new());
    for record in sample(Reader::from_text(&text).map(Result::unwrap), 3) {
        // Two need nested suppositions, which take seconds.
        let explainer = record.to_puzzle().explainer().cap(Rating::tenths(94));
        match explainer.explain() {
            Ok(explanation) if explanation.iter().all(is_readable) => audit::whole(&explanation),
            _ => long.push(record.line()),
        }
    }
    assert!(long.len() <= 2, "{long:?}");
}

/// They were made to be hard for programs, so patterns do not finish them.
#[test]
#[ignore = "needs PUZZLE_DATA"]
fn the_first_steps_of_the_hard_killers_are_sound() {
    let (text, mut leftovers) = (load("variants/hard-killers.tsv"), 0);
    let records = Reader::from_text(&text).map(Result::unwrap);
    for record in sample(
        records.filter(|one| one.comment().is_some_and(|c| c.starts_with("TAREK"))),
        6,
    ) {
        let explainer = record.to_puzzle().explainer().cap(Rating::tenths(52));
        let Err(ExplainError::Capped {
            so_far: Some(steps),
            ..
        }) = explainer.explain()
        else {
            panic!("line {} is not hard", record.line());
        };
        audit::steps(&steps);
        let is_leftover = |step: &&Step| matches!(step.premises(), [Premise::Leftover(_), ..]);
        leftovers += steps.iter().filter(is_leftover).count();
    }
    assert!(leftovers > 0);
}

//! Published puzzles, from the folder that `PUZZLE_DATA` names.
//!
//! Each test takes a sample, or every puzzle if `PUZZLE_DATA_ALL` is set.

use std::{env, fs, path::PathBuf};

use sudoku_core::explain::{Method, Premise};
use sudoku_core::format::Reader;
use sudoku_core::{Board, Budget, Cell, Digit, ExplainError, Rating, Step, Sudoku, Technique};

use crate::audit;

fn load(name: &str) -> String {
    let folder = env::var_os("PUZZLE_DATA").expect("PUZZLE_DATA names the data folder");
    fs::read_to_string(PathBuf::from(folder).join(name)).unwrap()
}

/// Every `gap`th item, or all.
fn sample<T>(items: impl Iterator<Item = T>, gap: usize) -> impl Iterator<Item = T> {
    items.step_by(env::var_os("PUZZLE_DATA_ALL").map_or(gap, |_| 1))
}

fn sudokus(text: &str) -> impl Iterator<Item = Sudoku> {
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

/// Candidates as HoDoKu's library writes them: `436` is 4 in r3c6.
fn candidates(field: &str) -> Vec<(Cell, Digit)> {
    let candidate = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| word.as_bytes()[at] - b'0');
        let cell = Cell::new(usize::from(row) - 1, usize::from(column) - 1);
        cell.zip(Digit::new(digit)).unwrap()
    };
    let mut all = Vec::from_iter(field.split_whitespace().map(candidate));
    all.sort();
    all
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn the_optional_techniques_find_the_steps_of_the_regression_library() {
    let (mut lines, mut missed) = (0, Vec::new());
    for line in load("rated/reglib-1.3.txt")
        .lines()
        .filter(|line| line.starts_with(':'))
    {
        let fields = Vec::from_iter(line.split(':'));
        let technique = match fields[1].split('-').next().unwrap() {
            "0310" => Technique::FinnedXWing,
            "0311" => Technique::FinnedSwordfish,
            "0312" => Technique::FinnedJellyfish,
            "0320" => Technique::SashimiXWing,
            "0321" => Technique::SashimiSwordfish,
            "0322" => Technique::SashimiJellyfish,
            "0500" | "0501" => Technique::SimpleColoring,
            "0803" => Technique::WWing,
            "0901" => Technique::AlsXz,
            _ => continue,
        };
        let sudoku: Sudoku = fields[3].replace('+', "").parse().unwrap();
        let mut puzzle = sudoku_core::Puzzle::from(sudoku);
        for (cell, digit) in candidates(fields[4]) {
            let marks = Board::new(puzzle.clone()).candidates(cell) - digit.into();
            puzzle.set_marks(cell, Some(marks)).unwrap();
        }
        let explainer = puzzle.explainer().techniques([technique]);
        let steps = explainer.steps().unwrap();
        let (solution, board) = (puzzle.solve().unwrap(), Board::new(puzzle));
        (steps.iter()).for_each(|step| audit::step(step, &board, &solution));
        let as_listed = match fields[1].ends_with("-x") {
            true => steps.is_empty(),
            false => (steps.iter()).any(|step| step.removals() == candidates(fields[5])),
        };
        lines += 1;
        missed.extend((!as_listed).then(|| line.to_owned()));
    }
    assert!(lines > 80 && missed.is_empty(), "{lines}: {missed:#?}");
}

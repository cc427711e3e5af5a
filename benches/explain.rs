//! Explaining variants: how many puzzles take only short steps, and how long they take. It prints a
//! row for each set, from one run of each puzzle.
//!
//! It always runs puzzles that it makes itself. With `PUZZLE_DATA` set it runs the public sets in that
//! folder too. An argument keeps only the sets that have it in their names.

use std::time::{Duration, Instant};
use std::{env, fs, path::Path};

use sudoku_core::{Budget, Clue, Generator, Puzzle, Rating, Step, explain::Cause};

/// The time that one puzzle may take.
const PATIENCE: Duration = Duration::from_secs(10);

/// A file in `variants`, its column of puzzles, and for each of them the most nodes and the cap on
/// ratings. Steps above 9.4 are seldom short, and can take minutes.
const PUBLIC: [(&str, usize, u64, Rating); 3] = [
    ("published", 2, u64::MAX, Rating::MAX),
    ("iss", 3, 1_500_000, Rating::tenths(94)),
    ("hard-killers", 1, 300_000, Rating::MAX),
];

/// It has at most 16 lines, and no supposition within another.
fn is_short(step: &Step) -> bool {
    let mut inferences = step.cases().iter().flat_map(|case| case.inferences());
    step.to_string().lines().count() <= 16
        && !inferences
            .any(|one| matches!(one.cause(), Cause::Step(inner) if !inner.cases().is_empty()))
}

fn read(folder: &Path, name: &str, column: usize) -> Vec<Puzzle> {
    let path = folder.join(format!("variants/{name}.tsv"));
    let text = fs::read_to_string(path).expect("the set is in the folder");
    let parse = |line: &str| {
        let fields = Vec::from_iter(line.split('\t'));
        // There the second field is the one solution, and the third that solver's milliseconds.
        let is_quick =
            || fields[1].len() >= 16 && fields[2].parse().is_ok_and(|ms: f64| ms < 100.0);
        (name != "iss" || is_quick()).then(|| fields[column].parse().expect("a puzzle"))
    };
    text.lines().filter_map(parse).collect()
}

fn run(name: &str, puzzles: &[Puzzle], nodes: u64, cap: Rating) {
    let (mut times, mut hints, mut finished, mut short) = (Vec::new(), Vec::new(), 0, 0);
    for puzzle in puzzles {
        let explainer = || {
            let budget = Budget::unlimited().nodes(nodes);
            (puzzle.explainer().cap(cap)).budget(&budget.deadline(Instant::now() + PATIENCE))
        };
        let start = Instant::now();
        _ = explainer().hint();
        hints.push(start.elapsed());
        let start = Instant::now();
        let explanation = explainer().explain();
        times.push(start.elapsed());
        finished += usize::from(explanation.is_ok());
        short += usize::from(explanation.is_ok_and(|all| all.iter().all(is_short)));
    }
    times.sort();
    hints.sort();
    let count = puzzles.len();
    println!(
        "{name}: of {count}, {finished} finish and {short} have only short steps; \
         median {:.1?}, slowest {:.1?}; first hint: median {:.1?}, slowest {:.1?}",
        times[count / 2],
        times[count - 1],
        hints[count / 2],
        hints[count - 1],
    );
}

fn main() {
    let filter = env::args().skip(1).find(|one| !one.starts_with('-'));
    let is_wanted = |name: &str| filter.as_ref().is_none_or(|part| name.contains(part));
    if is_wanted("generated") {
        let generate = |&clue: &Clue| Generator::new(1).clues([clue]).generate().ok();
        let puzzles = Vec::from_iter(Clue::ALL.iter().filter_map(generate));
        run("generated", &puzzles, u64::MAX, Rating::MAX);
    }
    if let Some(folder) = env::var_os("PUZZLE_DATA") {
        for (name, column, nodes, cap) in PUBLIC.into_iter().filter(|set| is_wanted(set.0)) {
            run(name, &read(folder.as_ref(), name, column), nodes, cap);
        }
    }
}

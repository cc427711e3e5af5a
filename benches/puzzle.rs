//! Solving puzzles of other sizes and rules. Group `puzzle` proves the solution unique, and group
//! `large` finds one solution.
//!
//! It always runs empty grids, and large ones that it makes itself. With `PUZZLE_DATA` set it runs
//! the public sets in that folder too.

use std::{env, fs, path::Path};

use backtrack::Rng;
use criterion::Criterion;
use sudoku_core::{Generator, Layout, Puzzle, format::Reader};

/// A name, a file, its column of puzzles, and how many of its first lines to take.
const PUBLIC: [(&str, &str, usize, usize); 5] = [
    ("tarek-killers", "variants/hard-killers.tsv", 1, 42),
    ("solo", "variants/solo-ids.tsv", 1, 115),
    ("f-puzzles", "variants/f-puzzles.tsv", 0, 32),
    ("gecode-16x16", "sizes/gecode-16x16.txt", 0, 55),
    ("hardest-9x9", "speed/hardest-1106.txt", 0, 375),
];

/// The large grids in `sizes`, of which many have several solutions.
const LARGE: [&str; 2] = ["lloyd-16x16", "lloyd-25x25"];

/// Ten grids with 45% of their cells given at random, which is about the hardest share.
fn generated(side: usize) -> Vec<Puzzle> {
    let layout = Layout::new(side).expect("a valid side");
    let (generator, mut rng) = (Generator::new(1).layout(layout.clone()), Rng::new(1));
    let puzzle = |k| {
        let mut values = generator.grid(k).expect("a grid").values().to_vec();
        (values.iter_mut().filter(|_| rng.index(100) >= 45)).for_each(|value| *value = 0);
        Puzzle::from_values(layout.clone(), &values).expect("the values of a grid")
    };
    (0..10).map(puzzle).collect()
}

fn fill(criterion: &mut Criterion, name: &str, puzzles: &[Puzzle]) {
    criterion.bench_function(&format!("large/{name}"), |b| {
        b.iter(|| assert!(puzzles.iter().all(|puzzle| puzzle.solve_any().is_ok())))
    });
}

fn read(path: &Path, column: usize, lines: usize) -> Vec<Puzzle> {
    let text = fs::read_to_string(path).expect("the set is in the folder");
    let parse = |line: &str| {
        let record = Reader::from_text(line.split('\t').nth(column).unwrap_or(line)).next();
        record
            .and_then(Result::ok)
            .expect("a puzzle a line")
            .to_puzzle()
    };
    text.lines().take(lines).map(parse).collect()
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for side in [6, 16] {
        let empty = Puzzle::new(Layout::new(side).expect("a valid side"));
        criterion.bench_function(&format!("puzzle/empty-{side}"), |b| {
            b.iter(|| empty.solve())
        });
    }
    for side in [16, 25] {
        fill(
            &mut criterion,
            &format!("generated-{side}x{side}"),
            &generated(side),
        );
    }
    if let Some(folder) = env::var_os("PUZZLE_DATA") {
        for name in LARGE {
            let path = Path::new(&folder).join(format!("sizes/{name}.txt"));
            fill(&mut criterion, name, &read(&path, 0, 50));
        }
        for (name, file, column, lines) in PUBLIC {
            let puzzles = read(&Path::new(&folder).join(file), column, lines);
            criterion.bench_function(&format!("puzzle/{name}"), |b| {
                b.iter(|| {
                    puzzles
                        .iter()
                        .filter(|puzzle| puzzle.solve().is_ok())
                        .count()
                })
            });
        }
    }
    criterion.final_summary();
}

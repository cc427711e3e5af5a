//! Solving puzzles of other sizes and rules, and proving the solution unique.
//!
//! With `PUZZLE_DATA` set it runs the public sets in that folder, and otherwise only empty grids.

use std::{env, fs, path::Path};

use criterion::Criterion;
use sudoku_core::{Layout, Puzzle, format::Reader};

/// A name, a file, its column of puzzles, and how many of its first lines to take.
const PUBLIC: [(&str, &str, usize, usize); 5] = [
    ("tarek-killers", "variants/hard-killers.tsv", 1, 42),
    ("solo", "variants/solo-ids.tsv", 1, 115),
    ("f-puzzles", "variants/f-puzzles.tsv", 0, 32),
    ("gecode-16x16", "sizes/gecode-16x16.txt", 0, 55),
    ("hardest-9x9", "speed/hardest-1106.txt", 0, 375),
];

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
    if let Some(folder) = env::var_os("PUZZLE_DATA") {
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

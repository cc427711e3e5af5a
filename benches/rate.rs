//! Rating and explaining 9×9 Sudoku, by how hard they are.
//!
//! With `PUZZLE_DATA` set it runs every 25th line of that folder's `rated/se-2.5-to-9.3.txt`, and
//! otherwise puzzles that it makes itself.

use std::hint::black_box;
use std::{env, fs, path::Path};

use backtrack::Rng;
use criterion::{Criterion, Throughput};
use sudoku_core::{Cell, Rating, Solution, Sudoku, explain::Method};

fn puzzles() -> Vec<Sudoku> {
    if let Some(folder) = env::var_os("PUZZLE_DATA") {
        let path = Path::new(&folder).join("rated/se-2.5-to-9.3.txt");
        let text = fs::read_to_string(path).expect("the file is in the folder");
        let parse = |line: &str| line.split(' ').nth(1)?.parse().ok();
        let lines = text.lines().step_by(25);
        return (lines.map(|line| parse(line).expect("a puzzle in the second field"))).collect();
    }
    let mut rng = Rng::new(1);
    let minimise = |grid: Solution| {
        let mut puzzle = grid.to_sudoku().expect("the side is 9");
        let mut places: Vec<_> = (0..81).collect();
        rng.shuffle(&mut places);
        for at in places {
            let mut fewer = puzzle;
            let cell = Cell::new(at / 9, at % 9).expect("inside the grid");
            if fewer.set(cell, None).is_ok() && fewer.solve().is_ok() {
                puzzle = fewer;
            }
        }
        puzzle
    };
    let grids = Sudoku::EMPTY.solutions().step_by(997).take(200);
    grids.map(minimise).collect()
}

fn rate(c: &mut Criterion) {
    let all = puzzles();
    let is_easy = |puzzle: &&Sudoku| puzzle.rate().is_ok_and(|r| r < Rating::tenths(65));
    let (patterns, chains): (Vec<Sudoku>, Vec<Sudoku>) = all.iter().partition(is_easy);
    for (set, puzzles) in [("all", all), ("patterns", patterns), ("chains", chains)] {
        let mut group = c.benchmark_group(format!("rate/{set}"));
        group
            .throughput(Throughput::Elements(puzzles.len() as u64))
            .sample_size(10);
        group.bench_function("rate", |b| {
            b.iter(|| (puzzles.iter().filter(|p| black_box(p.rate()).is_ok())).count())
        });
        group.bench_function("players", |b| {
            let explain = |p: &Sudoku| p.explainer().method(Method::Players).explain();
            b.iter(|| (puzzles.iter().filter(|p| black_box(explain(p)).is_ok())).count())
        });
        group.bench_function("explain", |b| {
            b.iter(|| (puzzles.iter().filter(|p| black_box(p.explain()).is_ok())).count())
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    rate(&mut criterion);
    criterion.final_summary();
}

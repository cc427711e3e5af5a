//! Solving 9×9 Sudoku and proving the solution unique, one by one and in a batch, on each back end.
//! Then counting many solutions of one puzzle.
//!
//! With `PUZZLE_DATA` set it runs the public sets in that folder's `speed`, and otherwise puzzles
//! that it makes itself. The `peers` feature adds the `sudoku` crate.

use std::hint::black_box;
use std::{env, fs, path::Path};

use criterion::{Criterion, Throughput};
use sudoku_core::{Backend, Batch, Cell, Sudoku};

const PUBLIC: [&str; 5] = [
    "17-clue",
    "top1465",
    "hardest-11plus",
    "hardest-1106",
    "multi-solution",
];

/// Minimal puzzles, each from another grid and another order of removing givens.
fn minimal_puzzles() -> Vec<Sudoku> {
    let steps = (2..81).filter(|step| step % 3 != 0).cycle();
    let grids = Sudoku::EMPTY.solutions().step_by(997).take(500);
    let minimise = |(grid, step): (sudoku_core::Solution, usize)| {
        let mut puzzle = grid.to_sudoku().expect("the side is 9");
        for at in (0..81).map(|n| n * step % 81) {
            let mut fewer = puzzle;
            let cell = Cell::new(at / 9, at % 9).expect("inside the grid");
            if fewer.set(cell, None).is_ok() && fewer.solve().is_ok() {
                puzzle = fewer;
            }
        }
        puzzle
    };
    grids.zip(steps).map(minimise).collect()
}

fn sets() -> Vec<(&'static str, Vec<Sudoku>)> {
    let Some(folder) = env::var_os("PUZZLE_DATA") else {
        return vec![("minimal", minimal_puzzles())];
    };
    let read = |set| {
        let path = Path::new(&folder).join(format!("speed/{set}.txt"));
        let text = fs::read_to_string(path).expect("the set is in the folder");
        let parse = |line: &str| line.parse().expect("a puzzle a line");
        (set, text.lines().map(parse).collect())
    };
    PUBLIC.map(read).into()
}

fn solve(c: &mut Criterion) {
    for (set, puzzles) in sets() {
        let mut group = c.benchmark_group(format!("solve/{set}"));
        group
            .throughput(Throughput::Elements(puzzles.len() as u64))
            .sample_size(10);
        let unique = |solve: &dyn Fn(&Sudoku) -> bool| puzzles.iter().filter(|&p| solve(p)).count();
        group.bench_function("default", |b| {
            b.iter(|| unique(&|p| black_box(&p.solve()).is_ok()))
        });
        for backend in Backend::available() {
            let solve = |p: &Sudoku| black_box(&p.solver().backend(backend).solve()).is_ok();
            group.bench_function(backend.name(), |b| b.iter(|| unique(&solve)));
            let batch = Batch::new().backend(backend);
            group.bench_function(format!("batch/{backend}"), |b| {
                b.iter(|| batch.solve(&puzzles))
            });
        }
        #[cfg(feature = "peers")]
        {
            let solve = |p: &Sudoku| {
                sudoku::Sudoku::from_bytes(*p.values()).is_ok_and(|p| p.is_uniquely_solvable())
            };
            group.bench_function("sudoku-crate", |b| b.iter(|| unique(&solve)));
        }
    }
}

fn count(c: &mut Criterion) {
    let sparse = "....5....4....92....9....1.2..6.39....6.....79....43";
    let sparse: Sudoku = format!("{sparse:.<81}").parse().expect("81 cells");
    let mut group = c.benchmark_group("count/a-million");
    group.sample_size(10);
    for backend in Backend::available() {
        let solver = sparse.solver().backend(backend);
        group.bench_function(backend.name(), |b| b.iter(|| solver.count_up_to(1_000_000)));
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    solve(&mut criterion);
    count(&mut criterion);
    criterion.final_summary();
}

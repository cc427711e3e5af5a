//! Generating Sudoku: full grids, minimal puzzles, bands of ratings, a 16×16, a killer and clues.
//!
//! The `peers` feature adds the `sudoku` crate. Times of puzzles made to order vary widely, so for
//! those it prints the median and the worst of many.

use std::time::Instant;

use criterion::Criterion;
use sudoku_core::{Clue, Generator, Layout, Level, Puzzle, Rating};

fn classic(criterion: &mut Criterion) {
    let (generator, mut numbers) = (Generator::new(1).minimal(), 0..);
    let mut next = || numbers.next().unwrap();
    let mut group = criterion.benchmark_group("generate");
    group.bench_function("grid", |b| b.iter(|| generator.grid(next())));
    group.bench_function("minimal", |b| b.iter(|| generator.puzzle(next())));
    let mut series = generator.puzzles();
    group.bench_function("minimal/series", |b| b.iter(|| series.next()));
    #[cfg(feature = "peers")]
    {
        use sudoku::{Sudoku, Symmetry};
        group.bench_function("grid/sudoku-crate", |b| b.iter(Sudoku::generate_solved));
        group.bench_function("minimal/sudoku-crate", |b| {
            b.iter(|| Sudoku::generate_with_symmetry(Symmetry::None))
        });
    }
}

fn spread(name: &str, generator: &Generator<Puzzle>, count: u64) {
    let time = |k| {
        let start = Instant::now();
        generator.puzzle(k).unwrap();
        start.elapsed()
    };
    let mut times = Vec::from_iter((0..count).map(time));
    times.sort_unstable();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{name}: median {median:.2?}, worst of {count} {worst:.2?}");
}

fn main() {
    classic(&mut Criterion::default().configure_from_args());
    let of = |side| Generator::new(1).layout(Layout::new(side).unwrap());
    for (least, most) in [
        (12, 15),
        (20, 30),
        (30, 40),
        (40, 60),
        (60, 75),
        (75, 85),
        (85, 90),
    ] {
        let (least, most) = (Rating::tenths(least), Rating::tenths(most));
        spread(&format!("{least}-{most}"), &of(9).rating(least..=most), 51);
    }
    spread("16x16", &of(16), 51);
    spread("25x25", &of(25), 11);
    spread("jigsaw", &of(9).jigsaw(), 51);
    spread("killer", &of(9).killer(), 51);
    for &kind in Clue::ALL {
        for &level in &Level::ALL[..4] {
            spread(
                &format!("{kind}, {level}"),
                &of(9).clues([kind]).level(level),
                20,
            );
        }
    }
}

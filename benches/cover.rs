//! Exact cover: generated problems of several shapes, and the `.dlx` files in `PUZZLE_DATA`.

use std::hint::black_box;
use std::path::Path;

use backtrack::Rng;
use backtrack::cover::shapes::{Piece, Shape, Tiling};
use backtrack::cover::{self, Problem};
use criterion::Criterion;

/// Items are numbered from 0, the primary ones first.
fn problem(
    primaries: usize,
    secondaries: usize,
    options: impl IntoIterator<Item = Vec<usize>>,
) -> Problem<usize, ()> {
    let mut problem = Problem::new();
    for item in 0..primaries {
        problem.add_primary(item).unwrap();
    }
    for item in primaries..primaries + secondaries {
        problem.add_secondary(item).unwrap();
    }
    for option in options {
        problem.add_option((), option).unwrap();
    }
    problem
}

/// With a seed, the cells and the dominoes are in a random order.
fn dominoes(rows: usize, columns: usize, seed: Option<u64>) -> Problem<usize, ()> {
    let cells = rows * columns;
    let across = (0..cells).filter(|cell| cell % columns + 1 < columns);
    let down = (columns..cells).map(|cell| [cell - columns, cell]);
    let mut pairs = Vec::from_iter(across.map(|cell| [cell, cell + 1]).chain(down));
    let mut numbers = Vec::from_iter(0..cells);
    if let Some(mut rng) = seed.map(Rng::new) {
        rng.shuffle(&mut numbers);
        rng.shuffle(&mut pairs);
    }
    problem(
        cells,
        0,
        pairs.iter().map(|&[a, b]| vec![numbers[a], numbers[b]]),
    )
}

fn queens(n: usize) -> Problem<usize, ()> {
    let squares = (0..n * n).map(|square| (square / n, square % n));
    let lines = squares.map(|(r, c)| vec![r, n + c, 2 * n + r + c, 5 * n + r - c]);
    problem(2 * n, 4 * n, lines)
}

fn langford(n: usize) -> Problem<usize, ()> {
    let places = |d| (n..3 * n - d - 2).map(move |at| vec![d, at, at + d + 2]);
    problem(3 * n, 0, (0..n).flat_map(places))
}

/// One planted solution among random options of `length` items.
fn sparse(items: usize, length: usize, count: usize) -> Problem<usize, ()> {
    let (mut rng, mut order) = (Rng::new(1), Vec::from_iter(0..items));
    rng.shuffle(&mut order);
    let mut options = Vec::from_iter(order.chunks(length).map(<[usize]>::to_vec));
    options.resize_with(count, || {
        rng.shuffle(&mut order);
        order[..length].to_vec()
    });
    rng.shuffle(&mut options);
    problem(items, 0, options)
}

/// Three-colours a random graph. A colour of an edge is a secondary item.
fn colouring(vertices: usize, edges: usize) -> Problem<usize, ()> {
    let mut pairs = Vec::from_iter((0..vertices).flat_map(|a| (0..a).map(move |b| [a, b])));
    Rng::new(1).shuffle(&mut pairs);
    let option = |number| {
        let (vertex, colour) = (number / 3, number % 3);
        let around = (0..edges).filter(|&edge| pairs[edge].contains(&vertex));
        let items = around.map(|edge| vertices + 3 * edge + colour);
        items.chain([vertex]).collect()
    };
    problem(vertices, 3 * edges, (0..3 * vertices).map(option))
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("cover");
    for (name, problem) in [
        ("dominoes/12", dominoes(12, 12, None)),
        ("dominoes/16", dominoes(16, 16, None)),
        ("dominoes/40x4", dominoes(40, 4, None)),
        ("dominoes/4x40", dominoes(4, 40, None)),
        ("shuffled/4x40", dominoes(4, 40, Some(1))),
        ("shuffled/8x30", dominoes(8, 30, Some(1))),
        ("shuffled/12", dominoes(12, 12, Some(1))),
        ("one-item/100000", problem(1, 0, vec![vec![0]; 100_000])),
        ("one-item/1000000", problem(1, 0, vec![vec![0]; 1_000_000])),
        ("queens/12", queens(12)),
        ("langford/11", langford(11)),
        ("sparse/600", sparse(600, 3, 1030)),
        ("sparse/3000", sparse(3000, 5, 3800)),
        ("colouring/120", colouring(120, 300)),
    ] {
        group.bench_function(name, |b| b.iter(|| black_box(&problem).count()));
    }
    let (mut rng, mut costed) = (Rng::new(1), dominoes(10, 10, None));
    costed.set_costs(|_| rng.below(1000)).unwrap();
    group.bench_function("cheapest/dominoes/10", |b| b.iter(|| costed.cheapest(1)));
    let mut tiling = Tiling::new(&Shape::rectangle(6, 10).unwrap(), Piece::pentominoes()).unwrap();
    tiling.set_costs(|_| rng.below(1000)).unwrap();
    group.bench_function("cheapest/pentominoes", |b| {
        b.iter(|| tiling.problem().cheapest(1))
    });
    let board = dominoes(16, 16, None);
    group.bench_function("samples/dominoes/16", |b| {
        b.iter(|| board.samples(1).take(1000).count())
    });
    if let Some(folder) = std::env::var_os("PUZZLE_DATA") {
        let files = Path::new(&folder).join("cover").read_dir().unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "dlx"));
        paths.sort();
        for path in paths {
            let text = std::fs::read(&path).unwrap();
            group.bench_function(path.file_stem().unwrap().to_string_lossy(), |b| {
                b.iter(|| cover::read(black_box(&text)).unwrap().0.count())
            });
        }
    }
    group.finish();
    criterion.final_summary();
}

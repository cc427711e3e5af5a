//! Exact cover: generated problems of several shapes, and the `.dlx` files in `PUZZLE_DATA`.

use std::hint::black_box;
use std::path::Path;

use backtrack::Rng;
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

fn dominoes(side: usize) -> Problem<usize, ()> {
    let cells = side * side;
    let across = (0..cells).filter(|cell| cell % side + 1 < side);
    let across = across.map(|cell| vec![cell, cell + 1]);
    let down = (side..cells).map(|cell| vec![cell - side, cell]);
    problem(cells, 0, across.chain(down))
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
        ("dominoes/12", dominoes(12)),
        ("queens/12", queens(12)),
        ("langford/11", langford(11)),
        ("sparse/600", sparse(600, 3, 1030)),
        ("sparse/3000", sparse(3000, 5, 3800)),
        ("colouring/120", colouring(120, 300)),
    ] {
        group.bench_function(name, |b| b.iter(|| black_box(&problem).count()));
    }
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

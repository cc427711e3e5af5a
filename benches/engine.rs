//! Counting with the generic engine, against a hand-written recursion of the same algorithm.
//!
//! The nodes of these problems take nanoseconds, so the engine's own cost shows in full. The
//! recursions keep what they can in arguments, and have no budget or statistics.

use std::hint::black_box;
use std::ops::Range;
use std::time::Duration;

use backtrack::{Budget, Problem, Rng, Search, from_fn};
use criterion::Criterion;

#[allow(dead_code, reason = "the example has a `main` of its own")]
#[path = "../crates/backtrack/examples/golomb.rs"]
mod golomb;

/// The set bits of a mask, each as a mask.
struct Bits(u64);

impl Iterator for Bits {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let bit = self.0 & self.0.wrapping_neg();
        self.0 ^= bit;
        (bit != 0).then_some(bit)
    }
}

/// Queens row by row, with the attacked diagonals as masks that turn one place a row.
#[derive(Clone, Copy)]
struct Queens {
    free: u64,
    left: u64,
    right: u64,
}

impl Problem for Queens {
    type Choice = u64;
    type Choices = Bits;
    type Solution = ();

    fn choices(&mut self) -> Bits {
        Bits(self.free & !(self.left | self.right))
    }
    fn apply(&mut self, bit: &u64) -> bool {
        self.free ^= bit;
        self.left = (self.left ^ bit).rotate_left(1);
        self.right = (self.right ^ bit).rotate_right(1);
        true
    }
    fn undo(&mut self, bit: &u64) {
        self.free ^= bit;
        self.left = self.left.rotate_right(1) ^ bit;
        self.right = self.right.rotate_left(1) ^ bit;
    }
    fn is_solved(&self) -> bool {
        self.free == 0
    }
    fn solution(&self) {}
}

fn queens(free: u64, left: u64, right: u64) -> u64 {
    if free == 0 {
        return 1;
    }
    let mut count = 0;
    for bit in Bits(free & !(left | right)) {
        count += queens(free ^ bit, (left | bit) << 1, (right | bit) >> 1);
    }
    count
}

const COLOURS: u8 = 4;

/// Colours the vertices in order. Each lists its neighbours among the earlier ones.
struct Colouring<'a> {
    earlier: &'a [Vec<usize>],
    colours: Vec<u8>,
}

impl Problem for Colouring<'_> {
    type Choice = u8;
    type Choices = Range<u8>;
    type Solution = ();

    fn choices(&mut self) -> Range<u8> {
        0..COLOURS
    }
    fn apply(&mut self, &colour: &u8) -> bool {
        let neighbours = &self.earlier[self.colours.len()];
        let fits = neighbours.iter().all(|&v| self.colours[v] != colour);
        if fits {
            self.colours.push(colour);
        }
        fits
    }
    fn undo(&mut self, _: &u8) {
        self.colours.pop();
    }
    fn is_solved(&self) -> bool {
        self.colours.len() == self.earlier.len()
    }
    fn solution(&self) {}
}

fn colourings(earlier: &[Vec<usize>], colours: &mut Vec<u8>) -> u64 {
    let Some(neighbours) = earlier.get(colours.len()) else {
        return 1;
    };
    let mut count = 0;
    for colour in 0..COLOURS {
        if neighbours.iter().all(|&v| colours[v] != colour) {
            colours.push(colour);
            count += colourings(earlier, colours);
            colours.pop();
        }
    }
    count
}

/// Knight's tours. A choice is the square left and the square reached, as masks.
struct Tour<'a> {
    moves: &'a [u64; 64],
    at: u64,
    free: u64,
}

struct Leaps(u64, Bits);

impl Iterator for Leaps {
    type Item = (u64, u64);

    fn next(&mut self) -> Option<(u64, u64)> {
        Some((self.0, self.1.next()?))
    }
}

impl Problem for Tour<'_> {
    type Choice = (u64, u64);
    type Choices = Leaps;
    type Solution = ();

    fn choices(&mut self) -> Leaps {
        let moves = self.moves[self.at.trailing_zeros() as usize % 64];
        Leaps(self.at, Bits(moves & self.free))
    }
    fn apply(&mut self, &(_, to): &(u64, u64)) -> bool {
        (self.at, self.free) = (to, self.free ^ to);
        true
    }
    fn undo(&mut self, &(from, to): &(u64, u64)) {
        (self.at, self.free) = (from, self.free ^ to);
    }
    fn is_solved(&self) -> bool {
        self.free == 0
    }
    fn solution(&self) {}
}

fn tours(moves: &[u64; 64], at: u64, free: u64) -> u64 {
    if free == 0 {
        return 1;
    }
    let mut count = 0;
    for to in Bits(moves[at.trailing_zeros() as usize % 64] & free) {
        count += tours(moves, to, free ^ to);
    }
    count
}

/// Subsets of `numbers` with a given sum. The positions taken rise.
struct Subsets<'a> {
    numbers: &'a [u32],
    taken: Vec<usize>,
    missing: u32,
}

impl Problem for Subsets<'_> {
    type Choice = usize;
    type Choices = Range<usize>;
    type Solution = ();

    fn choices(&mut self) -> Range<usize> {
        self.taken.last().map_or(0, |last| last + 1)..self.numbers.len()
    }
    fn apply(&mut self, &at: &usize) -> bool {
        let fits = self.numbers[at] <= self.missing;
        if fits {
            self.missing -= self.numbers[at];
            self.taken.push(at);
        }
        fits
    }
    fn undo(&mut self, &at: &usize) {
        self.missing += self.numbers[at];
        self.taken.pop();
    }
    fn is_solved(&self) -> bool {
        self.missing == 0
    }
    fn solution(&self) {}
}

fn subsets(numbers: &[u32], taken: &mut Vec<usize>, missing: u32) -> u64 {
    if missing == 0 {
        return 1;
    }
    let mut count = 0;
    for at in taken.last().map_or(0, |last| last + 1)..numbers.len() {
        if numbers[at] <= missing {
            taken.push(at);
            count += subsets(numbers, taken, missing - numbers[at]);
            taken.pop();
        }
    }
    count
}

fn compare<P: Problem>(
    c: &mut Criterion,
    name: &str,
    problem: impl Fn() -> P,
    recursion: impl Fn() -> u64,
) {
    let engine = || Search::new(black_box(problem())).count().found();
    assert_eq!(engine(), recursion().into());
    let mut group = c.benchmark_group(format!("engine/{name}"));
    group.bench_function("search", |b| b.iter(engine));
    group.bench_function("recursion", |b| b.iter(&recursion));
}

fn engine(c: &mut Criterion) {
    let (free, left, right) = ((1 << 12) - 1, 0, 0);
    let board = || Queens { free, left, right };
    compare(c, "queens", board, || queens(black_box(free), left, right));

    let mut rng = Rng::new(1);
    let earlier: Vec<Vec<usize>> = (0..13)
        .map(|v| (0..v).filter(|_| rng.below(4) == 0).collect())
        .collect();
    let graph = || Colouring {
        earlier: &earlier,
        colours: Vec::new(),
    };
    let recursion = || colourings(black_box(&earlier), &mut Vec::new());
    compare(c, "colouring", graph, recursion);

    let leap = |a: usize, b: usize| (a / 5).abs_diff(b / 5) * (a % 5).abs_diff(b % 5) == 2;
    let moves = &std::array::from_fn(|a| (0..25).filter(|&b| leap(a, b)).map(|b| 1 << b).sum());
    let (at, free) = (1, (1 << 25) - 2);
    let tour = || Tour { moves, at, free };
    compare(c, "tours", tour, || tours(black_box(moves), at, free));

    let numbers: &[u32] = &(1..=25).rev().map(|n| n * n).collect::<Vec<_>>();
    let sum = || Subsets {
        numbers,
        taken: Vec::new(),
        missing: 1600,
    };
    let recursion = || subsets(black_box(numbers), &mut Vec::new(), black_box(1600));
    compare(c, "subsets", sum, recursion);
}

/// Lowers `best` to the length of the shortest Golomb ruler that starts with `count` of `marks`.
fn rulers(marks: &mut [u32; golomb::MARKS], count: usize, distances: u128, best: &mut u32) {
    if count == marks.len() {
        *best = marks[count - 1];
        return;
    }
    let gaps = (marks.len() - count - 1) as u32;
    for mark in marks[count - 1] + 1.. {
        if mark + gaps * (gaps + 1) / 2 >= *best {
            return;
        }
        let mut new = marks[..count]
            .iter()
            .rev()
            .map(|earlier| 1 << (mark - earlier));
        if let Some(used) = new.try_fold(distances, |used, bit: u128| {
            (used & bit == 0).then_some(used | bit)
        }) {
            marks[count] = mark;
            rulers(marks, count + 1, used, best);
        }
    }
}

fn branch_and_bound(c: &mut Criterion) {
    let recursion = || {
        let mut best = u128::BITS;
        rulers(&mut [0; golomb::MARKS], black_box(1), 0, &mut best);
        best
    };
    assert_eq!(golomb::shortest().0.unwrap().last(), Some(&recursion()));
    let mut group = c.benchmark_group("engine/golomb");
    group.sample_size(10);
    group.bench_function("search", |b| b.iter(golomb::shortest));
    group.bench_function("recursion", |b| b.iter(recursion));
}

/// A path of a million choices, and an endless search with 10 ms to live.
fn limits(c: &mut Criterion) {
    let bits = |length| Search::new(from_fn(|_| 0..2u8, |_, _| true, move |w| w.len() == length));
    c.bench_function("engine/deep", |b| b.iter(|| bits(1_000_000).first()));
    let soon = || Budget::unlimited().timeout(Duration::from_millis(10));
    c.bench_function("engine/deadline", |b| {
        b.iter(|| bits(1_000_000).budget(&soon()).count());
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    engine(&mut criterion);
    branch_and_bound(&mut criterion);
    limits(&mut criterion);
    criterion.final_summary();
}

//! Patterns: ways to sort the cells into classes of equal size, each of which shares a digit.

use alloc::{sync::Arc, vec, vec::Vec};

use crate::complete::sorted;
use crate::{Construction, Kind};

/// The class of each cell. Classes are numbered as they first appear, so equal patterns are equal.
type Classes = Vec<u8>;

/// For each sum that a digit must keep, how often it holds each class.
pub(super) type Equations = Vec<Vec<i64>>;

fn classes(n: usize, class: impl Fn(usize, usize) -> usize) -> Classes {
    let (mut numbers, mut count) = (vec![None; n], 0);
    let mut number = |class: usize| {
        *numbers[class].get_or_insert_with(|| {
            count += 1;
            count - 1
        })
    };
    (0..n * n)
        .map(|cell| number(class(cell / n, cell % n)))
        .collect()
}

/// The patterns of `size` classes without repeats, in their order.
fn distinct(size: usize, all: impl Iterator<Item = Classes>) -> Vec<Pattern> {
    let mut seen = Vec::new();
    let is_full = |classes: &Classes| classes.contains(&(size as u8 - 1));
    all.filter(|classes| is_full(classes) && sorted::insert(&mut seen, classes.clone()))
        .map(Pattern::new)
        .collect()
}

/// Patterns of n classes: `a · row + b · column` modulo n, and the digits of the kind's construction.
///
/// Those with a or b equal to n/2, and the other 1, give every most-perfect square: this is
/// McClintock's map from the reversible squares, as Ollerenshaw and Brée (1998) use it.
pub(super) fn cyclic(n: usize, kind: Kind) -> Vec<Pattern> {
    let linear = |(a, b): (usize, usize)| classes(n, |row, column| (a * row + b * column) % n);
    if kind == Kind::MostPerfect {
        return [(n / 2, 1), (1, n / 2)]
            .map(linear)
            .map(Pattern::new)
            .into();
    }
    let divisors = (1..=n).filter(|&a| n.is_multiple_of(a));
    let slopes = divisors.flat_map(|a| (0..n).map(move |b| (a, b)));
    let built = Construction::of_kind(n, kind)
        .into_iter()
        .flat_map(|square| {
            let number = |row, column| square.get((row, column)).map_or(0, |k| k as usize - 1);
            [n, 1].map(|unit| classes(n, |row, column| number(row, column) / unit % n))
        });
    distinct(n, built.chain(slopes.map(linear)))
}

/// A map of the cells that keeps a square pandiagonal, but not the digits of its rows and columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    down: usize,
    right: usize,
    /// Whether the diagonals become the rows and columns, which needs an odd order.
    is_slanted: bool,
}

impl Placement {
    /// Those that give different patterns at an order pᵏ. Above order 9 they are too many to try.
    pub(super) fn all(n: usize, p: usize) -> impl Iterator<Item = Self> {
        // A shift by n/p only renames the classes.
        let (shifts, slants) = if n <= 9 { (n / p, 1 + n % 2) } else { (1, 1) };
        (0..shifts * shifts * slants).map(move |k| Self {
            down: k % shifts,
            right: k / shifts % shifts,
            is_slanted: k >= shifts * shifts,
        })
    }

    fn cell(self, n: usize, row: usize, column: usize) -> usize {
        let (row, column) = if self.is_slanted {
            (row + column, n + row - column)
        } else {
            (row, column)
        };
        (row + self.down) % n * n + (column + self.right) % n
    }
}

/// Patterns of p classes at an order pᵏ: the linear forms in the digits of the row and the column.
pub(super) fn digitwise(n: usize, p: usize, placement: Placement) -> Vec<Pattern> {
    let dot = |mut form: usize, mut cell: usize| {
        let mut sum = 0;
        while form > 0 {
            (sum, form, cell) = (sum + form % p * (cell % p), form / p, cell / p);
        }
        sum % p
    };
    distinct(
        p,
        (1..n * n).map(|form| classes(n, |row, column| dot(form, placement.cell(n, row, column)))),
    )
}

/// A pattern, and its equations once they are asked for.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub(super) classes: Arc<[u8]>,
    equations: Option<Arc<Equations>>,
}

impl Pattern {
    fn new(classes: Classes) -> Self {
        Self {
            classes: classes.into(),
            equations: None,
        }
    }

    /// The equations that these sets of cells give. A set that holds every class equally often has
    /// the right sum whatever the names, and gives none.
    pub(super) fn equations(&mut self, size: usize, sets: &[Vec<usize>]) -> Arc<Equations> {
        let equation = |set: &Vec<usize>| {
            let mut times = vec![0; size];
            set.iter()
                .for_each(|&cell| times[usize::from(self.classes[cell])] += 1);
            let least = times.iter().copied().min().unwrap_or(0);
            times.iter_mut().for_each(|count| *count -= least);
            times.iter().any(|&count| count > 0).then_some(times)
        };
        let all = || {
            let mut all = Vec::new();
            for times in sets.iter().filter_map(equation) {
                sorted::insert(&mut all, times);
            }
            Arc::new(all)
        };
        self.equations.get_or_insert_with(all).clone()
    }
}

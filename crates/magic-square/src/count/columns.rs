//! Finds the columns and diagonals that go with five given rows of order 5.
//!
//! The candidates are the series that cross every row once, about a hundred. They fall into five
//! groups by the number they share with the first row, and the columns are one from each group.
//! Sets of candidates are bits, in two layouts:
//!
//! ```text
//! for columns     | group 1 | group 2 | group 3 | group 4 |    a word each; group 0 holds 13
//! for diagonals   | all candidates, in order              |    four words
//! ```
//!
//! No five rows have more than 64 candidates in a group or 256 in all, as a whole count shows.

use alloc::{boxed::Box, vec::Vec};
use core::array::from_fn;

use grid_bitset::{BitSet, Members};

use super::crossings::{Crossing, crossings};
use super::extensions::{Extensions, with_len};
use super::series::{Series, THIRTEEN, complement, rank};

/// What is counted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    SemiMagic,
    Magic,
}

type Set = [u64; 4];

#[repr(align(32))]
struct Tables {
    /// For each candidate, the columns that share no number with it.
    apart: [Set; 256],
    /// For each candidate, the diagonals that share exactly one.
    once: [Set; 256],
    series: [Series; 256],
    /// For each number, its row.
    row_of: [u8; 32],
}

/// Some of the first four columns, and the candidates that are left for the next.
#[derive(Clone, Copy, Default)]
struct Prefix {
    columns: [u8; 4],
    next: u64,
}

/// Four columns, and the diagonals met so far, as a set of permutations.
#[derive(Clone, Copy, Default)]
struct Frame {
    columns: [Series; 4],
    seen: u128,
}

/// The search goes a column at a time over flat lists. Nested loops over a few bits each would
/// spend most of their time on mispredicted branches.
pub(super) struct Columns {
    goal: Goal,
    tables: Box<Tables>,
    crossings: Box<[Crossing; 1024]>,
    prefixes: [Vec<Prefix>; 2],
    extensions: Extensions,
    frames: Vec<Frame>,
    diagonals: Extensions,
}

impl Columns {
    pub(super) fn new(goal: Goal) -> Self {
        let tables = Box::new(Tables {
            apart: [[0; 4]; 256],
            once: [[0; 4]; 256],
            series: [0; 256],
            row_of: [0; 32],
        });
        Self {
            goal,
            tables,
            crossings: crossings(),
            prefixes: Default::default(),
            extensions: Extensions::default(),
            frames: Vec::new(),
            diagonals: Extensions::default(),
        }
    }

    /// The squares that these rows stand for. `candidates` are in the order of their groups.
    #[inline(always)]
    pub(super) fn count(&mut self, rows: [Series; 5], candidates: &[Series]) -> u64 {
        let firsts = candidates.iter().take_while(|&&s| s & THIRTEEN != 0);
        // The complement doubles the count, unless it keeps the row or makes it the first column.
        let image = complement(rows[0]);
        let (mut once, mut twice) = (0, 0);
        for (at, &first) in firsts.enumerate() {
            let bit = u64::from(rank(first) >= rank(rows[0])) << at;
            let is_own_image = (rows[0] == image) | (first == image);
            once |= if is_own_image { bit } else { 0 };
            twice |= if is_own_image { 0 } else { bit };
        }
        if once | twice == 0 {
            return 0;
        }
        let (starts, everyone) = self.tables.fill(rows, candidates);
        let mut found = 0;
        for (firsts, weight) in [(once, 1), (twice, 2)] {
            if firsts != 0 {
                found += weight * self.squares(firsts, starts, everyone);
            }
        }
        found
    }

    /// The squares whose first column is one of `firsts`.
    #[inline(always)]
    fn squares(&mut self, firsts: u64, starts: [usize; 5], everyone: Set) -> u64 {
        let tables = &*self.tables;
        let [prefixes, grown] = &mut self.prefixes;
        let apart = |candidate: u8, group: usize| tables.apart[usize::from(candidate)][group];

        self.extensions.clear();
        for a in ones(firsts) {
            (self.extensions).add::<8>(a, everyone[0] & apart(a as u8, 0), starts[1]);
        }

        let prefixes_2 = with_len(grown, self.extensions.as_slice().len());
        let mut len = 0;
        for extension in self.extensions.as_slice() {
            let (a, b) = (extension.prefix as u8, extension.candidate);
            let next = everyone[1] & apart(a, 1) & apart(b, 1);
            let columns = [a, b, 0, 0];
            prefixes_2[len] = Prefix { columns, next };
            len += usize::from((next != 0) & (everyone[2] & apart(a, 2) & apart(b, 2) != 0));
        }
        self.extensions.of::<4>(
            prefixes_2[..len].iter().map(|prefix| prefix.next),
            starts[2],
        );

        let prefixes_3 = with_len(prefixes, self.extensions.as_slice().len());
        let mut len = 0;
        for extension in self.extensions.as_slice() {
            let ([a, b, ..], c) = (
                prefixes_2[extension.prefix as usize].columns,
                extension.candidate,
            );
            let next = everyone[2] & apart(a, 2) & apart(b, 2) & apart(c, 2);
            let columns = [a, b, c, 0];
            prefixes_3[len] = Prefix { columns, next };
            len += usize::from(next != 0);
        }
        self.extensions.of::<2>(
            prefixes_3[..len].iter().map(|prefix| prefix.next),
            starts[3],
        );
        if self.goal == Goal::SemiMagic {
            return self.extensions.as_slice().len() as u64 * (120 * 120 / 4);
        }

        let frames = with_len(&mut self.frames, self.extensions.as_slice().len());
        self.diagonals.clear();
        for (at, extension) in self.extensions.as_slice().iter().enumerate() {
            let ([a, b, c, _], d) = (
                prefixes_3[extension.prefix as usize].columns,
                extension.candidate,
            );
            let once = |at: u8| tables.once[usize::from(at)];
            let series = |at: u8| tables.series[usize::from(at)];
            let columns = [series(a), series(b), series(c), series(d)];
            frames[at] = Frame { columns, seen: 0 };
            let diagonals = and(and(once(a), once(b)), and(once(c), once(d)));
            self.diagonals.add::<5>(at, diagonals[0], 0);
            self.diagonals.add::<4>(at, diagonals[1], 64);
            if diagonals[2] | diagonals[3] != 0 {
                self.diagonals.add::<2>(at, diagonals[2], 128);
                self.diagonals.add::<0>(at, diagonals[3], 192);
            }
        }

        let mut pairs = 0;
        for extension in self.diagonals.as_slice() {
            let frame = &mut frames[extension.prefix as usize];
            let diagonal = tables.series[usize::from(extension.candidate)];
            let mut code = 0;
            for column in frame.columns {
                let row = tables.row_of[(column & diagonal).trailing_zeros() as usize % 32];
                code = 5 * code + usize::from(row);
            }
            let crossing = &self.crossings[code % 1024];
            pairs += u64::from((frame.seen & crossing.partners).count_ones());
            frame.seen |= crossing.itself;
        }
        4 * pairs
    }
}

impl Tables {
    /// Returns where each group starts, and the set of all columns.
    #[inline(always)]
    fn fill(&mut self, rows: [Series; 5], candidates: &[Series]) -> ([usize; 5], Set) {
        for (row, series) in rows.into_iter().enumerate() {
            for number in numbers(series) {
                self.row_of[number] = row as u8;
            }
        }
        self.series[..candidates.len()].copy_from_slice(candidates);
        let mut diagonals_with = [[0_u64; 4]; 32];
        for (at, &series) in candidates.iter().enumerate() {
            for number in numbers(series) {
                diagonals_with[number][at / 64 % 4] |= 1 << (at % 64);
            }
        }
        let (mut starts, mut everyone) = ([0; 5], [0; 4]);
        let size = |number: usize| population(diagonals_with[number]) as usize;
        let mut start = size(THIRTEEN.trailing_zeros() as usize);
        for (group, number) in ones((rows[0] ^ THIRTEEN).into()).enumerate() {
            assert!(size(number) <= 64);
            starts[group + 1] = start;
            everyone[group] = ((1_u128 << size(number)) - 1) as u64;
            start += size(number);
        }
        // Only groups 1 to 3 are searched: the numbers left over make the last column.
        let mut columns_with = [[0_u64; 4]; 32];
        for (columns, diagonals) in columns_with.iter_mut().zip(&diagonals_with).take(25) {
            for group in 0..3 {
                columns[group] = window(diagonals, starts[group + 1]);
            }
        }
        for (at, &series) in candidates.iter().enumerate() {
            let (mut met, mut some, mut several) = ([0; 4], [0; 4], [0; 4]);
            for number in numbers(series) {
                met = or(met, columns_with[number]);
                several = or(several, and(some, diagonals_with[number]));
                some = or(some, diagonals_with[number]);
            }
            self.apart[at % 256] = from_fn(|word| !met[word]);
            self.once[at % 256] = from_fn(|word| some[word] ^ several[word]);
        }
        (starts, everyone)
    }
}

#[inline(always)]
fn and(a: Set, b: Set) -> Set {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline(always)]
fn or(a: Set, b: Set) -> Set {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

#[inline(always)]
fn population(set: Set) -> u32 {
    set[0].count_ones() + set[1].count_ones() + set[2].count_ones() + set[3].count_ones()
}

/// The 64 bits of `set` from `start` on. Bits past the end are arbitrary.
#[inline(always)]
fn window(set: &Set, start: usize) -> u64 {
    let (low, high) = (set[start / 64 % 4], set[(start / 64 + 1) % 4]);
    ((u128::from(high) << 64 | u128::from(low)) >> (start % 64)) as u64
}

#[inline(always)]
fn numbers(mut series: Series) -> [usize; 5] {
    let mut numbers = [0; 5];
    for number in &mut numbers {
        *number = series.trailing_zeros() as usize % 32;
        series &= series.wrapping_sub(1);
    }
    numbers
}

#[inline(always)]
fn ones(word: u64) -> Members<64> {
    BitSet::from_words([word]).iter()
}

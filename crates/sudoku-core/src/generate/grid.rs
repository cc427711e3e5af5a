//! Random full grids.
//!
//! A plain grid of any size is built without backtracking, from perfect matchings. First each box
//! deals its digits to its columns, so that no column gets a digit twice. Then each band deals the
//! digits of its columns to its rows. Both graphs are regular, so by Hall's theorem the next matching
//! always exists.

use core::{array, mem};

use backtrack::{Meter, Rng};
use smallvec::{SmallVec, smallvec};

use super::GenerateError;
use super::oracle::Oracle;
use super::singles::Singles;
use crate::model::MAX_SIDE;
use crate::{Candidates, Puzzle, Solution};

/// Whether any grid of the template's rectangular boxes, or any Latin square, completes it.
pub(super) fn is_open(template: &Puzzle) -> bool {
    let is_empty = template.values().iter().all(|&value| value == 0);
    is_empty && !(template.layout().is_jigsaw() || template.has_rules() || template.has_marks())
}

pub(super) fn fill(
    template: &Puzzle,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Solution, GenerateError> {
    meter.spend(template.values().len() as u64, || None)?;
    if !is_open(template) {
        return fill_by_asking(template, rng, meter);
    }
    Ok(match template.layout().box_shape() {
        Some((3, 3)) => classic(rng),
        Some((height, width)) => plain::<MAX_SIDE>(height, width, rng),
        None => plain::<MAX_SIDE>(template.side(), 1, rng),
    })
}

pub(super) fn classic(rng: &mut Rng) -> Solution {
    plain::<9>(3, 3, rng)
}

/// Gives each cell in turn the first digit, in a random order, that leaves a solution.
fn fill_by_asking(
    template: &Puzzle,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Solution, GenerateError> {
    let (oracle, singles) = (Oracle::new(template), Singles::new(template));
    let mut values = template.values.clone();
    // The witness only saves questions whose answer is yes.
    let mut witness = oracle.any(&values, meter)?.ok_or(GenerateError::NoGrid)?;
    for cell in 0..values.len() {
        if values[cell] != 0 {
            continue;
        }
        let mut digits = singles.candidates(&values, cell);
        while digits != 0 {
            let digit = pick(digits, rng);
            digits ^= 1 << digit;
            values[cell] = digit as u8 + 1;
            if witness.values()[cell] == values[cell] {
                break;
            }
            if let Some(solution) = oracle.any(&values, meter)? {
                witness = solution;
                break;
            }
        }
    }
    Ok(witness)
}

/// A grid with boxes of this shape and a side of at most `N`.
#[inline(always)]
fn plain<const N: usize>(height: usize, width: usize, rng: &mut Rng) -> Solution {
    let side = height * width;
    // The digits of each column within each band.
    let mut dealt = [[0; N]; N];
    let slots_of_column = Candidates::up_to(height).bits();
    for stack in 0..height {
        let mut open_slots = [Candidates::up_to(side).bits(); N];
        for columns in &mut dealt[..width] {
            let holders = matching::<N>(&open_slots[..side], rng);
            for (column, digits) in holders[..side].chunks(height).enumerate() {
                for &digit in digits {
                    columns[stack * width + column] |= 1 << digit;
                    open_slots[usize::from(digit)] &= !(slots_of_column << (column * height));
                }
            }
        }
    }
    // What is dealt first has the freest choice. Shuffling spreads that over the grid.
    let (rows, columns) = (
        lines::<N>(width, height, rng),
        lines::<N>(height, width, rng),
    );
    let labels = lines::<N>(1, side, rng);
    let (down, across) = if height == width && rng.below(2) == 1 {
        (1, side)
    } else {
        (side, 1)
    };
    let mut values: SmallVec<[u8; 81]> = smallvec![0; side * side];
    let cells = &mut values[..];
    for (digits, rows) in dealt.iter_mut().zip(rows[..side].chunks(height)) {
        for &row in rows {
            let holders = matching::<N>(&digits[..side], rng);
            for (digit, &column) in holders[..side].iter().enumerate() {
                let column = usize::from(column);
                digits[column] ^= 1 << digit;
                cells[row * down + columns[column] * across] = labels[digit] as u8 + 1;
            }
        }
    }
    Solution::new(values)
}

/// A random order of `groups * size` lines that keeps each group together.
#[inline(always)]
fn lines<const N: usize>(groups: usize, size: usize, rng: &mut Rng) -> [usize; N] {
    let mut order: [usize; N] = array::from_fn(|group| group);
    rng.shuffle(&mut order[..groups]);
    let mut lines = [0; N];
    for (lines, group) in lines[..groups * size].chunks_mut(size).zip(order) {
        (lines.iter_mut().zip(group * size..)).for_each(|(line, number)| *line = number);
        rng.shuffle(lines);
    }
    lines
}

/// Gives each taker one of its `options`, and says who holds each. One that finds all of its options
/// held takes one anyway, and the loser chooses again.
#[inline(always)]
pub(super) fn matching<const N: usize>(options: &[u64], rng: &mut Rng) -> [u8; N] {
    let (mut holders, mut held) = ([0; N], 0u64);
    for first in 0..options.len() {
        let (mut taker, mut lost) = (first, 0);
        // In a regular graph, one that can lose its option has another.
        while options[taker] & !held == 0 {
            let option = pick(options[taker] & !lost, rng);
            taker = mem::replace(&mut holders[option], taker as u8).into();
            lost = 1 << option;
        }
        let option = pick(options[taker] & !held, rng);
        holders[option] = taker as u8;
        held |= 1 << option;
    }
    holders
}

/// The position of a random one of `bits`, which must not be 0.
#[inline(always)]
pub(super) fn pick(mut bits: u64, rng: &mut Rng) -> usize {
    /// For each set of nine bits, the positions of its ones in four bits each, and on top their number.
    static SMALL: [u64; 512] = {
        let mut table = [0; 512];
        let mut bits = 1usize;
        while bits < 512 {
            let rest = table[bits & (bits - 1)] << 4;
            table[bits] = (bits.count_ones() as u64) << 60 | rest | bits.trailing_zeros() as u64;
            bits += 1;
        }
        table
    };
    if let Some(&ones) = usize::try_from(bits).ok().and_then(|bits| SMALL.get(bits)) {
        return (ones >> (4 * rng.below(ones >> 60)) & 15) as usize;
    }
    for _ in 0..rng.below(bits.count_ones().into()) {
        bits &= bits - 1;
    }
    bits.trailing_zeros() as usize
}

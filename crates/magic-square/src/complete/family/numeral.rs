//! Numerals: ways to write each value as a sum of digits.

use alloc::{sync::Arc, vec, vec::Vec};

use super::naming::{self, Naming};

pub(super) type Numeral = Arc<[Digit]>;

/// One digit of a numeral.
#[derive(Debug)]
pub(super) struct Digit {
    /// What each name adds to a value.
    pub(super) steps: Vec<usize>,
    /// The name in each value.
    pub(super) names: Vec<u8>,
    /// The patterns that fit the givens, with the names that those fix.
    pub(super) options: Vec<Naming>,
}

impl Digit {
    /// What each name adds to a number, less the mean and scaled to a whole number.
    pub(super) fn centred_weights(&self, weights: &[i64]) -> Arc<[i64]> {
        let weights = self.steps.iter().map(|&step| weights[step]);
        let (total, size) = (weights.clone().sum::<i64>(), self.steps.len() as i64);
        weights.map(|weight| weight * size - total).collect()
    }
}

/// Whether each digit of the square follows one of its patterns and keeps its sums.
pub(super) fn writes(digits: &[Digit], values: &[usize]) -> bool {
    digits.iter().all(|digit| {
        digit.options.iter().any(|option| {
            let cells = values.iter().map(|&value| digit.names[value]).enumerate();
            naming::names(&option.classes, digit.steps.len(), cells)
                .is_some_and(|names| option.admits(&names))
        })
    })
}

/// The digits with these steps, if the numbers too are the sums of their digits.
pub(super) fn digits(steps: Vec<Vec<usize>>, weights: &[i64]) -> Option<Vec<Digit>> {
    let digit = |steps| Digit {
        steps,
        names: vec![0; weights.len()],
        options: Vec::new(),
    };
    let mut digits: Vec<_> = steps.into_iter().map(digit).collect();
    for combination in 0..weights.len() {
        let name = |rest: &mut usize, size: usize| core::mem::replace(rest, *rest / size) % size;
        let (mut rest, mut value, mut weight) = (combination, 0, 0);
        for digit in &digits {
            let step = digit.steps[name(&mut rest, digit.steps.len())];
            (value, weight) = (value + step, weight + weights[step]);
        }
        (weight == weights[value]).then_some(())?;
        rest = combination;
        for digit in &mut digits {
            digit.names[value] = name(&mut rest, digit.steps.len()) as u8;
        }
    }
    Some(digits)
}

/// Every pair of sets of n numbers whose sums are 0 to n² − 1, the usual high and low digits first.
///
/// They are the mixed-radix numerals whose places belong to the two sets in turn (de Bruijn, 1956).
pub(super) fn two_digit_numerals(n: usize) -> Vec<[Vec<usize>; 2]> {
    let (mut done, mut waiting) = (Vec::new(), vec![[vec![0], vec![0]]]);
    while let Some([next, other]) = waiting.pop() {
        let (left, unit) = (n / next.len(), next.len() * other.len());
        for radix in (2..=left).filter(|&radix| left.is_multiple_of(radix)) {
            let grown = (0..radix).flat_map(|k| next.iter().map(move |step| step + k * unit));
            waiting.push([other.clone(), grown.collect()]);
        }
        if unit == n * n {
            done.push([next, other]);
        }
    }
    done
}

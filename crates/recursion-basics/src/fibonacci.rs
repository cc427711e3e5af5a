//! Fibonacci numbers: one by fast doubling, one modulo m, or all that fit a type.

use crate::integer::{Integer, OverflowError, add, admit, from_word, multiply, subtract};
use core::{iter::FusedIterator, num::NonZeroU64};

/// Every Fibonacci number that fits a word.
const WORDS: [u64; 94] = {
    let mut table = [1; 94];
    table[0] = 0;
    let mut n = 2;
    while n < table.len() {
        table[n] = table[n - 1] + table[n - 2];
        n += 1;
    }
    table
};

/// F(`n`), where F(0) = 0 and F(1) = 1, by fast doubling: two squarings for each bit of `n`.
///
/// ```
/// use recursion_basics::fibonacci;
///
/// assert_eq!(fibonacci::<u64>(93), Ok(12_200_160_415_121_876_738));
/// assert!(fibonacci::<u64>(94).is_err());
///
/// let big: num_bigint::BigUint = fibonacci(1000)?;
/// assert_eq!(big.to_string().len(), 209);
/// # Ok::<(), recursion_basics::OverflowError>(())
/// ```
///
/// # Errors
///
/// If the result does not fit `T`, or `n` is above about 380 million.
pub fn fibonacci<T: Integer>(n: u64) -> Result<T, OverflowError> {
    if n < WORDS.len() as u64 {
        return from_word(WORDS[n as usize]);
    }
    admit::<T>(n / 10 * 7)?;
    let (two, four) = (from_word::<T>(2)?, from_word::<T>(4)?);
    // F(2k + 1) = 4·F(k)² − F(k − 1)² + 2·(−1)^k; this supplies the last term.
    let corrected = |value: T, k: u64| match k % 2 {
        0 => add(&value, &two),
        _ => subtract(&value, &two),
    };

    // `before` and `at` are F(k − 1) and F(k), where k is the leading bits of n.
    let shift = n.ilog2() - 5;
    let mut k = n >> shift;
    let mut before: T = from_word(WORDS[k as usize - 1])?;
    let mut at: T = from_word(WORDS[k as usize])?;
    for bit in (1..shift).rev() {
        let (low, high) = (multiply(&before, &before)?, multiply(&at, &at)?);
        let below = add(&low, &high)?;
        let above = corrected(subtract(&multiply(&high, &four)?, &low)?, k)?;
        let middle = subtract(&above, &below)?;
        k = n >> bit;
        (before, at) = match k % 2 {
            0 => (below, middle),
            _ => (middle, above),
        };
    }

    // The last and costliest step needs one value, and so one multiplication.
    if n.is_multiple_of(2) {
        return multiply(&at, &add(&at, &add(&before, &before)?)?);
    }
    let twice = add(&at, &at)?;
    corrected(
        multiply(&add(&twice, &before)?, &subtract(&twice, &before)?)?,
        k,
    )
}

/// F(`n`) modulo `modulus`, in one step for each bit of `n`.
///
/// ```
/// use core::num::NonZeroU64;
///
/// let thousand = NonZeroU64::new(1000).unwrap();
/// assert_eq!(recursion_basics::fibonacci_mod(20, thousand), 765);
/// ```
#[must_use]
pub fn fibonacci_mod(n: u128, modulus: NonZeroU64) -> u64 {
    let m = u128::from(modulus.get());
    let (mut at, mut after) = (0, 1 % m);
    for bit in (0..u128::BITS - n.leading_zeros()).rev() {
        let even = at * ((2 * after + m - at) % m) % m;
        let odd = (at * at % m + after * after) % m;
        (at, after) = match n >> bit & 1 {
            0 => (even, odd),
            _ => (odd, (even + odd) % m),
        };
    }
    at as u64
}

/// F(0), F(1), F(2) and so on, ending with the last that fits `T`. For a big integer it never ends.
///
/// ```
/// let bytes: Vec<u8> = recursion_basics::fibonacci_numbers().collect();
/// assert_eq!(bytes, [0, 1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233]);
/// ```
pub fn fibonacci_numbers<T: Integer>() -> FibonacciNumbers<T> {
    FibonacciNumbers {
        next: Some(T::zero()),
        after: Some(T::one()),
    }
}

/// The iterator of [`fibonacci_numbers`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct FibonacciNumbers<T> {
    next: Option<T>,
    after: Option<T>,
}

impl<T: Integer> Iterator for FibonacciNumbers<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let value = self.next.take()?;
        self.next = self.after.take();
        self.after = self.next.as_ref().and_then(|next| next.checked_add(&value));
        Some(value)
    }
}

impl<T: Integer> FusedIterator for FibonacciNumbers<T> {}

//! Squares with another rule than equal sums: antimagic, heterosquares and multiplicative ones.
//!
//! ```
//! use magic_square::{kin, parse};
//!
//! assert!(kin::is_antimagic(&parse::<u8>("2 15 5 13 / 16 3 7 12 / 9 8 14 1 / 6 4 11 10")?));
//! assert!(kin::is_heterosquare(&kin::heterosquare::<u8>(5)?));
//! assert!(kin::is_multiplicative(&kin::multiplicative::<u64>(6)?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::{vec, vec::Vec};

use backtrack::Rng;
use ethnum::{I256, U256};

use crate::{BuildError, Construction, Grid, Integer, Kind, Line, Method, WideSum};

/// The rows, the columns and both diagonals.
fn lines<T>(grid: &Grid<T>) -> impl Iterator<Item = impl Iterator<Item = &T>> {
    let straight = (0..grid.height()).flat_map(|k| [Line::Row(k), Line::Column(k)]);
    let all = straight.chain([Line::Diagonal, Line::AntiDiagonal]);
    all.map(|line| grid.line(line).into_iter().flatten())
}

/// How far the greatest sum of a line is above the least, if the grid is a heterosquare.
fn spread<T: Integer>(grid: &Grid<T>) -> Option<I256> {
    Kind::Normal.holds(grid).then_some(())?;
    let mut sums: Vec<I256> = lines(grid)
        .map(|line| line.map(|&x| WideSum::of(x).0).sum())
        .collect();
    sums.sort_unstable();
    sums.is_sorted_by(|a, b| a < b)
        .then(|| sums[sums.len() - 1] - sums[0])
}

/// Whether the grid holds 1 to n², and its rows, columns and two diagonals all have different sums.
#[must_use]
pub fn is_heterosquare<T: Integer>(grid: &Grid<T>) -> bool {
    spread(grid).is_some()
}

/// Whether the grid is a heterosquare whose 2n + 2 sums are consecutive.
#[must_use]
pub fn is_antimagic<T: Integer>(grid: &Grid<T>) -> bool {
    spread(grid).is_some_and(|spread| spread == 2 * grid.height() as i128 + 1)
}

/// Whether the rows, columns and two diagonals of a square have one product, which is not 0. The
/// products are exact however large they are.
#[must_use]
pub fn is_multiplicative<T: Integer>(grid: &Grid<T>) -> bool {
    if grid.height() != grid.width() || grid.height() == 0 || grid.iter().any(T::is_zero) {
        return false;
    }
    let mut products = lines(grid).map(product);
    products
        .next()
        .is_some_and(|first| products.all(|other| other == first))
}

/// Whether the product is negative, and its digits in base 2¹²⁸.
fn product<'a, T: Integer>(cells: impl Iterator<Item = &'a T>) -> (bool, Vec<u128>) {
    let (mut is_negative, mut digits) = (false, vec![1_u128]);
    for &cell in cells {
        let (factor, mut carry) = (WideSum::of(cell).0, 0);
        is_negative ^= factor < 0;
        for digit in &mut digits {
            (carry, *digit) =
                (U256::from(*digit) * factor.unsigned_abs() + U256::from(carry)).into_words();
        }
        digits.extend((carry != 0).then_some(carry));
    }
    (is_negative, digits)
}

/// A heterosquare of any order from 3. It shuffles 1 to n² until the sums differ, which few tries do.
///
/// # Errors
/// The order is below 3, n² does not fit in `T`, or the square in memory.
pub fn heterosquare<T: Integer>(order: usize) -> Result<Grid<T>, BuildError> {
    if let 1 | 2 = order {
        let reason = "a heterosquare has an order from 3, as smaller squares have too few sums";
        return Err(BuildError::NoSuchSquare { reason });
    }
    let (mut grid, mut rng) = (Construction::new(order)?.build()?.into_grid(), Rng::new(0));
    while !is_heterosquare(&grid) {
        rng.shuffle(grid.as_mut_slice());
    }
    Ok(grid)
}

/// A multiplicative square of distinct positive numbers, of any order but 2.
///
/// Its numbers are 2ᵃ3ᵇ, where a and b are the digits of a magic square, and at an order 4k + 2 they
/// are 2ᵃ3ᵇ5ᶜ. So `u64` holds them up to order 25, and `u128` up to order 50.
///
/// # Errors
/// The order is 0 or 2, a number does not fit in `T`, or the square in memory.
pub fn multiplicative<T: Integer>(order: usize) -> Result<Grid<T>, BuildError> {
    let (magic, base, letters) = match order % 4 {
        _ if order == 2 => {
            let reason = "in a multiplicative square of order 2, two numbers would be equal";
            return Err(BuildError::NoSuchSquare { reason });
        }
        2 => (
            Construction::with_method(order, Method::Lux)?,
            order as u64 / 2,
            4,
        ),
        _ => (Construction::new(order)?, order as u64, 1),
    };
    let number = |k: u64| {
        let powers = [
            (2_u128, k / letters / base),
            (3, k / letters % base),
            (5, k % letters),
        ];
        let product = powers
            .into_iter()
            .try_fold(1_u128, |product, (prime, exponent)| {
                product.checked_mul(prime.checked_pow(exponent.try_into().ok()?)?)
            });
        T::from(product?)
    };
    let cell_type = core::any::type_name::<T>();
    number((order as u64).pow(2) - 1).ok_or(BuildError::ProductOverflow { order, cell_type })?;
    Ok(magic
        .build::<u64>()?
        .grid()
        .map(|&k| number(k - 1).unwrap_or(T::one())))
}

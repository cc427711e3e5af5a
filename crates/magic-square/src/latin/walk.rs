//! Jacobson and Matthews' random walk on Latin squares.
//!
//! A square is a cube of zeros and ones, by row, column and symbol, with a single 1 in each line. A
//! move adds and takes away 1 at alternate corners of a box. That may leave one entry at −1, with two
//! ones in each of its lines; the next move then starts there.

use alloc::vec::Vec;

use backtrack::Rng;

/// The symbols, from 0 and in reading order, of a random square.
pub(super) fn random_square(n: usize, rng: &mut Rng) -> Vec<usize> {
    let table = |entry: &dyn Fn(usize, usize) -> usize| -> Vec<_> {
        (0..n * n).map(|at| entry(at / n, at % n) % n).collect()
    };
    // Where the 1 is in each line: by row and column, by row and symbol, by column and symbol.
    let mut symbol = table(&|row, column| row + column);
    let mut column = table(&|row, symbol| n + symbol - row);
    let mut row = column.clone();
    // Only proper squares are counted. To stop at the first one after so many moves would favour some.
    for _ in 0..if n > 1 { 2 * n * n + 32 } else { 0 } {
        let (mut r, mut c) = (rng.index(n), rng.index(n));
        let mut s = (symbol[r * n + c] + 1 + rng.index(n - 1)) % n;
        // In each line through (r, c, s), the 1 that stays and the 1 that goes.
        let mut pairs = [
            [r, row[c * n + s]],
            [c, column[r * n + s]],
            [s, symbol[r * n + c]],
        ];
        loop {
            let [[r0, r1], [c0, c1], [s0, s1]] = pairs;
            (symbol[r * n + c], column[r * n + s], row[c * n + s]) = (s0, c0, r0);
            (symbol[r * n + c1], symbol[r1 * n + c]) = (s1, s1);
            (column[r * n + s1], column[r1 * n + s]) = (c1, c1);
            (row[c * n + s1], row[c1 * n + s]) = (r1, r1);
            if symbol[r1 * n + c1] == s1 {
                (symbol[r1 * n + c1], column[r1 * n + s1], row[c1 * n + s1]) = (s, c, r);
                break;
            }
            pairs = [
                [r, row[c1 * n + s1]],
                [c, column[r1 * n + s1]],
                [s, symbol[r1 * n + c1]],
            ];
            let bits = rng.next_u64();
            for (k, pair) in pairs.iter_mut().enumerate() {
                pair.swap(0, (bits >> k & 1) as usize);
            }
            (r, c, s) = (r1, c1, s1);
        }
    }
    symbol
}

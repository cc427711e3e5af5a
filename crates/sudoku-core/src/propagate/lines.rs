//! Propagators for renban lines, between lines, and arrows with wide bulbs.

use backtrack::constraint::{Propagator, Scope};

use super::digits::{Bits, Outcome, get, greatest, keep, least, require, span};

/// The cells, which all differ, hold a run of consecutive digits.
pub(super) struct Run;

impl Propagator for Run {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let cells = || (0..scope.len()).map(|at| get(scope, at));
        let (digits, length) = (cells().fold(0, |all, own| all | own), scope.len() as i64);
        let allowed = (least(digits)..=greatest(digits) + 1 - length)
            .map(|first| span(first, first + length - 1))
            .filter(|run| run & !digits == 0 && cells().all(|own| own & run != 0))
            .fold(0, |all, run| all | run);
        (0..scope.len()).try_for_each(|at| keep(scope, at, allowed))
    }
}

/// The inner digits lie strictly between those of the first and the last of at least three cells.
pub(super) struct Between;

impl Propagator for Between {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let last = scope.len() - 1;
        let (mut ends, mut inside) = ([0; 2], 0);
        for way in 0..2 {
            let [low, high] = [[0, last], [last, 0]][way].map(|end| get(scope, end));
            let room = span(least(low) + 1, greatest(high) - 1);
            let fitting = || (1..last).map(|at| get(scope, at) & room);
            if fitting().all(|bits| bits != 0) {
                inside |= room;
                ends[way] |= span(1, fitting().map(greatest).fold(65, i64::min) - 1);
                ends[1 - way] |= span(fitting().map(least).fold(0, i64::max) + 1, 64);
            }
        }
        keep(scope, 0, ends[0])?;
        keep(scope, last, ends[1])?;
        (1..last).try_for_each(|at| keep(scope, at, inside))
    }
}

/// The shaft sums to the bulb's digits written side by side, where a digit may have two figures.
pub(super) struct WideArrow {
    /// So many cells are the bulb, and the rest are the shaft.
    pub(super) bulb: usize,
}

impl Propagator for WideArrow {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let shift = |digit: i64| if digit < 10 { 10 } else { 100 };
        // The number grows with each of its digits, and no shaft comes near the cap.
        let number = |end: fn(Bits) -> i64| {
            let digits = (0..self.bulb).map(|at| end(get(scope, at)));
            digits.fold(0, |number, digit| {
                (number * shift(digit) + digit).min(1 << 52)
            })
        };
        let shaft = self.bulb..scope.len();
        let sum = |end: fn(Bits) -> i64| shaft.clone().map(|at| end(get(scope, at))).sum::<i64>();
        let (rise, fall) = (number(greatest) - sum(least), sum(greatest) - number(least));
        require(rise >= 0 && fall >= 0)?;
        let lead = (1..self.bulb).fold(sum(greatest), |lead, at| lead / shift(scope.min(at)));
        for at in shaft {
            let bits = get(scope, at);
            keep(scope, at, span(greatest(bits) - fall, least(bits) + rise))?;
        }
        keep(scope, 0, span(1, lead))
    }
}

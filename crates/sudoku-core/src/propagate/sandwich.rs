//! The sum of the digits between the least and the greatest of a line.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;
use backtrack::constraint::{Propagator, Scope};

use super::digits::{Bits, Outcome, get, greatest, keep, least, ones, require, span};
use crate::model::MAX_SIDE;

/// With more ways than this to place the two crusts, little follows and finding it is slow.
const MOST_PLACINGS: u32 = 144;

/// The longest list of fillings that is kept.
const MOST_FILLINGS: usize = 526;

/// A sandwich clue.
#[derive(Debug)]
pub(super) struct Sandwich {
    sum: i64,
    /// By the number of cells between the crusts, the digits that they may hold, if they are few.
    fillings: Vec<Option<Vec<Bits>>>,
    /// Whether a filling also needs a place for each digit, and not only a digit for each place.
    places_every_digit: bool,
}

impl Sandwich {
    pub(super) fn new(side: usize, sum: i64, places_every_digit: bool) -> Self {
        let fillings = (0..side as i64 - 1).map(|count| fillings(side as i64 - 1, count, sum));
        let fillings = fillings.collect();
        Self {
            sum,
            fillings,
            places_every_digit,
        }
    }
}

/// The sets of `count` digits from 2 to `top` with this sum, unless they are too many.
fn fillings(top: i64, count: i64, sum: i64) -> Option<Vec<Bits>> {
    let (mut found, mut stack) = (Vec::new(), vec![(0, top, count, sum)]);
    while let Some((chosen, top, count, sum)) = stack.pop() {
        let sums = count * (count + 3) / 2..=count * (2 * top + 1 - count) / 2;
        match count {
            _ if count >= top.max(1) || !sums.contains(&sum) => {}
            0 if found.len() == MOST_FILLINGS => return None,
            0 => found.push(chosen),
            // The top digit is left out, or taken.
            _ => stack.extend([
                (chosen, top - 1, count, sum),
                (chosen | span(top, top), top - 1, count - 1, sum - top),
            ]),
        }
    }
    Some(found)
}

impl Propagator for Sandwich {
    /// Keeps what some placing of the crusts allows.
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let side = scope.len();
        require(self.sum <= (2..side as i64).sum() && self.sum != 1)?;
        if side == 1 {
            return Ok(());
        }
        let line: ArrayVec<Bits, MAX_SIDE> = (0..side).map(|at| get(scope, at)).collect();
        let crusts = [1, 1 << (side - 1)];
        let rest = span(2, side as i64 - 1);
        let [low, high] = crusts.map(|crust| {
            (line.iter().rev()).fold(0, |spots, bits| spots << 1 | u64::from(bits & crust != 0))
        });
        if low.count_ones() * high.count_ones() > MOST_PLACINGS {
            return Ok(());
        }
        let meeting = |digits: Bits| {
            (line.iter().rev()).fold(0, |spots, bits| spots << 1 | u64::from(bits & digits != 0))
        };
        let union = |cells: u64| ones(cells).fold(0, |all, at| all | line[at]);
        let (whole, mut allowed) = (span(1, side as i64), [0; MAX_SIDE]);
        for (count, fillings) in self.fillings.iter().enumerate() {
            // By its cell: where the first crust can be, if it is the low one and if it is the high one.
            let firsts = [low & high >> (count + 1), high & low >> (count + 1)];
            if firsts == [0; 2] {
                continue;
            }
            let mut admit = |inside: Bits, outside: Bits, is_met: &dyn Fn(u64, u64) -> bool| {
                let (may_be_in, may_be_out) = (meeting(inside), meeting(outside));
                for first in ones(firsts[0] | firsts[1]) {
                    let inner = span(1, count as i64) << first << 1;
                    let outer = whole & !(span(1, count as i64 + 2) << first);
                    if inner & !may_be_in == 0 && outer & !may_be_out == 0 && is_met(inner, outer) {
                        for way in (0..2).filter(|&way| firsts[way] >> first & 1 != 0) {
                            allowed[first] |= crusts[way];
                            allowed[first + count + 1] |= crusts[1 - way];
                        }
                        ones(inner).for_each(|at| allowed[at] |= inside);
                        ones(outer).for_each(|at| allowed[at] |= outside);
                    }
                }
            };
            let Some(fillings) = fillings else {
                admit(rest, rest, &|inner, _| {
                    let filling = || ones(inner).map(|at| line[at] & rest);
                    (filling().map(least).sum()..=filling().map(greatest).sum()).contains(&self.sum)
                });
                continue;
            };
            for (inside, outside) in fillings.iter().map(|&filling| (filling, rest & !filling)) {
                admit(inside, outside, &|inner, outer| {
                    !self.places_every_digit
                        || (inside & !union(inner)) | (outside & !union(outer)) == 0
                });
            }
        }
        (0..side).try_for_each(|at| keep(scope, at, allowed[at]))
    }
}

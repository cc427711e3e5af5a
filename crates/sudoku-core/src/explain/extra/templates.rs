//! A template is a way to set one digit in every house that lacks it. A place that is in none is false.

use alloc::vec::Vec;

use super::shortlist::Shortlist;
use super::store::Store;
use crate::explain::cells::Cells;
use crate::explain::sink::{Flow, Sink};
use crate::explain::{Step, Technique};
use crate::{Candidates, Digit};

/// On a wider grid there are too many templates to go through, for a person or for the checker.
const WIDEST: usize = 9;

/// The choices after which the search for a template through one place of a wider grid gives up.
const EFFORT: usize = 200;

pub(crate) fn templates(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    for digit in store.digits().iter().filter(|_| store.side <= WIDEST) {
        sink.tick()?;
        let left = store.places(digit) - store.doubtful(digit);
        if left != *store.places(digit) {
            sink.offer(step(store, Technique::Template, digit, &left, digit.into()))?;
        }
    }
    Ok(())
}

/// A cell that is in every template of one digit is in none of another.
pub(crate) fn pattern_overlay(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    let digits = Candidates::from_iter(store.digits().iter().filter(|_| store.side <= WIDEST));
    // For each digit the places that are left, and the digits on which that rests.
    let start = |digit| (store.places(digit).clone(), Candidates::from(digit));
    let (mut all, mut pending) = (Vec::from_iter(digits.iter().map(start)), digits);
    while let Some(digit) = pending.first() {
        sink.tick()?;
        pending.remove(digit);
        let (left, grounds) = &mut all[digit.index()];
        *left -= &store.unused(digit, left);
        let (certain, grounds) = (store.certain(left), *grounds);
        for other in digits - digit.into() {
            let (left, own) = &mut all[other.index()];
            if !left.is_disjoint(&certain) {
                (*left, *own) = (&*left - &certain, *own | grounds);
                pending.insert(other);
            }
        }
    }
    let mut shortlist = Shortlist::new(sink);
    for (digit, (left, grounds)) in digits.iter().zip(&all).filter(|one| one.1.1.len() > 1) {
        let step = step(store, Technique::PatternOverlay, digit, left, *grounds);
        shortlist.enter(grounds.len(), step, &|_| {});
    }
    shortlist.finish(sink)
}

/// The step that keeps only the places `left` for `digit`, because of the templates of `grounds`.
fn step(
    store: &Store,
    technique: Technique,
    digit: Digit,
    left: &Cells,
    grounds: Candidates,
) -> Step {
    let mut step = Step::new(technique);
    store.list(&mut step.removals, &(store.places(digit) - left), digit);
    store.list(&mut step.placements, &store.certain(left), digit);
    for digit in grounds {
        (store.lacking(digit).into_iter())
            .for_each(|house| store.rest_on_house(&mut step, house, digit));
    }
    step
}

impl Store {
    /// The places of `digit` through which no template was found. No argument on that digit alone,
    /// such as a fish, removes any other. Up to side 9 they are all false.
    pub(super) fn doubtful(&self, digit: Digit) -> &Cells {
        self.doubts[digit.index()].get_or_init(|| self.unused(digit, self.places(digit)))
    }

    /// Those of `places` through which no template among them was found.
    fn unused(&self, digit: Digit, places: &Cells) -> Cells {
        let (houses, mut unused) = (self.lacking(digit), places.clone());
        for cell in places.iter() {
            let mut effort = if self.side <= WIDEST {
                usize::MAX
            } else {
                EFFORT
            };
            if unused.contains(cell)
                && let Some(template) = self.complete(
                    &houses,
                    Cells::one(cell),
                    places - &self.peers[cell],
                    &mut effort,
                )
            {
                unused -= &template;
            }
        }
        unused
    }

    /// Those of `places` that are alone in their row.
    fn certain(&self, places: &Cells) -> Cells {
        (self.houses[..self.side].iter())
            .filter_map(|row| (places & &row.1).single())
            .collect()
    }

    fn lacking(&self, digit: Digit) -> Vec<usize> {
        let lacks = |&house: &usize| {
            self.houses[house]
                .1
                .is_disjoint(&self.placed[digit.index()])
        };
        (0..self.houses.len()).filter(lacks).collect()
    }

    /// Adds `free` places to those `chosen` until each of `houses` has one.
    fn complete(
        &self,
        houses: &[usize],
        chosen: Cells,
        free: Cells,
        effort: &mut usize,
    ) -> Option<Cells> {
        *effort = effort.checked_sub(1)?;
        let cells = |&house: &usize| &self.houses[house].1;
        if houses.iter().any(|house| cells(house).is_disjoint(&free)) {
            return None;
        }
        let Some(next) = houses
            .iter()
            .position(|house| cells(house).is_disjoint(&chosen))
        else {
            return Some(chosen);
        };
        (cells(&houses[next]) & &free).iter().find_map(|cell| {
            self.complete(
                &houses[next + 1..],
                &chosen | &Cells::one(cell),
                &free - &self.peers[cell],
                effort,
            )
        })
    }
}

//! Why a filter struck a value: the earlier strikes without which it would not have.
//!
//! No filter says why. Instead it is run again with the struck value forced, so that it fails. Then the
//! earlier strikes are put back a few at a time, and only those without which it passes are blamed.

use alloc::vec::Vec;

use super::blame::Blame;
use super::literal::{Candidates, Literal};
use super::trail::{Reason, Trail};
use crate::constraint::bits::{Bits, highest, lowest};
use crate::constraint::domains::{Domains, Id};
use crate::constraint::propagators::{Context, Filter, Kind};

/// The most looks at a variable that one explanation takes. After that, all else is blamed.
const MOST_WORK: u64 = 100_000;

#[derive(Debug)]
pub(super) struct Explainer {
    /// Domains to experiment on. Between two explanations they are the values left before any guess.
    pub(super) root: Domains,
    /// The variables that have lost values since, each as its latest loss's position and then its index.
    suspects: Vec<u64>,
    pub(super) work: u64,
}

/// What is to be explained.
pub(super) struct Question<'a> {
    pub(super) filter: &'a Filter,
    pub(super) cost: u32,
    pub(super) context: &'a Context,
    /// Only the entries before this position count.
    pub(super) position: usize,
    /// The variable and the values that it lost. `None` if the filter failed by itself.
    pub(super) struck: Option<(Id, Bits)>,
}

impl Explainer {
    pub(super) fn new(root: Vec<Bits>) -> Self {
        Self {
            root: Domains::new(root),
            suspects: Vec::new(),
            work: 0,
        }
    }

    /// Blames entries from which the strike or the failure follows.
    pub(super) fn explain(
        &mut self,
        question: &Question<'_>,
        candidates: &Candidates,
        trail: &Trail,
        blame: &mut Blame,
    ) {
        // Of some values of a variable, those that it lost in time, each with the position of that.
        let (root, end) = (trail.root(), question.position);
        let losses = |var: Id, values: Bits| {
            let struck =
                (candidates.of(var, values)).filter(|&own| trail.fails(Literal::taken(own)));
            (struck.map(|own| (candidates.meaning(own).1, trail.position(own))))
                .filter(move |loss| (root..end).contains(&loss.1))
        };
        let forced = question.struck.map(|(var, values)| {
            (
                var,
                core::mem::replace(&mut self.root.sets[usize::from(var)], values),
            )
        });
        self.suspects.clear();
        for &var in &question.filter.vars {
            let (set, mut latest) = (&mut self.root.sets[usize::from(var)], 0);
            if forced.is_none_or(|forced| forced.0 != var) {
                losses(var, *set)
                    .for_each(|(value, at)| (*set, latest) = (*set ^ value, latest.max(at)));
            }
            self.suspects
                .extend((latest > 0).then_some((latest as u64) << 32 | u64::from(var)));
        }
        self.work += 20 * question.filter.vars.len() as u64;
        // The latest are let off first, which makes for a clause that reaches further back.
        tiny_sort::unstable::sort(&mut self.suspects);
        let (most_work, mut has_failed) = (self.work + MOST_WORK, false);
        for suspect in (0..self.suspects.len()).rev() {
            let var = self.suspects[suspect] as Id;
            let unblamed = losses(var, !self.root.get(var)).filter(|loss| !blame.has(loss.1));
            let whole = unblamed.fold(0, |all, loss| all | loss.0);
            let mut excuse = |this: &mut Self, values: Bits| {
                let is_excused =
                    values != 0 && this.work < most_work && this.fails_with(question, var, values);
                has_failed |= is_excused;
                is_excused
            };
            let mut spare = if excuse(self, whole) { 0 } else { whole };
            let set = self.root.get(var);
            let mut sides = [lowest(set).wrapping_neg(), highest(set) - 1].into_iter();
            while spare != 0 {
                let part = match question.filter.kind {
                    Kind::Sum(_) | Kind::Bounds(_) => spare & sides.next().unwrap_or(!0),
                    _ => latest_together(&mut losses(var, spare), trail),
                };
                if part != whole {
                    excuse(self, part);
                }
                spare &= !part;
            }
        }
        for var in self.suspects.iter().map(|&key| key as Id) {
            for (value, position) in losses(var, !self.root.get(var)) {
                self.root.sets[usize::from(var)] |= value;
                blame.add(position);
            }
        }
        if let Some((var, values)) = forced {
            self.root.sets[usize::from(var)] = values;
            // A filter need not fail on the values that it strikes. Then all that it saw is to blame.
            if !has_failed {
                losses(var, values).for_each(|loss| blame.add(loss.1));
            }
        }
    }

    /// Puts values back into a variable, and leaves them there if the filter still fails.
    fn fails_with(&mut self, question: &Question<'_>, var: Id, values: Bits) -> bool {
        self.work += u64::from(question.cost);
        self.root.sets[usize::from(var)] |= values;
        let fails = (question.filter.propagate(question.context, &mut self.root)).is_err();
        self.root.rewind(0);
        if !fails {
            self.root.sets[usize::from(var)] &= !values;
        }
        fails
    }
}

/// The values that were lost last, for one and the same reason.
fn latest_together(losses: &mut dyn Iterator<Item = (Bits, usize)>, trail: &Trail) -> Bits {
    let (mut values, mut latest, mut reason) = (0, 0, Reason::Guess);
    for (value, position) in losses {
        let own = trail.entries[position].reason;
        if own == reason {
            (values, latest) = (values | value, latest.max(position));
        } else if position > latest {
            (values, latest, reason) = (value, position, own);
        }
    }
    values
}

//! Why a filter struck a value: the earlier strikes without which it would not have.
//!
//! No filter says why. Instead it is run again with the struck value forced, so that it fails. Then the
//! earlier strikes are put back one at a time, and only those without which it passes are blamed.

use alloc::vec::Vec;

use super::clauses::Literal;
use super::trail::{NONE, Trail};
use crate::constraint::bits::{Bits, highest, lowest};
use crate::constraint::domains::{Domains, Id};
use crate::constraint::propagators::{Context, Filter, Kind};

/// The most looks at a variable that one explanation takes. After that, all else is blamed.
const MOST_WORK: u64 = 100_000;

/// Domains to experiment on. Between two explanations they are those of the root.
#[derive(Debug)]
pub(super) struct Explainer {
    pub(super) domains: Domains,
    /// The variables that have lost values, each with the position of its latest change.
    suspects: Vec<(u32, Id)>,
    pub(super) work: u64,
}

/// What is to be explained.
pub(super) struct Question<'a> {
    pub(super) filter: &'a Filter,
    pub(super) cost: u32,
    /// Only the changes before this position count.
    pub(super) position: usize,
    /// The variable and the values that it lost. `None` if the filter failed by itself.
    pub(super) struck: Option<(Id, Bits)>,
    /// For each variable, the lost values that are blamed already, and so cost nothing more.
    pub(super) blamed: &'a [Bits],
}

impl Explainer {
    pub(super) fn new(root: Vec<Bits>) -> Self {
        Self {
            domains: Domains::new(root),
            suspects: Vec::new(),
            work: 0,
        }
    }

    /// Adds literals to `causes` that have all failed. Unless one holds, the values are rightly struck.
    pub(super) fn explain(
        &mut self,
        question: &Question<'_>,
        context: &Context,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        let &Question {
            filter,
            position,
            struck,
            blamed,
            ..
        } = question;
        let forced = struck.map(|struck| struck.0);
        self.suspects.clear();
        for &var in filter.vars.iter().filter(|&&var| Some(var) != forced) {
            let (set, own) = (
                trail.before(var, position),
                &mut self.domains.sets[usize::from(var)],
            );
            if set != *own {
                self.suspects
                    .push((trail.removal(var, *own & !set) as u32, var));
                *own = set;
            }
        }
        if let Some((var, values)) = struck {
            self.domains.sets[usize::from(var)] = values;
        }
        // The latest are let off first, which makes for a clause that reaches further back.
        self.suspects.sort_unstable_by(|a, b| b.cmp(a));
        let (end, mut has_failed) = (self.work + MOST_WORK, false);
        let by_bounds = matches!(filter.kind, Kind::Sum(_) | Kind::Bounds(_));
        for suspect in 0..self.suspects.len() {
            let (mut at, var) = self.suspects[suspect];
            let index = usize::from(var);
            let mut spare = trail.root[index] & !blamed[index] & !self.domains.sets[index];
            let mut excuse = |this: &mut Self, values: Bits| {
                let is_excused = values != 0
                    && this.work < end
                    && this.fails_with(question, context, index, values);
                has_failed |= is_excused;
                if is_excused { values } else { 0 }
            };
            let whole = spare;
            spare &= !excuse(self, whole);
            if by_bounds {
                let set = self.domains.sets[index];
                for side in [lowest(set).wrapping_neg(), highest(set) - 1] {
                    if spare & side != whole {
                        spare &= !excuse(self, spare & side);
                    }
                }
                continue;
            }
            while spare != 0 && at != NONE {
                let note = &trail.notes[at as usize];
                if note.removed & spare != whole {
                    excuse(self, note.removed & spare);
                }
                (spare, at) = (spare & !note.removed, note.previous);
            }
        }
        for &(_, var) in &self.suspects {
            let (root, own) = (
                trail.root[usize::from(var)],
                &mut self.domains.sets[usize::from(var)],
            );
            causes.extend((*own != root).then_some(Literal {
                var,
                values: root & !*own,
            }));
            *own = root;
        }
        if let Some((var, _)) = struck {
            let root = trail.root[usize::from(var)];
            self.domains.sets[usize::from(var)] = root;
            // A filter need not fail on the values that it strikes. Then all that it saw is to blame.
            if !has_failed {
                causes.push(Literal {
                    var,
                    values: root & !trail.before(var, position),
                });
            }
        }
    }

    /// Puts values back into a variable, and leaves them there if the filter still fails.
    fn fails_with(
        &mut self,
        question: &Question<'_>,
        context: &Context,
        var: usize,
        values: Bits,
    ) -> bool {
        self.work += u64::from(question.cost);
        self.domains.sets[var] |= values;
        let fails = question
            .filter
            .propagate(context, &mut self.domains)
            .is_err();
        self.domains.rewind(0);
        if !fails {
            self.domains.sets[var] &= !values;
        }
        fails
    }
}

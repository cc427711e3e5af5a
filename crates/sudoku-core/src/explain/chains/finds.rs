//! Rates chains by their length, and keeps the easiest of those that a search meets.

use alloc::{vec, vec::Vec};

use super::graph::{Group, ImplicationGraph, Literal, Node};
use super::level::Level;
use super::trace::{LONGEST, Length, Links};
use crate::explain::{Rating, Technique};

/// The argument of a chain, in enough detail to trace it again.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    /// A true `start` leads to a true `last`, so to a false `closing`, and so back to `start`.
    Cycle {
        links: Links,
        start: Node,
        last: Node,
        closing: Node,
        group: Group,
    },
    /// The opposite of the result leads to the result.
    Chain(Links),
    /// The opposite of the result leads to a fact and to its opposite.
    Clash,
    /// The result follows whether this node is true or false.
    Either(Node),
    /// The result follows from each member of this group.
    Split(Group),
}

/// A chain that has not been written out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Find {
    pub(super) technique: Technique,
    pub(super) level: Level,
    /// The rating before the length counts.
    pub(super) base: Rating,
    pub(super) length: Length,
    /// Settles ties: the kind of argument, then where it starts.
    pub(super) order: (u8, Node),
    pub(super) shape: Shape,
    /// Of a cycle's removals, the first.
    pub(super) result: Literal,
}

/// The longest chain that adds at most this many tenths: 2 more than 4, 6, 8, 12, 16, 24…
fn longest(tenths: u16) -> Length {
    let length = 2 + ((4 + 2 * u32::from(tenths % 2)) << (tenths / 2).min(16));
    length.min(LONGEST.into()) as Length
}

impl Find {
    pub(super) fn rating(&self) -> Rating {
        let mut tenths = 0;
        while longest(tenths) < self.length.min(LONGEST) {
            tenths += 1;
        }
        Rating::tenths(self.base.to_tenths() + tenths)
    }

    fn rank(&self) -> (Rating, Length, (u8, Node)) {
        (self.rating(), self.length, self.order)
    }
}

/// Which chains a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Easiest,
    /// The easiest for each result.
    Each,
    /// The easiest for each removal, and no cycles: what an outer chain can use.
    Removals,
}

#[derive(Debug)]
pub(super) struct Finds {
    pub(super) goal: Goal,
    /// One slot, or one for each literal.
    slots: Vec<Option<Find>>,
    /// That of the chain that was kept last.
    rating: Rating,
}

impl Finds {
    pub(super) fn new(graph: &ImplicationGraph, goal: Goal) -> Self {
        let slots = match goal {
            Goal::Easiest => 1,
            _ => graph.literals(),
        };
        let slots = vec![None; slots];
        Self {
            goal,
            slots,
            rating: Rating::MIN,
        }
    }

    /// The only chain that is kept, if there is just one.
    pub(super) fn best(&self) -> Option<&Find> {
        (self.slots.first()?.as_ref()).filter(|_| self.goal == Goal::Easiest)
    }

    /// The greatest length at which a chain rated from `base` could still be kept.
    pub(super) fn limit(&self, base: Rating) -> Length {
        let Some(best) = self.best() else {
            return LONGEST;
        };
        if best.base == base {
            return best.length;
        }
        (self.rating.to_tenths().checked_sub(base.to_tenths())).map_or(0, longest)
    }

    pub(super) fn offer(&mut self, find: Find) {
        let slot = match self.goal {
            Goal::Easiest => &mut self.slots[0],
            Goal::Removals if find.result.is_on() => return,
            _ => &mut self.slots[find.result.index()],
        };
        if slot.is_none_or(|kept| find.rank() < kept.rank()) {
            (*slot, self.rating) = (Some(find), find.rating());
        }
    }

    /// What was kept, the easiest first.
    pub(super) fn into_sorted(self) -> Vec<Find> {
        let mut finds: Vec<_> = self.slots.into_iter().flatten().collect();
        tiny_sort::stable::sort_by_key(&mut finds, Find::rank);
        finds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tenth_allows_the_next_length_of_the_scale() {
        let lengths: Vec<_> = (0..9).map(|tenths| longest(tenths) - 2).collect();
        assert_eq!(lengths, [4, 6, 8, 12, 16, 24, 32, 48, 64]);
        assert_eq!(longest(u16::MAX), LONGEST);
    }
}

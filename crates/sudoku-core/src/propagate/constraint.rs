//! One propagator with its cells.

use alloc::{sync::Arc, vec::Vec};

use super::cage::Cage;
use super::domains::{Bits, Domains, Outcome, Place, require};
use super::pair::Relation;
use super::peers::Peers;
use super::sandwich::Sandwich;
use super::sum::Sum;
use super::{distinct, lines};
use crate::Candidates;
use crate::rule::{Context, CustomRule};

/// A condition on some cells. Once each has one digit left, it fails unless they meet it.
pub(super) struct Constraint {
    /// It runs again whenever one of these changes.
    pub(super) places: Vec<Place>,
    pub(super) kind: Kind,
}

/// What a constraint asks of its cells.
pub(super) enum Kind {
    /// Nothing meets it.
    Impossible,
    /// They hold only these digits.
    Among(Bits),
    Pair(Relation),
    /// They hold every digit.
    House,
    /// They are the whole 9×9 grid, and each row, column and box holds every digit.
    Classic,
    /// They all differ.
    Distinct,
    /// They hold one of these sets of digits.
    Cage(Cage),
    Sum(Sum),
    Run,
    Between,
    /// They hold each of these digits at least so often.
    Hold(Vec<(Bits, usize)>),
    /// So many are the bulb, and the rest are the shaft.
    Arrow(usize),
    Sandwich(Sandwich),
    Custom(Arc<dyn CustomRule>),
}

impl Constraint {
    /// Roughly how many looks at a cell one run takes.
    pub(super) fn cost(&self, side: usize) -> usize {
        let cells = self.places.len();
        match &self.kind {
            Kind::Impossible | Kind::Among(_) => 0,
            Kind::Pair(_) | Kind::House | Kind::Distinct => side,
            Kind::Classic => 4 * cells,
            Kind::Cage(cage) => side + cells * (2 + cage.len()),
            Kind::Sum(_) | Kind::Between | Kind::Arrow(_) => side + 16 * cells,
            Kind::Run | Kind::Hold(_) => side * (cells + 1),
            Kind::Sandwich(_) => side.pow(3),
            Kind::Custom(_) => side * side + 64 * cells,
        }
    }

    #[inline(always)]
    pub(super) fn propagate(&self, peers: &Peers, domains: &mut Domains) -> Outcome {
        let places = &self.places[..];
        match &self.kind {
            Kind::Impossible => require(false),
            Kind::Among(digits) => places.iter().try_for_each(|&at| domains.keep(at, *digits)),
            Kind::Pair(relation) => relation.propagate([places[0], places[1]], domains),
            Kind::Classic => distinct::classic(domains),
            Kind::House => distinct::house(places, domains),
            Kind::Distinct => distinct::group(places, domains),
            Kind::Cage(cage) => cage.propagate(places, peers, domains),
            Kind::Sum(sum) => sum.propagate(places, peers, domains),
            Kind::Run => lines::run(places, domains),
            Kind::Between => lines::between(places, domains),
            Kind::Hold(wanted) => lines::hold(places, wanted, domains),
            &Kind::Arrow(bulb) => lines::arrow(&places[..bulb], &places[bulb..], domains),
            Kind::Sandwich(sandwich) => sandwich.propagate(places, domains),
            Kind::Custom(rule) => custom(&**rule, domains),
        }
    }
}

/// Runs a user's rule on a copy of the candidates, and keeps what it struck.
fn custom(rule: &dyn CustomRule, domains: &mut Domains) -> Outcome {
    let cells = domains
        .cells
        .iter()
        .map(|&bits| Candidates::from_bits(bits));
    let mut copy: smallvec::SmallVec<[Candidates; 81]> = cells.collect();
    rule.propagate(&mut Context {
        side: copy.len().isqrt(),
        candidates: &mut copy,
    })?;
    ((0..).zip(&copy)).try_for_each(|(place, left)| domains.keep(place, left.bits()))
}

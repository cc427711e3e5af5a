//! The propagators: each strikes the values that one kind of constraint forbids.

mod any;
mod bounds;
mod count;
mod diagram;
mod distinct;
mod pair;
mod sets;
mod sum;

use alloc::{sync::Arc, vec::Vec};

use super::bits::Bits;
use super::custom::{Propagator, Scope};
use super::domains::{Domains, Id, Outcome, require};
use super::peers::Peers;
use super::scale::Scale;
pub(super) use bounds::Bounds;
pub(super) use count::{Amount, Count};
pub(super) use diagram::Diagram;
pub(super) use pair::Relation;
pub(super) use sets::{Sets, combinations};
pub(super) use sum::Sum;

/// What every propagator may rely on.
#[derive(Debug)]
pub(super) struct Context {
    pub(super) scales: Vec<Scale>,
    pub(super) peers: Peers,
}

impl Context {
    #[inline(always)]
    pub(super) fn scale(&self, var: Id) -> &Scale {
        &self.scales[usize::from(var)]
    }
}

/// A propagator with its variables. Once each has one value left, it fails unless they meet its
/// constraint. It reads no other variable, but may strike from their peers.
#[derive(Clone)]
pub(super) struct Filter {
    pub(super) vars: Vec<Id>,
    pub(super) kind: Kind,
}

/// What a filter asks of its variables.
#[derive(Clone)]
pub(super) enum Kind {
    /// Nothing meets it.
    Impossible,
    /// The one variable takes one of these values.
    Among(Bits),
    Pair(Relation),
    /// They are peers, and take every one of these values.
    House(Bits),
    /// They are peers, and have enough values between them.
    Group,
    /// They all differ, though they are no peers.
    Distinct,
    /// Each of these values is taken by one of them.
    Holds(Bits),
    /// They are peers, and take one of some sets of values. The flag allows strikes from other peers.
    Sets(Arc<Sets>, bool),

    Sum(Sum),
    Bounds(Bounds),
    Diagram(Arc<Diagram>),
    Count(Count),
    /// The first variable is the position, in the list that follows, of one that comes to the amount.
    Element(Amount),
    /// All the filters of one of these lists are met.
    Any(Vec<Vec<Filter>>),
    Custom {
        propagator: Arc<dyn Propagator>,
        /// See [`Scope::block`].
        block: Option<i64>,
        is_shortcut: bool,
    },
}

impl Filter {
    /// Roughly how many looks at a variable one run takes.
    pub(super) fn cost(&self) -> usize {
        let vars = self.vars.len();
        4 + match &self.kind {
            Kind::Impossible | Kind::Among(_) => 0,
            Kind::Pair(_) => 9,
            Kind::House(_) | Kind::Group => vars.max(9),
            Kind::Distinct => vars * vars,
            Kind::Holds(values) => vars * (1 + values.count_ones() as usize),
            Kind::Sets(sets, _) => 9 + vars * (2 + sets.len()),
            Kind::Sum(sum) => 9 + 16 * sum.len(),
            Kind::Bounds(_) | Kind::Count(_) | Kind::Element(_) => 9 + 16 * vars,
            Kind::Diagram(diagram) => 9 + 10 * vars + diagram.len(),
            Kind::Any(cases) => (cases.iter().flatten().map(Self::cost))
                .fold(cases.len() * vars, usize::saturating_add),
            Kind::Custom {
                is_shortcut: true, ..
            } => 4 * vars,
            Kind::Custom { .. } => 64 * vars,
        }
    }

    /// Whether it stands in for other constraints. Then one run leaves nothing for a second.
    #[inline(always)]
    pub(super) fn is_shortcut(&self) -> bool {
        matches!(
            self.kind,
            Kind::Custom {
                is_shortcut: true,
                ..
            }
        )
    }

    /// The variables at whose changes it must run again.
    pub(super) fn watched(&self) -> impl Iterator<Item = Id> {
        let watches = |at: usize| match &self.kind {
            Kind::Custom { propagator, .. } => propagator.watches(at),
            _ => true,
        };
        (self.vars.iter().enumerate()).filter_map(move |(at, &var)| watches(at).then_some(var))
    }

    /// Runs once. A second run may strike more.
    pub(super) fn propagate(&self, context: &Context, domains: &mut Domains) -> Outcome {
        self.propagate_inline(context, domains)
    }

    #[inline(always)]
    pub(super) fn propagate_inline(&self, context: &Context, domains: &mut Domains) -> Outcome {
        let (vars, peers) = (&self.vars[..], &context.peers);
        match &self.kind {
            Kind::Impossible => require(false),
            Kind::Among(values) => domains.keep(vars[0], *values),
            Kind::Pair(relation) => relation.propagate([vars[0], vars[1]], domains),
            Kind::House(values) => distinct::house(vars, *values, domains),
            Kind::Group => distinct::group(vars, domains),
            Kind::Distinct => distinct::by_value(vars, context, domains),
            Kind::Holds(values) => distinct::holds(vars, *values, Some(peers), domains),
            Kind::Sets(sets, claims) => sets.propagate(vars, claims.then_some(peers), domains),

            Kind::Sum(sum) => sum.propagate(vars, peers, domains),
            Kind::Bounds(bounds) => bounds.propagate(vars, context, domains),
            Kind::Diagram(diagram) => diagram.propagate(vars, domains),
            Kind::Count(count) => count.propagate(vars, context, domains),
            Kind::Element(amount) => count::element(vars, *amount, context, domains),
            Kind::Any(cases) => any::propagate(vars, cases, context, domains),
            Kind::Custom {
                propagator, block, ..
            } => propagator.propagate(&mut Scope {
                vars,
                scales: &context.scales,
                domains,
                block: *block,
            }),
        }
    }
}

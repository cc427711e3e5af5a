//! Each statement as a few filters.

use alloc::{sync::Arc, vec, vec::Vec};

use super::align::is_aligned;
use crate::constraint::bits::{Bits, first, greatest, ones};
use crate::constraint::custom::Propagator;
use crate::constraint::domains::Id;
use crate::constraint::propagators::{
    Amount, Bounds, Context, Count, Filter, Kind, Relation, Sets, Sum, combinations,
};
use crate::constraint::scale::{Declared, Scale};
use crate::constraint::statement::{Linear, Statement};
use crate::constraint::variable::Goal;

/// The lists of combinations that are worked out. Sums beyond them go by their bounds.
const MOST_LISTS: usize = 512;

/// With greater coefficients, sums of digits might not fit 64 bits.
const MOST_COEFFICIENT: i128 = 1 << 50;

/// Variables with their coefficients.
type Terms = Vec<(Id, i64)>;

/// Collects filters.
pub(in crate::constraint) struct Lowering<'a> {
    declared: &'a [Declared],
    context: &'a Context,
    /// Each variable's declared values, on its scale in the context.
    full: &'a [Bits],
    /// By the greatest digit, the number of digits and their sum.
    lists: Vec<([i64; 3], Option<Arc<Sets>>)>,
    /// Whether this is a case of an `Any`, where no peers see to it that a group's variables differ.
    is_case: bool,
    pub(in crate::constraint) filters: Vec<Filter>,
}

impl<'a> Lowering<'a> {
    pub(super) fn new(declared: &'a [Declared], context: &'a Context, full: &'a [Bits]) -> Self {
        Self {
            declared,
            context,
            full,
            lists: Vec::new(),
            is_case: false,
            filters: Vec::new(),
        }
    }

    fn add(&mut self, vars: Vec<Id>, kind: Kind) {
        self.filters.push(Filter { vars, kind });
    }

    /// Takes bits from the variable's declared scale to its scale in the context.
    fn convert(&self, var: Id, bits: Bits) -> Bits {
        (self.declared[usize::from(var)].scale).convert(bits, self.context.scale(var))
    }

    fn is_as_declared(&self, vars: &[Id]) -> bool {
        (vars.iter()).all(|&var| self.declared[usize::from(var)].scale == *self.context.scale(var))
    }

    /// Whether the peers see to it that the variables of this group differ.
    fn are_peers(&self, vars: &[Id]) -> bool {
        !self.is_case && super::is_group(vars, &self.context.scales)
    }

    pub(in crate::constraint) fn statement(&mut self, statement: &Statement) {
        match statement {
            &Statement::Among(var, bits) => {
                self.add(vec![var], Kind::Among(self.convert(var, bits)))
            }
            Statement::Distinct(vars) if self.are_peers(vars) => {}
            Statement::Distinct(vars) if super::has_repeat(vars) => {
                self.add(vars.clone(), Kind::Impossible)
            }
            Statement::Distinct(vars) => self.add(vars.clone(), Kind::Distinct),
            Statement::Sets(vars, sets) => self.sets(vars, sets),
            Statement::Linear(linear) => self.linear(linear),
            Statement::Pair(pair, relation) => self.pair(*pair, relation),
            Statement::Diagram(vars, diagram) => {
                let diagram = match self.is_as_declared(vars) {
                    true => Arc::clone(diagram),
                    false => Arc::new(diagram.converted(|at, bits| self.convert(vars[at], bits))),
                };
                self.add(vars.clone(), Kind::Diagram(diagram));
            }
            Statement::Count(terms, goal) => {
                let counted = terms
                    .iter()
                    .map(|&(var, bits)| self.convert(var, bits))
                    .collect();
                let (vars, amount) = with_goal(terms.iter().map(|term| term.0).collect(), *goal);
                self.add(vars, Kind::Count(Count { counted, amount }));
            }
            Statement::Element(vars, goal) => {
                let (vars, amount) = with_goal(vars.clone(), *goal);
                self.add(vars, Kind::Element(amount));
            }
            Statement::All(parts) => parts.iter().for_each(|part| self.statement(part)),
            Statement::Any(cases) => {
                let cases = cases.iter().map(|case| self.case(case)).collect();
                self.any(cases);
            }
            Statement::Custom(vars, propagator) => self.custom(vars, propagator, false),
        }
    }

    pub(super) fn custom(
        &mut self,
        vars: &[Id],
        propagator: &Arc<dyn Propagator>,
        is_shortcut: bool,
    ) {
        let is_block = vars.windows(2).all(|pair| pair[1] == pair[0] + 1)
            && is_aligned(vars, &self.context.scales);
        let block = match vars.first().map(|&var| self.context.scale(var)) {
            Some(&Scale::Dense(base)) if is_block => Some(base),
            _ => None,
        };
        let propagator = Arc::clone(propagator);
        self.add(
            vars.into(),
            Kind::Custom {
                propagator,
                block,
                is_shortcut,
            },
        );
    }

    fn case(&mut self, case: &Statement) -> Vec<Filter> {
        let (start, was_case) = (self.filters.len(), self.is_case);
        self.is_case = true;
        self.statement(case);
        self.is_case = was_case;
        self.filters.split_off(start)
    }

    fn any(&mut self, cases: Vec<Vec<Filter>>) {
        let mut vars = Vec::from_iter(
            cases
                .iter()
                .flatten()
                .flat_map(|filter| filter.vars.iter().copied()),
        );
        tiny_sort::unstable::sort(&mut vars);
        vars.dedup();
        self.add(vars, Kind::Any(cases));
    }

    fn sets(&mut self, vars: &[Id], sets: &[Vec<i64>]) {
        let context = self.context;
        let bits = |var, set: &Vec<i64>| context.scale(var).bits_of(set.iter().copied());
        if !vars.is_empty() && self.are_peers(vars) {
            let list = sets.iter().map(|set| bits(vars[0], set));
            let list = list.filter(|set| set.count_ones() as usize == vars.len());
            return self.add(
                vars.into(),
                Kind::Sets(Arc::new(Sets::new(list.collect())), true),
            );
        }
        self.statement(&Statement::Distinct(vars.into()));
        let among = |set, var| Filter {
            vars: vec![var],
            kind: Kind::Among(bits(var, set)),
        };
        self.any(
            sets.iter()
                .map(|set| vars.iter().map(|&var| among(set, var)).collect())
                .collect(),
        );
    }

    fn pair(&mut self, pair: [Id; 2], relation: &Relation) {
        if pair[0] == pair[1] {
            let own = self.declared[usize::from(pair[0])].bits;
            let allowed = ones(own).filter(|&bit| relation.holds(bit, bit));
            return self.statement(&Statement::Among(
                pair[0],
                allowed.map(|bit| 1_u64 << bit).sum(),
            ));
        }
        let relation = if self.is_as_declared(&pair) {
            relation.clone()
        } else {
            let declared = |var: Id, bit: usize| {
                first(
                    self.context
                        .scale(var)
                        .convert(1 << bit, &self.declared[usize::from(var)].scale),
                )
            };
            let holds =
                |a: usize, b: usize| relation.holds(declared(pair[0], a), declared(pair[1], b));
            Relation::new(pair.map(|var| self.full[usize::from(var)]), holds)
        };
        self.add(pair.into(), Kind::Pair(relation));
    }

    pub(in crate::constraint) fn linear(&mut self, linear: &Linear) {
        match in_digits(linear, self.context) {
            Some((terms, range)) => self.sum(&terms, range),
            None => {
                let (vars, coefficients) = linear.terms.iter().copied().unzip();
                let (low, high) = (linear.low, linear.high);
                let bounds = Bounds {
                    coefficients,
                    low,
                    high,
                };
                self.add(
                    vars,
                    if low <= high {
                        Kind::Bounds(bounds)
                    } else {
                        Kind::Impossible
                    },
                );
            }
        }
    }

    /// Adds a sum of digits, in which each variable comes once.
    pub(in crate::constraint) fn sum(&mut self, terms: &[(Id, i64)], range: [i64; 2]) {
        let (vars, sum) = Sum::new(terms, range, &self.context.peers);
        let sets = sum.as_combination().and_then(|total| {
            let last = greatest(
                vars.iter()
                    .fold(0, |all, &var| all | self.full[usize::from(var)]),
            );
            let key = [last, vars.len() as i64, total];
            let at = self
                .lists
                .iter()
                .position(|list| list.0 == key)
                .unwrap_or(self.lists.len());
            if at == self.lists.len() && at < MOST_LISTS {
                let list = combinations(last, vars.len(), total);
                self.lists
                    .push((key, list.map(|list| Arc::new(Sets::new(list)))));
            }
            self.lists.get(at)?.1.clone()
        });
        self.add(
            vars,
            sets.map_or(Kind::Sum(sum), |sets| Kind::Sets(sets, !self.is_case)),
        );
    }
}

/// The terms and the range of a sum in digits, if its scales are dense and its numbers modest.
pub(super) fn in_digits(linear: &Linear, context: &Context) -> Option<(Terms, [i64; 2])> {
    let (mut terms, mut offset, mut reach) = (Vec::with_capacity(linear.terms.len()), 0, 0);
    for &(var, by) in &linear.terms {
        let &Scale::Dense(base) = context.scale(var) else {
            return None;
        };
        reach += by.abs();
        if reach > MOST_COEFFICIENT {
            return None;
        }
        offset += by * (i128::from(base) - 1);
        terms.push((var, by as i64));
    }
    // An end that no sum reaches stays out of reach.
    let end = |end: i128| (end - offset).clamp(-64 * reach - 1, 64 * reach + 1) as i64;
    (linear.low <= linear.high).then(|| (terms, [linear.low, linear.high].map(end)))
}

fn with_goal(mut vars: Vec<Id>, goal: Goal) -> (Vec<Id>, Amount) {
    let amount = match goal {
        Goal::Between(low, high) => Amount::Between(low, high),
        Goal::Var(var) => {
            vars.push(var.0);
            Amount::Last
        }
    };
    (vars, amount)
}

//! A model compiled for searching, from any values within its variables' own.

mod align;
mod lower;
mod rivals;
mod wiring;

use alloc::{sync::Arc, vec, vec::Vec};

use super::bits::Bits;
use super::derive::{self, Effort, Equation, Group};
use super::domains::Id;
use super::lists::Lists;
use super::peers::Peers;
use super::propagators::{Context, Filter, Kind, Relation};
use super::scale::{Declared, Scale};
use super::statement::{Shortcut, Statement};
pub(super) use lower::Lowering;
use rivals::PeerLists;
pub(super) use wiring::{Agenda, Effect, Wiring};

/// The variables of a model, and its groups of variables that all differ.
pub(super) struct Variables {
    pub(super) declared: Vec<Declared>,
    pub(super) context: Context,
    /// Each variable's declared values, on its scale in the context.
    pub(super) full: Vec<Bits>,
    pub(super) groups: Vec<Group>,
}

impl Variables {
    pub(super) fn new(declared: &[Declared], statements: &[&Statement]) -> Self {
        let mut groups = Vec::new();
        statements
            .iter()
            .for_each(|whole| each_group(whole, &mut |group| groups.push(group)));
        let scales = align::scales(declared, &groups);
        groups.retain(|group| group.len() > 1 && is_group(group, &scales));
        let convert = |(own, scale): (&Declared, _)| own.scale.convert(own.bits, scale);
        let full = Vec::from_iter(declared.iter().zip(&scales).map(convert));
        let mut peers = Peers::new(declared.len());
        groups.iter().for_each(|group| peers.join(group));
        Self {
            declared: declared.into(),
            groups: groups
                .into_iter()
                .map(|vars| Group::new(vars.into(), &full))
                .collect(),
            context: Context { scales, peers },
            full,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.full.len()
    }

    /// The same with more variables, whose values are the digits of these sets.
    pub(super) fn extended(&self, more: &[Bits]) -> Self {
        let added = more.iter().map(|&bits| Declared {
            scale: Scale::Dense(1),
            bits,
        });
        let scales = self
            .context
            .scales
            .iter()
            .cloned()
            .chain(more.iter().map(|_| Scale::Dense(1)));
        Self {
            declared: self.declared.iter().cloned().chain(added).collect(),
            context: Context {
                scales: scales.collect(),
                peers: self.context.peers.widened(self.len() + more.len()),
            },
            full: [&self.full, more].concat(),
            groups: self.groups.clone(),
        }
    }

    pub(super) fn lowering(&self) -> Lowering<'_> {
        Lowering::new(&self.declared, &self.context, &self.full)
    }
}

/// Calls `visit` with each list of variables that must differ for the statement to hold.
fn each_group<'a>(statement: &'a Statement, visit: &mut dyn FnMut(&'a [Id])) {
    statement.each_part(&mut |part| {
        if let Statement::Distinct(vars) | Statement::Sets(vars, _) = part {
            visit(vars);
        }
    });
}

fn has_repeat(vars: &[Id]) -> bool {
    if vars.is_sorted_by(|a, b| a < b) {
        return false;
    }
    let mut sorted = vars.to_vec();
    tiny_sort::unstable::sort(&mut sorted);
    sorted.windows(2).any(|pair| pair[0] == pair[1])
}

/// Whether variables that must differ can be peers.
fn is_group(vars: &[Id], scales: &[Scale]) -> bool {
    align::is_aligned(vars, scales) && !has_repeat(vars)
}

/// What a search needs of a model.
#[derive(Clone)]
pub(super) struct Network {
    pub(super) variables: Arc<Variables>,
    /// The declared values, less those that a constraint on one variable forbids.
    pub(super) start: Vec<Bits>,
    /// With the groups, these say all that the model does.
    pub(super) stated: Vec<Filter>,
    /// The stated sums of digits that have one total.
    pub(super) equations: Vec<Equation>,
    /// The filters of the tree search.
    pub(super) wiring: Wiring,
    pub(super) rivals: PeerLists,
}

impl Network {
    /// A shortcut names what it replaces by its position in `statements`.
    pub(super) fn new(
        declared: &[Declared],
        statements: &[&Statement],
        shortcuts: &[Shortcut],
    ) -> Self {
        let mut variables = Variables::new(declared, statements);
        let mut is_replaced = vec![false; statements.len()];
        (shortcuts.iter().flat_map(|one| &one.replaced)).for_each(|&at| is_replaced[at] = true);
        let mut groups = Vec::new();
        for (statement, _) in statements.iter().zip(&is_replaced).filter(|one| !one.1) {
            each_group(statement, &mut |group| groups.push(group));
        }
        groups.retain(|group| is_group(group, &variables.context.scales));

        link_unequal_pairs(&mut variables, statements);

        let (mut start, mut equations) = (variables.full.clone(), Vec::new());
        let (mut lowering, mut stated, mut filters) =
            (variables.lowering(), Vec::new(), Vec::new());
        let mut unequal = UnequalPairs::default();
        for (statement, is_replaced) in statements.iter().zip(is_replaced) {
            statement.each_part(&mut |part| equations.extend(equation(part, &variables.context)));
            lowering.statement(statement);
            for mut filter in lowering.filters.drain(..) {
                if let Kind::Among(values) = filter.kind {
                    start[usize::from(filter.vars[0])] &= values;
                    continue;
                }
                unequal.strengthen(&mut filter, &variables);
                filters.extend((!is_replaced).then(|| filter.clone()));
                stated.push(filter);
            }
        }
        filters.extend(group_filters(&groups, &stated, &variables.full));
        shortcuts
            .iter()
            .for_each(|one| lowering.custom(&one.vars, &one.propagator, true));
        filters.append(&mut lowering.filters);
        for Equation { terms, total } in
            derive::leftovers(&variables.groups, &equations, declared.len(), Effort::Quick)
        {
            lowering.sum(&terms, [total; 2]);
        }
        let wiring = Wiring::new(declared.len(), filters, lowering.filters);
        Self {
            rivals: PeerLists::new(declared.len(), &groups),
            variables: Arc::new(variables),
            start,
            stated,
            equations,
            wiring,
        }
    }

    /// The same with more stated filters.
    pub(super) fn with(&self, stated: Vec<Filter>) -> Self {
        let (own, own_derived) = self.wiring.filters.split_at(self.wiring.stated);
        let wiring = Wiring::new(
            self.start.len(),
            [own, &stated].concat(),
            own_derived.into(),
        );
        Self {
            variables: Arc::clone(&self.variables),
            start: self.start.clone(),
            stated: [&self.stated[..], &stated].concat(),
            equations: self.equations.clone(),
            rivals: self.rivals.clone(),
            wiring,
        }
    }

    /// The filters that follow from the stated ones.
    pub(super) fn derived(&self) -> &[Filter] {
        &self.wiring.filters[self.wiring.stated..]
    }
}

/// Two variables whose relation never holds between equal values are peers too.
fn link_unequal_pairs(variables: &mut Variables, statements: &[&Statement]) {
    for statement in statements {
        statement.each_part(&mut |part| {
            if let Statement::Pair(pair, relation) = part
                && let [a, b] = pair.map(|var| &variables.declared[usize::from(var)].scale)
                && a == b
                && is_group(pair, &variables.context.scales)
                && !relation.allows_equal()
            {
                variables.context.peers.join(pair);
            }
        });
    }
}

/// Takes equal values out of the relations between peers. It keeps the last table, and what it became.
#[derive(Default)]
struct UnequalPairs(Option<([Bits; 2], Relation, Relation)>);

impl UnequalPairs {
    fn strengthen(&mut self, filter: &mut Filter, variables: &Variables) {
        if let Kind::Pair(relation) = &mut filter.kind
            && variables
                .context
                .peers
                .differ(filter.vars[0], filter.vars[1])
            && relation.allows_equal()
        {
            let full = [0, 1].map(|at| variables.full[usize::from(filter.vars[at])]);
            self.0
                .take_if(|last| last.0 != full || !last.1.is(relation));
            let unequal = || Relation::new(full, |a, b| a != b && relation.holds(a, b));
            *relation = self
                .0
                .get_or_insert_with(|| (full, relation.clone(), unequal()))
                .2
                .clone();
        }
    }
}

fn equation(statement: &Statement, context: &Context) -> Option<Equation> {
    let Statement::Linear(linear) = statement else {
        return None;
    };
    let (terms, [total, _]) =
        lower::in_digits(linear, context).filter(|_| linear.low == linear.high)?;
    Equation::modest(terms, total)
}

/// What the groups imply beyond their peers.
fn group_filters(groups: &[&[Id]], stated: &[Filter], full: &[Bits]) -> Vec<Filter> {
    // The sets of values that a group may take already see to it that it has enough.
    let sets = (stated
        .iter()
        .filter(|filter| matches!(filter.kind, Kind::Sets(..))))
    .filter_map(|filter| Some((usize::from(*filter.vars.first()?), &filter.vars[..])));
    let with_sets = Lists::grouped(full.len(), sets);
    let filter = |&vars: &&[Id]| {
        let values = vars
            .iter()
            .fold(0, |all, &var| all | full[usize::from(var)]);
        let kind = match vars.len() {
            0..=2 => return None,
            count if count == values.count_ones() as usize => Kind::House(values),
            _ if with_sets[usize::from(vars[0])].contains(&vars) => return None,
            _ => Kind::Group,
        };
        let vars = vars.into();
        Some(Filter { vars, kind })
    };
    groups.iter().filter_map(filter).collect()
}

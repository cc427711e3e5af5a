//! The reasoning on a model that is worth its time only once a search has proved hard.
//!
//! It may add variables. The model's own decide their values, so they add no solution.

use alloc::{sync::Arc, vec, vec::Vec};

use super::bits::{Bits, low_bits, ones, shift};
use super::derive::{self, Effort, Equation};
use super::domains::Id;
use super::error::MAX_VARIABLES;
use super::network::{Network, Wiring};
use super::propagators::{Filter, Kind};

/// The most variables that are added for the differences of pairs.
const MOST_DIFFERENCES: usize = 96;

/// A stronger network with the same solutions within `sets`, if there is one. Appends to `sets` those of
/// the variables that it adds.
pub(super) fn strengthened(network: &Network, sets: &mut Vec<Bits>) -> Option<Network> {
    let (variables, equations) = (&*network.variables, &network.equations);
    let (groups, count, mut lowering) = (&variables.groups, sets.len(), variables.lowering());
    let known = derive::leftovers(groups, equations, count, Effort::Quick);
    for equation in derive::leftovers(groups, equations, count, Effort::Thorough) {
        if !known.contains(&equation) {
            lowering.sum(&equation.terms, [equation.total; 2]);
        }
    }
    let mut derived = lowering.filters;
    derived.extend(derive::required_values(
        &network.stated,
        &variables.context,
        sets,
    ));

    let mut definitions = differences(network, sets);
    let tight = derive::combinations(groups, &[&equations[..], &definitions].concat(), sets);
    if tight
        .iter()
        .flat_map(|filter| &filter.vars)
        .all(|&var| usize::from(var) < count)
    {
        definitions.clear();
        sets.truncate(count);
    }
    derived.extend(tight);

    let (mut stated, mut filters) = (
        network.stated.clone(),
        network.wiring.filters[..network.wiring.stated].to_vec(),
    );

    if derived.is_empty() && sets.len() == count {
        return None;
    }
    let variables = variables.extended(&sets[count..]);
    let mut lowering = variables.lowering();
    definitions
        .iter()
        .for_each(|equation| lowering.sum(&equation.terms, [equation.total; 2]));
    stated.extend_from_slice(&lowering.filters);
    filters.append(&mut lowering.filters);
    let mut rivals = network.rivals.clone();
    (count..sets.len()).for_each(|_| rivals.add_variable());
    Some(Network {
        wiring: Wiring::new(sets.len(), filters, [network.derived(), &derived].concat()),
        variables: Arc::new(variables),
        start: sets.clone(),
        equations: Vec::new(),
        stated,
        rivals,
    })
}

/// Adds a variable for the difference of each pair of which one is always the greater, such as `a < b`. The
/// equations that define them let such pairs be added and subtracted like sums.
fn differences(network: &Network, sets: &mut Vec<Bits>) -> Vec<Equation> {
    let mut definitions = Vec::new();
    for Filter { vars, kind } in &network.stated {
        let Kind::Pair(relation) = kind else { continue };
        let rises = |side: usize| {
            let (from, to) = (
                sets[usize::from(vars[side])],
                sets[usize::from(vars[1 - side])],
            );
            ones(from).try_fold(0, |all, bit| {
                let partners = relation.supports(1 << bit, side) & to;
                (partners & low_bits(bit) == 0).then_some(all | shift(partners, -(bit as i64)))
            })
        };
        // The digit of a difference is one more than the difference.
        if let Some((side, rises)) =
            (0..2).find_map(|side| Some((side, rises(side).filter(|&all| all > 1)?)))
            && definitions.len() < MOST_DIFFERENCES
            && sets.len() < MAX_VARIABLES
        {
            let mut terms = vec![(vars[side], 1), (vars[1 - side], -1), (sets.len() as Id, 1)];
            tiny_sort::unstable::sort(&mut terms);
            definitions.push(Equation { terms, total: 1 });
            sets.push(rises);
        }
    }
    definitions
}

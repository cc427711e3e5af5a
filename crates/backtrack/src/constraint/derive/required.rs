//! The values that the variables of a constraint must hold between them.

use alloc::vec::Vec;

use crate::constraint::bits::{Bits, is_single, ones};
use crate::constraint::domains::Domains;
use crate::constraint::propagators::{Context, Filter, Kind};

/// With more variables than this, a value has too many places for anything to follow.
const MOST_VARIABLES: usize = 16;

/// The most looks at a variable that are spent on this.
const MOST_WORK: usize = 2_000_000;

/// Strikes each value in turn from all the variables of a filter. If it then fails, it needs the value.
/// That works for any constraint, a user's own too.
pub(in crate::constraint) fn required_values(
    stated: &[Filter],
    context: &Context,
    sets: &[Bits],
) -> Vec<Filter> {
    let (mut domains, mut found, mut work) = (Domains::new(sets.into()), Vec::new(), 0);
    for filter in stated {
        let mut vars = filter.vars.clone();
        tiny_sort::unstable::sort(&mut vars);
        vars.dedup();
        // Sets find their own, as the search goes on.
        if !(2..=MOST_VARIABLES).contains(&vars.len())
            || matches!(filter.kind, Kind::Sets(..))
            || vars
                .iter()
                .any(|&var| context.scale(var) != context.scale(vars[0]))
        {
            continue;
        }
        let own = || vars.iter().map(|&var| sets[usize::from(var)]);
        let placed = own()
            .filter(|&set| is_single(set))
            .fold(0, |all, set| all | set);
        let mut required = 0;
        for value in ones(own().fold(0, |all, set| all | set) & !placed).map(|bit| 1 << bit) {
            work += filter.cost();
            if work > MOST_WORK {
                return found;
            }
            let outcome = (domains.keep_all(&vars, !value))
                .and_then(|()| filter.propagate(context, &mut domains))
                .and_then(|()| filter.propagate(context, &mut domains));
            required |= if outcome.is_err() { value } else { 0 };
            domains.rewind(0);
        }
        let kind = Kind::Holds(required);
        found.extend((required != 0).then_some(Filter { vars, kind }));
    }
    found
}

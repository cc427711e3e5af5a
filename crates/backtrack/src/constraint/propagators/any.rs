//! "One of these holds": a value stays if it survives in some case.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{Context, Filter};
use crate::constraint::bits::Bits;
use crate::constraint::domains::{Domains, Id, Outcome, require};

/// `vars` are those of all the cases, whose filters strike from no other.
pub(super) fn propagate(
    vars: &[Id],
    cases: &[Vec<Filter>],
    context: &Context,
    domains: &mut Domains,
) -> Outcome {
    let mut allowed = SmallVec::<[Bits; 16]>::from_elem(0, vars.len());
    let (start, mut is_met) = (domains.trail.len(), false);
    for case in cases {
        if (case.iter()).all(|filter| filter.propagate(context, domains).is_ok()) {
            is_met = true;
            (allowed.iter_mut().zip(vars)).for_each(|(all, &var)| *all |= domains.get(var));
        }
        domains.rewind(start);
    }
    require(is_met)?;
    (vars.iter().zip(allowed)).try_for_each(|(&var, allowed)| domains.keep(var, allowed))
}

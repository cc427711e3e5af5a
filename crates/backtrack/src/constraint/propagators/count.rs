//! How many variables take certain values, and which variable of a list has a value.

use alloc::vec::Vec;

use super::Context;
use crate::constraint::bits::{Bits, first, is_single, ones};
use crate::constraint::domains::{Domains, Id, Outcome, require};
use crate::constraint::scale::Scale;

/// What a count or an element comes to.
#[derive(Clone, Copy, Debug)]
pub(in crate::constraint) enum Amount {
    Between(i128, i128),
    /// The value of a variable, which is the last of the filter's.
    Last,
}

/// The number of variables whose value is among their `counted` ones.
#[derive(Clone, Debug)]
pub(in crate::constraint) struct Count {
    pub(in crate::constraint) counted: Vec<Bits>,
    pub(in crate::constraint) amount: Amount,
}

impl Count {
    pub(super) fn propagate(
        &self,
        vars: &[Id],
        context: &Context,
        domains: &mut Domains,
    ) -> Outcome {
        let (mut sure, mut possible) = (0, 0);
        for (&var, counted) in vars.iter().zip(&self.counted) {
            sure += i128::from(domains.get(var) & !counted == 0);
            possible += i128::from(domains.get(var) & counted != 0);
        }
        let [low, high] = match self.amount {
            Amount::Between(low, high) => [low, high],
            Amount::Last => {
                let total = vars[self.counted.len()];
                domains.keep(total, context.scale(total).between(sure, possible))?;
                (context.scale(total).bounds(domains.get(total))).map(i128::from)
            }
        };
        require(low.max(sure) <= high.min(possible))?;
        if sure < possible && (low == possible || high == sure) {
            for (&var, &counted) in vars.iter().zip(&self.counted) {
                let set = domains.get(var);
                if set & counted != 0 && set & !counted != 0 {
                    domains.keep(var, if low == possible { counted } else { !counted })?;
                }
            }
        }
        Ok(())
    }
}

/// `vars` are the index, the list, and the value if that is a variable.
pub(super) fn element(
    vars: &[Id],
    amount: Amount,
    context: &Context,
    domains: &mut Domains,
) -> Outcome {
    let (index, last) = (vars[0], vars[vars.len() - 1]);
    let list = &vars[1..vars.len() - usize::from(matches!(amount, Amount::Last))];
    let (positions, result) = (context.scale(index), context.scale(last));
    let wanted = |scale: &Scale, domains: &Domains| match amount {
        Amount::Between(low, high) => scale.between(low, high),
        Amount::Last => result.convert(domains.get(last), scale),
    };
    domains.keep(index, positions.between(0, list.len() as i128 - 1))?;
    let (mut fitting, mut offered) = (0, 0);
    for bit in ones(domains.get(index)) {
        let item = list[positions.value(bit) as usize];
        let shared = domains.get(item) & wanted(context.scale(item), domains);
        fitting |= Bits::from(shared != 0) << bit;
        offered |= context.scale(item).convert(shared, result);
    }
    domains.keep(index, fitting)?;
    if matches!(amount, Amount::Last) {
        domains.keep(last, offered)?;
    }
    if is_single(fitting) {
        let item = list[positions.value(first(fitting)) as usize];
        domains.keep(item, wanted(context.scale(item), domains))?;
    }
    Ok(())
}

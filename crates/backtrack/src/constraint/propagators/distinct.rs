//! All different: what a group implies beyond striking a fixed variable's value from its peers.

use super::Context;
use crate::constraint::bits::{Bits, first, is_single, ones};
use crate::constraint::domains::{Domains, Id, Outcome, require};
use crate::constraint::peers::Peers;

/// A house needs all its values, so one that has a single place left goes there.
#[inline(always)]
pub(super) fn house(vars: &[Id], values: Bits, domains: &mut Domains) -> Outcome {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &var in vars {
        let bits = domains.get(var);
        twice |= once & bits;
        once |= bits;
        placed |= if is_single(bits) { bits } else { 0 };
    }
    require(once == values)?;
    let hidden = once & !twice & !placed;
    if hidden != 0 {
        for var in ones(domains.holders(vars, hidden)).map(|at| vars[at]) {
            let own = domains.get(var) & hidden;
            require(is_single(own))?;
            domains.keep(var, own)?;
        }
    }
    Ok(())
}

/// A group with values to spare needs as many as it has variables. With just so many it is a house.
#[inline(always)]
pub(super) fn group(vars: &[Id], domains: &mut Domains) -> Outcome {
    let values = vars.iter().fold(0, |all, &var| all | domains.get(var));
    let count = values.count_ones() as usize;
    if count == vars.len() {
        return house(vars, values, domains);
    }
    require(count > vars.len())
}

/// Some of up to 64 variables take each of `values`. So one with a single place left goes there, and
/// otherwise it leaves the peers of all its places.
#[inline(always)]
pub(super) fn holds(
    vars: &[Id],
    values: Bits,
    peers: Option<&Peers>,
    domains: &mut Domains,
) -> Outcome {
    for value in ones(values).map(|bit| 1 << bit) {
        let holders = domains.holders(vars, value);
        require(holders != 0)?;
        if is_single(holders) {
            domains.keep(vars[first(holders)], value)?;
        } else if let Some(peers) = peers {
            peers.claim(domains, ones(holders).map(|at| vars[at]), value)?;
        }
    }
    Ok(())
}

/// Strikes each fixed variable's value from the others, whatever their scales.
pub(super) fn by_value(vars: &[Id], context: &Context, domains: &mut Domains) -> Outcome {
    for (at, &var) in vars.iter().enumerate() {
        if is_single(domains.get(var)) {
            let value = context.scale(var).value(first(domains.get(var)));
            for &other in vars[..at].iter().chain(&vars[at + 1..]) {
                domains.keep(other, !context.scale(other).bit_of(value))?;
            }
        }
    }
    Ok(())
}

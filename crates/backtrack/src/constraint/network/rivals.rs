//! The variables from which the tree search strikes the value that a variable takes.

use alloc::vec::Vec;

use crate::constraint::bits::{Bits, is_single, ones};
use crate::constraint::domains::{Domains, Id};
use crate::constraint::lists::Lists;

/// Groups of variables that all differ. A large one is kept once, which is quick to set up. The small ones
/// of a variable are merged, which is quick to go through.
#[derive(Clone)]
pub(in crate::constraint) struct PeerLists {
    large: Lists<Id>,
    /// For each variable, its large groups, each with its position there.
    places: Lists<(u32, u8)>,
    /// For each variable, the others in its small groups.
    others: Lists<Id>,
}

impl PeerLists {
    pub(super) fn new(variables: usize, groups: &[&[Id]]) -> Self {
        let (mut large, mut others) = (Lists::new(), Vec::new());
        let mut places = Vec::with_capacity(3 * variables);
        for &group in groups {
            if group.len() > 4 {
                // A group of more than 64 has too few values, which its filter finds.
                let (index, group) = (large.len() as u32, &group[..group.len().min(64)]);
                places.extend(
                    group
                        .iter()
                        .zip(0..64)
                        .map(|(&var, at)| (usize::from(var), (index, at))),
                );
                large.push(group.iter().copied());
                continue;
            }
            for &var in group {
                let rest = group.iter().filter(|&&other| other != var);
                others.extend(rest.map(|&other| (usize::from(var), other)));
            }
        }
        Self {
            large,
            places: Lists::grouped(variables, places.into_iter()),
            others: Lists::grouped(variables, others.into_iter()),
        }
    }

    /// Adds a variable that is in no group.
    pub(in crate::constraint) fn add_variable(&mut self) {
        self.places.push([]);
        self.others.push([]);
    }

    /// Strikes the values that are given from their large groups, all at once. It empties no set.
    pub(in crate::constraint) fn strike_givens(&self, sets: &mut [Bits]) {
        for group in self.large.iter() {
            let given = |&var: &Id| Some(sets[usize::from(var)]).filter(|&set| is_single(set));
            let taken = group
                .iter()
                .fold(0, |all, var| all | given(var).unwrap_or(0));
            for &var in group {
                let set = &mut sets[usize::from(var)];
                *set = core::hint::select_unpredictable(*set & !taken == 0, *set, *set & !taken);
            }
        }
    }

    /// Strikes the one value of `var` from its rivals, and adds the looks at them to `work`. It fails with a
    /// rival that has no other.
    #[inline(always)]
    pub(in crate::constraint) fn strike(
        &self,
        var: Id,
        domains: &mut Domains,
        work: &mut u64,
    ) -> Result<(), Id> {
        let value = domains.get(var);
        for &(group, at) in &self.places[usize::from(var)] {
            strike(&self.large[group as usize], 1 << at, value, domains, work)?;
        }
        for others in self.others[usize::from(var)].chunks(64) {
            strike(others, 0, value, domains, work)?;
        }
        Ok(())
    }
}

/// Strikes a value from up to 64 variables, but for those at the positions `spared`.
#[inline(always)]
fn strike(
    vars: &[Id],
    spared: u64,
    value: Bits,
    domains: &mut Domains,
    work: &mut u64,
) -> Result<(), Id> {
    *work += vars.len() as u64;
    for at in ones(domains.holders(vars, value) & !spared) {
        domains.keep(vars[at], !value).map_err(|_| vars[at])?;
    }
    Ok(())
}

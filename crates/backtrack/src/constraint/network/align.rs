//! Gives variables that must differ one scale, so that their sets can be combined as words.

use alloc::vec::Vec;

use crate::constraint::domains::Id;
use crate::constraint::scale::{Declared, Scale};

/// The scale of each variable. Those that `groups` link share one, if their values fit.
pub(super) fn scales(declared: &[Declared], groups: &[&[Id]]) -> Vec<Scale> {
    let mut scales = Vec::from_iter(declared.iter().map(|variable| variable.scale.clone()));
    if declared.iter().all(|own| own.scale == declared[0].scale)
        || groups.iter().all(|group| is_aligned(group, &scales))
    {
        return scales;
    }
    let mut leaders = Vec::from_iter(0..declared.len());
    for pair in groups.iter().flat_map(|group| group.windows(2)) {
        let [a, b] = [pair[0], pair[1]].map(|var| leader(&mut leaders, var.into()));
        leaders[a] = b;
    }
    let mut linked = alloc::vec![Vec::new(); declared.len()];
    (0..declared.len()).for_each(|var| linked[leader(&mut leaders, var)].push(var));
    for vars in linked.iter().filter(|vars| vars.len() > 1) {
        if let Some(scale) = Scale::common(vars.iter().map(|&var| &declared[var])) {
            vars.iter().for_each(|&var| scales[var] = scale.clone());
        }
    }
    scales
}

/// Whether these variables share a scale.
pub(super) fn is_aligned(vars: &[Id], scales: &[Scale]) -> bool {
    let mut own = vars.iter().map(|&var| &scales[usize::from(var)]);
    match own.next() {
        Some(&Scale::Dense(first)) => {
            own.all(|scale| matches!(*scale, Scale::Dense(base) if base == first))
        }
        first => own.all(|scale| Some(scale) == first),
    }
}

/// The representative of a variable's set, in a union-find structure.
fn leader(leaders: &mut [usize], mut var: usize) -> usize {
    while leaders[var] != var {
        leaders[var] = leaders[leaders[var]];
        var = leaders[var];
    }
    var
}

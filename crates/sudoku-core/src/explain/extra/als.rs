//! The patterns of almost locked sets that are not chains: ALS-XZ, death blossom and Sue de Coq.

use alloc::{vec, vec::Vec};

use super::shortlist::Shortlist;
use super::store::{Set, Store};
use crate::explain::cells::Cells;
use crate::explain::sink::{Flow, Sink};
use crate::explain::{Pattern, Step, Technique};
use crate::{Candidates, Digit};

/// If only one of two sets can hold x, the other holds all its other digits. Any z that they share is
/// then in one of them. With two digits like x, both sets hold all their other digits.
pub(crate) fn als_xz(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    let sets = store.sets(sink)?;
    // The places of any digit that see all of a set's own, as a quick test of a second set.
    let reach = |set: &Set| (set.nodes.iter()).fold(Cells::default(), |all, node| all | &node.seen);
    for (n, second) in sets.iter().enumerate() {
        let reach = reach(second);
        sink.tick()?;
        for first in sets[..n]
            .iter()
            .filter(|first| !first.cells.is_disjoint(&reach))
        {
            let shared = first.digits & second.digits;
            if !shared.is_empty() && shared.single().is_none() {
                sink.tick()?;
                join(store, first, second).map_or(Ok(()), |step| sink.offer(step))?;
            }
        }
    }
    Ok(())
}

fn join(store: &Store, first: &Set, second: &Set) -> Option<Step> {
    let shared = first.digits & second.digits;
    let is_restricted =
        |&digit: &Digit| second.node(digit).cells.is_subset(&first.node(digit).seen);
    let restricted = Candidates::from_iter(shared.iter().filter(is_restricted));
    // Each of these digits stands somewhere in the sets beside it.
    let held: &[_] = match restricted.len() {
        1 => &[(first, second, shared - restricted)],
        2 => &[
            (first, second, restricted),
            (first, first, first.digits - restricted),
            (second, second, second.digits - restricted),
        ],
        _ => return None,
    };
    let (both, mut removals) = (&first.cells | &second.cells, Vec::new());
    for &(a, b, digits) in held {
        for digit in digits {
            let victims = (&a.node(digit).seen & &b.node(digit).seen) - &both;
            store.list(&mut removals, &victims, digit);
        }
    }
    removals.first()?;
    let mut step = Step::new(Technique::AlsXz);
    let sets = [first, second]
        .map(|set| store.rest_on_set(&mut step, &set.cells))
        .into();
    step.removals = removals;
    step.houses = vec![store.houses[first.house].0, store.houses[second.house].0];
    step.houses.dedup();
    step.show(Pattern::Sets { sets, restricted });
    Some(step)
}

/// Each candidate of one cell, the stem, would take its digit from a set, a petal, and lock that.
/// A digit that all petals have is then in one of them.
pub(crate) fn death_blossom(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    let (sets, mut shortlist) = (store.sets(sink)?, Shortlist::new(sink));
    for stem in store
        .blanks
        .iter()
        .filter(|&cell| store.candidates[cell].len() > 1)
    {
        let own = store.candidates[stem];
        let petals_of = |digit| {
            let is_petal =
                |set: &&Set| set.digits.contains(digit) && set.node(digit).seen.contains(stem);
            Vec::from_iter(sets.iter().filter(is_petal))
        };
        let choices = Vec::from_iter(own.iter().map(petals_of));
        for digit in store.digits() - own {
            sink.tick()?;
            let seen = |set: &Set| match set.digits.contains(digit) {
                true => set.node(digit).seen.clone(),
                false => Cells::default(),
            };
            let reach = |sets: &Vec<&Set>| {
                sets.iter()
                    .fold(Cells::default(), |all, set| all | &seen(set))
            };
            let possible = (choices.iter()).fold(store.places(digit).clone(), |left, sets| {
                left & &reach(sets)
            });
            // The smallest petals for all of the victims at once, and for each alone.
            for victims in [possible.clone()]
                .into_iter()
                .chain(possible.iter().map(Cells::one))
            {
                let smallest = |sets: &Vec<_>| {
                    sets.iter()
                        .copied()
                        .find(|set: &&Set| victims.is_subset(&seen(set)))
                };
                let petals: Option<Vec<&Set>> = choices.iter().map(smallest).collect();
                let Some(petals) = petals.filter(|_| !victims.is_empty()) else {
                    continue;
                };
                let mut step = Step::new(Technique::DeathBlossom);
                for shared in petals
                    .iter()
                    .fold(store.digits() - own, |left, set| left & set.digits)
                {
                    let all = store.places(shared).clone();
                    let victims = petals
                        .iter()
                        .fold(all, |left, set| left & &set.node(shared).seen);
                    store.list(&mut step.removals, &victims, shared);
                }
                let cost = petals.iter().map(|set| set.digits.len()).sum();
                shortlist.enter(cost, step, &|step| {
                    store.rest_on_cells(step, &Cells::one(stem));
                    let digits = step.removals.iter().map(|removal| removal.1).collect();
                    let sets = petals.iter().map(|set| store.rest_on_set(step, &set.cells));
                    let (stem, petals) = (store.cell(stem), own.iter().zip(sets).collect());
                    step.show(Pattern::Blossom {
                        stem,
                        petals,
                        digits,
                    });
                });
            }
        }
    }
    shortlist.finish(sink)
}

/// The most cells that a Sue de Coq has in the crossing of its houses.
const MOST_CROSSING: usize = 3;

/// Some cells where two houses cross, and a wing of cells in each house. No digit of the crossing is
/// in both wings, so none can be used twice. If there are only as many digits as cells, all are used.
pub(crate) fn sue_de_coq(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    let mut shortlist = Shortlist::new(sink);
    let mut subsets = Vec::new();
    for house in 0..store.houses.len() {
        subsets.push(store.subsets(house, MOST_CROSSING - 1, sink)?);
    }
    for second in 2 * store.side..store.houses.len() {
        for first in 0..second {
            let crossing = (&store.houses[first].1 & &store.houses[second].1) & &store.blanks;
            for core in cores(&crossing) {
                let digits =
                    Candidates::from_iter(core.iter().flat_map(|cell| store.candidates[cell]));
                let size = core.len();
                if digits.len() < size + 2 {
                    continue;
                }
                // A wing must take more of the core's digits than it has to spare.
                let wings = [first, second].map(|house| {
                    let helps = |(cells, own): &&(Cells, Candidates)| {
                        cells.is_disjoint(&core) && (*own - digits).len() < cells.len()
                    };
                    Vec::from_iter(subsets[house].iter().filter(helps))
                });
                for (a, in_a) in &wings[0] {
                    sink.tick()?;
                    for (b, in_b) in wings[1]
                        .iter()
                        .filter(|b| (b.1 & *in_a & digits).is_empty())
                    {
                        let (rest, cells) = (digits - *in_a - *in_b, size + a.len() + b.len());
                        if in_a.len() + in_b.len() + rest.len() != cells || !a.is_disjoint(b) {
                            continue;
                        }
                        let mut step = Step::new(Technique::SueDeCoq);
                        for (house, wing, own) in [(first, a, *in_a), (second, b, *in_b)] {
                            for digit in own | rest {
                                let victims = store.places_in(house, digit) - &core - wing;
                                store.list(&mut step.removals, &victims, digit);
                            }
                        }
                        if !step.removals.is_empty() {
                            shortlist.enter(cells, step, &|step| {
                                let [core, a, b] =
                                    [&core, a, b].map(|cells| store.rest_on_set(step, cells));
                                step.houses = vec![store.houses[first].0, store.houses[second].0];
                                step.show(Pattern::SueDeCoq {
                                    crossing: core.cells,
                                    wings: [a.cells, b.cells],
                                    digits: [*in_a | rest, *in_b | rest],
                                });
                            });
                        }
                    }
                }
            }
        }
    }
    shortlist.finish(sink)
}

/// The subsets of `crossing` with two cells or more, up to [`MOST_CROSSING`].
fn cores(crossing: &Cells) -> Vec<Cells> {
    if crossing.len() < 2 {
        return Vec::new();
    }
    let mut all = vec![Cells::default()];
    for cell in crossing.iter() {
        for n in 0..all.len() {
            if all[n].len() < MOST_CROSSING {
                all.push(&all[n] | &Cells::one(cell));
            }
        }
    }
    all.retain(|cells| cells.len() > 1);
    all
}

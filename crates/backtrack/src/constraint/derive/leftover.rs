//! The short sums that a block of houses leaves over once the sums that overlap it are taken out. In a
//! Killer Sudoku they are called innies and outies.
//!
//! ```text
//! ┌───────────┬───────┬───────────────┐
//! │ 12        │ 9     │ 30          a │    The row sums to 45, so
//! └───────────┴───────┴───────────┐   │    b = 12 + 9 + 30 - 45.
//!                                 │ b │
//!                                 └───┘
//! ```

use alloc::{vec, vec::Vec};

use super::{Equation, Group, families};
use crate::constraint::bits::{low_bits, lowest, ones};
use crate::constraint::domains::Id;

/// The most terms in a derived sum. Longer ones seldom strike anything.
const MOST_TERMS: usize = 6;

/// The most sums that are derived. The shortest are kept.
const MOST_SUMS: usize = 400;

/// The most terms that are looked at, so that a huge model is not held up.
const MOST_WORK: usize = 20_000_000;

/// How hard to look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::constraint) enum Effort {
    /// Only at blocks that promise a short sum even if overlaps between the sums are no help.
    Quick,
    Thorough,
}

/// When a sum is taken out of a block.
#[derive(Clone, Copy)]
enum Policy {
    /// All its terms cancel.
    Inside,
    /// Any of its terms does.
    Touching,
    /// That leaves fewer terms.
    Shorter,
}

/// Short sums that follow from the houses among `groups` and the `equations`.
pub(in crate::constraint) fn leftovers(
    groups: &[Group],
    equations: &[Equation],
    variables: usize,
    effort: Effort,
) -> Vec<Equation> {
    if equations.is_empty() {
        return Vec::new();
    }
    let (cover, mut found) = (Cover::new(equations, variables), Vec::new());
    let (mut inside, mut work) = (vec![0; cover.sizes.len()], 0);
    let size = variables + equations.iter().map(|one| one.terms.len()).sum::<usize>();
    for houses in families(groups, variables, 32)
        .iter()
        .flat_map(|family| family.chunks(64))
    {
        let shares = Vec::from_iter(houses.iter().map(|house| cover.shares(&house.vars)));
        for block in blocks(&links(houses, equations, variables)) {
            if work > MOST_WORK {
                break;
            }
            inside.fill(0);
            for house in ones(block) {
                (inside.iter_mut().zip(&shares[house])).for_each(|(all, own)| *all += own);
            }
            work += inside.len();
            if effort == Effort::Thorough || cover.least_left(&inside) <= MOST_TERMS {
                work += 3 * size;
                let block = ones(block).map(|house| houses[house]);
                leave(block, equations, variables, &mut found);
            }
        }
    }
    tiny_sort::stable::sort_by(&mut found, |a, b| {
        (a.terms.len(), a).cmp(&(b.terms.len(), b))
    });
    found.dedup();
    found.truncate(MOST_SUMS);
    found
}

/// For each of up to 64 houses, the set of those with which it shares an equation.
fn links(houses: &[&Group], equations: &[Equation], variables: usize) -> Vec<u64> {
    let (mut homes, mut links) = (vec![0; variables], vec![0; houses.len()]);
    for (at, house) in houses.iter().enumerate() {
        house
            .vars
            .iter()
            .for_each(|&var| homes[usize::from(var)] = 1 << at);
    }
    for equation in equations {
        let met = equation
            .terms
            .iter()
            .fold(0, |all, term| all | homes[usize::from(term.0)]);
        ones(met).for_each(|house| links[house] |= met);
    }
    links
}

/// The sets of houses to try. They hang together, or their sum would only be that of their pieces'.
fn blocks(links: &[u64]) -> Vec<u64> {
    let count = links.len();
    let mut blocks = match count {
        0..=9 => Vec::from_iter(1..1 << count),
        _ => {
            let runs = |length| (0..=count - length).map(move |at| low_bits(length) << at);
            Vec::from_iter((1..=if count > 16 { 2 } else { count }).flat_map(runs))
        }
    };
    blocks.retain(|&block| {
        let (mut reached, mut done) = (lowest(block), 0);
        while reached != done && reached != block {
            let next = lowest(reached & !done);
            (reached, done) = (
                reached | links[next.trailing_zeros() as usize] & block,
                done | next,
            );
        }
        reached == block
    });
    blocks
}

/// Equations that share no variable, by which to guess how much of a block will be left.
struct Cover {
    /// The number of terms in each. The last stands for no equation, and is too large to take out.
    sizes: Vec<i16>,
    /// Each variable's equation.
    owners: Vec<Option<usize>>,
}

impl Cover {
    fn new(equations: &[Equation], variables: usize) -> Self {
        let (mut sizes, mut owners) = (Vec::new(), vec![None; variables]);
        for Equation { terms, .. } in equations {
            if terms
                .iter()
                .all(|term| owners[usize::from(term.0)].is_none())
            {
                terms
                    .iter()
                    .for_each(|term| owners[usize::from(term.0)] = Some(sizes.len()));
                sizes.push(terms.len() as i16);
            }
        }
        sizes.push(i16::MAX);
        Self { sizes, owners }
    }

    /// How many of these variables each equation has, and last how many are in none.
    fn shares(&self, vars: &[Id]) -> Vec<i16> {
        let mut shares = vec![0; self.sizes.len()];
        for &var in vars {
            shares[self.owners[usize::from(var)].unwrap_or(self.sizes.len() - 1)] += 1;
        }
        shares
    }

    /// The fewest terms that are left of a block with these [shares](Self::shares).
    fn least_left(&self, inside: &[i16]) -> usize {
        let parts = inside.iter().zip(&self.sizes);
        parts
            .map(|(&inside, size)| inside.min(size - inside))
            .sum::<i16>() as usize
    }
}

/// Adds what each policy leaves of a block, where that is short.
fn leave<'a>(
    block: impl Iterator<Item = &'a Group>,
    equations: &[Equation],
    variables: usize,
    found: &mut Vec<Equation>,
) {
    let (mut whole, mut whole_total) = (vec![0; variables], 0);
    for house in block {
        house
            .vars
            .iter()
            .for_each(|&var| whole[usize::from(var)] = 1);
        whole_total += house.total();
    }
    for policy in [Policy::Inside, Policy::Touching, Policy::Shorter] {
        let (mut left, mut total) = (whole.clone(), whole_total);
        for equation in equations {
            // The terms that cancel if it is subtracted, those if it is added, and those that are new.
            let (mut same, mut opposite, mut new) = (0, 0, 0);
            for &(var, by) in &equation.terms {
                let own = left[usize::from(var)];
                same += usize::from(own == by);
                opposite += usize::from(own == -by);
                new += usize::from(own == 0);
            }
            let (cancelled, sign) = if same >= opposite {
                (same, -1)
            } else {
                (opposite, 1)
            };
            let is_taken = match policy {
                Policy::Inside => cancelled == equation.terms.len(),
                Policy::Touching => cancelled > 0,
                Policy::Shorter => cancelled > new,
            };
            if is_taken {
                (equation.terms.iter()).for_each(|&(var, by)| left[usize::from(var)] += sign * by);
                total += sign * equation.total;
            }
        }
        if left.iter().filter(|&&by| by != 0).count() <= MOST_TERMS {
            // An equation and its negation are one.
            let sign = left.iter().find(|&&by| by != 0).map_or(1, |by| by.signum());
            let terms = (0..).zip(left).filter(|term| term.1 != 0);
            let (terms, total) = (
                Vec::from_iter(terms.map(|(var, by)| (var, by * sign))),
                total * sign,
            );
            found.extend((!terms.is_empty() || total != 0).then_some(Equation { terms, total }));
        }
    }
}

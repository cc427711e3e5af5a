//! Constraints that follow from the stated ones, and strike more than those do one at a time.

mod combine;
mod leftover;
mod required;

use alloc::vec::Vec;

use super::bits::{Bits, ones};
use super::domains::Id;
pub(super) use combine::combinations;
pub(super) use leftover::{Effort, leftovers};
pub(super) use required::required_values;

/// Variables that all differ, and share a scale.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) vars: Vec<Id>,
    /// All the values that they have between them.
    pub(super) values: Bits,
}

impl Group {
    pub(super) fn new(vars: Vec<Id>, sets: &[Bits]) -> Self {
        let values = vars
            .iter()
            .fold(0, |all, &var| all | sets[usize::from(var)]);
        Self { vars, values }
    }

    /// Whether it needs every one of its values.
    pub(super) fn is_house(&self) -> bool {
        self.vars.len() == self.values.count_ones() as usize
    }

    /// The sum of a house's digits.
    fn total(&self) -> i64 {
        ones(self.values).map(|bit| bit as i64 + 1).sum()
    }
}

/// The digits, each times its coefficient, add up to the total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    /// By rising variable.
    pub(super) terms: Vec<(Id, i64)>,
    pub(super) total: i64,
}

impl Equation {
    /// Only if its coefficients are so small that combining it with others cannot overflow.
    pub(super) fn modest(terms: Vec<(Id, i64)>, total: i64) -> Option<Self> {
        let is_modest = !terms.is_empty() && terms.iter().all(|term| term.1.abs() <= 100);
        is_modest.then_some(Self { terms, total })
    }
}

/// Sorts the houses into at most `most` families, in each of which no two share a variable. Each joins
/// the first that has room, so the rows of a grid make one family, and its columns the next.
fn families(groups: &[Group], variables: usize, most: usize) -> Vec<Vec<&Group>> {
    let (mut families, mut taken) = (Vec::<Vec<_>>::new(), alloc::vec![0_u64; variables]);
    for house in groups
        .iter()
        .filter(|group| group.vars.len() > 2 && group.is_house())
    {
        let full = house
            .vars
            .iter()
            .fold(0, |all, &var| all | taken[usize::from(var)]);
        let family = full.trailing_ones() as usize;
        if family < most.min(64) {
            families.resize_with(families.len().max(family + 1), Vec::new);
            families[family].push(house);
            house
                .vars
                .iter()
                .for_each(|&var| taken[usize::from(var)] |= 1 << family);
        }
    }
    families
}

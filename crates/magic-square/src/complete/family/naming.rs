//! The search for one digit: a different name for each class of a pattern, so that its sums hold.

use alloc::{sync::Arc, vec::Vec};
use core::ops::Range;

use backtrack::Problem;

use super::pattern::Equations;

#[derive(Clone, Debug)]
pub(super) struct Naming {
    pub(super) classes: Arc<[u8]>,
    equations: Arc<Equations>,
    /// What each name adds to a number, less the mean and scaled, ascending. Every sum must be 0.
    weights: Arc<[i64]>,
    /// The name of each class.
    pub(super) names: Vec<Option<u8>>,
    /// The classes that the search has named.
    pub(super) trail: Vec<usize>,
}

/// The name of each of `size` classes, if the cells of one class agree and those of two differ.
pub(super) fn names(
    classes: &[u8],
    size: usize,
    cells: impl Iterator<Item = (usize, u8)>,
) -> Option<Vec<Option<u8>>> {
    let (mut names, mut used) = (alloc::vec![None; size], 0_u64);
    for (cell, name) in cells {
        match names[usize::from(classes[cell])].replace(name) {
            None if used >> name & 1 == 0 => used |= 1 << name,
            Some(old) if old == name => {}
            _ => return None,
        }
    }
    Some(names)
}

impl Naming {
    /// `None` if the names so far already spoil a sum.
    pub(super) fn new(
        classes: Arc<[u8]>,
        equations: Arc<Equations>,
        weights: Arc<[i64]>,
        names: Vec<Option<u8>>,
    ) -> Option<Self> {
        let naming = Self {
            classes,
            equations,
            weights,
            names,
            trail: Vec::new(),
        };
        naming.admits(&naming.names).then_some(naming)
    }

    /// Whether every sum is within reach of `names`.
    pub(super) fn admits(&self, names: &[Option<u8>]) -> bool {
        let used = names
            .iter()
            .flatten()
            .fold(0_u64, |used, name| used | 1 << name);
        let mut spare = (0..names.len())
            .filter(|name| used >> name & 1 == 0)
            .map(|name| self.weights[name]);
        let least = spare.next().unwrap_or(0);
        let greatest = spare.next_back().unwrap_or(least);
        self.equations.iter().all(|times| {
            let (mut sum, mut open) = (0, 0);
            for (times, name) in times.iter().zip(names) {
                match name {
                    Some(name) => sum += times * self.weights[usize::from(*name)],
                    None => open += times,
                }
            }
            (open * least..=open * greatest).contains(&-sum)
        })
    }

    /// An unnamed class of the equation that is nearest to its end.
    fn next_class(&self) -> Option<usize> {
        let unnamed = || (0..self.names.len()).filter(|&class| self.names[class].is_none());
        let open = self.equations.iter().filter_map(|times| {
            let mut classes = unnamed().filter(|&class| times[class] > 0);
            classes.next().map(|first| (classes.count(), first))
        });
        open.min()
            .map(|(_, class)| class)
            .or_else(|| unnamed().next())
    }
}

impl Problem for Naming {
    type Choice = usize;
    type Choices = Range<usize>;
    type Solution = ();

    fn choices(&mut self) -> Range<usize> {
        0..self.names.len()
    }

    fn apply(&mut self, &rank: &usize) -> bool {
        // Small and large names in turn keep the sums near their mean.
        let name = if rank % 2 == 0 {
            rank / 2
        } else {
            self.names.len() - 1 - rank / 2
        };
        let is_free = !self.names.contains(&Some(name as u8));
        let Some(class) = is_free.then(|| self.next_class()).flatten() else {
            return false;
        };
        self.names[class] = Some(name as u8);
        let fits = self.admits(&self.names);
        if fits {
            self.trail.push(class);
        } else {
            self.names[class] = None;
        }
        fits
    }

    fn undo(&mut self, _: &usize) {
        if let Some(class) = self.trail.pop() {
            self.names[class] = None;
        }
    }

    fn is_solved(&self) -> bool {
        self.names.iter().all(Option::is_some)
    }

    fn solution(&self) {}
}

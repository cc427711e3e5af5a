//! How the work is divided between the tree search, learning and the walk.

use super::method::Learning;
use super::tree::Tree;
use crate::constraint::bits::{Bits, is_single};
use crate::constraint::derive::Group;
use crate::constraint::network::Network;
use crate::constraint::propagators::Kind;

/// The fewest open variables for which a walk is tried.
const FEWEST_TO_WALK: usize = 100;

/// The work for each open variable after which the walk's share falls, in a model that is not loose.
const WALK_PER_VARIABLE: u64 = 60_000;

/// The mean number of values to spare from which a model is loose.
const LOOSE: u32 = 6;

/// Learning keeps each place of each value in each group, and is left out where they are more than this.
const MOST_PLACES: usize = 1 << 22;

/// The tree search and learning have this much between them.
const WHOLE: u32 = 64;

/// The projected work of a tree from which learning gets a fair share, and from which it gets most.
const LARGE: f64 = 1e10;
const HUGE: f64 = 1e12;

#[derive(Debug, Default)]
pub(super) struct Shares {
    learning: Learning,
    /// The share of learning, unless it is always or never on.
    learner: u32,
    /// The same while the tree seems small. It is less where sums were derived, whose strikes have long reasons.
    least: u32,
    /// Whether learning has the reason for every strike at no cost.
    suits_learning: bool,
    pub(super) walk: u32,
    /// The work of the walk at which its share is next halved.
    walk_until: u64,
}

impl Shares {
    pub(super) fn new(network: &Network, root: &[Bits], learning: Learning) -> Self {
        let open = root.iter().filter(|&&set| !is_single(set)).count();
        let suits_learning = network.stated.is_empty();
        let places = |group: &Group| group.vars.len() * group.values.count_ones() as usize;
        let can_learn = network.variables.groups.iter().map(places).sum::<usize>() <= MOST_PLACES;
        let suits_walk = network.stated.is_empty()
            && open >= FEWEST_TO_WALK
            && (network.variables.groups.iter()).all(|group| group.vars.len() <= 64);
        // The more values a variable has, the better the walk does against the complete searches.
        let spare =
            root.iter().map(|set| set.count_ones() - 1).sum::<u32>() / root.len().max(1) as u32;
        let has_sums = (network.derived().iter()).any(|filter| matches!(filter.kind, Kind::Sum(_)));
        let least = if has_sums { WHOLE / 32 } else { WHOLE / 16 };
        Self {
            least,
            learning: if can_learn { learning } else { Learning::Never },
            learner: if suits_learning {
                WHOLE - WHOLE / 16
            } else {
                least
            },
            suits_learning,
            walk: if suits_walk {
                WHOLE / 8 * spare.clamp(1, 16)
            } else {
                0
            },
            walk_until: if spare < LOOSE {
                WALK_PER_VARIABLE * open as u64
            } else {
                u64::MAX
            },
        }
    }

    /// The shares by the numbers of the methods, when the walk has done this much work.
    pub(super) fn now(&mut self, tree: &Tree, walked: u64) -> [u32; 3] {
        if walked > self.walk_until {
            (self.walk, self.walk_until) = (self.walk.div_ceil(2), walked + walked / 4);
        }
        // A node of the tree is several times as quick as a conflict, so learning pays only on a large tree.
        if let Some(work) = tree.projection().filter(|_| !self.suits_learning) {
            // The projection is often far too low, so a long search counts as large whatever it says.
            let work = work.max(8.0 * tree.work() as f64);
            self.learner = if work < LARGE {
                self.least
            } else if work < HUGE {
                WHOLE / 4
            } else {
                WHOLE - WHOLE / 16
            };
        }

        match self.learning {
            Learning::Auto => [WHOLE - self.learner, self.learner, self.walk],
            Learning::Never => [WHOLE, 0, self.walk],
            Learning::Always => [0, WHOLE, self.walk],
        }
    }
}

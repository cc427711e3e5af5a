//! Runs constraints until none strikes anything more, in stretches of bounded work.

use alloc::{vec, vec::Vec};

use super::Network;
use super::domains::{Bits, Domains, Place, lowest, ones};
use super::network::NEAR_WORDS;
use crate::Candidates;

/// The looks at a cell after which propagation pauses, so that a budget is heard in time.
const STRETCH: usize = 40_000;

/// The most credit that a constraint can save up.
const MOST_CREDIT: i32 = 1000;

/// Where propagation failed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Conflict {
    /// A digit placed in the first cell left the second with none.
    Cells([Place; 2]),
    /// The constraint with this index cannot be met.
    Constraint(usize),
}

/// A state to come back to.
#[derive(Debug)]
struct Level {
    changes: usize,
    followed: usize,
    /// The constraints that were waiting, if propagation had paused.
    waiting: Option<Vec<u64>>,
}

/// Up to 64 changes whose watchers have been told, and whose peers have not.
struct Woken {
    /// Where on the trail they start.
    first: usize,
    /// A bit for each that filled its cell.
    filled: u64,
}

/// Candidates under a [`Network`], with the work that is still to be done on them.
#[derive(Debug)]
pub(crate) struct Fixpoint {
    domains: Domains,
    /// The changes on the trail whose peers and watchers have been told.
    followed: usize,
    /// A bit for each constraint that must run.
    waiting: Vec<u64>,
    /// For each constraint, what it has earned by striking less what its idle runs have cost. A
    /// derived one sits out a turn for each unit of debt.
    credits: Vec<i32>,
    settled: bool,
    levels: Vec<Level>,
}

impl Fixpoint {
    /// Starts from each cell's candidates in reading order, unless a cell has none.
    pub(crate) fn new(network: &Network, start: impl Iterator<Item = Candidates>) -> Option<Self> {
        // Every cell starts as a change, so that the givens are struck from their peers.
        let mut domains = Domains {
            cells: vec![Bits::MAX; network.cells()],
            trail: Vec::with_capacity(4 * network.cells()),
        };
        for (place, candidates) in (0..).zip(start) {
            domains.keep(place, candidates.bits()).ok()?;
        }
        let count = network.constraints.len();
        let word = |word: usize| Candidates::up_to((count - 64 * word).min(64)).bits();
        Some(Self {
            domains,
            followed: 0,
            waiting: (0..count.div_ceil(64)).map(word).collect(),
            credits: vec![MOST_CREDIT / 4; count],
            settled: false,
            levels: Vec::new(),
        })
    }

    /// Each cell's candidates.
    pub(crate) fn cells(&self) -> &[Bits] {
        &self.domains.cells
    }

    /// Whether nothing more can be struck.
    pub(crate) fn is_settled(&self) -> bool {
        self.settled
    }

    /// Remembers this state for [`restore`](Self::restore).
    pub(crate) fn save(&mut self) {
        self.levels.push(Level {
            changes: self.domains.trail.len(),
            followed: self.followed,
            waiting: (!self.settled).then(|| self.waiting.clone()),
        });
    }

    /// Goes back to the latest saved state, and forgets it.
    pub(crate) fn restore(&mut self) {
        let Some(level) = self.levels.pop() else {
            return;
        };
        self.domains.rewind(level.changes);
        (self.followed, self.settled) = (level.followed, level.waiting.is_none());
        match level.waiting {
            Some(waiting) => self.waiting = waiting,
            None => self.waiting.fill(0),
        }
    }

    /// Keeps only the `allowed` candidates of a cell.
    pub(crate) fn keep(&mut self, place: Place, allowed: Bits) -> Result<(), Conflict> {
        (self.domains.keep(place, allowed)).map_err(|_| Conflict::Cells([place; 2]))
    }

    /// Propagates for one stretch. After a conflict the state must be restored.
    #[inline(always)]
    pub(crate) fn advance(&mut self, network: &Network) -> Result<(), Conflict> {
        let (mut work, mut next) = (0, 0);
        self.settled = false;
        while work < STRETCH {
            if self.followed < self.domains.trail.len() {
                let woken = self.wake(network);
                work += self.strike(network, woken)?;
            } else if let Some(index) = self.take_waiting(next) {
                work += self.run(network, index)?;
                next = index + 1;
            } else {
                self.settled = true;
                break;
            }
        }
        Ok(())
    }

    /// Runs a constraint, unless it is derived and out of credit. Returns the work done.
    #[inline(always)]
    fn run(&mut self, network: &Network, index: usize) -> Result<usize, Conflict> {
        let mut work = self.waiting.len();
        let credit = &mut self.credits[index];
        if *credit < 0 && index >= network.stated {
            *credit += 1;
            return Ok(work);
        }
        let outcome = network.constraints[index].propagate(&network.peers, &mut self.domains);
        let mut earn = |gain: i32| *credit = (*credit + gain).clamp(-MOST_CREDIT, MOST_CREDIT);
        if outcome.is_err() {
            earn(400);
            return Err(Conflict::Constraint(index));
        }
        if self.followed == self.domains.trail.len() {
            earn(-16);
        } else {
            earn(30);
            let woken = self.wake(network);
            // A constraint gains little from hearing of its own changes, unless they fill a cell.
            self.waiting[index / 64] &= !(u64::from(woken.filled == 0) << (index % 64));
            work += self.strike(network, woken)?;
        }
        Ok(work + network.costs[index])
    }

    /// Wakes the watchers of the next changes. Taking many at once spares a branch for each.
    #[inline(always)]
    fn wake(&mut self, network: &Network) -> Woken {
        let first = self.followed;
        self.followed = self.domains.trail.len().min(first + 64);
        let changes = &self.domains.trail[first..self.followed];
        let (mut near, mut filled) = ([0; NEAR_WORDS], 0);
        for change in changes.iter().rev() {
            let watchers = &network.watchers[usize::from(change.place)];
            near = core::array::from_fn(|word| near[word] | watchers[word]);
            filled = 2 * filled + u64::from(change.fixed);
        }
        for (word, bits) in near.into_iter().enumerate() {
            if let Some(waiting) = self.waiting.get_mut(word) {
                *waiting |= bits;
            }
        }
        if self.waiting.len() > NEAR_WORDS {
            for change in changes {
                for &(word, bits) in &network.far_watchers[usize::from(change.place)] {
                    self.waiting[word] |= bits;
                }
            }
        }
        Woken { first, filled }
    }

    /// Strikes the digits that those changes placed from their peers. Returns the work done.
    #[inline(always)]
    fn strike(
        &mut self,
        network: &Network,
        Woken { first, filled }: Woken,
    ) -> Result<usize, Conflict> {
        let mut work = 4 * (self.followed - first);
        for change in ones(filled) {
            let place = self.domains.trail[first + change].place;
            let digit = self.domains.get(place);
            for peers in network.peer_lists[usize::from(place)].chunks(64) {
                work += peers.len();
                for at in ones(self.domains.holders(peers, digit)) {
                    (self.domains.keep(peers[at], !digit))
                        .map_err(|_| Conflict::Cells([place, peers[at]]))?;
                }
            }
        }
        Ok(work)
    }

    /// Takes the first waiting constraint from `next` on, or else the first of all.
    #[inline(always)]
    fn take_waiting(&mut self, next: usize) -> Option<usize> {
        let (mut word, mut mask) = (next / 64, !0 << (next % 64));
        for _ in 0..=self.waiting.len() {
            if word >= self.waiting.len() {
                (word, mask) = (0, !0);
            }
            let bit = lowest(self.waiting[word] & mask);
            if bit != 0 {
                self.waiting[word] ^= bit;
                return Some(64 * word + bit.trailing_zeros() as usize);
            }
            (word, mask) = (word + 1, !0);
        }
        None
    }
}

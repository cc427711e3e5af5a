//! The state of a search for chains. `simple`, `branching` and `argument` hold its work.

use alloc::{rc::Rc, vec::Vec};

use backtrack::{Meter, Stopped};

use super::finds::{Find, Finds, Goal};
use super::graph::{ImplicationGraph, Node};
use super::level::Level;
use super::sieve::{Depth, Sieve};
use super::trace::Trace;
use crate::Candidates;
use crate::explain::Technique;

/// A search for chains on one board.
pub(super) struct Search<'a> {
    pub(super) graph: &'a ImplicationGraph,
    pub(super) trace: Trace,
    pub(super) meter: &'a mut Meter,
    /// Those that may be used, where a level has several.
    pub(super) techniques: &'a [Technique],
    /// The digits on which a chain that keeps to one digit may find something.
    pub(super) doubtful: Candidates,
    /// A sieve that has followed every chain to its end, once there is one.
    pub(super) sieve: Option<Rc<Sieve>>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        graph: &'a ImplicationGraph,
        trace: Trace,
        meter: &'a mut Meter,
        techniques: &'a [Technique],
    ) -> Self {
        Self {
            graph,
            trace,
            meter,
            techniques,
            doubtful: Candidates::from_bits(u64::MAX),
            sieve: None,
        }
    }

    pub(super) fn is_doubtful(&self, node: Node) -> bool {
        self.doubtful.contains(self.graph.candidate(node).1)
    }

    /// A sieve that goes at least to `depth`.
    pub(super) fn sieve(&mut self, depth: Depth) -> Result<Rc<Sieve>, Stopped> {
        if let Some(sieve) = &self.sieve {
            return Ok(sieve.clone());
        }
        let sieve = Rc::new(Sieve::new(self.graph, depth, self.meter)?);
        self.sieve = sieve.is_complete().then(|| sieve.clone());
        Ok(sieve)
    }

    /// The chains of one level, the easiest first.
    pub(super) fn finds(&mut self, level: Level, goal: Goal) -> Result<Vec<Find>, Stopped> {
        let mut finds = Finds::new(self.graph, goal);
        match level {
            Level::Simple => self.simple(&mut finds)?,
            Level::Multiple => self.splits(level, &mut finds)?,
            Level::Nishio => self.clashes(level, &mut finds)?,
            _ if goal == Goal::Removals => self.clashes(level, &mut finds)?,
            _ => self.splits(level, &mut finds)?,
        }
        Ok(finds.into_sorted())
    }
}

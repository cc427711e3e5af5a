//! Chains with branches: contradictions, and results that follow from every case of a split.

use alloc::{vec, vec::Vec};

use backtrack::Stopped;

use super::finds::{Find, Finds, Goal, Shape};
use super::graph::{Group, Kind, Literal, Node};
use super::lemmas;
use super::level::Level;
use super::search::Search;
use super::sieve::Depth;
use super::trace::{LONGEST, Length, NEVER};
use crate::explain::Technique;

/// The most lengths that a [`Table`] holds: 16 MB.
const TABLE_LIMIT: usize = 1 << 23;

/// For true nodes, the length of the proof of each literal. On a large board nodes share a row,
/// and are traced again when they need it back.
struct Table {
    width: usize,
    owners: Vec<Option<Node>>,
    lengths: Vec<Length>,
}

impl Table {
    fn new(width: usize) -> Self {
        let rows = (width / 2).min(TABLE_LIMIT / width.max(1)).max(1);
        Self {
            width,
            owners: vec![None; rows],
            lengths: vec![0; rows * width],
        }
    }
}

fn add(sums: &mut [Length], lengths: &[Length]) {
    for (sum, &length) in sums.iter_mut().zip(lengths) {
        *sum = sum.saturating_add(length);
    }
}

impl Search<'_> {
    /// Assumptions that lead to a contradiction.
    pub(super) fn clashes(&mut self, level: Level, finds: &mut Finds) -> Result<(), Stopped> {
        for node in self.graph.nodes() {
            if level == Level::Nishio && !self.is_doubtful(node) {
                continue;
            }
            self.assume(Literal::on(node), level, finds)?;
            if finds.goal != Goal::Removals && self.opens_a_link(node) {
                self.assume(Literal::off(node), level, finds)?;
            }
        }
        Ok(())
    }

    /// Contradictions where the level has them, and every split.
    pub(super) fn splits(&mut self, level: Level, finds: &mut Finds) -> Result<(), Stopped> {
        let graph = self.graph;
        let mut table = Table::new(graph.literals());
        let mut sums = vec![0; graph.literals()];
        let sieve = (level == Level::Multiple)
            .then(|| self.sieve(Depth::Full))
            .transpose()?;
        for node in graph.nodes() {
            if level >= Level::Dynamic
                && let row = self.row(node, level, &mut table, finds)?
                && (level > Level::Dynamic || self.opens_a_link(node))
            {
                self.assume(Literal::off(node), level, finds)?;
                if graph.members(graph.cell(node)).len() > 2 {
                    sums.copy_from_slice(row);
                    add(&mut sums, &self.trace.lengths);
                    let technique = level.technique();
                    self.offer_sums(&sums, technique, level, Shape::Either(node), finds);
                }
            }
            // A group's turn comes with its last member, when the others have their rows.
            for &group in graph.groups(node) {
                if graph.members(group).last() == Some(&node)
                    && sieve
                        .as_ref()
                        .is_none_or(|sieve| sieve.emptied[group as usize] != NEVER)
                    && let Some(technique) = self.split_technique(group, level)
                {
                    sums.fill(0);
                    for &member in graph.members(group) {
                        add(&mut sums, self.row(member, level, &mut table, finds)?);
                    }
                    self.offer_sums(&sums, technique, level, Shape::Split(group), finds);
                }
            }
        }
        Ok(())
    }

    /// Whether anything follows at once from a false `node`.
    fn opens_a_link(&self, node: Node) -> bool {
        (self.graph.groups(node).iter()).any(|&group| self.graph.partner(group, node).is_some())
    }

    fn split_technique(&self, group: Group, level: Level) -> Option<Technique> {
        let members = self.graph.members(group);
        let technique = match self.graph.kind(group) {
            _ if members.len() < 2 => return None,
            Kind::Pair => return None,
            _ if level != Level::Multiple => return Some(level.technique()),
            Kind::Cell => Technique::CellChains,
            Kind::House(_) => Technique::RegionChains,
        };
        // Sukaku Explainer starts no such split at a cell of two candidates, and ratings show it.
        if self.graph.members(self.graph.cell(members[0])).len() < 3 {
            return None;
        }
        self.techniques.contains(&technique).then_some(technique)
    }

    /// Traces an assumption, and offers its opposite if it ends in a contradiction.
    fn assume(
        &mut self,
        assumption: Literal,
        level: Level,
        finds: &mut Finds,
    ) -> Result<(), Stopped> {
        let base = level.base();
        let limit = finds.limit(base);
        if let Some(clash) = (self.trace).run(
            self.graph,
            assumption,
            level,
            limit,
            lemmas::find,
            self.meter,
        )? {
            let length = self.trace.length(clash);
            finds.offer(Find {
                technique: level.technique(),
                level,
                base,
                length: length.saturating_add(self.trace.length(!clash)),
                order: (3, assumption.node()),
                shape: Shape::Clash,
                result: !assumption,
            });
            self.trace.lengths[clash.index()] = NEVER;
        }
        Ok(())
    }

    fn row<'t>(
        &mut self,
        node: Node,
        level: Level,
        table: &'t mut Table,
        finds: &mut Finds,
    ) -> Result<&'t [Length], Stopped> {
        self.meter.spend(table.width as u64 / 2048, || None)?;
        let at = node as usize % table.owners.len();
        let row = &mut table.lengths[at * table.width..][..table.width];
        if table.owners[at].replace(node) != Some(node) {
            self.assume(Literal::on(node), level, finds)?;
            row.copy_from_slice(&self.trace.lengths);
        }
        Ok(row)
    }

    /// Offers the results that every case has, given the sums of their lengths.
    fn offer_sums(
        &self,
        sums: &[Length],
        technique: Technique,
        level: Level,
        shape: Shape,
        finds: &mut Finds,
    ) {
        let base = level.base();
        let shortest = sums.iter().fold(NEVER, |least, &sum| least.min(sum));
        if shortest > finds.limit(base) {
            return;
        }
        let order = match shape {
            Shape::Split(group) => (
                1 + u8::from(self.graph.kind(group) != Kind::Cell),
                self.graph.members(group)[0],
            ),
            Shape::Either(node) => (0, node),
            _ => (3, 0),
        };
        let limit = match finds.goal {
            Goal::Easiest => shortest,
            _ => LONGEST,
        };
        // Placements come first.
        for index in (0..sums.len()).step_by(2).chain((1..sums.len()).step_by(2)) {
            if sums[index] <= limit {
                finds.offer(Find {
                    technique,
                    level,
                    base,
                    length: sums[index],
                    order,
                    shape,
                    result: Literal::at(index),
                });
            }
        }
    }
}

//! Strong links on one digit, end to end: skyscrapers, kites, turbot fish, empty rectangles and
//! their longer kin.
//!
//! ```text
//! a ══ b ── c ══ d      ══  a house has the digit in one end or the other
//!                       ──  the two ends see each other
//! ```
//!
//! So `a` or `d` holds the digit. An end is a cell, or several that share a second house.

use alloc::vec::Vec;

use arrayvec::ArrayVec;
use grid_bitset::BitSet;

use super::contest::Contest;
use super::doubt::is_doubtful;
use super::drafting::several;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::state::Unit;
use crate::explain::{Basis, Node, Pattern, Rating, Step, StrongLink, Technique};
use crate::{Digit, House};

#[derive(Clone, Copy)]
struct End<const B: usize, const W: usize> {
    cells: BitSet<B, W>,
    /// The digit's places that see all of `cells`.
    seen: BitSet<B, W>,
}

/// A strong link, in one direction.
#[derive(Clone, Copy)]
struct Link<'a, const B: usize, const W: usize> {
    unit: &'a Unit<B, W>,
    from: End<B, W>,
    to: End<B, W>,
    grouped: bool,
}

/// The search on one digit.
struct Walk<'a, const B: usize, const W: usize> {
    at: Position<'a, B, W>,
    techniques: &'a [Technique],
    length: usize,
    digit: Digit,
    /// Each link is followed by its reverse.
    links: Vec<Link<'a, B, W>>,
    /// The links that can follow link `n` are `successors[starts[n]..starts[n + 1]]`.
    successors: Vec<usize>,
    starts: Vec<usize>,
    path: ArrayVec<usize, 4>,
    contest: Contest,
}

/// Finds runs of `length` strong links that are one of `techniques`.
pub(crate) fn strong_links<const B: usize, const W: usize>(
    techniques: &[Technique],
    length: usize,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let mut walk = Walk {
        at,
        techniques,
        length,
        digit: Digit::from_index(0),
        links: Vec::new(),
        successors: Vec::new(),
        starts: Vec::new(),
        path: ArrayVec::new(),
        contest: Contest::default(),
    };
    for (digit, places) in at.changed_places(sink) {
        if places.len() > 2 * length && is_doubtful(at, digit, sink) {
            walk.digit = digit;
            walk.gather_links();
            walk.join_links(sink)?;
            for first in 0..walk.links.len() {
                walk.extend(first, BitSet::EMPTY, sink)?;
            }
        }
    }
    walk.contest.finish(sink)
}

impl<'a, const B: usize, const W: usize> Walk<'a, B, W> {
    fn gather_links(&mut self) {
        let (at, all) = (self.at, self.at.places_of(self.digit));
        self.links.clear();
        for unit in &at.geometry.houses {
            let places = all & unit.cells;
            let Some(first) = places.first().filter(|_| several(places)) else {
                continue;
            };
            if !several(places.without(first)) {
                self.add_link(unit, places, places.without(first));
                continue;
            }
            // One end is all that some crossing house has of the places.
            let mut tried = ArrayVec::<BitSet<B, W>, 16>::new();
            for crossing in places.iter().flat_map(|cell| at.houses_at(cell)) {
                let (end, rest) = (places & crossing.cells, places - crossing.cells);
                if !several(end) || rest.is_empty() || tried.contains(&end) {
                    continue;
                }
                // A full list only costs time: `add_link` drops what it has already.
                let _ = tried.try_push(end);
                if !several(rest)
                    || at
                        .houses_around(rest)
                        .any(|other| other.house != unit.house)
                {
                    self.add_link(unit, places, end);
                }
            }
        }
    }

    fn add_link(&mut self, unit: &'a Unit<B, W>, places: BitSet<B, W>, end: BitSet<B, W>) {
        let rest = places - end;
        if !(self.links.iter()).any(|link| link.from.cells == end && link.to.cells == rest) {
            let [a, b] = [rest, end].map(|cells| End {
                cells,
                seen: self.at.seen_by(cells, self.digit),
            });
            let grouped = several(end) || several(rest);
            self.links.extend([(a, b), (b, a)].map(|(from, to)| Link {
                unit,
                from,
                to,
                grouped,
            }));
        }
    }

    fn join_links(&mut self, sink: &mut Sink<'_>) -> Flow {
        self.successors.clear();
        self.starts.clear();
        self.starts.push(0);
        for link in &self.links {
            sink.tick()?;
            let reach = link.to.seen - link.from.cells;
            let follows = |&n: &usize| self.links[n].from.cells.is_subset(reach);
            self.successors
                .extend((0..self.links.len()).filter(follows));
            self.starts.push(self.successors.len());
        }
        Ok(())
    }

    /// Adds link `n` to the path, whose links have the cells `used`.
    fn extend(&mut self, n: usize, used: BitSet<B, W>, sink: &mut Sink<'_>) -> Flow {
        let cells = self.links[n].from.cells | self.links[n].to.cells;
        if !cells.is_disjoint(used) {
            return Ok(());
        }
        self.path.push(n);
        if self.path.len() < self.length {
            sink.tick()?;
            for next in self.starts[n]..self.starts[n + 1] {
                self.extend(self.successors[next], used | cells, sink)?;
            }
        } else if self.path[0] < n {
            self.conclude(used | cells, sink)?;
        }
        self.path.pop();
        Ok(())
    }

    fn conclude(&mut self, used: BitSet<B, W>, sink: &mut Sink<'_>) -> Flow {
        let (at, digit, links) = (self.at, self.digit, &self.links);
        let (first, last) = (
            links[self.path[0]].from,
            links[self.path[self.length - 1]].to,
        );
        let joints = || (self.path.windows(2)).map(|pair| (links[pair[0]].to, links[pair[1]].from));
        let mut struck = first.seen & last.seen;
        // In a ring each joint holds the digit. It is reported from its lowest link only.
        let is_ring = last.cells.is_subset(first.seen);
        if is_ring {
            if self.path.iter().any(|&n| n < self.path[0]) || self.path[0] % 2 == 1 {
                return Ok(());
            }
            struck = joints().fold(struck, |struck, (a, b)| struck | (a.seen & b.seen));
        }
        struck -= used;
        if struck.is_empty() {
            return Ok(());
        }
        let path: ArrayVec<_, 4> = self.path.iter().map(|&n| links[n]).collect();
        let (technique, rating) = classify(&path);
        if !self.techniques.contains(&technique) {
            return Ok(());
        }
        self.contest
            .enter(sink, rating, Contest::by_removals(struck.len()), || {
                let mut step = Step::new(technique);
                (path.iter()).for_each(|link| at.rest_on_house(&mut step, link.unit, digit));
                for (a, b) in joints().chain(is_ring.then_some((last, first))) {
                    (step.houses).extend(
                        at.houses_around(a.cells | b.cells)
                            .next()
                            .map(|unit| unit.house),
                    );
                }
                let node = |end: End<B, W>| Node {
                    digit,
                    cells: at.geometry.cells(end.cells),
                };
                let written = |link: &Link<'_, B, W>| StrongLink {
                    ends: [node(link.from), node(link.to)],
                    basis: Basis::House(link.unit.house),
                };
                step.show(Pattern::StrongLinks {
                    digit,
                    chain: path.iter().map(written).collect(),
                    is_loop: is_ring,
                });
                at.strike(&mut step, struck, digit.into());
                step
            })
    }
}

/// A run is rated by its length, and by the kinds of house that its links are in.
fn classify<const B: usize, const W: usize>(path: &[Link<'_, B, W>]) -> (Technique, Rating) {
    let has = |kind: fn(House) -> bool| path.iter().any(|link| kind(link.unit.house));
    let row = has(|house| matches!(house, House::Row(_)));
    let column = has(|house| matches!(house, House::Column(_)));
    let is_box = |house| matches!(house, House::Box(_));
    let extra = has(|house| !matches!(house, House::Row(_) | House::Column(_) | House::Box(_)));
    let surcharge = match (has(is_box), row && column) {
        _ if extra || path.iter().any(|link| link.grouped) => 3,
        (boxed, crossed) => u16::from(boxed) + u16::from(crossed),
    };
    let (technique, base) = match path.len() {
        3 => (Technique::ThreeStrongLinks, 54),
        4 => (Technique::FourStrongLinks, 58),
        _ if path
            .iter()
            .any(|link| link.grouped && is_box(link.unit.house)) =>
        {
            (Technique::EmptyRectangle, 40)
        }
        _ if extra || has(is_box) => (Technique::TurbotFish, 40),
        _ if row && column => (Technique::TwoStringKite, 40),
        _ => (Technique::Skyscraper, 40),
    };
    (technique, Rating::tenths(base + surcharge))
}

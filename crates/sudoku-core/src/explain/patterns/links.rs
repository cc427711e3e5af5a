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

use super::Sets;
use super::best::Best;
use super::doubt::is_doubtful;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::width::Set;
use crate::explain::{Basis, Node, Pattern, Rating, Step, StrongLink, Technique};
use crate::{Digit, House};

#[derive(Clone)]
struct End<S> {
    cells: S,
    /// The digit's places that see all of `cells`.
    seen: S,
}

/// A strong link, in one direction.
struct Link<S> {
    house: usize,
    from: End<S>,
    to: End<S>,
    grouped: bool,
}

/// The search on one digit.
struct Walk<'a, S> {
    sets: &'a Sets<'a, S>,
    techniques: &'a [Technique],
    length: usize,
    digit: Digit,
    /// Each link is followed by its reverse.
    links: Vec<Link<S>>,
    /// The links that can follow link `n` are `successors[starts[n]..starts[n + 1]]`.
    successors: Vec<usize>,
    starts: Vec<usize>,
    path: ArrayVec<usize, 4>,
    best: Best,
}

/// Finds runs of `length` strong links that are one of `techniques`.
pub(crate) fn strong_links<S: Set>(
    techniques: &[Technique],
    length: usize,
    sets: &Sets<'_, S>,
    sink: &mut Sink<'_>,
) -> Flow {
    let mut walk = Walk {
        sets,
        techniques,
        length,
        digit: Digit::from_index(0),
        links: Vec::new(),
        successors: Vec::new(),
        starts: Vec::new(),
        path: ArrayVec::new(),
        best: Best::default(),
    };
    for digit in sets.changed_digits(sink) {
        if sets.places_of(digit).len() > 2 * length && is_doubtful(sets, digit, sink) {
            walk.digit = digit;
            walk.gather_links();
            walk.join_links(sink)?;
            for first in 0..walk.links.len() {
                walk.extend(first, &S::default(), sink)?;
            }
        }
    }
    walk.best.finish(sink)
}

impl<S: Set> Walk<'_, S> {
    fn gather_links(&mut self) {
        let (sets, all) = (self.sets, self.sets.places_of(self.digit));
        self.links.clear();
        for (house, cells) in sets.houses.iter().enumerate() {
            let places = all.and(cells);
            let mut others = places.clone();
            if others.pop_first().is_none() || others.is_empty() {
                continue;
            }
            if !others.has_more_than(1) {
                self.add_link(house, &places, &others);
                continue;
            }
            // One end is all that some crossing house has of the places.
            let mut tried = ArrayVec::<S, 16>::new();
            for cell in places.iter() {
                for crossing in sets.houses_at(cell) {
                    let end = places.and(&sets.houses[crossing]);
                    if !end.has_more_than(1) || end == places || tried.contains(&end) {
                        continue;
                    }
                    let rest = places.minus(&end);
                    if !rest.has_more_than(1)
                        || sets.houses_around(&rest).any(|other| other != house)
                    {
                        self.add_link(house, &places, &end);
                    }
                    // A full list only costs time: `add_link` drops what it has already.
                    let _ = tried.try_push(end);
                }
            }
        }
    }

    #[inline(never)]
    fn add_link(&mut self, house: usize, places: &S, end: &S) {
        let rest = places.minus(end);
        if !(self.links.iter()).any(|link| link.from.cells == *end && link.to.cells == rest) {
            let grouped = end.has_more_than(1) || rest.has_more_than(1);
            let end_of = |cells: S| End {
                seen: self.sets.seen_by(&cells, self.digit),
                cells,
            };
            let (a, b) = (end_of(rest), end_of(end.clone()));
            let link = |from, to| Link {
                house,
                from,
                to,
                grouped,
            };
            self.links.push(link(a.clone(), b.clone()));
            self.links.push(link(b, a));
        }
    }

    fn join_links(&mut self, sink: &mut Sink<'_>) -> Flow {
        self.successors.clear();
        self.starts.clear();
        self.starts.push(0);
        for link in &self.links {
            sink.tick()?;
            let reach = link.to.seen.minus(&link.from.cells);
            for (n, next) in self.links.iter().enumerate() {
                if next.from.cells.is_subset(&reach) {
                    self.successors.push(n);
                }
            }
            self.starts.push(self.successors.len());
        }
        Ok(())
    }

    /// Adds link `n` to the path, whose links have the cells `used`.
    fn extend(&mut self, n: usize, used: &S, sink: &mut Sink<'_>) -> Flow {
        let cells = self.links[n].from.cells.or(&self.links[n].to.cells);
        if !cells.is_disjoint(used) {
            return Ok(());
        }
        let used = used.or(&cells);
        self.path.push(n);
        if self.path.len() < self.length {
            sink.tick()?;
            for next in self.starts[n]..self.starts[n + 1] {
                self.extend(self.successors[next], &used, sink)?;
            }
        } else if self.path[0] < n {
            self.conclude(&used, sink)?;
        }
        self.path.pop();
        Ok(())
    }

    fn conclude(&mut self, used: &S, sink: &mut Sink<'_>) -> Flow {
        let links = &self.links;
        let (first, last) = (
            &links[self.path[0]].from,
            &links[self.path[self.length - 1]].to,
        );
        let mut struck = first.seen.and(&last.seen);
        // In a ring each joint holds the digit. It is reported from its lowest link only.
        let is_ring = last.cells.is_subset(&first.seen);
        if is_ring {
            if self.path.iter().any(|&n| n < self.path[0]) || self.path[0] % 2 == 1 {
                return Ok(());
            }
            for pair in self.path.windows(2) {
                struck = struck.or(&links[pair[0]].to.seen.and(&links[pair[1]].from.seen));
            }
        }
        if struck.is_subset(used) {
            return Ok(());
        }
        self.enter(&struck.minus(used), is_ring, sink)
    }

    #[inline(never)]
    fn enter(&mut self, struck: &S, is_ring: bool, sink: &mut Sink<'_>) -> Flow {
        let (at, links) = (self.sets.at, &self.links);
        let kind = |&n: &usize| (at.house(links[n].house), links[n].grouped);
        let (technique, rating) =
            classify(&ArrayVec::<_, 4>::from_iter(self.path.iter().map(kind)));
        let rank = Best::by_removals(struck.len());
        if !self.techniques.contains(&technique) || !self.best.wants(rating, rank) {
            return Ok(());
        }
        let mut path = Vec::new();
        for link in self.path.iter().map(|&n| &links[n]) {
            path.push((link.house, [link.from.cells.list(), link.to.cells.list()]));
        }
        let step = write(technique, at, self.digit, &path, is_ring, &struck.list());
        self.best.enter(sink, rating, rank, step)
    }
}

/// `path` has each link's house and its two ends.
fn write(
    technique: Technique,
    at: Position<'_>,
    digit: Digit,
    path: &[(usize, [Vec<usize>; 2])],
    is_loop: bool,
    struck: &[usize],
) -> Step {
    let (mut step, mut chain) = (Step::new(technique), Vec::new());
    let node = |cells| Node {
        digit,
        cells: at.geometry.cells(cells),
    };
    for (n, (house, [from, to])) in path.iter().enumerate() {
        at.rest_on_house(&mut step, *house, digit);
        if n + 1 < path.len() || is_loop {
            at.name_house(
                &mut step,
                &[&to[..], &path[(n + 1) % path.len()].1[0]].concat(),
            );
        }
        chain.push(StrongLink {
            ends: [node(from), node(to)],
            basis: Basis::House(at.house(*house)),
        });
    }
    step.show(Pattern::StrongLinks {
        digit,
        chain,
        is_loop,
    });
    at.strike(&mut step, struck, digit.into());
    step
}

/// A run is rated by its length, and by the kinds of house that its links are in. `path` has each
/// link's house, and whether an end of it is a group.
fn classify(path: &[(House, bool)]) -> (Technique, Rating) {
    let has = |kind: fn(House) -> bool| path.iter().any(|link| kind(link.0));
    let row = has(|house| matches!(house, House::Row(_)));
    let column = has(|house| matches!(house, House::Column(_)));
    let is_box = |house| matches!(house, House::Box(_));
    let extra = has(|house| !matches!(house, House::Row(_) | House::Column(_) | House::Box(_)));
    let surcharge = match (has(is_box), row && column) {
        _ if extra || path.iter().any(|link| link.1) => 3,
        (boxed, crossed) => u16::from(boxed) + u16::from(crossed),
    };
    let (technique, base) = match path.len() {
        3 => (Technique::ThreeStrongLinks, 54),
        4 => (Technique::FourStrongLinks, 58),
        _ if path.iter().any(|link| link.1 && is_box(link.0)) => (Technique::EmptyRectangle, 40),
        _ if extra || has(is_box) => (Technique::TurbotFish, 40),
        _ if row && column => (Technique::TwoStringKite, 40),
        _ => (Technique::Skyscraper, 40),
    };
    (technique, Rating::tenths(base + surcharge))
}

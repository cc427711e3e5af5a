//! Counts tilings up to symmetry, by Burnside's lemma: the number of classes is the mean, over the
//! symmetries, of the tilings that each leaves as they are.
//!
//! Such a tiling is made of whole *orbits*: a placement, its image, the image of that, and so on.
//! So those tilings are the solutions of a smaller exact cover problem, whose options are orbits.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use hashbrown::HashSet;

use super::{Cell, Item, Motions, Placement, Tiling};
use crate::cover::{Error, Problem};
use crate::{Budget, Count, Stopped};

impl Tiling {
    /// Counts the tilings, taking as one those that a turn or a mirror image of the region makes
    /// of each other.
    ///
    /// A symmetry counts if it takes the set of pieces to itself. A mirror may thus exchange two
    /// pieces that are mirror images, as in the Soma cube.
    pub fn count_distinct(&self) -> Count {
        self.count_distinct_within(&Budget::unlimited())
    }

    /// As [`count_distinct`](Self::count_distinct), under a budget. There is a search for each
    /// symmetry, and a limit on nodes applies to each.
    pub fn count_distinct_within(&self, budget: &Budget) -> Count {
        if !self.has_right_area() {
            return Count::Exact(0);
        }
        let symmetries = self.symmetries();
        let mut sum = self.problem.solver().budget(budget).count();
        for symmetry in &symmetries[1..] {
            if sum.is_exact() && sum.found() > 0 {
                let out_of_memory = Count::Stopped {
                    found: 0,
                    reason: Stopped::OutOfMemory,
                };
                sum = sum
                    + self
                        .count_unchanged(symmetry, budget)
                        .unwrap_or(out_of_memory);
            }
        }
        let found = sum.found().div_ceil(symmetries.len() as u128);
        match sum {
            Count::Exact(_) => Count::Exact(found),
            Count::AtLeast(_) => Count::AtLeast(found),
            Count::Stopped { reason, .. } => Count::Stopped { found, reason },
        }
    }

    /// The different symmetries of the problem. The identity comes first.
    fn symmetries(&self) -> Vec<Symmetry> {
        let mut symmetries = Vec::<Symmetry>::new();
        for turn in Motions::TurnAndMirrorInSpace.orientations() {
            let cells = self.region.images(turn);
            if cells.iter().all(|&cell| self.region.contains(cell))
                && symmetries.iter().all(|other| other.cells != cells)
                && let Some(pieces) = self.piece_images(&cells)
            {
                symmetries.push(Symmetry { cells, pieces });
            }
        }
        symmetries
    }

    /// For each piece, one with the same copies that has its placements once each cell has gone to
    /// its image. Pieces that are alike keep their order.
    fn piece_images(&self, images: &[Cell]) -> Option<Vec<usize>> {
        // The placements of one piece stand together.
        let ids = &self.problem.ids;
        let start = |piece: usize| ids.partition_point(|placement| placement.piece < piece);
        let placements = |piece: usize| &ids[start(piece)..start(piece + 1)];
        let mut is_taken = vec![false; self.pieces.len()];
        let mut pieces = Vec::new();
        for (from, piece) in self.pieces.iter().enumerate() {
            let moved = placements(from).iter();
            let moved: HashSet<_> = moved.map(|old| self.moved(&old.cells, images)).collect();
            let to = (0..self.pieces.len()).find(|&to| {
                !is_taken[to]
                    && self.pieces[to].times == piece.times
                    && placements(to).len() == moved.len()
                    && placements(to).iter().all(|new| moved.contains(&new.cells))
            })?;
            is_taken[to] = true;
            pieces.push(to);
        }
        Some(pieces)
    }

    fn moved(&self, cells: &[Cell], images: &[Cell]) -> Vec<Cell> {
        let places = cells.iter().filter_map(|&cell| self.region.index(cell));
        let mut moved = Vec::from_iter(places.map(|place| images[place]));
        tiny_sort::unstable::sort(&mut moved);
        moved
    }

    /// The orbit of `first`, if that is its least placement and no two of them overlap.
    fn orbit(&self, first: &Placement, symmetry: &Symmetry) -> Option<Vec<Placement>> {
        let image = |last: &Placement| {
            let (piece, cells) = (
                symmetry.pieces[last.piece],
                self.moved(&last.cells, &symmetry.cells),
            );
            Some(Placement { piece, cells }).filter(|next| next != first)
        };
        let orbit = Vec::from_iter(core::iter::successors(Some(first.clone()), image));
        // If two overlap, so do the first and some other.
        let overlaps = |other: &Placement| {
            let is_shared = |cell| first.cells.binary_search(cell).is_ok();
            other.cells.iter().any(is_shared)
        };
        let is_least = orbit.iter().all(|placement| first <= placement);
        (is_least && !orbit[1..].iter().any(overlaps)).then_some(orbit)
    }

    /// Counts the tilings that `symmetry` leaves as they are.
    fn count_unchanged(&self, symmetry: &Symmetry, budget: &Budget) -> Result<Count, Error> {
        // An orbit has equally many copies of each of its pieces, so the least stands for them all.
        // Its id is that piece and the copies.
        let mut orbits = Vec::new();
        let mut has_several = vec![false; self.pieces.len()];
        let is_limited = |piece: usize| self.problem.items.number(&Item::Piece(piece)).is_some();
        for orbit in self
            .problem
            .ids
            .iter()
            .filter_map(|first| self.orbit(first, symmetry))
        {
            let piece = orbit[0].piece;
            let copies = orbit
                .iter()
                .filter(|placement| placement.piece == piece)
                .count() as u32;
            if copies <= *self.pieces[piece].times.end() {
                has_several[piece] |= copies > 1 && is_limited(piece);
                orbits.push(((piece, copies), orbit));
            }
        }

        let mut problem = Problem::new();
        for &cell in self.region.cells() {
            problem.add_primary(Item::Cell(cell))?;
        }
        let is_least = |piece: usize| {
            let next = |&last: &usize| Some(symmetry.pieces[last]).filter(|&next| next != piece);
            core::iter::successors(Some(piece), next).all(|other| piece <= other)
        };
        for piece in (0..self.pieces.len()).filter(|&piece| is_limited(piece) && is_least(piece)) {
            let (least, most) = self.pieces[piece].times.clone().into_inner();
            let least = if has_several[piece] {
                least.min(1)
            } else {
                least
            };
            problem.add_primary_times(Item::Piece(piece), least..=most)?;
        }
        for (id, orbit) in orbits {
            let cells = orbit
                .into_iter()
                .flat_map(|placement| placement.cells)
                .map(Item::Cell);
            problem.add_option(
                id,
                cells.chain(is_limited(id.0).then_some(Item::Piece(id.0))),
            )?;
        }
        let solver = problem.solver().budget(budget);
        if !has_several.contains(&true) {
            return Ok(solver.count());
        }

        // An option covers an item only once, so the copies are added up in each solution.
        let mut found = 0;
        let end = solver.visit(|ids| {
            let copies = |piece: usize| ids.iter().filter(|id| id.0 == piece).map(|id| id.1).sum();
            let mut checked = (0..self.pieces.len()).filter(|&piece| has_several[piece]);
            found +=
                u128::from(checked.all(|piece| self.pieces[piece].times.contains(&copies(piece))));
            ControlFlow::<()>::Continue(())
        });
        Ok(end.map_or_else(
            |reason| Count::Stopped { found, reason },
            |_| Count::Exact(found),
        ))
    }
}

/// The image of each cell of the region, and of each piece.
struct Symmetry {
    cells: Vec<Cell>,
    pieces: Vec<usize>,
}

//! Draws as many clues as a grid has room for, of any kinds. Their recipes say what each clue asks.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;
use backtrack::{Meter, Rng, Stopped};

use super::Symmetry;
use super::sites::{self, Lattice, MOVES, offset};
use crate::rule::{Recipe, Sample, Site};
use crate::{Cell, Clue, Layout, Puzzle, Rule};

/// The fewest cells of a line. One of two would be a dot, drawn large.
const SHORTEST_LINE: usize = 3;

/// Each cage draws its size from these.
const CAGE_SIZES: [usize; 6] = [2, 2, 3, 3, 3, 4];

/// A clue and its images under the symmetry. They stay or go together.
#[derive(Clone)]
pub(super) struct Group {
    pub(super) kind: Clue,
    pub(super) rules: Vec<Rule>,
    /// The number of their cells.
    pub(super) size: usize,
}

/// Something to try.
enum Try {
    At(Vec<Cell>),
    /// A line or a cage of so many cells, from this one.
    From(Cell, usize),
}

struct Placer<'a> {
    layout: &'a Layout,
    grid: &'a [u8],
    symmetry: Symmetry,
    lattice: Lattice,
    rng: &'a mut Rng,
    /// The places that have been looked at.
    nodes: u64,
}

/// Clues that `grid` meets, beside the rules of `frame`. The kinds take turns, longest lines first.
pub(super) fn place(
    frame: &Puzzle,
    grid: &[u8],
    kinds: &[Clue],
    symmetry: Symmetry,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<Group>, Stopped> {
    let mut placer = Placer {
        layout: frame.layout(),
        grid,
        symmetry,
        lattice: Lattice::new(frame),
        rng,
        nodes: 0,
    };
    let mut tries = Vec::from_iter(kinds.iter().map(|kind| placer.tries(kind.recipe().site)));
    let mut groups = Vec::new();
    while tries.iter().any(|tries| !tries.is_empty()) {
        for (&kind, tries) in kinds.iter().zip(&mut tries) {
            while let Some(next) = tries.pop() {
                let group = placer.attempt(kind, next);
                meter.spend(1 + core::mem::take(&mut placer.nodes), || None)?;
                if let Some(group) = group {
                    groups.push(group);
                    break;
                }
            }
        }
    }
    Ok(groups)
}

impl Placer<'_> {
    /// The last is to be tried first.
    fn tries(&mut self, site: Site) -> Vec<Try> {
        let mut tries = Vec::from_iter(sites::fixed(site, self.layout).into_iter().map(Try::At));
        self.rng.shuffle(&mut tries);
        let sizes = match site {
            // A line with nearly every digit gives them away.
            Site::Line { longest, .. } => {
                let longest = longest.min(self.layout.side().saturating_sub(2));
                SHORTEST_LINE..longest.max(SHORTEST_LINE) + 1
            }
            Site::Cage => 0..2,
            _ => 0..0,
        };
        for size in sizes {
            let mut cells = Vec::from_iter(self.layout.cells());
            self.rng.shuffle(&mut cells);
            tries.extend(cells.into_iter().map(|cell| Try::From(cell, size)));
        }
        tries
    }

    fn attempt(&mut self, kind: Clue, next: Try) -> Option<Group> {
        match (next, kind.recipe().site) {
            (Try::At(cells), _) => self.accept(kind, &cells),
            (Try::From(first, _), _) if !self.lattice.is_free(first, (0, 0)) => None,
            (Try::From(first, length), Site::Line { may_start, .. }) => {
                self.line(kind, may_start, &mut vec![first], length)
            }
            (Try::From(first, _), _) => self.cage(kind, first),
        }
    }

    /// Goes on from the end of `cells`, straight or sideways by choice, and never in a sharp turn.
    fn line(
        &mut self,
        kind: Clue,
        may_start: fn(Sample<'_>, usize) -> bool,
        cells: &mut Vec<Cell>,
        length: usize,
    ) -> Option<Group> {
        if cells.len() == length {
            return self.accept(kind, cells);
        }
        let (end, mut moves) = (cells[cells.len() - 1], MOVES);
        let heading = offset(cells[cells.len().saturating_sub(2)], end);
        moves
            .chunks_mut(4)
            .for_each(|moves| self.rng.shuffle(moves));
        for (down, right) in moves {
            let Some(next) = self.layout.step(end, down, right) else {
                continue;
            };
            let is_free =
                self.lattice.is_free(next, (0, 0)) && self.lattice.is_free(end, (down, right));
            if !is_free || down * heading.0 + right * heading.1 < 0 || cells.contains(&next) {
                continue;
            }
            cells.push(next);
            self.nodes += 1;
            let starts_well = |image: &Vec<Cell>| self.read(image, &|line| may_start(line, length));
            if starts_well(cells)
                && self.images(cells).iter().skip(1).all(starts_well)
                && let Some(group) = self.line(kind, may_start, cells, length)
            {
                return Some(group);
            }
            cells.pop();
        }
        None
    }

    fn cage(&mut self, kind: Clue, first: Cell) -> Option<Group> {
        let mut cells = vec![first];
        for _ in 1..CAGE_SIZES[self.rng.index(CAGE_SIZES.len())] {
            let around = |&cell: &Cell| MOVES[..4].iter().map(move |&by| (cell, by));
            let step = |(cell, (down, right))| self.layout.step(cell, down, right);
            let mut next = Vec::from_iter(cells.iter().flat_map(around).filter_map(step));
            next.retain(|&cell| self.lattice.is_free(cell, (0, 0)) && !cells.contains(&cell));
            cells.extend(self.rng.choose(&next));
        }
        (cells.len() > 1).then(|| self.accept(kind, &cells))?
    }

    /// `cells`, and where each turn or mirror takes them.
    fn images(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let (side, mut images) = (self.layout.side(), Vec::new());
        for cell in cells.iter().filter_map(|cell| cell.index(side)) {
            let places = self.symmetry.images(cell, side);
            images.resize(places.len(), Vec::new());
            (images.iter_mut().zip(places))
                .for_each(|(image, at)| image.push(Cell::at(at.into(), side)));
        }
        images
    }

    fn read<R>(&self, cells: &[Cell], job: &dyn Fn(Sample<'_>) -> R) -> R {
        let side = self.layout.side();
        let digit = |cell: &Cell| self.grid[cell.row() * side + cell.column()];
        let digits = ArrayVec::<_, { crate::model::MAX_SIDE }>::from_iter(cells.iter().map(digit));
        job(Sample {
            cells,
            digits: &digits,
            top: side as u8,
        })
    }

    /// The clues on `cells` and their images, if the grid meets them all and has room.
    fn accept(&mut self, kind: Clue, cells: &[Cell]) -> Option<Group> {
        let Recipe { site, clue } = kind.recipe();
        let (mut images, mut seen) = (self.images(cells), Vec::new());
        images.retain_mut(|image| {
            let mut key = image.clone();
            match site {
                Site::Line { .. } | Site::Edge => {}
                Site::Diagonal => tiny_sort::unstable::sort(&mut key),
                Site::Cage | Site::Border | Site::House => {
                    tiny_sort::unstable::sort(&mut key);
                    image.clone_from(&key);
                }
            }
            let is_new = !seen.contains(&key);
            seen.push(key);
            is_new
        });
        let rules = images.iter().map(|image| self.read(image, &clue));
        let rules = rules.collect::<Option<_>>()?;
        let size = images.len() * cells.len();
        (self.lattice.take(site, &images)).then_some(Group { kind, rules, size })
    }
}

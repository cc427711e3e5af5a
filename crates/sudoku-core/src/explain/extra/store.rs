//! One position with its strong links and almost locked sets, which all finders of this folder share.
//!
//! Each list is made when it is first asked for, and serves until the next step is taken.

use alloc::{rc::Rc, vec, vec::Vec};
use core::cell::OnceCell;

use smallvec::SmallVec;

use crate::explain::cells::Cells;
use crate::explain::sink::{Halt, Position, Sink};
use crate::explain::width::{self, by_width};
use crate::explain::{AlmostLockedSet, Premise, Step};
use crate::{Candidates, Cell, Digit, House, Solution};

/// The most candidates of a set. No set of a 9×9 grid has more.
const MOST_DIGITS: usize = 9;

#[derive(Debug)]
pub(crate) struct Store {
    pub(super) side: usize,
    /// Rows, columns, boxes, then the houses of the rules.
    pub(super) houses: Vec<(House, Cells)>,
    /// For each cell, the places of its houses in `houses`.
    pub(super) houses_of: Vec<SmallVec<[u32; 4]>>,
    pub(super) peers: Vec<Cells>,
    pub(super) blanks: Cells,
    pub(super) candidates: Vec<Candidates>,
    /// By digit: the blank cells that may hold it.
    places: Vec<Cells>,
    /// By digit: the cells that hold it.
    pub(super) placed: Vec<Cells>,
    /// It may spare a search that is bound to fail. No step rests on it.
    pub(super) solution: Option<Solution>,
    links: OnceCell<Vec<Link>>,
    grouped_links: OnceCell<Vec<Link>>,
    sets: OnceCell<Vec<Set>>,
    /// By digit: see [`Store::doubtful`].
    pub(super) doubts: Vec<OnceCell<Cells>>,
}

/// A house has a digit in one end or the other.
#[derive(Debug)]
pub(super) struct Link {
    pub(super) house: usize,
    pub(super) digit: Digit,
    pub(super) ends: [Cells; 2],
}

/// An almost locked set: n cells of a house with n + 1 candidates, so that it lacks just one.
#[derive(Debug)]
pub(super) struct Set {
    pub(super) house: usize,
    pub(super) cells: Cells,
    pub(super) digits: Candidates,
    /// One for each digit, in order.
    pub(super) nodes: Vec<Node>,
}

/// The statement that one of some cells holds a digit.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) digit: Digit,
    pub(super) cells: Cells,
    /// The digit's places that see all of `cells`.
    pub(super) seen: Cells,
}

impl Set {
    /// `digit` must be one of its own.
    pub(super) fn node(&self, digit: Digit) -> &Node {
        &self.nodes[(self.digits & Candidates::up_to(digit.index())).len()]
    }
}

impl Store {
    /// The store of a position, which the sink keeps for the next finder.
    #[inline(never)]
    pub(super) fn of(at: Position<'_>, sink: &mut Sink<'_>) -> Rc<Self> {
        let kept = sink.shared.take().and_then(|any| any.downcast().ok());
        let store = kept.unwrap_or_else(|| Rc::new(Self::new(at)));
        sink.shared = Some(store.clone());
        store
    }

    fn new(at: Position<'_>) -> Self {
        fn convert<S: width::Set>(side: usize, sets: &[S]) -> Vec<Cells> {
            let mut words = [0; 64];
            let words = &mut words[..S::stride(side)];
            let one = |set: &S| {
                set.store(words);
                Cells::from_words(words)
            };
            sets.iter().map(one).collect()
        }
        let (geometry, state, side) = (at.geometry, at.state, at.geometry.side);
        let houses = by_width!(&geometry.shape, |shape| convert(side, &shape.houses));
        let (mut blanks, mut placed) = (Cells::default(), vec![Cells::default(); side]);
        for (cell, &value) in state.values.iter().enumerate() {
            (Digit::new(value).map_or(&mut blanks, |digit| &mut placed[digit.index()]))
                .insert(cell);
        }
        Self {
            side,
            houses: (geometry.houses.iter().map(|house| house.0).zip(houses)).collect(),
            houses_of: geometry.houses_of.clone(),
            peers: by_width!(&geometry.shape, |shape| convert(side, &shape.peers)),
            blanks,
            candidates: state.candidates.clone(),
            places: by_width!(&state.places, |places| convert(side, &places.digits)),
            placed,
            solution: at.solution.cloned(),
            links: OnceCell::new(),
            grouped_links: OnceCell::new(),
            sets: OnceCell::new(),
            doubts: vec![OnceCell::new(); geometry.side],
        }
    }

    pub(super) fn digits(&self) -> Candidates {
        Candidates::up_to(self.side)
    }

    pub(super) fn places(&self, digit: Digit) -> &Cells {
        &self.places[digit.index()]
    }

    pub(super) fn places_in(&self, house: usize, digit: Digit) -> Cells {
        self.places(digit) & &self.houses[house].1
    }

    pub(super) fn houses_at(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.houses_of[cell].iter().map(|&house| house as usize)
    }

    /// Those of `among` that are peers of all `cells`.
    pub(super) fn seeing_all(&self, cells: &Cells, among: &Cells) -> Cells {
        (cells.iter()).fold(among.clone(), |left, cell| left & &self.peers[cell])
    }

    /// The peers of any of `cells`.
    pub(super) fn seeing_any(&self, cells: &Cells) -> Cells {
        (cells.iter()).fold(Cells::default(), |seen, cell| seen | &self.peers[cell])
    }

    pub(super) fn node(&self, digit: Digit, cells: Cells) -> Node {
        let seen = self.seeing_all(&cells, self.places(digit));
        Node { digit, cells, seen }
    }

    /// The blanks with two candidates.
    pub(super) fn bivalue_cells(&self) -> impl Iterator<Item = usize> {
        (self.blanks.iter()).filter(|&cell| self.candidates[cell].len() == 2)
    }

    /// The links between two cells, by digit and then by house.
    pub(super) fn links(&self) -> &[Link] {
        self.links.get_or_init(|| self.gather_links(false))
    }

    /// The links of which an end is a group: several cells that share a second house.
    pub(super) fn grouped_links(&self) -> &[Link] {
        self.grouped_links.get_or_init(|| self.gather_links(true))
    }

    fn gather_links(&self, is_grouped: bool) -> Vec<Link> {
        let mut links: Vec<Link> = Vec::new();
        for digit in self.digits() {
            for house in 0..self.houses.len() {
                let (places, start) = (self.places_in(house, digit), links.len());
                let mut add = |end: Cells| {
                    if !links[start..].iter().any(|link| link.ends.contains(&end)) {
                        let ends = [&places - &end, end];
                        links.push(Link { house, digit, ends });
                    }
                };
                match (places.len(), is_grouped) {
                    (2, false) => add(places.iter().skip(1).collect()),
                    (3.., true) => {
                        for crossing in places.iter().flat_map(|cell| self.houses_at(cell)) {
                            let rest = &places - &self.houses[crossing].1;
                            let holds_rest = |other: usize| {
                                other != house && rest.is_subset(&self.houses[other].1)
                            };
                            if rest
                                .first()
                                .is_some_and(|cell| self.houses_at(cell).any(holds_rest))
                            {
                                add(rest);
                            }
                        }
                    }
                    _ => {}
                }
            }
        }
        links
    }

    /// Every almost locked set, from the smallest. A set in two houses counts once.
    pub(super) fn sets(&self, sink: &mut Sink<'_>) -> Result<&[Set], Halt> {
        if let Some(sets) = self.sets.get() {
            return Ok(sets);
        }
        let mut found = Vec::new();
        for house in 0..self.houses.len() {
            let subsets = self.subsets(house, 1, sink)?.into_iter();
            found
                .extend(subsets.map(|(cells, digits)| (digits.len(), cells, house, digits.bits())));
        }
        tiny_sort::unstable::sort(&mut found);
        found.dedup_by(|a, b| a.1 == b.1);
        let set = |(_, cells, house, digits): (_, Cells, _, _)| {
            let digits = Candidates::from_bits(digits);
            let node = |digit| self.node(digit, &cells & self.places(digit));
            let nodes = digits.iter().map(node).collect();
            Set {
                house,
                cells,
                digits,
                nodes,
            }
        };
        Ok(self
            .sets
            .get_or_init(|| found.into_iter().map(set).collect()))
    }

    /// The sets of blanks of a house that have more candidates than cells, by `spare` at most.
    pub(super) fn subsets(
        &self,
        house: usize,
        spare: usize,
        sink: &mut Sink<'_>,
    ) -> Result<Vec<(Cells, Candidates)>, Halt> {
        let blanks = Vec::from_iter((&self.houses[house].1 & &self.blanks).iter());
        let mut pending = vec![(Cells::default(), 0, Candidates::EMPTY, 0)];
        let mut found = Vec::new();
        while let Some((cells, count, digits, next)) = pending.pop() {
            sink.tick()?;
            for (n, &cell) in blanks.iter().enumerate().skip(next) {
                let digits = digits | self.candidates[cell];
                if digits.len() <= MOST_DIGITS.min(count + blanks.len() - n + spare) {
                    pending.push((&cells | &Cells::one(cell), count + 1, digits, n + 1));
                }
            }
            if (count + 1..=count + spare).contains(&digits.len()) {
                found.push((cells, digits));
            }
        }
        Ok(found)
    }
}

/// The writing of steps.
impl Store {
    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.side)
    }

    pub(super) fn cells(&self, cells: &Cells) -> Vec<Cell> {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    /// Adds to `marks` the digit in each of `cells`.
    pub(super) fn list(&self, marks: &mut Vec<(Cell, Digit)>, cells: &Cells, digit: Digit) {
        for mark in cells.iter().map(|cell| (self.cell(cell), digit)) {
            if !marks.contains(&mark) {
                marks.push(mark);
            }
        }
    }

    /// Rests `step` on each of `cells` holding one of its candidates.
    pub(super) fn rest_on_cells(&self, step: &mut Step, cells: &Cells) {
        for cell in cells.iter() {
            let premise = Premise::Cell(self.cell(cell));
            if !step.premises.contains(&premise) {
                step.premises.push(premise);
                for digit in self.candidates[cell] {
                    self.list(&mut step.candidates, &Cells::one(cell), digit);
                }
            }
        }
    }

    /// Rests `step` on `digit` having a place in a house.
    pub(super) fn rest_on_house(&self, step: &mut Step, house: usize, digit: Digit) {
        let places = self.places_in(house, digit);
        step.rest_on_link(self.houses[house].0, digit, self.cells(&places));
        self.list(&mut step.candidates, &places, digit);
    }

    /// Rests `step` on these cells, and gives them as a pattern shows them.
    pub(super) fn rest_on_set(&self, step: &mut Step, cells: &Cells) -> AlmostLockedSet {
        self.rest_on_cells(step, cells);
        AlmostLockedSet {
            cells: self.cells(cells),
            digits: cells
                .iter()
                .flat_map(|cell| self.candidates[cell])
                .collect(),
        }
    }
}

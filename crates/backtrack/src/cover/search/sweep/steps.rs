//! The steps of a sweep, as operations on a state of 128 bits.
//!
//! A step settles some options, of which a solution has at most one. Each item on the frontier has
//! a field of the state, from the step of its first option to that of its last:
//!
//! ```text
//! state:   | 0 1 1 | 1 | 0 | 1 0 | ...
//!            taken   covered   has its second
//!            3 times  or not   colour
//! ```

use alloc::vec::Vec;
use core::ops::Range;

use super::super::incidence::Incidence;
use super::super::order::{Order, Planner};
use super::super::{Entry, Kind, Matrix, SetUpMeter};
use crate::Stopped;

pub(super) type State = u128;

/// What a state must tell about an item.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    /// Nothing, as no set of options can go wrong in it.
    Free,
    /// Whether it is covered.
    Flag { is_required: bool },
    /// How often it is covered. If it cannot be covered too often, the count stops at `least`.
    Counter { least: u32, most: Option<u32> },
    /// 0, the number of one of so many colours, or one more if it is covered without a colour.
    Colour { colours: u32 },
}

impl Field {
    fn bits(self) -> u32 {
        let greatest = match self {
            Self::Free => 0,
            Self::Flag { .. } => 1,
            Self::Counter { least, most } => most.unwrap_or(least),
            Self::Colour { colours } => colours + 1,
        };
        u32::BITS - greatest.leading_zeros()
    }
}

/// What an option does to a field that is more than a flag.
#[derive(Clone, Copy)]
enum Change {
    /// Adds `one`. At `limit` it fails, or else stays.
    Add {
        mask: State,
        one: State,
        limit: State,
        fails: bool,
    },
    Paint {
        mask: State,
        colour: State,
    },
}

/// An option as an operation on states.
pub(super) struct Move {
    pub(super) clash: State,
    set: State,
    changes: Range<u32>,
    pub(super) option: u32,
}

#[derive(Default)]
pub(super) struct Step {
    pub(super) moves: Vec<Move>,
    changes: Vec<Change>,
    /// The flags that every move clashes with.
    pub(super) common: State,
    /// The flags that must be set by the end of the step.
    required: State,
    /// Counters, each with the least value from which it can still reach its lower bound.
    floors: Vec<(State, State)>,
    /// The fields that end with this step.
    ended: State,
}

impl Step {
    /// The state after a move that does not clash with it.
    #[inline(always)]
    pub(super) fn take(&self, mut state: State, taken: &Move) -> Option<State> {
        for &change in &self.changes[taken.changes.start as usize..taken.changes.end as usize] {
            match change {
                Change::Add {
                    mask, one, limit, ..
                } if state & mask < limit => state += one,
                Change::Add { fails: false, .. } => {}
                Change::Paint { mask, colour } if state & mask == 0 || state & mask == colour => {
                    state |= colour
                }
                _ => return None,
            }
        }
        self.end(state | taken.set)
    }

    /// The state for the next step, unless it has fallen short.
    #[inline(always)]
    pub(super) fn end(&self, state: State) -> Option<State> {
        let is_enough = |&(mask, floor): &(State, State)| state & mask >= floor;
        (!state & self.required == 0 && self.floors.iter().all(is_enough))
            .then_some(state & !self.ended)
    }
}

#[derive(Clone, Copy)]
struct Item {
    field: Field,
    /// Its options that no step has had yet.
    left: u32,
    /// Where its field starts, once it has one.
    shift: Option<u8>,
}

/// The state has no room for another field.
pub(super) struct TooWide;

/// Makes the steps one after another.
pub(in super::super) struct Steps {
    incidence: Incidence,
    items: Vec<Item>,
    /// For each pair of an item and a colour, its number among the item's colours, from 1.
    colours: Vec<u32>,
    pub(in super::super) order: Order,
    /// The width of the order that the items were given in.
    pub(in super::super) given_width: u64,
    /// The place in the order, and among that item's options.
    next: (usize, usize),
    is_settled: Vec<bool>,
    pub(super) options_left: usize,
    used: State,
}

impl Steps {
    /// `starts` is how hard it tries for a narrow order: see [`Planner::improve`].
    pub(in super::super) fn new(
        matrix: &Matrix,
        starts: usize,
        set_up: &mut SetUpMeter,
    ) -> Result<Self, Stopped> {
        let (table, incidence) = (&matrix.table, Incidence::new(&matrix.table, set_up)?);
        let mut colours = set_up.filled(matrix.columns - table.kinds.len(), 0)?;
        let mut counts = set_up.filled(table.kinds.len(), 0)?;
        for entry in &table.entries {
            if let Some(pair) = entry.colour()
                && let number @ 0 = &mut colours[pair as usize - table.kinds.len()]
            {
                counts[entry.item()] += 1;
                *number = counts[entry.item()];
            }
        }
        let mut items = super::super::set_up::reserve(table.kinds.len())?;
        for (number, (&kind, colours)) in table.kinds.iter().zip(counts).enumerate() {
            let left = incidence.of(number).len() as u32;
            let field = match kind {
                Kind::Secondary if left <= 1 => Field::Free,
                Kind::Secondary if colours > 0 => Field::Colour { colours },
                Kind::Secondary => Field::Flag { is_required: false },
                Kind::Primary { least: 0, most } if most >= left => Field::Free,
                Kind::Primary { least, most: 1 } => Field::Flag {
                    is_required: least == 1,
                },
                Kind::Primary { least, most } => Field::Counter {
                    least,
                    most: (most < left).then_some(most),
                },
            };
            items.push(Item {
                field,
                left,
                shift: None,
            });
        }
        let planner = Planner {
            matrix,
            incidence: &incidence,
            bits: &|item| items[item].field.bits(),
        };
        let given = planner.given(set_up)?;
        Ok(Self {
            given_width: given.width,
            order: planner.improve(given, starts, set_up)?,
            incidence,
            items,
            colours,
            next: (0, 0),
            is_settled: set_up.filled(table.options() as usize, false)?,
            options_left: table.options() as usize,
            used: 0,
        })
    }

    /// Whether an item must be covered and has no option, which no step would notice.
    pub(super) fn has_bare_item(&self) -> bool {
        self.items
            .iter()
            .any(|item| item.left == 0 && item.field != Field::Free)
    }

    /// Makes `step` the next step, and says whether there is one.
    pub(super) fn advance(&mut self, matrix: &Matrix, step: &mut Step) -> Result<bool, TooWide> {
        self.used &= !step.ended;
        step.moves.clear();
        step.changes.clear();
        step.floors.clear();
        (step.common, step.required, step.ended) = (!0, 0, 0);
        while step.moves.is_empty() {
            let Some(&pivot) = self.order.items.get(self.next.0) else {
                return Ok(false);
            };
            // The options of an item that takes only one exclude each other, and share a step.
            let is_single = matches!(
                matrix.table.kinds[pivot as usize],
                Kind::Primary { most: 1, .. }
            );
            while is_single || step.moves.is_empty() {
                let Some(&option) = self.incidence.of(pivot as usize).get(self.next.1) else {
                    self.next = (self.next.0 + 1, 0);
                    break;
                };
                self.next.1 += 1;
                if !core::mem::replace(&mut self.is_settled[option as usize], true) {
                    self.add_move(matrix, option, step)?;
                }
            }
        }
        self.options_left -= step.moves.len();
        // Only the last floor of a counter matters, and it is the highest.
        tiny_sort::stable::sort_by(&mut step.floors, |a, b| b.cmp(a));
        step.floors.dedup_by_key(|floor| floor.0);
        Ok(true)
    }

    fn add_move(&mut self, matrix: &Matrix, option: u32, step: &mut Step) -> Result<(), TooWide> {
        let start = step.changes.len() as u32;
        let mut new = Move {
            clash: 0,
            set: 0,
            changes: start..start,
            option,
        };
        for &entry in matrix.table.option(option) {
            if self.items[entry.item()].field != Field::Free {
                self.add_entry(entry, &mut new, step)?;
            }
        }
        new.changes.end = step.changes.len() as u32;
        step.common &= new.clash;
        step.moves.try_reserve(1).or(Err(TooWide))?;
        step.moves.push(new);
        Ok(())
    }

    fn add_entry(&mut self, entry: Entry, new: &mut Move, step: &mut Step) -> Result<(), TooWide> {
        let items = self.items.len();
        let item = &mut self.items[entry.item()];
        let bits = item.field.bits();
        let shift = match item.shift {
            Some(shift) => shift,
            None => {
                let free = (0..bits).fold(!0, |free: State, bit| free & !self.used >> bit);
                *item.shift.insert(
                    free.checked_ilog2()
                        .map(|_| free.trailing_zeros())
                        .ok_or(TooWide)? as u8,
                )
            }
        };
        let at = |value: u32| State::from(value) << shift;
        let mask = at(u32::MAX >> (u32::BITS - bits));
        self.used |= mask;
        item.left -= 1;
        step.ended |= if item.left == 0 { mask } else { 0 };
        match (item.field, entry.colour()) {
            (Field::Counter { least, most }, _) => {
                let (limit, fails) = (at(most.unwrap_or(least)), most.is_some());
                step.changes.push(Change::Add {
                    mask,
                    one: at(1),
                    limit,
                    fails,
                });
                if least > item.left {
                    step.floors.push((mask, at(least - item.left)));
                }
            }
            (Field::Colour { .. }, Some(pair)) => {
                let colour = at(self.colours[pair as usize - items]);
                step.changes.push(Change::Paint { mask, colour });
            }
            (Field::Colour { colours }, None) => {
                (new.clash, new.set) = (new.clash | mask, new.set | at(colours + 1));
            }
            (field, _) => {
                (new.clash, new.set) = (new.clash | mask, new.set | mask);
                if item.left == 0 && field == (Field::Flag { is_required: true }) {
                    step.required |= mask;
                }
            }
        }
        Ok(())
    }
}

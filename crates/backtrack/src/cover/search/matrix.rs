//! The problem that is left once the forced options are taken, renumbered for the search.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::set_up::{SetUpMeter, reserve};
use super::table::{Entry, Kind, Table};
use crate::Stopped;

/// A choice is the number of an option to take or, with this bit, to rule out.
pub(super) const RULE_OUT: u32 = 1 << 31;

/// A problem in which every option can be taken and has a primary item.
///
/// Its *columns* are the primary items, then the secondary items, then each pair of an item and a
/// colour. An entry's colour is the column of its pair.
#[derive(Debug)]
pub(crate) struct Matrix {
    pub(super) table: Table,
    pub(super) primaries: usize,
    pub(super) columns: usize,
    /// Whether every primary item is covered exactly once.
    pub(super) is_exact: bool,
    /// For each option, its position in the whole problem.
    pub(super) positions: Vec<u32>,
    pub(super) forced: Vec<u32>,
}

/// What the forced options leave of an item.
#[derive(Clone, Copy, PartialEq)]
enum Rest {
    Open(Kind),
    Coloured(u32),
    Full,
}

impl Rest {
    fn admits(self, entry: Entry) -> bool {
        match self {
            Self::Open(_) => true,
            Self::Coloured(colour) => entry.colour() == Some(colour),
            Self::Full => false,
        }
    }

    fn of(kind: Kind) -> Self {
        match kind {
            Kind::Primary { most: 0, .. } => Self::Full,
            kind => Self::Open(kind),
        }
    }

    fn after(self, entry: Entry) -> Self {
        match self {
            Self::Open(Kind::Primary { least, most }) => Self::of(Kind::Primary {
                least: least.saturating_sub(1),
                most: most - 1,
            }),
            _ => entry.colour().map_or(Self::Full, Self::Coloured),
        }
    }
}

impl Matrix {
    /// `forced` is ascending.
    pub(crate) fn new(
        whole: &Table,
        forced: &[u32],
        set_up: &mut SetUpMeter,
    ) -> Result<Self, Stopped> {
        let mut rests = reserve(whole.kinds.len())?;
        rests.extend(whole.kinds.iter().copied().map(Rest::of));
        for &entry in forced.iter().flat_map(|&option| whole.option(option)) {
            let rest = &mut rests[entry.item()];
            if !rest.admits(entry) {
                return Self::unsolvable(set_up);
            }
            *rest = rest.after(entry);
        }

        let mut table = Table {
            kinds: reserve(rests.len())?,
            entries: reserve(whole.entries.len())?,
            starts: reserve(whole.starts.len())?,
            costs: Vec::new(),
        };
        table.starts.push(0);
        let mut numbers = set_up.filled(rests.len(), None)?;
        for secondary in [false, true] {
            for (rest, number) in rests.iter().zip(&mut numbers) {
                set_up.pass(0)?;
                if let Rest::Open(kind) = *rest
                    && (kind == Kind::Secondary) == secondary
                {
                    *number = Some(table.kinds.len() as u32);
                    table.kinds.push(kind);
                }
            }
        }

        let (mut positions, mut pairs) = (reserve(whole.starts.len())?, HashMap::new());
        let all_open = table.kinds.len() == rests.len();
        for option in 0..whole.options() {
            let entries = whole.option(option);
            set_up.pass(entries.len())?;
            let fits = all_open
                || entries
                    .iter()
                    .all(|&entry| rests[entry.item()].admits(entry));
            if !fits || !whole.has_primary(option) || forced.binary_search(&option).is_ok() {
                continue;
            }
            for entry in entries {
                let Some(item) = numbers[entry.item()] else {
                    continue;
                };
                if entry.colour().is_some() {
                    pairs.try_reserve(1).or(Err(Stopped::OutOfMemory))?;
                }
                let column = entry.colour().map(|colour| {
                    let fresh = (table.kinds.len() + pairs.len()) as u32;
                    *pairs.entry((item, colour)).or_insert(fresh)
                });
                table.entries.push(Entry::new(item, column));
            }
            table.end_option();
            positions.push(option);
        }
        let primaries = table.kinds.partition_point(|&kind| kind != Kind::Secondary);
        Ok(Self {
            primaries,
            columns: table.kinds.len() + pairs.len(),
            is_exact: table.kinds[..primaries]
                .iter()
                .all(|&kind| kind == Kind::ONCE),
            table,
            positions,
            forced: forced.to_vec(),
        })
    }

    /// Makes `out` the positions in the whole problem, ascending, of the options that are forced
    /// or that `choices` take.
    pub(super) fn write_solution(&self, choices: &[u32], out: &mut Vec<u32>) {
        let taken = choices.iter().filter(|&&choice| choice & RULE_OUT == 0);
        out.clone_from(&self.forced);
        out.extend(taken.map(|&option| self.positions[option as usize]));
        out.sort_unstable();
    }

    pub(super) fn solution(&self, choices: &[u32]) -> Vec<u32> {
        let mut positions = Vec::new();
        self.write_solution(choices, &mut positions);
        positions
    }

    /// A copy with the options in another order.
    pub(super) fn with_options(
        &self,
        options: &[u32],
        set_up: &mut SetUpMeter,
    ) -> Result<Self, Stopped> {
        let mut table = Table {
            kinds: reserve(self.table.kinds.len())?,
            entries: reserve(self.table.entries.len())?,
            starts: reserve(self.table.starts.len())?,
            costs: Vec::new(),
        };
        table.kinds.extend(&self.table.kinds);
        table.starts.push(0);
        let mut positions = reserve(options.len())?;
        for &option in options {
            set_up.pass(self.table.span(option).len())?;
            table.entries.extend(self.table.option(option));
            table.end_option();
            positions.push(self.positions[option as usize]);
        }
        Ok(Self {
            table,
            positions,
            forced: self.forced.clone(),
            ..*self
        })
    }

    /// Numbers the primary items in the order of `items`.
    pub(super) fn reorder(
        &mut self,
        items: &[u32],
        set_up: &mut SetUpMeter,
    ) -> Result<(), Stopped> {
        let (mut numbers, mut kinds) = (set_up.filled(items.len(), 0)?, reserve(items.len())?);
        for (number, &item) in (0..).zip(items) {
            numbers[item as usize] = number;
            kinds.push(self.table.kinds[item as usize]);
        }
        self.table.kinds[..items.len()].copy_from_slice(&kinds);
        for entry in &mut self.table.entries {
            if let Some(&number) = numbers.get(entry.item()) {
                *entry = Entry::new(number, None);
            }
        }
        Ok(())
    }

    /// The most options that one item has, or 0 if that is under `few`.
    pub(super) fn most_options(&self, few: u64) -> u64 {
        let mut sizes = Vec::new();
        if u64::from(self.table.options()) < few
            || sizes.try_reserve_exact(self.table.kinds.len()).is_err()
        {
            return 0;
        }
        sizes.resize(self.table.kinds.len(), 0_u32);
        for entry in &self.table.entries {
            sizes[entry.item()] += 1;
        }
        sizes
            .into_iter()
            .max()
            .map(u64::from)
            .filter(|&most| most >= few)
            .unwrap_or(0)
    }

    /// The most choices on the way to any node.
    pub(super) fn depth(&self) -> usize {
        let options = self.table.options() as usize;
        if self.is_exact {
            options.min(self.primaries)
        } else {
            options
        }
    }

    /// One item and no option.
    fn unsolvable(set_up: &mut SetUpMeter) -> Result<Self, Stopped> {
        let mut table = Table::new();
        table.kinds.push(Kind::ONCE);
        Self::new(&table, &[], set_up)
    }
}

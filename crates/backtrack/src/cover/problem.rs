//! A problem as its author states it: labelled items, and options with ids.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt::{self, Debug, Display};
use core::hash::Hash;
use core::ops::RangeInclusive;

use super::allocation::{reserve_entry, reserve_one};
use super::error::{Error, quote};
use super::labels::Labels;
use super::search::{Entry, Kind, Table};

/// The colour type of a problem without colours. It has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoColor {}

impl Display for NoColor {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

/// An exact cover problem with item labels `I`, option ids `O` and colours `C`.
///
/// Add an item before the options that have it. A call that fails adds nothing. A problem holds
/// up to 2³¹ entries, where an entry is one item in one option.
///
/// ```
/// use backtrack::cover::Problem;
///
/// let mut problem = Problem::new();
/// for day in ["Mon", "Tue", "Wed"] {
///     problem.add_primary(day)?;
/// }
/// problem.add_option("Ada", ["Mon", "Wed"])?;
/// problem.add_option("Bob", ["Mon", "Tue"])?;
/// problem.add_option("Cy", ["Tue"])?;
/// assert_eq!(problem.first(), Some(vec!["Ada", "Cy"]));
/// # Ok::<(), backtrack::cover::Error>(())
/// ```
#[derive(Clone)]
pub struct Problem<I, O, C = NoColor> {
    pub(super) table: Table,
    pub(super) items: Labels<I>,
    pub(super) colours: Labels<C>,
    pub(super) ids: Vec<O>,
    /// For each item, the last attempt to add an option that had it, or 0.
    pub(super) seen: Vec<u64>,
    attempts: u64,
}

impl<I, O> Problem<I, O> {
    /// An empty problem without colours. It has one solution, which is empty.
    #[must_use]
    pub fn new() -> Self {
        Self::with_colors()
    }
}

impl<I, O, C> Default for Problem<I, O, C> {
    fn default() -> Self {
        Self::with_colors()
    }
}

impl<I, O, C> Problem<I, O, C> {
    /// An empty problem, for [`add_colored_option`](Self::add_colored_option).
    #[must_use]
    pub fn with_colors() -> Self {
        Self {
            table: Table::new(),
            items: Labels::default(),
            colours: Labels::default(),
            ids: Vec::new(),
            seen: Vec::new(),
            attempts: 0,
        }
    }

    /// The labels of the items, in the order in which they were added.
    pub fn items(&self) -> impl ExactSizeIterator<Item = &I> + Clone {
        self.items.list.iter()
    }

    /// The options, in the order in which they were added.
    pub fn options(&self) -> impl ExactSizeIterator<Item = OptionRef<'_, I, O, C>> + Clone {
        (0..self.ids.len()).map(|position| OptionRef {
            problem: self,
            position,
        })
    }

    /// The option that was added at `position`, counted from 0.
    #[must_use]
    pub fn option(&self, position: usize) -> Option<OptionRef<'_, I, O, C>> {
        (position < self.ids.len()).then_some(OptionRef {
            problem: self,
            position,
        })
    }

    /// Gives every option the cost that `cost` returns for it. An option costs 0 until it is
    /// given a cost.
    ///
    /// # Errors
    /// The costs do not fit in memory.
    pub fn set_costs(
        &mut self,
        cost: impl FnMut(OptionRef<'_, I, O, C>) -> u64,
    ) -> Result<(), Error> {
        let mut costs = Vec::new();
        costs
            .try_reserve_exact(self.ids.len())
            .or(Err(Error::OutOfMemory))?;
        costs.extend(self.options().map(cost));
        self.table.costs = costs;
        Ok(())
    }

    /// Sets the cost of the option that is being added, as the last step that can fail.
    pub(super) fn add_cost(&mut self, cost: u64) -> Result<(), Error> {
        if cost > 0 {
            let (costs, position) = (&mut self.table.costs, self.ids.len());
            costs
                .try_reserve(position + 1 - costs.len())
                .or(Err(Error::OutOfMemory))?;
            costs.resize(position, 0);
            costs.push(cost);
        }
        Ok(())
    }
}

impl<I: Debug + Eq + Hash, O, C> Problem<I, O, C> {
    /// Adds an item that a solution covers exactly once.
    ///
    /// # Errors
    /// The label is taken, or the problem is too large.
    pub fn add_primary(&mut self, label: I) -> Result<(), Error> {
        self.add_primary_times(label, 1..=1)
    }

    /// Adds an item with a multiplicity: the number of a solution's options that have it.
    ///
    /// ```
    /// use backtrack::{Count, cover::Problem};
    ///
    /// let mut problem = Problem::new();
    /// problem.add_primary_times("team", 2..=3)?;
    /// for player in 0..5 {
    ///     problem.add_option(player, ["team"])?;
    /// }
    /// assert_eq!(problem.count(), Count::Exact(10 + 10));
    /// # Ok::<(), backtrack::cover::Error>(())
    /// ```
    ///
    /// # Errors
    /// The label is taken, the range is empty, or the problem is too large.
    pub fn add_primary_times(&mut self, label: I, times: RangeInclusive<u32>) -> Result<(), Error> {
        if times.is_empty() {
            return Err(Error::EmptyMultiplicity(quote(&label)));
        }
        let (least, most) = times.into_inner();
        self.add_item(label, Kind::Primary { least, most })
    }

    /// Adds an item that a solution covers at most once, or any number of times in one colour.
    ///
    /// # Errors
    /// The label is taken, or the problem is too large.
    pub fn add_secondary(&mut self, label: I) -> Result<(), Error> {
        self.add_item(label, Kind::Secondary)
    }

    fn add_item(&mut self, label: I, kind: Kind) -> Result<(), Error> {
        if self.items.number(&label).is_some() {
            return Err(Error::DuplicateItem(quote(&label)));
        }
        reserve_entry(&mut self.table.kinds)?;
        reserve_entry(&mut self.seen)?;
        self.items.push(label)?;
        self.table.kinds.push(kind);
        self.seen.push(0);
        Ok(())
    }

    /// Adds an option, which solutions will call `id`.
    ///
    /// An option with no primary item is in no solution, unless it is
    /// [forced](super::Solver::force).
    ///
    /// # Errors
    /// An item is unknown or repeated, or the problem is too large.
    pub fn add_option(&mut self, id: O, items: impl IntoIterator<Item = I>) -> Result<(), Error> {
        self.add_costed_option(id, items, 0)
    }

    /// Adds an option with a cost. A solution costs the sum of its options.
    ///
    /// For options with colours, use [`set_costs`](Self::set_costs).
    ///
    /// # Errors
    /// An item is unknown or repeated, or the problem is too large.
    pub fn add_costed_option(
        &mut self,
        id: O,
        items: impl IntoIterator<Item = I>,
        cost: u64,
    ) -> Result<(), Error> {
        self.add_entries(id, |problem| {
            let mut items = items.into_iter();
            items.try_for_each(|item| problem.add_entry(&item, None))?;
            problem.add_cost(cost)
        })
    }

    /// Adds an option that has `items`, and also gives colours to some secondary items.
    ///
    /// ```
    /// use backtrack::cover::Problem;
    ///
    /// // Two words that cross in one square.
    /// let mut problem = Problem::with_colors();
    /// problem.add_primary("across")?;
    /// problem.add_primary("down")?;
    /// problem.add_secondary("corner")?;
    /// problem.add_colored_option("cat", ["across"], [("corner", 'c')])?;
    /// problem.add_colored_option("dog", ["down"], [("corner", 'd')])?;
    /// problem.add_colored_option("cow", ["down"], [("corner", 'c')])?;
    /// assert_eq!(problem.solutions().collect::<Vec<_>>(), [["cat", "cow"]]);
    /// # Ok::<(), backtrack::cover::Error>(())
    /// ```
    ///
    /// # Errors
    /// An item is unknown or repeated, a primary item has a colour, or the problem is too large.
    pub fn add_colored_option(
        &mut self,
        id: O,
        items: impl IntoIterator<Item = I>,
        colored: impl IntoIterator<Item = (I, C)>,
    ) -> Result<(), Error>
    where
        C: Eq + Hash,
    {
        let known = self.colours.list.len();
        let added = self.add_entries(id, |problem| {
            for item in items {
                problem.add_entry(&item, None)?;
            }
            for (item, colour) in colored {
                let colour = match problem.colours.number(&colour) {
                    Some(number) => number,
                    None => problem.colours.push(colour)?,
                };
                problem.add_entry(&item, Some(colour))?;
            }
            Ok(())
        });
        added.inspect_err(|_| self.colours.truncate(known))
    }

    /// Makes an option of the entries that `fill` adds, or takes them back if it fails.
    pub(super) fn add_entries(
        &mut self,
        id: O,
        fill: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        reserve_entry(&mut self.ids)?;
        reserve_one(&mut self.table.starts)?;
        self.attempts += 1;
        let start = self.table.entries.len();
        fill(self).inspect_err(|_| self.table.entries.truncate(start))?;
        self.table.end_option();
        self.ids.push(id);
        Ok(())
    }

    #[inline]
    pub(super) fn add_entry<Q>(&mut self, label: &Q, colour: Option<u32>) -> Result<(), Error>
    where
        I: Borrow<Q>,
        Q: Debug + Eq + Hash + ?Sized,
    {
        let Some(item) = self.items.number(label) else {
            return Err(Error::UnknownItem(quote(label)));
        };
        if self.seen[item as usize] == self.attempts {
            return Err(Error::RepeatedItem(quote(label)));
        }
        if colour.is_some() && self.table.kinds[item as usize] != Kind::Secondary {
            return Err(Error::ColoredPrimary(quote(label)));
        }
        self.add_numbered_entry(item, colour)
    }

    /// Adds an entry that is known to be right.
    #[inline]
    pub(super) fn add_numbered_entry(
        &mut self,
        item: u32,
        colour: Option<u32>,
    ) -> Result<(), Error> {
        reserve_entry(&mut self.table.entries)?;
        self.table.entries.push(Entry::new(item, colour));
        self.seen[item as usize] = self.attempts;
        Ok(())
    }
}

impl<I, O, C> Debug for Problem<I, O, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Problem")
            .field("items", &self.items.list.len())
            .field("options", &self.ids.len())
            .field("entries", &self.table.entries.len())
            .finish()
    }
}

/// One option of a [`Problem`]. It displays as its line in Knuth's format.
pub struct OptionRef<'a, I, O, C = NoColor> {
    problem: &'a Problem<I, O, C>,
    position: usize,
}

impl<'a, I, O, C> OptionRef<'a, I, O, C> {
    /// The id that it was added with.
    #[must_use]
    pub fn id(&self) -> &'a O {
        &self.problem.ids[self.position]
    }

    /// Its cost, which is 0 unless it was given one.
    #[must_use]
    pub fn cost(&self) -> u64 {
        self.problem.table.cost(self.position as u32)
    }

    /// Its items, each with its colour if it has one.
    pub fn items(
        &self,
    ) -> impl ExactSizeIterator<Item = (&'a I, Option<&'a C>)> + use<'a, I, O, C> {
        let Problem { items, colours, .. } = self.problem;
        let entries = self.problem.table.option(self.position as u32);
        entries.iter().map(|entry| {
            let colour = entry.colour().map(|colour| &colours.list[colour as usize]);
            (&items.list[entry.item()], colour)
        })
    }
}

impl<I, O, C> Clone for OptionRef<'_, I, O, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<I, O, C> Copy for OptionRef<'_, I, O, C> {}

impl<I: Display, O, C: Display> Display for OptionRef<'_, I, O, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, (item, colour)) in self.items().enumerate() {
            write!(f, "{}{item}", if at == 0 { "" } else { " " })?;
            if let Some(colour) = colour {
                write!(f, ":{colour}")?;
            }
        }
        match self.cost() {
            0 => Ok(()),
            cost => write!(f, " |{cost}"),
        }
    }
}

impl<I: Debug, O: Debug, C: Debug> Debug for OptionRef<'_, I, O, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: ", self.id())?;
        f.debug_list().entries(self.items()).finish()
    }
}

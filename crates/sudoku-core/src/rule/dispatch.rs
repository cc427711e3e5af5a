//! The one `match` from a rule to its kind, and what a rule offers through it.

use alloc::{boxed::Box, string::String, vec::Vec};

use super::checker::Checker;
use super::definition::Rule;
use super::error::RuleError;
use super::families::{
    arrows, cages, cells, copies, counts, data, distinct, dots, equal_sums, groups, logic,
    negative, outside, ranges, runs, sandwich, steps, sums,
};
use super::kind::Kind;
use super::setting::{Setting, each_once};
use crate::grid::{Cell, Layout, RangeError};

impl Rule {
    #[rustfmt::skip]
    pub(crate) fn kind(&self) -> Box<dyn Kind + '_> {
        match *self {
            Self::Diagonal(diagonal) => Box::new(distinct::LongDiagonal(diagonal)),
            Self::DisjointGroups => Box::new(distinct::DisjointGroups),
            Self::AntiKnight => Box::new(distinct::ChessMove::Knight),
            Self::AntiKing => Box::new(distinct::ChessMove::King),
            Self::AntiTaxicab => Box::new(distinct::AntiTaxicab),
            Self::Region(ref cells) => Box::new(distinct::Region(cells)),

            Self::Difference { cells, by } => Box::new(dots::Kropki::white(cells, by)),
            Self::Ratio { cells, by } => Box::new(dots::Kropki::black(cells, by)),
            Self::X(cells) => Box::new(dots::Numeral { cells, sum: 10 }),
            Self::V(cells) => Box::new(dots::Numeral { cells, sum: 5 }),
            Self::GreaterThan(cells) => Box::new(dots::GreaterThan(cells)),

            Self::NonConsecutive => Box::new(negative::Negative::Consecutive),
            Self::NegativeRatio => Box::new(negative::Negative::Ratio),
            Self::NegativeXv => Box::new(negative::Negative::Xv),
            Self::NoDot { dot, ref except } => Box::new(negative::NoDot { dot, except }),

            Self::Cage { ref cells, sum } => Box::new(cages::Killer { cells, sum }),
            Self::DigitalRoot { ref cells, root } => Box::new(cages::DigitalRoot { cells, root }),
            Self::KenKen { ref cells, operation, result } => Box::new(cages::KenKen { cells, operation, result }),

            Self::LittleKiller { first, heading, sum } => Box::new(sums::LittleKiller { first, heading, sum }),
            Self::Sum { ref terms, total } => Box::new(sums::Sum { terms, total }),
            Self::SumLine { ref line, sum, closed } => Box::new(sums::SumLine { line, sum, closed }),

            Self::Arrow { ref bulb, ref shaft } => Box::new(arrows::Arrow { bulb, shaft }),
            Self::DoubleArrow(ref line) => Box::new(arrows::DoubleArrow(line)),

            Self::RegionSum(ref line) => Box::new(equal_sums::RegionSum(line)),
            Self::Zipper(ref line) => Box::new(equal_sums::Zipper(line)),
            Self::EqualSums(ref lists) => Box::new(equal_sums::EqualSums(lists)),

            Self::Sandwich { line, sum } => Box::new(sandwich::Sandwich { line, sum }),
            Self::Lunchbox { ref line, sum } => Box::new(sandwich::Lunchbox { line, sum }),

            Self::Outside { clue, from, value } => Box::new(outside::OutsideClue { clue, from, value }),

            Self::Thermometer(ref line) => Box::new(steps::Thermometer(line)),
            Self::SlowThermometer(ref line) => Box::new(steps::SlowThermometer(line)),
            Self::Whispers { ref line, gap } => Box::new(steps::Whispers { line, gap }),
            Self::Sequence(ref line) => Box::new(steps::Sequence(line)),

            Self::Between(ref line) => Box::new(ranges::Between(line)),
            Self::Lockout { ref line, gap } => Box::new(ranges::Lockout { line, gap }),

            Self::Renban(ref line) => Box::new(runs::Renban(line)),
            Self::Nabner(ref line) => Box::new(runs::Nabner(line)),

            Self::GroupLine { ref line, ref groups } => Box::new(groups::GroupLine { line, groups }),
            Self::GroupSquares(ref groups) => Box::new(groups::GroupSquares(groups)),

            Self::Odd(cell) => Box::new(cells::Parity { cell, is_odd: true }),
            Self::Even(cell) => Box::new(cells::Parity { cell, is_odd: false }),
            Self::Among(cell, ref digits) => Box::new(cells::Among { cell, digits }),
            Self::Minimum(cell) => Box::new(cells::Extreme { cell, is_least: true }),
            Self::Maximum(cell) => Box::new(cells::Extreme { cell, is_least: false }),
            Self::Indexer(cell, indexing) => Box::new(cells::Indexer { cell, indexing }),

            Self::Palindrome(ref line) => Box::new(copies::Palindrome(line)),
            Self::Clones(ref pairs) => Box::new(copies::Clones(pairs)),
            Self::SameValues(ref lists) => Box::new(copies::SameValues(lists)),

            Self::Quadruple { ref cells, ref digits } => Box::new(counts::Quadruple { cells, digits }),
            Self::LookAndSay { ref cells, ref counts } => Box::new(counts::LookAndSay { cells, counts }),
            Self::CountingCircles(ref cells) => Box::new(counts::CountingCircles(cells)),

            Self::Table { ref name, ref line, all_pairs, ref allowed } => Box::new(data::Table { name, line, all_pairs, allowed }),
            Self::Regex { ref line, ref pattern } => Box::new(data::Regex { line, pattern }),
            Self::Automaton { ref name, ref line, ref transitions, ref accepting } => Box::new(data::Automaton { name, line, transitions, accepting }),

            Self::All(ref parts) => Box::new(logic::All(parts)),
            Self::Any(ref cases) => Box::new(logic::Any(cases)),
        }
    }

    /// What players call this kind of rule, such as `killer cage`.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.kind().name()
    }

    /// The cells that the rule is drawn on, in its own order: an arrow's bulb comes before its
    /// shaft. A rule for the whole grid, such as anti-knight, has none.
    #[must_use]
    pub fn cells(&self, layout: &Layout) -> Vec<Cell> {
        self.kind().cells(layout)
    }

    /// Every cell whose digit matters to the rule, in reading order. Those are more than its
    /// [`cells`](Self::cells) for a minimum, an indexer or a rule of the whole grid.
    #[must_use]
    pub fn scope(&self, layout: &Layout) -> Vec<Cell> {
        each_once(&self.kind().scope(layout))
    }

    /// What such a rule asks, in an English sentence as it would stand under a printed puzzle.
    #[must_use]
    pub fn meaning(&self) -> String {
        self.kind().meaning()
    }

    /// The sets of cells in which this rule lets no digit repeat. Each names a cell once.
    pub(crate) fn distinct_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        self.kind().distinct_groups(layout)
    }

    /// Whether it asks nothing but that the digits of its distinct groups differ.
    pub(crate) fn only_differs(&self, setting: Setting<'_>) -> bool {
        self.kind().conditions(setting).is_empty()
    }

    /// Whether the digits that stand keep the rule, or still might once the blanks are filled.
    pub(crate) fn holds(&self, grid: &Checker<'_>) -> bool {
        let kind = self.kind();
        let groups = || kind.distinct_groups(grid.setting.layout);
        kind.faults(grid).is_empty() && groups().iter().all(|cells| grid.differ(cells))
    }

    /// Checks the rule against `layout`, and sorts the lists whose order means nothing, so that
    /// equal rules compare equal.
    pub(crate) fn validated(self, layout: &Layout) -> Result<Self, RuleError> {
        logic::check_depth(&self).map_err(|kind| RuleError::new(self.name(), kind))?;
        let sorted = self.kind().sorted();
        let rule = sorted.unwrap_or(self);
        rule.check(layout).map(|()| rule)
    }

    /// The fault of a part is told under the part's own name.
    fn check(&self, layout: &Layout) -> Result<(), RuleError> {
        logic::parts(self)
            .iter()
            .try_for_each(|part| part.check(layout))?;
        let (kind, side) = (self.kind(), layout.side());
        let cells = kind.cells(layout);
        let inside = cells
            .iter()
            .try_for_each(|&cell| RangeError::check_cell(cell, side).map(drop));
        (inside
            .map_err(Into::into)
            .and_then(|()| kind.check(layout, &cells)))
        .map_err(|fault| RuleError::new(kind.name(), fault))
    }
}

//! All that there is to say about a kind of rule.

use alloc::{format, string::String, vec, vec::Vec};

use super::checker::Checker;
use super::condition::Condition;
use super::definition::Rule;
use super::error::RuleErrorKind;
use super::pen::{Caption, Pen};
use super::setting::{Setting, sorted};
use super::words::{Words, spaced};
use crate::grid::{Cell, Digit, House, Layout, RangeError};

/// The most [steps](Kind::steps) in all the rules of a puzzle.
pub(crate) const MOST_STEPS: usize = 1 << 23;

/// Whether a rule makes sense on a grid.
pub(super) type Validity = Result<(), RuleErrorKind>;

/// A view of one [`Rule`]. Everything after [`check`](Self::check) may take the rule to be valid.
pub(crate) trait Kind {
    // Its cells.

    /// The cells that it is drawn on, in its own order.
    fn cells(&self, layout: &Layout) -> Vec<Cell>;

    /// Every cell that it constrains. A rule that is drawn on none is for the whole grid.
    fn scope(&self, layout: &Layout) -> Vec<Cell> {
        or_all(self.cells(layout), layout)
    }

    /// The sets of cells in which it lets no digit repeat. Each names a cell once.
    fn distinct_groups(&self, _: &Layout) -> Vec<Vec<Cell>> {
        Vec::new()
    }

    /// What one of those groups is called if it has a cell for every digit. It is the rule's
    /// `group`, and the puzzle has so many `regions` before it.
    fn house(&self, _group: usize, _regions: usize) -> Option<House> {
        None
    }

    // Its validity.

    /// The same rule with the lists sorted whose order means nothing, if it has any.
    fn sorted(&self) -> Option<Rule> {
        None
    }

    /// Whether it makes sense. Its `cells` are known to be in the grid.
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        some(cells)
    }

    /// The work of laying its table or automaton along its cells, if that can be large.
    fn steps(&self, _: &Layout) -> usize {
        0
    }

    // Its plain meaning, which shares nothing with its conditions, so that each checks the other.

    /// Whether the digits in its `cells` keep it, or still might once the blanks are filled.
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool;

    /// The cells of each place where it is broken, other than by a repeat in a house.
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        let cells = self.cells(grid.setting.layout);
        whole_fault(grid, cells, &|cells| self.keeps(grid, cells))
    }

    // Its constraints.

    /// What it asks beyond its distinct groups.
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition>;

    /// If it depends on the other rules, some that ask the same and do not.
    fn standalone(&self, _: Setting<'_>) -> Option<Vec<Rule>> {
        None
    }

    // Its drawing.

    /// Draws it as players know it, and says what must stand below the grid.
    fn draw(&self, _: &mut Pen<'_>) -> Caption {
        Caption::Legend
    }

    /// Broad shapes have low layers and go under narrow ones, so that all stay in sight.
    fn layer(&self) -> u8 {
        5
    }

    // Its words.

    /// What players call the kind.
    fn name(&self) -> &'static str;

    /// Its name and its numbers, such as `killer cage 3`.
    fn title(&self) -> String {
        self.name().into()
    }

    /// One line that tells all of it, such as `killer cage 3: r1c1 r1c2`.
    fn legend(&self, layout: &Layout) -> String {
        legend(self.title(), self.cells(layout))
    }

    /// What such a rule asks, in a sentence that names no cell, as under a printed puzzle.
    fn meaning(&self) -> String;

    /// How it is told from other kinds of number outside the grid, in a sentence.
    fn notation(&self) -> Option<String> {
        None
    }

    /// What this one asks, in a sentence for a reader who may not know the rule.
    fn demand(&self, _: &Words<'_>) -> String {
        self.meaning()
    }
}

// A provided method is compiled for every kind, so the work of these three stands outside the trait.

#[inline(never)]
fn or_all(cells: Vec<Cell>, layout: &Layout) -> Vec<Cell> {
    match cells.is_empty() {
        true => layout.cells().collect(),
        false => cells,
    }
}

#[inline(never)]
fn whole_fault(
    grid: &Checker<'_>,
    cells: Vec<Cell>,
    keeps: &dyn Fn(&[Cell]) -> bool,
) -> Vec<Vec<Cell>> {
    match grid.digits(&cells).next().is_none() || keeps(&cells) {
        true => Vec::new(),
        false => vec![cells],
    }
}

#[inline(never)]
fn legend(title: String, cells: Vec<Cell>) -> String {
    match cells.is_empty() {
        true => title,
        false => format!("{title}: {}", spaced(cells)),
    }
}

pub(super) fn some(cells: &[Cell]) -> Validity {
    if cells.is_empty() {
        Err(RuleErrorKind::NoCells)
    } else {
        Ok(())
    }
}

/// There are cells, and none is listed twice.
pub(super) fn listed_once(cells: &[Cell]) -> Validity {
    let cells = sorted(cells);
    let twice = cells.windows(2).find(|pair| pair[0] == pair[1]);
    twice.map_or(some(&cells), |pair| Err(RuleErrorKind::Repeated(pair[0])))
}

pub(super) fn ensure(holds: bool, fault: &str) -> Validity {
    if holds {
        Ok(())
    } else {
        Err(RuleErrorKind::Malformed(fault.into()))
    }
}

/// There are cells, and the grid has these digits.
pub(super) fn in_range(
    layout: &Layout,
    cells: &[Cell],
    digits: &mut dyn Iterator<Item = Digit>,
) -> Validity {
    some(cells)?;
    RangeError::check_digits(cells[0], digits.collect(), layout.side())?;
    Ok(())
}

//! Says whether digits keep a rule, straight from its definition. The search shares none of this,
//! so each is a check on the other.

use alloc::collections::BTreeSet;
use alloc::{vec, vec::Vec};

use crate::{Cell, Layout, Puzzle, Rule};

const EDGES: [(isize, isize); 2] = [(0, 1), (1, 0)];
const CORNERS: [(isize, isize); 2] = [(1, -1), (1, 1)];
const KNIGHT: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];

/// Digits on a puzzle's grid. A rule holds while the blank cells might still make it true.
pub(crate) struct Referee<'a> {
    layout: &'a Layout,
    values: &'a [u8],
    /// Some rules depend on which others there are.
    rules: BTreeSet<&'a Rule>,
}

impl<'a> Referee<'a> {
    /// `values` has one for each cell in reading order, 0 for a blank.
    pub(crate) fn new(puzzle: &'a Puzzle, values: &'a [u8]) -> Self {
        let (layout, rules) = (puzzle.layout(), puzzle.rules().collect());
        Self {
            layout,
            values,
            rules,
        }
    }

    /// Whether the digits that stand keep one of the puzzle's rules.
    pub(crate) fn holds(&self, rule: &Rule) -> bool {
        let mut groups = rule.distinct_groups(self.layout).into_iter();
        self.faults(rule).is_empty() && groups.all(|cells| self.differ(&cells))
    }

    /// The cells of each place where the rule is broken, other than by a repeat in a house.
    pub(super) fn faults(&self, rule: &Rule) -> Vec<Vec<Cell>> {
        match *rule {
            Rule::AntiKnight => self.pairs(&KNIGHT, |_, a, b| a == b),
            Rule::AntiKing => self.pairs(&CORNERS, |_, a, b| a == b),
            Rule::NonConsecutive => {
                let (dots, _) = self.dots();
                self.pairs(&EDGES, |cells, a, b| {
                    a.abs_diff(b) == 1 && !dots.contains(&cells)
                })
            }
            Rule::NegativeRatio => {
                let (dots, ratios) = self.dots();
                self.pairs(&EDGES, |cells, a, b| {
                    ratios.iter().any(|&by| in_ratio(a, b, by)) && !dots.contains(&cells)
                })
            }
            Rule::NegativeXv => self.pairs(&EDGES, |cells, a, b| {
                matches!(a + b, 5 | 10)
                    && !self.rules.contains(&Rule::X(cells))
                    && !self.rules.contains(&Rule::V(cells))
            }),
            Rule::Minimum(cell) => self.extreme(cell, Rule::Minimum, |own, other| own < other),
            Rule::Maximum(cell) => self.extreme(cell, Rule::Maximum, |own, other| own > other),
            _ => {
                let cells = rule.cells(self.layout);
                if self.digits(&cells).next().is_none() || self.keeps(rule, &cells) {
                    return Vec::new();
                }
                vec![cells]
            }
        }
    }

    fn keeps(&self, rule: &Rule, cells: &[Cell]) -> bool {
        let side = self.layout.side();
        let differ = || cells.len() == side || self.differ(cells);
        match *rule {
            Rule::Region(_) => differ(),
            Rule::Cage { sum, .. } => differ() && sum.is_none_or(|sum| self.may_sum(cells, sum)),
            Rule::LittleKiller { sum, .. } => self.may_sum(cells, sum),
            Rule::Sandwich { sum, .. } => {
                let place = |digit| cells.iter().position(|&cell| self.get(cell) == Some(digit));
                place(1).zip(place(side as u64)).is_none_or(|(a, b)| {
                    self.may_sum(cells.get(a.min(b) + 1..a.max(b)).unwrap_or(&[]), sum)
                })
            }
            Rule::Thermometer(_) => {
                let mut least = 0;
                let rises = |&cell: &Cell| {
                    let below = least;
                    least = self.get(cell).unwrap_or(below + 1);
                    below < least && least <= side as u64
                };
                cells.iter().all(rises)
            }
            Rule::Arrow {
                ref bulb,
                ref shaft,
            } => {
                let number = |blank| {
                    let digits = bulb.iter().map(|&cell| self.get(cell).unwrap_or(blank));
                    digits.fold(0, |number: u64, digit| {
                        let shift = if digit < 10 { 10 } else { 100 };
                        number.saturating_mul(shift).saturating_add(digit)
                    })
                };
                let (least, most) = self.sum_range(shaft);
                number(1) <= most && least <= number(side as u64)
            }
            Rule::Difference { cells, by } => {
                self.both(cells, |a, b| a.abs_diff(b) == u64::from(by))
            }
            Rule::Ratio { cells, by } => self.both(cells, |a, b| in_ratio(a, b, by)),
            Rule::X(_) => self.may_sum(cells, 10),
            Rule::V(_) => self.may_sum(cells, 5),
            Rule::Odd(_) => self.digits(cells).all(|digit| digit % 2 == 1),
            Rule::Even(_) => self.digits(cells).all(|digit| digit % 2 == 0),
            Rule::Palindrome(_) => (cells.iter().zip(cells.iter().rev()))
                .all(|(&a, &b)| self.both([a, b], |a, b| a == b)),
            Rule::Renban(_) => {
                // A line may cross itself, or close in a loop.
                let cells = Vec::from_iter(BTreeSet::from_iter(cells.iter().copied()));
                let ends = self.digits(&cells).min().zip(self.digits(&cells).max());
                self.differ(&cells)
                    && ends.is_none_or(|(low, high)| high - low < cells.len() as u64)
            }
            Rule::Whispers { gap, .. } => (cells.windows(2))
                .all(|pair| self.both([pair[0], pair[1]], |a, b| a.abs_diff(b) >= gap.into())),
            Rule::Between(_) => {
                let [first, ref inside @ .., last] = *cells else {
                    return true;
                };
                let fits = |low, high| {
                    let (low, high) = (
                        self.get(low).unwrap_or(1),
                        self.get(high).unwrap_or(side as u64),
                    );
                    (inside.is_empty() || low + 1 < high)
                        && self.digits(inside).all(|digit| low < digit && digit < high)
                };
                fits(first, last) || fits(last, first)
            }
            Rule::Quadruple { ref digits, .. } => {
                let mut wanted: Vec<u64> = digits.iter().map(|digit| digit.get().into()).collect();
                for digit in self.digits(cells) {
                    if let Some(at) = wanted.iter().position(|&other| other == digit) {
                        wanted.swap_remove(at);
                    }
                }
                wanted.len() <= cells.len() - self.digits(cells).count()
            }
            Rule::Clones(ref pairs) => pairs.iter().all(|&pair| self.both(pair, |a, b| a == b)),
            // These only make houses.
            Rule::Diagonal(_) | Rule::DisjointGroups => true,
            // `faults` takes these pair by pair.
            Rule::AntiKnight
            | Rule::AntiKing
            | Rule::NonConsecutive
            | Rule::NegativeRatio
            | Rule::NegativeXv
            | Rule::Minimum(_)
            | Rule::Maximum(_) => true,
        }
    }

    fn get(&self, cell: Cell) -> Option<u64> {
        let value = self.values[cell.index(self.layout.side())?];
        (value != 0).then_some(value.into())
    }

    fn digits(&self, cells: &[Cell]) -> impl Iterator<Item = u64> {
        cells.iter().filter_map(|&cell| self.get(cell))
    }

    fn differ(&self, cells: &[Cell]) -> bool {
        let mut seen = BTreeSet::new();
        self.digits(cells).all(|digit| seen.insert(digit))
    }

    /// Whether a test holds for two cells, or one of them is blank.
    fn both(&self, [a, b]: [Cell; 2], test: impl Fn(u64, u64) -> bool) -> bool {
        self.get(a).zip(self.get(b)).is_none_or(|(a, b)| test(a, b))
    }

    fn sum_range(&self, cells: &[Cell]) -> (u64, u64) {
        let sum = |blank| {
            cells
                .iter()
                .map(|&cell| self.get(cell).unwrap_or(blank))
                .sum()
        };
        (sum(1), sum(self.layout.side() as u64))
    }

    fn may_sum(&self, cells: &[Cell], sum: u32) -> bool {
        let (least, most) = self.sum_range(cells);
        (least..=most).contains(&sum.into())
    }

    /// The filled pairs, one of `moves` apart, that are `wrong`.
    fn pairs(
        &self,
        moves: &[(isize, isize)],
        wrong: impl Fn([Cell; 2], u64, u64) -> bool,
    ) -> Vec<Vec<Cell>> {
        let from = |cell| {
            let pair = move |&(down, right)| Some([cell, self.layout.step(cell, down, right)?]);
            moves.iter().filter_map(pair)
        };
        (self.layout.cells().flat_map(from))
            .filter(|&cells| !self.both(cells, |a, b| !wrong(cells, a, b)))
            .map(Vec::from)
            .collect()
    }

    /// Where the Kropki dots are, and the ratios that the negative rule forbids.
    fn dots(&self) -> (BTreeSet<[Cell; 2]>, BTreeSet<u8>) {
        let (mut dots, mut ratios) = (BTreeSet::new(), BTreeSet::new());
        for &rule in &self.rules {
            if let Rule::Difference { cells, .. } | Rule::Ratio { cells, .. } = *rule {
                dots.insert(cells);
            }
            if let Rule::Ratio { by, .. } = *rule {
                ratios.insert(by);
            }
        }
        if ratios.is_empty() {
            ratios.insert(2);
        }
        (dots, ratios)
    }

    fn extreme(
        &self,
        cell: Cell,
        kind: fn(Cell) -> Rule,
        beats: fn(u64, u64) -> bool,
    ) -> Vec<Vec<Cell>> {
        let wrong = [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(|(down, right)| self.layout.step(cell, down, right))
            .filter(|&other| {
                !self.rules.contains(&kind(other)) && !self.both([cell, other], beats)
            });
        let cells: Vec<_> = [cell].into_iter().chain(wrong).collect();
        Vec::from_iter((cells.len() > 1).then_some(cells))
    }
}

fn in_ratio(a: u64, b: u64, by: u8) -> bool {
    a == b * u64::from(by) || b == a * u64::from(by)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::Diagonal;

    #[test]
    fn a_rule_that_makes_a_house_does_not_hold_with_a_repeat_in_it() {
        let puzzle = Puzzle::new(Layout::without_boxes(2).unwrap());
        let referee = Referee::new(&puzzle, &[1, 2, 0, 1]);
        assert!(!referee.holds(&Rule::Diagonal(Diagonal::Falling)));
        assert!(referee.holds(&Rule::Diagonal(Diagonal::Rising)));
    }
}

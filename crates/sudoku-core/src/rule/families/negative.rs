//! Negative rules: what neighbours may not be unless a dot says so.

use super::prelude::*;
use crate::rule::parameters::Dot;
use crate::rule::setting::{EDGES, in_order, pairs_apart};

/// The neighbours but those in a sorted list.
fn unmarked(layout: &Layout, marked: &[[Cell; 2]]) -> Vec<[Cell; 2]> {
    let mut pairs = pairs_apart(layout, &EDGES);
    pairs.retain(|pair| marked.binary_search(pair).is_err());
    pairs
}

fn faults(grid: &Checker<'_>, dots: &[Dot], marked: &[[Cell; 2]]) -> Vec<Vec<Cell>> {
    let is_met = |dot: &Dot, low: i64, high: i64| match *dot {
        Dot::Difference(by) => high - low == i64::from(by),
        Dot::Ratio(by) => high == low * i64::from(by),
        Dot::Sum(sum) => low + high == i64::from(sum),
    };
    let pairs = unmarked(grid.setting.layout, marked);
    grid.wrong_pairs(pairs, &|a, b| {
        dots.iter().any(|dot| is_met(dot, a.min(b), a.max(b)))
    })
}

fn condition(layout: &Layout, dots: Vec<Dot>, marked: &[[Cell; 2]]) -> Condition {
    Condition::pairs(unmarked(layout, marked), move |a, b| {
        let is_avoided = |dot: &Dot| match *dot {
            Dot::Difference(by) => (a - b).abs() != i64::from(by),
            Dot::Ratio(by) => a != b * i64::from(by) && b != a * i64::from(by),
            Dot::Sum(sum) => a + b != i64::from(sum),
        };
        a != b && dots.iter().all(is_avoided)
    })
}

/// The rules that take their exceptions from the puzzle's dots.
/// The pairs in reading order, both within and among them.
fn each_pair_once(pairs: &[[Cell; 2]]) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::from_iter(pairs.iter().copied().map(in_order));
    tiny_sort::unstable::sort(&mut pairs);
    pairs.dedup();
    pairs
}

#[derive(PartialEq)]
pub(in crate::rule) enum Negative {
    Consecutive,
    Ratio,
    Xv,
}

impl Negative {
    /// What it forbids, and the sorted pairs that it spares.
    fn terms(&self, setting: Setting<'_>) -> (Vec<Dot>, Vec<[Cell; 2]>) {
        let (mut marked, mut ratios) = (Vec::new(), [false; 256]);
        for rule in setting.rules {
            if let Rule::X(cells) | Rule::V(cells) = *rule {
                marked.extend((*self == Self::Xv).then_some(cells));
            }
            if let Rule::Difference { cells, .. } | Rule::Ratio { cells, .. } = *rule {
                marked.extend((*self != Self::Xv).then_some(cells));
            }
            if let Rule::Ratio { by, .. } = *rule {
                ratios[usize::from(by)] = true;
            }
        }
        let dots = match self {
            Self::Consecutive => vec![Dot::Difference(1)],
            Self::Ratio if !ratios.contains(&true) => vec![Dot::Ratio(2)],
            Self::Ratio => (0..=u8::MAX)
                .filter(|&by| ratios[usize::from(by)])
                .map(Dot::Ratio)
                .collect(),
            Self::Xv => vec![Dot::Sum(10), Dot::Sum(5)],
        };
        (dots, each_pair_once(&marked))
    }
}

impl Kind for Negative {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        Vec::new()
    }
    fn check(&self, _: &Layout, _: &[Cell]) -> Validity {
        Ok(())
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.faults(grid).is_empty()
    }
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        let (dots, marked) = self.terms(grid.setting);
        faults(grid, &dots, &marked)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let (dots, marked) = self.terms(setting);
        vec![condition(setting.layout, dots, &marked)]
    }
    fn standalone(&self, setting: Setting<'_>) -> Option<Vec<Rule>> {
        let (dots, except) = self.terms(setting);
        Some(
            dots.into_iter()
                .map(|dot| Rule::NoDot {
                    dot,
                    except: except.clone(),
                })
                .collect(),
        )
    }
    fn name(&self) -> &'static str {
        match self {
            Self::Consecutive => "non-consecutive",
            Self::Ratio => "negative ratio",
            Self::Xv => "negative XV",
        }
    }
    fn meaning(&self) -> String {
        match self {
            Self::Consecutive => "Neighbours with no dot between them are not consecutive.",
            Self::Ratio => "Neighbours with no dot between them are not in a black dot's ratio.",
            Self::Xv => "Neighbours with no X or V between them sum to neither 10 nor 5.",
        }
        .into()
    }
}

pub(in crate::rule) struct NoDot<'a> {
    pub dot: Dot,
    pub except: &'a [[Cell; 2]],
}

impl NoDot<'_> {
    /// The pairs that it spares, as `r1c1-r1c2`.
    fn exceptions(&self, words: &Words<'_>) -> Vec<String> {
        self.except
            .iter()
            .map(|&[a, b]| format!("{}-{}", words.cell(a), words.cell(b)))
            .collect()
    }
}

impl Kind for NoDot<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        Vec::new()
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::NoDot {
            dot: self.dot,
            except: each_pair_once(self.except),
        })
    }
    fn check(&self, layout: &Layout, _: &[Cell]) -> Validity {
        let mut cells = self.except.as_flattened().iter();
        cells.try_for_each(|&cell| in_range(layout, &[cell], &mut core::iter::empty()))
    }
    fn steps(&self, layout: &Layout) -> usize {
        2 * layout.cells().len()
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.faults(grid).is_empty()
    }
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        faults(grid, &[self.dot], self.except)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        vec![condition(setting.layout, vec![self.dot], self.except)]
    }
    fn name(&self) -> &'static str {
        "negative rule"
    }
    fn title(&self) -> String {
        match self.dot {
            Dot::Difference(by) => format!("negative difference {by}"),
            Dot::Ratio(by) => format!("negative ratio {by}"),
            Dot::Sum(sum) => format!("negative sum {sum}"),
        }
    }
    fn legend(&self, _: &Layout) -> String {
        match self.except {
            [] => self.title(),
            _ => format!(
                "{}, but for {}",
                self.title(),
                spaced(self.exceptions(&Words::PLAIN))
            ),
        }
    }
    fn meaning(&self) -> String {
        self.demand(&Words::PLAIN)
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let relation = match self.dot {
            Dot::Difference(by) => format!("differ by {by}"),
            Dot::Ratio(by) => format!("are in the ratio {by}"),
            Dot::Sum(sum) => format!("sum to {sum}"),
        };
        match self.except {
            [] => format!("No neighbours {relation}."),
            _ => format!(
                "No neighbours {relation}, other than {}.",
                joined(self.exceptions(words), "and")
            ),
        }
    }
}

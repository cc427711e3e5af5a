//! Digits that stand again elsewhere: palindromes, clones, and lists with the same values.

use backtrack::constraint::{Propagator, Scope};

use super::prelude::*;
use crate::rule::masks::{Outcome, get, keep, ones, require};
use crate::rule::setting::{links, mirrored};

fn equal(pairs: Vec<[Cell; 2]>) -> Vec<Condition> {
    vec![Condition::pairs(pairs, |a, b| a == b)]
}

pub(in crate::rule) struct Palindrome<'a>(pub &'a [Cell]);

impl Kind for Palindrome<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.into()
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        line.iter()
            .zip(line.iter().rev())
            .all(|(&a, &b)| grid.both([a, b], &|a, b| a == b))
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        equal(mirrored(self.0))
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.line(self.0, Color::rgb(238, 208, 160), 20);
        Caption::None
    }
    fn layer(&self) -> u8 {
        3
    }
    fn name(&self) -> &'static str {
        "palindrome"
    }
    fn meaning(&self) -> String {
        "A palindrome line reads the same from both ends.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "{} reads the same from both ends.",
            words.subject(self.name(), self.0)
        )
    }
}

pub(in crate::rule) struct Clones<'a>(pub &'a [[Cell; 2]]);

impl Kind for Clones<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.concat()
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.0.iter().all(|&pair| grid.both(pair, &|a, b| a == b))
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        equal(self.0.into())
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let tint = pen.tint();
        pen.shade(self.0.as_flattened(), tint);
        Caption::None
    }
    fn name(&self) -> &'static str {
        "clones"
    }
    fn legend(&self, _: &Layout) -> String {
        format!(
            "clones: {}",
            spaced(self.0.iter().map(|[a, b]| format!("{a}={b}")))
        )
    }
    fn meaning(&self) -> String {
        "Cloned shapes hold the same digits in the same places.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let pair = |&[a, b]: &[Cell; 2]| format!("{} matches {}", words.cell(a), words.cell(b));
        format!(
            "As clones, {}.",
            joined(self.0.iter().map(pair).collect(), "and")
        )
    }
}

pub(in crate::rule) struct SameValues<'a>(pub &'a [Vec<Cell>]);

impl Kind for SameValues<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.concat()
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        some(cells)?;
        ensure(
            self.0.iter().all(|list| list.len() == self.0[0].len()),
            "its lists differ in length",
        )
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        // Each list needs each digit as often as any list has it.
        let needed = |digit| {
            self.0
                .iter()
                .map(|list| grid.count(list, digit))
                .max()
                .unwrap_or(0)
        };
        (1..=grid.top()).map(needed).sum::<usize>() <= self.0[0].len()
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let (cells, length) = (self.0.concat(), self.0[0].len());
        if length == 1 {
            return equal(links(&cells));
        }
        // The equal sums follow, and give the reasoning on sums something to work with.
        let sums = self.0[1..]
            .iter()
            .map(|list| Condition::difference(list, &self.0[0], 0));
        [Condition::own(&cells, SameCounts { length })]
            .into_iter()
            .chain(sums)
            .collect()
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let (cells, tint) = (self.0.concat(), pen.tint());
        pen.shade(&cells, tint);
        if self.0[0].len() == 1 {
            return Caption::Key(tint, "cells with the same digit".into());
        }
        self.0.iter().for_each(|cells| pen.cage(cells, ""));
        match listed_once(&cells) {
            Ok(()) => Caption::Key(tint, "cages with the same digits".into()),
            Err(_) => Caption::Legend,
        }
    }
    fn name(&self) -> &'static str {
        "same values"
    }
    fn legend(&self, _: &Layout) -> String {
        format!(
            "{}: {}",
            self.name(),
            Vec::from_iter(self.0.iter().map(spaced)).join(" / ")
        )
    }
    fn meaning(&self) -> String {
        self.demand(&Words::PLAIN)
    }
    fn demand(&self, words: &Words<'_>) -> String {
        match self.0[0].len() {
            1 => format!("{} hold the same digit.", words.cells(&self.0.concat())),
            _ => {
                let lists = Vec::from_iter(self.0.iter().map(|list| words.cells(list)));
                format!(
                    "These hold the same digits, in any order: {}.",
                    lists.join("; ")
                )
            }
        }
    }
}

/// Each run of `length` cells holds each digit as often.
struct SameCounts {
    length: usize,
}

impl Propagator for SameCounts {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let lists = (0..scope.len())
            .step_by(self.length)
            .map(|first| first..first + self.length);
        let digits = (0..scope.len()).fold(0, |all, at| all | get(scope, at));
        let mut needed = 0;
        for digit in ones(digits).map(|bit| 1 << bit) {
            // How many cells of a list must hold the digit, and how many may.
            let counts = |scope: &Scope<'_>, list: core::ops::Range<usize>| {
                list.map(|at| get(scope, at))
                    .fold((0, 0), |(sure, open), bits| {
                        (
                            sure + usize::from(bits == digit),
                            open + usize::from(bits & digit != 0),
                        )
                    })
            };
            let all = lists.clone().map(|list| counts(scope, list));
            let (least, most) = all.fold((0, usize::MAX), |(least, most), (sure, open)| {
                (least.max(sure), most.min(open))
            });
            require(least <= most)?;
            needed += least;
            for list in lists.clone() {
                let (sure, open) = counts(scope, list.clone());
                if sure < open && (open == least || sure == most) {
                    for at in list {
                        if get(scope, at) & digit != 0 && get(scope, at) != digit {
                            keep(scope, at, if open == least { digit } else { !digit })?;
                        }
                    }
                }
            }
        }
        require(needed <= self.length)
    }
}

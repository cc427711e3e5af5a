//! The ways to fill a clue, what they are given, and the digits that all of them hold.

use alloc::{format, string::String, vec::Vec};

use super::ClueWords;
use crate::explain::{Node, Reason};
use crate::render::steps::phrases::{Or, alike, sentences};
use crate::render::steps::premises::held;
use crate::{Candidates, Cell, Digit};

/// The most filled cells that are recalled before a list of fillings.
const MOST_RECALLED: usize = 4;

impl ClueWords<'_> {
    pub(super) fn held_digits(&self) -> Candidates {
        self.held.iter().map(|node| node.digit).collect()
    }

    /// "2 and 4 in r2c9 and r3c9, and 1 in r4c9". It may leave out the digits that any cell can hold.
    pub(super) fn places(&self, is_brief: bool) -> String {
        let (say, mut parts) = (self.say, Vec::new());
        for (n, Node { cells, .. }) in self.held.iter().enumerate() {
            let is_alike = |other: &&Node| other.cells == *cells;
            if self.held[..n].iter().any(|other| is_alike(&other))
                || is_brief && cells.len() == self.cells.len()
            {
                continue;
            }
            let digits =
                Candidates::from_iter(self.held.iter().filter(is_alike).map(|node| node.digit));
            let words = match digits.len() == cells.len() {
                true => say.digits_at(digits, cells),
                false => say.digits_among(digits, Or(cells)),
            };
            parts.push((words, cells.len()));
        }
        say.clauses(parts)
    }

    /// The digits that the clues must hold, and where, as far as `reason` has not said so.
    pub(super) fn follow_held(&self, reason: &Reason) -> String {
        let (say, places) = (self.say, self.places(true));
        let is_evident = match reason {
            Reason::Fillings(ways) if ways.len() == 1 => return String::new(),
            Reason::RuledOut(_) if !self.loses_own() => return String::new(),
            Reason::Combinations(ways) => ways.len() == 1,
            _ => *reason == Reason::Holds,
        };
        let is_list = matches!(reason, Reason::Combinations(_) | Reason::Fillings(_));
        match places.is_empty() {
            _ if self.held.is_empty() => String::new(),
            true if is_evident => String::new(),
            true if is_list => say.every_way_has(self.held_digits()),
            false if is_evident => say.that_puts(&places),
            _ => say.every_way_puts(&self.places(false)),
        }
    }

    /// "r1c1=3, r1c2 and r1c3 in {4,5}, and no 9 in r1c4": what each cell has or lacks, whichever is less.
    pub(super) fn given(&self, given: &[(Cell, Candidates)]) -> String {
        let (say, mut parts, mut marks) = (self.say, Vec::new(), [Vec::new(), Vec::new()]);
        for &(cell, lacks) in given {
            let own = held(self.step, cell);
            let is_lack = (1..=own.len() + 1).contains(&lacks.len());
            match own.single() {
                Some(digit) => parts.push((format!("{}={}", say.cell(cell), say.digit(digit)), 1)),
                None => {
                    for digit in if is_lack { lacks } else { own } {
                        marks[usize::from(is_lack)].push((cell, digit));
                    }
                }
            }
        }
        for (digits, cells) in alike(&marks[0]) {
            parts.push((say.cells_among(&cells, &say.set(digits)), cells.len()));
        }
        for (digits, cells) in alike(&marks[1]) {
            parts.push((
                say.no_digits_in(Or(digits), Or(&cells)),
                cells.len().max(digits.len()),
            ));
        }
        say.clauses(parts)
    }

    /// Pairs of crusts that have the same sets between them are told together.
    pub(super) fn crusts(&self, crusts: &[([Cell; 2], Vec<Candidates>)]) -> String {
        let (say, mut ways) = (self.say, Vec::new());
        for (n, (_, sets)) in crusts.iter().enumerate() {
            if crusts[..n].iter().all(|earlier| earlier.1 != *sets) {
                let alike = crusts.iter().filter(|other| other.1 == *sets);
                let spans = say.any(alike.map(|&([a, b], _)| say.span(a, b)).collect());
                ways.push(match sets[..] {
                    [Candidates::EMPTY] => spans,
                    _ => say.crusts_around(
                        &spans,
                        &say.any(sets.iter().map(|&set| say.set(set)).collect()),
                    ),
                });
            }
        }
        let [least, greatest] = [0, self.cells.len().clamp(1, 64) - 1].map(Digit::from_index);
        let mut all = Vec::from([say.crusts(&self.clues, least, greatest, &ways.join("; "))]);
        // A crust may stand in a cell, and yet only one of the two.
        for (cell, digit) in self
            .lost()
            .into_iter()
            .filter(|mark| [least, greatest].contains(&mark.1))
        {
            let spans = crusts.iter().filter(|span| span.0.contains(&cell));
            let partners = Vec::from_iter(spans.map(|span| span.0[usize::from(span.0[0] == cell)]));
            let other = if digit == least { greatest } else { least };
            if !partners.is_empty() {
                all.push(say.crust_needs(digit, cell, other, Or(&partners)));
            }
        }
        sentences(all)
    }

    pub(super) fn fillings(&self, fillings: &[Vec<Digit>]) -> String {
        let say = self.say;
        let is_blank = |cell: &Cell| held(self.step, *cell).len() > 1;
        let (blanks, filled): (Vec<Cell>, Vec<Cell>) =
            self.cells.iter().partition(|cell| is_blank(cell));
        let filled = Vec::from_iter(filled.iter().map(|&cell| (cell, Candidates::EMPTY)));
        let way = |filling: &Vec<Digit>| {
            let digits = self.cells.iter().zip(filling).filter(|one| is_blank(one.0));
            match Vec::from_iter(digits.map(|one| say.digit(*one.1))) {
                digits if digits.len() == 1 => digits.concat(),
                digits => format!("({})", digits.join(",")),
            }
        };
        let (clues, ways) = (&self.within(), &say.any(fillings.iter().map(way).collect()));
        match filled.len() {
            1..=MOST_RECALLED => say.fillings_given(clues, &self.given(&filled), &blanks, ways),
            _ => say.fillings(clues, &blanks, ways),
        }
    }
}

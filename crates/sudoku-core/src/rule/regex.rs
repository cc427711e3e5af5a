//! A regular expression over digits as an automaton, by Glushkov's construction.
//!
//! There is a state for each digit or class in the expression, which means "that was just read".
//! State 0 is the start.

use alloc::{format, string::String, vec, vec::Vec};

use super::condition::Transition;
use super::error::RuleErrorKind;
use crate::grid::{Candidates, Digit};

const MOST_DEPTH: usize = 32;
const MOST_WORK: usize = 1 << 18;
const MOST_STATES: usize = 4096;

/// The transitions and the accepting states, both sorted.
pub(super) fn compile(
    pattern: &str,
    side: usize,
) -> Result<(Vec<Transition>, Vec<u16>), RuleErrorKind> {
    let mut parser = Parser {
        text: pattern.chars().filter(|c| !c.is_whitespace()).collect(),
        at: 0,
        all: Candidates::up_to(side),
        classes: vec![Candidates::EMPTY],
        transitions: Vec::new(),
        work: 0,
    };
    let whole = parser.choice(0)?;
    if parser.at < parser.text.len() {
        return Err(parser.fault("a `)` closes nothing"));
    }
    parser.connect(&[0], &whole.first)?;
    let (mut transitions, mut accepting) = (parser.transitions, whole.last);
    accepting.extend(whole.may_be_empty.then_some(0));
    tiny_sort::unstable::sort(&mut transitions);
    transitions.dedup();
    tiny_sort::unstable::sort(&mut accepting);
    Ok((transitions, accepting))
}

/// A part of the expression, by the states that can be its first and its last.
struct Piece {
    first: Vec<u16>,
    last: Vec<u16>,
    may_be_empty: bool,
}

const EMPTY: Piece = Piece {
    first: Vec::new(),
    last: Vec::new(),
    may_be_empty: true,
};

struct Parser {
    text: Vec<char>,
    at: usize,
    all: Candidates,
    /// The digits that lead into each state.
    classes: Vec<Candidates>,
    transitions: Vec<Transition>,
    work: usize,
}

type Parsed<T = Piece> = Result<T, RuleErrorKind>;

impl Parser {
    fn fault(&self, cause: &str) -> RuleErrorKind {
        let at = (self.at + 1).min(self.text.len());
        RuleErrorKind::Malformed(format!("{cause}, at character {at} of the expression"))
    }

    fn peek(&self) -> Option<char> {
        self.text.get(self.at).copied()
    }

    fn take(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        self.at += usize::from(is_next);
        is_next
    }

    fn spend(&mut self, work: usize) -> Parsed<()> {
        self.work += work;
        match self.work <= MOST_WORK && self.classes.len() <= MOST_STATES {
            true => Ok(()),
            false => Err(RuleErrorKind::TooLarge(
                "4,096 states and 262,144 transitions in an expression",
            )),
        }
    }

    fn connect(&mut self, from: &[u16], to: &[u16]) -> Parsed<()> {
        for &to in to {
            let digits = self.classes[usize::from(to)];
            self.spend(from.len() * digits.len().max(1))?;
            for &from in from {
                self.transitions
                    .extend(digits.iter().map(|digit| (from, digit, to)));
            }
        }
        Ok(())
    }

    fn join(&mut self, mut before: Piece, mut after: Piece) -> Parsed {
        self.spend(1)?;
        self.connect(&before.last, &after.first)?;
        before
            .first
            .extend(after.first.iter().filter(|_| before.may_be_empty));
        after
            .last
            .extend(before.last.iter().filter(|_| after.may_be_empty));
        let may_be_empty = before.may_be_empty && after.may_be_empty;
        Ok(Piece {
            first: before.first,
            last: after.last,
            may_be_empty,
        })
    }

    fn choice(&mut self, depth: usize) -> Parsed {
        if depth > MOST_DEPTH {
            return Err(RuleErrorKind::TooLarge("32 levels of brackets"));
        }
        let mut whole = Piece {
            may_be_empty: false,
            ..EMPTY
        };
        loop {
            let mut case = EMPTY;
            while self.peek().is_some_and(|next| next != '|' && next != ')') {
                let next = self.repeated(depth)?;
                case = self.join(case, next)?;
            }
            whole.first.extend(case.first);
            whole.last.extend(case.last);
            whole.may_be_empty |= case.may_be_empty;
            if !self.take('|') {
                return Ok(whole);
            }
        }
    }

    /// An atom with any quantifiers after it.
    fn repeated(&mut self, depth: usize) -> Parsed {
        let (states, transitions) = (self.classes.len(), self.transitions.len());
        let mut piece = self.atom(depth)?;
        while let Some((least, most)) = self.quantifier()? {
            let (states, transitions) = (
                states..self.classes.len(),
                transitions..self.transitions.len(),
            );
            let (copies, mut whole) = (most.unwrap_or(least.max(1)), EMPTY);
            for copy in 0..copies {
                // The first copy is the piece itself, and the others get states of their own.
                let shift = if copy == 0 {
                    0
                } else {
                    (self.classes.len() - states.start) as u16
                };
                if copy > 0 {
                    self.classes.extend_from_within(states.clone());
                    self.spend(states.len() + transitions.len())?;
                    for at in transitions.clone() {
                        let (from, digit, to) = self.transitions[at];
                        self.transitions.push((from + shift, digit, to + shift));
                    }
                }
                let moved =
                    |states: &[u16]| Vec::from_iter(states.iter().map(|state| state + shift));
                let (first, last) = (moved(&piece.first), moved(&piece.last));
                if most.is_none() && copy + 1 == copies {
                    self.connect(&last, &first)?;
                }
                let may_be_empty = piece.may_be_empty || copy >= least;
                whole = self.join(
                    whole,
                    Piece {
                        first,
                        last,
                        may_be_empty,
                    },
                )?;
            }
            piece = whole;
        }
        Ok(piece)
    }

    /// The least number of copies, and the greatest if there is one.
    fn quantifier(&mut self) -> Parsed<Option<(usize, Option<usize>)>> {
        let signs = [('*', (0, None)), ('+', (1, None)), ('?', (0, Some(1)))];
        if let Some((_, range)) = signs.into_iter().find(|&(sign, _)| self.take(sign)) {
            return Ok(Some(range));
        }
        if !self.take('{') {
            return Ok(None);
        }
        let least = self
            .number()
            .ok_or_else(|| self.fault("expected a number after `{`"))?;
        let most = if self.take(',') {
            self.number()
        } else {
            Some(least)
        };
        if most.is_some_and(|most| most < least) {
            return Err(self.fault("a range of repeats runs backwards"));
        }
        self.take('}')
            .then_some(Some((least, most)))
            .ok_or_else(|| self.fault("expected `}`"))
    }

    fn number(&mut self) -> Option<usize> {
        let figures = String::from_iter(
            self.text[self.at..]
                .iter()
                .take_while(|c| c.is_ascii_digit()),
        );
        self.at += figures.len();
        (!figures.is_empty()).then(|| figures.parse().unwrap_or(usize::MAX))
    }

    fn atom(&mut self, depth: usize) -> Parsed {
        if self.take('(') {
            let inner = self.choice(depth + 1)?;
            return self
                .take(')')
                .then_some(inner)
                .ok_or_else(|| self.fault("expected `)`"));
        }
        let class = match () {
            () if self.take('.') => self.all,
            () if self.take('[') => self.class()?,
            () => self.digit()?.into(),
        };
        let state = vec![self.classes.len() as u16];
        self.classes.push(class);
        self.spend(1)?;
        Ok(Piece {
            first: state.clone(),
            last: state,
            may_be_empty: false,
        })
    }

    fn class(&mut self) -> Parsed<Candidates> {
        let (is_negated, mut digits) = (self.take('^'), Candidates::EMPTY);
        while !self.take(']') {
            let first = self.digit()?;
            let last = if self.take('-') { self.digit()? } else { first };
            if last < first {
                return Err(self.fault("a range of digits runs backwards"));
            }
            digits |= Candidates::up_to(last.index() + 1) - Candidates::up_to(first.index());
        }
        Ok(if is_negated {
            self.all - digits
        } else {
            digits
        })
    }

    fn digit(&mut self) -> Parsed<Digit> {
        let digit = (self
            .peek()
            .and_then(|symbol| Digit::new(symbol.to_digit(36)? as u8)))
        .filter(|&digit| self.all.contains(digit))
        .ok_or_else(|| self.fault(&format!("expected a digit from 1 to {}", self.all.len())))?;
        self.at += 1;
        Ok(digit)
    }
}

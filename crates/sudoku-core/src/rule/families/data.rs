//! A user's own rule as data: a table on two cells, or a regular expression or an automaton along a line.

use alloc::sync::Arc;

use super::prelude::*;
use crate::rule::condition::Transition;
use crate::rule::masks::sets_of;
use crate::rule::pen::center;
use crate::rule::regex::compile;
use crate::rule::setting::{all_pairs, links};
use crate::rule::words::named;

/// Draws a thin line from a dot at its start. Rules with the same `key` share a colour and a number.
fn draw(pen: &mut Pen<'_>, line: &[Cell], key: String) -> Caption {
    let colors = [
        (150, 120, 210),
        (90, 170, 120),
        (220, 140, 80),
        (80, 160, 210),
        (210, 110, 150),
        (160, 160, 70),
    ];
    let number = pen.number(&key);
    let (red, green, blue) = colors[(number - 1) % colors.len()];
    let color = Color::rgb(red, green, blue);
    pen.disc(line[0], color, 24);
    pen.drawing.small_label(
        center(line[0]).offset(-26, 24),
        format!("({number})"),
        color,
    );
    pen.keyed_line(line, color, 8, format!("({number}) {key}"))
}

pub(in crate::rule) struct Table<'a> {
    pub name: &'a str,
    pub line: &'a [Cell],
    pub all_pairs: bool,
    pub allowed: &'a [[Digit; 2]],
}

impl Table<'_> {
    /// "1 with 3 or 4; 2 with 4".
    fn rows(&self, words: &Words<'_>) -> String {
        let row = |pairs: &[[Digit; 2]]| {
            let later = Vec::from_iter(pairs.iter().map(|pair| pair[1]));
            format!(
                "{} with {}",
                (words.digit)(pairs[0][0]),
                words.digits(&later, "or")
            )
        };
        match self.allowed {
            [] => "nothing".into(),
            pairs => Vec::from_iter(pairs.chunk_by(|a, b| a[0] == b[0]).map(row)).join("; "),
        }
    }

    /// Whether it keeps all its digits apart, as one for a nabner does.
    fn is_distinct(&self) -> bool {
        self.all_pairs && self.allowed.iter().all(|[a, b]| a != b) && listed_once(self.line).is_ok()
    }

    fn partner(&self) -> &'static str {
        if self.all_pairs {
            "every later one"
        } else {
            "the next"
        }
    }
}

impl Kind for Table<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.line.into()
    }
    fn distinct_groups(&self, _: &Layout) -> Vec<Vec<Cell>> {
        Vec::from_iter(self.is_distinct().then(|| sorted(self.line)))
    }
    fn sorted(&self) -> Option<Rule> {
        let mut allowed = self.allowed.to_vec();
        tiny_sort::unstable::sort(&mut allowed);
        allowed.dedup();
        Some(Rule::Table {
            name: self.name.into(),
            line: self.line.into(),
            all_pairs: self.all_pairs,
            allowed,
        })
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        in_range(
            layout,
            cells,
            &mut self.allowed.as_flattened().iter().copied(),
        )
    }
    fn steps(&self, _: &Layout) -> usize {
        let pairs =
            self.line
                .len()
                .saturating_mul(if self.all_pairs { self.line.len() } else { 1 });
        pairs
            .saturating_mul(8)
            .saturating_add(self.allowed.len() + self.name.len())
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        let is_listed = |a: i64, b: i64| {
            let pair = Digit::new(a as u8).zip(Digit::new(b as u8));
            pair.is_some_and(|pair| self.allowed.binary_search(&pair.into()).is_ok())
        };
        let reach = if self.all_pairs { line.len() } else { 1 };
        (0..line.len()).all(|at| {
            line[at + 1..]
                .iter()
                .take(reach)
                .all(|&later| grid.both([line[at], later], &is_listed))
        })
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let mut rows = vec![0_u64; setting.layout.side()];
        self.allowed
            .iter()
            .for_each(|[a, b]| rows[a.index()] |= 1 << b.index());
        let pairs = if self.all_pairs {
            all_pairs(self.line)
        } else {
            links(self.line)
        };
        let is_allowed = move |a: i64, b: i64| rows[a as usize - 1] >> (b - 1) & 1 != 0;
        let sets = (self.is_distinct() && self.line.len() > 2).then(|| {
            let go_together = |a, b| is_allowed(a, b) || is_allowed(b, a);
            sets_of(setting.top(), self.line.len(), &go_together)
        });
        let sets = sets
            .flatten()
            .map(|sets| Condition::Sets(sorted(self.line), sets));
        [Condition::pairs(pairs, is_allowed)]
            .into_iter()
            .chain(sets)
            .collect()
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let key = match self.name.trim() {
            "" => format!("table: {}", self.rows(&Words::PLAIN)),
            _ => self.title(),
        };
        draw(pen, self.line, key)
    }
    fn name(&self) -> &'static str {
        "table"
    }
    fn title(&self) -> String {
        named(self.name, self.name())
    }
    fn meaning(&self) -> String {
        let (title, partner) = (self.title(), self.partner());
        format!(
            "On a {title} line, from its dot, a digit and {partner} can be only: {}.",
            self.rows(&Words::PLAIN)
        )
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let line = words.on(&format!("{} line", self.title()), self.line);
        format!(
            "Along {line}, a digit and {} can be only: {}.",
            self.partner(),
            self.rows(words)
        )
    }
}

pub(in crate::rule) struct Automaton<'a> {
    pub name: &'a str,
    pub line: &'a [Cell],
    pub transitions: &'a [Transition],
    pub accepting: &'a [u16],
}

impl Kind for Automaton<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.line.into()
    }
    fn sorted(&self) -> Option<Rule> {
        if self.transitions.is_sorted_by(|a, b| a < b) && self.accepting.is_sorted_by(|a, b| a < b)
        {
            return None;
        }
        let (mut transitions, mut accepting) = (self.transitions.to_vec(), self.accepting.to_vec());
        tiny_sort::unstable::sort(&mut transitions);
        transitions.dedup();
        tiny_sort::unstable::sort(&mut accepting);
        accepting.dedup();
        Some(Rule::Automaton {
            name: self.name.into(),
            line: self.line.into(),
            transitions,
            accepting,
        })
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        in_range(
            layout,
            cells,
            &mut self.transitions.iter().map(|transition| transition.1),
        )
    }
    fn steps(&self, _: &Layout) -> usize {
        self.line
            .len()
            .saturating_mul(self.transitions.len())
            .saturating_add(self.accepting.len() + self.name.len())
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        let mut states = vec![0];
        for &cell in line {
            let (held, mut next) = (grid.get(cell), Vec::new());
            for &state in &states {
                let first = self
                    .transitions
                    .partition_point(|transition| transition.0 < state);
                let own = self.transitions[first..]
                    .iter()
                    .take_while(|transition| transition.0 == state);
                next.extend(
                    own.filter(|one| held.is_none_or(|held| held == i64::from(one.1.get())))
                        .map(|one| one.2),
                );
            }
            tiny_sort::unstable::sort(&mut next);
            next.dedup();
            states = next;
        }
        states
            .iter()
            .any(|state| self.accepting.binary_search(state).is_ok())
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let (transitions, accepting) = (self.transitions.to_vec(), self.accepting.to_vec());
        let machine = Nfa {
            starts: vec![[0; 2]],
            step: Arc::new(move |_, [state, _], digit, next| {
                let key =
                    |&(from, digit, _): &Transition| (i64::from(from), i64::from(digit.get()));
                let first = transitions.partition_point(|one| key(one) < (state, digit));
                let fitting = transitions[first..]
                    .iter()
                    .take_while(|one| key(one) == (state, digit));
                fitting.for_each(|one| next([one.2.into(), 0]));
            }),
            accepts: Arc::new(move |[state, _]| accepting.binary_search(&(state as u16)).is_ok()),
            shortcut: None,
        };
        vec![Condition::Nfa(self.line.into(), machine)]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        // Automata with no name are told apart by their sizes.
        match self.name.trim() {
            "" => draw(
                pen,
                self.line,
                format!("automaton of size {}", self.transitions.len()),
            ),
            _ => draw(pen, self.line, self.title()),
        }
    }
    fn name(&self) -> &'static str {
        "automaton"
    }
    fn title(&self) -> String {
        named(self.name, self.name())
    }
    fn meaning(&self) -> String {
        format!(
            "The digits of each {} line, from its dot, follow the automaton that is stored with the puzzle.",
            self.title()
        )
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "The digits on {}, in that order, follow the {} rule.",
            words.cells(self.line),
            self.title()
        )
    }
}

pub(in crate::rule) struct Regex<'a> {
    pub line: &'a [Cell],
    pub pattern: &'a str,
}

impl Regex<'_> {
    /// What `ask` says of the automaton. A malformed expression gives one that accepts nothing.
    fn compiled<T>(&self, layout: &Layout, ask: impl FnOnce(Automaton<'_>) -> T) -> T {
        let (transitions, accepting) = &compile(self.pattern, layout.side()).unwrap_or_default();
        ask(Automaton {
            name: self.pattern,
            line: self.line,
            transitions,
            accepting,
        })
    }

    fn text(&self) -> String {
        self.pattern.replace(char::is_whitespace, "")
    }
}

impl Kind for Regex<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.line.into()
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        compile(self.pattern, layout.side()).and(some(cells))
    }
    fn steps(&self, layout: &Layout) -> usize {
        self.compiled(layout, |automaton| automaton.steps(layout))
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        self.compiled(grid.setting.layout, |automaton| automaton.keeps(grid, line))
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        self.compiled(setting.layout, |automaton| automaton.conditions(setting))
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        draw(pen, self.line, self.title())
    }
    fn name(&self) -> &'static str {
        "regular expression"
    }
    fn title(&self) -> String {
        format!("pattern {}", self.text())
    }
    fn meaning(&self) -> String {
        format!(
            "The digits of a pattern line, from its dot, match the regular expression {}.",
            self.text()
        )
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "The digits on {}, in that order, match {}.",
            words.cells(self.line),
            self.text()
        )
    }
}

//! Reads the arguments of a constraint, and counts the work that its copies take.

use alloc::{format, string::String, vec, vec::Vec};
use core::str::FromStr;

use percent_encoding::percent_decode_str;

use super::items::Item;
use super::packed::{First, bits, unpack_automaton};
use crate::format::types::ReadErrorKind as Fault;
use crate::rule::{Edge, each_once};
use crate::{Candidates, Cell, Digit, Layout, Rule};

/// The most characters, table entries and transitions in a puzzle, once all are copied out.
const MOST_WORK: usize = 1 << 23;

/// The rows down and the columns right that a `Replicate` has moved a constraint.
pub(super) type Shift = (isize, isize);

pub(super) type Rules = Result<Vec<Rule>, Fault>;

pub(super) struct Translator {
    pub(super) layout: Layout,
    /// The layout with the boxes that its size has by default.
    pub(super) usual: Layout,
    work: usize,
}

impl Translator {
    pub(super) fn new(layout: Layout, usual: Layout) -> Self {
        Self {
            layout,
            usual,
            work: 0,
        }
    }

    pub(super) fn rules(&mut self, item: &Item<'_>, shift: Shift) -> Rules {
        let mut reading = Reading {
            item,
            shift,
            side: self.layout.side(),
            translator: self,
        };
        reading.spend(item.len() + 64)?;
        let rules = reading.rules(&item.arguments())?;
        reading.spend(64 * rules.len())?;
        Ok(rules)
    }
}

/// One constraint that is being read.
pub(super) struct Reading<'a> {
    pub(super) translator: &'a mut Translator,
    pub(super) item: &'a Item<'a>,
    pub(super) shift: Shift,
    pub(super) side: usize,
}

impl Reading<'_> {
    fn spend(&mut self, work: usize) -> Result<(), Fault> {
        self.translator.work = self.translator.work.saturating_add(work);
        match self.translator.work {
            ..=MOST_WORK => Ok(()),
            _ => Err(self.item.fault("with its copies, the puzzle is past the limit of 8,388,608 characters and transitions")),
        }
    }

    pub(super) fn expected(&self, what: &str, found: &str) -> Fault {
        self.item.fault(format!(
            "expected {what}, but found {:?}",
            String::from_iter(found.chars().take(24))
        ))
    }

    pub(super) fn number<N: FromStr>(&self, text: &str) -> Result<N, Fault> {
        text.parse()
            .map_err(|_| self.expected("a whole number in range", text))
    }

    fn digit(&self, text: &str) -> Result<Digit, Fault> {
        (text
            .parse()
            .ok()
            .and_then(Digit::new)
            .filter(|digit| digit.index() < self.side))
        .ok_or_else(|| self.expected(&format!("a digit from 1 to {}", self.side), text))
    }

    pub(super) fn digits<'t>(
        &self,
        texts: impl IntoIterator<Item = &'t str>,
    ) -> Result<Vec<Digit>, Fault> {
        texts.into_iter().map(|text| self.digit(text)).collect()
    }

    pub(super) fn cell_at(&self, text: &str, (down, right): Shift) -> Result<Cell, Fault> {
        let number = |symbol: u8| (char::from(symbol).to_digit(36)? as usize).checked_sub(1);
        let cell = match *text.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => number(row).zip(number(column)),
            _ => None,
        };
        let cell = cell.and_then(|(row, column)| Cell::new(row, column));
        (self.translator.layout.step(
            cell.ok_or_else(|| self.expected("a cell such as R1C2", text))?,
            down,
            right,
        ))
        .ok_or_else(|| {
            self.item
                .fault(format!("{text} is outside the {0}×{0} grid", self.side))
        })
    }

    pub(super) fn cell(&self, text: &str) -> Result<Cell, Fault> {
        self.cell_at(text, self.shift)
    }

    pub(super) fn cells(&self, texts: &[&str]) -> Result<Vec<Cell>, Fault> {
        texts.iter().map(|text| self.cell(text)).collect()
    }

    /// Both ends of a line such as `R3`.
    pub(super) fn edges(&self, text: &str) -> Result<[Edge; 2], Fault> {
        let line = text
            .get(1..)
            .and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        match (text.as_bytes().first(), line) {
            (Some(b'R' | b'r'), Some(row)) => Ok([Edge::Left(row), Edge::Right(row)]),
            (Some(b'C' | b'c'), Some(column)) => Ok([Edge::Top(column), Edge::Bottom(column)]),
            _ => Err(self.expected("a line such as R3 or C5", text)),
        }
    }

    /// A rule on each two of the cells that share an edge, the earlier one first.
    pub(super) fn between_neighbours(&self, texts: &[&str], rule: fn([Cell; 2]) -> Rule) -> Rules {
        let (mut seen, mut rules) = (Vec::new(), Vec::new());
        for cell in self.cells(texts)? {
            let sides = [(-1, 0), (0, -1), (0, 1), (1, 0)]
                .map(|(down, right)| self.translator.layout.step(cell, down, right));
            rules.extend(
                sides
                    .into_iter()
                    .flatten()
                    .filter(|other| seen.contains(other))
                    .map(|other| rule([other, cell])),
            );
            seen.extend((!seen.contains(&cell)).then_some(cell));
        }
        if rules.is_empty() {
            Err(self.item.fault("no two of its cells are neighbours"))
        } else {
            Ok(rules)
        }
    }

    /// A rule of some `size` on each line. An empty argument ends a line, and one such as `_name` also
    /// names those after it.
    pub(super) fn on_lines(
        &mut self,
        texts: &[&str],
        size: usize,
        rule: &dyn Fn(String, Vec<Cell>) -> Rule,
    ) -> Rules {
        let (mut name, mut rules) = ("", Vec::new());
        for run in texts.chunk_by(|_, next| !next.is_empty() && !next.starts_with('_')) {
            name = run[0].strip_prefix('_').unwrap_or(name);
            let line = &run[usize::from(run[0].is_empty() || run[0].starts_with('_'))..];
            if line.contains(&"-") {
                return Err(Fault::UnknownRule(format!(
                    "{} in several segments",
                    self.item.name
                )));
            } else if !line.is_empty() {
                self.spend(size + name.len())?;
                rules.push(rule(
                    percent_decode_str(name).decode_utf8_lossy().into(),
                    self.cells(line)?,
                ));
            }
        }
        Ok(rules)
    }

    /// An automaton that was worked out, unless it grew too large.
    pub(super) fn worked_out(&mut self, rules: Option<Vec<Rule>>) -> Rules {
        let rules = rules.ok_or_else(|| {
            self.item
                .fault("its automaton is past the limit of 65,535 states")
        })?;
        let layout = self.translator.layout.clone();
        self.spend(
            rules
                .iter()
                .map(|rule| rule.kind().steps(&layout) / 4)
                .sum(),
        )?;
        Ok(rules)
    }

    pub(super) fn children(&mut self, (down, right): Shift) -> Result<Vec<Vec<Rule>>, Fault> {
        let shift = (self.shift.0 + down, self.shift.1 + right);
        self.item
            .children
            .iter()
            .map(|child| self.translator.rules(child, shift))
            .collect()
    }

    pub(super) fn replicate(&mut self, targets: &str, origin: &str) -> Rules {
        let targets = bits(targets, First::Lowest)
            .ok_or_else(|| self.expected("a set of cells in Base64", targets))?;
        let (origin, mut rules) = (self.cell_at(origin, (0, 0))?, Vec::new());
        let first = origin.row() * self.side + origin.column();
        for (at, _) in (first..).zip(targets).filter(|target| target.1) {
            let down = (at / self.side) as isize - origin.row() as isize;
            self.spend(64)?;
            rules.extend(
                self.children((down, (at % self.side) as isize - origin.column() as isize))?
                    .into_iter()
                    .flatten(),
            );
        }
        Ok(rules)
    }

    pub(super) fn given(&self, text: &str) -> Result<Rule, Fault> {
        let (cell, digits) = text
            .split_once('_')
            .ok_or_else(|| self.expected("a given such as R1C2_5", text))?;
        Ok(Rule::Among(
            self.cell(cell)?,
            self.digits(digits.split('_'))?,
        ))
    }

    /// A cell that is listed twice counts twice in the sum.
    pub(super) fn cage(&self, sum: &str, cells: Vec<Cell>) -> Rules {
        let sum = Some(if sum.is_empty() { 0 } else { self.number(sum)? }).filter(|&sum| sum > 0);
        let distinct = each_once(&cells);
        Ok(match sum {
            Some(sum) if distinct.len() < cells.len() => {
                let terms = cells.into_iter().map(|cell| (1, cell)).collect();
                let total = i32::try_from(sum).unwrap_or(i32::MAX);
                vec![
                    Rule::Cage {
                        cells: distinct,
                        sum: None,
                    },
                    Rule::Sum { terms, total },
                ]
            }
            _ => vec![Rule::Cage {
                cells: distinct,
                sum,
            }],
        })
    }

    /// `head` is a sum, or one such as `0_=_1_-2` with a coefficient for each cell.
    pub(super) fn sum(&self, head: &str, cells: Vec<Cell>) -> Result<Rule, Fault> {
        let (total, coefficients) = match head.split_once("_=_") {
            Some((total, list)) => (
                total,
                list.split('_')
                    .map(|by| self.number(by))
                    .collect::<Result<_, _>>()?,
            ),
            None => (head, vec![1; cells.len()]),
        };
        if coefficients.len() != cells.len() {
            return Err(self.item.fault(format!(
                "it has {} coefficients for {} cells",
                coefficients.len(),
                cells.len()
            )));
        }
        Ok(Rule::Sum {
            terms: coefficients.into_iter().zip(cells).collect(),
            total: self.number(total)?,
        })
    }

    /// On a large grid, only the first cell of a pill may hold a digit of two figures.
    pub(super) fn pill(&self, size: &str, cells: &[Cell]) -> Rules {
        let (bulb, shaft) = cells.split_at(self.number::<usize>(size)?.min(cells.len()));
        let later = each_once(bulb)
            .into_iter()
            .skip(1)
            .filter(|_| self.side > 9);
        let figures = later.map(|cell| Rule::Among(cell, Candidates::up_to(9).iter().collect()));
        Ok(figures
            .chain([Rule::Arrow {
                bulb: bulb.into(),
                shaft: shaft.into(),
            }])
            .collect())
    }

    pub(super) fn table(&mut self, key: &str, lines: &[&str]) -> Rules {
        // The older names have two characters of the alphabet the other way round.
        let swap = |c| {
            if c == '-' {
                '_'
            } else if c == '_' {
                '-'
            } else {
                c
            }
        };
        let key = if self.item.name.starts_with('B') {
            key.chars().map(swap).collect()
        } else {
            String::from(key)
        };
        let (side, all_pairs) = (self.side, self.item.name.ends_with('X'));
        let bits =
            bits(&key, First::Lowest).ok_or_else(|| self.expected("a table in Base64", &key))?;
        let pair = |(at, _)| [at / side, at % side].map(Digit::from_index);
        let allowed = Vec::from_iter((0..side * side).zip(bits).filter(|bit| bit.1).map(pair));
        self.on_lines(lines, allowed.len(), &|name, line| Rule::Table {
            name,
            line,
            all_pairs,
            allowed: allowed.clone(),
        })
    }

    pub(super) fn automaton(&mut self, packed: &str, lines: &[&str]) -> Rules {
        let automaton = if packed.is_empty() {
            Some(Default::default())
        } else {
            unpack_automaton(packed)
        };
        let (mut transitions, accepting) =
            automaton.ok_or_else(|| self.item.fault("its automaton is damaged"))?;
        transitions.retain(|transition| transition.1.index() < self.side);
        tiny_sort::unstable::sort(&mut transitions);
        self.on_lines(lines, transitions.len() + accepting.len(), &|name, line| {
            Rule::Automaton {
                name,
                line,
                transitions: transitions.clone(),
                accepting: accepting.clone(),
            }
        })
    }

    pub(super) fn look_and_say(&self, clue: &str) -> Result<Vec<(u8, Digit)>, Fault> {
        let pair = |at| match (clue.get(at..at + 1), clue.get(at + 1..at + 2)) {
            (Some(count), Some(digit)) => Ok((self.number(count)?, self.digit(digit)?)),
            _ => Err(self.expected("pairs of a count and a digit", clue)),
        };
        (0..clue.len()).step_by(2).map(pair).collect()
    }
}

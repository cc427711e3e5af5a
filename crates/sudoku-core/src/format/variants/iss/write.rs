//! Writes a puzzle as a constraint string. A rule that has no constraint of its own there is written
//! as the conditions that it comes to: sums, tables, automata, "and" and "or".

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::fmt::Display;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::packed::{First, pack_automaton, pack_text, text};
use super::rules::{OUTSIDE, heading};
use crate::format::types::{Format, LIMIT, Record, WriteError};
use crate::rule::{
    Condition, Diagonal, Dot, Edge, Groups, Indexing, Nfa, Purpose, State, each_once, touch,
};
use crate::{Candidates, Cell, Digit, House, Layout, Puzzle, Rule};

const LONGEST_SIDE: usize = 16;

/// Adds the puzzle and a line break to `out`.
pub(crate) fn write(record: &Record, out: &mut String) -> Result<(), WriteError> {
    let text = to_text(record.as_board().puzzle())
        .map_err(|what| WriteError::would_drop(Format::Iss, what))?;
    out.extend([&text, "\n"]);
    Ok(())
}

/// The string, or else the name of what it could not hold.
fn to_text(puzzle: &Puzzle) -> Result<String, String> {
    let (layout, side) = (puzzle.layout(), puzzle.side());
    if let Some(rule) = puzzle.custom_rules().next() {
        return Err(format!("the custom rule {:?}", rule.name()));
    } else if side > LONGEST_SIDE {
        return Err(format!("what is past a side of {LONGEST_SIDE}"));
    }
    let mut text = format!(".Shape~{side}x{side}");
    let is_usual = Layout::new(side).as_ref() == Ok(layout);
    if !is_usual {
        text += ".NoBoxes";
        let labels = layout
            .cells()
            .filter_map(|cell| char::from_digit(layout.box_of(cell)? as u32, 36));
        text.extend(
            layout
                .has_boxes()
                .then(|| format!(".Jigsaw~{}", String::from_iter(labels))),
        );
    }
    let mut givens = Vec::from_iter(
        puzzle
            .givens()
            .map(|(cell, digit)| choice(cell, digit.into())),
    );
    for (cell, marks) in puzzle
        .cells()
        .filter_map(|cell| Some((cell, puzzle.marks(cell)?)))
    {
        if marks.is_empty() {
            return Err(format!("given pencil marks that leave {cell} no digit"));
        }
        givens.push(choice(cell, marks));
    }
    text.extend((!givens.is_empty()).then(|| format!(".~{}", givens.join("~"))));
    for rule in puzzle.rules() {
        let writer = Writer {
            puzzle,
            is_usual,
            is_nested: false,
        };
        text += &writer
            .rule(rule)
            .ok_or_else(|| format!("the rule {:?}", rule.name()))?
            .concat();
        if text.len() >= LIMIT {
            return Err("what is past the limit of a record".into());
        }
    }
    Ok(text)
}

fn id(cell: Cell) -> String {
    let symbol = |line: usize| char::from_digit(line as u32 + 1, 36).unwrap_or('0');
    format!("R{}C{}", symbol(cell.row()), symbol(cell.column()))
}

fn joined(items: impl IntoIterator<Item = impl Display>, gap: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(gap)
}

fn ids(cells: &[Cell]) -> String {
    joined(cells.iter().copied().map(id), "~")
}

fn choice(cell: Cell, digits: Candidates) -> String {
    format!("{}_{}", id(cell), joined(digits, "_"))
}

fn label(name: &str) -> String {
    format!("_{}", utf8_percent_encode(name, NON_ALPHANUMERIC))
}

fn line_id(line: House) -> Option<String> {
    match line {
        House::Row(row) => Some(format!("R{}", row + 1)),
        House::Column(column) => Some(format!("C{}", column + 1)),
        _ => None,
    }
}

/// Several constraints as one case of an "or".
fn as_one(parts: Vec<String>) -> String {
    if parts.len() == 1 {
        parts.concat()
    } else {
        format!(".And{}.End", parts.concat())
    }
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    puzzle: &'a Puzzle,
    /// Whether the boxes are those that the size has by default.
    is_usual: bool,
    /// Inside an "and" or an "or", where no rule of the whole grid may stand.
    is_nested: bool,
}

impl Writer<'_> {
    /// Constraints that all hold just when the rule does.
    fn rule(self, rule: &Rule) -> Option<Vec<String>> {
        let nested = Self {
            is_nested: true,
            ..self
        };
        let each = |parts: &[Rule]| {
            parts
                .iter()
                .map(|part| nested.rule(part))
                .collect::<Option<Vec<_>>>()
        };
        if let Rule::All(parts) = rule {
            return Some(each(parts)?.concat());
        } else if let Rule::Any(cases) = rule {
            return Some(vec![format!(
                ".Or{}.End",
                String::from_iter(each(cases)?.into_iter().map(as_one))
            )]);
        } else if let Some(text) = self
            .of_whole_grid(rule)
            .filter(|_| !self.is_nested)
            .or_else(|| self.own(rule))
        {
            return Some(vec![text]);
        }
        let groups = rule
            .distinct_groups(self.puzzle.layout())
            .into_iter()
            .map(Condition::Distinct);
        let conditions = groups.chain(rule.kind().conditions(self.puzzle.setting(Purpose::Search)));
        conditions
            .map(|condition| self.condition(&condition, &rule.kind().title()))
            .collect()
    }

    fn of_whole_grid(self, rule: &Rule) -> Option<String> {
        let has = |test: &dyn Fn(&Rule) -> bool| self.puzzle.rules().any(test);
        let is_dot = |rule: &Rule| matches!(rule, Rule::Difference { .. } | Rule::Ratio { .. });
        // Only the dots that are written as such are spared.
        let is_strict = || {
            [Rule::NonConsecutive, Rule::NegativeRatio]
                .iter()
                .all(|rule| self.puzzle.has_rule(rule))
                && !has(&|rule| is_dot(rule) && self.own(rule).is_none())
        };
        let is_nine = self.puzzle.side() == 9;
        Some(String::from(match rule {
            Rule::Diagonal(Diagonal::Rising) => ".Diagonal~1",
            Rule::Diagonal(Diagonal::Falling) => ".Diagonal~-1",
            Rule::DisjointGroups if self.is_usual => ".DisjointSets",
            Rule::AntiKnight => ".AntiKnight",
            Rule::AntiKing => ".AntiKing",
            Rule::AntiTaxicab => ".AntiTaxicab",
            Rule::GroupSquares(Groups::Entropy) if is_nine => ".GlobalEntropy",
            Rule::GroupSquares(Groups::Modulo(3)) if is_nine => ".GlobalMod",
            Rule::NonConsecutive if is_strict() => ".StrictKropki",
            Rule::NegativeRatio if is_strict() => "",
            Rule::NonConsecutive if !has(&is_dot) => ".AntiConsecutive",
            Rule::NoDot {
                dot: Dot::Difference(1),
                except,
            } if except.is_empty() => ".AntiConsecutive",
            Rule::NegativeXv => ".StrictXV",
            _ => return None,
        }))
    }

    /// The constraint that is this very rule, if there is one.
    fn own(self, rule: &Rule) -> Option<String> {
        let (layout, side) = (self.puzzle.layout(), self.puzzle.side());
        let cells = rule.cells(layout);
        let on = |head: &str| format!(".{head}~{}", ids(&cells));
        let with = |name: &str, head: &dyn Display| on(&format!("{name}~{head}"));
        let is_simple = || each_once(&cells).len() == cells.len();
        // A nested dot must not lift a negative rule.
        let is_negative = |rule: &Rule| matches!(rule, Rule::NonConsecutive | Rule::NegativeXv);
        let is_dot =
            |pair| touch(pair) && !(self.is_nested && self.puzzle.rules().any(is_negative));
        Some(match *rule {
            Rule::Region(_) => on("AllDifferent"),
            Rule::Cage { sum, .. } if sum != Some(0) => with("Cage", &sum.unwrap_or(0)),
            Rule::Thermometer(_) if is_simple() => on("Thermo"),
            Rule::Renban(_) => format!(
                ".Renban~{}",
                ids(&if is_simple() {
                    cells
                } else {
                    rule.scope(layout)
                })
            ),
            Rule::Palindrome(_) => on("Palindrome"),
            Rule::Between(_) if cells.len() > 2 => on("Between"),
            Rule::Zipper(_) => on("Zipper"),
            Rule::DoubleArrow(_) => on("DoubleArrow"),
            Rule::RegionSum(_) => on("RegionSumLine"),
            Rule::CountingCircles(_) => on("CountingCircles"),
            Rule::Whispers { gap, .. } => with("Whisper", &gap),
            Rule::Lockout { gap: gap @ 1.., .. } => with("Lockout", &gap),
            Rule::Lunchbox { sum, .. } => with("Lunchbox", &sum),
            Rule::GroupLine {
                groups: Groups::Entropy,
                ..
            } if side == 9 => on("Entropic"),
            Rule::GroupLine {
                groups: Groups::Modulo(by),
                ..
            } => with("Modular", &by),
            Rule::SumLine { sum, closed, .. } => {
                with("SumLine", &sum) + if closed { "~LOOP" } else { "" }
            }
            Rule::Arrow { ref bulb, .. } if bulb.len() == 1 => on("Arrow"),
            Rule::Arrow { ref bulb, .. }
                if bulb.len() <= 3
                    && side <= 9
                    && bulb.windows(2).all(|two| touch([two[0], two[1]])) =>
            {
                with("PillArrow", &bulb.len())
            }
            Rule::Difference { cells, by: 1 } if is_dot(cells) => on("WhiteDot"),
            Rule::Ratio { cells, by: 2 } if is_dot(cells) => on("BlackDot"),
            Rule::X(cells) if is_dot(cells) => on("X"),
            Rule::V(cells) if is_dot(cells) => on("V"),
            Rule::GreaterThan(cells) if touch(cells) => on("GreaterThan"),
            Rule::Indexer(_, Indexing::Row) => with("Indexing", &'R'),
            Rule::Indexer(_, Indexing::Column) => with("Indexing", &'C'),
            Rule::EqualSums(ref lists) => format!(
                ".EqualSum~{}",
                joined(lists.iter().map(|list| ids(list)), "~-~")
            ),
            Rule::SameValues(ref lists) => with("SameValues", &lists.len()),
            Rule::Quadruple { ref digits, .. } if !digits.is_empty() => {
                let square = [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(|(down, right)| layout.step(cells[0], down, right));
                match cells.iter().copied().map(Some).eq(square) {
                    true => format!(".Quad~{}~{}", id(cells[0]), joined(digits, "~")),
                    false => with("ContainAtLeast", &joined(digits, "_")),
                }
            }
            Rule::LookAndSay { ref counts, .. }
                if counts
                    .iter()
                    .all(|&(count, digit)| count.max(digit.get()) < 10) =>
            {
                with(
                    "LookAndSay",
                    &joined(
                        counts
                            .iter()
                            .map(|(count, digit)| format!("{count}{digit}")),
                        "",
                    ),
                )
            }
            Rule::Sandwich { line, sum } => format!(".Sandwich~{sum}~{}", line_id(line)?),
            Rule::LittleKiller { sum, .. } if cells.len() > 1 => {
                let runs_along = |&first: &Cell| {
                    let (down, right) = heading(first, side).offset();
                    layout
                        .step(first, down, right)
                        .is_some_and(|next| cells.contains(&next))
                };
                let ends = [
                    cells[0].min(cells[cells.len() - 1]),
                    cells[0].max(cells[cells.len() - 1]),
                ];
                format!(
                    ".LittleKiller~{sum}~{}",
                    id(ends.into_iter().find(runs_along)?)
                )
            }
            Rule::Outside {
                clue,
                from,
                value: value @ 1..,
            } => {
                let (name, _) = OUTSIDE.iter().find(|(_, other)| *other == clue)?;
                let (before, after) = if matches!(from, Edge::Top(_) | Edge::Left(_)) {
                    ("", "~")
                } else {
                    ("~", "")
                };
                format!(".{name}~{}~{before}{value}{after}", line_id(from.house())?)
            }
            Rule::Nabner(_) if is_simple() => with(
                "PairX",
                &format!(
                    "{}~_Nabner",
                    self.key(&|a, b| a.get().abs_diff(b.get()) > 1)
                ),
            ),
            Rule::Table {
                ref name,
                all_pairs,
                ref allowed,
                ..
            } => {
                let allows = |a, b| allowed.binary_search(&[a, b]).is_ok();
                if all_pairs && !allowed.iter().all(|&[a, b]| allows(b, a)) {
                    return None;
                }
                with(
                    if all_pairs { "PairX" } else { "Pair" },
                    &format!("{}~{}", self.key(&allows), label(name)),
                )
            }
            Rule::Regex { ref pattern, .. } => with(
                "Regex",
                &pack_text(&pattern.replace(char::is_whitespace, "")),
            ),
            Rule::Automaton {
                ref name,
                ref transitions,
                ref accepting,
                ..
            } => with(
                "NFA",
                &format!(
                    "{}~{}",
                    pack_automaton(transitions, accepting, side)?,
                    label(name)
                ),
            ),
            _ => return None,
        })
    }

    fn key(self, allows: &dyn Fn(Digit, Digit) -> bool) -> String {
        let digits = Candidates::up_to(self.puzzle.side());
        let bits = Vec::from_iter(
            digits
                .iter()
                .flat_map(|a| digits.iter().map(move |b| allows(a, b))),
        );
        text(&bits, First::Lowest).trim_end_matches('A').into()
    }

    /// One constraint. `name` is that of the rule.
    fn condition(self, condition: &Condition, name: &str) -> Option<String> {
        let each = |parts: &[Condition]| {
            parts
                .iter()
                .map(|part| self.condition(part, name))
                .collect::<Option<Vec<_>>>()
        };
        let automaton = |line: &[Cell], machine: &Nfa| {
            let (transitions, accepting) = machine.tabulate(line.len(), self.puzzle.side())?;
            let packed = pack_automaton(&transitions, &accepting, self.puzzle.side())?;
            Some(format!(".NFA~{packed}~{}~{}", label(name), ids(line)))
        };
        let never = || String::from(".Sum~0~R1C1");
        Some(match condition {
            Condition::Among(_, Candidates::EMPTY) => never(),
            &Condition::Among(cell, digits) => format!(".~{}", choice(cell, digits)),
            Condition::Distinct(cells) if cells.len() > self.puzzle.side() => never(),
            Condition::Distinct(cells) => format!(".AllDifferent~{}", ids(cells)),
            Condition::Sum(terms, total) if terms.iter().all(|term| term.0.abs() <= 100) => {
                let coefficients = joined(terms.iter().map(|term| term.0), "_");
                let list = terms
                    .iter()
                    .any(|term| term.0 != 1)
                    .then(|| format!("_=_{coefficients}"));
                format!(
                    ".Sum~{}{}~{}",
                    i32::try_from(*total).ok()?,
                    list.unwrap_or_default(),
                    ids(&condition.cells())
                )
            }
            Condition::Pairs(pairs, test) => {
                let key = self.key(&|a, b| test(a.get().into(), b.get().into()));
                let text = format!(
                    ".Pair~{key}~{}~{}",
                    label(name),
                    joined(pairs.iter().map(|pair| ids(pair)), "~~")
                );
                // Each pair is a constraint, and in an "or" would be a case.
                if self.is_nested && pairs.len() != 1 {
                    format!(".And{text}.End")
                } else {
                    text
                }
            }
            Condition::Sets(cells, sets) => {
                let case = |&set| {
                    Condition::All(
                        cells
                            .iter()
                            .map(|&cell| Condition::Among(cell, set))
                            .collect(),
                    )
                };
                as_one(each(&[
                    Condition::Distinct(cells.clone()),
                    Condition::Any(sets.iter().map(case).collect()),
                ])?)
            }
            Condition::Count(cells, digits, range) => {
                let (bits, range) = (digits.bits(), range.clone());
                let step = move |_, [count, _]: State, digit: i64| {
                    Some([count + (bits >> (digit - 1) & 1) as i64, 0])
                };
                automaton(
                    cells,
                    &Nfa::new(vec![[0; 2]], step, move |end| range.contains(&end[0])),
                )?
            }
            Condition::Nfa(line, machine) => automaton(line, machine)?,
            Condition::All(parts) => as_one(each(parts)?),
            Condition::Any(cases) if cases.is_empty() => never(),
            Condition::Any(cases) => format!(".Or{}.End", each(cases)?.concat()),
            Condition::Sum(..) | Condition::Own(..) => return None,
        })
    }
}

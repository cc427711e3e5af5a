//! Reads each constraint into rules.

use alloc::{format, string::String, vec, vec::Vec};
use core::str::FromStr;

use percent_encoding::percent_decode_str;

use super::general;
use super::items::Item;
use super::packed::{First, bits, unpack_automaton, unpack_text};
use crate::format::types::ReadErrorKind as Fault;
use crate::rule::{Diagonal, Edge, Groups, Heading, Indexing, Outside, each_once};
use crate::{Candidates, Cell, Digit, Layout, Rule};

/// The most characters, table entries and transitions in a puzzle, once all are copied out.
const MOST_WORK: usize = 1 << 23;

pub(super) const OUTSIDE: [(&str, Outside); 4] = [
    ("XSum", Outside::XSum),
    ("Skyscraper", Outside::Skyscraper),
    ("HiddenSkyscraper", Outside::HiddenSkyscraper),
    ("NumberedRoom", Outside::NumberedRoom),
];

/// The way that a little killer runs from a cell on the edge.
pub(super) fn heading(first: Cell, side: usize) -> Heading {
    match (first.row(), first.column()) {
        (row, 0) if row + 1 < side => Heading::DownRight,
        (0, _) => Heading::DownLeft,
        (_, column) if column + 1 == side => Heading::UpLeft,
        _ => Heading::UpRight,
    }
}

/// The rows down and the columns right that a `Replicate` has moved a constraint.
type Shift = (isize, isize);

type Rules = Result<Vec<Rule>, Fault>;

pub(super) struct Translator {
    layout: Layout,
    /// The layout with the boxes that its size has by default.
    usual: Layout,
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
struct Reading<'a> {
    translator: &'a mut Translator,
    item: &'a Item<'a>,
    shift: Shift,
    side: usize,
}

impl Reading<'_> {
    fn spend(&mut self, work: usize) -> Result<(), Fault> {
        self.translator.work = self.translator.work.saturating_add(work);
        match self.translator.work {
            ..=MOST_WORK => Ok(()),
            _ => Err(self.item.fault("with its copies, the puzzle is past the limit of 8,388,608 characters and transitions")),
        }
    }

    fn expected(&self, what: &str, found: &str) -> Fault {
        self.item.fault(format!(
            "expected {what}, but found {:?}",
            String::from_iter(found.chars().take(24))
        ))
    }

    fn number<N: FromStr>(&self, text: &str) -> Result<N, Fault> {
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

    fn digits<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Result<Vec<Digit>, Fault> {
        texts.into_iter().map(|text| self.digit(text)).collect()
    }

    fn cell_at(&self, text: &str, (down, right): Shift) -> Result<Cell, Fault> {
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

    fn cell(&self, text: &str) -> Result<Cell, Fault> {
        self.cell_at(text, self.shift)
    }

    fn cells(&self, texts: &[&str]) -> Result<Vec<Cell>, Fault> {
        texts.iter().map(|text| self.cell(text)).collect()
    }

    /// Both ends of a line such as `R3`.
    fn edges(&self, text: &str) -> Result<[Edge; 2], Fault> {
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
    fn between_neighbours(&self, texts: &[&str], rule: fn([Cell; 2]) -> Rule) -> Rules {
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
    fn on_lines(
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
    fn worked_out(&mut self, rules: Option<Vec<Rule>>) -> Rules {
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

    fn children(&mut self, (down, right): Shift) -> Result<Vec<Vec<Rule>>, Fault> {
        let shift = (self.shift.0 + down, self.shift.1 + right);
        self.item
            .children
            .iter()
            .map(|child| self.translator.rules(child, shift))
            .collect()
    }

    fn replicate(&mut self, targets: &str, origin: &str) -> Rules {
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

    fn given(&self, text: &str) -> Result<Rule, Fault> {
        let (cell, digits) = text
            .split_once('_')
            .ok_or_else(|| self.expected("a given such as R1C2_5", text))?;
        Ok(Rule::Among(
            self.cell(cell)?,
            self.digits(digits.split('_'))?,
        ))
    }

    /// A cell that is listed twice counts twice in the sum.
    fn cage(&self, sum: &str, cells: Vec<Cell>) -> Rules {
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
    fn sum(&self, head: &str, cells: Vec<Cell>) -> Result<Rule, Fault> {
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
    fn pill(&self, size: &str, cells: &[Cell]) -> Rules {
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

    fn table(&mut self, key: &str, lines: &[&str]) -> Rules {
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

    fn automaton(&mut self, packed: &str, lines: &[&str]) -> Rules {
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

    fn look_and_say(&self, clue: &str) -> Result<Vec<(u8, Digit)>, Fault> {
        let pair = |at| match (clue.get(at..at + 1), clue.get(at + 1..at + 2)) {
            (Some(count), Some(digit)) => Ok((self.number(count)?, self.digit(digit)?)),
            _ => Err(self.expected("pairs of a count and a digit", clue)),
        };
        (0..clue.len()).step_by(2).map(pair).collect()
    }

    fn rules(&mut self, all: &[&str]) -> Rules {
        let (name, side) = (self.item.name, self.side);
        let argument = |at: usize| all.get(at).copied().unwrap_or("");
        let (head, tail) = (argument(0), all.get(1..).unwrap_or(&[]));
        if let Some(&(_, clue)) = OUTSIDE.iter().find(|(other, _)| *other == name) {
            let ends = self
                .edges(head)?
                .into_iter()
                .zip(tail)
                .filter(|end| !end.1.is_empty());
            return ends
                .map(|(from, value)| {
                    Ok(Rule::Outside {
                        clue,
                        from,
                        value: self.number(value)?,
                    })
                })
                .collect();
        }
        Ok(vec![match name {
            "" => {
                return all
                    .iter()
                    .filter(|text| !text.is_empty())
                    .map(|text| self.given(text))
                    .collect();
            }
            "SearchPriority" => return Ok(Vec::new()),
            "And" => return Ok(self.children((0, 0))?.into_iter().flatten().collect()),
            "Or" => match self.children((0, 0))? {
                cases if cases.iter().any(Vec::is_empty) => return Ok(Vec::new()),
                cases => {
                    let case = |mut rules: Vec<Rule>| {
                        if rules.len() == 1 {
                            rules.remove(0)
                        } else {
                            Rule::All(rules)
                        }
                    };
                    Rule::Any(cases.into_iter().map(case).collect())
                }
            },
            "Replicate" => return self.replicate(head, all.get(1).unwrap_or(&"R1C1")),

            "AntiKnight" => Rule::AntiKnight,
            "AntiKing" => Rule::AntiKing,
            "AntiTaxicab" => Rule::AntiTaxicab,
            "GlobalEntropy" => Rule::GroupSquares(Groups::Entropy),
            "GlobalMod" => Rule::GroupSquares(Groups::Modulo(3)),
            "DutchFlatmates" if side == 9 => {
                return Ok(general::dutch_flatmates(&self.translator.layout));
            }
            "Windoku" => return Ok(general::windows(&self.translator.usual)),
            "DisjointSets" => match (&self.translator.layout, &self.translator.usual) {
                (layout, usual) if layout == usual && usual.has_boxes() => Rule::DisjointGroups,
                (_, usual) => {
                    return Ok(Rule::DisjointGroups
                        .distinct_groups(usual)
                        .into_iter()
                        .map(Rule::Region)
                        .collect());
                }
            },
            "Diagonal" if head == "1" => Rule::Diagonal(Diagonal::Rising),
            "Diagonal" if head == "-1" => Rule::Diagonal(Diagonal::Falling),
            "Diagonal" => return Err(self.expected("1 or -1", head)),

            "Thermo" => Rule::Thermometer(self.cells(all)?),
            "Renban" => Rule::Renban(self.cells(all)?),
            "Palindrome" => Rule::Palindrome(self.cells(all)?),
            "Between" => Rule::Between(self.cells(all)?),
            "Zipper" => Rule::Zipper(self.cells(all)?),
            "DoubleArrow" => Rule::DoubleArrow(self.cells(all)?),
            "RegionSumLine" => Rule::RegionSum(self.cells(all)?),
            "Whisper" if head.starts_with(['R', 'r']) => Rule::Whispers {
                line: self.cells(all)?,
                gap: 5,
            },
            "Whisper" => Rule::Whispers {
                line: self.cells(tail)?,
                gap: self.number(head)?,
            },
            "Lockout" => Rule::Lockout {
                line: self.cells(tail)?,
                gap: self.number(head)?,
            },
            "Entropic" => Rule::GroupLine {
                line: self.cells(all)?,
                groups: Groups::Entropy,
            },
            "Modular" => Rule::GroupLine {
                line: self.cells(tail)?,
                groups: Groups::Modulo(self.number(head)?),
            },
            "SumLine" => {
                let line = tail.strip_suffix(&["LOOP"]).unwrap_or(tail);
                Rule::SumLine {
                    closed: line.len() < tail.len(),
                    line: self.cells(line)?,
                    sum: self.number(head)?,
                }
            }
            "Arrow" => Rule::Arrow {
                bulb: vec![self.cell(head)?],
                shaft: self.cells(tail)?,
            },
            "PillArrow" => return self.pill(head, &self.cells(tail)?),
            "Lunchbox" => Rule::Lunchbox {
                line: self.cells(tail)?,
                sum: self.number(head)?,
            },

            "WhiteDot" => {
                return self.between_neighbours(all, |cells| Rule::Difference { cells, by: 1 });
            }
            "BlackDot" => {
                return self.between_neighbours(all, |cells| Rule::Ratio { cells, by: 2 });
            }
            "X" => return self.between_neighbours(all, Rule::X),
            "V" => return self.between_neighbours(all, Rule::V),
            "GreaterThan" => return self.between_neighbours(all, Rule::GreaterThan),

            "Cage" => return self.cage(head, self.cells(tail)?),
            "AllDifferent" if all.len() > side => return self.cage("", self.cells(all)?),
            "AllDifferent" => Rule::Region(each_once(&self.cells(all)?)),
            "Sum" => self.sum(head, self.cells(tail)?)?,
            "EqualSum" => Rule::EqualSums(
                all.split(|text| *text == "-")
                    .map(|list| self.cells(list))
                    .collect::<Result<_, _>>()?,
            ),
            "SameValues" => match (self.number::<usize>(head)?, self.cells(tail)?) {
                (count, cells) if !cells.is_empty() && cells.len().is_multiple_of(count) => {
                    Rule::SameValues(cells.chunks(cells.len() / count).map(Vec::from).collect())
                }
                (count, cells) => {
                    return Err(self.item.fault(format!(
                        "{} cells make no {count} sets of one size",
                        cells.len()
                    )));
                }
            },
            "CountingCircles" => Rule::CountingCircles(self.cells(all)?),
            "LookAndSay" => Rule::LookAndSay {
                cells: self.cells(tail)?,
                counts: self.look_and_say(head)?,
            },
            "ContainAtLeast" => Rule::Quadruple {
                cells: self.cells(tail)?,
                digits: self.digits(head.split('_'))?,
            },
            "ContainExact" => {
                let digits = self.digits(head.split('_'))?;
                let count = |digit| {
                    (
                        digits
                            .iter()
                            .filter(|&&other| other == digit)
                            .take(255)
                            .count() as u8,
                        digit,
                    )
                };
                let counts = Candidates::from_iter(digits.iter().copied())
                    .iter()
                    .map(count)
                    .collect();
                Rule::LookAndSay {
                    cells: self.cells(tail)?,
                    counts,
                }
            }
            "Quad" => {
                let corner = |(down, right): Shift| {
                    self.cell_at(head, (self.shift.0 + down, self.shift.1 + right))
                };
                let cells = [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(corner)
                    .into_iter()
                    .collect::<Result<_, _>>()?;
                Rule::Quadruple {
                    cells,
                    digits: self.digits(tail.iter().copied())?,
                }
            }
            "Indexing" => {
                let indexing = match head {
                    "R" => Indexing::Row,
                    "C" => Indexing::Column,
                    _ => return Err(self.expected("R or C", head)),
                };
                return Ok(self
                    .cells(tail)?
                    .into_iter()
                    .map(|cell| Rule::Indexer(cell, indexing))
                    .collect());
            }

            "Sandwich" => Rule::Sandwich {
                line: self.edges(argument(1))?[0].house(),
                sum: self.number(head)?,
            },
            "LittleKiller" => {
                let first = self.cell(argument(1))?;
                Rule::LittleKiller {
                    first,
                    heading: heading(first, side),
                    sum: self.number(head)?,
                }
            }

            "Pair" | "PairX" | "Binary" | "BinaryX" => return self.table(head, tail),
            "NFA" => return self.automaton(head, tail),
            "Regex" => {
                let escaped = head
                    .contains('%')
                    .then(|| percent_decode_str(head).decode_utf8_lossy().into());
                let pattern = escaped
                    .or_else(|| unpack_text(head))
                    .ok_or_else(|| self.expected("a pattern in Base64", head))?;
                return self.on_lines(tail, 8 * pattern.len(), &|_, line| Rule::Regex {
                    line,
                    pattern: pattern.clone(),
                });
            }
            "RellikCage" => {
                return self.worked_out(general::rellik(
                    self.cells(tail)?,
                    self.number(head)?,
                    side,
                ));
            }
            "EqualityCage" => return self.worked_out(general::equality(self.cells(all)?, side)),
            "CountDistinct" => {
                let rule = general::count_distinct(self.cell(head)?, &self.cells(tail)?, side);
                return self.worked_out(rule.map(|rule| vec![rule]));
            }
            "ValueIndexing" => {
                let cells = self.cells(all.get(2..).unwrap_or(&[]))?;
                general::value_indexing(self.cell(head)?, self.cell(argument(1))?, &cells, side)
            }

            "Shape" | "NoBoxes" | "Jigsaw" | "StrictKropki" | "StrictXV" | "AntiConsecutive" => {
                return Err(self.item.fault("it cannot stand inside another constraint"));
            }
            _ => return Err(Fault::UnknownRule(name.chars().take(40).collect())),
        }])
    }
}

//! The rules that each constraint stands for.

use alloc::{format, vec, vec::Vec};

use percent_encoding::percent_decode_str;

use super::general;
use super::packed::unpack_text;
use super::translator::{Reading, Rules, Shift};
use crate::format::types::ReadErrorKind as Fault;
use crate::rule::{Diagonal, Groups, Heading, Indexing, Outside, each_once};
use crate::{Candidates, Cell, Rule};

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

impl Reading<'_> {
    pub(super) fn rules(&mut self, all: &[&str]) -> Rules {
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

//! Reads the constraints of SudokuMaker, each by the number of its type.

use alloc::{format, vec, vec::Vec};

use super::super::node::Node;
use super::places::Places;
use crate::format::types::ReadErrorKind as Fault;
use crate::format::variants::regions::by_label;
use crate::rule::{Diagonal, Dot, Groups, Indexing, Outside};
use crate::{Candidates, Cell, Digit, Layout, Puzzle, Rule};

const DIFFERENCE: u64 = 200;
const RATIO: u64 = 201;
const XV: u64 = 202;
const NON_CONSECUTIVE: u64 = 15;

type Rules = Result<Vec<Rule>, Fault>;

/// Adds the `constraints`, which come with their types.
pub(super) fn add(puzzle: &mut Puzzle, constraints: &[(u64, Node)]) -> Result<(), Fault> {
    let (layout, places) = (puzzle.layout().clone(), Places(puzzle.side()));
    // The white and the black dots that lift the negative rule of the other colour.
    let (mut lifting, mut negatives) = ([Vec::new(), Vec::new()], Vec::new());
    for (kind, node) in constraints {
        for rule in rules(*kind, node, &layout)? {
            puzzle.add_rule(rule).map_err(|error| node.fault(error))?;
        }
        if node.get("overrideNegativeRatios").is(true)
            || node.get("overrideNegativeDifferences").is(true)
        {
            lifting[usize::from(*kind == RATIO)].extend(edges(node, places)?);
        }
    }
    for (kind, node) in constraints {
        let (dot, other): (fn(u8) -> Dot, _) = match *kind {
            DIFFERENCE => (Dot::Difference, Some(&lifting[1])),
            RATIO => (Dot::Ratio, Some(&lifting[0])),
            XV => (Dot::Sum, None),
            kind => {
                negatives
                    .extend((kind == NON_CONSECUTIVE).then(|| (Dot::Difference(1), Vec::new())));
                continue;
            }
        };
        for value in node.get("negative").items()? {
            if negatives.len() > 256 {
                return Err(value.fault("the puzzle is past the limit of 256 negative rules"));
            }
            let except = edges(node, places)?
                .into_iter()
                .chain(other.into_iter().flatten().copied());
            negatives.push((
                dot(value
                    .number()?
                    .ok_or_else(|| value.expected("a whole number"))?),
                except.collect(),
            ));
        }
    }
    Ok(puzzle.add_negatives(negatives)?)
}

fn edges(node: &Node, places: Places) -> Result<Vec<[Cell; 2]>, Fault> {
    node.get("clues")
        .items()?
        .map(|clue| places.edge(&clue.get("edge")))
        .collect()
}

/// Each group is a mask with bit d for the digit d.
fn groups(node: &Node, side: usize) -> Result<Groups, Fault> {
    let set = |mask: Node| {
        Ok(
            Candidates::from_bits(mask.number::<u64>()?.unwrap_or(0) >> 1)
                & Candidates::up_to(side),
        )
    };
    let sets: Vec<_> = node
        .get("groups")
        .items()?
        .map(set)
        .collect::<Result<_, Fault>>()?;
    let is_alike = |groups: &Groups| {
        let theirs = groups.sets(side);
        sets.is_empty() || theirs.len() == sets.len() && theirs.iter().all(|set| sets.contains(set))
    };
    let named = [Groups::Entropy, Groups::Modulo(sets.len() as u8)]
        .into_iter()
        .find(is_alike);
    Ok(named
        .unwrap_or_else(|| Groups::Listed(sets.iter().map(|set| set.iter().collect()).collect())))
}

fn look_and_say(value: &Node) -> Result<Vec<(u8, Digit)>, Fault> {
    let figures = value
        .text()?
        .chars()
        .filter(|c| !c.is_whitespace())
        .map(|c| Some(c.to_digit(10)? as u8));
    let pair = |pair: &[Option<u8>]| Some((pair[0]?, Digit::new((*pair.get(1)?)?)?));
    (Vec::from_iter(figures)
        .chunks(2)
        .map(pair)
        .collect::<Option<_>>())
    .ok_or_else(|| value.expected("pairs of a count and a digit"))
}

fn arrows(item: &Node, layout: &Layout) -> Rules {
    let places = Places(layout.side());
    let bulb = places.cells(&item.get("bulbCells"))?;
    if bulb.len() > 64 {
        return Err(item.fault(format!("a bulb cannot have {} cells", bulb.len())));
    }
    let lines = places
        .lines(&item.get("arrows"))?
        .into_iter()
        .filter(|line| line.len() > 1);
    Ok(lines
        .map(|line| Rule::Arrow {
            bulb: bulb.clone(),
            shaft: line[1..].into(),
        })
        .collect())
}

/// The line has one sum in each box, however often it enters it.
fn by_box(line: Vec<Cell>, layout: &Layout) -> Rule {
    let boxes = by_label(&mut line.iter().map(|&cell| (cell, layout.box_of(cell))));
    match line
        .chunk_by(|&a, &b| layout.box_of(a) == layout.box_of(b))
        .count()
        == boxes.len()
    {
        true => Rule::RegionSum(line),
        false => Rule::EqualSums(boxes),
    }
}

fn rules(kind: u64, node: &Node, layout: &Layout) -> Rules {
    let (side, places) = (layout.side(), Places(layout.side()));
    let cells = |rule: &dyn Fn(Cell) -> Rule| {
        Ok(places
            .cells(&node.get("cells"))?
            .into_iter()
            .map(rule)
            .collect())
    };
    let lines = |key, rule: &dyn Fn(Vec<Cell>) -> Rule| {
        Ok(places
            .lines(&node.get(key))?
            .into_iter()
            .map(rule)
            .collect())
    };
    // A clue whose number was never typed in gives no rule.
    let each = |key, rule: &dyn Fn(&Node) -> Result<Option<Rule>, Fault>| -> Rules {
        node.get(key)
            .items()?
            .filter_map(|item| rule(&item).transpose())
            .collect()
    };
    let outside = |clue| {
        each("clues", &|item| {
            let from = places.outside(&item.get("outerCell"))?;
            Ok(item
                .get("value")
                .number()?
                .map(|value| Rule::Outside { clue, from, value }))
        })
    };
    let dots = |rule: &dyn Fn([Cell; 2], Option<u8>) -> Option<Rule>| {
        each("clues", &|item| {
            Ok(rule(
                places.edge(&item.get("edge"))?,
                item.get("value").number()?,
            ))
        })
    };
    match kind {
        // The givens, the regions, drawings, the rows and columns, and fog.
        0 | 1 | NON_CONSECUTIVE | 2000..=2003 | 4000 | 4001 => Ok(Vec::new()),
        10 => Ok(vec![Rule::Diagonal(Diagonal::Falling)]),
        11 => Ok(vec![Rule::Diagonal(Diagonal::Rising)]),
        12 => Ok(vec![Rule::AntiKing]),
        13 => Ok(vec![Rule::AntiKnight]),
        14 => Ok(vec![Rule::DisjointGroups]),
        16 => Ok(vec![Rule::GroupSquares(groups(node, side)?)]),
        100 => cells(&Rule::Even),
        101 => cells(&Rule::Odd),
        102 => cells(&Rule::Maximum),
        103 => cells(&Rule::Minimum),
        DIFFERENCE => dots(&|cells, by| {
            Some(Rule::Difference {
                cells,
                by: by.unwrap_or(1),
            })
        }),
        RATIO => dots(&|cells, by| {
            Some(Rule::Ratio {
                cells,
                by: by.unwrap_or(2),
            })
        }),
        XV => dots(&|cells, sum| {
            Some(match sum? {
                10 => Rule::X(cells),
                5 => Rule::V(cells),
                sum => Rule::Sum {
                    terms: cells.map(|cell| (1, cell)).into(),
                    total: sum.into(),
                },
            })
        }),
        300 if node.get("slow").is_true()? => lines("thermometers", &Rule::SlowThermometer),
        300 => lines("thermometers", &Rule::Thermometer),
        301 => each("cages", &|cage| {
            let (cells, sum) = (
                places.cells(&cage.get("cells"))?,
                cage.get("value").number()?.filter(|&sum| sum > 0),
            );
            Ok((!cells.is_empty()).then_some(Rule::Cage { cells, sum }))
        }),
        302 => lines("groups", &|cells| {
            Rule::SameValues(cells.into_iter().map(|cell| vec![cell]).collect())
        }),
        303 => each("clues", &|clue| {
            Ok(Some(Rule::Quadruple {
                cells: places.corner(&clue.get("corner"))?,
                digits: clue.get("digits").digits(side)?,
            }))
        }),
        304 => each("cages", &|cage| {
            let (cells, counts) = (
                places.cells(&cage.get("cells"))?,
                look_and_say(&cage.get("value"))?,
            );
            Ok((!counts.is_empty()).then_some(Rule::LookAndSay { cells, counts }))
        }),
        305 => Ok(Vec::from_iter(
            Some(places.cells(&node.get("cells"))?)
                .filter(|cells| !cells.is_empty())
                .map(Rule::Region),
        )),
        400 => lines("lines", &Rule::Renban),
        401 => {
            let gap = node
                .get("minDifference")
                .number()?
                .unwrap_or(side.div_ceil(2) as u8);
            lines("lines", &|line| Rule::Whispers { line, gap })
        }
        402 => lines("lines", &Rule::Palindrome),
        403 => lines("lines", &Rule::Between),
        404 if node.get("singleRegionTotals").is_true()? => {
            lines("lines", &|line| by_box(line, layout))
        }
        404 => lines("lines", &Rule::RegionSum),
        405 => lines("lines", &Rule::Sequence),
        406 => {
            let groups = groups(node, side)?;
            if groups.sets(side).len() > side {
                return Err(node.fault("it has more groups than digits"));
            }
            lines("lines", &|line| Rule::GroupLine {
                line,
                groups: groups.clone(),
            })
        }
        407 => lines("lines", &|line| Rule::Lockout {
            line,
            gap: (side / 2) as u8,
        }),
        408 => Ok(node
            .get("bulbsWithArrows")
            .items()?
            .map(|item| arrows(&item, layout))
            .collect::<Result<Vec<_>, _>>()?
            .concat()),
        409 => lines("lines", &Rule::DoubleArrow),
        500 => each("clues", &|clue| {
            let (first, heading) =
                places.diagonal(&clue.get("outerCell"), clue.get("diagonal").is(1))?;
            Ok(clue
                .get("value")
                .number()?
                .filter(|&sum| sum > 0)
                .map(|sum| Rule::LittleKiller {
                    first,
                    heading,
                    sum,
                }))
        }),
        501 => each("clues", &|clue| {
            let line = places.outside(&clue.get("outerCell"))?.house();
            Ok(clue
                .get("value")
                .number()?
                .map(|sum| Rule::Sandwich { line, sum }))
        }),
        502 => outside(Outside::XSum),
        503 => outside(Outside::Skyscraper),
        504 => outside(Outside::NumberedRoom),
        600 => cells(&|cell| Rule::Indexer(cell, Indexing::Row)),
        601 => cells(&|cell| Rule::Indexer(cell, Indexing::Column)),
        1000 => {
            let name = node.get("definition").get("name").text().unwrap_or("");
            Err(Fault::UnknownRule(format!(
                "{name:.60} (a script, which is never run)"
            )))
        }
        _ => Err(Fault::UnknownRule(format!("SudokuMaker's type {kind}"))),
    }
}

//! A step on one line, as the players' forums write it. `docs/techniques.md` lists the signs.

use alloc::{format, string::String, vec::Vec};

use super::CellNames;
use super::chains::told_cases;
use super::phrases::{Phraser, alike};
use super::premises::held;
use super::words::plain_ending;
use crate::explain::{
    AlmostLockedSet, Basis, Case, Cause, Fact, Family, Impasse, Pattern, Premise, StrongLink,
};
use crate::{Candidates, Cell, Digit, House, Step, Technique};

/// The parts that are not empty, with `gap` between them.
fn join(parts: impl IntoIterator<Item = String>, gap: &str) -> String {
    let mut parts = Vec::from_iter(parts);
    parts.retain(|part| !part.is_empty());
    parts.join(gap)
}

impl Phraser<'_> {
    /// "X-wing: 5 r15 c28 => r37c2<>5".
    pub(super) fn one_line(&self, step: &Step) -> String {
        let placed =
            (step.placements.iter()).map(|&(cell, digit)| self.sign(Fact::Is(cell, digit)));
        let struck = (alike(&step.removals).into_iter())
            .map(|(digits, cells)| format!("{}<>{}", self.run(&cells), self.short_digits(digits)));
        let results = join(placed.chain(struck), ", ");
        let argument = join([self.short_argument(step), results], " => ");
        format!("{} {argument}", self.inner_heading(step.technique))
    }

    fn short_argument(&self, step: &Step) -> String {
        if !told_cases(step).is_empty() {
            return join(step.cases.iter().map(|case| self.short_case(case)), " || ");
        }
        let Some(pattern) = step.pattern() else {
            return match step.technique.family() {
                Family::Singles => String::new(),
                Family::Fish => {
                    self.short_digits(step.links.iter().map(|link| link.digit).collect())
                }
                _ => self.short_premises(step),
            };
        };
        self.short_pattern(step, pattern)
    }

    fn short_pattern(&self, step: &Step, pattern: &Pattern) -> String {
        match pattern {
            Pattern::Subset { cells, digits } => self.term(*digits, cells),
            Pattern::Fish {
                digit,
                base,
                cover,
                fins,
            } => {
                let fins = (!fins.is_empty()).then(|| format!("f{}", self.run(fins)));
                let parts = [
                    self.digit(*digit),
                    self.short_houses(base),
                    self.short_houses(cover),
                ];
                join(parts.into_iter().chain(fins), " ")
            }
            Pattern::StrongLinks {
                chain: links,
                is_loop,
                ..
            }
            | Pattern::Chain { links, is_loop } => {
                let links = links.iter().map(|link| self.short_link(link));
                join(links.chain(is_loop.then(|| self.loop_mark())), " - ")
            }
            Pattern::Sets { sets, restricted } => {
                let sets = sets.iter().map(|set| self.term(set.digits, &set.cells));
                let link = (!restricted.is_empty())
                    .then(|| format!("x={}", self.short_digits(*restricted)));
                join(sets.chain(link), ", ")
            }
            Pattern::Colouring { colours } => self.short_colours(colours),
            Pattern::Clusters { clusters } => {
                join(clusters.iter().map(|one| self.short_colours(one)), ", ")
            }
            Pattern::Blossom {
                stem,
                petals,
                digits,
            } => {
                let petal = |(own, set): &(Digit, AlmostLockedSet)| {
                    let link =
                        self.in_set(*own, digits.last().unwrap_or(*own), set.digits, &set.cells);
                    format!("{} - {link}", self.term((*own).into(), &[*stem]))
                };
                join(petals.iter().map(petal), " || ")
            }
            Pattern::SueDeCoq {
                crossing,
                wings: [a, b],
                ..
            } => {
                let digits =
                    |cells: &[Cell]| cells.iter().flat_map(|&cell| held(step, cell)).collect();
                join(
                    [crossing, a, b].map(|cells| self.term(digits(cells), cells)),
                    ", ",
                )
            }
            Pattern::Dual { parts } => join(
                parts.iter().map(|part| self.short_pattern(step, part)),
                ", ",
            ),
            Pattern::Clue { .. } => join(self.clue_names(step), ", "),
            Pattern::Wing { .. } | Pattern::Aligned { .. } => self.short_premises(step),
        }
    }

    fn short_premises(&self, step: &Step) -> String {
        let sum = |houses: &[House], cells: &[Cell]| {
            format!("{} {}", self.short_houses(houses), self.run(cells))
        };
        let premises = step.premises.iter().map(|premise| match premise {
            &Premise::Cell(cell) if !held(step, cell).is_empty() => {
                self.term(held(step, cell), &[cell])
            }
            Premise::Unique(cells) if step.technique != Technique::Bug => {
                let pair = cells.first().map_or(Candidates::EMPTY, |first| first.1);
                let term = self.term(pair, &Vec::from_iter(cells.iter().map(|cell| cell.0)));
                join([self.short_type(step, cells), term], " ")
            }
            Premise::Rule(rule) => rule.name().into(),
            Premise::CustomRule(name) => name.replace(char::is_control, " "),
            Premise::Leftover(one) => sum(&one.houses, &[&one.innies[..], &one.outies].concat()),
            Premise::HouseSum(one) => sum(
                &one.houses,
                &Vec::from_iter(one.left.terms.iter().map(|term| term.1)),
            ),
            Premise::Overlap(one) => format!(
                "{{{}}}={{{}}}",
                self.run(&one.innies),
                self.run(&one.outies)
            ),
            Premise::Cell(_) | Premise::House(..) | Premise::Unique(_) => String::new(),
        });
        let links = step.links.iter().map(|link| {
            format!(
                "{} [{}]",
                self.term(link.digit.into(), &link.places),
                self.short_houses(&[link.house])
            )
        });
        join(premises.chain(links), ", ")
    }

    /// The number by which players know this use of a deadly pattern, unless its name has that.
    fn short_type(&self, step: &Step, cells: &[(Cell, Candidates)]) -> String {
        let is_inside = |mark: &(Cell, Digit)| cells.iter().any(|cell| cell.0 == mark.0);
        match (
            step.technique,
            step.premises.len() > 1,
            step.removals.iter().all(is_inside),
        ) {
            (Technique::HiddenRectangle | Technique::UniqueRectangle6, ..) => String::new(),
            (_, false, true) => self.rectangle_type(1),
            (_, false, false) => self.rectangle_type(2),
            (_, true, false) => self.rectangle_type(3),
            (_, true, true) => self.rectangle_type(4),
        }
    }

    /// A chain if each fact follows from the last alone, or else the digits and steps in their order.
    fn short_case(&self, case: &Case) -> String {
        let all = &case.inferences;
        let is_chain = (1..all.len())
            .all(|n| all[n].parents[..] == [n - 1] && !matches!(all[n].cause, Cause::Step(_)));
        if is_chain && case.impasse.is_none() {
            let (mut text, mut n) = (String::new(), 0);
            while let Some(inference) = all.get(n) {
                let (cell, digit) = inference.fact.candidate();
                if n > 0 {
                    text += if inference.cause == Cause::Conflict {
                        " - "
                    } else {
                        " = "
                    };
                }
                let next = all
                    .get(n + 1)
                    .filter(|next| next.cause == Cause::LastInCell);
                text += &match next.map(|next| next.fact.candidate().1) {
                    Some(other) => self.in_set(digit, other, Candidates::EMPTY, &[cell]),
                    None => self.term(digit.into(), &[cell]),
                };
                n += 1 + usize::from(next.is_some());
            }
            return text;
        }
        let ((inferences, impasse), mut told) = (plain_ending(case), None);
        let facts = inferences
            .iter()
            .enumerate()
            .map(|(n, inference)| match &inference.cause {
                Cause::Step(step) if told.replace(step) != Some(step) => {
                    format!("[{}]", self.one_line(step))
                }
                Cause::Step(_) => String::new(),
                Cause::Conflict if n + 1 < all.len() => String::new(),
                _ => self.sign(inference.fact),
            });
        let end = impasse.map(|impasse| match impasse {
            Impasse::Both(cell, digit) => {
                format!(
                    "{} & {}",
                    self.sign(Fact::Is(cell, digit)),
                    self.sign(Fact::IsNot(cell, digit))
                )
            }
            Impasse::EmptyCell(cell) => format!("{}={{}}", self.cell(cell)),
            Impasse::NoPlace(house, digit) => {
                format!("{}<>{}", self.short_houses(&[house]), self.digit(digit))
            }
        });
        join(facts.chain(end), " -> ")
    }

    fn short_link(
        &self,
        StrongLink {
            ends: [from, to],
            basis,
        }: &StrongLink,
    ) -> String {
        match basis {
            Basis::Set(set) => self.in_set(from.digit, to.digit, set.digits, &set.cells),
            Basis::House(_) => join(
                [from, to].map(|end| self.term(end.digit.into(), &end.cells)),
                " = ",
            ),
        }
    }

    /// "(1=235)r1c123": without the first digit the cells hold the others, of which the last leads on.
    fn in_set(&self, from: Digit, to: Digit, digits: Candidates, cells: &[Cell]) -> String {
        let rest = self.short_digits(digits - from.into() - to.into());
        let rest = join([rest, self.digit(to)], self.gap_in_lists());
        format!("({}={rest}){}", self.digit(from), self.run(cells))
    }

    fn short_colours(&self, colours: &[Vec<(Cell, Digit)>; 2]) -> String {
        let colour = |marks: &Vec<_>| {
            join(
                alike(marks)
                    .iter()
                    .map(|(digits, cells)| self.term(*digits, cells)),
                " ",
            )
        };
        join(colours.iter().map(colour), " / ")
    }

    fn sign(&self, fact: Fact) -> String {
        let (cell, digit) = fact.candidate();
        let sign = if matches!(fact, Fact::Is(..)) {
            "="
        } else {
            "<>"
        };
        format!("{}{sign}{}", self.cell(cell), self.digit(digit))
    }

    /// "(12)r1c34".
    fn term(&self, digits: Candidates, cells: &[Cell]) -> String {
        format!("({}){}", self.short_digits(digits), self.run(cells))
    }

    fn gap_in_lists(&self) -> &'static str {
        if self.is_small { "" } else { "," }
    }

    fn short_digits(&self, digits: Candidates) -> String {
        self.digits(digits).join(self.gap_in_lists())
    }

    /// "r12c34,r5c6": rows that have the same columns go together.
    fn run(&self, cells: &[Cell]) -> String {
        if !self.is_small || self.wording.names != CellNames::Numbered {
            return self.cells(cells).join(",");
        }
        let mut blocks: Vec<(String, String)> = Vec::new();
        for row in 0..9 {
            let has = |&column: &usize| {
                cells
                    .iter()
                    .any(|cell| (cell.row(), cell.column()) == (row, column))
            };
            let columns = String::from_iter(
                (0..9)
                    .filter(has)
                    .map(|column| char::from(b'1' + column as u8)),
            );
            let row = char::from(b'1' + row as u8);
            match blocks.iter_mut().find(|block| block.1 == columns) {
                Some(block) => block.0.push(row),
                None if columns.is_empty() => {}
                None => blocks.push((row.into(), columns)),
            }
        }
        join(
            blocks
                .iter()
                .map(|(rows, columns)| format!("r{rows}c{columns}")),
            ",",
        )
    }

    /// "r15b3".
    fn short_houses(&self, houses: &[House]) -> String {
        let (mut text, mut last) = (String::new(), None);
        for &house in houses {
            let letter = match house {
                House::Row(_) => Some('r'),
                House::Column(_) => Some('c'),
                House::Box(_) => Some('b'),
                _ => None,
            };
            match letter {
                Some(_) if letter == last && self.is_small => text += &self.label(house),
                Some(letter) => text += &format!("{letter}{}", self.label(house)),
                None => text += &format!("({})", self.house(house)),
            }
            last = letter;
        }
        text
    }
}

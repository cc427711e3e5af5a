//! Why a step holds: the argument that its technique makes of its premises.

use alloc::string::String;
use alloc::{format, vec::Vec};

use super::Wording;
use super::phrases::{all, any};
use super::premises::holds;
use crate::explain::{Fact, Premise};
use crate::{Candidates, Cell, Digit, House, Step, Technique};

pub(super) struct Reasons<'a> {
    pub(super) step: &'a Step,
    pub(super) wording: Wording,
    /// The cells of the premises.
    pub(super) cells: Vec<Cell>,
    /// The houses and digits of the premises.
    pub(super) links: Vec<(House, Digit)>,
}

impl<'a> Reasons<'a> {
    pub(super) fn new(step: &'a Step, wording: Wording) -> Self {
        let (mut cells, mut links) = (Vec::new(), Vec::new());
        for premise in &step.premises {
            match *premise {
                Premise::Cell(cell) => cells.push(cell),
                Premise::House(house, digit) => links.push((house, digit)),
                _ => {}
            }
        }
        Self {
            step,
            wording,
            cells,
            links,
        }
    }

    /// Whole sentences, which lead up to the step's result or to its cases.
    pub(super) fn why(&self) -> String {
        if !self.step.cases.is_empty() {
            return self.opening();
        }
        self.argument().unwrap_or_else(|| self.premises())
    }

    fn opening(&self) -> String {
        let premises = self.premises();
        match self.step.cases.len() {
            1 if self.step.technique == Technique::Trial => {
                format!(
                    "{premises} Try one {}, and see where it leads.",
                    self.wording.mark()
                )
            }
            1 => format!("{premises} One supposition leads to a contradiction."),
            _ if premises.is_empty() => "One of these cases must be true.".into(),
            _ => format!("{premises} Follow each case."),
        }
        .trim_start()
        .into()
    }

    fn argument(&self) -> Option<String> {
        use Technique as T;
        let (step, wording) = (self.step, self.wording);
        let mark = wording.mark();
        let (link, houses) = (self.links.first().copied(), wording.houses(&step.houses));
        let placed = step.placements.first().copied();
        let gone: Candidates = step.removals.iter().map(|removal| removal.1).collect();
        let premises = self.premises();
        Some(match step.technique {
            T::StrikeOut => {
                let cell = wording.cell(step.removals.first()?.0);
                let seen = step.candidates.iter();
                let seen = seen.map(|&(at, digit)| format!("{digit} in {}", wording.cell(at)));
                format!("{cell} sees {}.", all(seen))
            }
            T::LastCell => {
                let ((house, digit), cell) = (link?, wording.cell(placed?.0));
                let house = wording.house(house);
                format!("{cell} is the only blank in {house}, which lacks only {digit}.")
            }
            T::HiddenSingle => {
                let ((house, digit), cell) = (link?, wording.cell(placed?.0));
                let house = wording.house(house);
                match wording.is_pencil {
                    true => format!("The mark {digit} appears only once in {house}, in {cell}."),
                    false => format!("The only place for {digit} in {house} is {cell}."),
                }
            }
            T::NakedSingle => {
                let (cell, digit) = placed?;
                format!("The last {mark} in {} is {digit}.", wording.cell(cell))
            }
            // The one blank's candidates play no part.
            T::InnieOutie => {
                let (Premise::Leftover(leftover), blank) = (step.premises.first()?, placed?.0)
                else {
                    return None;
                };
                let filled = step.candidates.iter().filter(|known| known.0 != blank);
                let filled = all(filled.map(|&(cell, digit)| wording.fact(Fact::Is(cell, digit))));
                match filled.is_empty() {
                    true => wording.leftover(leftover),
                    false => format!("{} {filled}.", wording.leftover(leftover)),
                }
            }
            T::Pointing | T::Claiming => {
                let digit = link?.1;
                format!("{premises} That puts it in {houses}, which can hold no other {digit}.")
            }
            T::DirectPointing | T::DirectClaiming => {
                let ((house, digit), cell) = (link?, wording.cell(placed?.0));
                let (house, last) = (wording.house(house), wording.house(self.links.last()?.0));
                format!(
                    "In {house}, {digit} can only be in {houses}, which can hold no other {digit}. That leaves {cell} as its only place in {last}."
                )
            }
            T::HiddenPair | T::HiddenTriple | T::HiddenQuad => self.hidden(&self.links)?,
            T::DirectHiddenPair | T::DirectHiddenTriple => {
                let (cell, digit) = placed?;
                let (single, set): (Vec<(House, Digit)>, Vec<_>) =
                    self.links.iter().partition(|l| l.1 == digit);
                let (cell, house) = (wording.cell(cell), wording.house(single.first()?.0));
                let set = self.hidden(&set)?;
                format!("{set} That leaves {cell} as the only place for {digit} in {house}.")
            }
            T::NakedPair | T::NakedTriple | T::NakedQuad => {
                let digits = all(self.digits());
                let cells = all(wording.cells(self.cells.iter().copied()));
                let others = match step.houses.is_empty() {
                    true => "a cell that sees them all".into(),
                    false => format!("the rest of {houses}"),
                };
                format!(
                    "{cells} have only {digits} between them, which leaves none of those for {others}."
                )
            }
            T::XWing | T::Swordfish | T::Jellyfish => {
                let (digit, base) = (link?.1, self.base());
                format!(
                    "In {base}, the digit {digit} can only be in {houses}. Each of those gets its {digit} there, and can hold no other."
                )
            }
            T::FinnedXWing
            | T::FinnedSwordfish
            | T::FinnedJellyfish
            | T::SashimiXWing
            | T::SashimiSwordfish
            | T::SashimiJellyfish => {
                let (digit, base) = (link?.1, self.base());
                let is_line = |house: &House| matches!(house, House::Row(_) | House::Column(_));
                let lines: Vec<_> = step.houses.iter().copied().filter(is_line).collect();
                let cells = step.candidates.iter().map(|candidate| candidate.0);
                let fins =
                    cells.filter(|&at| lines.iter().all(|&line| holds(line, at) == Some(false)));
                let (lines, fins) = (wording.houses(&lines), any(wording.cells(fins)));
                format!(
                    "In {base}, the digit {digit} can only be in {lines}, or in the fin, {fins}. Either the fin holds {digit}, or {lines} get their {digit}s in {base}. Either way, no other cell of {lines} that sees all of the fin is {digit}."
                )
            }
            T::Skyscraper
            | T::TwoStringKite
            | T::TurbotFish
            | T::EmptyRectangle
            | T::ThreeStrongLinks
            | T::FourStrongLinks => {
                let digit = link?.1;
                let ending = match step.houses.len() == self.links.len() {
                    true => format!("They close a loop, which gives each of those its {digit}."),
                    false => format!(
                        "Hence one of the two free ends is {digit}, and a cell that sees both is not."
                    ),
                };
                let joints = match step.houses.is_empty() {
                    true => "cells that see each other".into(),
                    false => houses,
                };
                format!(
                    "{premises} These links meet in {joints}, with room for one {digit} at each meeting. {ending}"
                )
            }
            T::XyWing | T::XyzWing => {
                let digit = gone.single()?;
                let ends = self
                    .cells
                    .iter()
                    .filter(|&&cell| self.held(cell).contains(digit));
                let is_pivot =
                    |&&cell: &&Cell| self.held(cell).len() == 3 || !self.held(cell).contains(digit);
                let pivot = wording.cell(*self.cells.iter().find(is_pivot)?);
                let ends = all(wording.cells(ends.copied()));
                format!(
                    "{premises} Whatever {pivot} holds, one of {ends} is {digit}, and a cell that sees each of those is not."
                )
            }
            T::WWing => {
                let (other, digit) = (link?.1, gone.single()?);
                let ends = any(wording.cells(self.cells.iter().copied()));
                format!(
                    "{premises} Wherever that {other} goes, it leaves {digit} in {ends}, and a cell that sees both is not {digit}."
                )
            }
            T::WxyzWing | T::VwxyzWing | T::UvwxyzWing | T::TuvwxyzWing | T::AlsXz => {
                let argument = match gone.single() {
                    Some(digit) => format!("With no {digit} among them, these cells have too few digits to go round, and a cell that sees all their {digit}s cannot hold one."),
                    None => "These cells need every one of their digits, so a cell that sees all their places for a digit cannot hold it.".into(),
                };
                format!("{premises} {argument}")
            }
            T::AlignedPair => self.aligned(2)?,
            T::AlignedTriple => self.aligned(3)?,
            T::SimpleColoring => {
                let (digit, base) = (link?.1, self.base());
                format!(
                    "The digit {digit} has two places in each of {base}. Give these places two colours by turns: all of one colour are {digit}. A colour that sees itself is false, and so is any {digit} that sees both colours."
                )
            }
            _ => return None,
        })
    }

    /// The first `size` cells are the aligned ones, and the rest are peers of them all.
    fn aligned(&self, size: usize) -> Option<String> {
        let wording = self.wording;
        let (aligned, guards) = self.cells.split_at_checked(size)?;
        let holding = |cells: &[Cell]| {
            let one = |&cell: &Cell| format!("{} ({})", wording.cell(cell), any(self.held(cell)));
            all(cells.iter().map(one))
        };
        let sight = match (guards, size) {
            ([], _) => String::new(),
            (_, 2) => format!(" Both see {}.", holding(guards)),
            _ => format!(" All three see {}.", holding(guards)),
        };
        let struck = self.step.removals.iter();
        let struck = struck.map(|&(cell, digit)| format!("{digit} in {}", wording.cell(cell)));
        Some(format!(
            "Go through the ways to fill {}.{sight} Every way with {} repeats a digit in cells that see each other, or leaves a cell that they see with no {}.",
            holding(aligned),
            any(struck),
            wording.mark()
        ))
    }

    /// The houses of the premises.
    fn base(&self) -> String {
        let houses: Vec<_> = self.links.iter().map(|link| link.0).collect();
        self.wording.houses(&houses)
    }

    fn hidden(&self, links: &[(House, Digit)]) -> Option<String> {
        let digits: Candidates = links.iter().map(|link| link.1).collect();
        let candidates = self.step.candidates.iter().filter(|c| digits.contains(c.1));
        let mut cells: Vec<_> = candidates.map(|candidate| candidate.0).collect();
        cells.sort_unstable();
        cells.dedup();
        Some(format!(
            "In {}, the digits {} can only be in {}, so those cells have room for nothing else.",
            self.wording.house(links.first()?.0),
            all(digits),
            all(self.wording.cells(cells)),
        ))
    }
}

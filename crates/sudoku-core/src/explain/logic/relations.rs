//! Arguments about clues on one cell or two: dots, whispers, thermometers and the like.

use alloc::{vec, vec::Vec};
use core::mem::discriminant;

use super::finding::Finding;
use super::grid::{Bits, Strikes, ones, strike, up_to};
use super::parts::{Relation, Test};
use super::units::Logic;
use crate::Candidates;
use crate::explain::{Premise, Reason};

/// Takes each finding, and says whether it wants more.
pub(crate) type Take<'a> = dyn FnMut(Finding) -> bool + 'a;

impl Relation {
    /// The digits that go with none, whichever end they are at.
    fn lonely(&self) -> Bits {
        let is_lonely = |&digit: &usize| self.0[0][digit] | self.0[1][digit] == 0;
        (0..self.0[0].len())
            .filter(is_lonely)
            .fold(0, |all, digit| all | 1 << digit)
    }

    /// Whether it asks just that the second digit is greater, or no less.
    fn rises(&self) -> bool {
        let all = up_to(self.0[0].len() as i64);
        (0..2).any(|gap| {
            (gap..)
                .zip(&self.0[0])
                .all(|(last, &partners)| partners == all & !up_to(last))
        })
    }

    /// The two groups of digits that it takes by turns, if it parts them so in just one way.
    fn groups(&self) -> Option<[Bits; 2]> {
        let digits = up_to(self.0[0].len() as i64) & !self.lonely();
        let beside = |group| self.partners(0, group, false) | self.partners(1, group, false);
        let mut first = digits & digits.wrapping_neg();
        while beside(beside(first)) & !first != 0 {
            first |= beside(beside(first));
        }
        (first != 0 && beside(first) == digits & !first).then_some([first, digits & !first])
    }
}

impl Logic {
    fn relation(&self, part: usize) -> Option<&Relation> {
        match &self.parts[part].test {
            Test::Relation(relation) => Some(relation),
            _ => None,
        }
    }

    /// Whether two parts belong to rules of one kind.
    fn are_alike(&self, a: usize, b: usize) -> bool {
        match (&self.clue(a).premise, &self.clue(b).premise) {
            (Premise::Rule(a), Premise::Rule(b)) => discriminant(a) == discriminant(b),
            (a, b) => a == b,
        }
    }

    /// Gives `take` what the small clues show, the plainest first, until it wants no more.
    pub(crate) fn small_clues(&self, open: &[Bits], take: &mut Take<'_>) -> bool {
        let striking = Vec::from_iter((0..open.len()).filter(|&cell| {
            self.relations_of[cell].iter().any(|&(part, end)| {
                let (other, allowed) = self.partners(part, end, open[cell]);
                open[other] & !allowed != 0
            })
        }));
        let mut offer = |found: Option<Finding>| found.is_none_or(&mut *take);
        // A cell with few candidates says most.
        let by_size = || {
            (1..=self.grid.side as u32).flat_map(|size| {
                striking
                    .iter()
                    .copied()
                    .filter(move |&cell| open[cell].count_ones() == size)
            })
        };
        (0..self.stated).all(|part| offer(self.never(part, open)))
            && (striking.is_empty() || (0..self.stated).all(|part| offer(self.rising(part, open))))
            && by_size().all(|cell| offer(self.alternation(cell, open)))
            && by_size().all(|cell| offer(self.across_alike(cell, open)))
    }

    /// The digits that a part never allows, struck from it and all later ones like it.
    fn never(&self, first: usize, open: &[Bits]) -> Option<Finding> {
        let barred = |part: usize| match &self.parts[part].test {
            Test::Only(digits) => self.grid.all & !digits,
            Test::Relation(relation) => relation.lonely(),
            Test::Sum(_) | Test::Filter(_) => 0,
        };
        let digits = barred(first);
        let is_due = |part: usize| {
            self.parts[part]
                .cells
                .iter()
                .any(|&at| open[at] & digits != 0)
        };
        is_due(first).then_some(())?;
        let reason = match self.parts[first].test {
            Test::Only(allowed) => Reason::Only(Candidates::from_bits(allowed)),
            _ => Reason::NoPartner(Candidates::from_bits(digits)),
        };
        let mut found = Finding::new(Vec::new(), Vec::new(), reason, Strikes::new());
        for part in first..self.stated {
            if self.are_alike(first, part) && barred(part) == digits && is_due(part) {
                self.include(part, &mut found);
            }
        }
        (found.cells.iter()).for_each(|&cell| strike(&mut found.strikes, open, cell, digits));
        Some(found)
    }

    fn include(&self, part: usize, found: &mut Finding) {
        found.parts.push(part);
        for cell in &self.parts[part].cells {
            if !found.cells.contains(cell) {
                found.cells.push(*cell);
            }
        }
    }

    /// Whether a relation is the next link of the same line as the part before it.
    pub(crate) fn continues(&self, part: usize) -> bool {
        let [before, own] = [part.wrapping_sub(1), part].map(|at| self.parts.get(at));
        before.zip(own).is_some_and(|(before, own)| {
            matches!(
                (&before.test, &own.test),
                (Test::Relation(_), Test::Relation(_))
            ) && (before.clue, before.cells[1]) == (own.clue, own.cells[0])
                && !self.clues[own.clue].is_global
        })
    }

    /// The least and the greatest digits along a rising line that starts with this part.
    fn rising(&self, first: usize, open: &[Bits]) -> Option<Finding> {
        let rises = |part| self.relation(part).is_some_and(Relation::rises);
        (!self.continues(first) && self.continues(first + 1) && rises(first)).then_some(())?;
        let mut found = Finding::new(Vec::new(), Vec::new(), Reason::Rising, Strikes::new());
        let line =
            (first..).take_while(|&part| part == first || self.continues(part) && rises(part));
        line.for_each(|part| self.include(part, &mut found));
        let mut left = open.to_vec();
        let mut both_ways = found.parts.iter().chain(found.parts.iter().rev());
        both_ways
            .all(|&part| self.narrow(part, &mut left))
            .then_some(())?;
        (found.cells.iter()).for_each(|&cell| strike(&mut found.strikes, open, cell, !left[cell]));
        found.strikes.get(1).is_some().then_some(found)
    }

    /// Polarity or parity, spread from a cell whose own is known.
    fn alternation(&self, start: usize, open: &[Bits]) -> Option<Finding> {
        self.relations_of[start].iter().find_map(|&(first, end)| {
            let relation = self.relation(first)?;
            let mut groups = relation.groups()?;
            let own = groups.iter().position(|group| open[start] & !group == 0)?;
            groups.rotate_left(own);
            // Where the cell's own candidates say more, they are the better reason.
            (relation.partners(end, open[start], false).count_ones() > 2).then_some(())?;
            let reason = Reason::Alternation(groups.map(Candidates::from_bits));
            let mut found = Finding::new(Vec::new(), vec![start], reason, Strikes::new());
            let mut pending = vec![(start, 0)];
            while let Some((cell, turn)) = pending.pop() {
                for &(part, end) in &self.relations_of[cell] {
                    let next = self.parts[part].cells[1 - end];
                    let is_new = open[next] & groups[turn] != 0 && !found.cells.contains(&next);
                    if is_new && self.relation(part) == Some(relation) {
                        self.include(part, &mut found);
                        strike(&mut found.strikes, open, next, !groups[1 - turn]);
                        pending.push((next, 1 - turn));
                    }
                }
            }
            found.strikes.get(1).is_some().then_some(found)
        })
    }

    /// What the candidates of a cell rule out across those of its relations that are like the first.
    fn across_alike(&self, cell: usize, open: &[Bits]) -> Option<Finding> {
        let &(first, own) = self.relations_of[cell].iter().find(|&&(part, end)| {
            let (other, allowed) = self.partners(part, end, open[cell]);
            open[other] & !allowed != 0
        })?;
        let table = |part, end: usize| self.relation(part).map(|relation| &relation.0[end]);
        let mut found = self.across(cell, open, &|part, end| {
            table(part, end) == table(first, own)
        })?;
        // Two cells that are the same each lose what the other lacks.
        if let (Reason::Same, &[_, other]) = (&found.reason, &found.cells[..])
            && open[cell] & open[other] != 0
        {
            strike(&mut found.strikes, open, cell, !open[other]);
        }
        Some(found)
    }

    /// What the candidates of a cell rule out across the relations that are `wanted`. Each is asked
    /// for with the end at which the cell stands.
    pub(crate) fn across(
        &self,
        cell: usize,
        open: &[Bits],
        wanted: &dyn Fn(usize, usize) -> bool,
    ) -> Option<Finding> {
        let mut found = Finding::new(Vec::new(), vec![cell], Reason::Holds, Strikes::new());
        let (mut partners, mut needed) = (0, 0);
        let (mut is_same, mut is_greater, mut is_less) = (true, true, true);
        for &(part, end) in &self.relations_of[cell] {
            let (other, allowed) = self.partners(part, end, open[cell]);
            if open[other] & !allowed != 0 && wanted(part, end) {
                self.include(part, &mut found);
                strike(&mut found.strikes, open, other, !allowed);
                partners |= allowed;
                needed |= self.partners(part, 1 - end, open[other] & !allowed).1;
                for digit in 0..self.grid.side {
                    let own = self.partners(part, end, 1 << digit).1;
                    is_same &= own == 1 << digit;
                    is_greater &= own == up_to(digit as i64);
                    is_less &= own == self.grid.all & !up_to(digit as i64 + 1);
                }
            }
        }
        // The shorter list is the better reason: what the cell has, or what it lacks.
        found.reason = match open[cell].count_ones() {
            _ if is_same => Reason::Same,
            _ if is_greater => Reason::Greater,
            _ if is_less => Reason::Less,
            size @ 3.. if needed & open[cell] == 0 && needed.count_ones() < size => {
                Reason::Lacks(Candidates::from_bits(needed))
            }
            _ => Reason::Partners(Candidates::from_bits(partners)),
        };
        (!found.strikes.is_empty()).then_some(found)
    }

    /// The digits of a cell that leave some neighbours, which see each other, too few to go round.
    pub(crate) fn crowded(&self, cell: usize, open: &[Bits]) -> Option<Finding> {
        let relations = &self.relations_of[cell];
        // Each choice of two to four of the first few relations.
        let choices = 0..1_u64 << relations.len().min(6);
        (2..=4)
            .flat_map(|size| choices.clone().filter(move |set| set.count_ones() == size))
            .find_map(|choice| {
                let chosen = || ones(choice).map(|at| relations[at]);
                let others =
                    Vec::from_iter(chosen().map(|(part, end)| self.parts[part].cells[1 - end]));
                self.grid.all_differ(&others).then_some(())?;
                let (mut digits, mut ways) = (0, Vec::<[Candidates; 2]>::new());
                for digit in ones(open[cell]) {
                    let left = chosen().map(|(part, end)| self.partners(part, end, 1 << digit));
                    let left = left.fold(0, |all, (other, allowed)| all | open[other] & allowed);
                    if left.count_ones() < choice.count_ones() {
                        digits |= 1 << digit;
                        let [own, left] = [1 << digit, left].map(Candidates::from_bits);
                        match ways.iter_mut().find(|way| way[1] == left) {
                            Some(way) => way[0] |= own,
                            None => ways.push([own, left]),
                        }
                    }
                }
                (digits != 0).then_some(())?;
                let strikes = Strikes::from_slice(&[(cell, digits)]);
                let mut found =
                    Finding::new(Vec::new(), vec![cell], Reason::Crowded(ways), strikes);
                chosen().for_each(|(part, _)| self.include(part, &mut found));
                Some(found)
            })
    }
}

//! The argument of a step on the clues of a variant, in words.

mod lists;
mod names;
mod sums;

use alloc::{format, string::String, vec::Vec};

use super::phrases::{Or, Phraser, sentences};
use super::premises::held;
use crate::explain::{Equation, Node, Pattern, Premise, Reason};
use crate::{Candidates, Cell, Digit, House, Rule, Step};

/// More clues than this are counted rather than named.
const MOST_NAMED: usize = 4;

/// A step's [`Pattern::Clue`], and the words for its clues.
struct ClueWords<'a> {
    say: &'a Phraser<'a>,
    step: &'a Step,
    cells: &'a [Cell],
    held: &'a [Node],
    /// "the 12 cage at r1c1 and the arrow at r1c2–r3c4".
    clues: String,
    count: i64,
    /// Whether any of the clues is drawn on cells of its own.
    is_drawn: bool,
    /// The first clue, if it is a rule.
    rule: Option<&'a Rule>,
}

impl Phraser<'_> {
    /// Whole sentences that lead up to the result.
    pub(super) fn clue_argument(&self, step: &Step) -> Option<String> {
        let Pattern::Clue {
            ends,
            cells,
            peers,
            held,
            reason,
        } = step.pattern()?
        else {
            return None;
        };
        if let Reason::TooFew(cells) = reason {
            let digits = cells
                .iter()
                .flat_map(|&cell| super::premises::held(step, cell));
            return Some(self.too_few(cells, digits.collect()));
        }
        let names = self.clue_names(step);
        let words = ClueWords {
            say: self,
            step,
            cells,
            held,
            is_drawn: ends.iter().any(Option::is_some),
            count: names.len() as i64,
            clues: self.all(names),
            rule: match step.premises.first()? {
                Premise::Rule(rule) => Some(rule),
                _ => None,
            },
        };
        let mut all = Vec::new();
        for premise in &step.premises {
            match premise {
                Premise::HouseSum(sum) if matches!(reason, Reason::Spare { .. }) => {
                    all.push(self.added_up(sum))
                }
                Premise::HouseSum(sum) => all.push(self.house_sum(sum)),
                Premise::Leftover(leftover) => all.push(self.leftover(leftover)),
                _ => {}
            }
        }
        all.extend(
            (step.links.iter()).map(|link| self.only_in(link.house, link.digit, Or(&link.places))),
        );
        all.extend(
            peers
                .iter()
                .map(|&peer| self.must_keep(peer, Or(super::premises::held(step, peer)))),
        );
        all.push(words.reason(reason)?);
        all.push(words.follow_held(reason));
        Some(sentences(all))
    }

    /// The law of leftovers, where a side loses just the digits that the other cannot hold.
    pub(super) fn leftovers(&self, step: &Step) -> Option<String> {
        let Premise::Overlap(one) = step.premises.first()? else {
            return None;
        };
        let mut all = Vec::from([self.overlap(&one.lines, &one.boxes, &one.innies, &one.outies)]);
        for (own, other) in [(&one.innies, &one.outies), (&one.outies, &one.innies)] {
            let lost = step.removals.iter().filter(|mark| own.contains(&mark.0));
            let lost = Candidates::from_iter(lost.map(|mark| mark.1));
            (other
                .iter()
                .all(|&cell| (held(step, cell) & lost).is_empty()))
            .then_some(())?;
            all.extend((!lost.is_empty()).then(|| self.none_can_be(other, Or(lost))));
        }
        Some(sentences(all))
    }

    /// "{1,3}".
    fn set(&self, digits: Candidates) -> String {
        format!("{{{}}}", self.digits(digits).join(","))
    }
}

impl ClueWords<'_> {
    fn reason(&self, reason: &Reason) -> Option<String> {
        let (say, step, clues, count) = (self.say, self.step, &self.clues, self.count);
        let (&first, others) = self.cells.split_first()?;
        let named = |ways: &[Vec<Candidates>]| {
            let way = |sets: &Vec<Candidates>| {
                Vec::from_iter(sets.iter().map(|&set| say.set(set))).join("+")
            };
            say.combinations(clues, count, &say.any(ways.iter().map(way).collect()))
        };
        Some(match *reason {
            Reason::Only(digits) => match self.rule.filter(|_| count > 1) {
                Some(rule) => say.each_allows_only(rule, Or(digits)),
                None => say.allows_only(clues, Or(digits)),
            },
            Reason::NoPartner(digits) => match self.rule? {
                Rule::Whispers { .. } => say.whisper_has_no(Or(digits)),
                rule => say.no_partner(rule, Or(digits)),
            },
            Reason::Partners(partners)
                if count == 1 && partners.len() <= MOST_NAMED && !partners.is_empty() =>
            {
                say.goes_only_with(clues, first, Or(held(step, first)), Or(partners), others)
            }
            Reason::Partners(_) => {
                say.cannot_go_with(clues, first, Or(held(step, first)), &self.struck())
            }
            Reason::Lacks(needed) if needed.is_empty() => {
                say.nothing_goes_with(clues, first, &self.struck())
            }
            Reason::Lacks(needed) => say.lacks(clues, &self.struck(), Or(needed), first),
            Reason::Greater => say.greater(clues, first, others, held(step, first).last()?),
            Reason::Less => say.less(clues, first, others, held(step, first).first()?),
            Reason::Same if self.lost().iter().any(|mark| mark.0 == first) => say.same_both(
                clues,
                self.cells,
                held(step, first) & held(step, *others.first()?),
            ),
            Reason::Same => say.same(clues, others, first, Or(held(step, first))),
            Reason::Rising => say.rising(clues),
            Reason::Alternation(groups) => self.alternation(first, groups),
            Reason::Crowded(ref ways) => {
                let mut all = Vec::new();
                for &[digits, partners] in ways {
                    all.push(match (all.is_empty(), partners.is_empty()) {
                        (true, true) => say.leaves_nothing(clues, first, Or(digits), others),
                        (true, false) => {
                            say.crowded(clues, first, Or(digits), others, Or(partners))
                        }
                        (false, true) => say.also_nothing(Or(digits)),
                        (false, false) => say.also_crowded(Or(digits), Or(partners)),
                    });
                }
                sentences(all)
            }
            Reason::Bounds {
                ref equation,
                ref bounds,
            } => {
                let mut all = Vec::from([self.equation(equation)]);
                for sentence in bounds.iter().flat_map(|bound| self.bound(equation, bound)) {
                    all.extend((!all.contains(&sentence)).then_some(sentence));
                }
                sentences(all)
            }
            Reason::Parity(ref equation) => {
                let parity = match self.gone().first()?.get() % 2 {
                    0 => say.odd(),
                    _ => say.even(),
                };
                sentences([
                    self.equation(equation),
                    say.parity(&self.parities(equation), first, &parity),
                ])
            }
            Reason::Holds => match self.rule {
                Some(Rule::Renban(_)) => {
                    say.renban_middle(clues, self.cells.len() as i64, self.held_digits())
                }
                _ => say.must_hold(clues, self.held_digits()),
            },
            Reason::Combinations(ref ways) => named(ways),
            Reason::Arrangements(ref ways) => {
                let failing = self.loses_own().then(|| say.no_arrangement(&self.struck()));
                sentences([named(ways), failing.unwrap_or_default()])
            }
            Reason::Fillings(ref fillings) => self.fillings(fillings),
            Reason::Crusts(ref crusts) => self.crusts(crusts),
            Reason::RuledOut(ref given) if !self.loses_own() => match &given[..] {
                [] => sentences([
                    self.demand(),
                    say.always_puts(&self.filled(), &self.places(false)),
                ]),
                _ => say.always_puts_given(&self.given(given), &self.filled(), &self.places(false)),
            },
            Reason::RuledOut(ref given) if given.is_empty() => {
                sentences([self.demand(), say.never_has(&self.filled(), &self.struck())])
            }
            Reason::RuledOut(ref given) => {
                say.ruled_out(&self.given(given), &self.filled(), &self.struck())
            }
            Reason::Many(ways) => say.many_ways(&self.filled(), ways.into(), &self.struck()),
            Reason::Broken(ref given) if given.is_empty() => say.no_way(&self.filled()),
            Reason::Broken(ref given) => say.broken(&self.filled(), &self.given(given)),
            Reason::TooFew(_) => return None,
            Reason::OutOfReach {
                ref equation,
                is_short,
                sides,
            } => {
                let own = self.limit(is_short, sides[0].saturating_add(constant(equation, true)));
                sentences([
                    self.equation(equation),
                    match equation.terms.iter().all(|term| term.0 > 0) {
                        true => say.out_of_reach(&own),
                        false => say.sides_apart(
                            &self.side(equation, true).0,
                            &own,
                            &self.side(equation, false).0,
                            &self.limit(
                                !is_short,
                                sides[1].saturating_add(constant(equation, false)),
                            ),
                        ),
                    },
                ])
            }
            Reason::Spare {
                ref limits,
                is_upper,
                spare,
            } => {
                let one = |(house, limit): &(House, Equation)| {
                    let mut terms = say.terms(limit, true).join(" + ");
                    for term in say.terms(limit, false) {
                        terms += if terms.is_empty() { "-" } else { " - " };
                        terms += &term;
                    }
                    say.house_makes(*house, &terms, &self.limit(is_upper, limit.total))
                };
                let most = limits
                    .iter()
                    .fold(0_i64, |all, one| all.saturating_add(one.1.total));
                let end = match spare {
                    ..0 => say.out_of_reach(&self.limit(is_upper, most)),
                    0 => say.nothing_to_spare(most),
                    _ => say.with_spare(&self.limit(is_upper, most), spare),
                };
                sentences([sentences(Vec::from_iter(limits.iter().map(one))), end])
            }
        })
    }

    /// What the first clue asks, for a step that has no other argument.
    fn demand(&self) -> String {
        self.rule
            .map_or(String::new(), |rule| self.say.demand(rule))
    }

    /// The clues, and the house that they are looked at in.
    fn within(&self) -> String {
        match (self.rule, &self.step.houses[..]) {
            (Some(_), &[house])
                if !self
                    .step
                    .premises
                    .iter()
                    .any(|p| matches!(p, Premise::HouseSum(_))) =>
            {
                match self.count as usize {
                    ..=MOST_NAMED => self.say.house_with(house, &self.clues),
                    _ => self.say.house_with_clues(house, self.count),
                }
            }
            _ => self.clues.clone(),
        }
    }

    /// The candidates that the step takes from the clues' own cells, or else from any.
    fn lost(&self) -> Vec<(Cell, Digit)> {
        let is_displaced = |&&(cell, digit): &&(Cell, Digit)| {
            (self.step.placements.iter()).any(|&(at, placed)| at == cell && placed != digit)
        };
        let displaced = self.step.candidates.iter().filter(is_displaced);
        let all = Vec::from_iter(self.step.removals.iter().chain(displaced).copied());
        let own = Vec::from_iter(
            all.iter()
                .copied()
                .filter(|mark| self.cells.contains(&mark.0)),
        );
        if own.is_empty() { all } else { own }
    }

    fn gone(&self) -> Candidates {
        self.lost().iter().map(|mark| mark.1).collect()
    }

    /// "1 or 2 in r1c1, or 3 in r1c2".
    fn struck(&self) -> String {
        let say = self.say;
        let groups = super::phrases::alike(&self.lost());
        let name =
            |(digits, cells): &(Candidates, Vec<Cell>)| say.digits_in(Or(*digits), Or(cells));
        match groups.len() {
            1 => name(&groups[0]),
            2 => say.comma_or(&name(&groups[0]), &name(&groups[1])),
            _ => say.these_digits(),
        }
    }

    /// The same, or the cells that are looked at under a rule for the whole grid.
    fn filled(&self) -> String {
        match self.rule {
            Some(_) if !self.is_drawn => self.say.cells_under(self.cells, &self.clues),
            _ => self.within(),
        }
    }

    fn loses_own(&self) -> bool {
        self.lost().iter().any(|mark| self.cells.contains(&mark.0))
    }

    fn alternation(&self, first: Cell, groups: [Candidates; 2]) -> String {
        let say = self.say;
        let name = |own: Candidates, other: Candidates| match own {
            _ if own.last() < other.first() => say.low(&say.set(own)),
            _ if own.first() > other.last() => say.high(&say.set(own)),
            _ if own.iter().all(|digit| digit.get() % 2 == 1) => say.odd(),
            _ if own.iter().all(|digit| digit.get() % 2 == 0) => say.even(),
            _ => say.set(own),
        };
        say.alternation(
            &self.clues,
            &name(groups[0], groups[1]),
            &name(groups[1], groups[0]),
            first,
        )
    }
}

/// What is added to one side of an equation that is written with no minus sign.
fn constant(equation: &Equation, is_positive: bool) -> i64 {
    (equation
        .total
        .saturating_mul(if is_positive { -1 } else { 1 }))
    .max(0)
}

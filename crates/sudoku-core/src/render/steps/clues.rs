//! The argument of a step on the clues of a variant, in words.

use alloc::{format, string::String, vec::Vec};

use super::phrases::{Or, Phraser, sentences};
use super::premises::held;
use crate::explain::{Bound, Equation, HouseSum, Pattern, Premise, Reason};
use crate::{Candidates, Cell, Digit, Rule, Step};

/// More clues than this are counted rather than named.
const MOST_NAMED: usize = 4;

/// The most filled cells that are recalled before a list of fillings.
const MOST_RECALLED: usize = 4;

/// A step's [`Pattern::Clue`], and the words for its clues.
struct Telling<'a> {
    say: &'a Phraser<'a>,
    step: &'a Step,
    cells: &'a [Cell],
    held: Candidates,
    /// "the 12 cage at r1c1 and the arrow at r1c2–r3c4".
    clues: String,
    count: i64,
    /// The first clue, if it is a rule.
    rule: Option<&'a Rule>,
}

impl Phraser<'_> {
    /// Whole sentences that lead up to the result.
    pub(super) fn clue_argument(&self, step: &Step) -> Option<String> {
        let Pattern::Clue {
            cells,
            peers,
            held,
            reason,
            ..
        } = step.pattern()?
        else {
            return None;
        };
        let names = self.clue_names(step);
        let telling = Telling {
            say: self,
            step,
            cells,
            held: *held,
            count: names.len() as i64,
            clues: self.all(names),
            rule: match step.premises.first()? {
                Premise::Rule(rule) => Some(rule),
                _ => None,
            },
        };
        let mut all = Vec::new();
        for premise in &step.premises {
            if let Premise::HouseSum(sum) = premise {
                all.push(self.house_sum(sum));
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
        all.push(telling.reason(reason)?);
        if !held.is_empty() && *reason != Reason::Holds {
            all.push(self.every_way_has(*held));
        }
        Some(sentences(all))
    }

    /// A brief name for each clue of the step.
    pub(super) fn clue_names(&self, step: &Step) -> Vec<String> {
        let Some(Pattern::Clue { ends, .. }) = step.pattern() else {
            return Vec::new();
        };
        let name = |(premise, ends): (&Premise, &Option<[Cell; 2]>)| match premise {
            Premise::Rule(rule) => self.clue_name(rule, *ends),
            Premise::CustomRule(name) => {
                self.custom_rule_name(&name.replace(char::is_control, " "))
            }
            _ => self.that_sum(),
        };
        step.premises.iter().zip(ends).map(name).collect()
    }

    fn clue_name(&self, rule: &Rule, ends: Option<[Cell; 2]>) -> String {
        match (rule, ends) {
            (_, None) => self.grid_rule_name(rule),
            (&Rule::Cage { sum: Some(sum), .. }, Some([first, _])) => {
                self.cage_name(sum.into(), first)
            }
            (&Rule::LittleKiller { sum, .. }, Some([first, last])) => {
                self.little_killer_name(sum.into(), first, last)
            }
            (&Rule::Sandwich { sum, line }, _) => self.sandwich_name(sum.into(), line),
            (_, Some([first, last])) if first == last => self.cell_clue_name(rule, first),
            (_, Some([first, last])) => self.line_clue_name(rule, first, last),
        }
    }

    /// "Row 1 sums to 45. Less the 12 cage at r1c1 and the arrow …, that leaves r1c8 + 2×r1c9 = 20."
    pub(super) fn house_sum(&self, sum: &HouseSum) -> String {
        let is_cage =
            |clue: &&(Rule, Equation)| matches!(clue.0, Rule::Cage { .. }) && clue.1.total > 0;
        let are_counted =
            sum.clues.len() > MOST_NAMED && sum.clues.iter().filter(is_cage).count() > 1;
        let (cages, others): (Vec<_>, Vec<_>) = sum
            .clues
            .iter()
            .partition(|clue| are_counted && is_cage(clue));
        let name = |(rule, equation): &(Rule, Equation)| {
            let ends = equation.terms.first().zip(equation.terms.last());
            self.clue_name(rule, ends.map(|(first, last)| [first.1, last.1]))
        };
        let total = cages
            .iter()
            .fold(0_i64, |all, cage| all.saturating_add(cage.1.total));
        let counted = are_counted.then(|| self.cages_making(cages.len() as i64, total));
        let names = self.all(
            counted
                .into_iter()
                .chain(others.into_iter().map(name))
                .collect(),
        );
        self.houses_and_clues(&sum.houses, sum.whole, &names, &self.equation(&sum.left))
    }

    /// "r1c2 + r1c3 = r1c1", with no minus sign.
    fn equation(&self, equation: &Equation) -> String {
        let side = |is_positive, constant: i64| {
            let mut terms = self.terms(equation, is_positive);
            terms
                .extend((constant > 0 || terms.is_empty()).then(|| format!("{}", constant.max(0))));
            terms.join(" + ")
        };
        format!(
            "{} = {}",
            side(true, equation.total.saturating_neg()),
            side(false, equation.total)
        )
    }

    /// The terms of one side.
    fn terms(&self, equation: &Equation, is_positive: bool) -> Vec<String> {
        let term = |&(by, cell): &(i64, Cell)| match by.unsigned_abs() {
            1 => self.cell(cell),
            size => format!("{size}×{}", self.cell(cell)),
        };
        equation
            .terms
            .iter()
            .filter(|term| (term.0 > 0) == is_positive)
            .map(term)
            .collect()
    }

    /// "{1,3}".
    fn set(&self, digits: Candidates) -> String {
        format!("{{{}}}", self.digits(digits).join(","))
    }
}

impl Telling<'_> {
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
                say.goes_only_with(clues, first, Or(held(step, first)), Or(partners))
            }
            Reason::Partners(_) => {
                say.cannot_go_with(clues, first, Or(held(step, first)), Or(self.gone()))
            }
            Reason::Rising => say.rising(clues),
            Reason::Alternation(groups) => self.alternation(first, groups),
            Reason::Crowded { digits, partners } if partners.is_empty() => {
                say.leaves_nothing(clues, first, Or(digits), others)
            }
            Reason::Crowded { digits, partners } => {
                say.crowded(clues, first, Or(digits), others, Or(partners))
            }
            Reason::Bounds {
                ref equation,
                ref bounds,
            } => {
                let bounds = bounds.iter().map(|bound| self.bound(equation, bound));
                sentences([self.equation(equation)].into_iter().chain(bounds))
            }
            Reason::Parity(ref equation) => {
                let parity = match self.gone().first()?.get() % 2 {
                    0 => say.odd(),
                    _ => say.even(),
                };
                sentences([self.equation(equation), say.parity(first, &parity)])
            }
            Reason::Holds => match self.rule {
                Some(Rule::Renban(_)) => {
                    say.renban_middle(clues, self.cells.len() as i64, self.held)
                }
                _ => say.must_hold(clues, self.held),
            },
            Reason::Combinations(ref ways) => named(ways),
            Reason::Arrangements(ref ways) => sentences([
                named(ways),
                say.no_arrangement(&self.candidates(self.cells), &self.struck()),
            ]),
            Reason::Fillings(ref fillings) => self.fillings(fillings),
            Reason::Crusts(ref crusts) => {
                let one = |([a, b], sets): &([Cell; 2], Vec<Candidates>)| match sets[..] {
                    [Candidates::EMPTY] => say.crusts_side_by_side(*a, *b),
                    _ => say.crusts_round(
                        *a,
                        *b,
                        &say.any(sets.iter().map(|&set| say.set(set)).collect()),
                    ),
                };
                say.crusts(clues, &Vec::from_iter(crusts.iter().map(one)).join("; "))
            }
            Reason::RuledOut(ref given) if given.is_empty() => {
                sentences([self.demand(), say.never_has(clues, &self.struck())])
            }
            Reason::RuledOut(ref given) => {
                say.ruled_out(&self.candidates(given), &self.within(), &self.struck())
            }
            Reason::Many(ways) => say.many_ways(&self.within(), ways.into(), &self.struck()),
            Reason::Broken => say.broken(&self.within(), &self.candidates(self.cells)),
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
        match groups.len() {
            ..=2 => say.any(
                groups
                    .iter()
                    .map(|(digits, cells)| say.digits_in(Or(*digits), Or(cells)))
                    .collect(),
            ),
            _ => say.these_digits(),
        }
    }

    /// "r1c1=3 and r1c2={4,5}".
    fn candidates(&self, cells: &[Cell]) -> String {
        let say = self.say;
        let one = |&cell: &Cell| match held(self.step, cell) {
            digits if digits.len() == 1 => {
                format!("{}={}", say.cell(cell), say.digits(digits).concat())
            }
            digits => format!("{}={}", say.cell(cell), say.set(digits)),
        };
        say.all(cells.iter().map(one).collect())
    }

    /// The sum that is argued about, unless that has been told or the clue's name tells it.
    fn equation(&self, equation: &Equation) -> String {
        match self.rule {
            None => String::new(),
            Some(Rule::Cage { .. } | Rule::LittleKiller { .. }) => self.say.look_at(&self.clues),
            Some(_) => self
                .say
                .clue_says(&self.clues, &self.say.equation(equation)),
        }
    }

    fn bound(&self, equation: &Equation, bound: &Bound) -> String {
        let say = self.say;
        let is_positive = equation
            .terms
            .iter()
            .any(|term| term.0 > 0 && bound.cells.contains(&term.1));
        let opposite = say.terms(equation, !is_positive);
        let [rest, limit] = match bound.is_upper {
            true => [say.at_least(bound.rest), say.at_most(bound.opposite)],
            false => [say.at_most(bound.rest), say.at_least(bound.opposite)],
        };
        let side = &opposite.join(" + ");
        match (opposite.len(), equation.terms.len() - opposite.len()) {
            (0, _) => say.others_make(Or(&bound.cells), &rest),
            (_, 1) => say.side_is(side, &limit),
            _ => say.side_is_and_rest(side, &limit, Or(&bound.cells), &rest),
        }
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

    fn fillings(&self, fillings: &[Vec<Digit>]) -> String {
        let say = self.say;
        let is_blank = |cell: &Cell| held(self.step, *cell).len() > 1;
        let (blanks, filled): (Vec<Cell>, Vec<Cell>) =
            self.cells.iter().partition(|cell| is_blank(cell));
        let way = |filling: &Vec<Digit>| {
            let digits = self.cells.iter().zip(filling).filter(|one| is_blank(one.0));
            match Vec::from_iter(digits.map(|one| say.digit(*one.1))) {
                digits if digits.len() == 1 => digits.concat(),
                digits => format!("({})", digits.join(",")),
            }
        };
        let (clues, ways) = (&self.within(), &say.any(fillings.iter().map(way).collect()));
        match filled.len() {
            1..=MOST_RECALLED => {
                say.fillings_given(clues, &self.candidates(&filled), &blanks, ways)
            }
            _ => say.fillings(clues, &blanks, ways),
        }
    }
}

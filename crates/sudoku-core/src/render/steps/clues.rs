//! The argument of a step on the clues of a variant, in words.

use alloc::{format, string::String, vec::Vec};

use super::phrases::{Or, Phraser, sentences};
use super::premises::held;
use crate::explain::{Bound, Equation, HouseSum, Pattern, Premise, Reason};
use crate::{Candidates, Cell, Digit, House, Rule, Step};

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
        all.push(telling.reason(reason)?);
        let is_evident = match reason {
            Reason::Combinations(ways) | Reason::Arrangements(ways) => ways.len() == 1,
            Reason::Fillings(ways) => ways.len() == 1,
            _ => *reason == Reason::Holds,
        };
        if !held.is_empty() && !is_evident {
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

        let total = cages
            .iter()
            .fold(0_i64, |all, cage| all.saturating_add(cage.1.total));
        let counted = are_counted.then(|| self.cages_making(cages.len() as i64, total));
        let names = self.all(
            counted
                .into_iter()
                .chain(others.into_iter().map(|clue| self.sum_name(clue)))
                .collect(),
        );
        self.houses_and_clues(&sum.houses, sum.whole, &names, &self.equation(&sum.left))
    }

    fn sum_name(&self, (rule, equation): &(Rule, Equation)) -> String {
        let ends = equation.terms.first().zip(equation.terms.last());
        self.clue_name(rule, ends.map(|(first, last)| [first.1, last.1]))
    }

    /// "Add up the 47 little killer at … and the 42 little killer at …: that makes 89."
    fn added_up(&self, sum: &HouseSum) -> String {
        let mut names = [
            Vec::from_iter(sum.houses.iter().map(|&house| self.house(house))),
            Vec::new(),
        ];
        for clue in &sum.clues {
            let is_taken_away = clue.1.terms.first().is_some_and(|term| term.0 > 0);
            names[usize::from(is_taken_away)].push(self.sum_name(clue));
        }
        let is_plain = names[1].is_empty();
        let [added, taken] = names.map(|names| self.all(names));
        match is_plain {
            true => self.add_up(&added, sum.left.total),
            false => self.add_up_less(&added, &taken, sum.left.total),
        }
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
            Reason::Lacks(needed) if needed.is_empty() => {
                say.nothing_goes_with(clues, first, &self.struck())
            }
            Reason::Lacks(needed) => say.lacks(clues, &self.struck(), Or(needed), first),
            Reason::Same => say.same(clues, others, first, Or(held(step, first))),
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
                sentences([self.equation(equation), say.parity(first, &parity)])
            }
            Reason::Holds => match self.rule {
                Some(Rule::Renban(_)) => {
                    say.renban_middle(clues, self.cells.len() as i64, self.held)
                }
                _ => say.must_hold(clues, self.held),
            },
            Reason::Combinations(ref ways) => named(ways),
            Reason::Arrangements(ref ways) => {
                sentences([named(ways), say.no_arrangement(&self.struck())])
            }
            Reason::Fillings(ref fillings) => self.fillings(fillings),
            Reason::Crusts(ref crusts) => self.crusts(crusts),
            Reason::RuledOut(ref given) if given.is_empty() => {
                sentences([self.demand(), say.never_has(clues, &self.struck())])
            }
            Reason::RuledOut(ref given) => {
                say.ruled_out(&self.candidates(given), &self.within(), &self.struck())
            }
            Reason::Many(ways) => say.many_ways(&self.within(), ways.into(), &self.struck()),
            Reason::Broken(ref given) if given.is_empty() => say.no_way(&self.within()),
            Reason::Broken(ref given) => say.broken(&self.within(), &self.candidates(given)),
            Reason::OutOfReach {
                ref equation,
                is_short,
                sides,
            } => {
                let own = self.limit(is_short, sides[0]);
                sentences([
                    self.equation(equation),
                    match equation.terms.iter().all(|term| term.0 > 0) {
                        true => say.out_of_reach(&own),
                        false => say.sides_apart(
                            &self.side(equation, true),
                            &own,
                            &self.side(equation, false),
                            &self.limit(!is_short, sides[1]),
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
                sentences(limits.iter().map(one).chain([end]))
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

    /// "r1c1=3, and r1c2 and r1c3 in {4,5}".
    fn candidates(&self, cells: &[Cell]) -> String {
        let (say, mut marks, mut parts) = (self.say, Vec::new(), Vec::new());
        for &cell in cells {
            let digits = held(self.step, cell);
            match digits.single() {
                Some(digit) => parts.push((format!("{}={}", say.cell(cell), say.digit(digit)), 1)),
                None => marks.extend(digits.iter().map(|digit| (cell, digit))),
            }
        }
        for (digits, cells) in super::phrases::alike(&marks) {
            parts.push((say.cells_among(&cells, &say.set(digits)), cells.len()));
        }
        say.clauses(parts)
    }

    /// Pairs of crusts that have the same sets between them are told together.
    fn crusts(&self, crusts: &[([Cell; 2], Vec<Candidates>)]) -> String {
        let (say, mut ways) = (self.say, Vec::new());
        for (n, (_, sets)) in crusts.iter().enumerate() {
            if crusts[..n].iter().all(|earlier| earlier.1 != *sets) {
                let alike = crusts.iter().filter(|other| other.1 == *sets);
                let spans = say.any(alike.map(|&([a, b], _)| say.span(a, b)).collect());
                ways.push(match sets[..] {
                    [Candidates::EMPTY] => spans,
                    _ => say.crusts_around(
                        &spans,
                        &say.any(sets.iter().map(|&set| say.set(set)).collect()),
                    ),
                });
            }
        }
        say.crusts(&self.clues, &ways.join("; "))
    }

    /// The sum that is argued about, unless that has been told or the clue's name tells it.
    fn equation(&self, equation: &Equation) -> String {
        match self.rule {
            None => match self.step.premises.first() {
                Some(Premise::Leftover(_)) if equation.terms.iter().any(|term| term.0 < 0) => {
                    self.say.that_is(&self.say.equation(equation))
                }
                _ => String::new(),
            },
            Some(Rule::Cage { .. } | Rule::LittleKiller { .. }) => self.say.look_at(&self.clues),
            Some(_) => self
                .say
                .clue_says(&self.clues, &self.say.equation(equation)),
        }
    }

    fn limit(&self, is_upper: bool, sum: i64) -> String {
        match is_upper {
            true => self.say.at_most(sum),
            false => self.say.at_least(sum),
        }
    }

    /// The terms of one side, or a name for them if they are many.
    fn side(&self, equation: &Equation, is_positive: bool) -> String {
        match self.say.terms(equation, is_positive) {
            terms if terms.len() <= 2 => terms.join(" + "),
            _ if is_positive => self.say.left_cells(),
            _ => self.say.right_cells(),
        }
    }

    /// What the opposite side makes, and what the rest of its own side leaves a cell.
    fn bound(&self, equation: &Equation, bound: &Bound) -> [String; 2] {
        let (say, terms) = (self.say, &equation.terms);
        let is_positive = (terms.iter()).any(|term| term.0 > 0 && bound.cells.contains(&term.1));
        let own = terms
            .iter()
            .filter(|term| (term.0 > 0) == is_positive)
            .count();
        let total = equation
            .total
            .saturating_mul(if is_positive { 1 } else { -1 });
        let left = total
            .saturating_add(bound.opposite)
            .saturating_sub(bound.rest);
        let (rest, left) = (
            self.limit(!bound.is_upper, bound.rest),
            self.limit(bound.is_upper, left),
        );
        let opposite = || {
            let side_is = match terms.len() - own {
                ..=2 => Phraser::side_is,
                _ => Phraser::long_side_is,
            };
            side_is(
                say,
                &self.side(equation, !is_positive),
                &self.limit(bound.is_upper, bound.opposite),
            )
        };
        let others = own as i64 - 1;
        match (own < terms.len(), own) {
            (false, _) => [
                String::new(),
                say.others_make(&bound.cells, others, &rest, &left),
            ],
            (true, 1) => [opposite(), String::new()],
            (true, _) => [
                opposite(),
                say.others_on_side_make(&bound.cells, others, &rest, &left),
            ],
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

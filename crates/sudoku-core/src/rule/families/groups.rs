//! Rules that mix groups of digits: entropic, modular and parity lines, and the same in every 2×2 square.

use backtrack::constraint::{Propagator, Scope};

use super::prelude::*;
use crate::rule::masks::{Bits, Outcome, get, keep, ones, require};
use crate::rule::parameters::Groups;

/// With more groups than this, the orders that they can come in are too many for an automaton.
const MOST_ORDERED: usize = 4;

fn check(groups: &Groups, layout: &Layout) -> Validity {
    let (side, sets) = (layout.side(), groups.sets(layout.side()));
    ensure(
        (1..=64).contains(&sets.len()),
        "it needs 1 to 64 groups of digits",
    )?;
    let is_inside = sets
        .iter()
        .all(|set| set.is_subset(Candidates::up_to(side)));
    ensure(is_inside, &format!("a group has a digit above {side}"))
}

fn in_order(groups: &Groups) -> Groups {
    let Groups::Listed(lists) = groups else {
        return groups.clone();
    };
    let in_order = |digits: &Vec<Digit>| {
        Candidates::from_iter(digits.iter().copied())
            .iter()
            .collect()
    };
    Groups::Listed(lists.iter().map(in_order).collect())
}

/// For each digit, the groups that have it, as bits.
fn membership(sets: &[Candidates]) -> [i64; 65] {
    let mut groups = [0; 65];
    for (group, set) in sets.iter().enumerate() {
        set.iter()
            .for_each(|digit| groups[usize::from(digit.get())] |= 1 << group);
    }
    groups
}

fn has(set: Candidates, digit: i64) -> bool {
    Digit::new(digit as u8).is_some_and(|digit| set.contains(digit))
}

/// "a low, a middle and a high digit".
fn one_of_each(groups: &Groups, words: &Words<'_>) -> String {
    match groups {
        Groups::Entropy => "a low, a middle and a high digit".into(),
        Groups::Modulo(2) => "an odd and an even digit".into(),
        Groups::Modulo(by) => format!("a digit with each remainder by {by}"),
        Groups::Listed(lists) => {
            let set = |digits: &Vec<Digit>| {
                format!(
                    "{{{}}}",
                    spaced(digits.iter().map(|&digit| (words.digit)(digit)))
                )
            };
            format!(
                "a digit from each of {}",
                joined(lists.iter().map(set).collect(), "and")
            )
        }
    }
}

fn title(name: &str, groups: &Groups) -> String {
    match groups {
        Groups::Entropy | Groups::Modulo(2) => name.into(),
        Groups::Modulo(by) => format!("{name} {by}"),
        Groups::Listed(lists) => format!(
            "{name} {}",
            Vec::from_iter(lists.iter().map(spaced)).join(" / ")
        ),
    }
}

pub(in crate::rule) struct GroupLine<'a> {
    pub line: &'a [Cell],
    pub groups: &'a Groups,
}

impl GroupLine<'_> {
    fn sentence(&self, line: &str, words: &Words<'_>) -> String {
        let count = self.groups.sets(1).len();
        format!(
            "Any {count} cells in a row on {line} hold {}.",
            one_of_each(self.groups, words)
        )
    }
}

impl Kind for GroupLine<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.line.into()
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::GroupLine {
            line: self.line.into(),
            groups: in_order(self.groups),
        })
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        check(self.groups, layout)?;
        let groups = membership(&self.groups.sets(layout.side()));
        ensure(
            groups.iter().all(|bits| bits.count_ones() <= 1),
            "two of its groups share a digit",
        )?;
        some(cells)
    }
    fn steps(&self, layout: &Layout) -> usize {
        self.line.len() * 24 * layout.side()
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        // The groups repeat in one order, so each has one place in that round.
        let sets = self.groups.sets(grid.setting.layout.side());
        let mut seen = Vec::new();
        (0..)
            .zip(line)
            .filter_map(|(at, &cell)| Some((at % sets.len(), grid.get(cell)?)))
            .all(|(place, digit)| {
                let group = sets.iter().position(|&set| has(set, digit));
                let agrees = seen
                    .iter()
                    .all(|&(other_place, other)| (other_place == place) == (other == group));
                seen.extend((!seen.contains(&(place, group))).then_some((place, group)));
                group.is_some() && agrees
            })
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let sets = self.groups.sets(setting.layout.side());
        let (count, line, groups) = (sets.len(), self.line, membership(&sets));
        let mut machines = Vec::new();
        if count <= MOST_ORDERED {
            // A state has the groups of the last cells, in four bits each.
            let step = move |_, [recent, _]: [i64; 2], digit: i64| {
                let group = groups[digit as usize];
                let is_new = group != 0 && recent & (group * 0x111) == 0;
                is_new.then_some([(recent << 4 | group) & ((1 << (4 * (count - 1))) - 1), 0])
            };
            let machine = Nfa::new(vec![[0; 2]], step, |_| true);
            let along = |cells: &[Cell]| Condition::Nfa(cells.into(), machine.clone());
            if matches!(setting.purpose, Purpose::Search) {
                return vec![along(line)];
            }
            // A player looks at two cells, then at a few in a row, and only then at the whole line.
            machines.extend(
                line.windows(count)
                    .filter(|_| 2 < count && count < line.len())
                    .map(along),
            );
            machines.push(along(line));
        }
        let apart = |by: usize| line.iter().zip(line.iter().skip(by)).map(|(&a, &b)| [a, b]);
        let group = move |digit: i64| groups[digit as usize];
        let grouped = sets.iter().fold(Candidates::EMPTY, |all, &set| all | set);
        let links = [
            Condition::pairs((1..count).flat_map(apart).collect(), move |a, b| {
                group(a) != group(b)
            }),
            Condition::pairs(apart(count).collect(), move |a, b| group(a) == group(b)),
        ];
        line.iter()
            .map(|&cell| Condition::Among(cell, grouped))
            .chain(links)
            .chain(machines)
            .collect()
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let color = match *self.groups {
            Groups::Entropy => Color::rgb(255, 204, 170),
            Groups::Modulo(2) => Color::rgb(250, 150, 150),
            Groups::Modulo(3) => Color::rgb(110, 208, 208),
            Groups::Modulo(by) => Color::rgb(150, 190, 110 + by % 4 * 40),
            Groups::Listed(_) => Color::rgb(214, 184, 150),
        };
        pen.keyed_line(self.line, color, 22, self.title())
    }
    fn layer(&self) -> u8 {
        2
    }
    fn name(&self) -> &'static str {
        match self.groups {
            Groups::Entropy => "entropic line",
            Groups::Modulo(2) => "parity line",
            Groups::Modulo(_) => "modular line",
            Groups::Listed(_) => "group line",
        }
    }
    fn title(&self) -> String {
        title(self.name(), self.groups)
    }
    fn meaning(&self) -> String {
        let article = if *self.groups == Groups::Entropy {
            "an"
        } else {
            "a"
        };
        self.sentence(&format!("{article} {}", self.name()), &Words::PLAIN)
    }
    fn demand(&self, words: &Words<'_>) -> String {
        self.sentence(
            &format!("the {} through {}", self.name(), words.cells(self.line)),
            words,
        )
    }
}

pub(in crate::rule) struct GroupSquares<'a>(pub &'a Groups);

fn squares(layout: &Layout) -> impl Iterator<Item = Vec<Cell>> {
    let corners = [(0, 0), (0, 1), (1, 0), (1, 1)];
    layout.cells().filter_map(move |cell| {
        corners
            .iter()
            .map(|&(down, right)| layout.step(cell, down, right))
            .collect()
    })
}

impl Kind for GroupSquares<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        Vec::new()
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::GroupSquares(in_order(self.0)))
    }
    fn check(&self, layout: &Layout, _: &[Cell]) -> Validity {
        check(self.0, layout)?;
        ensure(
            self.0.sets(1).len() <= 8,
            "a square cannot hold a digit of more than 8 groups",
        )
    }
    fn steps(&self, layout: &Layout) -> usize {
        layout.side().pow(3) * 16
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.faults(grid).is_empty()
    }
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        let sets = self.0.sets(grid.setting.layout.side());
        // Where groups overlap, one digit can stand for several.
        let in_groups = |digit| sets.iter().filter(|&&set| has(set, digit)).count();
        let most = (1..=grid.top()).map(in_groups).max().unwrap_or(0);
        let is_short = |square: &Vec<Cell>| {
            let missing = sets
                .iter()
                .filter(|&&set| !grid.digits(square).any(|digit| has(set, digit)));
            missing.count() > most * grid.blanks(square)
        };
        squares(grid.setting.layout).filter(is_short).collect()
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let sets = self.0.sets(setting.layout.side());
        let (groups, all) = (membership(&sets), (1 << sets.len()) - 1);
        let step =
            move |_, [seen, _]: [i64; 2], digit: i64| Some([seen | groups[digit as usize], 0]);
        let is_simple = sets.len() <= 4 && groups.iter().all(|bits| bits.count_ones() <= 1);
        let union = |some: u64| ones(some).fold(0, |all, group| all | sets[group].bits());
        let unions = (1..=all as u64).map(|some| (union(some), some.count_ones()));
        let machine = Nfa::new(vec![[0; 2]], step, move |[seen, _]| seen == all)
            .with_shortcut(is_simple.then(|| OneOfEach(unions.collect())));
        squares(setting.layout)
            .map(|square| Condition::Nfa(square, machine.clone()))
            .collect()
    }
    fn name(&self) -> &'static str {
        match self.0 {
            Groups::Entropy => "global entropy",
            Groups::Modulo(2) => "global parity",
            Groups::Modulo(_) => "global modularity",
            Groups::Listed(_) => "global groups",
        }
    }
    fn title(&self) -> String {
        title(self.name(), self.0)
    }
    fn meaning(&self) -> String {
        self.demand(&Words::PLAIN)
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!("Every 2×2 square holds {}.", one_of_each(self.0, words))
    }
}

/// Four cells hold a digit of each of some groups that share none. By Hall's theorem, they can if any k
/// groups have k cells between them. It lists the digits of every choice of groups, with their number.
struct OneOfEach(Vec<(Bits, u32)>);

impl Propagator for OneOfEach {
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let cells = [0, 1, 2, 3].map(|at| get(scope, at));
        let (mut kept, mut has_room) = (cells, true);
        for &(digits, groups) in &self.0 {
            let places: u32 = cells.iter().map(|bits| u32::from(bits & digits != 0)).sum();
            has_room &= places >= groups;
            for (kept, bits) in kept.iter_mut().zip(cells) {
                *kept &= if (places == groups) & (bits & digits != 0) {
                    digits
                } else {
                    !0
                };
            }
        }
        require(has_room)?;
        (0..4).try_for_each(|at| {
            if kept[at] == cells[at] {
                Ok(())
            } else {
                keep(scope, at, kept[at])
            }
        })
    }
}

//! "And" and "or" of other rules.

use super::prelude::*;

const MOST_DEPTH: usize = 12;

/// The rules that `rule` is made of.
pub(in crate::rule) fn parts(rule: &Rule) -> &[Rule] {
    if let Rule::All(parts) | Rule::Any(parts) = rule {
        parts
    } else {
        &[]
    }
}

/// Goes level by level, since it comes before any recursion.
pub(in crate::rule) fn check_depth(rule: &Rule) -> Validity {
    let mut level = Vec::from_iter(parts(rule));
    for _ in 0..MOST_DEPTH {
        level = level.into_iter().flat_map(parts).collect();
    }
    level
        .is_empty()
        .then_some(())
        .ok_or(RuleErrorKind::TooLarge("12 levels of rules within rules"))
}

fn gather<T>(parts: &[Rule], of: &dyn Fn(&dyn Kind) -> Vec<T>) -> Vec<T> {
    parts.iter().flat_map(|part| of(&*part.kind())).collect()
}

fn each_sorted(parts: &[Rule]) -> Vec<Rule> {
    parts
        .iter()
        .map(|part| part.kind().sorted().unwrap_or_else(|| part.clone()))
        .collect()
}

/// A whole-grid rule costs nothing to write, and may now come any number of times.
fn steps(parts: &[Rule], layout: &Layout) -> usize {
    let steps = |part: &Rule| {
        part.kind()
            .steps(layout)
            .saturating_add(8 * part.kind().scope(layout).len())
    };
    parts.iter().map(steps).fold(0, usize::saturating_add)
}

/// The same parts, where none depends on the puzzle's other rules. One that asks nothing is any digit.
fn standalone(parts: &[Rule], setting: Setting<'_>) -> Vec<Rule> {
    let alone = |part: &Rule| match part.kind().standalone(setting) {
        None => part.clone(),
        Some(rules) if rules.is_empty() => Rule::Among(
            Cell::at(0, 1),
            Candidates::up_to(setting.layout.side()).iter().collect(),
        ),
        Some(mut rules) if rules.len() == 1 => rules.remove(0),
        Some(rules) => Rule::All(rules),
    };
    parts.iter().map(alone).collect()
}

/// "(a) or (b)".
fn bracketed(parts: &[Rule], word: &str, text: &dyn Fn(&dyn Kind) -> String) -> String {
    let part = |part: &Rule| format!("({})", text(&*part.kind()).trim_end_matches('.'));
    Vec::from_iter(parts.iter().map(part)).join(word)
}

pub(in crate::rule) struct All<'a>(pub &'a [Rule]);

impl Kind for All<'_> {
    fn cells(&self, layout: &Layout) -> Vec<Cell> {
        gather(self.0, &|part| part.cells(layout))
    }
    fn scope(&self, layout: &Layout) -> Vec<Cell> {
        each_once(&gather(self.0, &|part| part.scope(layout)))
    }
    fn distinct_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        gather(self.0, &|part| part.distinct_groups(layout))
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::All(each_sorted(self.0)))
    }
    fn check(&self, _: &Layout, _: &[Cell]) -> Validity {
        ensure(!self.0.is_empty(), "it has no rules")
    }
    fn steps(&self, layout: &Layout) -> usize {
        steps(self.0, layout)
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.0.iter().all(|part| part.holds(grid))
    }
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        self.0
            .iter()
            .filter(|part| !part.holds(grid))
            .map(|part| part.cells(grid.setting.layout))
            .collect()
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        gather(self.0, &|part| part.conditions(setting))
    }
    fn standalone(&self, setting: Setting<'_>) -> Option<Vec<Rule>> {
        Some(standalone(self.0, setting))
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let captions = Vec::from_iter(self.0.iter().map(|part| part.kind().draw(pen)));
        Caption::unless(captions.iter().all(|caption| *caption == Caption::None))
    }
    fn name(&self) -> &'static str {
        "all of several rules"
    }
    fn legend(&self, layout: &Layout) -> String {
        bracketed(self.0, " and ", &|part| part.legend(layout))
    }
    fn meaning(&self) -> String {
        Vec::from_iter(self.0.iter().map(Rule::meaning)).join(" ")
    }
    fn demand(&self, words: &Words<'_>) -> String {
        Vec::from_iter(self.0.iter().map(|part| part.kind().demand(words))).join(" ")
    }
}

pub(in crate::rule) struct Any<'a>(pub &'a [Rule]);

impl Kind for Any<'_> {
    fn cells(&self, layout: &Layout) -> Vec<Cell> {
        each_once(&gather(self.0, &|case| case.cells(layout)))
    }
    fn scope(&self, layout: &Layout) -> Vec<Cell> {
        each_once(&gather(self.0, &|case| case.scope(layout)))
    }
    fn distinct_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        // Those that every case has.
        let mut cases = self.0.iter().map(|case| case.distinct_groups(layout));
        let mut shared = cases
            .next()
            .filter(|groups| groups.len() <= 64)
            .unwrap_or_default();
        cases.for_each(|groups| shared.retain(|group| groups.contains(group)));
        shared
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::Any(each_sorted(self.0)))
    }
    fn check(&self, _: &Layout, _: &[Cell]) -> Validity {
        ensure(!self.0.is_empty(), "it has no rules")
    }
    fn steps(&self, layout: &Layout) -> usize {
        steps(self.0, layout)
    }
    fn keeps(&self, grid: &Checker<'_>, _: &[Cell]) -> bool {
        self.0.iter().any(|case| case.holds(grid))
    }
    fn faults(&self, grid: &Checker<'_>) -> Vec<Vec<Cell>> {
        Vec::from_iter((!self.keeps(grid, &[])).then(|| self.cells(grid.setting.layout)))
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let shared = self.distinct_groups(setting.layout);
        let case = |case: &Rule| {
            let own = case
                .distinct_groups(setting.layout)
                .into_iter()
                .filter(|group| !shared.contains(group));
            Condition::All(
                case.kind()
                    .conditions(setting)
                    .into_iter()
                    .chain(own.map(Condition::Distinct))
                    .collect(),
            )
        };
        vec![Condition::Any(self.0.iter().map(case).collect())]
    }
    fn standalone(&self, setting: Setting<'_>) -> Option<Vec<Rule>> {
        Some(vec![Rule::Any(standalone(self.0, setting))])
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        // A case that is drawn would look as if it must hold, so only a small area is marked.
        let cells = self.cells(pen.layout());
        if cells.len() < pen.layout().side() {
            pen.cage(&cells, "or");
        }
        Caption::Legend
    }
    fn name(&self) -> &'static str {
        "one of several rules"
    }
    fn legend(&self, layout: &Layout) -> String {
        bracketed(self.0, " or ", &|case| case.legend(layout))
    }
    fn meaning(&self) -> String {
        self.demand(&Words::PLAIN)
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "At least one of these holds: {}.",
            bracketed(self.0, " or ", &|case| case.demand(words))
        )
    }
}

//! Seeded random puzzles of several sizes, jigsaws and rules.

use std::collections::BTreeSet;

use sudoku_core::explain::{Family, Method};
use sudoku_core::rule::{Context, Contradiction, CustomRule};
use sudoku_core::{Board, Budget, Candidates, Cell, Count, Layout, Puzzle, Rating, Technique};

use crate::audit;
use crate::source::{KINDS, Source, is_global, layout};

/// Takes givens away in random order, while a short search shows one solution.
pub(crate) fn thinned(mut puzzle: Puzzle, source: &mut Source) -> Puzzle {
    let (mut cells, budget) = (Vec::from_iter(puzzle.cells()), Budget::unlimited());
    source.rng.shuffle(&mut cells);
    let budget = budget.nodes(if puzzle.side() > 10 { 20 } else { 300 });
    for cell in cells {
        let digit = puzzle.get(cell);
        puzzle.set(cell, None).unwrap();
        if puzzle.solver().budget(&budget).count_up_to(2) != Count::Exact(1) {
            puzzle.set(cell, digit).unwrap();
        }
    }
    puzzle
}

/// Audits both methods, and every step that applies before some of the harder ones. Gives the
/// techniques that were seen.
fn audit_all(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let is_quick = |technique: &Technique| {
        technique.rating() < Rating::tenths(90) || *technique == Technique::Trial
    };
    let quick = Technique::DEFAULT.iter().copied().filter(is_quick);
    let full = puzzle.explainer().techniques(quick).explain().unwrap();
    let pencil = puzzle.explainer().method(Method::Pencil).explain().unwrap();
    audit::whole(&full);
    audit::whole(&pencil);
    let mut seen = BTreeSet::from_iter(full.iter().chain(&pencil).map(|step| step.technique()));
    let (mut board, mut looks) = (Board::new(puzzle.clone()), 0);
    for step in &full {
        if step.rating() > Rating::tenths(25) && looks < 2 && puzzle.side() <= 9 {
            looks += 1;
            // Listing every large fish would take most of the time, and `players.rs` audits those.
            let is_listed =
                |one: &Technique| one.family() != Family::Fish || one.rating() < Rating::tenths(60);
            let all =
                (board.explainer()).techniques(Technique::ALL.iter().copied().filter(is_listed));
            let all = all.cap(Rating::tenths(70)).steps().unwrap();
            for steps in all.chunk_by(|a, b| a.technique() == b.technique()) {
                seen.insert(steps[0].technique());
                let sample = steps.iter().step_by(steps.len().div_ceil(8));
                sample.for_each(|step| audit::step(step, &board, full.solution()));
            }
        }
        board.apply(step).unwrap();
    }
    seen
}

fn audit_layout(layout: Layout, seeds: u64) -> BTreeSet<Technique> {
    let audit = |seed| {
        let mut source = Source::new(layout.clone(), seed);
        audit_all(&thinned(source.grid.clone(), &mut source))
    };
    (0..seeds).flat_map(audit).collect()
}

#[test]
fn steps_on_classic_grids_are_sound() {
    use Technique::{AlsXz, FinnedXWing, SashimiSwordfish, SimpleColoring, Trial, WWing};
    let seen = audit_layout(Layout::CLASSIC, 40);
    for technique in [
        AlsXz,
        FinnedXWing,
        SashimiSwordfish,
        SimpleColoring,
        Trial,
        WWing,
    ] {
        assert!(seen.contains(&technique), "{technique} was never seen");
    }
}

#[test]
fn steps_on_other_sizes_are_sound() {
    for (side, seeds) in [(1, 1), (4, 10), (6, 20), (7, 8), (8, 10), (12, 1), (16, 1)] {
        assert!(!audit_layout(Layout::new(side).unwrap(), seeds).is_empty());
    }
}

#[test]
fn steps_on_jigsaws_are_sound() {
    let six = "aaaabb aacbbb cccddb ccdddf eeedff eeefff";
    let nine =
        "aaabbbccc aaabbbccc aadbbbccf addeeecff dddeeefff ddgeeeffi dgghhhfii ggghhhiii ggghhhiii";
    for (labels, seeds) in [(six, 20), (nine, 10)] {
        let labels = labels.replace(' ', "");
        let seen = audit_layout(Layout::jigsaw(labels.as_bytes()).unwrap(), seeds);
        assert!(seen.contains(&Technique::HiddenSingle));
    }
}

#[test]
fn steps_under_every_rule_are_sound() {
    let mut with_rule_steps = 0;
    for kind in 0..KINDS {
        let audited = (0..7).filter(|&seed| {
            let mut source = Source::new(layout(seed), seed + 100 * kind as u64);
            if is_global(kind) {
                source.meet(kind);
            }
            let mut puzzle = source.puzzle(&[kind; 5]);
            (source.grid.givens()).for_each(|(cell, digit)| puzzle.set(cell, Some(digit)).unwrap());
            for breach in puzzle.breaches() {
                puzzle.remove_rule(breach.rule().unwrap());
            }
            if puzzle.check().is_err() || !puzzle.has_rules() {
                return false;
            }
            let seen = audit_all(&thinned(puzzle, &mut source));
            with_rule_steps += usize::from(seen.iter().any(|one| one.family() == Family::Clues));
            true
        });
        assert!(audited.count() > 0, "kind {kind} was never met");
    }
    assert!(with_rule_steps > 30);
}

#[test]
fn steps_under_given_marks_are_sound() {
    for seed in 0..10 {
        let mut source = Source::new(Layout::CLASSIC, seed);
        let mut puzzle = source.grid.clone();
        for (cell, digit) in source.grid.givens() {
            let others = source.rng.next_u64() | source.rng.next_u64();
            let marks = Candidates::from_bits(others & 511) | digit.into();
            puzzle.set_marks(cell, Some(marks)).unwrap();
        }
        assert!(!audit_all(&thinned(puzzle, &mut source)).is_empty());
    }
}

/// Its cells have a product. It strikes nothing, and only judges them once they are filled.
struct Product(Vec<Cell>, u32);

impl CustomRule for Product {
    fn name(&self) -> &str {
        "product"
    }

    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.clone()
    }

    fn propagate(&self, context: &mut Context<'_>) -> Result<(), Contradiction> {
        let digit = |&cell| context.digit(cell).map(|digit| u32::from(digit.get()));
        match self.0.iter().map(digit).product::<Option<u32>>() {
            Some(product) if product != self.1 => Err(Contradiction),
            _ => Ok(()),
        }
    }
}

#[test]
fn a_custom_rule_that_strikes_nothing_is_explained_by_its_fillings() {
    let explained = (0..10).filter(|&seed| {
        let mut source = Source::new(Layout::new(6).unwrap(), seed);
        let mut puzzle = source.grid.clone();
        for run in Vec::from_iter(source.grid.givens()).chunks(2).step_by(2) {
            let product = run.iter().map(|given| u32::from(given.1.get())).product();
            let cells = run.iter().map(|given| given.0).collect();
            puzzle.add_custom_rule(Product(cells, product)).unwrap();
        }
        audit_all(&thinned(puzzle, &mut source)).contains(&Technique::RuleElimination)
    });
    assert!(explained.count() > 0);
}

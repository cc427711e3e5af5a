//! The techniques that are off by default, and the players' method.

use std::collections::BTreeSet;

use sudoku_core::explain::{Method, Uniqueness};
use sudoku_core::render::{Narrator, Notation, Wording};
use sudoku_core::{Board, ExplainError, Hint, Layout, Puzzle, Rating, Technique};

use crate::audit;
use crate::random::thinned;
use crate::source::Source;

/// Audits the players' method, and each optional technique up to `cap` where the first hard step is due.
fn audit_optional(puzzle: &Puzzle, cap: Rating, seen: &mut BTreeSet<Technique>) {
    let explanation = puzzle
        .explainer()
        .method(Method::Players)
        .explain()
        .unwrap();
    audit::whole(&explanation);
    seen.extend(explanation.iter().map(|step| step.technique()));
    let mut board = Board::new(puzzle.clone());
    for step in explanation
        .iter()
        .take_while(|step| step.rating() < Rating::tenths(40))
    {
        board.apply(step).unwrap();
    }
    let narrator = Narrator::new(Wording::FULL.notation(Notation::Eureka)).puzzle(puzzle);
    let optional = &Technique::ALL[Technique::DEFAULT.len()..];
    for &technique in optional
        .iter()
        .filter(|one| one.rating() <= cap && !board.is_filled())
    {
        let explainer = board.explainer().techniques([technique]);
        let mut steps = explainer.steps().unwrap();
        // The search for one step takes short cuts that the search for all does not.
        match explainer.hint() {
            Ok(Hint::Step(step)) => {
                assert!(!steps.is_empty(), "{puzzle}: {step}");
                steps.insert(0, step);
            }
            Err(ExplainError::Stuck { .. }) => assert_eq!(steps, [], "{puzzle}"),
            other => panic!("{puzzle}: {other:?}"),
        }
        for step in steps.iter().step_by(steps.len().div_ceil(3).max(1)) {
            audit::step(step, &board, explanation.solution());
            assert!(step.technique() == technique && step.rating() >= technique.rating());
            assert!(!narrator.step(step).contains('\n') && !step.to_string().contains(['\n', '{']));
            seen.insert(technique);
        }
    }
}

fn audit_layout(layout: &Layout, seeds: u64, cap: Rating) -> BTreeSet<Technique> {
    let mut seen = BTreeSet::new();
    for seed in 0..seeds {
        let mut source = Source::new(layout.clone(), seed);
        audit_optional(&thinned(source.grid.clone(), &mut source), cap, &mut seen);
    }
    seen
}

#[test]
fn optional_steps_on_jigsaws_are_sound() {
    let nine =
        "aaabbbccc aaabbbccc aadbbbccf addeeecff dddeeefff ddgeeeffi dgghhhfii ggghhhiii ggghhhiii";
    let layout = Layout::jigsaw(nine.replace(' ', "").as_bytes()).unwrap();
    let seen = audit_layout(&layout, 12, Rating::tenths(77));
    for technique in [
        Technique::GroupedAic,
        Technique::AlsChain,
        Technique::Medusa,
        Technique::FrankenXWing,
    ] {
        assert!(seen.contains(&technique), "{technique} was never seen");
    }
}

#[test]
fn optional_steps_on_other_sizes_are_sound() {
    for (side, seeds, cap) in [(6, 30, 120), (7, 6, 120), (9, 20, 120), (12, 2, 72)] {
        let seen = audit_layout(&Layout::new(side).unwrap(), seeds, Rating::tenths(cap));
        assert!(side == 6 || seen.contains(&Technique::Aic), "{side}");
    }
}

#[test]
fn optional_steps_under_rules_that_add_houses_or_peers_are_sound() {
    let mut seen = BTreeSet::new();
    for kind in 0..4 {
        let mut source = Source::new(Layout::CLASSIC, kind as u64);
        source.meet(kind);
        let mut puzzle = source.puzzle(&[kind]);
        (source.grid.givens()).for_each(|(cell, digit)| puzzle.set(cell, Some(digit)).unwrap());
        if puzzle.check().is_ok() {
            audit_optional(&thinned(puzzle, &mut source), Rating::tenths(73), &mut seen);
        }
    }
    assert!(seen.contains(&Technique::GroupedAic));
}

#[test]
fn a_draft_gets_no_step_that_assumes_one_solution() {
    let mut source = Source::new(Layout::CLASSIC, 3);
    let mut draft = thinned(source.grid.clone(), &mut source);
    let (cell, _) = draft.givens().next().unwrap();
    draft.set(cell, None).unwrap();
    let follows = draft.explainer().method(Method::Players).explain_draft();
    let mut board = follows.start().clone();
    assert!(!follows.steps().is_empty());
    for step in follows.steps() {
        step.verify(&board, Uniqueness::Unknown).unwrap();
        board.apply(step).unwrap();
    }
}

#[cfg(feature = "std")]
#[test]
#[ignore = "needs PUZZLE_DATA"]
fn the_players_method_finishes_the_rated_puzzles_and_seldom_needs_a_net() {
    use crate::collections::{load, sample};
    use Technique::{DynamicChain, DynamicChainPlus, Trial};

    let (text, mut up_to_eight, mut with_nets) = (load("rated/se-2.5-to-9.3.txt"), 0, 0);
    for line in sample(text.lines(), 29) {
        let fields = Vec::from_iter(line.split_whitespace());
        let puzzle: Puzzle = fields[1].parse().unwrap();
        let explanation = puzzle
            .explainer()
            .method(Method::Players)
            .explain()
            .unwrap();
        audit::whole(&explanation);
        if fields[2].parse::<Rating>().unwrap() <= Rating::tenths(80) {
            let mut used = explanation.iter().map(|step| step.technique());
            up_to_eight += 1;
            with_nets +=
                usize::from(used.any(|one| matches!(one, DynamicChain | DynamicChainPlus | Trial)));
        }
    }
    assert!(10 * with_nets < up_to_eight, "{with_nets} of {up_to_eight}");
}

#[test]
fn a_cycle_is_walked_once_in_words_and_in_eureka() {
    let text = "..8...1..2.53........6.1......5...17..4.8....9....3.2..2.....6........3...32.49.8";
    let puzzle: Puzzle = text.parse().unwrap();
    let explanation = puzzle.explain().unwrap();
    let cycle = explanation
        .iter()
        .find(|step| step.technique() == Technique::Cycle)
        .unwrap();
    assert_eq!(
        (cycle.cases().len(), cycle.to_string().lines().count()),
        (2, 1)
    );
    let wording = Wording::FULL.notation(Notation::Eureka);
    let chain = "(1)r6c3 = (1)r5c1 - (1)r9c1 = (1)r9c5 - (6)r9c5 = (6)r9c2 - (6)r8c3 = (6)r6c3";
    assert_eq!(
        cycle.to_text(wording),
        format!("Cycle: {chain} - loop => r7c1,r8c1<>1")
    );
    let short = Narrator::new(wording).puzzle(&puzzle).step(cycle);
    assert_eq!(short, format!("Cycle: {chain} - loop => r78c1<>1"));
}

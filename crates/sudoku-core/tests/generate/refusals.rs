//! Impossible requests end with a reason, and budgets are kept.

use std::fmt::Debug;

use sudoku_core::generate::Symmetry;
use sudoku_core::{
    Budget, CancelFlag, Cell, Clue, GenerateError, Generator, Layout, Puzzle, Rating, Rule,
    Stopped, Technique,
};

#[track_caller]
fn assert_refused<T: Debug>(generator: Generator<T>, reason: &str) {
    let error = generator.generate().unwrap_err().to_string();
    assert!(error.contains(reason), "{error}");
    assert_eq!(generator.puzzles().count(), 1);
}

#[test]
fn impossible_requests_say_why() {
    let (new, four) = (|| Generator::new(0), || Layout::new(4).unwrap());
    let rows = |from| {
        Layout::CLASSIC
            .cells()
            .filter(move |cell| cell.row() >= from)
    };
    assert_refused(new().givens(..=16), "at least 17 givens, and at most 16");
    assert_refused(new().givens(82..), "range of givens");
    assert_refused(new().givens(..0), "range of givens");
    assert_refused(
        new().givens(30..=31).symmetry(Symmetry::QuarterTurn),
        "symmetry",
    );
    assert_refused(
        new().layout(four()).rating(Rating::tenths(90)..),
        "rated above 2.3",
    );
    assert_refused(
        new().layout(four()).needs(Technique::XWing),
        "rated above 2.3",
    );
    assert_refused(
        new().rating(Rating::tenths(50)..Rating::tenths(50)),
        "empty",
    );
    assert_refused(
        new().rating(..Rating::tenths(30)).needs(Technique::XWing),
        "x-wing is rated 3.2",
    );
    assert_refused(new().needs(Technique::RuleElimination), "technique rule");
    assert_refused(new().needs(Technique::InnieOutie), "technique innie-outie");
    assert_refused(new().pattern(rows(8)), "at least 17");
    assert_refused(new().pattern(rows(2)), "row 1 and row 2");
    assert_refused(new().pattern(rows(1)).symmetry(Symmetry::HalfTurn), "r9c9");
    assert_refused(new().pattern(rows(1)).givens(..30), "pattern");
    assert_refused(new().pattern(Cell::new(9, 0)), "r10c1");
    assert_refused(
        new().layout(Layout::without_boxes(2).unwrap()).jigsaw(),
        "side of 3",
    );
    let mut template = Puzzle::new(four());
    template.add_rule(Rule::AntiKing).unwrap();
    assert_refused(new().template(template), "no grid meets these rules");
}

#[test]
fn a_budget_stops_a_search_but_never_changes_its_puzzle() {
    let generator = Generator::new(1).givens(..=22);
    let under = |budget: Budget| generator.clone().budget(&budget).generate();
    assert_eq!(
        under(Budget::unlimited().nodes(100)),
        Err(GenerateError::Stopped(Stopped::Nodes))
    );
    assert_eq!(
        under(Budget::unlimited()),
        Ok(generator.generate().unwrap())
    );
}

#[test]
fn progress_is_reported_and_can_cancel() {
    let flag = CancelFlag::new();
    let budget = Budget::unlimited()
        .cancel_flag(&flag)
        .on_progress(move |_| flag.cancel());
    let outcome = Generator::new(1).givens(17..=17).budget(&budget).generate();
    assert_eq!(outcome, Err(GenerateError::Stopped(Stopped::Cancelled)));
}

#[test]
fn the_default_budget_ends_a_hopeless_search() {
    let generator = Generator::new(1).layout(Layout::new(4).unwrap()).killer();
    assert_refused(generator.givens(16..).minimal(), "budget ran out");
}

/// The reason for refusing harder ones. Every grid is one of those with 1234 on top, relabelled.
#[test]
fn singles_solve_every_puzzle_of_side_four() {
    let layout = Layout::new(4).unwrap();
    let top = Puzzle::from_values(
        layout.clone(),
        &[[1, 2, 3, 4], [0; 4], [0; 4], [0; 4]].concat(),
    );
    for grid in top.unwrap().solutions() {
        // A puzzle with more than six givens has a spare one, and is no harder than without it.
        for cells in (0..=u16::MAX).filter(|cells| (4..=6).contains(&cells.count_ones())) {
            let values =
                Vec::from_iter((0..16).map(|at| grid.values()[at] * (cells >> at & 1) as u8));
            let puzzle = Puzzle::from_values(layout.clone(), &values).unwrap();
            assert!(puzzle.solve().is_err() || puzzle.rate().unwrap() <= Rating::tenths(23));
        }
    }
}

#[test]
fn symmetries_parse_from_their_names() {
    for &symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string().to_uppercase().parse(), Ok(symmetry));
    }
    assert!(
        "spiral"
            .parse::<Symmetry>()
            .unwrap_err()
            .to_string()
            .contains("half-turn")
    );
}

#[test]
fn a_technique_that_is_never_needed_is_refused_with_the_reason() {
    let needs = |name: &str| Generator::new(0).needs(name.parse().unwrap());
    for (name, reason) in [
        ("direct-claiming", "direct pointing comes first"),
        ("leftovers", "jigsaw"),
        ("clue-pair", "clues"),
        ("short-supposition", "anti-knight"),
        ("locked-pair", "naked-pair is tried first"),
        ("strike-out", "pencil"),
    ] {
        assert_refused(needs(name), reason);
    }
    assert_refused(needs("house-sum").clues([Clue::Thermometer]), "sums");
    let small = |side| needs("x-wing").layout(Layout::new(side).unwrap()).killer();
    assert_refused(small(3), "side 4");
    assert_refused(small(1), "rated above");
    assert_refused(
        Generator::new(0).clues([Clue::Arrow]).givens(78..),
        "range of givens",
    );
    assert_refused(needs("bug").killer(), "every rule is a house");
    assert_refused(needs("jellyfish").layout(Layout::new(6).unwrap()), "side 8");
    for kind in [Clue::Whispers, Clue::Xv] {
        assert_refused(Generator::new(0).clues([kind]).givens(..=0), "at least 1 ");
    }
}

//! The reasons that are given for the clues of a variant, on drafts and on whole puzzles.

use std::collections::BTreeSet;

use sudoku_core::explain::{Cause, Pattern, Reason, Uniqueness};
use sudoku_core::render::{Narrator, Wording};
use sudoku_core::{
    Board, Budget, Cell, Digit, ExplainError, Generator, Hint, House, Layout, Puzzle, Rating, Rule,
    Step, Technique,
};

use crate::audit;
use crate::source::{KINDS, Source, is_global};

/// `at(23)` is r2c3.
fn at(name: usize) -> Cell {
    Cell::new(name / 10 - 1, name % 10 - 1).unwrap()
}

fn cells(names: &[usize]) -> Vec<Cell> {
    names.iter().copied().map(at).collect()
}

fn cage(names: &[usize], sum: u32) -> Rule {
    Rule::Cage {
        cells: cells(names),
        sum: Some(sum),
    }
}

fn draft(rules: impl IntoIterator<Item = Rule>, givens: &[(usize, u8)]) -> Puzzle {
    let mut puzzle = Puzzle::default();
    rules
        .into_iter()
        .for_each(|rule| puzzle.add_rule(rule).unwrap());
    (givens.iter()).for_each(|&(cell, digit)| puzzle.set(at(cell), Digit::new(digit)).unwrap());
    puzzle
}

/// What follows on a draft up to a rating. Each step is verified without uniqueness.
fn follows(puzzle: &Puzzle, tenths: u16) -> Vec<Step> {
    let walkthrough = puzzle
        .explainer()
        .cap(Rating::tenths(tenths))
        .explain_draft();
    let mut board = walkthrough.start().clone();
    for step in walkthrough.steps() {
        assert_eq!(step.verify(&board, Uniqueness::Unknown), Ok(()), "{step}");
        board.apply(step).unwrap();
    }
    walkthrough.steps().into()
}

#[track_caller]
fn says(puzzle: &Puzzle, phrases: &[&str]) {
    let text = Vec::from_iter(follows(puzzle, 44).iter().map(Step::to_string)).join("\n");
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

#[test]
fn a_cage_gives_its_combinations_and_what_they_see() {
    let text = "The 4 cage at r1c1 can only be {1,3}. ";
    says(
        &draft([cage(&[11, 12], 4)], &[]),
        &[text, "1 and 3 from r1c3"],
    );
}

#[test]
fn a_whisper_has_no_5_and_alternates() {
    let line = cells(&[11, 12, 13, 14, 15]);
    says(
        &draft([Rule::Whispers { line, gap: 5 }], &[(11, 1)]),
        &[
            "A whisper has no 5",
            "low {1,2,3,4} and high {6,7,8,9} by turns, and r1c1 is low",
            "too few, as they must differ",
        ],
    );
}

#[test]
fn sums_give_their_bounds() {
    let arrow = Rule::Arrow {
        bulb: cells(&[11]),
        shaft: cells(&[12, 13, 14]),
    };
    says(
        &draft([arrow], &[]),
        &[
            "r1c2 + r1c3 + r1c4 = r1c1",
            "As the left side is at least 6, r1c1 is at least 6",
        ],
    );
    let heading = sudoku_core::rule::Heading::DownLeft;
    let diagonal = Rule::LittleKiller {
        first: at(16),
        heading,
        sum: 15,
    };
    says(
        &draft([diagonal], &[]),
        &["the other cells make at least 9"],
    );
}

#[test]
fn lines_and_sandwiches_give_their_own_reasons() {
    let line = cells(&[11, 12, 13, 14, 15, 16]);
    says(
        &draft([Rule::Renban(line.clone())], &[]),
        &["is a run of 6 digits, and every such run has 4, 5 and 6"],
    );
    says(
        &draft([Rule::Thermometer(line)], &[]),
        &["Digits rise along the thermometer at r1c1–r1c6"],
    );
    let sandwich = Rule::Sandwich {
        line: House::Row(0),
        sum: 35,
    };
    says(
        &draft([sandwich], &[]),
        &["r1c1–r1c9, around {2,3,4,5,6,7,8}"],
    );
}

#[test]
fn the_rule_of_45_takes_in_arrows() {
    let arrow = Rule::Arrow {
        bulb: cells(&[24]),
        shaft: cells(&[13, 23, 33]),
    };
    says(
        &draft(
            [cage(&[11, 21, 31], 21), cage(&[12, 22, 32], 16), arrow],
            &[],
        ),
        &["Box 1 sums to 45", "that leaves r2c4 = 8"],
    );
}

#[test]
fn two_cages_in_a_row_share_out_their_digits() {
    let pair = draft([cage(&[11, 12], 5), cage(&[15, 16], 6)], &[]);
    says(&pair, &["Clues that meet", "{2,3}+{1,5}"]);
}

#[test]
fn a_clue_leaves_a_digit_for_the_cells_around_it() {
    let mut puzzle = draft([cage(&[11, 12], 5)], &[]);
    let marks = [1, 4].into_iter().filter_map(Digit::new).collect();
    puzzle.set_marks(at(19), Some(marks)).unwrap();
    says(
        &puzzle,
        &["r1c9 is 1 or 4, so the cells that it sees cannot take all of those"],
    );
}

#[test]
fn a_small_clue_says_what_a_digit_would_need() {
    let line = cells(&[11, 12]);
    let whisper = draft([Rule::Whispers { line, gap: 5 }], &[(51, 9)]);
    says(&whisper, &["4 in r1c2 would need 9 in r1c1"]);
    let mirrored = draft(
        [Rule::Palindrome(cells(&[13, 24, 35])), Rule::Odd(at(13))],
        &[],
    );
    says(&mirrored, &["r3c5 is the same as r1c3"]);
    let digits = [1, 2].into_iter().filter_map(Digit::new).collect();
    let cells = cells(&[11, 12, 21, 22]);
    says(
        &draft([Rule::Quadruple { cells, digits }], &[]),
        &["must hold 1 and 2"],
    );
}

#[test]
fn an_order_between_cells_is_told_as_one() {
    let puzzle = draft([Rule::Thermometer(cells(&[11, 12]))], &[(11, 6)]);
    says(&puzzle, &["r1c1 is less than r1c2, and it is at least 6"]);
}

#[test]
fn a_digit_that_a_clue_holds_is_told_with_its_places() {
    let puzzle = draft([cage(&[13, 14, 24], 6)], &[(53, 1)]);
    says(
        &puzzle,
        &["can only be {1,2,3}. That puts 1 in r1c4 or r2c4."],
    );
}

#[test]
fn a_crust_that_cannot_have_its_partner_says_so() {
    let line = House::Row(0);
    let puzzle = draft([Rule::Sandwich { line, sum: 35 }], &[(51, 9)]);
    says(
        &puzzle,
        &["The 1 is not in r1c9, since the 9 cannot be in r1c1."],
    );
}

/// The line is too long to list. Of all that its ends lack, only the 1 keeps a 2 off it.
#[test]
fn a_clue_with_no_named_argument_gives_only_what_it_rests_on() {
    let line = Rule::Between(cells(&[11, 22, 33, 44, 55, 66, 77, 88, 99]));
    says(&draft([line.clone()], &[]), &["has 1 or 9 in r2c2"]);
    let puzzle = draft([line], &[(15, 1), (96, 1), (16, 5), (94, 6)]);
    says(
        &puzzle,
        &["With no 1 in r1c1 or r9c9, no way to fill the between line"],
    );
}

/// The shaft runs down a column, along a row and up another, so no one kind of house bounds it.
#[test]
fn the_bounds_of_an_arrow_round_the_grid_are_verified() {
    let shaft = (2..=9)
        .map(|row| 10 * row + 1)
        .chain(92..=99)
        .chain((1..=8).rev().map(|row| 10 * row + 9));
    let (bulb, shaft) = (cells(&[11, 12, 13]), shaft.map(at).collect());
    let steps = follows(&draft([Rule::Arrow { bulb, shaft }], &[]), 24);
    assert_eq!(steps[0].placements(), [(at(11), Digit::new(1).unwrap())]);
}

#[test]
fn a_long_entropic_line_is_followed_cell_by_cell() {
    let line = cells(&[11, 12, 13, 24, 25, 26, 37, 38, 39, 49]);
    let groups = sudoku_core::rule::Groups::Entropy;
    let puzzle = draft([Rule::GroupLine { line, groups }], &[(11, 1)]);
    says(&puzzle, &["goes only with 1, 2 or 3 in r2c4", "in r4c9"]);
}

/// Each could be far from its greatest sum, but not both, as box 6 has only one 9 and one 8.
#[test]
fn little_killers_that_cross_are_added_up() {
    use sudoku_core::rule::Heading::{UpLeft, UpRight};
    let rules = [(69, UpLeft, 47), (94, UpRight, 44)].map(|(first, heading, sum)| {
        let first = at(first);
        Rule::LittleKiller {
            first,
            heading,
            sum,
        }
    });
    let (puzzle, mut text) = (draft(rules, &[]), String::new());
    let walkthrough = puzzle
        .explainer()
        .techniques([Technique::AddedClues])
        .explain_draft();
    let mut board = walkthrough.start().clone();
    for step in walkthrough.steps() {
        assert_eq!(step.verify(&board, Uniqueness::Unknown), Ok(()), "{step}");
        board.apply(step).unwrap();
        text += &step.to_string();
    }
    assert!(
        text.contains("that makes 91") && text.contains("is at most 44"),
        "{text}"
    );
    assert_eq!(board.candidates(at(58)).len(), 2);
    // Without the clues, the same step is refused.
    let step = &walkthrough.steps()[0];
    assert!(
        step.verify(&Board::new(Puzzle::default()), Uniqueness::Unknown)
            .is_err()
    );
}

#[test]
fn the_law_of_leftovers_and_a_knights_sight_are_sound() {
    let mut seen = BTreeSet::new();
    let mut knights = Puzzle::default();
    knights.add_rule(Rule::AntiKnight).unwrap();
    for seed in 0..3 {
        let jigsaw = Generator::new(seed)
            .layout(Layout::new(7).unwrap())
            .jigsaw();
        for generator in [jigsaw, Generator::new(seed).template(knights.clone())] {
            let explanation = generator.generate().unwrap().explain().unwrap();
            audit::whole(&explanation);
            seen.extend(explanation.iter().map(Step::technique));
        }
    }
    assert!(
        seen.contains(&Technique::Leftovers) && seen.contains(&Technique::SeenPlaces),
        "{seen:?}"
    );
}

/// A draft strikes no digit that stands in any solution, whatever its rules.
#[test]
fn what_follows_on_a_draft_holds_in_every_solution() {
    let mut seen = BTreeSet::new();
    for kind in (0..KINDS).filter(|&kind| !is_global(kind)) {
        let mut source = Source::new(Layout::new(6).unwrap(), kind as u64);
        let mut puzzle = source.puzzle(&[kind, kind, kind, 8, 11 + kind % 9]);
        for (n, (cell, digit)) in source.grid.givens().enumerate() {
            puzzle
                .set(cell, Some(digit).filter(|_| n % 7 == 0))
                .unwrap();
        }
        let possible = puzzle.solver().possible_digits().unwrap_or_default();
        for step in follows(&puzzle, 120) {
            let left = |cell: Cell| possible[cell.row() * 6 + cell.column()];
            assert!(
                step.removals()
                    .iter()
                    .all(|&(cell, digit)| !left(cell).contains(digit)),
                "{step}"
            );
            assert!(
                step.placements()
                    .iter()
                    .all(|&(cell, digit)| left(cell) == digit.into()),
                "{step}"
            );
            seen.insert(step.technique());
        }
    }
    for technique in [
        Technique::CluePair,
        Technique::ShortSupposition,
        Technique::Supposition,
    ] {
        assert!(seen.contains(&technique), "{technique} was never seen");
    }
}

/// The first of a row of random 6×6 puzzles that needs a supposition through a clue.
fn hard_puzzle() -> Puzzle {
    let thinned = |seed| {
        let mut source = Source::new(Layout::new(6).unwrap(), seed);
        let mut puzzle = source.puzzle(&[8, 8, 9, 11, 22, 23]);
        let givens = Vec::from_iter(source.grid.givens());
        (givens.iter()).for_each(|&(cell, digit)| puzzle.set(cell, Some(digit)).unwrap());
        for (cell, digit) in givens {
            puzzle.set(cell, None).unwrap();
            puzzle
                .set(cell, puzzle.solve().is_err().then_some(digit))
                .unwrap();
        }
        puzzle
    };
    let is_hard = |puzzle: &Puzzle| {
        let Ok(explanation) = puzzle.explain() else {
            return false;
        };
        let mut links = explanation
            .iter()
            .flat_map(Step::cases)
            .flat_map(|case| case.inferences());
        explanation.rating() < Rating::tenths(79)
            && links.any(|link| matches!(link.cause(), Cause::Step(_)))
    };
    (0..500).map(thinned).find(is_hard).unwrap()
}

#[test]
fn each_hint_is_the_step_that_the_explanation_takes_and_lists_are_short() {
    let puzzle = hard_puzzle();
    let (explanation, mut board) = (puzzle.explain().unwrap(), Board::new(puzzle.clone()));
    assert_eq!(puzzle.rate(), Ok(explanation.rating()));
    for step in &explanation {
        assert_eq!(board.hint(), Ok(Hint::Step(step.clone())));
        assert!(step.to_string().lines().count() <= 16, "{step}");
        if let Some(Pattern::Clue {
            reason: Reason::Fillings(all),
            ..
        }) = step.pattern()
        {
            assert!(all.len() <= 12);
        }
        let silent = |_: &sudoku_core::render::Message<'_>| Some(String::new());
        assert_eq!(
            Narrator::new(Wording::FULL)
                .catalogue(&silent)
                .step(step)
                .trim(),
            ""
        );
        board.apply(step).unwrap();
    }
}

#[test]
fn a_stopped_explanation_keeps_its_steps() {
    let puzzle = hard_puzzle();
    let (whole, mut lengths) = (puzzle.explain().unwrap(), BTreeSet::new());
    for nodes in [0, 30, 300, 1_000, 1 << 40] {
        let part = puzzle
            .explainer()
            .budget(&Budget::unlimited().nodes(nodes))
            .explain_partly();
        assert!(whole.steps().starts_with(part.steps()));
        match part.outcome() {
            Ok(solution) => assert_eq!((solution, part.steps()), (whole.solution(), whole.steps())),
            Err(error) => assert!(matches!(error, ExplainError::Stopped(_))),
        }
        lengths.insert(part.steps().len());
    }
    assert!(lengths.len() > 2, "{lengths:?}");
    let broken = draft([cage(&[11, 12], 2)], &[]).explainer();
    for walkthrough in [broken.explain_partly(), broken.explain_draft()] {
        assert_eq!(
            (walkthrough.steps(), walkthrough.outcome()),
            (&[][..], Err(&ExplainError::NoSolution))
        );
    }
}

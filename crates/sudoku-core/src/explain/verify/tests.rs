//! Steps made by hand pass, and fail once any part is damaged.

use alloc::string::ToString;
use alloc::{boxed::Box, vec, vec::Vec};

use super::Uniqueness::{Granted, Unknown};
use super::*;
use crate::rule::Diagonal;
use crate::{Cell, Digit, House, Layout, Puzzle, Rule};

/// `at(23)` is r2c3.
fn at(name: usize) -> Cell {
    Cell::new(name / 10 - 1, name % 10 - 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits(values: &[u8]) -> Candidates {
    values.iter().copied().map(digit).collect()
}

fn is(cell: usize, value: u8) -> Fact {
    Fact::Is(at(cell), digit(value))
}

fn not(cell: usize, value: u8) -> Fact {
    is(cell, value).opposite()
}

fn marked(puzzle: Puzzle, marks: &[(usize, &[u8])]) -> Board {
    let mut board = Board::new(puzzle);
    for &(cell, values) in marks {
        board.set_marks(at(cell), digits(values)).unwrap();
    }
    board
}

fn empty() -> Puzzle {
    Puzzle::new(Layout::CLASSIC)
}

/// r1c1, r1c5 and r5c1 make an XY-wing against 3 in r5c5.
fn wing_board() -> Board {
    marked(empty(), &[(11, &[1, 2]), (15, &[1, 3]), (51, &[2, 3])])
}

fn step(premises: Vec<Premise>, cases: Vec<Case>, result: Fact) -> Step {
    let mut step = Step::new(Technique::Trial);
    (step.premises, step.cases) = (premises, cases);
    match result {
        Fact::Is(..) => step.placements.push(result.candidate()),
        Fact::IsNot(..) => step.removals.push(result.candidate()),
    }
    step
}

fn cells(names: &[usize]) -> Vec<Premise> {
    names.iter().map(|&name| Premise::Cell(at(name))).collect()
}

/// Each fact has the one before as its parent.
fn case(assumption: Fact, links: Vec<(Fact, Cause)>, impasse: Option<Impasse>) -> Case {
    let links = [(assumption, Cause::Assumed)].into_iter().chain(links);
    let inference = |(n, (fact, cause)): (usize, _)| Inference {
        fact,
        cause,
        parents: n.checked_sub(1).into_iter().collect(),
    };
    Case {
        inferences: links.enumerate().map(inference).collect(),
        impasse,
    }
}

#[track_caller]
fn rejects(board: &Board, sound: &Step, damage: impl FnOnce(&mut Step), message: &str) {
    assert_eq!(sound.verify(board, Granted), Ok(()));
    let mut step = sound.clone();
    damage(&mut step);
    let error = step.verify(board, Granted).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn a_damaged_pattern_is_rejected() {
    let (board, wing) = (wing_board(), step(cells(&[11, 15, 51]), vec![], not(55, 3)));
    let check = |damage: fn(&mut Step), message| rejects(&board, &wing, damage, message);
    check(|s| s.premises.truncate(2), "not show that r5c5 is not 3");
    check(|s| s.premises[0] = Premise::Cell(at(12)), "not show");
    check(|s| s.removals[0].1 = digit(4), "r5c5 is not 4");
    check(|s| s.removals.push((at(56), digit(3))), "r5c6 is not 3");
    check(|s| s.removals.push((at(11), digit(3))), "not a candidate");
    check(|s| s.removals[0].1 = digit(10), "10");
    check(|s| s.removals.clear(), "removes nothing");
    check(|s| s.placements.push((at(11), digit(1))), "r1c1 is 1");
    check(|s| s.candidates.push((at(11), digit(9))), "not a candidate");
    check(|s| s.houses.push(House::Region(0)), "not a house");
    check(|s| s.premises.push(Premise::Rule(Rule::AntiKing)), "lacks");
    check(
        |s| s.premises.push(Premise::CustomRule("x".into())),
        "lacks",
    );
    check(
        |s| s.premises.push(Premise::House(House::Row(0), digit(10))),
        "10",
    );
    let small = Board::new(Puzzle::new(Layout::new(4).unwrap()));
    let outside = wing.verify(&small, Granted);
    assert!(matches!(outside, Err(VerifyError::Range(_))));
}

fn trial() -> Step {
    let links = vec![
        (not(15, 3), Cause::Conflict),
        (is(15, 1), Cause::LastInCell),
        (is(51, 2), Cause::LastInCell),
    ];
    let case = case(is(55, 3), links, Some(Impasse::EmptyCell(at(11))));
    step(vec![], vec![case], not(55, 3))
}

#[test]
fn a_damaged_chain_is_rejected() {
    let (board, trial) = (wing_board(), trial());
    let check = |damage: fn(&mut Case), message| {
        rejects(&board, &trial, |step| damage(&mut step.cases[0]), message);
    };
    check(
        |c| c.inferences[0].fact = is(56, 3),
        "inference 2 of case 1",
    );
    check(|c| c.inferences[0].cause = Cause::LastInCell, "inference 1");
    check(|c| c.inferences[1].parents.clear(), "inference 2");
    check(|c| c.inferences[2].parents[0] = 2, "inference 3");
    check(|c| c.inferences[2].fact = is(15, 3), "inference 3");
    check(|c| c.inferences[2].fact = not(15, 1), "inference 3");
    check(|c| c.inferences[2].cause = Cause::Assumed, "inference 3");
    check(
        |c| c.inferences[2].cause = Cause::LastInHouse(House::Row(0)),
        "inference 3",
    );
    check(|c| c.inferences.truncate(3), "its contradiction");
    check(|c| c.impasse = None, "case 1 does not show");
    check(|c| c.inferences.clear(), "inference 1");
    check(
        |c| c.impasse = Some(Impasse::Both(at(15), digit(1))),
        "its contradiction",
    );
    check(
        |c| c.impasse = Some(Impasse::NoPlace(House::Row(0), digit(1))),
        "its contradiction",
    );
    rejects(&board, &trial, |s| s.removals[0].0 = at(56), "not show");
    rejects(&board, &trial, |s| s.cases.clear(), "not show");
}

#[test]
fn cases_must_cover_a_premise_and_each_give_the_result() {
    let branch = |first, then| case(first, vec![(then, Cause::LastInCell)], None);
    let cases = vec![branch(is(11, 1), is(15, 3)), branch(is(11, 2), is(51, 3))];
    let (board, both) = (wing_board(), step(cells(&[11]), cases, not(55, 3)));
    let check = |damage: fn(&mut Step), message| rejects(&board, &both, damage, message);
    check(|s| s.cases.truncate(1), "the step does not show");
    check(|s| s.premises.clear(), "the step does not show");
    check(|s| s.cases[1].inferences.truncate(1), "case 2 does not");
}

#[test]
fn a_nested_step_is_checked_on_the_board_of_its_case() {
    let mut board = marked(empty(), &[(11, &[1, 2, 4]), (15, &[1, 3]), (51, &[2, 3])]);
    let outer = |inner| {
        let links = vec![(not(55, 3), Cause::Step(Box::new(inner)))];
        let cases = vec![case(is(11, 4), vec![], None), case(not(11, 4), links, None)];
        step(vec![], cases, not(55, 3))
    };
    assert!(trial().verify(&board, Unknown).is_err());
    let error = outer(trial()).verify(&board, Unknown).unwrap_err();
    assert_eq!(error.to_string(), "case 1 does not show that r5c5 is not 3");
    board.set_marks(at(19), digits(&[3, 4])).unwrap();
    let mut sound = outer(trial());
    let links = vec![
        (is(19, 3), Cause::LastInCell),
        (is(15, 1), Cause::LastInCell),
    ];
    board.set_marks(at(17), digits(&[1, 4])).unwrap();
    sound.cases[0] = case(is(11, 4), links, Some(Impasse::EmptyCell(at(17))));
    let damage = |step: &mut Step| {
        let mut inner = trial();
        inner.cases[0].inferences.pop();
        step.cases[1].inferences[1].cause = Cause::Step(Box::new(inner));
    };
    rejects(&board, &sound, damage, "in inference 2 of case 2: case 1");
}

fn rectangle(corners: [usize; 4], puzzle: Puzzle) -> Result<(), VerifyError> {
    let board = marked(puzzle, &[0, 1, 2].map(|n| (corners[n], &[1, 2][..])));
    let swap = Premise::Unique(corners.map(|cell| (at(cell), digits(&[1, 2]))).into());
    let step = step(vec![swap], vec![], not(corners[3], 1));
    assert!(step.assumes_unique());
    let refused = step.verify(&board, Unknown);
    assert_eq!(refused, Err(VerifyError::AssumesUnique));
    step.verify(&board, Granted)
}

#[test]
fn a_swap_must_give_a_second_solution() {
    let corners = [11, 12, 41, 42];
    let blocked = |result| matches!(result, Err(VerifyError::NoSwap(Some(_))));
    let under = |rule| {
        let mut puzzle = empty();
        puzzle.add_rule(rule).unwrap();
        rectangle(corners, puzzle)
    };
    let cage = |names: [usize; 2]| Rule::Cage {
        cells: names.map(at).into(),
        sum: Some(3),
    };
    assert_eq!(rectangle(corners, empty()), Ok(()));
    assert_eq!(under(Rule::Diagonal(Diagonal::Rising)), Ok(()));
    assert_eq!(under(cage([11, 12])), Ok(()));
    assert!(blocked(rectangle([11, 14, 41, 44], empty())));
    assert!(blocked(under(Rule::Diagonal(Diagonal::Falling))));
    assert!(blocked(under(cage([11, 21]))));
    assert!(blocked(under(Rule::AntiKnight)));
    assert!(blocked(under(Rule::NonConsecutive)));
    assert!(blocked(under(Rule::Minimum(at(13)))));
    let mut puzzle = empty();
    puzzle.set_marks(at(42), Some(digits(&[1, 3]))).unwrap();
    assert!(blocked(rectangle(corners, puzzle)));
}

#[test]
fn a_given_cannot_swap() {
    let swap = [11, 12, 41, 42].map(|cell| (at(cell), digits(&[1, 2])));
    let step = step(vec![Premise::Unique(swap.into())], vec![], not(42, 1));
    let play = |mut board: Board| {
        board.set(at(12), Some(digit(2))).unwrap();
        board.set(at(41), Some(digit(2))).unwrap();
        step.verify(&board, Granted)
    };
    let mut board = Board::new(empty());
    board.set(at(11), Some(digit(1))).unwrap();
    assert_eq!(play(board), Ok(()));
    let mut puzzle = empty();
    puzzle.set(at(11), Some(digit(1))).unwrap();
    assert_eq!(play(puzzle.into()), Err(VerifyError::NoSwap(Some(at(11)))));
}

#[test]
fn a_rule_step_removes_only_what_the_rule_forbids() {
    let cage = Rule::Cage {
        cells: vec![at(11), at(12)],
        sum: Some(4),
    };
    let mut puzzle = empty();
    puzzle.add_rule(cage.clone()).unwrap();
    let premises = [cells(&[11, 12]), vec![Premise::Rule(cage)]].concat();
    let (board, step) = (Board::new(puzzle), step(premises, vec![], not(11, 2)));
    rejects(&board, &step, |s| s.removals[0].1 = digit(3), "not show");
    rejects(&board, &step, |s| s.premises.truncate(2), "not show");
}

#[test]
fn damaged_innies_and_outies_are_rejected() {
    let cage = |names: &[usize], sum| Rule::Cage {
        cells: names.iter().copied().map(at).collect(),
        sum: Some(sum),
    };
    let cages = vec![
        cage(&[11, 12, 13, 14], 21),
        cage(&[15, 16, 17, 18, 19, 29], 30),
    ];
    let mut puzzle = empty();
    (cages.iter()).for_each(|cage| puzzle.add_rule(cage.clone()).unwrap());
    let leftover = crate::explain::Leftover {
        houses: vec![House::Row(0)],
        cages,
        innies: vec![],
        outies: vec![at(29)],
        difference: -6,
    };
    let premises = vec![Premise::Leftover(Box::new(leftover)), Premise::Cell(at(29))];
    let (board, outie) = (Board::new(puzzle), step(premises, vec![], is(29, 6)));
    let check = |damage: &dyn Fn(&mut crate::explain::Leftover), message| {
        let damage = |step: &mut Step| match &mut step.premises[0] {
            Premise::Leftover(leftover) => damage(leftover),
            _ => unreachable!(),
        };
        rejects(&board, &outie, damage, message);
    };
    check(&|l| l.difference = -5, "do not leave");
    check(&|l| l.houses[0] = House::Row(1), "do not leave");
    check(&|l| l.houses[0] = House::Region(0), "not a house");
    check(&|l| l.outies[0] = at(28), "do not leave");
    check(&|l| l.innies.push(at(11)), "do not leave");
    check(&|l| l.cages[0] = cage(&[11, 12, 13, 14], 20), "lacks");
    rejects(
        &board,
        &outie,
        |s| s.placements[0].1 = digit(5),
        "r2c9 is 5",
    );
    rejects(&board, &outie, |s| s.premises.truncate(1), "r2c9 is 6");
}

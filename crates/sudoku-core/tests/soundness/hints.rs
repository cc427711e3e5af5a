//! Hints in stages, the steps up to the next digit, and the marks that clues give.

use sudoku_core::explain::{Detail, Uniqueness};
use sudoku_core::render::Wording;
use sudoku_core::{Board, Cell, Digit, Generator, Hint, Layout, Puzzle, Rating, Step, Technique};

use crate::audit;
use crate::random::thinned;
use crate::source::{KINDS, Source};

fn classics() -> impl Iterator<Item = Puzzle> {
    let generator = Generator::new(5).rating(Rating::tenths(36)..=Rating::tenths(72));
    (0..12).map(move |k| generator.puzzle(k).unwrap().into())
}

/// A 6×6 puzzle with each kind of rule that a random grid can be made to meet.
fn variants() -> impl Iterator<Item = Puzzle> {
    (0..KINDS).map(|kind| {
        let mut source = Source::new(Layout::new(6).unwrap(), kind as u64);
        let mut puzzle = source.grid.clone();
        for _ in 0..60 {
            let mut with = puzzle.clone();
            let is_met = with.add_rule(source.rule(kind)).is_ok() && with.check().is_ok();
            if is_met && puzzle.rules().len() < 6 {
                puzzle = with;
            }
        }
        thinned(puzzle, &mut source)
    })
}

fn holds_in_turn(mut board: Board, steps: &[Step]) -> bool {
    (steps.iter())
        .all(|step| step.verify(&board, Uniqueness::Granted).is_ok() && board.apply(step).is_ok())
}

/// Writes only digits. Gives the number of steps that were shown, and of those that hints would take.
fn play_without_marks(puzzle: Puzzle) -> [usize; 2] {
    let solution = puzzle.solve().unwrap();
    let (mut board, mut counts) = (Board::new(puzzle), [0; 2]);
    while !board.is_filled() {
        let steps = board.explainer().steps_to_next_digit().unwrap();
        let (last, before) = steps.split_last().unwrap();
        assert!(before.iter().all(|step| step.placements().is_empty()));
        let mut marked = board.clone();
        for step in &steps {
            audit::step(step, &marked, &solution);
            for link in step.links() {
                let houses = marked.puzzle().houses();
                let house = houses.iter().find(|one| one.0 == link.house).unwrap();
                let is_open = |cell: &&Cell| marked.candidates(**cell).contains(link.digit);
                assert!(house.1.iter().filter(is_open).eq(&link.places), "{step}");
            }
            marked.apply(step).unwrap();
        }
        // A clue is shown with the candidates of all its cells, even where fewer would do.
        for spare in (0..before.len()).filter(|_| board.puzzle().rules().len() == 0) {
            let rest = [&steps[..spare], &steps[spare + 1..]].concat();
            assert!(!holds_in_turn(board.clone(), &rest), "{}", steps[spare]);
        }
        let mut hinted = board.clone();
        while let Ok(Hint::Step(step)) = hinted.hint() {
            counts[1] += 1;
            if !step.placements().is_empty() {
                assert_eq!(step.placements(), last.placements());
                break;
            }
            hinted.apply(&step).unwrap();
        }
        counts[0] += steps.len();
        for &(cell, digit) in last.placements() {
            board.set(cell, Some(digit)).unwrap();
        }
    }
    assert_eq!(board.explainer().steps_to_next_digit(), Ok(Vec::new()));
    counts
}

#[test]
fn the_next_digit_comes_with_just_the_steps_that_it_needs() {
    for puzzles in [Vec::from_iter(classics()), Vec::from_iter(variants())] {
        let counts = Vec::from_iter(puzzles.into_iter().map(play_without_marks));
        let [shown, all] = [0, 1].map(|kind| counts.iter().map(|one| one[kind]).sum::<usize>());
        assert!(shown < all, "{shown} of {all}");
    }
}

#[test]
fn early_stages_point_at_a_step_and_keep_its_result() {
    for puzzle in classics().chain(variants()) {
        for step in puzzle.explain().unwrap() {
            let focus = step.focus();
            assert!(
                focus.houses().is_empty() != focus.cells().is_empty(),
                "{step}"
            );
            assert!(step.placements().iter().all(|one| focus.cells() != [one.0]));
            assert!(focus.digit().is_none() || step.placements().is_empty());
            let [nudge, named] =
                [Detail::Nudge, Detail::Technique].map(|d| Wording::FULL.detail(d));
            assert!(step.to_text(nudge).starts_with("Look at "));
            assert!(step.to_text(named).starts_with(step.technique().title()));
            assert!(!step.to_json(nudge).contains("\"technique\""));
            assert!(!step.to_json(named).contains("\"place\""));
        }
    }
}

#[test]
fn a_fish_names_its_digit_at_the_second_stage() {
    let puzzle = Generator::new(1)
        .needs(Technique::XWing)
        .generate()
        .unwrap();
    let mut steps = puzzle.explain().unwrap().into_iter();
    let fish = steps
        .find(|step| step.technique() == Technique::XWing)
        .unwrap();
    let (digit, focus) = (fish.removals()[0].1, fish.focus());
    assert!(
        fish.links()
            .iter()
            .map(|link| &link.house)
            .eq(focus.houses())
    );
    let text = fish.to_text(Wording::FULL.detail(Detail::Technique));
    assert!(
        text.starts_with(&format!("X-wing on {digit}: look at ")),
        "{text}"
    );
}

#[test]
fn a_mistake_comes_in_stages_too() {
    let mut board: Board = "1.....2..3.....4".parse().unwrap();
    board.set(Cell::new(0, 1).unwrap(), Digit::new(4)).unwrap();
    let stage = |detail| board.hint().unwrap().to_text(Wording::FULL.detail(detail));
    assert_eq!(stage(Detail::Nudge), "There is a mistake in row 1.");
    assert_eq!(stage(Detail::Technique), "A digit in row 1 is wrong.");
}

#[test]
fn marks_from_clues_keep_the_solution() {
    let mut narrowed = 0;
    for puzzle in variants() {
        let [mut plain, mut board] = [(); 2].map(|()| Board::new(puzzle.clone()));
        plain.refill_marks();
        board.refill_marks_from_clues();
        assert_eq!(board.mistakes(), Ok(Vec::new()));
        assert!((puzzle.cells()).all(|cell| board.marks(cell).is_subset(plain.marks(cell))));
        narrowed += usize::from(board != plain);
    }
    assert!(narrowed > KINDS / 2, "{narrowed}");
}

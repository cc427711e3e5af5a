//! Innies and outies, and the ways to fill a cage.

use std::collections::BTreeSet;

use sudoku_core::explain::Premise;
use sudoku_core::render::Wording;
use sudoku_core::{Board, Candidates, Cell, Generator, Layout, Puzzle, Rating, Step, Technique};

use crate::audit;

const INNIES: [Technique; 4] = [
    Technique::InnieOutie,
    Technique::InnieOutiePair,
    Technique::InnieOutieTriple,
    Technique::InnieOutieQuad,
];

fn killer(side: usize, k: u64) -> Puzzle {
    let generator = Generator::new(1).layout(Layout::new(side).unwrap());
    generator.killer().puzzle(k).unwrap()
}

#[test]
fn a_new_killer_needs_no_givens_and_only_basic_steps() {
    let mut seen = BTreeSet::new();
    for (side, k) in [4, 6, 7, 9]
        .into_iter()
        .flat_map(|side| (0..5).map(move |k| (side, k)))
    {
        let puzzle = killer(side, k);
        let explanation = puzzle.explain().unwrap();
        audit::whole(&explanation);
        assert!(puzzle.givens().count() == 0 && explanation.rating() <= Rating::tenths(32));
        assert_eq!(puzzle.rate(), Ok(explanation.rating()));
        seen.extend(explanation.iter().map(Step::technique));
    }
    assert!(INNIES[..2].iter().all(|technique| seen.contains(technique)));
}

#[test]
fn innies_and_outies_are_sound_and_strike_all_that_their_sum_forbids() {
    let jigsaw = Generator::new(2).layout(Layout::new(7).unwrap()).jigsaw();
    let mut gapped = killer(6, 9);
    let solution = gapped.solve().unwrap();
    let cage = gapped.rules().next().unwrap().clone();
    gapped.remove_rule(&cage);
    (cage.cells(gapped.layout()).into_iter())
        .for_each(|cell| gapped.set(cell, solution.get(cell)).unwrap());
    let mut seen = BTreeSet::new();
    for puzzle in [
        killer(9, 7),
        killer(12, 0),
        jigsaw.killer().generate().unwrap(),
        gapped,
    ] {
        let (mut board, explanation) = (Board::new(puzzle.clone()), puzzle.explain().unwrap());
        for (n, next) in explanation.iter().enumerate() {
            let listed =
                (n % 25 == 0).then(|| board.explainer().techniques(INNIES).steps().unwrap());
            for step in listed.iter().flatten().step_by(3) {
                audit::step(step, &board, explanation.solution());
                let mut after = board.clone();
                after.apply(step).unwrap();
                for (cell, digits) in supported(step, &board) {
                    assert_eq!(after.candidates(cell), digits, "{step}");
                }
                seen.insert(step.rating());
            }
            board.apply(next).unwrap();
        }
    }
    assert!(
        [25, 26, 30, 31, 32, 36, 38, 50, 52]
            .iter()
            .all(|&n| seen.contains(&Rating::tenths(n))),
        "{seen:?}"
    );
}

/// Each innie and outie with its digits in the ways to make the difference, by trying them all.
fn supported(step: &Step, board: &Board) -> Vec<(Cell, Candidates)> {
    let Premise::Leftover(leftover) = &step.premises()[0] else {
        panic!("{step}");
    };
    let cells = [leftover.innies(), leftover.outies()].concat();
    let mut ways = vec![(Vec::new(), 0)];
    for (n, &cell) in cells.iter().enumerate() {
        let (peers, sign) = (
            board.puzzle().peers(cell),
            if n < leftover.innies().len() { 1 } else { -1 },
        );
        let mut longer = Vec::new();
        for digit in board.candidates(cell) {
            for (way, sum) in &ways {
                if !cells
                    .iter()
                    .zip(way)
                    .any(|(other, &held)| held == digit && peers.contains(other))
                {
                    longer.push((
                        [&way[..], &[digit]].concat(),
                        sum + sign * i64::from(digit.get()),
                    ));
                }
            }
        }
        ways = longer;
    }
    ways.retain(|way| way.1 == leftover.difference());
    let digits = |n: usize| ways.iter().map(|way| way.0[n]).collect();
    (cells.iter().enumerate().map(|(n, &cell)| (cell, digits(n)))).collect()
}

#[test]
fn the_words_give_both_sums_and_what_is_left() {
    let steps = killer(6, 2).explainer().techniques(INNIES).steps().unwrap();
    let first = |has_innies, has_outies| {
        let has_shape = |step: &&Step| match &step.premises()[0] {
            Premise::Leftover(one) => {
                [one.innies(), one.outies()].map(|cells| !cells.is_empty())
                    == [has_innies, has_outies]
            }
            _ => false,
        };
        steps.iter().find(has_shape).unwrap()
    };
    assert_eq!(
        first(true, false).to_string(),
        "Innie-outie (2.5): Column 1 sums to 21, and the 3 cages within it to 18. \
         That leaves 3 for r1c1. So r1c1 is 3."
    );
    assert_eq!(
        first(false, true).to_string(),
        "Innie-outie (2.5): Column 1 sums to 21, and the 4 cages covering it to 22. \
         That leaves 1 for r1c2, outside. So r1c2 is 1."
    );
    assert!(first(true, true).to_string().starts_with(
        "Innie-outie pair (3.2): Rows 1 and 2 sum to 42, and the 6 cages covering all of them but \
         r2c2 to 40. What is left inside must make 2 more than r3c4, outside."
    ));
    assert!(first(true, false).to_json(Wording::FULL).contains(concat!(
        r#""premises":[{"leftover":{"houses":["column 1"],"cages":[{"cells":[[2,1]],"sum":4},"#,
        r#"{"cells":[[3,1],[4,1]],"sum":11},{"cells":[[5,1],[6,1]],"sum":3}],"#,
        r#""innies":[[1,1]],"outies":[],"difference":3}},{"cell":[1,1]}]"#
    )));
}

/// Four open outies lie above four full rows. Trying their digits before those of the hundred filled
/// innies would take seconds, in which no budget is checked.
#[test]
#[cfg(feature = "std")]
fn filled_innies_do_not_hold_up_a_large_grid() {
    use sudoku_core::{Budget, Rule};

    let layout = Layout::new(25).unwrap();
    let grid = Puzzle::new(layout.clone()).solve_any().unwrap();
    let mut puzzle = Puzzle::from_values(layout.clone(), grid.values()).unwrap();
    for cell in layout.cells().filter(|cell| cell.row() < 21) {
        let mut cells = vec![cell];
        if cell.row() == 19 && grid.get(cell).is_some_and(|digit| digit.get() <= 4) {
            cells.extend([21, 22].map(|row| Cell::new(row, cell.column()).unwrap()));
        }
        let digits = cells.iter().filter_map(|&cell| grid.get(cell));
        let sum = Some(digits.map(|digit| u32::from(digit.get())).sum());
        puzzle.set(cell, None).unwrap();
        puzzle.add_rule(Rule::Cage { cells, sum }).unwrap();
    }
    let explainer = puzzle.explainer().techniques([Technique::InnieOutieQuad]);
    let budget = Budget::unlimited().nodes(100_000);
    let steps = explainer.budget(&budget).steps().unwrap();
    assert!(!steps.is_empty());
    for step in steps {
        audit::step(&step, &Board::new(puzzle.clone()), &grid);
    }
}

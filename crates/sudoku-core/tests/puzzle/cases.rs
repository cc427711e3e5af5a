//! Known answers, extreme inputs and budgets.

use sudoku_core::rule::{Context, Contradiction, CustomRule, Diagonal, Heading};
use sudoku_core::{
    Batch, Budget, CancelFlag, Candidates, Cell, Count, House, Layout, Puzzle, Rule, SolveError,
    Stopped, Sudoku,
};

use crate::brute;

fn empty(side: usize) -> Puzzle {
    Puzzle::new(Layout::new(side).unwrap())
}

fn with(mut puzzle: Puzzle, rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    (rules.into_iter()).for_each(|rule| puzzle.add_rule(rule).unwrap());
    puzzle
}

fn at(row: usize, column: usize) -> Cell {
    Cell::new(row, column).unwrap()
}

fn count_within(puzzle: &Puzzle, nodes: u64) -> Count {
    puzzle
        .solver()
        .budget(&Budget::unlimited().nodes(nodes))
        .count_up_to(2)
}

#[test]
fn small_grids_have_their_published_counts() {
    let counts = [1, 2, 3, 4].map(|side| empty(side).count_up_to(1000));
    assert_eq!(counts, [1, 2, 12, 288].map(Count::Exact));
    let latin = Puzzle::new(Layout::without_boxes(4).unwrap());
    assert_eq!(latin.count_up_to(1000), Count::Exact(576));
    assert_eq!(latin.count_up_to(0), Count::AtLeast(0));
    let values = b".....1..1.43.31.".map(|symbol| symbol.saturating_sub(b'0'));
    let two = Puzzle::from_values(Layout::new(4).unwrap(), &values).unwrap();
    assert_eq!(two.count_up_to(1000), Count::Exact(2));
    assert_eq!(
        Batch::new().count_up_to(&[two, latin], 5),
        [Count::Exact(2), Count::AtLeast(5)]
    );
}

#[test]
fn classic_cases_hold_off_the_kernel_too() {
    for (text, count) in [
        ("11", 0),
        (
            ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..",
            0,
        ),
        ("49675.8..218693755.5.48..69", 0),
        (
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
            0,
        ),
        (
            "000007004000006003860200000509082000640000080000000700000000042010030000703000009",
            1,
        ),
    ] {
        let sudoku: Sudoku = format!("{text:.<81}").parse().unwrap();
        let general = with(sudoku.into(), [Rule::Region(vec![at(0, 0)])]);
        assert_eq!(
            count_within(&general, 50_000),
            Count::Exact(count),
            "{text}"
        );
        assert_eq!(general.solve(), sudoku.solve());
        assert_eq!(Puzzle::from(sudoku).solve(), sudoku.solve());
        assert_eq!(general.possible_digits(), sudoku.possible_digits());
    }
}

#[test]
fn a_cell_with_no_candidate_has_no_solution() {
    for side in [1, 4, 9, 64] {
        let mut puzzle = empty(side);
        let solver = puzzle.solver().restrict(at(0, 0), Candidates::EMPTY);
        assert_eq!(solver.unwrap().solve(), Err(SolveError::NoSolution));
        puzzle
            .set_marks(at(side - 1, 0), Some(Candidates::EMPTY))
            .unwrap();
        assert_eq!(puzzle.solve_any(), Err(SolveError::NoSolution));
        assert!(
            puzzle
                .possible_digits()
                .iter()
                .all(|digits| digits.is_empty())
        );
    }
    assert!(
        empty(4)
            .solver()
            .restrict(at(4, 0), Candidates::EMPTY)
            .is_err()
    );
}

#[test]
fn two_givens_can_make_a_variant_unique() {
    let mut values = [0; 81];
    (values[38], values[51]) = (1, 2);
    let miracle = Puzzle::from_values(Layout::CLASSIC, &values).unwrap();
    let miracle = with(
        miracle,
        [Rule::AntiKing, Rule::AntiKnight, Rule::NonConsecutive],
    );
    assert!(
        brute::filled(&miracle, miracle.solve().unwrap().values())
            .check()
            .is_ok()
    );
}

#[test]
fn absurd_rules_have_no_solution_at_once() {
    for side in [4, 9, 16, 64] {
        let all: Vec<_> = empty(side).cells().collect();
        let cage = |count: usize, sum| Rule::Cage {
            cells: all[..count].to_vec(),
            sum,
        };
        for rule in [
            cage(2, Some(0)),
            cage(side / 2, Some(u32::MAX)),
            cage(side, Some((side * (side + 1) / 2 - 1) as u32)),
            cage(side * side, Some(500)),
            cage(side + 1, None),
            Rule::LittleKiller {
                first: all[0],
                heading: Heading::DownRight,
                sum: u32::MAX,
            },
            Rule::Arrow {
                bulb: all.clone(),
                shaft: all.clone(),
            },
            Rule::Arrow {
                bulb: all[..15].to_vec(),
                shaft: all.clone(),
            },
            Rule::Sandwich {
                line: House::Row(0),
                sum: u32::MAX,
            },
            Rule::Thermometer(all.clone()),
            Rule::Thermometer(vec![all[0], all[1], all[0]]),
            Rule::Renban(all.clone()),
            Rule::Whispers {
                line: all.clone(),
                gap: u8::MAX,
            },
            Rule::Clones(vec![[all[0], all[1]]]),
        ] {
            let name = rule.name();
            let count = count_within(&with(empty(side), [rule]), 500);
            assert_eq!(count, Count::Exact(0), "{name} at side {side}");
        }
    }
}

#[test]
fn a_wide_bulb_reads_digits_of_two_figures() {
    // Eight cells can sum to 110, but not to 210 or more.
    let shaft: Vec<_> = (0..8).map(|n| at(8 + n, 2 * n)).collect();
    let bulb = vec![at(0, 0), at(4, 4)];
    let mut puzzle = with(empty(16), [Rule::Arrow { bulb, shaft }]);
    puzzle.set(at(4, 4), sudoku_core::Digit::new(10)).unwrap();
    let solution = puzzle.solve_any().unwrap();
    assert_eq!(solution.values()[0], 1);
    assert!(brute::filled(&puzzle, solution.values()).check().is_ok());
}

#[test]
fn a_stopped_search_says_so() {
    let flag = CancelFlag::new();
    flag.cancel();
    for side in [9, 16, 64] {
        let puzzle = with(
            empty(side),
            (side > 9).then_some(Rule::Diagonal(Diagonal::Rising)),
        );
        let solver = puzzle.solver().budget(&Budget::unlimited().nodes(20));
        assert_eq!(solver.solve(), Err(Stopped::Nodes.into()));
        assert_eq!(solver.count_up_to(9).stopped(), Some(Stopped::Nodes));
        assert_eq!(solver.possible_digits(), Err(Stopped::Nodes));
        assert_eq!(Vec::from_iter(solver.solutions()), [Err(Stopped::Nodes)]);
        let solver = solver.budget(&Budget::unlimited().cancel_flag(&flag));
        assert_eq!(solver.solve_any(), Err(Stopped::Cancelled.into()));
    }
    // Each of the many searches would fit in this budget, but not all of them.
    let solver = empty(6).solver().budget(&Budget::unlimited().nodes(60));
    assert!(solver.solve_any().is_ok());
    assert_eq!(solver.possible_digits(), Err(Stopped::Nodes));
}

/// Checks only once both cells are filled, which is the least that a rule must do.
struct Less([Cell; 2]);

impl CustomRule for Less {
    fn name(&self) -> &str {
        "less"
    }

    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.0.to_vec()
    }

    fn propagate(&self, context: &mut Context<'_>) -> Result<(), Contradiction> {
        match self.0.map(|cell| context.digit(cell)) {
            [Some(a), Some(b)] if a >= b => Err(Contradiction),
            _ => Ok(()),
        }
    }
}

#[test]
fn a_custom_rule_counts_like_the_built_in_one() {
    let (mut custom, cells) = (empty(4), [at(0, 0), at(2, 3)]);
    custom.add_custom_rule(Less(cells)).unwrap();
    let built_in = with(empty(4), [Rule::Thermometer(cells.to_vec())]);
    assert_eq!(
        custom.count_up_to(300),
        Count::Exact(brute::solutions(&built_in).len() as u128)
    );
    assert_eq!(custom.possible_digits(), built_in.possible_digits());
}

#[test]
fn setting_up_many_rules_heeds_the_cancel_flag() {
    use std::sync::{Arc, atomic::AtomicUsize, atomic::Ordering::Relaxed};
    use sudoku_core::rule::{Context, Contradiction, CustomRule};

    /// Counts how often it is set up, which comes after the built-in rules.
    struct Tally(Arc<AtomicUsize>);

    impl CustomRule for Tally {
        fn name(&self) -> &str {
            "tally"
        }

        fn cells(&self, _: &Layout) -> Vec<Cell> {
            self.0.fetch_add(1, Relaxed);
            Vec::new()
        }

        fn propagate(&self, _: &mut Context<'_>) -> Result<(), Contradiction> {
            Ok(())
        }
    }

    let (mut puzzle, tally) = (empty(20), Arc::new(AtomicUsize::new(0)));
    (puzzle.cells()).for_each(|cell| puzzle.add_rule(Rule::Minimum(cell)).unwrap());
    puzzle.add_custom_rule(Tally(Arc::clone(&tally))).unwrap();
    let (flag, stopped) = (
        sudoku_core::CancelFlag::new(),
        sudoku_core::Stopped::Cancelled,
    );
    flag.cancel();
    let solver = puzzle
        .solver()
        .budget(&Budget::unlimited().cancel_flag(&flag));
    assert_eq!(solver.solve(), Err(stopped.into()));
    assert_eq!(solver.count().stopped(), Some(stopped));
    assert_eq!(solver.possible_digits(), Err(stopped));
    assert_eq!(Vec::from_iter(solver.solutions()), [Err(stopped)]);
    assert_eq!(tally.load(Relaxed), 1);
}

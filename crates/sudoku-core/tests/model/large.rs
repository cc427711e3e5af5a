//! Grids on which several searches take turns.

use backtrack::Rng;
use sudoku_core::{Budget, Candidates, Count, Puzzle, Solution, SolveError, Stopped, Variant};

use crate::samples::empty;

fn assert_solves(puzzle: &Puzzle, solution: &Solution) {
    let mut filled = puzzle.clone();
    for cell in puzzle.cells() {
        assert!(
            puzzle
                .get(cell)
                .is_none_or(|given| solution.get(cell) == Some(given))
        );
        filled.set(cell, solution.get(cell)).unwrap();
    }
    assert_eq!(filled.check(), Ok(()));
}

#[test]
fn an_empty_grid_has_two_solutions_and_the_same_ones_each_time() {
    let mut puzzle = empty(36);
    puzzle.add_variant(Variant::AntiKnight).unwrap();
    let Err(SolveError::Many(witnesses)) = puzzle.solve() else {
        panic!("an empty grid has many solutions");
    };
    witnesses
        .solutions()
        .iter()
        .for_each(|one| assert_solves(&puzzle, one));
    assert!(witnesses.differences().count() > 0);
    assert_eq!(puzzle.solve(), Err(SolveError::Many(witnesses)));
}

#[test]
fn all_the_searches_draw_on_one_budget() {
    for nodes in [10, 1500] {
        let solver = empty(64).solver().budget(&Budget::unlimited().nodes(nodes));
        assert_eq!(solver.solve_any(), Err(Stopped::Nodes.into()));
    }
}

/// Random pencil marks round a known grid, as many as make few solutions that are hard to find.
#[test]
fn counts_equal_the_number_of_solutions_listed() {
    let grid = empty(16).solve_any().unwrap();
    let (mut rng, mut compared) = (Rng::new(1), 0);
    for round in 0..12 {
        let mut puzzle = empty(16);
        for cell in puzzle.cells() {
            let mut marks =
                Candidates::from_iter(Candidates::up_to(16).iter().filter(|_| rng.below(100) < 24));
            marks.insert(grid.get(cell).unwrap());
            if round % 2 == 1 && cell.row() + cell.column() == 0 {
                marks.remove(grid.get(cell).unwrap());
            }
            puzzle.set_marks(cell, Some(marks)).unwrap();
        }
        let budget = Budget::unlimited().nodes(30_000);
        let listed = puzzle.solver().budget(&budget).solutions().take(10);
        if let Ok(listed) = listed.collect::<Result<Vec<_>, _>>() {
            let count = listed.len() as u128;
            assert_eq!(
                puzzle.count_up_to(10),
                if count < 10 {
                    Count::Exact(count)
                } else {
                    Count::AtLeast(10)
                }
            );
            compared += 1;
        }
    }
    assert!(compared >= 3, "{compared}");
}

//! The minlex form is the smallest string, whichever equivalent puzzle it starts from.

use std::collections::HashSet;
use std::{array, env, fs, path::Path};

use backtrack::Rng;
use sudoku_core::Sudoku;

use crate::{algebra::sample, brute};

/// By turns: a full grid, a part of one, clashing digits, and a regular pattern.
fn grid(seed: u64) -> Sudoku {
    let mut rng = Rng::new(seed);
    let mut start = *sample().shuffled(seed).values();
    start[..45].fill(0);
    let full = Sudoku::from_values(start).unwrap().solve_any().unwrap();
    let (density, digits) = (rng.below(86), 1 + rng.index(9));
    let (weights, lowest) = ([(); 4].map(|()| rng.index(9)), rng.index(2));
    let values = array::from_fn(|at| match seed % 4 {
        0 => full.values()[at],
        1 | 2 if rng.below(81) >= density => 0,
        1 => full.values()[at],
        2 => 1 + rng.index(digits) as u8,
        _ => {
            let parts = [at / 27, at / 9 % 3, at / 3 % 3, at % 3];
            let sum: usize = parts.iter().zip(weights).map(|(a, b)| a * b).sum();
            (lowest + sum % digits) as u8
        }
    });
    Sudoku::from_values(values).unwrap()
}

/// Grids in which many arrangements tie.
fn extremes() -> [Sudoku; 9] {
    let patterns: [fn(usize, usize) -> usize; 9] = [
        |_, _| 0,
        |_, _| 7,
        |row, _| row + 1,
        |row, column| usize::from((row, column) == (4, 2)),
        |row, column| usize::from(row == column) * (row + 1),
        |row, column| usize::from(row == column) + 1,
        |row, column| (row + column) % 9 + 1,
        |row, column| (row * 3 + row / 3 + column) % 9 + 1,
        |row, column| (row + column / 3) % 3 * 3 + (row / 3 + column) % 3 + 1,
    ];
    patterns.map(|f| Sudoku::from_values(array::from_fn(|at| f(at / 9, at % 9) as u8)).unwrap())
}

fn assert_smallest(grids: impl Iterator<Item = Sudoku>) {
    for grid in grids {
        assert_eq!(
            grid.minlex().values(),
            &brute::minlex(grid.values()),
            "{grid}"
        );
    }
}

#[test]
fn the_form_is_the_smallest_of_all_arrangements() {
    assert_smallest((0..4).map(grid).chain([sample()]));
}

#[test]
fn the_form_is_the_smallest_for_many_grids_and_for_the_extremes() {
    assert_smallest((4..20).map(grid).chain(extremes()));
}

#[test]
fn a_shuffled_puzzle_has_the_same_form_and_a_way_back() {
    for (seed, grid) in (1000..).zip((0..400).map(grid).chain(extremes())) {
        let twin = grid.shuffled(seed);
        assert_eq!(twin.minlex(), grid.minlex(), "{grid}");
        assert_eq!(twin.transformation_to(&grid).unwrap().apply(&twin), grid);
    }
}

#[test]
fn the_same_pattern_with_other_digits_is_not_equivalent() {
    let other: Sudoku = sample().to_string().replacen('4', "6", 1).parse().unwrap();
    assert_eq!(sample().transformation_to(&other.shuffled(3)), None);
}

#[test]
#[ignore = "reads the folder PUZZLE_DATA"]
fn the_known_puzzles_of_17_clues_stay_distinct() {
    let folder = env::var_os("PUZZLE_DATA").expect("PUZZLE_DATA names the data folder");
    let text = fs::read_to_string(Path::new(&folder).join("speed/17-clue.txt")).unwrap();
    let form = |(seed, line): (u64, &str)| {
        let puzzle: Sudoku = line.parse().unwrap();
        let form = puzzle.shuffled(seed).minlex();
        assert_eq!(form, puzzle.minlex());
        assert!(form <= puzzle);
        form
    };
    let forms: HashSet<_> = (0..).zip(text.lines()).map(form).collect();
    assert_eq!(forms.len(), 49_158);
}

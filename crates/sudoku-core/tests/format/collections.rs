//! Published collections, from the folder that `PUZZLE_DATA` names.

use std::{env, fs, path::PathBuf};

use sudoku_core::{Puzzle, format::Reader};

use crate::samples::describe;

fn load(name: &str) -> (String, Vec<String>) {
    let folder = env::var_os("PUZZLE_DATA").expect("PUZZLE_DATA names the data folder");
    let bytes = fs::read(PathBuf::from(folder).join(name)).unwrap();
    (
        String::from_utf8_lossy(&bytes).into(),
        describe(Reader::new(&bytes[..])),
    )
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn files_of_lines_give_the_first_grid_of_each_line() {
    for name in [
        "speed/17-clue.txt",
        "speed/counts.txt",
        "speed/hardest-1106.txt",
        "speed/hardest-11plus.txt",
        "speed/multi-solution.txt",
        "speed/top1465.txt",
        "rated/HardestDatabase110626.txt",
        "rated/se-2.5-to-9.3.txt",
        "rated/se-easy-1.2.txt",
        "formats/hodoku-generated.txt",
        "formats/kaggle-head.csv",
        "formats/qqwing-stats.csv",
        "formats/sudocue_snow2005.sdm",
    ] {
        let (text, found) = load(name);
        let grids = text
            .lines()
            .filter_map(|line| line.split([' ', ',', ':']).find(|w| w.len() == 81));
        let expected: Vec<_> = grids.map(|grid| grid.replace('0', ".")).collect();
        assert!(!found.is_empty() && found == expected, "{name}");
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn files_of_grids_give_their_puzzles_and_not_their_solutions() {
    for (name, count, step) in [
        ("p096_sudoku.txt", 50, 1),
        ("new.ss", 1, 1),
        ("old.ss", 1, 1),
        ("sadman-full.sdk", 1, 1),
        ("simple-sudoku-clipboard.txt", 1, 1),
        ("sudocue.sdk", 1, 1),
        ("swadge-qqwing.sdk", 1, 1),
        ("qqwing-compact.txt", 3, 2),
        ("qqwing-one-line.txt", 3, 2),
        ("qqwing-readable.txt", 3, 2),
    ] {
        let (text, found) = load(&format!("formats/{name}"));
        let rows = text.lines().filter(|line| !line.starts_with(['#', 'G']));
        let mut cells = rows.collect::<String>().replace(['0', 'X'], ".");
        cells.retain(|c| c == '.' || c.is_ascii_digit());
        let expected: Vec<_> = (0..count).map(|n| &cells[81 * step * n..][..81]).collect();
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn other_sizes_and_pencil_marks_are_read_and_solved() {
    for (name, count, side) in [
        ("formats/hodoku-pm.txt", 1, 9),
        ("formats/sudocue.sdx", 1, 9),
        ("sizes/4x4-288.tsv", 288, 4),
        ("sizes/gecode-16x16.txt", 55, 16),
        ("sizes/lloyd-16x16.txt", 50, 16),
        ("sizes/gecode-25x25.txt", 18, 25),
        ("sizes/lloyd-25x25.txt", 50, 25),
    ] {
        let (text, _) = load(name);
        let records: Vec<_> = Reader::from_text(&text).map(Result::unwrap).collect();
        assert_eq!(records.len(), count, "{name}");
        for record in records {
            let puzzle = record.to_puzzle();
            assert_eq!(puzzle.side(), side, "{name}");
            assert!(side < 16 || text.contains(&puzzle.to_string()), "{name}");
            // The large ones are solved in `variant_collections`.
            if side < 25 {
                let solution = puzzle.solve_any().unwrap();
                assert!(
                    puzzle
                        .givens()
                        .all(|(cell, digit)| solution.get(cell) == Some(digit))
                );
                let filled = Puzzle::from_values(puzzle.layout().clone(), solution.values());
                assert_eq!(filled.unwrap().check(), Ok(()), "{name}");
                assert!(
                    record.solution().is_none_or(|claim| *claim == solution),
                    "{name}"
                );
            }
        }
    }
}

//! Published puzzles, from the folder that `PUZZLE_DATA` names.

use std::{env, fs, path::Path};

use sudoku_core::format::Reader;

use crate::brute;

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn published_puzzles_get_solutions_that_pass_the_checker() {
    let folder = env::var_os("PUZZLE_DATA").expect("PUZZLE_DATA names the data folder");
    for (file, size) in [
        ("variants/hard-killers.tsv", 65),
        ("variants/solo-ids.tsv", 115),
        ("variants/f-puzzles.tsv", 32),
        ("sizes/gecode-16x16.txt", 55),
        ("sizes/lloyd-16x16.txt", 50),
    ] {
        if file.contains("f-puzzles") && !cfg!(feature = "f-puzzles") {
            continue;
        }
        let text = fs::read_to_string(Path::new(&folder).join(file)).unwrap();
        assert!(text.lines().count() >= size, "{file}");
        for (line, text) in (1..).zip(text.lines().take(size)) {
            // The Mathemagic killers take seconds each.
            if text.starts_with("MATHEMAGIC") {
                continue;
            }
            let field = text.split('\t').nth(usize::from(
                file.contains("killers") || file.contains("solo"),
            ));
            let puzzle = Reader::from_text(field.unwrap())
                .next()
                .unwrap()
                .unwrap()
                .to_puzzle();
            let solution = puzzle
                .solve_any()
                .unwrap_or_else(|error| panic!("{file}:{line}: {error}"));
            assert_eq!(
                brute::filled(&puzzle, solution.values()).check(),
                Ok(()),
                "{file}:{line}"
            );
        }
    }
}

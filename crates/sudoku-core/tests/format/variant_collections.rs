//! Published variant puzzles, from the folder that `PUZZLE_DATA` names.
//!
//! Mathemagic's killers take seconds each, so they are solved only if `PUZZLE_DATA_ALL` is set.

use std::{env, fs, path::PathBuf};

use sudoku_core::format::{Format, Reader};

use crate::plain_checker::assert_solves;
use crate::variant_strings::read;

fn load(name: &str) -> String {
    let folder = env::var_os("PUZZLE_DATA").expect("PUZZLE_DATA names the data folder");
    fs::read_to_string(PathBuf::from(folder).join(name)).unwrap()
}

/// Solves, checks and converts each puzzle of a file, and gives the errors of the rest.
fn solve_all(name: &str, count: usize, solutions: usize) -> Vec<String> {
    let (text, mut refused, mut compared) = (load(name), Vec::new(), 0);
    assert_eq!(Reader::from_text(&text).count(), count);
    for (record, line) in Reader::from_text(&text).zip(text.lines()) {
        let Ok(record) = record.map_err(|error| refused.push(error.to_string())) else {
            continue;
        };
        let puzzle = record.to_puzzle();
        for format in [Format::FPuzzles, Format::Link] {
            let copy = read(&record.to_text(format).unwrap());
            assert_eq!(copy.to_board(), record.to_board());
            assert_eq!(
                (copy.title(), copy.author()),
                (record.title(), record.author())
            );
        }
        if line.starts_with("MATHEMAGIC") && env::var_os("PUZZLE_DATA_ALL").is_none() {
            continue;
        }
        let solution = puzzle.solve().unwrap();
        assert_solves(&puzzle, solution.values());
        let listed = line.rsplit('\t').next().unwrap();
        if listed.bytes().all(|byte| byte.is_ascii_digit()) {
            let found: String = solution.values().iter().map(u8::to_string).collect();
            assert_eq!(found, listed, "{name}, line {}", record.line());
            compared += 1;
        }
    }
    assert_eq!(compared, solutions);
    refused
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn every_killer_is_solved() {
    assert_eq!(solve_all("variants/hard-killers.tsv", 65, 9), [""; 0]);
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn every_solo_id_is_solved() {
    assert_eq!(solve_all("variants/solo-ids.tsv", 115, 0), [""; 0]);
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn every_link_is_solved_or_refused_by_name() {
    let refused = solve_all("variants/f-puzzles.tsv", 40, 32);
    let keys = "regionsumline columnindexer columnindexer xsum skyscraper entropicline zipperline slowthermometer";
    let error = |(line, key)| format!("line {line}: unknown rule {key:?}");
    assert_eq!(
        refused,
        Vec::from_iter((33..).zip(keys.split(' ')).map(error))
    );
}

/// Gecode's take minutes in all, so they too wait for `PUZZLE_DATA_ALL`.
#[test]
#[ignore = "needs PUZZLE_DATA"]
fn grids_of_side_25_are_solved() {
    let gecode = env::var_os("PUZZLE_DATA_ALL").map(|_| ("sizes/gecode-25x25.txt", 18));
    for (name, count) in [("sizes/lloyd-25x25.txt", 50)].into_iter().chain(gecode) {
        let text = load(name);
        assert_eq!(Reader::from_text(&text).count(), count);
        for record in Reader::from_text(&text) {
            let puzzle = record.unwrap().to_puzzle();
            assert_solves(&puzzle, puzzle.solve_any().unwrap().values());
        }
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn every_sample_file_is_read_and_survives_writing() {
    let data = PathBuf::from(env::var_os("PUZZLE_DATA").unwrap());
    let files = ["formats", "sizes"].map(|folder| fs::read_dir(data.join(folder)).unwrap());
    for path in files.into_iter().flatten().map(|file| file.unwrap().path()) {
        if !cfg!(feature = "opensudoku") && path.extension().is_some_and(|end| end == "opensudoku")
        {
            continue;
        }
        let records = Vec::from_iter(Reader::new(fs::File::open(&path).unwrap()));
        assert!(!records.is_empty(), "{path:?}");
        for board in records.into_iter().map(|record| record.unwrap().to_board()) {
            for format in [Format::Auto, Format::FPuzzles] {
                let copy = read(&board.to_text(format).unwrap());
                assert_eq!(copy.to_board(), board, "{path:?}");
            }
        }
    }
}

#[cfg(feature = "opensudoku")]
#[test]
#[ignore = "needs PUZZLE_DATA"]
fn an_open_sudoku_collection_gives_every_game() {
    let text = load("formats/gs6-medium.opensudoku");
    let games = text
        .split("data='")
        .skip(1)
        .map(|rest| rest[..81].parse().unwrap());
    let records: Vec<_> = Reader::from_text(&text).map(Result::unwrap).collect();
    assert_eq!(
        (records.len(), records[99].title()),
        (100, Some("medium gs6"))
    );
    assert!(
        records
            .iter()
            .map(|record| record.to_sudoku().unwrap())
            .eq(games)
    );
}

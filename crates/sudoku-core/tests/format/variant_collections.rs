//! Published variant puzzles, from the folder that `PUZZLE_DATA` names.
//!
//! Mathemagic's killers take seconds each, so they are solved only if `PUZZLE_DATA_ALL` is set.

use std::{env, fs, path::PathBuf};

use sudoku_core::format::{Format, Reader, Record, Warning};
use sudoku_core::{Budget, Puzzle, SolveError};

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
        // The plain checker knows the rules of the editor itself, and the listed solutions cover the rest.
        if !name.contains("f-puzzles") || record.line() <= 32 {
            assert_solves(&puzzle, solution.values());
        }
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
fn every_link_is_solved() {
    assert_eq!(solve_all("variants/f-puzzles.tsv", 40, 40), [""; 0]);
}

/// The solution, `many` or `none`.
fn answer(puzzle: &Puzzle) -> String {
    match puzzle.solve() {
        Ok(solution) => solution.to_string(),
        Err(SolveError::Many(_)) => "many".into(),
        Err(_) => "none".into(),
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn every_constraint_string_gets_its_answer_and_survives_writing() {
    let text = load("variants/iss.tsv");
    let strings = String::from_iter(
        text.lines()
            .flat_map(|line| [line.rsplit('\t').next().unwrap(), "\n"]),
    );
    let puzzles =
        |text| Vec::from_iter(Reader::from_text(text).map(|record| record.unwrap().to_puzzle()));
    let all = puzzles(&text);
    assert!(all.len() == 176 && all == puzzles(&strings));
    for (puzzle, line) in all.iter().zip(text.lines()) {
        let [name, listed, time, _] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        assert_eq!(
            read(&sudoku_core::Board::new(puzzle.clone()).save().unwrap()).to_puzzle(),
            *puzzle,
            "{name}"
        );
        let copy = read(&puzzle.to_text(Format::Iss).unwrap()).to_puzzle();
        let is_quick = time
            .parse()
            .is_ok_and(|time: f64| time < 300.0 || env::var_os("PUZZLE_DATA_ALL").is_some());
        for puzzle in [puzzle, &copy]
            .into_iter()
            .take(1 + usize::from(copy != *puzzle))
            .filter(|_| is_quick)
        {
            let found = answer(puzzle);
            assert!(
                found == listed || listed == "unique" && found.len() > 4,
                "{name}: {found}"
            );
        }
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn what_is_beyond_the_rules_is_refused_by_name() {
    for line in load("variants/iss-beyond.tsv").lines() {
        let error = line.parse::<Record>().unwrap_err().to_string();
        let name = error
            .split_once("unknown rule \"")
            .expect(&error)
            .1
            .split([' ', '"'])
            .next()
            .unwrap();
        assert!(line.contains(&format!(".{name}")), "{error}");
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn every_link_of_sudoku_maker_is_read_and_its_drawings_warn() {
    let mut solved = 0;
    for line in load("variants/sudokumaker.tsv").lines() {
        let record = read(line);
        assert_eq!(
            record.warnings().contains(&Warning::DrawnRule),
            line.starts_with("drawn"),
            "{line}"
        );
        assert!(
            !record.warnings().contains(&Warning::WrongSolution),
            "{line}"
        );
        let (puzzle, budget) = (record.to_puzzle(), Budget::unlimited().nodes(10_000));
        match puzzle.solver().budget(&budget).solve() {
            Ok(solution) => {
                assert_eq!(Some(&solution), record.solution());
                solved += 1;
            }
            // A setter's stored digits need not be the only solution.
            Err(SolveError::Stopped(_) | SolveError::Many(_)) => {}
            Err(error) => panic!("{error}: {line}"),
        }
    }
    assert!(solved >= 30);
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

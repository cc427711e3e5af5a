//! A file in each form that is written. Every release must read them, and write the same, but for the
//! drawings and the words that go with rules.

use std::{fs, path::Path};

use sudoku_core::format::{Format, Record};
use sudoku_core::{Board, Candidates, Digit, Layout, Puzzle};

use crate::samples::{at, empty, every_rule};

const CLASSIC: &str =
    "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........";

/// The text without f-puzzles' list of drawn lines.
fn without_lines(text: &str) -> [&str; 2] {
    let (before, rest) = text.split_once(r#""line":[{"#).unwrap_or((text, ""));
    [before, rest.split_once("}]").map_or("", |(_, after)| after)]
}

fn assert_kept(name: &str, format: Format, record: impl Into<Record>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/model/saved")
        .join(name);
    let record: Record = record.into();
    // Git may have changed the line ends.
    let sample = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let written = record.to_text(format).unwrap();
    match format {
        Format::Link => assert_eq!(written.parse::<Board>().unwrap(), record.to_board()),
        _ => assert_eq!(without_lines(&written), without_lines(&sample), "{name}"),
    }
    let read: Record = sample.parse().unwrap();
    assert_eq!(read.to_board(), record.to_board(), "{name}");
    assert_eq!(
        (read.title(), read.author(), read.comment(), read.solution()),
        (
            record.title(),
            record.author(),
            record.comment(),
            record.solution()
        ),
        "{name}"
    );
}

fn signed(record: impl Into<Record>) -> Record {
    record
        .into()
        .with_title("Monday, \"easy\"")
        .with_author("Zoë")
}

#[test]
fn the_plain_forms_are_kept() {
    let puzzle: Puzzle = CLASSIC.parse().unwrap();
    assert_kept("line.txt", Format::Line, puzzle.clone());
    assert_kept("grid.txt", Format::Grid, puzzle.clone());
    let record = signed(puzzle.clone()).with_comment("No. 1");
    assert_kept("puzzle.sdk", Format::Sdk, record.clone());
    assert_kept(
        "table.csv",
        Format::Csv,
        record.with_solution(puzzle.solve().unwrap()),
    );

    let mut board = Board::new(puzzle.clone());
    board.set(at(12), Digit::new(6)).unwrap();
    board.fill_marks();
    assert_kept("game.sdx", Format::Sdx, board);

    let mut marked: Puzzle = "1..4.3.22....4.1".parse().unwrap();
    marked
        .set_marks(at(12), Some(Candidates::up_to(2)))
        .unwrap();
    assert_kept("pencil-marks.txt", Format::PencilMarks, marked.clone());
    assert_kept("candidates.txt", Format::Candidates, marked);

    let mut large = Puzzle::new(Layout::boxes(4, 3).unwrap());
    large.set(at(11), Digit::new(1)).unwrap();
    large.set(at(23), Digit::new(12)).unwrap();
    assert_kept("tall-boxes.txt", Format::Grid, large);
}

#[test]
fn a_saved_game_with_every_rule_is_kept() {
    let mut puzzle = empty(4);
    (every_rule().into_iter()).for_each(|rule| puzzle.add_rule(rule).unwrap());
    puzzle.set(at(11), Digit::new(1)).unwrap();
    puzzle
        .set_marks(at(12), Some(Candidates::up_to(3)))
        .unwrap();
    let mut board = Board::new(puzzle);
    board.set(at(13), Digit::new(4)).unwrap();
    board.set_marks(at(14), Candidates::up_to(2)).unwrap();
    board
        .set_corner_marks(at(21), Candidates::up_to(1))
        .unwrap();
    assert_eq!(board.save(), board.to_text(Format::FPuzzles));
    assert_kept("game.json", Format::FPuzzles, board);

    let jigsaw = Puzzle::new(Layout::jigsaw(b"aaabcabbccdbcddd").unwrap());
    assert_kept("jigsaw.json", Format::FPuzzles, signed(jigsaw.clone()));
    assert_kept("link.txt", Format::Link, signed(jigsaw));
    let latin = Puzzle::new(Layout::without_boxes(4).unwrap());
    assert_kept("no-boxes.json", Format::FPuzzles, latin);
    assert_kept("side-1.json", Format::Auto, empty(1));
}

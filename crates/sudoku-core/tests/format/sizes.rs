//! Grids of other sides, alphabets, boxes and pencil marks.

use sudoku_core::format::{Format, Reader};
use sudoku_core::{Board, Cell, Digit, Layout, Puzzle, SolveError, Variant};

use crate::samples::{A, read, spaced};

const FOUR: &str = "1..4.3.22....4.1";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|e| panic!("{e}\n{text}"))
}

fn error(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

/// A 16×16 with a third of its cells given, each written by `symbol`, in `rows` lines.
fn sixteen(symbol: impl Fn(usize) -> String, blank: &str, between: &str, rows: usize) -> String {
    let cell = |at: usize| match at % 3 {
        0 => symbol((at / 16 * 4 + at / 64 + at) % 16),
        _ => blank.into(),
    };
    let cells: Vec<_> = (0..256).map(cell).collect();
    cells
        .chunks(256 / rows)
        .map(|row| row.join(between) + "\n")
        .collect()
}

fn from(alphabet: &str) -> impl Fn(usize) -> String {
    move |at| alphabet[at..=at].into()
}

#[test]
fn every_alphabet_and_arrangement_gives_the_same_grid() {
    let expected = sixteen(from("123456789ABCDEFG"), ".", "", 1);
    for rows in [1, 16] {
        let mut texts = vec![sixteen(from("123456789abcdefg"), "0", "", rows)];
        for alphabet in ["123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP"] {
            texts.extend(["", " ", ","].map(|gap| sixteen(from(alphabet), ".", gap, rows)));
        }
        for (blank, gap) in [(".", " "), ("0", ","), ("", ";"), ("-", "\t")] {
            texts.push(sixteen(|at| (at + 1).to_string(), blank, gap, rows));
        }
        for text in texts {
            let titled = format!("My puzzles\n{text}\n{A}\n");
            assert_eq!(read(&titled), [expected.trim(), A], "{text}");
        }
    }
}

#[test]
fn small_grids_have_the_known_counts() {
    assert_eq!(puzzle(".....1..1.43.31.").count_up_to(1000).found(), 2);
    for empty in [".".repeat(16), "....\n".repeat(4), "1234".repeat(16)] {
        assert_eq!(puzzle(&empty).count_up_to(1000).found(), 288);
    }
    assert_eq!(read(&format!("{FOUR}\n").repeat(16)), [FOUR; 16]);
}

#[test]
fn boxes_follow_the_lines_that_are_drawn() {
    let band = "1.|..|..\n..|..|..\n..|..|.2\n";
    let text = format!("{band}--+--+--\n{band}");
    assert_eq!(*puzzle(&text).layout(), Layout::boxes(3, 2).unwrap());
    assert!(error(&text.replacen("1.|.", "1..|", 1)).contains("option `box`"));
    assert_eq!(
        *puzzle(&band.replace('|', "").repeat(2)).layout(),
        Layout::boxes(2, 3).unwrap()
    );
}

#[test]
fn a_doubt_names_the_option_that_settles_it() {
    let (letters, dots) = (format!("{:.<256}", "AB"), "................\n".repeat(16));
    assert!(error(&letters).contains("option `alphabet`"));
    let mut reader = Reader::from_text(&letters).alphabet("A-P".parse().unwrap());
    assert_eq!(
        reader.next().unwrap().unwrap().to_puzzle().values()[..3],
        [1, 2, 0]
    );
    assert!(error(&dots).contains("option `size`"));
    let count = |side| {
        Reader::from_text(&dots)
            .size(side)
            .unwrap()
            .flatten()
            .count()
    };
    assert_eq!((count(4), count(16)), (16, 1));
}

#[test]
fn options_give_boxes_and_rules_to_classic_lines() {
    let (text, latin) = (format!("{A}\n{A}\n"), Layout::without_boxes(9).unwrap());
    let reader = Reader::from_text(&text)
        .layout(latin.clone())
        .variant(Variant::Diagonal);
    let puzzles = reader.map(|record| record.unwrap().to_puzzle());
    let found: Vec<_> = puzzles
        .map(|p| (p.layout().clone(), p.rules().len()))
        .collect();
    assert_eq!(found, [(latin.clone(), 2), (latin, 2)]);
}

#[test]
fn damage_is_one_error_with_its_count() {
    let grid = sixteen(from("123456789ABCDEFG"), ".", "", 16);
    let line = grid.replace('\n', "");
    for (text, message) in [
        (&line[1..], "line 1: found 255 cells, but a puzzle has 256"),
        (&grid[1..], "line 1: found 15 cells, but a row has 16"),
        (
            &grid[17..],
            "line 1: a grid has 16 rows, but the one that starts here has 15",
        ),
        (
            "032100300400210\t4321123434122143",
            "line 1: found 15 cells, but a puzzle has 16",
        ),
    ] {
        assert_eq!(read(&format!("{text}\n\n{FOUR}\n")), [message, FOUR]);
    }
}

#[test]
fn a_solution_after_a_small_puzzle_is_passed_over() {
    assert_eq!(
        read("0321003004002100\n4321123434122143\n"),
        [".321..3..4..21.."]
    );
}

#[test]
fn marks_are_the_puzzles_unless_a_digit_was_placed() {
    let solved = spaced("123456789", " ") + "\n";
    let marks = format!("{solved}{}", "1 23 4 56 7 89 12 3 45\n".repeat(8));
    let second = Cell::new(1, 1).unwrap();
    assert_eq!(puzzle(&marks).marks(second).unwrap().bits(), 0b110);
    let board: Board = marks.replace(" 3 45", " u3 45").parse().unwrap();
    assert_eq!(board.marks(second).bits(), 0b110);
    assert_eq!(board.entry(Cell::new(1, 7).unwrap()), Digit::new(3));
    assert!(!board.puzzle().has_marks());
    assert!(error(&marks.replace(" 7 89", " . 89")).contains("`pencil-marks`"));
}

#[test]
fn a_cell_with_no_candidate_has_no_solution() {
    let puzzle = puzzle(&format!(".........{}", "123456789".repeat(80)));
    assert_eq!(puzzle.solve(), Err(SolveError::NoSolution));
    assert_eq!(
        puzzle.to_text(Format::PencilMarks).unwrap().parse(),
        Ok(puzzle)
    );
}

#[test]
fn a_small_table_may_have_a_spare_delimiter() {
    assert_eq!(read("1,,,4,\n,3,,2,\n2,,,,\n,4,,1,\n"), [FOUR]);
}

#[test]
fn a_stray_empty_line_changes_no_grid() {
    let large = sixteen(from("123456789ABCDEFG"), ".", " ", 16);
    let six = "1..|...\n...|.2.\n.3.|...\n...|4..\n..5|...\n...|..6\n";
    for grid in [&large, six, "1..4\n.3.2\n2...\n.4.1\n"] {
        for (at, _) in grid.match_indices('\n') {
            let text = format!("{}\n{}", &grid[..at], &grid[at..]);
            assert_eq!(puzzle(&text), puzzle(grid), "{text}");
            assert_eq!(read(&format!("{text}\n{grid}")), read(&grid.repeat(2)));
        }
    }
}

#[test]
fn a_side_past_the_limit_is_named() {
    for (side, gap) in [(64, " "), (65, " "), (65, ","), (81, " "), (100, "\t")] {
        let cell = |row: usize, column: usize| match (row + 2 * column) % 3 {
            0 => ((row + column) % side + 1).to_string(),
            _ => ".".into(),
        };
        let row = |row| Vec::from_iter((0..side).map(|column| cell(row, column))).join(gap);
        for between in [gap, "\n"] {
            let text = Vec::from_iter((0..side).map(row)).join(between);
            let found = Reader::from_text(&text).next().unwrap();
            let found = found.map(|record| record.to_puzzle().side());
            let past = format!("line 1: a side of {side} is outside the limit of 1 to 64");
            let expected = if side == 64 { Ok(64) } else { Err(past) };
            assert_eq!(
                found.map_err(|error| error.to_string()),
                expected,
                "{between:?}"
            );
        }
    }
}

#[test]
fn a_line_of_numbers_that_is_cut_short_is_counted_in_numbers() {
    for (side, found) in [
        (16, 255),
        (16, 257),
        (25, 620),
        (25, 300),
        (25, 90),
        (64, 4000),
    ] {
        let cell = |at: usize| match at % 11 {
            0 => "0".to_string(),
            _ => ((at / side + at) % side + 1).to_string(),
        };
        for gap in [" ", ","] {
            let text = Vec::from_iter((0..found).map(cell)).join(gap);
            let error = Reader::from_text(&text).next().unwrap().unwrap_err();
            let cells = side * side;
            let expected = format!("line 1: found {found} cells, but a puzzle has {cells}");
            assert_eq!(error.to_string(), expected);
        }
    }
}

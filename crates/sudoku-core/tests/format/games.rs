//! Games in progress, as SadMan and HoDoKu save them.

use sudoku_core::format::{Reader, Record};
use sudoku_core::{Board, Candidates, Cell, Digit};

use crate::samples::{A, B, SOLVED, read, rows};

fn cell(column: usize) -> Cell {
    Cell::new(0, column).unwrap()
}

fn digits(values: &[u8]) -> Candidates {
    values.iter().copied().filter_map(Digit::new).collect()
}

fn sadman(gap: &str) -> String {
    let (puzzle, state) = (rows(A, ""), rows(&A.replacen('.', "9", 1), ""));
    let marks = format!(",,,15,4,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let (colours, solution) = (rows(B, ""), rows(SOLVED, ""));
    format!(
        "#A Me\n[Puzzle]\n{puzzle}{gap}[State]\n{state}{gap}[PencilMarks]\n{marks}{gap}\
         [Colours]\n{colours}{gap}[Solution]\n{solution}"
    )
}

#[test]
fn sections_are_the_game_of_the_puzzle_before_them() {
    let mut board: Board = A.parse().unwrap();
    board.set(cell(2), Digit::new(9)).unwrap();
    board.set_marks(cell(3), digits(&[1, 5])).unwrap();
    board.set_marks(cell(4), digits(&[4])).unwrap();
    for game in [
        sadman(""),
        sadman("\n"),
        sadman("").replace('\n', "\r\n\r\n"),
    ] {
        let text = format!("{B}\n{game}{game}{B}\n");
        assert_eq!(read(&text), [B, A, A, B], "{text}");
        for record in Reader::from_text(&text).skip(1).take(2).map(Result::unwrap) {
            assert_eq!(record.to_board(), board);
            assert_eq!(record.author(), Some("Me"));
            assert_eq!(record.solution().unwrap().to_string(), SOLVED);
        }
    }
}

#[test]
fn a_section_on_one_line_takes_no_later_puzzle() {
    let text = format!("[Puzzle]\n{A}\n[State]\n{SOLVED}\n{B}\n{A}\n");
    assert_eq!(read(&text), [A, B, A]);
    let first = Reader::from_text(&text).next().unwrap().unwrap();
    assert!(first.to_board().is_filled());
}

#[test]
fn a_damaged_section_is_one_error() {
    for (state, error) in [
        (
            A.replacen('6', "5", 1),
            "line 3: [State] differs from the given in r1c1",
        ),
        (A[..8].into(), "line 4: found 8 cells, but a row has 9"),
        (A[..9].into(), "line 3: [State] has 9 cells, not 81"),
    ] {
        let text = format!("[Puzzle]\n{A}\n[State]\n{state}\n[Puzzle]\n{B}");
        assert_eq!(read(&text), [error, B]);
    }
}

#[test]
fn a_library_line_keeps_placed_digits_and_struck_candidates() {
    let line = format!(":0000:4:{}:414 114::415:", A.replacen('.', "+9", 1));
    let record: Record = line.parse().unwrap();
    assert_eq!(record.to_sudoku().unwrap().to_string(), A);
    assert_eq!(record.to_board().entry(cell(2)), Digit::new(9));
    assert_eq!(record.to_board().marks(cell(3)), digits(&[5]));
    let fresh: Record = format!(":0000:x:{A}:::").parse().unwrap();
    assert!(fresh.is_untouched());
}

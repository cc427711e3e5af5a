//! What is written is read back unchanged, or is refused.

use backtrack::Rng;
use sudoku_core::format::{Format, Reader, Record, Writer};
use sudoku_core::{Board, Candidates, Digit, Layout, Puzzle, Variant};

use crate::samples::A;

/// Some cells of a valid grid, with marks in others if `marked`.
fn random(rng: &mut Rng, (height, width): (usize, usize), marked: bool) -> Puzzle {
    let (mut puzzle, side) = (
        Puzzle::new(Layout::boxes(height, width).unwrap()),
        height * width,
    );
    for cell in puzzle.cells() {
        let value = (cell.row() * width + cell.row() / height + cell.column()) % side + 1;
        let marks = Candidates::from_bits(rng.next_u64()) & Candidates::up_to(side);
        if rng.next_u64().is_multiple_of(2) {
            puzzle.set(cell, Digit::new(value as u8)).unwrap();
        } else if marked && marks.len() > 1 {
            puzzle.set_marks(cell, Some(marks)).unwrap();
        }
    }
    puzzle
}

#[test]
fn puzzles_are_read_back_with_and_without_the_name_of_the_format() {
    use Format::{Auto, Candidates, Csv, Grid, Line, PencilMarks, Sdk, Sdx};
    let (mut rng, mut faults) = (Rng::new(6), Vec::new());
    for shape in [
        (2, 2),
        (1, 5),
        (2, 3),
        (3, 2),
        (2, 4),
        (3, 3),
        (3, 4),
        (4, 4),
        (5, 5),
        (6, 6),
    ] {
        for format in [Auto, Line, Grid, Sdk, Csv, PencilMarks, Candidates, Sdx] {
            let holds_marks = matches!(format, PencilMarks | Candidates);
            let puzzles = [false, holds_marks, false].map(|m| random(&mut rng, shape, m));
            let mut writer = Writer::in_memory(format);
            let is_refused = (shape == (3, 2) && !matches!(format, Auto | Grid | PencilMarks))
                || (shape == (6, 6) && (holds_marks || format == Sdx));
            for puzzle in &puzzles {
                assert_eq!(writer.write(&puzzle.clone().into()).is_err(), is_refused);
            }
            let text = writer.into_inner();
            for named in [format, Auto].into_iter().filter(|_| !is_refused) {
                let records = Reader::from_text(&text).format(named);
                let found: Result<Vec<_>, _> = records.map(|r| r.map(|r| r.to_puzzle())).collect();
                if found.as_deref() != Ok(&puzzles) {
                    faults.push(format!("{shape:?} {format} as {named}: {:?}", found.err()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn grids_with_full_rows_are_read_back_at_every_side() {
    use Format::{Auto, Candidates, Csv, Grid, Line, PencilMarks, Sdk, Sdx};
    let mut faults = Vec::new();
    for side in 1..=12 {
        let layout = Layout::new(side).unwrap();
        let full = Puzzle::new(layout.clone()).solve_any().unwrap();
        let cells = side * side;
        for blanks in [0..0, 0..1, cells - 1..cells, cells / 2..cells, 0..cells] {
            let mut values = full.values().to_vec();
            values[blanks.clone()].fill(0);
            let puzzle = Puzzle::from_values(layout.clone(), &values).unwrap();
            for format in [Line, Grid, Sdk, Csv, PencilMarks, Candidates, Sdx] {
                let text = puzzle.to_text(format).unwrap();
                for named in [format, Auto] {
                    let reader = Reader::from_text(&text).format(named).size(side).unwrap();
                    let found: Result<Vec<_>, _> = reader.collect();
                    // The only candidate of a 1×1 grid reads as a given.
                    let is_same = |record: &Record| side == 1 || record.to_puzzle() == puzzle;
                    if !matches!(found.as_deref(), Ok([record]) if is_same(record)) {
                        let found = found.err();
                        faults.push(format!("{side} {blanks:?} {format} as {named}: {found:?}"));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_game_in_progress_is_read_back() {
    let mut board: Board = A.parse().unwrap();
    board.fill_marks();
    let blank = board.puzzle().cells().nth(2).unwrap();
    board.set_marks(blank, Candidates::EMPTY).unwrap();
    board.set(blank, Digit::new(9)).unwrap();
    let text = Record::from(board.clone()).to_text(Format::Sdx).unwrap();
    assert_eq!(text.parse(), Ok(board.clone()));
    #[cfg(feature = "f-puzzles")]
    assert_eq!(board.save().unwrap().parse(), Ok(board));
}

#[test]
fn text_stays_text() {
    let record = A.parse::<Record>().unwrap().with_title("=1+1, \"two\"");
    let record = record.with_author("'ann").with_comment(A);
    assert!(
        record
            .to_text(Format::Csv)
            .unwrap()
            .contains(r#""'=1+1, ""two""",''ann,"#)
    );
    for format in [Format::Csv, Format::Sdk] {
        let back: Record = record.to_text(format).unwrap().parse().unwrap();
        assert_eq!(
            (back.title(), back.author()),
            (record.title(), record.author())
        );
        assert_eq!(
            (back.comment(), back.to_sudoku()),
            (Some(A), record.to_sudoku())
        );
    }
}

#[test]
fn text_that_looks_like_another_format_stays_text() {
    for text in [
        r#"{"size":9,"grid":[["#,
        "<?xml version='1.0'?>",
        "https://f-puzzles.com/?load=N4Ig",
        "2x2:a1n",
        "[Puzzle]",
    ] {
        let record = A.parse::<Record>().unwrap().with_title(text);
        for format in [Format::Csv, Format::Sdk] {
            let back: Record = record.to_text(format).unwrap().parse().unwrap();
            assert_eq!(back.title(), Some(text));
            assert_eq!(back.to_sudoku(), record.to_sudoku());
        }
    }
}

#[test]
fn what_would_be_dropped_is_named() {
    let mut ruled = Puzzle::new(Layout::CLASSIC);
    ruled.add_variant(Variant::AntiKnight).unwrap();
    for (puzzle, name) in [
        (ruled, "anti-knight"),
        (
            Puzzle::new(Layout::jigsaw(b"aaabcabbccdbcddd").unwrap()),
            "jigsaw",
        ),
        (Puzzle::new(Layout::boxes(3, 2).unwrap()), "3x2"),
        (random(&mut Rng::new(1), (3, 3), true), "pencil marks"),
    ] {
        for format in [Format::Line, Format::Sdk, Format::Sdx, Format::Csv] {
            assert!(
                puzzle
                    .to_text(format)
                    .unwrap_err()
                    .to_string()
                    .contains(name)
            );
        }
    }
}

#[test]
fn a_row_without_any_candidate_is_not_written_as_a_ruled_line() {
    for side in [4, 5, 9] {
        let mut puzzle = Puzzle::new(Layout::new(side).unwrap());
        for cell in Vec::from_iter(puzzle.cells().filter(|cell| cell.row() == 1)) {
            puzzle.set_marks(cell, Some(Candidates::EMPTY)).unwrap();
        }
        assert_eq!(
            puzzle.to_text(Format::PencilMarks).unwrap_err().to_string(),
            "the format pencil-marks would drop row 2, in which no cell has a candidate"
        );
        let text = puzzle.to_text(Format::Candidates).unwrap();
        let again = Reader::from_text(&text).format(Format::Candidates).next();
        assert_eq!(again.unwrap().unwrap().to_puzzle(), puzzle);
    }
}

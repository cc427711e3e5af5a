//! Every form is recognised without being named.

use sudoku_core::Sudoku;
use sudoku_core::format::{Format, ReadErrorKind, Reader};

use crate::samples::{A, B, SOLVED, framed, read, read_as, rows, spaced};

#[test]
fn text_beside_a_puzzle_is_its_comment_and_solution() {
    let long = "a remark that is longer than most, from 2021";
    for (line, comment, solved) in [
        (A.to_string(), None, false),
        (format!("  {A}\t"), None, false),
        (format!("{A} #Hard"), Some("Hard"), false),
        (format!("{A} {long}"), Some(long), false),
        (format!("7 {A}"), Some("7"), false),
        (format!("#12 {A}"), Some("12"), false),
        (
            format!("00ab12cd34ef {A}  4.5"),
            Some("00ab12cd34ef 4.5"),
            false,
        ),
        (format!("{A}:1:{SOLVED}"), Some("1"), true),
        (format!("{A},{SOLVED}"), None, true),
        (format!("{A};{SOLVED};é"), Some("é"), true),
        (format!("{SOLVED}\t{A}"), None, true),
        (format!("\"{A}\",\"{SOLVED}\""), None, true),
    ] {
        let record = Reader::from_text(&line).next().unwrap().unwrap();
        assert_eq!(record.to_sudoku().unwrap().to_string(), A, "{line}");
        assert_eq!(record.comment(), comment, "{line}");
        let solution = record.solution().map(|grid| grid.to_string());
        assert_eq!(solution.as_deref(), solved.then_some(SOLVED), "{line}");
    }
}

#[test]
fn titles_and_comments_are_passed_over() {
    let (a, b) = (rows(A, ""), rows(B, ""));
    for text in [
        format!("Grid 01\n{a}Grid 02\n{b}"),
        format!("1\n{a}2\n{b}"),
        format!("2\n{A}\n{B}\n"),
        format!("101\n{A}\n102\n{B}\n"),
        format!("My puzzles\n==========\n2024-03-01\n\n{A}\n\n\n// next\n{B}"),
        format!("#{SOLVED}\n{A}\n% note\n{B}\n"),
        format!("#AMe\n#B01.02.2003\n{a}\n#AYou\n{b}"),
        format!("[Puzzle]\n{a}[State]\n{a}[Puzzle]\n{b}"),
        format!("id,puzzle,solution\n1,{A},{SOLVED},\n2,{B},\n"),
        format!("1 2 3 4 5 6 7 8 9\n{a}\n{b}"),
    ] {
        assert_eq!(read(&text), [A, B], "{text}");
    }
}

#[test]
fn a_record_knows_its_first_line() {
    let text = format!("Title\r\n{A}\r\n\r{}{B}\n", framed(B, " ", "|", "+---+"));
    let lines: Vec<_> = Reader::from_text(&text)
        .map(|r| r.unwrap().line())
        .collect();
    assert_eq!(lines, [2, 5, 17]);
}

#[test]
fn empty_fields_are_blanks() {
    for delimiter in [",", ";", "\t"] {
        let grid = |puzzle| rows(puzzle, delimiter).replace('.', "");
        let (a, b, spacer) = (grid(A), grid(B), delimiter.repeat(8));
        assert_eq!(read(&b), [B]);
        assert_eq!(read(&format!("{a}{spacer}\n{b}")), [A, B]);
        assert_eq!(
            read(&format!("Title{spacer}\n{spacer}\n{a}{spacer}\n")),
            [A]
        );
        assert_eq!(read(&format!("{b}{spacer}\n").repeat(1000)), [B; 1000]);
        assert_eq!(read(&spaced(B, delimiter).replace('.', "")), [B]);
    }
}

#[test]
fn a_table_may_have_a_column_for_every_cell() {
    let header: Vec<_> = (1..=81).map(|cell| format!("c{cell}")).collect();
    let (a, b) = (spaced(A, ","), spaced(B, ","));
    assert_eq!(
        read(&format!("id,{}\n1,{a}\n2,{b}\n", header.join(","))),
        [A, B]
    );
}

#[test]
fn only_a_grid_that_completes_the_last_puzzle_is_passed_over() {
    assert_eq!(
        read(&format!("{A}\n{SOLVED}\n{B}\n{SOLVED}\n")),
        [A, B, SOLVED]
    );
    assert_eq!(read(&format!("{A}\n{SOLVED}\n{SOLVED}\n")), [A, SOLVED]);
    assert_eq!(read(&format!("{SOLVED}\n{SOLVED}\n")), [SOLVED, SOLVED]);
    assert_eq!(
        read(&format!(
            "{}\nSolution:\n{}",
            rows(A, " "),
            rows(SOLVED, " ")
        )),
        [A]
    );
    let clashing = A.replace('.', "1");
    assert_eq!(read(&format!("{A}\n{clashing}\n")), [A, &clashing]);
}

#[test]
fn naming_the_format_settles_a_doubt() {
    let two = format!("{A} {B}");
    assert!(read(&two)[0].contains("several unfinished grids"));
    assert_eq!(read_as(Format::Line, &two), [A]);

    let dashes = rows(B, "").replace('.', "-").repeat(9);
    assert!(read(&dashes)[0].contains("name the format `grid`"));
    assert_eq!(read_as(Format::Grid, &dashes), [B; 9]);

    assert_eq!(read_as(Format::Csv, &",".repeat(80)), [".".repeat(81)]);
    assert_eq!(
        read_as(Format::Grid, A),
        ["line 1: found 81 cells, but a row has 9"]
    );
}

#[test]
fn formats_parse_from_names_and_extensions() {
    for format in [Format::Auto, Format::Line, Format::Grid, Format::Csv] {
        assert_eq!(format.to_string().parse(), Ok(format));
    }
    assert_eq!(".SDK".parse(), Ok(Format::Sdk));
    assert!(
        "pdf"
            .parse::<Format>()
            .unwrap_err()
            .to_string()
            .contains("\"pdf\"")
    );
}

#[test]
fn parsing_takes_exactly_one_puzzle() {
    let parse = |text: &str| {
        text.parse::<Sudoku>()
            .map(|p| p.to_string())
            .map_err(|e| e.kind().clone())
    };
    assert_eq!(parse(A).unwrap(), A);
    assert_eq!(parse(&framed(A, " ", "│", "├───┼───┤")).unwrap(), A);
    assert_eq!(parse(&"-".repeat(81)).unwrap(), ".".repeat(81));
    assert_eq!(parse(""), Err(ReadErrorKind::NoPuzzle));
    assert_eq!(
        parse(&format!("{A}\n{B}")),
        Err(ReadErrorKind::SecondPuzzle)
    );
}

#[test]
fn bands_with_gaps_make_grids_with_none_between_them() {
    let banded = |puzzle| framed(puzzle, " ", " | ", "").trim_matches('\n').to_owned() + "\n";
    let (a, b) = (banded(A), banded(B));
    assert_eq!(read(&format!("{a}{b}{a}")), [A, B, A]);
    assert_eq!(read(&format!("{a}=====\n{}", rows(B, " "))), [A, B]);
    assert_eq!(read(&format!("{}{a}", rows(B, " "))), [B, A]);
}

#[test]
fn a_row_of_numbers_is_no_row_of_labelled_marks_and_its_zeros_are_no_blanks() {
    let value = |at: usize| match at % 4 {
        0 => "*".into(),
        _ => ((at / 12 % 3 * 4 + at / 36 + at) % 12 + 1).to_string(),
    };
    let cells = Vec::from_iter((0..144).map(value));
    let band = |band: &[String]| String::from_iter(band.chunks(12).map(|row| row.join(" ") + "\n"));
    let text = Vec::from_iter(cells.chunks(36).map(band)).join("\n");
    assert_eq!(read(&text), read(&cells.join(" ")));
    assert_eq!(read(&text)[0].len(), 144);
}

#[test]
fn empty_rows_of_fields_are_no_sign_of_a_smaller_grid() {
    let open_ended = String::from_iter((0..81).map(|at| match at % 9 {
        8 => ".",
        _ => &B[at..=at],
    }));
    let text = rows(&open_ended, ";").replace('.', "");
    assert_eq!(read(&text), [open_ended]);
}

#[test]
fn a_data_frame_may_hold_floats_and_stand_under_a_padded_title() {
    for ending in ["", ".0", "E+00"] {
        let line = |label: &str, cells: &str| {
            let cells = cells.replace('.', "0");
            label.to_owned() + &String::from_iter(cells.chars().map(|c| format!(",{c}{ending}")))
        };
        let mut text = format!("Report,,,,,,,,,\n,,,,,,,,,\n{}\n", line("", "012345678"));
        for row in 0..9 {
            text += &(line(&format!("{row}{ending}"), &A[9 * row..][..9]) + "\n");
        }
        assert_eq!(read(&text), [A], "{text}");
    }
}

#[test]
fn a_few_spaces_under_a_grid_of_spaces_are_no_row() {
    let grid = rows(A, " ").replace('.', " ");
    assert_eq!(read(&format!("{grid}   \n")), [A]);
}

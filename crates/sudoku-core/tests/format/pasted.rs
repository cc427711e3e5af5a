//! Grids among what sheets, documents and forums put round them.

use sudoku_core::format::{Reader, Record, Warning};

use crate::samples::{A, B, SOLVED, read, rows, spaced};

const MAP: &str =
    "111233333111222333114422253144662255444665555474685959776689999777688999777688888";

fn sheet(puzzle: &str) -> String {
    rows(puzzle, ",").replace('.', "")
}

fn each_line(text: &str, write: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| write(line) + "\n").collect()
}

#[track_caller]
fn assert_one_error_before_a(text: &str, cause: &str) {
    let found = read(&format!("{text}\n{}", rows(A, " ")));
    assert!(
        matches!(&found[..], [error, a] if error.contains(cause) && a == A),
        "{found:?}"
    );
}

#[test]
fn a_markdown_table_need_not_be_a_grid() {
    let header = "| No | Givens | Level | Date |\n|---|---|---|---|\n";
    assert!(read(header).is_empty());
    assert_eq!(read(&format!("{header}| 1 | `{A}` | easy | May |\n")), [A]);
    assert_eq!(
        read(&format!("{header}| Ann | 30 | easy | May |\n\n{A}")),
        [A]
    );
}

#[test]
fn markdown_cells_may_be_bold() {
    let bold = |c: char| {
        if c == '.' {
            "| ".into()
        } else {
            format!("|**{c}**")
        }
    };
    let body = each_line(&rows(A, ""), |row| {
        row.chars().map(bold).collect::<String>() + "|"
    });
    assert_eq!(
        read(&format!(
            "{}|\n{}|\n{body}",
            "| ".repeat(9),
            "|:-:".repeat(9)
        )),
        [A]
    );
}

#[test]
fn a_sparse_first_row_of_a_sheet_is_no_title() {
    for first in ["5....6...", "....1...."] {
        let puzzle = format!("{first}{}", &A[9..]);
        assert_eq!(read(&(sheet(&puzzle) + ",,,,,,,,\n")), [puzzle]);
    }
    let doubtful = sheet(&format!("9........{}", &A[9..])) + ",,,,,,,,\n";
    assert_one_error_before_a(&doubtful, "a title or a row");
}

#[test]
fn a_bad_cell_in_the_first_row_of_a_sheet_is_named() {
    for bad in ["b", "NaN", "#N/A"] {
        let text = format!(",,{bad},,6,,4,,8\n{}", sheet(A).split_once('\n').unwrap().1);
        assert_one_error_before_a(&text, "line 1: ");
        assert_one_error_before_a(&text, "is not a digit");
    }
}

#[test]
fn a_sheet_may_have_empty_margins() {
    let moved = |puzzle, left: usize, right: usize| {
        let (before, after) = (",".repeat(left), ",".repeat(right));
        let empty = format!("{before},,,,,,,,{after}\n");
        let grid = each_line(&sheet(puzzle), |row| format!("{before}{row}{after}"));
        (grid, empty)
    };
    for (left, right) in [(1, 0), (1, 1), (2, 0), (3, 0), (3, 2), (0, 2)] {
        let (grid, empty) = moved(A, left, right);
        assert_eq!(read(&grid), [A], "{grid}");
        let lower = empty.repeat(left.max(1)) + &grid;
        assert_eq!(read(&lower), [A], "{lower}");
        // More lines than are gathered at a time.
        assert_eq!(read(&(grid + &empty).repeat(40)), [A; 40], "{lower}");
    }
    let narrow = String::from_iter(
        A.char_indices()
            .map(|(at, c)| if at % 9 == 0 { '.' } else { c }),
    );
    assert_one_error_before_a(&moved(&narrow, 2, 1).0, "the sheet's margin");
    let (grid, empty) = moved(A, 1, 0);
    let parted = format!("{empty}\n{}", grid.replacen('\n', "\n\n", 1));
    assert_eq!(read(&parted), [A]);
    let mistyped = empty.clone() + &grid.replacen("\n,7", "\n,b", 1);
    assert_one_error_before_a(&mistyped, "line 3: 'b' in column 2");
    assert_one_error_before_a(&(empty + &moved(&narrow, 0, 1).0), "the sheet's margin");
    let one_indented = format!(",{}", sheet(A));
    assert_one_error_before_a(&one_indented, "found 10 cells");
}

#[test]
fn a_sheet_with_a_delimiter_after_each_row_is_no_larger_grid() {
    let ended = each_line(&sheet(A), |row| format!("{row},"));
    assert_eq!(read(&format!("{ended}\n").repeat(10)), [A; 10]);
    let long = format!("{ended}{}\n", ended.lines().last().unwrap());
    assert_one_error_before_a(&long, "has 10");
}

#[test]
fn an_empty_last_column_makes_no_smaller_grid_anywhere_in_a_long_file() {
    let blank = |(at, c)| if at % 9 == 8 || c == '9' { '.' } else { c };
    let narrow = String::from_iter(A.char_indices().map(blank));
    // The next grid goes on with rows that would fit side 8, for 16 in all.
    let next = format!("{}{}", &narrow[..63], &A[63..]);
    let puzzles = [A, &narrow, &next].repeat(30);
    let text = String::from_iter(puzzles.iter().map(|puzzle| sheet(puzzle) + "\n"));
    assert_eq!(read(&text), puzzles);
}

#[test]
fn a_small_square_sheet_keeps_its_side_without_its_last_digit_and_column() {
    for side in [5, 7, 8] {
        for empty in [0, side - 1] {
            let cell = |at: usize| match (at / side * 2 + at % side) % side + 1 {
                digit if digit == side || at % side == empty || at.is_multiple_of(3) => {
                    String::new()
                }
                digit => digit.to_string(),
            };
            let cells = Vec::from_iter((0..side * side).map(cell));
            let sheet = String::from_iter(cells.chunks(side).map(|row| row.join(",") + "\n"));
            let line = String::from_iter(cells.iter().map(|cell| format!("{cell:.<1}")));
            assert_eq!(read(&sheet), [&line[..]], "{sheet}");
            assert_eq!(read(&(sheet + "\n").repeat(30)), [&line[..]; 30]);
        }
    }
}

#[test]
fn the_empty_lines_of_a_sheet_are_no_puzzle() {
    for width in [4, 5, 8, 10, 11] {
        let empty = format!("{}\n", ",".repeat(width - 1)).repeat(width);
        assert_eq!(read(&format!("{empty}Title\n{A}")), [A], "{width}");
    }
}

#[test]
fn a_damaged_small_grid_is_measured_against_its_own_side() {
    assert_one_error_before_a("1..\n..2\n.3..\n...4\n", "found 3 cells, but a row has 4");
}

#[test]
fn a_row_too_many_is_an_error_in_any_script() {
    let words = rows(A, " ").replace('.', "NA");
    let long = format!("{words}{}\n", words.lines().last().unwrap());
    assert_one_error_before_a(&long, "has 10");
    let lines = rows(A, " ") + &spaced(&A[72..], " ");
    let labelled = (1..)
        .zip(lines.lines())
        .map(|(label, row)| format!("{label} {row}\n"));
    assert_one_error_before_a(&labelled.collect::<String>(), "10×10");
}

#[test]
fn a_short_grid_with_spaces_for_blanks_takes_no_rows_from_the_next() {
    let grid = |puzzle| {
        each_line(&rows(puzzle, " ").replace('.', " "), |row| {
            format!("|{row}|")
        })
    };
    let whole = grid(A);
    let found = read(&format!("{}\n{whole}", whole.split_once('\n').unwrap().1));
    assert!(
        matches!(&found[..], [error, a] if error.starts_with("line ") && a == A),
        "{found:?}"
    );
}

#[test]
fn a_data_frame_may_have_empty_strings_for_blanks() {
    let grid = rows(A, "  ").replace('.', " ");
    let body = (0..)
        .zip(grid.lines())
        .map(|(label, row)| format!("{label}  {row}\n"));
    assert_eq!(
        read(&format!(
            "   {}\n{}",
            spaced("012345678", "  "),
            body.collect::<String>()
        )),
        [A]
    );
}

#[test]
fn a_map_finds_its_puzzle() {
    let jigsaw: Record = format!("8{} {MAP}", ".".repeat(80)).parse().unwrap();
    let jigsaw = jigsaw.to_puzzle();
    let (givens, solution) = (jigsaw.to_string(), jigsaw.solve_any().unwrap().to_string());
    let letters: String = MAP.bytes().map(|byte| char::from(byte + 16)).collect();
    for text in [
        format!("title,puzzle,regions\nMonday,{givens},{MAP}\n"),
        format!("{}\n{}", rows(&givens, ""), rows(&letters, "")),
        [&*givens, &solution, MAP]
            .map(|grid| rows(grid, ""))
            .join("\n"),
    ] {
        let found = Reader::from_text(&text).map(|record| record.unwrap().to_puzzle());
        assert_eq!(
            Vec::from_iter(found),
            std::slice::from_ref(&jigsaw),
            "{text}"
        );
    }
}

#[test]
fn a_grid_in_an_unknown_frame_is_no_title() {
    let html = each_line(&rows(A, "</td><td>").replace('.', ""), |row| {
        format!("<tr><td>{row}</td></tr>")
    });
    let latex = each_line(&rows(A, " & "), |row| format!("{row} \\\\"));
    for text in [html, latex, "A . . 1 .\nB 4 . . .\nC 1 . 4 3\n".into()] {
        assert_one_error_before_a(&text, "shaped like a grid");
    }
    assert_one_error_before_a(&("一・".repeat(40) + "・"), "no known form");
    assert_one_error_before_a("..1.4q....211.43 medium", "'q' in column 6");
    let by_columns = format!("structure(c({}), dim = c(9L, 9L))", spaced(SOLVED, ", "));
    assert_one_error_before_a(&by_columns, "by columns");
}

#[test]
fn a_damaged_string_of_a_list_is_an_error() {
    let found = read(&format!("[\"{A}\", \"{}\"]", &B[1..]));
    assert_eq!(found, [A, "line 1: found 80 cells, but a puzzle has 81"]);
}

#[test]
fn a_header_above_too_few_rows_gives_a_warning() {
    let record: Record = rows(&format!("123456789{}", &A[9..]), " ").parse().unwrap();
    assert_eq!(record.warnings(), [Warning::HeaderRow]);
    let record: Record = rows(&format!("123456789{}", ".".repeat(72)), " ")
        .parse()
        .unwrap();
    assert_eq!(record.warnings(), []);
}

#[test]
fn titles_of_figures_and_signs_cost_no_grid() {
    for title in [
        "ED=11.9/11.9/11.3",
        "Hard :(",
        "5/1/24",
        "12:34:56",
        "9x9",
        "--- 1 ---",
    ] {
        for grid in [sheet(A), rows(A, " "), rows(A, ""), format!("{A}\n")] {
            assert_eq!(
                read(&format!("{title}\n{grid}").repeat(3)),
                [A; 3],
                "{title}\n{grid}"
            );
        }
    }
}

#[test]
fn wrapped_arrays_tags_and_hashes_are_read() {
    let flat = spaced(&A.replace('.', "0"), " ");
    assert_eq!(
        read(&format!(
            "[{}\n {}\n {}]",
            &flat[..73],
            &flat[74..147],
            &flat[148..]
        )),
        [A]
    );
    assert_eq!(
        read(&format!("[code]{}[/code]", rows(A, " ").trim_end())),
        [A]
    );
    assert_eq!(
        read("# 3 4 #\n# # 2 #\n# 4 # #\n1 2 # #\n"),
        [".34...2..4..12.."]
    );
}

#[test]
fn large_grids_may_have_floats_or_spaces() {
    let value = |at: usize| (at / 12 * 4 + at / 36 + at) % 12 + 1;
    let givens = Vec::from_iter((0..144).map(|at| (value(at) * usize::from(at % 5 < 2)) as u8));
    let writers: [fn(&u8) -> String; 2] = [
        |&value| {
            format!(
                "{:.3}e+0{} ",
                f32::from(value) / if value > 9 { 10.0 } else { 1.0 },
                u8::from(value > 9)
            )
        },
        |&value| {
            if value == 0 {
                "   ".into()
            } else {
                format!("{value:3}")
            }
        },
    ];
    for write in writers {
        let text: String = givens
            .chunks(12)
            .map(|row| row.iter().map(write).collect::<String>() + "\n")
            .collect();
        assert_eq!(
            text.parse::<sudoku_core::Puzzle>().unwrap().values(),
            givens,
            "{text}"
        );
    }
}

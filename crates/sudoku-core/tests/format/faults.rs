//! A bad record is one error that names its line and cause, and costs no other record.

use crate::samples::{A, B, SOLVED, read, rows, spaced};

/// Reads `bad` from line 3, between two good puzzles.
#[track_caller]
fn assert_refused(bad: &str, message: &str) {
    let found = read(&format!("puzzle,solution\n{B}\n{}\n{B}\n", bad.trim_end()));
    assert_eq!(found.len(), 3, "{bad}\n{found:#?}");
    assert_eq!([&found[0], &found[2]], [B, B]);
    assert!(found[1].starts_with(message), "{bad}\n{}", found[1]);
}

#[test]
fn a_wrong_count_is_given() {
    for count in [5, 12, 20, 40, 80, 82, 100] {
        let message = format!("line 3: found {count} cells, but a puzzle has 81");
        assert_refused(&A.repeat(2)[..count], &message);
    }
    assert_refused("00430", "line 3: found 5 cells");
}

#[test]
fn a_stray_symbol_is_placed() {
    assert_refused(
        &format!("{}é{}", &A[..9], &A[10..]),
        "line 3: 'é' in column 10 ",
    );
}

#[test]
fn a_solution_never_passes_for_its_lost_puzzle() {
    for (puzzle, message) in [
        (&A[1..], "line 3: found 80 cells"),
        ("", "line 3: found no puzzle"),
        (
            "4.3E+78",
            "line 3: cannot read a puzzle that a spreadsheet has rounded",
        ),
        ("#NAME?", "line 3: cannot read a spreadsheet's error value"),
        (&"Qz+".repeat(40), "line 3: cannot read this line"),
    ] {
        assert_refused(&format!("{puzzle},{SOLVED}"), message);
    }
}

#[test]
fn a_damaged_grid_is_one_error() {
    let grid = rows(A, "");
    assert_refused(
        &grid[10..],
        "line 3: a grid has 9 rows, but the one that starts here has 8",
    );
    assert_refused(
        &format!("{}{grid}", &grid[..10]),
        "line 3: a grid has 9 rows, but the one that starts here has 10",
    );
    assert_refused(
        &format!("{}{}", &grid[..20], &grid[21..]),
        "line 5: found 8 cells, but a row has 9",
    );
    let table = rows(A, ",");
    assert_refused(&format!("NaN{}", &table[1..]), "line 3: 'N' in column 1 ");
    assert_refused(
        &format!("#N/A{}", &table[1..]),
        "line 3: cannot read a spreadsheet's",
    );
    assert_refused(
        &format!("#REF!{}", &spaced(A, ",")[1..]),
        "line 3: cannot read a spreadsheet's",
    );
}

#[test]
fn a_short_grid_borrows_no_rows_from_the_next() {
    for kept in 1..9 {
        for between in ["\n", "Next\n"] {
            let found = read(&format!(
                "{}{between}{}",
                &rows(A, "")[..10 * kept],
                rows(B, "")
            ));
            assert!(found[0].ends_with(&format!("has {kept}")), "{found:?}");
            assert_eq!(found[1..], [B]);
        }
    }
}

#[test]
fn binary_data_is_one_error() {
    assert_refused("PK\0\u{3}\n\0\0 12\n", "line 3: cannot read binary data");
}

#[test]
fn a_grid_with_a_wrong_row_count_never_shifts_its_neighbours() {
    let good = rows(A, "");
    for (between, frame) in [("", ""), ("===========\n", ""), ("", "+---------+\n")] {
        for lost in 0..9 {
            let short = [&good[..10 * lost], &good[10 * lost + 10..]].concat();
            let mut grids = [&good; 9];
            grids[4] = &short;
            let text = grids.map(|grid| format!("{frame}{grid}{frame}"));
            let found = read(&text.join(between));
            let errors = found.iter().filter(|r| r.starts_with("line ")).count();
            let intact = found.iter().filter(|r| *r == A).count();
            assert_eq!((found.len(), errors + intact), (9, 9), "{found:#?}");
            assert_ne!(found[4], A);
            let most = if text.join(between).contains(['=', '+']) {
                1
            } else {
                3
            };
            assert!(errors <= most, "{found:#?}");
        }
    }
}

#[test]
fn a_mistyped_puzzle_is_not_a_title() {
    let lettered = A.replace('.', "o");
    for bad in [
        spaced(&lettered, " ").replacen('o', ".", 9),
        rows(&lettered, "").replacen('o', ".", 9),
        rows(&lettered, "").replacen('o', ".", 9).replace('\n', " "),
        format!("easy {}", A.replace("...", "…")),
    ] {
        let found = read(&format!("{B}\n{bad}\n{B}\n"));
        assert_eq!(found.len(), 3, "{bad}\n{found:#?}");
        assert!(found[1].starts_with("line "), "{found:#?}");
    }
}

#[test]
fn a_few_rows_of_mixed_forms_are_an_error() {
    let lines = [
        ". . . | . . . | . 3 .",
        ". 2 . | . 4 . | . 19 1",
        "12 3 4 5 6 7 8 9 12",
        "1 2 3 4",
        "------+-------+------",
        "",
    ];
    for choice in 0..lines.len().pow(3) {
        let line = |place| lines[choice / lines.len().pow(place) % lines.len()];
        let text = [lines[0], line(0), line(1), line(2)].join("\n");
        let found = read(&text);
        let is_refused = found.iter().all(|item| item.starts_with("line "));
        assert!(!found.is_empty() && is_refused, "{text}\n{found:#?}");
    }
}

#[test]
fn rows_that_are_too_long_name_the_limit() {
    let padded = |gap: usize| {
        let row =
            |row: &[char]| Vec::from_iter(row.iter().map(char::to_string)).join(&" ".repeat(gap));
        Vec::from_iter(Vec::from_iter(A.chars()).chunks(9).map(row)).join("\n")
    };
    assert_eq!(read(&padded(510)), [A]);
    assert!(read(&padded(511))[0].contains("the limit of 4 KiB"));
}

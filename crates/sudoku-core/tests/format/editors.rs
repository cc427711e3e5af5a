//! SudokuMaker's JSON, the keys of f-puzzles' userscripts, and what may be a rule but is only drawn.

use serde_json::{Value, json};
use sudoku_core::format::{Format, Record, Warning};
use sudoku_core::{Puzzle, Rule};

/// A 4×4 of SudokuMaker with its boxes and these constraints.
fn maker(constraints: Value) -> Value {
    let mut all = vec![
        json!({"type": 0}),
        json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]}),
    ];
    all.extend(constraints.as_array().unwrap().clone());
    let cells = vec![json!({}); 16];
    json!({"formatVersion": "1.5.0", "puzzle": {"type": "sudoku", "size": 4, "cells": cells, "constraints": all}})
}

/// A 4×4 of f-puzzles with these keys.
fn editor(mut keys: Value) -> Value {
    (keys["size"], keys["grid"]) = (4.into(), json!(vec![vec![json!({}); 4]; 4]));
    keys
}

fn read(document: &Value) -> Record {
    document.to_string().parse().unwrap()
}

#[track_caller]
fn assert_is(document: Value, constraints: &str) {
    let expected: Puzzle = format!(".Shape~4x4{constraints}").parse().unwrap();
    assert_eq!(read(&document).to_puzzle(), expected);
}

#[test]
fn a_classic_link_has_no_rules_text() {
    let link = Puzzle::new(sudoku_core::Layout::CLASSIC)
        .to_text(Format::Link)
        .unwrap();
    assert_eq!(link.parse::<Record>().unwrap().rules_text(), None);
}

#[test]
fn sudoku_makers_places_are_the_cells_that_they_number() {
    let clue = |kind: u32, clue: Value| maker(json!([{"type": kind, "clues": [clue]}]));
    assert_is(
        clue(200, json!({"edge": 9, "value": 1})),
        ".WhiteDot~R2C1~R2C2",
    );
    assert_is(clue(202, json!({"edge": 14, "value": 5})), ".V~R2C3~R3C3");
    assert_is(
        clue(303, json!({"corner": 7, "digits": [1, 4]})),
        ".Quad~R1C2~1~4",
    );
    assert_is(
        clue(500, json!({"outerCell": 4, "diagonal": 1, "value": 6})),
        ".LittleKiller~6~R1C3",
    );
    assert_is(
        clue(502, json!({"outerCell": 17, "value": 7})),
        ".XSum~R2~~7",
    );
    assert_is(
        clue(503, json!({"outerCell": 32, "value": 2})),
        ".Skyscraper~C2~~2",
    );
    assert_is(clue(504, json!({"outerCell": 6})), "");
    assert_is(
        maker(json!([{"type": 406, "lines": [[0, 1, 6]], "groups": [20, 10]}])),
        ".Modular~2~R1C1~R1C2~R2C3",
    );
    assert_is(
        maker(json!([{"type": 13, "disabled": true}, {"type": 4000, "cells": [3]}])),
        "",
    );
}

#[test]
fn a_negative_list_spares_the_other_colour_only_if_its_flag_says_so() {
    let breaches = |is_lifted: bool| {
        let mut document = maker(json!([
            {"type": 200, "clues": [], "negative": [1]},
            {"type": 201, "clues": [{"edge": 1, "value": 2}], "negative": [], "overrideNegativeDifferences": is_lifted},
        ]));
        document["puzzle"]["cells"] =
            json!([{"value": 1, "given": true}, {"value": 2, "given": true}]);
        read(&document).to_puzzle().breaches().len()
    };
    assert_eq!((breaches(true), breaches(false)), (0, 1));
}

#[test]
fn a_script_and_a_link_without_rules_are_refused_by_name() {
    let script = maker(json!([{"type": 1000, "definition": {"name": "Knight sums"}}])).to_string();
    for (text, message) in [
        (&*script, "Knight sums (a script, which is never run)"),
        (
            "https://sudokupad.app/sclN4IgxgpgNlDOIC4DawC",
            "SudokuPad's `scl`",
        ),
        ("https://sudokupad.app/abc123", "a short link"),
        (
            "https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VVNb9pAEL3z",
            "Penpa+",
        ),
    ] {
        let error = text.parse::<Record>().unwrap_err().to_string();
        assert!(
            error.contains(message) && (text == script || error.contains("export")),
            "{error}"
        );
    }
}

#[test]
fn a_stored_solution_that_the_rules_do_not_single_out_gives_a_warning() {
    let warnings = |solution: &str, givens: &[usize]| {
        let mut document = maker(json!([]));
        let cell = |(at, digit): (usize, u8)| json!({"value": digit - b'0', "given": givens.contains(&at)});
        document["puzzle"]["cells"] = solution.bytes().enumerate().map(cell).collect();
        read(&document).warnings().to_vec()
    };
    assert_eq!(warnings("1243342143122134", &[0, 6, 9, 15]), []);
    assert_eq!(
        warnings("1243342143122134", &[0]),
        [Warning::OtherSolutions]
    );
    assert_eq!(
        warnings("1143342143122134", &[0, 6, 9, 15]),
        [Warning::WrongSolution]
    );
}

#[test]
fn the_userscripts_keys_are_read() {
    let line = json!([{"lines": [["R1C1", "R1C2", "R2C3"]]}]);
    for (key, name) in [
        ("regionsumline", "RegionSumLine"),
        ("modularline", "Modular~3"),
        ("entropicline", "Entropic"),
        ("zipperline", "Zipper"),
        ("doublearrow", "DoubleArrow"),
        ("lockout", "Lockout~2"),
    ] {
        assert_is(
            editor(json!({key: line})),
            &format!(".{name}~R1C1~R1C2~R2C3"),
        );
    }
    assert_is(
        editor(json!({"xsum": [{"cell": "R5C1", "value": "7"}]})),
        ".XSum~C1~~7",
    );
    assert_is(
        editor(json!({"rowindexer": [{"cells": ["R2C3"]}]})),
        ".Indexing~R~R2C3",
    );
    let pill = json!([{"cells": ["R1C2", "R1C1"], "lines": [["R1C1", "R2C1"]]}]);
    assert_is(
        editor(json!({"arrow": pill})),
        ".Sum~0_=_-10_-1_1~R1C2~R1C1~R2C1",
    );
}

#[test]
fn a_backward_pill_may_hold_a_digit_of_two_figures() {
    let shaft = [
        "R1C1", "R2C1", "R2C2", "R2C3", "R2C4", "R2C5", "R2C6", "R2C7", "R2C8", "R2C9",
    ];
    let arrow = json!([{"cells": ["R1C2", "R1C1"], "lines": [shaft]}]);
    let is_kept = |pill: [u8; 2]| {
        // The shaft sums to 112.
        let mut grid = vec![vec![json!({}); 25]; 25];
        let digits = [pill.to_vec(), vec![2, 3, 4, 5, 6, 22, 21, 24, 25]];
        for (row, digits) in grid.iter_mut().zip(digits) {
            for (cell, digit) in row.iter_mut().zip(digits) {
                *cell = json!({"value": digit, "given": true});
            }
        }
        let editor = json!({"size": 25, "grid": grid, "arrow": arrow});
        read(&editor).to_puzzle().breaches().is_empty()
    };
    assert_eq!(
        [[12, 1], [2, 11], [1, 12]].map(is_kept),
        [true, true, false]
    );
}

#[test]
fn a_drawing_of_no_rule_warns_and_is_kept_when_converted() {
    let line = |source: &str| json!([{"lines": [["R1C1", "R1C2"]], "outlineC": "#0f0", "fromConstraint": source}]);
    for source in ["", "Knight's line"] {
        let record = read(&editor(
            json!({"line": line(source), "ruleset": "Green is odd"}),
        ));
        let copy: Record = record.to_text(Format::Link).unwrap().parse().unwrap();
        assert_eq!(
            (copy.warnings(), copy.rules_text()),
            (&[Warning::DrawnRule][..], Some("Green is odd"))
        );
    }
    let drawn =
        maker(json!([{"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 1.5, "y": 0.5}]]}]));
    assert_eq!(read(&drawn).warnings(), [Warning::DrawnRule]);
}

#[test]
fn a_link_says_its_rules_in_words_and_marks_its_drawings_for_the_userscript() {
    let mut puzzle: Puzzle = ".Renban~R1C1~R1C2.AntiConsecutive".parse().unwrap();
    puzzle
        .add_rule(Rule::Sequence(puzzle.cells().skip(9).take(3).collect()))
        .unwrap();
    let record: Record = puzzle.to_text(Format::Link).unwrap().parse().unwrap();
    assert_eq!((record.to_puzzle(), record.warnings()), (puzzle, &[][..]));
    let words = record.rules_text().unwrap();
    for part in [
        "box holds 1 to 9",
        "not consecutive",
        "Pink lines: A renban",
        "Grey lines: The digits along a sequence",
    ] {
        assert!(words.contains(part), "{words}");
    }
    assert!(
        record
            .to_text(Format::FPuzzles)
            .unwrap()
            .contains(r#""fromConstraint":"Renban""#)
    );
}

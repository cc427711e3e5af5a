//! `puzzle sudoku explain`, `hint`, `rate` and `why`.

use std::fs;

use serde_json::{Value, json};

use crate::run::{Run, puzzle};
use crate::sudoku::{PUZZLE, SOLUTION};

/// It needs only hidden singles in boxes.
const EASY: &str =
    "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
/// Its solution starts 1 2 3 4, 3 4 1 2.
const SMALL: &str = "1..4.4.22..3.3.1";

fn sudoku(arguments: &str, input: &str) -> Run {
    let words: Vec<_> = ["sudoku"].into_iter().chain(arguments.split(' ')).collect();
    puzzle(&words, input)
}

fn value(arguments: &str, input: &str) -> Value {
    sudoku(arguments, input).out.parse().unwrap()
}

fn mixed() -> String {
    format!("{EASY}\n{:.<81}\n{}\n{:.<81}\n", "11", &EASY[1..], "")
}

#[test]
fn the_json_steps_lead_to_the_solution_and_never_remove_a_true_digit() {
    for method in ["full", "pencil"] {
        let answer = value(&format!("explain --json --method {method}"), PUZZLE);
        let mut grid = PUZZLE.as_bytes().to_vec();
        for step in answer["steps"].as_array().unwrap() {
            let marks = |name: &str| {
                let marks: Vec<[usize; 3]> = serde_json::from_value(step[name].clone()).unwrap();
                (marks.into_iter()).map(|[r, c, digit]| (r * 9 + c - 10, b'0' + digit as u8))
            };
            assert!(marks("remove").all(|(at, digit)| SOLUTION.as_bytes()[at] != digit));
            marks("place").for_each(|(at, digit)| grid[at] = digit);
            assert!(step["technique"].is_string() && step["rating"].is_f64());
            assert!(step["text"].as_str().unwrap().ends_with('.'));
            assert!(step["premises"].is_array() && step["cases"].is_array());
        }
        assert_eq!(grid, SOLUTION.as_bytes());
    }
}

#[test]
fn steps_are_numbered_and_end_in_the_solution() {
    let run = sudoku("explain", SMALL);
    assert!(run.out.starts_with("1. ") && run.out.contains("\n8. "));
    assert!(run.out.ends_with("\nSolved: 1234341221434321\n\n"));
    assert_eq!(run.code, 0);
}

#[test]
fn cells_are_lettered_on_request_and_by_the_pencil_method() {
    assert!(sudoku("hint", EASY).out.ends_with("So r1c3 is 8.\n"));
    assert!(
        sudoku("hint --cells B2", EASY)
            .out
            .ends_with("So A3 is 8.\n")
    );
    let pencil = sudoku("explain --method pencil", EASY).out;
    assert!(pencil.contains("Yes or no? J") && !pencil.contains("r9c"));
    assert!(
        sudoku("explain --method pencil --cells r2c2", EASY)
            .out
            .contains("r9c")
    );
}

#[test]
fn every_record_gets_its_answer_on_any_number_of_threads() {
    let run = sudoku("rate", &mixed());
    assert_eq!(run.result(), (2, "1.2\nnone\nerror\nmany\n"));
    run.says("line 3");
    for command in ["explain", "hint", "rate", "why"] {
        let run = sudoku(&format!("{command} --json"), &mixed());
        let status = |line: &str| line.parse::<Value>().unwrap()["status"].clone();
        let statuses: Vec<_> = run.out.lines().map(status).collect();
        assert_eq!(statuses[1..], ["none", "error", "many"]);
        assert_eq!(
            run,
            sudoku(&format!("{command} --json --threads 1"), &mixed())
        );
        assert_eq!(sudoku(command, EASY).code, 0);
        assert_eq!(sudoku(command, &".".repeat(81)).code, 1);
        assert_eq!(sudoku(command, "").code, 2);
        let late = sudoku(&format!("{command} --timeout 0"), PUZZLE);
        assert_eq!(late.result(), (3, "stopped\n"));
    }
}

#[test]
fn a_cap_or_too_few_techniques_end_the_steps_early() {
    assert_eq!(sudoku("rate --cap 1.1", EASY).result(), (1, "capped\n"));
    assert_eq!(sudoku("rate --cap 1.2", EASY).result(), (0, "1.2\n"));
    assert_eq!(
        sudoku("hint --techniques last-cell", EASY).result(),
        (1, "stuck\n")
    );
    let hint = value(
        "hint --json --techniques last-cell --with naked-single",
        EASY,
    );
    assert_eq!(hint["steps"][0]["technique"], "naked-single");
    let hint = value("hint --json --without hidden-single", EASY);
    assert_ne!(hint["steps"][0]["technique"], "hidden-single");

    let run = sudoku("explain --cap 1.2", PUZZLE);
    assert!(run.code == 1 && run.out.contains("1. Hidden single"));
    assert!(
        run.out
            .ends_with("Not solved: the puzzle needs a step harder than 1.2.\n\n")
    );
}

#[test]
fn bad_options_are_named() {
    for (arguments, message) in [
        ("rate --with y-fish", "x-wing"),
        ("rate --cap hard", "such as 4.2"),
        ("hint --cells 22", "r2c2 or B2"),
        ("explain --method pencil --with w-wing", "its own steps"),
        ("explain --step 3", "--svg"),
    ] {
        let run = sudoku(arguments, EASY);
        assert_eq!(run.result(), (2, ""));
        run.says(message);
    }
}

#[test]
fn a_hint_points_out_mistakes_first_and_lists_all_steps_on_request() {
    let game = "1 u3 23 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
    assert_eq!(
        sudoku("hint --from sdx", game).result(),
        (0, "Mistake: r1c2 is not 3.\n")
    );
    assert_eq!(sudoku("explain --from sdx", game).code, 1);
    let mistakes = json!([{"kind": "wrong-digit", "cell": [1, 2]}]);
    assert_eq!(value("hint --from sdx --json", game)["mistakes"], mistakes);
    assert_eq!(sudoku("hint", SOLUTION).result(), (0, "solved\n"));
    let all = value("hint --all --cap 2.3 --json", EASY);
    assert!(all["steps"].as_array().unwrap().len() > 5);
}

#[test]
fn why_names_a_clash_or_givens_that_settle_the_puzzle() {
    let clash = value("why --json", &format!("{:.<81}", "5.35"));
    assert_eq!(clash["clash"], json!([[1, 1, 5], [1, 4, 5]]));
    let lettered = sudoku("why --cells B2", &format!("{:.<81}", "5.35"));
    assert!(lettered.out.ends_with("A1=5, A4=5.\n"));
    let open = value("why --json", "..343412..434321");
    assert_eq!(open["cells"], json!([[1, 1], [1, 2], [3, 1], [3, 2]]));
    assert_eq!(open["add"].as_array().unwrap().len(), 1);
}

#[test]
fn pictures_and_pages_are_written_and_spare_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (input, html, svg) = (path("monday.txt"), path("page.html"), path("step.svg"));
    fs::write(&input, format!("{EASY}\n{PUZZLE}\n")).unwrap();
    let run = |words: &[&str]| puzzle(&[&["sudoku", words[0], &input], &words[1..]].concat(), "");

    run(&["explain", "--html", &html, "--svg", &svg, "--step", "1"]).says("only the first puzzle");
    let page = fs::read_to_string(&html).unwrap();
    assert!(page.contains("monday.txt") && page.contains("So r1c3 is 8."));
    let first = fs::read_to_string(&svg).unwrap();
    fs::remove_file(&svg).unwrap();
    assert_eq!(run(&["hint", "--svg", &svg]).code, 0);
    assert_eq!(fs::read_to_string(&svg).unwrap(), first);

    run(&["explain", "--svg", &svg, "--step", "52"]).says("past the last step, 51");
    run(&["explain", "--html", &input]).says("would overwrite the input");
    assert_eq!(run(&["explain", "--html", &path("no/such.html")]).code, 2);
}

#[test]
fn a_draft_gets_the_steps_that_hold_for_all_its_solutions() {
    let run = sudoku("explain --draft --json", "123.............");
    let answer: Value = run.out.parse().unwrap();
    assert_eq!((run.code, &answer["status"]), (0, &Value::from("many")));
    assert_eq!(answer["steps"][0]["place"].to_string(), "[[1,4,4]]");
    assert_eq!(
        sudoku("explain --draft", "11..............").result(),
        (1, "none\n")
    );
}

#[test]
fn a_hint_comes_in_three_stages() {
    let stage = |detail: &str| sudoku(&format!("hint --detail {detail}"), EASY).out;
    assert_eq!(stage("nudge"), "Look at box 1.\n");
    assert_eq!(stage("technique"), "Hidden single: look at box 1.\n");
    assert_eq!(stage("step"), sudoku("hint", EASY).out);
    let nudge = json!([{"text": "Look at box 1.", "houses": ["box 1"], "cells": []}]);
    assert_eq!(value("hint --json --detail nudge", EASY)["steps"], nudge);
}

#[test]
fn a_hint_can_go_on_to_the_next_digit() {
    let only = "--json --techniques pointing,claiming,naked-single";
    let steps = |command: &str| value(&format!("{command} {only}"), EASY)["steps"].take();
    let (all, needed) = (steps("explain"), steps("hint --next-digit"));
    let (all, needed) = (all.as_array().unwrap(), needed.as_array().unwrap());
    let first = all
        .iter()
        .position(|step| step["place"] != json!([]))
        .unwrap();
    assert_eq!(needed.last().unwrap()["place"], all[first]["place"]);
    assert!(needed.len() <= first, "{needed:?}");
}

#[test]
fn the_players_method_writes_a_line_for_each_step_in_eureka_notation() {
    let text = "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........";
    let run = sudoku("hint --method players --notation eureka", text);
    assert_eq!(run.result(), (0, "Hidden single: r9c3=7\n"));
}

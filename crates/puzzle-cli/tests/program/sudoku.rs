//! `puzzle sudoku solve` and `count`.

use std::fs;

use serde_json::{Value, json};

use crate::run::puzzle;

pub(crate) const PUZZLE: &str =
    "000007004000006003860200000509082000640000080000000700000000042010030000703000009";
pub(crate) const SOLUTION: &str =
    "321597864497816253865243197579182436642375981138964725986751342214639578753428619";
const ENDLESS: &str = "1000000000000000000000";

fn clash() -> String {
    format!("{:.<81}", "11")
}

fn empty() -> String {
    ".".repeat(81)
}

/// One record of each kind: one solution, none, unreadable, and many.
fn mixed() -> String {
    format!("{PUZZLE}\n{}\n{}\n{}\n", clash(), &PUZZLE[1..], empty())
}

fn values(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn every_record_gets_a_line_and_bad_input_wins_the_status() {
    let run = puzzle(&["sudoku", "solve"], &mixed());
    assert_eq!(
        run.result(),
        (2, &*format!("{SOLUTION}\nnone\nerror\nmany\n"))
    );
    run.says("standard input, line 3: found 80 cells");
}

#[test]
fn no_single_solution_exits_1_but_a_count_exits_0() {
    assert_eq!(
        puzzle(&["sudoku", "solve"], &clash()).result(),
        (1, "none\n")
    );
    assert_eq!(
        puzzle(&["sudoku", "solve"], &empty()).result(),
        (1, "many\n")
    );
    assert_eq!(puzzle(&["sudoku", "count"], &clash()).result(), (0, "0\n"));
}

#[test]
fn any_gives_a_valid_grid_or_none() {
    let run = puzzle(&["sudoku", "solve", "--any"], &empty());
    assert!(run.code == 0 && !run.out.contains('.'));
    assert_eq!(puzzle(&["sudoku", "solve"], &run.out), run);
    let run = puzzle(&["sudoku", "solve", "--any"], &clash());
    assert_eq!(run.result(), (1, "none\n"));
}

#[test]
fn reaching_the_limit_is_said_on_standard_error() {
    let input = format!("{PUZZLE}\n{0}\n{0}\n", empty());
    let run = puzzle(&["sudoku", "count", "--limit", "50"], &input);
    assert_eq!(run.result(), (0, "1\n50\n50\n"));
    run.says("line 2: the puzzle reached --limit 50");
    run.says("2 puzzles reached --limit 50");
}

#[test]
fn a_timeout_stops_one_puzzle_and_the_run_goes_on() {
    let arguments = ["sudoku", "count", "--limit", ENDLESS, "--timeout", "0"];
    let run = puzzle(&arguments, &format!("{}\n{PUZZLE}\n", empty()));
    assert_eq!(run.result(), (3, "stopped\nstopped\n"));
    let run = puzzle(&arguments, &mixed());
    assert_eq!(run.result(), (2, "stopped\nstopped\nerror\nstopped\n"));
}

#[test]
fn json_has_one_object_for_each_record() {
    let solved = values(&puzzle(&["sudoku", "solve", "--json"], &mixed()).out);
    let error =
        json!({"line": 3, "status": "error", "error": "found 80 cells, but a puzzle has 81"});
    assert_eq!(
        solved[0],
        json!({"line": 1, "status": "solved", "solution": SOLUTION})
    );
    assert_eq!(solved[1], json!({"line": 2, "status": "none"}));
    assert_eq!(solved[2], error);
    assert_eq!(solved[3]["status"], "many");
    assert_ne!(solved[3]["solutions"][0], solved[3]["solutions"][1]);

    let run = puzzle(&["sudoku", "count", "--json", "--limit", "7"], &mixed());
    let count = |line, status, count| json!({"line": line, "status": status, "count": count});
    let expected = [
        count(1, "exact", 1),
        count(2, "exact", 0),
        error,
        count(4, "limit", 7),
    ];
    assert_eq!(values(&run.out), expected);
}

#[test]
fn results_and_messages_do_not_depend_on_the_threads() {
    let input = mixed().repeat(1500);
    let one = puzzle(&["sudoku", "solve", "--threads", "1"], &input);
    assert_eq!(
        one.out,
        format!("{SOLUTION}\nnone\nerror\nmany\n").repeat(1500)
    );
    assert_eq!(puzzle(&["sudoku", "solve", "--threads", "4"], &input), one);
}

#[test]
fn from_settles_an_ambiguous_line() {
    let dashes = "-".repeat(81);
    assert_eq!(puzzle(&["sudoku", "solve"], &dashes).code, 2);
    let run = puzzle(&["sudoku", "solve", "--from", "line"], &dashes);
    assert_eq!(run.result(), (1, "many\n"));
}

#[test]
fn svg_draws_the_first_puzzle_and_never_replaces_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.svg");
    let path = path.to_str().unwrap();
    let run = puzzle(
        &["sudoku", "solve", "--svg", path],
        &format!("{PUZZLE}\n{}", clash()),
    );
    assert_eq!(run.result(), (1, &*format!("{SOLUTION}\nnone\n")));
    run.says("only the first puzzle");
    let svg = fs::read_to_string(path).unwrap();
    assert_eq!(svg.matches("</text>").count(), 81);

    puzzle(&["sudoku", "solve", path, "--svg", path], "").says("would overwrite the input");
    assert_eq!(fs::read_to_string(path).unwrap(), svg);
    let run = puzzle(&["sudoku", "solve", "--svg", &format!("{path}/x")], PUZZLE);
    assert_eq!(run.code, 2);
    run.says("cannot write");
}

#[test]
fn other_sizes_and_rules_share_a_stream_with_classic_puzzles() {
    let input = format!("{PUZZLE}\n.....1..1.43.31.\n{PUZZLE}\n");
    assert_eq!(
        puzzle(&["sudoku", "count"], &input).result(),
        (0, "1\n2\n1\n")
    );
    let empty = ".".repeat(16);
    assert_eq!(
        puzzle(&["sudoku", "count", "--box", "1x4"], &empty).out,
        "576\n"
    );
    assert_eq!(
        puzzle(&["sudoku", "count", "--rule", "diagonal"], &empty).out,
        "48\n"
    );
}

#[test]
fn convert_keeps_the_puzzle_or_says_what_it_would_drop() {
    for format in [
        "line",
        "grid",
        "sdk",
        "csv",
        "pencil-marks",
        "candidates",
        "sdx",
        "link",
    ] {
        let text = puzzle(&["sudoku", "convert", "--to", format], PUZZLE).out;
        assert_eq!(
            puzzle(&["sudoku", "solve"], &text).out.trim(),
            SOLUTION,
            "{format}"
        );
    }
    let run = puzzle(
        &["sudoku", "convert", "--to", "sdk", "--rule", "anti-king"],
        PUZZLE,
    );
    assert_eq!(run.result(), (2, ""));
    run.says("would drop the rule \"anti-king\"");
}

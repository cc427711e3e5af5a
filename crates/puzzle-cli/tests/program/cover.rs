//! `puzzle cover`.

use crate::run::puzzle;

const TWO: &str = "a b | x\na x:1\nb x:1\na b\nx\n";
const CLEAN: &str = "a b | x\na x:1\nb x:1\na b\n";

#[test]
fn counts_and_warns() {
    let run = puzzle(&["cover", "count"], TWO);
    assert_eq!(run.result(), (0, "2\n"));
    run.says("standard input, line 5: warning: the option has no primary item");
    let run = puzzle(&["cover", "count", "--json", "--part", "1/2"], CLEAN);
    assert_eq!(run.result(), (0, "{\"status\":\"exact\",\"count\":1}\n"));
}

#[test]
fn lists() {
    let run = puzzle(&["cover", "list"], TWO);
    assert_eq!(run.result(), (0, "a x:1\nb x:1\n\na b\n"));
    let run = puzzle(&["cover", "list", "--json"], "a\na");
    assert_eq!(run.out, "{\"options\":[\"a\"],\"positions\":[0]}\n");
    assert_eq!(puzzle(&["cover", "list"], "a b\na").result(), (1, ""));
}

#[test]
fn bad_input_and_timeouts_have_their_statuses() {
    let run = puzzle(&["cover", "count"], "a\nb");
    assert_eq!(run.result(), (2, ""));
    run.says("line 2: item \"b\" is not declared");
    let run = puzzle(&["cover", "count", "--timeout", "0"], TWO);
    assert_eq!(run.result(), (3, "stopped\n"));
}

/// The domino tilings of a strip of 2×24 cells, which are the 25th Fibonacci number.
fn strip() -> String {
    let items = (0..48).map(|cell| format!("{cell} "));
    let along = (2..48).map(|cell| format!("\n{} {cell}", cell - 2));
    let across = (0..24).map(|n| format!("\n{} {}", 2 * n, 2 * n + 1));
    items.chain(along).chain(across).collect()
}

#[test]
fn threads_memory_and_parts_leave_the_count_alone() {
    let count = |options: &[&str]| {
        let run = puzzle(&[&["cover", "count"], options].concat(), &strip());
        run.out.trim().parse::<u64>().unwrap()
    };
    for threads in ["1", "3"] {
        assert_eq!(count(&["--threads", threads]), 75_025);
        let part = |part| count(&["--threads", threads, "--memory", "0", "--part", part]);
        assert_eq!(part("1/2") + part("2/2"), 75_025);
    }
}

#[test]
fn a_stopped_run_says_so_in_every_form() {
    let run = puzzle(&["cover", "count", "--json", "--timeout", "0"], CLEAN);
    assert_eq!(run.result(), (3, "{\"status\":\"stopped\",\"count\":0}\n"));
    let run = puzzle(&["cover", "list", "--timeout", "0"], TWO);
    assert_eq!(run.result(), (3, ""));
    run.says("stopped by --timeout");
}

#[test]
fn a_matrix_needs_its_option() {
    let matrix = "1 0 0 1\n0 1 1 0\n1 1 0 0\n0 0 1 1\n";
    let run = puzzle(&["cover", "count", "--from", "matrix"], matrix);
    assert_eq!(run.result(), (0, "2\n"));
    let run = puzzle(&["cover", "list", "--from", "matrix"], "a,b\n0,1\n1,0");
    assert_eq!(run.result(), (0, "b\na\n"));
    let run = puzzle(&["cover", "count"], matrix);
    assert_eq!(run.result(), (2, ""));
    run.says("--from matrix");
}

#[test]
fn each_kind_of_warning_is_printed_once() {
    let run = puzzle(&["cover", "count", "--json"], "a |x\nx\nx\na");
    run.says("2 warnings like that of line 2");
    let record: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(record["count"], 1);
    assert!(
        record["warnings"][0]
            .as_str()
            .unwrap()
            .starts_with("line 2: ")
    );
}

#[test]
fn lists_the_cheapest_in_order() {
    let costed = "a b\na b |9\na |3\nb |1 |4\n";
    let run = puzzle(&["cover", "list", "--cheapest", "5"], costed);
    assert_eq!(run.result(), (0, "a |3\nb |5\n\na b |9\n"));
    let run = puzzle(&["cover", "list", "--cheapest", "1", "--json"], costed);
    let record = r#"{"options":["a |3","b |5"],"positions":[1,2],"cost":8}"#;
    assert_eq!(run.out.trim_end(), record);
    let run = puzzle(&["cover", "list", "--cheapest", "1"], "a b\na |2");
    assert_eq!(run.result(), (1, ""));
    let run = puzzle(&["cover", "list", "--cheapest", "0"], costed);
    assert_eq!(run.result(), (2, ""));
}

#[test]
fn samples_follow_their_seed() {
    let sample = |options: &[&str]| {
        puzzle(
            &[&["cover", "sample", "-n", "3"], options].concat(),
            &strip(),
        )
        .out
    };
    let seven = sample(&["--seed", "7"]);
    assert_eq!(
        Vec::from_iter(seven.split("\n\n").map(|s| s.lines().count())),
        [24; 3]
    );
    assert_eq!(sample(&["--seed", "7", "--threads", "1"]), seven);
    assert_ne!(sample(&["--seed", "8"]), seven);
    assert_eq!(puzzle(&["cover", "sample"], "a b\na").result(), (1, ""));
    let run = puzzle(&["cover", "sample", "--timeout", "0"], CLEAN);
    assert_eq!(run.result(), (3, ""));
}

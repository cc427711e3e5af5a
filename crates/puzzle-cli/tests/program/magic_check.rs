//! `puzzle magic check`, `count` and `list`.

use crate::run::puzzle;

#[test]
fn check_reports_each_square_and_goes_on_after_a_faulty_one() {
    let run = puzzle(&["magic", "check", "1 8 6 / 9 4 2 / 5 3 7"], "");
    let report = "order: 3\nconstant: 15\nkinds: semi-magic, normal\ndiagonal sums to 12, not 15\n";
    assert_eq!(run.result(), (1, report));

    let run = puzzle(
        &["magic", "check", "--json"],
        &format!("1 2\n3\n\n{}", u128::MAX),
    );
    assert_eq!(run.code, 2);
    run.says("line 2");
    assert!(
        run.out
            .contains(&format!(r#"{{"order":1,"constant":{},"#, u128::MAX))
    );
}

#[test]
fn count_and_list_tell_none_from_out_of_reach() {
    assert_eq!(puzzle(&["magic", "count", "4"], "").result(), (0, "880\n"));
    assert_eq!(puzzle(&["magic", "count", "2"], "").result(), (0, "0\n"));
    assert_eq!(
        puzzle(&["magic", "list", "3"], "").result(),
        (0, "2 7 6\n9 5 1\n4 3 8\n")
    );
    assert_eq!(puzzle(&["magic", "list", "2"], "").result(), (1, ""));
    let refused = puzzle(&["magic", "count", "6"], "");
    assert_eq!(refused.code, 2);
    refused.says("out of reach");
    let stopped = puzzle(&["magic", "count", "6", "--timeout", "0.05"], "");
    assert_eq!(stopped.result(), (3, "stopped\n"));
}

#[test]
fn check_reads_labelled_squares_and_warns_of_its_choices() {
    let text =
        "Lo Shu: 4 9 2 / 3 5 7 / 8 1 6\nMy try: 1 2 3 / 4 5 6 / 7 8 9\n\n8 1 6\n3 5 7\n4 9 2\n";
    let run = puzzle(&["magic", "check", "--json"], text);
    let is_magic: Vec<_> = run
        .out
        .lines()
        .map(|line| line.contains(r#""magic""#))
        .collect();
    assert_eq!((run.code, is_magic), (1, vec![true, false, true]));
    assert_eq!(
        puzzle(&["magic", "check", "Lo Shu: 4 9 2 / 3 5 7 / 8 1 6"], "").code,
        0
    );

    let run = puzzle(
        &["magic", "check", "--json"],
        ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2",
    );
    run.says("line 1: warning: numbers that count");
    assert!(
        run.out
            .contains(r#""warnings":["line 1: numbers that count"#)
    );
}

#[test]
fn count_uses_structure_or_estimates() {
    let run = puzzle(&["magic", "count", "8", "--kind", "most-perfect"], "");
    assert_eq!(run.result(), (0, "368640\n"));
    let run = puzzle(
        &["magic", "count", "4", "--estimate", "--samples", "1000"],
        "",
    );
    let figures: Vec<f64> = run
        .out
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    assert!(
        figures.len() == 2 && (figures[0] - 880.0).abs() < 4.0 * figures[1],
        "{figures:?}"
    );
}

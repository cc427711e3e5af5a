//! `puzzle sudoku generate`.

use std::fs;

use serde_json::Value;
use sudoku_core::{Generator, Puzzle, Sudoku, Technique};

use crate::run::{Run, puzzle};

fn run(options: &str, more: &[&str]) -> Run {
    let words = ["sudoku", "generate"].into_iter();
    let words = words.chain(options.split_whitespace()).chain(more.to_vec());
    puzzle(&words.collect::<Vec<_>>(), "")
}

/// The lines of a seeded run that must succeed.
fn generate(options: &str) -> String {
    let run = run(options, &["--seed", "7"]);
    assert_eq!((run.code, &*run.err), (0, ""), "{options}");
    run.out
}

fn classic(options: &str) -> Vec<Sudoku> {
    let lines = generate(options);
    lines.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn a_seed_gives_the_librarys_puzzles_on_any_threads() {
    let expected = Generator::new(7).puzzles().take(40).map(Result::unwrap);
    let expected: Vec<_> = expected.collect();
    assert_eq!(classic("-n 40 --threads 1"), expected);
    assert_eq!(classic("-n 40 --threads 4"), expected);
    assert_eq!(classic("-n 2 --skip 38"), expected[38..]);
    assert_eq!(classic(""), expected[..1]);
    assert_eq!(classic("-n 0"), []);
}

#[test]
fn a_fresh_seed_is_said_and_repeats_the_run() {
    let first = run("", &[]);
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(run("--seed", &[seed]).result(), first.result());
    assert_ne!(run("", &[]).out, first.out);
}

#[test]
fn puzzles_have_what_was_asked_for() {
    for sudoku in classic("-n 3 --rating 2.0..3.0 --symmetry half-turn --givens 28..32") {
        assert!((20..=30).contains(&sudoku.rate().unwrap().to_tenths()));
        assert!((28..=32).contains(&sudoku.givens().count()));
        let filled = sudoku.values().map(|value| value != 0);
        assert!(filled.iter().eq(filled.iter().rev()));
    }
    let explanation = classic("--needs x-wing")[0].explain().unwrap();
    assert!((explanation.steps().iter()).any(|step| step.technique() == Technique::XWing));
    let grid = classic("--full")[0];
    assert!(grid.is_filled() && grid.solve().is_ok());
    let minimal = classic("--minimal --symmetry diagonal")[0];
    for (cell, _) in minimal.givens() {
        let mut fewer = minimal;
        fewer.set(cell, None).unwrap();
        assert!(fewer.solve().is_err());
    }
}

#[test]
fn a_pattern_is_typed_or_read_from_a_file() {
    let pattern = "x.".repeat(40) + "x";
    let made = generate(&format!("--pattern {pattern}"));
    assert_eq!(made.trim_end().replace(char::is_numeric, "x"), pattern);

    let rows = (0..9).map(|row| format!("{}\r\n", &pattern[row * 9..][..9]));
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &file,
        format!("\u{feff}Mine\r\n{}", String::from_iter(rows)),
    )
    .unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(run("--seed 7 --pattern", &[path]).result(), (0, &*made));
    run("--size 6 --pattern", &[path]).says("--pattern makes a side of 9");
}

#[test]
fn every_kind_is_one_line_that_solve_reads_back() {
    let kinds = [
        "--size 1",
        "--size 3",
        "--size 16",
        "--box 3x2",
        "--rule diagonal",
        "--size 6 --killer",
        "--size 6 --jigsaw",
    ];
    for kind in kinds {
        let lines = generate(&format!("-n 2 {kind}"));
        assert_eq!(lines.lines().count(), 2, "{kind}");
        let first: Puzzle = lines.lines().next().unwrap().parse().unwrap();
        assert_eq!(first.layout().is_jigsaw(), kind.contains("jigsaw"));
        let has_rules = kind.contains("rule") || kind.contains("killer");
        assert_eq!(first.has_rules(), has_rules);
        let solved = puzzle(&["sudoku", "solve"], &lines);
        assert_eq!((solved.code, solved.out.lines().count()), (0, 2), "{kind}");
    }
}

#[test]
fn json_and_other_formats_hold_the_same_puzzles() {
    let sudoku = classic("--skip 3")[0];
    let expected = serde_json::json!({
        "seed": 7,
        "number": 3,
        "puzzle": sudoku.to_string(),
        "givens": sudoku.givens().count(),
        "rating": f64::from(sudoku.rate().unwrap().to_tenths()) / 10.0,
        "solution": sudoku.solve().unwrap().to_string(),
    });
    let json: Value = serde_json::from_str(&generate("--skip 3 --json")).unwrap();
    assert_eq!(json, expected);
    for format in ["grid", "csv", "link"] {
        let text = generate(&format!("-n 3 --to {format}"));
        let lines = puzzle(&["sudoku", "convert", "--to", "line"], &text);
        assert_eq!(lines.out, generate("-n 3"), "{format}");
    }
}

#[test]
fn a_killer_is_basic_and_has_no_givens() {
    let made: serde_json::Value = generate("--killer --json").parse().unwrap();
    assert!(made["givens"] == 0 && made["rating"].as_f64().unwrap() <= 3.2);
}

#[test]
fn the_picture_has_the_first_puzzle_and_the_page_all() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, html] = ["a.svg", "a.html"].map(|name| folder.path().join(name));
    let files = [
        "--svg",
        svg.to_str().unwrap(),
        "--html",
        html.to_str().unwrap(),
    ];
    run("-n 3 --seed 7 --title <Monday>", &files).says("--svg drew only the first");
    let first = classic("")[0].picture().to_svg();
    assert_eq!(fs::read_to_string(svg).unwrap(), first);
    let page = fs::read_to_string(html).unwrap();
    assert_eq!(page.matches("<span>Rating").count(), 6);
    assert!(page.contains(&first) && page.contains("<h1>&lt;Monday>"));
}

#[test]
fn a_request_that_fails_says_why_and_prints_nothing() {
    for (options, code, cause) in [
        ("--givens 16", 1, "at least 17 givens"),
        ("--size 4 --rating 9.0", 1, "rated above"),
        ("--rating 4..3", 2, "the lower end comes first"),
        ("--rating hard", 2, "such as 3.0..4.5"),
        ("--givens -1", 2, "whole numbers"),
        ("--size 9 --box 2x3", 2, "--box makes a side of 6"),
        ("--full --killer", 2, "cannot be used with"),
        ("--size 6 --killer --to line", 2, "would drop"),
        ("--pattern missing.txt", 2, "cannot read --pattern"),
        ("--skip 18446744073709551615", 2, "add up to more"),
        ("-n 1000 --givens 17 --timeout 0.05", 3, "made 0 of 1000"),
    ] {
        let run = run(options, &["--seed", "7"]);
        assert_eq!(run.result(), (code, ""), "{options}");
        run.says(cause);
    }
}

#[test]
fn levels_and_clues_are_the_same_on_any_threads_and_rate_as_asked() {
    let options = "-n 6 --size 6 --clues thermometer,kropki --level medium";
    let made = generate(&format!("{options} --threads 1"));
    assert_eq!(made, generate(&format!("{options} --threads 4")));
    let rate = |scale| puzzle(&["sudoku", "rate", "--scale", scale], &made).out;
    assert_eq!(rate("level"), "medium\n".repeat(6));
    let effort = |line: &str| line.parse::<Puzzle>().unwrap().explain().unwrap().effort();
    let efforts = made.lines().map(|line| format!("{}\n", effort(line)));
    assert_eq!(rate("effort"), String::from_iter(efforts));
}

#[test]
fn a_note_points_to_the_level_and_to_the_symmetry_of_cages() {
    run("--size 6 --rule anti-king --seed 1", &[]).says("--level");
    run("--size 6 --killer --symmetry half-turn --seed 1", &[]).says("--clue-symmetry");
    generate("--size 6 --killer --symmetry half-turn --clue-symmetry half-turn");
}

//! Files as people bring them. Each row of `cases/expected.tsv` has a file, a command and its output.

use serde_json::Value;

use crate::run::{Run, puzzle};

fn run(file: &str, command: &str) -> Run {
    let path = format!("{}/tests/cases/{file}", env!("CARGO_MANIFEST_DIR"));
    puzzle(&Vec::from_iter(command.split(' ').chain([&*path])), "")
}

#[test]
fn each_file_gets_its_answer() {
    for row in include_str!("../cases/expected.tsv").lines() {
        let [file, command, expected] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("not three fields: {row}");
        };
        let found = run(file, command);
        let words = Vec::from_iter(found.out.split_whitespace()).join(" ");
        assert_eq!(words, expected, "{file}: {}", found.err);
    }
}

#[test]
fn a_pipe_gets_the_standard_symbols_and_a_note() {
    for command in ["sudoku solve", "sudoku convert --to line"] {
        let standard = run("hex-0f.txt", command);
        assert!(standard.out.contains('G') && !standard.out.contains('0'));
        standard.says("--print-symbols input");

        let asked = run("hex-0f.txt", &format!("{command} --print-symbols standard"));
        assert_eq!((&asked.out, &*asked.err), (&standard.out, ""));

        let own = run("hex-0f.txt", &format!("{command} --print-symbols input"));
        assert!(own.out.contains('0') && !own.out.contains('G') && own.err.is_empty());
    }
}

#[test]
fn json_quotes_any_symbol() {
    let options = ["--alphabet", "ab\\d", "--print-symbols", "input", "--json"];
    let command = [&["sudoku", "solve"], &options[..]].concat();
    let answer: Value = serde_json::from_str(&puzzle(&command, "a..d.\\.bb....d.a").out).unwrap();
    assert_eq!(answer["solution"], "ab\\dd\\abbad\\\\dba");
}

#[test]
fn a_title_in_another_encoding_is_read_or_warned_of() {
    let named = run("latin-1.csv", "sudoku convert --to csv --encoding latin1");
    assert!(named.out.contains("Rätsel") && named.err.is_empty());

    let unnamed = run("latin-1.csv", "sudoku solve --json");
    unnamed.says("line 2: warning: ");
    unnamed.says("--encoding");
    let answer: Value = serde_json::from_str(&unnamed.out).unwrap();
    assert_eq!((unnamed.code, &answer["status"]), (0, &"solved".into()));
    assert!(answer["warnings"][0].as_str().unwrap().contains("UTF-8"));
}

#[test]
fn titles_and_solutions_are_read_whole() {
    let table = run("two-line-title.csv", "sudoku convert --to sdk");
    assert!(table.out.contains("#DWeek 1 Monday\n"), "{}", table.out);
    let cages = run("metadata-cages.json", "sudoku convert --to csv");
    assert!(
        cages.out.contains(",1234341221434321,Foo,"),
        "{}",
        cages.out
    );
}

#[test]
fn a_warning_is_said_once_and_counted() {
    let drawn = include_str!("../cases/drawn-rule.json");
    let plain = "1..4.3.22....4.1";
    let input = format!("{drawn}\n{plain}\n{drawn}\n");
    let counted = puzzle(&["sudoku", "count", "--json"], &input);
    assert_eq!(counted.err.matches("may be a rule").count(), 1);
    counted.says("in all, 2 warnings");
    let warned = counted.out.lines().map(|line| line.contains("warnings"));
    assert!(warned.eq([true, false, true]), "{}", counted.out);
    assert_eq!(
        run("drawn-rule.json", "sudoku count").result(),
        (0, "288\n")
    );
}

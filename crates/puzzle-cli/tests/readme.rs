//! Runs the commands in the repository's README, and compares what they print with what it shows.

use std::process::Command;

const README: &str = include_str!("../../../README.md");

fn output(arguments: &str) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_puzzle"));
    let output = program.args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_transcripts_are_what_the_program_prints() {
    let readme = README.replace("$ cargo run --release -- ", "$ puzzle ");
    let transcripts = readme.split("```console").skip(1);
    let transcripts = transcripts.map(|rest| rest.split_once("```").unwrap().0);
    let runs = transcripts.flat_map(|transcript| transcript.split("\n$ "));
    let runs = Vec::from_iter(runs.filter_map(|run| run.strip_prefix("puzzle ")));
    assert!(runs.len() > 1);
    for run in runs {
        let (arguments, shown) = run.trim_end().split_once('\n').unwrap();
        let printed = output(arguments.trim_end());
        let (printed, shown) = (printed.trim_end(), shown.replace('\r', ""));
        let agrees = match shown.strip_suffix('…') {
            Some(start) => printed.starts_with(start),
            None => printed == shown,
        };
        assert!(agrees, "{run}\nbut got\n{printed}");
    }
}

//! What all commands share: input, usage errors and pipes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::run::{puzzle, start};
use crate::sudoku::{PUZZLE, SOLUTION};

/// Turns a hang into a failure.
fn finishes(test: impl FnOnce() + Send + 'static) {
    let (done, wait) = mpsc::channel();
    thread::spawn(move || {
        test();
        done.send(())
    });
    wait.recv_timeout(Duration::from_secs(60)).unwrap();
}

#[test]
fn input_is_a_file_or_standard_input_or_typed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("one.txt");
    fs::write(&file, format!("\u{feff}A title\r\n\r\n{PUZZLE}")).unwrap();
    let dashes = PUZZLE.replace('0', "-");
    let rows: Vec<_> = (0..9).map(|row| &dashes[9 * row..][..9]).collect();
    let expected = format!("{SOLUTION}\n");
    for typed in [file.to_str().unwrap(), PUZZLE, &dashes, &rows.join("\n")] {
        let run = puzzle(&["sudoku", "solve", typed, "--threads", "1"], "");
        assert_eq!((run.result(), &*run.err), ((0, &*expected), ""), "{typed}");
    }
    for arguments in [&["sudoku", "solve"][..], &["sudoku", "solve", "-"]] {
        assert_eq!(puzzle(arguments, PUZZLE).result(), (0, &*expected));
    }
}

#[test]
fn bad_usage_exits_2_and_names_the_cause() {
    for (arguments, cause) in [
        (&["missing.txt"][..], "cannot open missing.txt"),
        (&["src"], "src is a folder"),
        (&["--thread", "2"], "'--threads'"),
        (&["--threads", "0"], "from 1 up"),
        (&["--timeout", "-1"], "number of seconds"),
        (&["--timeout", "NaN"], "number of seconds"),
        (&["--limit", "-1"], "whole number"),
        (&["--from", "pdf"], "unknown format"),
        (&[], "standard input: found no puzzle"),
    ] {
        let run = puzzle(&[&["sudoku", "count"], arguments].concat(), "# nothing\n");
        assert_eq!(run.result(), (2, ""), "{arguments:?}");
        run.says(cause);
    }
}

#[test]
fn huge_option_values_are_harmless() {
    let options = ["--threads", "4000000000", "--timeout", "1e300"];
    let run = puzzle(&[&["sudoku", "count"][..], &options].concat(), PUZZLE);
    assert_eq!(run.result(), (0, "1\n"));
}

#[test]
fn help_gives_examples() {
    let run = puzzle(&["--help"], "");
    assert!(run.code == 0 && run.out.contains("Examples:"), "{run:?}");
    for group in ["sudoku", "magic", "queens", "recursion", "cover"] {
        let help = puzzle(&[group, "--help"], "").out;
        let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        let commands = Vec::from_iter(names.filter(|&name| name != "help"));
        assert!(commands.len() >= 2, "{help}");
        for command in commands {
            let run = puzzle(&[group, command, "--help"], "");
            let examples = run.out.split_once("Examples:").map_or("", |(_, rest)| rest);
            let call = format!("puzzle {group} {command}");
            assert!(run.code == 0 && examples.contains(&call), "{run:?}");
        }
    }
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_sent() {
    finishes(|| {
        for threads in ["1", "2"] {
            let mut child = start(&["sudoku", "solve", "--threads", threads]);
            let mut stdin = child.stdin.take().unwrap();
            let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
            for _ in 0..20 {
                writeln!(stdin, "{PUZZLE}").unwrap();
                assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
            }
            drop(stdin);
            assert!(child.wait().unwrap().success());
        }
    });
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_while_input_is_still_open() {
    finishes(|| {
        let mut child = start(&["sudoku", "solve"]);
        let mut stdin = child.stdin.take().unwrap();
        drop(child.stdout.take());
        // A process that another test is just starting may hold the pipe open for a moment.
        while writeln!(stdin, "{PUZZLE}").is_ok() {
            thread::sleep(Duration::from_millis(20));
        }
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    });
}

#[test]
fn completions_know_the_subcommands() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let run = puzzle(&["completions", shell], "");
        assert!(run.code == 0 && run.out.contains("hanoi"), "{shell}");
    }
}

#[test]
fn a_file_is_written_although_the_pipe_has_closed() {
    finishes(|| {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("out");
        for (command, end) in [
            ("sudoku generate --seed 1 -n 3 --html", "</html>"),
            ("sudoku solve --svg", "</svg>"),
            ("sudoku explain --html", "</html>"),
            ("magic make 5 --svg", "</svg>"),
            ("queens list 18 --svg", "</svg>"),
            (
                "recursion factorial 3000 --table --depth 1 --html",
                "</html>",
            ),
        ] {
            let mut words: Vec<_> = command.split(' ').collect();
            words.push(file.to_str().unwrap());
            let mut child = start(&words);
            drop(child.stdout.take());
            // The input never ends.
            let mut stdin = child.stdin.take().unwrap();
            while writeln!(stdin, "{PUZZLE}").is_ok() {}
            assert!(child.wait().unwrap().success(), "{command}");
            assert!(fs::read_to_string(&file).unwrap().trim().ends_with(end));
            fs::remove_file(&file).unwrap();
        }
    });
}

#[test]
fn two_files_cannot_have_one_name() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, html] = ["a", "./a"].map(|name| folder.path().join(name));
    let [svg, html] = [&svg, &html].map(|path| path.to_str().unwrap());
    let run = puzzle(&["sudoku", "explain", "--svg", svg, "--html", html], PUZZLE);
    assert_eq!(run.result(), (2, ""));
    run.says("--svg and --html both name");
}

#[cfg(unix)]
#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    let draw = |limit: &str| {
        let script = format!(r#"trap '' XFSZ; {limit} "$0" magic make 9 --svg "$1""#);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_puzzle")]);
        shell.arg(&link).output().unwrap().status.code()
    };
    assert_eq!(draw("ulimit -f 1;"), Some(2));
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

    assert_eq!(draw(""), Some(0));
    assert!(fs::read_to_string(&file).unwrap().starts_with("<svg"));
    assert!(link.is_symlink());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

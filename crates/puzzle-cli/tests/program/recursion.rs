//! `puzzle recursion`.

use std::io::{BufRead, BufReader};

use crate::run::{Run, puzzle, start};

fn recursion(line: &str) -> Run {
    let words: Vec<&str> = ["recursion"].into_iter().chain(line.split(' ')).collect();
    puzzle(&words, "")
}

#[test]
fn each_command_prints_its_result_and_calls() {
    for (line, expected) in [
        (
            "factorial 25 --calls",
            "15511210043330985984000000\ncalls: 25\n",
        ),
        ("factorial 3 --table", "1! = 1\n2! = 2\n3! = 6\n"),
        ("gcd 128 12 --calls", "4\ncalls: 4\n"),
        (
            "gcd -36893488147419103232 55340232221128654848",
            "18446744073709551616\n",
        ),
        ("fib 100", "354224848179261915075\n"),
        ("fib 10 --method naive --calls", "55\ncalls: 177\n"),
        ("fib 10 --method pair --calls", "55\ncalls: 10\n"),
        ("fib 10 --method memo --calls", "55\ncalls: 19\n"),
        ("fib 10 --calls --json", "55\n{\"calls\":4}\n"),
        ("search 60 5 8 9 11 13 17 23 32 45 52 60 72", "10\n"),
        ("search 1 [0, 1, 1, 1, 2]", "1\n"),
        ("search 10 -2.5 9.75 10.0", "2\n"),
        ("search 3 1;2;3", "2\n"),
        ("search 4 -3,-1,4 --calls", "2\ncalls: 3\n"),
        ("search -.5 -3, -1; -.5 4", "2\n"),
        ("search 4 -9,-8,-7,-6,-5,-4,-3 4", "7\n"),
        ("factorial 2 --table --timeout 600", "1! = 1\n2! = 2\n"),
        ("fib 10 --calls --timeout 600", "55\ncalls: 4\n"),
        ("search fig apple,fig,pear", "1\n"),
        (
            "hanoi 2 --calls",
            "disc 1: 1 -> 3\ndisc 2: 1 -> 2\ndisc 1: 3 -> 2\ncalls: 3\n",
        ),
        (
            "hanoi 1 --from 3 --json",
            "{\"disc\":1,\"from\":3,\"to\":2}\n",
        ),
        ("hanoi 1 --from 2", "disc 1: 2 -> 3\n"),
        ("hanoi 1 --to 1", "disc 1: 2 -> 1\n"),
        ("hanoi 1 --to 3", "disc 1: 1 -> 3\n"),
        ("permute ABC", "ABC\nACB\nBAC\nBCA\nCBA\nCAB\n"),
        ("permute e\u{301}x", "e\u{301}x\nxe\u{301}\n"),
        (
            "gcd 8 4 --tree --calls",
            "4\n\ngcd(8, 4) = 4\n└── gcd(4, 0) = 4\ncalls: 2\n",
        ),
    ] {
        assert_eq!(recursion(line).result(), (0, expected), "{line}");
    }
    assert_eq!(recursion("search 10 9 11").result(), (1, "not found\n"));
    assert_eq!(recursion("search 10").result(), (1, "not found\n"));
    assert!(recursion("fib 20 --compare").out.contains(" 21891 "));
    assert!(recursion("hanoi 2 --dot").out.starts_with("digraph"));
}

#[test]
fn spaces_separate_numbers_but_not_the_words_of_a_name() {
    for (list, position) in [
        (&["3", "1 2", "3 4"][..], "2\n"),
        (&["3", " [1 2, 3] "], "2\n"),
        (&["fig", "apple fig"], "1\n"),
        (&["new york", "new york"], "0\n"),
        (&["oslo", "new york", "oslo"], "1\n"),
    ] {
        let child = start(&[&["recursion", "search"], list].concat());
        let out = child.wait_with_output().unwrap().stdout;
        assert_eq!(String::from_utf8(out).unwrap(), position, "{list:?}");
    }
}

#[test]
fn bad_or_hopeless_requests_are_refused_with_the_reason() {
    for (line, reason) in [
        ("factorial 10000001", "limit of 10000000"),
        ("factorial -1", "from 0"),
        ("fib 100000001", "limit of 100000000"),
        ("fib 100 --method naive", "limit of N = 45"),
        ("gcd 1.5 2", "whole number"),
        ("search 1 3 2", "2 at position 1 comes after 3"),
        ("search x 9 10", "is not one"),
        ("search 10 9 10 x", "\"x\" is not a number"),
        ("hanoi 3 --from 2 --to 2", "both peg 2"),
        ("hanoi 3 --to 0", "1, 2 or 3"),
        ("hanoi 3 --to 4", "1, 2 or 3"),
        ("hanoi 64 --tree --calls", "too many"),
        ("hanoi 3 --depth 2", "--tree"),
        ("hanoi 3 --tree --depth 0", "levels, from 1"),
    ] {
        let run = recursion(line);
        assert_eq!(run.result(), (2, ""), "{line}");
        run.says(reason);
    }
}

#[test]
fn a_hopeless_tree_is_cut() {
    for line in [
        "hanoi 64",
        "fib 100 --method naive",
        "permute ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    ] {
        let run = recursion(&format!("{line} --tree"));
        assert_eq!(run.code, 0);
        assert!(
            run.out
                .ends_with("cut: showing 10000 of at least 10001 nodes\n")
        );
    }
}

#[test]
fn an_endless_list_is_streamed_until_the_pipe_closes_or_time_is_up() {
    let mut child = start(&["recursion", "hanoi", "64"]);
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "disc 1: 1 -> 3");
    assert!(child.wait().unwrap().success());
    assert_eq!(recursion("hanoi 64 --timeout 0.01").code, 3);
}

#[test]
fn a_number_that_takes_too_long_is_not_printed_in_part() {
    for line in [
        "factorial 10000000",
        "fib 100000000",
        "fib 45 --method naive",
    ] {
        let run = recursion(&format!("{line} --timeout 0.01"));
        assert_eq!(run.result(), (3, ""), "{line}");
        run.says("stopped by --timeout");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_number_too_large_for_memory_is_an_error() {
    for line in [
        "fib 100000000",
        "fib 100000 --method memo",
        "factorial 10000000",
    ] {
        let script = format!("ulimit -v 150000 && exec \"$0\" recursion {line}");
        let output = std::process::Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_puzzle")])
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{line}: {message}");
        assert!(message.contains("not enough memory"), "{line}: {message}");
    }
}

#[test]
fn the_top_levels_of_any_run_come_at_once_with_their_results() {
    let fib = "\
fib(90) = 2880067194370816120
├── fib(89) = 1779979416004714189 …
└── fib(88) = 1100087778366101931 … [repeated]
";
    for (line, tree) in [
        ("fib 90 --method naive", fib),
        ("fib 90 --method memo", &fib.replace(" … [", " [")),
        (
            "fib 9 --method pair",
            "pair(9) = (21, 34)\n└── pair(8) = (13, 21) …\n",
        ),
        (
            "fib 9",
            "doubling(9) = (21, 34)\n└── doubling(4) = (2, 3) …\n",
        ),
        (
            "factorial 5",
            "factorial(5) = 120\n└── factorial(4) = 24 …\n",
        ),
        ("gcd 128 12", "gcd(128, 12) = 4\n└── gcd(12, 8) = 4 …\n"),
        (
            "search 3 1 2 3",
            "search(0, 2) = 2\n└── search(2, 2) = 2 …\n",
        ),
        (
            "hanoi 64",
            "├── hanoi(63, 1 -> 3) …\n└── hanoi(63, 3 -> 2) …\n",
        ),
        (
            "permute ABCDEFGHIJKLMNOP",
            "└── permute(PBCDEFGHIJKLMNOA, 1) …\n",
        ),
    ] {
        let run = recursion(&format!("{line} --tree --depth 2"));
        assert!(run.code == 0 && run.out.ends_with(tree), "{line}: {run:?}");
    }
    assert!(!recursion("hanoi 4 --tree").out.contains("repeated"));
}

#[test]
fn each_command_writes_a_page_and_prints_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    for (line, text) in [
        ("factorial 4", r#""factorial(3)","6""#),
        ("gcd 128 12", r#""gcd(12, 8)","4""#),
        ("fib 100 --method naive", "Cut: showing the first 10000"),
        ("search 9 5 8 9", ">8\\u003c/text>"),
        ("search <b> <a>,<b>,<long>", "middle      1: &lt;b&gt;"),
        ("search 1", r#""search(0, -1)","not found""#),
        ("hanoi 0", "hanoi(0, 1 -> 2)"),
        ("hanoi 3", "stroke-width=\\\"336"),
        ("permute <b>", ">&lt;\\u003c/text>"),
    ] {
        let words = Vec::from_iter(["recursion"].into_iter().chain(line.split(' ')));
        let run = puzzle(
            &[&words[..], &["--html", path.to_str().unwrap()]].concat(),
            "",
        );
        let alone = recursion(line.trim_end_matches(" --method naive"));
        assert_eq!(run.result(), alone.result(), "{line}");
        let page = std::fs::read_to_string(&path).unwrap();
        assert!(page.contains(text) && page.len() < 5_000_000, "{line}");
        assert!(!page.contains("<a>") && !page.contains("<b>"), "{line}");
    }
}

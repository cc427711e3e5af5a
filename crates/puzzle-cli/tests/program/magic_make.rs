//! `puzzle magic make`.

use std::io::{BufRead, BufReader};

use crate::run::{Run, puzzle, start};

fn make(arguments: &str) -> Run {
    let words: Vec<_> = ["magic", "make"]
        .into_iter()
        .chain(arguments.split(' '))
        .collect();
    puzzle(&words, "")
}

#[test]
fn prints_rows_of_numbers() {
    assert_eq!(make("3").result(), (0, "2 7 6\n9 5 1\n4 3 8\n"));
    assert_eq!(
        make("3 --method matlab --json").result(),
        (0, "[[8,1,6],[3,5,7],[4,9,2]]\n")
    );
    assert_eq!(make("3 --sum 0").result(), (0, "-3 2 1\n4 0 -4\n-1 -2 3\n"));
    let steps = make("3 --steps").out;
    assert!(
        steps.starts_with("1 goes in row 2, column 3")
            && steps.ends_with("\n\n2 7 6\n9 5 1\n4 3 8\n")
    );
}

#[test]
fn the_steps_are_also_written_as_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("walk.html");
    let name = path.to_str().unwrap();
    puzzle(&["magic", "make", "3", "--html", name], "").says("needs --steps");
    assert!(!path.exists());
    let run = puzzle(&["magic", "make", "3", "--steps", "--html", name], "");
    assert_eq!(run.result(), make("3 --steps").result());
    let page = std::fs::read_to_string(path).unwrap();
    assert!(page.contains("9 goes in row 2, column 1"));
}

#[test]
fn tells_the_impossible_from_the_unbuilt() {
    for arguments in [
        "2",
        "6 --kind pandiagonal",
        "12 --kind franklin",
        "3 --sum 16",
    ] {
        assert_eq!(make(arguments).result(), (1, ""), "{arguments}");
    }
    for arguments in [
        "0",
        "-1",
        "65536",
        "10 --kind bimagic",
        "4 --method lux",
        "4 --steps",
    ] {
        assert_eq!(make(arguments).result(), (2, ""), "{arguments}");
    }
}

#[test]
fn streams_the_largest_order() {
    let mut child = start(&["magic", "make", "65535"]);
    let row = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let sum: u128 = row
        .split(' ')
        .map(|number| number.parse::<u128>().unwrap())
        .sum();
    assert_eq!(Some(sum), magic_square::magic_constant(65_535));
    assert!(child.wait().unwrap().success());
}

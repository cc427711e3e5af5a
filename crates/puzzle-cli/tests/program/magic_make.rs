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

#[test]
fn makes_the_kin_and_check_knows_them() {
    let check = |options: &[&str], arguments: &str| {
        puzzle(
            &[&["magic", "check"], options].concat(),
            &make(arguments).out,
        )
        .out
    };
    let report = "order: 6\ndimensions: 3\nconstant: 651\nkinds: semi-magic, magic\n";
    assert_eq!(check(&["--dimensions", "3"], "6 --dimensions 3"), report);
    for kind in ["heterosquare", "multiplicative"] {
        let arguments = format!("5 --kind {kind}");
        assert!(
            check(&["--all-kinds"], &arguments).contains(kind)
                && !check(&[], &arguments).contains(kind)
        );
    }
    assert!(check(&[], "7 --kind pandiagonal --seed 3").contains("normal, pandiagonal"));
    assert!(
        check(&[], "5 --kind pandiagonal --sum 99")
            .contains("99\nkinds: semi-magic, magic, pandiagonal")
    );
    let rectangle = make("2 --columns 4").out;
    let sum = |row: &str| {
        row.split(' ')
            .map(|cell| cell.parse::<u8>().unwrap())
            .sum::<u8>()
    };
    assert_eq!(Vec::from_iter(rectangle.lines().map(sum)), [18, 18]);
    for arguments in [
        "2 --dimensions 3",
        "3 --columns 4",
        "4 --kind pandiagonal --sum 35",
    ] {
        assert_eq!(make(arguments).result(), (1, ""), "{arguments}");
    }
    for arguments in [
        "3 --dimensions 99",
        "3 --columns 0",
        "3 --seed 1 --sum 15",
        "3 --method lux --seed 1",
    ] {
        assert_eq!(make(arguments).result(), (2, ""), "{arguments}");
    }
}

#[test]
fn latin_prints_squares_with_an_empty_line_between() {
    let latin = |arguments: &[&str]| puzzle(&[&["magic", "latin"], arguments].concat(), "");
    let pair = "1 2 3\n2 3 1\n3 1 2\n\n1 2 3\n3 1 2\n2 3 1\n";
    assert_eq!(latin(&["3", "--orthogonal", "2"]).result(), (0, pair));
    assert_ne!(
        latin(&["9", "--seed", "1"]).out,
        latin(&["9", "--seed", "2"]).out
    );
    assert_eq!(latin(&["6", "--orthogonal", "2"]).result(), (1, ""));
    assert_eq!(latin(&["10", "--semi-magic"]).result(), (2, ""));
}

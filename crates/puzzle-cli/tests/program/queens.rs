//! `puzzle queens`.

use crate::run::{Run, puzzle};

fn queens(arguments: &str) -> Run {
    let words: Vec<_> = ["queens"].into_iter().chain(arguments.split(' ')).collect();
    puzzle(&words, "")
}

#[test]
fn count_prints_the_number() {
    assert_eq!(queens("count 8").result(), (0, "92\n"));
    assert_eq!(queens("count 3").result(), (0, "0\n"));
    assert_eq!(
        queens("count 8 --distinct --json").result(),
        (0, "{\"status\":\"exact\",\"count\":12}\n")
    );
    let part = |arguments| queens(arguments).out.trim().parse::<u32>().unwrap();
    assert_eq!(
        part("count 10 --part 1/2 --threads 1") + part("count 10 --part 2/2"),
        724
    );
}

#[test]
fn list_prints_columns_from_one_or_boards_or_the_search() {
    assert_eq!(queens("list 4").result(), (0, "2 4 1 3\n3 1 4 2\n"));
    assert_eq!(
        queens("list 4 --distinct --json").result(),
        (0, "[2,4,1,3]\n")
    );
    let boards = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n";
    assert_eq!(queens("list 4 --board").result(), (0, boards));
    assert_eq!(queens("list 3").result(), (1, ""));
    assert_eq!(queens("list 3 --part 1/2").result(), (0, ""));
    // Two solutions, an empty line and 17 nodes.
    assert_eq!(queens("list 4 --tree").out.lines().count(), 20);
}

#[test]
fn find_prints_one_solution_or_none() {
    assert_eq!(queens("find 4").result(), (0, "2 4 1 3\n"));
    assert_eq!(queens("find 4 --queen 2,1").result(), (0, "3 1 4 2\n"));
    assert_eq!(queens("find 3").result(), (1, "none\n"));
    assert_eq!(queens("find 4 --queen 1,1").result(), (1, "none\n"));
    queens("find 8 --queen 1,1 --queen 3,3").says("1,1 and 3,3 attack");
}

#[test]
fn a_timeout_is_not_an_answer() {
    assert_eq!(queens("count 24 --timeout 0").result(), (3, "stopped\n"));
    assert_eq!(queens("list 32 --timeout 0").result(), (3, ""));
    assert_eq!(
        queens("find 99 --seed 1 --timeout 0").result(),
        (3, "stopped\n")
    );
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, cause) in [
        ("count 33", "the limit here is 32"),
        ("list -1", "expected the number of queens"),
        ("find 100000001", "the limit here is 100000000"),
        ("find 2000001 --seed 1", "--queen or --seed is 2000000"),
        ("find 8 --queen 9,1", "--queen 9,1 is off a board of side 8"),
        ("find 8 --queen 0,1", "count from 1"),
        ("find 8 --queen 1,1 --queen 1,5", "already has a queen"),
    ] {
        let run = queens(arguments);
        assert_eq!(run.result(), (2, ""), "{arguments}");
        run.says(cause);
    }
}

#[test]
fn every_command_accepts_threads() {
    for command in ["count 6", "list 6", "find 6"] {
        let threaded = queens(&format!("{command} --threads 2"));
        assert_eq!(threaded.result(), queens(command).result());
    }
}

#[test]
fn list_writes_a_page_and_draws_the_top_levels() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    let run = puzzle(
        &["queens", "list", "4", "--html", path.to_str().unwrap()],
        "",
    );
    assert_eq!(run.result(), queens("list 4").result());
    let page = std::fs::read_to_string(path).unwrap();
    assert!(page.contains('♛') && !page.contains("Cut: "));

    let top = queens("list 8 --tree --depth 2").out;
    let counts = top.lines().filter_map(|line| line.split_once(" = "));
    let counts = counts.map(|(_, count)| count.trim_end_matches(" solutions …"));
    assert!(counts.eq(["4", "8", "16", "18", "18", "16", "8", "4"]));
    let top = queens("list 4 --tree --depth 3").out;
    assert!(top.contains("├── 2 = 1 solution\n│   └── 4 = 1 solution …"));
}

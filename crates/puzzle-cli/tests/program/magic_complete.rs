//! `puzzle magic complete`.

use crate::run::{Run, puzzle};

const EMPTY: &str = ". . .\n. . .\n. . .\n";

fn complete(options: &[&str], input: &str) -> Run {
    puzzle(&[&["magic", "complete"], options].concat(), input)
}

#[test]
fn prints_one_all_or_the_count() {
    let run = complete(&["2 7 . / . . . / . . ."], "");
    assert_eq!(run.result(), (0, "2 7 6\n9 5 1\n4 3 8\n"));
    let run = complete(&["--all"], "2 . .\n. . .\n. . .\n");
    assert_eq!(run.result().1.split("\n\n").count(), 2);
    assert_eq!(
        complete(
            &["--count", "--kind", "semi-magic", "--threads", "2"],
            EMPTY
        )
        .result(),
        (0, "72\n")
    );
}

#[test]
fn takes_the_users_numbers() {
    let top = format!("{}..{}", u128::MAX - 8, u128::MAX);
    for numbers in ["-4..4", "5,17,29,47,59,71,89,101,113", &top] {
        assert_eq!(
            complete(&["--count", "--numbers", numbers], EMPTY).result(),
            (0, "8\n")
        );
    }
    complete(&["--numbers", "-1,x"], EMPTY).says("\"x\" is not a whole number");
}

#[test]
fn tells_none_from_bad_input_and_goes_on() {
    assert_eq!(complete(&[], "1 . .\n. . .\n. . .\n").result(), (1, ""));
    let run = complete(
        &[],
        "1 . .\n. . .\n. . .\n\n. . .\n. 12 .\n. . .\n\n2 7 .\n. . .\n. . .\n",
    );
    assert_eq!(run.result(), (2, "none\n\nerror\n\n2 7 6\n9 5 1\n4 3 8\n"));
    run.says("square 2: row 2, column 2: 12");
    let run = complete(
        &["--count", "--timeout", "0.01"],
        &". . . . . .\n".repeat(6),
    );
    assert_eq!(run.result(), (3, "stopped\n"));
}

#[test]
fn zero_is_a_blank_where_it_cannot_be_a_number() {
    let run = complete(&[], "[[16,0,0,13],[0,10,11,0],[9,0,0,12],[0,15,0,1]]");
    assert_eq!(
        run.result(),
        (0, "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n")
    );
    run.says("line 1: warning: 0 is not one of the square's numbers");
    let lone = ". 0 . / . . . / . . .";
    complete(&[], lone).says("--numbers sets others");
    assert_eq!(
        complete(&["--count", "--numbers", "0..8"], lone).result(),
        (0, "2\n")
    );
}

#[test]
fn takes_a_sum_or_a_pool() {
    let homework = "11 . .\n. 10 .\n. 17 .\n";
    for sum in ["30", "auto"] {
        assert_eq!(
            complete(&["--sum", sum], homework).result(),
            (0, "11 3 16\n15 10 5\n4 17 9\n")
        );
    }
    let run = complete(&["--pool", "primes..200"], EMPTY);
    assert_eq!(
        run.out.lines().nth(1).and_then(|row| row.split(' ').nth(1)),
        Some("59")
    );
    let run = complete(&["--sum", "15", "--count"], EMPTY);
    assert_eq!(run.result(), (0, "8\n"));
    run.says("endless");
    complete(&["--sum", "9"], EMPTY).says("0 and below were tried too");
    for sum in ["0", "auto"] {
        assert_eq!(
            complete(&["--sum", sum, "--count"], EMPTY).result(),
            (0, "endless\n")
        );
        assert_eq!(complete(&["--sum", sum, "--all"], EMPTY).result(), (2, ""));
    }
}

#[test]
fn says_which_numbers_were_tried_and_why_a_search_is_long() {
    let homework = "7 . . / . 6 . / . . .";
    let run = complete(&[homework], "");
    assert_eq!(run.result(), (1, ""));
    run.says("has no completion with the numbers 1 to 9, the only ones tried; --sum");
    complete(&["--sum", "19", homework], "")
        .says("with distinct integers of any sign and the sum 19");
    complete(&["--pool", "1..9,50", homework], "").says("the 10 numbers of --pool, from 1 to 50");
    complete(&["--pool", "1..1048577", homework], "").says("the limit of 1048576 numbers");
    let at_the_limit = complete(&["--pool", "1..1048576", "--sum", "18", homework], "");
    assert_eq!(at_the_limit.result().0, 0);
    complete(
        &["--count", "--timeout", "0.01"],
        &". . . . . .\n".repeat(6),
    )
    .says("the whole search");
}

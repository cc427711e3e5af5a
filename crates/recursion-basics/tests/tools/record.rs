//! Call trees: their labels, marks and cuts.

use num_bigint::BigUint;
use recursion_basics::hanoi::Peg;
use recursion_basics::textbook::{Factorial, Fibonacci, Hanoi};
use recursion_basics::{Recursion, RunError};

#[test]
fn a_memoised_tree_marks_its_repeats_and_does_not_descend_into_them() {
    let fib = Fibonacci::<u8>::new();
    for bytes in [0, 1 << 20] {
        let recording = fib.runner().stack_bytes(bytes).memoized().record(4, 7);
        let expected = "\
fib(4) = Ok(3)
├── fib(3) = Ok(2)
│   ├── fib(2) = Ok(1)
│   │   ├── fib(1) = Ok(1)
│   │   └── fib(0) = Ok(0)
│   └── fib(1) = Ok(1) [repeated]
└── fib(2) = Ok(1) [repeated]";
        assert_eq!(recording.tree().to_string(), expected);
        assert_eq!(recording.into_result(), Ok(Ok(3)));
    }
}

#[test]
fn a_hopeless_tree_is_cut_and_says_so() {
    let hanoi = Hanoi::new(|_| Ok::<(), ()>(()));
    for cap in [0, 1, 100] {
        let recording = hanoi.runner().record((64, Peg::Left, Peg::Middle), cap);
        let (tree, note) = (recording.tree(), format!("cut: showing {cap} of"));
        for picture in [tree.to_string(), tree.to_dot(), tree.to_svg()] {
            assert!(picture.contains(&note), "{picture}");
        }
        let error = RunError::TooManyCalls(cap as u64);
        assert_eq!(recording.into_result(), Err(error));
    }
}

#[test]
fn a_tree_shows_where_a_limit_stopped_it() {
    let recording = Factorial::<u8>::new().runner().max_depth(1).record(3, 9);
    assert_eq!(
        recording.tree().to_string(),
        "factorial(3)\n└── cut: the recursion goes deeper than the limit of 1"
    );
}

#[test]
fn a_long_label_keeps_both_ends() {
    let factorial = Factorial::<BigUint>::new();
    let label = |length| {
        let call = |_: &u64| "é".repeat(length);
        let recording = factorial
            .runner()
            .record_with(1, 1, call, |_| String::new());
        recording.tree().to_string()
    };
    assert_eq!(label(61), "é".repeat(61));
    assert_eq!(label(62), format!("{0}…{0}", "é".repeat(30)));
}

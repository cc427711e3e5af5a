//! Call trees: their labels, marks and cuts.

use num_bigint::BigUint;
use recursion_basics::hanoi::Peg;
use recursion_basics::textbook::{Factorial, Fibonacci, Hanoi};
use recursion_basics::{Caller, Recursion, RunError};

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

#[test]
fn the_moves_of_hanoi_are_not_repeated_work() {
    let hanoi = Hanoi::new(|_| Ok::<(), ()>(()));
    let recording = hanoi.runner().record((4, Peg::Left, Peg::Middle), 100);
    assert_eq!(recording.tree().len(), 15);
    assert!(!recording.tree().to_string().contains("repeated"));
}

#[test]
fn the_top_levels_are_those_of_the_whole_tree_with_or_without_a_shortcut() {
    let fib = Fibonacci::<u64>::new();
    let fast = |&n: &u64| recursion_basics::fibonacci(n);
    for levels in 1..10 {
        let is_shown = |line: &&str| line.chars().take_while(|&c| c != 'f').count() / 4 < levels;
        let top = |whole: String| Vec::from_iter(whole.lines().filter(is_shown)).join("\n");
        let (mut naive, memo) = (fib.runner(), || fib.runner().memoized());
        let whole = [naive.record(8, 99), memo().record(8, 99)];
        let tops = [
            naive.recorder(99).levels(levels).record(8),
            memo().recorder(99).levels(levels).record(8),
            naive.recorder(99).levels(levels).shortcut(fast).record(8),
            memo().recorder(99).levels(levels).shortcut(fast).record(8),
        ];
        for (shown, whole) in tops.iter().zip(whole.iter().cycle()) {
            let shown = shown.tree().to_string().replace(" …", "");
            assert_eq!(shown, top(whole.tree().to_string()));
        }
    }
    let hopeless = fib.runner().recorder(3).levels(2).shortcut(fast).record(90);
    assert_eq!(hopeless.into_result(), Ok(fast(&90)));
}

/// Doubles each item of a list in place.
struct Double<'a>(std::marker::PhantomData<&'a ()>);

impl<'a> Recursion for Double<'a> {
    type Input = &'a mut [f64];
    type Output = ();

    async fn body(&self, this: impl Caller<Self>, items: Self::Input) {
        if let [first, rest @ ..] = items {
            *first *= 2.0;
            this.call(rest).await;
        }
    }
}

#[test]
fn an_input_need_not_be_hashed_or_cloned() {
    let (double, mut items) = (Double(std::marker::PhantomData), [0.5]);
    let recording = double.runner().recorder(9).record(&mut items);
    assert_eq!(
        recording.tree().to_string(),
        "f([0.5]) = ()\n└── f([]) = ()"
    );
    assert_eq!(items, [1.0]);
}

#[test]
fn a_picture_sees_the_stack_at_each_call_and_return_that_is_drawn() {
    let mut seen = Vec::new();
    let picture = |stack: &[u64], output: Option<&_>| {
        seen.push(format!("{stack:?} {output:?}"));
        "a picture"
    };
    let factorial = Factorial::<u8>::new();
    let mut runner = factorial.runner();
    let recording = runner.recorder(9).levels(2).pictures(picture).record(3);
    assert!(recording.to_html("").contains("a picture"));
    assert_eq!(
        seen,
        [
            "[3] None",
            "[3, 2] None",
            "[3, 2] Some(Ok(2))",
            "[3] Some(Ok(6))"
        ]
    );
}

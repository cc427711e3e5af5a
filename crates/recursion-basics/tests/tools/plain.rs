//! Plain functions: the same values and calls as a `Recursion`, any signature, and every limit.

use std::cell::Cell;
use std::fmt::{self, Debug};
use std::panic::catch_unwind;

use num_bigint::BigUint;
use recursion_basics::hanoi::Peg;
use recursion_basics::{Counted, Recursion, RunError, Watch, recursive, textbook};

crate::lecture::lecture!(recursive);

/// Checks the calls, depth and repeats, and gives both results.
fn both<T, F>(work: impl FnOnce() -> T, function: &F, input: F::Input) -> (T, F::Output)
where
    F: Recursion<Input: Clone + Eq + std::hash::Hash>,
{
    fn cost<T>(counted: &Counted<T>) -> (u64, usize, u64) {
        (counted.calls(), counted.depth(), counted.repeated())
    }
    let plain = Watch::new().count(work).unwrap();
    let known = function.runner().count(input).unwrap();
    assert_eq!(cost(&plain), cost(&known));
    (plain.into_output(), known.into_output())
}

#[test]
fn the_numbers_of_the_lecture_have_the_textbook_values_and_calls() {
    for n in 0..=15 {
        let (plain, known) = both(|| factorial(n), &textbook::Factorial::new(), n);
        assert_eq!([Ok(plain), Ok(factorial(n))], [known; 2]);
        let (plain, known) = both(|| fib(n), &textbook::Fibonacci::new(), n);
        assert_eq!([Ok(plain), Ok(fib(n))], [known; 2]);
        let (plain, known) = both(|| pair(n), &textbook::FibonacciPair::new(), n);
        assert_eq!([Ok(plain), Ok(pair(n))], [known; 2]);
        let (plain, known) = both(|| gcd(120, 7 * n), &textbook::Gcd::new(), (120, 7 * n));
        assert_eq!([Ok(plain), Ok(gcd(120, 7 * n))], [known; 2]);
    }
    let list = [5, 8, 9, 11, 13, 17, 23, 32, 45, 52, 60, 72];
    for item in 0..80 {
        let known = textbook::BinarySearch::new(&list, &item);
        let (plain, known) = both(|| search(&list, item, 0, 11), &known, (0, 11));
        assert_eq!([plain, search(&list, item, 0, 11)], [known; 2]);
    }
}

#[test]
fn the_listings_of_the_lecture_have_the_textbook_lines_and_calls() {
    let (mut plain, mut known, mut watch) = (Vec::new(), Vec::new(), Watch::new());
    let mut visit = |disc, from, to| plain.push((disc, from, to));
    watch.run(|| hanoi(5, 0, 1, &mut visit)).unwrap();
    let function = textbook::Hanoi::new(|step| {
        known.push((step.disc(), step.from() as u8, step.to() as u8));
        Ok::<(), ()>(())
    });
    let counted = function.runner().count((5, Peg::Left, Peg::Middle));
    assert_eq!((plain, watch.calls()), (known, counted.unwrap().calls()));

    let (mut plain, mut known, mut word) = (Vec::new(), Vec::new(), *b"LANG");
    let mut visit = |word: &[u8]| plain.push(word.to_vec());
    watch.run(|| permute(&mut word, 0, &mut visit)).unwrap();
    let function = textbook::Permutations::new(|word: &[u8]| {
        known.push(word.to_vec());
        Ok::<(), ()>(())
    });
    let counted = function.runner().count((word.to_vec(), 0));
    assert_eq!((plain, watch.calls()), (known, counted.unwrap().calls()));
}

fn tree<T>(work: impl FnOnce() -> T) -> String {
    Watch::new().record(100, work).tree().to_string()
}

struct Node(Vec<Node>);

recursive! {
    fn quicksort<T: PartialOrd + Debug>(items: &mut [T]) {
        let Some(last) = items.len().checked_sub(1).filter(|&last| last > 0) else {
            return;
        };
        let mut smaller = 0;
        for at in 0..last {
            if items[at] < items[last] {
                items.swap(at, smaller);
                smaller += 1;
            }
        }
        items.swap(smaller, last);
        Watch::show(|| format!("split {items:?}"));
        quicksort(&mut items[..smaller]);
        quicksort(&mut items[smaller + 1..]);
    }

    /// A call inside a closure, the function as a value, and an argument with no `Debug`.
    fn size(node: &Node) -> usize {
        1 + node.0.iter().map(size).sum::<usize>()
    }

    #[must_use]
    fn last_word<'a, S: AsRef<Option<char>>>(text: &'a str, gap: &S) -> &'a str {
        text.split_once(gap.as_ref().unwrap()).map_or(text, |(_, rest)| last_word(rest, gap))
    }

    fn last_mut(items: &mut [u8]) -> Option<&mut u8> {
        if items.len() == 1 { items.first_mut() } else { last_mut(items.get_mut(1..)?) }
    }

    fn bisect<F>(f: &F, (low, high): (f64, f64), mut steps: u8, &_: &u8,) -> f64
    where
        F: Fn(f64) -> (f64, ()),
    {
        let middle = low.midpoint(high);
        if steps == 0 {
            return middle;
        }
        steps -= 1;
        bisect(f, if f(middle).0 > 0.0 { (low, middle) } else { (middle, high) }, steps, &0)
    }
}

#[test]
fn an_in_place_sort_of_floats_is_recorded_with_what_it_leaves() {
    let mut items = [2.5, 0.5, 3.0, 1.5];
    let recording = Watch::new().record(100, || quicksort(&mut items));
    let expected = "\
quicksort([2.5, 0.5, 3.0, 1.5]) = [0.5, 1.5, 2.5, 3.0]
├── quicksort([0.5]) = [0.5]
└── quicksort([3.0, 2.5]) = [2.5, 3.0]
    ├── quicksort([]) = []
    └── quicksort([3.0]) = [3.0]";
    assert_eq!(recording.tree().to_string(), expected);
    assert!(recording.to_html("").contains("split [0.5, 1.5, 3.0, 2.5]"));
    assert!(items.is_sorted());
}

#[test]
fn any_signature_will_do() {
    let node = Node(vec![Node(vec![]), Node(vec![])]);
    let expected = "size(_) = 3\n├── size(_) = 1\n└── size(_) = 1";
    assert_eq!((tree(|| size(&node)).as_str(), size(&node)), (expected, 3));
    assert!(tree(|| last_word("a b", &Box::new(Some(' ')))).ends_with(r#"("b", _) = "b""#));
    assert!(tree(|| last_mut(&mut [1, 2]).copied()).ends_with("last_mut([2]) = Some(2)"));
    assert_eq!(
        tree(|| hanoi(1, 0, 1, &mut |_, _, _| {})),
        "hanoi(1, 0, 1, _)"
    );
    let root = || bisect(&|x| (x * x - 2.0, ()), (1.0, 2.0), 1, &9);
    assert!(tree(root).ends_with("└── bisect(_, (1.0, 1.5), 0, 0) = 1.25"));
}

recursive! {
    #[memoizable]
    fn female(n: u32) -> u32 { if n == 0 { 1 } else { n - male(female(n - 1)) } }
    #[memoizable]
    fn male(n: u32) -> u32 { if n == 0 { 0 } else { n - female(male(n - 1)) } }

    #[memoizable]
    fn big_fib(n: u32) -> BigUint { if n < 2 { n.into() } else { big_fib(n - 1) + big_fib(n - 2) } }

    #[memoizable]
    fn distance(a: &str, b: &str) -> usize {
        if a.is_empty() || b.is_empty() {
            return a.len() + b.len();
        }
        let change = distance(&a[1..], &b[1..]) + usize::from(a[..1] != b[..1]);
        change.min(1 + distance(&a[1..], b)).min(1 + distance(a, &b[1..]))
    }

    #[memoizable(from)]
    fn sum(list: &[f64], from: usize) -> f64 {
        list.get(from).map_or(0.0, |first| first + sum(list, from + 1))
    }

    fn two_sums(a: &[f64], b: &[f64]) -> [f64; 2] { [sum(a, 0), sum(b, 0)] }

    #[memoizable(n)]
    fn scaled<const N: usize>(n: usize, _unit: [(); N]) -> usize {
        if N == 1 { scaled(n, [(); 2]) + scaled(n, [(); 3]) } else { n * N }
    }

    #[memoizable]
    fn round(n: u32) -> u32 { round((n + 1) % 3) }

    fn endless(n: u64) -> u64 { if n == u64::MAX { 0 } else { endless(n + 1) ^ n } }

    fn tower(discs: u32) { if discs > 0 { tower(discs - 1); tower(discs - 1) } }
}

#[test]
fn memoising_gives_the_same_values_and_the_calls_of_a_runner() {
    let mut watch = Watch::new().memoized();
    let values = watch.run(|| [female(12), male(12)]);
    assert_eq!(values, Ok([female(12), male(12)]));
    assert_eq!(
        watch.run(|| big_fib(200)).ok(),
        recursion_basics::fibonacci(200).ok()
    );
    assert_eq!(watch.calls(), 399);
    let (a, b) = ("kitten".repeat(5), "sitting".repeat(5));
    assert_eq!(watch.run(|| distance(&a, &b)), Ok(15));
    assert_eq!(
        watch.run(|| [sum(&[1.0, 2.0], 0), sum(&[5.0], 0)]),
        Ok([3.0, 5.0])
    );
    let twice = || [two_sums(&[1.0], &[2.0]), two_sums(&[3.0], &[])];
    assert_eq!(watch.run(twice), Ok([[1.0, 2.0], [3.0, 0.0]]));
    assert_eq!(watch.run(|| scaled(10, [()])), Ok(50));
    assert_eq!(watch.run(|| fib(90)), Err(RunError::NotMemoizable));
}

#[test]
fn a_cycle_is_an_error_at_once_and_can_be_seen() {
    let mut watch = Watch::new().memoized();
    assert_eq!(watch.run(|| round(7)), Err(RunError::Cycle(3)));
    assert_eq!(watch.calls(), 5);
    assert_eq!(
        watch.cycle(),
        ["round(2)", "round(0)", "round(1)", "round(2)"]
    );
    assert_eq!((watch.run(|| male(1)), watch.cycle()), (Ok(0), &[][..]));
}

#[test]
fn each_limit_is_exact_and_leaves_the_thread_unwatched() {
    let run = |mut watch: Watch| watch.run(|| fib(10));
    assert_eq!(run(Watch::new().max_calls(177).max_depth(10)), Ok(55));
    assert_eq!(
        run(Watch::new().max_calls(176)),
        Err(RunError::TooManyCalls(176))
    );
    assert_eq!(run(Watch::new().max_depth(9)), Err(RunError::TooDeep(9)));
    assert!(matches!(
        Watch::new().run(|| endless(0)),
        Err(RunError::OutOfStack(_))
    ));
    assert_eq!(fib(11), 89);
}

#[test]
fn trees_are_those_of_a_runner() {
    let known = textbook::Fibonacci::<u64>::new();
    for (cap, levels) in [(0, 9), (7, 9), (99, 9), (99, 3), (5, 3), (99, 0)] {
        let mut runner = known.runner();
        let recorder = runner.recorder(cap).levels(levels);
        let expected = recorder.result_label(|n| n.unwrap().to_string()).record(7);
        let recording = Watch::new().levels(levels).record(cap, || fib(7));
        assert_eq!(recording.tree(), expected.tree());
    }
    assert!(!tree(|| tower(3)).contains("repeated"));
}

#[test]
fn watches_nest_and_a_panic_passes_through() {
    let mut outer = Watch::new();
    let inner = outer.run(|| (fib(2), Watch::new().max_calls(5).run(|| fib(9)), fib(2)));
    assert_eq!(inner, Ok((1, Err(RunError::TooManyCalls(5)), 1)));
    assert_eq!(outer.calls(), 6);

    let broken = || search(&[], 0, 0, 0);
    assert!(catch_unwind(|| Watch::new().run(broken)).is_err());
    let caught = tree(|| (catch_unwind(broken).is_err(), fib(1)));
    assert_eq!(caught, "search([], 0, 0, 0) = panicked\nfib(1) = 1");
}

/// Calls a watchable function when it is shown, and when it is dropped.
struct Busy<'a>(&'a Cell<u64>);

impl Debug for Busy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fib(6).fmt(f)
    }
}

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.set(self.0.get() + fib(3));
    }
}

#[test]
fn showing_and_dropping_may_recurse_too() {
    recursive! {
        fn hold(busy: Busy<'_>, n: u8) { if n > 0 { hold(Busy(busy.0), n - 1) } }
    }
    let dropped = Cell::new(0);
    let recording = Watch::new()
        .max_depth(1)
        .record(9, || hold(Busy(&dropped), 5));
    let expected = "hold(8, 5)\n└── cut: the recursion goes deeper than the limit of 1";
    assert_eq!(recording.tree().to_string(), expected);
    assert_eq!(dropped.get(), 4);
}

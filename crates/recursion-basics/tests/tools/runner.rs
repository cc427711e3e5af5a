//! Every way to run a recursion agrees with direct recursion, at any depth and at each limit.

use std::collections::HashSet;
use std::future::{pending, poll_fn};
use std::pin::pin;
use std::task::Poll;

use recursion_basics::textbook::Fibonacci;
use recursion_basics::{Caller, Memory, Recursion, RunError, Runner};

/// All on the heap, a change-over in mid-run, and all on the stack.
const STACKS: [usize; 4] = [0, 500, 3000, 1 << 20];

struct Ackermann;

impl Recursion for Ackermann {
    type Input = (u32, u32);
    type Output = u32;

    async fn body(&self, this: impl Caller<Self>, input: (u32, u32)) -> u32 {
        match input {
            (0, n) => n + 1,
            (m, 0) => this.call((m - 1, 1)).await,
            (m, n) => this.call((m - 1, this.call((m, n - 1)).await)).await,
        }
    }
}

/// Logs the arguments and depth of each call.
fn ackermann(m: u32, n: u32, depth: usize, log: &mut Vec<((u32, u32), usize)>) -> u32 {
    log.push(((m, n), depth));
    match (m, n) {
        (0, n) => n + 1,
        (m, 0) => ackermann(m - 1, 1, depth + 1, log),
        (m, n) => ackermann(m - 1, ackermann(m, n - 1, depth + 1, log), depth + 1, log),
    }
}

#[test]
fn counts_and_limits_match_direct_recursion_wherever_the_frames_are() {
    for input in (0..4).flat_map(|m| (0..5).map(move |n| (m, n))) {
        let mut log = Vec::new();
        let value = ackermann(input.0, input.1, 1, &mut log);
        let calls = log.len() as u64;
        let depth = log.iter().map(|call| call.1).max().unwrap();
        let distinct = log.iter().map(|call| call.0).collect::<HashSet<_>>().len() as u64;
        assert_eq!(Ackermann.run(input), value);
        for bytes in STACKS {
            let runner = || Ackermann.runner().stack_bytes(bytes);
            let exact = runner().max_calls(calls).max_depth(depth).count(input);
            let exact = exact.unwrap();
            assert_eq!(
                (exact.calls(), exact.depth(), exact.repeated()),
                (calls, depth, calls - distinct)
            );
            assert_eq!(exact.into_output(), value);
            assert_eq!(runner().memoized().run(input), Ok(value));
            assert_eq!(
                runner().max_calls(calls - 1).run(input),
                Err(RunError::TooManyCalls(calls - 1))
            );
            assert_eq!(
                runner().max_depth(depth - 1).run(input),
                Err(RunError::TooDeep(depth - 1))
            );
        }
    }
}

struct Triangle;

impl Recursion for Triangle {
    type Input = u64;
    type Output = u64;

    async fn body(&self, this: impl Caller<Self>, n: u64) -> u64 {
        if n == 0 {
            0
        } else {
            n + this.call(n - 1).await
        }
    }
}

#[test]
fn ten_million_calls_nest() {
    let mut runner = Triangle.runner();
    assert_eq!(runner.run(10_000_000), Ok(50_000_005_000_000));
    assert_eq!(runner.depth(), 10_000_001);
}

#[test]
fn a_deep_run_is_memoised_or_abandoned_without_overflow() {
    let mut runner = Triangle.runner().max_depth(300_000).memoized();
    assert_eq!(runner.run(400_000), Err(RunError::TooDeep(300_000)));
    assert_eq!(runner.run(200_000), Ok(20_000_100_000));
    assert_eq!(runner.run(400_000), Ok(80_000_200_000));
    assert_eq!(runner.calls(), 200_001);
}

#[test]
fn a_stopped_run_leaves_only_right_results_in_the_memo() {
    let fib = Fibonacci::<u64>::new();
    for bytes in STACKS {
        let mut runner = fib.runner().stack_bytes(bytes).max_calls(100).memoized();
        assert!(runner.run(80).is_err());
        assert_eq!(runner.max_calls(200).run(80), Ok(Ok(23416728348467685)));
    }
}

struct Waits;

impl Recursion for Waits {
    type Input = u32;
    type Output = ();

    async fn body(&self, this: impl Caller<Self>, n: u32) {
        match n {
            0 => pending().await,
            _ => this.call(n - 1).await,
        }
    }
}

#[test]
fn awaiting_something_else_is_an_error() {
    for bytes in STACKS {
        let result = Waits.runner().stack_bytes(bytes).run(20);
        assert_eq!(result, Err(RunError::ForeignAwait));
    }
}

/// Fibonacci, with both calls polled in turn as `join!` would.
struct Joined;

impl Recursion for Joined {
    type Input = u32;
    type Output = u32;

    async fn body(&self, this: impl Caller<Self>, n: u32) -> u32 {
        if n < 2 {
            return n;
        }
        let mut calls = [pin!(this.call(n - 1)), pin!(this.call(n - 2))];
        let mut results = [Poll::Pending; 2];
        poll_fn(|context| {
            for (call, result) in calls.iter_mut().zip(&mut results) {
                if result.is_pending() {
                    *result = call.as_mut().poll(context);
                }
            }
            match results {
                [Poll::Ready(a), Poll::Ready(b)] => Poll::Ready(a + b),
                _ => Poll::Pending,
            }
        })
        .await
    }
}

#[test]
fn joined_calls_get_their_own_results() {
    for bytes in STACKS {
        let runner = Joined.runner().stack_bytes(bytes);
        assert_eq!(runner.clone().run(15), Ok(610));
        assert_eq!(runner.clone().memoized().run(40), Ok(102_334_155));
        assert_eq!(runner.max_depth(9).run(15), Err(RunError::TooDeep(9)));
    }
}

#[test]
fn a_copy_of_a_runner_keeps_its_memo_and_can_cross_threads() {
    fn calls<M: Memory<Triangle>>(mut runner: Runner<'_, Triangle, M>) -> u64 {
        assert_eq!(runner.run(10), Ok(55));
        runner.calls()
    }
    let mut runner = Triangle.runner().memoized();
    runner.run(9).unwrap();
    let copy = runner.clone();
    assert_eq!(std::thread::spawn(|| calls(copy)).join().unwrap(), 2);
    assert_eq!((calls(runner), calls(Triangle.runner())), (2, 11));
}

/// Follows a list of successors, and counts the steps to a place that has none.
struct Follow<'a>(&'a [usize]);

impl Recursion for Follow<'_> {
    type Input = usize;
    type Output = usize;

    async fn body(&self, this: impl Caller<Self>, at: usize) -> usize {
        match self.0.get(at) {
            Some(&next) => 1 + this.call(next).await,
            None => 0,
        }
    }
}

#[test]
fn a_memoised_cycle_is_an_error_at_its_first_repeat() {
    // Every function from four places to five, each from every start with one runner.
    for (code, bytes) in (0..625).zip(STACKS.into_iter().cycle()) {
        let next = [1, 5, 25, 125].map(|unit| code / unit % 5);
        let follow = Follow(&next);
        let mut runner = follow.runner().stack_bytes(bytes).memoized();
        for start in 0..4 {
            let (mut path, mut at) = (Vec::new(), start);
            while at < 4 && !path.contains(&at) {
                path.push(at);
                at = next[at];
            }
            let result = runner.run(start);
            if let Some(first) = path.iter().position(|&other| other == at) {
                assert_eq!(result, Err(RunError::Cycle(path.len() - first)));
                assert_eq!(runner.cycle(), [&path[first..], &[at]].concat());
                assert_eq!(runner.calls(), path.len() as u64 + 1);
            } else {
                assert_eq!((result, runner.cycle()), (Ok(path.len()), &[][..]));
            }
        }
    }
}

//! Streams of events, against a log kept by hand.

use std::cell::Cell;
use std::panic::catch_unwind;
use std::sync::{Arc, Mutex};

use recursion_basics::hanoi::Peg;
use recursion_basics::textbook::{Factorial, Fibonacci, Hanoi};
use recursion_basics::{Recursion, RunError, Watch, recursive};

/// The stack from the top, and any result.
type Entry = (Vec<u64>, Option<u64>);

fn logged_fib(n: u64, callers: &[u64], log: &mut Vec<Entry>) -> u64 {
    let stack = [&[n], callers].concat();
    log.push((stack.clone(), None));
    let result = match n {
        0 | 1 => n,
        _ => logged_fib(n - 1, &stack, log) + logged_fib(n - 2, &stack, log),
    };
    log.push((stack, Some(result)));
    result
}

recursive! {
    fn fib(n: u64) -> u64 { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } }

    fn fill(items: &mut [u8]) {
        items[0] = 1;
        fill(&mut items[1..]);
    }
}

#[test]
fn both_forms_give_every_call_and_return_with_its_stack() {
    for n in 0..7 {
        let mut log = Vec::new();
        logged_fib(n, &[], &mut log);
        // All the events are kept first, so each must hold its own stack.
        let events = Vec::from_iter(Fibonacci::<u64>::new().runner().events(n).flatten());
        let plain = Vec::from_iter(Watch::new().events(move || fib(n)).flatten());
        assert_eq!([events.len(), plain.len()], [log.len(); 2]);
        for ((event, plain), (stack, result)) in events.iter().zip(&plain).zip(&log) {
            assert!(event.stack().eq(stack) && event.depth() == stack.len());
            assert_eq!(event.output().map(|n| n.unwrap()), *result);
            assert!((plain.stack().cloned()).eq(stack.iter().map(|n| format!("fib({n})"))));
            assert_eq!(plain.output().cloned(), result.map(|n| n.to_string()));
        }
    }
}

#[test]
fn nothing_runs_before_it_is_asked_for() {
    let moves = Cell::new(0);
    let hanoi = Hanoi::new(|_| {
        moves.set(moves.get() + 1);
        Ok::<(), ()>(())
    });
    let mut events = hanoi.runner().events((64, Peg::Left, Peg::Right));
    assert_eq!(
        (events.nth(63).unwrap().unwrap().depth(), moves.get()),
        (64, 0)
    );
    assert!(events.next().unwrap().unwrap().output().is_some() && moves.get() == 1);

    for taken in 0..4_usize {
        let items = Arc::new(Mutex::new([0; 9]));
        let shared = items.clone();
        let events = Watch::new().events(move || fill(&mut *shared.lock().unwrap()));
        assert_eq!(events.take(taken).count(), taken);
        // The run has ended and let go of its share. Being stopped has poisoned the lock.
        let items = Arc::into_inner(items).unwrap().into_inner();
        let items = items.unwrap_or_else(|poisoned| poisoned.into_inner());
        assert_eq!(
            usize::from(items.iter().sum::<u8>()),
            taken.saturating_sub(1)
        );
    }
}

#[test]
fn a_limit_is_the_last_item_and_a_memo_answers_at_once() {
    let function = Fibonacci::<u64>::new();
    for limit in [0, 3] {
        let expected = Some((limit as usize, Some(RunError::TooManyCalls(limit))));
        let events = function.runner().max_calls(limit).events(9);
        assert_eq!(events.map(Result::err).enumerate().last(), expected);
        let events = Watch::new().max_calls(limit).events(|| fib(9));
        assert_eq!(events.map(Result::err).enumerate().last(), expected);
    }
    assert_eq!(function.runner().memoized().events(50).count(), 2 * 99);
    assert!(catch_unwind(|| Watch::new().events(|| fill(&mut [])).count()).is_err());
}

#[test]
fn a_deep_stack_is_kept_and_dropped() {
    let function = Factorial::<u8>::new();
    let deepest = function.runner().events(300_000).nth(299_999);
    assert_eq!(deepest.unwrap().unwrap().stack().count(), 300_000);
}

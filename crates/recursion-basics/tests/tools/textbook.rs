//! The textbook forms give the known values, and agree with the forms for real use.

use std::collections::HashSet;

use num_bigint::BigUint;
use recursion_basics::hanoi::Peg;
use recursion_basics::textbook::*;
use recursion_basics::{Integer, Recursion, factorial, fibonacci, gcd, search};

#[test]
fn the_known_values_and_calls() {
    assert_eq!(Factorial::new().run(20), Ok(2_432_902_008_176_640_000_u64));
    assert!(Factorial::<u64>::new().run(21).is_err());
    assert_eq!(Gcd::new().run((128, 12)), Ok(4));
    assert_eq!(Gcd::new().run((45, 120)), Ok(15));
    for (n, value, calls) in [(10, 55, 177), (20, 6765, 21_891)] {
        let naive = Fibonacci::new().runner().count(n).unwrap();
        assert_eq!((naive.output(), naive.calls()), (&Ok(value), calls));
        let pair = FibonacciPair::<u32>::new().runner().count(n).unwrap();
        assert_eq!((pair.output().unwrap().1, pair.calls()), (value, n));
    }
    let list = [5, 8, 9, 11, 13, 17, 23, 32, 45, 52, 60, 72];
    for (item, position) in [(60, Some(10)), (9, Some(2)), (10, None)] {
        assert_eq!(BinarySearch::new(&list, &item).run((0, 11)), position);
    }
}

fn agree<T: Integer + std::fmt::Debug>() {
    let naive = Fibonacci::<T>::new();
    let mut memo = naive.runner().memoized();
    for n in 0..256 {
        assert_eq!(Factorial::<T>::new().run(n), factorial(n));
        let expected = fibonacci::<T>(n);
        assert_eq!(memo.run(n).unwrap(), expected);
        assert_eq!(FibonacciPair::new().run(n).map(|pair| pair.1), expected);
        assert_eq!(FibonacciDoubling::new().run(n).map(|pair| pair.1), expected);
    }
}

#[test]
fn numbers_overflow_exactly_when_the_fast_forms_do() {
    agree::<u8>();
    agree::<i8>();
    agree::<u64>();
    agree::<i128>();
    agree::<BigUint>();
    assert!(FibonacciDoubling::<BigUint>::new().run(u64::MAX).is_err());
}

#[test]
fn gcd_agrees_on_every_8_bit_pair() {
    for (a, b) in (0..=255_u8).flat_map(|a| (0..=255_u8).map(move |b| (a, b))) {
        assert_eq!(Gcd::new().run((a, b)), gcd(a, b));
        assert_eq!(Gcd::new().run((a as i8, b as i8)), gcd(a as i8, b as i8));
    }
}

#[test]
fn searches_agree_with_a_scan() {
    for code in 0..256_usize {
        let runs = (0..4).flat_map(|item| vec![item; (code >> (2 * item)) & 3]);
        let list: Vec<i32> = runs.collect();
        for target in -1..5 {
            let expected = list.iter().position(|&item| item == target);
            let first = FirstMatch::new(&list, &target);
            assert_eq!(first.run(first.bounds()), expected);
            assert_eq!(search::first_match(&list, &target).ok(), expected);
            let by_key = search::first_match_by_key(&list, &target, |&item| item);
            assert_eq!(by_key.ok(), expected);
            assert_eq!(search::equal_range(&list, &target).next(), expected);
            let any = BinarySearch::new(&list, &target).run(first.bounds());
            assert_eq!(any.map(|at| list[at]), expected.map(|_| target));
            assert_eq!(first.run((isize::MAX, isize::MAX)), None);
        }
    }
}

#[test]
fn hanoi_moves_the_tower_legally_between_any_pegs() {
    for (from, to) in Peg::ALL.into_iter().flat_map(|a| Peg::ALL.map(|b| (a, b))) {
        for discs in 0..7 {
            let (mut pegs, mut moves) = ([const { Vec::new() }; 3], 0);
            pegs[from as usize].extend((1..=discs).rev());
            let hanoi = Hanoi::new(|step| {
                assert_eq!(pegs[step.from() as usize].pop(), Some(step.disc()));
                let target = &mut pegs[step.to() as usize];
                assert!(target.last().is_none_or(|&top| top > step.disc()));
                target.push(step.disc());
                moves += 1;
                Ok::<(), ()>(())
            });
            hanoi.run((discs, from, to)).unwrap();
            assert_eq!(pegs[to as usize].len(), discs as usize);
            assert_eq!(moves, if from == to { 0 } else { (1 << discs) - 1 });
        }
    }
}

#[test]
fn permutations_come_once_each_and_stop_on_request() {
    for (length, count) in [1, 1, 2, 6, 24, 120].into_iter().enumerate() {
        let mut seen = HashSet::new();
        Permutations::new(|items: &[usize]| seen.insert(items.to_vec()).then_some(()).ok_or(()))
            .run(((0..length).collect(), 0))
            .unwrap();
        assert_eq!(seen.len(), count);
    }
    let first = Permutations::new(|items: &[u8]| Err(items.len()));
    assert_eq!(first.run((vec![0; 30], 0)), Err(30));
}

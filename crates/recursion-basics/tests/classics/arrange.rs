//! Permutations, combinations and subsets against brute force.

use crate::assert_walks;
use num_bigint::BigUint;
use recursion_basics::{arrange::*, binomial, factorial};
use std::{collections::BTreeSet, ops::ControlFlow};

fn all_orders(items: &[u8]) -> Vec<Vec<u8>> {
    let mut orders = BTreeSet::from_iter(items.is_empty().then(Vec::new));
    for at in 0..items.len() {
        for rest in all_orders(&[&items[..at], &items[at + 1..]].concat()) {
            orders.insert([&[items[at]], &rest[..]].concat());
        }
    }
    Vec::from_iter(orders)
}

#[test]
fn heaps_algorithm_visits_each_order_once_by_single_swaps() {
    for n in 0..=7 {
        let (mut items, mut seen) = (Vec::from_iter(0..n), Vec::new());
        for_each_permutation(&mut items, |order| seen.push(order.to_vec()));
        assert!(seen[0].is_sorted());
        for pair in seen.windows(2) {
            assert_eq!(
                pair[0].iter().zip(&pair[1]).filter(|(a, b)| a != b).count(),
                2
            );
        }
        seen.sort();
        assert_eq!(seen, all_orders(&items));
    }
}

#[test]
fn heaps_algorithm_stops_when_asked_and_allocates_nothing() {
    let (mut items, mut visits) = (Vec::from_iter(0..1000), 0);
    let allocations = allocation_counter::measure(|| {
        let flow = try_for_each_permutation(&mut items, |order| {
            visits += 1;
            if order[7] == 7 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(order[7])
            }
        });
        assert_eq!(flow, ControlFlow::Break(items[7]));
    });
    assert_eq!((visits, allocations.count_total), (5041, 0));
}

#[test]
fn distinct_orders_are_listed_ranked_and_unranked() {
    for word in [
        "", "a", "aa", "ba", "LANG", "edcba", "BANANA", "abbbbc", "abab",
    ] {
        let expected = all_orders(word.as_bytes());
        assert_walks(permutations(word.bytes()), &expected);
        assert_eq!(count_permutations(word.as_bytes()), Ok(expected.len()));
        for (place, order) in expected.iter().enumerate() {
            assert_eq!(rank(order), Ok(place));
            let mut items = word.as_bytes().to_vec();
            unrank(&mut items, place).unwrap();
            assert_eq!(&items, order);
        }
        let mut items = word.as_bytes().to_vec();
        assert!(unrank(&mut items, expected.len()).is_err() && unrank(&mut items, -1).is_err());
        assert_eq!(items, word.as_bytes());
    }
}

#[test]
fn ranks_overflow_only_if_they_do_not_fit() {
    let long = [vec![0; 300], vec![1; 2]].concat();
    for items in [b"abcdefg".to_vec(), b"abbbbbbbccd".to_vec(), long] {
        assert!(count_permutations::<u8>(&items).is_err());
        for (place, order) in permutations(items.clone()).enumerate().take(600) {
            assert_eq!(rank::<u8>(&order).ok(), place.try_into().ok());
            assert_eq!(rank::<i8>(&order).ok(), place.try_into().ok());
            if let Ok(place) = u8::try_from(place) {
                let mut items = items.clone();
                unrank(&mut items, place).unwrap();
                assert_eq!(items, order);
            }
        }
    }
}

#[test]
fn a_deck_of_cards_has_a_big_rank() {
    let mut deck = Vec::from_iter(0..52);
    let last = factorial::<BigUint>(52).unwrap() - 1_u8;
    unrank(&mut deck, last.clone()).unwrap();
    assert_eq!(deck, Vec::from_iter((0..52).rev()));
    assert_eq!(rank(&deck), Ok(last));
}

#[test]
fn choices_match_bit_masks() {
    for n in 0..=7 {
        let members = |mask: u32| Vec::from_iter((0..n).filter(|i| mask >> i & 1 == 1));
        let mut all = Vec::from_iter((0..1 << n).map(members));
        assert_walks(subsets(0..n), &all);
        all.sort();
        for k in (0..=8).chain([usize::MAX]) {
            let expected = Vec::from_iter(all.iter().filter(|set| set.len() == k).cloned());
            assert_walks(combinations(0..n, k), &expected);
        }
    }
}

#[test]
fn huge_sequences_are_counted_and_jumped_through() {
    assert_eq!(permutations(0..21).size_hint(), (usize::MAX, None));
    assert_eq!(permutations(0..34).remaining(), factorial(34).ok());
    assert_eq!(permutations(0..100_000).remaining(), None);
    assert_eq!(combinations(0..130, 65).remaining(), binomial(130, 65).ok());
    assert_eq!(subsets(0..127).remaining(), Some(1 << 127));
    assert_eq!(subsets(0..128).remaining(), None);
    assert_eq!(
        subsets(0..200).nth(usize::MAX),
        Some(Vec::from_iter(0..usize::BITS))
    );
    assert_eq!(
        combinations(0..500, 250).last(),
        Some(Vec::from_iter(250..500))
    );

    let mut orders = permutations(0..100);
    orders.nth(usize::MAX);
    let order = orders.nth(usize::MAX).unwrap();
    assert_eq!(rank(&order), Ok(2 * usize::MAX as u128 + 1));
    let mut choices = combinations(0..130, 65);
    let before = choices.remaining().unwrap();
    choices.nth(usize::MAX);
    assert_eq!(choices.remaining(), Some(before - usize::MAX as u128 - 1));
}

#[test]
fn distinct_combinations_are_the_plain_ones_without_repeats() {
    for code in 0..256_usize {
        let runs = (0..4).flat_map(|item| vec![item; (code >> (2 * item)) & 3]);
        let items = Vec::from_iter(runs);
        for k in 0..=items.len() + 1 {
            let expected = Vec::from_iter(BTreeSet::from_iter(combinations(items.clone(), k)));
            let distinct = distinct_combinations(items.iter().rev().copied(), k);
            assert_eq!(Vec::from_iter(distinct.clone()), expected);
            if code % 7 == 0 {
                assert_walks(distinct, &expected);
            }
        }
    }
}

#[test]
fn distinct_combinations_count_and_jump_among_very_many() {
    for (n, k) in [
        (130, 65),
        (131, 65),
        (132, 66),
        (20_000, 3),
        (20_000, 19_998),
        (20_000, 9_000),
    ] {
        let (mut distinct, mut plain) = (distinct_combinations(0..n, k), combinations(0..n, k));
        assert_eq!(distinct.remaining(), binomial(n, k as u64).ok());
        assert_eq!(distinct.nth(123_456_789), plain.nth(123_456_789));
        assert_eq!(distinct.next(), plain.next());
    }
    let two_kinds = distinct_combinations((0..20_000).map(|n| n % 2), 10_000);
    assert_eq!(two_kinds.count(), 10_001);
}

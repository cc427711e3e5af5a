//! The fast counter.

use std::sync::{Arc, Mutex};

use backtrack::queens::{self, Error, Queens};
use backtrack::{Budget, CancelFlag, Count, Part, Stopped};

use crate::naive;

/// OEIS A000170 and A002562, from side 0.
pub(crate) const ALL: [u128; 17] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596, 2_279_184, 14_772_512,
];
pub(crate) const DISTINCT: [u128; 17] = [
    1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752, 285_053, 1_846_955,
];

fn assert_published(side: usize) {
    assert_eq!(queens::count(side), Ok(ALL[side]), "side {side}");
    assert_eq!(
        queens::count_distinct(side),
        Ok(DISTINCT[side]),
        "side {side}"
    );
}

#[test]
fn counts_are_the_published_ones() {
    (0..=13).for_each(assert_published);
}

#[test]
fn larger_counts_are_the_published_ones() {
    (14..=16).for_each(assert_published);
}

#[test]
fn counts_agree_with_a_naive_search() {
    for side in 0..=9 {
        assert_eq!(
            queens::count(side),
            Ok(naive::solutions(side).len() as u128)
        );
    }
}

#[test]
fn parts_add_up_on_any_number_of_threads() {
    for (side, total) in [(0, 3), (1, 2), (4, 50), (5, 2), (9, 7), (12, 3)] {
        let all = Queens::new(side).unwrap();
        for (whole, expected) in [(all.clone(), ALL[side]), (all.distinct(), DISTINCT[side])] {
            let count = |number| {
                let part = whole.clone().part(Part::new(number, total).unwrap());
                #[cfg(feature = "rayon")]
                assert_eq!(part.par_count(), part.count());
                part.count()
            };
            assert_eq!(
                (1..=total).map(count).sum::<Count>(),
                Count::Exact(expected)
            );
        }
    }
}

#[test]
fn a_budget_stops_the_count_at_every_side() {
    let budget = Budget::unlimited().nodes(300_000);
    for side in [13, 18, 19, 32] {
        let queens = Queens::new(side).unwrap().budget(&budget);
        assert_eq!(queens.count().stopped(), Some(Stopped::Nodes));
        #[cfg(feature = "rayon")]
        assert_eq!(queens.par_count().stopped(), Some(Stopped::Nodes));
    }
    let found = Queens::new(13).unwrap().budget(&budget).count().found();
    assert!((1..ALL[13]).contains(&found));
}

#[test]
fn a_count_reports_progress_and_can_be_cancelled_from_there() {
    let (flag, seen) = (CancelFlag::new(), Arc::new(Mutex::new(Vec::new())));
    let (switch, log) = (flag.clone(), Arc::clone(&seen));
    let budget = Budget::unlimited()
        .cancel_flag(&flag)
        .on_progress(move |progress| {
            log.lock().unwrap().extend(progress.fraction());
            if progress.fraction() > Some(0.5) {
                switch.cancel();
            }
        });
    assert_eq!(
        Queens::new(12).unwrap().budget(&budget).count().stopped(),
        Some(Stopped::Cancelled)
    );
    let seen = seen.lock().unwrap();
    assert!(seen.len() > 5 && seen.is_sorted());
}

#[test]
fn a_side_past_the_limit_is_an_error() {
    for side in [33, 256 + 8, usize::MAX] {
        assert!(matches!(
            queens::count(side),
            Err(Error::TooLarge { limit: 32, .. })
        ));
    }
}

#[test]
fn a_stopped_count_goes_on_under_any_budget() {
    for (side, nodes) in [
        (1, 1),
        (4, 1),
        (5, 1),
        (8, 1),
        (9, 7),
        (12, 600),
        (13, 20_000),
    ] {
        let budget = Budget::unlimited().nodes(nodes);
        let all = Queens::new(side).unwrap().budget(&budget);
        for (queens, expected) in [(all.clone(), ALL[side]), (all.distinct(), DISTINCT[side])] {
            let mut counter = queens.counter();
            while counter.count().stopped().is_some() {
                #[cfg(feature = "rayon")]
                assert!(counter.resume(&budget).par_count().found() <= expected);
                counter.resume(&budget);
            }
            assert_eq!(counter.count(), Count::Exact(expected), "side {side}");
        }
    }
}

#[test]
fn a_count_up_to_a_limit_says_whether_it_is_final() {
    let queens = Queens::new(8).unwrap().distinct();
    let counts = [12, 13].map(|limit| queens.count_up_to(limit));
    assert_eq!(counts, [Count::AtLeast(12), Count::Exact(12)]);
}

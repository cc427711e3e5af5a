//! Budgets stop where they say, and counts add up without wrapping.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use backtrack::{Budget, CancelFlag, Count, Meter, Part, PartError, Stopped};

fn drain(meter: &mut Meter) -> Stopped {
    std::iter::repeat_with(|| meter.tick())
        .find_map(Result::err)
        .unwrap()
}

#[test]
fn a_node_limit_is_spent_exactly_and_stays_spent() {
    for limit in [0, 1, 15, 16, 17, 8191, 8192, 8193, 100_000] {
        let mut meter = Budget::unlimited().nodes(limit).meter();
        assert_eq!((drain(&mut meter), meter.nodes()), (Stopped::Nodes, limit));
        assert_eq!(meter.tick(), Err(Stopped::Nodes));
    }
}

#[test]
fn a_batch_larger_than_what_is_left_is_refused_whole() {
    let mut meter = Budget::unlimited().nodes(10).meter();
    assert_eq!(meter.spend(7, || None), Ok(()));
    assert_eq!(meter.spend(4, || None), Err(Stopped::Nodes));
    assert_eq!(meter.spend(3, || None), Ok(()));
    assert_eq!(meter.nodes(), 10);
}

#[test]
fn a_passed_deadline_or_a_set_flag_stops_the_first_node() {
    let mut late = Budget::unlimited().timeout(Duration::ZERO).meter();
    assert_eq!(late.tick(), Err(Stopped::Deadline));
    let flag = CancelFlag::new();
    flag.cancel();
    assert_eq!(
        Budget::unlimited().cancel_flag(&flag).meter().tick(),
        Err(Stopped::Cancelled)
    );
    assert!(Budget::unlimited().timeout(Duration::MAX).is_unlimited());
}

#[test]
fn a_flag_set_during_a_search_stops_it_within_a_few_nodes() {
    let flag = CancelFlag::new();
    let mut meter = Budget::unlimited().cancel_flag(&flag).meter();
    (0..1000).try_for_each(|_| meter.tick()).unwrap();
    flag.cancel();
    assert_eq!(drain(&mut meter), Stopped::Cancelled);
    assert!(meter.nodes() <= 1016);
}

#[test]
fn forks_share_one_limit() {
    let mut meter = Budget::unlimited().nodes(50_000).meter();
    let forks = [meter.fork(), meter.fork(), meter.fork()];
    let threads =
        forks.map(|mut fork| std::thread::spawn(move || (drain(&mut fork), fork.nodes())));
    let total: u64 = threads
        .into_iter()
        .map(|thread| thread.join().unwrap().1)
        .sum();
    assert_eq!(total, 50_000);
}

#[test]
fn progress_reports_rising_nodes_and_the_estimate() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&seen);
    let mut meter = Budget::unlimited()
        .on_progress(move |p| log.lock().unwrap().push(p))
        .meter();
    (0..100_000)
        .try_for_each(|_| meter.spend(1, || Some(1.5)))
        .unwrap();
    let seen = seen.lock().unwrap();
    assert!(seen.len() > 5 && seen.is_sorted_by(|a, b| a.nodes() < b.nodes()));
    assert!(
        seen.iter()
            .all(|p| p.fraction() == Some(1.0) && p.nodes() <= 100_000)
    );
}

#[test]
fn a_sum_of_counts_is_exact_only_if_every_part_is() {
    let cut = Count::Stopped {
        found: 1,
        reason: Stopped::Deadline,
    };
    assert_eq!(Count::Exact(2) + Count::Exact(3), Count::Exact(5));
    assert_eq!(Count::Exact(2) + Count::AtLeast(3), Count::AtLeast(5));
    assert_eq!((Count::Exact(2) + cut).stopped(), Some(Stopped::Deadline));
    assert_eq!(
        Count::Exact(u128::MAX) + Count::Exact(1),
        Count::AtLeast(u128::MAX)
    );
}

#[test]
fn a_fraction_that_is_not_a_number_is_no_estimate() {
    let (sender, reports) = std::sync::mpsc::channel();
    let budget = Budget::unlimited().on_progress(move |at| sender.send(at.fraction()).unwrap());
    let mut meter = budget.meter();
    for _ in 0..10_000 {
        meter.spend(1, || Some(f64::NAN)).unwrap();
    }
    assert_eq!(reports.try_recv(), Ok(None));
}

#[test]
fn every_type_can_cross_threads() {
    use backtrack::queens::{self, Rows};
    use backtrack::*;

    fn check<T: Send + Sync + std::fmt::Debug>() {}
    check::<(
        Budget,
        CancelFlag,
        Progress,
        Meter,
        Stopped,
        Count,
        Part,
        PartError,
        Rng,
    )>();
    check::<(
        Search<Rows>,
        Search<Shuffled<Rows>, Budgeted>,
        Statistics,
        Estimate,
    )>();
    check::<(Solutions<Rows>, TrySolutions<Rows>, Recorder<fn(&u8) -> u8>)>();
    check::<(
        cover::TextProblem,
        cover::Solver<u8, u8>,
        cover::OptionRef<u8, u8>,
    )>();
    check::<(
        cover::Counter,
        cover::Solutions<u8>,
        cover::TrySolutions<u8>,
    )>();
    check::<(cover::Error, cover::ReadError, cover::Warning)>();
    check::<(queens::Queens, queens::Counter, queens::Completer)>();
    check::<(queens::Placement, queens::Error)>();
}

#[test]
fn all_parts_count_from_one() {
    let names = Part::all(2).unwrap().map(|part| part.to_string());
    assert!(names.eq(["1/2", "2/2"]));
    assert_eq!(Part::all(0).err(), Some(PartError::NoParts));
}

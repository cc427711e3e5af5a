//! Counts, costs and samples against brute force, on random problems with colours and
//! multiplicities.

use std::collections::BTreeMap;

use backtrack::cover::{self, TextProblem};
use backtrack::{Budget, Count, Part, Rng};

/// With no memory the search answers. With some, the sweep usually does.
const MEMORIES: [usize; 3] = [0, 2000, 1 << 20];

/// A problem, and its solutions with their costs, from trying every set of options.
fn random_problem(rng: &mut Rng) -> (TextProblem, BTreeMap<Vec<usize>, u128>) {
    let range = |rng: &mut Rng| match (rng.index(2), rng.index(3)) {
        (0, _) => 1..=1,
        (_, least) => least..=least + rng.index(4),
    };
    let ranges = Vec::from_iter((0..1 + rng.index(5)).map(|_| range(rng)));
    let mut text = String::new();
    for (item, range) in ranges.iter().enumerate() {
        text += &format!("{}:{}|p{item} ", range.start(), range.end());
    }
    text += "| s0 s1";
    let dearest = *rng.choose(&[2, 10, 1000, u64::MAX]).unwrap();
    let mut options = Vec::new();
    for _ in 0..rng.index(13) {
        let sure = rng.index(ranges.len());
        let items =
            Vec::from_iter((0..ranges.len()).filter(|&item| item == sure || rng.index(5) == 0));
        let uses = [0, 1].map(|_| {
            *rng.choose(&[
                None,
                None,
                None,
                None,
                Some(""),
                Some(":a"),
                Some(":a"),
                Some(":b"),
            ])
            .unwrap()
        });
        let cost = rng.below(dearest) >> (rng.index(8) / 7 * 50);
        text += "\n";
        text.extend(items.iter().map(|item| format!("p{item} ")));
        text.extend((0..2).filter_map(|item| Some(format!("s{item}{} ", uses[item]?))));
        text += &format!("|{cost}");
        options.push((items, uses, u128::from(cost)));
    }
    let is_solution = |set: &Vec<usize>| {
        let times = |item| {
            set.iter()
                .filter(|&&at| options[at].0.contains(&item))
                .count()
        };
        let agrees = |item: usize| {
            let uses = Vec::from_iter(set.iter().filter_map(|&at| options[at].1[item]));
            uses.len() < 2
                || uses
                    .iter()
                    .all(|&colour| !colour.is_empty() && colour == uses[0])
        };
        (0..ranges.len()).all(|item| ranges[item].contains(&times(item))) && (0..2).all(agrees)
    };
    let members = |bits: u32| {
        (0..options.len())
            .filter(|at| bits >> at & 1 == 1)
            .collect()
    };
    let costed = |set: Vec<usize>| {
        let cost = set.iter().map(|&at| options[at].2).sum();
        (set, cost)
    };
    let solutions = (0..1 << options.len())
        .map(members)
        .filter(is_solution)
        .map(costed);
    (cover::read(text).unwrap().0, solutions.collect())
}

/// Checks that `found` is the `count` cheapest of `all`.
fn check_cheapest(found: &[(Vec<usize>, u128)], all: &BTreeMap<Vec<usize>, u128>, count: usize) {
    let mut costs = Vec::from_iter(all.values().copied());
    costs.sort_unstable();
    costs.truncate(count);
    assert_eq!(
        Vec::from_iter(found.iter().map(|solution| solution.1)),
        costs
    );
    assert!(found.iter().all(|(ids, cost)| all.get(ids) == Some(cost)));
    assert_eq!(
        BTreeMap::from_iter(found.iter().cloned()).len(),
        found.len()
    );
}

#[test]
fn counts_and_costs_agree_with_brute_force() {
    let (mut rng, mut total) = (Rng::new(1), 0);
    for _ in 0..400 {
        let (problem, all) = random_problem(&mut rng);
        total += all.len();
        let mut forced = all.clone();
        forced.retain(|ids, _| ids.contains(&0));
        for memory in MEMORIES {
            let solver = problem.solver().memory(memory);
            assert_eq!(solver.count(), Count::Exact(all.len() as u128));
            for count in [0, 1, 4, usize::MAX] {
                check_cheapest(&solver.cheapest(count), &all, count);
            }
            if let Ok(solver) = solver.force([0]) {
                check_cheapest(&solver.cheapest(3), &forced, 3);
            }
        }
        let half = problem.solver().part(Part::new(1, 2).unwrap());
        let own = BTreeMap::from_iter(half.solutions().map(|ids| (ids.clone(), all[&ids])));
        check_cheapest(&half.cheapest(2), &own, 2);
        assert!(half.samples(1).take(5).all(|ids| own.contains_key(&ids)));
    }
    assert!(total > 4000, "only {total} solutions were checked");
}

#[test]
fn samples_are_uniform() {
    const EACH: usize = 30;
    for memory in MEMORIES {
        let (mut rng, mut chi_square, mut freedom) = (Rng::new(2), 0.0, 0.0);
        for seed in 0..100 {
            let (problem, all) = random_problem(&mut rng);
            let mut samples = problem.solver().memory(memory).samples(seed);
            let mut seen = BTreeMap::new();
            for ids in samples.by_ref().take(EACH * all.len()) {
                *seen.entry(ids).or_insert(0.0) += 1.0;
            }
            assert_eq!(samples.next().is_none(), all.is_empty());
            assert!(seen.keys().eq(all.keys()));
            let each = EACH as f64;
            chi_square += seen
                .values()
                .map(|times| (times - each) * (times - each) / each)
                .sum::<f64>();
            freedom += all.len().saturating_sub(1) as f64;
        }
        assert!(freedom > 500.0);
        assert!(
            (chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
            "{chi_square} for {freedom}"
        );
    }
}

#[test]
fn a_stop_changes_neither_counts_nor_samples() {
    let (mut rng, step) = (Rng::new(3), Budget::unlimited().nodes(3));
    for round in 0..150 {
        let (problem, all) = random_problem(&mut rng);
        let solver = problem.solver().memory(MEMORIES[round % 3]);
        let expected = Vec::from_iter(solver.samples(5).take(10));
        let solver = solver.budget(&step);
        let (mut samples, mut found) = (solver.samples(5), Vec::new());
        while found.len() < expected.len() {
            found.extend(samples.resume(&step).next().unwrap());
        }
        assert_eq!(found, expected);

        let mut counter = solver.counter();
        while let Count::Stopped { found, .. } = counter.resume(&step).count() {
            assert!(found <= all.len() as u128);
        }
        assert_eq!(counter.count(), Count::Exact(all.len() as u128));
    }
}

//! The seeded generator, shuffled order and restarts.

use backtrack::{Budget, Problem, Rng, Search, Shuffled};

use crate::maze::{small, words};

#[test]
fn a_seed_gives_the_same_numbers_for_good() {
    let mut rng = Rng::new(1);
    let mut cards = [0, 1, 2, 3, 4, 5, 6, 7];
    let numbers = [rng.next_u64(), rng.below(1000), rng.below(u64::MAX / 3 * 2)];
    rng.shuffle(&mut cards);
    assert_eq!(numbers, [6578364181511635510, 712, 9917611639728306602]);
    assert_eq!(cards, [2, 6, 5, 1, 4, 7, 0, 3]);
    assert_eq!(Rng::stream(1, 2).next_u64(), 13044514005467823525);
    assert_eq!(rng.choose::<u8>(&[]), None);
}

#[test]
fn every_order_is_about_as_likely() {
    let (mut rng, mut seen) = (Rng::new(5), std::collections::BTreeMap::new());
    for _ in 0..24_000 {
        let mut cards = [0, 1, 2, 3];
        rng.shuffle(&mut cards);
        *seen.entry(cards).or_insert(0) += 1;
    }
    assert_eq!(seen.len(), 24);
    assert!(seen.values().all(|n| (880..1120).contains(n)));
}

#[test]
fn a_shuffled_order_is_pinned() {
    let first = Search::new(Shuffled::new(words(5, 6), 7)).first();
    assert_eq!(first, Some(vec![0, 1, 4, 2, 1, 2]));
}

#[test]
fn shuffling_and_restarts_lose_and_repeat_nothing() {
    let (step, mut restarts) = (Budget::unlimited().nodes(1), 0);
    for (seed, (maze, truth)) in (0..).zip(small()) {
        let search = || Search::new(Shuffled::new(maze.clone(), seed)).restarts(seed % 4);
        let mut solutions = search().solutions();
        let mut found: Vec<_> = solutions.by_ref().collect();
        found.sort();
        assert_eq!(found, truth.solutions);
        let statistics = solutions.search().statistics();
        restarts += statistics.restarts();

        let mut stepped = search().budget(&step);
        while !stepped.resume(&step).count().is_exact() {}
        assert_eq!(stepped.statistics(), statistics);
    }
    assert!(restarts > 100);
}

/// One path of 40 steps, which notes how far each run came.
#[derive(Default)]
struct Ladder {
    height: u32,
    reached: u32,
    runs: Vec<u32>,
}

impl Problem for Ladder {
    type Choice = ();
    type Choices = [(); 1];
    type Solution = ();

    fn choices(&mut self) -> [(); 1] {
        [()]
    }
    fn apply(&mut self, (): &()) -> bool {
        self.height += 1;
        self.reached = self.height;
        true
    }
    fn undo(&mut self, (): &()) {
        self.height -= 1;
    }
    fn is_solved(&self) -> bool {
        self.height == 40
    }
    fn solution(&self) {}
    fn restart(&mut self) {
        assert_eq!(self.height, 0);
        self.runs.push(self.reached);
    }
}

#[test]
fn runs_follow_the_luby_sequence() {
    let mut search = Search::new(Ladder::default()).restarts(5);
    assert_eq!(search.first(), Some(()));
    let luby = [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4];
    assert_eq!(search.statistics().restarts(), 14);
    assert_eq!(search.into_problem().runs, luby.map(|units| 5 * units));
}

#[test]
fn the_standard_error_is_that_of_the_probes() {
    // A probe gives 2 if it takes the first choice, and 0 if it takes the second.
    let choices = |list: &[u8]| if list.is_empty() { 0..2 } else { 0..0 };
    let coin = backtrack::from_fn(choices, |_, _| true, |list| list == [0]);
    let estimate = Search::new(coin.clone()).estimate(400, 3);
    let share = f64::from(estimate.hits()) / 400.0;
    assert!((0.4..0.6).contains(&share));
    let expected = 2.0 * (share * (1.0 - share) / 399.0).sqrt();
    assert!((estimate.standard_error() - expected).abs() < 1e-12);
    assert_eq!(estimate.nodes_standard_error(), 0.0);
    assert!(
        Search::new(coin)
            .estimate(1, 3)
            .standard_error()
            .is_infinite()
    );
}

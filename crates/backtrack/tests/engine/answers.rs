//! Each question, with no budget.

use std::ops::ControlFlow::{Break, Continue};

use backtrack::{Count, Search, Stopped, from_fn};

use crate::maze::{large, small, words};

#[test]
fn count_and_statistics_match_a_recursion() {
    assert!(large().filter(|(_, t)| t.nodes > 30_000).count() > 1);
    for (maze, truth) in small().chain(large()) {
        let mut search = Search::new(maze.clone());
        for _ in 0..2 {
            assert_eq!(search.count(), Count::Exact(truth.count()));
            truth.check(search.statistics());
            assert_eq!(search.problem(), &maze);
        }
    }
}

#[test]
fn solutions_come_in_the_order_of_a_recursion() {
    for (maze, truth) in small() {
        let first = Search::new(maze.clone()).first();
        assert_eq!(first.as_ref(), truth.solutions.first());
        let mut solutions = Search::new(maze).solutions();
        assert_eq!(solutions.by_ref().collect::<Vec<_>>(), truth.solutions);
        assert_eq!(solutions.next(), None);
        truth.check(solutions.search().statistics());
    }
}

#[test]
fn a_visitor_stops_and_the_next_question_goes_on() {
    for (maze, truth) in small() {
        let (mut search, mut seen) = (Search::new(maze), Vec::new());
        let third = search.visit(|maze| {
            seen.push(maze.path.clone());
            match seen.len() {
                3 => Break(maze.cost()),
                _ => Continue(()),
            }
        });
        assert_eq!(third.as_ref(), truth.costs.get(2));
        seen.extend(search.solutions());
        assert_eq!(seen, truth.solutions);
    }
}

#[test]
fn a_count_stops_at_its_limit() {
    for (maze, truth) in small() {
        let mut search = Search::new(maze);
        for limit in [0, 1, 2, 9, u128::MAX] {
            let expected = match truth.count() {
                all if all < limit => Count::Exact(all),
                _ => Count::AtLeast(limit),
            };
            assert_eq!(search.count_up_to(limit), expected);
        }
    }
}

#[test]
fn branch_and_bound_finds_the_first_cheapest_and_prunes() {
    let (mut pruned, mut whole) = (0, 0);
    for (maze, truth) in small().chain(large()) {
        let mut search = Search::new(maze);
        assert_eq!(search.minimize(|maze| maze.cost()), truth.best());
        pruned += search.statistics().nodes();
        whole += truth.nodes;
    }
    assert!(pruned < whole / 10);
    assert_eq!(Search::new(words(2, 3)).minimize(|_| f64::NAN), None);
}

#[test]
fn a_lent_problem_is_given_back_as_it_was() {
    for (maze, _) in small() {
        let mut lent = maze.clone();
        let mut search = Search::new(&mut lent);
        search.first();
        search.into_problem();
        assert_eq!(lent, maze);
    }
}

#[test]
fn a_depth_of_a_million_needs_no_call_stack() {
    let path = from_fn(|_| 0..2, |_, &n| n == 1, |path| path.len() == 1_000_000);
    let mut search = Search::new(path);
    assert_eq!(search.first(), Some(vec![1; 1_000_000]));
    assert_eq!(search.count(), Count::Exact(1));
    assert_eq!(search.statistics().depth(), 1_000_000);
}

#[test]
fn a_sum_of_counts_never_wraps_or_hides_a_stop() {
    let (most, reason) = (Count::Exact(u128::MAX), Stopped::Nodes);
    assert_eq!(most + Count::Exact(0), most);
    assert_eq!(most + Count::Exact(1), Count::AtLeast(u128::MAX));
    let stopped = |found| Count::Stopped { found, reason };
    assert_eq!(Count::Exact(2) + stopped(3), stopped(5));
}

#[test]
fn a_count_after_branch_and_bound_is_not_final() {
    let mut dice = Search::new(from_fn(|_| 1..=6, |_, _| true, |dice| dice.len() == 2));
    let best = dice.minimize(|dice| dice.as_slice().iter().sum::<u32>());
    assert_eq!(best, Some((vec![1, 1], 2)));
    assert_eq!(dice.count(), Count::AtLeast(1));
}

#[test]
fn a_problem_that_sees_the_best_cost_finds_the_same_in_fewer_nodes() {
    // Three numbers whose product is a multiple of 30, with the least sum.
    let sum = |list: &[u32]| list.iter().sum::<u32>();
    let is_solved = |list: &[u32]| list.len() == 3 && list.iter().product::<u32>() % 30 == 0;
    let numbers = backtrack::from_fn(|_| 1..100, |list, _| list.len() < 3, is_solved);
    let [mut plain, mut listing, mut skipping] = [(); 3].map(|()| Search::new(numbers.clone()));
    let found = [
        plain.minimize(|state| sum(state.as_slice())),
        listing.minimize_with(
            |state| sum(state.as_slice()),
            |_, &best| 1..best,
            |_, _, _| false,
        ),
        skipping.minimize_with(
            |state| sum(state.as_slice()),
            |state, _| backtrack::Problem::choices(state),
            |state, next, &best| sum(state.as_slice()) + next >= best,
        ),
    ];
    assert_eq!(found, [(); 3].map(|()| Some((vec![2, 3, 5], 10))));
    let nodes = [plain, listing, skipping].map(|search| search.statistics().nodes());
    assert!(
        nodes[0] > 3 * nodes[1] && nodes[0] > 3 * nodes[2],
        "{nodes:?}"
    );
}

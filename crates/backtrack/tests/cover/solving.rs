//! Known counts, forcing, parts and budgets.

use backtrack::cover::{self, Error, Problem};
use backtrack::{Budget, CancelFlag, Count, Part, Stopped};

fn matrix(rows: &str) -> Problem<usize, usize> {
    let mut problem = Problem::new();
    for item in 0..rows.find(' ').unwrap() {
        problem.add_primary(item).unwrap();
    }
    for (id, row) in rows.split(' ').enumerate() {
        let items = row.match_indices('1').map(|(item, _)| item);
        problem.add_option(id, items).unwrap();
    }
    problem
}

fn dominoes(side: usize) -> Problem<usize, [usize; 2]> {
    let mut problem = Problem::new();
    for cell in 0..side * side {
        problem.add_primary(cell).unwrap();
    }
    for cell in 0..side * side {
        let right = (cell % side + 1 < side).then_some([cell, cell + 1]);
        let down = (cell / side + 1 < side).then_some([cell, cell + side]);
        for domino in right.into_iter().chain(down) {
            problem.add_option(domino, domino).unwrap();
        }
    }
    problem
}

#[test]
fn small_cases() {
    let solutions: Vec<_> = matrix("00010 11000 00101").solutions().collect();
    assert_eq!(solutions, [[0, 1, 2]]);
    let three = matrix("1000 0110 1001 0011 0100 0010");
    assert_eq!(three.count(), Count::Exact(3));
    let empty: Vec<_> = Problem::<u8, u8>::new().solutions().collect();
    assert_eq!(empty, [Vec::<u8>::new()]);
    assert_eq!(matrix("10 10").first(), None);
}

#[test]
fn a_refused_option_leaves_nothing_behind() {
    let mut problem = matrix("10 01");
    let unknown = Error::UnknownItem("7".into());
    assert_eq!(problem.add_option(2, [0, 7]), Err(unknown));
    problem.add_option(2, [1]).unwrap();
    assert_eq!(problem.solutions().collect::<Vec<_>>(), [[0, 1], [0, 2]]);
}

#[test]
fn a_refused_option_leaves_no_colour_behind() {
    let mut problem = Problem::with_colors();
    problem.add_primary("p").unwrap();
    let refused = problem.add_colored_option(0, [], [("p", "not a name")]);
    assert_eq!(refused, Err(Error::ColoredPrimary("\"p\"".into())));
    assert_eq!(cover::write(&problem).unwrap(), "p\n");
    problem.add_secondary("s").unwrap();
    for (id, colour) in ["red", "not a name"].into_iter().enumerate() {
        problem
            .add_colored_option(id, ["p"], [("s", colour)])
            .unwrap();
    }
    assert_eq!(problem.option(1).unwrap().to_string(), "p s:not a name");
}

#[test]
fn a_count_up_to_a_limit_says_whether_it_is_final() {
    let problem = dominoes(4);
    let counts = [0, 2, 36, 37].map(|limit| problem.count_up_to(limit));
    assert_eq!(counts[..3], [0, 2, 36].map(Count::AtLeast));
    assert_eq!(counts[3], Count::Exact(36));
    let solver = problem.solver().budget(&Budget::unlimited().nodes(0));
    assert_eq!(solver.count_up_to(2).stopped(), Some(Stopped::Nodes));
}

#[test]
fn forcing_keeps_the_solutions_with_the_options() {
    let problem = dominoes(4);
    let count = |ids: &[[usize; 2]]| Ok(problem.solver().force(ids.to_vec())?.count());
    assert_eq!(count(&[[0, 1]]), Ok(Count::Exact(18)));
    assert_eq!(count(&[[0, 1], [0, 4]]), Ok(Count::Exact(0)));
    assert_eq!(count(&[[0, 9]]), Err(Error::UnknownOption("[0, 9]".into())));
}

#[test]
fn any_memory_parts_or_threads_give_one_count() {
    let (problem, tilings) = (dominoes(8), Count::Exact(12_988_816));
    for memory in [1 << 14, 1 << 24] {
        let solver = problem.solver().memory(memory);
        assert_eq!(solver.count(), tilings);
        let parts = [1, 2, 3].map(|n| solver.clone().part(Part::new(n, 3).unwrap()));
        assert_eq!(parts.iter().map(|p| p.count()).sum::<Count>(), tilings);
        #[cfg(feature = "rayon")]
        for part in parts {
            assert_eq!(part.par_count(), part.count());
        }
    }
}

#[test]
fn a_count_never_wraps() {
    let coins = |items| {
        let mut problem = Problem::new();
        for item in 0..items {
            problem.add_primary(item).unwrap();
            problem.add_option((), [item]).unwrap();
            problem.add_option((), [item]).unwrap();
        }
        let mut counter = problem.solver().counter();
        assert_eq!(counter.count(), problem.count());
        counter.count()
    };
    assert_eq!(coins(127), Count::Exact(1 << 127));
    assert_eq!(coins(128), Count::AtLeast(u128::MAX));
}

#[test]
fn a_stopped_search_says_so_and_goes_on() {
    let (problem, budget) = (dominoes(4), Budget::unlimited().nodes(5));
    let solver = problem.solver().budget(&budget);
    assert_eq!(solver.count().stopped(), Some(Stopped::Nodes));
    let (mut search, mut found) = (solver.solutions(), Vec::new());
    while let Some(step) = search.next() {
        match step {
            Ok(solution) => found.push(solution),
            Err(_) => _ = search.resume(&budget),
        }
    }
    assert_eq!(found, problem.solutions().collect::<Vec<_>>());

    let flag = CancelFlag::new();
    flag.cancel();
    let solver = solver.budget(&Budget::unlimited().cancel_flag(&flag));
    assert_eq!(solver.first(), Err(Stopped::Cancelled));
}

#[test]
fn a_deep_solution_needs_no_call_stack() {
    let mut problem = Problem::new();
    for item in 0..200_000 {
        problem.add_primary(item).unwrap();
        problem.add_option(item, [item]).unwrap();
    }
    assert_eq!(problem.first(), Some((0..200_000).collect()));
}

#[test]
fn a_large_problem_is_stopped_while_it_is_set_up() {
    // The first item has no option, so the search itself never asks the budget for a node.
    let mut problem = Problem::new();
    problem.add_primary(0).unwrap();
    problem.add_primary(1).unwrap();
    for id in 0..50_000 {
        problem.add_option(id, [1]).unwrap();
    }
    let flag = CancelFlag::new();
    flag.cancel();
    let budget = Budget::unlimited().cancel_flag(&flag);
    let solver = problem.solver().budget(&budget);
    assert_eq!(solver.count().stopped(), Some(Stopped::Cancelled));
    let mut search = solver.solutions();
    assert_eq!(search.next(), Some(Err(Stopped::Cancelled)));
    assert_eq!(search.resume(&Budget::unlimited()).next(), None);
}

#[test]
fn a_large_problem_looks_at_its_budget_before_every_node() {
    let mut problem = Problem::new();
    problem.add_primary(0).unwrap();
    for id in 0..300_000 {
        problem.add_option(id, [0]).unwrap();
    }
    let flag = CancelFlag::new();
    let budget = Budget::unlimited().cancel_flag(&flag);
    let mut search = problem.solver().budget(&budget).solutions();
    assert!(search.next().unwrap().is_ok());
    flag.cancel();
    assert_eq!(search.next(), Some(Err(Stopped::Cancelled)));
}

#[test]
fn dominoes_on_twelve_by_twelve() {
    assert_eq!(dominoes(12).count(), Count::Exact(53_060_477_521_960_000));
}

#[test]
#[ignore = "reads PUZZLE_DATA"]
fn published_problems_have_their_counts() {
    let folder = std::env::var("PUZZLE_DATA").expect("PUZZLE_DATA names the data folder");
    for (name, count) in [
        ("pentomino-3x20", 8),
        ("pentomino-4x15", 1472),
        ("pentomino-5x12", 4040),
        ("pentomino-6x10", 9356),
        ("pentomino-8x8", 520),
        ("dodecahedron", 300),
        ("langford8", 150),
        ("fillomino-8x8", 1),
        ("fillomino-10x10", 1),
        ("fillomino-15x15", 1),
        ("knuth-dlx1-example", 1),
        ("knuth-dlx2-example", 1),
        ("knuth-dlx3-example", 1),
    ] {
        let text = std::fs::read(format!("{folder}/cover/{name}.dlx")).unwrap();
        let (problem, _) = cover::read(text).unwrap();
        assert_eq!(problem.count(), Count::Exact(count), "{name}");
    }
}

#[test]
fn a_stopped_count_goes_on_with_what_it_remembers() {
    let (problem, budget) = (dominoes(8), Budget::unlimited().nodes(1000));
    let mut counter = problem.solver().budget(&budget).counter();
    let stops = (0..).take_while(|_| counter.resume(&budget).count().stopped().is_some());
    assert!((1..1000).contains(&stops.count()));
    assert_eq!(counter.count(), Count::Exact(12_988_816));
}

#[test]
#[cfg(feature = "rayon")]
fn a_stopped_parallel_count_goes_on_on_any_number_of_threads() {
    let (problem, budget) = (dominoes(6), Budget::unlimited().nodes(100));
    let mut counter = problem.solver().budget(&budget).counter();
    while counter.resume(&budget).par_count().stopped().is_some() {
        assert!(counter.resume(&budget).count().found() <= 6728);
    }
    assert_eq!(counter.count(), Count::Exact(6728));
}

#[test]
fn only_a_stopped_set_up_runs_on_whatever_the_budget() {
    // No option covers the last item, so the count needs no node.
    let mut problem = Problem::new();
    (0..=20_000).for_each(|item| problem.add_primary(item).unwrap());
    (0..20_000).for_each(|item| problem.add_option((), [item]).unwrap());
    let flag = CancelFlag::new();
    flag.cancel();
    let budget = Budget::unlimited().cancel_flag(&flag);
    let mut counter = problem.solver().counter();
    let first = counter.resume(&budget).count();
    assert_eq!(first.stopped(), Some(Stopped::Cancelled));
    assert_eq!(counter.count(), first);
    assert_eq!(counter.resume(&budget).count(), Count::Exact(0));
}

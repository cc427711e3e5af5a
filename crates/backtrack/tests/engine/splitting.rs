//! Parts and threads.

use backtrack::{Budget, Count, Part, PartError, Search, Shuffled, from_fn};

use crate::maze::{large, words};

fn parts(total: u32) -> impl Iterator<Item = Part> {
    (1..=total).map(move |number| Part::new(number, total).unwrap())
}

#[test]
fn parts_find_each_solution_once_and_in_order() {
    for (maze, truth) in large() {
        let mut found = Vec::new();
        for part in parts(3) {
            let share: Vec<_> = Search::new(maze.clone()).part(part).solutions().collect();
            assert!(share.is_sorted());
            found.extend(share);
        }
        found.sort();
        assert_eq!(found, truth.solutions);

        let best = |part| Search::new(maze.clone()).part(part).minimize(|m| m.cost());
        let least = parts(2).filter_map(best).map(|(_, cost)| cost).min();
        assert_eq!(least, truth.best().map(|(_, cost)| cost));
    }
}

#[test]
fn shuffled_parts_with_restarts_add_up_when_stopped_at_every_node() {
    let step = Budget::unlimited().nodes(1);
    for (maze, truth) in large() {
        let count = |part| {
            let search = Search::new(Shuffled::new(maze.clone(), 3));
            let mut search = search.part(part).restarts(2).budget(&step);
            while !search.resume(&step).count().is_exact() {}
            assert_eq!(*search.problem().problem(), maze);
            search.count()
        };
        let sum: Count = parts(2).map(count).sum();
        assert_eq!(sum, Count::Exact(truth.count()));
    }
}

#[test]
fn parts_of_an_even_tree_are_even() {
    for part in parts(4) {
        let count = Search::new(words(4, 8)).part(part).count();
        assert_eq!(count, Count::Exact(16_384));
    }
}

#[test]
fn a_deep_thin_tree_is_split_too() {
    let path = from_fn(|_| 0..2, |_, &n| n == 1, |path| path.len() == 100_000);
    let count = |part| Search::new(path.clone()).part(part).count();
    assert_eq!(parts(2).map(count).sum::<Count>(), Count::Exact(1));
}

#[test]
fn text_that_names_no_part_says_why() {
    let error = "0/3".parse::<Part>().unwrap_err();
    assert!(matches!(
        error,
        PartError::OutOfRange {
            number: 0,
            total: 3,
            ..
        }
    ));
    for (text, error) in [
        ("3", PartError::Malformed),
        ("-1/3", PartError::Malformed),
        ("1/0", PartError::NoParts),
        ("1/4294967296", PartError::TooLarge),
    ] {
        assert_eq!(text.parse::<Part>(), Err(error));
    }
}

#[cfg(feature = "rayon")]
#[test]
fn threads_count_what_one_thread_counts() {
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| {
            for (maze, truth) in large() {
                let mut search = Search::new(maze.clone());
                assert_eq!(search.par_count(), Count::Exact(truth.count()));
                truth.check(search.statistics());

                let part = || Search::new(maze.clone()).part(Part::new(2, 3).unwrap());
                assert_eq!(part().par_count(), part().count());

                let step = Budget::unlimited().nodes(9000);
                let mut search = Search::new(maze).budget(&step);
                while !search.resume(&step).par_count().is_exact() {
                    // One thread takes up the work of all, and hands it back.
                    let _ = search.resume(&step).count();
                }
                truth.check(search.statistics());
            }
        });
    }
}

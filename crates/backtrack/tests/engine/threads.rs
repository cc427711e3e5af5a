//! `first` and `minimize` on several threads.

use backtrack::{Budget, Count, Problem, Search, from_fn};

use crate::maze::{Maze, large};

fn on_three_threads(test: impl FnOnce() + Send) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build();
    pool.unwrap().install(test);
}

#[test]
fn solutions_come_in_the_order_of_one_thread() {
    on_three_threads(|| {
        let step = Budget::unlimited().nodes(500);
        for (maze, truth) in large() {
            let mut search = Search::new(maze.clone());
            for (number, expected) in truth.solutions.iter().take(200).enumerate() {
                let found = if number % 3 == 2 {
                    search.first()
                } else {
                    search.par_first()
                };
                assert_eq!(found.as_ref(), Some(expected));
            }
            assert_eq!(search.par_count(), Count::Exact(truth.count()));
            assert_eq!(search.par_first(), None);

            let mut search = Search::new(maze).budget(&step);
            let found = std::iter::repeat_with(|| search.resume(&step).par_first().ok())
                .flatten()
                .next();
            assert_eq!(found, Some(truth.solutions.first().cloned()));
        }
    });
}

#[test]
fn an_endless_subtree_after_the_first_solution_is_left() {
    let is_solved = |word: &[u8]| word.len() == 24 && word[..8] == [0; 8] && word[8..] == [1; 16];
    let fits = |word: &[u8], _: &u8| word.len() < 24 || (word[0] == 1 && word.len() < 100);
    on_three_threads(|| {
        assert!(
            Search::new(from_fn(|_| 0..2, fits, is_solved))
                .par_first()
                .is_some()
        )
    });
}

#[test]
fn the_best_is_the_one_that_one_thread_finds() {
    // Coarse costs make ties, and a cost that only solutions have leaves the whole tree to search.
    let coarse = |maze: &Maze| maze.cost() / 8;
    let late = |maze: &Maze| {
        if maze.is_solved() {
            9 - maze.path.len().min(6)
        } else {
            0
        }
    };
    on_three_threads(|| {
        for (maze, _) in large() {
            let search = || Search::new(maze.clone());
            assert_eq!(search().par_minimize(coarse), search().minimize(coarse));
            let expected = search().minimize(late);
            assert_eq!(search().par_minimize(late), expected);

            let step = Budget::unlimited().nodes(2000);
            let (mut search, mut best) = (search().budget(&step), None);
            while search.resume(&step).par_minimize(&mut best, late).is_err() {}
            assert_eq!(best, expected);
        }
    });
}

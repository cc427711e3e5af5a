//! Knuth's format and matrices: whatever is read can be searched, and is the same after writing it back.
#![no_main]

use backtrack::{Budget, cover};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for read in [cover::read(bytes), cover::read_matrix(bytes)] {
        match read {
            Ok((problem, _)) => check(&problem),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});

fn check(problem: &cover::TextProblem) {
    let budget = Budget::unlimited().nodes(200);
    let count = problem.solver().budget(&budget).count();
    let (solver, mut best) = (problem.solver().budget(&budget), Vec::new());
    if let (Some(count), Ok(())) = (count.exact(), solver.cheapest(3, &mut best)) {
        assert_eq!(best.len() as u128, count.min(3));
        assert!(count == 0 || solver.samples(0).next().is_some());
    }
    if let Ok(text) = cover::write(problem) {
        let (again, _) = cover::read(&text).unwrap();
        assert_eq!(cover::write(&again).unwrap(), text);
        let recount = again.solver().budget(&budget).count();
        assert!(!(count.is_exact() && recount.is_exact()) || count == recount);
    }
}

//! Pencil puzzles as constraint models: each is read, stated, solved and proved unique.
//!
//! It needs `PUZZLE_DATA`, the folder with the public sets.

#[path = "../crates/backtrack/tests/constraint/pencil.rs"]
mod pencil;

use criterion::Criterion;

fn main() {
    let Some(folder) = std::env::var_os("PUZZLE_DATA") else {
        return eprintln!("constraint: set PUZZLE_DATA to run this benchmark");
    };
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for (kind, build) in pencil::KINDS {
        let puzzles = pencil::read(folder.as_ref(), kind);
        let solutions = |[_, problem, _]: &[String; 3]| pencil::solve(build, problem).len();
        criterion.bench_function(&format!("pencil/{kind}"), |b| {
            b.iter(|| puzzles.iter().map(solutions).sum::<usize>())
        });
    }
    criterion.final_summary();
}

//! Reads shuffled puzzles from memory, in each of the forms that large files have.

use criterion::{Criterion, Throughput};
use sudoku_core::Sudoku;
use sudoku_core::format::{Format, Reader};

const SAMPLE: &str =
    "68....7.3723....15....2...9.5...8........12.41.6..2.3.5.12.3..834..795.1.....53..";
const COUNT: u64 = 20_000;

fn nine_lines(puzzle: Sudoku) -> String {
    let line = puzzle.to_string();
    String::from_iter((0..9).map(|row| format!("{}\n", &line[9 * row..][..9])))
}

fn main() {
    let sample: Sudoku = SAMPLE.parse().expect("a puzzle");
    let mut criterion = Criterion::default().configure_from_args();
    let mut measure = |name: &str, write: fn(Sudoku) -> String| {
        let text = String::from_iter((0..COUNT).map(|seed| write(sample.shuffled(seed))));
        let read = || Reader::new(text.as_bytes()).flatten().count() as u64;
        assert_eq!(read(), COUNT);
        let mut group = criterion.benchmark_group("read");
        group
            .throughput(Throughput::Elements(COUNT))
            .sample_size(10);
        group.bench_function(name, |b| b.iter(read));
    };
    measure("one line", |puzzle| format!("{puzzle}\n"));
    measure("one line with a rating", |puzzle| format!("{puzzle} 4.5\n"));
    measure("nine lines", |puzzle| nine_lines(puzzle) + "\n");
    measure("nine lines with a title", |puzzle| {
        format!("Grid 01\n{}", nine_lines(puzzle))
    });
    measure("ruled", |puzzle| {
        puzzle.to_text(Format::Grid).expect("a plain grid") + "\n"
    });
    criterion.final_summary();
}

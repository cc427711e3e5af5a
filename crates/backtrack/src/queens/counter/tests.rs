//! The kernel on every instruction set that the processor has.

use super::frame::Row;
use super::worker::Kernel;
use super::*;
use crate::Part;

fn levels() -> Vec<Level> {
    let best = Level::try_detect().unwrap_or(Level::baseline());
    let levels = [
        Some(best),
        Some(Level::baseline()),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx2().map(Level::Avx2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse4_2().map(Level::Sse4_2),
    ];
    levels.into_iter().flatten().collect()
}

/// Fills the rows with one board at a time, and compares queens in pairs.
fn naive(rows: &[Row], placed: &mut Vec<(u32, u32)>) -> u128 {
    let Some((row, rest)) = rows.split_first() else {
        return 1;
    };
    let mut found = 0;
    for column in (0..32).filter(|column| row.open >> column & 1 == 1) {
        if placed
            .iter()
            .all(|&(r, c)| c != column && c.abs_diff(column) != row.index - r)
        {
            placed.push((row.index, column));
            found += naive(rest, placed);
            placed.pop();
        }
    }
    found
}

#[test]
fn every_instruction_set_counts_alike_and_visits_the_same_nodes() {
    let job = Job {
        side: 12,
        distinct: false,
        part: Part::default(),
    };
    let mut nodes = Vec::new();
    for level in levels() {
        let mut counter = Counter::new(job, &Budget::unlimited());
        counter.level = level;
        assert_eq!(counter.count(), Count::Exact(14_200), "{level:?}");
        #[cfg(feature = "std")]
        std::println!("counted on {level:?}");
        nodes.push(counter.meter.nodes());
    }
    assert!(
        nodes.iter().all(|&visited| visited == nodes[0]),
        "{nodes:?}"
    );
}

#[test]
fn wide_lanes_agree_with_a_naive_search_on_large_boards() {
    let mut meter = Budget::unlimited().meter();
    let (mut rng, mut total) = (crate::Rng::new(1), 0);
    for side in [19, 20, 25, 32] {
        let solution = crate::queens::find(side).unwrap();
        for _ in 0..4 {
            // Seven columns of a known solution are left, so that the search is short.
            let mut indices: Vec<_> = (0..side)
                .filter(|&row| solution.columns()[row] < 30)
                .collect();
            rng.shuffle(&mut indices);
            indices.truncate(7);
            indices.sort_unstable();
            let open = indices
                .iter()
                .fold(0, |open, &row| open | 1 << solution.columns()[row]);
            let rows: Vec<_> = indices
                .iter()
                .map(|&row| Row {
                    index: row as u32,
                    open,
                })
                .collect();
            let expected = naive(&rows, &mut Vec::new());
            total += expected;
            for level in levels() {
                let mut kernel = Kernel::new(side as u8);
                kernel.start(rows.clone());
                assert_eq!(
                    kernel.count(level, &mut meter, 0.0),
                    Ok(expected),
                    "{level:?}"
                );
            }
        }
    }
    assert!(total > 1000);
}

//! Counts the squares of order 5 without placing a number in a cell.
//!
//! A *series* is a set of five numbers that sum to 65, held as 25 bits. The rows of a semi-magic
//! square partition the numbers into series, and so do its columns, each crossing every row once.
//! Two such partitions give 5!·5!/4 squares up to symmetry. Each pair of series that can be their
//! diagonals gives four magic ones.
//!
//! Transposing exchanges the row and the column through 13, and the complement maps each to another
//! series through 13. So only a row that is no greater than its complement is tried, and only with
//! columns that rank no lower: a quarter of the work.

use alloc::vec::Vec;

use fearless_simd::{Level, dispatch};

use super::columns::{Columns, Goal};
use super::series::{Series, THIRTEEN, all_series, least_outside, rank};
use crate::{Count, Meter, Part, Stopped};

const EVERY_NUMBER: Series = (1 << 25) - 1;
/// One part of the count, as the first two rows of each subproblem.
pub(super) struct Job {
    goal: Goal,
    series: Vec<Series>,
    starts: Vec<[Series; 2]>,
    /// The count may end once it has found this many.
    limit: u128,
}

impl Job {
    pub(super) fn new(goal: Goal, part: Part, limit: u128) -> Self {
        let series = all_series(5);
        let firsts = series
            .iter()
            .filter(|&&row| row & THIRTEEN != 0 && row == rank(row));
        let starts = firsts.flat_map(|&first| {
            let follows =
                move |row: &&Series| **row & first == 0 && **row & least_outside(first) != 0;
            series
                .iter()
                .filter(follows)
                .map(move |&second| [first, second])
        });
        let ours = (0..).zip(starts).filter(|&(at, _)| part.contains(at));
        let starts = ours.map(|(_, start)| start).collect();
        Self {
            goal,
            series,
            starts,
            limit,
        }
    }

    pub(super) fn count(&self, meter: &mut Meter) -> Count {
        let level = Level::try_detect().unwrap_or(Level::baseline());
        self.work(level, 0.., meter)
    }

    #[cfg(feature = "rayon")]
    pub(super) fn par_count(&self, meter: &mut Meter) -> Count {
        use core::sync::atomic::{AtomicUsize, Ordering};
        use rayon::prelude::*;

        let next = AtomicUsize::new(0);
        let turns = || core::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let forks: Vec<_> = (0..rayon::current_num_threads())
            .map(|_| meter.fork())
            .collect();
        let level = Level::try_detect().unwrap_or(Level::baseline());
        let work = |mut fork| self.work(level, turns(), &mut fork);
        forks.into_par_iter().map(work).sum()
    }

    /// Counts the subproblems that `turns` names, until it names one past the end.
    fn work(&self, level: Level, turns: impl Iterator<Item = usize>, meter: &mut Meter) -> Count {
        let mut rows = Rows {
            open: Default::default(),
            crossing: Default::default(),
            columns: Columns::new(self.goal),
            found: 0,
        };
        for (at, &start) in turns.map_while(|at| Some((at, self.starts.get(at)?))) {
            let fraction = at as f64 / self.starts.len() as f64;
            let outcome =
                dispatch!(level, _simd => rows.count(&self.series, start, meter, fraction));
            if let Err(reason) = outcome {
                let found = rows.found.into();
                return Count::Stopped { found, reason };
            }
            if u128::from(rows.found) >= self.limit {
                return Count::AtLeast(rows.found.into());
            }
        }
        Count::Exact(rows.found.into())
    }
}

/// One thread's lists, kept so that the search allocates nothing once they have grown.
struct Rows {
    /// The series that avoid the first two rows, and the first three.
    open: [Vec<Series>; 2],
    /// The series that cross each of the first two, three and four rows once.
    crossing: [Vec<Series>; 3],
    columns: Columns,
    found: u64,
}

impl Rows {
    #[inline(always)]
    fn count(
        &mut self,
        series: &[Series],
        [first, second]: [Series; 2],
        meter: &mut Meter,
        fraction: f64,
    ) -> Result<(), Stopped> {
        let [open_2, open_3] = &mut self.open;
        let [crossing_2, crossing_3, crossing_4] = &mut self.crossing;
        let once = |a: Series, b: Series| (a & b).count_ones() == 1;
        let used = first | second;
        filter(series, open_2, |s| s & used == 0);
        filter(series, crossing_2, |s| once(s, first) & once(s, second));
        crossing_2.sort_unstable_by_key(|&s| (s & first != THIRTEEN, s & first, s));
        for &third in open_2.iter().filter(|&&s| s & least_outside(used) != 0) {
            let used = used | third;
            filter(open_2, open_3, |s| {
                (s & used == 0) & (s & least_outside(used) != 0)
            });
            if open_3.is_empty() {
                continue;
            }
            filter(crossing_2, crossing_3, |s| once(s, third));
            for &fourth in open_3.iter() {
                meter.spend(1, || Some(fraction))?;
                filter(crossing_3, crossing_4, |s| once(s, fourth));
                let rows = [first, second, third, fourth, EVERY_NUMBER ^ used ^ fourth];
                self.found += self.columns.count(rows, crossing_4);
            }
        }
        Ok(())
    }
}

/// Copies the series that are to be kept, without a branch for each.
#[inline(always)]
fn filter(from: &[Series], to: &mut Vec<Series>, keep: impl Fn(Series) -> bool) {
    to.resize(from.len(), 0);
    let (slots, mut len) = (&mut to[..], 0);
    for &series in from {
        slots[len] = series;
        len += usize::from(keep(series));
    }
    to.truncate(len);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    #[test]
    fn the_baseline_instruction_set_counts_as_the_best_does() {
        let job = Job::new(Goal::Magic, Part::new(7, 4000).unwrap(), u128::MAX);
        assert_eq!(job.series.len(), 1394);
        let meter = &mut Budget::unlimited().meter();
        let count = job.count(meter);
        assert!(count.found() > 0);
        assert_eq!(job.work(Level::baseline(), 0.., meter), count);
    }
}

//! Local search for squares with many blanks: fill them at random, then mend one line at a time.
//!
//! A line is mended by swaps that leave the earlier lines alone. The diagonals come first and then
//! stay put, a row swaps with any later row, and a column swaps within rows with later columns. The
//! last row and the last column come right by themselves. This can find a completion, but can never
//! show that there is none.

use alloc::{sync::Arc, vec, vec::Vec};

use backtrack::{Meter, Rng, Stopped};

use super::model::Model;

/// Rounds on one line before the lines before it are done again.
const MOST_ROUNDS: usize = 12;
/// Such retreats before everything is shuffled.
const RETREATS: usize = 40;
/// From this order a line is first brought near by many swaps at once. Below, that upsets too much.
const LARGE: usize = 100;

#[derive(Debug)]
pub(super) struct Repair {
    model: Arc<Model>,
    rng: Rng,
    /// The value in each blank.
    values: Vec<usize>,
    /// The lines in the order of mending, and the place of each line in that order.
    schedule: Vec<usize>,
    place: Vec<usize>,
    /// For each row, its blanks off the diagonals, those of the last columns first.
    movable: Vec<Vec<usize>>,
    stage: usize,
    rounds: usize,
    retreats: usize,
}

/// What a line gains by giving up the number in one blank for that in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Swap {
    gain: i64,
    own: usize,
    other: usize,
}

impl Repair {
    /// The model must be plain.
    pub(super) fn new(model: Arc<Model>, meter: &mut Meter) -> Result<Self, Stopped> {
        let n = model.order;
        let off_diagonals = |line: usize| {
            let blanks = model.sums[line].blanks.iter().copied();
            blanks.filter(|&blank| model.sums_of[blank].len() == 2)
        };
        let mut charge = || meter.spend(u64::from(n > 32), || None);
        let (mut movable, mut freedom) = (Vec::<Vec<_>>::new(), vec![0; 2 * n]);
        for row in 0..n {
            charge()?;
            movable.push(off_diagonals(row).collect());
            freedom[row] = movable[row].len();
            for &blank in &movable[row] {
                freedom[n + model.cells[blank] % n] += 1;
            }
        }
        let mut schedule: Vec<_> = (2 * n..model.sums.len()).chain(0..2 * n).collect();
        let diagonals = schedule.len() - 2 * n;
        schedule[diagonals..].sort_by_key(|&line| (line / n, freedom[line]));
        let mut place = vec![0; schedule.len()];
        for (at, &line) in schedule.iter().enumerate() {
            place[line] = at;
        }
        for row in &mut movable {
            charge()?;
            row.sort_unstable_by_key(|&blank| usize::MAX - place[n + model.cells[blank] % n]);
        }
        let (mut rng, mut values) = (Rng::new(0), model.spare_values().collect::<Vec<_>>());
        rng.shuffle(&mut values);
        Ok(Self {
            model,
            rng,
            values,
            schedule,
            place,
            movable,
            stage: 0,
            rounds: 0,
            retreats: 0,
        })
    }

    /// One round of work. Returns the value in each blank when every line is right.
    pub(super) fn step(&mut self) -> Option<Vec<usize>> {
        let Some(&line) = self.schedule.get(self.stage) else {
            let right = self.schedule.iter().all(|&line| self.lack(line) == 0);
            let values = right.then(|| self.values.clone());
            self.start_again();
            return values;
        };
        let lack = self.lack(line);
        if lack == 0 {
            (self.stage, self.rounds) = (self.stage + 1, 0);
            return None;
        }
        let swaps = self.swaps(line);
        self.rounds += 1;
        if swaps.is_empty() || self.rounds > MOST_ROUNDS + self.model.order / 2 {
            self.retreat();
        } else if self.model.order >= LARGE
            && lack.abs() > 2 * swaps[0].gain.abs().max(swaps[swaps.len() - 1].gain)
        {
            self.approach(&swaps, lack);
        } else if let Some(best) = closest(&swaps, lack) {
            for swap in best.into_iter().flatten() {
                self.values.swap(swap.own, swap.other);
            }
        } else {
            self.kick(&swaps);
        }
        None
    }

    fn weight(&self, blank: usize) -> i64 {
        self.model.weights[0][self.values[blank]]
    }

    fn lack(&self, line: usize) -> i64 {
        let sum = &self.model.sums[line];
        sum.target - sum.blanks.iter().map(|&b| self.weight(b)).sum::<i64>()
    }

    /// A sample of the swaps that keep the earlier lines right, sorted.
    fn swaps(&mut self, line: usize) -> Vec<Swap> {
        let (model, n) = (&*self.model, self.model.order);
        let (blanks, mut swaps) = (&model.sums[line].blanks, Vec::new());
        let later_rows = &self.schedule[self.schedule.len() - 2 * n..][..n];
        let later_rows =
            &later_rows[later_rows.partition_point(|&r| self.place[r] <= self.stage)..];
        for _ in 0..4 * n {
            let Some(&own) = self.rng.choose(blanks) else {
                break;
            };
            let mut diagonals = model.sums_of[own].iter().skip(2);
            if diagonals.any(|&diagonal| self.place[diagonal] < self.stage) {
                continue;
            }
            let others = if (n..2 * n).contains(&line) {
                let row = &self.movable[model.cells[own] / n];
                &row[..row.partition_point(|&b| self.place[n + model.cells[b] % n] > self.stage)]
            } else {
                self.rng
                    .choose(later_rows)
                    .map_or(&[][..], |&row| &self.movable[row])
            };
            if let Some(&other) = self.rng.choose(others) {
                let gain = self.weight(other) - self.weight(own);
                swaps.push(Swap { gain, own, other });
            }
        }
        swaps.sort_unstable();
        swaps.dedup();
        swaps
    }

    /// Makes up most of a lack that is beyond any two swaps, with the greatest ones first.
    fn approach(&mut self, swaps: &[Swap], mut lack: i64) {
        let (sign, last) = (lack.signum(), swaps.len() - 1);
        for k in 0..=last {
            let Swap { own, other, .. } = swaps[if sign < 0 { k } else { last - k }];
            // An earlier swap may have changed either number.
            let gain = self.weight(other) - self.weight(own);
            if (1..=lack * sign).contains(&(gain * sign)) {
                self.values.swap(own, other);
                lack -= gain;
            }
        }
    }

    fn kick(&mut self, swaps: &[Swap]) {
        for _ in 0..2 {
            if let Some(swap) = self.rng.choose(swaps) {
                self.values.swap(swap.own, swap.other);
            }
        }
    }

    /// Goes back a few lines, and upsets the first of them.
    fn retreat(&mut self) {
        self.retreats += 1;
        if self.retreats > RETREATS + self.model.order {
            return self.start_again();
        }
        (self.stage, self.rounds) = (self.stage.saturating_sub(1 + self.rng.index(3)), 0);
        let swaps = self.swaps(self.schedule[self.stage]);
        self.kick(&swaps);
    }

    fn start_again(&mut self) {
        self.rng.shuffle(&mut self.values);
        (self.stage, self.rounds, self.retreats) = (0, 0, 0);
    }
}

/// The one or two swaps whose gain is nearest to `lack`, if that is any nearer than none.
fn closest(swaps: &[Swap], lack: i64) -> Option<[Option<Swap>; 2]> {
    let (mut best, mut miss) = (None, lack.abs());
    for &first in swaps {
        let wanted = lack - first.gain;
        if wanted.abs() < miss {
            (best, miss) = (Some([Some(first), None]), wanted.abs());
        }
        let at = swaps.partition_point(|swap| swap.gain < wanted);
        for &second in swaps[at.saturating_sub(2)..].iter().take(4) {
            let apart = second.own != first.own && second.other != first.other;
            if apart && (wanted - second.gain).abs() < miss {
                (best, miss) = (
                    Some([Some(first), Some(second)]),
                    (wanted - second.gain).abs(),
                );
            }
        }
    }
    best
}

//! Completion from more numbers than there are blanks.

use alloc::{boxed::Box, collections::VecDeque, sync::Arc, vec, vec::Vec};
use core::ops::Range;

use backtrack::{Meter, Part, Rng, Search, Stopped};
use ethnum::I256;

use super::request::{Method, Request};
use crate::complete::filling::Guide;
use crate::complete::methods::{portfolio, turn_nodes};
use crate::complete::source::{self, AnySource, Portfolio, Role, Turn, searching};
use crate::complete::staged::Staged;
use crate::complete::task::Task;
use crate::{CompleteError, Integer, WideSum};

/// The nodes that one sum gets before the next has its turn, above order 3.
const SUM_NODES: u64 = 20_000;
/// The most sums whose search is under way.
const OPEN_SUMS: usize = 256;

/// The numbers that the blanks may take.
#[derive(Debug)]
pub(super) struct Pool<T> {
    request: Arc<Request<T>>,
    /// Ascending, with repeats.
    numbers: Vec<I256>,
}

impl<T: Integer> Pool<T> {
    pub(super) fn new(request: &Arc<Request<T>>, mut numbers: Vec<I256>) -> Arc<Self> {
        // The only even number, as 2 is among the primes, would give its row another parity than the
        // other rows have. So would the only odd one.
        for parity in [0, 1] {
            let has_parity = |number: &I256| *number & 1 == parity;
            let all = numbers.iter().chain(&request.givens);
            if request.partial.height() > 1 && all.filter(|x| has_parity(x)).count() == 1 {
                let is_given = request.givens.iter().any(has_parity);
                numbers.retain(|number| !is_given && !has_parity(number));
            }
        }
        Arc::new(Self {
            request: Arc::clone(request),
            numbers,
        })
    }

    /// The sums of the `count` least numbers and of the `count` greatest.
    fn extremes(&self, count: usize) -> [I256; 2] {
        [
            self.numbers.iter().take(count).sum(),
            self.numbers.iter().rev().take(count).sum(),
        ]
    }

    /// The numbers that are not too small or too large for the blanks to make up a square of `sum`.
    fn usable(&self, sum: I256) -> Range<usize> {
        let (count, total) = (self.request.blanks.len(), self.request.blank_total(sum));
        let [least, greatest] = self.extremes(count);
        if !(least..=greatest).contains(&total) || count == 0 {
            return 0..0;
        }
        let [least, greatest] = self.extremes(count - 1);
        self.numbers.partition_point(|&x| x < total - greatest)
            ..self.numbers.partition_point(|&x| x <= total - least)
    }

    /// The task of making `sum` from these numbers, unless they are too few or miss it.
    fn task(
        &self,
        numbers: &[I256],
        sum: I256,
        meter: &mut Meter,
    ) -> Result<Option<Arc<Task<T>>>, Stopped> {
        let request = &self.request;
        let all = numbers
            .iter()
            .chain(&request.givens)
            .filter_map(|&number| WideSum(number).to_cell());
        match Task::new(
            &request.partial,
            Some(&Vec::from_iter(all)),
            request.kind,
            Some(sum),
            meter,
        ) {
            Err(CompleteError::Stopped(reason)) => Err(reason),
            task => Ok(task
                .ok()
                .filter(|task| !task.model.impossible)
                .map(Arc::new)),
        }
    }

    /// The search alone, unless it is plain that no square has this sum.
    pub(super) fn problem(
        &self,
        sum: I256,
        meter: &mut Meter,
    ) -> Result<Option<Staged<T>>, Stopped> {
        let task = self.task(&self.numbers[self.usable(sum)], sum, meter)?;
        Ok(task.map(|task| Staged::new(task, Guide::Ascending)))
    }

    /// The squares with this sum.
    pub(super) fn with_sum(
        self: &Arc<Self>,
        sum: I256,
        method: Method,
        meter: &mut Meter,
    ) -> Result<AnySource<T>, Stopped> {
        let (usable, count) = (self.usable(sum), self.request.blanks.len());
        let Some(task) = self.task(&self.numbers[usable.clone()], sum, meter)? else {
            return Ok(source::empty());
        };
        let part = match method {
            Method::Search(part) => part,
            Method::Portfolio if count <= 16 => Part::WHOLE,
            Method::Portfolio => {
                let mut both = Portfolio::new(0);
                if usable.len() > count {
                    both.add(Arc::clone(self).selections(usable, sum), Role::Guess, 4);
                }
                both.add(portfolio(&task, 0), Role::Main, 1);
                return Ok(Box::new(both));
            }
        };
        Ok(searching(
            Search::new(Staged::new(task, Guide::Ascending)),
            part,
            turn_nodes(count),
        ))
    }

    /// Squares of one selection after another. With just enough numbers, more methods apply.
    fn selections(self: Arc<Self>, usable: Range<usize>, sum: I256) -> AnySource<T> {
        let (count, total) = (self.request.blanks.len(), self.request.blank_total(sum));
        let (mut rng, mut tries) = (Rng::new(0), 0);
        let (mut current, mut nodes_left) = (source::empty(), 0_u64);
        Box::new(move |meter: &mut Meter| {
            if nodes_left == 0 {
                meter.tick()?;
                let numbers = select(
                    &self.numbers[usable.clone()],
                    count,
                    total,
                    tries.min(count / 2),
                    &mut rng,
                );
                let task = numbers
                    .map(|numbers| self.task(&numbers, sum, meter))
                    .transpose()?;
                current = task
                    .flatten()
                    .map_or_else(source::empty, |task| portfolio(&task, 0));
                tries += 1;
                nodes_left = (count * (100 + tries)) as u64;
            }
            let before = meter.nodes();
            let turn = current.turn(meter)?;
            nodes_left = nodes_left.saturating_sub(meter.nodes() - before);
            if matches!(turn, Turn::Done) {
                nodes_left = 0;
                return Ok(Turn::Pending);
            }
            Ok(turn)
        })
    }

    /// The squares of every sum, from the least. One that is not settled soon waits while others
    /// are tried.
    pub(super) fn with_any_sum(self: Arc<Self>, method: Method) -> AnySource<T> {
        let (request, mut open) = (Arc::clone(&self.request), VecDeque::<AnySource<T>>::new());
        let n = request.partial.height();
        let slice = if n > 3 { SUM_NODES } else { u64::MAX };
        let given: I256 = request.givens.iter().sum();
        let [least, greatest] = self
            .extremes(request.blanks.len())
            .map(|total| total + given);
        let mut last = Some((least - 1).div_euclid(I256::from(n as u64)));
        let (mut spent, mut wants_another, mut is_new) = (0, true, false);
        Box::new(move |meter: &mut Meter| {
            if let Some(after) =
                last.filter(|_| open.is_empty() || wants_another && open.len() < OPEN_SUMS)
            {
                let sum = self
                    .next_sum(after, meter)?
                    .filter(|&sum| sum * I256::from(n as u64) <= greatest);
                if let Some(sum) = sum {
                    open.push_front(self.with_sum(sum, method, meter)?);
                }
                (last, wants_another, is_new) = (sum, false, true);
            }
            let (Some(current), before) = (open.front_mut(), meter.nodes()) else {
                return Ok(Turn::Done);
            };
            let turn = current.turn(meter)?;
            spent += meter.nodes() - before;
            match turn {
                Turn::Found(_) => spent = 0,
                Turn::Done => {
                    open.pop_front();
                    (spent, wants_another) = (0, true);
                    return Ok(Turn::Pending);
                }
                _ if spent > slice => {
                    open.rotate_left(1);
                    // New sums and old ones take turns.
                    (spent, wants_another, is_new) = (0, !is_new, false);
                }
                _ => {}
            }
            Ok(turn)
        })
    }

    /// The least sum above `after` that the line with the fewest blanks can have.
    fn next_sum(&self, after: I256, meter: &mut Meter) -> Result<Option<I256>, Stopped> {
        let (partial, n) = (&self.request.partial, self.request.partial.height());
        let lines = self.request.sets.iter().filter(|set| set.len() == n);
        let givens = lines
            .map(|set| Vec::from_iter(set.iter().filter_map(|&cell| partial.as_slice()[cell])));
        let fullest = givens.max_by_key(Vec::len).unwrap_or_default();
        let given: I256 = fullest.iter().map(|&number| WideSum::of(number).0).sum();
        let mut best = None;
        least_above(
            &self.numbers,
            n - fullest.len(),
            after - given,
            given,
            &mut best,
            meter,
        )?;
        Ok(best)
    }
}

/// Lowers `best` to the least `base` plus a sum of `count` of the `numbers` that is above `bound`.
fn least_above(
    numbers: &[I256],
    count: usize,
    bound: I256,
    base: I256,
    best: &mut Option<I256>,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    meter.tick()?;
    let Some(others) = count.checked_sub(1) else {
        *best = (*best).into_iter().chain((bound < 0).then_some(base)).min();
        return Ok(());
    };
    let greatest: I256 = numbers.iter().rev().take(others).sum();
    let start = numbers.partition_point(|&x| x + greatest <= bound);
    for (at, run) in numbers.windows(count).enumerate().skip(start) {
        let least = run.iter().sum::<I256>().max(bound + 1);
        if best.is_some_and(|best| best <= base + least) {
            break;
        }
        least_above(
            &numbers[at + 1..],
            others,
            bound - run[0],
            base + run[0],
            best,
            meter,
        )?;
    }
    Ok(())
}

/// Some `count` of the sorted `numbers` that add up to `total`, unless none are found soon. They are
/// a run with one gap, after `changes` exchanges at random and those that mend the total.
fn select(
    numbers: &[I256],
    count: usize,
    total: I256,
    changes: usize,
    rng: &mut Rng,
) -> Option<Vec<I256>> {
    let (mut start, mut lack) = (0, total - numbers[..count].iter().sum::<I256>());
    while let Some(gain) = numbers
        .get(start + count)
        .map(|&x| x - numbers[start])
        .filter(|&gain| gain <= lack)
    {
        (start, lack) = (start + 1, lack - gain);
    }
    let mut chosen: Vec<_> = (start..start + count).collect();
    for at in chosen.iter_mut().rev() {
        let Some(gain) = numbers
            .get(*at + 1)
            .map(|&x| x - numbers[*at])
            .filter(|&gain| gain <= lack)
        else {
            break;
        };
        (*at, lack) = (*at + 1, lack - gain);
    }
    let near = start.saturating_sub(count / 2)..numbers.len().min(start + count + count / 2 + 1);
    let mut is_chosen = vec![false; numbers.len()];
    chosen.iter().for_each(|&at| is_chosen[at] = true);
    for step in 0..16 * count {
        if lack == 0 && step >= changes {
            return Some(chosen.iter().map(|&at| numbers[at]).collect());
        }
        let from = &mut chosen[rng.index(count)];
        let exact = numbers
            .binary_search(&(numbers[*from] + lack))
            .ok()
            .filter(|&to| !is_chosen[to]);
        let to = exact
            .filter(|_| step >= changes)
            .unwrap_or_else(|| near.start + rng.index(near.len()));
        let left = lack + numbers[*from] - numbers[to];
        if !is_chosen[to] && (step < changes || left.abs() <= lack.abs() || rng.below(8) == 0) {
            (is_chosen[*from], is_chosen[to]) = (false, true);
            (*from, lack) = (to, left);
        }
    }
    None
}

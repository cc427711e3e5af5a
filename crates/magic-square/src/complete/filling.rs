//! The completion of a partial square as a problem for the search engine.

use alloc::{sync::Arc, vec::Vec};
use core::ops::Range;

use backtrack::{Problem, Rng};
use grid_bitset::Grid;

use super::belief::likelihoods;
use super::general::General;
use super::model::Model;
use super::sieve::{Sieve, members};
use super::task::Task;
use crate::Integer;

/// Choices are ordered by likelihood while this many blanks are open. With fewer, trying them all
/// is cheaper, and with more the guess is too slow.
const GUIDED: Range<usize> = 24..257;
/// The guess is too slow for a pool of more numbers than this, too.
const GUIDED_POOL: usize = 1024;

#[derive(Clone, Debug)]
enum State {
    Impossible,
    Sieve(Sieve),
    General(General),
}

/// The blanks of a [`Task`], partly filled.
#[derive(Clone, Debug)]
pub(crate) struct Filling<T> {
    task: Arc<Task<T>>,
    state: State,
    guide: Guide,
}

/// How to order the values of a blank.
#[derive(Clone, Debug)]
pub(super) enum Guide {
    Ascending,
    Likeliest,
    /// Likely values tend to come first.
    Noisy(Rng),
}

/// A value for a blank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    blank: usize,
    value: usize,
}

/// The values for one blank: a range, which needs no memory, or a list, from its end.
#[derive(Debug, Default)]
pub(crate) struct Choices {
    blank: usize,
    range: Range<usize>,
    list: Vec<usize>,
}

impl Iterator for Choices {
    type Item = Choice;

    fn next(&mut self) -> Option<Choice> {
        let value = self.range.next().or_else(|| self.list.pop())?;
        Some(Choice {
            blank: self.blank,
            value,
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.range.len() + self.list.len();
        (len, Some(len))
    }
}

impl<T: Integer> Filling<T> {
    pub(super) fn new(task: Arc<Task<T>>) -> Self {
        let model = &task.model;
        let state = if model.impossible {
            None
        } else if Sieve::suits(model) {
            // Elimination sees contradictions between sums that the sieve would have to search for.
            super::plan::plan(model)
                .and(Sieve::new(model))
                .map(State::Sieve)
        } else {
            General::new(model).map(State::General)
        };
        let state = state.unwrap_or(State::Impossible);
        Self {
            task,
            state,
            guide: Guide::Ascending,
        }
    }

    pub(super) fn guided(self, guide: Guide) -> Self {
        Self { guide, ..self }
    }

    /// Puts the values of a blank in the order of the guide, the first last.
    fn rank(&mut self, list: &mut [usize], spare: &[usize], likelihoods: &[f32]) {
        list.sort_by_cached_key(|value| {
            let likelihood = spare.binary_search(value).map_or(0.0, |i| likelihoods[i]);
            let luck = match &mut self.guide {
                Guide::Noisy(rng) => (0..2)
                    .map(|_| 1.0 + rng.below(1024) as f32 / 512.0)
                    .product(),
                _ => 1.0,
            };
            // Positive floats order as their bits do.
            (likelihood * luck).max(f32::MIN_POSITIVE).to_bits()
        });
    }
}

fn value_of(model: &Model, weight: usize) -> usize {
    let weights = &model.weights[0];
    match weights.get(weight) {
        Some(&same) if same == weight as i64 => weight,
        _ => weights.partition_point(|&w| w < weight as i64),
    }
}

impl<T: Integer> Problem for Filling<T> {
    type Choice = Choice;
    type Choices = Choices;
    type Solution = Grid<T>;

    fn choices(&mut self) -> Choices {
        let model = &self.task.model;
        let is_small = !model.has_surplus || model.stock.len() <= GUIDED_POOL;
        let wanted = is_small && !matches!(self.guide, Guide::Ascending);
        let mut choices = Choices::default();
        let (spare, guess): (Vec<_>, _) = match &mut self.state {
            State::Impossible => return choices,
            State::Sieve(sieve) => {
                let Some(blank) = sieve.branch() else {
                    return choices;
                };
                let (sets, open) = (sieve.candidates(), sieve.open());
                let values = |set| members(set).map(|weight| value_of(model, weight)).collect();
                (choices.blank, choices.list) = (blank, values(sets[blank]));
                if !wanted || !GUIDED.contains(&(open.count_ones() as usize)) {
                    return choices;
                }
                let spare: Vec<_> = values(members(open).fold(0, |all, b| all | sets[b]));
                let known =
                    |b: usize| (open >> b & 1 == 0).then(|| sets[b].trailing_zeros().into());
                let allows = |b: usize, v: usize| sets[b] >> model.weights[0][v] & 1 == 1;
                let guess = likelihoods(model, blank, &spare, known, allows);
                (spare, guess)
            }
            State::General(general) => {
                let Some((blank, range)) = general.branch(model) else {
                    return choices;
                };
                let open = model.cells.len() - general.filled;
                choices.blank = blank;
                if !wanted || range.len() < 2 || !GUIDED.contains(&open) {
                    return Choices { range, ..choices };
                }
                let in_stock = |&value: &usize| general.stock[value] > 0;
                choices.list = range.filter(in_stock).collect();
                if choices.list.len() < 2 {
                    return choices;
                }
                let spare: Vec<_> = (0..general.stock.len()).filter(in_stock).collect();
                let known = |b: usize| general.values[b].map(|v| model.weights[0][v]);
                let guess = likelihoods(model, blank, &spare, known, |_, _| true);
                (spare, guess)
            }
        };
        self.rank(&mut choices.list, &spare, &guess);
        choices
    }

    fn apply(&mut self, &Choice { blank, value }: &Choice) -> bool {
        let model = &self.task.model;
        match &mut self.state {
            State::Impossible => false,
            State::Sieve(sieve) => sieve.place(blank, model.weights[0][value]),
            State::General(general) => general.place(model, blank, value),
        }
    }

    fn undo(&mut self, &Choice { blank, value }: &Choice) {
        match &mut self.state {
            State::Impossible => {}
            State::Sieve(sieve) => sieve.lift(),
            State::General(general) => general.lift(&self.task.model, blank, value),
        }
    }

    fn is_solved(&self) -> bool {
        let full = match &self.state {
            State::Impossible => false,
            State::Sieve(sieve) => sieve.open() == 0,
            State::General(general) => general.filled == general.values.len(),
        };
        full && self.task.accepts(|| self.solution())
    }

    fn solution(&self) -> Grid<T> {
        let task = &self.task;
        match &self.state {
            State::Impossible => task.template.clone(),
            State::Sieve(sieve) => {
                let weights = sieve.candidates().iter().map(|set| set.trailing_zeros());
                task.square(weights.map(|weight| value_of(&task.model, weight as usize)))
            }
            State::General(general) => task.square(general.values.iter().flatten().copied()),
        }
    }
}

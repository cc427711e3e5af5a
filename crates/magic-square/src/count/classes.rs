//! Finds one square of each class of turns and reflections, by completing a grid that holds a 1.
//!
//! Every class has a square with its 1 in one eighth of the grid. It has only one, unless the 1 is
//! on an axis or a diagonal; then the least of those squares is kept.

use alloc::vec::Vec;

use backtrack::{Budgeted, Meter, Problem, Search};
use ethnum::U256;

use super::limit::{Counting, recounted};
use crate::complete::{SMALL, Staged, family, source::AnySource};
use crate::{
    Budget, CompleteError, Completer, Count, Grid, Kind, Part, Position, Stopped, Symmetry,
};

/// The squares of one kind and order, and what is left of the budget.
#[derive(Clone, Debug)]
pub(super) struct Classes {
    pub(super) order: usize,
    pub(super) kind: Kind,
    /// Squares that are also of one of these kinds are left out.
    pub(super) except: &'static [Kind],
    pub(super) part: Part,
    pub(super) budget: Budget,
}

impl Classes {
    /// The places of the 1, those off the diagonal first. There are none if the
    /// kind cannot exist.
    pub(super) fn seeds(&self) -> impl Iterator<Item = Position> + use<> {
        let exists = crate::existence::impossible(self.kind, self.order).is_none();
        let half = if exists { self.order.div_ceil(2) } else { 0 };
        let off_diagonal = (0..half).flat_map(move |r| (r + 1..half).map(move |c| (r, c)));
        off_diagonal
            .chain((0..half).map(|k| (k, k)))
            .map(Position::from)
    }

    /// Whether other methods help the search to list the squares.
    pub(super) fn takes_turns(&self) -> bool {
        self.order > SMALL && self.part.is_whole() && self.seeds().next().is_some()
    }

    /// The search for the squares that have their 1 at `seed`.
    pub(super) fn search(&self, seed: Position) -> Result<Search<Least, Budgeted>, Stopped> {
        Ok(self.run(self.least(seed, &mut self.budget.meter())?))
    }

    pub(super) fn least(&self, seed: Position, meter: &mut Meter) -> Result<Least, Stopped> {
        let cell = |at| (at == seed).then_some(1_u32);
        let partial = Grid::from_fn(self.order, self.order, cell).or(Err(Stopped::OutOfMemory))?;
        let inner = self.completer(&partial).problem(meter).map_err(stop)?;
        let keeps_seed = |symmetry: &Symmetry| symmetry.apply(seed, partial.size()) == Some(seed);
        Ok(Least {
            inner,
            symmetries: Symmetry::ALL
                .into_iter()
                .skip(1)
                .filter(keeps_seed)
                .collect(),
            except: self.except,
        })
    }

    /// Any one square of the whole, in Frénicle form. A construction often gives it at once.
    pub(super) fn any(&self) -> Result<Option<Grid<u32>>, Stopped> {
        if self.seeds().next().is_none() {
            return Ok(None);
        }
        let meter = &mut self.budget.meter();
        let square = self.completions(meter)?.next(meter)?;
        Ok(square.map(|square| crate::frenicle_form(&square)))
    }

    /// Every square, turned and reflected ones too, by whatever finds the next soonest.
    pub(super) fn completions(&self, meter: &mut Meter) -> Result<AnySource<u32>, Stopped> {
        self.completer(&self.blank()?)
            .source(0, meter)
            .map_err(stop)
    }

    fn blank(&self) -> Result<Grid<Option<u32>>, Stopped> {
        Grid::filled(self.order, self.order, None).or(Err(Stopped::OutOfMemory))
    }

    /// The number of most-perfect squares above order 4, from their structure. A part gets its share.
    pub(super) fn most_perfect(&self) -> Option<Count> {
        if self.kind != Kind::MostPerfect || self.order <= SMALL || self.seeds().next().is_none() {
            return None;
        }
        let (parts, number) = (
            u128::from(self.part.total()),
            u128::from(self.part.number()),
        );
        let share = |squares: U256| u128::try_from((squares / 8 + parts - number) / parts).ok();
        if !family::ORDERS.contains(&self.order) {
            // One numeral alone has so many.
            let least = family::pairings(self.order / 2).pow(2);
            return Some(Count::AtLeast(share(least).unwrap_or(u128::MAX)));
        }
        let squares = self.completer(&self.blank().ok()?).structural_count()?;
        Some(share(squares).map_or(Count::AtLeast(u128::MAX), Count::Exact))
    }

    fn completer<'a>(&self, partial: &'a Grid<Option<u32>>) -> Completer<'a, u32, Budgeted> {
        Completer::new(partial).kind(self.kind).budget(&self.budget)
    }

    /// The search of our part of `problem`, under what is left of the budget.
    pub(super) fn run<P: Problem>(&self, problem: P) -> Search<P, Budgeted> {
        Search::new(problem).part(self.part).budget(&self.budget)
    }

    pub(super) fn charge(&mut self, nodes: u64) {
        if let Some(limit) = self.budget.node_limit() {
            self.budget = self.budget.clone().nodes(limit.saturating_sub(nodes));
        }
    }

    /// Counts the solutions of `search`, and takes its nodes from the budget.
    pub(super) fn tally<P>(&mut self, mut search: Search<P, Budgeted>, how: Counting) -> Count
    where
        P: Problem<Choice: Send + Sync, Choices: IntoIterator<IntoIter: Send>> + Clone + Send,
    {
        let count = match how {
            Counting::UpTo(limit) => search.count_up_to(limit),
            #[cfg(feature = "rayon")]
            Counting::Pool => search.par_count(),
        };
        self.charge(search.statistics().nodes());
        count
    }

    pub(super) fn count(&mut self, how: Counting) -> Count {
        let mut total = Count::Exact(0);
        // Shifting a pandiagonal square round the edges keeps it so. Each cell then holds the 1 as
        // often as the centre does, where the classes are an eighth of the squares.
        let shifts =
            self.kind == Kind::Pandiagonal && self.order % 2 == 1 && self.except.is_empty();
        let weight = if shifts {
            (self.order as u128).pow(2)
        } else {
            1
        };
        let centre = Position::new(self.order / 2, self.order / 2);
        for seed in self.seeds().filter(|&seed| !shifts || seed == centre) {
            let rest = how.map_limit(|limit| limit.div_ceil(weight) - total.found());
            total = total
                + match self.search(seed) {
                    Ok(search) => self.tally(search, rest),
                    Err(reason) => Count::Stopped { found: 0, reason },
                };
            if !total.is_exact() {
                break;
            }
        }
        recounted(total, total.found() * weight)
    }
}

fn stop(error: CompleteError) -> Stopped {
    match error {
        CompleteError::Stopped(reason) => reason,
        _ => unreachable!("a grid with at most a 1 is fit to complete: {error}"),
    }
}

/// The solutions of `inner` that none of `symmetries` makes less.
#[derive(Clone)]
pub(super) struct Least {
    inner: Staged<u32>,
    symmetries: Vec<Symmetry>,
    except: &'static [Kind],
}

impl Problem for Least {
    type Choice = <Staged<u32> as Problem>::Choice;
    type Choices = <Staged<u32> as Problem>::Choices;
    type Solution = Grid<u32>;

    fn choices(&mut self) -> Self::Choices {
        if self.inner.is_solved() {
            Self::Choices::default()
        } else {
            self.inner.choices()
        }
    }

    fn apply(&mut self, choice: &Self::Choice) -> bool {
        self.inner.apply(choice)
    }

    fn undo(&mut self, choice: &Self::Choice) {
        self.inner.undo(choice);
    }

    fn is_solved(&self) -> bool {
        self.inner.is_solved() && {
            let square = self.inner.solution();
            let lowers =
                |&symmetry: &Symmetry| square.transformed(symmetry).as_slice() < square.as_slice();
            !self.symmetries.iter().any(lowers)
                && !self.except.iter().any(|kind| kind.holds(&square))
        }
    }

    fn solution(&self) -> Grid<u32> {
        self.inner.solution()
    }
}

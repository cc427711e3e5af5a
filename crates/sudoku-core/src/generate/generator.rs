//! The builder that takes a request.

use alloc::vec::Vec;
use core::ops::{Bound, RangeBounds, RangeInclusive};

use backtrack::{Budget, Rng};

use super::attempt::{self, Made};
use super::goal::Goal;
use super::request::Request;
use super::{GenerateError, Symmetry, batch, graded, grid, salt};
use crate::{Cell, Clue, Layout, Level, Puzzle, Rating, Solution, Sudoku, Technique};

/// The default budget's nodes for a 9×9 grid.
const DEFAULT_NODES: u64 = 40_000_000;

/// A request for a technique has so many default budgets, which leaves room to steer after the first.
/// So has one for an extreme puzzle with clues.
const STEERING_BUDGETS: u64 = 12;

/// Makes puzzles with exactly one solution, from a seed.
///
/// ```
/// use sudoku_core::{Generator, Rating, generate::Symmetry};
///
/// let medium = Rating::tenths(30)..=Rating::tenths(45);
/// let generator = Generator::new(2024).symmetry(Symmetry::HalfTurn).rating(medium.clone());
/// let sudoku = generator.puzzle(365)?;
/// assert!(medium.contains(&sudoku.rate()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// It gives a [`Sudoku`] until [`layout`](Self::layout), [`template`](Self::template),
/// [`killer`](Self::killer), [`jigsaw`](Self::jigsaw) or [`clues`](Self::clues) turns it into a
/// generator of [`Puzzle`]s.
///
/// For puzzles that people will solve, ask for a [`level`](Self::level). Without one, a puzzle is as
/// hard as it happens to be, which under a rule such as anti-knight is usually extreme.
///
/// # What a seed promises
/// The same seed, options and number give the same puzzle on every platform, with any features and
/// any number of threads. A budget decides only whether it is found, and the nodes that this takes may
/// change between releases.
///
/// | The request has | A later release gives |
/// |---|---|
/// | No [`level`](Self::level), [`clues`](Self::clues), [`rating`](Self::rating) or technique that it [`needs`](Self::needs) | The same puzzle, with the same cages and regions. Its rating and its steps may change |
/// | Any of those | A puzzle that meets the request. It may be another if that release adds a technique or corrects a rating: to keep a series, store its puzzles |
///
/// Requests with a level or clues get unrelated grids from one seed if they differ in any option. Other
/// requests can share a grid: of two ratings from one seed, one puzzle may give the other away.
///
/// # How many givens
/// Without a level or clues, and up to side 9, givens are taken away until no more can go. On larger grids they are taken away
/// while singles still solve the puzzle, which is quick at any size, and beyond that only as far as
/// the other options demand.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator<T = Sudoku> {
    seed: u64,
    request: Request,
    budget: Option<Budget>,
    finish: fn(Made) -> T,
}

impl Generator {
    /// A generator of classic 9×9 puzzles.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            request: Request::classic(),
            budget: None,
            finish: Made::into_sudoku,
        }
    }
}

impl<T> Generator<T> {
    /// Makes plain puzzles of this size and with these boxes, in place of any template.
    pub fn layout(self, layout: Layout) -> Generator<Puzzle> {
        self.template(Puzzle::new(layout))
    }

    /// Makes puzzles by adding givens to `template`. Its layout, rules, marks and givens all stay.
    ///
    /// ```
    /// use sudoku_core::{Generator, Layout, Puzzle, Rule};
    ///
    /// let mut template = Puzzle::new(Layout::new(6)?);
    /// template.add_rule(Rule::AntiKnight)?;
    /// let puzzle = Generator::new(1).template(template).generate()?;
    /// assert!(puzzle.solve().is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn template(mut self, template: impl Into<Puzzle>) -> Generator<Puzzle> {
        self.request.template = template.into();
        self.of_puzzles()
    }

    /// Covers the grid with new killer cages of up to five cells, around any that the template has.
    ///
    /// Up to side 9 the cages leave one solution by themselves, so there are givens only if the other
    /// options call for them. It is then solved by singles, the ways to fill a cage, and one or two
    /// innies or outies, unless a [`rating`](Self::rating) or a technique above 3.0 is asked for.
    ///
    /// ```
    /// use sudoku_core::{Generator, Rating};
    ///
    /// let killer = Generator::new(1).killer().generate()?;
    /// assert_eq!(killer.givens().count(), 0);
    /// assert!(killer.rate()? <= Rating::tenths(32));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn killer(mut self) -> Generator<Puzzle> {
        self.request.killer = true;
        self.of_puzzles()
    }

    /// Gives each puzzle new, connected jigsaw regions in place of its boxes. Any side from 3 will do.
    ///
    /// ```
    /// use sudoku_core::{Generator, Layout};
    ///
    /// let puzzle = Generator::new(1).layout(Layout::new(7)?).jigsaw().generate()?;
    /// assert!(puzzle.layout().is_jigsaw());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn jigsaw(mut self) -> Generator<Puzzle> {
        self.request.jigsaw = true;
        self.of_puzzles()
    }

    /// Draws new clues of these kinds, at least one of each, in place of any asked for before.
    ///
    /// The puzzle has few givens or none, and they do not solve it without the clues. Lines neither
    /// cross nor share a cell. Up to side 12, the givens and then the clues that its level can do without are
    /// taken away; from expert on, that stops once the level is reached. It is easy or medium unless a [`level`](Self::level), a [`rating`](Self::rating)
    /// or a technique is asked for.
    ///
    /// ```
    /// use sudoku_core::{Clue, Generator, Level};
    ///
    /// let puzzle = Generator::new(1).clues([Clue::Thermometer, Clue::Kropki]).generate()?;
    /// assert!(puzzle.needs_clues()?);
    /// assert!(puzzle.rate()?.level() <= Level::Medium);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clues(mut self, kinds: impl IntoIterator<Item = Clue>) -> Generator<Puzzle> {
        let kinds = Vec::from_iter(kinds);
        self.request.clues = Clue::ALL.to_vec();
        self.request.clues.retain(|kind| kinds.contains(kind));
        self.of_puzzles()
    }

    /// Makes puzzles of this level, at any size and under any rules.
    ///
    /// They are made to be enjoyed. An easy one without clues or cages keeps two givens in five,
    /// unless [`givens`](Self::givens) says otherwise. An expert one is rated at most 7.2, unless a
    /// [`rating`](Self::rating) within the level says otherwise.
    ///
    /// ```
    /// use sudoku_core::{Generator, Level};
    ///
    /// let [easy, expert] = [Level::Easy, Level::Expert].map(|level| Generator::new(1).level(level));
    /// assert_ne!(easy.puzzle(365)?.solve()?, expert.puzzle(365)?.solve()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level(mut self, level: Level) -> Self {
        self.request.level = Some(level);
        self
    }

    /// Places new [`killer`](Self::killer) cages and [`clues`](Self::clues) with this symmetry,
    /// whatever that of the givens. A sandwich's number always stands on the left or at the top.
    pub fn clue_symmetry(mut self, symmetry: Symmetry) -> Self {
        self.request.clue_symmetry = Some(symmetry);
        self
    }

    /// Places the givens symmetrically. With a [`level`](Self::level) or [`clues`](Self::clues), new
    /// cages and clues follow it too. Otherwise [`killer`](Self::killer) cages do not, unless
    /// [`clue_symmetry`](Self::clue_symmetry) is set.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.request.symmetry = symmetry;
        self
    }

    /// Keeps the number of givens within `range`, and towards its low end.
    ///
    /// Classic puzzles have about 24 unasked. Each one fewer than 21 takes far longer to find.
    ///
    /// ```
    /// let sudoku = sudoku_core::Generator::new(1).givens(30..=35).generate()?;
    /// assert!((30..=35).contains(&sudoku.givens().count()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn givens(mut self, range: impl RangeBounds<usize>) -> Self {
        self.request.givens = inclusive(&range, |&count| count, usize::MAX);
        self
    }

    /// Puts givens in exactly these cells.
    pub fn pattern(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.request.pattern = Some(cells.into_iter().collect());
        self
    }

    /// Makes puzzles that would have several solutions without any one of their givens, even if they
    /// are symmetric. The template's givens, and their images under the symmetry, are exempt. The same
    /// holds for each new [clue](Self::clues), taken with its images, unless it is the last of its kind.
    ///
    /// Every given takes a search, which beyond side 16 can outlast any budget.
    pub fn minimal(mut self) -> Self {
        self.request.minimal = true;
        self
    }

    /// Makes puzzles whose [rating](Sudoku::rate) is within `range`.
    pub fn rating(mut self, range: impl RangeBounds<Rating>) -> Self {
        let tenths = inclusive(&range, |rating| rating.to_tenths().into(), u16::MAX.into());
        let rating = |&tenths: &usize| Rating::tenths(tenths as u16);
        self.request.rating = Some(rating(tenths.start())..=rating(tenths.end()));
        self
    }

    /// Makes puzzles whose [explanation](Sudoku::explain) has a step of `technique`, so that at some
    /// point nothing easier will do. Unless a [`rating`](Self::rating) is asked for too, they need
    /// nothing that is tried after it.
    ///
    /// For a technique that is off by default, this is the explanation
    /// [`with`](crate::Explainer::with) it. A rare technique can take some seconds. One that these rules
    /// never call for is refused, with the reason.
    ///
    /// ```
    /// use sudoku_core::{Generator, Technique};
    ///
    /// let practice = Generator::new(1).needs(Technique::NakedPair).generate()?;
    /// assert!(practice.explain()?.iter().any(|step| step.technique() == Technique::NakedPair));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn needs(mut self, technique: Technique) -> Self {
        self.request.technique = Some(technique);
        self
    }

    /// Gives each puzzle this budget in place of the [default](Self::default_budget). With no limit
    /// in it, an impossible request may run for ever.
    pub fn budget(mut self, budget: &Budget) -> Self {
        self.budget = Some(budget.clone());
        self
    }

    /// The budget that each puzzle has unless another is set: a node limit that grows with the grid,
    /// and is a few seconds' work at side 9, or twelve times that for a technique or an extreme puzzle
    /// with clues. For a technique with clues, that can be some minutes. Add to it to watch the
    /// progress and keep the limit.
    pub fn default_budget(&self) -> Budget {
        let cells = self.request.template.values().len() as u64;
        let request = &self.request;
        let is_steered = request.technique.is_some()
            || !request.clues.is_empty() && Goal::new(request).is_extreme();
        let times = if is_steered { STEERING_BUDGETS } else { 1 };
        Budget::unlimited().nodes(DEFAULT_NODES / 81 * cells.max(9) * times)
    }

    /// Puzzle 0 of the seed.
    ///
    /// # Errors
    /// The request is known to be impossible, or the budget ran out.
    pub fn generate(&self) -> Result<T, GenerateError> {
        self.puzzle(0)
    }

    /// Puzzle `k` of the seed. Those before it are not made.
    ///
    /// # Errors
    /// The request is known to be impossible, or the budget ran out.
    pub fn puzzle(&self, k: u64) -> Result<T, GenerateError> {
        let rng = &mut Rng::stream(salt::seed_for(&self.request, self.seed), k);
        let request = &*self.request.with_level_as_rating()?;
        let run = match graded::suits(request) {
            true => graded::run,
            false => attempt::run,
        };
        run(request, &request.places()?, rng, &mut self.meter()).map(self.finish)
    }

    /// A copy, for which `T` need not be `Clone`.
    pub(super) fn copy(&self) -> Self {
        Self {
            request: self.request.clone(),
            budget: self.budget.clone(),
            ..*self
        }
    }

    /// The puzzles with these numbers if they can be made side by side, else none. They take a tiny
    /// part of the default budget, but another must be heeded for each in its turn.
    pub(super) fn side_by_side(&self, numbers: RangeInclusive<u64>) -> Vec<Sudoku> {
        if self.budget.is_some() || !batch::suits(&self.request) {
            return Vec::new();
        }
        batch::make(&self.request, self.seed, numbers)
    }

    pub(super) fn wrap(&self, sudoku: Sudoku) -> T {
        (self.finish)(Made::Classic(sudoku))
    }

    /// The puzzles with these numbers, in order, made on all threads.
    ///
    /// # Errors
    /// That of the first puzzle that could not be made.
    #[cfg(feature = "rayon")]
    pub fn par_puzzles(&self, numbers: core::ops::Range<u64>) -> Result<Vec<T>, GenerateError>
    where
        T: Send,
    {
        use core::sync::atomic::{AtomicU64, Ordering::Relaxed};
        use rayon::prelude::*;

        // In batches, so that a long range that fails ends at once.
        const BATCH: u64 = 4096;
        let (mut puzzles, failed) = (Vec::new(), AtomicU64::new(u64::MAX));
        // Slow puzzles are shared out one by one.
        let part = match self.budget.is_none() && batch::suits(&self.request) {
            true => 64,
            false => 1,
        };
        for first in numbers.clone().step_by(BATCH as usize) {
            let end = numbers.end.min(first.saturating_add(BATCH));
            let make = |n: u64| {
                let k = first + n * part;
                let end = if k < failed.load(Relaxed) { end } else { k };
                let made: Result<Vec<T>, _> = self
                    .puzzles_in(k..end.min(k.saturating_add(part)))
                    .collect();
                made.inspect_err(|_| _ = failed.fetch_min(k, Relaxed))
            };
            let parts = (0..(end - first).div_ceil(part)).into_par_iter();
            for made in parts.map(make).collect::<Vec<_>>() {
                puzzles.append(&mut made?);
            }
        }
        Ok(puzzles)
    }

    /// Full grid `k` of the seed, for the layout or template. The other options play no part.
    ///
    /// Every grid can come up, though not all equally often.
    ///
    /// ```
    /// let grid = sudoku_core::Generator::new(1).grid(0)?;
    /// assert!(grid.to_sudoku().is_some_and(|full| full.check().is_ok()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The template allows no grid, or the budget ran out.
    pub fn grid(&self, k: u64) -> Result<Solution, GenerateError> {
        grid::fill(
            &self.request.template,
            &mut Rng::stream(self.seed, k),
            &mut self.meter(),
        )
    }

    fn meter(&self) -> backtrack::Meter {
        (self.budget.as_ref()).map_or_else(|| self.default_budget().meter(), Budget::meter)
    }

    fn of_puzzles(self) -> Generator<Puzzle> {
        Generator {
            seed: self.seed,
            request: self.request,
            budget: self.budget,
            finish: Made::into_puzzle,
        }
    }
}

/// The same numbers from 0 to `max`, with both ends included.
fn inclusive<B>(
    range: &impl RangeBounds<B>,
    number: fn(&B) -> usize,
    max: usize,
) -> RangeInclusive<usize> {
    let first = match range.start_bound().map(number) {
        Bound::Included(first) => Some(first),
        Bound::Excluded(before) => (before < max).then(|| before + 1),
        Bound::Unbounded => Some(0),
    };
    let last = match range.end_bound().map(number) {
        Bound::Included(last) => Some(last),
        Bound::Excluded(after) => after.checked_sub(1),
        Bound::Unbounded => Some(max),
    };
    let (first, last) = first.zip(last).unwrap_or((1, 0));
    first..=last
}

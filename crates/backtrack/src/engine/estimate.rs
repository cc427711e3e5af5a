//! Knuth's estimate of the size of a search tree, from random paths through it.

use alloc::vec::Vec;
use core::fmt;

use super::{Budgeted, Observer, Problem, Search, Unlimited};
use crate::{Rng, Stopped};

/// The likely size of a whole search, from [`Search::estimate`].
///
/// Both figures are right on average. On a lopsided tree, few probes usually give too little.
/// A figure beyond the range of `f64` is infinite.
///
/// ```
/// use backtrack::{Search, from_fn};
///
/// // One word in 2⁴⁰ is a solution, and no probe finds it.
/// let bits = |word: &[u8]| if word.len() < 40 { 0..2 } else { 0..0 };
/// let estimate = Search::new(from_fn(bits, |_, _| true, |word| word == [1; 40])).estimate(100, 0);
/// assert_eq!((estimate.solutions(), estimate.hits()), (0.0, 0));
/// assert_eq!(estimate.standard_error(), f64::INFINITY);
/// assert_eq!(estimate.to_string(), "unknown: none of 100 probes reached a solution");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    nodes: f64,
    solutions: f64,
    nodes_error: f64,
    solutions_error: f64,
    hits: u32,
    probes: u32,
}

impl Estimate {
    /// The nodes of the tree, as [`Statistics::nodes`](crate::Statistics::nodes) counts them.
    #[must_use]
    pub const fn nodes(&self) -> f64 {
        self.nodes
    }

    /// The solutions in it.
    #[must_use]
    pub const fn solutions(&self) -> f64 {
        self.solutions
    }

    /// The standard error of [`solutions`](Self::solutions).
    ///
    /// It is infinite after a single probe, and when no probe has reached a solution. It comes from
    /// the same probes, so with only a few [`hits`](Self::hits) it is itself rough.
    #[must_use]
    pub const fn standard_error(&self) -> f64 {
        self.solutions_error
    }

    /// The standard error of [`nodes`](Self::nodes). It is infinite after a single probe.
    #[must_use]
    pub const fn nodes_standard_error(&self) -> f64 {
        self.nodes_error
    }

    /// How many probes ended at a solution. With none, the number of solutions is unknown.
    #[must_use]
    pub const fn hits(&self) -> u32 {
        self.hits
    }

    /// How many probes were made.
    #[must_use]
    pub const fn probes(&self) -> u32 {
        self.probes
    }
}

impl Estimate {
    /// A count that is known.
    pub(crate) fn exact(solutions: f64) -> Self {
        let hits = u32::from(solutions > 0.0);
        Self {
            nodes: 0.0,
            solutions,
            nodes_error: f64::INFINITY,
            solutions_error: 0.0,
            hits,
            probes: 1,
        }
    }

    /// The mean of several independent estimates of the nodes and the solutions.
    pub(crate) fn of_rounds(
        probes: u32,
        round: &mut dyn FnMut() -> Result<[f64; 2], Stopped>,
    ) -> Result<Self, Stopped> {
        let (mut nodes, mut solutions, mut hits) = (Spread::default(), Spread::default(), 0);
        for _ in 0..probes {
            let found = round()?;
            nodes.add(found[0]);
            solutions.add(found[1]);
            hits += u32::from(found[1] > 0.0);
        }
        Ok(Self {
            nodes: nodes.mean,
            solutions: solutions.mean,
            nodes_error: nodes.standard_error(),
            solutions_error: if hits == 0 {
                f64::INFINITY
            } else {
                solutions.standard_error()
            },
            hits,
            probes,
        })
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hits, probes) = (self.hits, self.probes);
        if hits == 0 && self.solutions_error > 0.0 {
            return write!(f, "unknown: none of {probes} probes reached a solution");
        }
        let (mean, error) = (self.solutions, self.solutions_error);
        write!(
            f,
            "{mean:.3e} ± {error:.1e} solutions ({hits} hits in {probes} probes)"
        )
    }
}

/// The spread of a series of values, by Welford's method.
#[derive(Default)]
struct Spread {
    count: f64,
    mean: f64,
    /// The sum of the squared deviations is `squares * scale²`, which may be beyond `f64`.
    squares: f64,
    scale: f64,
}

impl Spread {
    fn add(&mut self, value: f64) {
        let deviation = value - self.mean;
        self.count += 1.0;
        self.mean += deviation / self.count;
        if deviation.abs() > self.scale {
            self.squares *= (self.scale / deviation) * (self.scale / deviation);
            self.scale = deviation.abs();
        }
        if deviation != 0.0 {
            let scaled = deviation / self.scale;
            self.squares += scaled * scaled * (self.count - 1.0) / self.count;
        }
    }

    /// The standard error of the mean.
    fn standard_error(&self) -> f64 {
        if self.count < 2.0 || !self.mean.is_finite() {
            return f64::INFINITY;
        }
        // `core` has no square root of a float. The value is at most 1.
        let variance = self.squares / (self.count * (self.count - 1.0));
        let unit = (1_u64 << 63) as f64;
        self.scale * (((variance * unit * unit) as u128).isqrt() as f64 / unit)
    }
}

impl<P: Problem, O: Observer<P>> Search<P, Unlimited, O> {
    /// Estimates the whole tree, whatever the part, from `probes` random paths (at least one).
    ///
    /// A path tries every choice of each state on it, and follows one that is accepted. A state
    /// stands for as many as the product of the accepted choices above it (Knuth, 1975).
    ///
    /// ```
    /// use backtrack::{Search, from_fn};
    ///
    /// let orders = from_fn(|_| 0..15, |list, next| !list.contains(next), |list| list.len() == 15);
    /// assert_eq!(Search::new(orders).estimate(10, 0).solutions(), 1_307_674_368_000.0);
    /// ```
    #[must_use]
    pub fn estimate(self, probes: u32, seed: u64) -> Estimate {
        self.try_estimate(probes, seed)
            .unwrap_or_else(|_| unreachable!("there is no budget"))
    }
}

impl<P: Problem, O: Observer<P>> Search<P, Budgeted, O> {
    /// Estimates the whole tree, whatever the part, from `probes` random paths (at least one).
    ///
    /// # Errors
    /// The budget ran out.
    pub fn estimate(self, probes: u32, seed: u64) -> Result<Estimate, Stopped> {
        self.try_estimate(probes, seed)
    }
}

impl<P: Problem, B, O: Observer<P>> Search<P, B, O> {
    fn try_estimate(mut self, probes: u32, seed: u64) -> Result<Estimate, Stopped> {
        self.worker
            .return_to_root(&self.queue, &mut self.meter, &mut self.observer)?;
        let (mut rng, mut path) = (Rng::new(seed), Vec::new());
        let (mut all_nodes, mut all_solutions, mut hits) = (0.0, 0.0, 0);
        let (mut nodes, mut solutions) = (Spread::default(), Spread::default());
        let probes = probes.max(1);
        for _ in 0..probes {
            let before = all_nodes;
            let outcome = self.probe(&mut rng, &mut path, &mut all_nodes);
            while let Some(choice) = path.pop() {
                self.worker.problem.undo(&choice);
            }
            let weight = outcome?;
            all_solutions += weight;
            hits += u32::from(weight > 0.0);
            nodes.add(all_nodes - before);
            solutions.add(weight);
        }
        Ok(Estimate {
            nodes: all_nodes / f64::from(probes),
            solutions: all_solutions / f64::from(probes),
            nodes_error: nodes.standard_error(),
            solutions_error: match hits {
                0 => f64::INFINITY,
                _ => solutions.standard_error(),
            },
            hits,
            probes,
        })
    }

    /// Adds one path's estimate to `nodes`, and returns its estimate of the solutions. Its choices
    /// are left applied and in `path`.
    fn probe(
        &mut self,
        rng: &mut Rng,
        path: &mut Vec<P::Choice>,
        nodes: &mut f64,
    ) -> Result<f64, Stopped> {
        let problem = &mut self.worker.problem;
        let mut weight = 1.0;
        self.meter.tick()?;
        *nodes += 1.0;
        while !problem.is_solved() {
            let (mut accepted, mut pick) = (0, None);
            for choice in problem.choices() {
                self.meter.tick()?;
                *nodes += weight;
                if problem.apply(&choice) {
                    problem.undo(&choice);
                    accepted += 1;
                    if rng.below(accepted) == 0 {
                        pick = Some(choice);
                    }
                }
            }
            let Some(choice) = pick.filter(|choice| problem.apply(choice)) else {
                return Ok(0.0);
            };
            path.push(choice);
            weight *= accepted as f64;
        }
        Ok(weight)
    }
}

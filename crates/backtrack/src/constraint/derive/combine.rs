//! Long sums that are hard to meet, made by adding and subtracting sums that overlap.
//!
//! Several sums may each be a little high, and together ask more of the houses that they cross than those
//! have. Picture the houses of one family filled at random. Each equation then has a mean and a variance,
//! and so has any combination of them. The combination whose total lies the most standard deviations from
//! its mean is the tightest. Least squares give its weights, which are then rounded to small integers.

use alloc::{vec, vec::Vec};

use super::{Equation, Group, families};
use crate::constraint::bits::{Bits, is_single, least, ones};
use crate::constraint::domains::Id;
use crate::constraint::propagators::{Filter, Kind, Sum};

/// The most equations and houses that are combined, and the most variables.
const MOST_ROWS: usize = 200;
const MOST_VARIABLES: usize = 1024;

/// A combination is kept if the square of its distance from its mean, in standard deviations, is this.
const LEAST_TIGHTNESS: f64 = 9.0;

/// The greatest weights to round to.
const GRAINS: [f64; 3] = [1.0, 2.0, 3.0];

/// Tight combinations of `equations` and the houses among `groups`, when the values `sets` are left.
pub(in crate::constraint) fn combinations(
    groups: &[Group],
    equations: &[Equation],
    sets: &[Bits],
) -> Vec<Filter> {
    let is_open = |var: &Id| !is_single(sets[usize::from(*var)]);
    let open =
        |group: &Group| Group::new(group.vars.iter().copied().filter(is_open).collect(), sets);
    let mut houses = Vec::from_iter(groups.iter().map(open));
    houses.retain(|house| house.vars.len() > 2 && house.is_house());
    if equations.is_empty()
        || equations.len() + houses.len() > MOST_ROWS
        || sets.len() > MOST_VARIABLES
    {
        return Vec::new();
    }
    let of_house = |house: &Group| Equation {
        terms: house.vars.iter().map(|&var| (var, 1)).collect(),
        total: house.total(),
    };
    let without_fixed = |equation: &Equation| {
        let (terms, fixed): (Vec<_>, Vec<_>) =
            equation.terms.iter().partition(|term| is_open(&term.0));
        let known: i64 = fixed
            .iter()
            .map(|&(var, by)| by * least(sets[usize::from(var)]))
            .sum();
        Equation {
            terms,
            total: equation.total - known,
        }
    };
    let rows = Vec::from_iter(
        equations
            .iter()
            .map(without_fixed)
            .chain(houses.iter().map(of_house)),
    );
    let mut filters = Vec::new();
    for family in families(&houses, sets.len(), 4) {
        let spread = Spread::new(&rows, &family, sets);
        let ideal = spread.least_squares();
        let largest = ideal[..equations.len()]
            .iter()
            .fold(1e-9, |most, weight| weight.abs().max(most));
        let rounded = |grain: f64| {
            let round =
                |weight: &f64| (weight / largest * grain + 0.5_f64.copysign(*weight)) as i64;
            spread.climb(
                ideal
                    .iter()
                    .map(|weight| round(weight).clamp(-9, 9))
                    .collect(),
            )
        };
        let mut best = LEAST_TIGHTNESS;

        for (weights, tightness) in GRAINS.map(rounded) {
            if tightness > best {
                best = 1.05 * tightness;
                filters.push(filter(&rows, &weights, &family, sets.len()));
            }
        }
    }
    filters
}

/// How the rows of equations behave when a family of houses is filled at random.
struct Spread {
    /// How far each total is from its mean.
    offsets: Vec<f64>,
    covariances: Vec<Vec<f64>>,
}

/// The mean and the variance of one of these digits.
fn moments(digits: Bits) -> (f64, f64) {
    let count = f64::from(digits.count_ones());
    let mean = ones(digits).map(|bit| bit as f64 + 1.0).sum::<f64>() / count;
    let squares = ones(digits).map(|bit| (bit as f64 + 1.0 - mean) * (bit as f64 + 1.0 - mean));
    (mean, squares.sum::<f64>() / count)
}

impl Spread {
    fn new(rows: &[Equation], family: &[&Group], sets: &[Bits]) -> Self {
        let mut own = Vec::from_iter(sets.iter().map(|&set| moments(set)));
        for house in family {
            let ((mean, variance), size) = (moments(house.values), house.vars.len() as f64);
            (house.vars.iter())
                .for_each(|&var| own[usize::from(var)] = (mean, variance * size / (size - 1.0)));
        }
        // Adding a constant to the coefficients of a house changes no variance, so they are centred.
        let centred = |row: &Equation| {
            let mut all = vec![0.0; sets.len()];
            row.terms
                .iter()
                .for_each(|&(var, by)| all[usize::from(var)] = by as f64);
            for house in family {
                let vars = || house.vars.iter().map(|&var| usize::from(var));
                let mean = vars().map(|var| all[var]).sum::<f64>() / house.vars.len() as f64;
                vars().for_each(|var| all[var] -= mean);
            }
            all
        };
        let weighted = |row: &Equation, of: &dyn Fn(usize) -> f64| {
            row.terms
                .iter()
                .map(|&(var, by)| by as f64 * of(var.into()))
                .sum::<f64>()
        };
        let covariances = |row| {
            let centred = centred(row);
            rows.iter()
                .map(|other| weighted(other, &|var| centred[var] * own[var].1))
                .collect()
        };
        Self {
            offsets: rows
                .iter()
                .map(|row| row.total as f64 - weighted(row, &|var| own[var].0))
                .collect(),
            covariances: rows.iter().map(covariances).collect(),
        }
    }

    /// The best real weights, by the method of Gauss and Seidel. A little is added to each variance, which
    /// keeps the weights small where rows depend on each other.
    fn least_squares(&self) -> Vec<f64> {
        let mut weights = vec![0.0; self.offsets.len()];
        for _ in 0..40 {
            for (row, covariances) in self.covariances.iter().enumerate() {
                if covariances[row] > 1e-6 {
                    let pull: f64 = covariances.iter().zip(&weights).map(|(a, b)| a * b).sum();
                    let ridge = 0.02 * covariances[row];
                    weights[row] += (self.offsets[row] - pull - ridge * weights[row])
                        / (covariances[row] + ridge);
                }
            }
        }
        weights
    }

    /// Changes one weight at a time by 1 while that helps. Gives the weights and their tightness.
    fn climb(&self, mut weights: Vec<i64>) -> (Vec<i64>, f64) {
        let tightness = |offset: f64, variance: f64| offset * offset / (variance + 1.0);
        let mut best = 0.0;
        for _ in 0..32 {
            let dot = |row: &[f64]| {
                row.iter()
                    .zip(&weights)
                    .map(|(a, &b)| a * b as f64)
                    .sum::<f64>()
            };
            let pulls = Vec::from_iter(self.covariances.iter().map(|row| dot(row)));
            let (offset, variance) = (dot(&self.offsets), dot(&pulls));
            best = tightness(offset, variance);
            let mut change = None;
            for (row, step) in (0..weights.len()).flat_map(|row| [(row, 1.0), (row, -1.0)]) {
                let variance = variance + 2.0 * step * pulls[row] + self.covariances[row][row];
                let own = tightness(offset + step * self.offsets[row], variance);
                if own > 1.01 * best {
                    (best, change) = (own, Some((row, step as i64)));
                }
            }
            let Some((row, step)) = change else { break };
            weights[row] += step;
        }
        (weights, best)
    }
}

/// The weighted sum of the rows, less as much of each house of the family as leaves the fewest terms.
fn filter(rows: &[Equation], weights: &[i64], family: &[&Group], variables: usize) -> Filter {
    let (mut all, mut total) = (vec![0; variables], 0);
    for (row, weight) in rows.iter().zip(weights) {
        row.terms
            .iter()
            .for_each(|&(var, by)| all[usize::from(var)] += weight * by);
        total += weight * row.total;
    }
    let mut cliques = Vec::new();
    for house in family {
        let take = |&var: &Id| (var, core::mem::take(&mut all[usize::from(var)]));
        let mut terms = Vec::from_iter(house.vars.iter().map(take));
        tiny_sort::stable::sort_by_key(&mut terms, |term| term.1);
        let median = terms[terms.len() / 2].1;
        total -= median * house.total();
        for sign in [1, -1] {
            let shifted = terms.iter().map(|&(var, by)| (var, by - median));
            cliques.push(shifted.filter(|term| term.1.signum() == sign).collect());
        }
    }
    cliques.extend(
        (0..)
            .zip(all)
            .filter(|term| term.1 != 0)
            .map(|term| vec![term]),
    );
    let (vars, sum) = Sum::layered(cliques, total);
    Filter {
        vars,
        kind: Kind::Sum(sum),
    }
}

//! Prices on the items, which move as much as possible of every solution's cost into a constant.
//!
//! An option's *reduced cost* is its cost less the prices of its items, and is never negative. A
//! solution costs at least the prices of all that it must cover, plus its reduced costs. The best
//! prices are the dual solution of the linear relaxation.
//!
//! Matrix scaling comes close to them. Give each option the weight 2^(-reduced cost / temperature),
//! move each price until its item's weights add up to its multiplicity, and lower the temperature.
//! The floats only guide: the prices are then rounded, and put right in whole numbers.

use alloc::vec::Vec;

use super::super::incidence::Incidence;
use super::super::set_up::reserve;
use super::super::{Kind, Matrix, SetUpMeter};
use crate::Stopped;

/// Prices and reduced costs are in this many parts of a unit of cost.
pub(super) const SCALE: i128 = 1 << 10;
/// The most times that the temperature is halved.
pub(super) const STAGES: u64 = 14;

pub(super) struct Prices {
    /// What every solution costs beside its reduced costs, at least.
    pub(super) base: i128,
    pub(super) reduced: Vec<i128>,
}

impl Prices {
    /// Makes at most `passes` over the matrix at each temperature.
    pub(super) fn new(
        matrix: &Matrix,
        costs: &[u64],
        passes: u64,
        set_up: &mut SetUpMeter,
    ) -> Result<Self, Stopped> {
        let (table, incidence) = (&matrix.table, Incidence::new(&matrix.table, set_up)?);
        // The items that must be covered and can be, how often, and whether exactly so often.
        let mut needs = reserve(matrix.primaries)?;
        for (item, &kind) in table.kinds.iter().enumerate() {
            if let Kind::Primary { least, most } = kind
                && (1..=incidence.of(item).len()).contains(&(least as usize))
            {
                needs.push((item, least, least == most));
            }
        }
        let exact = needs
            .iter()
            .filter(|need| need.2)
            .map(|need| (need.0, need.1));
        let rough = scale(matrix, &incidence, exact, costs, passes, set_up)?;
        let mut prices = reserve(rough.len())?;
        prices.extend(
            rough
                .iter()
                .map(|price| (price.clamp(-1e20, 1e20) * SCALE as f64) as i128),
        );

        let mut reduced = reserve(costs.len())?;
        let reduce = |prices: &[i128], option: u32| {
            let paid: i128 = table
                .option(option)
                .iter()
                .map(|entry| prices[entry.item()])
                .sum();
            i128::from(costs[option as usize]) * SCALE - paid
        };
        // An option that is overpaid has an item with a price above 0, which is an exact one.
        for option in 0..table.options() {
            set_up.pass(table.span(option).len())?;
            let highest = table
                .option(option)
                .iter()
                .map(|entry| entry.item())
                .max_by_key(|&item| prices[item]);
            if let (excess @ ..0, Some(item)) = (reduce(&prices, option), highest) {
                prices[item] += excess;
            }
        }
        reduced.extend((0..table.options()).map(|option| reduce(&prices, option)));
        let mut base = 0;
        for (item, least, _) in needs {
            let options = incidence.of(item);
            set_up.pass(options.len())?;
            let rise = options
                .iter()
                .map(|&option| reduced[option as usize])
                .min()
                .unwrap_or(0);
            options
                .iter()
                .for_each(|&option| reduced[option as usize] -= rise);
            base += (prices[item] + rise) * i128::from(least);
        }
        Ok(Self { base, reduced })
    }
}

/// Rough prices for the `exact` items, each given with its multiplicity. All others get 0.
fn scale(
    matrix: &Matrix,
    incidence: &Incidence,
    exact: impl Iterator<Item = (usize, u32)> + Clone,
    costs: &[u64],
    passes: u64,
    set_up: &mut SetUpMeter,
) -> Result<Vec<f64>, Stopped> {
    let table = &matrix.table;
    let mut prices = set_up.filled(table.kinds.len(), 0.0)?;
    let mut factors = set_up.filled(table.kinds.len(), 1.0)?;
    let mut weights = set_up.filled(costs.len(), 0.0)?;
    let mut sample = Vec::from_iter(
        costs
            .iter()
            .filter(|&&cost| cost > 0)
            .step_by(costs.len() / 256 + 1),
    );
    tiny_sort::unstable::sort(&mut sample);
    let mut temperature = sample
        .get(sample.len() / 2)
        .map_or(0.0, |&&median| median as f64);
    let overshoot = 1.0 - 2.0 / passes.isqrt().max(4) as f64;
    for _ in 0..STAGES {
        if temperature * (SCALE as f64) < 1.0 {
            break;
        }
        for (option, weight) in (0..).zip(&mut weights) {
            let paid: f64 = table
                .option(option)
                .iter()
                .map(|entry| prices[entry.item()])
                .sum();
            *weight = exp2((paid - costs[option as usize] as f64) / temperature);
        }
        for _ in 0..passes {
            let mut is_balanced = true;
            for (item, times) in exact.clone() {
                let options = incidence.of(item);
                set_up.pass(options.len())?;
                let sum: f64 = options.iter().map(|&option| weights[option as usize]).sum();
                let factor = (f64::from(times) / sum).clamp(1e-9, 1e9);
                // Overshooting spreads a correction across a long, thin problem in fewer passes.
                let excess = (factor - 1.0) / (factor + 1.0) * 2.0;
                let factor = if excess.abs() < 0.25 {
                    factor * (1.0 + overshoot * excess)
                } else {
                    factor
                };
                options
                    .iter()
                    .for_each(|&option| weights[option as usize] *= factor);
                factors[item] = (factors[item] * factor).clamp(1e-100, 1e100);
                is_balanced &= (factor - 1.0).abs() < 0.25 / passes as f64;
            }
            if is_balanced {
                break;
            }
        }
        for (item, _) in exact.clone() {
            prices[item] += temperature * log2(core::mem::replace(&mut factors[item], 1.0));
        }
        temperature /= 2.0;
    }
    Ok(prices)
}

/// 2^x to four digits, kept between 2^-100 and 2^100. `core` has no such function.
fn exp2(x: f64) -> f64 {
    let x = x.clamp(-100.0, 100.0) + 1023.0;
    let y = (x - (x as u64) as f64) * core::f64::consts::LN_2;
    let series = 1.0 + y * (1.0 + y * (0.5 + y * (1.0 / 6.0 + y * (1.0 / 24.0 + y / 120.0))));
    f64::from_bits((x as u64) << 52) * series
}

/// The binary logarithm of a positive number, to four places.
fn log2(x: f64) -> f64 {
    let mantissa = f64::from_bits(x.to_bits() & ((1 << 52) - 1) | 1023 << 52);
    let y = (mantissa - 1.0) / (mantissa + 1.0);
    let series = 2.0 * y * (1.0 + y * y * (1.0 / 3.0 + y * y * (0.2 + y * y / 7.0)));
    (x.to_bits() >> 52) as f64 - 1023.0 + series * core::f64::consts::LOG2_E
}

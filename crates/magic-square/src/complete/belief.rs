//! A guess at how likely each number is in each blank, by belief propagation.
//!
//! A line tells each of its blanks what the others will probably add up to, as a bell curve, and
//! the table is then scaled so that each blank takes one number and each number has its places.
//! The guess only orders choices. It uses just the four basic operations of IEEE 754, which round
//! alike on every platform.

use alloc::{vec, vec::Vec};

use super::model::Model;

/// Rounds of messages. Fewer misjudge lopsided lines, and more change little.
const ROUNDS: usize = 8;

/// Roughly e^-x, never 0.
fn decay(x: f32) -> f32 {
    let y = 1.0 + x.min(60.0) / 16.0;
    let y4 = (y * y) * (y * y);
    1.0 / ((y4 * y4) * (y4 * y4))
}

/// The likelihood of each of the `spare` values in `blank`.
///
/// `known` gives the weight in a filled blank, and `allows` whether an open one may take a value.
pub(super) fn likelihoods(
    model: &Model,
    blank: usize,
    spare: &[usize],
    known: impl Fn(usize) -> Option<i64>,
    allows: impl Fn(usize, usize) -> bool,
) -> Vec<f32> {
    let scale = 1.0 / model.weights[0].last().map_or(1, |&w| w.max(1)) as f32;
    let weights: Vec<_> = spare
        .iter()
        .map(|&v| model.weights[0][v] as f32 * scale)
        .collect();
    let open: Vec<_> = (0..model.cells.len())
        .filter(|&b| known(b).is_none())
        .collect();
    let width = spare.len();
    let allowed = open
        .iter()
        .flat_map(|&b| spare.iter().map(move |&v| (b, v)));
    let allowed: Vec<f32> = allowed.map(|(b, v)| allows(b, v).into()).collect();
    let rest = model.sums.iter().map(|sum| {
        (sum.target - sum.blanks.iter().filter_map(|&b| known(b)).sum::<i64>()) as f32 * scale
    });
    let rest: Vec<_> = rest.collect();
    // One link for each open blank and sum: the mean and variance that the blank reports to it.
    let mean = weights.iter().sum::<f32>() / width as f32;
    let variance = weights.iter().map(|w| (w - mean) * (w - mean)).sum::<f32>() / width as f32;
    let floor = (scale * scale).max(1e-6);
    let mut links = Vec::new();
    let mut totals = vec![(0.0, 0.0); rest.len()];
    for &b in &open {
        let sums = model.sums_of[b]
            .iter()
            .filter(|&&s| model.sums[s].power == 0);
        let own: Vec<_> = sums.map(|&s| (s, mean, variance)).collect();
        for &(s, ..) in &own {
            totals[s] = (totals[s].0 + mean, totals[s].1 + variance);
        }
        links.push(own);
    }
    let (mut price, mut demand) = (vec![1.0; width], vec![0.0; width]);
    let (mut row, mut answer) = (vec![0.0; width], Vec::new());
    // A number that may be left over needs no push.
    let highest = if model.has_surplus { 1.0 } else { 1e6 };
    for _ in 0..ROUNDS {
        demand.fill(1e-6);
        for ((&b, own), allowed) in open.iter().zip(&mut links).zip(allowed.chunks(width)) {
            // What a sum asks of this blank: a centre, and the inverse of the variance.
            let wish = |&(s, mean, variance): &(usize, f32, f32), totals: &[(f32, f32)]| {
                (
                    rest[s] - totals[s].0 + mean,
                    1.0 / (totals[s].1 - variance).max(floor),
                )
            };
            let wishes = own.iter().map(|link| wish(link, &totals));
            let (pull, sharpness) = wishes.fold((0.0, 0.0), |(p, q), (c, s)| (p + c * s, q + s));
            let centre = pull / sharpness;
            for (((p, w), price), allowed) in row.iter_mut().zip(&weights).zip(&price).zip(allowed)
            {
                *p = decay(0.5 * sharpness * (w - centre) * (w - centre)) * price * allowed;
            }
            let (mut mass, mut first, mut second) = (1e-30, 0.0, 0.0);
            for (p, w) in row.iter().zip(&weights) {
                (mass, first, second) = (mass + p, first + p * w, second + p * w * w);
            }
            for (demand, p) in demand.iter_mut().zip(&row) {
                *demand += p / mass;
            }
            let mean = first / mass;
            let spread = (second / mass - mean * mean).max(floor);
            for link in own {
                // Take the sum's own wish back out of what the blank tells it.
                let (centre, sharpness) = wish(link, &totals);
                let without = (1.0 / spread - sharpness).max(0.3 / spread).max(3.0);
                let told = (mean + (mean - centre) * sharpness / without).clamp(-0.5, 1.5);
                let change = (0.7 * (told - link.1), 0.7 * (1.0 / without - link.2));
                totals[link.0] = (totals[link.0].0 + change.0, totals[link.0].1 + change.1);
                *link = (link.0, link.1 + change.0, link.2 + change.1);
            }
            if b == blank {
                answer.clone_from(&row);
            }
        }
        for ((price, demand), &v) in price.iter_mut().zip(&demand).zip(spare) {
            *price = (*price * model.stock[v] as f32 / demand).clamp(1e-6, highest);
        }
    }
    answer
}

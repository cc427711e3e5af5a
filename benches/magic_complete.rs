//! The time to complete magic squares with a random half of their cells erased.
//!
//! Arguments: the trials for each order and source (25), the cap on one trial in seconds (10), and
//! the orders (6 to 10). The times have a long tail, so this prints quantiles and not a mean.

use std::time::{Duration, Instant};

use backtrack::Rng;
use magic_square::{Budget, CompleteError, Completer, Grid, Kind, MagicSquare, Method};

/// Milliseconds to complete `square` after erasing half of it, or infinity past the cap.
fn trial(square: &Grid<u32>, cap: Duration, rng: &mut Rng) -> f64 {
    let mut partial = square.map(|&cell| Some(cell));
    let mut cells: Vec<_> = (0..square.as_slice().len()).collect();
    rng.shuffle(&mut cells);
    for &cell in &cells[..cells.len().div_ceil(2)] {
        partial.as_mut_slice()[cell] = None;
    }
    let start = Instant::now();
    let found = Completer::new(&partial)
        .budget(&Budget::unlimited().timeout(cap))
        .first();
    let time = start.elapsed().as_secs_f64() * 1e3;
    if let Err(CompleteError::Stopped(_)) = found {
        return f64::INFINITY;
    }
    let found = found.unwrap().expect("the erased square is a completion");
    assert!(Kind::Magic.holds(&found) && Kind::Normal.holds(&found));
    time
}

fn main() {
    let mut arguments = std::env::args().filter_map(|word| word.parse::<usize>().ok());
    let trials = arguments.next().unwrap_or(25).max(1);
    let cap = Duration::from_secs(arguments.next().unwrap_or(10) as u64);
    let mut orders: Vec<_> = arguments.collect();
    if orders.is_empty() {
        orders.extend(6..=10);
    }
    for order in orders {
        let mut rng = Rng::new(order as u64);
        let mut sources = Vec::new();
        for &method in Method::ALL {
            let square = MagicSquare::with_method(order, method);
            sources.extend(square.map(|square| (method.to_string(), vec![square])));
        }
        let random = (0..trials as u64).flat_map(|seed| MagicSquare::random(order, seed));
        sources.push(("random".into(), random.collect()));
        for (name, squares) in sources {
            let squares = squares.iter().cycle().take(trials);
            let mut times: Vec<_> = squares.map(|s| trial(s.grid(), cap, &mut rng)).collect();
            times.sort_by(f64::total_cmp);
            let capped = times.iter().filter(|time| time.is_infinite()).count();
            println!(
                "order {order:2} {name:12} median {:7.2} ms, worst {:8.1} ms, {capped} over the cap",
                times[trials / 2],
                times[trials - 1],
            );
        }
    }
}

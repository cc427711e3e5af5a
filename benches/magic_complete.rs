//! The time to complete magic squares with a random half of their cells erased. With no order given,
//! also narrow kinds with any number of givens, and birthday squares.
//!
//! Arguments: the trials for each order and source (25), the cap on one trial in seconds (10), and
//! the orders (6 to 10). The times have a long tail, so this prints quantiles and not a mean.

use std::time::{Duration, Instant};

use backtrack::Rng;
use magic_square::{Budget, CompleteError, Completer, Grid, Kind, MagicSquare, Method};

/// `square` with only so many of its cells, chosen at random.
fn cut_down(square: &Grid<i32>, givens: usize, rng: &mut Rng) -> Grid<Option<i32>> {
    let mut partial = square.map(|&cell| Some(cell));
    let mut cells: Vec<_> = (0..square.as_slice().len()).collect();
    rng.shuffle(&mut cells);
    for &cell in &cells[..cells.len() - givens] {
        partial.as_mut_slice()[cell] = None;
    }
    partial
}

/// Milliseconds to find a completion, or infinity past the cap.
fn trial(completer: Completer<i32>, kind: Kind, cap: Duration) -> f64 {
    let start = Instant::now();
    let found = completer
        .kind(kind)
        .budget(&Budget::unlimited().timeout(cap))
        .first();
    let time = start.elapsed().as_secs_f64() * 1e3;
    if let Err(CompleteError::Stopped(_)) = found {
        return f64::INFINITY;
    }
    assert!(kind.holds(&found.unwrap().expect("there is a completion")));
    time
}

fn report(name: &str, times: impl Iterator<Item = f64>) {
    let mut times: Vec<_> = times.collect();
    times.sort_by(f64::total_cmp);
    let capped = times.iter().filter(|time| time.is_infinite()).count();
    let [median, most, worst] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{name:22} {:5} trials: median {median:7.2} ms, 95% {most:7.2} ms, worst {worst:8.1} ms, {capped} over the cap",
        times.len()
    );
}

/// Random squares of narrow kinds, `trials` of them for each number of givens.
fn narrow_kinds(trials: usize, cap: Duration) {
    let pandiagonal = [5, 7, 8, 9].map(|order| (order, Kind::Pandiagonal));
    for (order, kind) in pandiagonal.into_iter().chain([(8, Kind::MostPerfect)]) {
        let mut rng = Rng::new(order as u64);
        let times = (0..trials * order * order).map(|k| {
            let square = MagicSquare::random_of_kind(order, kind, rng.next_u64()).unwrap();
            let partial = cut_down(square.grid(), 1 + k / trials, &mut rng);
            trial(Completer::new(&partial), kind, cap)
        });
        report(&format!("order {order:2} {kind}"), times);
    }
}

/// Squares whose top row is a day, a month, a century and a year.
fn birthdays(cap: Duration) {
    let mut rng = Rng::new(0);
    let times = (0..1000).map(|_| {
        let date = [(1, 31), (1, 12), (19, 2), (0, 100)]
            .map(|(least, count)| least + rng.below(count) as i32);
        let partial = Grid::from_fn(4, 4, |at| (at.row() == 0).then(|| date[at.column()])).unwrap();
        trial(Completer::new(&partial).implied_sum(), Kind::Magic, cap)
    });
    report("birthdays", times);
}

fn main() {
    let mut arguments = std::env::args().filter_map(|word| word.parse::<usize>().ok());
    let trials = arguments.next().unwrap_or(25).max(1);
    let cap = Duration::from_secs(arguments.next().unwrap_or(10) as u64);
    let mut orders: Vec<_> = arguments.collect();
    if orders.is_empty() {
        narrow_kinds(trials, cap);
        birthdays(cap);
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
            let times = squares.map(|square| {
                let partial = cut_down(square.grid(), order * order / 2, &mut rng);
                trial(Completer::new(&partial), Kind::Magic, cap)
            });
            report(&format!("order {order:2} {name}"), times);
        }
    }
}

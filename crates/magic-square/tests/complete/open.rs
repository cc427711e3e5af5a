//! Sums and pools against brute force, and the squares that people ask for.

use std::collections::BTreeSet;

use backtrack::Rng;
use magic_square::{
    Budget, CompleteError, Completer, Count, Extent, Grid, Kind, MagicSquare, Part, classify,
    parse_partial,
};

use crate::{empty, erase};

/// Every way to fill the blanks from `spare` so that the rows and columns have one sum. It knows only
/// that the last blank of a line is decided, and so goes on in a line with the fewest.
fn brute_force(
    cells: &mut [Option<i32>],
    mut sum: Option<i32>,
    spare: &mut BTreeSet<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    let n = cells.len().isqrt();
    let mut fullest: Option<(usize, usize, i32)> = None;
    for (start, step) in (0..n).flat_map(|k| [(k * n, 1), (k, n)]) {
        let (mut blanks, mut blank, mut total) = (0, 0, 0);
        for at in (0..n).map(|k| start + k * step) {
            match cells[at] {
                Some(number) => total += number,
                None => (blanks, blank) = (blanks + 1, at),
            }
        }
        if blanks == 0 && *sum.get_or_insert(total) != total {
            return;
        } else if blanks > 0 && fullest.is_none_or(|(fewest, ..)| blanks < fewest) {
            fullest = Some((blanks, blank, total));
        }
    }
    let (blank, numbers) = match (fullest, sum) {
        (None, _) => return found.push(cells.iter().flatten().copied().collect()),
        (Some((1, blank, total)), Some(sum)) => (blank, vec![sum - total]),
        (Some((_, blank, _)), _) => (blank, spare.iter().copied().collect()),
    };
    for number in numbers {
        if spare.remove(&number) {
            cells[blank] = Some(number);
            brute_force(cells, sum, spare, found);
            spare.insert(number);
        }
    }
    cells[blank] = None;
}

/// The completions of this kind from `pool`, ascending.
fn fillings(
    partial: &Grid<Option<i32>>,
    pool: impl Iterator<Item = i32>,
    kind: Kind,
    sum: Option<i128>,
) -> Vec<Grid<i32>> {
    let (n, mut cells, mut found) = (partial.height(), partial.as_slice().to_vec(), Vec::new());
    let mut spare = pool.filter(|&x| !cells.contains(&Some(x))).collect();
    let sum = sum.map(|sum| sum as i32);
    brute_force(&mut cells, sum, &mut spare, &mut found);
    found.sort();
    let grids = found.into_iter().flat_map(|all| Grid::from_vec(n, n, all));
    grids.filter(|grid| kind.holds(grid)).collect()
}

fn constant(grid: &Grid<i32>) -> i128 {
    classify(grid).constant().unwrap()
}

fn assert_finds(completer: &Completer<i32>, expected: &[Grid<i32>]) {
    let mut found: Vec<_> = completer.solutions().unwrap().collect();
    found.sort_by(|a, b| a.as_slice().cmp(b.as_slice()));
    assert_eq!(found, expected, "{completer:?}");
    let parts = Part::all(2)
        .unwrap()
        .map(|part| completer.clone().part(part).count().unwrap());
    assert_eq!(
        parts.sum::<Count>(),
        Count::Exact(expected.len() as u128),
        "{completer:?}"
    );
    assert!(
        completer
            .first()
            .unwrap()
            .map_or(expected.is_empty(), |first| expected.contains(&first))
    );
}

#[test]
fn sums_and_pools_agree_with_brute_force() {
    let mut rng = Rng::new(20);
    let kinds = [
        Kind::Magic,
        Kind::Magic,
        Kind::SemiMagic,
        Kind::Pandiagonal,
        Kind::Associative,
        Kind::Simple,
    ];
    for round in 0..120 {
        let (n, kind) = (3 + round % 2, kinds[rng.index(kinds.len())]);
        let sum = if n == 3 {
            15 + 3 * rng.below(3)
        } else {
            34 + 2 * rng.below(3)
        }
        .into();
        let square =
            MagicSquare::of_kind_with_sum(n, kind, sum).or_else(|_| MagicSquare::with_sum(n, sum));
        let mut partial = erase(square.unwrap().grid(), 2 * n + rng.index(3), &mut rng);
        if rng.below(4) == 0 {
            partial
                .as_mut_slice()
                .swap(rng.index(n * n), rng.index(n * n));
        }
        let completer = Completer::new(&partial).kind(kind);

        let is_given = |x: i32| partial.iter().any(|&given| given == Some(x));
        let pool: Vec<_> = (-2..24)
            .filter(|&x| is_given(x) || x % 5 != round as i32 % 5)
            .collect();
        let mut expected = fillings(&partial, pool.iter().copied(), kind, None);
        if pool.len() >= n * n {
            assert_finds(&completer.clone().pool(pool.clone()), &expected);
            expected.retain(|grid| constant(grid) == sum);
            assert_finds(&completer.clone().pool(pool).sum(sum), &expected);
        }

        let expected = fillings(&partial, 1..sum as i32 + 1, kind, Some(sum));
        let completer = completer.sum(sum);
        if !expected.is_empty() {
            assert_finds(&completer, &expected);
        } else if let Some(square) = completer.first().unwrap() {
            assert_free_completion(&partial, &square, kind);
            assert!(square.iter().any(|&x| x < 1) && constant(&square) == sum);
        } else {
            assert_eq!(fillings(&partial, -6..26, kind, Some(sum)), []);
        }
    }
}

fn assert_free_completion(partial: &Grid<Option<i32>>, square: &Grid<i32>, kind: Kind) {
    assert!(kind.holds(square), "{square}");
    for (given, number) in partial.iter().zip(square.iter()) {
        match given {
            Some(given) => assert_eq!(given, number),
            None => assert_eq!(
                square.iter().filter(|&x| x == number).count(),
                1,
                "{square}"
            ),
        }
    }
}

#[test]
fn the_least_sums_give_the_normal_squares() {
    assert_eq!(
        Completer::new(&empty::<i32>(3)).sum(15).count(),
        Ok(Count::Exact(8))
    );
    assert_eq!(
        Completer::new(&empty::<u8>(4)).sum(34).count(),
        Ok(Count::Exact(7040))
    );
}

#[test]
fn the_least_prime_squares_are_found() {
    let primes = || (2..500).filter(|p| (2..*p).all(|d| p % d != 0));
    let least = |order| {
        constant(
            &Completer::new(&empty(order))
                .pool(primes())
                .first()
                .unwrap()
                .unwrap(),
        )
    };
    assert_eq!(least(3), 177);
    assert!(least(4) >= 120);
}

#[test]
fn no_square_of_primes_holds_2() {
    let primes = || (2..500).filter(|p| (2..*p).all(|d| p % d != 0));
    let mut partial = empty::<i32>(6);
    assert_eq!(
        Completer::new(&partial).pool(primes()).sum(901).first(),
        Ok(None)
    );
    partial[(1, 2)] = Some(2);
    assert_eq!(Completer::new(&partial).pool(primes()).first(), Ok(None));
    assert_eq!(
        Completer::new(&empty(1)).pool([2, 3, 5]).count(),
        Ok(Count::Exact(3))
    );
}

#[test]
fn every_birthday_has_a_square() {
    let mut rng = Rng::new(4);
    let dates = (0..150).map(|_| {
        [
            1 + rng.below(31),
            1 + rng.below(12),
            19 + rng.below(2),
            rng.below(100),
        ]
    });
    for date in dates.chain([
        [1, 1, 20, 0],
        [1, 1, 19, 1],
        [20, 2, 20, 20],
        [1, 500_000, 499_998, 2],
    ]) {
        let mut partial = empty(4);
        partial.as_mut_slice()[..4].copy_from_slice(&date.map(|x| Some(x as i32)));
        let budget = Budget::unlimited().nodes(1_000_000);
        let square = Completer::new(&partial)
            .implied_sum()
            .budget(&budget)
            .first();
        assert_free_completion(&partial, &square.unwrap().unwrap(), Kind::Magic);
    }
}

#[test]
fn larger_squares_take_any_sum() {
    let mut rng = Rng::new(5);
    for (order, above) in [(5, 1), (5, 100_000), (6, 4), (7, 30), (10, 7), (14, 1000)] {
        let sum = magic_square::magic_constant(order).unwrap() as i128 + above;
        let square = MagicSquare::with_sum(order, sum).unwrap();
        let partial = erase(square.grid(), order * order - order, &mut rng);
        let found = Completer::new(&partial).sum(sum).first().unwrap().unwrap();
        assert_free_completion(&partial, &found, Kind::Magic);
        assert!(
            constant(&found) == sum && found.iter().all(|&x| x > 0),
            "{found}"
        );
    }
}

#[test]
fn endless_answers_are_told_from_none() {
    let partial = |text| parse_partial::<i32>(text).unwrap();
    let corner = partial("7 . . / . . . / . . .");
    let open = Completer::new(&corner).implied_sum();
    assert_eq!(
        (open.first(), open.extent()),
        (Err(CompleteError::NoImpliedSum), Ok(Extent::Endless))
    );
    assert_eq!(open.clone().sum(18).extent(), Ok(Extent::Positive));
    assert_eq!(open.clone().sum(19).count(), Ok(Count::Exact(0)));
    // The centre would be 7 too.
    assert_eq!(open.clone().sum(21).first(), Ok(None));
    let low = open.sum(3);
    assert_eq!(
        (low.count(), low.count_up_to(50)),
        (Err(CompleteError::Endless), Ok(Count::AtLeast(50)))
    );

    let centre = partial("7 . . / . 6 . / . . .");
    assert_eq!(
        Completer::new(&centre).implied_sum().constant(),
        Ok(Some(18.into()))
    );
    let forced = partial("1 9 . / . 2 . / . . .");
    assert_eq!(
        Completer::new(&forced).implied_sum().count(),
        Ok(Count::Exact(1))
    );
    let short = Completer::new(&centre).pool(1..8).first();
    assert!(matches!(
        short,
        Err(CompleteError::PoolSize { found: 7, .. })
    ));
}

#[test]
fn the_plan_of_a_large_square_counts_against_the_budget() {
    let empty = Grid::filled(32, 32, None).unwrap();
    let completer = Completer::<i64>::new(&empty).sum(1_000_000);
    let short = completer.budget(&Budget::unlimited().nodes(5_000));
    assert!(matches!(
        short.estimate(1, 0),
        Err(CompleteError::Stopped(_))
    ));
}

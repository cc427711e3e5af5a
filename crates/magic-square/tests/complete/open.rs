//! Sums and pools against brute force, and the squares that people ask for.

use backtrack::Rng;
use magic_square::{
    Budget, CompleteError, Completer, Count, Extent, Grid, Kind, MagicSquare, Part, classify,
    parse_partial,
};

use crate::{empty, erase};

/// Every magic way to fill the blanks from `spare`, cell by cell, with no more thought than that a
/// full row or column must have the sum of the first row.
fn brute_force(
    cells: &mut Vec<i32>,
    partial: &Grid<Option<i32>>,
    spare: &mut Vec<i32>,
    found: &mut Vec<Grid<i32>>,
) {
    let (n, done) = (partial.height(), cells.len());
    let first = || cells[..n].iter().sum::<i32>();
    if (done > n && done % n == 0 && cells[done - n..].iter().sum::<i32>() != first())
        || (done > n * n - n && cells[(done - 1) % n..].iter().step_by(n).sum::<i32>() != first())
    {
        return;
    }
    let Some(given) = partial.as_slice().get(done) else {
        return found.push(Grid::from_vec(n, n, cells.clone()).unwrap());
    };
    for at in 0..given.map_or(spare.len(), |_| 1) {
        cells.push(given.unwrap_or_else(|| spare.remove(at)));
        brute_force(cells, partial, spare, found);
        let number = cells.pop().unwrap();
        if given.is_none() {
            spare.insert(at, number);
        }
    }
}

fn fillings(
    partial: &Grid<Option<i32>>,
    pool: impl Iterator<Item = i32>,
    kind: Kind,
) -> Vec<Grid<i32>> {
    let mut spare = pool
        .filter(|&x| !partial.iter().any(|&given| given == Some(x)))
        .collect();
    let mut found = Vec::new();
    brute_force(&mut Vec::new(), partial, &mut spare, &mut found);
    found.retain(|grid| kind.holds(grid));
    found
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
        let mut expected = fillings(&partial, pool.iter().copied(), kind);
        if pool.len() >= n * n {
            assert_finds(&completer.clone().pool(pool.clone()), &expected);
            expected.retain(|grid| constant(grid) == sum);
            assert_finds(&completer.clone().pool(pool).sum(sum), &expected);
        }

        let mut expected = fillings(&partial, 1..sum as i32 - 2, kind);
        expected.retain(|grid| constant(grid) == sum);
        let completer = completer.sum(sum);
        if !expected.is_empty() {
            assert_finds(&completer, &expected);
        } else if let Some(square) = completer.first().unwrap() {
            assert_free_completion(&partial, &square, kind);
            assert!(square.iter().any(|&x| x < 1) && constant(&square) == sum);
        } else {
            assert!(
                fillings(&partial, -6..26, kind)
                    .iter()
                    .all(|grid| constant(grid) != sum)
            );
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

//! Cubes, rectangles, Latin squares and the other kin, against their definitions.

use std::collections::{HashMap, HashSet};

use magic_square::{Grid, Kind, MagicSquare, cube, kin, latin, parse, rectangle};

fn is_one_to_n(numbers: impl IntoIterator<Item = u64>) -> bool {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_unstable();
    numbers.iter().copied().eq(1..=numbers.len() as u64)
}

fn assert_magic_cube(n: usize, d: usize) {
    let cells: Vec<_> = cube::Construction::new(n, d).unwrap().numbers().collect();
    let constant = (n * (cells.len() + 1) / 2) as u64;
    let strides = || (0..d as u32).map(|axis| n.pow(axis));
    for stride in strides() {
        for start in (0..cells.len()).filter(|start| start / stride % n == 0) {
            assert_eq!(
                (0..n).map(|k| cells[start + k * stride]).sum::<u64>(),
                constant,
                "{n}^{d}"
            );
        }
    }
    for corner in 0..1 << d {
        let along = |k: usize, axis: usize| {
            if corner >> axis & 1 == 1 {
                n - 1 - k
            } else {
                k
            }
        };
        let cell = |k| {
            cells[strides()
                .enumerate()
                .map(|(axis, stride)| stride * along(k, axis))
                .sum::<usize>()]
        };
        assert_eq!((0..n).map(cell).sum::<u64>(), constant, "{n}^{d}");
    }
    assert!(is_one_to_n(cells), "{n}^{d}");
}

#[test]
fn cubes_and_hypercubes_are_magic() {
    for (dimensions, largest) in [(2, 14), (3, 40), (4, 14), (5, 7), (6, 6)] {
        for order in (1..=largest).filter(|&order| order != 2) {
            assert_magic_cube(order, dimensions);
        }
    }
    for dimensions in 7..=16 {
        let huge = cube::Construction::new(6, dimensions).unwrap();
        let cell = |k| {
            u128::from(
                huge.get(&[&[1, 4, k][..], &vec![3; dimensions - 3]].concat())
                    .unwrap(),
            )
        };
        assert_eq!((0..6).map(cell).sum::<u128>(), huge.constant());
    }
    assert_eq!(cube::Construction::new(2, 3), Err(cube::Error::Impossible));
    assert!(cube::Construction::new(1 << 22, 3).is_err());
    assert!(
        cube::Construction::new(7, 3)
            .unwrap()
            .build::<u8>()
            .is_err()
    );
}

#[test]
fn cubes_are_classified() {
    use cube::Kind::{Diagonal, Magic, Pantriagonal, Perfect, SemiMagic};
    // A line on which this digit moves by a unit holds every value, and any other holds one.
    let kinds = |n: usize, [a, b, c]: [usize; 3], start: usize| {
        let digit = |k: usize| (start + a * (k % n) + b * (k / n % n) + c * (k / n / n)) % n;
        cube::Cube::from_vec(n, 3, (0..n.pow(3)).map(digit).collect())
            .unwrap()
            .kinds()
    };
    assert_eq!(
        kinds(11, [1, 2, 4], 0),
        [SemiMagic, Magic, Diagonal, Pantriagonal, Perfect]
    );
    assert_eq!(kinds(5, [1, 1, 1], 0), [SemiMagic, Magic, Pantriagonal]);
    assert_eq!(kinds(7, [1, 2, 4], 3), [SemiMagic, Magic, Diagonal]);
    assert_eq!(kinds(7, [1, 2, 4], 0), [SemiMagic]);
    assert_eq!(kinds(7, [0, 2, 4], 0), []);

    let built = cube::Construction::new(3, 4)
        .unwrap()
        .build::<u8>()
        .unwrap();
    assert_eq!(
        built.get(&[1, 2, 0, 1]),
        Some(built.layers().nth(5).unwrap()[(0, 1)])
    );
    assert_eq!(
        built.drawing().unwrap().to_svg().matches("</text>").count(),
        81
    );
}

#[test]
fn rectangles_are_built_wherever_they_exist() {
    let shapes = (1..=40).flat_map(|rows| (1..=40).map(move |columns| (rows, columns)));
    for (m, n) in shapes.chain([(2, 1000), (3, 1001), (101, 103)]) {
        let exists = m * n == 1 || (m % 2 == n % 2 && m.min(n) > 1 && m * n > 4);
        let grid = match rectangle::build::<u64>(m, n) {
            Ok(grid) if exists => grid,
            Err(error) if error.is_impossible() && !exists => continue,
            other => panic!("{m} by {n}: {other:?}"),
        };
        let pair = (m * n + 1) as u64;
        assert!((0..m).all(|r| 2 * (0..n).map(|c| grid[(r, c)]).sum::<u64>() == n as u64 * pair));
        assert!((0..n).all(|c| 2 * (0..m).map(|r| grid[(r, c)]).sum::<u64>() == m as u64 * pair));
        assert!(rectangle::is_magic(&grid) && is_one_to_n(grid.into_vec()));
    }
    assert!(!rectangle::is_magic(&parse::<u8>("1 4 / 2 3").unwrap()));
}

fn assert_latin(grid: &Grid<u32>) {
    assert!(
        grid.rows()
            .all(|row| is_one_to_n(row.iter().map(|&x| x.into())))
    );
    assert!(
        grid.columns()
            .all(|column| is_one_to_n(column.map(|&x| x.into())))
    );
    assert!(latin::is_latin(grid));
}

#[test]
fn orthogonal_sets_reach_macneishs_bound() {
    for (order, most) in [
        (1, 3),
        (3, 2),
        (4, 3),
        (8, 7),
        (9, 8),
        (12, 2),
        (16, 15),
        (20, 3),
        (25, 24),
        (27, 26),
        (35, 4),
    ] {
        let set = latin::shuffled_orthogonal_set(order, most, 1).unwrap();
        for (k, square) in set.iter().enumerate() {
            assert_latin(square);
            for other in &set[..k] {
                assert_eq!(
                    HashSet::<_>::from_iter(square.iter().zip(other.iter())).len(),
                    order * order
                );
            }
        }
        let square = latin::semi_magic(&set[0], &set[1]).unwrap();
        assert!(Kind::SemiMagic.holds(&square) && Kind::Normal.holds(&square));
    }
    for (order, count, is_impossible) in [
        (2, 2, true),
        (6, 2, true),
        (7, 7, true),
        (10, 2, false),
        (12, 3, false),
    ] {
        assert_eq!(
            latin::orthogonal_set(order, count)
                .unwrap_err()
                .is_impossible(),
            is_impossible
        );
    }
    let cyclic = latin::cyclic(6).unwrap();
    assert_latin(&cyclic);
    assert!(!latin::are_orthogonal(&cyclic, &cyclic));
    for text in ["1 2 / 1 2", "1 1 / 1 1", "1 2 / 2 3"] {
        assert!(!latin::is_latin(&parse::<u8>(text).unwrap()));
    }
}

#[test]
fn random_latin_squares_are_uniform() {
    (1..=20).for_each(|order| assert_latin(&latin::random(order, 3).unwrap()));
    let mut counts = HashMap::<_, f64>::new();
    for seed in 0..576 * 30 {
        *counts.entry(latin::random(4, seed).unwrap()).or_default() += 1.0;
    }
    // With 575 degrees of freedom, chi-squared has a standard deviation of 34.
    let chi_squared: f64 = counts
        .values()
        .map(|count| (count - 30.0).powi(2) / 30.0)
        .sum();
    assert!(
        counts.len() == 576 && chi_squared < 575.0 + 4.0 * 34.0,
        "{chi_squared}"
    );
}

fn lines<T: Copy>(grid: &Grid<T>) -> Vec<Vec<T>> {
    let n = grid.height();
    let line =
        |cell: &dyn Fn(usize) -> (usize, usize)| Vec::from_iter((0..n).map(|k| grid[cell(k)]));
    let straight = (0..n).flat_map(|i| [line(&|k| (i, k)), line(&|k| (k, i))]);
    straight
        .chain([line(&|k| (k, k)), line(&|k| (k, n - 1 - k))])
        .collect()
}

#[test]
fn heterosquares_and_multiplicative_squares_are_built() {
    for order in 3..=50 {
        let square = kin::heterosquare::<u64>(order).unwrap();
        let sums: HashSet<u64> = lines(&square)
            .iter()
            .map(|line| line.iter().sum())
            .collect();
        assert!(sums.len() == 2 * order + 2 && is_one_to_n(square.into_vec()));

        let square = kin::multiplicative::<u128>(order).unwrap();
        let exponent = |x: u128, p: u128| {
            (1..)
                .take_while(|&k| {
                    p.checked_pow(k)
                        .is_some_and(|power| x.is_multiple_of(power))
                })
                .count()
        };
        let product = |line: &Vec<u128>| {
            [2, 3, 5].map(|p| line.iter().map(|&x| exponent(x, p)).sum::<usize>())
        };
        assert_eq!(
            HashSet::<_>::from_iter(lines(&square).iter().map(product)).len(),
            1
        );
        assert_eq!(HashSet::<_>::from_iter(square.iter()).len(), order * order);
        assert!(kin::is_multiplicative(&square));
    }
    assert!(kin::multiplicative::<u64>(25).is_ok() && kin::multiplicative::<u64>(27).is_err());
    assert!(kin::heterosquare::<u8>(2).unwrap_err().is_impossible());
    let spiral = parse::<u8>("1 2 3 / 8 9 4 / 7 6 5").unwrap();
    assert!(kin::is_heterosquare(&spiral) && !kin::is_antimagic(&spiral));
    // All products are 0 modulo 2¹²⁸, but they differ.
    assert!(!kin::is_multiplicative(
        &spiral.map(|&x| u128::from(x) << 100)
    ));
    assert!(!kin::is_multiplicative(
        &parse::<i8>("1 -1 / -1 1").unwrap()
    ));
}

#[test]
fn a_kind_takes_a_seed_or_a_sum() {
    for &kind in Kind::ALL {
        for order in (1..=16).filter(|&order| MagicSquare::<u32>::of_kind(order, kind).is_ok()) {
            let random = |seed| {
                MagicSquare::<u32>::random_of_kind(order, kind, seed)
                    .unwrap()
                    .into_grid()
            };
            let squares: HashSet<_> = (0..6).map(random).collect();
            let is_right = |square: &Grid<u32>| {
                [kind, Kind::Magic, Kind::Normal]
                    .iter()
                    .all(|kind| kind.holds(square))
            };
            assert!(
                squares.iter().all(is_right) && (order < 5 || squares.len() > 3),
                "{kind} {order}"
            );
        }
    }
    for (order, kind, sum) in [
        (5, Kind::Pandiagonal, 66),
        (7, Kind::Ultramagic, 0),
        (4, Kind::Associative, 36),
        (8, Kind::Franklin, 1000),
        (9, Kind::Pandiagonal, 1002),
        (7, Kind::Bordered, 700),
        (8, Kind::Bimagic, 268),
        (4, Kind::Simple, 35),
    ] {
        let square = MagicSquare::<i32>::of_kind_with_sum(order, kind, sum).unwrap();
        assert!(kind.holds(square.grid()) && square.constant() == sum);
        assert_eq!(
            HashSet::<_>::from_iter(square.grid().iter()).len(),
            order * order
        );
    }
    assert!(
        MagicSquare::<i32>::of_kind_with_sum(5, Kind::Associative, 66)
            .unwrap_err()
            .is_impossible()
    );
}

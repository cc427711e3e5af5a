//! Narrow kinds through their families, and lists that find what `first` finds.

use std::collections::HashSet;

use backtrack::Rng;
use magic_square::{Budget, Census, Completer, Count, Grid, Kind, MagicSquare, Part, Stopped};

use crate::{empty, erase};

const KINDS: [(usize, Kind); 9] = [
    (5, Kind::Pandiagonal),
    (7, Kind::Pandiagonal),
    (8, Kind::Pandiagonal),
    (9, Kind::Pandiagonal),
    (8, Kind::MostPerfect),
    (12, Kind::MostPerfect),
    (7, Kind::Ultramagic),
    (8, Kind::Franklin),
    (11, Kind::Pandiagonal),
];

#[test]
fn random_squares_cut_down_are_completed_in_few_nodes() {
    let mut rng = Rng::new(6);
    for (order, kind) in KINDS {
        // Order 5 is searched cell by cell, in many cheap nodes.
        let budget = Budget::unlimited().nodes(if order == 5 { 10_000_000 } else { 200_000 });
        for givens in [1, 2, 3, 5, 8, 13, 21] {
            let square = MagicSquare::<i32>::random_of_kind(order, kind, rng.next_u64()).unwrap();
            let partial = erase(square.grid(), order * order - givens, &mut rng);
            let completer = Completer::new(&partial).kind(kind).budget(&budget);
            let listed = completer.solutions().unwrap().next().unwrap();
            for found in [completer.first().unwrap().ok_or(Stopped::Nodes), listed] {
                let found = found.unwrap_or_else(|_| panic!("{order} {kind}, {givens} givens"));
                crate::assert_completes(&partial, &found);
                assert!(kind.holds(&found));
            }
            assert_eq!(completer.count_up_to(1), Ok(Count::AtLeast(1)));
        }
    }
}

/// A pool with numbers to spare is searched without the families.
#[test]
fn families_neither_lose_nor_repeat_a_square() {
    let mut rng = Rng::new(7);
    for (order, kind, givens) in [
        (7, Kind::Ultramagic, 13),
        (7, Kind::Pandiagonal, 24),
        (8, Kind::MostPerfect, 6),
        (8, Kind::Franklin, 9),
        (8, Kind::Compact, 14),
    ] {
        for _ in 0..3 {
            let square = MagicSquare::<i32>::random_of_kind(order, kind, rng.next_u64()).unwrap();
            let partial = erase(square.grid(), order * order - givens, &mut rng);
            let (area, completer) = ((order * order) as i32, Completer::new(&partial).kind(kind));
            let blind = completer.clone().pool(0..=area + 1).sum(square.constant());
            let mut expected: HashSet<_> = blind.solutions().unwrap().collect();
            expected.retain(|square| Kind::Normal.holds(square));
            let found: Vec<_> = completer.solutions().unwrap().collect();
            assert_eq!(found.len(), expected.len(), "{kind}");
            assert_eq!(HashSet::from_iter(found), expected, "{kind}");
            let parts = Part::all(2)
                .unwrap()
                .map(|part| completer.clone().part(part).count().unwrap());
            assert_eq!(parts.sum::<Count>(), completer.count().unwrap());
            assert_eq!(completer.count(), Ok(Count::Exact(expected.len() as u128)));
        }
    }
}

#[test]
fn the_structural_count_of_most_perfect_completions_is_the_length_of_their_list() {
    let (kind, mut rng) = (Kind::MostPerfect, Rng::new(10));
    for round in 0..40 {
        let (order, givens) = [(8, 3), (8, 4), (8, 6), (12, 9)][round % 4];
        let square = MagicSquare::<i32>::random_of_kind(order, kind, rng.next_u64()).unwrap();
        let partial = erase(square.grid(), order * order - givens, &mut rng);
        let completer = Completer::new(&partial).kind(kind);
        let listed = completer.solutions().unwrap().count();
        assert_eq!(completer.count(), Ok(Count::Exact(listed as u128)));
    }
}

#[test]
fn most_perfect_squares_have_the_published_counts() {
    let census = |order| Census::new(order).kind(Kind::MostPerfect);
    for (order, count) in [
        (8, 368_640),
        (12, 22_295_347_200),
        (16, 932_242_784_256_000),
        (20, 144_982_397_807_493_120_000),
    ] {
        assert_eq!(census(order).count(), Ok(Count::Exact(count)));
    }
    let parts = Part::all(7)
        .unwrap()
        .map(|part| census(8).part(part).count().unwrap());
    assert_eq!(parts.sum::<Count>(), Count::Exact(368_640));
    assert_eq!(census(36).count(), Ok(Count::AtLeast(u128::MAX)));

    // Shifting keeps a square most-perfect, so every cell holds the 1 equally often.
    let mut partial = empty::<u8>(8);
    partial[(2, 5)] = Some(1);
    let squares: HashSet<_> = Completer::new(&partial)
        .kind(Kind::MostPerfect)
        .solutions()
        .unwrap()
        .collect();
    assert_eq!(squares.len(), 368_640 * 8 / 64);
    assert!(
        squares
            .iter()
            .step_by(97)
            .all(|square| Kind::MostPerfect.holds(square))
    );
}

#[test]
fn lists_begin_as_soon_as_first_answers() {
    let budget = Budget::unlimited().nodes(200_000);
    let cases = [
        (7, Kind::Pandiagonal, 50),
        (8, Kind::MostPerfect, 50),
        (13, Kind::Ultramagic, 5),
        (8, Kind::Bimagic, 1),
        (12, Kind::Bordered, 1),
        (20, Kind::Magic, 5),
    ];
    for (order, kind, wanted) in cases {
        let census = Census::new(order).kind(kind).budget(&budget);
        let squares: HashSet<Grid<u32>> = census
            .solutions()
            .unwrap()
            .take(wanted)
            .map(Result::unwrap)
            .collect();
        assert_eq!(squares.len(), wanted);
        assert!(
            squares
                .iter()
                .all(|square| kind.holds(square) && magic_square::frenicle_form(square) == *square)
        );
        assert_eq!(census.count_up_to(1), Ok(Count::AtLeast(1)));
        let partial = empty::<u16>(order);
        assert_eq!(
            Completer::new(&partial)
                .kind(kind)
                .budget(&budget)
                .count_up_to(2),
            Ok(Count::AtLeast(2))
        );
    }
}

#[test]
fn a_stopped_portfolio_resumes() {
    let square = MagicSquare::<i32>::random(6, 1).unwrap();
    let partial = erase(square.grid(), 22, &mut Rng::new(8));
    let (completer, budget) = (Completer::new(&partial), Budget::unlimited().nodes(10));
    let mut solutions = completer.clone().budget(&budget).solutions().unwrap();
    let mut found = Vec::new();
    while let Some(item) = solutions.next() {
        match item {
            Ok(square) => found.push(square),
            Err(_) => _ = solutions.resume(&budget),
        }
    }
    assert_eq!(found, Vec::from_iter(completer.solutions().unwrap()));
    assert_eq!(completer.count(), Ok(Count::Exact(found.len() as u128)));
}

/// The digits of these squares, in base 2 and 3, are linear in those of the row and the column.
#[test]
fn pandiagonal_squares_are_completed_however_they_are_shifted() {
    let (mut rng, budget) = (Rng::new(9), Budget::unlimited().nodes(200_000));
    for text in [
        "39 41 12 6 17 31 62 52
         61 51 18 32 11 5 40 42
         28 22 55 57 46 36 1 15
         2 16 45 35 56 58 27 21
         48 34 3 13 26 24 53 59
         54 60 25 23 4 14 47 33
         19 29 64 50 37 43 10 8
         9 7 38 44 63 49 20 30",
        "73 32 18 47 6 70 21 58 44
         39 22 62 10 77 36 65 51 7
         2 69 52 57 40 26 28 14 81
         61 38 24 35 12 76 9 64 50
         54 1 68 25 56 42 80 30 13
         17 75 31 72 46 5 43 20 60
         67 53 3 41 27 55 15 79 29
         33 16 74 4 71 48 59 45 19
         23 63 37 78 34 11 49 8 66",
    ] {
        let square = magic_square::parse::<i32>(text).unwrap();
        let n = square.height();
        for round in 0..12 {
            let (down, right) = (rng.index(n), rng.index(n));
            let moved = Grid::from_fn(n, n, |at| {
                let (row, column) = match (at.row(), at.column()) {
                    (row, column) if n * round % 2 == 1 => (row + column, n + row - column),
                    place => place,
                };
                square[((row + down) % n, (column + right) % n)]
            });
            let partial = erase(&moved.unwrap(), n * n - 5 - 2 * round, &mut rng);
            let completer = Completer::new(&partial).kind(Kind::Pandiagonal);
            let found = completer.budget(&budget).first().unwrap().unwrap();
            crate::assert_completes(&partial, &found);
            assert!(Kind::Pandiagonal.holds(&found));
        }
    }
}

//! Completion against brute force, published counts and bad input.

mod naive;
mod narrow;
mod open;

use backtrack::Rng;
use magic_square::{
    Budget, CompleteError, Completer, Count, Grid, Integer, Kind, Part, Stopped, complete, parse,
    parse_partial,
};

const DURER: &str = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1";

fn empty<T: Integer>(order: usize) -> Grid<Option<T>> {
    Grid::filled(order, order, None).unwrap()
}

fn erase<T: Integer>(square: &Grid<T>, blanks: usize, rng: &mut Rng) -> Grid<Option<T>> {
    let mut partial = square.map(|&cell| Some(cell));
    let mut cells: Vec<_> = (0..square.as_slice().len()).collect();
    rng.shuffle(&mut cells);
    for &cell in cells.iter().take(blanks) {
        partial.as_mut_slice()[cell] = None;
    }
    partial
}

fn assert_completes(partial: &Grid<Option<i32>>, square: &Grid<i32>) {
    assert!(Kind::Magic.holds(square) && Kind::Normal.holds(square));
    assert!(
        (partial.iter().zip(square.iter())).all(|(given, cell)| given.is_none_or(|g| g == *cell))
    );
}

/// Erases some cells, sometimes swaps two, and compares all three questions for every kind.
fn compare<T: Integer>(square: &Grid<T>, rng: &mut Rng) {
    let mut partial = erase(square, rng.index(8), rng);
    let cells = partial.as_mut_slice();
    if rng.below(3) == 0 {
        cells.swap(rng.index(cells.len()), rng.index(cells.len()));
    }
    let fillings = naive::semi_magic_fillings(&partial, square.as_slice());
    for &kind in Kind::ALL {
        let magic =
            |grid| matches!(kind, Kind::SemiMagic | Kind::Franklin) || Kind::Magic.holds(grid);
        let expected = fillings
            .iter()
            .filter(|&grid| kind.holds(grid) && magic(grid));
        let expected: Vec<_> = expected.cloned().collect();
        let completer = Completer::new(&partial)
            .numbers(square.iter().copied())
            .kind(kind);
        let mut found: Vec<_> = completer.solutions().unwrap().collect();
        found.sort_by(|a, b| a.as_slice().cmp(b.as_slice()));
        assert_eq!(found, expected, "{kind} {partial:?}");
        assert_eq!(completer.count(), Ok(Count::Exact(expected.len() as u128)));
        let up_to_2 = match expected.len() {
            len @ ..2 => Count::Exact(len as u128),
            _ => Count::AtLeast(2),
        };
        assert_eq!(completer.count_up_to(2), Ok(up_to_2));
        match completer.first().unwrap() {
            Some(first) => assert!(expected.contains(&first)),
            None => assert!(expected.is_empty()),
        }
    }
}

#[test]
fn agrees_with_brute_force_for_every_kind_and_sort_of_number() {
    let franklin = "52 61 4 13 20 29 36 45\n14 3 62 51 46 35 30 19\n53 60 5 12 21 28 37 44\n\
        11 6 59 54 43 38 27 22\n55 58 7 10 23 26 39 42\n9 8 57 56 41 40 25 24\n\
        50 63 2 15 18 31 34 47\n16 1 64 49 48 33 32 17";
    let bimagic = "56 34 8 57 18 47 9 31\n33 20 54 48 7 29 59 10\n26 43 13 23 64 38 4 49\n\
        19 5 35 30 53 12 46 60\n15 25 63 2 41 24 50 40\n6 55 17 11 36 58 32 45\n\
        61 16 42 52 27 1 39 22\n44 62 28 37 14 51 21 3";
    let squares = [
        "1",
        "1 2\n2 1",
        "1 1\n1 1",
        "2 7 6\n9 5 1\n4 3 8",
        DURER,
        "1 8 13 12\n14 11 2 7\n4 5 16 9\n15 10 3 6",
        "23 8 5 4 25\n20 14 15 10 6\n19 9 13 17 7\n2 16 11 12 24\n1 18 21 22 3",
        "1 15 22 18 9\n23 19 6 5 12\n10 2 13 24 16\n14 21 20 7 3\n17 8 4 11 25",
        franklin,
        bimagic,
    ];
    let mut rng = Rng::new(1);
    for text in squares.iter().cycle().take(120) {
        let square = parse::<i128>(text).unwrap();
        let n = square.height() as i128;
        // The two digits in base n are often magic on their own, so any mix of them is too.
        let mix = |high: i128, low: i128| square.map(|x| (x - 1) / n * high - (x - 1) % n * low);
        compare(&square.map(|&x| x as u8), &mut rng);
        compare(&mix(rng.below(4).into(), rng.below(4).into()), &mut rng);
        compare(&mix(1000, 7), &mut rng);
        compare(&mix(i128::MAX / n, 1), &mut rng);
        compare(&mix(i128::MAX / n, i128::MAX / n - 12_345), &mut rng);
        compare(&square.map(|&x| u128::MAX - x as u128), &mut rng);
    }
}

#[test]
fn empty_squares_give_the_published_counts() {
    for (order, kind, count) in [
        (2, Kind::Magic, 0),
        (3, Kind::Magic, 1),
        (3, Kind::SemiMagic, 9),
        (4, Kind::Magic, 880),
        (4, Kind::Associative, 48),
        (4, Kind::Pandiagonal, 48),
        (4, Kind::MostPerfect, 48),
        (5, Kind::Ultramagic, 16),
    ] {
        let found = Completer::new(&empty::<u8>(order)).kind(kind).count();
        assert_eq!(found, Ok(Count::Exact(8 * count)), "{order} {kind}");
    }
}

#[test]
fn parts_add_up_and_a_stopped_list_resumes() {
    let partial = parse_partial::<u8>("1 . . .\n. . . .\n. . . .\n. . . .").unwrap();
    let completer = Completer::new(&partial);
    let all: Vec<_> = completer.solutions().unwrap().collect();
    let part = |i| completer.clone().part(Part::new(i, 3).unwrap());
    let count: Count = (1..=3).map(|i| part(i).count().unwrap()).sum();
    assert_eq!((count, all.len()), (Count::Exact(416), 416));

    let budget = Budget::unlimited().nodes(50);
    let mut solutions = completer.budget(&budget).solutions().unwrap();
    let mut found = Vec::new();
    while let Some(item) = solutions.next() {
        match item {
            Ok(square) => found.push(square),
            Err(_) => _ = solutions.resume(&budget),
        }
    }
    assert_eq!(found, all);
}

#[test]
fn a_stopped_search_is_not_a_no() {
    for order in [9, 40] {
        let partial = empty::<u16>(order);
        let completer = Completer::new(&partial).kind(Kind::Bimagic);
        let completer = completer.budget(&Budget::unlimited().nodes(3));
        assert_eq!(completer.first(), Err(Stopped::Nodes.into()));
        assert_eq!(completer.count().unwrap().stopped(), Some(Stopped::Nodes));
    }
}

#[test]
fn fills_empty_and_half_erased_squares() {
    let mut rng = Rng::new(2);
    for order in [1, 3, 4, 5, 6, 7, 10] {
        let square = complete(&empty::<i32>(order)).unwrap().into_grid();
        assert_completes(&empty(order), &square);
        let partial = erase(&square, order * order / 2, &mut rng);
        assert_completes(&partial, complete(&partial).unwrap().grid());
    }
}

#[test]
fn fills_large_squares_with_few_givens() {
    let mut rng = Rng::new(3);
    for order in [12, 17, 30, 100] {
        let square = magic_square::MagicSquare::<i32>::random(order, 1).unwrap();
        let partial = erase(square.grid(), order * order - 2 * order, &mut rng);
        assert_completes(&partial, complete(&partial).unwrap().grid());
    }
    let mut partial = empty(12);
    partial[(3, 5)] = Some(77);
    for kind in [Kind::Pandiagonal, Kind::MostPerfect] {
        let square = Completer::new(&partial)
            .kind(kind)
            .first()
            .unwrap()
            .unwrap();
        assert_completes(&partial, &square);
        assert!(kind.holds(&square));
    }
    let none = Completer::new(&empty::<u8>(10))
        .kind(Kind::Pandiagonal)
        .first();
    assert_eq!(none, Ok(None));
}

#[test]
fn bad_input_is_named() {
    let message = |text| {
        complete(&parse_partial::<i32>(text).unwrap())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        message(". . .\n. . 10\n. . ."),
        "row 2, column 3: 10 is not one of the square's numbers, which run from 1 to 9"
    );
    assert_eq!(
        message(". 4 .\n. . .\n4 . ."),
        "row 3, column 1: 4 is used once too often; it is also at row 1, column 2"
    );
    assert_eq!(
        message("1 . .\n. . .\n. . ."),
        "the square has no completion"
    );
    let error = |partial: &Grid<Option<u8>>| complete(partial).unwrap_err();
    assert!(matches!(error(&empty(0)), CompleteError::NotSquare { .. }));
    assert!(matches!(
        error(&empty(16)),
        CompleteError::Overflow { order: 16, .. }
    ));
    assert!(matches!(
        error(&empty(1001)),
        CompleteError::TooLarge { .. }
    ));
    let endless = Completer::new(&empty::<u64>(3)).numbers(1..).first();
    assert!(matches!(
        endless,
        Err(CompleteError::NumberCount { cells: 9, .. })
    ));
}

#[cfg(feature = "rayon")]
#[test]
fn threads_count_the_same_completions() {
    let partial =
        magic_square::parse_partial::<i8>("1 . . . / . . . . / . . . . / . . . .").unwrap();
    let completer = Completer::new(&partial);
    assert_eq!(completer.par_count().unwrap().exact(), Some(416));
    let parts = (1..=3).map(|number| {
        let part = completer
            .clone()
            .part(magic_square::Part::new(number, 3).unwrap());
        assert_eq!(part.par_count(), part.count());
        part.par_count().unwrap().found()
    });
    assert_eq!(parts.sum::<u128>(), 416);
}

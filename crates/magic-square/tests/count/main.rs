//! Counts and lists against published numbers and a naive search.

use std::array::from_fn;
use std::collections::BTreeSet;

use magic_square::{
    Budget, Census, Count, CountError, Grid, Kind, Part, Stopped, classify, frenicle_form,
};

fn count(order: usize, kind: Kind) -> u128 {
    let count = Census::new(order).kind(kind).count().unwrap();
    count.exact().unwrap()
}

/// Every semi-magic square in Frénicle form, in dictionary order: each row is any arrangement of
/// unused numbers with the right sum, and the last is what the columns lack.
fn naive(n: usize) -> Vec<Grid<u32>> {
    let (area, mut found) = (n as u32 * n as u32, Vec::new());
    let constant = n as u32 * (area + 1) / 2;
    let set = |numbers: &[u32]| numbers.iter().fold(0_u64, |set, x| set | 1 << x);
    let digits = |code: u32| {
        (0..n as u32)
            .rev()
            .map(move |k| code / area.pow(k) % area + 1)
    };
    let rows: Vec<_> = (0..area.pow(n as u32))
        .map(|code| Vec::from_iter(digits(code)))
        .filter(|row| row.iter().sum::<u32>() == constant && set(row).count_ones() == n as u32)
        .map(|row| (set(&row), row))
        .collect();
    let mut stack = vec![(Vec::new(), Vec::from_iter(&rows))];
    while let Some((cells, unused)) = stack.pop() {
        let above = |column| cells.iter().skip(column).step_by(n).sum::<u32>();
        let mut lacks = [0; 4];
        (0..n).for_each(|column| lacks[column] = constant.saturating_sub(above(column)));
        for &(numbers, row) in &unused {
            // The least corner is at the top left, and its right neighbour is below its lower one.
            let is_standard = match cells.len() / n {
                0 => row[0] <= row[n - 1],
                1 => cells[1] < row[0],
                _ => true,
            };
            let last: [u32; 4] = from_fn(|k| lacks[k].saturating_sub(row[k % n]));
            if is_standard && cells.len() + 2 * n < n * n {
                let apart = unused.iter().filter(|(other, _)| other & numbers == 0);
                stack.push(([&cells[..], row].concat(), apart.copied().collect()));
            } else if is_standard && set(&cells) | numbers | set(&last[..n]) == (2 << area) - 2 {
                found.push([&cells[..], row, &last[..n]].concat());
            }
        }
    }
    found.sort();
    let grids = found
        .into_iter()
        .map(|cells| Grid::from_vec(n, n, cells).unwrap());
    grids.filter(|grid| frenicle_form(grid) == *grid).collect()
}

#[test]
fn orders_up_to_4_match_the_naive_search() {
    let one = vec![Grid::filled(1, 1, 1).unwrap()];
    for (order, all) in [(1, one), (2, naive(2)), (3, naive(3)), (4, naive(4))] {
        assert_eq!(all.len(), [1, 0, 9, 68_688][order - 1]);
        let reports: Vec<_> = all.iter().map(classify).collect();
        for &kind in Kind::ALL {
            let needs_magic = !matches!(kind, Kind::SemiMagic | Kind::Franklin);
            let expected: Vec<_> = (all.iter().zip(&reports))
                .filter(|(_, report)| report.is(kind) && (report.is_magic() || !needs_magic))
                .map(|(grid, _)| grid.as_slice().to_vec())
                .collect();
            let census = Census::new(order).kind(kind);
            let mut listed: Vec<_> = census.solutions().unwrap().map(Grid::into_vec).collect();
            listed.sort();
            assert!(listed == expected, "{kind} {order}");
            assert_eq!(count(order, kind), expected.len() as u128, "{kind} {order}");
            match census.first().unwrap() {
                Some(first) => assert!(expected.contains(&first.into_vec()), "{kind} {order}"),
                None => assert!(expected.is_empty(), "{kind} {order}"),
            }
        }
    }
}

#[test]
fn small_counts_are_the_published_ones() {
    assert_eq!(
        [1, 2, 3, 4].map(|order| magic_square::count(order).unwrap()),
        [1, 0, 1, 880]
    );
    for kind in [Kind::Pandiagonal, Kind::Associative, Kind::MostPerfect] {
        assert_eq!(count(4, kind), 48, "{kind}");
    }
    assert_eq!(count(5, Kind::Ultramagic), 16);
    assert_eq!(count(5, Kind::Associative), 48_544);
}

#[test]
fn order_5_has_its_published_magic_squares() {
    assert_eq!(count(5, Kind::Magic), 275_305_224);
}

#[test]
fn order_5_has_its_published_other_kinds() {
    assert_eq!(count(5, Kind::SemiMagic), 579_043_051_200);
    assert_eq!(count(5, Kind::Pandiagonal), 3_600);
}

#[test]
fn a_count_ends_at_its_limit() {
    for (order, kind, all) in [
        (3, Kind::SemiMagic, 9),
        (4, Kind::Magic, 880),
        (5, Kind::Ultramagic, 16),
    ] {
        let up_to = |limit| Census::new(order).kind(kind).count_up_to(limit).unwrap();
        for limit in [0, 1, all - 1, all] {
            assert_eq!(up_to(limit), Count::AtLeast(limit), "{kind} {order}");
        }
        assert_eq!(up_to(all + 1), Count::Exact(all), "{kind} {order}");
    }
    for (order, kind) in [(5, Kind::Magic), (5, Kind::Pandiagonal), (6, Kind::Magic)] {
        let count = Census::new(order).kind(kind).count_up_to(26);
        assert_eq!(count, Ok(Count::AtLeast(26)), "{kind} {order}");
    }
}

#[test]
fn a_few_simple_squares_are_counted_in_a_few_nodes() {
    let budget = Budget::unlimited().nodes(10_000);
    let census = Census::new(5).kind(Kind::Simple).budget(&budget);
    assert_eq!(census.count_up_to(2), Ok(Count::AtLeast(2)));
}

#[test]
fn a_resumed_list_loses_and_repeats_nothing() {
    for (order, kind) in [(3, Kind::SemiMagic), (4, Kind::Magic)] {
        let (census, budget) = (Census::new(order).kind(kind), Budget::unlimited().nodes(3));
        let all: Vec<_> = census.solutions().unwrap().collect();
        let mut squares = census.budget(&budget).solutions().unwrap();
        let (mut found, mut stops) = (Vec::new(), 0);
        while let Some(square) = squares.next() {
            match square {
                Ok(square) => found.push(square),
                Err(_) => {
                    assert_eq!(squares.next(), None);
                    squares.resume(&budget);
                    stops += 1;
                }
            }
        }
        assert!(stops > 2 && found == all, "{kind} {order}");
    }
}

#[test]
fn parts_hold_each_square_once() {
    let parts = || (1..=3).map(|number| Census::new(4).part(Part::new(number, 3).unwrap()));
    assert_eq!(
        parts().map(|part| part.count().unwrap()).sum::<Count>(),
        Count::Exact(880)
    );
    let squares: Vec<_> = parts().flat_map(|part| part.solutions().unwrap()).collect();
    let distinct: BTreeSet<_> = squares.iter().map(Grid::as_slice).collect();
    assert_eq!((squares.len(), distinct.len()), (880, 880));
}

#[test]
#[cfg(feature = "rayon")]
fn threads_do_not_change_a_count() {
    for census in [
        Census::new(4),
        Census::new(5).part(Part::new(3, 2000).unwrap()),
    ] {
        assert_eq!(census.par_count(), census.count());
    }
}

#[test]
fn what_is_out_of_reach_is_refused_unless_it_is_limited() {
    assert!(matches!(
        magic_square::count(6),
        Err(CountError::OutOfReach { order: 6, .. })
    ));
    assert!(matches!(
        magic_square::count(usize::MAX),
        Err(CountError::TooLarge { .. })
    ));
    assert_eq!(count(1_000_002, Kind::Pandiagonal), 0);
    for order in [4, 5, 6, 13] {
        let census = Census::new(order).budget(&Budget::unlimited().nodes(300));
        assert_eq!(census.count().unwrap().stopped(), Some(Stopped::Nodes));
        assert_eq!(
            census.solutions().unwrap().last(),
            Some(Err(Stopped::Nodes))
        );
    }
}

#[test]
fn estimates_are_near_the_published_counts() {
    for (order, kind, count) in [
        (3, Kind::SemiMagic, 9.0),
        (4, Kind::Associative, 48.0),
        (5, Kind::Magic, 275_305_224.0),
    ] {
        let estimate = Census::new(order).kind(kind).estimate(1000, 1).unwrap();
        let (value, error) = (estimate.value(), estimate.standard_error());
        assert!(
            (value - count).abs() < 4.0 * error && error < 0.25 * count,
            "{estimate:?}"
        );
    }
    let none = Census::new(6)
        .kind(Kind::Pandiagonal)
        .estimate(10, 0)
        .unwrap();
    assert_eq!((none.value(), none.standard_error()), (0.0, 0.0));
    assert!(Census::new(11).estimate(10, 0).is_err());
    #[cfg(feature = "rayon")]
    assert_eq!(
        Census::new(4).par_estimate(500, 2),
        Census::new(4).estimate(500, 2)
    );
}

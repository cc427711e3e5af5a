//! Single boards: the formula, checking, symmetry, drawing and completion.

use backtrack::grid_bitset::Symmetry;
use backtrack::queens::{self, Completer, Error, Placement};
use backtrack::{Budget, Grid, Rng, Stopped};

use crate::{counting, naive};

#[test]
fn the_formula_solves_every_side_but_two_and_three() {
    for side in 0..200 {
        match queens::find(side) {
            Ok(found) => assert!(
                found.side() == side && naive::is_solution(found.columns()),
                "{side}"
            ),
            Err(error) => assert!(error == Error::NoSolution && matches!(side, 2 | 3)),
        }
    }
    for side in 1_000_000..1_000_006 {
        assert_eq!(queens::check(queens::find(side).unwrap().columns()), Ok(()));
    }
    assert!(matches!(
        queens::find(usize::MAX),
        Err(Error::TooLarge { .. })
    ));
}

#[test]
fn check_agrees_with_the_naive_one_on_every_small_board() {
    for code in 0..6_usize.pow(5) {
        let columns = [0, 1, 2, 3, 4].map(|row| code / 6_usize.pow(row) % 6);
        assert_eq!(
            queens::check(&columns).is_ok(),
            naive::is_solution(&columns)
        );
    }
    let error = queens::check(&[0, 9]).unwrap_err().to_string();
    assert_eq!(
        error,
        "the queen of row 2 is in column 10, off a board of side 2"
    );
    assert!(matches!(
        queens::check(&[usize::MAX]),
        Err(Error::OffBoard { .. })
    ));
}

#[test]
fn a_placement_turns_as_a_grid_does() {
    let grid = |placement: &Placement| {
        Grid::from_rows(
            placement
                .columns()
                .iter()
                .map(|&queen| (0..8).map(move |column| column == queen)),
        )
        .unwrap()
    };
    let placement = Placement::new([0, 4, 7, 5, 2, 6, 1, 3]).unwrap();
    for symmetry in Symmetry::ALL {
        assert_eq!(
            grid(&placement.transformed(symmetry)),
            grid(&placement).transformed(symmetry)
        );
    }
}

#[test]
fn one_solution_of_each_family_is_canonical() {
    for side in 0..=9 {
        let all = naive::solutions(side)
            .into_iter()
            .map(|columns| Placement::new(columns).unwrap());
        assert_eq!(
            all.filter(Placement::is_canonical).count() as u128,
            counting::DISTINCT[side]
        );
    }
}

#[test]
fn a_drawing_shows_every_queen_or_names_its_limit() {
    let svg = |side| Ok::<_, Error>(queens::find(side)?.drawing()?.to_svg());
    for side in [0, 1, 8] {
        assert_eq!(svg(side).unwrap().matches('♛').count(), side);
    }
    assert!(matches!(
        svg(1001),
        Err(Error::TooLarge { limit: 1000, .. })
    ));
}

fn keeps(columns: &[usize], given: &[Option<usize>]) -> bool {
    columns.len() == given.len()
        && given
            .iter()
            .zip(columns)
            .all(|(given, &column)| given.is_none_or(|c| c == column))
}

#[test]
fn completion_agrees_with_a_naive_search() {
    let (mut rng, mut outcomes) = (Rng::new(7), [0; 3]);
    for side in 0..=9 {
        let all = naive::solutions(side);
        for _ in 0..200 {
            let given: Vec<_> = (0..side)
                .map(|_| (rng.below(4) == 0).then(|| rng.index(side)))
                .collect();
            let outcome = queens::complete(&given);
            assert_eq!(
                outcome.is_ok(),
                all.iter().any(|columns| keeps(columns, &given)),
                "{given:?}"
            );
            match outcome {
                Ok(found) => {
                    assert!(naive::is_solution(found.columns()) && keeps(found.columns(), &given));
                    outcomes[0] += 1;
                }
                Err(Error::NoSolution) => outcomes[1] += 1,
                Err(Error::Attack { .. }) => outcomes[2] += 1,
                Err(error) => panic!("{error}"),
            }
        }
    }
    assert!(outcomes.iter().all(|&seen| seen > 100), "{outcomes:?}");
}

#[test]
fn large_boards_are_completed_within_a_budget() {
    let (mut rng, budget) = (Rng::new(3), Budget::unlimited().nodes(200_000_000));
    for (side, percents) in [
        (100, &[0, 30, 50, 60, 70, 80, 90][..]),
        (1000, &[30, 60, 80, 95, 100]),
        (100_000, &[50, 90]),
    ] {
        let whole = Completer::new(&vec![None; side])
            .seed(5)
            .budget(&budget)
            .first()
            .unwrap()
            .unwrap();
        for &percent in percents {
            let given: Vec<_> = whole
                .columns()
                .iter()
                .map(|&c| (rng.below(100) < percent).then_some(c))
                .collect();
            let found = Completer::new(&given).budget(&budget).first();
            let found = found.unwrap_or_else(|error| panic!("{side}, {percent}%: {error}"));
            let found = found.unwrap();
            assert!(queens::check(found.columns()).is_ok() && keeps(found.columns(), &given));
        }
    }
}

#[test]
fn a_stopped_completion_is_not_called_impossible() {
    for nodes in [0, 100, 4500] {
        let outcome = Completer::new(&[None; 1000])
            .budget(&Budget::unlimited().nodes(nodes))
            .first();
        assert_eq!(outcome, Err(Error::Stopped(Stopped::Nodes)));
    }
}

#[test]
fn a_board_too_large_to_complete_is_an_error() {
    let given = vec![None; queens::MAX_COMPLETION_SIDE + 1];
    assert!(matches!(
        queens::complete(&given),
        Err(Error::TooLarge {
            limit: queens::MAX_COMPLETION_SIDE,
            ..
        })
    ));
}

#[test]
fn a_completer_gives_none_where_there_is_no_completion() {
    let corner = [Some(0), None, None, None];
    assert_eq!(Completer::new(&corner).first(), Ok(None));
    assert_eq!(queens::complete(&corner), Err(Error::NoSolution));
}

//! Kinds, failing lines and forms.

use backtrack::Rng;
use magic_square::{
    Census, Grid, Integer, Kind, Line, MagicSquare, Symmetry, classify, complement, frenicle_form,
    is_equivalent, parse, path_drawing,
};

use crate::naive;

fn agrees_with_the_definitions<T: Integer>(grid: &Grid<T>) {
    let wide = |row: &[T]| row.iter().map(|cell| cell.to_i128().unwrap()).collect();
    let rows: Vec<_> = grid.rows().map(wide).collect();
    let report = classify(grid);
    for &kind in Kind::ALL {
        let expected = naive::holds(kind, &rows);
        assert_eq!(
            [report.is(kind), kind.holds(grid)],
            [expected; 2],
            "{kind}\n{grid}"
        );
    }
    assert_eq!(report.failing_lines().is_empty(), report.is_magic());
}

#[test]
fn kinds_agree_with_their_definitions() {
    let mut rng = Rng::new(1);
    Census::new(4)
        .solutions()
        .unwrap()
        .for_each(|grid| agrees_with_the_definitions(&grid));
    for n in [1, 3, 4, 5, 6, 7, 8, 9, 12, 17] {
        let magic = MagicSquare::<i64>::new(n).unwrap().into_grid();
        for _ in 0..40 {
            // Small periodic patterns have many kinds, and one changed cell takes some away.
            let [a, b, period] = [(); 3].map(|()| 1 + rng.below(5) as usize);
            let pattern = Grid::from_fn(n, n, |at| {
                ((a * at.row() + b * at.column()) % period) as i64
            });
            for mut grid in [pattern.unwrap(), magic.clone()] {
                grid[(a % n, b % n)] += i64::from(rng.below(4) == 0);
                agrees_with_the_definitions(&grid);
                agrees_with_the_definitions(&grid.map(|&x| (x - 3) << 33));
                agrees_with_the_definitions(&grid.map(|&x| x as i8));
            }
        }
    }
}

#[test]
fn sums_never_wrap() {
    assert!(!classify(&parse::<u8>("128 128 0 / 128 0 128 / 0 0 0").unwrap()).is_semi_magic());
    assert_eq!(
        MagicSquare::<u8>::new(12).unwrap().classify().constant(),
        Some(870)
    );
    let report = classify(&Grid::filled(4, 4, u128::MAX).unwrap());
    assert!(report.is_bimagic());
    assert_eq!(
        report.constant().unwrap().to_string(),
        "1361129467683753853853498429727072845820"
    );
    let lo_shu = MagicSquare::<i128>::new(3).unwrap().into_grid();
    let report = classify(&lo_shu.map(|&x| (x - 5) << 124));
    assert!(report.is_associative() && !report.is_bimagic());
}

#[test]
fn a_failing_square_names_its_lines() {
    let grid = parse::<i32>("9 1 6 / 3 5 7 / 4 9 2").unwrap();
    let lines = [Line::Row(0), Line::Column(0), Line::Diagonal];
    assert_eq!(
        classify(&grid).failing_lines(),
        lines.map(|line| (line, 16))
    );
    let error = MagicSquare::try_from(grid).unwrap_err();
    assert_eq!(error.to_string(), "row 1 sums to 16, not 15");
    for (height, width) in [(0, 0), (2, 3)] {
        assert_eq!(
            classify(&Grid::filled(height, width, 1).unwrap()).kinds(),
            []
        );
    }
}

#[test]
fn forms_hold_at_the_ends_of_a_type() {
    let grid = parse::<i8>("127 -128 / 0 5").unwrap();
    assert_eq!(complement(&grid).as_slice(), [-128, 127, -1, -6]);
    assert!(!is_equivalent(&grid, &complement(&grid)));
    for symmetry in Symmetry::ALL {
        assert_eq!(
            frenicle_form(&grid.transformed(symmetry)).as_slice(),
            [-128, 5, 127, 0]
        );
    }
    assert!(path_drawing(&grid).to_svg().len() > magic_square::Drawing::new(&grid).to_svg().len());
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn famous_squares_have_their_known_kinds() {
    let folder = std::env::var("PUZZLE_DATA").expect("PUZZLE_DATA names the data folder");
    let text = std::fs::read_to_string(format!("{folder}/magic/famous-squares.json")).unwrap();
    let squares: serde_json::Map<_, _> = serde_json::from_str(&text).unwrap();
    let mut franklins = 0;
    for (name, facts) in &squares {
        let grid = parse::<i32>(&facts["rows"].to_string()).unwrap();
        agrees_with_the_definitions(&grid);
        for (key, value) in facts.as_object().unwrap() {
            if let Ok(kind) = key.parse::<Kind>() {
                assert_eq!(Some(kind.holds(&grid)), value.as_bool(), "{name} {kind}");
            }
        }
        let kinds = [Kind::SemiMagic, Kind::Normal, Kind::Compact, Kind::Franklin];
        franklins += usize::from(classify(&grid).kinds() == kinds);
    }
    assert_eq!(franklins, 1);
}

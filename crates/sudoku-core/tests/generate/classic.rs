//! Classic puzzles have the properties that were asked for.

use sudoku_core::generate::Symmetry;
use sudoku_core::{Cell, Generator, Layout, Rating, Sudoku, Technique};

use crate::naive::{is_minimal, is_unique};

fn has_symmetry(sudoku: &Sudoku, symmetry: Symmetry) -> bool {
    let given = |r: usize, c: usize| sudoku.values()[9 * r + c] != 0;
    sudoku.givens().all(|(cell, _)| {
        let (r, c) = (cell.row(), cell.column());
        match symmetry {
            Symmetry::HalfTurn => given(8 - r, 8 - c),
            Symmetry::QuarterTurn => given(c, 8 - r),
            Symmetry::LeftRight => given(r, 8 - c),
            Symmetry::TopBottom => given(8 - r, c),
            Symmetry::Mirrors => given(r, 8 - c) && given(8 - r, c),
            Symmetry::Diagonal => given(c, r),
            Symmetry::AntiDiagonal => given(8 - c, 8 - r),
            Symmetry::Diagonals => given(c, r) && given(8 - c, 8 - r),
            Symmetry::Full => given(c, r) && given(r, 8 - c),
            _ => true,
        }
    })
}

/// Checks `count` puzzles under a changing mix of options.
fn confirm(count: u64) {
    for k in 0..count {
        let symmetry = Symmetry::ALL[(k / 5) as usize % Symmetry::ALL.len()];
        let (generator, least) = (
            Generator::new(k % 7).symmetry(symmetry),
            28 + k as usize % 23,
        );
        let easy = Rating::tenths(12)..=Rating::tenths(28);
        let sudoku = match k % 5 {
            0 => Generator::new(k % 7).minimal(),
            1 => generator.givens(least..least + 4),
            2 => generator.rating(easy.clone()),
            _ => generator,
        };
        let sudoku = sudoku.puzzle(k).unwrap();
        let holds = match k % 5 {
            0 => is_minimal(sudoku),
            1 => (least..least + 4).contains(&sudoku.givens().count()),
            2 => easy.contains(&sudoku.rate().unwrap()),
            _ => true,
        };
        assert!(holds && is_unique(sudoku), "{k}: {sudoku}");
        assert!(
            k % 5 == 0 || has_symmetry(&sudoku, symmetry),
            "{k}: {sudoku}"
        );
    }
}

#[test]
fn an_independent_solver_confirms_the_puzzles() {
    confirm(1000);
}

#[test]
fn digits_and_givens_are_spread_evenly() {
    const PUZZLES: u64 = 3000;
    let generator = Generator::new(5);
    let (mut digits, mut givens) = ([[0.0; 9]; 81], [0.0; 81]);
    for k in 0..PUZZLES {
        let sudoku = generator.puzzle(k).unwrap();
        for (cell, &value) in sudoku.solve().unwrap().values().iter().enumerate() {
            digits[cell][usize::from(value) - 1] += 1.0;
            givens[cell] += f64::from(sudoku.values()[cell] != 0);
        }
    }
    for counts in [digits.as_flattened(), &givens] {
        let mean = counts.iter().sum::<f64>() / counts.len() as f64;
        let deviation = (mean * (1.0 - mean / PUZZLES as f64)).sqrt();
        assert!(
            counts
                .iter()
                .all(|count| (count - mean).abs() < 4.5 * deviation)
        );
    }
}

#[test]
fn a_symmetric_puzzle_can_be_minimal_given_by_given() {
    for sudoku in Generator::new(1)
        .symmetry(Symmetry::HalfTurn)
        .minimal()
        .puzzles()
        .take(5)
    {
        let sudoku = sudoku.unwrap();
        assert!(
            is_unique(sudoku) && is_minimal(sudoku) && has_symmetry(&sudoku, Symmetry::HalfTurn)
        );
    }
}

#[test]
fn an_exact_number_of_givens_is_met() {
    for givens in [20, 22, 27, 80, 81] {
        let generator = Generator::new(2).givens(givens..=givens);
        let sudoku = generator.generate().unwrap();
        assert!(
            sudoku.givens().count() == givens && is_unique(sudoku),
            "{sudoku}"
        );
    }
    let sudoku = Generator::new(2).givens(28..).minimal().generate().unwrap();
    assert!(sudoku.givens().count() >= 28 && is_minimal(sudoku));
}

#[test]
fn each_band_of_ratings_is_reached() {
    for (least, most) in [
        (0, 10),
        (12, 15),
        (20, 30),
        (30, 40),
        (40, 60),
        (60, 75),
        (75, 85),
    ] {
        let range = Rating::tenths(least)..=Rating::tenths(most);
        let sudoku = Generator::new(3).rating(range.clone()).generate().unwrap();
        assert!(
            range.contains(&sudoku.rate().unwrap()) && is_unique(sudoku),
            "{sudoku}"
        );
    }
}

#[test]
fn a_needed_technique_is_the_last_resort_of_the_explanation() {
    use Technique::{HiddenSingle, NakedPair, Skyscraper, TwoStringKite, WWing, XWing, XyWing};
    for technique in [
        HiddenSingle,
        NakedPair,
        XWing,
        Skyscraper,
        TwoStringKite,
        XyWing,
        WWing,
    ] {
        let sudoku = Generator::new(4).needs(technique).generate().unwrap();
        let explanation = sudoku.explainer().with(technique).explain().unwrap();
        assert!(
            explanation.iter().any(|step| step.technique() == technique),
            "{technique}"
        );
        assert!(
            explanation
                .iter()
                .all(|step| step.technique().rating() <= technique.rating())
        );
    }
}

#[test]
fn a_technique_and_a_rating_are_met_together() {
    let range = Rating::tenths(42)..=Rating::tenths(60);
    let generator = Generator::new(4)
        .needs(Technique::NakedPair)
        .rating(range.clone());
    let explanation = generator.generate().unwrap().explain().unwrap();
    assert!(range.contains(&explanation.rating()));
    assert!(
        explanation
            .iter()
            .any(|step| step.technique() == Technique::NakedPair)
    );
}

#[test]
fn givens_stand_exactly_on_a_drawn_heart() {
    let heart = ".........\
                 .##...##.\
                 #..#.#..#\
                 #...#...#\
                 #.#...#.#\
                 .#..#..#.\
                 ..#...#..\
                 #..#.#..#\
                 .#..#..#.";
    let drawn = |cell: &Cell| heart.as_bytes()[9 * cell.row() + cell.column()] == b'#';
    let pattern = Vec::from_iter(Layout::CLASSIC.cells().filter(drawn));
    let easy = ..=Rating::tenths(23);
    let sudoku = Generator::new(6)
        .pattern(pattern.clone())
        .rating(easy)
        .generate()
        .unwrap();
    assert!(sudoku.givens().map(|(cell, _)| cell).eq(pattern));
    assert!(is_unique(sudoku) && easy.end >= sudoku.rate().unwrap());
}

#[test]
fn every_way_to_ask_gives_the_same_puzzles() {
    let generator = Generator::new(9).symmetry(Symmetry::Diagonal);
    let all: Vec<_> = generator
        .puzzles()
        .take(40)
        .collect::<Result<_, _>>()
        .unwrap();
    assert_eq!(generator.generate(), Ok(all[0]));
    assert_eq!(generator.puzzle(17), Ok(all[17]));
    assert!(
        generator
            .puzzles()
            .skip(3)
            .step_by(9)
            .take(4)
            .eq([3, 12, 21, 30].map(|k| Ok(all[k])))
    );
    assert_eq!(
        generator.clone().layout(Layout::CLASSIC).puzzle(5),
        Ok(all[5].into())
    );
    #[cfg(feature = "rayon")]
    assert_eq!(generator.par_puzzles(2..40).unwrap(), all[2..]);
}

#[test]
fn puzzles_made_side_by_side_are_those_made_one_by_one() {
    use sudoku_core::generate::Symmetry::{Full, HalfTurn, None};
    for (symmetry, minimal) in [
        (None, true),
        (None, false),
        (HalfTurn, false),
        (Full, false),
    ] {
        let generator = Generator::new(9).symmetry(symmetry);
        let generator = if minimal {
            generator.minimal()
        } else {
            generator
        };
        let one_by_one = Vec::from_iter((0..300).map(|k| generator.puzzle(k)));
        assert!(generator.puzzles().take(300).eq(one_by_one.clone()));
        for range in [0..0, 3..4, 5..30, 40..300] {
            let expected = &one_by_one[range.start as usize..range.end as usize];
            assert_eq!(Vec::from_iter(generator.puzzles_in(range)), expected);
        }
        let mut puzzles = generator.puzzles_in(0..300);
        for (n, k) in [(0, 0), (7, 8), (0, 9), (250, 260), (38, 299)] {
            assert_eq!(puzzles.nth(n).as_ref(), Some(&one_by_one[k]));
        }
        assert!(puzzles.next().is_none());
    }
    let last = Generator::new(9).puzzles_in(u64::MAX - 20..u64::MAX);
    assert_eq!(last.flatten().count(), 20);
}

//! Rules as data, their limits, and what setters ask of a draft.

use sudoku_core::explain::Why;
use sudoku_core::rule::{Color, Context, Contradiction, CustomRule, Edge, Outside, Pen};
use sudoku_core::{Cell, Count, Digit, Layout, Puzzle, Rule, Sudoku};

fn at(row: usize, column: usize) -> Cell {
    Cell::new(row, column).unwrap()
}

fn with(layout: Layout, rule: Rule) -> Result<Puzzle, String> {
    let mut puzzle = Puzzle::new(layout);
    puzzle
        .add_rule(rule)
        .map(|()| puzzle)
        .map_err(|error| error.to_string())
}

/// Every word of up to four of the digits 1 to 4 stands on the diagonal, and is judged by the checker.
#[test]
fn an_expression_matches_the_words_that_it_describes() {
    type Test = fn(&str) -> bool;
    let cases: [(&str, Test); 9] = [
        ("(12|3)*", |word| {
            word.replace("12", "3").bytes().all(|digit| digit == b'3')
        }),
        ("1?2+ 3*", |word| {
            let rest = word.strip_prefix('1').unwrap_or(word);
            rest.starts_with('2')
                && rest
                    .trim_start_matches('2')
                    .trim_start_matches('3')
                    .is_empty()
        }),
        ("[^2-3]{2,3}", |word| {
            (2..=3).contains(&word.len()) && !word.contains(['2', '3'])
        }),
        (".{3,}", |word| word.len() >= 3),
        ("(1.){2}|4", |word| {
            word == "4" || matches!(word.as_bytes(), [b'1', _, b'1', _])
        }),
        ("(1|)(2{0})3", |word| word == "3" || word == "13"),
        ("(1*2){2}", |word| {
            ["22", "122", "212", "1122", "1212", "2112"].contains(&word)
        }),
        ("1{2}{1,2}", |word| word == "11" || word == "1111"),
        (".*(1?)*4", |word| word.ends_with('4')),
    ];
    for ((pattern, test), length) in cases
        .into_iter()
        .flat_map(|case| (1..=4).map(move |length| (case, length)))
    {
        let line = Vec::from_iter((0..length).map(|n| at(n, n)));
        let rule = Rule::Regex {
            line: line.clone(),
            pattern: pattern.into(),
        };
        let mut puzzle = with(Layout::without_boxes(4).unwrap(), rule).unwrap();
        for number in 0..1_u32 << (2 * length) {
            let digits = (0..length).map(|place| (number >> (2 * place) & 3) as u8 + 1);
            line.iter()
                .zip(digits.clone())
                .for_each(|(&cell, digit)| puzzle.set(cell, Digit::new(digit)).unwrap());
            let word = String::from_iter(digits.map(|digit| char::from(b'0' + digit)));
            assert_eq!(
                puzzle.breaches().is_empty(),
                test(&word),
                "{pattern} on {word}"
            );
        }
    }
}

#[test]
fn a_malformed_or_huge_rule_is_refused_with_the_cause() {
    let regex = |pattern: &str| Rule::Regex {
        line: vec![at(0, 0); 99],
        pattern: pattern.into(),
    };
    let nested = (0..13).fold(Rule::Odd(at(0, 0)), |rule, _| Rule::Any(vec![rule]));
    for (rule, message) in [
        (regex("1(2"), "expected `)`, at character 3"),
        (
            regex("[1a]"),
            "expected a digit from 1 to 9, at character 3",
        ),
        (regex("1{3,2}"), "runs backwards"),
        (regex("(.{99}){99}"), "4,096 states"),
        (regex("(){99999999999999999999999}"), "4,096 states"),
        (regex(&"(".repeat(100_000)), "32 levels"),
        (regex("(.?){200}"), "8,388,608 steps"),
        (nested, "12 levels"),
        (
            Rule::Any(vec![Rule::Odd(at(9, 0))]),
            "odd cell: r10c1 is outside",
        ),
        (
            Rule::Outside {
                clue: Outside::XSum,
                from: Edge::Right(9),
                value: 1,
            },
            "row 10 is no row",
        ),
    ] {
        let error = with(Layout::CLASSIC, rule).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn an_automaton_too_large_to_unroll_still_holds() {
    let layout = Layout::new(64).unwrap();
    let value = |cell: Cell| ((cell.row() * 8 + cell.row() / 8 + cell.column()) % 64 + 1) as u8;
    let values = Vec::from_iter(
        layout
            .cells()
            .map(|cell| if cell.row() == 4 { 0 } else { value(cell) }),
    );
    for (value, count) in [(32, 1), (31, 0)] {
        let mut puzzle = Puzzle::from_values(layout.clone(), &values).unwrap();
        puzzle
            .add_rule(Rule::Outside {
                clue: Outside::Skyscraper,
                from: Edge::Left(4),
                value,
            })
            .unwrap();
        assert_eq!(puzzle.count(), Count::Exact(count));
    }
}

struct Corners;

impl CustomRule for Corners {
    fn name(&self) -> &str {
        "corners"
    }

    fn cells(&self, _: &Layout) -> Vec<Cell> {
        vec![at(0, 0), at(0, 3), at(3, 0), at(3, 3)]
    }

    fn propagate(&self, _: &mut Context<'_>) -> Result<(), Contradiction> {
        Ok(())
    }

    fn distinct_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        vec![self.cells(layout)]
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        pen.shade(&self.cells(pen.layout()), Color::rgb(1, 2, 3));
    }
}

#[test]
fn a_custom_rule_declares_its_distinct_groups_and_its_drawing() {
    let layout = Layout::new(4).unwrap();
    let mut puzzle = Puzzle::new(layout.clone());
    puzzle.add_custom_rule(Corners).unwrap();
    assert_eq!(
        puzzle.count(),
        with(layout.clone(), Rule::Region(Corners.cells(&layout)))
            .unwrap()
            .count()
    );
    assert!(
        puzzle.peers(at(0, 0)).contains(&at(3, 3)) && puzzle.picture().to_svg().contains("#010203")
    );
    [at(0, 0), at(3, 3)]
        .into_iter()
        .for_each(|cell| puzzle.set(cell, Digit::new(1)).unwrap());
    assert_eq!(puzzle.breaches()[0].name(), "corners");
    assert!(
        matches!(puzzle.why(), Why::NoSolution { custom_rules, .. } if custom_rules == ["corners"])
    );
}

#[test]
fn why_names_the_clues_that_clash() {
    let clash = |text: &str| match text.parse::<Puzzle>().unwrap().why() {
        Why::NoSolution { givens, rules, .. } => {
            (givens.len(), Vec::from_iter(rules.iter().map(Rule::name)))
        }
        other => panic!("{other}"),
    };
    let draft = ".Cage~4~R1C1~R1C2.Thermo~R1C5~R1C4~R1C3~R1C2.Renban~R5C5~R5C6.~R9C9_1";
    assert_eq!(clash(draft), (0, vec!["killer cage", "thermometer"]));
    let draft = ".StrictXV.X~R1C1~R1C2.~R1C1_3~R1C2_7.Thermo~R1C2~R1C1";
    assert_eq!(clash(draft), (1, vec!["thermometer", "X"]));
}

#[test]
fn an_estimate_is_near_the_count() {
    // The published numbers of 9×9 and of 6×6 grids.
    for (puzzle, count) in [
        (Sudoku::EMPTY.into(), 6.670_903_752e21),
        (Puzzle::new(Layout::new(6).unwrap()), 28_200_960.0),
    ] {
        let estimate = puzzle.solver().estimate(20_000, 0).unwrap();
        let miss = (estimate.solutions() - count).abs();
        assert!(
            miss < 3.0 * estimate.standard_error() && miss < 0.05 * count,
            "{estimate}"
        );
    }
    let small = Puzzle::new(Layout::new(4).unwrap())
        .solver()
        .estimate(10_000, 0)
        .unwrap();
    assert_eq!((small.solutions(), small.standard_error()), (288.0, 0.0));
}

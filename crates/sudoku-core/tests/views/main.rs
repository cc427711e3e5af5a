//! A step in words, in JSON and in pictures, and a solution as a web page.

use std::collections::HashSet;

use sudoku_core::explain::{Explanation, Method, Pattern, Premise};
use sudoku_core::render::{Argument, CellNames, Message, Narrator, Value, Wording};
use sudoku_core::{Board, Cell, Explainer, Layout, Puzzle, Rating, Rule, Sudoku, Technique};

const PUZZLES: [&str; 2] = [
    "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........",
    "000007004000006003860200000509082000640000080000000700000000042010030000703000009",
];

fn explanations() -> impl Iterator<Item = (Explanation, Wording)> {
    let methods = [
        (Method::Full, Wording::FULL),
        (Method::Pencil, Wording::PENCIL),
    ];
    PUZZLES.into_iter().flat_map(move |text| {
        let sudoku: Sudoku = text.parse().unwrap();
        methods.map(|(method, wording)| {
            (
                sudoku.explainer().method(method).explain().unwrap(),
                wording,
            )
        })
    })
}

#[test]
fn lettered_rows_skip_i_and_name_every_cell_of_the_largest_grid_apart() {
    let name = |row| CellNames::Lettered.label(Cell::new(row, 0).unwrap());
    assert_eq!(
        [0, 7, 8, 24, 25, 33, 63].map(name),
        ["A1", "H1", "J1", "Z1", "AA1", "AJ1", "BO1"]
    );
    let cells = Layout::new(64).unwrap().cells();
    let names: HashSet<_> = cells.map(|cell| CellNames::Lettered.label(cell)).collect();
    assert_eq!(names.len(), 64 * 64);
    for names in [CellNames::Numbered, CellNames::Lettered] {
        assert_eq!(names.to_string().parse(), Ok(names));
    }
}

#[test]
fn the_last_line_names_every_result_and_the_lines_before_every_supposition() {
    let mut cases = 0;
    for (explanation, wording) in explanations() {
        for step in &explanation {
            assert_eq!(step.to_string(), step.to_text(Wording::FULL));
            let text = step.to_text(wording.cell_names(CellNames::Numbered));
            let result = text.lines().last().unwrap();
            for (cell, digit) in step.placements() {
                assert!(result.contains(&format!("{cell} is {digit}")), "{text}");
            }
            for (cell, _) in step.removals() {
                assert!(result.contains(&cell.to_string()), "{text}");
            }
            // A loop is told once, and not as its two cases.
            for case in step.cases().iter().filter(|_| step.pattern().is_none()) {
                let (cell, _) = case.assumption().candidate();
                assert!(text.contains(&format!("\n  Suppose {cell} is ")), "{text}");
                cases += 1;
            }
            let lettered = step.to_text(wording.cell_names(CellNames::Lettered));
            assert!(
                (1..=9).all(|row| !lettered.contains(&format!("r{row}c"))),
                "{lettered}"
            );
        }
    }
    assert!(cases > 0);
}

#[test]
fn the_places_that_the_words_list_are_those_on_the_board() {
    let mut lists = 0;
    for (explanation, _) in explanations().filter(|pair| pair.1 == Wording::FULL) {
        let mut board = explanation.start().clone();
        let houses = board.puzzle().houses();
        for next in explanation.iter().take(20) {
            let explainer = board
                .explainer()
                .with(Technique::SimpleColoring)
                .with(Technique::WWing);
            for step in explainer.cap(Rating::tenths(46)).steps().unwrap() {
                let text = step.to_string();
                for premise in step.premises() {
                    let &Premise::House(house, digit) = premise else {
                        continue;
                    };
                    let lead = format!("In {house}, {digit} can only be in ");
                    let Some((_, rest)) = text.split_once(&lead) else {
                        continue;
                    };
                    let list = rest.split('.').next().unwrap().replace(" or", ",");
                    if list.starts_with('r') && !list.starts_with("row") {
                        let cells = houses
                            .iter()
                            .find(|other| other.0 == house)
                            .unwrap()
                            .1
                            .iter();
                        let places = cells.filter(|&&cell| board.candidates(cell).contains(digit));
                        assert!(places.map(Cell::to_string).eq(list.split(", ")), "{text}");
                        lists += 1;
                    }
                }
            }
            board.apply(next).unwrap();
        }
    }
    assert!(lists > 100);
}

#[test]
fn the_pencil_method_speaks_in_its_three_questions() {
    for (explanation, _) in explanations().filter(|pair| pair.1 == Wording::PENCIL) {
        for step in &explanation {
            let question = match step.technique() {
                Technique::HiddenSingle => "True or false?",
                Technique::Trial => "Or?",
                _ => "Yes or no?",
            };
            assert!(step.to_text(Wording::PENCIL).starts_with(question));
        }
    }
}

#[test]
fn a_picture_strikes_each_removed_mark_and_draws_a_case_as_arrows() {
    for (explanation, wording) in explanations() {
        let mut board: Board = explanation.start().clone();
        for step in &explanation {
            let svg = step.to_svg(&board, wording);
            assert_eq!(
                svg.matches(r##"fill="#d02424""##).count(),
                step.removals().len()
            );
            let has_arrows = svg.contains(r##"stroke="#1c5cd0""##) || svg.contains("dasharray");
            assert_eq!(has_arrows, !step.cases().is_empty());
            board.apply(step).unwrap();
        }
    }
}

#[test]
fn a_page_is_small_and_self_contained_and_keeps_its_title_as_text() {
    for (explanation, wording) in explanations() {
        let html = explanation.to_html("</script><!-- \"@DATA@\" \\", wording);
        assert!(html.contains(r#""title":"\u003c/script>\u003c!-- \"@DATA@\" \\","#));
        assert_eq!(html.matches("</script>").count(), 2);
        assert!(!html.contains("src=") && !html.contains("href="));
        assert!(html.len() < 25_000 + 500 * explanation.steps().len());
        // The page's script places marks on cells 400 units wide, from the origin.
        assert!(html.contains("M0 0L400 0") && html.contains("CELL = 400"));
    }
}

fn first_step(explainer: &Explainer) -> String {
    explainer.steps().unwrap()[0].to_string()
}

#[test]
fn a_rule_step_says_what_the_rule_demands() {
    let mut puzzle: Puzzle = "1.....2..3.....4".parse().unwrap();
    let cells = [1, 2].map(|column| Cell::new(0, column).unwrap()).into();
    puzzle
        .add_rule(Rule::Cage {
            cells,
            sum: Some(6),
        })
        .unwrap();
    let text = first_step(&puzzle.explainer().techniques([Technique::RuleElimination]));
    assert!(text.contains("6 cage at r1c2"), "{text}");
}

#[test]
fn an_aligned_pair_tells_its_two_cells_from_those_that_they_see() {
    let sudoku: Sudoku = PUZZLES[1].parse().unwrap();
    let (mut board, mut pairs) = (Board::new(sudoku), 0);
    for next in sudoku.explain().unwrap() {
        for step in board
            .explainer()
            .techniques([Technique::AlignedPair])
            .steps()
            .unwrap()
        {
            let text = step.to_string();
            let aligned = text.split(" Both see ").next().unwrap();
            assert!(
                step.removals()
                    .iter()
                    .all(|(cell, _)| aligned.contains(&cell.to_string())),
                "{text}"
            );
            pairs += usize::from(aligned != text);
        }
        board.apply(&next).unwrap();
    }
    assert!(pairs > 0);
}

#[test]
fn a_catalogue_is_asked_for_every_word_and_gets_typed_arguments() {
    let silent = |message: &Message<'_>| {
        let is_place = |one: &Argument<'_>| matches!(one.value(), Value::Cell(_));
        assert!(message.id() != "is" || message.arguments().iter().any(is_place));
        let known = Narrator::messages().find(|known| known.0 == message.id());
        assert_eq!(message.fill(known.unwrap().1), message.to_string());
        Some(String::new())
    };
    for (explanation, wording) in explanations() {
        for step in &explanation {
            let text = Narrator::new(wording).catalogue(&silent).step(step);
            assert_eq!(text.trim(), "");
            assert!(!step.to_text(wording).contains(['{', '}']));
        }
    }
}

#[test]
fn steps_pictures_and_pages_use_the_symbols_of_the_puzzle() {
    let puzzle: Puzzle = "A..D .C.B B... .D.A".parse().unwrap();
    let explanation = puzzle.explain().unwrap();
    let (step, narrator) = (&explanation.steps()[0], Narrator::new(Wording::FULL));
    let (cell, digit) = step.placements()[0];
    let letter = char::from(b'A' + digit.get() - 1);
    let (plain, own) = (step.to_string(), narrator.puzzle(&puzzle).step(step));
    assert!(plain.ends_with(&format!("{cell} is {digit}.")));
    assert!(own.ends_with(&format!("{cell} is {letter}.")), "{own}");
    let count = |svg: String| svg.matches(&format!(">{letter}<")).count();
    assert!(count(narrator.svg(step, explanation.start())) > count(puzzle.picture().to_svg()));
    assert!(explanation.to_html("", Wording::FULL).contains(&own));
}

#[test]
fn a_pattern_names_its_parts_and_the_picture_sets_them_apart() {
    const SECOND: &str = "#6edcd7";
    const KEY: &str = "#ecc800";
    let explanation = PUZZLES[1].parse::<Sudoku>().unwrap().explain().unwrap();
    let (mut board, mut seen) = (explanation.start().clone(), HashSet::new());
    for next in &explanation {
        let chosen = [
            Technique::SimpleColoring,
            Technique::FinnedSwordfish,
            Technique::XyWing,
        ];
        for step in board
            .explainer()
            .techniques(chosen)
            .steps()
            .unwrap()
            .iter()
            .take(5)
        {
            let svg = step.to_svg(&board, Wording::FULL);
            let has = |&(cell, digit): &_| board.candidates(cell).contains(digit);
            match step.pattern().unwrap() {
                Pattern::Colouring { colours, .. } => {
                    assert!(colours.concat().iter().all(has));
                    assert_eq!(svg.contains(SECOND), colours[1] != step.removals());
                }
                Pattern::Fish {
                    digit,
                    base,
                    cover,
                    fins,
                    ..
                } => {
                    assert_eq!((base.len(), cover.len()), (3, 3));
                    assert!(fins.iter().all(|&fin| has(&(fin, *digit))) && svg.contains(KEY));
                }
                Pattern::Wing {
                    pivot,
                    pincers,
                    digit,
                    ..
                } => {
                    assert!(pincers.iter().all(|&cell| has(&(cell, *digit))));
                    assert!(!has(&(pivot.unwrap(), *digit)) && svg.contains(KEY));
                }
                other => panic!("{other:?}"),
            }
            seen.insert(step.technique());
        }
        board.apply(next).unwrap();
    }
    assert!(seen.len() >= 2, "{seen:?}");
}

#[test]
fn techniques_sort_as_they_are_listed_and_each_is_described() {
    assert!(Technique::ALL.is_sorted_by(|a, b| a < b));
    assert!(Technique::ALL.starts_with(Technique::DEFAULT));
    assert_eq!(Technique::ALL.last(), Some(&Technique::StrikeOut));
    assert!(
        Technique::FinnedSwordfish < Technique::WWing
            && Technique::WWing < Technique::FinnedJellyfish
    );
    for technique in Technique::ALL {
        let text = technique.description();
        assert!(
            text.starts_with(char::is_uppercase) && text.ends_with(['.', '"']),
            "{text}"
        );
    }
}

#[cfg(feature = "serde")]
#[test]
fn an_explanation_is_stored_whole_and_a_malformed_case_is_refused() {
    for (explanation, _) in explanations() {
        let json = serde_json::to_string(&explanation).unwrap();
        assert_eq!(
            serde_json::from_str::<Explanation>(&json).unwrap(),
            explanation
        );
        let hint = explanation.start().hint().unwrap();
        let stored = serde_json::to_string(&hint).unwrap();
        assert_eq!(
            serde_json::from_str::<sudoku_core::Hint>(&stored).unwrap(),
            hint
        );
        let damaged = json.replacen(r#""parents":[]"#, r#""parents":[0]"#, 1);
        assert_eq!(
            serde_json::from_str::<Explanation>(&damaged).is_ok(),
            damaged == json
        );
    }
}

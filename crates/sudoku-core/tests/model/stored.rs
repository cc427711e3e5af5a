//! The stored form, which must never change.

use serde_json::{from_str, to_string};
use sudoku_core::generate::Symmetry;
use sudoku_core::{Board, Layout, Puzzle, Rating, Rule, Solution, Sudoku, Technique, Variant};

use crate::samples::{NoOne, empty, every_rule};

const BOARD: &str = concat!(
    r#"{"version":1,"puzzle":{"version":1,"layout":{"without_boxes":{"side":2}},"givens":[1,0,0,0],"#,
    r#""marks":[[[1,0],[2]]],"rules":[{"odd":[1,1]}]},"#,
    r#""entries":[[[0,1],2]],"marks":[[[1,1],[1,2]]],"corner_marks":[[[1,0],[1]]]}"#
);

const RULES: &str = concat!(
    r#"[{"diagonal":"rising"},"disjoint_groups","anti_knight","anti_king","non_consecutive","#,
    r#""negative_ratio","negative_xv",{"region":[[1,1],[2,2]]},"#,
    r#"{"cage":{"cells":[[0,1],[0,2],[1,2]],"sum":7}},"#,
    r#"{"little_killer":{"first":[0,1],"heading":"down_right","sum":6}},"#,
    r#"{"sandwich":{"line":{"row":1},"sum":2}},{"thermometer":[[0,0],[1,1],[2,2]]},"#,
    r#"{"arrow":{"bulb":[[0,0]],"shaft":[[1,1],[2,2]]}},"#,
    r#"{"difference":{"cells":[[0,0],[0,1]],"by":1}},{"ratio":{"cells":[[0,0],[0,1]],"by":2}},"#,
    r#"{"x":[[0,0],[0,1]]},{"v":[[0,0],[0,1]]},{"odd":[0,0]},{"even":[0,0]},"#,
    r#"{"minimum":[1,1]},{"maximum":[1,1]},{"palindrome":[[0,1],[1,1],[1,2]]},"#,
    r#"{"renban":[[0,1],[1,2]]},{"whispers":{"line":[[0,1],[1,2]],"gap":2}},"#,
    r#"{"between":[[0,0],[1,1],[2,2]]},"#,
    r#"{"quadruple":{"cells":[[1,1],[1,2],[2,1],[2,2]],"digits":[1,1]}},{"clones":[[[0,0],[2,2]]]}]"#
);

#[test]
fn the_form_is_pinned() {
    assert_eq!(
        to_string(&from_str::<Board>(BOARD).unwrap()).unwrap(),
        BOARD
    );
    assert_eq!(to_string(&every_rule()).unwrap(), RULES);
    assert_eq!(from_str::<Vec<Rule>>(RULES).unwrap(), every_rule());
    // Binary formats store a rule's place in the enum, which is also its order.
    assert!(every_rule().is_sorted());
    for layout in [
        r#"{"boxes":{"height":3,"width":2}}"#,
        r#"{"jigsaw":[0,1,1,0]}"#,
    ] {
        assert_eq!(
            to_string(&from_str::<Layout>(layout).unwrap()).unwrap(),
            layout
        );
    }
    let solution = Sudoku::EMPTY.solve_any().unwrap();
    let text = to_string(&solution).unwrap();
    assert_eq!(from_str::<Solution>(&text).unwrap(), solution);
    assert_eq!(from_str::<Sudoku>(&text).ok(), solution.to_sudoku());
}

#[test]
fn grids_and_labels_are_pinned() {
    let solution: Solution = from_str("[1,2,2,1]").unwrap();
    assert_eq!(to_string(&solution).unwrap(), "[1,2,2,1]");
    let sudoku: Sudoku = format!("{:.<81}", ".7").parse().unwrap();
    assert_eq!(
        to_string(&sudoku).unwrap(),
        format!("[0,7{}]", ",0".repeat(79))
    );
    let labels = (
        Rating::tenths(42),
        Technique::XWing,
        Symmetry::HalfTurn,
        Variant::AntiKnight,
    );
    let text = r#"[42,"x-wing","half-turn","anti-knight"]"#;
    assert_eq!(to_string(&labels).unwrap(), text);
    assert_eq!(from_str(text).ok(), Some(labels));
}

#[test]
fn malformed_data_is_refused_with_its_cause() {
    for (good, bad, message) in [
        (r#""version":1"#, r#""version":2"#, "has version 2"),
        (r#""side":2"#, r#""side":65"#, "a side of 65"),
        ("[1,0,0,0]", "[1,0,0]", "found 3 values"),
        ("[1,0,0,0]", "[3,0,0,0]", "r1c1 holds 3"),
        (
            r#""odd":[1,1]"#,
            r#""odd":[1,2]"#,
            "odd cell: r2c3 is outside",
        ),
        (r#""odd":[1,1]"#, r#""odd":[1,64]"#, "[1, 64] is outside"),
        ("odd", "prime", "prime"),
        ("entries", "moves", "moves"),
        ("[[0,1],2]", "[[0,0],2]", "r1c1 holds a given"),
        ("[[0,1],2]", "[[0,1],0]", "the digit 0"),
        ("[[0,1],2]", "[[0,1],2],[[0,1],1]", "lists r1c2 twice"),
    ] {
        let error = from_str::<Board>(&BOARD.replace(good, bad))
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{error}");
    }
    for bad in ["[]", "[1,2,2]", "[1,2,2,0]", "[1,2,1,2]"] {
        assert!(from_str::<Solution>(bad).is_err(), "{bad}");
    }
}

#[test]
fn a_custom_rule_is_an_error_that_names_it() {
    let mut puzzle: Puzzle = empty(4);
    puzzle.add_custom_rule(NoOne).unwrap();
    let error = to_string(&Board::new(puzzle)).unwrap_err().to_string();
    assert_eq!(error, r#"the custom rule "no <1>" cannot be saved"#);
}

//! Layouts, and the rules and variants that fit them.

use sudoku_core::rule::Heading;
use sudoku_core::{House, Layout, LayoutError, Rule, Variant};

use crate::samples::{at, cells, empty};

#[test]
fn boxes_are_the_squarest_and_no_higher_than_wide() {
    let shapes = [1, 6, 7, 12, 64].map(|side| Layout::new(side).unwrap().box_shape());
    assert_eq!(
        shapes,
        [None, Some((2, 3)), None, Some((3, 4)), Some((8, 8))]
    );
    assert_eq!(Layout::new(0), Err(LayoutError::Side(0)));
    assert_eq!(Layout::boxes(5, 13), Err(LayoutError::Side(65)));
    assert!(Layout::boxes(usize::MAX, 2).is_err());
}

#[test]
fn a_jigsaw_is_known_by_its_pieces_and_not_by_their_labels() {
    assert_eq!(Layout::jigsaw(b"zzyyzzyyaabbaabb"), Layout::new(4));
    assert_eq!(
        Layout::jigsaw(b"aaabcabbccdbcddd"),
        Layout::jigsaw(b"dddcbdccbbacbaaa")
    );
    assert_eq!(Layout::jigsaw(b"aab"), Err(LayoutError::NotSquare(3)));
    let error = Layout::jigsaw(b"aaab").unwrap_err().to_string();
    assert_eq!(
        error,
        "the region of r1c1 has 3 cells, but each must have 2"
    );
}

#[test]
fn a_rule_that_makes_no_sense_is_refused_by_name_and_changes_nothing() {
    let (first, heading) = (at(22), Heading::DownRight);
    for (rule, message) in [
        (Rule::Odd(at(61)), "odd cell: r6c1 is outside the 5×5 grid"),
        (Rule::Renban(vec![]), "renban: it has no cells"),
        (Rule::X([at(11); 2]), "X: it lists r1c1 twice"),
        (Rule::DisjointGroups, "disjoint groups: it needs boxes"),
        (
            Rule::Sandwich {
                line: House::Row(5),
                sum: 0,
            },
            "sandwich: row 6 is no row or column of the grid",
        ),
        (
            Rule::LittleKiller {
                first,
                heading,
                sum: 9,
            },
            "little killer: it does not enter the grid at r2c2",
        ),
    ] {
        let mut puzzle = empty(5);
        assert_eq!(puzzle.add_rule(rule).unwrap_err().to_string(), message);
        assert_eq!(puzzle, empty(5));
    }
}

#[test]
fn the_order_of_a_regions_cells_means_nothing() {
    let mut puzzle = empty(4);
    puzzle.add_rule(Rule::Region(cells(&[11, 44]))).unwrap();
    assert!(puzzle.remove_rule(&Rule::Region(cells(&[44, 11]))));
    assert!(!puzzle.has_rules());
}

#[test]
fn variants_parse_from_their_names_and_add_their_houses() {
    let houses = Variant::ALL.iter().map(|&variant| {
        assert_eq!(variant.name().to_uppercase().parse(), Ok(variant));
        let mut puzzle = empty(9);
        puzzle.add_variant(variant).unwrap();
        puzzle.houses().len()
    });
    assert_eq!(Vec::from_iter(houses), [29, 31, 36, 27, 27, 27]);
    assert!("killer".parse::<Variant>().is_err());
    assert!(empty(6).add_variant(Variant::Windoku).is_err());
}

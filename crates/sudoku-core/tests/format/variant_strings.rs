//! Killer strings and Solo's game ids.

use sudoku_core::format::{Reader, Record};
use sudoku_core::{Cell, Layout, Puzzle, Rule, Variant};

use crate::samples::{A, SOLVED};

/// The only record of `text`.
pub(crate) fn read(text: &str) -> Record {
    let mut records: Vec<_> = Reader::from_text(text).collect();
    assert_eq!(records.len(), 1, "{text}: {records:?}");
    records.remove(0).unwrap()
}

/// Asserts that `text` is one error that mentions `cause`, and that the puzzle after it is read.
pub(crate) fn assert_error(text: &str, cause: &str) {
    let text = format!("{text}\n{A}\n");
    let records: Vec<_> = Reader::from_text(&text).collect();
    match &records[..] {
        [Err(error), Ok(_)] => assert!(error.to_string().contains(cause), "{error}: no {cause}"),
        _ => panic!("{text:.200}: {records:?}"),
    }
}

/// The cells whose rows and columns, from 1, are the tens and units of `places`.
pub(crate) fn cells(places: &[usize]) -> Vec<Cell> {
    let cell = |place: &usize| Cell::new(place / 10 - 1, place % 10 - 1).unwrap();
    places.iter().map(cell).collect()
}

fn cage(places: &[usize], sum: Option<u32>) -> Rule {
    let cells = cells(places);
    Rule::Cage { cells, sum }
}

fn long(flags: &str) -> String {
    format!("3x3:{flags}:k:769:769:2:11523:{}11523:", "0:".repeat(76))
}

#[test]
fn a_short_killer_follows_its_pointers() {
    let text = format!(".v,0<<j<<>a<{}'^`{}", "6<<".repeat(2), "6<<".repeat(20));
    let puzzle = read(&text).to_puzzle();
    for rule in [
        cage(&[11, 12, 13, 21, 22, 23, 31, 32, 33], Some(36)),
        cage(&[14, 15, 16], None),
        cage(&[17, 18, 19], Some(45)),
    ] {
        assert!(puzzle.rules().any(|other| *other == rule), "{rule:?}");
    }
}

#[test]
fn a_long_killer_has_cages_in_pieces_and_diagonals() {
    let mut expected = Puzzle::new(Layout::CLASSIC);
    expected.add_rule(cage(&[11, 12], Some(3))).unwrap();
    expected.add_rule(cage(&[14, 99], Some(45))).unwrap();
    assert_eq!(read(&long("")).to_puzzle(), expected);
    assert_eq!(read(long("").trim_end_matches(':')).to_puzzle(), expected);
    expected.add_variant(Variant::Diagonal).unwrap();
    assert_eq!(read(&long("d")).to_puzzle(), expected);
}

#[test]
fn the_fields_beside_a_string_are_its_comment_and_solution() {
    for text in ["6<<".repeat(27), long("d"), "3x3:1zzzb".into()] {
        for separator in ["\t", " ", ",", ";", "\",\""] {
            let record = read(&["set", &text, SOLVED, "hard"].join(separator));
            assert_eq!(record.to_puzzle(), read(&text).to_puzzle());
            assert_eq!(record.comment(), Some("set hard"));
            assert_eq!(record.solution().unwrap().to_string(), SOLVED);
        }
    }
}

#[test]
fn faults_in_a_killer_name_their_place() {
    let rest = "6<<".repeat(26);
    assert_error(&rest, "found 78 cells");
    assert_error(&format!("^6<{rest}"), "r1c1 points outside");
    assert_error(&format!("><6{rest}"), "from r1c1 go round");
    assert_error(&format!("6z<{rest}"), "'z' in r1c2");
    assert_error(&long("")[..40], "but a puzzle has 81");
    assert_error(&long("").replace(":2:", ":65536:"), "r1c3 is not");
    assert_error(
        &long("").replace(":2:", ":1025:"),
        "3 in r1c1 and 4 in r1c3",
    );
    assert_error(&format!("6<<{rest} 6<<{rest}"), "second puzzle");
}

#[test]
fn a_solo_id_gives_boxes_jigsaws_diagonals_and_cages() {
    let puzzle = read("2x3:1_6zg5").to_puzzle();
    assert_eq!(puzzle.layout().box_shape(), Some((2, 3)));
    assert_eq!(puzzle.to_string(), format!("16{}5", ".".repeat(33)));
    assert_eq!(
        read("3x4:12_10zzzzzl").to_puzzle().values()[..3],
        [12, 10, 0]
    );
    assert_eq!(read("2x2xr2db:p").to_puzzle().rules().len(), 2);
    assert_eq!(read("2X2:A1N"), read("2x2:a1n"));
    let link = read("https://example.org/solo.html#2x2:1o");
    assert_eq!((link.to_puzzle().values()[0], link.comment()), (1, None));
    let encoded = read("https://example.org/solo.html#3j%3A1h%2Ca_d__a_");
    assert_eq!(encoded.to_puzzle(), read("3j:1h,a_d__a_").to_puzzle());

    let layout = Layout::jigsaw(b"aababbccc").unwrap();
    assert_eq!(*encoded.to_puzzle().layout(), layout);
    let killer = read("2x2k:p,l____________,10c10c10c10c").to_puzzle();
    assert_eq!(killer.rules().len(), 4);
    assert!(
        killer
            .rules()
            .any(|rule| *rule == cage(&[21, 22, 23, 24], Some(10)))
    );
}

#[test]
fn a_long_run_without_walls_is_read_as_solo_writes_and_reads_it() {
    let rows = |run: &str| format!("2x3k:zj,{run}{},zj", "_".repeat(30));
    assert_eq!(read(&rows("ze")).to_puzzle().rules().len(), 6);
    assert_eq!(read(&rows("ze")), read(&rows("zd")));
}

#[test]
fn a_label_beside_a_plain_puzzle_is_no_id() {
    for text in [
        format!("9x9:{}", A.replacen('.', "*", 1).replace('.', "_")),
        format!("  {A} 9x9:easy"),
    ] {
        assert_eq!(read(&text).to_sudoku().unwrap(), A.parse().unwrap());
    }
}

#[test]
fn faults_in_a_solo_id_name_their_place() {
    assert_error("2x2:a1b2", "found 5 cells in the grid");
    assert_error("2x2:pa", "more than 16 cells");
    assert_error("2x2:5o", "r1c1");
    assert_error("2x2:0o", "0 in r1c1");
    assert_error("2x2q:p", "unknown rule \"q\"");
    assert_error("2x2k:p", "found 1 parts");
    assert_error("2x2:p,l____________,p", "found 2 parts");
    assert_error("3j:i,a_a", "jigsaw walls cover 5 edges");
    assert_error("3j:i,l", "r1c1 has 9 cells");
    assert_error("2x2k:p,l____________,5_5n", "r1c2 has two sums");
    assert_error("9x9:zz", "a side of 81");
    assert_error("3x3db#123456789", "random seeds");
}

#[cfg(not(any(feature = "f-puzzles", feature = "opensudoku")))]
#[test]
fn a_form_whose_feature_is_off_names_it() {
    assert_error("N4IgzglgXgpiBc", "feature `f-puzzles`");
    assert_error("{\n\"size\": 9\n}", "feature `f-puzzles`");
    assert_error("<opensudoku>\n</opensudoku>", "feature `opensudoku`");
}

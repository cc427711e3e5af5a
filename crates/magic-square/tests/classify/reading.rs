//! The forms of text that are read, and the errors.

use magic_square::{
    MagicSquare, ParseErrorKind, parse, parse_all, parse_all_partial, parse_partial,
};

#[test]
fn pasted_forms_read_alike() {
    for text in [
        "\u{feff}Lo Shu, 650\r\n\r\n8,1,6,\r\n\r\n3,5,7,\r\n\r\n4,9,2,\r\n,,,\r\n",
        "8;1;6\r3;5;7\r4;9;2",
        "A = [8 1 6; 3 5 7; 4 9 2]; % magic",
        "a = np.array([[8., 1., 6.],\n [3., 5., 7.],\n [4., 9., 2.]], dtype=float32)",
        "| 1 | 2 | 3 |\n|---|:-:|---|\n| 8 | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
        "| 8 | 1 | 6 |\n|-|-|-|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
        "┌───────┐\n│ 8 1 6 │\n│ 3 5 7 │\n│ 4 9 2 │\n└───────┘",
        "     [,1] [,2] [,3]\n[1,] 8 1 6\n[2,] 3 5 7\n[3,] 4 9 2",
        "\"8\"\t\"1\"\t\"6\"\n# note\n3\t5\t7\n4\t9\t2",
        "8 1 6 3 5 7 4 9 2",
        "8.000e+00 1E0 6 / 3 5 7 / 4 9 2",
    ] {
        let cells = parse::<u8>(text).map(|grid| grid.into_vec());
        assert_eq!(cells, Ok(vec![8, 1, 6, 3, 5, 7, 4, 9, 2]), "{text}");
    }
}

#[test]
fn blanks_are_marks_or_empty_fields() {
    for text in [
        ". 1 _ / ? * - / x 0 .",
        ",1,\n,,\n,0,\n",
        ",1,,,,,,0,",
        "| |1| |\n|-|-|-|\n| | | |\n| |0| |",
    ] {
        let cells = parse_partial::<u8>(text).unwrap().into_vec();
        assert_eq!(
            cells,
            [None, Some(1), None, None, None, None, None, Some(0), None],
            "{text}"
        );
    }
}

#[test]
fn a_spreadsheet_keeps_its_blanks_among_empty_rows() {
    let square = "16,,2,13\n5,10,,8\n,6,7,12\n4,15,14,\n";
    let expected = parse_partial::<u8>("16 . 2 13 / 5 10 . 8 / . 6 7 12 / 4 15 14 .").unwrap();
    for (text, squares) in [
        (format!("Title,,,\n,,,\n{square}"), 1),
        (format!("{square},,,\n,,,\n"), 1),
        (format!("{square}{}", ",,,\n".repeat(4)), 1),
        (square.replacen('\n', "\n  \n", 1), 1),
        (square.replacen('\n', "\n,,,\n", 1), 1),
        (square.repeat(2), 2),
        (format!("{square},,,\n").repeat(4), 4),
        (square.repeat(3).replace('\n', "\r\n\r\n"), 3),
    ] {
        let read: Result<Vec<_>, _> = parse_all_partial::<u8>(&text).collect();
        assert_eq!(read, Ok(vec![expected.clone(); squares]), "{text}");
    }
    // One of these five rows is padding and one is blanks, and nothing says which.
    let error = parse_partial::<u8>(",,,\n16,,2,13\n5,10,,8\n,6,7,12\n,,,\n").unwrap_err();
    assert!(error.to_string().ends_with("5 high and 4 wide, not square"));
}

#[test]
fn a_trailing_comma_does_not_make_a_row_of_eight_a_square() {
    let text = "1,2,3,4,5,6,7,8,\n\n".repeat(8);
    assert_eq!(parse_partial::<u8>(&text).unwrap().height(), 8);
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, message) in [
        ("title", "there is no square"),
        (
            "8 1 6\n3 5.5 7\n4 9 2",
            "line 2: \"5.5\" is not a whole number",
        ),
        ("8 1 6\nl 5 7\n4 9 2", "line 2: \"l\" is not a whole number"),
        ("8 1\n3 5 7\n4 9 2", "line 1: a row of length 2"),
        ("inf,3,2,13\n5,10,11,8", "line 1: \"inf\" is not"),
        ("#REF!,1,6\n3,5,7", "line 1: \"#REF!\" is not"),
        ("8 1 6\n3 5 7", "2 high and 3 wide"),
        ("1 2\n3 256", "line 2: 256 does not fit the type u8"),
        ("1 .\n3 4", "line 1: a cell is blank"),
        ("1 2\n3 4\n\n5", "line 4: expected one square"),
    ] {
        let error = parse::<u8>(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn a_faulty_square_does_not_hide_the_next() {
    let error = parse_all::<u8>("1\n\n1 2\n3 .")
        .find_map(Result::err)
        .unwrap();
    assert_eq!((error.line(), error.kind()), (4, &ParseErrorKind::Blank));
    let squares = parse_all::<i8>("1 2 3\n4 5 6\n\n1 2\n3 4\n5 6\n7 −128");
    let cells: Vec<_> = squares
        .map(|square| square.ok().map(|grid| grid.into_vec()))
        .collect();
    assert_eq!(
        cells,
        [None, Some(vec![1, 2, 3, 4]), Some(vec![5, 6, 7, -128])]
    );
}

#[test]
fn a_magic_square_parses_only_if_it_is_magic() {
    let square = MagicSquare::<u8>::new(6).unwrap();
    assert_eq!(square.to_string().parse(), Ok(square));
    let error = "1 8 6 / 9 4 2 / 5 3 7".parse::<MagicSquare<u8>>();
    assert_eq!(
        error.unwrap_err().to_string(),
        "line 1: the square that starts here is not magic: diagonal sums to 12, not 15"
    );
}

//! Reading and writing Knuth's format.

use backtrack::cover::{self, Error, Problem};

const CLEAN: &str = "a_rather_long_name 2:3|b | x\na_rather_long_name b x:red\nb x:red\n";

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let marked = format!("\u{feff}| title\n\n{CLEAN}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let swaps = [("\n", "\r\n"), ("\n", "\r"), ("\n", " \n\n"), (" ", "\t ")];
    let texts = swaps.map(|(from, to)| CLEAN.replace(from, to).into_bytes());
    for text in texts.into_iter().chain([marked.into_bytes(), utf16]) {
        let (problem, warnings) = cover::read(text).unwrap();
        assert_eq!(cover::write(&problem).unwrap(), CLEAN);
        assert_eq!(warnings, []);
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("", 1, "no primary item"),
        ("| c\na a", 2, "declared twice"),
        ("a | b | c", 1, "a second `|`"),
        ("3:2|a", 1, "lower bound"),
        ("4294967296|a", 1, "below 2^32"),
        ("a | 2|x", 1, "cannot have a multiplicity"),
        ("a\r\n\r\nb", 3, "not declared"),
        ("a\na a", 2, "appears twice"),
        ("a\na:red", 2, "cannot have a colour"),
        ("a | x\na x:", 2, "not a name"),
        ("a |x |y", 1, "a second `|`"),
        ("a |2|x", 1, "cannot have a multiplicity"),
        (
            "\nMy title\na b\na",
            3,
            "line 2 lists the items, and a title",
        ),
        ("a\na |-1", 2, "not a cost"),
        ("a\na |1.5", 2, "not a cost"),
        ("a\na |18446744073709551615 |1", 2, "not a cost"),
    ] {
        let error = cover::read(text).unwrap_err();
        assert_eq!(error.line(), line, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn an_option_with_no_primary_item_gets_a_warning() {
    let (problem, warnings) = cover::read("a | x\nx\na").unwrap();
    assert!(warnings[0].to_string().starts_with("line 2: "));
    assert_eq!(problem.solutions().collect::<Vec<_>>(), [[1]]);
}

#[test]
fn a_label_that_would_not_read_back_is_refused() {
    let mut problem = Problem::<_, ()>::new();
    problem.add_primary("two words").unwrap();
    assert!(matches!(cover::write(&problem), Err(Error::BadName(_))));
}

#[test]
fn an_end_of_file_mark_is_no_name() {
    let error = cover::read("\x0b|4\n\x0b\x1a\x0b|").unwrap_err();
    assert!(matches!(error.kind(), Error::BadName(_)), "{error}");
}

#[test]
fn a_bar_needs_no_space_after_it() {
    let (problem, warnings) = cover::read("A B |X Y\nA B X").unwrap();
    assert_eq!(cover::write(&problem).unwrap(), "A B | X Y\nA B X\n");
    assert_eq!(warnings, []);
}

#[test]
fn the_costs_of_an_option_add_up_and_are_written_back() {
    let (problem, _) = cover::read("a b | x\na |0\nb |3 x:r |4\na b").unwrap();
    assert!(problem.options().map(|option| option.cost()).eq([0, 7, 0]));
    assert_eq!(
        cover::write(&problem).unwrap(),
        "a b | x\na\nb x:r |7\na b\n"
    );
}

#[test]
fn an_item_that_nothing_covers_gets_a_warning() {
    let (_, warnings) = cover::read("| title\n0:1|a b c | x\nb").unwrap();
    let expected = "line 2: item number 3 is in no option, so there is no solution";
    assert_eq!(
        Vec::from_iter(warnings.iter().map(|w| w.to_string())),
        [expected]
    );
}

//! OpenSudoku's XML.

use sudoku_core::format::Reader;
use sudoku_core::{Candidates, Digit};

use crate::samples::A;
use crate::variant_strings::{assert_error, cells, read};

fn collection(games: &str) -> String {
    let head = "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Tom &amp; Ann</name>";
    format!("{head}<author><![CDATA[<me>]]></author>\n{games}\n</opensudoku>")
}

#[test]
fn a_collection_gives_each_game_its_line_title_and_author() {
    let game = format!("<game data='{}'/>", A.replace('.', "0"));
    let split = game.replace(' ', "\n  ");
    let text = collection(&format!(
        "{game}{game}\n<!-- a\n{game}\n-->\n{split}\n{game}"
    ));
    let records: Vec<_> = Reader::from_text(&text).map(Result::unwrap).collect();
    let lines: Vec<_> = records.iter().map(|record| record.line()).collect();
    assert_eq!(lines, [4, 4, 8, 10]);
    for record in records {
        assert_eq!(record.to_sudoku().unwrap(), A.parse().unwrap());
        assert_eq!(
            (record.title(), record.author()),
            (Some("Tom & Ann"), Some("<me>"))
        );
    }
}

#[test]
fn a_saved_game_keeps_the_players_digits_and_marks() {
    for (version, given, entry, marked) in [
        (1, "5|-|0|", "7|-|1|", "0|1,3,|1|"),
        (2, "5|0||0|", "7|0||1|", "0|5|1|"),
        (3, "5|0|0|", "7|0|1|", "0|5|1|"),
        (4, "5|0|0|0|", "7|0|0|1|", "0|256|5|1|"),
        (5, "5|0|0|2|0|", "7|0|0|2|1|", "0|256|5|0|1|"),
    ] {
        for line_break in ["&#10;", "\n"] {
            let data = format!(
                "version: {version}{line_break}{given}{entry}{}",
                marked.repeat(79)
            );
            let folder = format!("<folder name='Easy'><game state='0' data=\"{data}\"/></folder>");
            let record = read(&format!("<opensudoku version='2'>{folder}</opensudoku>"));
            let (board, cells) = (record.to_board(), cells(&[11, 12, 13]));
            assert_eq!(record.title(), Some("Easy"));
            assert!(
                board
                    .puzzle()
                    .givens()
                    .eq([(cells[0], Digit::new(5).unwrap())])
            );
            assert_eq!(board.entry(cells[1]), Digit::new(7));
            assert_eq!(board.marks(cells[2]), Candidates::from_bits(0b101));
            assert_eq!(board.corner_marks(cells[2]).len(), usize::from(version > 3));
        }
    }
}

#[test]
fn a_bad_game_is_one_error() {
    for (game, cause) in [
        ("<game data='123'/>", "line 4: OpenSudoku: found 3 cells"),
        ("<game data='12x'/>", "'x'"),
        ("<game data='123/>", "line 4"),
        ("<game/>", "no data"),
        ("<game data='version: 9&#10;1|'/>", "version 9"),
        ("<game data='version: 1&#10;1|-|0|'/>", "found 3 fields"),
        ("<cage sum='3'/>", "<cage>"),
    ] {
        assert_error(&collection(game), cause);
    }
    assert_error(
        "<?xml version='1.0'?>\n<svg>\n<g/>\n</svg>",
        "other than OpenSudoku's",
    );
}

#[test]
fn games_before_a_cut_are_read_and_the_cut_is_reported() {
    let text = collection(&format!("<game data='{A}'/>\n<game data='{A}'/>"));
    for lost in [13, 40] {
        let records: Vec<_> = Reader::from_text(&text[..text.len() - lost]).collect();
        let (last, games) = records.split_last().unwrap();
        assert_eq!(
            games.iter().flatten().count(),
            if lost == 13 { 2 } else { 1 }
        );
        let message = last.as_ref().unwrap_err().to_string();
        assert!(
            message.starts_with("line 5: OpenSudoku: the XML is cut off"),
            "{message}"
        );
    }
}

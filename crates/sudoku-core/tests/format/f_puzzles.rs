//! f-puzzles JSON and links, read and written.

use backtrack::Rng;
use sudoku_core::format::{Format, Reader, Record};
use sudoku_core::rule::{Context, Contradiction, CustomRule, Diagonal, Heading};
use sudoku_core::{Board, Candidates, Cell, Digit, House, Layout, Puzzle, Rule};

use crate::samples::A;
use crate::variant_strings::{assert_error, cells, read};

/// A 4×4 document with this first cell, and these keys after the grid.
fn document(first: &str, keys: &str) -> String {
    let rows = ",[{},{},{},{}]".repeat(3);
    format!(r#"{{"size":4,"grid":[[{{{first}}},{{}},{{}},{{}}]{rows}]{keys}}}"#)
}

fn digits(values: &[u8]) -> Vec<Digit> {
    values.iter().map(|&v| Digit::new(v).unwrap()).collect()
}

/// Every rule, as the editor writes it.
#[rustfmt::skip]
fn every_rule() -> Vec<(&'static str, Vec<Rule>)> {
    let (line, cell) = (|| cells(&[12, 11, 21]), cells(&[23])[0]);
    let pair = [cells(&[11])[0], cells(&[12])[0]];
    let arrow = |shaft| Rule::Arrow { bulb: pair.into(), shaft: cells(shaft) };
    vec![
        (r#""diagonal+":true,"antiking":false"#, vec![Rule::Diagonal(Diagonal::Rising)]),
        (r#""diagonal-":true"#, vec![Rule::Diagonal(Diagonal::Falling)]),
        (r#""antiknight":true,"antiking":true"#, vec![Rule::AntiKnight, Rule::AntiKing]),
        (r#""disjointgroups":true,"nonconsecutive":true"#, vec![Rule::DisjointGroups, Rule::NonConsecutive]),
        (r#""negative":["ratio","xv"]"#, vec![Rule::NegativeRatio, Rule::NegativeXv]),
        (r#""extraregion":[{"cells":["R1C2","R1C1","R2C1"]}]"#, vec![Rule::Region(line())]),
        (r#""killercage":[{"cells":["R2C3"],"value":"3"},{"cells":["R2C3"],"value":""}]"#,
            [Some(3), None].map(|sum| Rule::Cage { cells: vec![cell], sum }).into()),
        (r#""littlekillersum":[{"cell":"R0C3","cells":["R1C2","R2C1"],"direction":"dl ","value":"5"}]"#,
            vec![Rule::LittleKiller { first: pair[1], heading: Heading::DownLeft, sum: 5 }]),
        (r#""sandwichsum":[{"cell":"R0C2","value":"0"},{"cell":"R3C5","value":5.0},{"cell":"R1C0"}]"#,
            vec![Rule::Sandwich { line: House::Column(1), sum: 0 }, Rule::Sandwich { line: House::Row(2), sum: 5 }]),
        (r#""thermometer":[{"lines":[["R1C2","R1C1","R2C1"],["R1C2","R2C3"]]}]"#,
            vec![Rule::Thermometer(line()), Rule::Thermometer(cells(&[12, 23]))]),
        (r#""arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R2C3","R3C3"],["R1C1","R2C1"]]}]"#,
            vec![arrow(&[23, 33]), arrow(&[21])]),
        (r#""difference":[{"cells":["R1C2","R1C1"]},{"cells":["R1C1","R1C2"],"value":"2"}]"#,
            [1, 2].map(|by| Rule::Difference { cells: pair, by }).into()),
        (r#""ratio":[{"cells":["R1C2","R1C1"]},{"cells":["R1C1","R1C2"],"value":"3"}]"#,
            [2, 3].map(|by| Rule::Ratio { cells: pair, by }).into()),
        (r#""xv":[{"cells":["R1C1","R1C2"],"value":"X"},{"cells":["R1C1","R1C2"],"value":"V"}]"#,
            vec![Rule::X(pair), Rule::V(pair)]),
        (r#""odd":[{"cell":"R2C3"}],"minimum":[{"cell":"R2C3"}]"#, vec![Rule::Odd(cell), Rule::Minimum(cell)]),
        (r#""even":[{"cell":"R2C3"}],"maximum":[{"cell":"R2C3"}]"#, vec![Rule::Even(cell), Rule::Maximum(cell)]),
        (r#""palindrome":[{"lines":[["R1C2","R1C1","R2C1"]]}]"#, vec![Rule::Palindrome(line())]),
        (r#""renban":[{"lines":[["R1C2","R1C1","R2C1"]]}]"#, vec![Rule::Renban(line())]),
        (r#""betweenline":[{"lines":[["R1C2","R1C1","R2C1"]]}]"#, vec![Rule::Between(line())]),
        (r#""whispers":[{"lines":[["R1C2","R1C1","R2C1"]]},{"lines":[["R1C2","R1C1","R2C1"]],"value":"3"}]"#,
            [2, 3].map(|gap| Rule::Whispers { line: line(), gap }).into()),
        (r#""quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[2,1,2]}]"#,
            vec![Rule::Quadruple { cells: cells(&[11, 12, 21, 22]), digits: digits(&[1, 2, 2]) }]),
        (r#""clone":[{"cells":["R1C1"],"cloneCells":["R2C3"]}]"#, vec![Rule::Clones(vec![[pair[0], cell]])]),
        (r#""cage":[{"cells":["R1C1"],"value":"{"}],"text":[],"highlightConflicts":false"#, vec![]),
    ]
}

#[test]
fn each_key_gives_its_rules() {
    for (keys, rules) in every_rule() {
        let mut expected = Puzzle::new(Layout::new(4).unwrap());
        for rule in rules {
            expected.add_rule(rule).unwrap();
        }
        assert_eq!(
            read(&document("", &format!(",{keys}"))).to_puzzle(),
            expected
        );
    }
}

#[test]
fn the_players_digits_and_marks_are_not_givens() {
    let cell = cells(&[11])[0];
    let marks = r#""centerPencilMarks":[1,2],"cornerPencilMarks":[4],"givenPencilMarks":[2,3]"#;
    let board = read(&document(&format!(r#""value":3,"c":"red",{marks}"#), "")).to_board();
    let set = |values| digits(values).into_iter().collect::<Candidates>();
    assert_eq!(
        (board.entry(cell), board.puzzle().get(cell)),
        (Digit::new(3), None)
    );
    assert_eq!(
        (board.marks(cell), board.corner_marks(cell)),
        (set(&[1, 2]), set(&[4]))
    );
    assert_eq!(board.puzzle().marks(cell), Some(set(&[2, 3])));
    let given = read(&document(r#""value":3,"given":true"#, "")).to_puzzle();
    assert_eq!(given.get(cell), Digit::new(3));
}

fn random_board(rng: &mut Rng) -> Board {
    let mut below = |limit: usize| rng.index(limit);
    let side = 4 + below(13);
    let mut labels: Vec<_> = (0..side * side).map(|index| index / side).collect();
    labels.swap(below(side * side), below(side * side));
    let mut puzzle = Puzzle::new(match below(4) {
        0 => Layout::jigsaw(&labels).unwrap(),
        1 => Layout::without_boxes(side).unwrap(),
        2 => Layout::boxes(side / 2, 2).unwrap(),
        _ => Layout::new(side).unwrap(),
    });
    let side = puzzle.side();
    for rule in every_rule().into_iter().flat_map(|(_, rules)| rules) {
        if below(3) == 0 && (rule != Rule::DisjointGroups || puzzle.layout().box_shape().is_some())
        {
            puzzle.add_rule(rule).unwrap();
        }
    }
    let mut some_digits = || Candidates::from_bits((below(1 << side) * (below(3) / 2)) as u64);
    for cell in puzzle.cells() {
        puzzle.set(cell, some_digits().first()).unwrap();
        let marks = Some(some_digits()).filter(|marks| !marks.is_empty());
        puzzle.set_marks(cell, marks).unwrap();
    }
    let mut board = Board::new(puzzle.clone());
    for cell in puzzle.cells().filter(|&cell| puzzle.get(cell).is_none()) {
        board.set(cell, some_digits().last()).unwrap();
        board.set_marks(cell, some_digits()).unwrap();
        board.set_corner_marks(cell, some_digits()).unwrap();
    }
    board
}

#[test]
fn writing_and_reading_back_changes_nothing() {
    let mut rng = Rng::new(6);
    for _ in 0..60 {
        let (board, title) = (random_board(&mut rng), "\"puzzle\": {𝄞}\n\\");
        let record = Record::from(board.clone())
            .with_title(title)
            .with_author("Zoë");
        for format in [Format::FPuzzles, Format::Link] {
            let copy = read(&record.to_text(format).unwrap());
            assert_eq!(copy.to_board(), board);
            assert_eq!((copy.title(), copy.author()), (Some(title), Some("Zoë")));
        }
    }
    let prose = read(&document("", r#","ruleset":"Normal rules.""#));
    assert!(
        prose
            .to_text(Format::FPuzzles)
            .unwrap()
            .contains("Normal rules.")
    );
}

#[test]
fn links_are_read_however_they_were_pasted() {
    let record = Record::from(random_board(&mut Rng::new(1)));
    let link = record.to_text(Format::Link).unwrap();
    let (_, payload) = link.trim().split_once("load=").unwrap();
    assert!(payload.contains('+') && payload.contains('/'));
    let encoded = (payload.replace('+', "%2B").replace('/', "%2f")).replace('=', "%3D");
    for text in [
        payload.into(),
        payload.trim_end_matches('=').into(),
        payload.replace('+', " "),
        payload.replace('+', "%20"),
        encoded.replace('%', "%25"),
        format!("https://f-puzzles.com/?load={encoded}"),
        format!("https://sudokupad.app/fpuzzles{encoded}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}"),
        format!("fpuzzles{payload}"),
        format!("7,\"{}\",hard", link.trim()),
    ] {
        assert_eq!(read(&text).to_board(), record.to_board(), "{text}");
    }
    assert_eq!(
        read(&format!("{payload} A hard one")).comment(),
        Some("A hard one")
    );
    for length in (4..payload.len() - 6).step_by(37) {
        assert_error(&payload[..length], "the link is cut off");
    }
    assert_error("https://f-puzzles.com/?load=", "cut off");
    assert_error("https://sudokupad.app/abcdef1234", "a short link");
}

/// Each link holds an empty 4×4 with a long title. They unpack to 4 MiB, and to one byte more.
#[test]
fn a_link_may_unpack_to_the_limit_and_past_it_is_refused_in_little_memory() {
    assert_eq!(
        read(include_str!("links/at-limit.txt")).to_puzzle().side(),
        4
    );
    let past = include_str!("links/past-limit.txt");
    let used = allocation_counter::measure(|| assert_error(past, "limit of 4 MiB"));
    assert!(used.bytes_max < 1 << 19, "{used:?}");
}

#[test]
fn json_may_span_lines_and_stand_among_other_records() {
    let text = document("", r#","antiking":true"#);
    let value: serde_json::Value = serde_json::from_str(&text).unwrap();
    let (pretty, puzzle) = (format!("{value:#}"), read(&text).to_puzzle());
    for (all, count) in [
        (pretty.replace('\n', "\r\n"), 1),
        (pretty.replace(' ', ""), 1),
        (format!("\u{feff}Mine\n\n{pretty}\n{text}\n{pretty}"), 3),
        (format!("[{text}, {text}]"), 2),
        (format!("[\n{pretty},\n{pretty}\n]"), 2),
    ] {
        let found: Vec<_> = Reader::from_text(&all)
            .map(|r| r.unwrap().to_puzzle())
            .collect();
        assert_eq!(found, vec![puzzle.clone(); count]);
    }
    assert_error(&text[..30], "line 1: f-puzzles: the JSON is cut off");
    assert_error(&pretty[..pretty.len() - 2], "cut off");
    assert_error(&pretty.replace("antiking", "antiqueen"), "antiqueen");
    let other = read(&format!("{{\n \"size\": 9,\n \"puzzle\": \"{A}\"\n}}"));
    assert_eq!(
        (other.line(), other.to_sudoku().unwrap()),
        (3, A.parse().unwrap())
    );
}

#[test]
#[rustfmt::skip]
fn faults_name_their_place_and_unknown_rules_their_key() {
    for (first, keys, cause) in [
        ("", r#","ysum":[{}]"#, "unknown rule \"ysum\""),
        ("", r#","negative":["sum"]"#, "negative sum"),
        ("", r#","killercage":[{"cells":["R1C1"],"unique":false}]"#, "killercage[0].unique"),
        (r#""fog":true"#, "", "grid[0][0].fog"),
        ("", r#","odd":[{"cell":"R5C1"}]"#, "odd[0].cell: R5C1 is outside the 4×4 grid"),
        ("", r#","renban":[{"lines":[["R1C1","R0C1"]]}]"#, "renban[0].lines[0][1]: R0C1"),
        ("", r#","killercage":[{"cells":["R1C1"],"value":"<5"}]"#, "found \"<5\""),
        ("", r#","killercage":[{"cells":["R1C1","R1C1"]}]"#, "r1c1 twice"),
        ("", r#","ratio":[{"cells":["R1C1","R1C2"],"value":258}]"#, "258 is too large"),
        ("", r#","xv":[{"cells":["R1C1"],"value":"X"}]"#, "found 1 cells"),
        ("", r#","clone":[{"cells":["R1C1"],"cloneCells":[]}]"#, "their clone has 0"),
        ("", r#","sandwichsum":[{"cell":"R0C0","value":"1"}]"#, "beside a row"),
        ("", r#","littlekillersum":[{"cell":"R0C1","direction":"DL"}]"#, "outside the grid"),
        ("", r#","size":5"#, "found 4 rows"),
        ("", r#","size":65"#, "a side of 65"),
        (r#""value":5"#, "", "a digit from 1 to 4"),
        (r#""region":1"#, "", "the region of r1c1 has 5 cells"),
        (r#""region":null"#, "", "the region of r1c2 has 3 cells"),
    ] {
        assert_error(&document(first, keys), cause);
    }
}

#[test]
fn what_the_format_cannot_hold_is_named() {
    struct Lucky;
    impl CustomRule for Lucky {
        fn name(&self) -> &str {
            "lucky"
        }
        fn cells(&self, _: &Layout) -> Vec<Cell> {
            Vec::new()
        }
        fn propagate(&self, _: &mut Context<'_>) -> Result<(), Contradiction> {
            Ok(())
        }
    }
    let mut puzzles = [(); 2].map(|()| Puzzle::new(Layout::CLASSIC));
    let cells = cells(&[12]);
    puzzles[0].add_custom_rule(Lucky).unwrap();
    puzzles[1]
        .set_marks(cells[0], Some(Candidates::EMPTY))
        .unwrap();
    for (puzzle, what) in puzzles.into_iter().zip(["lucky", "r1c2"]) {
        let error = Record::from(puzzle).to_text(Format::FPuzzles).unwrap_err();
        assert!(error.to_string().contains(what), "{error}");
    }
}

#[test]
fn the_lists_of_a_document_are_limited() {
    let with = |lists| document("", &format!(r#","line":[{}0]"#, "[],".repeat(lists)));
    assert_eq!(read(&with(262_000)).to_puzzle(), read(&with(0)).to_puzzle());
    let error = with(1 << 18).parse::<Puzzle>().unwrap_err().to_string();
    assert!(error.ends_with("more than 262144 lists"), "{error}");
}

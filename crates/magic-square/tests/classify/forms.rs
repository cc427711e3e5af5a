//! Squares as other programs print them, with labels and in other notations: none is lost.

use backtrack::Rng;
use magic_square::{
    Grid, ParseErrorKind, ParseWarningKind, parse, parse_all, parse_partial, parse_records,
};

const LO_SHU: [i64; 9] = [8, 1, 6, 3, 5, 7, 4, 9, 2];

fn assert_all_read_as(texts: &[&str], expected: &[i64]) {
    let is_right = |text: &&&str| {
        parse::<i64>(text).is_ok_and(|grid| grid.as_slice() == expected)
            && parse_partial::<i64>(text).is_ok_and(|grid| grid.iter().flatten().eq(expected))
    };
    let wrong = texts.iter().filter(|text| !is_right(text));
    let wrong: Vec<_> = wrong
        .map(|text| format!("{text}\n{:?}\n", parse_partial::<i64>(text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn names_and_labels_are_passed_over() {
    let texts = [
        "Lo Shu: 8 1 6 / 3 5 7 / 4 9 2",
        "Lo Shu 8 1 6 / 3 5 7 / 4 9 2",
        "The oldest one that anybody knows of, from China: 8 1 6 / 3 5 7 / 4 9 2",
        "Square #1: 8 1 6 / 3 5 7 / 4 9 2",
        "Lo Shu (3x3): 8,1,6;3,5,7;4,9,2",
        "8 1 6 / 3 5 7 / 4 9 2 Lo Shu",
        "8 1 6 / 3 5 7 / 4 9 2 (Lo Shu)",
        "1. 8 1 6 / 3 5 7 / 4 9 2",
        "1) 8 1 6 / 3 5 7 / 4 9 2",
        "Lo Shu: 8 1 6 3 5 7 4 9 2",
        "name,a,b,c,d,e,f,g,h,i\nSquare 1,8,1,6,3,5,7,4,9,2",
        "Lo Shu: 8 1 6\n        3 5 7\n        4 9 2",
        "Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2",
        "Row 1: 8 1 6\n\nRow 2: 3 5 7\n\nRow 3: 4 9 2",
        "Row 1 8 1 6\nRow 2 3 5 7\nRow 3 4 9 2",
        "top 8 1 6\nmiddle 3 5 7\nbottom 4 9 2",
        "A,B,C,note\n8,1,6,checked\n3,5,7,\n4,9,2,checked",
        "1: 8 1 6\n2: 3 5 7\n3: 4 9 2",
        "  1 2 3\nA 8 1 6\nB 3 5 7\nC 4 9 2",
        "  A B C\n1 8 1 6\n2 3 5 7\n3 4 9 2",
        "   c1 c2 c3\nr1 | 8 1 6\nr2 | 3 5 7\nr3 | 4 9 2",
        "Dürer (1514)\nOrder 3, sum 15\nDate: 22 12 1887\n8 1 6\n3 5 7\n4 9 2\nSums: 15 15 15",
        "Magic square 1\nOrder is 3\nSum is 15\n8 1 6\n3 5 7\n4 9 2",
        "Exported 12/03/2024 10:30\nSquare 3 x 3\n8 1 6\n3 5 7\n4 9 2",
        "Square 1\nOrder 3\nSee https://example.org/a/1\n8 1 6\n3 5 7\n4 9 2",
    ];
    assert_all_read_as(&texts, &LO_SHU);
}

#[test]
fn what_programs_print_is_read() {
    let texts = [
        "[[8 1 6]\n [3 5 7]\n [4 9 2]]",
        "array([[8, 1,\n        6],\n       [3, 5,\n        7],\n       [4, 9,\n        2]], shape=(3, 3))",
        "[[np.int64(8), np.int64(1), np.int64(6)], [3, 5, 7], [4, 9, 2]]",
        "np.array([8, 1, 6, 3, 5, 7, 4, 9, 2]).reshape(3, 3)",
        "Out[3]: ((8, 1, 6), (3, 5, 7), (4, 9, 2))",
        "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2\n\n[3 rows x 3 columns]",
        ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2",
        "0,1,2\n8,1,6\n3,5,7\n4,9,2",
        "|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 | 8 | 1 | 6 |\n|  1 | 3 | 5 | 7 |\n|  2 | 4 | 9 | 2 |",
        "| | A | B | C |\n|-|-|-|-|\n| **a** | 8 | 1 | 6 |\n| **b** | 3 | 5 | 7 |\n| **c** | 4 | 9 | 2 |",
        "| | | |\n|-|-|-|\n|8|1|6|\n|3|5|7|\n|4|9|2|",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",8,1,6\n\"2\",3,5,7\n\"3\",4,9,2",
        "> m\n  V1 V2 V3\n1  8  1  6\n2  3  5  7\n3  4  9  2",
        "[1] 8 1 6 3 5 7 4 9 2",
        "m <- rbind(c(8, 1, 6), c(3, 5, 7), c(4, 9, 2))",
        "m <- matrix(c(8, 1, 6, 3, 5, 7, 4, 9, 2), nrow = 3, byrow = TRUE)",
        "int a[3][3] = {{8, 1, 6}, {3, 5, 7}, {4, 9, 2}};",
        "int a[3][3] = {\n  {8, 1, 6}, // top\n  {3, 5, 7}, /* middle */\n  {4, 9, 2},\n};",
        "int a[9] = {8, 1, 6,\n 3, 5, 7,\n 4, 9, 2};",
        "int[][] a = new int[][] {{8, 1, 6}, {3, 5, 7}, {4, 9, 2}};",
        "[8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]",
        "{\"name\": \"Lo Shu 2\", \"order\": 3, \"square\": [[8,1,6],[3,5,7],[4,9,2]], \"sum\": 15}",
        "{\n \"order\": 3,\n \"square\": [\n  [\n   8,\n   1,\n   6\n  ],\n  [\n   3,\n   5,\n   7\n  ],\n  [\n   4,\n   9,\n   2\n  ]\n ],\n \"sum\": 15\n}",
        "[\n8,\n1,\n6,\n3,\n5,\n7,\n4,\n9,\n2\n]",
        "A = [8 1 6\n     3 5 7\n     4 9 2];",
        "3×3 Matrix{Int64}:\n 8  1  6\n 3  5  7\n 4  9  2",
        "\\begin{tabular}{|c|c|c|}\n\\hline\n8 & 1 & 6 \\\\ \\hline\n3 & 5 & 7 \\\\\n\\hline\n4 & 9 & 2 \\\\\n\\end{tabular}",
        "洛书：８　１　６／３　５　７／４　９　２",
        "８，１，６\n３，５，７\n４，９，２",
        "8,0;1,0;6,0\n3,0;5,0;7,0\n4,0;9,0;2,0",
        "8,00 1,00 6,00\n3,00 5,00 7,00\n4,00 9,00 2,00",
        "\"8,0\",\"1,0\",\"6,0\"\n\"3,0\",\"5,0\",\"7,0\"\n\"4,0\",\"9,0\",\"2,0\"",
    ];
    assert_all_read_as(&texts, &LO_SHU);
}

#[test]
fn thousands_are_read_under_any_separator() {
    for scale in [250, 1001, 1_234_567] {
        let numbers = LO_SHU.map(|number| number * scale);
        for (mark, quote, between) in [
            (",", "", ";"),
            (",", "", "\t"),
            (",", "", " "),
            (",", "\"", ","),
            (",", "", " | "),
            (".", "", ";"),
            (".", "", " "),
            (" ", "", ";"),
            (" ", "", ","),
            ("\u{202f}", "", " "),
            ("'", "", " "),
            ("_", "", ", "),
        ] {
            let cell = |number: &i64| {
                let digits = number.to_string().into_bytes();
                let groups: Vec<_> = digits
                    .rchunks(3)
                    .rev()
                    .map(String::from_utf8_lossy)
                    .collect();
                format!("{quote}{}{quote}", groups.join(mark))
            };
            let row = |row: &[i64]| row.iter().map(cell).collect::<Vec<_>>().join(between) + "\n";
            let text: String = numbers.chunks(3).map(row).collect();
            match parse::<i64>(&text) {
                Ok(grid) => assert_eq!(grid.as_slice(), numbers, "{text}"),
                Err(error) => assert_eq!(
                    (error.kind(), scale),
                    (&ParseErrorKind::AmbiguousRows, 1_234_567),
                    "{text}"
                ),
            }
        }
    }
    let rows = [
        "800,100,600;300,500,700;400,900,200",
        "800 100 600; 300 500 700; 400 900 200",
    ];
    assert_all_read_as(&rows, &LO_SHU.map(|number| number * 100));
}

#[test]
fn a_doubt_is_an_error_or_a_warning() {
    for (text, message) in [
        (
            "8.000 1.000\n3.000 5.000",
            "line 1: \"8.000\" could have three decimals",
        ),
        (
            "8,0;1,5;6,0\n3,0;5,0;7,0\n4,0;9,0;2,0",
            "line 1: \"1,5\" is not a whole",
        ),
        (
            "8 1 6\n3 5.125 7\n4 9 2",
            "line 2: \"5.125\" is not a whole",
        ),
        ("inf,1,6\n3,5,7\n4,9,2", "line 1: \"inf\" is not"),
        ("8,n/a,6\n3,5,7\n4,9,2", "line 1: a cell is blank"),
        ("8 a b\nc 5 d\ne f 2", "line 1: \"a\" is not"),
        ("8 1 6\nthree five 7\n4 9 2", "line 2: \"three\" is not"),
        (
            "8 blank blank\nblank 5 blank\nblank blank 2",
            "line 1: \"blank\" is not",
        ),
        ("Mine: 8 1 6 / 3 5 / 4 9 2", "line 1: a row of length 2"),
        ("1 2 3\n4 5 6\n7 8 9\n10 11 12", "4 high and 3 wide"),
    ] {
        let error = parse::<i64>(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    for (text, line, kind) in [
        (
            "8 1 6 / 3 5 7 / 4 9 2\n\nMine: 8 1 6 3",
            3,
            ParseWarningKind::TakenForTitle,
        ),
        ("1,250;2\n3;4", 1, ParseWarningKind::Thousands),
        (
            "1 8 1 6\n2 3 5 7\n3 4 9 2",
            1,
            ParseWarningKind::CountingLabels,
        ),
        (
            "matrix(c(8, 1, 6, 3, 5, 7, 4, 9, 2), 3, 3)",
            1,
            ParseWarningKind::ReadByRows,
        ),
    ] {
        let records: Vec<_> = parse_records::<i64>(text).collect();
        let [record] = &records[..] else {
            panic!("{text}: {records:?}")
        };
        let warnings: Vec<_> = record
            .warnings()
            .iter()
            .map(|w| (w.line(), w.kind()))
            .collect();
        assert_eq!(warnings, [(line, kind)], "{text}");
        assert!(record.clone().into_grid().is_ok(), "{text}");
    }
}

/// The rows in one of ten forms.
fn written(rows: &[Vec<i64>], form: usize) -> String {
    let table = |row: &dyn Fn(usize, String) -> String,
                 cell: &dyn Fn(&i64) -> String,
                 between: &str,
                 end: &str| {
        let cells = |cells: &Vec<i64>| cells.iter().map(cell).collect::<Vec<_>>().join(between);
        let rows = rows
            .iter()
            .enumerate()
            .map(|(at, numbers)| row(at, cells(numbers)));
        rows.collect::<Vec<_>>().join(end)
    };
    let (bare, plain) = (&|_, row| row, &i64::to_string);
    match form {
        0 => table(bare, plain, " ", "\n"),
        1 => table(bare, plain, ",", "\r\n"),
        2 => format!("My try: {}", table(bare, plain, " ", " / ")),
        3 => format!("{rows:?}"),
        4 => format!("{rows:#?}"),
        5 => table(
            &|at, row| format!("Row {}: {row}", at + 1),
            plain,
            " ",
            "\n",
        ),
        6 => table(bare, &|number| format!("{number},0"), ";", "\n"),
        7 => table(&|at, row| format!("| r{at} | {row} |"), plain, " | ", "\n"),
        8 => format!(
            "int a[9][9] = {{\n{}\n}};",
            table(&|_, row| format!("{{{row}}}"), plain, ", ", ",\n")
        ),
        _ => format!("A = [{}];", table(bare, plain, " ", "; ")),
    }
}

#[test]
fn every_sound_square_of_a_mixed_file_comes_back_and_the_damaged_one_is_one_error() {
    let mut rng = Rng::new(13);
    for _ in 0..400 {
        let (mut text, mut expected) = (String::new(), Vec::new());
        let damaged = rng.index(5);
        for at in 0..5 {
            let n = 3 + rng.index(4);
            let grid = Grid::from_fn(n, n, |_| rng.below(300) as i64 - 50).unwrap();
            let mut rows: Vec<_> = grid.rows().map(<[i64]>::to_vec).collect();
            if at == damaged {
                rows[rng.index(n)].push(7);
            }
            text += ["\n", "\nPuzzle 7\n", "Week 2, Monday\n", "\n# note\n\n"][rng.index(4)];
            text += &(written(&rows, rng.index(10)) + "\n");
            expected.push((at != damaged).then_some(grid));
        }
        let found: Vec<_> = parse_all::<i64>(&text).map(Result::ok).collect();
        assert_eq!(found, expected, "{text}");
    }
}

//! Reading matrices of 0 and 1.

use backtrack::cover::{self, TextProblem, Warning};

/// One matrix, as people and programs save it.
const FORMS: &[&str] = &[
    "1 0 1\n0 1 0\n1 1 0\n",
    "\u{feff}1 0 1\r\n\r\n  0\t1  0\r\n1 1 0",
    "101\n010\n110",
    "x.x\n.x.\nxx.",
    "A: 101\nB: 010\nC: 110",
    "1,0,1,\n0,1,0,\n,,,\n1,1,0,",
    "sep=;\n1,0;0,0;1,0\n0,0;1,0;0,0\n1,0;1,0;0,0",
    "\"1\",\"0\",\"1\"\n\"0\",\"1\",\"0\"\n\"1\",\"1\",\"0\"",
    "1\t\t1\n\t1\t\n1\t1\t",
    ",1,0,1\n,0,1,0\n,1,1,0",
    "name,a,b,c\nAda,x,,x\nBob,,x,\nCy,x,x,",
    "# saved\n1.0e+00 0.0e+00 1.0e+00\n0.0e+00 1.0e+00 0.0e+00\n1.0e+00 1.0e+00 0.0e+00",
    "[[1, 0, 1], [0, 1, 0], [1, 1, 0]]",
    "[[1,0,1],[0,1,0],[1,1,0]]",
    "[\n [\n  1,\n  0,\n  1\n ],\n [0, 1,\n 0],\n [true, true, false]\n]",
    "[1, 0, 1]\n[0, 1, 0]\n[1, 1, 0]",
    "(1, 0, 1)\n(0, 1, 0)\n(1, 1, 0)",
    "[[1. 0. 1.]\n [0. 1. 0.]\n [1. 1. 0.]]",
    "array([[1, 0, 1],\n       [0, 1, 0],\n       [1, 1, 0]], dtype=int8)",
    "int m[3][3] = {\n  {1, 0, 1},\n  {0, 1, 0},\n  {1, 1, 0},\n};",
    "A = [1 0 1; 0 1 0\n 1 1 0];",
    ",0,1,2\n0,1,0,1\n1,0,1,0\n2,1,1,0",
    "0,1,2\n1,0,1\n0,1,0\n1,1,0",
    "   0  1  2\n0  1  0  1\n1  0  1  0\n2  1  1  0",
    ",a,b,c\n7,True,False,True\n3,False,True,False\n9,True,True,False",
    "     [,1] [,2] [,3]\n[1,]    1    0    1\n[2,]    0    1    0\n[3,]    1    1    0",
    "\"\",\"V1\",\"V2\",\"a, b\"\n\"1\",1,0,1\n\"2\",0,1,0\n\"3\",1,1,0",
    "x y z\n1 0 1\n0 1 0\n1 1 0",
    "|   | a | b | c |\n|---|:-:|---|---|\n| A | 1 | 0 | 1 |\n| B | 0 | 1 | 0 |\n| C | 1 | 1 | 0 |",
    "| | | |\n|-|-|-|\n| 1 | 0 | 1 |\n| 0 | 1 | 0 |\n| 1 | 1 | 0 |",
    "1E+00,0E+00,1E+00\n0,1,0\n1,1,0",
    "n,a,b,c\n\"two\nlines\",1,0,1\n\"a\ttab\",0,1,0\n#3 &amp; [x=1],1,1,0",
    "n,a,b,c\na\ttab,1,0,1\nBob,0,1,0\nCy\t;1;1;0",
    "1,0\t0,0\t1,0\n0,0\t1,0\t0,0\n1,0\t1,0\t0,0",
    "{\"rows\": [[1, 0, 1], [0, 1, 0], [1, 1, 0]]}",
    "1: 1 0 1\n2: 0 1 0\n3: 1 1 0",
];

/// The columns of the ones in each row.
fn ones(problem: &TextProblem) -> Vec<Vec<usize>> {
    let column = |(name, _)| problem.items().position(|item| item == name).unwrap();
    let rows = problem
        .options()
        .map(|row| row.items().map(column).collect());
    rows.collect()
}

#[test]
fn every_form_gives_the_same_problem() {
    for form in FORMS {
        for title in [
            "",
            "Problem 1\n",
            "A small example from the book, page 4\n\n",
            "3 3 5 7 9\n",
        ] {
            let text = format!("{title}{form}");
            let (problem, warnings) =
                cover::read_matrix(&text).unwrap_or_else(|e| panic!("{text}\n{e}"));
            assert_eq!(problem.items().len(), 3, "{text}");
            assert_eq!(ones(&problem), [vec![0, 2], vec![1], vec![0, 1]], "{text}");
            let is_title = |warning: &Warning| matches!(warning, Warning::Title { line: 1, .. });
            assert!(warnings.iter().all(is_title), "{text}\n{warnings:?}");
            assert_eq!(warnings.is_empty(), title.is_empty(), "{text}");
        }
    }
}

#[test]
fn a_matrix_is_never_silently_taken_for_knuths_format() {
    for form in FORMS {
        assert!(
            cover::read(form).is_err_and(|error| error.looks_like_matrix()),
            "{form}"
        );
    }
    let (problem, warnings) = cover::read("1 0\n0 1").unwrap();
    assert_eq!(problem.options().len(), 1);
    assert!(matches!(warnings[..], [Warning::Matrix { .. }]));
    for text in ["0 1 2\n0 1\n1 2\n3", "a x\na x\nb x"] {
        assert!(
            !cover::read(text).unwrap_err().looks_like_matrix(),
            "{text}"
        );
    }
}

#[test]
fn what_would_be_taken_for_a_matrix_is_not_written() {
    let mut problem = cover::Problem::<_, usize>::new();
    problem.add_primary("1,0,1").unwrap();
    assert_eq!(cover::write(&problem), Err(cover::Error::NoOption));
}

#[test]
fn a_damaged_row_is_an_error_wherever_it_stands() {
    for (row, cause) in [
        ("1 0 1", "3 entries, but the matrix has 4 columns"),
        ("1 0 1 0 1", "5 entries"),
        ("2 0 1 0", "\"2\" in column 1 is not 0 or 1"),
        ("1 0 l 0", "\"l\" in column 3"),
        ("#REF!,0,1,0", "\"#REF!\" in column 1"),
        ("\"1,0,1,0", "never closed"),
        ("1,,0,1", "\"\" in column 2"),
    ] {
        for at in 0..4 {
            let mut rows = vec!["1 0 0 1", "0 1 1 0", "1 1 0 0"];
            rows.insert(at, row);
            let error = cover::read_matrix(rows.join("\n")).unwrap_err();
            assert_eq!(error.line(), at as u64 + 1, "{error}");
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
    for text in [
        "",
        "a b\na\nb",
        "[[1, 0, ..., 1],\n ...,\n [0, 1, ..., 0]]",
        "1 0\n0 1\nThe end",
        "\t0\t1\n1\t1\t0\n0\t1\t0\n0\t0\t1",
    ] {
        assert!(cover::read_matrix(text).is_err(), "{text}");
    }
}

#[test]
fn two_numbered_rows_and_columns_are_not_entries() {
    let (problem, _) = cover::read_matrix(",0,1\n0,1,0\n1,1,1").unwrap();
    assert_eq!(ones(&problem), [vec![0], vec![0, 1]]);
}

#[test]
fn text_after_every_row_is_passed_over_with_a_warning() {
    let (problem, warnings) = cover::read_matrix("a,b,c,name\n1,0,1,Ada\n0,1,0,Bob").unwrap();
    assert_eq!(cover::write(&problem).unwrap(), "a b c\na c\nb\n");
    assert!(matches!(warnings[..], [Warning::TextColumn { .. }]));
}

//! The strings, links and files of Interactive Sudoku Solver.

use sudoku_core::format::{Format, Reader};
use sudoku_core::{Cell, Digit, Puzzle, Rule};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn error(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

/// The solutions of a 4×4 with these constraints are those of the plain one that pass `test`.
#[track_caller]
fn assert_means(constraints: &str, test: impl Fn(&[u8]) -> bool) {
    let grids = |text: &str| {
        let mut all = Vec::from_iter(puzzle(text).solutions().map(|one| one.values().to_vec()));
        all.sort();
        all
    };
    let mut expected = grids(".Shape~4x4");
    expected.retain(|grid| test(grid));
    assert!((1..288).contains(&expected.len()), "{constraints}");
    assert_eq!(grids(&format!(".Shape~4x4{constraints}")), expected);
}

#[test]
fn each_constraint_means_what_it_says() {
    assert_means(".~R1C1_2~R2C3_1_3", |g| g[0] == 2 && g[6] % 2 == 1);
    assert_means(".GreaterThan~R1C2~R1C1~R2C2", |g| {
        g[1] > g[0] && g[1] > g[5]
    });
    assert_means(".Sum~1_=_2_-1~R1C1~R3C2", |g| 2 * g[0] == g[9] + 1);
    assert_means(".Cage~7~R1C1~R3C3~R3C3", |g| {
        g[0] + 2 * g[10] == 7 && g[0] != g[10]
    });
    assert_means(".XSum~C2~~8", |g| {
        [g[13], g[9], g[5], g[1]][..g[13].into()].iter().sum::<u8>() == 8
    });
    assert_means(".Skyscraper~R1~1~2", |g| g[0] == 4 && g[3] == 3);
    assert_means(".HiddenSkyscraper~R1~3~", |g| {
        g[..4].windows(2).find(|w| w[0] > w[1]) == Some(&[4, 3])
    });
    assert_means(".NumberedRoom~R1~2~", |g| g[usize::from(g[0]) - 1] == 2);
    assert_means(".LittleKiller~5~R3C4", |g| g[11] + g[6] + g[1] == 5);
    assert_means(".Indexing~R~R2C1", |g| g[4 * usize::from(g[4] - 1)] == 2);
    assert_means(".Lunchbox~2~R1C1~R1C2~R1C3", |g| {
        g[1] == 2 && g[0].min(g[2]) == 1
    });
    assert_means(".Lockout~2~R1C1~R2C3~R3C2", |g| {
        g[0].abs_diff(g[9]) >= 2 && !(g[0].min(g[9])..=g[0].max(g[9])).contains(&g[6])
    });
    assert_means(".SumLine~5~R1C1~R1C2~R1C3~R1C4~LOOP", |g| {
        g[0] + g[1] == 5 || g[1] + g[2] == 5
    });
    assert_means(".RellikCage~4~R1C1~R1C2", |g| {
        g[0] != 4 && g[1] != 4 && g[0] + g[1] != 4
    });
    assert_means(".EqualityCage~R1C1~R3C2", |g| g[0] + g[9] == 5);
    assert_means(".CountDistinct~R1C1~R2C3~R3C2", |g| {
        g[0] == 1 + u8::from(g[6] != g[9])
    });
    assert_means(".ValueIndexing~R1C1~R1C2~R2C3~R3C3", |g| {
        g[1] <= 2 && g[0] == g[2 + 4 * usize::from(g[1])]
    });
    assert_means(".LookAndSay~2103~R1C1~R2C3~R3C2", |g| {
        let cage = [g[0], g[6], g[9]];
        cage.iter().filter(|&&digit| digit == 1).count() == 2 && !cage.contains(&3)
    });
    assert_means(".Or.~R1C1_1.And.~R1C1_2.~R4C4_2.End.End", |g| {
        g[0] == 1 || g[0] == 2 && g[15] == 2
    });
    assert_means(".Replicate~R.Thermo~R1C1~R1C2.End", |g| {
        g[0] < g[1] && g[4] < g[5]
    });
    // The table has 1 with 2, and the pattern is `1.*4`.
    assert_means(".Pair~C~_a%20name~R1C1~R1C2~~R3C3~R3C4", |g| {
        g[..2] == [1, 2] && [g[10], g[11]] == [1, 2]
    });
    assert_means(".Regex~MS4qNA~R1C1~R1C2~R1C3", |g| g[0] == 1 && g[2] == 4);
}

#[test]
fn a_dot_lifts_strict_kropki_but_not_anti_consecutive() {
    let dotted = |rule| {
        puzzle(&format!(".{rule}.WhiteDot~R1C1~R1C2.~R1C1_1~R1C2_2"))
            .breaches()
            .len()
    };
    assert_eq!((dotted("StrictKropki"), dotted("AntiConsecutive")), (0, 1));
    assert!(
        puzzle(".AntiConsecutive")
            .rules()
            .eq([&Rule::NonConsecutive])
    );
}

#[test]
fn a_link_a_file_and_a_field_read_like_the_string() {
    let expected = puzzle(".Shape~6x6.Or.Thermo~R1C1~R1C2.~R1C1_6.End.AntiKing.~R2C2_3");
    for text in [
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E6x6.Or.Thermo%7ER1C1%7ER1C2.%7ER1C1_6.End.AntiKing.%7ER2C2_3&x=1",
        "\u{feff}# A title\r\n.Shape~6x6\r\n\r\n.Or\r\n  .Thermo~R1C1~R1C2\r\n  .~R1C1_6\r\n.End\r\n# More\r\n.AntiKing.~R2C2_3\r\n",
        "Monday\tunique\t.Shape~6x6.Or.Thermo~r1c1~r1c2.~R1C1_6.End.AntiKing.~R2C2_3.",
        ".Shape~6x6 .Or .Thermo~R1C1~R1C2 .~R1C1_6 .End .AntiKing .~R2C2_3",
    ] {
        assert_eq!(puzzle(text), expected, "{text}");
    }
    assert_eq!(
        puzzle(".Shape~16x16.~RgCa_12").get(Cell::new(15, 9).unwrap()),
        Digit::new(12)
    );
}

#[test]
fn written_puzzles_stay_apart() {
    let puzzles = [
        ".Shape~4x4",
        ".Shape~4x4",
        ".AntiKing.AntiKnight",
        ".Shape~9x9",
        ".Shape~4x4.NoBoxes.Jigsaw~0001011122232333",
    ]
    .map(puzzle);
    let text = String::from_iter(
        puzzles
            .iter()
            .map(|puzzle| puzzle.to_text(Format::Iss).unwrap()),
    );
    assert!(
        Reader::from_text(&text)
            .map(|record| record.unwrap().to_puzzle())
            .eq(puzzles)
    );
}

#[test]
fn what_cannot_be_read_is_named() {
    let nested = |depth| format!("{}.~R1C1_1{}", ".Or".repeat(depth), ".End".repeat(depth));
    let copied = ".Replicate~H".repeat(30) + &".End".repeat(30);
    for (text, message) in [
        (".FullRank~R1~3~", "unknown rule \"FullRank\""),
        (
            ".ChaosConstruction.NoBoxes",
            "unknown rule \"ChaosConstruction\"",
        ),
        (".Shape~9x9~0-8", "Shape 9x9 0-8: the digits must be 1 to 9"),
        (".Shape~6x8", "Shape 6x8: the grid must be square"),
        (
            ".Thermo~R1C1~RaC1",
            "ISS: .Thermo~R1C1~RaC1: RaC1 is outside the 9×9 grid",
        ),
        (
            ".Cage~x~R1C1",
            "expected a whole number in range, but found \"x\"",
        ),
        (".~R1C1_0", "expected a digit from 1 to 9"),
        (".Or.~R1C1_1", ".Or: it has no .End"),
        (".WhiteDot~R1C1~R5C5", "no two of its cells are neighbours"),
        (".NFA~VgE~_~R1C1", "its automaton is damaged"),
        (".Regex~KDE~R1C1", "expected `)`"),
        (&nested(13), "12 levels"),
        (&nested(100_000), "32 levels"),
        (&copied, "past the limit"),
    ] {
        assert!(error(text).contains(message), "{}", error(text));
    }
}

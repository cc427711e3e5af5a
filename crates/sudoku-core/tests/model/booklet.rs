//! The printable page.

use sudoku_core::render::{Booklet, PageSize};
use sudoku_core::rule::{Edge, Outside};
use sudoku_core::{Cell, House, Layout, Puzzle, Rating, Rule, Sudoku};

#[test]
fn solutions_follow_all_the_puzzles_and_keep_their_numbers() {
    let small = Puzzle::new(Layout::new(4).unwrap());
    let solution = small.solve_any().unwrap();
    let mut booklet = Booklet::new("Monday");
    booklet.push(Sudoku::EMPTY, None, None);
    assert!(!booklet.to_html().contains("Solutions"));
    booklet.push(small.clone(), Some(Rating::tenths(42)), Some(&solution));

    let html = booklet.to_html();
    let (puzzles, solutions) = html.split_once("<h1>Solutions</h1>").unwrap();
    assert_eq!(puzzles.matches("<svg").count(), 2);
    assert_eq!(puzzles.matches("Rating").count(), 1);
    assert!(puzzles.contains(&small.picture().to_svg()));
    assert_eq!(solutions.matches("<svg").count(), 1);
    assert!(solutions.contains("<b>2</b><span>Rating 4.2"));
    assert!(solutions.contains(&small.picture().solution(&solution).to_svg()));
}

#[test]
fn a_title_stays_text() {
    let mut booklet = Booklet::new("</title><script>&lt;");
    booklet.push(Sudoku::EMPTY, None, None);
    let html = booklet.to_html();
    assert!(!html.contains("<script"));
    assert_eq!(html.matches("&lt;/title>&lt;script>&amp;lt;").count(), 2);
}

#[test]
fn pages_take_their_size_their_number_of_puzzles_captions_and_rules() {
    let mut booklet = Booklet::new("Week")
        .page_size("6x9in".parse().unwrap())
        .per_page(2);
    let mut knight = Puzzle::default();
    knight.add_rule(Rule::AntiKnight).unwrap();
    booklet.push_captioned("<Monday>", knight, None, None);
    (0..4).for_each(|_| booklet.push(Sudoku::EMPTY, None, None));
    let html = booklet.to_html();
    assert!(html.contains("size: 152.4mm 228.6mm") && html.contains("&lt;Monday>"));
    let pages = html.split("<section>").skip(1);
    assert!(pages.map(|page| page.matches("<svg").count()).eq([2, 2, 1]));
    // The shared rule stands once on the variant's page, and its own below it.
    assert_eq!(html.matches("holds 1 to 9").count(), 1);
    assert!(html.contains("</svg>\n<p>Cells a knight's move apart differ.</p>"));
    assert_eq!(
        booklet
            .rules_in_words(true)
            .to_html()
            .matches("holds 1 to 9")
            .count(),
        3
    );
    for text in ["a9", "10x10mm", "6x9", "nanxinfin", "-200x200mm"] {
        assert!(text.parse::<PageSize>().is_err(), "{text}");
    }
}

#[test]
fn clues_that_look_alike_are_told_apart_only_where_they_meet() {
    let cells = [0, 1].map(|row| Cell::new(row, 0).unwrap());
    let skyscraper = Rule::Outside {
        clue: Outside::Skyscraper,
        from: Edge::Top(4),
        value: 3,
    };
    let sandwich = Rule::Sandwich {
        line: House::Row(4),
        sum: 10,
    };
    let page = |rules: &[Rule]| {
        let (mut puzzle, mut booklet) = (Puzzle::default(), Booklet::new(""));
        (rules.iter()).for_each(|rule| puzzle.add_rule(rule.clone()).unwrap());
        booklet.push(puzzle, None, None);
        booklet.to_html()
    };
    let v = Rule::V([0, 1].map(|row| Cell::new(row, 5).unwrap()));
    let rules = [skyscraper, Rule::GreaterThan(cells), sandwich, v];
    let (alone, mixed) = (page(&rules[..2]), page(&rules));
    for (plain, marked) in [(">3<", ">[3]<"), ("∨", "▼")] {
        assert!(alone.contains(plain) && !alone.contains(marked));
        assert!(mixed.contains(marked) && !mixed.contains(plain));
    }
    assert!(mixed.contains("Each skyscraper is written [n].") && !alone.contains("[n]"));
}

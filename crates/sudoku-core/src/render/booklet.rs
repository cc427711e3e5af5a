//! Puzzles to print, and their solutions on the pages after them.

use alloc::string::String;
use alloc::{format, vec::Vec};

use grid_bitset::{Color, Point, Stroke};

use super::PageSize;
use crate::{Puzzle, Rating, Rule, Solution};

const STYLE: &str = include_str!("booklet.css");

/// The most puzzles on a page.
const MOST_ON_A_PAGE: usize = 12;

/// What the margins and the headings take of a page's width and height, in millimetres.
const FRAME: [usize; 2] = [24, 45];

/// What a caption and a gap add to the height of a grid, in millimetres.
const CAPTION: usize = 10;

/// How far clues outside the grid reach from the centre of an outer cell, in hundredths of a cell.
const MARGIN: i32 = 135;

/// The least width of a grid in millimetres, up to side 9 and beyond it, unless the number on a page
/// is chosen.
const PUZZLE_WIDTHS: [usize; 2] = [80, 150];
const SOLUTION_WIDTHS: [usize; 2] = [55, 85];

/// Numbered puzzles with their ratings and rules, to print. The solutions begin on a new page.
///
/// An A4 or Letter page holds four puzzles up to side 9, or one larger, unless
/// [`per_page`](Self::per_page) says otherwise. The exact look may change between releases.
///
/// ```
/// use sudoku_core::Sudoku;
/// use sudoku_core::render::{Booklet, PageSize};
///
/// let text = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
/// let sudoku: Sudoku = text.parse()?;
/// let mut booklet = Booklet::new("Week 1").page_size(PageSize::A5).per_page(2);
/// booklet.push_captioned("Monday", sudoku, Some(sudoku.rate()?), Some(&sudoku.solve()?));
/// assert!(booklet.to_html().starts_with("<!doctype html>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Booklet {
    title: String,
    items: Vec<Item>,
    page_size: Option<PageSize>,
    per_page: Option<usize>,
    rules: Option<bool>,
}

#[derive(Clone, Debug)]
struct Item {
    number: usize,
    caption: String,
    puzzle: Puzzle,
    rating: Option<Rating>,
    solution: Option<Solution>,
}

impl Booklet {
    /// A booklet with no puzzle yet. Any `title` is safe.
    #[must_use]
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ..Self::default()
        }
    }

    /// Prints on paper of this size. Without one, the pages fit both A4 and Letter.
    #[must_use]
    pub fn page_size(mut self, size: PageSize) -> Self {
        self.page_size = Some(size);
        self
    }

    /// Puts so many puzzles on a page, from 1 to 12. Another number counts as the nearest of those.
    #[must_use]
    pub fn per_page(mut self, puzzles: usize) -> Self {
        self.per_page = Some(puzzles.clamp(1, MOST_ON_A_PAGE));
        self
    }

    /// Whether to print the [rules in words](Puzzle::rules_in_words). Unasked, they stand on the pages
    /// that have a puzzle with more rules than its rows, columns and boxes, or with jigsaw regions.
    #[must_use]
    pub fn rules_in_words(mut self, is_printed: bool) -> Self {
        self.rules = Some(is_printed);
        self
    }

    /// Adds the next puzzle. The rating and the solution are printed as given, unchecked.
    pub fn push(
        &mut self,
        puzzle: impl Into<Puzzle>,
        rating: Option<Rating>,
        solution: Option<&Solution>,
    ) {
        self.push_captioned("", puzzle, rating, solution);
    }

    /// The same with a `caption` beside its number, such as a name or a date. Any text is safe.
    pub fn push_captioned(
        &mut self,
        caption: impl Into<String>,
        puzzle: impl Into<Puzzle>,
        rating: Option<Rating>,
        solution: Option<&Solution>,
    ) {
        self.items.push(Item {
            number: self.items.len() + 1,
            caption: caption.into(),
            puzzle: puzzle.into(),
            rating,
            solution: solution.cloned(),
        });
    }

    /// One HTML page that needs no other file, no script and no network.
    #[must_use]
    pub fn to_html(&self) -> String {
        let title = escaped(&self.title);
        let mut pages = self.pages(&title, false);
        pages.extend(self.pages("Solutions", true));
        let close = |(number, page): (usize, &String)| {
            format!("{page}<footer>{number}</footer>\n</section>\n")
        };
        let pages = String::from_iter((1..).zip(&pages).map(close));
        let PageSize { width, height } = self.page_size.unwrap_or(PageSize::COMMON);
        let [width, height] = [width, height].map(|edge| format!("{}.{}mm", edge / 10, edge % 10));
        let size = self.page_size.map(|_| format!("; size: {width} {height}"));
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n@page {{ margin: 0{} }}\n\
             html {{ --width: {width}; --height: {height} }}\n{STYLE}</style>\n{pages}</html>\n",
            size.unwrap_or_default(),
        )
    }

    /// The pages of the puzzles or of the solutions, each without its end.
    fn pages(&self, heading: &str, are_solved: bool) -> Vec<String> {
        let page = self.page_size.unwrap_or(PageSize::COMMON);
        let width = usize::from(page.width / 10) - FRAME[0];
        let height = usize::from(page.height / 10) - FRAME[1];
        let items = (self.items.iter()).filter(|item| !are_solved || item.solution.is_some());
        let (items, mut pages) = (Vec::from_iter(items), Vec::new());
        let class = if are_solved { " class=\"solved\"" } else { "" };
        let chosen = self.per_page.filter(|_| !are_solved);
        for alike in items.chunk_by(|a, b| chosen.is_some() || a.is_large() == b.is_large()) {
            let least = [PUZZLE_WIDTHS, SOLUTION_WIDTHS][usize::from(are_solved)]
                [usize::from(alike[0].is_large())];
            let fitting = (width / least).max(1) * (height / (least + CAPTION)).max(1);
            let count = chosen.unwrap_or(fitting.min(MOST_ON_A_PAGE));
            // The number of columns that leaves the grids largest.
            let edge = |&columns: &usize| {
                (width / columns).min((height / count.div_ceil(columns)).saturating_sub(CAPTION))
            };
            let columns = (1..=count).rev().max_by_key(edge).unwrap_or(1);
            let rows = count.div_ceil(columns);
            for items in alike.chunks(count) {
                let has_variant = items.iter().any(|item| item.is_variant());
                let has_rules = !are_solved && self.rules.unwrap_or(has_variant);
                let (shared, own) = rules(items, has_rules);
                let figure = |(item, rules): (&&Item, String)| item.figure(are_solved, &rules);
                pages.push(format!(
                    "<section>\n<h1>{heading}</h1>\n{shared}\
                     <div{class} style=\"--columns: {columns}; --rows: {rows}\">\n{}</div>\n",
                    String::from_iter(items.iter().zip(own).map(figure)),
                ));
            }
        }
        pages
    }
}

impl Item {
    fn is_large(&self) -> bool {
        self.puzzle.side() > 9
    }

    fn is_variant(&self) -> bool {
        self.puzzle.has_rules() || self.puzzle.has_marks() || self.puzzle.layout().is_jigsaw()
    }

    fn figure(&self, is_solved: bool, rules: &str) -> String {
        let mut picture = self.puzzle.picture();
        if let Some(solution) = self.solution.as_ref().filter(|_| is_solved) {
            picture = picture.solution(solution);
        }
        let mut drawing = picture.drawing(|_| true);
        // Grids are printed at one size, whichever of their edges happen to have clues.
        let is_outside =
            |rule: &Rule| matches!(rule, Rule::LittleKiller { .. } | Rule::Outside { .. });
        if self.puzzle.rules().any(is_outside) {
            let corner = |at: usize, by| Point::center((at, at)).offset(by, by);
            let corners = [corner(0, -MARGIN), corner(self.puzzle.side() - 1, MARGIN)];
            drawing.line(corners, Stroke::new(Color::WHITE).width(0));
        }
        let mut caption = format!("<b>{}</b>", self.number);
        if !self.caption.is_empty() {
            caption += &format!("<i>{}</i>", escaped(&self.caption));
        }
        if let Some(rating) = self.rating {
            caption += &format!("<span>Rating {rating}, {}</span>", rating.level());
        }
        format!(
            "<figure><figcaption>{caption}</figcaption>\n{}{rules}</figure>\n",
            drawing.to_svg(),
        )
    }
}

/// A paragraph of the rules that all the puzzles of a page share, and one of the rest for each.
fn rules(items: &[&Item], are_printed: bool) -> (String, Vec<String>) {
    let words = |item: &&Item| match are_printed {
        true => sentences(&item.puzzle),
        false => Vec::new(),
    };
    let all = Vec::from_iter(items.iter().map(words));
    let paragraph = |own: &Vec<String>, is_shared: bool| {
        let mut sentences = own.clone();
        sentences.retain(|one| all.iter().all(|other| other.contains(one)) == is_shared);
        match sentences.is_empty() {
            true => String::new(),
            false => format!("<p>{}</p>\n", escaped(&sentences.join(" "))),
        }
    };
    let rest = all.iter().map(|own| paragraph(own, false));
    (paragraph(&all[0], true), rest.collect())
}

/// The rules, and what a reader may still wonder about.
fn sentences(puzzle: &Puzzle) -> Vec<String> {
    let has = |test: fn(&Rule) -> bool| puzzle.rules().any(test);
    let has_negative = has(|rule| {
        use Rule::{NegativeRatio, NegativeXv, NoDot, NonConsecutive};
        matches!(
            rule,
            NonConsecutive | NegativeRatio | NegativeXv | NoDot { .. }
        )
    });
    let mut sentences = puzzle.rules_in_words();
    for (is_said, sentence) in [
        (
            !has_negative
                && has(|rule| matches!(rule, Rule::Difference { .. } | Rule::Ratio { .. })),
            "Not every possible dot is shown.",
        ),
        (
            !has_negative && has(|rule| matches!(rule, Rule::X(_) | Rule::V(_))),
            "Not every possible X or V is shown.",
        ),
        (
            has(|rule| matches!(rule, Rule::Renban(_)))
                && has(|rule| matches!(rule, Rule::Whispers { .. })),
            "Renban lines are broad and pink, and whispers lines thin.",
        ),
        (
            has(|rule| matches!(rule, Rule::Cage { .. }))
                && has(|rule| matches!(rule, Rule::KenKen { .. })),
            "Only a cage with a sign may have a digit twice.",
        ),
    ] {
        sentences.extend(is_said.then(|| sentence.into()));
    }
    sentences
}

fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    text.replace(char::is_control, " ")
}

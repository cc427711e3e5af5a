//! The options for the pages that `--html` prints.

use clap::Args;
use sudoku_core::render::{Booklet, PageSize};

#[derive(Debug, Args)]
pub(super) struct Book {
    /// The heading of the --html page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku", requires = "html")]
    title: String,
    /// A caption for each puzzle in turn; the last is repeated. An n in curly braces is its number in the seed, from 1
    #[arg(long, value_name = "TEXT", requires = "html")]
    caption: Vec<String>,
    /// The paper: a4, a5, letter, or a size such as 6x9in [default: what fits A4 and Letter]
    #[arg(long, visible_alias = "page", value_name = "SIZE", requires = "html")]
    page_size: Option<PageSize>,
    /// The puzzles on a page, up to 12 [default: as many as fit at a good size]
    #[arg(long, value_name = "N", requires = "html")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=12))]
    per_page: Option<u8>,
    /// Whether to print the rules in words [default: for variants]
    #[arg(
        long,
        value_name = "yes|no",
        requires = "html",
        hide_possible_values = true
    )]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    print_rules: Option<bool>,
}

impl Book {
    pub(super) fn empty(&self) -> Booklet {
        let mut booklet = Booklet::new(&self.title);
        if let Some(size) = self.page_size {
            booklet = booklet.page_size(size);
        }
        if let Some(puzzles) = self.per_page {
            booklet = booklet.per_page(puzzles.into());
        }
        if let Some(is_printed) = self.print_rules {
            booklet = booklet.rules_in_words(is_printed);
        }
        booklet
    }

    /// That of the puzzle at this `place` in the booklet, which has this `number` in its seed.
    pub(super) fn caption(&self, place: u64, number: u64) -> String {
        let own = usize::try_from(place)
            .ok()
            .and_then(|at| self.caption.get(at));
        let text = own.or(self.caption.last()).map_or("", String::as_str);
        text.replace("{n}", &(number + 1).to_string())
    }
}

//! A web address with a puzzle's cells in its path or in one of its parameters.

use percent_encoding::percent_decode_str;

use super::one_line;
use crate::format::text::line::Line;
use crate::format::types::{Options, Outcome, Warning};

/// The rule of such a page is not among the cells.
const VARIANTS: [&str; 6] = [
    "jigsaw", "killer", "sudokux", "windoku", "diagonal", "hyper",
];

pub(crate) fn read(line: &Line, options: &Options) -> Option<Outcome> {
    let is_link = |word: &&str| word.contains("://") || (word.contains('=') && word.contains('&'));
    let address = line.text.split_whitespace().find(is_link)?.to_lowercase();
    let as_written = one_line::read(line, options).filter(Result::is_ok);
    let outcome = as_written.or_else(|| {
        let text = percent_decode_str(&line.text).decode_utf8_lossy();
        let text = text.replace(['?', '&'], "/").replace(".htm", "/htm");
        one_line::read(&line.with(text), options)
    })?;
    Some(outcome.map(|record| {
        let is_plain = options.variants.is_empty() && !record.to_puzzle().layout().is_jigsaw();
        match is_plain && VARIANTS.iter().any(|name| address.contains(name)) {
            true => record.with_warning(Warning::VariantLink),
            false => record,
        }
    }))
}

//! Takes from a row what is not its cells, and leaves each cell in its column.

use alloc::{format, string::String, vec::Vec};

use super::line::error_value;
use crate::format::characters::{is_separator, narrow};

/// The row in plain characters, without a remark or the labels on its pencil marks.
pub(crate) fn row(text: &str) -> String {
    let mut text: String = text.chars().map(narrow).collect();
    text = without_labels(&text).unwrap_or(text);
    if text.contains("e+01") {
        text = text
            .split_inclusive(is_separator)
            .map(without_exponent)
            .collect();
    }
    text.truncate(remark(&text));
    text
}

/// A word and its separator, with a float such as `1.300e+01` written as a whole number.
fn without_exponent(piece: &str) -> String {
    let word = piece.trim_end_matches(is_separator);
    match word.parse::<f64>() {
        Ok(number) if word.ends_with("e+01") && number == f64::from(number as u8) => {
            format!("{:<1$}{2}", number as u8, word.len(), &piece[word.len()..])
        }
        _ => piece.into(),
    }
}

/// The line without the tags that a forum puts round code.
pub(crate) fn without_tags(text: &str) -> Option<String> {
    let plain = || text.replace("[code]", "").replace("[/code]", "");
    text.contains("code]").then(plain)
}

/// Whether the whole of `text` is a remark.
pub(crate) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(['#', '%', '/']) && remark(text) == 0
}

/// Where a remark starts, or else the end.
fn remark(text: &str) -> usize {
    if text.trim_start().starts_with('%') || text.trim_start().starts_with("//") {
        return 0;
    }
    let mut hashes = text.match_indices('#').map(|(at, _)| at);
    let hash = hashes.find(|&at| error_value(&text[at..]).is_none());
    (hash.into_iter().chain(text.find(" //")).min()).unwrap_or(text.len())
}

/// A short row or a classic puzzle whose blanks are `#`, with another blank, so that it is no comment.
pub(crate) fn without_hashes(text: &str) -> Option<String> {
    let is_cell = |c: char| matches!(c, '1'..='9' | '#');
    let is_plain = text.contains('#') && text.chars().all(|c| is_cell(c) || is_separator(c));
    let cells = is_plain.then(|| text.matches(is_cell).count())?;
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    // `# 1 2 3` is a comment.
    let is_small = matches!(cells, 4 | 6)
        && text.split(|c| !is_cell(c)).all(|word| word.len() <= 1)
        && text.trim_start().rfind('#') > Some(0);
    (cells == 9 || is_small || (cells == 81 && has_digits)).then(|| text.replace('#', "*"))
}

/// Nine cells of pencil marks without what forum posts add to show a pattern: `*239`, `a12`, `1-23`.
fn without_labels(text: &str) -> Option<String> {
    let is_gap = |c: char| c.is_whitespace() || "|:│┃║".contains(c);
    let is_digit = |c: &char| matches!(c, '1'..='9');
    let words = Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty()));
    let counts = || words.iter().map(|w| w.chars().filter(is_digit).count());
    // No number of a large grid is this long.
    let has_runs = counts().any(|digits| digits > 2);
    // A blank, a letter by itself, or SudoCue's `u5` for a placed digit belongs to another form.
    let is_marks = |(word, digits): (&&str, usize)| {
        let is_other = matches!(*word, "-" | "_") || word.starts_with('u');
        let is_cell = digits == 0 && (word.contains(char::is_alphabetic) || !has_runs);
        !is_cell && word.len() <= digits + 4 && !word.contains(['0', '.', ',']) && !is_other
    };
    let is_row = counts().filter(|&digits| digits > 0).count() == 9
        && words.iter().zip(counts()).all(is_marks)
        && !words.iter().all(|word| word.len() == 9);
    let is_labelled =
        |word: &&str| word.contains(|c| !is_digit(&c) && !is_separator(c) || c == '#');
    let tidy = |piece: &str| {
        let word = piece.trim_end_matches(is_gap);
        let digits: String = word.chars().filter(is_digit).collect();
        let width = word.chars().count();
        format!("{digits:width$}{}", &piece[word.len()..])
    };
    (is_row && counts().any(|digits| digits > 1) && words.iter().any(is_labelled))
        .then(|| text.split_inclusive(is_gap).map(tidy).collect())
}

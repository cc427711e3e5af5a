//! What each character means.

use alloc::string::String;

/// The last side that `1-9` and `A-Z` are enough for.
pub(super) const LAST_LETTERED: usize = 35;

/// The ASCII character that a full-width one stands for.
#[inline]
pub(super) fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        _ => symbol,
    }
}

/// The value of a cell's symbol in a 9×9, 0 for a blank.
#[inline]
pub(super) fn value(symbol: char) -> Option<u8> {
    match narrow(symbol) {
        figure @ '0'..='9' => Some(figure as u8 - b'0'),
        '.' | '-' | '_' | '*' | 'x' | 'X' | '?' | '·' | '•' | '–' | '−' => Some(0),
        _ => None,
    }
}

/// How many characters of `text` are cells of a 9×9.
pub(super) fn cell_count(text: &str) -> usize {
    text.chars().filter_map(value).count()
}

/// The place of a letter in the alphabet, from 1.
pub(super) fn letter(symbol: char) -> Option<usize> {
    let place = narrow(symbol).to_digit(36)?.checked_sub(9)?;
    (place > 0).then_some(place as usize)
}

/// Whether lines are drawn with this. Some strokes are blanks too.
pub(super) fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '-' | '_' | '*' | '+' | '~' | '–' | '−' | '—')
}

/// Whether a character stands between cells, or between a puzzle and its neighbours.
#[inline]
pub(super) fn is_separator(symbol: char) -> bool {
    matches!(
        symbol,
        ',' | ';' | ':' | '|' | '!' | '/' | '=' | '#' | '"' | '\'' | '`' | '\u{1a}'
            | '[' | ']' | '(' | ')' | '{' | '}' | '，' | '；' | '：' | '｜' | '、'
            | '\u{2500}'..='\u{257f}' | '‘'..='”' | '\u{200b}' | '\u{feff}'
    ) || symbol.is_whitespace()
}

/// Whether a spreadsheet would take `text` for a formula, or would take a `'` off it.
pub(super) fn needs_guard(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\''])
}

/// Adds a piece of a line to a comment, without the separators round it.
pub(super) fn note(comment: &mut String, piece: &str) {
    let piece = piece.trim_matches(|c: char| c.is_whitespace() || ",;:|#\"'".contains(c));
    if !piece.is_empty() && !comment.is_empty() {
        comment.push(' ');
    }
    comment.push_str(piece);
}

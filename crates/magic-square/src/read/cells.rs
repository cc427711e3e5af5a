//! Cuts the text of a row into cells, and tells words from numbers.

use super::number::{is_blank, is_grouped, is_whole};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub(super) fn is_word(cell: &str) -> bool {
    let is_numeral = || {
        cell.contains(|c: char| c.is_ascii_digit())
            && (cell.chars()).all(|c| c.is_ascii_digit() || ".+-eE".contains(c))
    };
    cell.contains(char::is_alphabetic) && !is_blank(cell) && !is_numeral()
}

pub(super) fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic) && split(text).any(is_word)
}

/// The most numbers and marked blanks that stand in a row in `text`.
pub(super) fn longest_run(text: &str) -> usize {
    let cells = text.split(['/', '\\']).flat_map(split);
    let runs = cells.filter(|cell| !cell.is_empty()).scan(0, |run, cell| {
        *run = if is_word(cell) || cell.contains([':', '=']) {
            0
        } else {
            *run + 1
        };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || (!c.is_ascii_digit() && "\"'`\u{feff}\u{200b}“”‘’".contains(c))
}

fn is_ruled_separator(c: char) -> bool {
    matches!(c, ';' | '\t' | '&') || BARS.contains(&c)
}

pub(super) fn is_separator(c: char) -> bool {
    c == ',' || is_ruled_separator(c)
}

pub(super) fn without_frame(row: &str) -> &str {
    match row.trim_matches(is_space).strip_prefix(BARS) {
        Some(inner) => inner.strip_suffix(BARS).unwrap_or(inner),
        None => row,
    }
}

/// The cells, where every space and separator counts. An empty field is an empty string.
pub(super) fn split(row: &str) -> impl Iterator<Item = &str> {
    let row = without_frame(row);
    row.split(is_separator).flat_map(move |field| {
        let is_empty = field.len() < row.len() && field.chars().all(is_space);
        let words = field.split(is_space).filter(|cell| !cell.is_empty());
        words.chain(is_empty.then_some(""))
    })
}

/// What stands between the cells of a row whose numbers hold commas or spaces themselves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Delimiter {
    /// A semicolon, a tab, `&` or a bar.
    Ruled,
    /// A comma outside quotes.
    Comma,
    CommaAndSpace,
    Space,
}

impl Delimiter {
    /// The delimiter under which `row` is several cells, some with a decimal comma or with
    /// separated thousands.
    pub(super) fn of(row: &str) -> Option<Self> {
        let all = [Self::Ruled, Self::Comma, Self::CommaAndSpace, Self::Space];
        all.into_iter().find(|delimiter| {
            let (mut cells, mut joined) = (0, 0);
            for field in delimiter.fields(row).filter(|field| !field.is_empty()) {
                if field.contains(|c| is_separator(c) || is_space(c)) {
                    // Fields that are plainly marked may hold a fraction, to be refused by name.
                    let is_marked = matches!(delimiter, Self::Ruled | Self::Comma);
                    let is_fraction = is_marked && has_decimal_comma(field);
                    if !(is_grouped(field)
                        || is_fraction
                        || has_decimal_comma(field) && is_whole(field))
                    {
                        return false;
                    }
                    joined += 1;
                }
                cells += 1;
            }
            joined > 0 && cells > 1
        })
    }

    pub(super) fn fields(self, row: &str) -> impl Iterator<Item = &str> {
        let (mut is_quoted, row) = (false, without_frame(row));
        let pieces = row.split(move |c| match self {
            Self::Ruled => is_ruled_separator(c),
            Self::Comma => {
                is_quoted ^= c == '"';
                c == ',' && !is_quoted
            }
            Self::CommaAndSpace | Self::Space => c == ' ',
        });
        let is_spaced = matches!(self, Self::CommaAndSpace | Self::Space);
        let fields = pieces.map(move |piece| match self {
            Self::CommaAndSpace => piece.strip_suffix(',').unwrap_or(piece),
            _ => piece,
        });
        let fields = fields.map(|field| field.trim_matches(is_space));
        fields.filter(move |field| !(is_spaced && field.is_empty()))
    }
}

fn has_decimal_comma(field: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let parts = field
        .trim_start_matches(['-', '−', '–', '+'])
        .split_once(',');
    parts.is_some_and(|(whole, decimals)| is_digits(whole) && is_digits(decimals))
}

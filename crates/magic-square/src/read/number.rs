//! Reads one cell, with the decimal mark and the thousands separator that its square uses.

use alloc::{borrow::Cow, string::String};

use super::ParseErrorKind;
use crate::Integer;

const SEPARATORS: [char; 9] = [
    ',', '.', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '_',
];

/// What a point or a comma before the last three digits means, as in `1.000` or `1,250`.
#[derive(Clone, Copy, Default, PartialEq)]
enum Meaning {
    #[default]
    Unknown,
    Decimals,
    Thousands,
    /// Thousands, for no better reason than that decimals would fit the other cells badly.
    LikelyThousands,
}

/// How the cells of one square use the point and the comma.
#[derive(Clone, Copy, Default)]
pub(super) struct Notation {
    point: Meaning,
    comma: Meaning,
}

impl Notation {
    pub(super) fn of<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Self {
        let numbers = cells.map(unsigned).filter(|cell| !is_blank(cell));
        let meaning = |mark: char, other: char| {
            let doubtful = numbers
                .clone()
                .filter(|cell| doubtful_mark(cell) == Some(mark));
            if doubtful.clone().next().is_none() {
                return Meaning::Unknown;
            }
            let mut clear = numbers.clone().filter(|cell| doubtful_mark(cell).is_none());
            let is_decimal =
                |cell: &str, mark| cell.contains(mark) && separator(cell) != Some(mark);
            let decimals = clear.clone().any(|cell| is_decimal(cell, mark));
            let thousands =
                clear.any(|cell| separator(cell) == Some(mark) || is_decimal(cell, other));
            // A fixed three decimals would be zeros, and on every number.
            let is_uneven = numbers
                .clone()
                .any(|cell| !(cell.contains(mark) && cell.ends_with("000")));
            match (decimals, thousands) {
                (true, false) => Meaning::Decimals,
                (false, true) => Meaning::Thousands,
                (false, false) if is_uneven && (mark == ',' || doubtful.count() > 1) => {
                    Meaning::LikelyThousands
                }
                _ => Meaning::Unknown,
            }
        };
        Self {
            point: meaning('.', ','),
            comma: meaning(',', '.'),
        }
    }

    /// Whether a cell that might be a fraction is read as thousands.
    pub(super) fn is_guessed(self) -> bool {
        [self.point, self.comma].contains(&Meaning::LikelyThousands)
    }
}

/// The cell without its sign and Markdown's stars.
fn unsigned(cell: &str) -> &str {
    let bare = cell.trim_matches('*');
    bare.strip_prefix(['-', '−', '–', '+']).unwrap_or(bare)
}

/// The mark that stands between groups of three digits, if there is one.
fn separator(digits: &str) -> Option<char> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut rest = digits.trim_start_matches(is_digit);
    let mark = rest
        .chars()
        .next()
        .filter(|mark| SEPARATORS.contains(mark))?;
    if !(1..=3).contains(&(digits.len() - rest.len())) || digits.starts_with('0') {
        return None;
    }
    while let Some(group) = rest.strip_prefix(mark) {
        rest = group.trim_start_matches(is_digit);
        if group.len() - rest.len() != 3 {
            return None;
        }
    }
    let decimals = rest.strip_prefix(['.', ',']);
    (rest.is_empty() || decimals.is_some_and(|d| d.chars().all(is_digit))).then_some(mark)
}

/// The point or comma of a number such as `1.000`, which could also be its decimal mark.
fn doubtful_mark(digits: &str) -> Option<char> {
    separator(digits)
        .filter(|_| digits.matches(['.', ',']).count() == 1)
        .filter(|m| ".,".contains(*m))
}

/// Whether the cell is a number with separated thousands.
pub(super) fn is_grouped(cell: &str) -> bool {
    separator(unsigned(cell)).is_some()
}

/// Whether the cell is a whole number in some notation.
pub(super) fn is_whole(cell: &str) -> bool {
    let notation = Notation {
        point: Meaning::Thousands,
        comma: Meaning::Thousands,
    };
    !matches!(
        number::<i128>(cell, notation),
        Err(ParseErrorKind::NotANumber { .. })
    )
}

pub(super) fn number_or_blank<T: Integer>(
    cell: &str,
    notation: Notation,
) -> Result<Option<T>, ParseErrorKind> {
    (!is_blank(cell))
        .then(|| number(cell, notation))
        .transpose()
}

pub(super) fn number<T: Integer>(cell: &str, notation: Notation) -> Result<T, ParseErrorKind> {
    if is_blank(cell) {
        return Err(ParseErrorKind::Blank);
    }
    let shown = || -> String {
        let cut = cell.chars().nth(48).map(|_| '…');
        cell.chars().take(48).chain(cut).collect()
    };
    let digits = unsigned(cell);
    let meaning = match doubtful_mark(digits) {
        Some('.') => notation.point,
        Some(_) => notation.comma,
        None => Meaning::Thousands,
    };
    let digits: Cow<str> = match (separator(digits), meaning) {
        (_, Meaning::Unknown) if digits.ends_with("000") => {
            return Err(ParseErrorKind::AmbiguousNumber { text: shown() });
        }
        (Some(mark), Meaning::Thousands | Meaning::LikelyThousands) => {
            digits.replace(mark, "").into()
        }
        _ => without_exponent(digits).map_or(digits.into(), Cow::Owned),
    };
    // NumPy and spreadsheets write whole numbers as `8.`, `8.0` and `8,0`.
    let (digits, decimals) = digits.split_once(['.', ',']).unwrap_or((&digits, ""));
    let is_whole = decimals.bytes().all(|byte| byte == b'0');
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) || !is_whole {
        return Err(ParseErrorKind::NotANumber { text: shown() });
    }
    let is_negative = cell.trim_matches('*').starts_with(['-', '−', '–']);
    let value = digits
        .parse::<u128>()
        .ok()
        .and_then(|size| match is_negative {
            true => T::from(0_i128.checked_sub_unsigned(size)?),
            false => T::from(size),
        });
    value.ok_or_else(|| ParseErrorKind::OutOfRange {
        text: shown(),
        cell_type: core::any::type_name::<T>(),
    })
}

/// Turns `1.60e+01` into `16`. A number such as `1.6e+09` may have been rounded, and is left alone.
fn without_exponent(text: &str) -> Option<String> {
    let (mantissa, exponent) = text.split_once(['e', 'E'])?;
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (moved, rest) = decimals.split_at_checked(exponent.parse().ok()?)?;
    (rest.bytes().all(|byte| byte == b'0')).then(|| [whole, moved].concat())
}

pub(super) fn is_blank(cell: &str) -> bool {
    let words = ["x", "none", "null", "nan", "na", "<na>"];
    cell.chars().all(|c| ".·_?*-–—□".contains(c))
        || words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

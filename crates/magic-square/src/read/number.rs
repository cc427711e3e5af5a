//! Reads one cell.

use alloc::string::String;

use super::ParseErrorKind;
use super::line::is_blank;
use crate::Integer;

pub(super) fn number_or_blank<T: Integer>(cell: &str) -> Result<Option<T>, ParseErrorKind> {
    (!is_blank(cell)).then(|| number(cell)).transpose()
}

pub(super) fn number<T: Integer>(cell: &str) -> Result<T, ParseErrorKind> {
    if is_blank(cell) {
        return Err(ParseErrorKind::Blank);
    }
    let shown = || -> String {
        let cut = cell.chars().nth(48).map(|_| '…');
        cell.chars().take(48).chain(cut).collect()
    };
    let bare = cell.trim_matches('*');
    let negative = bare.strip_prefix(['-', '−', '–']);
    let digits = negative.or(bare.strip_prefix('+')).unwrap_or(bare);
    let plain = without_exponent(digits);
    let digits = plain.as_deref().unwrap_or(digits);
    // NumPy and spreadsheets write whole numbers as `8.` and `8.0`. `8.000` may mean thousands.
    let (digits, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let is_whole = decimals.len() != 3 && decimals.bytes().all(|byte| byte == b'0');
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) || !is_whole {
        return Err(ParseErrorKind::NotANumber { text: shown() });
    }
    let value = digits.parse::<u128>().ok().and_then(|size| match negative {
        Some(_) => T::from(0_i128.checked_sub_unsigned(size)?),
        None => T::from(size),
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

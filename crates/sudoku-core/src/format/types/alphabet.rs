//! The symbols that stand for the digits.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use crate::Symbols;
use crate::format::characters::{is_separator, narrow};
use crate::model::MAX_SIDE;

/// The symbols of the digits from 1 up, for a file that does not use `1-9` and then `A-Z`.
///
/// It parses from the symbols in order. `-` makes a range, which may run from digits into letters.
/// Case matters only if the alphabet has a letter in both cases.
///
/// ```
/// use sudoku_core::format::{Alphabet, Reader};
///
/// assert_eq!("0-F".parse::<Alphabet>()?.to_string(), "0123456789ABCDEF");
/// let mut reader = Reader::from_text("W..D .R.O O... ..O.").alphabet("WORD".parse()?);
/// assert_eq!(reader.next().unwrap()?.to_puzzle().to_string(), "1..4.3.22.....2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet(Vec<char>);

/// Why a text is not an [`Alphabet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AlphabetError {
    /// It has this many symbols: none, or more than 64.
    #[error("an alphabet has 1 to {MAX_SIDE} symbols, but this has {0}")]
    Length(usize),
    /// This symbol stands twice.
    #[error("{0:?} stands twice in the alphabet")]
    Repeated(char),
    /// This symbol is `.`, `-` or a separator.
    #[error("{0:?} cannot be a digit: it is a blank or a separator")]
    Reserved(char),
    /// A range runs backwards, or over symbols that are not letters or digits.
    #[error("{0}-{1} is not a range of digits or letters")]
    Range(char, char),
}

impl Alphabet {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The digit that `symbol` stands for.
    pub(crate) fn value(&self, symbol: char) -> Option<usize> {
        let find = |is: &dyn Fn(&char) -> bool| self.0.iter().position(is);
        let folded = || find(&|&own| narrow(own).to_lowercase().eq(narrow(symbol).to_lowercase()));
        find(&|&own| own == symbol).or_else(folded).map(|at| at + 1)
    }
}

impl From<Alphabet> for Symbols {
    fn from(alphabet: Alphabet) -> Self {
        Self::of(alphabet.0)
    }
}

fn range(first: char, last: char) -> Option<Vec<char>> {
    let symbols: Vec<char> = if first.is_ascii_digit() && last.is_ascii_alphabetic() {
        let a = if last.is_ascii_lowercase() { 'a' } else { 'A' };
        (first..='9').chain(a..=last).collect()
    } else {
        (first..=last).collect()
    };
    (first < last && symbols.iter().all(|symbol| symbol.is_alphanumeric())).then_some(symbols)
}

impl FromStr for Alphabet {
    type Err = AlphabetError;

    fn from_str(text: &str) -> Result<Self, AlphabetError> {
        let written: Vec<char> = text.trim().chars().collect();
        let (mut rest, mut symbols) = (&written[..], Vec::new());
        while let [first, after @ ..] = rest {
            if let ['-', last, after @ ..] = after {
                symbols.extend(range(*first, *last).ok_or(AlphabetError::Range(*first, *last))?);
                rest = after;
            } else {
                symbols.push(*first);
                rest = after;
            }
            if symbols.len() > MAX_SIDE {
                return Err(AlphabetError::Length(symbols.len() + rest.len()));
            }
        }
        for (at, &symbol) in symbols.iter().enumerate() {
            if is_separator(symbol) || matches!(symbol, '.' | '-') {
                return Err(AlphabetError::Reserved(symbol));
            }
            if symbols[..at].contains(&symbol) {
                return Err(AlphabetError::Repeated(symbol));
            }
        }
        match symbols.len() {
            0 => Err(AlphabetError::Length(0)),
            _ => Ok(Self(symbols)),
        }
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().collect::<String>())
    }
}

//! How a puzzle writes its digits.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::{Digit, MAX_SIDE};

/// How a puzzle writes its digits, such as `0-F`, `A-P` or numbers from 0.
///
/// A puzzle that was read has those of its text. To choose others, convert an
/// [`Alphabet`](crate::format::Alphabet).
///
/// ```
/// use sudoku_core::{Digit, Puzzle};
///
/// let puzzle: Puzzle = "A..D .C.B B... .D.A".parse()?;
/// let symbols = puzzle.symbols().unwrap();
/// assert_eq!(symbols.to_line(puzzle.solve()?.values()), "ABCDDCABBADCCDBA");
/// assert_eq!(symbols.digit("c"), Digit::new(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Symbols {
    /// The first `count` are the symbols of the digits from 1. Any further digit is a number.
    characters: [char; MAX_SIDE],
    count: u8,
    is_from_zero: bool,
}

impl Symbols {
    /// Decimal numbers from 1.
    pub(crate) const NUMBERS: Self = Self {
        characters: ['\0'; MAX_SIDE],
        count: 0,
        is_from_zero: false,
    };

    pub(crate) const NUMBERS_FROM_ZERO: Self = Self {
        is_from_zero: true,
        ..Self::NUMBERS
    };

    pub(crate) fn of(characters: impl IntoIterator<Item = char>) -> Self {
        let mut symbols = Self::NUMBERS;
        for (slot, character) in symbols.characters.iter_mut().zip(characters) {
            *slot = character;
            symbols.count += 1;
        }
        symbols
    }

    /// Whether each digit of a grid of this side is one character.
    pub(crate) fn are_characters(&self, side: usize) -> bool {
        side <= usize::from(self.count).max(9)
    }

    /// How `digit` is written.
    #[must_use]
    pub fn symbol(&self, digit: Digit) -> String {
        match self.characters[..self.count.into()].get(digit.index()) {
            Some(&character) => character.into(),
            None => (digit.get() - u8::from(self.is_from_zero)).to_string(),
        }
    }

    /// The digit that a player means by `text`. Case matters only where two symbols differ by it.
    #[must_use]
    pub fn digit(&self, text: &str) -> Option<Digit> {
        let count = match self.count {
            0 => MAX_SIDE,
            count => count.into(),
        };
        let digits = || (0..count).map(Digit::from_index);
        let folded = || digits().find(|&d| self.symbol(d).to_lowercase() == text.to_lowercase());
        digits().find(|&d| self.symbol(d) == text).or_else(folded)
    }

    /// The values of a puzzle or a solution on one line, with `.` for a blank. Numbers have spaces
    /// between them.
    #[must_use]
    pub fn to_line(&self, values: &[u8]) -> String {
        let text = |&value| Digit::new(value).map_or(".".into(), |digit| self.symbol(digit));
        let is_tight = self.are_characters(values.len().isqrt());
        Vec::from_iter(values.iter().map(text)).join(if is_tight { "" } else { " " })
    }
}

impl fmt::Debug for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = (0..self.count.max(3).into()).map(|at| self.symbol(Digit::from_index(at)));
        f.debug_list().entries(shown).finish()
    }
}

//! What can be wrong with a problem.

use alloc::string::String;

/// Why an item, an option or a request was refused. Labels and ids appear as `Debug` prints them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Two items have this label.
    #[error("item {0} is declared twice")]
    DuplicateItem(String),
    /// An option has an item that was never added.
    #[error("item {0} is not declared")]
    UnknownItem(String),
    /// An option has this item more than once.
    #[error("item {0} appears twice in one option")]
    RepeatedItem(String),
    /// An option gives a colour to this primary item.
    #[error("item {0} is primary, so it cannot have a colour")]
    ColoredPrimary(String),
    /// The range of this item's multiplicity is empty.
    #[error("the lower bound of item {0} is above its upper bound")]
    EmptyMultiplicity(String),
    /// No option has the id that was to be forced.
    #[error("no option has the id {0}")]
    UnknownOption(String),
    /// Several options have the id that was to be forced.
    #[error("more than one option has the id {0}")]
    AmbiguousOption(String),
    /// The problem would pass its limit of size.
    #[error("a problem holds at most 2^31 entries, and as many items and options")]
    TooLarge,
    /// The memory for a larger problem could not be had.
    #[error("there is not enough memory for the problem")]
    OutOfMemory,
    /// In text, this name is empty or holds white space, `:` or `|`.
    #[error("{0} is not a name: a name is not empty and has no space, `:` or `|`")]
    BadName(String),
    /// In text, this word is not a multiplicity and a name.
    #[error("{0} is not like `2|name` or `2:3|name`, with bounds below 2^32")]
    BadMultiplicity(String),
    /// In text, this secondary item has a multiplicity.
    #[error("item {0} is secondary, so it cannot have a multiplicity")]
    SecondaryMultiplicity(String),
    /// In text, the line of items has two bars.
    #[error("a second `|` among the items; one separates the primary from the secondary")]
    SecondBar,
    /// The text format needs a primary item, and there is none.
    #[error("there is no primary item; the first line that is not a comment lists the items")]
    NoPrimaryItem,
    /// The option at this position, from 0, has no item, and so has no text.
    #[error("the option at position {0} has no item, so it cannot be written")]
    EmptyOption(usize),
    /// Two colours would be written with this name.
    #[error("two colours are both written {0}")]
    DuplicateColor(String),
    /// The bytes are not text.
    #[error("the text is not UTF-8 or UTF-16")]
    Encoding,
    /// In text, this word of an option starts with a bar and is not a cost.
    #[error("{0} is not a cost like `|25`: an option costs a whole number from 0 to 2^64 - 1")]
    BadCost(String),
    /// In a matrix, this entry is neither 0 nor 1.
    #[error("{entry} in column {column} is not 0 or 1")]
    #[non_exhaustive]
    BadEntry {
        /// The entry as it is written.
        entry: String,
        /// Its column, from 1.
        column: usize,
    },
    /// In a matrix, a row is longer or shorter than most.
    #[error("the row has {found} entries, but the matrix has {expected} columns")]
    #[non_exhaustive]
    RowLength {
        /// The entries of this row.
        found: usize,
        /// The entries of most rows.
        expected: usize,
    },
    /// The text is a single line, which does not look like a list of items.
    #[error("there is no option")]
    NoOption,
    /// In a matrix, a field starts with a double quote and does not end.
    #[error("a double quote is never closed")]
    OpenQuote,
    /// The text was to be a matrix, and has no row.
    #[error("there is no row of 0 and 1")]
    NoRows,
}

/// A label or an id, for an error.
pub(super) fn quote(label: &(impl core::fmt::Debug + ?Sized)) -> String {
    alloc::format!("{label:?}")
}

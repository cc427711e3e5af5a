//! Reads and writes puzzles, in the forms that people save them in.
//!
//! [`Reader`] streams a file of any length and works out each record's [`Format`] and size, and
//! [`Writer`] streams records out. For a single puzzle, use [`str::parse`] and
//! [`Puzzle::to_text`](crate::Puzzle::to_text).
//!
//! ```
//! use sudoku_core::format::Reader;
//!
//! let text = "\
//! Two puzzles, one of them cut short
//! 68....7.3723....15....2...9.5...8........12.41.6..2.3.5.12.3..834..795.1.....53.. hard
//! .........7..1..4..3.6....2..8..5...9.........5...2..6..1....9.3..4..8..7..2.6...
//! ";
//! let mut reader = Reader::from_text(text);
//! let record = reader.next().unwrap()?;
//! assert_eq!((record.line(), record.comment()), (2, Some("hard")));
//! assert_eq!(record.to_sudoku()?.givens().count(), 33);
//! let error = reader.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "line 3: found 80 cells, but a puzzle has 81");
//! # Ok::<(), sudoku_core::format::ReadError>(())
//! ```

// Text passes through `stages`: `decode` makes lines, `cut` and `rows` make blocks of them,
// `recognise` picks each block's module in `forms`, `recover` deals with damaged grids, and `join`
// adds what follows a puzzle to it. Every form gives its cells to the one parser in `text`.
// Each module below uses only those above it.
mod characters;

mod types;

mod text;

mod variants;

mod forms;

mod stages;
mod write;

mod reader;

mod parse;

pub use reader::Reader;
pub use types::{
    Alphabet, AlphabetError, Format, ReadError, ReadErrorKind, Record, UnknownFormat, Warning,
    WriteError,
};
#[cfg(feature = "f-puzzles")]
pub(crate) use variants::editors::{HISTORY_KEY, with_history};
pub use write::Writer;

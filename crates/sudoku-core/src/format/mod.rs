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

// Bytes become `lines`, `classify` says what each line is, and `records` sends it on.
// Classic grids have quick routines of their own in `one_line`, `fields` and `rows`.
// Other sides and pencil marks go through `any_line` or `block`, and then `cells`.
// Forms with a syntax of their own are in `foreign` and `document`. `encode` chooses how to write.
mod alphabet;
mod any_line;
mod any_row;
mod block;
mod boxes;
mod captions;
mod cells;
mod classify;
mod document;
mod encode;
mod error;
mod fields;
mod foreign;
mod hodoku;
mod lines;
mod name;
mod one_line;
mod options;
mod parse;
mod plain;
mod previous;
mod reader;
mod record;
mod records;
mod rows;
mod sections;
mod structured;
mod symbols;
mod tokens;
mod utf16;
mod write_error;
mod writer;

pub use alphabet::{Alphabet, AlphabetError};
pub use error::{ReadError, ReadErrorKind};
pub use name::{Format, UnknownFormat};
pub use reader::Reader;
pub use record::Record;
pub use write_error::WriteError;
pub use writer::Writer;

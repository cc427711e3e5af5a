//! Streams records out in one format.

use alloc::string::String;
use core::fmt;

use super::encode::{encode, opening};
use crate::format::types::{Format, Record, WriteError};

/// Writes records one after another, in constant memory, so that a [`Reader`](crate::format::Reader) gives
/// them back.
///
/// A record that the format cannot hold is an error and writes nothing, and writing can go on.
///
/// ```
/// use sudoku_core::format::{Format, Reader, Writer};
///
/// let mut writer = Writer::in_memory(Format::Csv);
/// for record in Reader::from_text("1..4.3.22....4.1 easy") {
///     writer.write(&record?)?;
/// }
/// assert_eq!(writer.into_inner(), "puzzle,solution,title,author,comment\n1..4.3.22....4.1,,,,easy\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Writer<W> {
    output: W,
    /// Chosen by the constructor, so that the type needs no trait from `std`.
    write: fn(&mut W, &str) -> Result<(), WriteError>,
    format: Format,
    text: String,
    /// What stands before the next record.
    before: &'static str,
    has_own_symbols: bool,
}

#[cfg(feature = "std")]
impl<W: std::io::Write> Writer<W> {
    /// Writes to a file or any other sink, with one call a record. Give a file a buffer.
    pub fn new(output: W, format: Format) -> Self {
        Self::with(output, format, |output, text| {
            output
                .write_all(text.as_bytes())
                .map_err(|error| WriteError::Io {
                    kind: error.kind(),
                    message: alloc::format!("{error}"),
                })
        })
    }
}

impl Writer<String> {
    /// Writes to a string. This works without `std`.
    #[must_use]
    pub fn in_memory(format: Format) -> Self {
        Self::with(String::new(), format, |output, text| {
            output.push_str(text);
            Ok(())
        })
    }
}

impl<W> Writer<W> {
    fn with(output: W, format: Format, write: fn(&mut W, &str) -> Result<(), WriteError>) -> Self {
        let (text, before) = (String::new(), opening(format));
        Self {
            output,
            write,
            format,
            text,
            before,
            has_own_symbols: false,
        }
    }

    /// Writes each plain grid in its puzzle's own [symbols](crate::Puzzle::symbols), and not as
    /// `1-9A-Z`. Pencil marks keep the latter if the puzzle's are numbers.
    #[must_use]
    pub fn keep_symbols(mut self) -> Self {
        self.has_own_symbols = true;
        self
    }

    /// Writes a record, after the table's header if it is the first, or an empty line if the last
    /// had several lines.
    ///
    /// # Errors
    /// The format has no place for a rule, the boxes or the given marks, or is only read, or the
    /// output fails.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        self.text.clear();
        self.text.push_str(self.before);
        let symbols = record.symbols().filter(|_| self.has_own_symbols);
        encode(record, self.format, symbols, &mut self.text)?;
        let has_rows = self.text[self.before.len()..].trim_end().contains('\n');
        self.before = if has_rows { "\n" } else { "" };
        (self.write)(&mut self.output, &self.text)
    }

    /// The output, to flush it.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.output
    }

    /// The output. Nothing is held back, and no format needs an ending.
    pub fn into_inner(self) -> W {
        self.output
    }
}

impl<W> fmt::Debug for Writer<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer")
            .field("format", &self.format)
            .finish_non_exhaustive()
    }
}

//! The iterator over the records of a file.

use core::{fmt, iter::FusedIterator};

use super::lines::{Lines, Next};
use super::records::Records;
use super::{Alphabet, Format, ReadError, ReadErrorKind, Record, one_line};
use crate::{Layout, LayoutError, Variant};

/// The bytes asked of the input at a time.
const BLOCK: usize = 64 << 10;

/// The puzzles of a file or a string, in order, in constant memory.
///
/// A record that cannot be read is one `Err`, and reading goes on after it. Titles, headers,
/// comments and rules are passed over, and so is a full grid that solves the puzzle just before it.
/// Input with no puzzle yields nothing. A line of 81 digits and blanks is read with no allocation.
///
/// ```
/// use sudoku_core::format::{Format, Reader};
///
/// let dashes = "-".repeat(81);
/// assert!(Reader::from_text(&dashes).next().unwrap().is_err()); // a puzzle, or a rule?
/// for record in Reader::from_text(&dashes).format(Format::Line) {
///     assert_eq!(record?.to_sudoku()?, sudoku_core::Sudoku::EMPTY);
/// }
/// # Ok::<(), sudoku_core::format::ReadError>(())
/// ```
#[must_use = "a reader reads nothing until it is iterated"]
pub struct Reader<R> {
    input: R,
    /// Chosen by the constructor, so that the type needs no trait from `std`.
    read: fn(&mut R, &mut [u8]) -> Result<usize, ReadErrorKind>,
    lines: Lines,
    records: Records,
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Reader<R> {
    /// Reads from a file, standard input or any other source, which needs no buffer of its own.
    ///
    /// The text is UTF-8, or UTF-16 with a byte-order mark. Titles may be in any 8-bit encoding.
    pub fn new(input: R) -> Self {
        Self::with(input, BLOCK, |input, buffer| {
            loop {
                match input.read(buffer) {
                    Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                    result => {
                        return result.map_err(|error| ReadErrorKind::Io {
                            kind: error.kind(),
                            message: alloc::format!("{error}"),
                        });
                    }
                }
            }
        })
    }
}

impl<'a> Reader<&'a [u8]> {
    /// Reads from a string. This works without `std`.
    pub fn from_text(text: &'a str) -> Self {
        Self::with(
            text.as_bytes(),
            text.len().clamp(1, BLOCK),
            |text, buffer| {
                let (piece, rest) = text.split_at(buffer.len().min(text.len()));
                buffer[..piece.len()].copy_from_slice(piece);
                *text = rest;
                Ok(piece.len())
            },
        )
    }
}

impl<R> Reader<R> {
    fn with(
        input: R,
        block: usize,
        read: fn(&mut R, &mut [u8]) -> Result<usize, ReadErrorKind>,
    ) -> Self {
        Self {
            input,
            read,
            lines: Lines::new(block),
            records: Records::default(),
        }
    }

    /// Expects `format`, instead of working it out.
    pub fn format(mut self, format: Format) -> Self {
        let format = if format == Format::Sdk {
            Format::Grid
        } else {
            format
        };
        self.records.configure(|options| options.format = format);
        self
    }

    /// Expects grids of this side. Any other is an error.
    ///
    /// # Errors
    /// The side is 0 or above 64.
    pub fn size(mut self, side: usize) -> Result<Self, LayoutError> {
        Layout::without_boxes(side)?;
        self.records.configure(|options| options.size = Some(side));
        Ok(self)
    }

    /// Expects these symbols. Their number is the side, unless a size or a layout is set too.
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.records
            .configure(|options| options.alphabet = Some(alphabet));
        self
    }

    /// Gives every grid this side and these boxes. Messages call this the option `box`.
    ///
    /// By default the boxes are those drawn in the text, or else those of [`Layout::new`]. A record
    /// in a format that states its boxes, such as f-puzzles JSON, is an error if they differ.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.records
            .configure(|options| options.layout = Some(layout));
        self
    }

    /// Adds the rules of `variant` to every puzzle. It may be called for several.
    pub fn variant(mut self, variant: Variant) -> Self {
        self.records
            .configure(|options| options.variants.push(variant));
        self
    }

    /// The next record, if it needs no more input. This never waits.
    ///
    /// To work in batches and still answer a slow pipe at once, start a batch with `next` and add
    /// to it with this. `None` does not mean that the input has ended.
    #[inline]
    pub fn next_buffered(&mut self) -> Option<Result<Record, ReadError>> {
        self.advance(false)
    }

    #[inline(always)]
    fn advance(&mut self, may_read: bool) -> Option<Result<Record, ReadError>> {
        if self.records.is_idle() {
            while let Some(values) = self.lines.next_plain() {
                if self.records.previous.admit(&values) {
                    return Some(Ok(Record::new(self.lines.number(), values)));
                }
            }
        }
        self.advance_by_lines(may_read)
    }

    #[inline(never)]
    fn advance_by_lines(&mut self, may_read: bool) -> Option<Result<Record, ReadError>> {
        loop {
            if let Some(item) = self.records.pop() {
                return Some(item);
            }
            match self.lines.next() {
                Next::Line(number, bytes) => {
                    let idle = self.records.is_idle();
                    match idle.then(|| one_line::read_common(number, bytes)).flatten() {
                        Some(record) if self.records.previous.admit_classic(&record) => {
                            return Some(Ok(record));
                        }
                        Some(_) => {}
                        None => self.records.push(number, bytes),
                    }
                }
                Next::TooLong(number) => self.records.fail(number, ReadErrorKind::TooLong),
                Next::Hungry if !may_read => return None,
                Next::Hungry => {
                    let read = |buffer: &mut [u8]| (self.read)(&mut self.input, buffer);
                    if let Err(kind) = self.lines.fill(read) {
                        self.records.end();
                        self.records.fail(self.lines.number() + 1, kind);
                    }
                }
                Next::End => {
                    self.records.end();
                    return self.records.pop();
                }
            }
        }
    }
}

impl<R> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.advance(true)
    }
}

impl<R> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("format", &self.records.options.format)
            .field("line", &self.lines.number())
            .finish_non_exhaustive()
    }
}

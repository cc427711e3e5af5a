//! The iterator over the records of a file.

use core::{fmt, iter::FusedIterator};

use super::forms::classic;
use super::stages::cut::Cutter;
use super::stages::decode::{BLOCK, Input, Lines, Next};
use super::stages::join::{Joiner, Part};
use super::types::{Alphabet, Format, Outcome, ReadError, ReadErrorKind, Record};
use crate::{Layout, LayoutError, Variant};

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
    input: Input<R>,
    lines: Lines,
    cutter: Cutter,
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Reader<R> {
    /// Reads from a file, standard input or any other source, which needs no buffer of its own.
    ///
    /// The text is UTF-8, or UTF-16 with a byte-order mark. Other bytes in a record's title are
    /// replaced, with a [warning](Record::warnings).
    pub fn new(input: R) -> Self {
        Self::with(Input::bytes(input), BLOCK)
    }
}

impl<'a> Reader<&'a [u8]> {
    /// Reads from a string. This works without `std`.
    pub fn from_text(text: &'a str) -> Self {
        Self::with(Input::text(text), text.len().clamp(1, BLOCK))
    }
}

impl<R> Reader<R> {
    fn with(input: Input<R>, block: usize) -> Self {
        let (lines, cutter) = (Lines::new(block), Cutter::default());
        Self {
            input,
            lines,
            cutter,
        }
    }

    /// Expects `format`, instead of working it out.
    pub fn format(mut self, format: Format) -> Self {
        let format = if format == Format::Sdk {
            Format::Grid
        } else {
            format
        };
        self.cutter.configure(|options| options.format = format);
        self
    }

    /// Expects grids of this side. Any other is an error.
    ///
    /// # Errors
    /// The side is 0 or above 64.
    pub fn size(mut self, side: usize) -> Result<Self, LayoutError> {
        Layout::without_boxes(side)?;
        self.cutter.configure(|options| options.size = Some(side));
        Ok(self)
    }

    /// Expects these symbols. Their number is the side, unless a size or a layout is set too.
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.cutter
            .configure(|options| options.alphabet = Some(alphabet));
        self
    }

    /// Gives every grid this side and these boxes. Messages call this the option `box`.
    ///
    /// By default the boxes are those drawn in the text, or else those of [`Layout::new`]. A record
    /// in a format that states its boxes, such as f-puzzles JSON, is an error if they differ.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.cutter
            .configure(|options| options.layout = Some(layout));
        self
    }

    /// Adds the rules of `variant` to every puzzle. It may be called for several.
    pub fn variant(mut self, variant: Variant) -> Self {
        self.cutter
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
    fn advance(&mut self, may_read: bool) -> Option<Outcome> {
        if self.cutter.joiner.is_released()
            && self.cutter.is_idle()
            && let Some(values) = self.lines.next_plain()
        {
            return Some(Ok(Record::new(self.lines.number(), values)));
        }
        self.advance_by_lines(may_read)
    }

    #[inline(never)]
    fn advance_by_lines(&mut self, may_read: bool) -> Option<Outcome> {
        let (lines, cutter) = (&mut self.lines, &mut self.cutter);
        loop {
            if let Some(outcome) = cutter.joiner.ready.pop_front() {
                return Some(outcome);
            }
            let (line, kind) = match lines.next() {
                Next::Line(number, bytes) => {
                    let record = (cutter.is_idle_for_text()).then(|| classic::read(number, bytes));
                    let Some(record) = record.flatten().filter(Joiner::stands_alone) else {
                        cutter.push(number, bytes);
                        continue;
                    };
                    let is_bare = bytes.len() == 81;
                    let last = cutter.joiner.exchange(record);
                    if is_bare && lines.is_before_puzzle() {
                        cutter.joiner.release();
                    }
                    if let Some(last) = last {
                        return Some(Ok(last));
                    }
                    continue;
                }
                Next::TooLong(number) => (number, ReadErrorKind::TooLong),
                Next::NeedInput => {
                    cutter.pause(lines.is_flowing());
                    if !may_read || !cutter.joiner.ready.is_empty() {
                        return cutter.joiner.ready.pop_front();
                    }
                    let Err(kind) = lines.fill(&mut self.input) else {
                        continue;
                    };
                    cutter.end();
                    (lines.number() + 1, kind)
                }
                Next::End => {
                    cutter.end();
                    return cutter.joiner.ready.pop_front();
                }
            };
            cutter.emit(Err(ReadError::new(line, kind)), Part::Whole);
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
            .field("format", &self.cutter.options().format)
            .field("line", &self.lines.number())
            .finish_non_exhaustive()
    }
}

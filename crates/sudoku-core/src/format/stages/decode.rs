//! Turns a stream of bytes into numbered lines, in bounded memory.

use alloc::vec::Vec;

use crate::format::forms::classic;
use crate::format::types::{LIMIT, ReadErrorKind};

/// The bytes asked of the input at a time.
pub(crate) const BLOCK: usize = 64 << 10;

type Read<R> = fn(&mut R, &mut [u8]) -> Result<usize, ReadErrorKind>;

#[cfg(feature = "std")]
type Decoder<R> = encoding_rs_io::DecodeReaderBytes<std::io::BufReader<R>, Vec<u8>>;

/// A source of UTF-8. It holds the function that reads it, so the type needs no trait from `std`.
pub(crate) enum Input<R> {
    Text(R, Read<R>),
    #[cfg(feature = "std")]
    Bytes(Decoder<R>, Read<Decoder<R>>),
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Input<R> {
    pub(crate) fn bytes(input: R) -> Self {
        let input = std::io::BufReader::with_capacity(BLOCK, input);
        Self::Bytes(Decoder::new(input), |input, buffer| {
            loop {
                match std::io::Read::read(input, buffer) {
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

impl<'a> Input<&'a [u8]> {
    pub(crate) fn text(text: &'a str) -> Self {
        Self::Text(text.as_bytes(), |text, buffer| {
            let piece;
            (piece, *text) = text.split_at(buffer.len().min(text.len()));
            buffer[..piece.len()].copy_from_slice(piece);
            Ok(piece.len())
        })
    }
}

/// What the buffered bytes hold next.
pub(crate) enum Next<'a> {
    Line(u64, &'a [u8]),
    TooLong(u64),
    /// No whole line: more must be read.
    NeedInput,
    End,
}

/// `buffer[start..end]` is unread, and its first `searched` bytes hold no line break.
#[derive(Debug, Default)]
pub(crate) struct Lines {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    searched: usize,
    /// How many bytes to ask for at a time.
    block: usize,
    /// The lines given out so far.
    number: u64,
    /// The last line ended in CR, so an LF belongs to it.
    after_cr: bool,
    /// The rest of a line that was too long is being dropped.
    dropping: bool,
    ended: bool,
    is_flowing: bool,
}

impl Lines {
    pub(crate) fn new(block: usize) -> Self {
        Self {
            block,
            ..Self::default()
        }
    }

    /// The number of the last line given out.
    #[inline]
    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// Whether the last read gave about all that was asked for, as a file does until its end.
    pub(crate) fn is_flowing(&self) -> bool {
        self.is_flowing
    }

    /// Whether the next line starts with a puzzle, which cannot belong to the record before it.
    #[inline]
    pub(crate) fn is_before_puzzle(&self) -> bool {
        classic::is_sparse(&self.buffer[self.start..self.end])
    }

    /// Takes the next line if it is 81 digits and blanks and nothing else, and a puzzle follows.
    #[inline(always)]
    pub(crate) fn next_plain(&mut self) -> Option<[u8; 81]> {
        let unread = self.buffer.get(self.start..self.end)?;
        let length = match unread.get(81..)? {
            [b'\n', ..] => 82,
            [b'\r', b'\n', ..] => 83,
            [b'\r', _, ..] => 82,
            _ => return None,
        };
        if self.dropping || !classic::is_sparse(&unread[length..]) {
            return None;
        }
        let values = classic::compact(unread)?;
        self.start += length;
        self.number += 1;
        self.searched = 0;
        self.after_cr = false;
        Some(values)
    }

    pub(crate) fn next(&mut self) -> Next<'_> {
        loop {
            self.finish_break();
            let (start, unread) = (self.start, self.end - self.start);
            let found = line_break(&self.buffer[start + self.searched..self.end]);
            let length = found.map_or(unread, |at| self.searched + at);
            let whole = found.is_some() || (self.ended && unread > 0);
            if !whole && length <= LIMIT {
                self.searched = unread;
                return if self.ended {
                    Next::End
                } else {
                    Next::NeedInput
                };
            }
            self.searched = 0;
            self.after_cr = found.is_some() && self.buffer[start + length] == b'\r';
            self.start += length + usize::from(found.is_some());
            // At once, so that `next_plain` starts at the next line.
            self.finish_break();
            if core::mem::replace(&mut self.dropping, !whole) {
                continue;
            }
            self.number += 1;
            return match length {
                0..=LIMIT => Next::Line(self.number, &self.buffer[start..start + length]),
                _ => Next::TooLong(self.number),
            };
        }
    }

    /// Passes over the LF of a CRLF, if it has arrived.
    fn finish_break(&mut self) {
        if self.after_cr && self.start < self.end {
            self.after_cr = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    /// Reads once. After a failure the input counts as ended, and its unfinished line is dropped.
    pub(crate) fn fill<R>(&mut self, input: &mut Input<R>) -> Result<(), ReadErrorKind> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= core::mem::take(&mut self.start);
        }
        let length = self.buffer.len().max(self.end + self.block);
        self.buffer.resize(length, 0);
        let room = &mut self.buffer[self.end..][..self.block];
        let count = match input {
            Input::Text(text, read) => read(text, room),
            #[cfg(feature = "std")]
            Input::Bytes(bytes, read) => read(bytes, room),
        };
        let count = count.inspect_err(|_| (self.end, self.searched, self.ended) = (0, 0, true))?;
        (self.ended, self.is_flowing) = (count == 0, 16 * count > 15 * self.block);
        self.end += count.min(self.block);
        Ok(())
    }
}

/// The place of the first CR or LF. Whole blocks are passed over by a test that vectorises.
fn line_break(bytes: &[u8]) -> Option<usize> {
    let is_break = |&byte: &u8| (byte == b'\n') | (byte == b'\r');
    let blocks = bytes.as_chunks::<16>().0.iter();
    let clear = blocks.take_while(|block| !block.iter().fold(false, |any, b| any | is_break(b)));
    let passed = 16 * clear.count();
    Some(passed + bytes[passed..].iter().position(is_break)?)
}

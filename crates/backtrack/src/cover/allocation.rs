//! Growth that ends in an error, at the limit of size or of memory.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

use super::Error;

/// The most entries, items or options in a problem.
const LIMIT: usize = 1 << 31;

/// Makes room for one more entry, item or option.
#[inline]
pub(super) fn reserve_entry<T>(list: &mut Vec<T>) -> Result<(), Error> {
    if list.len() >= LIMIT {
        return Err(Error::TooLarge);
    }
    reserve_one(list)
}

/// Doubles a full list, or adds a sixteenth where memory is too short for that.
#[inline]
pub(super) fn reserve_one<T>(list: &mut Vec<T>) -> Result<(), Error> {
    list.try_reserve(1)
        .or_else(|_| list.try_reserve_exact(list.len() / 16 + 1))
        .or(Err(Error::OutOfMemory))
}

/// Adds `value` to the end of `text`.
pub(super) fn append(text: &mut String, value: impl Display) -> Result<(), Error> {
    struct FallibleWriter<'a>(&'a mut String);

    impl Write for FallibleWriter<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0.try_reserve(piece.len()).or(Err(fmt::Error))?;
            self.0.write_str(piece)
        }
    }

    write!(FallibleWriter(text), "{value}").or(Err(Error::OutOfMemory))
}

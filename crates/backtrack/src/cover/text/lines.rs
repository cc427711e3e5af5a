//! From bytes to numbered lines.

use alloc::borrow::Cow;

use super::ReadError;

/// The text as UTF-8, if a byte order mark says that it is something else.
#[cfg(feature = "std")]
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    use std::io::Read;

    let mut text = alloc::vec::Vec::new();
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(bytes)
        .read_to_end(&mut text)
        .or(Err(ReadError::new(1, crate::cover::Error::OutOfMemory)))?;
    Ok(text.into())
}

#[cfg(not(feature = "std"))]
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    Ok(bytes.into())
}

/// Splits at LF, CRLF and CR, and numbers the lines from 1.
pub(super) fn lines(mut rest: &[u8]) -> impl Iterator<Item = (u64, &[u8])> {
    (1..).zip(core::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let (line, after) = rest.split_at(end);
        let ending = if after.starts_with(b"\r\n") { 2 } else { 1 };
        rest = after.get(ending..).unwrap_or_default();
        // Files that were joined have a byte order mark in the middle too.
        Some(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line))
    }))
}

//! Takes in the whole text of `INPUT`, in whatever encoding it was saved.

use std::io::Read;

use anyhow::{Context, Result};

use crate::shell::Input;

/// The name of the input for messages, and its text. UTF-16 is told by its byte-order mark.
pub(super) fn read(input: &Input) -> Result<(String, String)> {
    let mut source = input.open()?;
    let mut bytes = Vec::new();
    (source.bytes.read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", source.name))?;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
    };
    Ok((source.name, text))
}

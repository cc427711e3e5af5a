//! Reads the grid of `--pattern`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use sudoku_core::Puzzle;
use sudoku_core::format::Reader;

/// Far more than any one grid takes.
const MOST_BYTES: u64 = 1 << 20;

/// A puzzle with a given wherever the file, or else the typed `argument`, has a mark or a digit.
pub(super) fn read(argument: &Path) -> Result<Puzzle> {
    let text = argument.to_string_lossy();
    let is_typed = |c: char| !c.is_alphabetic() || c.eq_ignore_ascii_case(&'x');
    let (mut name, mut bytes) = (String::from("--pattern"), Vec::new());
    if !argument.exists() && text.chars().all(is_typed) {
        bytes.extend(text.bytes());
    } else {
        name = format!("--pattern {text}");
        File::open(argument)
            .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
    }
    // Givens may clash, so with a digit for each mark, any form of puzzle is a form of pattern.
    for byte in bytes.iter_mut().filter(|byte| b"xX".contains(byte)) {
        *byte = b'1';
    }
    let mut records = Reader::new(&bytes[..]);
    match (records.next().transpose(), records.next()) {
        (Err(error), _) | (_, Some(Err(error))) => bail!("{name}, {error}"),
        (Ok(None), _) => bail!("{name}: found no grid; write x for a given and . for a blank"),
        (Ok(Some(record)), None) => Ok(record.to_puzzle()),
        (_, Some(Ok(second))) => bail!("{name}, line {}: found a second grid", second.line()),
    }
}

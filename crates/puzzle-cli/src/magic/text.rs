//! Takes in the whole text of `INPUT`.

use std::io::Read;

use anyhow::{Context, Result};

use crate::shell::Input;

/// The name of the input for messages, and its text.
pub(super) fn read(input: &Input) -> Result<(String, String)> {
    let mut source = input.open()?;
    let mut bytes = Vec::new();
    (source.bytes.read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", source.name))?;
    Ok((source.name, String::from_utf8_lossy(&bytes).into_owned()))
}

//! Takes in the whole text of `INPUT`, and passes on the reader's warnings about it.

use std::io::Read;

use anyhow::{Context, Result};
use magic_square::{ParseWarningKind, Record, parse_all_partial};

use crate::shell::{Input, Warnings};

/// The name of the input for messages, and its text.
pub(super) fn read(input: &Input) -> Result<(String, String)> {
    let has_square = |text: &str| {
        parse_all_partial::<i128>(text)
            .flatten()
            .any(|grid| grid.height() > 2)
    };
    let mut source = input.open_with(has_square)?;
    let mut bytes = Vec::new();
    (source.bytes.read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", source.name))?;
    Ok((source.name, String::from_utf8_lossy(&bytes).into_owned()))
}

#[derive(Debug, PartialEq)]
pub(super) enum Warning {
    Reading(ParseWarningKind),
    ZeroIsBlank,
}

/// Reports the warnings of a record, and returns their texts.
pub(super) fn warn<C>(record: &Record<C>, warnings: &mut Warnings<Warning>) -> Vec<String> {
    for warning in record.warnings() {
        warnings.add(
            Warning::Reading(warning.kind()),
            warning.line(),
            warning.kind(),
        );
    }
    record.warnings().iter().map(ToString::to_string).collect()
}

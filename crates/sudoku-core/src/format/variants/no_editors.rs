//! What stands in for `editors` without its feature: an error that names the feature.

use alloc::string::String;

use crate::format::types::{Format, ReadErrorKind, Record, WriteError};

const OFF: ReadErrorKind =
    ReadErrorKind::Unsupported("f-puzzles JSON or links without the feature `f-puzzles`");

pub(crate) fn read_link(_: u64, _: &str) -> Result<(Record, usize), ReadErrorKind> {
    Err(OFF)
}

pub(crate) fn read_json(_: u64, _: &str) -> Result<Record, ReadErrorKind> {
    Err(OFF)
}

pub(crate) fn write(
    _: &Record,
    to: Format,
    _: Option<&crate::Symbols>,
    _: &mut String,
) -> Result<(), WriteError> {
    Err(WriteError::Unsupported(to))
}

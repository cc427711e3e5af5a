//! Why a record could not be written.

use alloc::string::String;

use super::name::Format;

/// Why a record could not be written. Nothing of it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no place for a part of the puzzle.
    #[error("the format {format} would drop {what}")]
    #[non_exhaustive]
    WouldDrop {
        /// The format.
        format: Format,
        /// The part, such as `the rule "killer cage"`.
        what: String,
    },
    /// The format is only read, or needs a feature that is off.
    #[error("cannot write the format {0}")]
    Unsupported(Format),
    /// The output failed, perhaps in the middle of the record.
    #[cfg(feature = "std")]
    #[error("{message}")]
    #[non_exhaustive]
    Io {
        /// The class of failure.
        kind: std::io::ErrorKind,
        /// What the system said.
        message: String,
    },
}

impl WriteError {
    pub(crate) fn would_drop(format: Format, what: impl Into<String>) -> Self {
        let what = what.into();
        Self::WouldDrop { format, what }
    }
}

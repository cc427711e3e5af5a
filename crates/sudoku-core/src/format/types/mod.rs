//! What reading and writing take and give.

mod alphabet;
mod error;
mod name;
mod options;
mod record;
mod warning;
mod write_error;

pub use alphabet::{Alphabet, AlphabetError};
pub use error::{ReadError, ReadErrorKind};
pub use name::{Format, UnknownFormat};
pub(super) use options::{LIMIT, Options, SMALLEST_SIDE};
pub(super) use record::Outcome;
pub use record::Record;
pub use warning::Warning;
pub use write_error::WriteError;

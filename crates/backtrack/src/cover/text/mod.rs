//! Problems as text: the format of Knuth's programs DLX1 to DLX5, and matrices of 0 and 1.

mod lines;
mod matrix;
mod reader;
mod report;
mod rows;
mod writer;

pub use matrix::read_matrix;
pub use reader::read;
pub use report::{ReadError, Warning};
pub use writer::write;

use alloc::string::String;

use super::Problem;
use super::error::{Error, quote};

/// A problem read from text. An option's id is its position among the options, from 0.
pub type TextProblem = Problem<String, usize, String>;

/// The reader passes over a byte order mark and an end-of-file mark, so no name may hold one.
fn is_reserved(c: char) -> bool {
    c.is_whitespace() || matches!(c, ':' | '|' | '\u{feff}' | '\x1a')
}

/// Checks that `name` can stand for an item or a colour.
fn check_name(name: &str) -> Result<&str, Error> {
    if name.is_empty() || name.contains(is_reserved) {
        return Err(Error::BadName(quote(name)));
    }
    Ok(name)
}

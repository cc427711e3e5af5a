//! Writing records.

mod encode;
mod plain;
mod writer;

pub use writer::Writer;

//! The views of a [`Step`](crate::Step): words, JSON, a picture, and a page for a whole solution.

mod demands;
mod hints;
mod html;
mod json;
mod phrases;
mod premises;
mod reasons;
mod scene;
mod svg;
mod why;
mod wording;
mod words;

pub use wording::{CellNames, UnknownCellNames, Wording};

//! The views of a [`Step`](crate::Step): words, JSON, a picture, and a page for a whole solution.

mod chains;
mod clues;
mod english;
mod eureka;
mod html;
mod json;
mod message;
mod narrator;
mod phrases;
mod premises;
mod reasons;
mod scene;
mod shortcuts;
mod stages;
mod svg;
mod why;
mod wording;
mod words;

pub use message::{Argument, Catalogue, Message, Value};
pub use narrator::Narrator;
pub use wording::{CellNames, Notation, UnknownCellNames, Wording};

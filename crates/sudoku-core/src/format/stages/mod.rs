//! The stages of reading, in the order that text passes through them.

pub(super) mod decode;

pub(super) mod cut;
mod margins;
mod rows;
mod titles;

mod recognise;

mod recover;

pub(super) mod join;

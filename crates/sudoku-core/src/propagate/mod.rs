//! The rules of a puzzle as a model for `backtrack::constraint`.
//!
//! [`lower`] states each rule as a few constraints, of which [`lines`], [`sandwich`] and [`custom`] have
//! those that are particular to Sudoku. The solver searches the whole model, and the explainer runs its
//! [`Parts`] one at a time.

mod custom;
mod digits;
mod lines;
mod lower;
mod parts;
mod sandwich;

pub(crate) use digits::{Bits, Place, is_single};
pub(crate) use lower::{Lowering, Purpose};
pub(crate) use parts::{Part, Parts, Source};

//! The rules of a puzzle as a model for `backtrack::constraint`.
//!
//! Each rule states itself as a few conditions, and [`lower`] makes constraints of those. The solver
//! searches the whole model, and the explainer runs its [`Parts`] one at a time.

mod custom;
mod digits;
mod lower;
mod parts;

pub(crate) use crate::rule::Purpose;
pub(crate) use digits::{Bits, Place, is_single};
pub(crate) use lower::Lowering;
pub(crate) use parts::{Part, Parts, Source};

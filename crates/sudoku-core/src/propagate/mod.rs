//! The rules of a puzzle as a model for `backtrack::constraint`.
//!
//! Each rule states itself as a few conditions, and [`lower`] makes constraints of those. The solver
//! searches the whole model, and the explainer runs its [`Parts`] one at a time.

mod custom;

mod lower;

pub(crate) use crate::rule::Purpose;

pub(crate) use lower::Lowering;

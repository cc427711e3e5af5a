//! Solves a puzzle as a person does: hints, worked solutions and ratings.
//!
//! A [`Step`] is data. Words, JSON and pictures are views of it.

mod apply;
mod cells;
mod chains;
mod clues;
mod driver;
mod error;
mod explainer;
mod explanation;
mod extra;
mod focus;
mod hint;
mod level;
mod logic;
mod marks;
mod memory;
mod method;
mod next_digit;
mod pattern;
mod patterns;
mod pencil;
mod rater;
mod rating;
mod reason;
mod registry;
mod session;
mod sink;
mod state;
mod step;
mod technique;
mod trial;
mod verbs;
mod verify;
mod walkthrough;
mod why;
mod width;

pub use error::ExplainError;
pub use explainer::Explainer;
pub use explanation::Explanation;
pub use focus::{Detail, Focus};
pub use hint::{Hint, Mistake};
pub use level::{Level, UnknownLevel};
pub use method::{Method, UnknownMethod};
pub use pattern::{AlmostLockedSet, Basis, Link, Node, Pattern, StrongLink};
pub(crate) use rater::{Rater, rate_known, unless_too_hard};
pub use rating::{ParseRatingError, Rating};
pub use reason::{Bound, Equation, HouseSum, Leftover, Overlap, Reason};
pub(crate) use session::{Session, with_session};
pub use step::{Case, Cause, Fact, Impasse, Inference, Premise, Step};
pub use technique::{Family, Technique, UnknownTechnique};
pub use verify::{Uniqueness, VerifyError};
pub use walkthrough::Walkthrough;
pub use why::Why;

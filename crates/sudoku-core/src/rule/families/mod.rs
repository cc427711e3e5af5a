//! One file for each family of rules, with their cells, validity, plain meaning, conditions, drawing
//! and words.

pub(super) mod arrows;
pub(super) mod cages;
pub(super) mod cells;
pub(super) mod copies;
pub(super) mod counts;
pub(super) mod data;
pub(super) mod distinct;
pub(super) mod dots;
pub(super) mod equal_sums;
pub(super) mod groups;
pub(super) mod logic;
pub(super) mod negative;
pub(super) mod outside;
pub(super) mod ranges;
pub(super) mod runs;
pub(super) mod sandwich;
pub(super) mod steps;
pub(super) mod sums;

/// What every family uses.
mod prelude {
    pub(super) use alloc::string::{String, ToString};
    pub(super) use alloc::{format, vec, vec::Vec};

    pub(super) use grid_bitset::Color;

    pub(super) use crate::grid::{Candidates, Cell, Digit, House, Layout};
    pub(super) use crate::rule::checker::Checker;
    pub(super) use crate::rule::condition::{Condition, Nfa};
    pub(super) use crate::rule::definition::Rule;
    pub(super) use crate::rule::error::RuleErrorKind;
    pub(super) use crate::rule::kind::{Kind, Validity, ensure, in_range, listed_once, some};
    pub(super) use crate::rule::pen::{Caption, Pen};
    pub(super) use crate::rule::recipe::{Recipe, Sample, Site, total};
    pub(super) use crate::rule::setting::{Purpose, Setting, each_once, sorted};
    pub(super) use crate::rule::words::{Words, joined, spaced};
}

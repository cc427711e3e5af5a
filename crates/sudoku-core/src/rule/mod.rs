//! The rules that a [`Puzzle`](crate::Puzzle) can add to its rows, columns and boxes.
//!
//! A [`Rule`] is plain data, and a [`Variant`] names the rules of a well-known kind of puzzle. A rule
//! of your own can be data too, so that it is saved, drawn and explained like any other: a
//! [table](Rule::Table), a [regular expression](Rule::Regex), an [automaton](Rule::Automaton), and
//! [all](Rule::All) or [any](Rule::Any) of other rules. [`CustomRule`] is for one that needs code.
//!
//! ```
//! use sudoku_core::{Cell, Count, Layout, Puzzle, Rule};
//!
//! // The top row has its 4 right after its 1, or else it starts with an even digit.
//! let line: Vec<_> = (0..4).filter_map(|column| Cell::new(0, column)).collect();
//! let even = Rule::Even(line[0]);
//! let mut puzzle = Puzzle::new(Layout::new(4)?);
//! puzzle.add_rule(Rule::Any(vec![Rule::Regex { line, pattern: ".*14.*".into() }, even]))?;
//! assert_eq!(puzzle.count(), Count::Exact(192));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each file of `families` says all that there is to say about a few kinds of rule, by implementing
// `Kind` for them. `dispatch` has the one `match` that leads from a `Rule` to its `Kind`.
mod checker;
mod clue;
mod condition;
mod custom;
mod definition;
mod dispatch;
mod error;
mod families;
mod kind;
mod masks;
mod parameters;
mod pen;
mod recipe;
mod regex;
mod setting;
mod variant;
mod words;

pub use grid_bitset::Color;

pub use crate::grid::Diagonal;
pub(crate) use checker::Checker;
pub use clue::{Clue, UnknownClue};
pub(crate) use condition::{Condition, Nfa, State, Transition};
pub use custom::{Context, Contradiction, CustomRule};
pub use definition::Rule;
pub use error::{RuleError, RuleErrorKind};
pub(crate) use kind::MOST_STEPS;
pub use parameters::{Dot, Edge, Groups, Heading, Indexing, Operation, Outside};
pub use pen::Pen;
#[cfg(feature = "f-puzzles")]
pub(crate) use pen::Shape;
pub(crate) use pen::{Caption, touch};
pub(crate) use recipe::{Recipe, Sample, Site};
pub(crate) use setting::{Purpose, Setting, each_once};
pub use variant::{UnknownVariant, Variant};
pub(crate) use words::Words;

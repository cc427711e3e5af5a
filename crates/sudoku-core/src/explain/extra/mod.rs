//! The techniques that are off unless asked for, because the rating scale lacks them.
//!
//! Their finders work on a [`Store`], and are compiled once for grids of all sizes.

mod als;
mod alternating;
mod colouring;
mod derived;
mod fish;
mod graph;
mod rectangles;
mod shortlist;
mod store;
mod templates;
mod w_wing;

use super::Technique;
use super::sink::{Flow, Position, Sink};
pub(super) use als::{als_xz, death_blossom, sue_de_coq};
pub(super) use alternating::chains;
pub(super) use colouring::{medusa, multi_colouring, simple_colouring};
pub(super) use derived::{duals, locked_subsets};
pub(super) use fish::{fish, siamese_fish};
pub(super) use rectangles::rectangles;
use store::Store;
pub(super) use templates::{pattern_overlay, templates};
pub(super) use w_wing::w_wing;

/// Runs a finder of this folder for the techniques of a `group`.
pub(super) fn find(
    finder: fn(&Store, &[Technique], &mut Sink<'_>) -> Flow,
    group: &[Technique],
    at: Position<'_>,
    sink: &mut Sink<'_>,
) -> Flow {
    finder(&Store::of(at, sink), group, sink)
}

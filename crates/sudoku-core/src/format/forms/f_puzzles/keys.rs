//! The names that reading and writing share.

use crate::Rule;
use crate::rule::{Diagonal, Heading};

/// The rules that a key switches on.
pub(super) const SWITCHES: [(&str, Rule); 6] = [
    ("diagonal+", Rule::Diagonal(Diagonal::Rising)),
    ("diagonal-", Rule::Diagonal(Diagonal::Falling)),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::NonConsecutive),
];

/// The rules that `negative` lists.
pub(super) const NEGATIVES: [(&str, Rule); 2] =
    [("ratio", Rule::NegativeRatio), ("xv", Rule::NegativeXv)];

pub(super) const HEADINGS: [(&str, Heading); 4] = [
    ("UL", Heading::UpLeft),
    ("UR", Heading::UpRight),
    ("DL", Heading::DownLeft),
    ("DR", Heading::DownRight),
];

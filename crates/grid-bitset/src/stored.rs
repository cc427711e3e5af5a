//! The forms that `serde` stores, for the types that must be checked when they are loaded.

use crate::{BitGrid, BitSet, Grid, Size};
use alloc::string::String;
use alloc::vec::Vec;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Size")]
struct StoredSize {
    height: usize,
    width: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct StoredGrid<C> {
    height: usize,
    width: usize,
    cells: C,
}

impl<C> StoredGrid<C> {
    fn new(size: Size, cells: C) -> Self {
        let (height, width) = (size.height(), size.width());
        Self {
            height,
            width,
            cells,
        }
    }
}

/// Stored as `{"height": 2, "width": 3}`.
impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (height, width) = (self.height(), self.width());
        StoredSize { height, width }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredSize { height, width } = StoredSize::deserialize(deserializer)?;
        Self::new(height, width).map_err(D::Error::custom)
    }
}

/// Stored as `{"height": 1, "width": 2, "cells": [7, 8]}`, in reading order.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGrid::new(self.size(), self.as_slice()).serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGrid {
            height,
            width,
            cells,
        } = StoredGrid::deserialize(deserializer)?;
        Self::from_vec(height, width, cells).map_err(D::Error::custom)
    }
}

/// Stored as `{"height": 2, "width": 2, "cells": "1001"}`, in reading order.
impl Serialize for BitGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digit = |at| if self.contains(at) { '1' } else { '0' };
        let cells = String::from_iter(self.size().positions().map(digit));
        StoredGrid::new(self.size(), cells).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for BitGrid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGrid::<String> {
            height,
            width,
            cells,
        } = StoredGrid::deserialize(deserializer)?;
        if let Some(other) = cells.chars().find(|digit| !matches!(digit, '0' | '1')) {
            return Err(D::Error::custom(format_args!(
                "a cell of a bit grid is 0 or 1, not {other:?}"
            )));
        }
        let digits = Grid::from_vec(height, width, cells.into_bytes()).map_err(D::Error::custom)?;
        Self::from_fn(height, width, |at| digits[at] == b'1').map_err(D::Error::custom)
    }
}

/// Stored as the list of its members, ascending.
impl<const BITS: usize, const WORDS: usize> Serialize for BitSet<BITS, WORDS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de, const BITS: usize, const WORDS: usize> Deserialize<'de> for BitSet<BITS, WORDS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut members = Vec::<usize>::deserialize(deserializer)?.into_iter();
        members.try_fold(Self::EMPTY, |set, n| {
            let outside = || {
                D::Error::custom(format_args!(
                    "a member of this set is below {BITS}, not {n}"
                ))
            };
            set.checked_with(n).ok_or_else(outside)
        })
    }
}

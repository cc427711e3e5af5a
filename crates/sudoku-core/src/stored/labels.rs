//! The stored forms of what is kept beside a puzzle: its rating, and the names in a request.

use alloc::string::String;

use crate::generate::Symmetry;
use crate::{Clue, Level, Rating, Technique, Variant};

/// A name stays the same when its place in the enum changes.
macro_rules! stored_by_name {
    ($($type:ty),*) => {
        $(stored_as!($type, String, |value| Ok(value.name().into()), |name| Ok(name.parse()?));)*
    };
}

stored_as!(Rating, u16, |rating| Ok(rating.to_tenths()), |tenths| Ok(
    Rating::tenths(tenths)
));
stored_by_name!(Technique, Symmetry, Variant, Level, Clue);

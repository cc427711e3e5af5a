//! The stored form of the model, for `serde`. Data in this form must load for good.
//!
//! Each type goes through a plain twin, and comes back through its own constructors, so that a
//! loaded value is never malformed. No field is skipped and no enum is untagged, so formats that do
//! not describe themselves work too.

/// Implements both traits for a type, given the functions to its twin and back.
macro_rules! stored_as {
    ($type:ty, $twin:ty, $store:expr, $load:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let store: fn(&Self) -> Result<$twin, $crate::stored::Refusal> = $store;
                store(self)
                    .map_err(serde::ser::Error::custom)?
                    .serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load: fn($twin) -> Result<Self, $crate::stored::Refusal> = $load;
                load(<$twin>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    };
}

mod grids;
mod labels;
mod puzzles;
mod steps;

pub(crate) use puzzles::Version;
pub(crate) use stored_as;

/// Why a value cannot be stored or loaded. `serde` keeps only its message.
pub(crate) type Refusal = alloc::boxed::Box<dyn core::error::Error>;

//! How values are shown, whatever their types.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt::Debug;
use core::marker::PhantomData;

/// A value, if it can be shown.
pub(super) type Shown<'a> = Option<&'a dyn Debug>;

/// Asks whether a value can be shown.
#[derive(Debug)]
pub struct Value<'a, T>(pub &'a T);

impl<'a, T: Debug> Value<'a, T> {
    /// The value.
    pub fn shown(&self) -> Shown<'a> {
        Some(self.0)
    }
}

/// Asks whether a result type says nothing, so that its function is called for its effects.
#[derive(Debug)]
pub struct Returns<T>(PhantomData<T>);

impl<T> Returns<T> {
    /// The question.
    pub const NEW: Self = Self(PhantomData);
}

impl Returns<()> {
    /// It does.
    pub fn is_nothing(&self) -> bool {
        true
    }
}

impl<E> Returns<Result<(), E>> {
    /// It does, unless the call fails.
    pub fn is_nothing(&self) -> bool {
        true
    }
}

/// The answers for all other types. The compiler prefers an inherent method wherever one applies.
pub trait Fallback {
    /// It cannot be shown.
    fn shown(&self) -> Shown<'static> {
        None
    }

    /// It says something.
    fn is_nothing(&self) -> bool {
        false
    }
}

impl<T> Fallback for Value<'_, T> {}
impl<T> Fallback for Returns<T> {}

/// The values, separated by commas.
pub(super) fn list(values: &[Shown<'_>]) -> String {
    let text = |value: &Shown<'_>| value.map_or("_".to_string(), |value| format!("{value:?}"));
    Vec::from_iter(values.iter().map(text)).join(", ")
}

/// `name(arguments)`.
pub fn label(name: &str, arguments: &[Shown<'_>]) -> String {
    format!("{name}({})", list(arguments))
}

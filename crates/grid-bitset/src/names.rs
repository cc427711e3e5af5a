//! How the puzzle crates match and list the names of their enums. It is no part of the API.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

/// The item that prints as `name`, whatever the case, hyphens, underscores and spaces.
pub fn find<T: Copy + Display>(items: &[T], name: &str) -> Option<T> {
    let letters = |name: &str| name.replace(['-', '_', ' '], "").to_ascii_lowercase();
    let wanted = letters(name);
    (items.iter().copied()).find(|item| letters(&item.to_string()) == wanted)
}

/// The names, separated by commas.
pub fn list<T: Display>(items: &[T]) -> String {
    Vec::from_iter(items.iter().map(T::to_string)).join(", ")
}

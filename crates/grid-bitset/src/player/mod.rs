//! The web page that steps through a run, for all the puzzle crates. It is no part of the API.
//!
//! `page.html` has the controls, and a script draws each step. `steps.js` shows words and pictures
//! that were made in advance; the page of a [`Tree`](crate::Tree) and that of a Sudoku have scripts
//! of their own.

mod pictures;

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt::{self, Display, Write};

pub use pictures::Picture;
pub(crate) use pictures::Pictures;

/// The most calls of a tree's page, and the most steps of a page of [`steps`].
pub(crate) const MAX_STEPS: usize = 10_000;

/// When the page of a [`Tree`](crate::Tree) shows a picture of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moment {
    /// At the step that enters the node.
    Enter,
    /// At a step of its own, after the children that the node has so far.
    During,
    /// At the step that leaves the node.
    Leave,
}

/// A page with this title, whose `script` finds the JSON `members` in its variable `data`.
///
/// The script ends by calling `play(steps, show)`. `show(frame)` draws a frame and returns its
/// words: frame 0 is the start, frame n is step n, and one more is the end.
pub fn page(title: &str, members: &str, script: &str) -> String {
    let page = include_str!("page.html");
    let (head, rest) = page.split_once("@DATA@").unwrap_or_default();
    let tail = rest.replace("@SCRIPT@", script);
    format!(r#"{head}{{"title":{},{members}}}{tail}"#, Json(title))
}

/// A page of steps, each in words and perhaps a picture. `total` is how many the whole run has.
pub fn steps(
    title: &str,
    steps: impl IntoIterator<Item = (String, Option<Picture>)>,
    total: u64,
) -> String {
    let (mut pictures, mut words) = (Pictures::new(), Vec::new());
    for (text, picture) in steps.into_iter().take(MAX_STEPS) {
        if picture.is_some_and(|picture| pictures.add(|| picture).is_none()) {
            break;
        }
        words.push(text);
    }
    let cut = if (words.len() as u64) < total {
        format!("Cut: showing the first {} of {total} steps.", words.len())
    } else {
        String::new()
    };
    let words = array(words.iter().map(|text| Json(text)));
    page(
        title,
        &format!(r#""cut":{},"words":{words},{pictures}"#, Json(&cut)),
        concat!(include_str!("pictures.js"), include_str!("steps.js")),
    )
}

/// Writes text as a JSON string that is also safe inside an HTML script.
#[derive(Clone, Copy, Debug)]
pub struct Json<'a>(pub &'a str);

impl Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.0.chars().try_for_each(|c| match c {
            '"' | '\\' => write!(f, "\\{c}"),
            '\n' => f.write_str("\\n"),
            '\0'..' ' | '<' => write!(f, "\\u{:04x}", u32::from(c)),
            _ => f.write_char(c),
        })?;
        f.write_char('"')
    }
}

/// A JSON array of values that each display as JSON.
pub fn array(values: impl IntoIterator<Item = impl Display>) -> String {
    let values = Vec::from_iter(values.into_iter().map(|value| value.to_string()));
    format!("[{}]", values.join(","))
}

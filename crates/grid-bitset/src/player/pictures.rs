//! Stores a long series of similar pictures in little space. `pictures.js` reads them back.
//!
//! A picture is markup with one element a line. Each distinct line is kept once, and a picture is a
//! list of edits that build it from the picture before:
//!
//! ```text
//! start, length    copy that many lines of the picture before, from that place
//! -1 - number      add the line of that number
//! ```

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt::{self, Display};

use super::{Json, array};
use crate::Drawing;
use crate::escape::{Xml, one_line};

/// The most that the pictures of a page may take.
const MAX_BYTES: usize = 3_300_000;
/// The most lines in all pictures together, which a browser holds as numbers.
const MAX_LINES: usize = 5_000_000;

/// What a page shows beside a step: a [`Drawing`], or text in a fixed-width font. Any text is safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture(String);

impl From<Drawing> for Picture {
    fn from(drawing: Drawing) -> Self {
        Self(drawing.to_svg())
    }
}

impl From<&str> for Picture {
    fn from(text: &str) -> Self {
        let lines = text.lines().map(|line| Xml(&one_line(line)).to_string());
        Self(format!("<pre>\n{}</pre>", Vec::from_iter(lines).join("\n")))
    }
}

impl From<String> for Picture {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pictures {
    lines: Vec<Line>,
    numbers: BTreeMap<String, usize>,
    /// The lines of the latest picture, by number.
    latest: Vec<usize>,
    /// The edits of each picture, as JSON.
    edits: Vec<String>,
    bytes: usize,
    total_lines: usize,
    is_full: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Line {
    text: String,
    /// Its place in the last picture that had it.
    place: usize,
}

impl Pictures {
    pub(crate) const fn new() -> Self {
        Self {
            lines: Vec::new(),
            numbers: BTreeMap::new(),
            latest: Vec::new(),
            edits: Vec::new(),
            bytes: 0,
            total_lines: 0,
            is_full: false,
        }
    }

    /// Adds a picture and gives its number. Once one has not fitted, no more are drawn.
    pub(crate) fn add(&mut self, picture: impl FnOnce() -> Picture) -> Option<usize> {
        if self.is_full {
            return None;
        }
        let known = self.lines.len();
        let (mut numbers, mut edits) = (Vec::new(), Vec::<isize>::new());
        // The place in the latest picture at which the copy under way goes on.
        let mut copying = None;
        for text in picture().0.lines() {
            let next = copying.and_then(|place| self.latest.get(place).copied());
            if let Some(number) = next.filter(|&number: &usize| self.lines[number].text == text)
                && let Some(length) = edits.last_mut()
            {
                *length += 1;
                copying = copying.map(|place: usize| place + 1);
                numbers.push(number);
                continue;
            }
            let number = self.number(text);
            let place = self.lines[number].place;
            copying = (self.latest.get(place) == Some(&number)).then_some(place + 1);
            match copying {
                Some(_) => edits.extend([place as isize, 1]),
                None => edits.push(-1 - number as isize),
            }
            numbers.push(number);
        }
        let edits = array(edits);
        let new_lines = self.lines[known..].iter();
        let new_bytes = new_lines.map(|line| Json(&line.text).to_string().len() + 1);
        let bytes = self.bytes + new_bytes.sum::<usize>() + edits.len() + 1;
        self.total_lines += numbers.len();
        self.is_full = bytes > MAX_BYTES || self.total_lines > MAX_LINES;
        if self.is_full {
            self.lines.truncate(known);
            self.numbers.clear();
            return None;
        }
        for (place, &number) in numbers.iter().enumerate() {
            self.lines[number].place = place;
        }
        (self.latest, self.bytes) = (numbers, bytes);
        self.edits.push(edits);
        Some(self.edits.len() - 1)
    }

    fn number(&mut self, text: &str) -> usize {
        if let Some(&number) = self.numbers.get(text) {
            return number;
        }
        self.numbers.insert(text.into(), self.lines.len());
        self.lines.push(Line {
            text: text.into(),
            place: 0,
        });
        self.lines.len() - 1
    }
}

/// Writes the JSON members `lines` and `pictures`.
impl Display for Pictures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = array(self.lines.iter().map(|line| Json(&line.text)));
        write!(f, r#""lines":{lines},"pictures":{}"#, array(&self.edits))
    }
}

//! The syntax of a constraint string: `.Name~argument~argument`, and `.Or … .End` round others.

use alloc::{format, vec, vec::Vec};
use core::fmt::Display;
use core::ops::Range;

use crate::format::types::ReadErrorKind as Fault;

/// One level less than a rule may have would do, but a `Replicate` adds none to the rule.
const MOST_DEPTH: usize = 32;
const MOST_ITEMS: usize = 1 << 16;

/// The constraints that take no argument. Any other is known by the `~` after its name.
const BARE: [&str; 18] = [
    "And",
    "AntiConsecutive",
    "AntiKing",
    "AntiKnight",
    "AntiTaxicab",
    "ChaosConstruction",
    "DisjointSets",
    "Doppelganger",
    "DutchFlatmates",
    "End",
    "GlobalEntropy",
    "GlobalMod",
    "NoBoxes",
    "Or",
    "RegionSameValues",
    "StrictKropki",
    "StrictXV",
    "Windoku",
];

pub(super) fn fault(cause: impl Display) -> Fault {
    Fault::malformed("ISS", cause)
}

/// A constraint. Givens have no name.
pub(super) struct Item<'a> {
    pub(super) name: &'a str,
    /// The name and the arguments.
    text: &'a str,
    pub(super) children: Vec<Self>,
}

impl<'a> Item<'a> {
    fn new(text: &'a str) -> Self {
        let name = text.split('~').next().unwrap_or("");
        Self {
            name,
            text,
            children: Vec::new(),
        }
    }

    pub(super) fn arguments(&self) -> Vec<&'a str> {
        self.text.split('~').skip(1).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.text.len()
    }

    /// A fault that quotes the start of the constraint.
    pub(super) fn fault(&self, cause: impl Display) -> Fault {
        let more = if self.text.chars().nth(32).is_some() {
            "…"
        } else {
            ""
        };
        fault(format!(".{:.32}{more}: {cause}", self.text))
    }
}

/// By how much a constraint changes the depth.
pub(super) fn nesting(text: &str) -> isize {
    match Item::new(text).name {
        "Or" | "And" | "Replicate" => 1,
        "End" => -1,
        _ => 0,
    }
}

/// The constraints of a string without white space.
pub(super) fn parse(text: &str) -> Result<Vec<Item<'_>>, Fault> {
    let mut open = vec![Item::new("")];
    for (count, text) in text.split('.').filter(|text| !text.is_empty()).enumerate() {
        let mut item = Item::new(text);
        match nesting(text) {
            _ if count == MOST_ITEMS => {
                return Err(fault("it has more than the limit of 65,536 constraints"));
            }
            1 if open.len() > MOST_DEPTH => {
                return Err(item.fault("it is nested past the limit of 32 levels"));
            }
            1 => {
                open.push(item);
                continue;
            }
            -1 if open.len() == 1 => return Err(item.fault("it closes nothing")),
            -1 => item = open.pop().unwrap_or(item),
            _ => {}
        }
        if let Some(parent) = open.last_mut() {
            parent.children.push(item);
        }
    }
    match open.pop() {
        Some(unclosed) if !open.is_empty() => Err(unclosed.fault("it has no .End")),
        root => Ok(root.map_or(Vec::new(), |root| root.children)),
    }
}

/// Whether `text` starts with a constraint.
pub(super) fn is_start(text: &str) -> bool {
    let Some(text) = text.strip_prefix('.') else {
        return false;
    };
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    match rest.as_bytes() {
        [b'~', b'R' | b'r', _, b'C' | b'c', ..] => true,
        [b'~', ..] => name.starts_with(|c: char| c.is_ascii_uppercase()),
        _ => BARE.contains(&name),
    }
}

/// The place in `line` of a constraint string or of a link to one, and that of the string itself.
pub(crate) fn find(line: &str) -> Option<(Range<usize>, Range<usize>)> {
    let ends_word = |c: char| c.is_whitespace() || "\"',;|<>".contains(c);
    let is_first =
        |at: usize| at == 0 || line[..at].ends_with(ends_word) || line[..at].ends_with("q=");
    let (start, _) = line
        .match_indices('.')
        .find(|&(at, _)| is_first(at) && is_start(&line[at..]))?;
    let first = line[..start].trim_end_matches(|c| !ends_word(c)).len();
    // Spaces may stand round the dots and the tildes.
    let is_end = |&(at, c): &(usize, char)| match c {
        ' ' if line[start + at + 1..].starts_with(' ') => false,
        ' ' => {
            !line[start + at + 1..].starts_with(['.', '~'])
                && !line[..start + at].trim_end().ends_with('~')
        }
        '\'' => false,
        _ => ends_word(c),
    };
    let end = line[start..]
        .char_indices()
        .find(is_end)
        .map_or(line.len(), |(at, _)| start + at);
    // A link may have further parameters.
    let length = line[start..end].find(['&', '#']).unwrap_or(end - start);
    Some((first..end, start..start + length))
}

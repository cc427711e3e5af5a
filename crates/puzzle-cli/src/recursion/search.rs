//! `puzzle recursion search`.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::Args;
use recursion_basics::Recursion;
use recursion_basics::textbook::FirstMatch;

use super::big::Big;
use super::pictures::{self, brief};
use super::view::{View, counted};
use crate::shell::{Output, Status};

const EXAMPLES: &str = "\
Examples:
  puzzle recursion search 60 5 8 9 11 13 17 23 32 45 52 60 72 --tree
  puzzle recursion search fig apple,fig,pear";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Search {
    /// What to look for
    #[arg(allow_negative_numbers = true)]
    item: String,
    /// Numbers or words in ascending order, separated by spaces, commas or semicolons
    #[arg(allow_negative_numbers = true)]
    list: Vec<String>,
    #[command(flatten)]
    view: View,
}

impl Search {
    pub(super) fn run(self, out: &mut Output) -> Result<Status> {
        let text = self.list.join(",");
        let item = self.item.trim();
        let words = split(&text, item);
        let all = || words.iter().copied().chain([item]);
        let places = all().filter_map(|word| Some(word.split_once('.')?.1.len()));
        let places = places.max().unwrap_or(0);
        let numbers: Option<Vec<Big>> = words.iter().map(|word| scaled(word, places)).collect();
        match (numbers, scaled(item, places)) {
            (Some(numbers), Some(item)) => self.find(&item, &numbers, &words, out),
            (Some(_), None) if !words.is_empty() => {
                bail!("the list holds numbers, but the item {item:?} is not one")
            }
            _ => self.find(&item, &words, &words, out),
        }
    }

    fn find<T: Ord>(
        &self,
        item: &T,
        list: &[T],
        words: &[&str],
        out: &mut Output,
    ) -> Result<Status> {
        if let Some(at) = (1..list.len()).find(|&at| list[at - 1] > list[at]) {
            let (before, word) = (words[at - 1], words[at]);
            let text = words.iter().find(|word| !is_number(word));
            let note = text.map(|text| format!(" (compared as text: {text:?} is not a number)"));
            let note = note.unwrap_or_default();
            bail!("the list is not sorted: {word} at position {at} comes after {before}{note}");
        }
        let (search, view) = (FirstMatch::new(list, item), &self.view);
        let (position, calls) = counted(&search, search.bounds())?;
        let absent = if view.json.is_set() {
            "null"
        } else {
            "not found"
        };
        let answer = |position: &Option<usize>| position.map_or(absent.into(), |at| at.to_string());
        view.result(answer(&position), out)?;
        let range = |stack: &[_], found: Option<&Option<usize>>| {
            pictures::range(words, stack[stack.len() - 1], found.copied().flatten())
        };
        view.draw(
            &format!("Binary search for {}", brief(self.item.trim())),
            &mut search.runner(),
            search.bounds(),
            |calls| calls.result_label(answer).pictures(range),
            out,
        )?;
        view.count(|| Ok(calls), out)?;
        Ok(position.map_or(Status::No, |_| Status::Done))
    }
}

/// Puts a space before each word of a `search` such as `-3,-1,4`, which would pass for an option.
pub(crate) fn shield_lists(mut words: Vec<OsString>) -> Vec<OsString> {
    if let [_, group, command, rest @ ..] = &mut words[..]
        && group == "recursion"
        && command == "search"
    {
        for word in rest {
            if let Some(text) = word.to_str()
                && let [b'-', b'0'..=b'9' | b'.', ..] = text.as_bytes()
                && text.parse::<i128>().is_err()
            {
                *word = format!(" {text}").into();
            }
        }
    }
    words
}

/// The items of a list. Spaces separate numbers anywhere, but may be part of a name.
fn split<'a>(text: &'a str, item: &str) -> Vec<&'a str> {
    let text = text.trim();
    let bare = text.strip_prefix('[').and_then(|t| t.strip_suffix(']'));
    let pieces = bare.unwrap_or(text).split([',', ';']).map(str::trim);
    let pieces: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    let words = pieces.iter().flat_map(|piece| piece.split_whitespace());
    let is_phrase = item.contains(char::is_whitespace);
    if !is_phrase && (pieces.len() == 1 || words.clone().all(is_number)) {
        return words.collect();
    }
    pieces
}

fn is_number(word: &str) -> bool {
    scaled(word, word.len()).is_some()
}

/// A decimal number times 10^`places`, so that numbers compare exactly.
fn scaled(word: &str, places: usize) -> Option<Big> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_decimal = word.contains(|c: char| c.is_ascii_digit())
        && fraction.bytes().all(|byte| byte.is_ascii_digit());
    let zeros = "0".repeat(places - fraction.len());
    is_decimal.then(|| format!("{whole}{fraction}{zeros}").parse().ok())?
}

//! Reduces a line to what may hold cells: usual characters, and no comment.

use alloc::{borrow::Cow, string::String};

use super::cells::has_words;

/// The usual form of a full-width character.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '\u{3000}' => ' ',
        '、' => ',',
        _ => c,
    }
}

/// The line with usual characters for full-width ones, and without what surrounds single cells in
/// code: `np.int64(8)`, `/* a note */` and LaTeX's `\hline`. The stroke of `n/a` ends no row.
pub(super) fn simplified(line: &str) -> Cow<'_, str> {
    let mut line = Cow::Borrowed(line);
    if !line.is_ascii() && line.chars().any(|c| narrow(c) != c) {
        line = line.chars().map(narrow).collect();
    }
    if line.contains("\\hline") {
        // What is left of a line that held nothing else is a comment, which ends no square.
        line = (line.replace("\\hline", " ") + "#").into();
    }
    if (line.contains("n/a") || line.contains("N/A")) && !line.contains("#N/A") {
        line = line.replace("n/a", "NA").replace("N/A", "NA").into();
    }
    if line.contains("np.") {
        for name in ["np.int64(", "np.int32(", "np.float64("] {
            line = rewritten(&line, name, ")", |number| number).into();
        }
    }
    if line.contains("/* ") {
        line = (rewritten(&line, "/* ", " */", |note| {
            if has_words(note) { " " } else { note }
        }) + "#")
            .into();
    }
    line
}

/// The line with each `open … close` replaced by what `keep` makes of its inside.
fn rewritten(mut line: &str, open: &str, close: &str, keep: fn(&str) -> &str) -> String {
    let mut done = String::new();
    while let Some((before, rest)) = line.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        done.extend([before, keep(inside)]);
        line = after;
    }
    done + line
}

/// The line before its comment, if it has one.
pub(super) fn before_comment(line: &str) -> Option<&str> {
    if ["%", "//"]
        .iter()
        .any(|mark| line.trim_start().starts_with(mark))
    {
        return Some("");
    }
    let is_comment = |&(at, _): &(usize, &str)| {
        let rest = &line[at + 1..];
        // A spreadsheet's `#REF!` is a faulty cell, and `Square #1:` is a label.
        let faults = ["N/A", "DIV/0!", "VALUE!", "REF!", "NUM!", "NAME?"];
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_label = after_number.len() < rest.len()
            && (after_number.starts_with(':')
                || line[..at].trim_end().ends_with(char::is_alphabetic));
        !is_label && !faults.iter().any(|fault| rest.starts_with(fault))
    };
    let hash = line.match_indices('#').find(is_comment).map(|(at, _)| at);
    // Without words after it, `//` separates rows.
    let others = ["//", " %", ";%", "]%"].into_iter().filter_map(|mark| {
        let at = line.find(mark)? + usize::from(mark != "//");
        (mark.ends_with('%') || has_words(&line[at..]) && !line[..at].ends_with(':')).then_some(at)
    });
    others.chain(hash).min().map(|at| &line[..at])
}

//! Warnings on standard error: each kind once, and how often it came at the end.

use std::fmt::Display;

use super::say;

/// The warnings about one input, of kinds told apart by `K`. They leave the exit status alone.
#[derive(Debug)]
pub(crate) struct Warnings<K> {
    input: String,
    seen: Vec<Seen<K>>,
}

#[derive(Debug)]
struct Seen<K> {
    kind: K,
    first_line: u64,
    count: u64,
}

impl<K: PartialEq> Warnings<K> {
    pub(crate) fn new(input: &str) -> Self {
        Self {
            input: input.to_owned(),
            seen: Vec::new(),
        }
    }

    /// Prints `message` if it is the first of its kind.
    pub(crate) fn add(&mut self, kind: K, line: u64, message: impl Display) {
        if let Some(seen) = self.seen.iter_mut().find(|seen| seen.kind == kind) {
            seen.count += 1;
            return;
        }
        let input = &self.input;
        say(format_args!("{input}, line {line}: warning: {message}"));
        self.seen.push(Seen {
            kind,
            first_line: line,
            count: 1,
        });
    }

    /// Prints the count of each kind that came more than once.
    pub(crate) fn finish(self) {
        for seen in self.seen.iter().filter(|seen| seen.count > 1) {
            let (input, count, line) = (&self.input, seen.count, seen.first_line);
            say(format_args!(
                "{input}: in all, {count} warnings like that of line {line}"
            ));
        }
    }
}

/// The `warnings` member of a JSON object, with the comma before it, unless there are none.
pub(crate) fn json_member(warnings: &[String]) -> String {
    match warnings {
        [] => String::new(),
        _ => format!(r#","warnings":{}"#, serde_json::json!(warnings)),
    }
}

//! Reads the problem, and reports what the reader says about it.

use std::io::Read;
use std::mem::discriminant;

use anyhow::{Context, Result, anyhow};
use backtrack::cover::{self, Error, TextProblem, Warning};
use clap::{Args, ValueEnum};
use serde_json::json;

use crate::shell::{Input, Warnings};

const AS_MATRIX: &str = "--from matrix reads it as one";
const ENCODING: &str = "--encoding names another encoding, such as latin1";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    /// Knuth's format
    Dlx,
    /// Rows of 0 and 1: each column is an item, and each row an option
    Matrix,
}

#[derive(Debug, Args)]
pub(super) struct ProblemInput {
    #[command(flatten)]
    input: Input,
    /// The format of the input
    #[arg(long, value_name = "FORMAT", default_value = "dlx")]
    from: Format,
}

pub(super) struct Loaded {
    pub(super) problem: TextProblem,
    /// The first warning of each kind.
    warnings: Vec<String>,
}

impl Loaded {
    /// The last member of a JSON record, with its comma. Empty if there was no warning.
    pub(super) fn warnings_member(&self) -> String {
        match self.warnings.is_empty() {
            true => String::new(),
            false => format!(r#","warnings":{}"#, json!(self.warnings)),
        }
    }
}

impl ProblemInput {
    pub(super) fn read(&self) -> Result<Loaded> {
        let (mut source, mut text) = (self.input.open()?, Vec::new());
        let name = source.name;
        let read = source.bytes.read_to_end(&mut text);
        read.with_context(|| format!("cannot read {name}"))?;
        let read = match self.from {
            Format::Dlx => cover::read(text),
            Format::Matrix => cover::read_matrix(text),
        };
        let (problem, all) = read.map_err(|error| match error.kind() {
            _ if error.looks_like_matrix() => anyhow!("{name}: {error}; {AS_MATRIX}"),
            Error::Encoding => anyhow!("{name}: {error}; {ENCODING}"),
            _ => anyhow!("{name}: {error}"),
        })?;

        let (mut printed, mut kinds, mut warnings) = (Warnings::new(&name), Vec::new(), Vec::new());
        for warning in &all {
            let (kind, line) = (discriminant(warning), warning.line());
            let message = message(warning, &problem);
            if !kinds.contains(&kind) {
                kinds.push(kind);
                warnings.push(format!("line {line}: {message}"));
            }
            printed.add(kind, line, message);
        }
        printed.finish();
        Ok(Loaded { problem, warnings })
    }
}

/// What a warning says, without its line, and with the name or the option that it is about.
fn message(warning: &Warning, problem: &TextProblem) -> String {
    let whole = warning.to_string();
    let text = whole.split_once(": ").map_or(&*whole, |(_, text)| text);
    match *warning {
        Warning::Matrix { .. } => format!("{text}; {AS_MATRIX}"),
        Warning::Undecoded { .. } => format!("{text}; {ENCODING}"),
        Warning::UnusedItem { item, .. } => {
            let name = problem.items().nth(item).map_or("", String::as_str);
            format!("item {name:?} is in no option, so there is no solution")
        }
        _ => text.to_owned(),
    }
}

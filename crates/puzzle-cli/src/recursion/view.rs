//! `--calls`, `--tree`, `--dot` and `--svg`: what is shown of a recursion after its result.

use std::fmt::Debug;
use std::io::Write;

use anyhow::Result;
use clap::Args;
use recursion_basics::{OverflowError, Recording, Recursion};

use crate::shell::{Json, SvgFile};

/// The most calls in a tree.
pub(super) const TREE_NODES: usize = 10_000;

#[derive(Debug, Args)]
#[command(mut_arg("svg", |svg| svg.help("Also draw the calls in FILE")))]
pub(super) struct View {
    /// Add a last line with the number of calls
    #[arg(long)]
    pub(super) calls: bool,
    /// Draw the calls after the result, up to 10,000
    #[arg(long, conflicts_with = "json")]
    tree: bool,
    /// Print only the calls, as a Graphviz graph
    #[arg(long, conflicts_with_all = ["json", "tree", "calls"])]
    dot: bool,
    #[command(flatten)]
    svg: SvgFile,
    #[command(flatten)]
    pub(super) json: Json,
}

impl View {
    pub(super) fn draws(&self) -> bool {
        self.tree || self.dot || self.svg.is_set()
    }

    /// Whether the result is printed. A graph stands alone, so that it can be piped to `dot`.
    pub(super) fn has_result(&self) -> bool {
        !self.dot
    }

    pub(super) fn result(&self, result: impl std::fmt::Display, out: &mut dyn Write) -> Result<()> {
        if self.has_result() {
            writeln!(out, "{result}")?;
        }
        Ok(())
    }

    /// Draws the calls that `record` makes, if a picture was asked for.
    pub(super) fn draw<T>(
        &self,
        record: impl FnOnce() -> Recording<T>,
        out: &mut dyn Write,
    ) -> Result<()> {
        if !self.draws() {
            return Ok(());
        }
        let recording = record();
        if self.svg.is_set() {
            self.svg.write(recording.tree().to_svg())?;
        }
        if self.tree {
            writeln!(out, "\n{}", recording.tree())?;
        }
        if self.dot {
            write!(out, "{}", recording.tree().to_dot())?;
        }
        Ok(())
    }

    /// Prints the calls that `count` makes, if they were asked for.
    pub(super) fn count(
        &self,
        count: impl FnOnce() -> Result<u64>,
        out: &mut dyn Write,
    ) -> Result<()> {
        match (self.calls, self.json.is_set()) {
            (false, _) => {}
            (true, false) => writeln!(out, "calls: {}", count()?)?,
            (true, true) => writeln!(out, r#"{{"calls":{}}}"#, count()?)?,
        }
        Ok(())
    }
}

/// A checked result as a tree shows it.
pub(super) fn value<T: Debug>(result: &Result<T, OverflowError>) -> String {
    match result {
        Ok(value) => format!("{value:?}"),
        Err(_) => "too large".into(),
    }
}

/// Runs `function`, and gives its result and the number of its calls.
pub(super) fn counted<F: Recursion>(function: &F, input: F::Input) -> Result<(F::Output, u64)> {
    let mut runner = function.runner();
    Ok((runner.run(input)?, runner.calls()))
}

//! `--calls`, `--tree`, `--dot`, `--svg` and `--html`: what is shown of a recursion after its result.

use std::fmt::Debug;
use std::io::Write;

use anyhow::Result;
use clap::{ArgGroup, Args};
use recursion_basics::{Memory, OverflowError, Recorder, Recursion, Runner};

use crate::shell::{HtmlFile, Json, SvgFile};

/// The most calls in a tree.
const TREE_NODES: usize = 10_000;

#[derive(Debug, Args)]
#[command(mut_arg("svg", |svg| svg.help("Also draw the calls in FILE")))]
#[command(group = ArgGroup::new("drawn").args(["tree", "dot", "svg", "html"]).multiple(true))]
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
    pub(super) html: HtmlFile,
    /// Draw only the top N levels of the calls, with their results
    #[arg(long, value_name = "N", requires = "drawn", value_parser = levels, allow_negative_numbers = true)]
    depth: Option<usize>,
    #[command(flatten)]
    pub(super) json: Json,
}

/// Parses the value of `--depth`.
pub(crate) fn levels(text: &str) -> Result<usize, &'static str> {
    let levels = text.parse().ok().filter(|&levels| levels > 0);
    levels.ok_or("expected a number of levels, from 1")
}

impl View {
    pub(super) fn draws(&self) -> bool {
        self.tree || self.dot || self.svg.is_set() || self.html.is_set()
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

    /// Draws the calls on `input`, if a picture was asked for. `options` sets up their recording.
    pub(super) fn draw<'r, 'f, F: Recursion<Input: Debug, Output: Debug>, M: Memory<F>>(
        &self,
        title: &str,
        runner: &'r mut Runner<'f, F, M>,
        input: F::Input,
        options: impl FnOnce(Recorder<'r, 'f, F, M>) -> Recorder<'r, 'f, F, M>,
        out: &mut dyn Write,
    ) -> Result<()> {
        if !self.draws() {
            return Ok(());
        }
        let levels = self.depth.unwrap_or(usize::MAX);
        let recording = options(runner.recorder(TREE_NODES).levels(levels)).record(input);
        if self.html.is_set() {
            self.html.write(recording.to_html(title))?;
        }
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

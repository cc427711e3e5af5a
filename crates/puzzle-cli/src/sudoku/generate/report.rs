//! Prints new puzzles in order, and gathers them for the picture and the page.

use std::io::Write;

use anyhow::Result;
use serde_json::Value;
use sudoku_core::format::{Format, Writer};
use sudoku_core::render::{Booklet, Picture};
use sudoku_core::{Puzzle, Rating, Solution};

use super::options::Generate;
use crate::shell::{Output, Style, say};

/// A new puzzle. Its solution and rating are worked out only if they will be shown.
pub(super) struct Made {
    pub(super) number: u64,
    pub(super) puzzle: Puzzle,
    pub(super) solution: Option<Solution>,
    pub(super) rating: Option<Rating>,
}

pub(super) struct Report<'a> {
    command: &'a Generate,
    seed: u64,
    style: Style,
    output: Output,
    /// For `--to`.
    writer: Option<Writer<String>>,
    first: Option<Picture>,
    booklet: Booklet,
    done: u64,
    unrated: u64,
}

impl<'a> Report<'a> {
    pub(super) fn new(command: &'a Generate, seed: u64) -> Self {
        Self {
            command,
            seed,
            style: Style::new(command.json),
            output: Output::new(),
            writer: command.to.map(Writer::in_memory),
            first: None,
            booklet: command.book.empty(),
            done: 0,
            unrated: 0,
        }
    }

    /// Prints a batch, and returns how many puzzles have been printed in all.
    pub(super) fn add(&mut self, batch: Vec<Made>) -> Result<u64> {
        for made in batch {
            let text = self.text(&made)?;
            self.output.write_all(text.as_bytes())?;
            self.done += 1;
            self.unrated += u64::from(made.rating.is_none());
            if self.command.svg.is_set() {
                self.first.get_or_insert_with(|| made.puzzle.picture());
            }
            if self.command.html.is_set() {
                let caption = self.command.book.caption(self.done - 1, made.number);
                let solution = made.solution.as_ref();
                (self.booklet).push_captioned(caption, made.puzzle, made.rating, solution);
            }
        }
        self.output.flush()?;
        Ok(self.done)
    }

    /// Writes the files. With no puzzle, it leaves them as they are.
    pub(super) fn finish(&self) -> Result<()> {
        let Self { done, unrated, .. } = *self;
        if self.command.shows_ratings() && unrated > 0 {
            say(format_args!(
                "too hard to rate quickly: {unrated} of {done}; --level asks for easier ones"
            ));
        }
        if let Some(picture) = &self.first {
            self.command.svg.write(picture.to_svg())?;
            if self.done > 1 {
                say("--svg drew only the first puzzle; --html takes them all");
            }
        }
        if self.done > 0 {
            self.command.html.write(self.booklet.to_html())?;
        }
        Ok(())
    }

    fn text(&mut self, made: &Made) -> Result<String> {
        let puzzle = &made.puzzle;
        if let Some(writer) = &mut self.writer {
            writer.write(&puzzle.clone().into())?;
            return Ok(std::mem::take(writer.get_mut()));
        }
        Ok(match self.style {
            Style::Plain => line(puzzle)?,
            Style::Json => self.json(made)?,
            Style::Pretty { colour: true } => puzzle.picture().to_ansi_text() + "\n",
            Style::Pretty { colour: false } => format!("{}\n", puzzle.picture()),
        })
    }

    fn json(&self, made: &Made) -> Result<String> {
        let (seed, number, givens) = (self.seed, made.number, made.puzzle.givens().count());
        let puzzle = Value::from(line(&made.puzzle)?.trim_end());
        let solution = Value::from(made.solution.as_ref().map(ToString::to_string));
        let rating = (made.rating).map_or("null".into(), |rating| rating.to_string());
        let level = match self.command.request.is_graded() {
            true => {
                let level = made.rating.map(|rating| rating.level().name());
                format!(r#","level":{}"#, Value::from(level))
            }
            false => String::new(),
        };
        Ok(format!(
            r#"{{"seed":{seed},"number":{number},"puzzle":{puzzle},"givens":{givens},"rating":{rating}{level},"solution":{solution}}}"#
        ) + "\n")
    }
}

/// The whole puzzle on one line, with its line break.
fn line(puzzle: &Puzzle) -> Result<String> {
    let plainest = puzzle.to_text(Format::Auto)?;
    match plainest.trim_end().contains('\n') {
        true => Ok(puzzle.to_text(Format::FPuzzles)?),
        false => Ok(plainest),
    }
}

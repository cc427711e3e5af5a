//! The options that say what kind of puzzle to make.

use std::ops::Bound::{self, Included, Unbounded};
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Result, bail};
use clap::Args;
use sudoku_core::generate::Symmetry;
use sudoku_core::{Clue, Generator, Layout, Level, Puzzle, Rating, Technique, Variant};

use super::pattern;
use crate::sudoku::reading::boxes;

type Range<T> = (Bound<T>, Bound<T>);

#[derive(Debug, Args)]
pub(super) struct Request {
    /// Make easy, medium, hard, expert or extreme puzzles
    #[arg(long, value_name = "LEVEL")]
    level: Option<Level>,
    /// Draw clues: thermometer, arrow, kropki, xv, whispers, renban, sandwich, little-killer,
    /// skyscraper, x-sum, greater-than, kenken or cage; several may be mixed
    #[arg(long, value_name = "KIND,…", value_delimiter = ',')]
    clues: Vec<Clue>,
    /// Keep the rating from A to B, such as 3.0..4.5; or 7.. or ..2.5 or just 4.2
    #[arg(long, value_name = "A..B", value_parser = ratings, allow_hyphen_values = true)]
    rating: Option<Range<Rating>>,
    /// Make puzzles that need this technique, such as x-wing
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<Technique>,
    /// Place the givens with half-turn, quarter-turn, left-right, top-bottom, mirrors, diagonal,
    /// anti-diagonal, diagonals or full symmetry
    #[arg(long, value_name = "S", default_value_t)]
    symmetry: Symmetry,
    /// Place new cages and clues with this symmetry [default: --symmetry with --level or --clues,
    /// and otherwise none]
    #[arg(long, value_name = "S")]
    clue_symmetry: Option<Symmetry>,
    /// Keep the number of givens from A to B, such as 28..32; or just 30
    #[arg(long, value_name = "A..B", value_parser = counts, allow_hyphen_values = true)]
    givens: Option<Range<usize>>,
    /// Put givens just where this grid, typed or in a file, has an x or a digit
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    pattern: Option<PathBuf>,
    /// Make puzzles from which no given or clue can be taken, even if they are symmetric
    #[arg(long)]
    minimal: bool,
    /// Make full grids instead of puzzles
    #[arg(long, conflicts_with_all = [
        "rating", "needs", "symmetry", "givens", "pattern", "minimal", "killer", "jigsaw",
        "level", "clues", "clue_symmetry",
    ])]
    pub(super) full: bool,
    /// Make grids of side N, up to 64 [default: 9, or that of --box or --pattern]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    size: Option<u8>,
    /// Boxes H high and W wide, or 1xN for none [default: the squarest]
    #[arg(long = "box", value_name = "HxW", value_parser = boxes, conflicts_with = "jigsaw")]
    boxes: Option<Layout>,
    /// Add diagonal, windoku, disjoint, anti-knight, anti-king or non-consecutive; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    rule: Vec<Variant>,
    /// Cover the grid with new killer cages
    #[arg(long)]
    killer: bool,
    /// Draw new jigsaw regions in place of the boxes
    #[arg(long)]
    jigsaw: bool,
}

impl Request {
    /// The generator, and the empty puzzle that it adds to.
    pub(super) fn generator(&self, seed: u64) -> Result<(Generator<Puzzle>, Puzzle)> {
        let pattern = self.pattern.as_deref().map(pattern::read).transpose()?;
        let mut template = Puzzle::new(self.layout(pattern.as_ref())?);
        for &variant in &self.rule {
            template.add_variant(variant)?;
        }
        let mut generator = Generator::new(seed)
            .template(template.clone())
            .clues(self.clues.iter().copied())
            .symmetry(self.symmetry);
        if let Some(level) = self.level {
            generator = generator.level(level);
        }
        if let Some(symmetry) = self.clue_symmetry {
            if !self.killer && self.clues.is_empty() {
                bail!("--clue-symmetry needs --clues or --killer; --symmetry places the givens");
            }
            generator = generator.clue_symmetry(symmetry);
        }
        if let Some(range) = self.rating {
            generator = generator.rating(range);
        }
        if let Some(technique) = self.needs {
            generator = generator.needs(technique);
        }
        if let Some(range) = self.givens {
            generator = generator.givens(range);
        }
        if let Some(pattern) = pattern {
            generator = generator.pattern(pattern.givens().map(|(cell, _)| cell));
        }
        if self.minimal {
            generator = generator.minimal();
        }
        if self.killer {
            generator = generator.killer();
        }
        if self.jigsaw {
            generator = generator.jigsaw();
        }
        Ok((generator, template))
    }

    /// Whether it has a level or clues.
    pub(super) fn is_graded(&self) -> bool {
        self.level.is_some() || !self.clues.is_empty()
    }

    /// Whether it has both clues and a most number of givens.
    pub(super) fn limits_givens_beside_clues(&self) -> bool {
        !self.clues.is_empty() && matches!(self.givens, Some((_, Included(_))))
    }

    /// What may come as a surprise in the puzzles.
    pub(super) fn notes(&self) -> impl Iterator<Item = &'static str> {
        let is_plain = !self.is_graded() && !self.full;
        let is_chosen = self.rating.is_some() || self.needs.is_some() || self.givens.is_some();
        // One diagonal or two leave most puzzles within reach.
        let is_strong = |&rule: &Variant| rule != Variant::Diagonal;
        let ignores_symmetry = self.symmetry != Symmetry::None && self.clue_symmetry.is_none();
        [
            (self.rule.iter().any(is_strong) && !self.killer && !is_chosen).then_some(
                "puzzles with this --rule are often extreme; --level asks for playable ones",
            ),
            (self.killer && ignores_symmetry)
                .then_some("--symmetry places only the givens; --clue-symmetry places the cages"),
        ]
        .into_iter()
        .flatten()
        .filter(move |_| is_plain)
    }

    fn layout(&self, pattern: Option<&Puzzle>) -> Result<Layout> {
        let sides = [
            ("--size", self.size.map(usize::from)),
            ("--box", self.boxes.as_ref().map(Layout::side)),
            ("--pattern", pattern.map(Puzzle::side)),
        ];
        let mut sides = (sides.into_iter()).filter_map(|(option, side)| Some((option, side?)));
        let (first, side) = sides.next().unwrap_or(("", 9));
        if let Some((option, other)) = sides.find(|&(_, other)| other != side) {
            bail!("{option} makes a side of {other}, but {first} a side of {side}");
        }
        Ok(self.boxes.clone().map_or_else(|| Layout::new(side), Ok)?)
    }
}

fn ratings(text: &str) -> Result<Range<Rating>, String> {
    range(text, "ratings with at most one decimal, such as 3.0..4.5")
}

fn counts(text: &str) -> Result<Range<usize>, String> {
    range(text, "whole numbers, such as 28..32")
}

/// Reads `A..B` with both ends included. Either may be left out, and `A` alone is `A..A`.
fn range<T: FromStr + Ord>(text: &str, expected: &str) -> Result<Range<T>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |end: &str| match end.trim() {
        "" if text.contains("..") => Some(Unbounded),
        end => end.parse().ok().map(Included),
    };
    match end(low).zip(end(high.strip_prefix('=').unwrap_or(high))) {
        Some((Included(low), Included(high))) if low > high => {
            Err("the lower end comes first".into())
        }
        Some(range) => Ok(range),
        None => Err(format!("expected {expected}")),
    }
}

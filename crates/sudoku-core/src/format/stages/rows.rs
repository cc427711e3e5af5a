//! Cuts lines that are no record by themselves into grids, and passes over the rest.
//!
//! No single line says which grid it is a row of. So the rows at the front vote for a side, and a
//! stretch of them ends where a title or a gap leaves a whole grid.

use alloc::vec::Vec;

use super::join::{Joiner, Part};
use super::margins::Margins;
use super::titles::pass_over;
use super::{recognise, recover};
use crate::format::forms::grid::{self, Claim};
use crate::format::forms::{labelled, markdown};
use crate::format::text::row::{Row, Shape};
use crate::format::types::{Format, Options, Outcome, Warning};
use crate::model::MAX_SIDE;

/// The lines that are gathered before grids are looked for, unless the input pauses.
const BATCH: usize = 256;

/// About the most rows that are kept while it is unclear where their grids end.
const MOST_ROWS: usize = 9000;

/// The lines that are not yet part of a record, of an error, or passed over.
#[derive(Debug, Default)]
pub(super) struct Rows {
    lines: Vec<Row>,
    /// How many were left by the last look.
    left: usize,
    /// Those of the sheet that the last line is in.
    margins: Option<Margins>,
}

impl Rows {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether a grid has begun.
    pub(super) fn has_begun(&self) -> bool {
        let mut rows = self
            .lines
            .iter()
            .filter(|row| row.is_written() && row.sides().next().is_some());
        rows.clone().nth(1).is_some() || rows.any(|row| row.shape == Shape::Cells)
    }

    pub(super) fn last(&self) -> Option<&Row> {
        self.lines.last()
    }

    #[inline]
    pub(super) fn push(&mut self, mut row: Row, options: &Options, out: &mut Joiner) {
        self.margins
            .take_if(|margins| !margins.trim(&mut row, options));
        let is_empty = |row: &Row| row.line.text.is_empty();
        if !is_empty(&row) || !self.lines.last().is_none_or(is_empty) {
            self.lines.push(row);
        }
        if self.lines.len() >= BATCH + self.left + self.left / 2 {
            self.read(self.lines.len() > 4 * MOST_ROWS, options, out);
        }
    }

    /// Gives out every grid that further lines cannot change, or all if this `is_final`.
    pub(super) fn read(&mut self, is_final: bool, options: &Options, out: &mut Joiner) {
        let lines = &mut self.lines[..];
        if !is_final && lines.len() == self.left {
            return;
        }
        let (mut done, mut at) = (0, 0);
        while at < lines.len() {
            let rest = &lines[at..];
            let claim = (options.takes_rows() && !rest[0].line.text.is_empty())
                .then(|| recognise::grid(rest, is_final, options));
            let (length, outcomes) = match claim.flatten() {
                Some(Claim::Lines(length, outcome)) => (length, Vec::from_iter(outcome)),
                Some(Claim::Wait) => break,
                None if !options.takes_rows()
                    || matches!(rest[0].shape, Shape::Gap | Shape::Rule | Shape::Title) =>
                {
                    at += 1;
                    continue;
                }
                None => match Margins::of(rest, is_final, options) {
                    Some(Ok(mut margins)) => {
                        let goes_on = lines[at..].iter_mut().all(|row| margins.trim(row, options));
                        self.margins = goes_on.then_some(margins);
                        continue;
                    }
                    Some(Err((length, error))) => (length, alloc::vec![Err(error)]),
                    None => match grids(rest, is_final, options) {
                        Some(read) => read,
                        None => break,
                    },
                },
            };
            if !outcomes.is_empty() {
                pass_over(&lines[done..at], options, out);
                // Simple Sudoku frames the grids of a game in this way.
                let is_framed = at > 0 && lines[at - 1].line.text.trim_start().starts_with("*--");
                let part = if is_framed { Part::Framed } else { Part::Grid };
                outcomes
                    .into_iter()
                    .for_each(|outcome| out.push(outcome, part, options));
                done = at + length;
            }
            at += length;
        }
        // A heading may yet turn out to be a labelled row, and titles a grid of unknown symbols.
        let kept = if is_final { 0 } else { 2 * MAX_SIDE };
        let passed = done.max(at.saturating_sub(kept));
        let passed = if at - done > 2 * kept { passed } else { done };
        pass_over(&lines[done..passed], options, out);
        self.lines.drain(..passed);
        if self.lines.iter().all(|row| row.line.text.is_empty()) {
            self.lines.clear();
        }
        self.left = self.lines.len();
    }
}

/// How many of `lines` the plain grids at their front take, and their records. `None` if more lines
/// must come first.
fn grids(lines: &[Row], is_final: bool, options: &Options) -> Option<(usize, Vec<Outcome>)> {
    let (side, places) = stretch(lines, is_final, options)?;
    let length = places.last().map_or(1, |last| last + 1);
    // The empty lines of a sheet are an empty puzzle only at the classic side, unless the options say so.
    let is_named = side == 9 || options.side().is_some() || options.format != Format::Auto;
    if !is_named && places.iter().all(|&at| lines[at].is_spacer()) {
        return Some((length, Vec::new()));
    } else if !recover::is_grid(lines, &places, side) {
        return Some((length, recover::read(lines, places, side, options)));
    }
    let mut grid = grid::read(lines, &places, side, options);
    if recover::starts_with_header(lines, &places) {
        grid = grid.map(|record| record.with_warning(Warning::HeaderRow));
    }
    Some((length, alloc::vec![grid]))
}

/// The side that the rows at the front of `lines` agree on best, if most of them agree.
fn vote(lines: &[Row], is_final: bool) -> Option<usize> {
    let lines = lines.iter().take_while(|row| row.shape != Shape::Title);
    let rows = || {
        lines
            .clone()
            .take(4 * MAX_SIDE)
            .filter(|row| row.is_written() || row.is_spacer())
    };
    if rows().take(9).filter(|row| row.classic.is_some()).count() == 9 {
        return Some(9);
    }
    let paragraph = lines
        .clone()
        .take(MAX_SIDE)
        .take_while(|row| row.shape != Shape::Gap);
    let height = paragraph.filter(|row| row.shape != Shape::Rule).count();
    let mut sides = Vec::new();
    for side in rows().take(height.max(3)).flat_map(Row::sides) {
        if !sides.contains(&side) {
            sides.push(side);
        }
    }
    let votes = |side| rows().take(side).filter(|row| row.fits(side)).count();
    let best = sides.into_iter().rev().max_by_key(|&side| {
        let run = rows().take_while(|row| row.fits(side)).count();
        let share = (votes(side) << 16) / side;
        // Where the rows at hand end, the run may go on.
        let is_cut = rows().nth(run).is_none() && (!is_final || run > 2 * MAX_SIDE);
        (
            share,
            height == side,
            is_cut || run.is_multiple_of(side),
            run,
            side == 9,
        )
    });
    best.filter(|&side| 2 * votes(side) > rows().take(side).count())
}

/// The side and the rows of the grid at the front of `lines`, or of several with nothing between
/// them. `None` if more lines must come first.
fn stretch(lines: &[Row], is_final: bool, options: &Options) -> Option<(usize, Vec<usize>)> {
    let side = options
        .side()
        .or_else(|| vote(lines, is_final))
        .unwrap_or(9);
    let most = side * (side + 1) * (MOST_ROWS / (side * (side + 1))).max(1);
    // The rows before the last gap, which are less than a grid.
    let (mut places, mut before) = (Vec::with_capacity(side), 0);
    for at in 0..=lines.len() {
        let is_between = places.len().is_multiple_of(side);
        let is_free = is_between || places.iter().all(|&at: &usize| lines[at].is_spacer());
        let is_last = match lines.get(at) {
            None if is_final => true,
            None => return recover::lined_up(lines, places, before, side).map(|rows| (side, rows)),
            Some(row) => match row.shape {
                Shape::Title => true,
                Shape::Gap => false,
                Shape::Rule => continue,
                _ if at > 0 && is_free && is_header(&lines[at..], is_final, options) => true,
                Shape::Blanks(blank) if !row.fits(side) || !is_used(blank, lines, at, side) => {
                    if !row.is_spacer() {
                        continue;
                    }
                    false
                }
                // What does not fit after a whole grid is a title, or the start of another.
                _ if is_between
                    && !row.fits(side)
                    && (at > 0 || row.shape == Shape::Unsure)
                    && (!places.is_empty() || row.shape == Shape::Unsure) =>
                {
                    true
                }
                _ => {
                    places.push(at);
                    if places.len() < most {
                        continue;
                    }
                    true
                }
            },
        };
        // A gap is layout if the rows after it help to make one grid, and are written alike.
        let (all, own) = (places.len(), &places[before..]);
        let blank = |places: &[usize]| places.iter().find_map(|&at| lines[at].blank);
        let blanks = blank(&places[..before]).zip(blank(own));
        let is_unlike = blanks.is_some_and(|(a, b)| a != b);
        let is_record =
            all == 1 && lines[places[0]].alone.is_some() && !lines[places[0]].fits(side);
        if before > 0 && recover::ends_at_band(lines, &places, before, side) {
            places.truncate(side);
        } else if before == 0 && recover::ends_in_band(&lines[at..], all, side) {
            places.truncate(all - all % side);
        } else if before > 0 && (own.len() >= side || all + before >= 2 * side || is_unlike) {
            places.truncate(before);
        } else if !is_last
            && all < side
            && !is_record
            && !starts_another(&lines[at..], side, is_final, options)?
        {
            before = all;
            continue;
        }
        // Rows that fit no side may be the first bands of a grid in another form.
        let is_sound =
            2 * places.iter().filter(|&&at| lines[at].fits(side)).count() >= places.len();
        return (is_sound || is_last || is_final || lines.len() > BATCH).then_some((side, places));
    }
    None
}

/// Whether `lines` start with the header of a table that is a grid.
fn is_header(lines: &[Row], is_final: bool, options: &Options) -> bool {
    let has_labels = || labelled::columns(&lines[0]).is_some();
    markdown::columns(lines).is_some()
        || (has_labels() && labelled::read(lines, is_final, options).is_some())
}

/// Whether what follows a gap is a grid of another form, or of another side than `side`. `None` if
/// more lines must come first.
fn starts_another(lines: &[Row], side: usize, is_final: bool, options: &Options) -> Option<bool> {
    let is_space = |row: &&Row| row.shape == Shape::Gap;
    let lines = &lines[lines.iter().take_while(is_space).count()..];
    let paragraph = lines
        .iter()
        .take(3 * MAX_SIDE)
        .take_while(|row| !is_space(row));
    let rows = paragraph.clone().filter(|row| row.is_written());
    if rows.clone().take(3).filter(|row| row.fits(side)).count() == 3 && lines[0].classic.is_some()
    {
        return Some(false);
    } else if paragraph.count() == lines.len() && !is_final {
        return None;
    }
    let is_claimed = |at: usize| recognise::grid(&lines[at..], is_final, options).is_some();
    let first = lines.iter().position(Row::is_written);
    let is_other = |other: usize| other != side && rows.clone().take(3).all(|row| !row.fits(side));
    Some(
        first.is_some_and(|first| (0..=first).any(is_claimed))
            || (options.side().is_none()
                && rows.clone().count() > 1
                && vote(lines, is_final).is_some_and(is_other)),
    )
}

/// Whether the rows near `at` write their blanks as `blank`, or are too few to tell.
fn is_used(blank: char, lines: &[Row], at: usize, side: usize) -> bool {
    let is_near = |row: &&Row| row.shape != Shape::Title;
    let above = lines[..at].iter().rev().take(2 * side).take_while(is_near);
    let near = above.chain(lines[at..].iter().take(2 * side).take_while(is_near));
    let near = near.filter(|row| row.is_written() && row.fits(side));
    let mut blanks = near.clone().filter_map(|row| row.blank).peekable();
    (blanks.peek().is_none() && near.count() < side) || blanks.any(|other| other == blank)
}

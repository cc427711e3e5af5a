//! A grid with a label before each row, such as `R1`, `A`, `[1,]` or a data frame's index, and
//! perhaps with labels above the columns.

use alloc::{format, vec::Vec};

use super::aligned;
use super::grid::{self, Claim};
use crate::format::characters::{is_separator, letter};
use crate::format::text::line::Token;
use crate::format::text::row::{Row, Shape};
use crate::format::types::{Options, SMALLEST_SIDE};

/// A line's first word, or its first two if they are like `Row 1`.
fn label(row: &Row) -> Option<Token<'_>> {
    let mut words = row.line.whole().words();
    let first = words.next()?;
    let is_name = ["row", "line"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(first.text));
    let number = words
        .next()
        .filter(|word| is_name && word.text.len() <= 2 && number(*word).is_some());
    let is_joined = |word: &Token<'_>| {
        row.line.text[first.span().end..word.span().start]
            .trim()
            .is_empty()
    };
    Some(number.filter(is_joined).unwrap_or(first))
}

/// The number in a label, or the place of its one letter.
fn number(label: Token<'_>) -> Option<usize> {
    let figures = label
        .whole_number()
        .text
        .trim_start_matches(char::is_alphabetic)
        .trim_end_matches(['.', '>']);
    let number = figures
        .parse::<u8>()
        .ok()
        .filter(|_| figures.len() <= 2 && label.text.len() <= 8);
    number.map(usize::from).or_else(|| letter(label.single()?))
}

/// Whether `next` is the label after `last`. Letters may leave out `I`, and may be one mark for all.
fn follows(last: Token<'_>, next: Token<'_>) -> bool {
    match (number(last), number(next)) {
        (Some(8), Some(10)) => next.single().is_some(),
        (Some(last), Some(next)) => next == last + 1,
        (None, None) => {
            let is_cell = next.text.chars().any(|c| c == '.' || c.is_numeric()) || next.is_blank();
            last.text == next.text
                && !is_cell
                && !next.line.text[next.span().end..].contains(next.text)
        }
        _ => false,
    }
}

fn is_first(label: Token<'_>) -> bool {
    number(label).is_none_or(|number| number <= 1)
}

/// How many columns `row` labels, if it counts them off. A word may name the corner.
pub(crate) fn columns(row: &Row) -> Option<usize> {
    let mut words = row.line.whole().words().peekable();
    words.next_if(|corner| corner.text.len() > 2 && corner.text.chars().all(char::is_alphabetic));
    let mut last = words
        .next()
        .filter(|&word| number(word).is_some_and(|first| first <= 1))?;
    let count = words.try_fold(1, |count, next| {
        follows(core::mem::replace(&mut last, next), next).then_some(count + 1)
    });
    count.filter(|&count| count >= SMALLEST_SIDE)
}

/// The row with spaces for its label, which may stand after it too.
fn unlabelled(row: &Row, side: usize, options: &Options) -> Row {
    let Some(label) = label(row).filter(|_| row.is_written()) else {
        return Row::new(row.line.clone(), options);
    };
    let rest = &row.line.text[label.span().end..];
    let rest = rest.trim_start_matches(|c| is_separator(c) && !",;\t|│┃║".contains(c));
    let rest = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
    let indent = row.line.text.chars().count() - rest.chars().count();
    let bare = |rest: &str| Row::new(row.line.with(format!("{:indent$}{rest}", "")), options);
    let whole = bare(rest);
    let ended = rest.trim_end().strip_suffix(label.text).map(bare);
    ended
        .filter(|row| row.fits(side) && !whole.fits(side))
        .unwrap_or(whole)
}

pub(crate) fn read(lines: &[Row], is_final: bool, options: &Options) -> Option<Claim> {
    let mut written = (0..lines.len()).filter(|&at| lines[at].is_written());
    let header = columns(lines.first()?).inspect(|_| _ = written.next());
    let labels = |at: usize| label(&lines[at]);
    let start = Vec::from_iter(written.clone().take(3).map_while(labels));
    if !lines[0].is_written()
        || !matches!(start[..], [a, b, c] if is_first(a) && follows(a, b) && follows(b, c))
    {
        return None;
    }
    // The labels may go on into a grid of the next side, and then they are its first column.
    let mut count = 1;
    let mut places = written.take(crate::model::MAX_SIDE + 2).peekable();
    let mut rows = Vec::from_iter(places.next());
    let mut last = start[0];
    let is_whole = |count, at: usize| match header {
        Some(columns) => count == columns,
        None => !lines[at - 1].is_written() && unlabelled(&lines[0], count, options).fits(count),
    };
    while let Some(at) = places
        .next_if(|&at| labels(at).is_some_and(|next| follows(last, next)) && !is_whole(count, at))
    {
        (last, count) = (labels(at)?, count + 1);
        rows.push(at);
    }
    let mut end = rows[count - 1] + 1;
    let next = lines[end..].iter().position(|row| row.shape != Shape::Rule);
    if next.is_none() && !is_final {
        return Some(Claim::Wait);
    }
    let bare = Vec::from_iter(
        lines[..end]
            .iter()
            .map(|row| unlabelled(row, count, options)),
    );
    let is_spaced = |at: usize| lines[at + 1].shape == Shape::Gap;
    let after = if is_spaced(rows[0]) {
        places.next()
    } else {
        next.map(|next| end + next)
    };
    let is_longer = after.is_some_and(|at| {
        let restarts = labels(at).is_some_and(|label| label.text == start[0].text)
            && lines
                .get(at + 1)
                .and_then(label)
                .is_some_and(|label| label.text == start[1].text);
        lines[at].fits(count + 1) && !restarts && columns(&lines[at]).is_none()
    });
    let sound = rows.iter().filter(|&&at| bare[at].fits(count)).count();
    let is_grid = 2 * sound > count && header.is_none_or(|columns| columns == count);
    if let Some(outcome) = (!is_grid && header == Some(count))
        .then(|| aligned::grid(&bare, &rows, options))
        .flatten()
    {
        return Some(Claim::Lines(end, Some(outcome)));
    } else if !is_grid || (is_longer && header.is_none()) {
        // Labels that end in a gap may go on in the next band.
        let may_go_on = !is_final && !lines[end..].iter().any(Row::is_written);
        let is_short = rows.iter().all(|&at| !lines[at].fits(count));
        return (may_go_on && is_short).then_some(Claim::Wait);
    }
    if let Some(footer) = after.filter(|&at| header.is_some() && columns(&lines[at]) == header) {
        end = footer + 1;
    }
    Some(Claim::Lines(
        end,
        Some(grid::read(&bare, &rows, count, options)),
    ))
}

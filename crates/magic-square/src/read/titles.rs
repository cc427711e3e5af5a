//! Decides from their neighbours which lines with words are titles and which are rows.

use alloc::vec::Vec;

use super::block::Block;
use super::cells::is_word;
use super::number::is_whole;
use super::row::{Role, Row};
use super::{ParseWarning, ParseWarningKind};

/// Cuts a run of lines with no gap into blocks at its titles. `ruled` holds the lines that a rule
/// follows. `follows_title` is carried from one run to the next.
pub(super) fn blocks<'a>(
    mut run: Vec<Row<'a>>,
    ruled: &[u64],
    follows_title: &mut bool,
    warnings: &mut Vec<ParseWarning>,
) -> Vec<Block<'a>> {
    if run.iter().any(|row| row.role != Role::Cells) {
        settle_lone_labels(&mut run);
        keep_faulty_first_rows(&mut run);
        keep_faulty_rows(&mut run, warnings);
    }
    let mut blocks = Vec::new();
    let lengths = block_lengths(&run);
    let mut rows = run.into_iter();
    for length in lengths {
        let rows: Vec<_> = rows.by_ref().take(length).collect();
        if rows[0].role == Role::Title {
            let numbers = |row: &&Row| row.filled().filter(|cell| is_whole(cell)).count();
            let full = rows.iter().filter(|row| numbers(row) >= 8);
            warnings.extend(full.map(|row| ParseWarningKind::TakenForTitle.at(row.line)));
            *follows_title = true;
            continue;
        }
        blocks.push(Block {
            follows_title: core::mem::take(follows_title),
            has_header: ruled.binary_search(&rows[0].line).is_ok(),
            rows,
        });
    }
    blocks
}

fn has_label(row: &Row) -> bool {
    matches!(row.role, Role::Labelled | Role::Named)
}

/// A word before a row that is one cell shorter than its plain neighbour is a faulty cell, and a
/// label with nothing after it is a title, unless the next rows have labels too.
fn settle_lone_labels(run: &mut [Row]) {
    for at in 0..run.len() {
        let neighbours = || {
            [at.wrapping_sub(1), at + 1]
                .into_iter()
                .filter_map(|i| run.get(i))
        };
        if !has_label(&run[at]) || neighbours().any(has_label) {
            continue;
        }
        let is_short =
            neighbours().any(|row| row.role == Role::Cells && row.width() == run[at].width() + 1);
        let row = &mut run[at];
        if row.is_empty() {
            row.role = Role::Title;
        } else if let Some(word) = row.word.take_if(|_| is_short) {
            row.cells.insert(0, word);
            row.role = Role::Cells;
        }
    }
}

/// One word among numbers is a faulty cell if the rows below are a square but for that row.
fn keep_faulty_first_rows(run: &mut [Row]) {
    for at in 0..run.len() {
        let (row, n) = (&run[at], run[at].width());
        let is_like =
            |other: &&Row| other.role == Role::Cells && other.width() == n && !other.is_empty();
        if row.role == Role::Title
            && row.filled().filter(|cell| is_word(cell)).count() == 1
            && row.filled().filter(|cell| is_whole(cell)).count() >= 2
            && run[at + 1..].iter().take_while(is_like).count() + 1 == n
        {
            run[at].role = Role::Cells;
        }
    }
}

/// Lines of words are faulty rows where they fill a hole in a square, or are shaped like one.
fn keep_faulty_rows(run: &mut [Row], warnings: &mut Vec<ParseWarning>) {
    let width = |row: &Row| row.filled().count();
    let mut start = 0;
    while let Some(first) = run.get(start) {
        let n = width(first);
        let height = run[start..]
            .iter()
            .take_while(|row| width(row) == n)
            .count();
        let rows = &mut run[start..start + height];
        start += height;
        if n < 3 || height < n || rows.iter().all(|row| row.role != Role::Title) {
            continue;
        }
        let is_title = |row: &Row| row.role == Role::Title;
        let has_hole = height == n && !is_title(&rows[0]) && !is_title(&rows[n - 1]);
        let plain = rows.iter().filter(|row| !is_title(row)).count();
        let cell_like = rows
            .iter()
            .filter(|row| is_title(row) && is_cell_like(row))
            .count();
        if has_hole || cell_like >= n || (height == n && plain + cell_like == n && cell_like > 1) {
            let kept = rows
                .iter_mut()
                .filter(|row| is_title(row) && (has_hole || is_cell_like(row)));
            kept.for_each(|row| row.role = Role::Cells);
        } else if height - plain == n && rows[..n].iter().all(is_title) {
            warnings.push(ParseWarningKind::TakenForTitle.at(rows[0].line));
        }
    }
}

/// Whether the words of a row could stand for cells: they are short, or one word among numbers.
fn is_cell_like(row: &Row) -> bool {
    let mut long = row
        .filled()
        .filter(|cell| is_word(cell) && cell.chars().count() > 2);
    let has_long = long.clone().next().is_some();
    let is_repeated = long
        .next()
        .is_some_and(|word| long.all(|other| other == word));
    !has_long
        || (is_repeated
            && row
                .filled()
                .filter(|cell| is_word(cell))
                .all(|cell| cell.chars().count() > 2))
}

/// The lengths of the blocks and titles that make up the run.
fn block_lengths(run: &[Row]) -> Vec<usize> {
    let is_stack = |rows: &[Row]| rows.len().is_multiple_of(rows[0].width().max(1));
    let class = |row: &Row| (row.role == Role::Title, has_label(row));
    let mut lengths = Vec::new();
    let mut last: &[Row] = &[];
    let mut start = 0;
    for group in run.chunk_by(|a, b| class(a) == class(b)) {
        let first = &group[0];
        let is_header = last.len() == 1 && first.role == Role::Labelled && is_stack(group);
        // A name may stand before the first row of a square, or before any other.
        let goes_on = last.first().is_some_and(|top| {
            ![top.role, first.role].contains(&Role::Title)
                && top.width() == first.width()
                && last.len() + group.len() <= top.width() + usize::from(is_header)
                && !(top.is_flat() && top.role == Role::Named && first.role == Role::Named)
        });
        let is_named = group.iter().all(|row| row.role == Role::Named);
        if goes_on && let Some(length) = lengths.last_mut() {
            *length += group.len();
        } else if is_named && group.iter().any(Row::is_flat) && !is_stack(group) && group.len() > 1
        {
            lengths.extend(group.iter().map(|_| 1));
        } else if first.role == Role::Named
            && group.len() > 3
            && !is_stack(group)
            && is_stack(&group[1..])
        {
            lengths.extend([1, group.len() - 1]);
        } else {
            lengths.push(group.len());
        }
        start += group.len();
        last = &run[start - lengths[lengths.len() - 1]..start];
    }
    lengths
}

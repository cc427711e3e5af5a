//! Drops numbers that only count the rows and columns, as pandas and spreadsheets print them.

use alloc::vec::Vec;

use super::cells::is_word;
use super::number::{Notation, number};
use super::row::{Cell, Role, Row};

/// Where `cells` start, if they count up from 0 or 1.
fn counts_up<'a>(cells: impl Iterator<Item = &'a Cell<'a>>) -> Option<usize> {
    let mut numbers = cells.map(|cell| number::<usize>(cell, Notation::default()).ok());
    let start = numbers.next()?.filter(|&start| start <= 1)?;
    numbers
        .zip(start + 1..)
        .all(|(number, place)| number == Some(place))
        .then_some(start)
}

/// How the first square of some rows is labelled.
struct Labels {
    order: usize,
    has_header: bool,
    has_index: bool,
}

fn labels(rows: &[Row]) -> Option<Labels> {
    let top = rows.first()?;
    let has_index = |n: usize, rows: &[Row]| {
        rows.len() >= n
            && rows[..n].iter().all(|row| row.width() == n + 1)
            && counts_up(rows[..n].iter().map(|row| &row.cells[0])).is_some()
    };
    let corner = top
        .cells
        .first()
        .is_some_and(|cell| cell.is_empty() || is_word(cell));
    let order = top.width() - usize::from(corner);
    if order >= 3
        && let Some(start) = counts_up(top.cells.iter().skip(corner.into()))
    {
        let body = rows.get(1..=order).unwrap_or_default();
        let has_index = has_index(order, body);
        // With no other sign, a first row of 1, 2, 3 may well be cells.
        let is_header = rows.len().is_multiple_of(order + 1)
            && body
                .iter()
                .all(|row| row.width() == order && (start == 0 || row.role != Role::Cells))
            && (corner || !rows.len().is_multiple_of(order));
        if has_index || (is_header && !body.is_empty()) {
            return Some(Labels {
                order,
                has_header: true,
                has_index,
            });
        }
    }
    let order = top.width().checked_sub(1)?;
    // As many rows as columns are a square, whatever its first column holds.
    let is_indexed = order >= 3
        && has_index(order, rows)
        && (rows.len() == order || has_index(order, &rows[order..]));
    is_indexed.then_some(Labels {
        order,
        has_header: false,
        has_index: true,
    })
}

/// Drops the labels of each square that `rows` begins with. Returns whether there were any.
pub(super) fn drop_labels(rows: &mut Vec<Row>) -> bool {
    let (mut start, mut headers) = (0, Vec::new());
    while let Some(labels) = labels(&rows[start..]) {
        if labels.has_header {
            headers.push(start);
            start += 1;
        }
        for row in &mut rows[start..start + labels.order] {
            row.cells.drain(..usize::from(labels.has_index));
        }
        start += labels.order;
    }
    let mut places = 0..;
    rows.retain(|_| {
        places
            .next()
            .is_some_and(|at| headers.binary_search(&at).is_err())
    });
    start > 0
}

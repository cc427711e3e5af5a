//! The board that a page shows beside the search.

use backtrack::grid_bitset::{Color, Picture};
use backtrack::queens::Rows;
use backtrack::{Drawing, Grid, Position, Problem};

/// The largest board with dark squares. On a larger one they would crowd the queens off the page.
const MAX_CHECKERED: usize = 16;

/// The queens so far, and the next row with its open squares green and the others red.
pub(super) fn board(rows: &Rows, side: usize) -> Picture {
    let columns = rows.columns();
    let has_queen = |at: Position| columns.get(at.row()) == Some(&at.column());
    let Ok(grid) = Grid::from_fn(side, side, |at| if has_queen(at) { "♛" } else { "" }) else {
        return "".into();
    };
    let mut drawing = Drawing::new(&grid);
    if side <= MAX_CHECKERED {
        drawing.checkered().column_labels(1..=side);
    }
    if columns.len() < side {
        let open = rows.clone().choices();
        for column in 0..side {
            let color = if open.contains(column) {
                Color::GREEN
            } else {
                Color::RED
            };
            drawing.fill((columns.len(), column), color.pale());
        }
    }
    drawing.into()
}

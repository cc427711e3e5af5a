//! Reads the `grid` of f-puzzles JSON: regions, givens, and what the player has written.

use alloc::{format, vec::Vec};

use super::super::node::Node;
use crate::format::types::ReadErrorKind as Fault;
use crate::format::variants::regions::by_label;
use crate::{Board, Candidates, Cell, Layout, LayoutError, Puzzle, Rule};

const CELL_KEYS: [&str; 11] = [
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    // The rest say only how the cell looks.
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    "parity",
];

/// The objects of a square grid's cells, in reading order.
pub(super) fn cells<'a>(root: &Node<'a>) -> Result<Vec<Node<'a>>, Fault> {
    let grid = root.get("grid");
    let found = grid.items()?.len();
    if found == 0 {
        return Err(grid.fault("found no rows"));
    }
    let side = root.get("size").number()?.unwrap_or(found);
    Layout::without_boxes(side)?;
    if found != side {
        return Err(grid.fault(format!("found {found} rows, but the size is {side}")));
    }
    let mut cells = Vec::new();
    for row in grid.items()? {
        let found = row.items()?.len();
        if found != side {
            return Err(row.fault(format!("found {found} cells, but a row has {side}")));
        }
        cells.extend(row.items()?);
    }
    cells.iter().try_for_each(|cell| cell.allow(&CELL_KEYS))?;
    Ok(cells)
}

/// The region of a cell that names none: its box in `usual`, or its row if the side is prime.
pub(super) fn usual_region(usual: &Layout, cell: Cell) -> usize {
    usual.box_of(cell).unwrap_or(cell.row())
}

/// The empty puzzle with these cells' regions. If some cells are in none, the regions that there
/// are become extra regions of a grid without boxes.
pub(super) fn regions(cells: &[Node]) -> Result<Puzzle, Fault> {
    let side = cells.len().isqrt();
    let usual = Layout::new(side)?;
    let label = |(cell, node): (Cell, &Node)| match node.has("region") {
        true if node.get("region").is(-1) => Ok(None),
        true => node.get("region").number(),
        false => Ok(Some(usual_region(&usual, cell))),
    };
    let labels: Vec<_> = (usual.cells().zip(cells).map(label)).collect::<Result<_, _>>()?;
    if !labels.contains(&None) {
        return Ok(Puzzle::new(Layout::jigsaw(&labels)?));
    }
    let mut puzzle = Puzzle::new(Layout::without_boxes(side)?);
    for region in by_label(&mut usual.cells().zip(labels)) {
        let (first, found) = (region[0], region.len());
        if found != side {
            return Err(LayoutError::RegionSize { first, found, side }.into());
        }
        puzzle.add_rule(Rule::Region(region))?;
    }
    Ok(puzzle)
}

/// Writes the cells' digits and marks into `puzzle`.
pub(super) fn board(mut puzzle: Puzzle, cells: &[Node]) -> Result<Board, Fault> {
    let side = puzzle.side();
    let mut played = Vec::new();
    for (cell, node) in puzzle.cells().zip(cells) {
        let value = node.get("value");
        let digit = match value.number::<u64>()? {
            None | Some(0) => None,
            Some(_) => Some(value.digit(side)?),
        };
        let marks: Candidates = node.get("givenPencilMarks").digits(side)?;
        puzzle.set_marks(cell, (!marks.is_empty()).then_some(marks))?;
        if node.get("given").is_true()? && digit.is_some() {
            puzzle.set(cell, digit)?;
        } else {
            played.push((cell, digit, node));
        }
    }
    let mut board = Board::new(puzzle);
    for (cell, digit, node) in played {
        let centre = node.get("centerPencilMarks").digits(side)?;
        let corner = node.get("cornerPencilMarks").digits(side)?;
        (board.set(cell, digit))
            .and(board.set_marks(cell, centre))
            .and(board.set_corner_marks(cell, corner))
            .map_err(|error| node.fault(error))?;
    }
    Ok(board)
}

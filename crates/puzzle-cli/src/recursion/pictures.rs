//! The state that a page shows beside the calls: the pegs, the range being searched, the word.

use recursion_basics::grid_bitset::{Color, Drawing, Grid, Picture, Point, Position as Cell};
use recursion_basics::hanoi::{MAX_DISCS, Peg, Position};

/// The most items that are drawn as cells.
const MAX_CELLS: usize = 32;
/// The most characters that stay legible in a cell.
const MAX_CELL_TEXT: usize = 4;

/// The pegs as the last call of `stack` begins or returns.
pub(super) fn pegs(stack: &[(u32, Peg, Peg)], has_returned: bool) -> Picture {
    if stack[0].0 > MAX_DISCS {
        return format!("Over {MAX_DISCS} discs are not drawn.").into();
    }
    let (discs, from, to) = stack[stack.len() - 1];
    let tower = (0..discs).map(|_| if has_returned { to } else { from });
    // A caller moves its largest disc between its two calls, and only the second has its goal.
    let callers = stack.windows(2).rev().map(|pair| {
        let ((_, from, to), (.., goal)) = (pair[0], pair[1]);
        if goal == to { to } else { from }
    });
    match Position::new(tower.chain(callers)) {
        Ok(position) => position.drawing().into(),
        Err(error) => error.to_string().into(),
    }
}

/// The list, with the inclusive range that is left, its middle, and any item that was found.
pub(super) fn range(
    items: &[&str],
    (left, right): (isize, isize),
    found: Option<usize>,
) -> Picture {
    let middle = left.midpoint(right);
    if items.len() <= MAX_CELLS && items.iter().all(|i| i.chars().count() <= MAX_CELL_TEXT) {
        return cells(items, 0, |at| match at as isize {
            _ if found == Some(at) => Some(Color::GREEN),
            at if !(left..=right).contains(&at) => None,
            at if at == middle => Some(Color::YELLOW),
            _ => Some(Color::BLUE),
        });
    }
    let mut named = vec![("left", left), ("middle", middle), ("right", right)];
    named.retain(|_| left <= right);
    named.extend(found.map(|at| ("found", at as isize)));
    let line =
        |(name, at): (&str, isize)| format!("{name:<6} {at:>6}: {}\n", brief(items[at as usize]));
    let lines = String::from_iter(named.into_iter().map(line));
    let (length, all) = (right + 1 - left, items.len());
    format!("The range holds {length} of {all}.\n\n{lines}").into()
}

/// The word, with the letters that are settled and the place that is being filled.
pub(super) fn word(letters: &[&str], settled: usize) -> Picture {
    let first = (settled.saturating_sub(4)).min(letters.len().saturating_sub(MAX_CELLS));
    let shown = &letters[first..letters.len().min(first + MAX_CELLS)];
    cells(shown, first, |at| match at {
        _ if at < settled || settled + 1 == letters.len() => Some(Color::GREEN),
        _ => (at == settled).then_some(Color::YELLOW),
    })
}

/// The items in rows, each with its position, counted on from `first`.
fn cells(items: &[&str], first: usize, color: impl Fn(usize) -> Option<Color>) -> Picture {
    let rows = items.len().div_ceil(8).max(1);
    let columns = items.len().div_ceil(rows);
    let item = |at: Cell| items.get(at.row() * columns + at.column()).unwrap_or(&"");
    let Ok(grid) = Grid::from_fn(rows, columns, item) else {
        return "".into();
    };
    let mut drawing = Drawing::new(&grid);
    for index in 0..items.len() {
        let cell = (index / columns, index % columns);
        drawing.small_label(
            Point::center(cell).offset(-37, -30),
            first + index,
            Color::GRAY,
        );
        if let Some(color) = color(first + index) {
            drawing.fill(cell, color.pale());
        }
    }
    drawing.into()
}

/// The beginning of a text that may be too long for a title or a picture.
pub(super) fn brief(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

//! Other forms of a grid: its Frénicle form, its complement and its picture.

use alloc::vec::Vec;

use grid_bitset::Color;

use crate::{Drawing, Grid, Integer, Symmetry, WideSum};

/// The least of the eight turns and reflections of `grid`, compared in reading order.
///
/// For distinct numbers this is Frénicle's standard form: the least corner is at the top left, and
/// the number to its right is less than the one below it.
///
/// ```
/// use magic_square::{frenicle_form, parse};
///
/// assert_eq!(frenicle_form(&parse::<u8>("8 1 6 / 3 5 7 / 4 9 2")?), parse("2 7 6 / 9 5 1 / 4 3 8")?);
/// # Ok::<(), magic_square::ParseError>(())
/// ```
#[must_use]
pub fn frenicle_form<T: Integer>(grid: &Grid<T>) -> Grid<T> {
    let image = |symmetry: Symmetry| {
        let size = symmetry.apply_to_size(grid.size());
        let sources = size
            .positions()
            .filter_map(move |at| symmetry.inverse().apply(at, size));
        sources.map(|at| grid[at])
    };
    let height = |symmetry: Symmetry| symmetry.apply_to_size(grid.size()).height();
    let least = (Symmetry::ALL.into_iter()).min_by(|&a, &b| {
        height(a)
            .cmp(&height(b))
            .then_with(|| image(a).cmp(image(b)))
    });
    grid.transformed(least.unwrap_or(Symmetry::ALL[0]))
}

/// Whether one grid is a turn or a reflection of the other, in O(n²).
#[must_use]
pub fn is_equivalent<T: Integer>(a: &Grid<T>, b: &Grid<T>) -> bool {
    frenicle_form(a) == frenicle_form(b)
}

/// Takes each number from the sum of the least and the greatest: from n² + 1 in a normal square.
/// The result always fits the type.
///
/// ```
/// use magic_square::{complement, parse};
///
/// assert_eq!(complement(&parse::<u8>("1 2 / 3 4")?), parse("4 3 / 2 1")?);
/// # Ok::<(), magic_square::ParseError>(())
/// ```
#[must_use]
pub fn complement<T: Integer>(grid: &Grid<T>) -> Grid<T> {
    let ends = [grid.iter().min(), grid.iter().max()].into_iter().flatten();
    let ends: ethnum::I256 = ends.map(|&end| WideSum::of(end).0).sum();
    grid.map(|&cell| {
        WideSum(ends - WideSum::of(cell).0)
            .to_cell()
            .unwrap_or(cell)
    })
}

/// A picture of `grid` with a path through its numbers from the least to the greatest. The path
/// shows in SVG; [`Drawing::new`] gives a picture without it.
#[must_use]
pub fn path_drawing<T: Integer>(grid: &Grid<T>) -> Drawing {
    let mut cells: Vec<_> = grid.cells().collect();
    cells.sort_by_key(|&(_, number)| number);
    let mut drawing = Drawing::new(grid);
    if let [(start, _), _, ..] = cells[..] {
        drawing.fill(start, Color::YELLOW.pale());
        drawing.arrow(cells.iter().map(|&(at, _)| at), Color::RED);
    }
    drawing
}

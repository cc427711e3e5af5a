//! What a board game needs: regions, steps, shifts, text, order and storage.

use grid_bitset::{BitGrid, Grid, GridError, Position, Size, Step, Symmetry};
use proptest::prelude::*;

fn grids() -> impl Strategy<Value = Grid<u8>> {
    (0..9_usize, 0..12_usize).prop_flat_map(|(height, width)| {
        let cells = prop::collection::vec(0..2_u8, height * width);
        cells.prop_map(move |cells| Grid::from_vec(height, width, cells).unwrap())
    })
}

fn ones(grid: &Grid<u8>) -> BitGrid {
    BitGrid::from_fn(grid.height(), grid.width(), |at| grid[at] == 1).unwrap()
}

/// Labels each cell with the least position of its region, by relaxing until nothing changes.
fn labels(grid: &Grid<u8>) -> Grid<Position> {
    let mut labels = Grid::from_fn(grid.height(), grid.width(), |at| at).unwrap();
    loop {
        let before = labels.clone();
        for at in grid.size().positions() {
            let joined = grid
                .size()
                .neighbors(at, Step::ORTHOGONAL)
                .filter(|&to| grid[to] == grid[at]);
            labels[at] = joined.map(|to| labels[to]).fold(labels[at], Ord::min);
        }
        if labels == before {
            return labels;
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn regions_agree_with_relaxed_labels(grid in grids()) {
        let (labels, set) = (labels(&grid), ones(&grid));
        let regions = Vec::from_iter(grid.regions(Step::ORTHOGONAL));
        prop_assert_eq!(regions.iter().map(Vec::len).sum::<usize>(), grid.size().area());
        for cells in &regions {
            let expected = BitGrid::from_fn(grid.height(), grid.width(), |at| labels[at] == cells[0]).unwrap();
            prop_assert!(cells.len() == expected.len() && cells.iter().all(|&at| expected.contains(at)));
            let (last, mut filled) = (cells[cells.len() - 1], grid.clone());
            prop_assert_eq!(&filled.flood_fill(last, Step::ORTHOGONAL, 7), &expected);
            prop_assert!(filled.cells().all(|(at, &value)| (value == 7) == expected.contains(at)));
            prop_assert_eq!(set.region(last, Step::ORTHOGONAL), &expected & &set);
        }
        prop_assert!(set.regions(Step::ORTHOGONAL).eq(regions.into_iter().filter(|cells| grid[cells[0]] == 1)));
        prop_assert!(grid.region((9, 0), Step::KING).is_empty());
    }

    #[test]
    fn a_shift_moves_each_cell(grid in grids(), down in -10..10_isize, right in -13..13_isize) {
        let (set, step) = (ones(&grid), Step::new(down, right));
        let mut expected = BitGrid::new(grid.height(), grid.width()).unwrap();
        expected.extend(set.iter().filter_map(|at| grid.size().step(at, step)));
        prop_assert_eq!(set.shifted(step), expected);
        prop_assert!(set.shifted(Step::new(isize::MIN, isize::MAX)).is_empty());
    }

    #[test]
    fn both_grids_sort_alike(a in grids(), b in grids()) {
        let turned = a.transformed(Symmetry::Rotate180);
        for other in [b, turned] {
            prop_assert_eq!(a.cmp(&other), ones(&a).cmp(&ones(&other)));
            prop_assert_eq!(a.cmp(&other).is_eq(), a == other);
        }
    }
}

#[test]
fn a_symmetry_turns_a_step_as_it_turns_its_ends() {
    let (size, from) = (Size::new(5, 7).unwrap(), Position::new(2, 3));
    for symmetry in Symmetry::ALL {
        for step in Step::KNIGHT {
            let image = |at| symmetry.apply(at, size).unwrap();
            assert_eq!(
                image(from) + symmetry.apply_to_step(step),
                image(from + step)
            );
        }
    }
    assert_eq!(from + Step::UP * 2 - Step::LEFT, Position::new(0, 4));
    assert_eq!(from.checked_add(Step::UP * 2 + Step::UP), None);
}

#[test]
fn text_reads_as_people_save_it() {
    let mut grid = Grid::from_rows([['a', ' '], ['é', '.']]).unwrap();
    for text in ["a \né.", "\u{feff}\r\na \r\né.\r\n\r\n", "a \ré.\r"] {
        assert_eq!(text.parse(), Ok(grid.clone()));
    }
    let ragged = "ab\nc".parse::<Grid<char>>();
    assert!(matches!(ragged, Err(GridError::Ragged { row: 1, .. })));
    grid.swap((0, 0), (1, 1));
    assert_eq!(grid.as_slice(), ['.', ' ', 'é', 'a']);
}

#[cfg(feature = "serde")]
#[test]
fn stored_values_come_back_and_are_checked() {
    use grid_bitset::BitSet;
    use serde_json::{from_str, to_string};

    let grid = Grid::from_rows([[1, 0, 1]]).unwrap();
    let values = (
        ones(&grid),
        grid,
        BitSet::<9>::EMPTY.with(8),
        Position::new(1, 2),
        Step::UP,
    );
    let text = concat!(
        r#"[{"height":1,"width":3,"cells":"101"},{"height":1,"width":3,"cells":[1,0,1]},"#,
        r#"[8],{"row":1,"column":2},{"down":-1,"right":0}]"#
    );
    assert_eq!(to_string(&values).unwrap(), text);
    assert_eq!(values, from_str(text).unwrap());

    assert!(from_str::<Grid<u8>>(r#"{"height":2,"width":2,"cells":[1]}"#).is_err());
    assert!(from_str::<BitGrid>(r#"{"height":999999,"width":999999,"cells":"1"}"#).is_err());
    assert!(from_str::<BitGrid>(r#"{"height":1,"width":1,"cells":"2"}"#).is_err());
    assert!(from_str::<Size>(r#"{"height":18446744073709551615,"width":2}"#).is_err());
    assert!(from_str::<BitSet<9>>("[9]").is_err());
}

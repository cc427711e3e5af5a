//! Grids, lines, steps and symmetries against their definitions.

use grid_bitset::{BitGrid, Grid, Line, Position, Size, Step, Symmetry};

fn numbered(height: usize, width: usize) -> Grid<usize> {
    Grid::from_fn(height, width, |at| at.row() * width + at.column()).unwrap()
}

#[test]
fn rays_and_blocks_take_pairs() {
    let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6], [7, 8, 9]]).unwrap();
    let bishop = Step::DIAGONAL
        .iter()
        .flat_map(|&step| grid.size().ray((1, 1), step));
    assert!(bishop.map(|at| grid[at]).eq([3, 9, 7, 1]));
    assert!(grid.block((1, 1), 2, 2).unwrap().eq(&[5, 6, 8, 9]));
}

#[test]
fn bad_sizes_are_errors() {
    assert!(Grid::filled(usize::MAX, 2, 0u8).is_err());
    assert!(Grid::from_fn(usize::MAX / 16, 2, |_| 0u64).is_err());
    assert!(Grid::from_rows(Some(0..usize::MAX)).is_err());
    assert!(BitGrid::new(usize::MAX, 1).is_err());
    let ragged = Grid::from_rows([vec![1, 2], vec![3]]).unwrap_err();
    assert_eq!(
        ragged.to_string(),
        "row 2 has length 1, but row 1 has length 2"
    );
    let short = Grid::from_vec(2, 2, vec![1; 3]).unwrap_err();
    assert_eq!(
        short.to_string(),
        "a 2×2 grid has 4 cells, but 3 values were given"
    );
}

#[test]
fn grids_without_cells_work() {
    assert_eq!(
        numbered(usize::MAX, 0)
            .transformed(Symmetry::Rotate90)
            .width(),
        usize::MAX
    );
    assert_eq!(numbered(3, 0).rows_mut().count(), 3);
    assert_eq!(numbered(0, 3).columns().flatten().count(), 0);
    assert_eq!(numbered(0, 0).line(Line::AntiDiagonal).unwrap().count(), 0);
}

#[test]
fn lines_and_blocks_hold_the_cells_that_define_them() {
    for n in 1..7 {
        let grid = numbered(n, n);
        let check = |line, on: &dyn Fn(usize, usize) -> bool| {
            assert!(
                grid.line(line)
                    .unwrap()
                    .copied()
                    .eq((0..n * n).filter(|i| on(i / n, i % n)))
            );
        };
        check(Line::Diagonal, &|r, c| r == c);
        check(Line::AntiDiagonal, &|r, c| r + c == n - 1);
        for k in 0..n {
            check(Line::Row(k), &|r, _| r == k);
            check(Line::Column(k), &|_, c| c == k);
            check(Line::BrokenDiagonal(k), &|r, c| (r + k) % n == c);
            check(Line::BrokenAntiDiagonal(k), &|r, c| (r + c) % n == k);
        }
        assert!(grid.line(Line::BrokenDiagonal(n)).is_none());
    }
    let grid = numbered(3, 4);
    assert!(grid.line(Line::Diagonal).is_none() && grid.get((0, 4)).is_none());
    assert!(
        grid.block(Position::new(1, 2), 2, 2)
            .unwrap()
            .eq(&[6, 7, 10, 11])
    );
    assert!(grid.block(Position::new(1, 2), 2, 3).is_none());
    assert!(
        grid.size()
            .positions()
            .skip(5)
            .eq((5..12).map(|i| Position::new(i / 4, i % 4)))
    );
}

#[test]
fn steps_match_wide_arithmetic() {
    for height in [1, 2, 5, usize::MAX] {
        let size = Size::new(height, 1).unwrap();
        for row in [0, height / 2, height - 1] {
            for by in (-11..12).chain([isize::MIN, isize::MAX]) {
                let sum = row as i128 + by as i128;
                let to = Position::new(sum.rem_euclid(height as i128) as usize, 0);
                assert_eq!(size.wrapping_step((row, 0), Step::new(by, by)), Some(to));
                assert_eq!(
                    size.step((row, 0), Step::new(by, 0)),
                    (sum == to.row() as i128).then_some(to)
                );
            }
        }
    }
    let board = Size::new(8, 8).unwrap();
    let reach = |step| board.ray(Position::new(3, 3), step).count();
    assert_eq!(Step::KING.map(reach).iter().sum::<usize>(), 27);
    assert_eq!(reach(Step::new(0, 0)), 0);
}

#[test]
fn symmetries_compose_and_invert() {
    let grid = numbered(2, 3);
    assert_eq!(
        grid.transformed(Symmetry::Rotate90).as_slice(),
        [3, 0, 4, 1, 5, 2]
    );
    assert_eq!(
        grid.transformed(Symmetry::FlipLeftRight).as_slice(),
        [2, 1, 0, 5, 4, 3]
    );
    for a in Symmetry::ALL {
        let image = grid.transformed(a);
        assert_eq!(image.transformed(a.inverse()), grid);
        assert!(
            grid.cells()
                .all(|(at, &value)| image[a.apply(at, grid.size()).unwrap()] == value)
        );
        for b in Symmetry::ALL {
            assert_eq!(image.transformed(b), grid.transformed(a.then(b)));
        }
    }
}

#[test]
fn an_area_that_wraps_to_zero_is_an_error() {
    let width = usize::MAX / 2 + 1;
    assert!(Grid::filled(2, width, 0u8).is_err());
    assert!(Grid::<u8>::from_vec(2, width, Vec::new()).is_err());
    assert!(BitGrid::new(2, width).is_err());
    assert_eq!(numbered(0, 1).get((0, 0)), None);
}

#[test]
fn skipping_cells_agrees_with_stepping_through_them() {
    let grid = numbered(3, 4);
    let all: Vec<_> = (0..12)
        .map(|i| (Position::new(i / 4, i % 4), &grid.as_slice()[i]))
        .collect();
    for taken in 0..14 {
        for skipped in 0..14 {
            let (mut cells, mut expected) = (grid.cells(), all.iter().copied());
            for _ in 0..taken {
                assert_eq!(cells.next(), expected.next());
            }
            let (numbered, model) = (cells.clone().skip(skipped), expected.clone().skip(skipped));
            assert!(numbered.zip(0..12).eq(model.zip(0..12)));
            assert!(
                cells
                    .clone()
                    .step_by(skipped + 1)
                    .eq(expected.clone().step_by(skipped + 1))
            );
            assert_eq!(cells.nth(skipped), expected.nth(skipped));
            assert_eq!(cells.size_hint(), expected.size_hint());
            assert_eq!(cells.last(), expected.last());
        }
    }
}

#[test]
fn neighbors_are_the_cells_at_a_distance_and_steps_lead_back() {
    let size = Size::new(3, 4).unwrap();
    for from in size.positions() {
        let distance = |to: &Position| {
            let rows = to.row().abs_diff(from.row());
            rows.max(to.column().abs_diff(from.column()))
        };
        let mut around = Vec::from_iter(size.neighbors(from, Step::KING));
        around.sort();
        assert!(size.positions().filter(|to| distance(to) == 1).eq(around));
        for step in Step::KNIGHT {
            let back = size.step(from, step).map(|to| size.step(to, -step));
            assert!(back.is_none_or(|back| back == Some(from)));
        }
    }
    assert_eq!(size.neighbors((3, 0), Step::KING).next(), None);
}

#[test]
fn lines_are_named_from_one() {
    let lines = [Line::Row(0), Line::AntiDiagonal, Line::BrokenDiagonal(2)];
    let names = ["row 1", "anti-diagonal", "broken diagonal 3"];
    assert_eq!(lines.map(|line| line.to_string()), names);
}

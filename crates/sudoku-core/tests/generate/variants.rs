//! Other sizes and rules, new cages and new regions.

use sudoku_core::generate::Symmetry;
use sudoku_core::{
    Candidates, Cell, Digit, Generator, Layout, Puzzle, Rating, Rule, rule::Diagonal,
};

use crate::naive::{Naive, is_minimal, is_unique};

fn layout(side: usize) -> Layout {
    Layout::new(side).or(Layout::without_boxes(side)).unwrap()
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let touch =
        |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    while let Some(&next) = cells
        .iter()
        .find(|a| !reached.contains(a) && reached.iter().any(|b| touch(a, b)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn full_grids_of_every_side_are_valid() {
    for layout in (1..=64).map(layout).chain([Layout::boxes(3, 2).unwrap()]) {
        let grid = Generator::new(1).layout(layout.clone()).grid(3).unwrap();
        let filled = Puzzle::from_values(layout, grid.values()).unwrap();
        assert!(filled.is_filled() && is_unique(filled), "{grid}");
    }
}

#[test]
fn all_288_grids_of_side_four_come_up() {
    let generator = Generator::new(1).layout(layout(4));
    let grids =
        std::collections::BTreeSet::from_iter((0..9000).map(|k| generator.grid(k).unwrap()));
    assert_eq!(grids.len(), 288);
}

#[test]
fn puzzles_of_other_sides_have_one_solution() {
    for side in [1, 2, 3, 4, 5, 6, 8, 11, 12, 16, 25] {
        let puzzle = Generator::new(2).layout(layout(side)).generate().unwrap();
        assert!(puzzle.givens().count() <= side * side / 2, "{puzzle}");
        assert!(is_unique(puzzle.clone()) && (side > 8 || is_minimal(puzzle)));
    }
    let puzzle = Generator::new(2)
        .layout(layout(10))
        .minimal()
        .generate()
        .unwrap();
    assert!(is_unique(puzzle.clone()) && is_minimal(puzzle));
}

#[test]
fn a_large_puzzle_is_steered_to_a_rating() {
    let range = Rating::tenths(26)..=Rating::tenths(45);
    let puzzle = Generator::new(2)
        .layout(layout(12))
        .rating(range.clone())
        .generate()
        .unwrap();
    assert!(range.contains(&puzzle.rate().unwrap()) && is_unique(puzzle));
}

#[test]
fn a_template_keeps_its_rules_marks_and_givens() {
    let (corner, middle) = (Cell::new(0, 0).unwrap(), Cell::new(4, 3).unwrap());
    let mut template = Puzzle::new(Layout::CLASSIC);
    template
        .add_rule(Rule::Diagonal(Diagonal::Falling))
        .unwrap();
    template.set(corner, Digit::new(7)).unwrap();
    let generator = Generator::new(3).symmetry(Symmetry::HalfTurn);
    let puzzle = generator.template(template.clone()).generate().unwrap();
    assert_eq!(puzzle.get(corner), Digit::new(7));
    assert!(puzzle.values()[80] != 0 && puzzle.rules().eq(template.rules()) && is_unique(puzzle));

    template
        .set_marks(middle, Some(Candidates::up_to(2)))
        .unwrap();
    template.add_rule(Rule::AntiKing).unwrap();
    let puzzle = Generator::new(3).template(template).generate().unwrap();
    assert!(puzzle.solve().unwrap().values()[39] <= 2);
}

#[test]
fn cages_cover_the_grid_and_leave_one_solution() {
    for side in [4, 6, 9, 12] {
        let killer = Generator::new(4)
            .layout(layout(side))
            .killer()
            .generate()
            .unwrap();
        let cages = Vec::from_iter(killer.rules().map(|rule| rule.cells(killer.layout())));
        assert!(
            cages
                .iter()
                .all(|cage| cage.len() <= 5 && is_connected(cage))
        );
        let mut covered = cages.concat();
        covered.sort_unstable();
        assert!(covered.into_iter().eq(killer.cells()));
        assert_eq!(killer.givens().count() == 0, side <= 9);
        assert_eq!(
            Naive::new(&killer).count(killer.solve().unwrap().values()),
            1
        );
        assert!(side > 6 || is_unique(killer));
    }
}

#[test]
fn jigsaw_regions_are_new_and_connected() {
    for side in [3, 4, 5, 6, 7, 9, 11, 12] {
        let puzzle = Generator::new(5)
            .layout(layout(side))
            .jigsaw()
            .generate()
            .unwrap();
        assert!(puzzle.layout().is_jigsaw());
        assert!(puzzle.houses().iter().all(|(_, cells)| is_connected(cells)));
        assert!(is_unique(puzzle));
    }
}

#[test]
fn regions_without_boxes_to_start_from_are_no_stripes() {
    for (side, k) in [5, 7, 11, 23]
        .into_iter()
        .flat_map(|side| [(side, 0), (side, 1)])
    {
        let generator = Generator::new(8).layout(layout(side)).jigsaw();
        let full = generator.givens(side * side..).puzzle(k).unwrap();
        assert_eq!(full.check(), Ok(()));
        let span = |cells: &[Cell], line: fn(Cell) -> usize| {
            std::collections::BTreeSet::from_iter(cells.iter().copied().map(line)).len()
        };
        for (_, cells) in &full.houses()[2 * side..] {
            assert!(
                span(cells, Cell::row).min(span(cells, Cell::column)) > 1 && is_connected(cells)
            );
        }
    }
}

#[test]
fn a_jigsaw_serves_as_a_layout_and_takes_cages() {
    let first = Generator::new(6)
        .layout(layout(6))
        .jigsaw()
        .killer()
        .generate()
        .unwrap();
    let second = Generator::new(7)
        .layout(first.layout().clone())
        .generate()
        .unwrap();
    assert_eq!(first.layout(), second.layout());
    assert!(is_unique(first) && is_unique(second));
}

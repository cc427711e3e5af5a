//! Puzzles with new clues.

use std::collections::BTreeSet;

use sudoku_core::generate::Symmetry;
use sudoku_core::{
    Cell, Clue, GenerateError, Generator, Layout, Level, Puzzle, Rating, Rule, Technique,
};

use crate::naive::is_unique;
use crate::naive_clues::count;

fn of(side: usize, kinds: &[Clue]) -> Generator<Puzzle> {
    let generator = Generator::new(3).layout(Layout::new(side).unwrap());
    generator.clues(kinds.iter().copied())
}

fn without(puzzle: &Puzzle, rule: &Rule) -> Puzzle {
    let mut fewer = puzzle.clone();
    assert!(fewer.remove_rule(rule));
    fewer
}

#[track_caller]
fn assert_enjoyable(puzzle: &Puzzle, level: Level) {
    assert_eq!(count(puzzle), 1, "{}", puzzle.picture());
    let bare = Puzzle::from_values(puzzle.layout().clone(), puzzle.values()).unwrap();
    assert!(!is_unique(bare) && puzzle.needs_clues().unwrap());
    let steps = puzzle.explain().unwrap();
    assert_eq!(steps.rating().level(), level);
    for step in &steps {
        assert!(step.to_string().lines().count() <= 16, "{step}");
    }
}

#[test]
fn every_kind_makes_puzzles_of_the_level_that_need_their_clues() {
    for (&kind, &level) in Clue::ALL.iter().zip(Level::ALL[..4].iter().cycle()) {
        let made = of(6, &[kind]).level(level).generate();
        assert_enjoyable(
            &made.unwrap_or_else(|error| panic!("{kind} {level}: {error}")),
            level,
        );
    }
    let mixed = of(9, &[Clue::Thermometer, Clue::Xv]).level(Level::Medium);
    assert_enjoyable(&mixed.generate().unwrap(), Level::Medium);
}

#[test]
fn clues_are_traded_until_a_puzzle_is_extreme() {
    for most in [81, 0] {
        let request = of(9, &[Clue::Kropki]).givens(..=most);
        let puzzle = request.level(Level::Extreme).generate().unwrap();
        assert!(puzzle.givens().count() <= most && puzzle.needs_clues().unwrap());
        assert_eq!(puzzle.count_up_to(2).exact(), Some(1));
        let easier = puzzle.explainer().cap(*Level::Expert.ratings().end());
        assert!(easier.explain().is_err());
    }
}

#[test]
fn mixed_kinds_are_all_there_and_playable() {
    let puzzle = of(6, &[Clue::Sandwich, Clue::Arrow, Clue::GreaterThan])
        .generate()
        .unwrap();
    let names = BTreeSet::from_iter(puzzle.rules().map(Rule::name));
    assert_eq!(names, ["arrow", "greater-than", "sandwich"].into());
    assert!(puzzle.rate().unwrap().level() <= Level::Medium);
}

#[test]
fn lines_share_no_cell_and_never_cross_or_hide_a_dot() {
    let kinds = [
        Clue::Thermometer,
        Clue::Renban,
        Clue::Whispers,
        Clue::Arrow,
        Clue::Kropki,
    ];
    for puzzle in of(9, &kinds)
        .level(Level::Easy)
        .puzzles()
        .take(3)
        .map(Result::unwrap)
    {
        let mut points = BTreeSet::new();
        for cells in puzzle.rules().map(|rule| rule.cells(puzzle.layout())) {
            let middle = |a: Cell, b: Cell| (a.row() + b.row(), a.column() + b.column());
            for pair in cells.windows(2) {
                let [a, b] = [pair[0], pair[1]];
                assert_eq!(
                    a.row()
                        .abs_diff(b.row())
                        .max(a.column().abs_diff(b.column())),
                    1
                );
                assert!(points.insert(middle(a, b)));
            }
            assert!(
                cells.len() == 2 || cells.iter().all(|&cell| points.insert(middle(cell, cell)))
            );
        }
    }
}

/// Whether a half turn takes the cells of each rule to those of another.
fn is_symmetric(puzzle: &Puzzle) -> bool {
    let last = puzzle.side() - 1;
    let shape = |rule: &Rule| BTreeSet::from_iter(rule.cells(puzzle.layout()));
    let shapes = BTreeSet::from_iter(puzzle.rules().map(shape));
    let turn = |cell: &Cell| Cell::new(last - cell.row(), last - cell.column()).unwrap();
    (shapes.iter()).all(|cells| shapes.contains(&cells.iter().map(turn).collect()))
}

#[test]
fn clues_and_cages_are_steered_to_a_rare_technique() {
    let small = |seed| Generator::new(seed).layout(Layout::new(6).unwrap());
    for (generator, technique, caged) in [
        (small(1).clues([Clue::Arrow]), Technique::XWing, 0),
        (small(5).killer(), Technique::Skyscraper, 36),
    ] {
        let generator = generator.symmetry(Symmetry::HalfTurn);
        let puzzle = generator.needs(technique).generate().unwrap();
        let steps = puzzle.explain().unwrap();
        let hardest = steps.iter().map(|step| step.technique()).max();
        assert_eq!((hardest, count(&puzzle)), (Some(technique), 1));
        let cages = (puzzle.rules()).filter(|rule| matches!(rule, Rule::Cage { .. }));
        let cells = Vec::from_iter(cages.flat_map(|cage| cage.cells(puzzle.layout())));
        assert_eq!([cells.len(), BTreeSet::from_iter(cells).len()], [caged; 2]);
        assert!(caged > 0 || is_symmetric(&puzzle));
    }
}

#[test]
fn steering_keeps_a_templates_cages_and_the_symmetry_of_the_new_ones() {
    let mut template = Puzzle::new(Layout::new(6).unwrap());
    let own = [[(0, 0), (0, 1)], [(5, 4), (5, 5)]].map(|cells| Rule::Cage {
        cells: cells.map(|(r, c)| Cell::new(r, c).unwrap()).into(),
        sum: Some(7),
    });
    own.iter()
        .for_each(|cage| template.add_rule(cage.clone()).unwrap());
    let generator = Generator::new(1).template(template).killer();
    let generator = generator.clue_symmetry(Symmetry::HalfTurn);
    let puzzle = generator.needs(Technique::CluePair).generate().unwrap();
    assert!(
        own.iter()
            .all(|cage| puzzle.rules().any(|rule| rule == cage))
    );
    assert!(is_symmetric(&puzzle) && count(&puzzle) == 1);
}

#[test]
fn clues_and_cages_can_be_symmetric() {
    for &kind in Clue::ALL {
        let puzzle = of(6, &[kind])
            .symmetry(Symmetry::HalfTurn)
            .generate()
            .unwrap();
        assert!(is_symmetric(&puzzle) && count(&puzzle) == 1, "{kind}");
    }
    let killer = || Generator::new(1).killer().symmetry(Symmetry::HalfTurn);
    assert!(!is_symmetric(&killer().generate().unwrap()));
    for generator in [
        killer().clue_symmetry(Symmetry::HalfTurn),
        killer().level(Level::Medium),
    ] {
        let puzzle = generator.generate().unwrap();
        assert!(is_symmetric(&puzzle) && count(&puzzle) == 1);
    }
}

#[test]
fn kenken_cages_cover_a_grid_without_boxes() {
    let latin = Generator::new(1).layout(Layout::without_boxes(5).unwrap());
    let puzzle = latin.clues([Clue::KenKen]).generate().unwrap();
    let cells = puzzle.rules().flat_map(|rule| rule.cells(puzzle.layout()));
    assert_eq!(
        (cells.count(), puzzle.givens().count(), count(&puzzle)),
        (25, 0, 1)
    );
}

#[test]
fn a_minimal_puzzle_can_spare_no_given_and_no_clue() {
    let made = of(6, &[Clue::Kropki]).minimal().generate().unwrap();
    let easy = of(6, &[Clue::Thermometer])
        .level(Level::Easy)
        .generate()
        .unwrap();
    for puzzle in [made, easy.minimize().unwrap().minimize_clues().unwrap()] {
        assert_eq!(count(&puzzle), 1);
        assert!(
            puzzle
                .rules()
                .all(|rule| count(&without(&puzzle, rule)) == 2)
        );
        for (cell, _) in puzzle.givens() {
            let mut fewer = puzzle.clone();
            fewer.set(cell, None).unwrap();
            assert_eq!(count(&fewer), 2);
        }
    }
}

#[test]
fn a_full_grid_needs_none_of_its_clues() {
    let mut puzzle = of(4, &[Clue::Kropki]).generate().unwrap();
    let solution = puzzle.solve().unwrap();
    (puzzle.cells()).for_each(|cell| puzzle.set(cell, solution.get(cell)).unwrap());
    assert!(!puzzle.needs_clues().unwrap());
    assert!(!puzzle.minimize_clues().unwrap().has_rules());
}

#[test]
fn the_givens_keep_to_their_range_and_pattern() {
    let givens = |generator: Generator<Puzzle>| {
        Vec::from_iter(generator.generate().unwrap().givens().map(|(cell, _)| cell))
    };
    assert_eq!(givens(of(6, &[Clue::Kropki]).givens(..=0)), []);
    assert_eq!(givens(of(6, &[Clue::Arrow]).givens(7..=7)).len(), 7);
    let diagonal = Vec::from_iter((0..6).filter_map(|at| Cell::new(at, at)));
    assert_eq!(
        givens(of(6, &[Clue::Renban]).pattern(diagonal.clone())),
        diagonal
    );
}

#[test]
fn a_clue_that_cannot_be_drawn_is_refused() {
    let mut template = Puzzle::new(Layout::new(6).unwrap());
    template.add_rule(Rule::NegativeXv).unwrap();
    for (generator, kind) in [
        (of(1, &[Clue::Sandwich]), Clue::Sandwich),
        (of(2, &[Clue::Thermometer]), Clue::Thermometer),
        (of(6, &[Clue::Xv]).template(template), Clue::Xv),
        (of(6, &[Clue::KenKen]).killer(), Clue::KenKen),
    ] {
        assert_eq!(
            generator.generate(),
            Err(GenerateError::ClueDoesNotFit(kind))
        );
    }
    let singles = of(9, &[Clue::Arrow]).rating(..Rating::tenths(15));
    assert!(
        singles
            .generate()
            .unwrap_err()
            .to_string()
            .contains("above the range")
    );
}

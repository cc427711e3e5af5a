//! The stored forms of puzzles and boards, which carry a version.

use alloc::collections::BTreeSet;
use alloc::{format, vec::Vec};

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::{Board, Candidates, Cell, Digit, Layout, Puzzle, Rule};

const VERSION: u32 = 1;

stored_as!(Version, u32, |_| Ok(VERSION), load_version);
stored_as!(Puzzle, StoredPuzzle, store_puzzle, load_puzzle);
stored_as!(Board, StoredBoard, store_board, load_board);

/// It is written first and checked as it is read, so that later data is refused for its version
/// and not for some field that is new.
pub(crate) struct Version;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
struct StoredPuzzle {
    version: Version,
    layout: Layout,
    givens: Vec<u8>,
    marks: Vec<(Cell, Candidates)>,
    rules: Vec<Rule>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct StoredBoard {
    version: Version,
    puzzle: Puzzle,
    entries: Vec<(Cell, Digit)>,
    marks: Vec<(Cell, Candidates)>,
    corner_marks: Vec<(Cell, Candidates)>,
}

fn load_version(version: u32) -> Result<Version, Refusal> {
    match version {
        VERSION => Ok(Version),
        _ => Err(format!("the data has version {version}, but only {VERSION} is known").into()),
    }
}

fn store_puzzle(puzzle: &Puzzle) -> Result<StoredPuzzle, Refusal> {
    if let Some(rule) = puzzle.custom_rules().next() {
        return Err(format!("the custom rule {:?} cannot be saved", rule.name()).into());
    }
    Ok(StoredPuzzle {
        version: Version,
        layout: puzzle.layout().clone(),
        givens: puzzle.values().into(),
        marks: listed(puzzle, |cell| puzzle.marks(cell)),
        rules: puzzle.rules().cloned().collect(),
    })
}

fn load_puzzle(stored: StoredPuzzle) -> Result<Puzzle, Refusal> {
    let mut puzzle = Puzzle::from_values(stored.layout, &stored.givens)?;
    for (cell, marks) in once_each("marks", stored.marks)? {
        puzzle.set_marks(cell, Some(marks))?;
    }
    (stored.rules.into_iter()).try_for_each(|rule| puzzle.add_rule(rule))?;
    Ok(puzzle)
}

fn store_board(board: &Board) -> Result<StoredBoard, Refusal> {
    let puzzle = board.puzzle();
    let some = |marks: Candidates| (!marks.is_empty()).then_some(marks);
    Ok(StoredBoard {
        version: Version,
        puzzle: puzzle.clone(),
        entries: listed(puzzle, |cell| board.entry(cell)),
        marks: listed(puzzle, |cell| some(board.marks(cell))),
        corner_marks: listed(puzzle, |cell| some(board.corner_marks(cell))),
    })
}

fn load_board(stored: StoredBoard) -> Result<Board, Refusal> {
    let mut board = Board::new(stored.puzzle);
    for (cell, digit) in once_each("entries", stored.entries)? {
        board.set(cell, Some(digit))?;
    }
    for (cell, marks) in once_each("marks", stored.marks)? {
        board.set_marks(cell, marks)?;
    }
    for (cell, marks) in once_each("corner_marks", stored.corner_marks)? {
        board.set_corner_marks(cell, marks)?;
    }
    Ok(board)
}

/// The cells that have a value, with it.
fn listed<T>(puzzle: &Puzzle, value: impl Fn(Cell) -> Option<T>) -> Vec<(Cell, T)> {
    puzzle
        .cells()
        .filter_map(|cell| Some((cell, value(cell)?)))
        .collect()
}

/// Refuses a list in which one value would overwrite another.
fn once_each<T>(field: &str, list: Vec<(Cell, T)>) -> Result<Vec<(Cell, T)>, Refusal> {
    let mut seen = BTreeSet::new();
    match list.iter().find(|(cell, _)| !seen.insert(*cell)) {
        Some((cell, _)) => Err(format!("`{field}` lists {cell} twice").into()),
        None => Ok(list),
    }
}

#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod check;
pub mod explain;
pub mod format;
mod game;
pub mod generate;
mod grid;
mod model;
mod propagate;
pub mod render;
pub mod rule;
mod solve;
#[cfg(feature = "serde")]
mod stored;
pub mod transform;

pub use backtrack;
pub use backtrack::{Budget, CancelFlag, Count, Meter, Progress, Stopped};
pub use check::{Breach, CheckError, Clash};
pub use explain::{ExplainError, Explainer, Explanation, Hint, Level, Rating, Step, Technique};
pub use game::{Game, Move};
pub use generate::{GenerateError, Generator};
pub use grid::{Candidates, Cell, Digit, Digits, House, Layout, LayoutError, RangeError};
pub use model::{Board, MoveError, Puzzle, Solution, Sudoku, Symbols};
pub use rule::{Clue, Rule, Variant};
pub use solve::{Backend, Batch, Solutions, Solvable, SolveError, Solver, TrySolutions, Witnesses};

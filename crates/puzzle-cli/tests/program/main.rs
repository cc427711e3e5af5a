//! Runs the built program, as a script would.

mod cases;
mod cover;
mod magic_check;
mod magic_complete;
mod magic_make;
mod queens;
mod recursion;
mod run;
mod shell;
mod sudoku;
mod sudoku_canon;
mod sudoku_explain;
mod sudoku_generate;

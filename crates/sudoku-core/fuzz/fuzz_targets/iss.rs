//! The strings, links and files of Interactive Sudoku Solver.
#![no_main]

use sudoku_core::format::Format::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sudoku_core_fuzz::read(bytes, &[Iss]);
});

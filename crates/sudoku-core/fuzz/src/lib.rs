//! What every target asks of the reader.

use sudoku_core::format::{Format, Reader};
use sudoku_core::{Board, Budget};

/// Reads `bytes` in one of `formats`. Whatever is read can be searched, and is the same after it is
/// saved and loaded.
pub fn read(bytes: &[u8], formats: &[Format]) {
    let format = formats[bytes.len() % formats.len()];
    for record in Reader::new(bytes).format(format).take(20) {
        let board = match record {
            Ok(record) => record.to_board(),
            Err(error) => {
                assert!(!error.to_string().is_empty());
                continue;
            }
        };
        if board.puzzle().side() > 9 {
            continue;
        }
        let budget = Budget::unlimited().nodes(3);
        let _ = board.puzzle().solver().budget(&budget).count_up_to(2);
        if let Ok(saved) = board.save() {
            assert_eq!(saved.parse::<Board>().unwrap(), board);
        }
    }
}

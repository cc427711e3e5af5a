//! What the targets ask of whatever is read.

use sudoku_core::format::{Format, Reader, Writer};
use sudoku_core::{Board, Budget};

/// Reads `bytes` with the format left open or as one of `formats`, by their length. Each record is
/// also written in some format, which either refuses it or reads back with the same givens.
pub fn read(bytes: &[u8], formats: &[Format]) {
    let pick = |formats: &[Format]| formats[bytes.len() / 2 % formats.len()];
    let format = match bytes.len() % 2 {
        0 => Format::Auto,
        _ => pick(formats),
    };
    for record in Reader::new(bytes).format(format).take(20) {
        let record = match record {
            Ok(record) => record,
            Err(error) => {
                assert!(!error.to_string().is_empty());
                continue;
            }
        };
        let board = record.to_board();
        search_and_save(&board);
        let format = pick(Format::ALL);
        let mut writer = Writer::in_memory(format);
        if board.puzzle().side() <= 16 && writer.write(&record).is_ok() {
            let text = writer.into_inner();
            let reader = Reader::from_text(&text).format(format);
            let mut reader = reader.size(board.puzzle().side()).unwrap();
            let again = match reader.next().expect(&text) {
                // `A` may be 1 or 10 in a grid that has only letters.
                Err(_)
                    if board.puzzle().side() > 9
                        && board.puzzle().values().iter().all(|v| !(1..10).contains(v)) =>
                {
                    continue;
                }
                again => again.expect(&text).to_board(),
            };
            assert_eq!(again.puzzle().side(), board.puzzle().side(), "{text}");
            for (before, after) in board.puzzle().values().iter().zip(again.puzzle().values()) {
                // A lone pencil mark may come back as a given.
                assert!(*before == 0 || before == after, "{text}");
            }
        }
    }
}

/// A board can be searched, and is the same after it is saved and loaded.
pub fn search_and_save(board: &Board) {
    if board.puzzle().side() > 9 {
        return;
    }
    let budget = Budget::unlimited().nodes(3);
    let _ = board.puzzle().solver().budget(&budget).count_up_to(2);
    if let Ok(saved) = board.save() {
        assert_eq!(&saved.parse::<Board>().unwrap(), board);
    }
}

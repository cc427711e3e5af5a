//! The JSON of the f-puzzles editor, with the keys that its userscripts add.

mod drawings;
mod extras;
mod grid;
mod keys;
mod rules;
mod write;

use super::node::Node;
use crate::format::types::{ReadErrorKind as Fault, Record};
pub(crate) use keys::HISTORY_KEY;
pub(super) use write::to_json;

pub(super) fn read(line: u64, root: &Node) -> Result<Record, Fault> {
    let cells = grid::cells(root)?;
    let mut puzzle = grid::regions(&cells)?;
    for key in root
        .keys()?
        .filter(|&key| key == "cage" || !extras::KEYS.contains(&key))
    {
        rules::add(&mut puzzle, key, &root.get(key))?;
    }
    extras::add(Record::at(line, grid::board(puzzle, &cells)?), root)
}

//! Gathers the cells that a map gives one label.

use alloc::{vec, vec::Vec};

use crate::Cell;

/// The cells of each label, in the order that the labels first come. A cell with none is left out.
pub(super) fn by_label(cells: &mut dyn Iterator<Item = (Cell, Option<usize>)>) -> Vec<Vec<Cell>> {
    let (mut labels, mut regions) = (Vec::new(), Vec::<Vec<Cell>>::new());
    for (cell, label) in cells.filter(|one| one.1.is_some()) {
        if let Some(at) = labels.iter().position(|&other| other == label) {
            regions[at].push(cell);
        } else {
            labels.push(label);
            regions.push(vec![cell]);
        }
    }
    regions
}

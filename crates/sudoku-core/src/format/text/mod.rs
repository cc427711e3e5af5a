//! What every form is made of: lines, rows, cells and drawn boxes.

pub(super) mod boxes;
pub(super) mod cells;
pub(super) mod line;
pub(super) mod row;
pub(super) mod tidy;

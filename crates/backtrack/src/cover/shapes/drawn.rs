//! Shapes as text.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::shape::MOST_CELLS;
use super::{Cell, Shape, ShapeError};

/// The cells of a drawing, each with its character.
pub(super) fn marks(text: &str) -> Result<Vec<(Cell, char)>, ShapeError> {
    let (mut marks, mut row, mut layer) = (Vec::new(), 0, 0);
    // The parities of the columns in which anything is written, and whether spaces stand between.
    let (mut parities, mut has_spaces) = (0_u8, false);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
        if text.trim().is_empty() {
            (row, layer) = (0, layer + usize::from(row > 0));
            continue;
        }
        for part in text.trim_end().split('/') {
            let part = if text.contains('/') {
                part.trim()
            } else {
                part
            };
            has_spaces |= part.trim().contains(' ');
            for (column, character) in part.chars().enumerate() {
                if character != ' ' && (character.is_whitespace() || character.is_control()) {
                    return Err(ShapeError::Character { line, character });
                }
                if row.max(column).max(layer).max(marks.len()) > MOST_CELLS {
                    return Err(ShapeError::TooLarge);
                }
                parities |= u8::from(character != ' ') << (column % 2);
                if !" .-_0·□".contains(character) {
                    marks.push((
                        Cell::new(row as i32, column as i32, layer as i32),
                        character,
                    ));
                }
            }
            row += 1;
        }
    }
    if has_spaces && parities != 0b11 {
        marks.iter_mut().for_each(|(cell, _)| cell.0[2] /= 2);
    }
    Ok(marks)
}

/// Reads a drawing. A gap is a space or one of `.-_0·□`, and any other character is a cell. A line
/// end or `/` ends a row, and an empty line ends a layer. If every second column holds only
/// spaces, as in `# . #`, those columns are left out.
impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        Self::from_cells(marks(text)?.into_iter().map(|(cell, _)| cell))
    }
}

/// Draws it with `#` and `.`, with an empty line between layers.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [layers, rows, columns] = self.sides().map(|side| side as i32);
        for layer in 0..layers {
            for row in 0..rows {
                f.write_str(match (layer, row) {
                    (0, 0) => "",
                    (_, 0) => "\n\n",
                    _ => "\n",
                })?;
                for column in 0..columns {
                    f.write_char(if self.contains((row, column, layer)) {
                        '#'
                    } else {
                        '.'
                    })?;
                }
            }
        }
        Ok(())
    }
}

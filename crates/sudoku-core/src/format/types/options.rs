//! What a reader has been told about its input.

use alloc::{format, vec::Vec};

use super::{alphabet::Alphabet, error::ReadErrorKind, name::Format, record::Record};
use crate::model::MAX_SIDE;
use crate::{Layout, Puzzle, Variant};

/// The most bytes in a record, also once it is unpacked.
pub(crate) const LIMIT: usize = 4 << 20;

/// Smaller grids look like numbers or classic rows, so they are read only when asked for.
pub(crate) const SMALLEST_SIDE: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Options {
    pub(crate) format: Format,
    pub(crate) size: Option<usize>,
    pub(crate) alphabet: Option<Alphabet>,
    pub(crate) layout: Option<Layout>,
    pub(crate) variants: Vec<Variant>,
}

impl Options {
    /// The side that every grid must have.
    pub(crate) fn side(&self) -> Option<usize> {
        let of_layout = self.layout.as_ref().map(Layout::side);
        (self.size.or(of_layout)).or(self.alphabet.as_ref().map(Alphabet::len))
    }

    /// Whether a grid may have this side.
    pub(crate) fn allows(&self, side: usize) -> bool {
        let by_default = (SMALLEST_SIDE..=MAX_SIDE).contains(&side);
        self.side().map_or(by_default, |only| only == side)
    }

    /// Whether the format says that symbols which are run together are candidates.
    pub(crate) fn expects_marks(&self) -> bool {
        matches!(self.format, Format::PencilMarks | Format::Sdx)
    }

    /// Whether the format has grids with a line for each row.
    pub(crate) fn takes_rows(&self) -> bool {
        use Format::{Auto, Csv, FPuzzles, Grid, PencilMarks, Sdx};
        matches!(
            self.format,
            Auto | Grid | Csv | PencilMarks | Sdx | FPuzzles
        )
    }

    /// Whether the short cuts for a 9×9 grid of plain digits apply.
    pub(crate) fn takes_classic(&self) -> bool {
        self.allows(9)
            && self.alphabet.is_none()
            && !self.expects_marks()
            && self.format != Format::Candidates
    }

    /// Whether a line of 81 digits is a record as it stands.
    pub(crate) fn passes_classic(&self) -> bool {
        self.takes_classic()
            && self.format != Format::Grid
            && self.variants.is_empty()
            && (self.layout.as_ref()).is_none_or(|layout| *layout == Layout::CLASSIC)
    }

    /// The boxes of a grid whose text does not show them.
    pub(crate) fn layout_of(&self, side: usize) -> Result<Layout, ReadErrorKind> {
        match &self.layout {
            Some(layout) if layout.side() == side => Ok(layout.clone()),
            _ => Ok(Layout::new(side)?),
        }
    }

    /// Gives a classic record the layout that was asked for. Any other has its own, which must agree.
    pub(crate) fn lay_out(&self, record: Record) -> Result<Record, ReadErrorKind> {
        let held = record.held_board().map(|board| board.puzzle().layout());
        let own = held.unwrap_or(&Layout::CLASSIC);
        let found = own.side();
        let sides = [self.size, self.layout.as_ref().map(Layout::side)];
        if let Some(side) = sides.into_iter().flatten().find(|&side| side != found) {
            let cause = format!("the puzzle has side {found}, but the options give side {side}");
            return Err(ReadErrorKind::Invalid(cause));
        }
        match self.layout.as_ref().filter(|&layout| layout != own) {
            None => Ok(record),
            Some(layout) if held.is_none() => {
                let puzzle = Puzzle::from_values(layout.clone(), record.values())?;
                Ok(record.with_board(puzzle.into()))
            }
            Some(_) => Err(ReadErrorKind::Invalid(
                "the puzzle has its own boxes, which are not those of the option `box`".into(),
            )),
        }
    }

    pub(crate) fn add_variants(&self, record: Record) -> Result<Record, ReadErrorKind> {
        if self.variants.is_empty() {
            return Ok(record);
        }
        let mut board = record.to_board();
        for &variant in &self.variants {
            board.puzzle_mut().add_variant(variant)?;
        }
        Ok(record.with_board(board))
    }
}

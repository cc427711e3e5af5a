//! A shape as it takes part in a tiling.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::drawn::marks;
use super::{Motions, Shape, ShapeError};

/// A shape with a name, the number of its copies, and the motions that they may make.
///
/// Unless told otherwise it is used exactly once, and moves as a wooden piece does: it turns and
/// flips in a flat region, and turns in space in any other. The copies of one piece cannot be told
/// apart. Two pieces can, even if they have the same shape.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Piece {
    pub(super) shape: Shape,
    pub(super) name: Option<char>,
    pub(super) times: RangeInclusive<u32>,
    pub(super) motions: Motions,
}

impl Piece {
    /// One copy of `shape`.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            name: None,
            times: 1..=1,
            motions: Motions::TurnInSpace,
        }
    }

    /// A piece for each different character in a drawing, under that name and in the order of the
    /// names. The drawing is read as that of a [`Shape`] is.
    ///
    /// ```
    /// use backtrack::cover::shapes::Piece;
    ///
    /// let pieces = Piece::from_drawing("AAB\nA.B")?;
    /// assert_eq!((pieces[1].name(), pieces[1].shape()), (Some('B'), &"#/#".parse()?));
    /// # Ok::<(), backtrack::cover::shapes::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// The drawing has no cell, is too large, or has a character such as a tab.
    pub fn from_drawing(text: &str) -> Result<Vec<Self>, ShapeError> {
        let mut groups = Vec::<(char, Vec<_>)>::new();
        for (cell, name) in marks(text)? {
            match groups.binary_search_by_key(&name, |group| group.0) {
                Ok(at) => groups[at].1.push(cell),
                Err(at) => groups.insert(at, (name, Vec::from([cell]))),
            }
        }
        if groups.is_empty() {
            return Err(ShapeError::Empty);
        }
        let piece = |(name, cells)| Ok(Self::new(Shape::from_cells(cells)?).named(name));
        groups.into_iter().map(piece).collect()
    }

    /// The twelve pentominoes, under Golomb's names F, I, L, N, P and T to Z.
    #[must_use]
    pub fn pentominoes() -> Vec<Self> {
        const DRAWING: &str = "
            .FF I L. .N PP TTT U.U V.. W.. .X. .Y ZZ.
            FF. I L. .N PP .T. UUU V.. WW. XXX YY .Z.
            .F. I L. NN P. .T. ... VVV .WW .X. .Y .ZZ
            ... I LL N. .. ... ... ... ... ... .Y
            ... I";
        Self::from_drawing(DRAWING).unwrap_or_default()
    }

    /// Gives it the character that stands for it in a picture.
    pub fn named(mut self, name: char) -> Self {
        self.name = Some(name);
        self
    }

    /// Sets how many copies a tiling has.
    pub fn times(mut self, times: RangeInclusive<u32>) -> Self {
        self.times = times;
        self
    }

    /// Allows any number of copies, or none.
    pub fn unlimited(self) -> Self {
        self.times(0..=u32::MAX)
    }

    /// Sets how it may be turned.
    pub fn motions(mut self, motions: Motions) -> Self {
        self.motions = motions;
        self
    }

    /// Its shape.
    #[must_use]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Its name, if it has one.
    #[must_use]
    pub fn name(&self) -> Option<char> {
        self.name
    }
}

impl From<Shape> for Piece {
    fn from(shape: Shape) -> Self {
        Self::new(shape)
    }
}

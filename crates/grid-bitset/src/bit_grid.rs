//! A set of cells of a grid whose size is known only at run time.

use crate::{GridError, Position, Size, Step, Symmetry};
use alloc::vec::Vec;
use bitvec::{order::Lsb0, slice::BitSlice, slice::IterOnes, vec::BitVec};
use core::fmt::{self, Write};
use core::iter::FusedIterator;
use core::ops::{self, Not};

/// A set of cells of a grid of any size, at one bit a cell.
///
/// `&a | &b`, `a |= &b` and the same with `&`, `^` and `-` work a word at a time. They keep the size
/// of the left side, and match cells by position if the sizes differ, so cells outside the left side
/// are left out. In a hot loop on a small board, prefer [`BitSet`](crate::BitSet). Bit grids
/// sort as grids of `bool` do.
///
/// ```
/// use grid_bitset::BitGrid;
///
/// let mut seen = BitGrid::new(1000, 1000)?;
/// assert!(seen.insert((3, 999)));
/// assert_eq!((!seen).len(), 999_999);
/// # Ok::<(), grid_bitset::GridError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BitGrid {
    size: Size,
    bits: BitVec,
}

impl BitGrid {
    /// An empty set of the cells of a grid of this size.
    ///
    /// # Errors
    /// If it does not fit in memory.
    pub fn new(height: usize, width: usize) -> Result<Self, GridError> {
        let size = Size::new(height, width)?;
        let length = size.area().div_ceil(usize::BITS as usize);
        let mut words = Vec::new();
        if size.area() > BitSlice::<usize>::MAX_BITS || words.try_reserve_exact(length).is_err() {
            return Err(GridError::too_large(height, width));
        }
        words.resize(length, 0);
        let mut bits =
            BitVec::try_from_vec(words).map_err(|_| GridError::too_large(height, width))?;
        bits.truncate(size.area());
        Ok(Self { size, bits })
    }

    /// As `new`, for the size of a grid that exists. It allocates as `clone` does.
    pub(crate) fn empty(size: Size) -> Self {
        let bits = BitVec::repeat(false, size.area());
        Self { size, bits }
    }

    /// The set of the positions for which `member` is true.
    ///
    /// # Errors
    /// If it does not fit in memory.
    pub fn from_fn(
        height: usize,
        width: usize,
        mut member: impl FnMut(Position) -> bool,
    ) -> Result<Self, GridError> {
        let mut grid = Self::new(height, width)?;
        for (index, at) in grid.size.positions().enumerate() {
            grid.bits.set(index, member(at));
        }
        Ok(grid)
    }

    /// The height and width.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of rows.
    pub const fn height(&self) -> usize {
        self.size.height()
    }

    /// The number of columns.
    pub const fn width(&self) -> usize {
        self.size.width()
    }

    /// The number of cells in the set. It counts them, a word at a time.
    pub fn len(&self) -> usize {
        self.bits.count_ones()
    }

    /// Whether no cell is in the set.
    pub fn is_empty(&self) -> bool {
        self.bits.not_any()
    }

    /// Whether the cell is in the set. One outside the grid is not.
    #[inline]
    pub fn contains(&self, position: impl Into<Position>) -> bool {
        self.size
            .index(position)
            .is_some_and(|index| self.bits[index])
    }

    /// Adds a cell, and says whether it is new.
    ///
    /// # Panics
    /// If the position is outside the grid, as indexing does. See
    /// [`checked_insert`](Self::checked_insert).
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, position: impl Into<Position>) -> bool {
        !self
            .bits
            .replace(self.size.expect_index(position.into()), true)
    }

    /// Adds a cell and says whether it is new, or gives `None` if it is outside the grid.
    #[must_use = "a cell outside the grid is not added"]
    #[inline]
    pub fn checked_insert(&mut self, position: impl Into<Position>) -> Option<bool> {
        Some(!self.bits.replace(self.size.index(position)?, true))
    }

    /// Removes a cell, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, position: impl Into<Position>) -> bool {
        self.size
            .index(position)
            .is_some_and(|index| self.bits.replace(index, false))
    }

    /// Removes every cell.
    pub fn clear(&mut self) {
        self.bits.fill(false);
    }

    /// Whether `other` has every cell of this set. It looks at each of them.
    pub fn is_subset(&self, other: &Self) -> bool {
        self.iter().all(|at| other.contains(at))
    }

    /// Whether this set has every cell of `other`. It looks at each of them.
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }

    /// Whether the sets share no cell. It looks at each cell of this one.
    pub fn is_disjoint(&self, other: &Self) -> bool {
        !self.iter().any(|at| other.contains(at))
    }

    /// The cells in the set, in reading order.
    pub fn iter(&self) -> BitGridIter<'_> {
        BitGridIter {
            size: self.size,
            ones: self.bits.iter_ones(),
        }
    }

    /// A turned or flipped copy. It allocates as `clone` does.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = Self::empty(symmetry.apply_to_size(self.size));
        for at in self.iter() {
            image.insert(symmetry.apply_inside(at, self.size));
        }
        image
    }

    /// A copy with every cell moved by `step`. Cells that leave the grid are lost.
    ///
    /// ```
    /// use grid_bitset::{BitGrid, Step};
    ///
    /// let diagonal = BitGrid::from_fn(3, 3, |at| at.row() == at.column())?;
    /// assert_eq!(diagonal.shifted(Step::RIGHT).to_string(), ".#.\n..#\n...");
    /// # Ok::<(), grid_bitset::GridError>(())
    /// ```
    #[must_use]
    pub fn shifted(&self, step: Step) -> Self {
        let mut image = Self::empty(self.size);
        let rows = self.height().saturating_sub(step.down().unsigned_abs());
        let columns = self.width().saturating_sub(step.right().unsigned_abs());
        if rows > 0 && columns > 0 {
            // The block that stays inside starts at this index before the step, or after it.
            let start = |step: Step| {
                step.down().max(0) as usize * self.width() + step.right().max(0) as usize
            };
            let (from, to) = (&self.bits[start(-step)..], &mut image.bits[start(step)..]);
            for row in (0..rows).map(|row| row * self.width()) {
                to[row..row + columns].copy_from_bitslice(&from[row..row + columns]);
            }
        }
        image
    }

    fn combine(&mut self, other: &Self, operation: impl Fn(usize, usize) -> usize) {
        if self.size == other.size {
            for (word, &with) in self
                .bits
                .as_raw_mut_slice()
                .iter_mut()
                .zip(other.bits.as_raw_slice())
            {
                *word = operation(*word, with);
            }
        } else {
            for (index, at) in self.size.positions().enumerate() {
                let bit = operation(self.bits[index].into(), other.contains(at).into());
                self.bits.set(index, bit != 0);
            }
        }
    }
}

/// Draws the rows, with `#` for a cell in the set and `.` for any other.
impl fmt::Display for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for at in self.size.positions() {
            if at.column() == 0 && at.row() > 0 {
                f.write_char('\n')?;
            }
            f.write_char(if self.contains(at) { '#' } else { '.' })?;
        }
        Ok(())
    }
}

/// Writes the size and the cells in the set: `BitGrid 2×3 {(0, 1), (1, 2)}`.
impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitGrid {} ", self.size)?;
        let mut set = f.debug_set();
        for at in self.iter() {
            set.entry(&format_args!("{at}"));
        }
        set.finish()
    }
}

/// Panics as [`BitGrid::insert`] does.
impl<P: Into<Position>> Extend<P> for BitGrid {
    fn extend<I: IntoIterator<Item = P>>(&mut self, cells: I) {
        for at in cells {
            self.insert(at);
        }
    }
}

macro_rules! operators {
    ($($Op:ident $op:ident, $Assign:ident $assign:ident => $operation:expr;)*) => {$(
        impl ops::$Op for &BitGrid {
            type Output = BitGrid;

            fn $op(self, other: Self) -> BitGrid {
                let mut result = self.clone();
                result.combine(other, $operation);
                result
            }
        }

        impl ops::$Assign<&Self> for BitGrid {
            fn $assign(&mut self, other: &Self) {
                self.combine(other, $operation);
            }
        }
    )*};
}

operators! {
    BitOr bitor, BitOrAssign bitor_assign => |a, b| a | b;
    BitAnd bitand, BitAndAssign bitand_assign => |a, b| a & b;
    BitXor bitxor, BitXorAssign bitxor_assign => |a, b| a ^ b;
    Sub sub, SubAssign sub_assign => |a, b| a & !b;
}

impl Not for BitGrid {
    type Output = Self;

    fn not(self) -> Self {
        Self {
            size: self.size,
            bits: !self.bits,
        }
    }
}

impl<'a> IntoIterator for &'a BitGrid {
    type Item = Position;
    type IntoIter = BitGridIter<'a>;

    fn into_iter(self) -> BitGridIter<'a> {
        self.iter()
    }
}

/// The cells in a [`BitGrid`], in reading order.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct BitGridIter<'a> {
    size: Size,
    ones: IterOnes<'a, usize, Lsb0>,
}

impl Iterator for BitGridIter<'_> {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        self.size.position(self.ones.next()?)
    }
}

impl DoubleEndedIterator for BitGridIter<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Position> {
        self.size.position(self.ones.next_back()?)
    }
}

impl FusedIterator for BitGridIter<'_> {}

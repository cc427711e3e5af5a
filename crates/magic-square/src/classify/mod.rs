//! Tells the kinds of a grid, and the lines that keep it from being magic.

mod rules;
mod sums;

use alloc::vec::Vec;

use crate::{Grid, Integer, Kind, Line, WideSum};
use rules::Square;
use sums::LineSums;

/// Finds every kind of `grid`, in O(n²). Numbers may be negative or repeated, and sums never wrap.
///
/// A grid that is empty or not square is of no kind. [`Kind::holds`] tests a single kind.
///
/// ```
/// use magic_square::{Grid, Line, classify};
///
/// let report = classify(&Grid::<i32>::from_rows([[1, 8, 6], [9, 4, 2], [5, 3, 7]])?);
/// assert!(report.is_semi_magic() && !report.is_magic());
/// assert_eq!(report.constant(), Some(15));
/// assert_eq!(report.failing_lines(), [(Line::Diagonal, 12)]);
/// # Ok::<(), magic_square::GridError>(())
/// ```
pub fn classify<T: Integer>(grid: &Grid<T>) -> Classification<T> {
    let mut report = Classification {
        kinds: Vec::new(),
        expected: None,
        failing: Vec::new(),
    };
    let Some(square) = Square::new(grid) else {
        return report;
    };
    for &kind in Kind::ALL {
        if square.derive(kind, |wider| report.is(wider)) {
            report.kinds.push(kind);
        }
    }
    let expected = if report.is_normal() {
        square.normal_constant()
    } else {
        square.sums().commonest()
    };
    let narrow = |sum| T::narrow(WideSum(sum));
    report.expected = Some(narrow(expected));
    let failing = square.sums().iter().filter(|&(_, sum)| sum != expected);
    report.failing = failing.map(|(line, sum)| (line, narrow(sum))).collect();
    report
}

impl Kind {
    /// Whether `grid` is of this kind, in O(n²). It does less work than [`classify`].
    ///
    /// ```
    /// use magic_square::{Kind, parse};
    ///
    /// let grid = parse::<u8>("1 8 6 / 9 4 2 / 5 3 7")?;
    /// assert!(Kind::SemiMagic.holds(&grid) && !Kind::Magic.holds(&grid));
    /// # Ok::<(), magic_square::ParseError>(())
    /// ```
    #[must_use]
    pub fn holds<T: Integer>(self, grid: &Grid<T>) -> bool {
        Square::new(grid).is_some_and(|square| square.is(self))
    }
}

/// What [`classify`] found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Classification<T: Integer> {
    kinds: Vec<Kind>,
    expected: Option<T::Sum>,
    failing: Vec<(Line, T::Sum)>,
}

macro_rules! questions {
    ($($name:ident $kind:ident),*) => {$(
        #[doc = concat!("Whether the grid is [`Kind::", stringify!($kind), "`].")]
        #[must_use]
        pub fn $name(&self) -> bool {
            self.is(Kind::$kind)
        }
    )*};
}

impl<T: Integer> Classification<T> {
    /// Every kind of the grid, in the order of [`Kind::ALL`].
    #[must_use]
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// Whether the grid is of this kind.
    #[must_use]
    pub fn is(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    /// The sum of each row and column, if the grid is semi-magic.
    #[must_use]
    pub fn constant(&self) -> Option<T::Sum> {
        self.expected.filter(|_| self.is_semi_magic())
    }

    /// The sum that the lines are held to: n(n² + 1)/2 in a normal square, and otherwise the
    /// commonest sum of a row or column. `None` if the grid is empty or not square.
    #[must_use]
    pub fn expected_sum(&self) -> Option<T::Sum> {
        self.expected
    }

    /// The rows, columns and two diagonals, in that order, that miss the
    /// [`expected_sum`](Self::expected_sum), each with its own sum.
    #[must_use]
    pub fn failing_lines(&self) -> &[(Line, T::Sum)] {
        &self.failing
    }

    questions!(
        is_semi_magic SemiMagic, is_magic Magic, is_normal Normal, is_associative Associative,
        is_pandiagonal Pandiagonal, is_ultramagic Ultramagic, is_compact Compact,
        is_most_perfect MostPerfect, is_bordered Bordered, is_franklin Franklin,
        is_bimagic Bimagic, is_simple Simple
    );
}

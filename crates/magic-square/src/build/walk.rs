//! The Siamese walk, one number at a time, in words and pictures.

use alloc::format;
use alloc::string::{String, ToString};
use core::{fmt, iter::FusedIterator};

use grid_bitset::{Color, Drawing, Grid, Point, Position, Step, Stroke, TextStyle, player};

use super::{BuildError, Construction, Method};

/// The most cells in all the pictures of a page: enough for the whole walk of order 37.
const PAGE_CELLS: usize = 2_000_000;
/// The largest order whose page has pictures.
const MAX_PICTURED: usize = 99;

/// The rule of the Siamese method that placed a number. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WalkRule {
    /// 1 goes in the middle of the last column.
    Start,
    /// One up and one right.
    UpRight,
    /// One up and one right is above the square, so the walk comes in at the bottom.
    WrapTop,
    /// One up and one right is past the last column, so the walk comes in on the left.
    WrapRight,
    /// One up and one right is taken, so the number goes one down and two left from there.
    Taken,
    /// The walk steps off the top right corner, and goes on in the cell left of that corner.
    Corner,
}

impl WalkRule {
    /// The name, such as `up-right`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::UpRight => "up-right",
            Self::WrapTop => "wrap-top",
            Self::WrapRight => "wrap-right",
            Self::Taken => "taken",
            Self::Corner => "corner",
        }
    }
}

impl fmt::Display for WalkRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The steps that build the default square of an odd order. Each costs O(1), and so does `nth`.
///
/// ```
/// use magic_square::{SiameseWalk, WalkRule};
///
/// let fourth = SiameseWalk::new(3)?.nth(3).unwrap();
/// assert_eq!((fourth.number(), fourth.rule()), (4, WalkRule::Taken));
/// assert_eq!(
///     fourth.to_string(),
///     "4 goes in row 3, column 1: one up and one right is taken, so one down and two left from there"
/// );
/// # Ok::<(), magic_square::BuildError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use = "iterators are lazy"]
pub struct SiameseWalk {
    order: usize,
    placed: u64,
}

impl SiameseWalk {
    /// The walk of this order.
    ///
    /// # Errors
    /// If the order is even, or above [`Construction::MAX_ORDER`].
    pub fn new(order: usize) -> Result<Self, BuildError> {
        Construction::with_method(order, Method::Siamese)?;
        Ok(Self { order, placed: 0 })
    }

    /// The steps that are left as one HTML page, each in words beside its
    /// [drawing](WalkStep::drawing). It needs no other file; the arrow keys step, and Space plays.
    ///
    /// The page holds the whole walk up to order 37. A longer one is cut and says so. Above order
    /// 99 the page has the first 10,000 steps in words alone.
    ///
    /// ```
    /// let html = magic_square::SiameseWalk::new(3)?.to_html();
    /// assert!(html.contains("9 goes in row 2, column 1") && !html.contains("Cut: "));
    /// let html = magic_square::SiameseWalk::new(101)?.to_html();
    /// assert!(html.contains("Cut: showing the first 10000 of 10201 steps."));
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    #[must_use]
    pub fn to_html(&self) -> String {
        let order = self.order;
        let picture = |step: WalkStep| {
            let mut drawing = step.drawing().ok()?;
            // Lines of no length make room for every arrow, so that the square keeps its place.
            let corners = [((0, order - 1), -1), ((order - 1, 0), 1)];
            for (corner, down) in corners {
                let outside = Point::center(corner).step(Step::new(down, -down));
                drawing.line([outside], Stroke::new(Color::WHITE).width(10));
            }
            Some(drawing.into())
        };
        let is_pictured = order <= MAX_PICTURED;
        let most = if is_pictured {
            PAGE_CELLS / (order * order)
        } else {
            usize::MAX
        };
        let steps = self.clone().take(most);
        let steps = steps.map(|step| {
            (
                step.to_string(),
                is_pictured.then(|| picture(step)).flatten(),
            )
        });
        player::steps(
            &format!("The Siamese walk of order {order}"),
            steps,
            self.left(),
        )
    }

    fn left(&self) -> u64 {
        (self.order as u64).pow(2) - self.placed
    }
}

impl Iterator for SiameseWalk {
    type Item = WalkStep;

    fn next(&mut self) -> Option<WalkStep> {
        (self.left() > 0).then(|| {
            self.placed += 1;
            WalkStep {
                order: self.order,
                number: self.placed,
            }
        })
    }

    fn nth(&mut self, skipped: usize) -> Option<WalkStep> {
        self.placed += self.left().min(skipped as u64);
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.left()).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for SiameseWalk {}

/// One step of a [`SiameseWalk`]. It prints as a sentence that counts rows and columns from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WalkStep {
    order: usize,
    number: u64,
}

impl WalkStep {
    /// The number placed.
    #[must_use]
    pub const fn number(self) -> u64 {
        self.number
    }

    /// Where it goes.
    #[must_use]
    pub const fn position(self) -> Position {
        let n = self.order as u64;
        let (breaks, steps) = ((self.number - 1) / n, (self.number - 1) % n);
        let row = (n / 2 + n - steps + breaks) % n;
        let column = (3 * n - 1 + steps - 2 * breaks) % n;
        Position::new(row as usize, column as usize)
    }

    /// Why it goes there.
    #[must_use]
    pub fn rule(self) -> WalkRule {
        let Some(from) = self.origin() else {
            return WalkRule::Start;
        };
        match (from.row() == 0, from.column() == self.order - 1) {
            (true, true) => WalkRule::Corner,
            _ if self.number % self.order as u64 == 1 => WalkRule::Taken,
            (true, false) => WalkRule::WrapTop,
            (false, true) => WalkRule::WrapRight,
            (false, false) => WalkRule::UpRight,
        }
    }

    /// The square so far, with this number's cell shaded and arrows that show the move, in O(n²).
    ///
    /// # Errors
    /// If the square does not fit in memory.
    pub fn drawing(self) -> Result<Drawing, BuildError> {
        let order = self.order;
        let mut grid =
            Grid::filled(order, order, String::new()).map_err(BuildError::memory(order))?;
        for number in 1..=self.number {
            grid[Self { order, number }.position()] = number.to_string();
        }
        let (to, mut drawing) = (self.position(), Drawing::new(&grid));
        drawing.fill(to, Color::YELLOW.pale());
        drawing.style(to, TextStyle::new(Color::BLACK).bold());
        if let Some(from) = self.origin() {
            let (from, to) = (Point::center(from), Point::center(to));
            let tried = from.step(Step::new(-1, 1));
            if self.rule() == WalkRule::UpRight {
                drawing.arrow([from, to], Color::RED);
            } else {
                drawing.arrow([from, tried], Stroke::new(Color::GRAY).dashed());
                let entry = match self.rule() {
                    WalkRule::WrapTop | WalkRule::WrapRight => to.step(Step::new(1, -1)),
                    _ => tried,
                };
                drawing.arrow([entry, to], Color::RED);
            }
        }
        Ok(drawing)
    }

    /// Where the number before this one is.
    fn origin(self) -> Option<Position> {
        let number = self.number - 1;
        (number > 0).then(|| Self { number, ..self }.position())
    }
}

impl fmt::Display for WalkStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.rule() {
            WalkRule::Start => "start in the middle of the last column",
            WalkRule::UpRight => "one up and one right",
            WalkRule::WrapTop => "one up and one right, wrapping from the top to the bottom",
            WalkRule::WrapRight => "one up and one right, wrapping from the right to the left",
            WalkRule::Taken => "one up and one right is taken, so one down and two left from there",
            WalkRule::Corner => "off the top right corner, so to the cell left of that corner",
        };
        let (row, column) = (self.position().row() + 1, self.position().column() + 1);
        write!(
            f,
            "{} goes in row {row}, column {column}: {reason}",
            self.number
        )
    }
}

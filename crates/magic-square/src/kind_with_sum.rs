//! A square of a wanted kind and sum: the kind's construction raised, or else a search.

use backtrack::{Budget, Stopped};
use ethnum::I256;

use crate::build::{BuildError, fit};
use crate::complete::{CompleteError, Completer, MAX_OPEN_ORDER, lines};
use crate::{Grid, Integer, Kind, MagicSquare};

/// The most nodes of the search.
const SUM_NODES: u64 = 2_000_000;

impl<T: Integer> MagicSquare<T> {
    /// A square of this kind, of distinct integers whose lines sum to `sum`.
    ///
    /// The numbers are consecutive, or have one gap, where the kind's construction allows that. Other
    /// sums are searched for up to order 32, as by [`Completer::sum`]. A most-perfect square here has
    /// the sums of that kind, whatever its numbers.
    ///
    /// ```
    /// use magic_square::{Kind, MagicSquare};
    ///
    /// let square = MagicSquare::<i32>::of_kind_with_sum(5, Kind::Pandiagonal, 2024)?;
    /// assert!(square.classify().is_pandiagonal() && square.constant() == 2024);
    /// let odd = MagicSquare::<i32>::of_kind_with_sum(4, Kind::Pandiagonal, 35);
    /// assert!(odd.unwrap_err().is_impossible());
    /// # Ok::<(), magic_square::BuildError>(())
    /// ```
    ///
    /// # Errors
    /// No such square exists, none was found, or a number does not fit in `T`.
    pub fn of_kind_with_sum(order: usize, kind: Kind, sum: i128) -> Result<Self, BuildError> {
        if kind == Kind::Magic || (kind == Kind::SemiMagic && order != 3) {
            return Self::with_sum(order, sum);
        }
        let grid = match MagicSquare::of_kind(order, kind) {
            Ok(normal) => raised(&normal, kind, sum),
            Err(error) if !(3..=MAX_OPEN_ORDER).contains(&order) => return Err(error),
            Err(_) => None,
        };
        let grid = grid.map_or_else(|| searched(order, kind, sum), Ok)?;
        let cells = grid.iter().map(|&x| fit(x)).collect::<Result<_, _>>()?;
        let grid = Grid::from_vec(order, order, cells).map_err(BuildError::memory(order))?;
        Self::try_from(grid).or(Err(BuildError::NoConstruction {
            kind,
            order,
            orders: "sums at which its diagonals are magic too",
        }))
    }
}

/// All numbers raised alike, and then the largest few, if each line has its share of those.
fn raised(normal: &MagicSquare<u64>, kind: Kind, sum: i128) -> Option<Grid<I256>> {
    let n = normal.order() as i128;
    let lack = I256::from(sum) - I256::from(normal.constant());
    let shift = lack.div_euclid(n.into());
    let rest = lack.rem_euclid(n.into()).as_i128();
    let shares = (1..=n).rev().filter(|share| rest % share == 0);
    shares
        .take(if rest == 0 { 1 } else { 8 })
        .find_map(|share| {
            let raise = |k: i128| if k > n * (n - share) { rest / share } else { 0 };
            let square = normal.grid().map(|&k| i128::from(k) + raise(k.into()));
            let is_right = match kind {
                Kind::Normal => lack == 0,
                Kind::MostPerfect => lines::hold(&square, kind),
                _ => kind.holds(&square) && Kind::Magic.holds(&square),
            };
            is_right.then(|| square.map(|&k| shift + k))
        })
}

fn searched(order: usize, kind: Kind, sum: i128) -> Result<Grid<I256>, BuildError> {
    let empty = Grid::filled(order, order, None::<i128>).map_err(BuildError::memory(order))?;
    let completer = Completer::new(&empty).kind(kind).sum(sum);
    match completer
        .budget(&Budget::unlimited().nodes(SUM_NODES))
        .first()
    {
        Ok(Some(grid)) => Ok(grid.map(|&number| number.into())),
        // Only positive numbers are tried for a bimagic square, so that is no proof.
        Ok(None) if kind != Kind::Bimagic => Err(BuildError::NoSuchSquare {
            reason: "no distinct integers give a square of this kind and order that sum",
        }),
        Err(CompleteError::Stopped(Stopped::OutOfMemory)) => Err(BuildError::OutOfMemory { order }),
        _ => Err(BuildError::NoConstruction {
            kind,
            order,
            orders: "some other sums",
        }),
    }
}

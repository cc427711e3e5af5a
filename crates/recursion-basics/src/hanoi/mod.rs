//! The Towers of Hanoi: shortest solutions, any point of them, a checker and pictures.
//!
//! ```
//! use recursion_basics::hanoi::{self, Peg, Position};
//!
//! let moves = hanoi::moves(64, Peg::Left, Peg::Right)?;
//! assert_eq!(moves.remaining(), u64::MAX.into());
//! assert_eq!(moves.get((1 << 63) - 1).unwrap().to_string(), "disc 64: 1 -> 3");
//!
//! let position = Position::from_stacks([&[3], &[2, 1], &[]])?;
//! assert_eq!(position.moves_to(Peg::Right).count(), 4);
//! # Ok::<(), hanoi::HanoiError>(())
//! ```

mod error;
mod moves;
mod peg;
mod picture;
mod position;

pub use error::{HanoiError, IllegalMove};
pub use moves::Moves;
pub use peg::{Move, Peg};
pub use position::Position;

/// The most discs that a tower may have. Its moves can then be counted in a `u128`.
pub const MAX_DISCS: u32 = 128;

/// The 2ⁿ − 1 moves that take a tower from one peg to another, or none if the pegs are the same.
///
/// ```
/// use recursion_basics::hanoi::{self, Peg};
///
/// let mut moves = hanoi::moves(2, Peg::Left, Peg::Right)?;
/// assert_eq!(moves.next().unwrap().to_string(), "disc 1: 1 -> 2");
/// # Ok::<(), hanoi::HanoiError>(())
/// ```
///
/// # Errors
///
/// If there are more than [`MAX_DISCS`].
pub fn moves(discs: u32, from: Peg, to: Peg) -> Result<Moves, HanoiError> {
    Ok(Position::tower(discs, from)?.moves_to(to))
}

/// Checks that `moves` legally take a tower from one peg to another, and counts them. They need
/// not be the fewest.
///
/// ```
/// use recursion_basics::hanoi::{self, Peg::{Left, Right}};
///
/// assert_eq!(hanoi::check(3, Left, Right, hanoi::moves(3, Left, Right)?), Ok(7));
/// assert!(hanoi::check(3, Left, Right, hanoi::moves(2, Left, Right)?).is_err());
/// # Ok::<(), hanoi::HanoiError>(())
/// ```
///
/// # Errors
///
/// Names the first illegal move, or else the largest disc that is out of place at the end. Also
/// if there are more than [`MAX_DISCS`].
pub fn check(
    discs: u32,
    from: Peg,
    to: Peg,
    moves: impl IntoIterator<Item = Move>,
) -> Result<u128, HanoiError> {
    let mut position = Position::tower(discs, from)?;
    let mut number = 0;
    for attempt in moves {
        number += 1;
        position
            .play(attempt)
            .map_err(|reason| HanoiError::Illegal {
                number,
                attempt,
                reason,
            })?;
    }
    match (1..=discs).rfind(|&disc| position.peg_of(disc) != Some(to)) {
        Some(disc) => Err(HanoiError::Unfinished { disc, goal: to }),
        None => Ok(number),
    }
}

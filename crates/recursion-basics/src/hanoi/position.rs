//! A legal position, and the rules of moving in it.

use super::{HanoiError, IllegalMove, MAX_DISCS, Move, Peg};

/// Discs on three pegs, none on a smaller one. It displays as a picture.
///
/// ```
/// use recursion_basics::hanoi::{Move, Peg, Position};
///
/// let mut position = Position::tower(2, Peg::Left)?;
/// position.play(Move::new(1, Peg::Left, Peg::Middle))?;
/// assert_eq!(position.to_string(), "  |     |     |
/// ==|==  =|=    |
/// --1-- --2-- --3--");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// For each peg, bit d − 1 is set if it holds disc d.
    pub(super) stacks: [u128; 3],
}

impl Position {
    /// All the discs on one peg.
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_DISCS`].
    pub fn tower(discs: u32, peg: Peg) -> Result<Self, HanoiError> {
        Self::new((0..discs).map(|_| peg))
    }

    /// The position with each disc on the given peg, smallest disc first.
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_DISCS`].
    pub fn new(pegs: impl IntoIterator<Item = Peg>) -> Result<Self, HanoiError> {
        let mut stacks = [0; 3];
        for (bit, peg) in (0..).zip(pegs) {
            stacks[peg as usize] |= 1_u128.checked_shl(bit).ok_or(HanoiError::TooManyDiscs)?;
        }
        Ok(Self { stacks })
    }

    /// The position with these discs on each peg, from the bottom up.
    ///
    /// # Errors
    ///
    /// If the n discs are not 1 to n, one lies on a smaller one, or n is above [`MAX_DISCS`].
    pub fn from_stacks(stacks: [&[u32]; 3]) -> Result<Self, HanoiError> {
        let discs: usize = stacks.iter().map(|stack| stack.len()).sum();
        if discs > MAX_DISCS as usize {
            return Err(HanoiError::TooManyDiscs);
        }
        let mut position = Self { stacks: [0; 3] };
        for disc in 1..=discs as u32 {
            let peg = stacks.iter().position(|stack| stack.contains(&disc));
            position.stacks[peg.ok_or(HanoiError::MissingDisc { disc })?] |= 1 << (disc - 1);
        }
        for (peg, stack) in Peg::ALL.into_iter().zip(stacks) {
            if let Some(pair) = stack.windows(2).find(|pair| pair[0] < pair[1]) {
                return Err(HanoiError::OutOfOrder { peg, disc: pair[1] });
            }
        }
        Ok(position)
    }

    /// How many discs there are.
    #[must_use]
    pub fn discs(&self) -> u32 {
        self.stacks.iter().map(|stack| stack.count_ones()).sum()
    }

    /// The peg that holds a disc, or `None` if there is no such disc.
    #[must_use]
    pub fn peg_of(&self, disc: u32) -> Option<Peg> {
        let bit = 1_u128.checked_shl(disc.checked_sub(1)?)?;
        Peg::ALL
            .into_iter()
            .find(|&peg| self.stacks[peg as usize] & bit != 0)
    }

    /// The discs on a peg, from the bottom up.
    #[must_use]
    pub fn stack(&self, peg: Peg) -> impl DoubleEndedIterator<Item = u32> + Clone + use<> {
        let stack = self.stacks[peg as usize];
        (1..=self.discs())
            .rev()
            .filter(move |disc| stack >> (disc - 1) & 1 == 1)
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If it breaks a rule. The position is then unchanged.
    pub fn play(&mut self, attempt: Move) -> Result<(), IllegalMove> {
        let (disc, from, to) = (attempt.disc(), attempt.from(), attempt.to());
        // An empty peg counts as topped by a disc larger than any.
        let top = |peg: Peg| self.stacks[peg as usize].trailing_zeros() + 1;
        if self.peg_of(disc) != Some(from) {
            Err(IllegalMove::NotThere)
        } else if from == to {
            Err(IllegalMove::SamePeg)
        } else if top(from) < disc {
            Err(IllegalMove::Covered(top(from)))
        } else if top(to) < disc {
            Err(IllegalMove::OntoSmaller(top(to)))
        } else {
            self.stacks[from as usize] ^= 1 << (disc - 1);
            self.stacks[to as usize] ^= 1 << (disc - 1);
            Ok(())
        }
    }
}

//! The recursions that list things as they go: the moves of Hanoi, and permutations.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::marker::PhantomData;

use crate::hanoi::{Move, Peg};
use crate::{Caller, Recursion};

/// The Towers of Hanoi: move the smaller discs aside, move the largest, and put them back on it.
///
/// The input is `(discs, from, to)`. Each of the 2ⁿ − 1 calls hands one move to the visitor, whose
/// error ends the run. A tower that is on its peg already needs no move. Memoising would skip moves.
///
/// ```
/// use recursion_basics::{Recursion, hanoi::Peg, textbook::Hanoi};
/// use std::fmt::Write;
///
/// let mut text = String::new();
/// Hanoi::new(|step| writeln!(text, "{step}")).run((2, Peg::Left, Peg::Middle))?;
/// assert_eq!(text, "disc 1: 1 -> 3\ndisc 2: 1 -> 2\ndisc 1: 3 -> 2\n");
/// # Ok::<(), std::fmt::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hanoi<V>(RefCell<V>);

impl<V: FnMut(Move) -> Result<(), E>, E> Hanoi<V> {
    /// The recursion that hands each move to `visit`.
    pub const fn new(visit: V) -> Self {
        Self(RefCell::new(visit))
    }
}

impl<V: FnMut(Move) -> Result<(), E>, E> Recursion for Hanoi<V> {
    type Input = (u32, Peg, Peg);
    type Output = Result<(), E>;
    const NAME: &'static str = "hanoi";
    const HAS_EFFECTS: bool = true;

    async fn body(&self, this: impl Caller<Self>, (discs, from, to): Self::Input) -> Self::Output {
        let move_largest = || self.0.borrow_mut()(Move::new(discs, from, to));
        if discs == 0 || from == to {
            return Ok(());
        }
        if discs == 1 {
            return move_largest();
        }
        let spare = from.spare(to);
        this.call((discs - 1, from, spare)).await?;
        move_largest()?;
        this.call((discs - 1, spare, to)).await
    }
}

/// Permutations in swap order: swap position i with each later one, permute the rest, swap back.
///
/// The input is `(items, i)`; start with i = 0. All n! arrangements go to the visitor, equal ones
/// too, and its error ends the run. Each call has a copy of the items, so that a tree can show them.
///
/// ```
/// use recursion_basics::{Recursion, textbook::Permutations};
/// use std::fmt::Write;
///
/// let mut text = String::new();
/// Permutations::new(|word: &[char]| write!(text, "{} ", String::from_iter(word)))
///     .run(("LANG".chars().collect(), 0))?;
/// assert!(text.starts_with("LANG LAGN LNAG LNGA LGNA LGAN ALNG "));
/// # Ok::<(), std::fmt::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Permutations<T, V>(RefCell<V>, PhantomData<fn(&T)>);

impl<T: Clone, V: FnMut(&[T]) -> Result<(), E>, E> Permutations<T, V> {
    /// The recursion that hands each arrangement to `visit`.
    pub const fn new(visit: V) -> Self {
        Self(RefCell::new(visit), PhantomData)
    }
}

impl<T: Clone, V: FnMut(&[T]) -> Result<(), E>, E> Recursion for Permutations<T, V> {
    type Input = (Vec<T>, usize);
    type Output = Result<(), E>;
    const NAME: &'static str = "permute";

    async fn body(&self, this: impl Caller<Self>, (mut items, i): Self::Input) -> Self::Output {
        if items.len().saturating_sub(i) <= 1 {
            return self.0.borrow_mut()(&items);
        }
        for later in i..items.len() {
            items.swap(i, later);
            this.call((items.clone(), i + 1)).await?;
            items.swap(i, later);
        }
        Ok(())
    }
}

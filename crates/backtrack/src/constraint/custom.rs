//! The trait for a propagator of the user's own, and its view of the search.

use alloc::borrow::Cow;

use super::bits::{Bits, first, is_single, ones};
use super::domains::{Domains, Id};
use super::error::Contradiction;
use super::scale::Scale;

/// A constraint of your own, for [`custom`](super::custom).
///
/// The search learns from it as from any other: to find out why it struck a value, it calls it again
/// with more values left.
///
/// ```
/// use backtrack::constraint::{Contradiction, Model, Propagator, Scope, custom};
///
/// /// No variable is below the one before it.
/// struct Sorted;
///
/// impl Propagator for Sorted {
///     fn propagate(&self, scope: &mut Scope<'_>) -> Result<(), Contradiction> {
///         for at in 1..scope.len() {
///             let least = scope.min(at - 1);
///             scope.retain(at, |value| value >= least)?;
///         }
///         Ok(())
///     }
/// }
///
/// let mut model = Model::new();
/// let dice = model.variables(3, 1..=6)?;
/// model.add("sorted", custom(dice, Sorted))?;
/// assert_eq!(model.count().exact(), Some(56));
/// # Ok::<(), backtrack::constraint::Error>(())
/// ```
pub trait Propagator: Send + Sync + 'static {
    /// Strikes out values that the constraint forbids, judging by `scope` alone.
    ///
    /// It need not find them all, but it must fail once each variable is down to one value and those
    /// break the constraint. The more it strikes early, the faster the search.
    ///
    /// # Errors
    /// The constraint cannot be met with these values.
    fn propagate(&self, scope: &mut Scope<'_>) -> Result<(), Contradiction>;

    /// Whether it is called again when the variable at this position loses a value. Say no only for
    /// one on which it does not depend whether the constraint is met.
    fn watches(&self, _position: usize) -> bool {
        true
    }
}

/// What a [`Propagator`] sees of a search: the values that its variables have left, which it may only
/// narrow. Each has at least one.
///
/// A variable goes by its position in the list that the propagator was added with. Every method
/// panics on a position past the end.
#[derive(Debug)]
pub struct Scope<'a> {
    pub(super) vars: &'a [Id],
    pub(super) scales: &'a [Scale],
    pub(super) domains: &'a mut Domains,
    /// If the variables are consecutive and share a dense scale, its first value.
    pub(super) block: Option<i64>,
}

impl Scope<'_> {
    #[inline]
    fn get(&self, position: usize) -> (&Scale, Bits) {
        let var = self.vars[position];
        (&self.scales[usize::from(var)], self.domains.get(var))
    }

    /// The number of variables.
    #[must_use]
    #[inline]
    pub fn len(&self) -> usize {
        self.vars.len()
    }

    /// Whether there is no variable.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.vars.is_empty()
    }

    /// The values that a variable has left, rising.
    pub fn values(&self, position: usize) -> impl Iterator<Item = i64> {
        let (scale, bits) = self.get(position);
        scale.values(bits)
    }

    /// A variable's value, if it has only one left.
    #[must_use]
    pub fn value(&self, position: usize) -> Option<i64> {
        let (scale, bits) = self.get(position);
        is_single(bits).then(|| scale.value(first(bits)))
    }

    /// The least value that a variable has left.
    #[must_use]
    #[inline]
    pub fn min(&self, position: usize) -> i64 {
        let (scale, bits) = self.get(position);
        scale.bounds(bits)[0]
    }

    /// The greatest value that a variable has left.
    #[must_use]
    #[inline]
    pub fn max(&self, position: usize) -> i64 {
        let (scale, bits) = self.get(position);
        scale.bounds(bits)[1]
    }

    /// Keeps those of a variable's values that `keeps` accepts.
    ///
    /// # Errors
    /// None is left.
    pub fn retain(
        &mut self,
        position: usize,
        mut keeps: impl FnMut(i64) -> bool,
    ) -> Result<(), Contradiction> {
        let (scale, bits) = self.get(position);
        let kept = ones(bits).filter(|&bit| keeps(scale.value(bit)));
        let kept = kept.fold(0, |all, bit| all | 1 << bit);
        self.domains.keep(self.vars[position], kept)
    }

    /// A variable's values as a word, in which bit i is the value `first + i`. Other values are left
    /// out.
    #[must_use]
    #[inline]
    pub fn mask(&self, position: usize, first: i64) -> u64 {
        let (scale, bits) = self.get(position);
        scale.convert(bits, &Scale::Dense(first))
    }

    /// The [`mask`](Self::mask) of every variable. Nothing is copied if the variables were added one
    /// after the other, each with `first` as its least value.
    #[doc(hidden)]
    #[must_use]
    #[inline]
    pub fn masks(&self, first: i64) -> Cow<'_, [u64]> {
        if self.block == Some(first) {
            Cow::Borrowed(&self.domains.sets[usize::from(self.vars[0])..][..self.len()])
        } else {
            (0..self.len()).map(|at| self.mask(at, first)).collect()
        }
    }

    /// Keeps only those of a variable's values that are in a [`mask`](Self::mask).
    ///
    /// # Errors
    /// None is left.
    #[inline]
    pub fn retain_mask(
        &mut self,
        position: usize,
        first: i64,
        mask: u64,
    ) -> Result<(), Contradiction> {
        let allowed = match self.block == Some(first) {
            true => mask,
            false => Scale::Dense(first).convert(mask, self.get(position).0),
        };
        self.domains.keep(self.vars[position], allowed)
    }
}

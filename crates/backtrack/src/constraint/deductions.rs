//! What one constraint rules out by itself, for hints and step-by-step solvers.

use alloc::vec::Vec;
use core::fmt;

use super::bits::Bits;
use super::domains::{Domains, Id};
use super::error::Contradiction;
use super::model::{ConstraintId, Model};
use super::network::Variables;
use super::propagators::Filter;
use super::scale::Scale;
use super::variable::Var;

impl<L> Model<L> {
    /// Compiles the constraints to be run one at a time.
    #[doc(hidden)]
    #[must_use]
    pub fn deductions(&self) -> Deductions {
        let variables = Variables::new(&self.declared, &Vec::from_iter(&self.statements));
        let mut lowering = variables.lowering();
        let lower = |statement| {
            lowering.statement(statement);
            core::mem::take(&mut lowering.filters)
        };
        let filters = self.statements.iter().map(lower).collect();
        Deductions { variables, filters }
    }
}

/// The constraints of a model, each by itself, from [`Model::deductions`].
///
/// Each may use the knowledge that the model's [`all_different`](super::all_different) constraints give, but
/// striking a value that is taken from the rest of such a group is left to the caller. A constraint need not
/// strike all that it could, and may strike more if it is run again.
///
/// ```
/// use backtrack::constraint::{Model, all_different, sum};
///
/// let mut model = Model::new();
/// let [a, b, c] = model.array(1..=4)?;
/// model.add("row", all_different([a, b, c]))?;
/// let cage = model.add("cage", sum([a, b], 4))?;
/// // The cage holds 1 and 3, so the rest of its row does not.
/// let struck = model.deductions().strikes(cage, 1, &[0b1111; 3]);
/// assert_eq!(struck, Ok(vec![(a, 0b1010), (b, 0b1010), (c, 0b0101)]));
/// # Ok::<(), backtrack::constraint::Error>(())
/// ```
pub struct Deductions {
    variables: Variables,
    filters: Vec<Vec<Filter>>,
}

impl Deductions {
    /// The values that one run of a constraint strikes, by rising variable. `masks` has the values that each
    /// variable has left, with bit i for the value `first + i`, and the strikes are given likewise.
    ///
    /// The strikes rest on the constraint's own variables alone, though they may be from others.
    ///
    /// # Errors
    /// The constraint cannot be met.
    ///
    /// # Panics
    /// The constraint is of another model, or there are fewer masks than variables.
    pub fn strikes(
        &self,
        constraint: ConstraintId,
        first: i64,
        masks: &[u64],
    ) -> Result<Vec<(Var, u64)>, Contradiction> {
        let (filters, context, window) = (
            &self.filters[constraint.0],
            &self.variables.context,
            Scale::Dense(first),
        );
        let mut domains = Domains {
            sets: alloc::vec![Bits::MAX; self.variables.len()],
            trail: Vec::new(),
            emptied: None,
        };
        for &var in filters.iter().flat_map(|filter| &filter.vars) {
            let index = usize::from(var);
            domains.sets[index] =
                window.convert(masks[index], context.scale(var)) & self.variables.full[index];
            if domains.sets[index] == 0 {
                return Err(Contradiction);
            }
        }
        filters
            .iter()
            .try_for_each(|filter| filter.propagate(context, &mut domains))?;
        let strike = |var: Id| {
            let lost = self.variables.full[usize::from(var)] & !domains.get(var);
            (
                Var(var),
                masks[usize::from(var)] & context.scale(var).convert(lost, &window),
            )
        };
        let mut strikes = Vec::from_iter(domains.trail.iter().map(|change| strike(change.var)));
        strikes.retain(|strike| strike.1 != 0);
        tiny_sort::unstable::sort(&mut strikes);
        strikes.dedup();
        Ok(strikes)
    }
}

impl fmt::Debug for Deductions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deductions").finish_non_exhaustive()
    }
}

//! A linear sum over any values, by its bounds alone.

use alloc::vec::Vec;

use super::Context;
use crate::constraint::domains::{Domains, Id, Outcome, require};

/// The sum of the values, each times its coefficient, is from `low` to `high`.
#[derive(Clone, Debug)]
pub(in crate::constraint) struct Bounds {
    /// None is 0.
    pub(in crate::constraint) coefficients: Vec<i128>,
    pub(in crate::constraint) low: i128,
    pub(in crate::constraint) high: i128,
}

impl Bounds {
    pub(super) fn propagate(
        &self,
        vars: &[Id],
        context: &Context,
        domains: &mut Domains,
    ) -> Outcome {
        let ends =
            |var, domains: &Domains| context.scale(var).bounds(domains.get(var)).map(i128::from);
        // How far the sum may rise above its least, and fall below its greatest.
        let (mut rise, mut fall) = (self.high, -self.low);
        for (&var, by) in vars.iter().zip(&self.coefficients) {
            let [a, b] = ends(var, domains).map(|end| end * by);
            (rise, fall) = (rise - a.min(b), fall + a.max(b));
        }
        require(rise >= 0 && fall >= 0)?;
        for (&var, &by) in vars.iter().zip(&self.coefficients) {
            let [least, greatest] = ends(var, domains);
            if (greatest - least) * by.abs() > rise.min(fall) {
                let (up, down) = if by > 0 { (rise, fall) } else { (fall, rise) };
                let (low, high) = (greatest - down / by.abs(), least + up / by.abs());
                domains.keep(var, context.scale(var).between(low, high))?;
            }
        }
        Ok(())
    }
}

//! Why a square could not be built.

use ethnum::I256;
use grid_bitset::GridError;

use super::Method;
use crate::{Integer, Kind, WideSum};

/// The largest order whose numbers fit in a `u64`.
pub(super) const MAX_ORDER: usize = u32::MAX as usize;

/// Why a square could not be built. [`is_impossible`](Self::is_impossible) tells a square that
/// cannot exist from one that this crate cannot make.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The order is 0.
    #[error("the order must be at least 1")]
    ZeroOrder,
    /// It is proved that no normal square of this kind and order exists.
    #[error("no {kind} square of order {order} exists: {reason}")]
    #[non_exhaustive]
    Impossible {
        /// The kind asked for.
        kind: Kind,
        /// The order asked for.
        order: usize,
        /// The proof in brief, or its source.
        reason: &'static str,
    },
    /// The constant of a square of order 3 is three times its centre, and this sum is not.
    #[error("no magic square of order 3 has the sum {sum}: it is always three times the centre")]
    #[non_exhaustive]
    ImpossibleSum {
        /// The sum asked for.
        sum: i128,
    },
    /// It is proved that no square has what was asked for.
    #[error("no such square exists: {reason}")]
    #[non_exhaustive]
    NoSuchSquare {
        /// The proof in brief.
        reason: &'static str,
    },
    /// The numbers of a multiplicative square are outside the range of the cell type.
    #[error("the numbers of the multiplicative square of order {order} do not fit in {cell_type}")]
    #[non_exhaustive]
    ProductOverflow {
        /// The order asked for.
        order: usize,
        /// The name of the type, such as `u8`.
        cell_type: &'static str,
    },
    /// Such a square may exist, but this crate has no construction for it.
    #[error(
        "there is no construction here for a {kind} square of order {order}, only for {orders}"
    )]
    #[non_exhaustive]
    NoConstruction {
        /// The kind asked for.
        kind: Kind,
        /// The order asked for.
        order: usize,
        /// The orders that can be built, in words.
        orders: &'static str,
    },
    /// The method does not apply to this order.
    #[error("the {method} method builds {}, not order {order}", method.orders())]
    #[non_exhaustive]
    WrongOrder {
        /// The method asked for.
        method: Method,
        /// The order asked for.
        order: usize,
    },
    /// The start and steps of a walk do not give a magic square.
    #[error("this start and these steps give no magic square: {reason}")]
    #[non_exhaustive]
    BadSteps {
        /// What goes wrong.
        reason: &'static str,
    },
    /// The order is above [`Construction::MAX_ORDER`](crate::Construction::MAX_ORDER).
    #[error("order {order} is too large: the limit is {MAX_ORDER}")]
    #[non_exhaustive]
    TooLarge {
        /// The order asked for.
        order: usize,
    },
    /// A number of the square is outside the range of the cell type.
    #[error("the number {number} does not fit in {cell_type}")]
    #[non_exhaustive]
    Overflow {
        /// The number.
        number: WideSum,
        /// The name of the type, such as `u8`.
        cell_type: &'static str,
    },
    /// The square does not fit in memory.
    #[error("a square of order {order} does not fit in memory")]
    #[non_exhaustive]
    OutOfMemory {
        /// The order asked for.
        order: usize,
    },
}

impl BuildError {
    /// Whether it is proved that the square asked for does not exist.
    #[must_use]
    pub const fn is_impossible(&self) -> bool {
        matches!(
            self,
            Self::Impossible { .. } | Self::ImpossibleSum { .. } | Self::NoSuchSquare { .. }
        )
    }

    /// What a failure to make a grid of this order means.
    pub(crate) fn memory(order: usize) -> impl Fn(GridError) -> Self {
        move |_| Self::OutOfMemory { order }
    }
}

/// A number as a cell, if it fits.
pub(crate) fn fit<T: Integer>(number: I256) -> Result<T, BuildError> {
    let number = WideSum(number);
    number.to_cell().ok_or(BuildError::Overflow {
        number,
        cell_type: core::any::type_name::<T>(),
    })
}

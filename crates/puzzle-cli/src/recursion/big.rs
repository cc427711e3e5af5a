//! `dashu-int`'s integer, with the traits that `recursion-basics` asks for.

use std::fmt;
use std::hint::black_box;
use std::ops::{Add, Div, Mul, Rem, Sub};
use std::str::FromStr;

use dashu_int::IBig;
use num_traits::{CheckedAdd, CheckedMul, CheckedSub, FromPrimitive, Num, One, ToPrimitive, Zero};

/// A signed integer of any size.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Big(IBig);

/// Fails unless `bytes` can be allocated. Ask before long work: `dashu-int` panics without memory.
pub(super) fn ensure_room(bytes: u64) -> anyhow::Result<()> {
    let mut probe = Vec::<u8>::new();
    let fits = usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    black_box(probe);
    let megabytes = bytes.div_ceil(1_000_000);
    anyhow::ensure!(
        fits,
        "not enough memory: this number needs about {megabytes} MB"
    );
    Ok(())
}

macro_rules! operators {
    ($($operator:ident $method:ident $(, $checked:ident $checked_method:ident)?;)*) => {$(
        impl $operator for Big {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        $(impl $checked for Big {
            fn $checked_method(&self, other: &Self) -> Option<Self> {
                Some(Self((&self.0).$method(&other.0)))
            }
        })?
    )*};
}

operators! {
    Add add, CheckedAdd checked_add;
    Sub sub, CheckedSub checked_sub;
    Mul mul, CheckedMul checked_mul;
    Div div;
    Rem rem;
}

impl Zero for Big {
    fn zero() -> Self {
        Self(IBig::ZERO)
    }

    fn is_zero(&self) -> bool {
        self.0.is_zero()
    }
}

impl One for Big {
    fn one() -> Self {
        Self(IBig::ONE)
    }
}

impl Num for Big {
    type FromStrRadixErr = &'static str;

    fn from_str_radix(text: &str, radix: u32) -> Result<Self, &'static str> {
        let number = IBig::from_str_radix(text, radix).ok();
        // Underscores alone would read as 0.
        let number = number.filter(|_| text.contains(char::is_alphanumeric));
        number.map(Self).ok_or("expected a whole number")
    }
}

impl FromStr for Big {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        Self::from_str_radix(text, 10)
    }
}

impl From<u64> for Big {
    fn from(n: u64) -> Self {
        Self(n.into())
    }
}

impl FromPrimitive for Big {
    fn from_i64(n: i64) -> Option<Self> {
        Some(Self(n.into()))
    }

    fn from_u64(n: u64) -> Option<Self> {
        Some(Self(n.into()))
    }

    fn from_u128(n: u128) -> Option<Self> {
        Some(Self(n.into()))
    }
}

impl ToPrimitive for Big {
    fn to_i64(&self) -> Option<i64> {
        (&self.0).try_into().ok()
    }

    fn to_u64(&self) -> Option<u64> {
        (&self.0).try_into().ok()
    }

    fn to_u128(&self) -> Option<u128> {
        (&self.0).try_into().ok()
    }
}

impl fmt::Display for Big {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

/// Every digit, as call trees need.
impl fmt::Debug for Big {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

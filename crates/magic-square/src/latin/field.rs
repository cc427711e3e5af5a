//! Finite fields. An element's digits in base p are the coefficients of a polynomial.

use alloc::{vec, vec::Vec};

pub(super) struct Field {
    prime: usize,
    /// The powers of a generator, and the exponent of each element but 0.
    powers: Vec<usize>,
    logarithms: Vec<usize>,
}

impl Field {
    /// The field of each prime power in `n`.
    pub(super) fn factors(order: usize) -> Vec<Self> {
        let (mut fields, mut n) = (Vec::new(), order);
        for prime in 2..=order {
            let mut size = 1;
            while n.is_multiple_of(prime) {
                (n, size) = (n / prime, size * prime);
            }
            fields.extend((1..size).find_map(|rest| Self::with_rule(prime, size, rest)));
        }
        fields
    }

    /// The field in which x to its degree equals `rest`, if x then generates every element but 0.
    fn with_rule(prime: usize, size: usize, rest: usize) -> Option<Self> {
        let mut field = Self {
            prime,
            powers: Vec::new(),
            logarithms: vec![usize::MAX; size],
        };
        let mut power = 1;
        for exponent in 0..size - 1 {
            if power == 0 || field.logarithms[power] != usize::MAX {
                return None;
            }
            field.logarithms[power] = exponent;
            field.powers.push(power);
            power = field.add_multiple(power * prime % size, power * prime / size, rest);
        }
        (power == 1).then_some(field)
    }

    pub(super) fn size(&self) -> usize {
        self.logarithms.len()
    }

    /// `a + times · b`, digit by digit.
    fn add_multiple(&self, mut a: usize, times: usize, mut b: usize) -> usize {
        let (p, mut sum, mut unit) = (self.prime, 0, 1);
        while a + b > 0 {
            sum += (a % p + times * (b % p)) % p * unit;
            (a, b, unit) = (a / p, b / p, unit * p);
        }
        sum
    }

    pub(super) fn add(&self, a: usize, b: usize) -> usize {
        self.add_multiple(a, 1, b)
    }

    pub(super) fn multiply(&self, a: usize, b: usize) -> usize {
        if a == 0 || b == 0 {
            return 0;
        }
        self.powers[(self.logarithms[a] + self.logarithms[b]) % self.powers.len()]
    }
}

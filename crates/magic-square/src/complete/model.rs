//! A partial square as blanks, spare numbers and sums, whatever its cell type.
//!
//! The numbers are moved to start at 0 and divided by their common factor, which keeps every kind.
//! If they are still too wide for `i64` sums they lose their low bits and the sums get some slack.
//! The model then admits too much, never too little, and each answer is checked exactly.

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Stopped};
use ethnum::I256;
use smallvec::SmallVec;

use super::{lines, set_up};
use crate::Kind;

/// The modulus of [`Model::residues`].
pub(super) const PRIME: u64 = (1 << 31) - 1;

/// Some blanks, and what they must add up to.
#[derive(Clone, Debug)]
pub(super) struct Sum {
    pub(super) blanks: Vec<usize>,
    /// 0 for a sum of the numbers, 1 for a sum of their squares.
    pub(super) power: usize,
    /// The blanks' weights add up to between `target - slack` and `target`.
    pub(super) target: i64,
    pub(super) slack: i64,
    /// The exact target modulo [`PRIME`], for a sum of the numbers.
    pub(super) residue: u64,
}

/// A *value* is the rank of a number among the distinct numbers of the square.
#[derive(Clone, Debug, Default)]
pub(super) struct Model {
    pub(super) order: usize,
    /// The cell of each blank.
    pub(super) cells: Vec<usize>,
    /// How many of each value the blanks take.
    pub(super) stock: Vec<u32>,
    /// For each power, the weight of each value, ascending.
    pub(super) weights: [Vec<i64>; 2],
    pub(super) residues: Vec<u64>,
    /// The rows, the columns, the diagonals if they count, and then the sums of the kind.
    pub(super) sums: Vec<Sum>,
    /// The sums that each blank is in.
    pub(super) sums_of: Vec<SmallVec<[usize; 4]>>,
    /// Whether the sums say all that there is to say.
    pub(super) exact: bool,
    /// Whether the sums are just rows, columns and perhaps diagonals, with no slack.
    pub(super) plain: bool,
    /// Whether some of the stock will be left over.
    pub(super) has_surplus: bool,
    /// Whether it is already proved that there is no completion.
    pub(super) impossible: bool,
}

impl Model {
    /// `numbers` are distinct and ascending, `givens` has the value in each cell, and `stock` the
    /// values that the givens leave. Without a `sum`, the blanks take all of them.
    pub(super) fn new(
        order: usize,
        kind: Kind,
        numbers: &[I256],
        givens: &[Option<usize>],
        stock: Vec<u32>,
        sum: Option<I256>,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let area = I256::from(givens.len() as u64);
        let reduced = reduce(numbers, meter)?;
        let span = reduced[reduced.len() - 1];
        let shift = (256 - (span * area).leading_zeros()).saturating_sub(61);
        let has_surplus = stock.iter().map(|&count| count as usize).sum::<usize>()
            + givens.iter().flatten().count()
            > givens.len();
        let squares =
            kind == Kind::Bimagic && !has_surplus && span < 1 << 31 && span * span * area < 1 << 61;
        let residue = |number: I256| number.rem_euclid(PRIME.into()).as_u64();
        let weights = reduced.iter().map(|&x| (x >> shift).as_i64());
        let squared = reduced
            .iter()
            .take_while(|_| squares)
            .map(|x| x.as_i64().pow(2));
        let mut model = Self {
            order,
            cells: set_up::collect((0..givens.len()).filter(|&c| givens[c].is_none()), meter)?,
            weights: [
                set_up::collect(weights, meter)?,
                set_up::collect(squared, meter)?,
            ],
            residues: set_up::collect(reduced.iter().map(|&x| residue(x)), meter)?,
            stock,
            has_surplus,
            exact: shift == 0 && kind != Kind::Simple && (squares || kind != Kind::Bimagic),
            ..Self::default()
        };
        let mut blank_of = vec![0; givens.len()];
        for (blank, &cell) in model.cells.iter().enumerate() {
            blank_of[cell] = blank;
        }
        model.sums_of = set_up::collect(model.cells.iter().map(|_| SmallVec::new()), meter)?;
        let power_of = |value: usize, power: usize| match power {
            0 => reduced[value],
            _ => model.weights[1][value].into(),
        };
        let mut totals = [I256::ZERO; 2];
        let values = model.spare_values().chain(givens.iter().flatten().copied());
        set_up::for_each(values, meter, |value| {
            totals[0] += power_of(value, 0);
            totals[1] += if squares {
                power_of(value, 1)
            } else {
                I256::ZERO
            };
            Ok::<(), Stopped>(())
        })?;
        if let Some(sum) = sum {
            let n = I256::from(order as u64);
            let unit =
                (numbers[numbers.len() - 1] - numbers[0]).max(I256::ONE) / span.max(I256::ONE);
            let above = sum - n * numbers[0];
            let total = above / unit * n;
            model.impossible = above % unit != 0 || !(has_surplus || total == totals[0]);
            totals[0] = total;
        }
        let mut add = |cells: Vec<usize>, power: usize| {
            meter.spend(u64::from(order > 32), || None)?;
            let share = totals[power] * I256::from(cells.len() as u64);
            let given = cells.iter().filter_map(|&cell| givens[cell]);
            let rest = share / area - given.map(|value| power_of(value, power)).sum::<I256>();
            let open = cells.iter().filter(|&&cell| givens[cell].is_none());
            let blanks: Vec<_> = open.map(|&cell| blank_of[cell]).collect();
            model.impossible |= share % area != 0 || (blanks.is_empty() && rest != 0);
            for &blank in &blanks {
                model.sums_of[blank].push(model.sums.len());
            }
            model.sums.push(Sum {
                power,
                target: (rest >> shift).as_i64(),
                slack: if shift == 0 { 0 } else { blanks.len() as i64 },
                residue: residue(rest),
                blanks,
            });
            Ok::<(), Stopped>(())
        };
        let diagonals = lines::has_diagonals(kind);
        for power in 0..=usize::from(squares) {
            for line in lines::straight(order, diagonals) {
                add(line, power)?;
            }
        }
        lines::of_kind(order, kind, |cells| add(cells, 0))?;
        model.plain = shift == 0 && model.sums.len() == 2 * (order + usize::from(diagonals));
        Ok(model)
    }

    /// The values that the blanks take, ascending, with repeats.
    pub(super) fn spare_values(&self) -> impl Iterator<Item = usize> {
        let stock = self.stock.iter().enumerate();
        stock.flat_map(|(value, &count)| core::iter::repeat_n(value, count as usize))
    }
}

/// The numbers less the first, over their greatest common divisor.
fn reduce(numbers: &[I256], meter: &mut Meter) -> Result<Vec<I256>, Stopped> {
    let gaps = || numbers.iter().map(|&x| (x - numbers[0]).as_u128());
    let divisor = gaps().fold(0, |mut a, mut b| {
        while b != 0 && a != 1 {
            (a, b) = (b, a % b);
        }
        a
    });
    set_up::collect(gaps().map(|gap| (gap / divisor.max(1)).into()), meter)
}

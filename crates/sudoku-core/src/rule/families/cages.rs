//! Cages with a result in the corner: killer cages, digital roots and KenKen.

use super::prelude::*;
use crate::rule::parameters::Operation;

pub(in crate::rule) const KILLER: Recipe = Recipe {
    site: Site::Cage,
    clue: |cage| {
        (!cage.has_repeat()).then(|| Rule::Cage {
            cells: cage.cells.into(),
            sum: Some(total(cage.digits)),
        })
    },
};

/// Only two cells are subtracted or divided, as in the newspapers.
pub(in crate::rule) const KENKEN: Recipe = Recipe {
    site: Site::Cage,
    clue: |cage| {
        let digits = cage.digits.iter().map(|&digit| u64::from(digit));
        let (low, high) = (digits.clone().min()?, digits.clone().max()?);
        let (sum, product) = (digits.clone().sum(), digits.product());
        // The operations are mixed by the cage's place, so that it always gets the same one.
        let place: usize = cage
            .cells
            .iter()
            .map(|cell| cell.row() * 3 + cell.column())
            .sum();
        let (operation, result) = match (cage.cells.len(), place % 5) {
            (1, _) => (Operation::Sum, sum),
            (2, ..4) if high % low == 0 => (Operation::Quotient, high / low),
            (2, ..3) => (Operation::Difference, high - low),
            (_, 0 | 2 | 3) if product < 1000 => (Operation::Product, product),
            _ => (Operation::Sum, sum),
        };
        let cells = cage.cells.into();
        Some(Rule::KenKen {
            cells,
            operation,
            result,
        })
    },
};

pub(in crate::rule) struct Killer<'a> {
    pub cells: &'a [Cell],
    pub sum: Option<u32>,
}

impl Kind for Killer<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.cells.into()
    }
    fn distinct_groups(&self, _: &Layout) -> Vec<Vec<Cell>> {
        vec![self.cells.into()]
    }
    fn house(&self, _: usize, regions: usize) -> Option<House> {
        Some(House::Region(regions))
    }
    fn sorted(&self) -> Option<Rule> {
        (!self.cells.is_sorted()).then(|| Rule::Cage {
            cells: sorted(self.cells),
            sum: self.sum,
        })
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        listed_once(cells)
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        grid.differ_unless_house(cells) && self.sum.is_none_or(|sum| grid.may_sum(cells, sum))
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        Vec::from_iter(self.sum.map(|sum| Condition::sum(self.cells, sum)))
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.cage(
            self.cells,
            &self.sum.map_or(String::new(), |sum| sum.to_string()),
        );
        Caption::None
    }
    fn name(&self) -> &'static str {
        "killer cage"
    }
    fn title(&self) -> String {
        self.sum
            .map_or(self.name().into(), |sum| format!("{} {sum}", self.name()))
    }
    fn meaning(&self) -> String {
        "No digit repeats in a cage, and a number in its corner is their sum.".into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        match self.sum {
            None => format!("No digit repeats in {}.", words.on(self.name(), self.cells)),
            Some(sum) => format!(
                "{} sums to {sum}, with no digit twice.",
                words.subject(self.name(), self.cells)
            ),
        }
    }
}

pub(in crate::rule) struct DigitalRoot<'a> {
    pub cells: &'a [Cell],
    pub root: u8,
}

impl Kind for DigitalRoot<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.cells.into()
    }
    fn distinct_groups(&self, _: &Layout) -> Vec<Vec<Cell>> {
        vec![self.cells.into()]
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::DigitalRoot {
            cells: sorted(self.cells),
            root: self.root,
        })
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        ensure(
            (1..=9).contains(&self.root),
            "a digital root is from 1 to 9",
        )?;
        listed_once(cells)
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        grid.differ(cells)
            && grid
                .sums(cells)
                .any(|sum| (sum - 1) % 9 + 1 == i64::from(self.root))
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        let remainder = i64::from(self.root % 9);
        let step = |_, [sum, _]: [i64; 2], digit| Some([(sum + digit) % 9, 0]);
        vec![Condition::Nfa(
            self.cells.into(),
            Nfa::new(vec![[0; 2]], step, move |end| end[0] == remainder),
        )]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        pen.cage(self.cells, &format!("DR{}", self.root));
        Caption::Key(Color::BLACK, "DR: digital root of the sum".into())
    }
    fn name(&self) -> &'static str {
        "digital root cage"
    }
    fn title(&self) -> String {
        format!("{} {}", self.name(), self.root)
    }
    fn meaning(&self) -> String {
        "No digit repeats in a cage marked DR, and the number is the digital root of their sum."
            .into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let cage = words.subject(self.name(), self.cells);
        format!(
            "{cage} sums to {} plus a multiple of 9, with no digit twice.",
            self.root
        )
    }
}

pub(in crate::rule) struct KenKen<'a> {
    pub cells: &'a [Cell],
    pub operation: Operation,
    pub result: u64,
}

impl KenKen<'_> {
    fn label(&self) -> String {
        let sign = match self.operation {
            Operation::Sum => '+',
            Operation::Difference => '−',
            Operation::Product => '×',
            Operation::Quotient => '÷',
        };
        format!("{}{sign}", self.result)
    }

    /// One of the cells is the greatest: the `case` for each, given it and the others.
    fn by_greatest(&self, case: &dyn Fn(&[Cell]) -> Condition) -> Condition {
        let with_first = |at| {
            let mut cells = self.cells.to_vec();
            cells.swap(0, at);
            case(&cells)
        };
        Condition::Any((0..self.cells.len()).map(with_first).collect())
    }
}

/// Divides what is `left` of a product by a digit. Its bits are those of a `u64`.
fn divide(left: i64, digit: i64) -> Option<[i64; 2]> {
    let (left, digit) = (left as u64, digit as u64);
    (left > 0 && left.is_multiple_of(digit)).then_some([(left / digit) as i64, 0])
}

impl Kind for KenKen<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.cells.into()
    }
    fn sorted(&self) -> Option<Rule> {
        Some(Rule::KenKen {
            cells: sorted(self.cells),
            operation: self.operation,
            result: self.result,
        })
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        listed_once(cells)
    }
    fn steps(&self, layout: &Layout) -> usize {
        self.cells.len().pow(2) * layout.side()
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        let (result, is_open) = (u128::from(self.result), grid.blanks(cells) > 0);
        let digits = || grid.digits(cells).map(|digit| digit as u128);
        let (sum, greatest) = (digits().sum::<u128>(), digits().max().unwrap_or(1));
        let product = digits().fold(1, u128::saturating_mul);
        match self.operation {
            Operation::Sum => i64::try_from(result).is_ok_and(|sum| grid.may_sum(cells, sum)),
            Operation::Product if is_open => result.is_multiple_of(product),
            Operation::Product => product == result,
            Operation::Difference => is_open || greatest == sum - greatest + result,
            Operation::Quotient => {
                is_open || greatest == (product / greatest).saturating_mul(result)
            }
        }
    }
    fn conditions(&self, _: Setting<'_>) -> Vec<Condition> {
        // No sum and no digit comes near the cap.
        let (result, product) = (self.result.min(1 << 32) as i64, self.result as i64);
        let is_done = |[left, _]: [i64; 2]| left == 1;
        vec![match (self.operation, self.cells) {
            (Operation::Sum, cells) => Condition::sum(cells, result),
            (Operation::Difference, &[a, b]) => {
                Condition::pairs(vec![[a, b]], move |a, b| (a - b).abs() == result)
            }
            (Operation::Quotient, &[a, b]) => {
                Condition::pairs(vec![[a, b]], move |a, b| a == b * result || b == a * result)
            }
            (Operation::Difference, _) => {
                self.by_greatest(&|cells| Condition::difference(&cells[..1], &cells[1..], result))
            }
            (Operation::Product, cells) => {
                let step = |_, [left, _]: [i64; 2], digit| divide(left, digit);
                Condition::Nfa(cells.into(), Nfa::new(vec![[product, 0]], step, is_done))
            }
            (Operation::Quotient, _) if result == 0 => Condition::NEVER,
            (Operation::Quotient, _) => self.by_greatest(&|cells| {
                let step = move |at, [left, _]: [i64; 2], digit| match at {
                    0 => divide(digit, result),
                    _ => divide(left, digit),
                };
                Condition::Nfa(cells.into(), Nfa::new(vec![[0; 2]], step, is_done))
            }),
        }]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        match self.cells {
            [_] => pen.cage(self.cells, &self.result.to_string()),
            _ => pen.cage(self.cells, &self.label()),
        }
        Caption::None
    }
    fn name(&self) -> &'static str {
        "KenKen cage"
    }
    fn title(&self) -> String {
        format!("{} {}", self.name(), self.label())
    }
    fn meaning(&self) -> String {
        "A cage with a sign shows the sum (+), difference (−), product (×) or quotient (÷) of its digits, starting from the greatest. A digit may repeat in it where the other rules allow."
            .into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let (cage, result) = (words.on(self.name(), self.cells), self.result);
        match self.operation {
            Operation::Sum => format!("The digits of {cage} sum to {result}."),
            Operation::Difference => {
                format!("The greatest digit of {cage}, less the rest, is {result}.")
            }
            Operation::Product => format!("The digits of {cage} multiply to {result}."),
            Operation::Quotient => {
                format!("The greatest digit of {cage}, divided by the rest, is {result}.")
            }
        }
    }
}

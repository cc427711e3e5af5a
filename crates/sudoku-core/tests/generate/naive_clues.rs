//! A plain solver for the clues that can be generated. It tries every filling of each clue.

use sudoku_core::rule::{Operation, Outside};
use sudoku_core::{Puzzle, Rule};

use crate::naive::index;

/// A clue with more fillings than this waits until it has fewer.
const MOST_FILLINGS: u64 = 50_000;

/// Whether the digits in a rule's cells meet it, on a grid whose greatest digit is `top`.
fn meets(rule: &Rule, digits: &[u32], top: u32) -> bool {
    let total = |digits: &[u32]| digits.iter().sum::<u32>();
    let (low, high) = (*digits.iter().min().unwrap(), *digits.iter().max().unwrap());
    let differ = || (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]));
    match *rule {
        Rule::Thermometer(_) => digits.is_sorted() && differ(),
        Rule::Arrow { .. } => digits[0] == total(&digits[1..]),
        Rule::Difference { by, .. } => high - low == u32::from(by),
        Rule::Ratio { by, .. } => high == low * u32::from(by),
        Rule::X(_) => total(digits) == 10,
        Rule::V(_) => total(digits) == 5,
        Rule::GreaterThan(_) => digits[0] > digits[1],
        Rule::Whispers { gap, .. } => digits.windows(2).all(|w| w[0].abs_diff(w[1]) >= gap.into()),
        Rule::Renban(_) => differ() && (high - low + 1) as usize == digits.len(),
        Rule::LittleKiller { sum, .. } => total(digits) == sum,
        Rule::Cage { sum, .. } => differ() && sum == Some(total(digits)),
        Rule::Sandwich { sum, .. } => {
            let [a, b] = [1, top].map(|crust| digits.iter().position(|&d| d == crust).unwrap());
            total(&digits[a.min(b) + 1..a.max(b)]) == sum
        }
        Rule::Outside {
            clue: Outside::XSum,
            value,
            ..
        } => total(&digits[..digits[0] as usize]) == value,
        Rule::Outside {
            clue: Outside::Skyscraper,
            value,
            ..
        } => {
            let look = |(tallest, seen): (u32, u32), &d: &u32| {
                (tallest.max(d), seen + u32::from(d > tallest))
            };
            digits.iter().fold((0, 0), look).1 == value
        }
        Rule::KenKen {
            operation, result, ..
        } => match operation {
            Operation::Sum => result == u64::from(total(digits)),
            Operation::Product => result == u64::from(digits.iter().product::<u32>()),
            Operation::Difference => result == u64::from(high - low),
            _ => result * u64::from(low) == u64::from(high),
        },
        _ => panic!("{rule:?} is never generated"),
    }
}

struct Search<'a> {
    top: u32,
    houses: Vec<Vec<usize>>,
    /// By two cells, whether they share a house.
    sees: Vec<Vec<bool>>,
    clues: Vec<(&'a Rule, Vec<usize>)>,
}

/// The number of solutions: 0, 1, or 2 for more.
pub(crate) fn count(puzzle: &Puzzle) -> usize {
    let side = puzzle.side();
    let indices = |cells: Vec<_>| Vec::from_iter(cells.into_iter().map(|cell| index(cell, side)));
    let houses = Vec::from_iter(puzzle.houses().into_iter().map(|(_, cells)| indices(cells)));
    let mut sees = vec![vec![false; side * side]; side * side];
    for house in &houses {
        (house.iter()).for_each(|&a| house.iter().for_each(|&b| sees[a][b] = a != b));
    }
    let clues = puzzle
        .rules()
        .map(|rule| (rule, indices(rule.cells(puzzle.layout()))));
    let search = Search {
        top: side as u32,
        houses,
        sees,
        clues: clues.collect(),
    };
    let start = |&value: &u8| {
        if value == 0 {
            (2 << side) - 2
        } else {
            1 << value
        }
    };
    search.count(puzzle.values().iter().map(start).collect())
}

impl Search<'_> {
    /// Bit d of `open[cell]` says that the cell may hold d.
    fn count(&self, mut open: Vec<u32>) -> usize {
        let mut before = Vec::new();
        while before != open {
            let changed =
                Vec::from_iter((0..open.len()).map(|at| before.get(at) != Some(&open[at])));
            before.clone_from(&open);
            for house in &self.houses {
                for digit in (1..=self.top).map(|digit| 1 << digit) {
                    let places = Vec::from_iter(house.iter().filter(|&&at| open[at] & digit != 0));
                    match (places.iter().find(|&&&at| open[at] == digit), &places[..]) {
                        (_, []) => return 0,
                        (_, [only]) => open[**only] = digit,
                        (Some(&home), _) => {
                            places
                                .iter()
                                .filter(|&&at| at != home)
                                .for_each(|&&at| open[at] &= !digit);
                        }
                        _ => {}
                    }
                }
            }
            for (rule, cells) in &self.clues {
                let ways: u64 = cells
                    .iter()
                    .map(|&at| u64::from(open[at].count_ones()))
                    .product();
                if ways <= MOST_FILLINGS && cells.iter().any(|&at| changed[at]) {
                    let mut kept = vec![0; cells.len()];
                    self.fill(rule, cells, &open, &mut Vec::new(), &mut kept);
                    cells
                        .iter()
                        .zip(kept)
                        .for_each(|(&at, digits)| open[at] = digits);
                }
            }
            if open.contains(&0) {
                return 0;
            }
        }
        let blanks = (0..open.len()).filter(|&at| open[at].count_ones() > 1);
        let Some(cell) = blanks.min_by_key(|&at| open[at].count_ones()) else {
            return 1;
        };
        let mut found = 0;
        for digit in (1..=self.top).filter(|digit| open[cell] >> digit & 1 == 1) {
            let mut next = open.clone();
            next[cell] = 1 << digit;
            found += self.count(next);
            if found > 1 {
                return 2;
            }
        }
        found
    }

    fn fill(
        &self,
        rule: &Rule,
        cells: &[usize],
        open: &[u32],
        digits: &mut Vec<u32>,
        kept: &mut [u32],
    ) {
        let Some(&cell) = cells.get(digits.len()) else {
            if meets(rule, digits, self.top) {
                kept.iter_mut()
                    .zip(digits)
                    .for_each(|(all, digit)| *all |= 1 << *digit);
            }
            return;
        };
        for digit in (1..=self.top).filter(|digit| open[cell] >> digit & 1 == 1) {
            if !(cells.iter().zip(&*digits))
                .any(|(&at, &other)| other == digit && self.sees[cell][at])
            {
                digits.push(digit);
                self.fill(rule, cells, open, digits, kept);
                digits.pop();
            }
        }
    }
}

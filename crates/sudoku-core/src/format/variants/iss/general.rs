//! The rarer constraints, as rules of the general kinds.

use alloc::{format, string::String, vec, vec::Vec};

use crate::rule::{Edge, Nfa, State};
use crate::{Candidates, Cell, Layout, Rule};

/// A rule on which digits stand in `line`. `None` if its automaton is too large.
fn automaton(name: String, line: Vec<Cell>, side: usize, machine: &Nfa) -> Option<Rule> {
    let (transitions, accepting) = machine.tabulate(line.len(), side)?;
    Some(Rule::Automaton {
        name,
        line,
        transitions,
        accepting,
    })
}

/// A cage in which no digit repeats. Its digits so far must be `possible`, and at last `right`.
fn cage(
    name: String,
    cells: Vec<Cell>,
    side: usize,
    possible: impl Fn(i64) -> bool + Send + Sync + 'static,
    right: impl Fn(i64) -> bool + Send + Sync + 'static,
) -> Option<Vec<Rule>> {
    // A state has bit d for each digit d that has been read.
    let step = move |_, [seen, _]: State, digit: i64| {
        (seen >> digit & 1 == 0 && possible(seen | 1 << digit)).then_some([seen | 1 << digit, 0])
    };
    let machine = Nfa::new(vec![[0; 2]], step, move |[seen, _]| right(seen));
    Some(vec![
        Rule::Cage {
            cells: cells.clone(),
            sum: None,
        },
        automaton(name, cells, side, &machine)?,
    ])
}

/// No digits of the cage, one or several, have the `sum`.
pub(super) fn rellik(cells: Vec<Cell>, sum: u32, side: usize) -> Option<Vec<Rule>> {
    let avoids = move |seen: i64| {
        let sums = (1..=side)
            .filter(|digit| seen >> digit & 1 != 0)
            .fold(1_u128, |sums, digit| sums | sums << digit);
        sum == 0 || sums >> sum & 1 == 0
    };
    (sum < u128::BITS).then(|| {
        cage(
            format!("no digits sum to {sum}"),
            cells,
            side,
            avoids,
            |_| true,
        )
    })?
}

/// The cage has as many odd as even digits, and as many low as high ones, and no middle digit.
pub(super) fn equality(cells: Vec<Cell>, side: usize) -> Option<Vec<Rule>> {
    let (half, count) = (side / 2, cells.len());
    let (odd, low) = (0x2AAA_AAAA_AAAA_AAAA_i64, (1 << (half + 1)) - 1);
    let high = -1 << (side + 1 - half);
    let is_within = move |seen: i64| {
        seen & !(low | high) == 0
            && [odd, !odd, low, high]
                .iter()
                .all(|group| 2 * (seen & group).count_ones() as usize <= count)
    };
    cage(
        "as many odd as even, and low as high".into(),
        cells,
        side,
        is_within,
        |_| true,
    )
}

/// The digit of `control` is the number of different digits in `cells`.
pub(super) fn count_distinct(control: Cell, cells: &[Cell], side: usize) -> Option<Rule> {
    let counted = cells.len();
    let step = move |at, [seen, _]: State, digit: i64| match at < counted {
        true => Some([seen | 1 << digit, 0]),
        false => (i64::from(seen.count_ones()) == digit).then_some([0; 2]),
    };
    let (name, line) = (
        "the last digit counts the different ones before it".into(),
        [cells, &[control]].concat(),
    );
    automaton(name, line, side, &Nfa::new(vec![[0; 2]], step, |_| true))
}

/// The digit of `index` says which of `cells` holds the digit of `value`.
pub(super) fn value_indexing(value: Cell, index: Cell, cells: &[Cell], side: usize) -> Rule {
    let case = |(digit, &cell)| {
        Rule::All(vec![
            Rule::Among(index, vec![digit]),
            Rule::Clones(vec![[value, cell]]),
        ])
    };
    Rule::Any(
        Candidates::up_to(side)
            .iter()
            .zip(cells)
            .map(case)
            .collect(),
    )
}

/// Each 5 has a 1 just above it or a 9 just below.
pub(super) fn dutch_flatmates(layout: &Layout) -> Vec<Rule> {
    let column = |column| Rule::Regex {
        line: Edge::Top(column).cells(layout),
        pattern: "([^5]|15|59)*".into(),
    };
    (0..layout.side()).map(column).collect()
}

/// Regions the size of the `usual` boxes, one cell from the edge and from each other.
pub(super) fn windows(usual: &Layout) -> Vec<Rule> {
    let Some((height, width)) = usual.box_shape() else {
        return Vec::new();
    };
    let spans = |size: usize| {
        (1..usual.side() - size)
            .step_by(size + 1)
            .map(move |first| first..first + size)
    };
    let mut windows = Vec::new();
    for (rows, columns) in
        spans(height).flat_map(|rows| spans(width).map(move |columns| (rows.clone(), columns)))
    {
        let is_inside =
            |cell: &Cell| rows.contains(&cell.row()) && columns.contains(&cell.column());
        windows.push(Rule::Region(usual.cells().filter(is_inside).collect()));
    }
    windows
}

//! The two one-line forms of a 9×9 killer: a character a cell, and SumoCue's number a cell.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::Range;

use crate::format::text::line::span_in;
use crate::format::types::ReadErrorKind as Fault;
use crate::{Cell, Layout, Puzzle, Rule, Variant};

/// The symbols of the sums 0 to 45.
const SUMS: &[u8; 46] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

fn fault(cause: String) -> Fault {
    Fault::malformed("killer string", cause)
}

/// The rows down and the columns right to the cell that `symbol` points at.
fn pointer(symbol: char) -> Option<(isize, isize)> {
    Some(match symbol {
        '<' => (0, -1),
        '>' => (0, 1),
        '^' => (-1, 0),
        'v' => (1, 0),
        '`' => (-1, -1),
        '\'' => (-1, 1),
        ',' => (1, -1),
        '.' => (1, 1),
        _ => return None,
    })
}

/// The place in `line` of a short string, be it whole or not.
pub(super) fn find_short(line: &str) -> Option<Range<usize>> {
    if !line.contains(['<', '>', '^']) {
        return None;
    }
    let is_short = |word: &&str| {
        let count = |set: &[u8]| word.bytes().filter(|byte| set.contains(byte)).count();
        count(b"<>^") > 0 && count(b"<>^v`") > 9 && count(SUMS) > 2 && count(b"/=") == 0
    };
    let mut words = line.split(|c: char| c.is_whitespace() || "\";|:".contains(c));
    let word = words.find(is_short)?;
    // A comma is a pointer, unless the word is a row of a table.
    let mut fields = word.split(',').filter(|field| field.len() == 81);
    Some(span_in(line, fields.find(is_short).unwrap_or(word)))
}

/// Reads 81 characters, each a cage's sum or a pointer to another cell of the same cage.
pub(super) fn short(text: &str) -> Result<Puzzle, Fault> {
    let symbols: Vec<char> = text.chars().collect();
    if symbols.len() != 81 {
        let found = symbols.len();
        return Err(fault(format!("found {found} cells, but a puzzle has 81")));
    }
    let layout = Layout::CLASSIC;
    let symbol_in = |cell: Cell| symbols[cell.row() * 9 + cell.column()];
    let mut cages = vec![Vec::new(); 81];
    for cell in layout.cells() {
        let (mut head, mut steps) = (cell, 0);
        while let Some((down, right)) = pointer(symbol_in(head)) {
            head = (layout.step(head, down, right))
                .ok_or_else(|| fault(format!("{head} points outside the grid")))?;
            steps += 1;
            if steps > 81 {
                let cause = format!("the pointers from {cell} go round and reach no sum");
                return Err(fault(cause));
            }
        }
        cages[head.row() * 9 + head.column()].push(cell);
    }
    let mut puzzle = Puzzle::new(layout);
    for (head, cells) in puzzle.cells().zip(cages) {
        if cells.is_empty() {
            continue;
        }
        let symbol = symbol_in(head);
        let sum = (SUMS.iter().position(|&sum| char::from(sum) == symbol))
            .ok_or_else(|| fault(format!("{symbol:?} in {head} is not a sum or a pointer")))?;
        let sum = (sum > 0).then_some(sum as u32);
        puzzle.add_rule(Rule::Cage { cells, sum })?;
    }
    Ok(puzzle)
}

/// The place in `line` of a long string, be it whole or not.
pub(super) fn find_long(line: &str) -> Option<Range<usize>> {
    let start = line.find("3x3::k:").or_else(|| line.find("3x3:d:k:"))?;
    let ends = |c: char| c.is_whitespace() || "\",;|".contains(c);
    Some(span_in(line, line[start..].split(ends).next()?))
}

/// Reads `3x3:[d]:k:` and 81 numbers, each 256 × the sum of the cell's cage + the cage's number.
pub(super) fn long(text: &str) -> Result<Puzzle, Fault> {
    let mut puzzle = Puzzle::new(Layout::CLASSIC);
    if text.starts_with("3x3:d") {
        puzzle.add_variant(Variant::Diagonal)?;
    }
    let numbers = text.split_terminator(':').skip(3);
    let found = numbers.clone().count();
    if found != 81 {
        return Err(fault(format!("found {found} cells, but a puzzle has 81")));
    }
    let mut cages = vec![None; 256];
    for (cell, number) in puzzle.cells().zip(numbers) {
        let [sum, cage] = (number.parse().map(u16::to_be_bytes))
            .map_err(|_| fault(format!("{cell} is not a number from 0 to 65535")))?;
        if sum == 0 {
            continue;
        }
        let (first_sum, cells) = cages[usize::from(cage)].get_or_insert((sum, Vec::new()));
        if sum != *first_sum {
            let first = cells[0];
            let cause = format!("one cage has the sum {first_sum} in {first} and {sum} in {cell}");
            return Err(fault(cause));
        }
        cells.push(cell);
    }
    for (sum, cells) in cages.into_iter().flatten() {
        let sum = Some(sum.into());
        puzzle.add_rule(Rule::Cage { cells, sum })?;
    }
    Ok(puzzle)
}

//! Finds a puzzle of any side, or a string of candidates, on one line.

use alloc::{string::String, vec::Vec};

use super::cells::{self, Script};
use super::fields::Header;
use super::options::Options;
use super::symbols::value;
use super::tokens::{self, LAST_LETTERED, Split, Token, is_cell};
use super::{Format, ReadErrorKind, Record, one_line};
use crate::model::MAX_SIDE;
use crate::{LayoutError, Solution};

type Outcome = Result<Record, ReadErrorKind>;

/// The lengths of the usual long lines, against which a damaged one is measured.
const USUAL_LENGTHS: [usize; 5] = [144, 256, 400, 625, 729];

fn square_root(count: usize) -> Option<usize> {
    Some(count.isqrt()).filter(|side| side * side == count)
}

/// The record of a line that is nothing but cells, with separators between them.
pub(super) fn spread(number: u64, line: &str, options: &Options) -> Option<Outcome> {
    let line = line.split(" #").next().unwrap_or(line);
    let mut words = tokens::words(number, line).map(|word| word.text.chars().count());
    let (first, second) = (words.next().unwrap_or(0), words.next());
    // Symbols may stand in groups, each a row or a part of one.
    let is_grouped = second == Some(first) && words.all(|length| length == first);
    Split::ALL.into_iter().find_map(|how| {
        let cells = tokens::split(number, line, how);
        let side = square_root(cells.len()).filter(|&side| options.allows(side))?;
        let is_plain = cells.iter().all(|cell| cell.text.chars().nth(1).is_none());
        let misfits = cells
            .iter()
            .filter(|cell| !cell.fits(side, options))
            .count();
        let is_meant = match how {
            Split::Symbols => is_grouped && side.is_multiple_of(first),
            Split::Fields => second.is_some(),
            Split::Words => true,
        };
        let is_classic = side == 9 && is_plain && options.takes_classic();
        let is_grid = is_meant && !is_classic && misfits <= side / 10 && !is_ruled(&cells);
        is_grid.then(|| record(&cells, side, options))
    })
}

/// The fault of a line of numbers that is a large grid with too few or too many cells, or a grid or
/// a row with too long a side.
pub(super) fn fault_of_numbers(
    number: u64,
    line: &str,
    options: &Options,
) -> Option<ReadErrorKind> {
    let numbers = || {
        tokens::words(number, line).map(|word| match word.single().and_then(value) {
            Some(value) => Some(usize::from(value)),
            None => word.text.parse().ok(),
        })
    };
    let (mut count, mut largest) = (0_usize, 0);
    let (mut seen, mut repeats) = ([false; MAX_SIDE + 1], 0);
    for number in numbers() {
        let number = number?;
        count += 1;
        largest = largest.max(number);
        if (10..=MAX_SIDE).contains(&number) {
            repeats += usize::from(core::mem::replace(&mut seen[number], true));
        }
    }
    let nearest = (count + count.isqrt()).isqrt();
    let meant = options.side().unwrap_or(largest.max(nearest));
    // A row has no number twice, and slips in a 9×9 do not give the same long numbers again and again.
    if repeats >= 4 && meant <= MAX_SIDE && meant * meant != count {
        return Some(ReadErrorKind::cells_of(meant, count));
    }
    // A whole grid of so many cells, even a damaged one, has no such numbers.
    let large = (count.max(81).isqrt() + 2)..=count;
    let is_row = numbers().flatten().filter(|n| large.contains(n)).count() * 8 >= count;
    let side = if is_row { count } else { square_root(count)? };
    (side > MAX_SIDE).then(|| LayoutError::Side(side).into())
}

/// Whether `cells` are all strokes, which make a ruled line.
fn is_ruled(cells: &[Token<'_>]) -> bool {
    cells
        .iter()
        .all(|cell| matches!(cell.text, "-" | "_" | "*" | "–" | "−"))
}

fn record(cells: &[Token<'_>], side: usize, options: &Options) -> Outcome {
    let board = cells::board(cells, options.layout_of(side)?, options);
    Ok(Record::at(
        cells[0].number,
        board.map_err(|error| error.kind().clone())?,
    ))
}

/// The record of a line on which the puzzle is one word, perhaps among others.
pub(super) fn read(
    number: u64,
    line: &str,
    header: Option<Header>,
    options: &Options,
) -> Option<Outcome> {
    let is_cells = |word: &Token<'_>| {
        let cells = word.text.chars().filter(|&c| is_cell(c, options)).count();
        let is_rule = word.text.chars().all(|c| "-_*".contains(c));
        cells * 10 >= word.text.chars().count() * 9 && !is_rule
    };
    let words = || tokens::words(number, line).filter(is_cells);
    if let Some((word, outcome)) = words().find_map(|w| Some((w, candidates(w, options)?))) {
        let beside = |record| attach(record, line, word, None, Script::FromOne);
        return Some(outcome.and_then(beside));
    }
    let side = words().find_map(|word| side_of(word, options));
    let Some(side) = side.filter(|_| options.format != Format::Candidates) else {
        return words().find_map(|word| miscount(word, options)).map(Err);
    };
    let length = |word: &Token<'_>| word.text.chars().count();
    let grids = || words().filter(|word| length(word) == side * side);
    let blank = |c| value(c) == Some(0) && !c.is_ascii_alphabetic() || side < 24 && c == 'X';
    let is_open = |word: &Token<'_>| word.text.contains(blank);
    // Where `0` is a digit, a full grid has it too, and then the first grid is the puzzle.
    let word = grids().find(is_open).or(grids().next())?;
    let cells: Vec<_> = word.symbols().collect();
    Some(record(&cells, side, options).and_then(|record| {
        if !record.values().contains(&0) {
            // A whole solution beside a damaged or missing puzzle must not pass for the puzzle.
            let is_cut = |w: &Token<'_>| {
                let is_long = length(w) != side * side && 2 * length(w) > side * side;
                is_long && w.symbols().all(|cell| cell.fits(side.max(9), options))
            };
            if let Some(cut) = words().find(is_cut) {
                return Err(ReadErrorKind::cells_of(side, length(&cut)));
            } else if line.contains("E+") || line.contains("e+") {
                return Err(super::classify::ROUNDED);
            } else if header.is_some_and(|header| header.lacks_puzzle(line, side * side)) {
                return Err(ReadErrorKind::NoPuzzle);
            }
        }
        let script = Script::of(cells.iter().copied(), side, options)?;
        attach(record, line, word, Some(options), script)
    }))
}

/// The side of the grid that `word` is meant as.
fn side_of(word: Token<'_>, options: &Options) -> Option<usize> {
    let side = square_root(word.text.chars().count()).filter(|&side| options.allows(side))?;
    let has_symbols = side <= LAST_LETTERED || options.alphabet.is_some();
    let misfits = word
        .symbols()
        .filter(|cell| !cell.fits(side, options))
        .count();
    let is_classic = side == 9 && options.takes_classic();
    let slips = if options.side().is_some() {
        side
    } else {
        side / 10 * side
    };
    (has_symbols && !is_classic && misfits <= slips).then_some(side)
}

/// The record of `word`, if it is meant as a string of candidates.
fn candidates(word: Token<'_>, options: &Options) -> Option<Outcome> {
    let length = word.text.chars().count();
    let side = (1..=LAST_LETTERED).find(|side| side * side * side == length);
    let side = side.filter(|&side| options.allows(side))?;
    let outcome = options.layout_of(side).and_then(|layout| {
        let puzzle = cells::candidates(word, layout, options);
        Ok(Record::at(
            word.number,
            puzzle.map_err(|error| error.kind().clone())?,
        ))
    });
    let is_named = options.format == Format::Candidates || options.side().is_some();
    match outcome {
        _ if is_named => Some(outcome),
        Err(_) if side == 9 && word.text.chars().filter(char::is_ascii_uppercase).count() > 9 => {
            Some(Err(ReadErrorKind::Ambiguous(
                "729 characters are the candidates of a 9×9 grid: \
                 for a 27×27 grid, set the option `size` to 27",
            )))
        }
        // The candidates of a 4×4 are as long as an 8×8, in which a digit would have only two columns.
        Ok(_) if side == 4 => ("1234"
            .chars()
            .any(|digit| word.text.matches(digit).count() > 2))
        .then_some(outcome),
        Err(_) if side != 9 => None,
        _ => Some(outcome),
    }
}

/// The fault of a word that is meant as a puzzle, and has not the length of one.
fn miscount(word: Token<'_>, options: &Options) -> Option<ReadErrorKind> {
    let found = word.text.chars().count();
    let blanks = word.text.chars().filter(|&c| value(c) == Some(0)).count();
    let is_named = options.format == Format::Candidates;
    let expected = match options.side() {
        side if is_named => side.unwrap_or(9).pow(3),
        Some(side) => side * side,
        None => USUAL_LENGTHS
            .into_iter()
            .min_by_key(|usual| usual.abs_diff(found))?,
    };
    let is_near = found.abs_diff(expected) <= expected / 10;
    let is_classic = options.takes_classic() && expected == 81;
    (is_near && blanks * 10 > found && !is_classic)
        .then_some(ReadErrorKind::CellCount { found, expected })
}

/// Adds the solution and the comment that stand beside the word `puzzle`. With `options`, another
/// unfinished grid is a doubt.
fn attach(
    mut record: Record,
    line: &str,
    puzzle: Token<'_>,
    options: Option<&Options>,
    script: Script<'_>,
) -> Outcome {
    let count = record.values().len();
    let (side, mut comment, mut after) = (count.isqrt(), String::new(), 0);
    for word in tokens::words(puzzle.number, line) {
        if !core::ptr::eq(word.text, puzzle.text) {
            if word.text.chars().count() != count || record.solution().is_some() {
                continue;
            }
            let values = word.symbols().map(|cell| script.read(&cell, side).ok());
            let Some(values) = values.collect::<Option<Vec<u8>>>() else {
                continue;
            };
            if !values.contains(&0) {
                record = record.with_solution(Solution::new(values));
            } else if options.is_some_and(|options| options.format == Format::Auto) {
                return Err(one_line::SEVERAL);
            } else {
                continue;
            }
        }
        one_line::note(&mut comment, &line[after..word.start()]);
        after = word.start() + word.text.len();
    }
    one_line::note(&mut comment, &line[after..]);
    Ok(record.with_comment(comment))
}

/// Whether a grid of a rare side may be a classic line that has lost or gained cells: it has no
/// letter, and its givens clash or it follows a classic puzzle.
pub(super) fn may_be_damaged(record: &Record, follows_classic: bool) -> bool {
    let values = record.values();
    let side = values.len().isqrt();
    let is_rare = matches!(side, 5 | 7 | 8 | 10 | 11) && values.iter().all(|&value| value <= 9);
    let has_marks = record
        .held_board()
        .is_some_and(|board| board.puzzle().has_marks() || board.puzzle().has_rules());
    is_rare && !has_marks && (follows_classic || clashes(values, side))
}

/// Whether a digit stands twice in a row or a column of `values`.
pub(super) fn clashes(values: &[u8], side: usize) -> bool {
    let (mut rows, mut columns) = ([0u128; 64], [0u128; 64]);
    let mut filled = values.iter().enumerate().filter(|&(_, &value)| value != 0);
    filled.any(|(at, &value)| {
        let (row, column) = (&mut rows[at / side], &mut columns[at % side]);
        let is_twice = (*row | *column) >> value & 1 == 1;
        *row |= 1 << value;
        *column |= 1 << value;
        is_twice
    })
}

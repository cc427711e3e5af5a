//! Turns the cells of a grid of any side into a record, whichever form they came from.

use alloc::{format, string::String, vec::Vec};

use super::line::Token;
use crate::format::characters::{LAST_LETTERED, letter, value};
use crate::format::types::{Alphabet, Format, Options, ReadError, ReadErrorKind, Record};
use crate::{Board, Candidates, Digit, Layout, Puzzle, Symbols};

/// What programs print for a missing value. Any other stranger must be common to count as the blank.
const MISSING: [&str; 8] = ["na", "<na>", "n/a", "#n/a", "nan", "none", "null", "nil"];

/// The cells that are neither blanks nor digits of a grid of `side`, in any alphabet.
fn strangers<'a, 't>(
    cells: &'a [Token<'t>],
    side: usize,
    options: &'a Options,
) -> impl Iterator<Item = &'a Token<'t>> + Clone {
    let is_figure = |c: char| value(c).is_some_and(|digit| digit > 0);
    let figures = cells.iter().any(|cell| cell.text.starts_with(is_figure));
    let letters = side.saturating_sub(if figures { 9 } else { 0 });
    let is_digit = move |symbol: char| match (&options.alphabet, value(symbol)) {
        (Some(alphabet), _) => alphabet.value(symbol).is_some_and(|digit| digit <= side),
        (None, Some(digit @ 1..)) => usize::from(digit) <= side,
        (None, _) => (side > 9 && symbol == '0') || letter(symbol).is_some_and(|at| at <= letters),
    };
    cells.iter().filter(move |cell| {
        let marks = placed(**cell).unwrap_or(**cell).text;
        let is_run =
            marks.is_ascii() && (marks.bytes().is_sorted() || marks.chars().all(is_figure));
        let is_marks =
            (is_run || options.alphabet.is_some()) && marks.chars().count() <= side.max(2);
        !(cell.is_blank()
            || cell.single().is_some_and(is_digit)
            || (side > 9 && cell.decimal().is_some_and(|number| number <= side))
            || (is_marks && marks.chars().all(is_digit)))
    })
}

/// The word or symbol that `cells` may have for a blank, if they have none of the usual ones.
fn own_blank<'t>(cells: &[Token<'t>], side: usize, options: &Options) -> Option<&'t str> {
    let stranger = strangers(cells, side, options).next()?.text;
    let is_blank = |cell: &Token<'_>| cell.is_blank() && (side <= 9 || cell.text != "0");
    let is_number = stranger.chars().all(|c| value(c).is_some()) && stranger != "-1";
    (!is_number && !cells.iter().any(is_blank)).then_some(stranger)
}

/// As [`own_blank`] for a whole grid, where it stands more often than a mistyped digit could.
fn grid_blank<'t>(cells: &[Token<'t>], side: usize, options: &Options) -> Option<&'t str> {
    own_blank(cells, side, options).filter(|&blank| {
        MISSING.iter().any(|word| word.eq_ignore_ascii_case(blank))
            || cells.iter().filter(|cell| cell.text == blank).count() > side
    })
}

/// Whether `cells` are a sound row of a grid.
pub(crate) fn are_row(cells: &[Token<'_>], options: &Options) -> bool {
    let side = cells.len();
    options.allows(side) && {
        let blank = own_blank(cells, side, options);
        strangers(cells, side, options).all(|cell| Some(cell.text) == blank)
    }
}

/// How many of the cells of a whole grid cannot be read.
pub(crate) fn slips(cells: &[Token<'_>], side: usize, options: &Options) -> usize {
    let blank = grid_blank(cells, side, options);
    let slips = strangers(cells, side, options).filter(|cell| Some(cell.text) != blank);
    slips.count()
}

/// How a grid writes its digits.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Script<'a> {
    /// `1-9` and then letters, or numbers from 1. `0` is a blank.
    FromOne,
    /// `0-9` and then letters, or numbers from 0.
    FromZero,
    /// Letters alone, from `A`.
    Letters,
    Named(&'a Alphabet),
}

impl<'a> Script<'a> {
    /// The script that `cells` show. Where 0 does not occur, digits count from 1.
    fn of(cells: &[Token<'_>], side: usize, options: &'a Options) -> Result<Self, ReadErrorKind> {
        if let Some(alphabet) = &options.alphabet {
            return Ok(Self::Named(alphabet));
        }
        let (mut zeros, mut blanks, mut has_figures, mut highest) = (0, 0, false, 0);
        for &cell in cells {
            match Self::FromOne.value(cell, side) {
                Some(0) if matches!(cell.text, "0" | "00" | "０") => zeros += 1,
                Some(0) => blanks += 1,
                Some(digit) => {
                    has_figures |= cell.single().and_then(letter).is_none();
                    highest = highest.max(digit);
                }
                None => {}
            }
        }
        let doubt = |cause| Err(ReadErrorKind::Ambiguous(cause));
        match (zeros, blanks) {
            _ if !has_figures && highest > side => Ok(Self::Letters),
            _ if side <= 9 => Ok(Self::FromOne),
            _ if !has_figures && highest > 0 => doubt(
                "the grid has only letters, so `A` may be 1 or 10: \
                 set the option `alphabet`, such as `A-P` or `1-9A-G`",
            ),
            (0, _) => Ok(Self::FromOne),
            (_, 0) if zeros > side || highest >= side => Ok(Self::FromOne),
            _ if highest < side && (zeros == side || (zeros < side && blanks > 0)) => {
                Ok(Self::FromZero)
            }
            _ => doubt(
                "`0` may be a digit or a blank here: \
                 set the option `alphabet`, such as `0-F` or `1-9A-G`",
            ),
        }
    }

    /// The number that `cell` stands for, 0 for a blank. It may be above the side.
    fn value(self, cell: Token<'_>, side: usize) -> Option<usize> {
        let shift = usize::from(matches!(self, Self::FromZero));
        let blank = cell.is_blank().then_some(0);
        let Some(symbol) = cell.single() else {
            return cell.decimal().map(|number| number + shift).or(blank);
        };
        let digit = match self {
            Self::Named(alphabet) => return alphabet.value(symbol).or(blank),
            Self::Letters => letter(symbol),
            _ => symbol.to_digit(36).map(|digit| digit as usize + shift),
        };
        // `X` is a blank unless the alphabet reaches it.
        digit.filter(|&digit| digit <= side).or(blank).or(digit)
    }

    /// The digit of `cell`, unless it is a blank.
    pub(crate) fn read(self, cell: Token<'_>, side: usize) -> Result<Option<Digit>, ReadError> {
        match self.value(cell, side) {
            Some(digit) if digit <= side => Ok(Digit::new(digit as u8)),
            _ => Err(misfit(cell, side)),
        }
    }

    /// The symbols that a player of `cells` sees, unless they are plain figures.
    pub(crate) fn symbols<'t>(
        self,
        cells: impl Iterator<Item = Token<'t>> + Clone,
        side: usize,
    ) -> Option<Symbols> {
        let is_digit = |&cell: &Token<'_>| self.value(cell, side) != Some(0);
        let mut digits = cells.filter(is_digit);
        let has_numbers = side > LAST_LETTERED || digits.clone().any(|c| c.decimal().is_some());
        let letter = digits.find_map(|cell| cell.single().filter(char::is_ascii_alphabetic));
        let letters = match letter.is_some_and(|letter| letter.is_lowercase()) {
            true => 'a'..='z',
            false => 'A'..='Z',
        };
        let figures = match self {
            Self::Named(alphabet) => return Some(alphabet.clone().into()),
            Self::Letters => "",
            Self::FromOne if has_numbers && side > 9 => return Some(Symbols::NUMBERS),
            Self::FromZero if has_numbers => return Some(Symbols::NUMBERS_FROM_ZERO),
            Self::FromOne => letter.and(Some("123456789"))?,
            Self::FromZero => "0123456789",
        };
        Some(Symbols::of(figures.chars().chain(letters).take(side)))
    }
}

/// The error for a cell that no grid of `side` has.
fn misfit(cell: Token<'_>, side: usize) -> ReadError {
    let is_unknown = side == 9 || !cell.text.starts_with(char::is_alphanumeric);
    cell.line
        .error(cell.stray().filter(|_| is_unknown).unwrap_or_else(|| {
            let (text, column) = (
                String::from_iter(cell.text.chars().take(2 * side)),
                cell.column(),
            );
            ReadErrorKind::Invalid(format!(
                "{text:?} in column {column} is not a digit of a {side}×{side} grid"
            ))
        }))
}

/// The record of `cells`, of which there is one for each cell of `layout`.
pub(crate) fn record(
    mut cells: Vec<Token<'_>>,
    layout: Layout,
    options: &Options,
) -> Result<Record, ReadError> {
    let (side, line) = (layout.side(), cells[0].line);
    if let Some(blank) = grid_blank(&cells, side, options) {
        for cell in cells.iter_mut().filter(|cell| cell.text == blank) {
            cell.text = &cell.text[..0];
        }
    }
    if options.expects_marks() || has_marks(&cells, side) {
        return Ok(Record::at(line.number, marked(&cells, layout, options)?));
    }
    let script = Script::of(&cells, side, options).map_err(|kind| line.error(kind))?;
    let mut puzzle = Puzzle::new(layout);
    for (value, &cell) in puzzle.values.iter_mut().zip(&cells) {
        *value = script.read(cell, side)?.map_or(0, Digit::get);
    }
    puzzle.set_symbols(script.symbols(cells.into_iter(), side));
    Ok(Record::at(line.number, puzzle))
}

fn is_long(cell: &&Token<'_>) -> bool {
    cell.single().is_none() && !cell.is_blank()
}

/// Whether the cells of several symbols are candidates, and not numbers.
fn has_marks(cells: &[Token<'_>], side: usize) -> bool {
    let long = || cells.iter().filter(is_long);
    let numbers = long().filter(|cell| cell.decimal().is_some_and(|number| number <= side));
    let is_letter = |c| letter(c).is_some() && value(c).is_none();
    // A few mistyped numbers do not turn the others into candidates.
    let are_numbers = || {
        2 * numbers.count() > long().count()
            || (long().all(|cell| cell.text.len() <= 3)
                && !cells.iter().any(|cell| cell.text.contains(is_letter)))
    };
    long().next().is_some() && (side <= 9 || !are_numbers())
}

/// The digit after `u`, by which `.sdx` marks what the player placed.
fn placed(cell: Token<'_>) -> Option<Token<'_>> {
    let digit = cell.with(cell.text.strip_prefix('u')?);
    digit.single().and(Some(digit))
}

/// A grid of candidates. They are the player's in `.sdx`, and else part of the puzzle.
fn marked(cells: &[Token<'_>], layout: Layout, options: &Options) -> Result<Board, ReadError> {
    let side = layout.side();
    let is_game = options.format == Format::Sdx || cells.iter().any(|&c| placed(c).is_some());
    let digits = |&cell| placed(cell).unwrap_or(cell).symbols();
    let all = Vec::from_iter(cells.iter().flat_map(digits));
    let script = Script::of(&all, side, options).map_err(|kind| cells[0].line.error(kind))?;
    let mut board = Board::new(Puzzle::new(layout));
    board.set_symbols(script.symbols(all.into_iter(), side));
    for (at, cell) in board.puzzle().cells().zip(cells) {
        let mut set = Candidates::EMPTY;
        for symbol in digits(cell) {
            match script.read(symbol, side) {
                Ok(Some(digit)) => set.insert(digit),
                Ok(None) if cell.is_blank() => continue,
                Err(error) if !cell.text.starts_with('#') => return Err(error),
                _ => return Err(misfit(*cell, side)),
            };
        }
        // The cell and its digits are in range, so none of these fails.
        if cell.text == "-" && !is_game {
            _ = board.puzzle_mut().set_marks(at, Some(set));
        } else if cell.single().is_some() || set.is_empty() {
            _ = board.puzzle_mut().set(at, set.single());
        } else if !is_game {
            _ = board.puzzle_mut().set_marks(at, Some(set));
        } else if placed(*cell).is_some() {
            _ = board.set(at, set.single());
        } else if set != Candidates::up_to(side) {
            _ = board.set_marks(at, set);
        }
    }
    // A grid that has blanks, and a few long cells, is more likely a plain one with a slip.
    let blanks = || {
        cells
            .iter()
            .filter(|&&c| matches!(script.read(c, side), Ok(None)))
    };
    let long = || cells.iter().filter(is_long);
    let has_blanks = blanks().any(|cell| cell.text != "-") || blanks().count() > long().count();
    match long().next() {
        Some(cell) if has_blanks && !is_game && !options.expects_marks() => {
            Err(cell.line.error(ReadErrorKind::Ambiguous(
                "a cell here has several symbols, but the grid has blanks too: \
                 mend it, or name the format `pencil-marks` or `sdx`",
            )))
        }
        _ => Ok(board),
    }
}

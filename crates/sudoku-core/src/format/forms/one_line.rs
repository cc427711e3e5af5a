//! A puzzle of any side on one line, perhaps beside its solution, its regions and other text.

use alloc::{string::String, vec, vec::Vec};

use crate::format::characters::{LAST_LETTERED, cell_count, is_stroke, note, value};
use crate::format::text::line::{Line, Split, Token};
use crate::format::text::{boxes, cells};
use crate::format::types::{Format, Options, Outcome, ReadErrorKind};
use crate::model::MAX_SIDE;
use crate::{LayoutError, Solution};

/// Text with this many cells is too long for a row, a date or an id, so it is meant as a puzzle.
pub(crate) const PUZZLE_LIKE: usize = 30;

/// The most cells that count as a damaged row rather than a damaged puzzle.
const LONGEST_ROW: usize = 15;

/// The lengths of the usual long lines, against which a damaged one is measured.
const USUAL_LENGTHS: [usize; 5] = [144, 256, 400, 625, 729];

const SEVERAL: ReadErrorKind = ReadErrorKind::Ambiguous(
    "found several unfinished grids on one line: give each its own line, \
     or name the format `line` to read the first",
);

/// The text of one grid, and its cells.
type Grid<'a> = (Token<'a>, Vec<Token<'a>>);

/// The record on `line`, or `None` if nothing on it is meant as a whole puzzle.
pub(crate) fn read(line: &Line, options: &Options) -> Option<Outcome> {
    let mut grids = spread(line, options).unwrap_or_else(|| runs(line, options));
    let sides = grids.iter().map(|(_, cells)| cells.len().isqrt());
    let Some(side) = sides.max_by_key(|&side| (side == 9, side)) else {
        return fault(line, options).map(|kind| Err(line.error(kind)));
    };
    grids.retain(|(_, cells)| cells.len() == side * side);
    Some(choose(line, grids, side, options))
}

/// The grid that `cells` are meant as. A few slips leave it one, so that the error can name them.
fn is_grid(cells: &[Token<'_>], slips: fn(usize) -> usize, options: &Options) -> bool {
    let side = cells.len().isqrt();
    let is_drawn = |cell: &Token<'_>| cell.text.chars().all(is_stroke);
    let is_named = matches!(options.format, Format::Line | Format::Csv) && side == 9;
    side * side == cells.len()
        && options.allows(side)
        && (!cells.iter().all(is_drawn) || (is_named && cells[0].is_blank()))
        && cells::slips(cells, side, options) <= slips(side)
}

/// The grids of a line with a word or a field for each cell, or with its symbols in even groups.
fn spread<'a>(line: &'a Line, options: &Options) -> Option<Vec<Grid<'a>>> {
    let all = line.part(0..line.text.find(" #").unwrap_or(line.text.len()));
    let mut widths = all.words().map(Token::width);
    let (first, second) = (widths.next().unwrap_or(0), widths.next());
    let is_grouped = second == Some(first) && first > 1 && widths.all(|width| width == first);
    for how in [Split::Words, Split::Symbols] {
        let cells = if how == Split::Words || is_grouped {
            all.split(how)
        } else {
            break;
        };
        let is_even = how == Split::Words || cells.len().isqrt().is_multiple_of(first);
        if is_even && is_grid(&cells, |side| side / 10, options) {
            return Some(vec![(all, cells)]);
        }
    }
    let fields = all.split(Split::Fields);
    let is_cell = |field: &&Token<'_>| field.is_blank() || field.single().and_then(value).is_some();
    let start = fields.iter().position(|field| is_cell(&field))?;
    let run = &fields[start..start + fields[start..].iter().take_while(is_cell).count()];
    // A line may end in one delimiter too many.
    let run = run
        .split_last()
        .filter(|(last, rest)| last.text.is_empty() && rest.len() % 81 == 0)
        .map_or(run, |(_, rest)| rest);
    let is_written = options.format == Format::Csv || run.iter().any(|c| !c.text.is_empty());
    if matches!(run.len(), 81 | 162) && options.allows(9) && is_written {
        return Some(run.chunks(81).map(|cells| grid(line, cells)).collect());
    }
    let is_meant = second.is_some() && is_grid(&fields, |side| side / 10, options);
    is_meant.then(|| vec![(all, fields)])
}

fn grid<'a>(line: &'a Line, cells: &[Token<'a>]) -> Grid<'a> {
    let span = cells[0].span().start..cells[cells.len() - 1].span().end;
    (line.part(span), cells.to_vec())
}

/// Each word, or run of words of one width that are all cells, such as `4.. .3. ...`.
fn pieces(line: &Line) -> impl Iterator<Item = Token<'_>> {
    let is_clean = |word: &Token<'_>| word.text.chars().all(|c| value(c).is_some());
    let mut words = line.whole().words().peekable();
    core::iter::from_fn(move || {
        let first = words.next()?;
        let (width, mut span) = (first.width(), first.span());
        let joins = matches!(width, 1 | 3 | 9 | 27) && is_clean(&first);
        while let Some(word) = words.next_if(|w| joins && w.width() == width && is_clean(w)) {
            span.end = word.span().end;
        }
        Some(line.part(span))
    })
}

/// The grids that are written a character a cell, among other text.
fn runs<'a>(line: &'a Line, options: &Options) -> Vec<Grid<'a>> {
    let shortest = options.side().map_or(16, |side| side * side);
    let slips = if options.side().is_some() {
        |side| side * usize::from(side != 9)
    } else {
        |side| side / 10 * side
    };
    let mut grids = Vec::new();
    // No line needs more than a puzzle, its solution and its regions.
    for piece in pieces(line).filter(|piece| piece.text.len() >= shortest) {
        let cells = piece.split(Split::Symbols);
        let is_word = piece.width() == cells.len();
        let has_symbols = cells.len().isqrt() <= LAST_LETTERED || options.alphabet.is_some();
        let length = if is_word { cells.len() } else { 81 };
        if has_symbols && (is_word || matches!(cells.len(), 81 | 162)) && grids.len() < 16 {
            let found = cells
                .chunks(length)
                .filter(|cells| is_grid(cells, slips, options));
            grids.extend(found.map(|cells| grid(line, cells)));
        }
    }
    grids
}

/// The record of a line that holds `grids`, of which there is at least one.
fn choose(line: &Line, grids: Vec<Grid<'_>>, side: usize, options: &Options) -> Outcome {
    let (mut open, mut full, mut layout) = (Vec::new(), Vec::new(), None);
    let (mut comment, mut after, mut first_open) = (String::new(), 0, usize::MAX);
    let (has_several, boxes) = (
        grids.len() > 1,
        options.layout_of(side).map_err(|k| line.error(k))?,
    );
    for (text, cells) in grids {
        let record = match cells::record(cells, boxes.clone(), options) {
            Err(_) if !open.is_empty() => continue,
            record => record?,
        };
        match boxes::mapped(record.values()).filter(|_| has_several && layout.is_none()) {
            Some(map) => layout = Some(map.map_err(|error| line.error(error.into()))?),
            None if record.is_filled() => full.push(record),
            None => {
                first_open = first_open.min(text.span().start);
                open.push(record);
            }
        }
        note(&mut comment, &line.text[after..text.span().start]);
        after = text.span().end;
    }
    note(&mut comment, &line.text[after..]);
    // A whole grid beside a damaged puzzle must not pass for the puzzle.
    let before = line.with(line.text.get(..first_open).unwrap_or(&line.text));
    if let Some(kind) = damage(&before, side, open.is_empty(), options) {
        return Err(line.error(kind));
    } else if open.len() > 1 && options.format == Format::Auto {
        return Err(line.error(SEVERAL));
    }
    let puzzle = open.into_iter().next().unwrap_or_else(|| full.remove(0));
    let solution = full
        .first()
        .map(|grid| Solution::new(grid.values().iter().copied()));
    let record = puzzle.beside(solution, comment);
    match layout {
        Some(layout) => record.with_layout(layout),
        None => Ok(record),
    }
}

/// What is wrong with the text before a puzzle, or round a grid that `is_full`.
fn damage(line: &Line, side: usize, is_full: bool, options: &Options) -> Option<ReadErrorKind> {
    let is_cut = |word: &Token<'_>| {
        let (cells, area) = (word.split(Split::Symbols), side * side);
        cells.len() != area
            && 2 * cells.len() > area
            && cells::slips(&cells, side.max(9), options) == 0
    };
    let found = match side {
        9 => misprint(line, true),
        _ => (line.whole().words().find(|word| is_full && is_cut(word)))
            .map(|cut| ReadErrorKind::cells_of(side, cut.width())),
    };
    found.or_else(|| is_full.then(|| lost(line, side * side))?)
}

/// The fault of the first piece that is meant as a 9×9 and is none. `has_grid` if another is one.
fn misprint(line: &Line, has_grid: bool) -> Option<ReadErrorKind> {
    let count = |token: Token<'_>| cell_count(token.text);
    let piece = pieces(line).find(|&piece| {
        let (cells, symbols) = (count(piece), piece.words().map(Token::width).sum::<usize>());
        let is_whole = cells == symbols && cells.is_multiple_of(81) && has_grid;
        let is_rule = piece.words().all(|word| word.text.chars().all(is_stroke));
        symbols >= PUZZLE_LIKE
            && (cells * 10 >= symbols * 9 || symbols == 81)
            && !is_rule
            && !is_whole
    })?;
    // Where cells are spaced, the fault lies next to the piece.
    let is_spaced = piece.words().nth(1).is_some();
    let text = if is_spaced { line.whole() } else { piece };
    let found = Some(count(text)).filter(|&found| found != 81);
    let miscount = ReadErrorKind::cells_of(9, found.unwrap_or(count(piece)));
    Some(text.stray().unwrap_or(miscount))
}

/// The fault of a word that stands where a puzzle was. Grids have `area` characters.
fn lost(line: &Line, area: usize) -> Option<ReadErrorKind> {
    line.whole().words().find_map(|word| {
        let parts = word.text.split_once("E+").or(word.text.split_once("e+"));
        let is_rounded = parts.is_some_and(|(digits, power)| {
            digits.parse::<f64>().is_ok() && power.parse::<u8>().is_ok_and(|power| power > 15)
        });
        // This is too long to be prose or a SHA-256 hash.
        let is_encoded = word.text.len() > 64 && word.text.len() != area && word.text.is_ascii();
        let is_encoded = is_encoded || (word.width() == 81 && !word.text.is_ascii());
        let is_encoded = is_encoded && word.text.contains(char::is_alphanumeric);
        Some(ReadErrorKind::Unsupported(match () {
            () if is_rounded => {
                "a puzzle that a spreadsheet has rounded to a number: save the column as text"
            }
            () if word.text.starts_with('#') && word.span().start == 0 => return word.stray(),
            () if is_encoded && !line.text.contains("://") => {
                "this line, which is in no known form"
            }
            () => return None,
        }))
    })
}

/// What is wrong with a line that holds no grid, if it is meant to hold one.
fn fault(line: &Line, options: &Options) -> Option<ReadErrorKind> {
    let words = || line.whole().words();
    let symbols = || words().flat_map(|word| word.text.chars());
    let (all, cells) = (symbols().count(), symbols().filter_map(value).count());
    if symbols().all(is_stroke) {
        let is_one = cells == 81 && symbols().eq(symbols().take(1).cycle().take(81));
        return (is_one && options.format == Format::Auto).then_some(ReadErrorKind::Ambiguous(
            "81 strokes may be an empty puzzle or a ruled line: name the format `line` or `grid`",
        ));
    } else if line.text.contains("---") && symbols().all(|c| is_stroke(c) || c == '.') {
        return None;
    }
    let found = (cells > LONGEST_ROW).then(|| {
        (miscounted_numbers(line, options))
            .or_else(|| words().find_map(|word| miscounted_word(word, options)))
            .or_else(|| misprint(line, false))
    });
    found.flatten().or_else(|| lost(line, 0)).or_else(|| {
        let is_word = |word: Token<'_>| {
            word.text
                .chars()
                .take(2)
                .filter(|c| c.is_alphabetic())
                .count()
                == 2
        };
        let is_cut = |word: Token<'_>| {
            word.text.len() > 19 && word.stray().is_none() && word.text.contains(char::is_numeric)
        };
        let is_small = |word: Token<'_>| {
            let cells = cell_count(word.text);
            matches!(word.width(), 16 | 36) && cells + 1 == word.width() && word.text.contains("..")
        };
        // A typist or a word processor puts these for cells.
        let is_like = |c| value(c).is_some() || matches!(c, 'o' | 'O' | 'l' | 'I' | '…' | '—');
        let like = || {
            words()
                .filter(|word| word.text.chars().all(is_like))
                .map(|word| word.text)
        };
        let is_mistyped = like().map(str::len).sum::<usize>() >= 60
            && like()
                .flat_map(|text| text.matches(|c| matches!(c, '1'..='9')))
                .count()
                >= 16;
        if cells > LONGEST_ROW && 4 * cells >= 3 * all && !words().any(is_word) {
            Some(
                line.whole()
                    .stray()
                    .unwrap_or(ReadErrorKind::cells_of(9, cells)),
            )
        } else if let Some(small) =
            words().find(|&word| is_small(word) && words().nth(1).is_some_and(is_word))
        {
            small.stray()
        } else if line.text.contains("load=") || line.text.contains("/fpuzzles") {
            Some(ReadErrorKind::Unsupported("puzzle links"))
        } else {
            let is_meant = !line.text.contains("://") && (words().any(is_cut) || is_mistyped);
            is_meant.then_some(ReadErrorKind::Ambiguous(
                "this may be a title or part of a puzzle: start a title with `#`",
            ))
        }
    })
}

/// The fault of a word that has nearly the length of a large puzzle.
fn miscounted_word(word: Token<'_>, options: &Options) -> Option<ReadErrorKind> {
    let found = word.width();
    let usual = USUAL_LENGTHS.into_iter().min_by_key(|n| n.abs_diff(found));
    let expected = match options.side() {
        side if options.format == Format::Candidates => side.unwrap_or(9).pow(3),
        side => side.map(|side| side * side).or(usual)?,
    };
    let blanks = word.text.chars().filter(|&c| value(c) == Some(0)).count();
    (found.abs_diff(expected) <= expected / 10 && blanks * 10 > found && found != expected)
        .then_some(ReadErrorKind::CellCount { found, expected })
}

/// The fault of a line of numbers that is a large grid with too few or too many cells, or a grid or
/// a row with too long a side.
fn miscounted_numbers(line: &Line, options: &Options) -> Option<ReadErrorKind> {
    let number = |word: Token<'_>| word.text.parse().ok().or(word.is_blank().then_some(0));
    let numbers: Vec<usize> = line
        .whole()
        .words()
        .map(number)
        .take(1 << 16)
        .collect::<Option<_>>()?;
    let (count, largest) = (numbers.len(), numbers.iter().copied().max()?);
    let stands = |number| numbers.iter().filter(|&&other| other == number).count();
    let repeats: usize = (10..=MAX_SIDE.min(largest))
        .map(|n| stands(n).saturating_sub(1))
        .sum();
    let meant = (options.side()).unwrap_or(largest.max((count + count.isqrt()).isqrt()));
    // A row has no number twice, and slips in a 9×9 do not give the same long numbers again and again.
    if repeats >= 4 && meant <= MAX_SIDE && meant * meant != count {
        return Some(ReadErrorKind::cells_of(meant, count));
    }
    // A whole grid of so many cells, even a damaged one, has no such numbers.
    let large = (count.max(81).isqrt() + 2)..=count;
    let is_row = numbers.iter().filter(|&n| large.contains(n)).count() * 8 >= count;
    let side = if is_row { count } else { count.isqrt() };
    (side > MAX_SIDE && (is_row || side * side == count)).then(|| LayoutError::Side(side).into())
}

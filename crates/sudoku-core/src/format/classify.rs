//! Says what one line is: a puzzle, a row, damage to either, or something to pass over.

use super::fields::{self, Header};
use super::options::{Options, SMALLEST_SIDE};
use super::rows::Row;
use super::symbols::{self, is_separator, value};
use super::{Format, ReadErrorKind, Record, any_line, foreign, one_line};

/// What a line is, judged without its neighbours.
pub(super) enum Line {
    /// Empty, or a comment.
    Gap,
    /// A rule or a frame.
    Rule,
    /// Words.
    Title,
    Header(Header),
    /// A short number or a date: a title, unless it stands inside a grid.
    Number(Row),
    Row(Row),
    /// A record by itself.
    Whole(Result<Record, ReadErrorKind>),
}

/// The most cells that still count as a damaged row rather than a damaged puzzle.
const LONGEST_ROW: usize = 15;

pub(super) const ROUNDED: ReadErrorKind = ReadErrorKind::Unsupported(
    "a puzzle that a spreadsheet has rounded to a number: save the column as text",
);
const NOT_CLASSIC: ReadErrorKind =
    ReadErrorKind::Unsupported("this line, which is in no known form");

/// What a spreadsheet leaves in place of a cell. These start like comments, and are not.
const SPREADSHEET_ERRORS: [&str; 7] = [
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

pub(super) fn classify(number: u64, line: &str, header: Option<Header>, options: &Options) -> Line {
    match by_form(number, line, header, options) {
        Line::Whole(Err(
            fault @ (ReadErrorKind::CellCount { .. } | ReadErrorKind::Symbol { .. }),
        )) => Line::Whole(Err(
            any_line::fault_of_numbers(number, line, options).unwrap_or(fault)
        )),
        other => other,
    }
}

fn by_form(number: u64, line: &str, header: Option<Header>, options: &Options) -> Line {
    let (format, is_classic) = (options.format, options.takes_classic());
    if let Some(row) = common_row(number, line.as_bytes()).filter(|_| is_classic) {
        return Line::Row(row);
    }
    let text = line.trim();
    if SPREADSHEET_ERRORS.iter().any(|e| text.starts_with(e)) {
        let kind = ReadErrorKind::Unsupported("a spreadsheet's error value, such as #N/A");
        return match fields::is_row_shaped(line) {
            true => Line::Row(Row::damaged(number, kind)),
            false => Line::Whole(Err(kind)),
        };
    }
    if let Some(rest) = text.strip_prefix(['#', '%']).or(text.strip_prefix("//")) {
        // `#12 <puzzle>` is a numbered puzzle, and `#<puzzle>` one that was commented out.
        let id = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
        let numbered = (1..9).contains(&id) && rest[id..].contains([' ', '\t', ',', ';']);
        let record = numbered.then(|| {
            let classic = one_line::read(number, line, format).filter(|r| is_classic && r.is_ok());
            (classic.or_else(|| any_line::read(number, line, header, options)))
                .or_else(|| one_line::read(number, line, format).filter(|_| is_classic))
        });
        return record.flatten().map_or(Line::Gap, Line::Whole);
    }
    // A word of a header can be as long as a tiny grid or its candidates.
    if options.side().is_some_and(|side| side < SMALLEST_SIDE)
        && !text.contains(|c: char| c.is_ascii_digit() || c == '.')
        && let Some(header) = Header::read(line)
    {
        return Line::Header(header);
    }
    if let Some(record) = foreign::read(number, text, format) {
        return Line::Whole(record);
    }
    let in_lines = format != Format::Grid;
    if let Some(record) = in_lines
        .then(|| any_line::spread(number, line, options))
        .flatten()
    {
        return Line::Whole(record);
    }
    if let Some(found) = fields::read(number, line, header, format).filter(|_| is_classic) {
        return found;
    }
    if text.chars().all(|c| is_separator(c) || is_stroke(c)) {
        return drawing(number, text, format);
    }
    let whole = one_line::read(number, line, format).filter(|_| is_classic);
    if let Some(Ok(record)) = whole {
        return Line::Whole(unless_solution(record, line, header));
    }
    if let Some(record) = in_lines
        .then(|| any_line::read(number, line, header, options))
        .flatten()
    {
        return Line::Whole(record);
    }
    if let Some(header) = Header::read(line) {
        return Line::Header(header);
    }
    if text
        .chars()
        .all(|c| is_separator(c) || is_stroke(c) || c == '.')
        && text.contains("---")
    {
        return Line::Rule;
    }
    match whole {
        Some(damaged) => Line::Whole(damaged),
        None => match fragment(number, line) {
            Line::Title if header.is_some_and(|header| header.fits(line)) && !is_padded(text) => {
                Line::Whole(Err(ReadErrorKind::NoPuzzle))
            }
            other => other,
        },
    }
}

/// A short cut for the usual rows: nine digits and dots, bare, spaced, boxed or one a field.
fn common_row(number: u64, line: &[u8]) -> Option<Row> {
    let (mut values, mut count, mut bars, mut blank) = ([0; 9], 0, 0, None);
    for (at, &byte) in line.iter().enumerate() {
        match byte {
            b'0'..=b'9' | b'.' => {
                let value = byte.saturating_sub(b'0');
                *values.get_mut(count)? = value;
                count += 1;
                blank = blank.or((value == 0).then_some(char::from(byte)));
            }
            b' ' => {}
            // More bars, or delimiters in other places, may hold empty fields.
            b'|' if bars < 4 => bars += 1,
            b',' | b';' | b'\t' if line.len() == 17 && at + 1 == 2 * count && line[1] == byte => {}
            _ => return None,
        }
    }
    (count == 9).then(|| Row::new(number, values, blank, false))
}

/// `record`, unless it is only the solution of a puzzle that is missing or in an unknown form.
fn unless_solution(
    record: Record,
    line: &str,
    header: Option<Header>,
) -> Result<Record, ReadErrorKind> {
    if record.values().contains(&0) || record.solution().is_some() {
        return Ok(record);
    }
    let words = || record.comment().unwrap_or("").split_whitespace();
    if words().any(is_rounded) {
        Err(ROUNDED)
    } else if words().any(|word| foreign::is_encoded(word) && !word.contains("://")) {
        Err(NOT_CLASSIC)
    } else if header.is_some_and(|header| header.lacks_puzzle(line, 81)) {
        Err(ReadErrorKind::NoPuzzle)
    } else {
        Ok(record)
    }
}

/// Whether `text` is a title that a spreadsheet has padded with empty fields.
fn is_padded(text: &str) -> bool {
    let title = text.trim_end_matches(is_separator);
    !title.contains([',', ';', '\t']) && title.contains(char::is_alphabetic)
}

fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '-' | '_' | '*' | '+' | '~' | '–' | '−' | '—')
}

/// A line of strokes and separators. Three of the strokes are blanks too.
fn drawing(number: u64, text: &str, format: Format) -> Line {
    let mut strokes = text.chars().filter(|&c| is_stroke(c));
    let Some(first) = strokes.clone().next() else {
        let drawn = text.contains(|c| matches!(c, '=' | '|' | '\u{2500}'..='\u{257f}'));
        return if drawn { Line::Rule } else { Line::Gap };
    };
    let count = strokes.clone().count();
    match count {
        _ if value(first).is_none() || strokes.any(|c| c != first) => Line::Rule,
        9 => Line::Row(Row::new(number, [0; 9], Some(first), true)),
        81 if format == Format::Line => Line::Whole(Ok(Record::new(number, [0; 81]))),
        81 if format == Format::Auto => Line::Whole(Err(ReadErrorKind::Ambiguous(
            "81 strokes may be an empty puzzle or a ruled line: name the format `line` or `grid`",
        ))),
        _ => Line::Rule,
    }
}

/// A line that holds no whole puzzle.
fn fragment(number: u64, line: &str) -> Line {
    let line = line.split('#').next().unwrap_or(line);
    let line = line.split_once(" //").map_or(line, |(cells, _)| cells);
    let words = || line.split(is_separator).filter(|word| !word.is_empty());
    let symbols = || words().flat_map(str::chars).filter(|&c| c != '+');
    let cells = symbols().filter_map(value).count();
    let strays = symbols().count() - cells;
    let damaged = |kind| Line::Row(Row::damaged(number, kind));
    let whole = |kind| Line::Whole(Err(kind));

    if let (0, Some(values)) = (strays, symbols::exactly(symbols().filter_map(value))) {
        let blank = symbols().find(|&c| value(c) == Some(0));
        return Line::Row(Row::new(number, values, blank, false));
    }
    if words().any(is_rounded) {
        return whole(ROUNDED);
    }
    if strays == 0 && is_number(line.trim_matches(is_separator)) {
        return Line::Number(Row::damaged(number, ReadErrorKind::row_length(cells)));
    }
    let Some(stray) = symbols::stray(line, 0).filter(|_| strays > 0) else {
        return match cells {
            0 => Line::Rule,
            1..=LONGEST_ROW => damaged(ReadErrorKind::row_length(cells)),
            _ => whole(ReadErrorKind::cell_count(cells)),
        };
    };
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_cells = |word: &&str| word.chars().all(|c| value(c).is_some());
    let leading = words().take_while(is_cells).flat_map(str::chars).count();
    let has_words = words().any(|w| is_word(w) && w.starts_with(char::is_alphabetic));
    let is_link = line.contains("://");
    if !has_words && cells > LONGEST_ROW && cells >= 3 * strays {
        whole(stray)
    } else if (!has_words && cells >= 6 && strays <= 3)
        || leading == 9
        || is_mistyped_row(line)
        || fields::is_spoilt_row(line)
    {
        damaged(stray)
    } else if line.contains("load=") || line.contains("/fpuzzles") {
        whole(ReadErrorKind::Unsupported("puzzle links"))
    } else if !is_link && words().any(foreign::is_encoded) {
        whole(NOT_CLASSIC)
    } else if !is_link && (words().any(is_cut_puzzle) || is_mistyped_puzzle(words())) {
        whole(ReadErrorKind::Ambiguous(
            "this may be a title or part of a puzzle: start a title with `#`",
        ))
    } else {
        Line::Title
    }
}

/// Whether `symbol` is a cell, or what a typist or a word processor puts for one.
fn is_cell_like(symbol: char) -> bool {
    value(symbol).is_some() || matches!(symbol, 'o' | 'O' | 'l' | 'I' | '…' | '—')
}

/// Whether `words` hold more cells and digits than a title with a date and a time would.
fn is_mistyped_puzzle<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let cells = words.filter(|word| word.chars().all(is_cell_like));
    let (mut all, mut digits) = (0, 0);
    for symbol in cells.flat_map(str::chars) {
        all += if symbol == '…' { 3 } else { 1 };
        digits += usize::from(matches!(symbol, '1'..='9'));
    }
    all >= 60 && digits >= 16
}

/// Whether `line` is a row with letters for some cells, or a row behind a label.
fn is_mistyped_row(line: &str) -> bool {
    let (label, row) = line.rsplit_once(':').unwrap_or(("", line));
    let cells = || row.chars().filter(|&c| !is_separator(c));
    cells().count() == 9
        && cells().all(is_cell_like)
        && cells().any(|c| c.is_ascii_digit())
        && (label.is_empty() || cells().filter(|&c| c == '.').count() > 2)
}

/// Whether `word` is longer than any time stamp, and holds nothing but digits and blanks.
fn is_cut_puzzle(word: &str) -> bool {
    word.len() > 19
        && word.chars().all(|c| value(c).is_some())
        && word.contains(|c: char| c.is_ascii_digit())
}

/// Whether `word` is a long number in scientific notation, such as `4.3E+78`.
fn is_rounded(word: &str) -> bool {
    let parts = word.split_once("E+").or(word.split_once("e+"));
    parts.is_some_and(|(digits, power)| {
        digits.parse::<f64>().is_ok() && power.parse::<u8>().is_ok_and(|power| power > 15)
    })
}

/// Whether `text` is a short number, such as `12` or `3.`, or starts with a date.
fn is_number(text: &str) -> bool {
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let date = text.split(' ').next().unwrap_or(text);
    let parts = || date.split(['-', '/', '.']);
    let is_date = date.len() <= 10
        && text.len() <= 19
        && parts().count() == 3
        && parts().all(|part| digits(part) && part.len() != 3)
        && parts().any(|year| year.len() == 4 && ("1900".."2100").contains(&year));
    is_date || (text.len() <= 6 && digits(text.strip_suffix('.').unwrap_or(text)))
}

//! Cuts one line of text into rows of cells, or finds that it holds none.

use alloc::{collections::TryReserveError, vec::Vec};

/// The cells of one row. A field with nothing between its separators is an empty string.
pub(super) type Cells<'a> = Vec<&'a str>;

pub(super) enum Content<'a> {
    /// An empty line, or brackets alone.
    Gap,
    /// Words.
    Title,
    /// The rule of a table, or a comment: it does not end a square.
    Rule,
    Rows(Vec<Cells<'a>>),
}

const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub(super) fn is_blank(cell: &str) -> bool {
    let words = ["x", "none", "null", "nan", "na"];
    cell.chars().all(|c| ".·_?*-–—".contains(c))
        || words.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

fn is_word(cell: &str) -> bool {
    let is_numeral = cell.contains(|c: char| c.is_ascii_digit())
        && cell
            .chars()
            .all(|c| c.is_ascii_digit() || ".+-eE".contains(c));
    cell.contains(char::is_alphabetic) && !is_blank(cell) && !is_numeral
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control() || "\u{feff}\u{200b}\"'`“”‘’".contains(c)
}

pub(super) fn read(line: &str) -> Result<Content<'_>, TryReserveError> {
    // A spreadsheet's `#N/A` or `#REF!` is a faulty cell.
    let is_fault = |rest: &str| {
        ["N/A", "DIV/0!", "VALUE!", "REF!", "NUM!", "NAME?"]
            .iter()
            .any(|name| rest.starts_with(name))
    };
    let code = line.split_once('#').filter(|&(_, rest)| !is_fault(rest));
    let (line, comment) = code.map_or((line, false), |(code, _)| (code, true));
    let bare = line.trim_matches(is_space);
    let is_ruling = |c: char| "-=+:| \t".contains(c) || ('─'..='╿').contains(&c);
    let has_stroke = || {
        ["--", "==", ":-", "-:", "|-|-", "─", "━", "═"]
            .iter()
            .any(|s| bare.contains(s))
    };
    if (comment && bare.is_empty())
        || ["%", "//", "[,1]"]
            .iter()
            .any(|start| bare.starts_with(start))
        || (bare.chars().all(is_ruling) && has_stroke())
    {
        return Ok(Content::Rule);
    }
    let line = without_wrapping(line);
    let mut rows = Vec::new();
    let has_brackets = line.contains(['[', ']', '{', '}', '(', ')']);
    for piece in line.split(['[', ']', '{', '}', '(', ')', '/', '\\']) {
        // A semicolon ends a row if something else separates the cells.
        let has_several = |field| {
            cells(field)
                .filter(|cell| !cell.is_empty())
                .nth(1)
                .is_some()
        };
        let ends_rows = piece.contains(';') && piece.split(';').any(has_several);
        for row in piece.splitn(if ends_rows { usize::MAX } else { 1 }, ';') {
            let mut found = Vec::new();
            for cell in cells(row) {
                found.try_reserve(1)?;
                found.push(cell);
            }
            rows.try_reserve(1)?;
            rows.push(found);
        }
    }
    if rows.len() > 1 || has_brackets {
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    }
    rows.retain(|row| !row.is_empty());
    let filled = || rows.iter().flatten().filter(|cell| !cell.is_empty());
    let words = filled().filter(|cell| is_word(cell)).count();
    // One word before three or more numbers is more likely a faulty cell than a title.
    let is_name = |cell: &&str| {
        is_word(cell)
            && cell.len() > 1
            && cell.starts_with(char::is_alphabetic)
            && (words > 1 || filled().count() < 4)
    };
    let is_label = bare.ends_with(':');
    let is_title = words > 0
        && (is_label || filled().next().is_some_and(is_name) || 2 * words >= filled().count());
    Ok(if is_title {
        Content::Title
    } else if rows.is_empty() {
        Content::Gap
    } else {
        Content::Rows(rows)
    })
}

/// Drops what code puts round a matrix: `a = np.array(`, `, dtype=int)` and R's `[1,]`.
fn without_wrapping(mut line: &str) -> &str {
    if let Some((label, rest)) = line.split_once(",]")
        && let Some(number) = label.trim().strip_prefix('[')
        && number.parse::<usize>().is_ok()
    {
        return rest;
    }
    if let Some(open) = line.find(['[', '{'])
        && line[..open].trim_end().ends_with(['=', '(', '!', ':'])
    {
        line = &line[open..];
    }
    match line.rfind(']') {
        Some(close) if line[close..].contains(['=', '%']) => &line[..=close],
        _ => line,
    }
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    let bare = row.trim_matches(is_space);
    let row = match bare.strip_prefix(BARS) {
        Some(inner) => inner.strip_suffix(BARS).unwrap_or(inner),
        None => row,
    };
    let is_separator = |c: char| ",;\t&，".contains(c) || BARS.contains(&c);
    row.split(is_separator).flat_map(move |field| {
        let is_empty = field.len() < row.len() && field.chars().all(is_space);
        let words = field.split(is_space).filter(|cell| !cell.is_empty());
        words.chain(is_empty.then_some(""))
    })
}

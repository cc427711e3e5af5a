//! Cuts text without brackets into rows, and tells what each may be from its own words.

use alloc::{borrow::Cow, collections::TryReserveError, vec::Vec};

use super::cells::{self, Delimiter, has_words, is_separator, is_space, is_word, longest_run};
use super::number::is_whole;

/// The text of a cell. A field with nothing between its separators is empty.
pub(super) type Cell<'a> = Cow<'a, str>;

/// What a row is, judged without its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Role {
    /// Cells, sound or faulty.
    #[default]
    Cells,
    /// Cells after the label of a row, such as `B` or `Row 2:`.
    Labelled,
    /// Cells after a name. Alone, they may be a title with numbers in it.
    Named,
    /// Mostly words.
    Title,
}

#[derive(Default)]
pub(super) struct Row<'a> {
    pub(super) line: u64,
    pub(super) cells: Vec<Cell<'a>>,
    pub(super) role: Role,
    /// A label of one word, which may be a faulty first cell instead.
    pub(super) word: Option<Cell<'a>>,
    /// Whether the commas or spaces in its numbers could instead separate the cells of a square.
    pub(super) may_be_square: bool,
}

impl<'a> Row<'a> {
    pub(super) fn new(
        line: u64,
        texts: impl IntoIterator<Item = impl Into<Cell<'a>>>,
    ) -> Result<Self, TryReserveError> {
        let mut cells = Vec::new();
        for text in texts {
            cells.try_reserve(1)?;
            cells.push(text.into());
        }
        Ok(Self {
            line,
            cells,
            ..Self::default()
        })
    }

    pub(super) fn into_owned(self) -> Row<'static> {
        let own = |cell: Cell| Cow::Owned(cell.into_owned());
        Row {
            line: self.line,
            cells: self.cells.into_iter().map(own).collect(),
            role: self.role,
            word: self.word.map(own),
            may_be_square: self.may_be_square,
        }
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells
            .iter()
            .map(|cell| &**cell)
            .filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether the row has the length of a whole square, of order 3 or more.
    pub(super) fn is_flat(&self) -> bool {
        self.width() >= 9 && self.width().isqrt().pow(2) == self.width()
    }
}

/// The rows of `text`, where `/`, `\` and sometimes `;` end a row.
pub(super) fn rows(line: u64, text: &str) -> Result<Vec<Row<'_>>, TryReserveError> {
    let mut rows = Vec::new();
    for piece in text.split(['/', '\\']) {
        rows.try_reserve(1)?;
        if let Some(delimiter) = Delimiter::of(piece) {
            let mut row = Row::new(line, delimiter.fields(piece))?;
            let n = row.filled().count();
            let is_row = |field| {
                // A cell of its own has no leading zero.
                let is_cell = |cell: &&str| cell.len() == 1 || !cell.starts_with('0');
                cells::split(field).filter(is_cell).count() == n && cells::split(field).count() == n
            };
            let may_be_square = row.filled().all(is_row);
            if !may_be_square || row.filled().all(is_whole) {
                row.may_be_square = may_be_square;
                rows.push(row);
                continue;
            }
        }
        // A semicolon ends a row if something else separates the cells.
        let has_several = |field| {
            cells::split(field)
                .filter(|c| !c.is_empty())
                .nth(1)
                .is_some()
        };
        let ends_rows = piece.contains(';') && piece.split(';').any(has_several);
        for row in piece.splitn(if ends_rows { usize::MAX } else { 1 }, ';') {
            rows.try_reserve(1)?;
            rows.push(Row::new(line, cells::split(row))?);
        }
    }
    if rows.len() > 1 {
        rows.retain(|row| !row.is_empty());
    }
    rows.retain(|row| row.width() > 0);
    Ok(rows)
}

/// The label that `text` begins with, and the rest: `Lo Shu:`, `A =`, `2)`, a first field of words,
/// or words alone. The flag tells whether punctuation marks it as a label.
pub(super) fn split_label(text: &str) -> Option<(&str, &str, bool)> {
    let ends = text.match_indices([':', '=']).take(8).map(|(at, _)| at);
    let is_label = |label: &str| {
        let is_number = label
            .trim_matches(is_space)
            .bytes()
            .all(|byte| byte.is_ascii_digit());
        longest_run(label) < 3 && (is_number && text.matches(':').count() == 1 || has_words(label))
    };
    if let Some(at) = ends.take_while(|&at| is_label(&text[..at])).last() {
        let rest = &text[at + 1..];
        let rest = rest
            .trim_start_matches([' ', '"'])
            .strip_prefix(is_separator)
            .unwrap_or(rest);
        return Some((&text[..at], rest, true));
    }
    let text = cells::without_frame(text);
    cells::split(text).next().filter(|&first| is_word(first))?;
    if let Some((field, rest)) = text.split_once(is_separator)
        && longest_run(field) < 2
        && !field.contains('/')
        && !has_words(rest)
    {
        return Some((field, rest, false));
    }
    let last = cells::split(text).take_while(|cell| is_word(cell)).last()?;
    let end = last.as_ptr() as usize - text.as_ptr() as usize + last.len();
    let rest = &text[end..];
    Some((
        &text[..end],
        rest.strip_prefix(is_separator).unwrap_or(rest),
        false,
    ))
}

/// The rows of a line, or of a part of one, that may have a label or be a title.
pub(super) fn labelled_rows(line: u64, text: &str) -> Result<Vec<Row<'_>>, TryReserveError> {
    let has_letters = text.contains(|c: char| c.is_alphabetic() || c == ':');
    if let Some((label, rest, is_marked)) = has_letters.then(|| split_label(text)).flatten() {
        let mut found = rows(line, rest)?;
        let label = label.trim_matches(is_space);
        let is_one_word = !is_marked && cells::split(label).count() == 1;
        if let [first, second, ..] = &mut found[..]
            && is_one_word
            && first.width() + 1 == second.width()
        {
            first.cells.insert(0, label.into());
        }
        if is_square_like(&mut found) {
            return Ok(found);
        }
        if let [row] = &mut found[..] {
            let name = label.trim_matches(|c: char| !c.is_alphabetic());
            let is_of_row = name.len() <= 1 || name.eq_ignore_ascii_case("row");
            let words = row.filled().filter(|cell| is_word(cell)).count();
            let cells = if is_of_row {
                row.width()
            } else {
                row.filled().count()
            };
            if cells >= 3 && 4 * words <= cells && (is_marked || words == 0 || cells >= 9) {
                row.role = if is_of_row {
                    Role::Labelled
                } else {
                    Role::Named
                };
                row.word = is_one_word.then(|| label.into());
                return Ok(found);
            }
        }
    }
    let mut found = rows(line, text)?;
    if is_square_like(&mut found) || !has_letters {
        return Ok(found);
    }
    let filled = || found.iter().flat_map(Row::filled);
    let (words, cells) = (
        filled().filter(|cell| is_word(cell)).count(),
        filled().count(),
    );
    // One word before three or more numbers is more likely a faulty cell than a title.
    let is_name = |cell: &str| {
        is_word(cell)
            && cell.len() > 1
            && cell.starts_with(char::is_alphabetic)
            && (words > 1 || cells < 4 || found.len() > 1)
    };
    let ends_in_colon = text.trim_end_matches(is_space).ends_with(':');
    if words > 0 && (ends_in_colon || filled().next().is_some_and(is_name) || 2 * words >= cells) {
        let mut title = Row::new(line, found.into_iter().flat_map(|row| row.cells))?;
        title.role = Role::Title;
        return Ok(alloc::vec![title]);
    }
    Ok(found)
}

/// Whether the rows of one line are shaped like a square, sound or not. If so, this drops a number
/// that counts the square, and words after it.
fn is_square_like(rows: &mut [Row]) -> bool {
    let n = rows.len();
    let is_cell = |cell: &&str| !is_word(cell) || cell.chars().count() <= 2;
    let is_row = |row: &&Row| row.filled().filter(is_cell).count() >= n.min(3);
    let has_no_words = || !rows.iter().flat_map(Row::filled).any(is_word);
    if n < 2
        || rows.iter().filter(is_row).count() < 2
        || (n == 2 && rows[0].width() < 3 && !has_no_words())
    {
        return false;
    }
    if n > 2 && rows[1].width() == n {
        let (first, last) = (&rows[0].cells, &rows[n - 1].cells);
        let is_counted = first.len() == n + 1
            && first[0].len() > 1
            && first[0].ends_with('.')
            && !first[1].ends_with('.');
        let after = last
            .iter()
            .skip(n)
            .find(|cell| !super::number::is_blank(cell));
        if after.is_some_and(|cell| is_word(cell)) {
            rows[n - 1].cells.truncate(n);
        }
        if is_counted {
            rows[0].cells.remove(0);
        }
    }
    true
}

//! Reads a matrix of 0 and 1: finds its titles, header and labels, and then takes every row.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::lines::decode;
use super::report::{ReadError, Warning, warn, warn_of_unused_items};
use super::rows::{Row, entry, rows};
use super::{TextProblem, is_reserved};
use crate::cover::error::{Error, quote};

/// Reads a matrix of 0 and 1, with the warnings about it. Each column is a primary item, and each
/// row an option. The items have the names in the header, or else numbers from 1.
///
/// It may be plain rows, CSV, a Markdown table, or what Python, R, MATLAB, C or JSON print, with or
/// without a header and row labels. A title above it is passed over with a warning.
///
/// ```
/// use backtrack::cover;
///
/// let (problem, _) = cover::read_matrix("[[1, 0, 1], [1, 1, 0], [0, 1, 0]]")?;
/// assert_eq!(problem.first(), Some(vec![0, 2]));
///
/// let (problem, _) = cover::read_matrix(",Mon,Tue\nAda,1,0\nBob,1,1")?;
/// assert_eq!(cover::write(&problem)?, "Mon Tue\nMon\nMon Tue\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The first row with a wrong length or an entry that is not 0 or 1, with its line.
pub fn read_matrix(text: impl AsRef<[u8]>) -> Result<(TextProblem, Vec<Warning>), ReadError> {
    let text = decode(text.as_ref())?;
    let rows = rows(&text, usize::MAX)?;
    let no_rows = || ReadError::new(rows.first().map_or(1, |row| row.line), Error::NoRows);
    let layout = Layout::of(&rows).ok_or_else(no_rows)?;
    let (mut problem, mut warnings) = (TextProblem::with_colors(), Vec::new());
    for row in layout.titles {
        warn(&mut warnings, Warning::Title { line: row.line })?;
    }
    let line = layout.header.unwrap_or(&layout.body[0]).line;
    if layout.notes > 0 {
        warn(&mut warnings, Warning::TextColumn { line })?;
    }
    for name in layout.names() {
        let added = problem.add_primary(name);
        added.map_err(|kind| ReadError::new(line, kind))?;
    }
    for row in layout.body {
        let position = problem.ids.len();
        let added = problem.add_entries(position, |problem| layout.read_row(problem, row));
        added.map_err(|kind| ReadError::new(row.line, kind))?;
        if !problem.table.has_primary(position as u32) {
            warn(&mut warnings, Warning::NoPrimaryItem { line: row.line })?;
        }
    }
    warn_of_unused_items(&problem, line, &mut warnings)?;
    tiny_sort::stable::sort_by_key(&mut warnings, Warning::line);
    Ok((problem, warnings))
}

/// Whether most of the start of `text` is rows of a matrix, even of a damaged one.
pub(super) fn resembles_matrix(text: &[u8]) -> bool {
    let rows = rows(text, 200).unwrap_or_default();
    Layout::of(&rows).is_some_and(|layout| {
        // Items may be named 0, 1 or x, but an option does not have them all.
        let is_row = |row: &&Row| {
            let fields = layout.fields(row);
            let entries = &fields[usize::from(layout.has_labels).min(fields.len())..];
            entries.len() >= 2
                && entries
                    .iter()
                    .all(|field| field.is_empty() || entry(field).is_some())
        };
        let sound = layout.body.iter().filter(is_row).count();
        2 * sound > layout.body.len() && sound + 1 >= layout.titles.len()
    })
}

/// What each row of a text is.
struct Layout<'a> {
    titles: &'a [Row<'a>],
    header: Option<&'a Row<'a>>,
    /// Not empty.
    body: &'a [Row<'a>],
    /// The fields of a row, with its label.
    width: usize,
    has_labels: bool,
    /// The fields at the end of each row that hold only text.
    notes: usize,
    /// Whether an empty field stands for 0, which is so where no 0 is written.
    has_blank_zeros: bool,
}

/// The fields after the first, which may be a label, that are entries and that are other words.
fn census(fields: &[&str]) -> (usize, usize) {
    let filled = fields.iter().skip(1).filter(|field| !field.is_empty());
    let entries = filled
        .clone()
        .filter(|field| entry(field).is_some())
        .count();
    let first = fields.first().is_some_and(|field| entry(field).is_some());
    (entries + usize::from(first), filled.count() - entries)
}

/// How many fields there are, if they count up from 0 or 1.
fn counts_up<T: AsRef<str>>(fields: impl IntoIterator<Item = T>) -> Option<usize> {
    let number = |field: T| {
        field
            .as_ref()
            .trim_end_matches([':', '.', ')'])
            .parse::<usize>()
            .ok()
    };
    let mut numbers = fields.into_iter().map(number);
    let first = numbers.next()?.filter(|&first| first <= 1)?;
    numbers.try_fold(1, |count, number| {
        (number? == first + count).then_some(count + 1)
    })
}

/// Whether the fields number the columns, which no row of 0 and 1 could be taken to do.
fn numbers_columns(fields: &[&str]) -> bool {
    match fields {
        ["", numbers @ ..] if counts_up(numbers) > Some(1) => true,
        [corner, numbers @ ..] if entry(corner).is_none() => counts_up(numbers) > Some(2),
        _ => counts_up(fields) > Some(1) && fields.contains(&"2"),
    }
}

impl<'a> Layout<'a> {
    /// `None` if nothing is like a row.
    fn of(rows: &'a [Row<'a>]) -> Option<Self> {
        let is_sound =
            |fields: &[&str]| matches!(census(fields), (entries, words) if entries > words);
        let sound = || {
            rows.iter()
                .map(Row::fields)
                .filter(|fields| is_sound(fields) && !numbers_columns(fields))
        };
        let is_zero = |field: &&str| entry(field) == Some(false);
        let writes_zero = |fields: Vec<&str>| {
            let is_label = fields.contains(&"") && fields[0] == "0";
            fields[usize::from(is_label)..].iter().any(is_zero)
        };
        let mut layout = Self {
            titles: &[],
            header: None,
            body: rows,
            width: 0,
            has_labels: false,
            notes: 0,
            has_blank_zeros: !sound().any(writes_zero),
        };
        // The width is that of most rows, or the greatest of several as common.
        let mut widths = Vec::<(usize, usize)>::new();
        for fields in rows.iter().map(|row| layout.fields(row)) {
            let sound = usize::from(is_sound(&fields));
            match widths.binary_search_by_key(&fields.len(), |&(width, _)| width) {
                Ok(at) => widths[at].1 += sound,
                Err(at) => widths.insert(at, (fields.len(), sound)),
            }
        }
        layout.width = widths.into_iter().max_by_key(|&(_, rows)| rows)?.0;

        // The body starts at the first line that is like a row, even a damaged one.
        let start = (0..rows.len()).find(|&at| {
            let fields = layout.fields(&rows[at]);
            let (entries, words) = census(&fields);
            let is_like_row = match entries {
                0 => false,
                1 if entry(fields[0]).is_none() => words == 0 && fields.len() == layout.width,
                _ => entries > words,
            };
            let is_header = rows[at].is_underlined && counts_up(&fields).is_some();
            // `,0,1` may also be a row with a gap. As a header it has labels below its corner.
            let firsts = || {
                rows[at + 1..]
                    .iter()
                    .filter_map(|row| row.fields().first().copied())
            };
            let is_gappy_row = || {
                fields == ["", "0", "1"]
                    && firsts().all(|first| entry(first).is_some())
                    && counts_up(firsts()).is_none()
            };
            is_like_row && !is_header && (!numbers_columns(&fields) || is_gappy_row())
        })?;
        (layout.titles, layout.body) = rows.split_at(start);

        let firsts = || {
            layout.body.iter().map(|row| {
                row.fields()
                    .first()
                    .map_or(String::new(), |&field| field.into())
            })
        };
        let is_word = |first: &String| match first.is_empty() {
            true => !layout.has_blank_zeros,
            false => entry(first).is_none() && !first.bytes().all(|c| c.is_ascii_digit()),
        };
        let is_numbered =
            counts_up(firsts()).is_some() && firsts().any(|first| entry(&first).is_none());
        layout.has_labels = is_numbered || 2 * firsts().filter(is_word).count() > layout.body.len();

        let notes = |row| {
            let fields = layout.fields(row);
            let is_text =
                |field: &&&str| entry(field).is_none() && field.contains(char::is_alphabetic);
            fields.iter().rev().take_while(is_text).count()
        };
        if layout.body.len() > 1 {
            let most = layout.width.saturating_sub(2);
            layout.notes = layout.body.iter().map(notes).fold(most, usize::min);
        }

        if let Some((last, titles)) = layout.titles.split_last() {
            let names = layout.fields(last);
            let is_full = |names: &[&str]| !names.is_empty() && !names.contains(&"");
            let fits = if names.len() == layout.width {
                is_full(&names) || is_full(&names[1..])
            } else {
                let is_labelled = layout.has_labels || numbers_columns(&names);
                is_labelled && names.len() + 1 == layout.width && is_full(&names)
            };
            if fits {
                // An empty corner, or none, stands above labels.
                layout.has_labels |= names.len() < layout.width || names[0].is_empty();
                (layout.header, layout.titles) = (Some(last), titles);
            }
        }
        Some(layout)
    }

    /// The fields of a row, without the empty ones that a separator at its end leaves.
    fn fields<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        let mut fields = row.fields();
        while !self.has_blank_zeros && fields.pop_if(|field| field.is_empty()).is_some() {}
        fields
    }

    fn columns(&self) -> usize {
        self.width
            .saturating_sub(usize::from(self.has_labels) + self.notes)
    }

    /// Which of a header's so many fields name the items.
    fn entries(&self, fields: usize) -> Range<usize> {
        fields - self.notes - self.columns()..fields - self.notes
    }

    /// The names of the items. What a name cannot hold becomes `_`.
    fn names(&self) -> Vec<String> {
        let numbers = || {
            (1..=self.columns())
                .map(|number| number.to_string())
                .collect()
        };
        match self.header.map(|header| self.fields(header)) {
            Some(names) if !names[0].starts_with("[,") => {
                let names = names[self.entries(names.len())].iter();
                names.map(|name| name.replace(is_reserved, "_")).collect()
            }
            _ => numbers(),
        }
    }

    fn read_row(&self, problem: &mut TextProblem, row: &Row) -> Result<(), Error> {
        let fields = self.fields(row);
        let fields = fields
            .get(usize::from(self.has_labels)..fields.len() - self.notes)
            .unwrap_or_default();
        let (found, expected) = (fields.len(), self.columns());
        for (at, &field) in fields.iter().enumerate() {
            let is_blank = field.is_empty() && self.has_blank_zeros;
            match entry(field).or(is_blank.then_some(false)) {
                Some(true) if at < expected => problem.add_numbered_entry(at as u32, None)?,
                Some(_) => {}
                None => {
                    let (entry, column) = (quote(field), at + 1);
                    return Err(Error::BadEntry { entry, column });
                }
            }
        }
        if found != expected {
            return Err(Error::RowLength { found, expected });
        }
        Ok(())
    }
}

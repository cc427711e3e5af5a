//! Cuts the text of a matrix into rows, and a row into fields. It does not judge the fields.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::ReadError;
use super::lines::lines;
use crate::cover::Error;
use crate::cover::allocation::{append, reserve_one};

/// A row of the matrix, the names of its columns, or a title.
pub(super) struct Row<'a> {
    pub(super) line: u64,
    pub(super) text: Cow<'a, str>,
    /// Whether a line of dashes follows, as it does the header of a Markdown table.
    pub(super) is_underlined: bool,
}

/// What a field stands for: 1, 0, or neither.
pub(super) fn entry(field: &str) -> Option<bool> {
    let is = |word: &str| field.eq_ignore_ascii_case(word);
    match field {
        "1" | "１" | "x" | "X" => Some(true),
        "0" | "０" | "." | "-" => Some(false),
        _ if is("true") => Some(true),
        _ if is("false") => Some(false),
        // A number such as `1.`, `1,00` or `0E+00`. The digits of `01` are two entries.
        _ if field.contains(['.', ',', 'e', 'E']) => match field.replace(',', ".").parse::<f64>() {
            Ok(1.0) => Some(true),
            Ok(0.0) => Some(false),
            _ => None,
        },
        _ => None,
    }
}

impl Row<'_> {
    /// The fields, without quotes. Some may be empty.
    pub(super) fn fields(&self) -> Vec<&str> {
        let (whole, text) = (&*self.text, self.text.trim());
        let unquoted = || whole.split('"').step_by(2);
        let times = |mark: char| {
            unquoted()
                .map(|piece| piece.matches(mark).count())
                .sum::<usize>()
        };
        // A tab is only part of a label if other separators divide the entries after it.
        let last = text.rsplit('\t').next().unwrap_or(text);
        let mut later = last.split([',', ';']).skip(1);
        let has_tabs = times('\t') > 0
            && (entry(last.trim_matches('"')).is_some()
                || !later.any(|field| entry(field).is_some()));
        let mut fields = if let Some(inside) = text.strip_prefix('|') {
            split(inside.strip_suffix('|').unwrap_or(inside), |c| c == '|')
        } else if !has_tabs && times(',') + times(';') > 0 && !is_from_r(text) {
            // With decimal commas there is one more comma than there are semicolons.
            let has_semicolons = times(';') > 0 && times(';') + 1 >= times(',');
            split(text, |c| c == if has_semicolons { ';' } else { ',' })
        } else if has_tabs && whole.split('\t').all(is_one_field) {
            split(whole, |c| c == '\t')
        } else {
            let mut words = split(text, |c| c.is_whitespace() || c == '|');
            words.retain(|word| !word.is_empty());
            words
        };
        // Entries with nothing between them, perhaps after a label.
        if let [run] | [_, run] = *fields.as_slice()
            && run.len() > 1
            && (run.bytes().all(|c| b"01".contains(&c))
                || (entry(run).is_none() && run.bytes().all(|c| b"1xX.".contains(&c))))
        {
            fields.pop();
            fields.extend((0..run.len()).map(|at| &run[at..=at]));
        }
        fields
    }
}

/// Whether this is not several entries with spaces between them.
fn is_one_field(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.clone().count() < 2 || words.any(|word| entry(word).is_none())
}

/// Splits outside double quotes.
fn split(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut is_quoted = false;
    let fields = text.split(|c| {
        is_quoted ^= c == '"';
        !is_quoted && is_separator(c)
    });
    fields
        .map(|field| field.trim().trim_matches(['"', '\'']).trim())
        .collect()
}

/// Whether the line starts with a label such as `[2,]` or `[,1]`, whose brackets hold no row.
fn is_from_r(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    word.starts_with("[,")
        || (word.starts_with('[')
            && word.ends_with(",]")
            && !word[1..].contains('[')
            && word.matches(',').count() == 1)
}

/// Whether the line opens a list of a programming language, perhaps after `name = array(`.
fn opens_list(text: &str) -> bool {
    let tuple = text.strip_prefix('(').map(|rest| ("", rest));
    let Some((before, after)) = text.split_once(['[', '{']).or(tuple) else {
        return false;
    };
    if is_from_r(text) || before.contains([',', ';', '"', '\t']) {
        return false;
    }
    let mut words = after.split(|c: char| c.is_whitespace() || "[]{}(),;".contains(c));
    let starts_with_entry = words
        .find(|word| !word.is_empty())
        .is_none_or(|word| entry(word).is_some());
    let is_code = before.is_empty() || before.ends_with('(');
    text.contains("[[") || text.contains('=') || (is_code && starts_with_entry)
}

/// Whether the line is a comment or another mark that holds no row. `#` also starts labels and
/// the errors of a spreadsheet, so it needs a space after it.
fn is_comment(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let hashes = line.iter().take_while(|&&byte| byte == b'#').count();
    let marks: [&[u8]; 4] = [b"%", b"//", b"```", b"sep="];
    (hashes > 0 && matches!(line[hashes..], [] | [b' ', ..]))
        || marks.iter().any(|mark| line.starts_with(mark))
}

/// Gathers the rows of a text, line by line.
#[derive(Default)]
struct Cutter<'a> {
    rows: Vec<Row<'a>>,
    /// The brackets that are open.
    depth: usize,
    /// What has followed the latest opening bracket, unless that is closed, and its line.
    open: Option<(u64, String)>,
    /// Whether the last row ends inside a quoted field, which the next line continues.
    is_quoted: bool,
}

impl<'a> Cutter<'a> {
    fn push(&mut self, line: u64, text: Cow<'a, str>) -> Result<(), Error> {
        if text.contains(|c: char| !c.is_whitespace() && !",;\"|\x1a".contains(c)) {
            reserve_one(&mut self.rows)?;
            let is_underlined = false;
            self.rows.push(Row {
                line,
                text,
                is_underlined,
            });
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), Error> {
        match self.open.take() {
            Some((line, text)) => self.push(line, text.into()),
            None => Ok(()),
        }
    }

    /// Takes a line of a list. A row is what stands between two brackets, on however many lines.
    /// Within a single pair, as in MATLAB, a semicolon or the end of a line ends a row too.
    fn list(&mut self, line: u64, text: &str) -> Result<(), Error> {
        // A declaration such as `int m[2][3] =` holds no row.
        let start = text.find('=').filter(|_| self.depth == 0).unwrap_or(0);
        for piece in text[start..].split_inclusive(['[', '{', '(', ']', '}', ')', ';']) {
            let words = piece.trim_end_matches(['[', '{', '(', ']', '}', ')', ';']);
            let mut words = words.split(|c: char| c.is_whitespace() || c == ',');
            // Between rows stand words such as `array` and `dtype=int8`, but no entries.
            if self.open.is_none() && words.clone().any(|word| entry(word).is_some()) {
                self.open = Some((line, String::new()));
            }
            if let Some((first_line, row)) = &mut self.open {
                if row.trim_start().is_empty() {
                    *first_line = line;
                }
                words.try_for_each(|word| append(row, format_args!("{word} ")))?;
            }
            match piece.chars().next_back() {
                Some('[' | '{' | '(') => {
                    let has_entry = |row: &str| row.split(' ').any(|word| entry(word).is_some());
                    self.open.take_if(|(_, row)| !has_entry(row));
                    self.close()?;
                    (self.depth, self.open) = (self.depth + 1, Some((line, String::new())));
                }
                Some(']' | '}' | ')') => {
                    self.depth = self.depth.saturating_sub(1);
                    self.close()?;
                }
                Some(';') => self.close()?,
                _ => {}
            }
        }
        if self.depth <= 1 {
            self.close()
        } else {
            Ok(())
        }
    }

    fn line(&mut self, line: u64, whole: &'a str) -> Result<(), Error> {
        let text = whole.trim();
        let has_odd_quotes = text.matches('"').count() % 2 == 1;
        if self.is_quoted
            && let Some(row) = self.rows.last_mut()
        {
            self.is_quoted = !has_odd_quotes;
            return append(row.text.to_mut(), format_args!(" {whole}"));
        }
        let is_rule = text.contains("--") || text.contains("==") || text.contains("|-");
        if is_rule && text.chars().all(|c| "-=+|: ".contains(c)) {
            if let Some(row) = self.rows.last_mut() {
                row.is_underlined = true;
            }
            Ok(())
        } else if self.depth > 0 || opens_list(text) {
            self.list(line, text)
        } else {
            let opens_field =
                |(before, _): (&str, &str)| before.is_empty() || before.ends_with([',', ';', '\t']);
            let rows = self.rows.len();
            self.push(line, whole.into())?;
            self.is_quoted = self.rows.len() > rows
                && has_odd_quotes
                && text.split_once('"').is_some_and(opens_field);
            Ok(())
        }
    }
}

/// The rows in the first `most` lines. Comments, empty rows and lines of dashes are left out.
pub(super) fn rows(text: &[u8], most: usize) -> Result<Vec<Row<'_>>, ReadError> {
    let (mut cutter, mut last) = (Cutter::default(), 1);
    for (line, bytes) in lines(text).take(most) {
        if cutter.is_quoted || !is_comment(bytes) {
            let text = str::from_utf8(bytes).or(Err(Error::Encoding));
            let cut = text.and_then(|text| cutter.line(line, text));
            cut.map_err(|kind| ReadError::new(line, kind))?;
        }
        last = line;
    }
    if let Some(row) = cutter.rows.last().filter(|_| cutter.is_quoted) {
        return Err(ReadError::new(row.line, Error::OpenQuote));
    }
    cutter.close().map_err(|kind| ReadError::new(last, kind))?;
    Ok(cutter.rows)
}

//! Cuts the text of a matrix into rows, and a row into fields. It does not judge the fields.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::ReadError;
use super::lines::lines;
use crate::cover::Error;
use crate::cover::room::{append, reserve_one};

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
        // A number such as `1.`, `1,00` or `0.0e+00`. The digits of `01` are two entries.
        _ if field.contains(['.', ',']) => match field.replace(',', ".").parse::<f64>() {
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
        let unquoted = || text.split('"').step_by(2);
        let has = |separator: &char| unquoted().any(|piece| piece.contains(*separator));
        let mut fields = if let Some(inside) = text.strip_prefix('|') {
            split(inside.strip_suffix('|').unwrap_or(inside), |c| c == '|')
        } else if let Some(separator) = [';', ','].into_iter().find(has)
            && !text.contains('\t')
            && !is_from_r(text)
        {
            split(text, |c| c == separator)
        } else if whole.contains('\t') && whole.split('\t').all(is_one_field) {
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
    let Some((before, after)) = text
        .split_once(['[', '{'])
        .or(text.strip_prefix('(').map(|rest| ("", rest)))
    else {
        return false;
    };
    let first = after.split(|c: char| c.is_whitespace() || "[]{}(),;=".contains(c));
    let first = first.into_iter().find(|word| !word.is_empty());
    let is_code = before.is_empty() || text.contains('=') || before.ends_with('(');
    !is_from_r(text)
        && is_code
        && (text.contains('=') || first.is_none_or(|word| entry(word).is_some()))
}

/// Gathers the rows of a text, line by line.
#[derive(Default)]
struct Cutter<'a> {
    rows: Vec<Row<'a>>,
    /// The brackets that are open.
    depth: usize,
    /// What has followed the latest opening bracket, unless that is closed, and its line.
    open: Option<(u64, String)>,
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
        let is_rule = text.contains("--") || text.contains("==") || text.contains("|-");
        if is_rule && text.chars().all(|c| "-=+|: ".contains(c)) {
            if let Some(row) = self.rows.last_mut() {
                row.is_underlined = true;
            }
            Ok(())
        } else if self.depth > 0 || opens_list(text) {
            self.list(line, text)
        } else {
            self.push(line, whole.into())
        }
    }
}

/// The rows in the first `most` lines. Comments, empty rows and lines of dashes are left out.
pub(super) fn rows(text: &[u8], most: usize) -> Result<Vec<Row<'_>>, ReadError> {
    let (mut cutter, mut last) = (Cutter::default(), 1);
    for (line, bytes) in lines(text).take(most) {
        let start = bytes.trim_ascii_start();
        // The first column of a table may be headed `#`.
        let is_header = matches!(start, [b'#', b',' | b';' | b'\t', ..]);
        let marks: [&[u8]; 5] = [b"#", b"%", b"//", b"```", b"sep="];
        if is_header || !marks.iter().any(|mark| start.starts_with(mark)) {
            let text = str::from_utf8(bytes).or(Err(Error::Encoding));
            let cut = text.and_then(|text| cutter.line(line, text));
            cut.map_err(|kind| ReadError::new(line, kind))?;
        }
        last = line;
    }
    cutter.close().map_err(|kind| ReadError::new(last, kind))?;
    Ok(cutter.rows)
}

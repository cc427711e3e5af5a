//! Cuts lines into rows. It follows brackets from line to line, and passes over the code round them.

use alloc::{borrow::Cow, collections::TryReserveError, vec::Vec};

use super::cells::{self, has_words, is_space, is_word, longest_run};
use super::plain::{before_comment, simplified};
use super::row::{Role, Row, labelled_rows, rows};

const OPENERS: [char; 3] = ['[', '{', '('];
const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];

/// What a line holds.
pub(super) enum Item<'a> {
    /// An empty line, or the end of a list of rows.
    Gap,
    /// The rule of a table, or a comment: it does not end a square.
    Rule,
    Row(Row<'a>),
    /// More cells of a row whose bracket is still open.
    More(Row<'a>),
}

/// The brackets that earlier lines left open.
#[derive(Default)]
pub(super) struct Lines {
    /// How many `[` and `{`.
    depth: usize,
    /// Whether the last bracket was an opening one, and if so whether cells have followed it.
    open: Option<bool>,
}

impl Lines {
    pub(super) fn read<'a>(
        &mut self,
        line: u64,
        text: &'a str,
    ) -> Result<Vec<Item<'a>>, TryReserveError> {
        let own = |item| match item {
            Item::Gap => Item::Gap,
            Item::Rule => Item::Rule,
            Item::Row(row) => Item::Row(row.into_owned()),
            Item::More(row) => Item::More(row.into_owned()),
        };
        match simplified(text) {
            Cow::Borrowed(text) => self.items(line, text),
            Cow::Owned(text) => Ok(self.items(line, &text)?.into_iter().map(own).collect()),
        }
    }

    fn items<'a>(&mut self, line: u64, text: &'a str) -> Result<Vec<Item<'a>>, TryReserveError> {
        let code = before_comment(text.trim_start_matches('\u{feff}'));
        let text = code.unwrap_or(text);
        let bare = text.trim_matches(is_space);
        if (code.is_some() && bare.is_empty()) || is_rule(bare) {
            return Ok(alloc::vec![Item::Rule]);
        } else if bare.is_empty() {
            *self = Self::default();
        }
        let (text, was_outside) = (without_index(text), self.depth == 0);
        let mut items = Vec::new();
        if was_outside && !text.contains(BRACKETS) {
            let found = labelled_rows(line, text)?;
            items.try_reserve(found.len() + 2)?;
            items.extend(found.into_iter().map(Item::Row));
        } else {
            self.bracketed(line, text, &mut items)?;
        }
        // A line of several rows stands apart, so that a fault in it spoils no other.
        if was_outside && self.depth == 0 && items.len() > 1 {
            items.insert(0, Item::Gap);
        }
        if self.depth == 0 && items.len() != 1 {
            items.push(Item::Gap);
        }
        Ok(items)
    }

    /// Reads the stretches of text between brackets.
    fn bracketed<'a>(
        &mut self,
        line: u64,
        text: &'a str,
        items: &mut Vec<Item<'a>>,
    ) -> Result<(), TryReserveError> {
        // `code` is the text before the last opening bracket, if that was code or a title.
        let (mut code, mut has_code, mut is_listed) = (None::<&str>, false, false);
        let (mut before, mut held_lists) = (None, self.open.is_none());
        let ends_in_bracket = text.ends_with(BRACKETS).then_some("");
        for stretch in text.split_inclusive(BRACKETS).chain(ends_in_bracket) {
            let after = stretch.chars().next_back().filter(|c| BRACKETS.contains(c));
            let inside = stretch.strip_suffix(BRACKETS).unwrap_or(stretch);
            let opens = after.is_some_and(|c| OPENERS.contains(&c));
            let is_innermost = self.open.is_some() && !opens;
            let is_wordy = inside.contains([':', '=']) || has_words(inside);
            let count = cells::split(inside).filter(|cell| !cell.is_empty()).count();
            let is_code = match code.filter(|_| after.is_some()) {
                // A subscript, a size or a remark: `a[3][3]`, `shape=(3, 3)`, `Dürer (1514)`.
                Some(code) if is_innermost && !(code.ends_with('=') && before != Some('(')) => {
                    count <= 2 || (is_wordy && longest_run(inside) < 3)
                }
                _ if is_innermost && before != Some('(') && !inside.contains([':', '=']) => {
                    // Words in a list are faulty cells. In brackets of their own they are a remark.
                    is_wordy
                        && self.depth < 2
                        && after.is_some()
                        && longest_run(inside) < 3
                        && before.is_some()
                }
                _ => {
                    (is_wordy || (has_code && !is_innermost && count > 0))
                        && longest_run(inside) < 3
                }
            };
            if is_code {
                has_code |= count > 0;
                self.open = None;
            } else if count > 0 {
                let is_list = is_innermost && before != Some('(') && !inside.contains([':', '=']);
                is_listed |= is_list;
                let found = if is_list {
                    rows(line, inside)?
                } else {
                    labelled_rows(line, inside)?
                };
                // Rows are lines in a single bracket, unless each line has one number and a comma.
                let is_wrapped = self.depth > 1 || (count == 1 && !inside.contains(';'));
                let mut goes_on = is_list && self.open == Some(true) && is_wrapped;
                items.try_reserve(found.len() + 1)?;
                for mut row in found {
                    if is_list && after.is_none() && inside.trim_end().ends_with(',') {
                        row.cells.pop_if(|cell| cell.is_empty());
                    }
                    items.push(if goes_on {
                        Item::More(row)
                    } else {
                        Item::Row(row)
                    });
                    goes_on = false;
                }
                self.open = self.open.map(|_| !inside.trim_end().ends_with(';'));
            }
            let Some(bracket) = after else { break };
            if opens {
                let is_chained = inside.is_empty() && before.is_some_and(|c| !OPENERS.contains(&c));
                code = if is_code {
                    Some(inside.trim_end())
                } else {
                    code.filter(|_| is_chained)
                };
                self.depth += usize::from(bracket != '(');
                (self.open, held_lists) = (Some(false), false);
            } else {
                code = code.filter(|_| is_code);
                if held_lists && bracket != ')' && !matches!(items.last(), Some(Item::Gap)) {
                    items.push(Item::Gap);
                }
                self.depth = self.depth.saturating_sub(usize::from(bracket != ')'));
                (self.open, held_lists) = (None, bracket != ')');
            }
            before = after;
        }
        if self.depth == 0 {
            self.open = None;
        }
        let is_row = |item: &Item| matches!(item, Item::Row(_) | Item::More(_));
        if has_code
            && !is_listed
            && let [Item::Row(row)] = &mut items[..]
            && row.role == Role::Cells
        {
            let is_title = row.width() < 3 || row.filled().any(is_word);
            row.role = if is_title { Role::Title } else { Role::Named };
        } else if has_code && !items.iter().any(is_row) {
            items.push(Item::Row(Row {
                line,
                role: Role::Title,
                ..Row::default()
            }));
        }
        Ok(())
    }
}

/// Whether the line rules a table, or is R's `[,1] [,2]`.
fn is_rule(line: &str) -> bool {
    let is_ruling = |c: char| "-=+:| \t".contains(c) || ('─'..='╿').contains(&c);
    let strokes = ["--", "==", ":-", "-:", "|-|-", "─", "━", "═"];
    line.starts_with("[,1]")
        || (line.chars().all(is_ruling) && strokes.iter().any(|s| line.contains(s)))
}

/// The line without a number in brackets before its cells: R's `[1,]` and `[1]`, `(1)` or `1)`.
fn without_index(line: &str) -> &str {
    let bare = line.trim_start_matches(is_space);
    let number = bare.strip_prefix(['[', '(']).unwrap_or(bare);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let ends: &[&str] = if number.len() < bare.len() {
        &[",]", "] ", ") "]
    } else {
        &[") "]
    };
    let rest = ends.iter().find_map(|end| after.strip_prefix(end));
    let is_index = |rest: &&str| {
        after.len() < number.len()
            && (after.starts_with(',')
                || (longest_run(rest) >= 3 && !rest.trim_start().starts_with(OPENERS)))
    };
    rest.filter(is_index).unwrap_or(line)
}

//! A JSON value that knows its path, so that every error names its place.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

use serde_json::Value;

use crate::format::types::ReadErrorKind as Fault;
use crate::{Cell, Digit};

/// A missing value is null, and null is an empty list, an empty text and `false`.
pub(super) struct Node<'a> {
    value: &'a Value,
    /// Such as `killercage[2].cells`.
    path: String,
    /// Whose JSON it is.
    editor: &'static str,
}

impl<'a> Node<'a> {
    pub(super) fn root(value: &'a Value, editor: &'static str) -> Self {
        let path = String::new();
        Self {
            value,
            path,
            editor,
        }
    }

    pub(super) fn fault(&self, cause: impl Display) -> Fault {
        match self.path.as_str() {
            "" => Fault::malformed(self.editor, cause),
            path => Fault::malformed(self.editor, format!("{path}: {cause}")),
        }
    }

    pub(super) fn expected(&self, what: &str) -> Fault {
        self.fault(match self.value {
            Value::Null => format!("expected {what}, but found nothing"),
            Value::Array(_) => format!("expected {what}, but found a list"),
            Value::Object(_) => format!("expected {what}, but found an object"),
            value => format!("expected {what}, but found {:.40}", format!("{value}")),
        })
    }

    pub(super) fn get(&self, key: &str) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self {
            value: &self.value[key],
            path: format!("{}{dot}{key}", self.path),
            ..*self
        }
    }

    pub(super) fn value(&self) -> &'a Value {
        self.value
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.value.get(key).is_some()
    }

    /// Whether this is the JSON `value`.
    pub(super) fn is(&self, value: impl Into<Value>) -> bool {
        *self.value == value.into()
    }

    /// Whether this is nothing, `false` or an empty list.
    pub(super) fn is_off(&self) -> bool {
        self.is(false) || self.items().is_ok_and(|items| items.len() == 0)
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.value == other.value
    }

    pub(super) fn keys(&self) -> Result<impl Iterator<Item = &'a str> + use<'a>, Fault> {
        let object = (self.value.as_object()).ok_or_else(|| self.expected("an object"))?;
        Ok(object.keys().map(String::as_str))
    }

    /// Refuses a key that is neither `known` nor a colour, since it may change the meaning.
    pub(super) fn allow(&self, known: &[&str]) -> Result<(), Fault> {
        let is_colour = |key| matches!(key, "outlineC" | "fontC" | "baseC");
        (self
            .keys()?
            .find(|key| !known.contains(key) && !is_colour(*key)))
        .map_or(Ok(()), |key| Err(Fault::UnknownRule(self.get(key).path)))
    }

    pub(super) fn items(&self) -> Result<impl ExactSizeIterator<Item = Self>, Fault> {
        let items = match self.value {
            Value::Null => &[][..],
            Value::Array(items) => items,
            _ => return Err(self.expected("a list")),
        };
        Ok(items.iter().enumerate().map(|(index, value)| Self {
            value,
            path: format!("{}[{index}]", self.path),
            ..*self
        }))
    }

    pub(super) fn text(&self) -> Result<&'a str, Fault> {
        match self.value {
            Value::Null => Ok(""),
            value => value.as_str().ok_or_else(|| self.expected("text")),
        }
    }

    pub(super) fn is_true(&self) -> Result<bool, Fault> {
        match self.value {
            Value::Null => Ok(false),
            value => (value.as_bool()).ok_or_else(|| self.expected("true or false")),
        }
    }

    /// A whole number, which the editor often keeps as text. Empty text and `?` are none.
    pub(super) fn number<N: TryFrom<u64>>(&self) -> Result<Option<N>, Fault> {
        let number = match self.value {
            Value::Null => return Ok(None),
            Value::String(text) if matches!(text.trim(), "" | "?") => return Ok(None),
            Value::String(text) => text.trim().parse().ok(),
            // Some programs write every number with a point.
            value => value.as_u64().or_else(|| {
                let number = value.as_f64()?;
                (number as u64 as f64 == number).then_some(number as u64)
            }),
        };
        let number = number.ok_or_else(|| self.expected("a whole number"))?;
        (N::try_from(number).map(Some)).map_err(|_| self.fault(format!("{number} is too large")))
    }

    pub(super) fn digit(&self, side: usize) -> Result<Digit, Fault> {
        (self.number()?.and_then(Digit::new))
            .filter(|digit| usize::from(digit.get()) <= side)
            .ok_or_else(|| self.expected(&format!("a digit from 1 to {side}")))
    }

    pub(super) fn digits<C: FromIterator<Digit>>(&self, side: usize) -> Result<C, Fault> {
        self.items()?.map(|item| item.digit(side)).collect()
    }

    /// The numbers in a name such as `R1C2`. Clues outside the grid are in row or column 0, or one
    /// past the last.
    pub(super) fn place(&self) -> Result<(usize, usize), Fault> {
        let parse = |name: &str| {
            let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
            row.parse().ok().zip(column.parse().ok())
        };
        (self.value.as_str().and_then(parse)).ok_or_else(|| self.expected("a cell such as R1C2"))
    }

    pub(super) fn cell(&self, side: usize) -> Result<Cell, Fault> {
        let (row, column) = self.place()?;
        cell_at(row, column, side)
            .ok_or_else(|| self.fault(format!("R{row}C{column} is outside the {side}×{side} grid")))
    }

    pub(super) fn cells(&self, side: usize) -> Result<Vec<Cell>, Fault> {
        self.items()?.map(|item| item.cell(side)).collect()
    }
}

/// The cell in this row and column, both from 1.
pub(super) fn cell_at(row: usize, column: usize, side: usize) -> Option<Cell> {
    Cell::new(row.checked_sub(1)?, column.checked_sub(1)?).filter(|_| row.max(column) <= side)
}

//! The words for cells, digits and houses, and for lists of them.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Wording;
use super::message::{Argument, Catalogue, Message, Value};
use crate::explain::Fact;
use crate::rule::Diagonal;
use crate::{Candidates, Cell, Digit, House, Rating, Rule, Symbols, Technique};

/// Puts things in words. It has a method for each message of `english.rs`.
#[derive(Clone, Copy)]
pub(super) struct Phraser<'a> {
    pub(super) wording: Wording,
    pub(super) catalogue: Option<&'a dyn Catalogue>,
    pub(super) symbols: Option<&'a Symbols>,
    /// Whether every row, column and digit is known to be one character.
    pub(super) is_small: bool,
}

/// What can be the argument of a message.
pub(super) trait Phrase {
    fn value(&self) -> Value<'_>;
    fn text(&self, say: &Phraser<'_>) -> String;
}

/// A list that is joined by "or", where a bare one is joined by "and".
#[derive(Clone, Copy)]
pub(super) struct Or<T>(pub(super) T);

macro_rules! phrases {
    ($($type:ty, |$it:pat_param, $say:pat_param| $value:expr, $text:expr;)*) => {$(
        impl Phrase for $type {
            fn value(&self) -> Value<'_> {
                #[allow(unused_variables, reason = "plain text has no data")]
                let $it = *self;
                $value
            }

            fn text(&self, $say: &Phraser<'_>) -> String {
                let $it = *self;
                $text
            }
        }
    )*};
}

phrases! {
    i64, |number, _| Value::Number(number), number.to_string();
    &str, |text, _| Value::Text, text.into();
    Digit, |digit, say| Value::Digit(digit), say.digit(digit);
    Candidates, |digits, say| Value::Digits(digits), say.all(say.digits(digits));
    Or<Candidates>, |Or(digits), say| Value::Digits(digits), say.any(say.digits(digits));
    Cell, |cell, say| Value::Cell(cell), say.cell(cell);
    &[Cell], |cells, say| Value::Cells(cells), say.all(say.cells(cells));
    Or<&[Cell]>, |Or(cells), say| Value::Cells(cells), say.any(say.cells(cells));
    House, |house, say| Value::House(house), say.house(house);
    &[House], |houses, say| Value::Houses(houses), say.houses(houses);
    Technique, |technique, _| Value::Technique(technique), technique.title().into();
    Rating, |rating, _| Value::Rating(rating), rating.to_string();
    &Rule, |rule, _| Value::Rule(rule), rule.name().into();
}

impl Phraser<'_> {
    /// A message, from its id, its English and the names of its arguments.
    #[inline(never)]
    pub(super) fn word(
        &self,
        &(id, english, names): &(&'static str, &'static str, &[&'static str]),
        phrases: &[&dyn Phrase],
    ) -> String {
        let mut arguments = Vec::with_capacity(names.len());
        for (name, phrase) in names.iter().zip(phrases) {
            let (value, text) = (phrase.value(), phrase.text(self));
            arguments.push(Argument { name, value, text });
        }
        let message = Message {
            id,
            english,
            arguments: &arguments,
        };
        (self.catalogue.and_then(|own| own.text(&message))).unwrap_or_else(|| message.fill(english))
    }

    /// Every digit that is worded or drawn comes through here.
    pub(super) fn digit(&self, digit: Digit) -> String {
        (self.symbols).map_or_else(|| digit.to_string(), |symbols| symbols.symbol(digit))
    }

    pub(super) fn digits(&self, digits: Candidates) -> Vec<String> {
        digits.iter().map(|digit| self.digit(digit)).collect()
    }

    pub(super) fn cell(&self, cell: Cell) -> String {
        self.wording.names.label(cell)
    }

    pub(super) fn cells(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }

    /// What a digit that a cell may yet hold is called.
    pub(super) fn mark(&self) -> String {
        match self.wording.is_pencil {
            true => self.pencil_mark(),
            false => self.candidate(),
        }
    }

    fn list(&self, mut words: Vec<String>, join: fn(&Self, &str, &str) -> String) -> String {
        let last = words.pop().unwrap_or_default();
        match words.is_empty() {
            true => last,
            false => join(self, &words.join(", "), &last),
        }
    }

    /// "a, b and c".
    pub(super) fn all(&self, words: Vec<String>) -> String {
        self.list(words, Self::and)
    }

    /// "a, b or c".
    pub(super) fn any(&self, words: Vec<String>) -> String {
        self.list(words, Self::or)
    }

    /// Joins parts that have lists in them. Each comes with the length of its longest.
    pub(super) fn clauses(&self, parts: Vec<(String, usize)>) -> String {
        let (words, lengths): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        match lengths.into_iter().max() {
            None | Some(..=1) => self.all(words),
            Some(3..) if words.len() > 2 => words.join("; "),
            Some(_) => self.list(words, Self::comma_and),
        }
    }

    /// The number or the letter of a house.
    pub(super) fn label(&self, house: House) -> String {
        match house {
            House::Row(row) => self.wording.names.row(row),
            House::Column(n) | House::Box(n) | House::DisjointGroup(n) | House::Region(n) => {
                (n as u128 + 1).to_string()
            }
            House::Diagonal(_) => String::new(),
        }
    }

    pub(super) fn house(&self, house: House) -> String {
        let label = &self.label(house);
        match house {
            House::Row(_) => self.row(label),
            House::Column(_) => self.column(label),
            House::Box(_) => self.one_box(label),
            House::DisjointGroup(_) => self.disjoint_group(label),
            House::Region(_) => self.region(label),
            House::Diagonal(Diagonal::Falling) => self.falling_diagonal(),
            House::Diagonal(Diagonal::Rising) => self.rising_diagonal(),
        }
    }

    /// "rows 1 and 5", or "row 1 and box 5".
    pub(super) fn houses(&self, houses: &[House]) -> String {
        let kind = core::mem::discriminant;
        let are_alike = houses.len() > 1 && houses.iter().all(|h| kind(h) == kind(&houses[0]));
        let labels = || self.all(houses.iter().map(|&house| self.label(house)).collect());
        match houses.first().filter(|_| are_alike) {
            Some(House::Row(_)) => self.rows(&labels()),
            Some(House::Column(_)) => self.columns(&labels()),
            Some(House::Box(_)) => self.boxes(&labels()),
            _ => self.all(houses.iter().map(|&house| self.house(house)).collect()),
        }
    }

    pub(super) fn fact(&self, fact: Fact) -> String {
        match fact {
            Fact::Is(cell, digit) => self.is(cell, digit),
            Fact::IsNot(cell, digit) => self.is_not(cell, digit),
        }
    }

    /// "5 from r1c1 and r1c2, and 3 and 4 from r2c2".
    pub(super) fn struck(&self, marks: &[(Cell, Digit)]) -> String {
        let part = |(digits, cells): (Candidates, Vec<Cell>)| {
            (
                self.digits_from(digits, &cells),
                digits.len().max(cells.len()),
            )
        };
        self.clauses(alike(marks).into_iter().map(part).collect())
    }
}

/// Each set of digits with the cells that have just those among `marks`, in reading order.
pub(super) fn alike(marks: &[(Cell, Digit)]) -> Vec<(Candidates, Vec<Cell>)> {
    let mut marks = marks.to_vec();
    tiny_sort::unstable::sort(&mut marks);
    let mut groups: Vec<(Candidates, Vec<Cell>)> = Vec::new();
    for own in marks.chunk_by(|a, b| a.0 == b.0) {
        let (cell, digits) = (own[0].0, own.iter().map(|mark| mark.1).collect());
        match groups.iter_mut().find(|group| group.0 == digits) {
            Some(group) => group.1.push(cell),
            None => groups.push((digits, [cell].into())),
        }
    }
    groups
}

/// Sentences in a row, without those that are empty.
pub(super) fn sentences(all: impl AsRef<[String]>) -> String {
    #[inline(never)]
    fn join(all: &[String]) -> String {
        let mut text = String::new();
        for one in all.iter().filter(|one| !one.is_empty()) {
            text += if text.is_empty() { "" } else { " " };
            text += one;
        }
        text
    }
    join(all.as_ref())
}

//! A phrase as data, and the catalogues that put it in words.

use alloc::string::String;
use core::fmt;

use crate::{Candidates, Cell, Digit, House, Rating, Rule, Technique};

/// Words for the [`Message`]s of steps and hints, such as those of another language. Give it to a
/// [`Narrator`](super::Narrator).
///
/// A function from a message to its words is one. `examples/german.rs` plugs in Fluent.
///
/// ```
/// use sudoku_core::render::{Message, Narrator, Wording};
///
/// let french = |message: &Message<'_>| match message.id() {
///     "solved" => Some("La grille est résolue.".into()),
///     "wrong_digit" => Some(message.fill("Erreur : {cell} n'est pas {digit}.")),
///     _ => None,
/// };
/// let narrator = Narrator::new(Wording::FULL).catalogue(&french);
/// assert_eq!(narrator.hint(&sudoku_core::Hint::Solved), "La grille est résolue.");
/// ```
pub trait Catalogue {
    /// The words for `message`, or `None` to leave it in English.
    fn text(&self, message: &Message<'_>) -> Option<String>;
}

impl<F: Fn(&Message<'_>) -> Option<String>> Catalogue for F {
    fn text(&self, message: &Message<'_>) -> Option<String> {
        self(message)
    }
}

/// One phrase to be worded: what it says, and about what. It displays in English.
///
/// [`Narrator::messages`](super::Narrator::messages) lists them all. A later release may add or
/// retire messages, and keeps the meaning and the arguments of each that stays.
#[derive(Clone, Copy, Debug)]
pub struct Message<'a> {
    pub(super) id: &'static str,
    pub(super) english: &'static str,
    pub(super) arguments: &'a [Argument<'a>],
}

/// What a [`Message`] is about.
#[derive(Clone, Debug)]
pub struct Argument<'a> {
    pub(super) name: &'static str,
    pub(super) value: Value<'a>,
    pub(super) text: String,
}

/// The data of an [`Argument`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// A sum or a count.
    Number(i64),
    /// A digit.
    Digit(Digit),
    /// Some digits.
    Digits(Candidates),
    /// A cell.
    Cell(Cell),
    /// Some cells.
    Cells(&'a [Cell]),
    /// A house.
    House(House),
    /// Some houses.
    Houses(&'a [House]),
    /// A technique.
    Technique(Technique),
    /// A rating.
    Rating(Rating),
    /// A rule.
    Rule(&'a Rule),
    /// The words of other messages, or a name.
    Text,
}

impl Value<'_> {
    /// The number to choose a plural by: a number itself, the length of a list, or else 1.
    #[must_use]
    pub fn count(self) -> i64 {
        match self {
            Self::Number(number) => number,
            Self::Digits(digits) => digits.len() as i64,
            Self::Cells(cells) => cells.len() as i64,
            Self::Houses(houses) => houses.len() as i64,
            _ => 1,
        }
    }
}

impl<'a> Argument<'a> {
    /// Its name in the message, such as `cell`.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its data.
    #[must_use]
    pub fn value(&self) -> Value<'a> {
        self.value
    }

    /// Its words in the same catalogue, such as `r1c1 and r1c2`.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl<'a> Message<'a> {
    /// Its name, such as `hidden_single`.
    #[must_use]
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What it is about.
    #[must_use]
    pub fn arguments(&self) -> &'a [Argument<'a>] {
        self.arguments
    }

    /// `template` with the words of the arguments in it.
    ///
    /// | Slot | Becomes |
    /// |---|---|
    /// | `{house}` | The argument's [text](Argument::text) |
    /// | `{^house}` | The same with a capital |
    /// | `{cells\|is\|are}` | The first word if the argument's [count](Value::count) is 1, or else the second |
    ///
    /// Braces round anything else stay as they are.
    #[must_use]
    pub fn fill(&self, template: &str) -> String {
        let mut pieces = template.split('{');
        let mut text = String::with_capacity(template.len() + 32);
        text.extend(pieces.next());
        for piece in pieces {
            match piece.split_once('}') {
                Some((slot, rest)) if self.fill_slot(slot, &mut text).is_some() => text += rest,
                _ => text.extend(["{", piece]),
            }
        }
        text
    }

    fn fill_slot(&self, slot: &str, text: &mut String) -> Option<()> {
        let (head, forms) = slot.split_once('|').unwrap_or((slot, ""));
        let name = head.strip_prefix('^');
        let argument = (self.arguments.iter()).find(|one| one.name == name.unwrap_or(head))?;
        let words = match forms.split_once('|') {
            Some((one, _)) if argument.value.count() == 1 => one,
            Some((_, many)) => many,
            None => &argument.text,
        };
        let mut letters = words.chars();
        if name.is_some() {
            text.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        }
        text.push_str(letters.as_str());
        Some(())
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fill(self.english))
    }
}

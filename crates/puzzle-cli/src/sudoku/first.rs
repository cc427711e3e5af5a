//! Keeps what there is to draw of the earliest puzzle. Threads offer theirs in any order.

use std::sync::Mutex;

use anyhow::Result;

use crate::shell::say;

#[derive(Debug)]
pub(super) struct First<T>(Mutex<Held<T>>);

#[derive(Debug)]
struct Held<T> {
    earliest: Option<(u64, T)>,
    has_others: bool,
}

impl<T> Default for First<T> {
    fn default() -> Self {
        Self(Mutex::new(Held {
            earliest: None,
            has_others: false,
        }))
    }
}

impl<T> First<T> {
    /// `make` is called only if the puzzle on `line` is the earliest so far.
    pub(super) fn offer(&self, line: u64, make: impl FnOnce() -> T) {
        let mut held = self.0.lock().expect("another thread panicked");
        held.has_others = held.earliest.is_some();
        if held
            .earliest
            .as_ref()
            .is_none_or(|(first, _)| line < *first)
        {
            held.earliest = Some((line, make()));
        }
    }

    /// Whether the earliest is known, once every puzzle up to `line` has had its turn.
    pub(super) fn is_settled(&self, line: u64) -> bool {
        let held = self.0.lock().expect("another thread panicked");
        (held.earliest.as_ref()).is_some_and(|(first, _)| *first <= line)
    }

    /// Draws the earliest, if any was offered, and says that `option` left the others out.
    pub(super) fn draw(&self, option: &str, draw: impl FnOnce(&T) -> Result<()>) -> Result<()> {
        let held = self.0.lock().expect("another thread panicked");
        if let Some((line, earliest)) = &held.earliest {
            draw(earliest)?;
            if held.has_others {
                say(format_args!(
                    "{option} drew only the first puzzle, from line {line}"
                ));
            }
        }
        Ok(())
    }
}

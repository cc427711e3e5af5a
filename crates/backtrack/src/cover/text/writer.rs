//! Writes a problem as text.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use hashbrown::HashSet;

use super::check_name;
use crate::cover::Problem;
use crate::cover::error::{Error, quote};
use crate::cover::search::Kind;

/// Writes a problem in Knuth's format, with labels and colours as they display.
///
/// The options keep their order. Their ids are not written.
///
/// ```
/// use backtrack::cover;
///
/// let (problem, _) = cover::read("| comment\r\n1:1|p  2:3|q | x\r\n\r\np x:red")?;
/// assert_eq!(cover::write(&problem)?, "p 2:3|q | x\np x:red\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The text would not read back as the same problem: a label or a colour does not display as a
/// name, or displays like another; there is no primary item; or an option is empty. Also fails
/// if the text does not fit in memory.
pub fn write<I: Display, O, C: Display>(problem: &Problem<I, O, C>) -> Result<String, Error> {
    let items = names(&problem.items.list, Error::DuplicateItem)?;
    names(&problem.colours.list, Error::DuplicateColor)?;
    let (mut words, mut secondary) = (Vec::new(), Vec::new());
    for (name, kind) in items.into_iter().zip(&problem.table.kinds) {
        match *kind {
            Kind::Secondary => secondary.push(name),
            Kind::ONCE => words.push(name),
            Kind::Primary { least, most } if least == most => words.push(format!("{most}|{name}")),
            Kind::Primary { least, most } => words.push(format!("{least}:{most}|{name}")),
        }
    }
    if words.is_empty() {
        return Err(Error::NoPrimaryItem);
    }
    if !secondary.is_empty() {
        words.push("|".into());
        words.append(&mut secondary);
    }
    let mut text = words.join(" ") + "\n";
    for (position, option) in problem.options().enumerate() {
        if option.items().len() == 0 {
            return Err(Error::EmptyOption(position));
        }
        let line = format!("{option}\n");
        text.try_reserve(line.len()).or(Err(Error::OutOfMemory))?;
        text += &line;
    }
    Ok(text)
}

/// The labels as names, which must all differ.
fn names(labels: &[impl Display], twice: fn(String) -> Error) -> Result<Vec<String>, Error> {
    let names: Vec<_> = labels.iter().map(ToString::to_string).collect();
    let mut seen = HashSet::new();
    for name in &names {
        if !seen.insert(check_name(name)?) {
            return Err(twice(quote(name)));
        }
    }
    drop(seen);
    Ok(names)
}

//! Writes a problem as text.

use alloc::string::String;
use core::fmt::Display;

use super::check_name;
use super::reader::read;
use crate::cover::Problem;
use crate::cover::allocation::append;
use crate::cover::error::{Error, quote};
use crate::cover::labels::Labels;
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
/// name, or displays like another; there is no primary item; an option is empty; or there is
/// none, and the names look like a matrix. Also fails if the text does not fit in memory.
pub fn write<I: Display, O, C: Display>(problem: &Problem<I, O, C>) -> Result<String, Error> {
    check_names(&problem.items.list, Error::DuplicateItem)?;
    check_names(&problem.colours.list, Error::DuplicateColor)?;
    let (items, mut text) = (problem.items().zip(&problem.table.kinds), String::new());
    for (name, kind) in items.clone() {
        match *kind {
            Kind::Secondary => Ok(()),
            Kind::ONCE => append(&mut text, format_args!("{name} ")),
            Kind::Primary { least, most } if least == most => {
                append(&mut text, format_args!("{most}|{name} "))
            }
            Kind::Primary { least, most } => {
                append(&mut text, format_args!("{least}:{most}|{name} "))
            }
        }?;
    }
    text.pop().ok_or(Error::NoPrimaryItem)?;
    let mut gap = " | ";
    for (name, _) in items.filter(|(_, kind)| **kind == Kind::Secondary) {
        append(&mut text, format_args!("{gap}{name}"))?;
        gap = " ";
    }
    append(&mut text, '\n')?;
    for (position, option) in problem.options().enumerate() {
        if option.items().len() == 0 {
            return Err(Error::EmptyOption(position));
        }
        append(&mut text, format_args!("{option}\n"))?;
    }
    if problem.options().len() == 0
        && let Err(error) = read(&text)
    {
        return Err(match error.kind() {
            Error::OutOfMemory => Error::OutOfMemory,
            _ => Error::NoOption,
        });
    }
    Ok(text)
}

/// Checks that the labels display as names, all different.
fn check_names(labels: &[impl Display], twice: fn(String) -> Error) -> Result<(), Error> {
    let mut seen = Labels::default();
    for label in labels {
        let mut name = String::new();
        append(&mut name, label)?;
        if seen.number(check_name(&name)?).is_some() {
            return Err(twice(quote(&name)));
        }
        seen.push(name)?;
    }
    Ok(())
}

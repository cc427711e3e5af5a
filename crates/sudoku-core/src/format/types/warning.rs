//! What a reader has to say of a record that it did read.

use core::fmt;

/// A reason to doubt that a [`Record`](crate::format::Record) is all that its text meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// Its title, author or comment had bytes that are not UTF-8.
    NotUtf8,
    /// It has a drawing that belongs to no rule that was read.
    DrawnRule,
    /// It came from a link whose address names a variant.
    VariantLink,
    /// Its first row may be a header: it stood where a Markdown table has one, or it counts off the
    /// columns and clashes with them.
    HeaderRow,
    /// The solution that an editor stored breaks the rules that were read.
    WrongSolution,
    /// The rules that were read allow other solutions than the one that an editor stored.
    OtherSolutions,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotUtf8 => "some text is not UTF-8, and was replaced",
            Self::DrawnRule => "a drawn line, cage or shape may be a rule that was not read",
            Self::VariantLink => "the link names a variant, but only its digits were read",
            Self::WrongSolution => "the stored solution breaks the rules that were read",
            Self::OtherSolutions => {
                "the stored solution is not the only one, so a rule may not have been read"
            }
            Self::HeaderRow => "the first row may be a header, with the grid one row short",
        })
    }
}

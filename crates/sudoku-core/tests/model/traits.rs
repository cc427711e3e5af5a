//! The traits that the public types promise. A broken promise does not compile.

use std::{error::Error, fmt::Debug, hash::Hash};

use sudoku_core::explain::{
    self, Case, Cause, Fact, Impasse, Inference, Method, Mistake, Premise, Uniqueness, Why,
};
use sudoku_core::format::{self, Alphabet, Format, Reader, Record, Writer};
use sudoku_core::render::{self, CellNames, Picture, Wording};
use sudoku_core::*;

const fn shared<T: Send + Sync + Debug + 'static>() {}
const fn cloned<T: Send + Sync + Debug + Clone + 'static>() {}
const fn value<T: Send + Sync + Debug + Clone + Eq + Hash + 'static>() {}
const fn error<T: Send + Sync + Error + Clone + Eq + 'static>() {}

macro_rules! each {
    ($check:ident: $($type:ty),* $(,)?) => { const _: () = { $($check::<$type>();)* }; };
}

each!(value: Cell, Digit, Candidates, House, Layout, Sudoku, Puzzle, Board, Solution, Rule, Variant);
each!(value: Backend, Breach, Clash, Witnesses, Alphabet, Format, CellNames, Wording);
each!(value: Explanation, Hint, Mistake, Rating, Step, Technique, Method, Uniqueness, Why);
each!(value: Case, Cause, Fact, Impasse, Inference, Premise, explain::Leftover);
each!(value: generate::Symmetry, transform::Transformation, Record);
each!(cloned: Generator, Generator<Puzzle>, generate::Puzzles, render::Booklet);
each!(error: GenerateError, generate::UnknownSymmetry, transform::TransformationError);
each!(cloned: Batch, Solver, Explainer, Digits, Picture);
each!(shared: Solutions, TrySolutions, Reader<&'static [u8]>, Writer<String>);
each!(error: CheckError, ExplainError, LayoutError, MoveError, RangeError, SolveError, Stopped);
each!(error: explain::ParseRatingError, explain::UnknownTechnique, explain::VerifyError);
each!(error: explain::UnknownMethod);
each!(error: format::AlphabetError, format::ReadError, format::UnknownFormat, format::WriteError);
each!(error: render::UnknownCellNames, rule::Contradiction, rule::RuleError, rule::UnknownVariant);

#[test]
fn every_name_parses_back() {
    for &format in Format::ALL {
        assert_eq!(format.name().parse(), Ok(format));
    }
    for &technique in Technique::ALL {
        assert_eq!(technique.name().parse(), Ok(technique));
    }
    for &method in Method::ALL {
        assert_eq!(method.to_string().parse(), Ok(method));
    }
    for &names in CellNames::ALL {
        assert_eq!(names.name().parse(), Ok(names));
    }
    for &variant in Variant::ALL {
        assert_eq!(variant.name().parse(), Ok(variant));
    }
}

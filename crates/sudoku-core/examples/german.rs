//! Tells the pencil method in German, with the words in a Fluent file.
//!
//! `cargo run -p sudoku-core --example german [PUZZLE]`

use std::{env, error::Error};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use sudoku_core::Puzzle;
use sudoku_core::explain::Method;
use sudoku_core::render::{Catalogue, Message, Narrator, Wording};

const PUZZLE: &str =
    "000007004000006003860200000509082000640000080000000700000000042010030000703000009";

struct Fluent(FluentBundle<FluentResource>);

impl Fluent {
    fn new(language: &str, source: &str) -> Result<Self, Box<dyn Error>> {
        let resource = FluentResource::try_new(source.into()).map_err(|e| format!("{:?}", e.1))?;
        let mut bundle = FluentBundle::new(vec![language.parse()?]);
        // The marks that keep right-to-left text apart would show in a terminal.
        bundle.set_use_isolating(false);
        (bundle.add_resource(resource)).map_err(|errors| format!("{errors:?}"))?;
        Ok(Self(bundle))
    }
}

/// An argument `cells` becomes `$cells` for its words, and `$cells_count` to choose a plural by. A
/// message that the file lacks stays in English.
impl Catalogue for Fluent {
    fn text(&self, message: &Message<'_>) -> Option<String> {
        let pattern = self.0.get_message(message.id())?.value()?;
        let (mut arguments, mut errors) = (FluentArgs::new(), Vec::new());
        for argument in message.arguments() {
            let name = argument.name();
            arguments.set(name, argument.text());
            arguments.set(format!("{name}_count"), argument.value().count());
        }
        let text = (self.0).format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle: Puzzle = env::args().nth(1).as_deref().unwrap_or(PUZZLE).parse()?;
    let german = Fluent::new("de", include_str!("german.ftl"))?;
    let narrator = Narrator::new(Wording::PENCIL).catalogue(&german);
    for (number, step) in (1..).zip(&puzzle.explainer().method(Method::Pencil).explain()?) {
        println!("{number}. {}", narrator.step(step));
    }
    Ok(())
}

#[test]
fn no_phrase_of_the_pencil_method_is_left_in_english() -> Result<(), Box<dyn Error>> {
    let german = Fluent::new("de", include_str!("german.ftl"))?;
    let strict = |message: &Message<'_>| {
        Some(
            german
                .text(message)
                .unwrap_or_else(|| panic!("{}", message.id())),
        )
    };
    let narrator = Narrator::new(Wording::PENCIL).catalogue(&strict);
    let explainer = PUZZLE.parse::<Puzzle>()?.explainer();
    let explanation = explainer.method(Method::Pencil).explain()?;
    let text = String::from_iter(explanation.iter().map(|step| narrator.step(step)));
    assert!(
        text.starts_with("Ja oder nein? D2 sieht die 1 in H2,") && text.contains("Angenommen,")
    );
    Ok(())
}

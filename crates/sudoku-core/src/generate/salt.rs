//! Gives each request with a level or clues a seed of its own, so that one puzzle of a day does not
//! give away the solution of another.

use backtrack::Rng;

use super::request::Request;
use crate::Cell;

/// A seed that takes in numbers one by one, in the same way on every platform.
struct Salted(u64);

impl Salted {
    /// Takes in a list, and where it ends.
    fn add(&mut self, numbers: &mut dyn Iterator<Item = u64>) {
        for number in numbers.chain([u64::MAX]) {
            self.0 = Rng::stream(self.0, number).next_u64();
        }
    }

    fn name(&mut self, name: &str) {
        self.add(&mut name.bytes().map(u64::from));
    }

    fn cells(&mut self, cells: &[Cell]) {
        self.add(&mut (cells.iter()).map(|cell| (cell.row() << 8 | cell.column()) as u64));
    }
}

pub(super) fn seed_for(request: &Request, seed: u64) -> u64 {
    if !request.is_graded() {
        return seed;
    }
    let (mut salted, template) = (Salted(seed), &request.template);
    salted.name(request.level.map_or("", |level| level.name()));
    salted.name(request.technique.map_or("", |technique| technique.name()));
    salted.name(request.symmetry.name());
    salted.name(request.symmetry_of_clues().name());
    (request.clues.iter()).for_each(|clue| salted.name(clue.name()));
    let flags = [request.minimal, request.killer, request.jigsaw];
    salted.add(&mut flags.into_iter().map(u64::from));
    let givens = [request.givens.start(), request.givens.end()];
    salted.add(&mut (givens.into_iter()).map(|&count| count.min(template.values.len()) as u64));
    let ratings = (request.rating.iter()).flat_map(|range| [range.start(), range.end()]);
    salted.add(&mut ratings.map(|rating| rating.to_tenths().into()));
    if let Some(pattern) = &request.pattern {
        salted.add(&mut template.cells().map(|cell| pattern.contains(&cell).into()));
    }
    let boxes = (template.cells()).filter_map(|cell| template.layout().box_of(cell));
    salted.add(&mut boxes.map(|number| number as u64));
    salted.add(&mut template.start().map(|digits| digits.bits()));
    for rule in template.rules() {
        salted.name(rule.name());
        salted.cells(&rule.cells(template.layout()));
    }
    (template.custom_rules()).for_each(|rule| salted.name(rule.name()));
    salted.0
}

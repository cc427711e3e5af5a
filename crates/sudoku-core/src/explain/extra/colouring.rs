//! A digit's strong links split its places into two colours, of which exactly one is true.

use alloc::vec::Vec;

use grid_bitset::BitSet;

use super::each;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::{Pattern, Step, Technique};
use crate::{Candidates, House};

/// Houses, each with its two places for the digit.
type Links<const B: usize, const W: usize> = Vec<(House, BitSet<B, W>)>;

pub(crate) fn simple_colouring<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    for digit in Candidates::up_to(at.geometry.side) {
        sink.tick()?;
        let places = at.state.places[digit.index()];
        let houses = at.geometry.houses.iter();
        let mut links = Vec::from_iter(houses.map(|unit| (unit.house, unit.cells & places)));
        links.retain(|(_, ends)| ends.len() == 2);
        while let Some(root) = links.first().and_then(|(_, ends)| ends.first()) {
            let (colours, houses) = colour(root, &mut links);
            let [first, second] = colours.map(|cells| {
                (cells.iter()).fold(BitSet::EMPTY, |seen, cell| seen | at.geometry.peers[cell])
            });
            // A colour that sees itself is false. Failing that, whatever sees both colours is.
            let victims = if !colours[0].is_disjoint(first) {
                colours[0]
            } else if !colours[1].is_disjoint(second) {
                colours[1]
            } else {
                places & first & second
            };
            if !victims.is_empty() {
                let mut step = Step::new(Technique::SimpleColoring);
                for (house, ends) in houses {
                    step.rest_on_link(house, digit, at.geometry.cells(ends));
                }
                step.show(Pattern::Colouring {
                    colours: colours.map(|cells| each(at, cells, digit).collect()),
                });
                (step.candidates).extend(each(at, colours[0] | colours[1], digit));
                step.removals.extend(each(at, victims, digit));
                sink.offer(step)?;
            }
        }
    }
    Ok(())
}

/// Takes the links that hang together with `root`. Gives the two colours, and the
/// links that decide them.
fn colour<const B: usize, const W: usize>(
    root: usize,
    links: &mut Links<B, W>,
) -> ([BitSet<B, W>; 2], Links<B, W>) {
    let (mut colours, mut houses) = ([BitSet::EMPTY.with(root), BitSet::EMPTY], Vec::new());
    let mut coloured = colours[0];
    while let Some(next) = (links.iter()).position(|(_, ends)| !ends.is_disjoint(coloured)) {
        let (house, ends) = links.remove(next);
        if !ends.is_subset(coloured) {
            colours[usize::from(ends.is_disjoint(colours[1]))] |= ends - coloured;
            coloured |= ends;
            houses.push((house, ends));
        }
    }
    (colours, houses)
}

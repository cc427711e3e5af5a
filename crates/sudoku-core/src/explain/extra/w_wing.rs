//! Two cells with the same two candidates, which a strong link forbids to both hold one of them.

use grid_bitset::BitSet;

use super::{each, rest_on, seeing_all};
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::{Pattern, Step, Technique};

pub(crate) fn w_wing<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let (state, peers) = (at.state, &at.geometry.peers);
    let pairs = (state.blanks.iter()).filter(|&cell| state.candidates[cell].len() == 2);
    let mut pairs: BitSet<B, W> = pairs.collect();
    while let Some(first) = pairs.pop_first() {
        let digits = state.candidates[first];
        for second in pairs.iter().filter(|&at| state.candidates[at] == digits) {
            sink.tick()?;
            let wings = BitSet::EMPTY.with(first).with(second);
            for (linked, struck) in digits.iter().zip(digits.iter().rev()) {
                let victims = seeing_all(at, wings, state.places[struck.index()]);
                if victims.is_empty() {
                    continue;
                }
                let link = at.geometry.houses.iter().find_map(|unit| {
                    let ends = unit.cells & state.places[linked.index()];
                    let seen = ends.is_subset((peers[first] | peers[second]) - wings);
                    let both = !ends.is_disjoint(peers[first]) && !ends.is_disjoint(peers[second]);
                    (ends.len() == 2 && seen && both).then_some((unit.house, ends))
                });
                if let Some((house, ends)) = link {
                    let mut step = Step::new(Technique::WWing);
                    rest_on(&mut step, at, wings);
                    step.rest_on_link(house, linked, at.geometry.cells(ends));
                    step.show(Pattern::Wing {
                        pivot: None,
                        pincers: [first, second].map(|cell| at.geometry.cell(cell)),
                        digit: struck,
                    });
                    step.candidates.extend(each(at, ends, linked));
                    step.removals.extend(each(at, victims, struck));
                    sink.offer(step)?;
                }
            }
        }
    }
    Ok(())
}

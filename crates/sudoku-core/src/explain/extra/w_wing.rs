//! Two cells with the same two candidates, which a strong link forbids to both hold one of them.

use alloc::vec::Vec;

use super::store::{Link, Store};
use crate::explain::cells::Cells;
use crate::explain::sink::{Flow, Sink};
use crate::explain::{Pattern, Step, Technique};

pub(crate) fn w_wing(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    let pairs = Vec::from_iter(store.bivalue_cells());
    for (n, &first) in pairs.iter().enumerate() {
        let digits = store.candidates[first];
        for &second in pairs[n + 1..]
            .iter()
            .filter(|&&cell| store.candidates[cell] == digits)
        {
            sink.tick()?;
            let wings = Cells::one(first) | &Cells::one(second);
            let [here, there] = [first, second].map(|cell| &store.peers[cell] - &wings);
            for (linked, struck) in digits.iter().zip(digits.iter().rev()) {
                let victims = store.seeing_all(&wings, store.places(struck));
                let joins = |link: &&Link| {
                    let [a, b] = &link.ends;
                    link.digit == linked
                        && (a.is_subset(&here) && b.is_subset(&there)
                            || b.is_subset(&here) && a.is_subset(&there))
                };
                if !victims.is_empty()
                    && let Some(link) = store.links().iter().find(joins)
                {
                    let mut step = Step::new(Technique::WWing);
                    store.rest_on_cells(&mut step, &wings);
                    store.rest_on_house(&mut step, link.house, linked);
                    step.show(Pattern::Wing {
                        pivot: None,
                        pincers: [first, second].map(|cell| store.cell(cell)),
                        digit: struck,
                    });
                    store.list(&mut step.removals, &victims, struck);
                    sink.offer(step)?;
                }
            }
        }
    }
    Ok(())
}

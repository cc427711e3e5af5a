//! A cycle as one walk round its loop.

use crate::explain::{AlmostLockedSet, Basis, Case, Cause, Inference, Node, Pattern, StrongLink};

/// The loop that two cases walk in opposite directions, with so many `nodes`. The first case starts
/// from a true node.
pub(super) fn pattern(cases: &[Case], nodes: usize) -> Pattern {
    let ring = &cases[0].inferences[..nodes];
    let link = |(from, to, cause): (&Inference, &Inference, &Cause)| {
        let [from, to] = [from, to].map(|end| end.fact.candidate());
        let basis = match *cause {
            Cause::LastInHouse(house) => Basis::House(house),
            _ => Basis::Set(AlmostLockedSet {
                cells: [from.0].into(),
                digits: [from.1, to.1].into_iter().collect(),
            }),
        };
        let ends = [from, to].map(|(cell, digit)| Node {
            digit,
            cells: [cell].into(),
        });
        StrongLink { ends, basis }
    };
    let closing = (&ring[nodes - 1], &ring[0], &cases[1].inferences[1].cause);
    let rest = (ring[1..].chunks_exact(2)).map(|pair| (&pair[0], &pair[1], &pair[1].cause));
    Pattern::Chain {
        links: [closing].into_iter().chain(rest).map(link).collect(),
        is_loop: true,
    }
}

//! An alternating inference chain in words: a sentence for each strong link.

use alloc::{string::String, vec::Vec};

use super::phrases::{Or, Phraser, sentences};
use crate::explain::{Basis, Case, Node, Pattern, StrongLink};
use crate::{Candidates, Step, Technique};

/// The cases to tell and to draw. Those of a cycle walk one loop twice, which its pattern does once.
pub(super) fn told_cases(step: &Step) -> &[Case] {
    match step.pattern() {
        Some(Pattern::Chain { .. }) => &[],
        _ => &step.cases,
    }
}

impl Phraser<'_> {
    pub(super) fn chain(&self, step: &Step, links: &[StrongLink], is_loop: bool) -> Option<String> {
        let (first, last) = (&links.first()?.ends[0], &links.last()?.ends[1]);
        let struck = Candidates::from_iter(step.removals.iter().map(|removal| removal.1));
        if step.technique == Technique::RemotePair {
            let cells = Vec::from_iter(links.iter().flat_map(|link| &link.ends[0].cells).copied());
            return Some(
                self.remote_pair(&cells, links[0].ends.iter().map(|end| end.digit).collect()),
            );
        }
        let denial = |node: &Node| self.none_is(&node.cells, node.digit);
        let claim = |node: &Node| self.lies_in(node.digit, Or(&node.cells));
        let (mut all, mut has_set) = (Vec::new(), false);
        for StrongLink {
            ends: [from, to],
            basis,
        } in links
        {
            let result = match basis {
                &Basis::House(house) => self.house_takes(house, to.digit, Or(&to.cells)),
                Basis::Set(set) if set.cells.len() == 1 => self.cell_takes(to.digit),
                Basis::Set(set) => {
                    has_set = true;
                    self.set_takes(
                        &set.cells,
                        set.digits - from.digit.into(),
                        to.digit,
                        Or(&to.cells),
                    )
                }
            };
            all.push(match all.is_empty() {
                true => self.first_link(&denial(from), &result),
                false => self.next_link(&denial(from), &result),
            });
        }
        if is_loop {
            all.push(self.chain_closes(&denial(first)));
            all.extend(has_set.then(|| self.sets_in_loop()));
        } else {
            all.push(match first == last {
                true => self.chain_returns(&claim(first)),
                false => self.chain_ends(&claim(first), &claim(last)),
            });
            let others = struck - first.digit.into() - last.digit.into();
            all.extend((has_set && !others.is_empty()).then(|| self.outer_sets_share(others)));
        }
        Some(sentences(all))
    }
}

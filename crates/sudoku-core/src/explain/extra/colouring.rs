//! Strong links split candidates into clusters of two colours, of which exactly one is true.

use alloc::{vec, vec::Vec};

use super::store::Store;
use crate::explain::cells::Cells;
use crate::explain::sink::{Flow, Halt, Sink};
use crate::explain::{Pattern, Step, Technique};
use crate::{Candidates, Cell, Digit};

/// A cell and a digit.
type Mark = (usize, Digit);

/// Exactly one of two candidates is true, because of a house or else of their cell.
struct Pair {
    house: Option<usize>,
    ends: [Mark; 2],
}

struct Colour {
    marks: Vec<Mark>,
    /// By digit, the places that are false if this colour is true.
    struck: Vec<Cells>,
}

struct Cluster {
    colours: [Colour; 2],
    /// The links that decide them.
    pairs: Vec<Pair>,
}

pub(crate) fn simple_colouring(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    for digit in store.digits() {
        for cluster in clusters(store, digit.into(), sink)? {
            cluster.conclude(store, Technique::SimpleColoring, digit.into(), sink)?;
        }
    }
    Ok(())
}

/// Colours all digits at once, through cells with two candidates.
pub(crate) fn medusa(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    for cluster in clusters(store, store.digits(), sink)? {
        if cluster.pairs.len() > 1 && cluster.pairs.iter().any(|pair| pair.house.is_none()) {
            cluster.conclude(store, Technique::Medusa, store.digits(), sink)?;
        }
    }
    Ok(())
}

/// A colour that sees both colours of another cluster is false. Where it sees one, one of their
/// opposites is true.
pub(crate) fn multi_colouring(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    for digit in store.digits() {
        let all = clusters(store, digit.into(), sink)?;
        for (n, second) in all.iter().enumerate() {
            for first in &all[..n] {
                sink.tick()?;
                let mut offer = |pair: [&Cluster; 2], i: usize, removals: Vec<_>| {
                    let mut step = Step::new(Technique::MultiColoring);
                    pair.iter()
                        .for_each(|cluster| cluster.support(store, &mut step));
                    let clusters = pair.map(|one| [i, 1 - i].map(|i| one.colours[i].listed(store)));
                    step.show(Pattern::Clusters { clusters });
                    sink.offer(Step { removals, ..step })
                };
                let mut removals = Vec::new();
                for i in 0..2 {
                    for pair @ [one, other] in [[first, second], [second, first]] {
                        if other
                            .colours
                            .iter()
                            .all(|colour| one.colours[i].strikes(colour))
                        {
                            offer(pair, i, one.colours[i].listed(store))?;
                        }
                    }
                    for j in (0..2).filter(|&j| first.colours[i].strikes(&second.colours[j])) {
                        let [a, b] = [&first.colours[1 - i], &second.colours[1 - j]];
                        let victims = &a.struck[digit.index()] & &b.struck[digit.index()];
                        store.list(&mut removals, &victims, digit);
                    }
                }
                if !removals.is_empty() {
                    offer([first, second], 0, removals)?;
                }
            }
        }
    }
    Ok(())
}

/// The clusters of the links among `digits`.
fn clusters(store: &Store, digits: Candidates, sink: &mut Sink<'_>) -> Result<Vec<Cluster>, Halt> {
    let mut pairs = Vec::new();
    for link in store
        .links()
        .iter()
        .filter(|link| digits.contains(link.digit))
    {
        let ends = [0, 1].map(|end| (link.ends[end].first().unwrap_or(0), link.digit));
        pairs.push(Pair {
            house: Some(link.house),
            ends,
        });
    }
    for cell in store.bivalue_cells() {
        let own = store.candidates[cell] & digits;
        if let (2, Some(a), Some(b)) = (own.len(), own.first(), own.last()) {
            pairs.push(Pair {
                house: None,
                ends: [(cell, a), (cell, b)],
            });
        }
    }
    let (mut all, mut colour_of) = (Vec::new(), vec![None; store.side.pow(3)]);
    let index = |(cell, digit): Mark| cell * store.side + digit.index();
    while let Some(root) = pairs.first().map(|pair| pair.ends[0]) {
        let (mut marks, mut used) = ([vec![root], Vec::new()], Vec::new());
        colour_of[index(root)] = Some(false);
        while let Some(next) = (pairs.iter())
            .position(|pair| pair.ends.iter().any(|&end| colour_of[index(end)].is_some()))
        {
            sink.tick()?;
            let pair = pairs.remove(next);
            let (new, colour) = match pair.ends.map(|end| colour_of[index(end)]) {
                [Some(colour), None] => (pair.ends[1], !colour),
                [None, Some(colour)] => (pair.ends[0], !colour),
                _ => continue,
            };
            colour_of[index(new)] = Some(colour);
            marks[usize::from(colour)].push(new);
            used.push(pair);
        }
        let colours = marks.map(|marks| Colour::new(store, marks));
        all.push(Cluster {
            colours,
            pairs: used,
        });
    }
    Ok(all)
}

impl Colour {
    fn new(store: &Store, marks: Vec<Mark>) -> Self {
        let mut struck = vec![Cells::default(); store.side];
        for &(cell, digit) in &marks {
            struck[digit.index()] |= &(store.places(digit) & &store.peers[cell]);
            for other in store.candidates[cell] - digit.into() {
                struck[other.index()].insert(cell);
            }
        }
        Self { marks, struck }
    }

    fn strikes(&self, other: &Self) -> bool {
        (other.marks.iter()).any(|&(cell, digit)| self.struck[digit.index()].contains(cell))
    }

    /// A cell that this colour would leave with no candidate.
    fn emptied(&self, store: &Store) -> Option<usize> {
        let is_struck = |cell: usize| {
            store.candidates[cell]
                .iter()
                .all(|digit| self.struck[digit.index()].contains(cell))
        };
        store.blanks.iter().find(|&cell| is_struck(cell))
    }

    fn listed(&self, store: &Store) -> Vec<(Cell, Digit)> {
        let mut marks = Vec::from_iter(
            self.marks
                .iter()
                .map(|&(cell, digit)| (store.cell(cell), digit)),
        );
        tiny_sort::unstable::sort(&mut marks);
        marks
    }
}

impl Cluster {
    fn support(&self, store: &Store, step: &mut Step) {
        for pair in &self.pairs {
            match pair.house {
                Some(house) => store.rest_on_house(step, house, pair.ends[0].1),
                None => store.rest_on_cells(step, &Cells::one(pair.ends[0].0)),
            }
        }
    }

    /// A colour that contradicts itself is false. Failing that, whatever both colours strike is.
    fn conclude(
        &self,
        store: &Store,
        technique: Technique,
        digits: Candidates,
        sink: &mut Sink<'_>,
    ) -> Flow {
        let (mut step, [a, b]) = (Step::new(technique), &self.colours);
        let emptied =
            |colour: &Colour| (technique == Technique::Medusa).then(|| colour.emptied(store))?;
        if let Some(wrong) = [a, b].into_iter().find(|colour| colour.strikes(colour)) {
            step.removals = wrong.listed(store);
        } else if let Some((wrong, cell)) = [a, b]
            .into_iter()
            .find_map(|one| Some((one, emptied(one)?)))
        {
            step.removals = wrong.listed(store);
            store.rest_on_cells(&mut step, &Cells::one(cell));
        } else {
            for digit in digits {
                let victims = &a.struck[digit.index()] & &b.struck[digit.index()];
                store.list(&mut step.removals, &victims, digit);
            }
        }
        if step.removals.is_empty() {
            return Ok(());
        }
        self.support(store, &mut step);
        tiny_sort::unstable::sort(&mut step.candidates);
        step.show(Pattern::Colouring {
            colours: [a, b].map(|colour| colour.listed(store)),
        });
        sink.offer(step)
    }
}

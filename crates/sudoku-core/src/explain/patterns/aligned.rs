//! Aligned exclusion: two or three cells must leave each of their common peers a candidate.

use grid_bitset::BitSet;
use smallvec::SmallVec;

use super::drafting::several;
use crate::Candidates;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::{Pattern, Step, Technique};

pub(crate) fn aligned_pair<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let (candidates, peers) = (&at.state.candidates, &at.geometry.peers);
    let (small, changed) = (at.cells_with_up_to(2), at.changed_cells(sink));
    let mut later = at.state.blanks;
    while let Some(a) = later.pop_first() {
        sink.tick()?;
        let fresh = fresh_partners(at, changed, changed.contains(a), small & peers[a]);
        for b in later & fresh & seeing_two(at, small & peers[a]) {
            let guards = small & peers[a] & peers[b];
            let mut possible = [Candidates::EMPTY; 2];
            for x in candidates[a] {
                let clash = if peers[a].contains(b) {
                    x.into()
                } else {
                    Candidates::EMPTY
                };
                let ys = spared(
                    guards.iter().map(|guard| candidates[guard]),
                    x.into(),
                    candidates[b] - clash,
                );
                if !ys.is_empty() {
                    possible[0].insert(x);
                    possible[1] |= ys;
                }
            }
            offer(Technique::AlignedPair, &[a, b], &possible, guards, at, sink)?;
        }
    }
    Ok(())
}

/// One of the three cells has at most three candidates, and is a peer of another.
pub(crate) fn aligned_triple<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let peers = &at.geometry.peers;
    let (small, changed) = (at.cells_with_up_to(3), at.changed_cells(sink));
    let mut later = at.state.blanks;
    while let Some(a) = later.pop_first() {
        let mut seconds = later & seeing_two(at, small & peers[a]);
        while let Some(b) = seconds.pop_first() {
            let guards = small & peers[a] & peers[b];
            let has_changed = changed.contains(a) || changed.contains(b);
            let mut thirds = seconds & fresh_partners(at, changed, has_changed, guards);
            if !peers[a].contains(b) || !small.contains(a) && !small.contains(b) {
                let joined = |cell| peers[cell] & if small.contains(cell) { thirds } else { small };
                thirds &= joined(a) | joined(b);
            }
            if thirds.is_empty() {
                continue;
            }
            for c in thirds & seeing_two(at, guards) {
                sink.tick()?;
                let (cells, guards) = ([a, b, c], guards & peers[c]);
                let possible = possible_in_triple(at, cells, guards);
                offer(
                    Technique::AlignedTriple,
                    &cells,
                    &possible,
                    guards,
                    at,
                    sink,
                )?;
            }
        }
    }
    Ok(())
}

/// The digits of each cell that are part of some way to fill all three.
fn possible_in_triple<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    [a, b, c]: [usize; 3],
    guards: BitSet<B, W>,
) -> [Candidates; 3] {
    let all = [a, b, c].map(|cell| at.state.candidates[cell]);
    // Only a guard with no digit of its own can be left without one.
    let digits = all[0] | all[1] | all[2];
    let guards = guards.iter().map(|guard| at.state.candidates[guard]);
    let guards: SmallVec<[_; 8]> = guards.filter(|guard| guard.is_subset(digits)).collect();
    let clash = |from: usize, to, digit: Candidates| {
        if at.geometry.peers[from].contains(to) {
            digit
        } else {
            Candidates::EMPTY
        }
    };
    let mut possible = [Candidates::EMPTY; 3];
    for x in all[0].iter().map(Candidates::from) {
        for y in (all[1] - clash(a, b, x)).iter().map(Candidates::from) {
            let zs = spared(
                guards.iter().copied(),
                x | y,
                all[2] - clash(a, c, x) - clash(b, c, y),
            );
            if !zs.is_empty() {
                possible = [possible[0] | x, possible[1] | y, possible[2] | zs];
                if possible[2] == all[2] && possible[1] == all[1] {
                    break;
                }
            }
        }
    }
    possible
}

/// The cells that may end an alignment which was not there before: any, if one of the cells so far
/// `has_changed`, else those that have changed or that see one of `guards` that has.
fn fresh_partners<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    changed: BitSet<B, W>,
    has_changed: bool,
    guards: BitSet<B, W>,
) -> BitSet<B, W> {
    if has_changed {
        at.state.blanks
    } else {
        changed | at.peers_of_any(changed & guards)
    }
}

/// The cells that are peers of at least two of `cells`.
fn seeing_two<const B: usize, const W: usize>(
    at: Position<'_, B, W>,
    cells: BitSet<B, W>,
) -> BitSet<B, W> {
    let (mut once, mut twice) = (BitSet::EMPTY, BitSet::EMPTY);
    if several(cells) {
        for cell in cells {
            twice |= once & at.geometry.peers[cell];
            once |= at.geometry.peers[cell];
        }
    }
    twice
}

/// Those of `choices` that, beside the digits `taken`, leave each of `guards` a candidate.
fn spared(
    guards: impl Iterator<Item = Candidates>,
    taken: Candidates,
    choices: Candidates,
) -> Candidates {
    guards.fold(choices, |choices, guard| match guard - taken {
        Candidates::EMPTY => Candidates::EMPTY,
        left if left.single().is_some() => choices - left,
        _ => choices,
    })
}

fn offer<const B: usize, const W: usize>(
    technique: Technique,
    cells: &[usize],
    possible: &[Candidates],
    guards: BitSet<B, W>,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let candidates = &at.state.candidates;
    if cells
        .iter()
        .zip(possible)
        .all(|(&cell, &left)| candidates[cell] == left)
    {
        return Ok(());
    }
    let mut step = Step::new(technique);
    let all = (cells.iter()).fold(Candidates::EMPTY, |all, &cell| all | candidates[cell]);
    at.rest_on_cells(&mut step, cells.iter().copied());
    let guards = BitSet::from_iter(guards.iter().filter(|&at| candidates[at].is_subset(all)));
    at.rest_on_cells(&mut step, guards);
    step.show(Pattern::Aligned {
        cells: cells.iter().map(|&cell| at.geometry.cell(cell)).collect(),
        peers: at.geometry.cells(guards),
    });
    for (&cell, &left) in cells.iter().zip(possible) {
        at.strike(&mut step, BitSet::EMPTY.with(cell), candidates[cell] - left);
    }
    sink.offer(step)
}

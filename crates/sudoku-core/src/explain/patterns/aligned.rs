//! Aligned exclusion: two or three cells must leave each of their common peers a candidate.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::Sets;
use crate::Candidates;
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::width::Set;
use crate::explain::{Pattern, Step, Technique};

pub(crate) fn aligned_pair<S: Set>(sets: &Sets<'_, S>, sink: &mut Sink<'_>) -> Flow {
    let (candidates, peers) = (sets.candidates, sets.peers);
    let (small, changed) = (sets.cells_with_up_to(2), sets.changed_cells(sink));
    let mut later = sets.blanks.clone();
    while let Some(a) = later.pop_first() {
        sink.tick()?;
        let near = small.and(&peers[a]);
        let fresh = fresh_partners(sets, &changed, changed.contains(a), &near);
        for b in later.and(&fresh).and(&seeing_two(sets, &near)).iter() {
            let guards = near.and(&peers[b]);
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
            offer(
                Technique::AlignedPair,
                &[a, b],
                &possible,
                &guards,
                sets,
                sink,
            )?;
        }
    }
    Ok(())
}

/// One of the three cells has at most three candidates, and is a peer of another.
pub(crate) fn aligned_triple<S: Set>(sets: &Sets<'_, S>, sink: &mut Sink<'_>) -> Flow {
    let peers = sets.peers;
    let (small, changed) = (sets.cells_with_up_to(3), sets.changed_cells(sink));
    let mut later = sets.blanks.clone();
    while let Some(a) = later.pop_first() {
        let near = small.and(&peers[a]);
        let mut seconds = later.and(&seeing_two(sets, &near));
        while let Some(b) = seconds.pop_first() {
            let guards = near.and(&peers[b]);
            let has_changed = changed.contains(a) || changed.contains(b);
            let mut thirds = seconds.and(&fresh_partners(sets, &changed, has_changed, &guards));
            if !peers[a].contains(b) || !small.contains(a) && !small.contains(b) {
                let joined = |cell: usize| {
                    peers[cell].and(if small.contains(cell) {
                        &thirds
                    } else {
                        &small
                    })
                };
                thirds = thirds.and(&joined(a).or(&joined(b)));
            }
            if thirds.is_empty() {
                continue;
            }
            for c in thirds.and(&seeing_two(sets, &guards)).iter() {
                sink.tick()?;
                let (cells, guards) = ([a, b, c], guards.and(&peers[c]));
                let possible = possible_in_triple(sets, cells, &guards);
                offer(
                    Technique::AlignedTriple,
                    &cells,
                    &possible,
                    &guards,
                    sets,
                    sink,
                )?;
            }
        }
    }
    Ok(())
}

/// The digits of each cell that are part of some way to fill all three.
fn possible_in_triple<S: Set>(
    sets: &Sets<'_, S>,
    [a, b, c]: [usize; 3],
    guards: &S,
) -> [Candidates; 3] {
    let all = [a, b, c].map(|cell| sets.candidates[cell]);
    // Only a guard with no digit of its own can be left without one.
    let digits = all[0] | all[1] | all[2];
    let guards = guards.iter().map(|guard| sets.candidates[guard]);
    let guards: SmallVec<[_; 8]> = guards.filter(|guard| guard.is_subset(digits)).collect();
    let clash = |from: usize, to, digit: Candidates| {
        if sets.peers[from].contains(to) {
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
fn fresh_partners<S: Set>(sets: &Sets<'_, S>, changed: &S, has_changed: bool, guards: &S) -> S {
    if has_changed {
        sets.blanks.clone()
    } else {
        (changed.and(guards).iter()).fold(changed.clone(), |all, cell| all.or(&sets.peers[cell]))
    }
}

/// The cells that are peers of at least two of `cells`.
fn seeing_two<S: Set>(sets: &Sets<'_, S>, cells: &S) -> S {
    let (mut once, mut twice) = (S::default(), S::default());
    if cells.has_more_than(1) {
        for cell in cells.iter() {
            twice = twice.or(&once.and(&sets.peers[cell]));
            once = once.or(&sets.peers[cell]);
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

fn offer<S: Set>(
    technique: Technique,
    cells: &[usize],
    possible: &[Candidates],
    guards: &S,
    sets: &Sets<'_, S>,
    sink: &mut Sink<'_>,
) -> Flow {
    let candidates = sets.candidates;
    if cells
        .iter()
        .zip(possible)
        .all(|(&cell, &left)| candidates[cell] == left)
    {
        return Ok(());
    }
    write(technique, cells, possible, guards.list(), sets.at, sink)
}

fn write(
    technique: Technique,
    cells: &[usize],
    possible: &[Candidates],
    mut guards: Vec<usize>,
    at: Position<'_>,
    sink: &mut Sink<'_>,
) -> Flow {
    let (candidates, mut step) = (&at.state.candidates, Step::new(technique));
    let all = (cells.iter()).fold(Candidates::EMPTY, |all, &cell| all | candidates[cell]);
    guards.retain(|&guard| candidates[guard].is_subset(all));
    at.rest_on_cells(&mut step, cells);
    at.rest_on_cells(&mut step, &guards);
    step.show(Pattern::Aligned {
        cells: at.geometry.cells(cells),
        peers: at.geometry.cells(&guards),
    });
    for (&cell, &left) in cells.iter().zip(possible) {
        at.strike(&mut step, &[cell], candidates[cell] - left);
    }
    sink.offer(step)
}

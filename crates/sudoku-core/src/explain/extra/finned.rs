//! Fish with spare places, the fins. Either a fin is true or the fish is, so a candidate goes if the
//! fish would remove it and it sees every fin.

use alloc::vec::Vec;

use grid_bitset::BitSet;

use super::{each, seeing_all};
use crate::explain::sink::{Flow, Position, Sink};
use crate::explain::state::Unit;
use crate::explain::{Step, Technique};
use crate::{Candidates, Digit};

/// What is left of a fish without its fins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Each base line has two places or more.
    Finned,
    /// Some base line has fewer.
    Sashimi,
}

pub(crate) fn finned_fish<const B: usize, const W: usize>(
    technique: Technique,
    size: usize,
    shape: Shape,
    at: Position<'_, B, W>,
    sink: &mut Sink<'_>,
) -> Flow {
    let side = at.geometry.side;
    let (rows, columns) = at.geometry.houses[..2 * side].split_at(side);
    for digit in Candidates::up_to(side) {
        for (lines, crossing) in [(rows, columns), (columns, rows)] {
            let mut fish = Fish {
                at,
                technique,
                size,
                shape,
                digit,
                places: at.state.places[digit.index()],
                crossing,
                base: Vec::new(),
                cover: Vec::new(),
            };
            fish.choose_base(lines, BitSet::EMPTY, sink)?;
        }
    }
    Ok(())
}

struct Fish<'a, const B: usize, const W: usize> {
    at: Position<'a, B, W>,
    technique: Technique,
    size: usize,
    shape: Shape,
    digit: Digit,
    places: BitSet<B, W>,
    crossing: &'a [Unit<B, W>],
    base: Vec<&'a Unit<B, W>>,
    cover: Vec<&'a Unit<B, W>>,
}

impl<'a, const B: usize, const W: usize> Fish<'a, B, W> {
    /// `body` has the places of the base lines so far.
    fn choose_base(
        &mut self,
        lines: &'a [Unit<B, W>],
        body: BitSet<B, W>,
        sink: &mut Sink<'_>,
    ) -> Flow {
        if self.base.len() == self.size {
            return self.choose_cover(self.crossing, body, self.places - body, sink);
        }
        for (n, line) in lines.iter().enumerate() {
            if (line.cells & self.places).len() > 1 {
                self.base.push(line);
                self.choose_base(&lines[n + 1..], body | line.cells & self.places, sink)?;
                self.base.pop();
            }
        }
        Ok(())
    }

    /// Makes each crossing line a cover line, or its places fins. `exposed` sees all fins so far.
    fn choose_cover(
        &mut self,
        lines: &'a [Unit<B, W>],
        body: BitSet<B, W>,
        mut exposed: BitSet<B, W>,
        sink: &mut Sink<'_>,
    ) -> Flow {
        sink.tick()?;
        for (n, line) in lines.iter().enumerate() {
            if exposed.is_empty() {
                return Ok(());
            }
            if self.cover.len() < self.size && !line.cells.is_disjoint(body) {
                self.cover.push(line);
                self.choose_cover(&lines[n + 1..], body, exposed, sink)?;
                self.cover.pop();
            }
            exposed = seeing_all(self.at, line.cells & body, exposed);
        }
        let covered = (self.cover.iter()).fold(BitSet::EMPTY, |all, line| all | line.cells);
        let is_thin = |line: &&Unit<B, W>| (line.cells & body & covered).len() < 2;
        let victims = exposed & covered;
        if self.cover.len() < self.size
            || victims.is_empty()
            || body.is_subset(covered)
            || self.base.iter().any(is_thin) != (self.shape == Shape::Sashimi)
        {
            return Ok(());
        }
        let mut step = Step::new(self.technique);
        let cells = |set| self.at.geometry.cells(set);
        for line in &self.base {
            step.rest_on_link(line.house, self.digit, cells(line.cells & body));
        }
        step.houses.extend(self.cover.iter().map(|line| line.house));
        step.show_fish(self.digit, cells(body - covered));
        step.candidates.extend(each(self.at, body, self.digit));
        step.removals.extend(each(self.at, victims, self.digit));
        sink.offer(step)
    }
}

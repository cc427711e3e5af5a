//! Takes givens away while one solution is left.

use alloc::vec::Vec;

use backtrack::{Meter, Stopped};

use super::classic::Classic;
use super::givens::Givens;
use super::oracle::{Oracle, start};
use super::symmetry::Orbit;
use crate::solve::Compiled;
use crate::{Candidates, Digit};

/// Runs `job` on the givens `values`, whose one solution is `grid`, with a test that is exact.
pub(super) fn with_givens<R>(
    oracle: &Oracle,
    values: &[u8],
    grid: &[u8],
    job: impl FnOnce(&mut dyn Givens) -> R,
) -> R {
    match oracle {
        Oracle::Classic(backend) => job(&mut Classic::new(*backend, values, grid)),
        Oracle::General(compiled, marks) => job(&mut Searched {
            compiled,
            marks,
            grid,
            open: start(values, marks).collect(),
        }),
    }
}

/// Blanks each of `orbits` in turn that can go, in `values` too, as long as `floor` givens are left.
pub(super) fn dig(
    givens: &mut dyn Givens,
    values: &mut [u8],
    orbits: &[Orbit],
    floor: usize,
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let mut dig = Dig::new(values, floor);
    while let Some(cell) = dig.next_cell(orbits) {
        let is_removed = givens.remove(cell, meter)?;
        dig.advance(is_removed, givens, values, orbits);
    }
    Ok(())
}

/// How far [`dig`] has come, so that it can wait for an answer.
pub(super) struct Dig {
    /// The number of the orbit, and how many of its cells have gone.
    orbit: usize,
    gone: usize,
    /// The givens above the floor.
    spare: usize,
}

impl Dig {
    pub(super) fn new(values: &[u8], floor: usize) -> Self {
        Self {
            orbit: 0,
            gone: 0,
            spare: count(values).saturating_sub(floor),
        }
    }

    /// The cell to try to remove.
    #[inline]
    pub(super) fn next_cell(&mut self, orbits: &[Orbit]) -> Option<usize> {
        while orbits.get(self.orbit)?.len() > self.spare {
            self.orbit += 1;
        }
        Some(orbits[self.orbit][self.gone].into())
    }

    /// Goes on after the [next cell](Self::next_cell) was tried.
    #[inline]
    pub(super) fn advance(
        &mut self,
        is_removed: bool,
        givens: &mut dyn Givens,
        values: &mut [u8],
        orbits: &[Orbit],
    ) {
        let orbit = &orbits[self.orbit];
        if !is_removed {
            orbit[..self.gone]
                .iter()
                .for_each(|&cell| givens.restore(cell.into()));
        } else if self.gone + 1 == orbit.len() {
            blank(values, orbit);
            self.spare -= orbit.len();
        } else {
            self.gone += 1;
            return;
        }
        (self.orbit, self.gone) = (self.orbit + 1, 0);
    }
}

/// Whether the given in `cell` could go. It stays.
pub(super) fn is_spare(
    givens: &mut dyn Givens,
    cell: usize,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    let is_spare = givens.remove(cell, meter)?;
    if is_spare {
        givens.restore(cell);
    }
    Ok(is_spare)
}

/// The number of givens.
pub(super) fn count(values: &[u8]) -> usize {
    values.iter().filter(|&&value| value != 0).count()
}

pub(super) fn blank(values: &mut [u8], orbit: &Orbit) {
    orbit.iter().for_each(|&cell| values[usize::from(cell)] = 0);
}

/// Gives `cells` their digits of `grid`.
pub(super) fn reveal(values: &mut [u8], cells: &[u16], grid: &[u8]) {
    for cell in cells.iter().map(|&cell| usize::from(cell)) {
        values[cell] = grid[cell];
    }
}

/// Asks the general search for a solution with another digit in the cell.
struct Searched<'a> {
    compiled: &'a Compiled,
    marks: &'a [Candidates],
    grid: &'a [u8],
    open: Vec<Candidates>,
}

impl Searched<'_> {
    fn digit(&self, cell: usize) -> Digit {
        Digit::from_index(usize::from(self.grid[cell]) - 1)
    }
}

impl Givens for Searched<'_> {
    fn remove(&mut self, cell: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        let mut others = self.marks[cell];
        others.remove(self.digit(cell));
        self.open[cell] = others;
        let is_proved = self
            .compiled
            .first(self.open.iter().copied(), 1, meter)?
            .is_empty();
        self.open[cell] = if is_proved {
            self.marks[cell]
        } else {
            self.digit(cell).into()
        };
        Ok(is_proved)
    }

    fn restore(&mut self, cell: usize) {
        self.open[cell] = self.digit(cell).into();
    }
}

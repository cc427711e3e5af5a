//! All different: what a group of cells implies beyond striking a placed digit from its peers.

use super::domains::{Domains, Outcome, Place, is_single, ones, require};
use crate::solve::{Backend, kernel};

/// A house needs every digit, so one that has a single place left goes there.
#[inline(always)]
pub(super) fn house(places: &[Place], domains: &mut Domains) -> Outcome {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &place in places {
        let bits = domains.get(place);
        twice |= once & bits;
        once |= bits;
        placed |= if is_single(bits) { bits } else { 0 };
    }
    require(once == u64::MAX >> (64 - places.len()))?;
    let hidden = once & !twice & !placed;
    if hidden != 0 {
        for place in ones(domains.holders(places, hidden)).map(|at| places[at]) {
            let own = domains.get(place) & hidden;
            require(is_single(own))?;
            domains.keep(place, own)?;
        }
    }
    Ok(())
}

/// All 27 houses of a 9×9 at once, on its kernel, which finds locked candidates too.
#[inline(always)]
pub(super) fn classic(domains: &mut Domains) -> Outcome {
    let cells = &domains.cells[..81];
    let before: [u16; 81] = core::array::from_fn(|at| cells[at] as u16);
    let mut after = before;
    require(kernel::narrow(Backend::best(), &mut after))?;
    for part in [0..64, 64..81] {
        let differs = |at: usize| u64::from(before[at] != after[at]) << (at - part.start);
        let changed = part.clone().fold(0, |all, at| all | differs(at));
        for at in ones(changed).map(|at| part.start + at) {
            domains.keep(at as Place, after[at].into())?;
        }
    }
    Ok(())
}

/// Whether these nine cells are one of the houses that [`classic`] sees to.
pub(super) fn is_classic_house(places: &[Place]) -> bool {
    let share = |house: fn(Place) -> Place| places.iter().all(|&at| house(at) == house(places[0]));
    share(|at| at / 9) || share(|at| at % 9) || share(|at| at / 27 * 3 + at % 9 / 3)
}

/// A smaller group needs as many digits as it has cells.
pub(super) fn group(places: &[Place], domains: &Domains) -> Outcome {
    let digits = (places.iter()).fold(0, |all, &place| all | domains.get(place));
    require(digits.count_ones() as usize >= places.len())
}

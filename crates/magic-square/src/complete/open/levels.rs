//! The plan of a search through a lattice: one vector a level, and the bounds on its multiple.

use alloc::{vec, vec::Vec};

use backtrack::Meter;
use ethnum::I256;

use super::lattice::{Lattice, TooIntricate, subtract};
use crate::CompleteError;

/// With at most so many blanks, the bounds of later levels are projected onto earlier ones.
const PROJECTED_BLANKS: usize = 25;
/// The most such bounds that a level hands on.
const PROJECTED_BOUNDS: usize = 200;

/// Some blanks, each with a factor.
type Terms = Vec<(usize, i64)>;

/// A sum of blanks that later levels leave alone, and the least that it may be.
#[derive(Debug)]
pub(super) struct Bound {
    pub(super) terms: Terms,
    /// What one step of this level adds to the sum.
    pub(super) slope: i64,
    pub(super) floor: I256,
}

#[derive(Debug, Default)]
pub(super) struct Level {
    /// What one step adds to each blank that it changes.
    pub(super) steps: Terms,
    /// The blanks that no later level changes, and what one step adds to each. The first is the one
    /// that this level chooses.
    pub(super) decided: Terms,
    /// The open blanks of that one's tightest line. Their mean is the first number to try.
    pub(super) line: Vec<usize>,
    pub(super) bounds: Vec<Bound>,
    /// Groups of open blanks that later levels change alike, so that they must differ already.
    pub(super) twins: Vec<Vec<usize>>,
}

/// The levels, or `None` if the numbers from `least[0]` up cannot fill the blanks. `sets` are the
/// blanks of each sum, and `least` the smallest numbers that blanks may take. The origin is moved.
pub(super) fn levels(
    lattice: &mut Lattice,
    sets: &[Vec<usize>],
    least: &[I256],
    meter: &mut Meter,
) -> Result<Option<Vec<Level>>, CompleteError> {
    let count = lattice.origin.len() - 1;
    let is_open =
        |lattice: &Lattice, blank: usize| lattice.basis.iter().any(|vector| vector[blank] != 0);
    let mut open: Vec<_> = (0..count).map(|blank| is_open(lattice, blank)).collect();
    let mut crossings = vec![0; count];
    sets.iter()
        .flatten()
        .for_each(|&blank| crossings[blank] += 1);
    let everything: Vec<_> = (0..count).collect();
    let open_in = |set: &[usize], open: &[bool]| {
        Vec::from_iter(set.iter().copied().filter(|&blank| open[blank]))
    };
    let ones = |set: Vec<usize>| Terms::from_iter(set.into_iter().map(|blank| (blank, 1)));
    let mut constant: Vec<_> = (0..count)
        .filter(|&blank| !open[blank])
        .map(|blank| vec![(blank, 1)])
        .collect();
    constant.extend(
        sets.iter()
            .chain([&everything])
            .map(|set| ones(open_in(set, &open))),
    );
    let (mut levels, mut vectors) = (Vec::new(), Vec::<Vec<i64>>::new());
    loop {
        // A level takes time in the square of the blanks. Fewer than 64 are planned for nothing.
        meter.spend((count * count / 4096) as u64, || None)?;
        let unfinished = sets
            .iter()
            .map(|set| (set.iter().filter(|&&blank| open[blank]).count(), set));
        let tightest = unfinished
            .filter(|&(left, _)| left > 0)
            .min_by_key(|&(left, _)| left);
        let line = tightest.map_or(Vec::new(), |(_, set)| open_in(set, &open));
        let Some(&pivot) = line.iter().rev().max_by_key(|&&blank| crossings[blank]) else {
            break;
        };
        let (vector, step) = lattice
            .isolate(|vector| vector[pivot])?
            .ok_or(TooIntricate)?;
        // Earlier levels and the origin keep off this blank as far as they can, so all stay small.
        for earlier in &mut vectors {
            let times = earlier[pivot] / step;
            subtract(earlier, times, &vector)?;
        }
        lattice.shift(-lattice.origin[pivot] / I256::from(step), &vector)?;
        let mut level = Level {
            decided: vec![(pivot, step)],
            line,
            ..Level::default()
        };
        open[pivot] = false;
        for blank in (0..count).filter(|&blank| vector[blank] != 0 && blank != pivot) {
            open[blank] = is_open(lattice, blank);
            level
                .decided
                .extend((!open[blank]).then_some((blank, vector[blank])));
        }
        let is_touched = |set: &&Vec<usize>| set.iter().any(|&blank| vector[blank] != 0);
        let rests = sets
            .iter()
            .chain([&everything])
            .filter(is_touched)
            .map(|set| ones(open_in(set, &open)));
        let singles = level.decided.iter().map(|&(blank, _)| vec![(blank, 1)]);
        level.bounds = singles
            .chain(rests)
            .filter_map(|terms| bound(terms, &vector, least))
            .collect();
        levels.push(level);
        vectors.push(vector);
    }
    if count <= PROJECTED_BLANKS && least[0] >= 0 {
        constant.extend(project(&mut levels, &vectors, least));
    }
    // Blanks in one group have the same entries in all later vectors. Group 0 has only zeros.
    let mut groups = vec![0; count];
    for (level, vector) in levels.iter_mut().zip(&vectors).rev() {
        level.steps = (0..count)
            .map(|blank| (blank, vector[blank]))
            .filter(|term| term.1 != 0)
            .collect();
        let mut members: Vec<_> = (0..count).filter(|&blank| groups[blank] != 0).collect();
        members.sort_by_key(|&blank| groups[blank]);
        let is_parted =
            |twins: &&[usize]| twins.iter().any(|&blank| vector[blank] != vector[twins[0]]);
        let twins = members
            .chunk_by(|&a, &b| groups[a] == groups[b])
            .filter(is_parted);
        level.twins = twins.map(<[usize]>::to_vec).collect();
        let mut numbers = vec![((0, 0), 0)];
        for (group, &entry) in groups.iter_mut().zip(vector) {
            let key = (*group, entry);
            let at = numbers.partition_point(|&(other, _)| other < key);
            if numbers.get(at).is_none_or(|&(other, _)| other != key) {
                numbers.insert(at, (key, numbers.len()));
            }
            *group = numbers[at].1;
        }
    }
    let holds = |terms: &Terms| total(terms, &lattice.origin) >= floor(terms, least);
    Ok(constant.iter().all(holds).then_some(levels))
}

pub(super) fn total(terms: &[(usize, i64)], numbers: &[I256]) -> I256 {
    let term = |&(blank, factor): &(usize, i64)| match factor {
        1 => numbers[blank],
        _ => numbers[blank] * I256::from(factor),
    };
    terms.iter().map(term).sum()
}

/// The least sum of these terms: the greatest factors go with the least numbers.
fn floor(terms: &Terms, least: &[I256]) -> I256 {
    let mut factors: Vec<_> = terms.iter().map(|term| term.1).collect();
    factors.sort_unstable();
    total(
        &Terms::from_iter(factors.into_iter().rev().enumerate()),
        least,
    )
}

fn slope(terms: &Terms, vector: &[i64]) -> i64 {
    terms
        .iter()
        .map(|&(blank, factor)| factor * vector[blank])
        .sum()
}

fn bound(terms: Terms, vector: &[i64], least: &[I256]) -> Option<Bound> {
    let slope = slope(&terms, vector);
    (slope != 0).then(|| Bound {
        slope,
        floor: floor(&terms, least),
        terms,
    })
}

/// Fourier–Motzkin elimination, from the last level to the first: a bound from below and one from
/// above add up to a bound on an earlier level. Returns the sums that no level changes.
///
/// After k eliminations, a sum of more than k + 1 blanks says nothing new (Chernikov).
fn project(levels: &mut [Level], vectors: &[Vec<i64>], least: &[I256]) -> Vec<Terms> {
    let mut sums: Vec<Terms> = (0..least.len() - 1).map(|blank| vec![(blank, 1)]).collect();
    let support = |terms: &Terms| terms.iter().fold(0_u32, |set, term| set | 1 << term.0);
    for (eliminated, (level, vector)) in (1..).zip(levels.iter_mut().zip(vectors).rev()) {
        let moved = sums.extract_if(.., |terms| slope(terms, vector) != 0);
        let bounds: Vec<_> = moved
            .filter_map(|terms| bound(terms, vector, least))
            .collect();
        let mut supports: Vec<_> = sums.iter().map(|terms| (support(terms), None)).collect();
        let with_sign = |sign| {
            Vec::from_iter(
                bounds
                    .iter()
                    .filter(|b| b.slope.signum() == sign)
                    .map(|b| (support(&b.terms), b)),
            )
        };
        let falling = with_sign(-1);
        for (left, up) in with_sign(1) {
            let pairs = falling
                .iter()
                .map(|&(right, down)| (left | right, Some((up, down))));
            supports.extend(pairs.filter(|(both, _)| both.count_ones() <= eliminated + 1));
        }
        supports.sort_by_key(|(set, _)| set.count_ones());
        let mut kept = Vec::new();
        for (set, pair) in supports {
            if kept.len() < PROJECTED_BOUNDS && kept.iter().all(|smaller| smaller & !set != 0) {
                kept.push(set);
                sums.extend(pair.and_then(|(up, down)| cancelled(up, down)));
            }
        }
        level
            .bounds
            .extend(bounds.into_iter().filter(|bound| bound.terms.len() > 1));
    }
    sums
}

/// The multiples of two sums whose slopes cancel, added up, unless the factors grow large.
fn cancelled(up: &Bound, down: &Bound) -> Option<Terms> {
    let mut factors = [0_i64; PROJECTED_BLANKS];
    for (terms, times) in [(&up.terms, -down.slope), (&down.terms, up.slope)] {
        for &(blank, factor) in terms {
            factors[blank] += factor.checked_mul(times).filter(|&f| f < 1 << 15)?;
        }
    }
    let divisor = factors
        .iter()
        .fold(0, |a, &b| crate::build::euclid(a, b as u64).0) as i64;
    Some(
        factors
            .into_iter()
            .enumerate()
            .filter(|&(_, factor)| factor != 0)
            .map(|(blank, factor)| (blank, factor / divisor))
            .collect(),
    )
}

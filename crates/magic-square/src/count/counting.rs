//! Chooses the method of a count, and holds it to its limit.

use super::classes::Classes;
use super::columns::Goal;
use super::limit::{Counting, recounted};
use super::{five, lines::Lines, methods::portfolio};
use crate::{Count, Kind};

/// So many simple squares of order 5 are found sooner than the narrower kinds are counted.
const FEW: u128 = 1_000_000;

/// A count up to so many squares of a larger order lists them, so that every method helps.
const LISTED: u128 = 1000;

pub(super) fn count(mut classes: Classes, how: Counting) -> Count {
    let count = match (classes.order, classes.kind) {
        _ if how.limit() == 0 => Count::AtLeast(0),
        (5, Kind::SemiMagic) => count_five(Goal::SemiMagic, &classes, how),
        (5, Kind::Magic | Kind::Normal) => count_five(Goal::Magic, &classes, how),
        (5, Kind::Simple) if classes.part.is_whole() && how.limit() > FEW => {
            count_simple_five(classes, how)
        }
        _ if how.limit() <= LISTED && classes.takes_turns() => {
            portfolio(&classes).count_up_to(how.limit(), &mut classes.budget.meter())
        }
        _ => classes
            .most_perfect()
            .unwrap_or_else(|| count_each(&mut classes, how)),
    };
    // Some methods find many squares at a time.
    if count.found() >= how.limit() {
        return Count::AtLeast(how.limit());
    }
    count
}

/// Counts by finding the squares.
fn count_each(classes: &mut Classes, how: Counting) -> Count {
    match Lines::new(classes.order, classes.kind) {
        Some(lines) => classes.tally(classes.run(lines), how),
        None => classes.count(how),
    }
}

fn count_five(goal: Goal, classes: &Classes, how: Counting) -> Count {
    let job = five::Job::new(goal, classes.part, how.limit());
    let meter = &mut classes.budget.meter();
    match how {
        Counting::UpTo(_) => job.count(meter),
        #[cfg(feature = "rayon")]
        Counting::Pool => job.par_count(meter),
    }
}

/// All magic squares, less the few of the narrower kinds that exist at order 5.
fn count_simple_five(mut classes: Classes, how: Counting) -> Count {
    // The first is counted by lines, which leaves none out.
    const NARROWER: &[Kind] = &[Kind::Associative, Kind::Pandiagonal, Kind::Bordered];
    let mut others = 0;
    for (at, &kind) in NARROWER.iter().enumerate() {
        (classes.kind, classes.except) = (kind, &NARROWER[..at]);
        let count = count_each(&mut classes, how.map_limit(|_| u128::MAX));
        if !count.is_exact() {
            return recounted(count, 0);
        }
        others += count.found();
    }
    let how = how.map_limit(|limit| limit.saturating_add(others));
    let magic = count_five(Goal::Magic, &classes, how);
    recounted(magic, magic.found().saturating_sub(others))
}

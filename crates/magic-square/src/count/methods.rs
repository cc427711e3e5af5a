//! The methods that list the squares of a larger order, as a portfolio.

use alloc::{boxed::Box, collections::VecDeque};

use backtrack::{Meter, Part, Search, Stopped};

use super::classes::Classes;
use crate::complete::methods::{HEAD_START, turn_nodes};
use crate::complete::source::{AnySource, Portfolio, Role, Turn, searching};

/// Every square once, in Frénicle form: from the search for each place of the 1, and from whatever
/// completes an empty grid.
pub(super) fn portfolio(classes: &Classes) -> AnySource<u32> {
    let (own, mut seeds) = (classes.clone(), VecDeque::from_iter(classes.seeds()));
    let searches = chained(move |meter| {
        let problem = seeds
            .front()
            .map(|&seed| own.least(seed, meter))
            .transpose()?;
        seeds.pop_front();
        Ok(problem.map(|problem| {
            searching(
                Search::new(problem),
                Part::WHOLE,
                turn_nodes(own.order.pow(2)),
            )
        }))
    });
    let (own, mut is_begun) = (classes.clone(), false);
    let guesses = chained(move |meter| {
        let source = (!is_begun).then(|| own.completions(meter)).transpose()?;
        is_begun = true;
        Ok(source)
    });
    // The search finds the small ones soon, and none of the large ones.
    let area = classes.order.pow(2);
    let mut both = Portfolio::new(if area <= 100 { HEAD_START } else { 0 });
    both.add(guesses, Role::Guess, (area / 8).min(64).pow(2));
    both.add(searches, Role::Main, 1);
    Box::new(both)
}

/// The squares of one source after another, in Frénicle form.
fn chained(
    mut next: impl FnMut(&mut Meter) -> Result<Option<AnySource<u32>>, Stopped> + Send + Sync + 'static,
) -> AnySource<u32> {
    let mut current = None;
    Box::new(move |meter: &mut Meter| {
        if current.is_none() {
            current = next(meter)?;
        }
        let Some(source) = &mut current else {
            return Ok(Turn::Done);
        };
        match source.turn(meter)? {
            Turn::Found(square) => return Ok(Turn::Found(crate::frenicle_form(&square))),
            Turn::Done => current = None,
            Turn::Pending | Turn::Brief => {}
        }
        Ok(Turn::Pending)
    })
}

//! The methods that find completions of one task, as a portfolio.

use alloc::{boxed::Box, sync::Arc};

use backtrack::{Meter, Part, Rng, Search};
use grid_bitset::{Grid, Symmetry};

use super::filling::Guide;
use super::repair::Repair;
use super::source::{AnySource, Portfolio, Role, Turn, searching, searching_with};
use super::staged::Staged;
use super::task::Task;
use crate::{Integer, MagicSquare};

/// With fewer blanks than this, local search has too few swaps to choose from.
const REPAIR_BLANKS: usize = 48;

/// The shortest run of the search that restarts.
const RUN_NODES: u64 = 1000;

/// The turns that the main search of a list has to itself, so that easy lists come in its order.
pub(crate) const HEAD_START: usize = 32;

/// The nodes of a turn. A node costs up to the square of the blanks, and the budget is looked at
/// between turns.
pub(crate) fn turn_nodes(blanks: usize) -> u64 {
    if blanks > 64 { 4 } else { 64 }
}

/// Every completion once, from a construction, local search, the whole search and one that restarts.
pub(super) fn portfolio<T: Integer>(task: &Arc<Task<T>>, head_start: usize) -> AnySource<T> {
    let (model, mut all) = (&task.model, Portfolio::new(head_start));
    let (blanks, whole) = (
        model.cells.len(),
        Staged::new(Arc::clone(task), Guide::Likeliest),
    );
    let restarting = whole
        .blind()
        .map(|blind| blind.clone().guided(Guide::Noisy(Rng::new(0))));
    all.add(constructed(Arc::clone(task)), Role::Guess, usize::MAX);
    if model.plain && !model.impossible && !model.has_surplus && blanks >= REPAIR_BLANKS {
        // The more blanks, the better the chances of repair, and the worse those of the others.
        all.add(
            repaired(Arc::clone(task)),
            Role::Guess,
            (blanks / 16).min(64).pow(2),
        );
    }
    let nodes = turn_nodes(blanks);
    let whole = searching_with(Search::new(whole), Part::WHOLE, nodes, Staged::is_in_family);
    all.add(whole, Role::Main, 1);
    if let Some(restarting) = restarting {
        let search = Search::new(restarting).restarts(RUN_NODES);
        all.add(searching(search, Part::WHOLE, nodes), Role::Complete, 1);
    }
    Box::new(all)
}

fn repaired<T: Integer>(task: Arc<Task<T>>) -> AnySource<T> {
    let mut repair = None;
    Box::new(move |meter: &mut Meter| {
        let repair = match &mut repair {
            Some(repair) => repair,
            None => repair.insert(Repair::new(Arc::clone(&task.model), meter)?),
        };
        meter.tick()?;
        let square = repair.step().map(|values| task.square(values.into_iter()));
        let square = square.filter(|square| task.accepts(|| square.clone()));
        Ok(square.map_or(Turn::Pending, Turn::Found))
    })
}

/// The squares of the kind's construction that fit the givens once they are turned, shifted or
/// complemented. This is tried only for evenly spaced numbers and at most n givens.
fn constructed<T: Integer>(task: Arc<Task<T>>) -> AnySource<T> {
    let (n, blanks) = (task.model.order, task.model.cells.len());
    let suits = task.is_evenly_spaced() && !task.model.impossible && blanks + n >= n * n;
    let (mut built, mut tried) = (None, if suits { 0 } else { 16 });
    Box::new(move |meter: &mut Meter| {
        if tried == 16 {
            return Ok(Turn::Done);
        }
        let Ok(built) = built.get_or_insert_with(|| MagicSquare::<u32>::of_kind(n, task.kind))
        else {
            return Ok(Turn::Done);
        };
        let (is_complement, symmetry) = (tried >= 8, Symmetry::ALL[tried % 8]);
        tried += 1;
        meter.spend(n as u64, || None)?;
        let value = |&k: &u32| {
            if is_complement {
                n * n - k as usize
            } else {
                k as usize - 1
            }
        };
        let turned = built
            .grid()
            .transformed(symmetry)
            .map(|k| task.numbers[value(k)]);
        Ok(shifted_onto_givens(&task, &turned).map_or(Turn::Pending, Turn::Found))
    })
}

/// `square` wrapped round its edges so that the first given is in its place, if that is a completion.
fn shifted_onto_givens<T: Integer>(task: &Task<T>, square: &Grid<T>) -> Option<Grid<T>> {
    let (n, mut blanks) = (task.model.order, task.model.cells.iter().peekable());
    let mut givens = (0..n * n)
        .filter(|cell| blanks.next_if_eq(&cell).is_none())
        .peekable();
    let given = |cell: usize| task.template.as_slice()[cell];
    let (down, right) = givens.peek().map_or((0, 0), |&to| {
        let from = square.iter().position(|&x| x == given(to)).unwrap_or(to);
        (n + from / n - to / n, n + from % n - to % n)
    });
    let at = |cell: usize| square[((cell / n + down) % n, (cell % n + right) % n)];
    givens.all(|cell| at(cell) == given(cell)).then_some(())?;
    let shifted = Grid::from_fn(n, n, |to| at(to.row() * n + to.column())).ok()?;
    task.is_right(&shifted).then_some(shifted)
}

//! Finding one completion: several methods take turns, counted in nodes, until one has an answer.

use alloc::sync::Arc;

use backtrack::{Budget, Meter, Rng, Search, Stopped};
use grid_bitset::Grid;

use super::filling::{Filling, Guide};
use super::repair::Repair;
use super::task::Task;
use crate::Integer;

/// With fewer blanks than this, local search has too few swaps to choose from.
const REPAIR_BLANKS: usize = 48;

/// The shortest run of the search that restarts.
const RUN_NODES: u64 = 1000;

/// A completion, or `None` once a search has tried everything.
pub(super) fn first<T: Integer>(
    task: &Arc<Task<T>>,
    meter: &mut Meter,
) -> Result<Option<Grid<T>>, Stopped> {
    if let Some(square) = task.constructed(meter)? {
        return Ok(Some(square));
    }
    let blanks = task.model.cells.len();
    // A node costs up to the square of the blanks, and the budget is looked at between turns.
    let turn = Budget::unlimited().nodes(if blanks > 64 { 4 } else { 64 });
    let start = Filling::new(Arc::clone(task));
    let mut steady = Search::new(start.clone().guided(Guide::Likeliest)).budget(&turn);
    let restless = Search::new(start.guided(Guide::Noisy(Rng::new(0))));
    let mut restless = restless.restarts(RUN_NODES).budget(&turn);
    let roomy = task.model.plain && !task.model.impossible && blanks >= REPAIR_BLANKS;
    let mut repair = roomy.then(|| Repair::new(&task.model, meter)).transpose()?;
    loop {
        if let Some(repair) = &mut repair {
            // The more blanks, the better the chances of repair, and the worse those of the others.
            for _ in 0..(blanks / 16).min(64).pow(2) {
                meter.tick()?;
                let square = repair.step().map(|values| task.square(values.into_iter()));
                if let Some(square) = square.filter(|square| task.accepts(|| square.clone())) {
                    return Ok(Some(square));
                }
            }
        }
        for search in [&mut steady, &mut restless] {
            let before = search.statistics().nodes();
            let outcome = search.resume(&turn).first();
            meter.spend(search.statistics().nodes() - before, || None)?;
            if let Ok(answer) = outcome {
                return Ok(answer);
            }
        }
    }
}

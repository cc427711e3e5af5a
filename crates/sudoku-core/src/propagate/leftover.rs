//! Innies and outies: the sums that a block of houses leaves over once its cages are taken out.
//!
//! ```text
//! ┌───────────┬───────┬───────────────┐
//! │ 12        │ 9     │ 30          a │    The row sums to 45, so
//! └───────────┴───────┴───────────┐   │    b = 12 + 9 + 30 - 45.
//!                                 │ b │
//!                                 └───┘
//! ```

use alloc::collections::BTreeSet;
use alloc::{vec, vec::Vec};

use super::domains::{Place, ones};
use super::lower::places;
use crate::{House, Puzzle, Rule};

/// Cells with coefficients of 1 or -1, in reading order, and their sum.
pub(super) type Equation = (Vec<(Place, i64)>, i64);

/// The most cells in a derived sum. Longer ones seldom strike anything.
const MOST_CELLS: i16 = 6;

/// The most sums that are derived. The shortest are kept.
const MOST_SUMS: usize = 400;

/// Which cells of a cage that crosses the block's border are left over.
#[derive(Clone, Copy)]
enum Side {
    Inside,
    Outside,
    Smaller,
}

/// Cages that share no cell.
struct Cages {
    list: Vec<(Vec<Place>, i64)>,
    /// The number of cells in each. The last stands for no cage, and is too large to take out.
    sizes: Vec<i16>,
    /// Each cell's cage.
    owners: Vec<Option<usize>>,
}

/// Short sums that follow from the puzzle's houses and cages.
pub(super) fn sums(puzzle: &Puzzle) -> Vec<Equation> {
    let side = puzzle.side();
    let cages = Cages::of(puzzle);
    if cages.list.is_empty() {
        return Vec::new();
    }
    // Rows, columns and boxes are families of houses that share no cell. Other houses stand alone.
    let mut families = vec![Vec::new(); 3];
    for (house, cells) in puzzle.houses() {
        let cells = places(&cells, side);
        match house {
            House::Row(_) => families[0].push(cells),
            House::Column(_) => families[1].push(cells),
            House::Box(_) => families[2].push(cells),
            _ if families.len() < 2 * side => families.push(vec![cells]),
            _ => {}
        }
    }
    let mut found = BTreeSet::new();
    for (family, houses) in families.iter().enumerate() {
        let shares = Vec::from_iter(houses.iter().map(|house| cages.shares(house)));
        let mut inside = vec![0; cages.sizes.len()];
        for block in blocks(houses.len(), family == 2) {
            inside.fill(0);
            for house in ones(block) {
                (inside.iter_mut().zip(&shares[house])).for_each(|(all, own)| *all += own);
            }
            let cells = ones(block).flat_map(|house| &houses[house]);
            let total = i64::from(block.count_ones()) * (side * (side + 1) / 2) as i64;
            cages.leave(cells, &inside, total, &mut found);
        }
    }
    let mut found = Vec::from_iter(found);
    found.sort_by_key(|(terms, _)| terms.len());
    found.truncate(MOST_SUMS);
    found
}

/// The sets of houses to try: runs of them, or any set if they are few and have no order.
fn blocks(houses: usize, unordered: bool) -> Vec<u64> {
    if unordered && (1..=9).contains(&houses) {
        return (1..1 << houses).collect();
    }
    let longest = if houses > 16 { 2 } else { houses };
    let runs = |length: usize| (0..=houses - length).map(move |at| ((1 << length) - 1) << at);
    (1..=longest).flat_map(runs).collect()
}

impl Cages {
    fn of(puzzle: &Puzzle) -> Self {
        let side = puzzle.side();
        let (mut list, mut owners) = (Vec::new(), vec![None; side * side]);
        for rule in puzzle.rules() {
            let sum = match *rule {
                Rule::Cage { sum: Some(sum), .. } | Rule::LittleKiller { sum, .. } => sum.into(),
                Rule::X(_) => 10,
                Rule::V(_) => 5,
                _ => continue,
            };
            let cells = places(&rule.cells(puzzle.layout()), side);
            if cells.iter().all(|&at| owners[usize::from(at)].is_none()) {
                (cells.iter()).for_each(|&at| owners[usize::from(at)] = Some(list.len()));
                list.push((cells, sum));
            }
        }
        let sizes = list
            .iter()
            .map(|(cells, _)| cells.len() as i16)
            .chain([i16::MAX])
            .collect();
        Self {
            list,
            sizes,
            owners,
        }
    }

    /// How many of these cells each cage has, and last how many are in none.
    fn shares(&self, cells: &[Place]) -> Vec<i16> {
        let mut shares = vec![0; self.sizes.len()];
        for &place in cells {
            shares[self.owners[usize::from(place)].unwrap_or(self.list.len())] += 1;
        }
        shares
    }

    /// Adds what is left of `block`, where that is short. Its digits sum to `total`, and `inside`
    /// has its [shares](Self::shares).
    fn leave<'a>(
        &self,
        block: impl Iterator<Item = &'a Place> + Clone,
        inside: &[i16],
        total: i64,
        found: &mut BTreeSet<Equation>,
    ) {
        let parts =
            || (inside.iter().zip(&self.sizes)).map(|(&inside, size)| (inside, size - inside));
        // Most blocks end here.
        if parts()
            .map(|(inside, outside)| inside.min(outside))
            .sum::<i16>()
            > MOST_CELLS
        {
            return;
        }
        for side in [Side::Inside, Side::Outside, Side::Smaller] {
            let is_taken = |(inside, outside): (i16, i16)| match side {
                Side::Inside => outside == 0,
                Side::Outside => inside > 0,
                Side::Smaller => outside < inside,
            };
            let left = |part| if is_taken(part) { part.1 } else { part.0 };
            if inside[self.list.len()] + parts().take(self.list.len()).map(left).sum::<i16>()
                > MOST_CELLS
            {
                continue;
            }
            let (mut signs, mut total) = (vec![0; self.owners.len()], total);
            block.clone().for_each(|&at| signs[usize::from(at)] += 1);
            for ((cells, sum), _) in self
                .list
                .iter()
                .zip(parts())
                .filter(|cage| is_taken(cage.1))
            {
                cells.iter().for_each(|&at| signs[usize::from(at)] -= 1);
                total -= sum;
            }
            // An equation and its negation are one.
            let first = signs.iter().copied().find(|&sign| sign != 0).unwrap_or(1);
            let terms = (0..).zip(signs).filter(|&(_, sign)| sign != 0);
            found.insert((
                terms.map(|(at, sign)| (at, sign * first)).collect(),
                total * first,
            ));
        }
    }
}

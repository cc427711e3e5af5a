//! Chooses a puzzle's givens and clues. It adds givens wherever the logic is stuck, and then takes
//! away the givens and the clues that the level can do without.

mod steer;

use alloc::{vec, vec::Vec};

use backtrack::{Meter, Rng, Stopped};

use super::dig::{blank, count, reveal};
use super::goal::{Goal, is_unique};
use super::oracle::Oracle;
use super::placing::Group;
use super::request::{Places, Request};
use super::symmetry::Orbit;
use crate::explain::with_session;
use crate::rule::Site;
use crate::{Clue, Level, Puzzle, Solution};

/// Up to this side, everything is tried for removal. Beyond it, only until the level is reached.
const MAX_PRUNED_SIDE: usize = 12;

/// How often givens and clues are traded on one grid to make it extreme, and after how many trades the
/// slow steps are tried.
const TRADES: usize = 90;
const TRADES_A_RATING: usize = 30;

/// The givens and clues that a trade tries to bring back.
const RESTORED: usize = 5;

/// The nodes charged for trying the slow steps, which count few of their own.
const RATING_NODES: u64 = 2_000_000;

/// What can be taken away.
#[derive(Clone, Copy)]
enum Item<'a> {
    Givens(&'a Orbit),
    Clues(&'a Group),
}

/// A puzzle on its way to the request. Its only solution is `grid`, once it has its first givens.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    request: &'a Request,
    grid: &'a Solution,
    pub(super) puzzle: Puzzle,
    groups: &'a [Group],
    /// The kind of each group that is left.
    kinds: Vec<Clue>,
}

/// Says whether a change is to be kept, and if so whether the puzzle is then finished.
type Test<'a> = dyn FnMut(&Puzzle) -> Result<Option<bool>, Stopped> + 'a;

impl<'a> Draft<'a> {
    pub(super) fn new(
        request: &'a Request,
        frame: &Puzzle,
        grid: &'a Solution,
        groups: &'a [Group],
    ) -> Self {
        let mut puzzle = frame.clone();
        puzzle.values.copy_from_slice(grid.values());
        let mut draft = Self {
            request,
            grid,
            puzzle,
            groups,
            kinds: Vec::new(),
        };
        groups.iter().for_each(|group| draft.add_clues(group));
        draft
    }

    fn add_clues(&mut self, group: &Group) {
        for rule in &group.rules {
            // A clue past the limits of a puzzle is simply left out.
            _ = self.puzzle.add_rule(rule.clone());
        }
        self.kinds.push(group.kind);
    }

    fn add_givens(&mut self, orbit: &Orbit) {
        reveal(&mut self.puzzle.values, orbit, self.grid.values());
    }

    /// The fewest givens to keep.
    fn floor(&self) -> usize {
        let request = self.request;
        let is_gentle = request.level == Some(Level::Easy) && request.givens == (0..=usize::MAX);
        match is_gentle && !request.has_rules() {
            true => self.puzzle.values.len() * 2 / 5,
            false => *request.givens.start(),
        }
    }

    /// Chooses the givens and the clues, and says whether the result may meet the request.
    pub(super) fn shape(
        &mut self,
        goal: &Goal,
        places: &Places,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let (request, grid) = (self.request, self.grid);
        let is_large = self.puzzle.side() > MAX_PRUNED_SIDE;
        let quick = goal.up_to(if is_large { Level::Easy } else { Level::Medium });
        (places.blank.iter()).for_each(|orbit| blank(&mut self.puzzle.values, orbit));
        let mut items = Vec::new();
        if request.pattern.is_none() {
            items.extend(
                self.give(&quick, &places.free, rng, meter)?
                    .into_iter()
                    .map(Item::Givens),
            );
        }
        rng.shuffle(&mut items);
        let givens = items.len();
        items.extend(self.groups.iter().map(Item::Clues));
        rng.shuffle(&mut items[givens..]);
        // Short lines go first, since long ones are more of a pleasure.
        tiny_sort::stable::sort_by_key(&mut items[givens..], |item| match item {
            Item::Clues(group) if matches!(group.kind.recipe().site, Site::Line { .. }) => {
                group.size / group.rules.len()
            }
            _ => 0,
        });
        if request.minimal {
            let mut test = |puzzle: &Puzzle| Ok(is_unique(puzzle, meter)?.then_some(false));
            return Ok(test(&self.puzzle)?.is_some() && !self.prune(&mut items, &mut test)?);
        }
        if goal.is_slow() && !is_large {
            self.prune(&mut items, &mut |puzzle| {
                Ok(quick.is_met(puzzle, grid, meter)?.map(|_| false))
            })?;
            // With clues, even a puzzle that can spare nothing is seldom extreme.
            if goal.is_extreme() && !self.groups.is_empty() {
                return self.harden(goal, items, &self.items(places).concat(), rng, meter);
            }
            // The less that the quick steps leave open, the fewer and shorter are the slow ones.
            let mut ranked = Vec::new();
            for &item in &items {
                let mut trial = self.clone();
                trial.remove(item);
                ranked.push((
                    quick.candidates_left(&trial.puzzle, grid, meter)?,
                    ranked.len(),
                ));
            }
            tiny_sort::unstable::sort(&mut ranked);
            if goal.is_extreme() {
                ranked.reverse();
            }
            items = ranked.into_iter().map(|(_, at)| items[at]).collect();
        }
        let Some(mut is_met) = goal.is_met(&self.puzzle, grid, meter)? else {
            return Ok(false);
        };
        let most = *request.givens.end();
        let may_stop =
            |puzzle: &Puzzle| (is_large || goal.is_slow()) && count(&puzzle.values) <= most;
        if !(is_met && may_stop(&self.puzzle)) {
            self.prune(&mut items, &mut |puzzle| {
                let now = goal.is_met(puzzle, grid, meter)?;
                is_met = now.unwrap_or(is_met);
                Ok(now.map(|is_met| is_met && may_stop(puzzle)))
            })?;
        }
        Ok(is_met)
    }

    /// Trades some of the `items` that are left for others of `all`, so that the quick steps leave more
    /// and more open. It says whether the puzzle became extreme.
    fn harden<'b>(
        &mut self,
        goal: &Goal,
        mut items: Vec<Item<'b>>,
        all: &[Item<'b>],
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        // The clues alone may leave several solutions in a pattern.
        if !is_unique(&self.puzzle, meter)? {
            return Ok(false);
        }
        let (quick, mut most, mut rated) = (goal.up_to(Level::Medium), 0, 0);
        for trade in 1..=TRADES {
            let (mut trial, mut left) = (self.clone(), items.clone());
            rng.shuffle(&mut left);
            for _ in 0..RESTORED {
                left.extend(rng.choose(all).filter(|&&item| trial.restore(item)));
            }
            trial.prune(&mut left, &mut |puzzle| {
                Ok(is_unique(puzzle, meter)?.then_some(false))
            })?;
            let open = quick.candidates_left(&trial.puzzle, self.grid, meter)?;
            if open >= most {
                (*self, items, most) = (trial, left, open);
            }
            if trade % TRADES_A_RATING == 0 && core::mem::replace(&mut rated, most) < most {
                meter.spend(RATING_NODES, || None)?;
                if goal.is_met(&self.puzzle, self.grid, meter)? == Some(true) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Blanks the `free` orbits, and gives back those that the logic or the floor calls for.
    fn give<'b>(
        &mut self,
        logic: &Goal,
        free: &'b [Orbit],
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Vec<&'b Orbit>, Stopped> {
        (free.iter()).for_each(|orbit| blank(&mut self.puzzle.values, orbit));
        let (mut blanks, mut given) = (Vec::from_iter(free), Vec::new());
        rng.shuffle(&mut blanks);
        let at_a_time = 1 + self.puzzle.values.len() / 400;
        with_session(&self.puzzle, self.grid, &mut |session| {
            while logic.advance(session, meter)?.is_none() && !blanks.is_empty() {
                for _ in 0..at_a_time.min(blanks.len()) {
                    // The cells with the most candidates have the most to tell.
                    let open = |&cell: &u16| session.candidates()[usize::from(cell)].len();
                    let news = |&at: &usize| {
                        blanks[at].iter().map(open).sum::<usize>() * 8 / blanks[at].len()
                    };
                    let orbit = blanks.swap_remove((0..blanks.len()).max_by_key(news).unwrap_or(0));
                    orbit.iter().for_each(|&cell| session.reveal(cell.into()));
                    given.push(orbit);
                }
            }
            Ok::<_, Stopped>(())
        })?;
        let mut all =
            count(&self.puzzle.values) + given.iter().map(|orbit| orbit.len()).sum::<usize>();
        while let Some(orbit) = blanks.pop().filter(|_| all < self.floor()) {
            all += orbit.len();
            given.push(orbit);
        }
        given.iter().for_each(|orbit| self.add_givens(orbit));
        Ok(given)
    }

    /// Takes away each of `items` in turn that `test` lets go, and says whether that finished the puzzle.
    /// Where many go in a row, several are tried at once.
    fn prune(&mut self, items: &mut Vec<Item<'_>>, test: &mut Test<'_>) -> Result<bool, Stopped> {
        let (mut next, mut streak) = (0, 0);
        while let Some(item) = items.get(next) {
            let has_too_many = count(&self.puzzle.values) > *self.request.givens.end();
            if has_too_many && matches!(item, Item::Clues(_)) {
                next += 1;
                continue;
            }
            let (batch, mut trial) = (next..items.len().min(next + 1 + streak / 3), self.clone());
            let verdict = match items[batch.clone()].iter().all(|&item| trial.remove(item)) {
                true => test(&trial.puzzle)?,
                false => None,
            };
            match verdict {
                Some(is_finished) => {
                    (*self, streak) = (trial, streak + items.drain(batch).len());
                    if is_finished {
                        return Ok(true);
                    }
                }
                None if batch.len() == 1 => (next, streak) = (next + 1, 0),
                None => streak /= 4,
            }
        }
        Ok(false)
    }

    /// The givens and the clues that may come and go.
    fn items<'b>(&self, places: &'b Places) -> [Vec<Item<'b>>; 2]
    where
        'a: 'b,
    {
        let request = self.request;
        let may_give = request.pattern.is_none() && !request.minimal && *request.givens.end() > 0;
        let givens = places.free.iter().filter(|_| may_give).map(Item::Givens);
        [
            givens.collect(),
            self.groups.iter().map(Item::Clues).collect(),
        ]
    }

    fn has(&self, item: Item<'_>) -> bool {
        match item {
            Item::Givens(orbit) => self.puzzle.values[usize::from(orbit[0])] != 0,
            Item::Clues(group) => self.puzzle.has_rule(&group.rules[0]),
        }
    }

    /// Says whether it was missing, and the request has room for it.
    fn restore(&mut self, item: Item<'_>) -> bool {
        let room = (self.request.givens.end()).saturating_sub(count(&self.puzzle.values));
        match item {
            _ if self.has(item) => return false,
            Item::Givens(orbit) if orbit.len() > room => return false,
            Item::Givens(orbit) => self.add_givens(orbit),
            Item::Clues(group) => self.add_clues(group),
        }
        true
    }

    /// Says whether the request allows it.
    fn remove(&mut self, item: Item<'_>) -> bool {
        match item {
            Item::Givens(orbit) => {
                blank(&mut self.puzzle.values, orbit);
                self.request.minimal || count(&self.puzzle.values) >= self.floor()
            }
            Item::Clues(group) => {
                group
                    .rules
                    .iter()
                    .for_each(|rule| _ = self.puzzle.remove_rule(rule));
                let one = self.kinds.iter().position(|&kind| kind == group.kind);
                one.map(|at| self.kinds.swap_remove(at));
                self.kinds.contains(&group.kind)
            }
        }
    }

    /// Whether the givens leave several solutions under the rules of `frame` alone, if it has new clues.
    pub(super) fn needs_clues(&self, frame: &Puzzle, meter: &mut Meter) -> Result<bool, Stopped> {
        if self.groups.is_empty() {
            return Ok(true);
        }
        let (oracle, values) = (Oracle::new(frame), &self.puzzle.values);
        // On a large grid, a search for a second solution takes far longer than finding this one.
        if let Some(other) = swapped(frame, values, self.grid.values())
            && oracle.count(&other, 1, meter)? == 1
        {
            return Ok(true);
        }
        Ok(oracle.count(values, 2, meter)? > 1)
    }
}

/// `grid` with two digits swapped in blank cells, so that every house still has each once.
fn swapped(frame: &Puzzle, values: &[u8], grid: &[u8]) -> Option<Vec<u8>> {
    let (side, topology) = (frame.side(), frame.topology());
    let is_blank = |cell: usize| values[cell] == 0;
    let mut borders =
        (0..grid.len()).flat_map(|a| (a + 1..a - a % side + side).map(move |b| (a, b)));
    borders.find_map(|(a, b)| {
        let (digits, mut ring) = ([grid[a], grid[b]], vec![a]);
        if !(is_blank(a) && is_blank(b)) {
            return None;
        }
        let mut others =
            Vec::from_iter((0..grid.len()).filter(|&at| digits.contains(&grid[at]) && at != a));
        let mut done = 0;
        while let Some(&cell) = ring.get(done) {
            if !is_blank(cell) {
                return None;
            }
            ring.extend(others.extract_if(.., |&mut other| topology.differ(cell, other)));
            done += 1;
        }
        let mut other = grid.to_vec();
        ring.into_iter()
            .for_each(|cell| other[cell] = digits[0] + digits[1] - grid[cell]);
        Some(other)
    })
}

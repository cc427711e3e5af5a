//! Steers a puzzle towards a technique that chance seldom calls for. It knows no one technique.
//!
//! The pattern of a rare technique is common enough. What is rare is that nothing easier breaks it up
//! first. So a puzzle scores by how far down the list of techniques the explainer has had to go while
//! the pattern still stands. Small changes to the givens are kept if they do not lower the score.

use alloc::{borrow::Cow, vec::Vec};

use backtrack::{Meter, Rng, Stopped};

use super::GenerateError;
use super::attempt::Attempt;
use super::dig::{blank, count, reveal};
use super::need::ladder_with;
use super::request::Request;
use super::singles::Singles;
use crate::explain::{Session, with_session};
use crate::{Puzzle, Rating, Solution, Technique};

/// The puzzles in a row that may bring no new best, before another grid is tried.
const PATIENCE: usize = 8_000;

/// The sketches that are tried on one grid.
const SKETCHES: usize = 60;

/// One change in so many is kept although it lowers the score a little.
const LENIENCE: u64 = 200;

/// The techniques above this rating take far longer to find nothing.
const SLOWEST_QUICK: Rating = Rating::tenths(44);

/// How near a puzzle is to needing the technique. The greater is the nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    /// Singles solve the puzzle.
    Absent,
    /// They get stuck, but it has no step then.
    Stuck,
    /// It still had a step when the technique at this place in the list was needed. The harder that
    /// step, the less likely it is that an easier technique does the same.
    Present(usize, Rating),
    /// It is needed, and so many cells are then filled before anything harder is.
    Needed(usize),
}

impl Score {
    fn is_close_below(self, other: Self) -> bool {
        core::mem::discriminant(&self) == core::mem::discriminant(&other)
    }
}

impl Attempt<'_> {
    /// Givens that meet the request, unless `grid` leads nowhere. The solution changes on the way.
    pub(super) fn steered(
        &self,
        technique: Technique,
        grid: &Solution,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let any = Request {
            technique: None,
            rating: None,
            ..self.request.clone()
        };
        let start = Attempt::new(&any, self.places, Cow::Borrowed(&self.frame), self.rater);
        let Some(values) = start.givens(grid, rng, meter)? else {
            return Ok(None);
        };
        let grid = self
            .oracle()
            .any(&values, meter)?
            .unwrap_or_else(|| grid.clone());
        self.steer(technique, (values, grid), PATIENCE, rng, meter)
    }

    /// The same from [sketches](super::sketch), and not from a puzzle that is made at random.
    pub(super) fn sketched(
        &self,
        technique: Technique,
        grid: &Solution,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u8>>, GenerateError> {
        for _ in 0..SKETCHES {
            let Some(sketch) = self.sketch(technique, grid, rng, meter)? else {
                break;
            };
            if let Some(start) = self.realise(&sketch, grid, rng, meter)?
                && let Some(values) = self.steer(technique, start, PATIENCE / 8, rng, meter)?
            {
                return Ok(Some(values));
            }
        }
        Ok(None)
    }

    /// Starts from givens with their one solution.
    fn steer(
        &self,
        technique: Technique,
        (mut values, mut grid): (Vec<u8>, Solution),
        patience: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let (singles, mut puzzle) = (Singles::new(&self.frame), Puzzle::clone(&self.frame));
        let (ladder, place) = ladder_with(technique);
        // Those that the same search finds compete with it, even if they come later.
        let rivals = ladder[place..]
            .iter()
            .take_while(|one| one.searched_with() == technique.searched_with());
        let ladder = &ladder[..place + rivals.count()];
        let (mut score, mut best, mut stale) = (Score::Absent, Score::Absent, 0);
        let mut start = Some((values.clone(), grid.clone()));
        while stale < patience {
            stale += 1;
            let next = match start.take() {
                None => self.neighbour(&values, &grid, &singles, rng, meter)?,
                start => start,
            };
            let Some((trial, solution)) = next else {
                continue;
            };
            meter.spend(2 * values.len() as u64, || None)?;
            puzzle.values.clone_from(&trial);
            let now = with_session(&puzzle, &solution, &mut |session| {
                probe(session, ladder, place, meter)
            })?;
            let may_be_harder = self.request.rating.is_some() && now >= Score::Needed(0);
            if (may_be_harder || now == Score::Needed(values.len()))
                && self.judge(&trial, &solution, false, meter)?.is_none()
            {
                return Ok(Some(trial));
            }
            if now > best {
                (best, stale) = (now, 0);
            }
            if now >= score || now.is_close_below(score) && rng.below(LENIENCE) == 0 {
                (values, grid, score) = (trial, solution, now);
            }
        }
        Ok(None)
    }

    /// Givens much like `values`, with their one solution, if a few tries find some.
    fn neighbour(
        &self,
        values: &[u8],
        grid: &Solution,
        singles: &Singles,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<(Vec<u8>, Solution)>, Stopped> {
        let (request, oracle) = (self.request, self.oracle());
        let is_unique = |values: &[u8], meter: &mut Meter| Ok(oracle.count(values, 2, meter)? == 1);
        if request.pattern.is_some() || rng.below(2) == 0 {
            for _ in 0..values.len() / 2 {
                meter.tick()?;
                if let Some(trial) = self.vary(values, singles, rng)
                    && is_unique(&trial, meter)?
                {
                    return Ok(oracle.any(&trial, meter)?.map(|grid| (trial, grid)));
                }
            }
            return Ok(None);
        }
        let ((mut given, blanks), mut trial) = (self.split(values), values.to_vec());
        if let Some(orbit) = rng.choose(&blanks) {
            reveal(&mut trial, orbit, grid.values());
        }
        rng.shuffle(&mut given);
        let mut to_go = match request.minimal {
            true => given.len(),
            false => [0, 1, 1, 2, 2][rng.index(5)],
        };
        for orbit in &given {
            let mut fewer = trial.clone();
            blank(&mut fewer, orbit);
            if to_go > 0 && count(&fewer) >= self.floor() && is_unique(&fewer, meter)? {
                (trial, to_go) = (fewer, to_go - 1);
            }
        }
        let is_allowed = count(&trial) <= count(values).max(*request.givens.end());
        Ok(is_allowed.then(|| (trial, grid.clone())))
    }
}

/// Solves with the techniques of `ladder`, and watches the one at `place`.
fn probe(
    session: &mut dyn Session,
    ladder: &[Technique],
    place: usize,
    meter: &mut Meter,
) -> Result<Score, Stopped> {
    let (technique, mut score, mut furthest) = (ladder[place], Score::Absent, 0);
    let is_slow = |one: &Technique| one.rating() > SLOWEST_QUICK;
    let (quick, slow) = ladder.split_at(ladder.iter().position(is_slow).unwrap_or(ladder.len()));
    loop {
        if technique.rating() > Technique::NakedSingle.rating() {
            session.fill_singles(Rating::MAX, meter)?;
        }
        let filled = session
            .candidates()
            .iter()
            .filter(|digits| digits.is_empty());
        let (filled, is_needed) = (filled.count(), score >= Score::Needed(0));
        if is_needed {
            score = Score::Needed(filled);
        }
        if session.is_solved() {
            return Ok(score);
        }
        score = score.max(Score::Stuck);
        let own_step = |meter: &mut Meter| session.find(&[technique], Rating::MAX, meter);
        let (mut step, mut own) = (session.find(quick, Rating::MAX, meter)?, None);
        // The slow techniques are tried only while the pattern stands, which saves most of the time.
        if step.is_none() && !is_needed {
            own = own_step(meter)?;
        }
        if step.is_none() && (is_needed || own.is_some()) {
            step = session.find(slow, Rating::MAX, meter)?;
        }
        let Some(step) = step else {
            return Ok(score);
        };
        let at = ladder.iter().position(|&one| one == step.technique());
        let at = at.unwrap_or(0);
        if at == place {
            score = Score::Needed(filled);
        } else if own.is_none() && at >= furthest && Score::Present(at, Rating::MAX) > score {
            own = own_step(meter)?;
        }
        score = own.map_or(score, |own| score.max(Score::Present(at, own.rating())));
        if at > place {
            return Ok(score);
        }
        furthest = furthest.max(at);
        session.apply(&step);
    }
}

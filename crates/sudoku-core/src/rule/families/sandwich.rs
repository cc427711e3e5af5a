//! The sum of the digits between the least and the greatest: sandwiches and lunchboxes.

use arrayvec::ArrayVec;
use backtrack::constraint::{Propagator, Scope};

use super::prelude::*;
use crate::grid::MAX_SIDE;
use crate::rule::masks::{
    Bits, Outcome, fillings, get, greatest, keep, least, ones, require, span,
};
use crate::rule::parameters::Edge;

/// With more ways than this to place the two crusts, little follows and finding it is slow.
const MOST_PLACINGS: u32 = 144;

pub(in crate::rule) const SANDWICH: Recipe = Recipe {
    site: Site::House,
    clue: |Sample { cells, digits, top }| {
        let filling = digits.split(|&digit| digit == 1 || digit == top).nth(1)?;
        let line = match cells[0].row() == cells[1].row() {
            true => House::Row(cells[0].row()),
            false => House::Column(cells[0].column()),
        };
        let sum = total(filling);
        Some(Rule::Sandwich { line, sum })
    },
};

/// Whether the cells between those of two digits may have a sum, or one of the two is not placed.
fn may_enclose(grid: &Checker<'_>, line: &[Cell], crusts: [i64; 2], sum: u32) -> bool {
    let [a, b] = crusts.map(|digit| line.iter().position(|&cell| grid.get(cell) == Some(digit)));
    a.zip(b)
        .is_none_or(|(a, b)| grid.may_sum(line.get(a.min(b) + 1..a.max(b)).unwrap_or(&[]), sum))
}

/// By the number of cells between the crusts, the digits that they may hold, if they are few.
fn fillings_by_count(cells: usize, top: i64, sum: i64) -> Vec<Option<Vec<Bits>>> {
    (0..cells as i64 - 1)
        .map(|count| fillings(top - 1, count, sum))
        .collect()
}

pub(in crate::rule) struct Sandwich {
    pub line: House,
    pub sum: u32,
}

impl Sandwich {
    fn edge(&self) -> Option<Edge> {
        match self.line {
            House::Row(row) => Some(Edge::Left(row)),
            House::Column(column) => Some(Edge::Top(column)),
            House::Box(_) | House::Diagonal(_) | House::DisjointGroup(_) | House::Region(_) => None,
        }
    }
}

impl Kind for Sandwich {
    fn cells(&self, layout: &Layout) -> Vec<Cell> {
        self.edge().map_or(Vec::new(), |edge| edge.cells(layout))
    }
    fn check(&self, _: &Layout, cells: &[Cell]) -> Validity {
        some(cells).map_err(|_| RuleErrorKind::NotALine(self.line))
    }
    fn keeps(&self, grid: &Checker<'_>, cells: &[Cell]) -> bool {
        may_enclose(grid, cells, [1, grid.top()], self.sum)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let (cells, sum) = (self.cells(setting.layout), self.sum.into());
        let fillings = fillings_by_count(cells.len(), setting.top(), sum);
        let places_every_digit = setting.purpose == Purpose::Search;
        vec![Condition::own(
            &cells,
            KnownCrusts {
                sum,
                fillings,
                places_every_digit,
            },
        )]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        (self.edge().into_iter())
            .for_each(|edge| pen.outside(edge, self.sum.to_string(), Color::BLACK));
        Caption::None
    }
    fn name(&self) -> &'static str {
        "sandwich"
    }
    fn title(&self) -> String {
        format!("sandwich {}", self.sum)
    }
    fn legend(&self, _: &Layout) -> String {
        format!("{}: {}", self.title(), self.line)
    }
    fn meaning(&self) -> String {
        "A sandwich clue outside the grid is the sum of the digits that stand between the 1 and the largest digit in its row or column."
            .into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        format!(
            "The sandwich in {}, between 1 and the largest digit, sums to {}.",
            (words.house)(self.line),
            self.sum
        )
    }
}

/// A sandwich in a house, whose crusts are the first digit and the last.
struct KnownCrusts {
    sum: i64,
    fillings: Vec<Option<Vec<Bits>>>,
    /// Whether a filling also needs a place for each digit, and not only a digit for each place.
    places_every_digit: bool,
}

impl Propagator for KnownCrusts {
    /// Keeps what some placing of the crusts allows.
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let side = scope.len();
        require(self.sum <= (2..side as i64).sum() && self.sum != 1)?;
        if side == 1 {
            return Ok(());
        }
        let line: ArrayVec<Bits, MAX_SIDE> = (0..side).map(|at| get(scope, at)).collect();
        let crusts = [1, 1 << (side - 1)];
        let rest = span(2, side as i64 - 1);
        let [low, high] = crusts.map(|crust| meeting(&line, crust));
        if low.count_ones() * high.count_ones() > MOST_PLACINGS {
            return Ok(());
        }
        let mut allowed = [0; MAX_SIDE];
        for (count, fillings) in self.fillings.iter().enumerate() {
            // By its cell: where the first crust can be, if it is the low one and if it is the high one.
            let firsts = [low & high >> (count + 1), high & low >> (count + 1)];
            for first in ones(firsts[0] | firsts[1]) {
                let last = first + count + 1;
                let inner = span(1, count as i64) << first << 1;
                let outer = span(1, side as i64) & !(span(1, count as i64 + 2) << first);
                let digits = match fillings {
                    Some(fillings) => self.sift(fillings, &line, [inner, outer], rest),
                    None => self.bound(&line, [inner, outer], rest),
                };
                let Some([inside, outside]) = digits else {
                    continue;
                };
                for (at, allowed) in allowed[..side].iter_mut().enumerate() {
                    *allowed |= (inside * (inner >> at & 1)) | (outside * (outer >> at & 1));
                }
                for way in 0..2 {
                    allowed[first] |= crusts[way] * (firsts[way] >> first & 1);
                    allowed[last] |= crusts[1 - way] * (firsts[way] >> first & 1);
                }
            }
        }
        let changed = (0..side).rfold(0, |all, at| {
            all << 1 | u64::from(line[at] & !allowed[at] != 0)
        });
        ones(changed).try_for_each(|at| keep(scope, at, allowed[at]))
    }
}

/// The cells of a line that may hold one of these digits.
fn meeting(line: &[Bits], digits: Bits) -> u64 {
    (line.iter()).rfold(0, |cells, bits| cells << 1 | u64::from(bits & digits != 0))
}

impl KnownCrusts {
    /// The digits that the cells inside the crusts and those outside have in some filling that fits.
    fn sift(
        &self,
        fillings: &[Bits],
        line: &[Bits],
        parts: [u64; 2],
        rest: Bits,
    ) -> Option<[Bits; 2]> {
        // The digits that must be inside, and those that must be outside.
        let (mut offered, mut needed) = ([0; 2], [0; 2]);
        for (at, bits) in line.iter().map(|bits| bits & rest).enumerate() {
            let placed = if bits & bits.wrapping_sub(1) == 0 {
                bits
            } else {
                0
            };
            for part in 0..2 {
                offered[part] |= bits * (parts[part] >> at & 1);
                needed[part] |= placed * (parts[part] >> at & 1);
            }
        }
        if self.places_every_digit {
            needed = [0, 1].map(|part| needed[part] | rest & !offered[1 - part]);
        }
        let mut found = None;
        for &filling in fillings {
            let own = [filling, rest & !filling];
            if (needed[0] & own[1]) | (needed[1] & own[0]) == 0
                && (parts[0] & !meeting(line, own[0])) | (parts[1] & !meeting(line, own[1])) == 0
            {
                let [inside, outside] = found.unwrap_or([0; 2]);
                found = Some([inside | own[0], outside | own[1]]);
            }
        }
        found
    }

    /// The same where the fillings are too many to list: any digit, if the sum is within reach.
    fn bound(&self, line: &[Bits], [inner, outer]: [u64; 2], rest: Bits) -> Option<[Bits; 2]> {
        let sum = |end: fn(Bits) -> i64| ones(inner).map(|at| end(line[at] & rest)).sum();
        let fits = (inner | outer) & !meeting(line, rest) == 0
            && (sum(least)..=sum(greatest)).contains(&self.sum);
        fits.then_some([rest; 2])
    }
}

pub(in crate::rule) struct Lunchbox<'a> {
    pub line: &'a [Cell],
    pub sum: u32,
}

impl Kind for Lunchbox<'_> {
    fn cells(&self, _: &Layout) -> Vec<Cell> {
        self.line.into()
    }
    fn distinct_groups(&self, _: &Layout) -> Vec<Vec<Cell>> {
        vec![sorted(self.line)]
    }
    fn check(&self, layout: &Layout, cells: &[Cell]) -> Validity {
        match (cells.len(), layout.side()) {
            (found, side) if found > side => Err(RuleErrorKind::RegionSize { found, side }),
            (found, _) => ensure(found > 1, "it needs two cells").and(listed_once(cells)),
        }
    }
    fn keeps(&self, grid: &Checker<'_>, line: &[Cell]) -> bool {
        let crusts = match (
            grid.blanks(line),
            grid.digits(line).min().zip(grid.digits(line).max()),
        ) {
            (0, Some(ends)) => ends.into(),
            _ => [1, grid.top()],
        };
        grid.differ(line) && may_enclose(grid, line, crusts, self.sum)
    }
    fn conditions(&self, setting: Setting<'_>) -> Vec<Condition> {
        let sum = self.sum.into();
        let fillings = fillings_by_count(self.line.len(), setting.top(), sum);
        vec![Condition::own(self.line, OpenCrusts { sum, fillings })]
    }
    fn draw(&self, pen: &mut Pen<'_>) -> Caption {
        let color = Color::rgb(250, 220, 150);
        pen.cage(self.line, &self.sum.to_string());
        pen.keyed_line(self.line, color, 30, self.name().into())
    }
    fn layer(&self) -> u8 {
        1
    }
    fn name(&self) -> &'static str {
        "lunchbox"
    }
    fn title(&self) -> String {
        format!("lunchbox {}", self.sum)
    }
    fn meaning(&self) -> String {
        "No digit repeats in a lunchbox, and its number is the sum of those that stand between its least and its greatest."
            .into()
    }
    fn demand(&self, words: &Words<'_>) -> String {
        let lunchbox = words.on(self.name(), self.line);
        format!(
            "In {lunchbox}, the digits between the least and the greatest sum to {}, and none repeats.",
            self.sum
        )
    }
}

/// A sandwich on cells that all differ, whose crusts may be any digits.
struct OpenCrusts {
    sum: i64,
    fillings: Vec<Option<Vec<Bits>>>,
}

impl Propagator for OpenCrusts {
    /// Keeps what some placing of the crusts, with some filling, allows.
    fn propagate(&self, scope: &mut Scope<'_>) -> Outcome {
        let line: ArrayVec<Bits, MAX_SIDE> = (0..scope.len()).map(|at| get(scope, at)).collect();
        let mut allowed = [0; MAX_SIDE];
        for (count, fillings) in self.fillings.iter().enumerate() {
            for (first, last) in (0..).zip(count + 1..line.len()) {
                let inner = &line[first + 1..last];
                let Some(fillings) = fillings else {
                    let sum = |end: fn(Bits) -> i64| inner.iter().copied().map(end).sum();
                    if (sum(least)..=sum(greatest)).contains(&self.sum) {
                        admit(&line, [first, last], None, &mut allowed);
                    }
                    continue;
                };
                let offered = inner.iter().fold(0, |all, bits| all | bits);
                for &filling in fillings {
                    if filling & !offered == 0 && inner.iter().all(|bits| bits & filling != 0) {
                        admit(&line, [first, last], Some(filling), &mut allowed);
                    }
                }
            }
        }
        (0..line.len()).try_for_each(|at| keep(scope, at, allowed[at]))
    }
}

/// Adds to `allowed` what the cells may hold with the crusts at `ends`, either way round, and with
/// the digits of `filling` between them if those are known.
fn admit(line: &[Bits], ends: [usize; 2], filling: Option<Bits>, allowed: &mut [Bits]) {
    let digits_of = |at: usize| match filling {
        Some(filling) if ends[0] < at && at < ends[1] => filling,
        filling => !filling.unwrap_or(0),
    };
    for [low, high] in [ends, [ends[1], ends[0]]] {
        let (mut lows, mut highs) = (line[low], line[high]);
        if let Some(filling @ 1..) = filling {
            lows &= span(1, least(filling) - 1);
            highs &= span(greatest(filling) + 1, 64);
        }
        let room = span(least(lows) + 1, greatest(highs) - 1);
        let others = || (0..line.len()).filter(|&at| at != low && at != high);
        let fitting = |at: usize| line[at] & room & digits_of(at);
        let (mut below, mut above, mut offered) = (greatest(highs), least(lows), 0);
        for bits in others().map(fitting) {
            (below, above) = (below.min(greatest(bits)), above.max(least(bits)));
            offered |= bits;
        }
        // The crusts leave room for all the other digits between them.
        let gap = line.len() as i64 - 1;
        (below, above) = (
            below.min(greatest(highs) - gap + 1),
            above.max(least(lows) + gap - 1),
        );
        (lows, highs) = (lows & span(1, below - 1), highs & span(above + 1, 64));
        if lows != 0 && highs != 0 && offered.count_ones() as usize + 2 >= line.len() {
            allowed[low] |= lows;
            allowed[high] |= highs;
            others().for_each(|at| allowed[at] |= fitting(at));
        }
    }
}

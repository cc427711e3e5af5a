//! Sees the boxes of a grid: from the bars, rules and gaps drawn in it, or from a map of its regions.

use alloc::{vec, vec::Vec};

use super::line::Token;
use crate::format::types::ReadErrorKind;
use crate::{Layout, LayoutError};

/// What may stand between two boxes of a row, from the clearest sign down.
const BARS: [fn(&str) -> bool; 4] = [
    |between| between.contains(['┃', '║']) || between.contains("||"),
    |between| between.contains(['|', '│', '!']),
    |between| between.contains("  "),
    |between| !between.is_empty(),
];

/// What stands between two boxes of a column, for each of [`BARS`] that is drawn on purpose.
const STROKES: [&str; 2] = ["━═=", "-─_–—"];

const IRREGULAR: ReadErrorKind = ReadErrorKind::Ambiguous(
    "the lines drawn in this grid do not make equal boxes: set the option `box`",
);

/// What stands between a row and the one above it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Above<'a> {
    pub(crate) rule: Option<&'a str>,
    pub(crate) has_gap: bool,
}

/// The layout of a grid with these cells.
pub(crate) fn drawn(cells: &[Token<'_>], above: &[Above<'_>]) -> Result<Layout, ReadErrorKind> {
    let side = above.len();
    let has_bar = |rank: usize, at: usize| {
        let between = cells[at - 1].span().end..cells[at].span().start;
        BARS[rank](cells[at].line.text.get(between).unwrap_or(""))
    };
    let bars = |rank, row| Vec::from_iter((1..side).filter(|at| has_bar(rank, row * side + at)));
    let mut width = None;
    for rank in 0..BARS.len() {
        let first = bars(rank, 0);
        let is_same = (1..side).all(|row| bars(rank, row) == first);
        match (step(&first, side).filter(|_| is_same), STROKES.get(rank)) {
            (Some(step), _) if step == 1 || step == side => {}
            (None, Some(strokes)) => {
                let has_stroke = |at: usize| {
                    let below = above[at / side].rule.unwrap_or("");
                    let column = cells[at].column() - cells[at].line.indent - 1;
                    (below.chars().nth(column)).is_some_and(|c| strokes.contains(c))
                };
                let jigsaw = Layout::jigsaw(&pieces(side, |at, other| match at.abs_diff(other) {
                    1 => has_bar(rank, at.max(other)),
                    _ => has_stroke(at.max(other)),
                }));
                // A 9×9 with a bar out of place is still a classic one.
                let is_odd = |row: &usize| bars(rank, *row).iter().any(|at| at % 3 != 0);
                let is_slip = side == 9 && (0..side).filter(is_odd).count() <= 2;
                let classic = is_slip.then_some(Layout::CLASSIC);
                return jigsaw.ok().or(classic).ok_or(IRREGULAR);
            }
            (found, _) => width = width.or(found),
        }
    }
    if side == 9 {
        return Ok(Layout::CLASSIC);
    }
    let rules = Vec::from_iter((1..side).filter(|&row| above[row].rule.is_some()));
    let gaps = Vec::from_iter((1..side).filter(|&row| above[row].has_gap));
    let is_band = |&step: &usize| step != 1 && step != side;
    let ruled = Some(step(&rules, side).ok_or(IRREGULAR)?).filter(is_band);
    // One empty line in the middle may be a slip, so it yields to bars and to the usual boxes.
    let is_slip = gaps.len() == 1 && (width.is_some() || side > 6);
    let height = ruled.or(step(&gaps, side).filter(|step| is_band(step) && !is_slip));
    Ok(match (height, width) {
        (None, None) => Layout::new(side)?,
        (Some(height), Some(width)) if height * width != side => return Err(IRREGULAR),
        (Some(height), _) => Layout::boxes(height, side / height)?,
        (None, Some(width)) => Layout::boxes(side / width, width)?,
    })
}

/// The distance between `places`, if they cut `side` into equal parts.
fn step(places: &[usize], side: usize) -> Option<usize> {
    let step = places.first().copied().unwrap_or(side);
    let is_even =
        side.is_multiple_of(step) && (step..side).step_by(step).eq(places.iter().copied());
    is_even.then_some(step)
}

/// Labels each cell by the piece that the walls between neighbours put it in.
pub(crate) fn pieces(side: usize, has_wall: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut labels = vec![usize::MAX; side * side];
    for first in 0..labels.len() {
        let mut waiting = vec![first];
        while let Some(at) = waiting.pop() {
            if labels[at] == usize::MAX {
                labels[at] = first;
                let beside = [at.wrapping_sub(1), at + 1].into_iter();
                let beside = beside.filter(|other| other / side == at / side);
                let neighbours = beside.chain([at.wrapping_sub(side), at + side]);
                waiting.extend(neighbours.filter(|&to| to < side * side && !has_wall(at, to)));
            }
        }
    }
    labels
}

/// The most cells that one label of a mistyped map of a 9×9 has.
pub(crate) const LARGEST_REGION: usize = 11;

/// The layout that `values` are a map of, if they are one: each value fills about one region, and
/// most cells have a neighbour with the same. No puzzle is like that.
pub(crate) fn mapped(values: &[u8]) -> Option<Result<Layout, LayoutError>> {
    let side = values.len().isqrt();
    let alike = |step| (values.iter().zip(values.iter().skip(step))).filter(|(a, b)| a == b);
    let count = |value| values.iter().filter(|&&other| other == value).count();
    let is_map = count(0) <= side + 2
        && side >= 4
        && 2 * (alike(1).count() + alike(side).count()) > values.len()
        && (1..=side as u8).all(|value| count(value) <= side + 2);
    let layout = is_map.then(|| Layout::jigsaw(values));
    layout.filter(|layout| layout.as_ref().ok().is_none_or(Layout::has_boxes))
}

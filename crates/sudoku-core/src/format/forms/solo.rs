//! The game ids of Simon Tatham's Solo: `parameters:grid[,jigsaw walls][,cage walls,cage sums]`.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::Range;

use crate::format::text::boxes;
use crate::format::types::ReadErrorKind as Fault;
use crate::{Digit, Layout, Puzzle, Rule, Variant};

fn fault(cause: String) -> Fault {
    Fault::malformed("Solo game id", cause)
}

/// What stands before the colon.
#[derive(Default)]
struct Parameters {
    height: usize,
    /// 1 for a jigsaw.
    width: usize,
    diagonals: bool,
    killer: bool,
    /// The first letter that Solo does not define.
    unknown: Option<char>,
}

impl Parameters {
    fn parse(text: &str) -> Option<Self> {
        let (height, rest) = leading_number(text)?;
        let width = rest.strip_prefix('x').and_then(leading_number);
        let flags = width.map_or(rest, |(_, flags)| flags);
        // A bare number is the side of a square box.
        if width.is_none() && !flags.starts_with(['j', 'k']) && !(2..=8).contains(&height) {
            return None;
        }
        let mut parameters = Self {
            height,
            width: width.map_or(height, |(width, _)| width),
            ..Self::default()
        };
        let mut flags = flags.chars();
        while let Some(flag) = flags.next() {
            match flag {
                'j' => {
                    parameters.height = height.saturating_mul(width.map_or(1, |(width, _)| width));
                    parameters.width = 1;
                }
                'x' => parameters.diagonals = true,
                'k' => parameters.killer = true,
                // Difficulty and symmetry only steer Solo's generator.
                'd' => drop(flags.next()),
                'r' | 'm' | 'a' | '0'..='9' => {}
                _ => parameters.unknown = parameters.unknown.or(Some(flag)),
            }
        }
        Some(parameters)
    }

    /// How many parts, with commas between them, follow the colon.
    fn parts(&self) -> usize {
        1 + usize::from(self.width == 1) + 2 * usize::from(self.killer)
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// `line`, or the id in it if it is a link to Solo's web page.
pub(super) fn without_address(line: &str) -> &str {
    let link = line.split_once("solo.html#");
    (link.filter(|(address, _)| !address.contains([' ', '\t', ',', ';'])))
        .map_or(line, |(_, id)| id)
}

/// The place in `line` of an id, be it whole or not.
pub(super) fn find(line: &str) -> Option<Range<usize>> {
    // Beside a plain puzzle, what looks like an id is a label.
    let is_plain = |run: &str| {
        (80..=82).contains(&run.len())
            && (run.contains(['.', '*', '-', 'x']) || (run.contains('0') && !run.contains('_')))
    };
    if !line.contains(':')
        || line
            .split(|c| !matches!(c, '0'..='9' | '.' | '*' | '-' | '_' | 'x'))
            .any(is_plain)
    {
        return None;
    }
    line.match_indices(':').find_map(|(colon, _)| {
        let start = (line[..colon].trim_end_matches(|c: char| c.is_ascii_alphanumeric())).len();
        let parameters = Parameters::parse(&line[start..colon])?;
        let ends = |c: char| c.is_whitespace() || "\";|:".contains(c);
        let mut parts = line[colon + 1..].split(ends).next()?.split(',');
        let grid = parts.clone().next()?;
        let is_run = |c: char| c == '_' || (c.is_ascii_lowercase() && c != 'x');
        // After a bare number, words are a numbered title.
        let is_bare = !line[start..colon].contains(['x', 'j', 'k']);
        let is_id = |c: char| c.is_ascii_digit() || c.is_ascii_lowercase() || c == '_';
        let is_title =
            is_bare && !(grid.chars().all(is_id) && grid.matches(char::is_numeric).count() >= 4);
        if !grid.contains(is_run) || grid.contains('.') || is_title {
            return None;
        }
        let needed = parts.by_ref().take(parameters.parts());
        let mut length: usize = needed.map(|part| part.len() + 1).sum();
        // More walls are the id's, and an error. Anything else is the next field of a table.
        let is_wall = |c: char| c == '_' || c.is_ascii_lowercase();
        let are_walls = |part: &&str| part.contains("__") && part.chars().all(is_wall);
        length += (parts.next().filter(are_walls)).map_or(0, |part| part.len() + 1);
        Some(start..colon + length)
    })
}

/// A whole id that has been put in capitals. Anything less is taken for a title.
pub(super) fn in_capitals(line: &str) -> Option<(Puzzle, Range<usize>)> {
    let line = line.contains(':').then(|| line.to_ascii_lowercase())?;
    let span = find(&line)?;
    Some((read(&line[span.clone()]).ok()?, span))
}

/// Whether `word` is like `3x3db#12345`, from which only Solo itself can make the puzzle.
pub(super) fn is_seed(word: &str) -> bool {
    let is_number = |seed: &str| seed.len() > 4 && seed.bytes().all(|byte| byte.is_ascii_digit());
    (word.split_once('#')).is_some_and(|(name, seed)| {
        name.len() > 1 && Parameters::parse(name).is_some() && is_number(seed)
    })
}

pub(super) fn read(id: &str) -> Result<Puzzle, Fault> {
    let (name, description) = id.split_once(':').unwrap_or((id, ""));
    let parameters = Parameters::parse(name).ok_or_else(|| fault("it gives no size".into()))?;
    if let Some(flag) = parameters.unknown {
        return Err(Fault::UnknownRule(flag.into()));
    }
    let mut layout = Layout::boxes(parameters.height, parameters.width)?;
    let side = layout.side();
    let parts: Vec<_> = description.split(',').collect();
    let (found, expected) = (parts.len(), parameters.parts());
    if found != expected {
        let cause = format!("found {found} parts after the colon, but {name} has {expected}");
        return Err(fault(cause));
    }
    if parameters.width == 1 {
        layout = Layout::jigsaw(&pieces(parts[1], side, "jigsaw walls")?)?;
    }
    let mut puzzle = Puzzle::new(layout);
    for (cell, given) in puzzle.cells().zip(numbers(parts[0], side, "grid")?) {
        let Some(given) = given else { continue };
        let digit = (u8::try_from(given).ok().and_then(Digit::new))
            .ok_or_else(|| fault(format!("{given} in {cell} is not from 1 to {side}")))?;
        puzzle.set(cell, Some(digit))?;
    }
    if parameters.diagonals {
        puzzle.add_variant(Variant::Diagonal)?;
    }
    if let (true, [.., walls, sums]) = (parameters.killer, &parts[..]) {
        add_cages(&mut puzzle, walls, sums)?;
    }
    Ok(puzzle)
}

fn add_cages(puzzle: &mut Puzzle, walls: &str, sums: &str) -> Result<(), Fault> {
    let labels = pieces(walls, puzzle.side(), "cage walls")?;
    let sums = numbers(sums, puzzle.side(), "cage sums")?;
    let mut cages = vec![(Vec::new(), None); labels.len()];
    for ((cell, label), sum) in puzzle.cells().zip(labels).zip(sums) {
        let cage = &mut cages[label];
        cage.0.push(cell);
        if sum.is_some() && core::mem::replace(&mut cage.1, sum).is_some() {
            return Err(fault(format!("the cage of {cell} has two sums")));
        }
    }
    for (cells, sum) in cages.into_iter().filter(|cage| !cage.0.is_empty()) {
        puzzle.add_rule(Rule::Cage { cells, sum })?;
    }
    Ok(())
}

/// A number or a blank for each cell. `a` to `z` are 1 to 26 blanks, and `_` parts two numbers.
fn numbers(mut text: &str, side: usize, part: &str) -> Result<Vec<Option<u32>>, Fault> {
    let (mut cells, expected) = (Vec::new(), side * side);
    while let Some(symbol) = text.chars().next() {
        let mut rest = &text[symbol.len_utf8()..];
        match symbol {
            '_' => {}
            'a'..='z' => cells.resize(cells.len() + run(symbol), None),
            '0'..='9' => {
                rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
                let number = text[..text.len() - rest.len()].parse();
                let too_large = |_| fault(format!("a number in the {part} is too large"));
                cells.push(Some(number.map_err(too_large)?));
            }
            _ => return Err(fault(format!("{symbol:?} has no meaning in the {part}"))),
        }
        if cells.len() > expected {
            let cause = format!("found more than {expected} cells in the {part}");
            return Err(fault(cause));
        }
        text = rest;
    }
    match cells.len() {
        found if found == expected => Ok(cells),
        found => Err(fault(format!(
            "found {found} cells in the {part}, but a puzzle has {expected}"
        ))),
    }
}

/// 0 for `_`, and 1 to 26 for `a` to `z`.
fn run(symbol: char) -> usize {
    (symbol as usize).saturating_sub('a' as usize - 1)
}

/// Labels each cell by the piece that the walls put it in.
///
/// The edges are the vertical ones by row, the horizontal ones by column, and a closing wall. A
/// symbol is a run of open edges and then a wall, except that `z` has no wall.
fn pieces(walls: &str, side: usize, part: &str) -> Result<Vec<usize>, Fault> {
    if let Some(symbol) = walls.chars().find(|&c| c != '_' && !c.is_ascii_lowercase()) {
        return Err(fault(format!("{symbol:?} has no meaning in the {part}")));
    }
    let vertical = side * (side - 1);
    let expected = 2 * vertical + 1;
    let long_runs = walls.matches('z').count();
    let others: usize = walls
        .chars()
        .filter(|&c| c != 'z')
        .map(|c| run(c) + 1)
        .sum();
    // Solo writes `z` for 25 edges and reads it as 26. The total shows which is meant.
    let fits = |long: &usize| others + long * long_runs == expected && !walls.ends_with('z');
    let long = [25, 26].into_iter().find(fits).ok_or_else(|| {
        let found = others + 25 * long_runs;
        fault(format!(
            "the {part} cover {found} edges, but must cover {expected} and end in a wall"
        ))
    })?;
    let mut is_wall = Vec::with_capacity(expected);
    for symbol in walls.chars() {
        let open = if symbol == 'z' { long } else { run(symbol) };
        is_wall.extend(core::iter::repeat_n(false, open).chain((symbol != 'z').then_some(true)));
    }
    Ok(boxes::pieces(side, |at, other| {
        let (row, column) = (at.min(other) / side, at.min(other) % side);
        match at.abs_diff(other) {
            1 => is_wall[row * (side - 1) + column],
            _ => is_wall[vertical + column * (side - 1) + row],
        }
    }))
}

//! Models of five kinds of pencil puzzle, from the text of Otto and Angela Janko's collection. The
//! benchmark `constraint` times them too.

use std::collections::BTreeMap;
use std::{fs, path::Path};

use backtrack::constraint::*;

/// States the puzzle with this height and width and these words, and gives its cells in reading order.
pub(crate) type Build = fn(&mut Model<()>, [usize; 2], &[&str]) -> Result<Vec<Var>, Error>;

pub(crate) const KINDS: [(&str, Build); 5] = [
    ("kakuro", kakuro),
    ("kenken", kenken),
    ("samurai", samurai),
    ("skyscrapers", skyscrapers),
    ("suguru", suguru),
];

/// The name, the problem and the solution of each puzzle of a kind.
pub(crate) fn read(folder: &Path, kind: &str) -> Vec<[String; 3]> {
    let text = fs::read_to_string(folder.join(format!("pencil-puzzles/{kind}.jsonl"))).unwrap();
    let record = |line| {
        let fields: BTreeMap<String, String> = serde_json::from_str(line).unwrap();
        ["name", "problem", "solution"].map(|key| fields[key].clone())
    };
    text.lines().map(record).collect()
}

/// Up to two solutions, each as the numbers of its cells.
pub(crate) fn solve(build: Build, problem: &str) -> Vec<Vec<i64>> {
    let (head, body) = problem.split_once('\n').unwrap();
    let mut size = head.split(' ').map(|side| side.parse().unwrap());
    let (size, mut model) = ([0; 2].map(|_| size.next().unwrap()), Model::new());
    let cells = build(
        &mut model,
        size,
        &Vec::from_iter(body.split_ascii_whitespace()),
    )
    .unwrap();
    let numbers = |one: Solution| cells.iter().map(|&cell| one[cell]).collect();
    model.solutions().take(2).map(numbers).collect()
}

fn number(word: &str) -> Option<i64> {
    word.parse().ok()
}

/// The rows and the columns of a square.
fn lines(cells: &[Var], side: usize) -> impl Iterator<Item = Vec<Var>> {
    let line = move |first: usize, step| cells[first..].iter().step_by(step).take(side).copied();
    let rows = (0..side).map(move |row| line(row * side, 1).collect());
    rows.chain((0..side).map(move |column| line(column, side).collect()))
}

/// The places that have the same word.
fn regions(words: &[&str]) -> Vec<Vec<usize>> {
    let mut regions = BTreeMap::<_, Vec<_>>::new();
    for (at, word) in words.iter().enumerate() {
        regions.entry(number(word)).or_default().push(at);
    }
    regions.into_values().collect()
}

fn givens(model: &mut Model<()>, cells: &[Var], words: &[&str]) -> Result<(), Error> {
    for (&cell, word) in cells.iter().zip(words) {
        if let Some(given) = number(word) {
            model.add((), among(cell, [given]))?;
        }
    }
    Ok(())
}

fn kakuro(
    model: &mut Model<()>,
    [_, width]: [usize; 2],
    words: &[&str],
) -> Result<Vec<Var>, Error> {
    let cells = model.variables(words.iter().filter(|&&word| word == "0").count(), 1..=9)?;
    let mut next = cells.iter().copied();
    let grid = Vec::from_iter(
        words
            .iter()
            .map(|&word| (word == "0").then(|| next.next())?),
    );
    for (at, word) in words.iter().enumerate() {
        let (down, across) = word.split_once(',').unwrap_or_default();
        for (clue, step) in [(down, width), (across, 1)] {
            if let Some(total) = number(clue) {
                let run = grid[at..]
                    .iter()
                    .step_by(step)
                    .skip(1)
                    .map_while(|&cell| cell);
                model.add((), all_different(run.clone()))?;
                model.add((), sum(run, total))?;
            }
        }
    }
    Ok(cells)
}

/// A difference or a quotient takes all the other cells from one of them.
fn cage(cells: &[Var], operation: char, n: i64) -> Constraint<'static> {
    let each = 0..cells.len();
    let others = |at: usize| [&cells[..at], &cells[at + 1..]].concat();
    let signed = |head| {
        (cells.iter().enumerate()).map(move |(at, &cell)| (if at == head { 1 } else { -1 }, cell))
    };
    match (operation, cells) {
        ('+', _) | (_, [_]) => sum(cells.iter().copied(), n),
        ('*' | 'x', _) => product(cells.iter().copied(), n),
        ('-', &[a, b]) => relation(a, b, move |a, b| (a - b).abs() == n),
        ('/', &[a, b]) => relation(a, b, move |a, b| a == n * b || b == n * a),
        ('-', _) => any_of(each.map(|head| linear(signed(head), n))),
        ('/', _) => any_of(each.flat_map(|head| {
            let case =
                move |rest| all_of([among(cells[head], [n * rest]), product(others(head), rest)]);
            (1..=9 / n).map(case)
        })),
        _ => any_of("+*-/".chars().map(|operation| cage(cells, operation, n))),
    }
}

fn kenken(model: &mut Model<()>, [side, _]: [usize; 2], words: &[&str]) -> Result<Vec<Var>, Error> {
    let cells = model.variables(side * side, 1..=side as i64)?;
    for line in lines(&cells, side) {
        model.add((), all_different(line))?;
    }
    for places in regions(&words[side * side..]) {
        let own = Vec::from_iter(places.iter().map(|&at| cells[at]));
        for clue in places.iter().map(|&at| words[at]) {
            if let Some(n) = number(clue.trim_end_matches(['+', '-', '*', 'x', '/'])) {
                model.add((), cage(&own, clue.chars().last().unwrap(), n))?;
            }
        }
    }
    Ok(cells)
}

fn samurai(
    model: &mut Model<()>,
    [side, _]: [usize; 2],
    words: &[&str],
) -> Result<Vec<Var>, Error> {
    let corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
    let mut grid = vec![None; side * side];
    for (at, cell) in grid.iter_mut().enumerate() {
        let has = |&(top, left): &(usize, usize)| {
            (top..top + 9).contains(&(at / side)) && (left..left + 9).contains(&(at % side))
        };
        if corners.iter().any(has) {
            *cell = Some(model.variable(number(words[at]).map_or(1..=9, |given| given..=given))?);
        }
    }
    for (top, left) in corners {
        for (height, width) in [(1, 9), (9, 1), (3, 3)] {
            for house in 0..9 {
                let (top, left) = (top + house * width / 9 * height, left + house * width % 9);
                let cell = |at| grid[(top + at / width) * side + left + at % width];
                model.add((), all_different((0..9).filter_map(cell)))?;
            }
        }
    }
    Ok(grid.into_iter().flatten().collect())
}

fn skyscrapers(
    model: &mut Model<()>,
    [side, _]: [usize; 2],
    words: &[&str],
) -> Result<Vec<Var>, Error> {
    let cells = model.variables(side * side, 1..=side as i64)?;
    givens(model, &cells, &words[4 * side..])?;
    for (at, mut line) in lines(&cells, side).enumerate() {
        model.add((), all_different(line.iter().copied()))?;
        // The clues are those of the top, the bottom, the left and the right.
        let first = if at < side { 2 * side + at } else { at - side };
        for clue in [words[first], words[first + side]] {
            if let Some(clue) = number(clue) {
                // A state is the tallest so far, and the number still to be seen.
                let look = |&(top, left): &(i64, i64), height: i64| match height.cmp(&top) {
                    std::cmp::Ordering::Less => Some((top, left)),
                    std::cmp::Ordering::Equal => None,
                    std::cmp::Ordering::Greater => (left > 0).then_some((height, left - 1)),
                };
                let ends = |&state: &(i64, i64)| state == (side as i64, 0);
                model.add((), automaton(line.iter().copied(), (0, clue), look, ends))?;
            }
            line.reverse();
        }
    }
    Ok(cells)
}

fn suguru(
    model: &mut Model<()>,
    [height, width]: [usize; 2],
    words: &[&str],
) -> Result<Vec<Var>, Error> {
    let (regions, mut sizes) = (regions(&words[height * width..]), vec![0; height * width]);
    for region in &regions {
        region
            .iter()
            .for_each(|&at| sizes[at] = region.len() as i64);
    }
    let cells = sizes.iter().map(|&size| model.variable(1..=size));
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    givens(model, &cells, words)?;
    for region in &regions {
        model.add((), all_different(region.iter().map(|&at| cells[at])))?;
    }
    // Cells that touch differ, and the four of a 2×2 block all touch.
    for at in (0..(height - 1) * width).filter(|at| at % width < width - 1) {
        model.add(
            (),
            all_different([0, 1, width, width + 1].map(|step| cells[at + step])),
        )?;
    }
    Ok(cells)
}

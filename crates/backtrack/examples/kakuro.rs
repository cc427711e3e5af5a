//! Kakuro: the digits of each run of white cells all differ, and add up to the clue before it.
//! With `--svg` it prints a picture.

use backtrack::constraint::{Model, all_different, all_of, sum};
use backtrack::grid_bitset::{Color, Point, Step};
use backtrack::{Drawing, Grid};

/// A dot is a white cell. Any other has the sum below it, a backslash, and the sum to its right.
const PUZZLE: &str = r"
      \    6\   25\     \     \   28\   16\
      \4    .     .   11\     \14   .     .
      \19   .     .     .   10\8    .     .
      \     \11   .     .     .     .     \
      \   16\15   .     .     .     .    9\
      \10   .     .     \23   .     .     .
      \13   .     .     \     \4    .     .";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Grid::from_rows(PUZZLE.trim().lines().map(str::split_whitespace))?;
    let mut model = Model::new();
    let mut cells = puzzle.map(|_| None);
    for (at, _) in puzzle.cells().filter(|cell| *cell.1 == ".") {
        cells[at] = Some(model.variable(1..=9)?);
    }

    let mut clues = Vec::new();
    for (at, text) in puzzle.cells() {
        for (clue, step) in text.split('\\').zip([Step::new(1, 0), Step::new(0, 1)]) {
            let Ok(total) = clue.parse::<i64>() else {
                continue;
            };
            let run = Vec::from_iter((1..).map_while(|count| *cells.get(at + step * count)?));
            let rule = all_of([all_different(run.clone()), sum(run, total)]);
            model.add((at, step), rule)?;
            let side = 20 * (step.down() - step.right()) as i32;
            clues.push((Point::center(at).offset(side, -side), total));
        }
    }

    let solution = model.first().ok_or("no solution")?;
    let digits = cells.map(|cell| cell.map_or(String::new(), |cell| solution[cell].to_string()));
    let mut drawing = Drawing::new(&digits);
    for (at, _) in cells.cells().filter(|cell| cell.1.is_none()) {
        let diagonal = [-50, 50].map(|end| Point::center(at).offset(end, end));
        drawing
            .fill(at, Color::GRAY.pale())
            .line(diagonal, Color::GRAY);
    }
    for (point, total) in clues {
        drawing.small_label(point, total, Color::BLUE);
    }
    if std::env::args().any(|argument| argument == "--svg") {
        println!("{}", drawing.to_svg());
    } else {
        drawing.regions(|at| cells[at].is_some());
        println!("{}\nSolutions: {}", drawing.to_ruled_text(), model.count());
    }
    Ok(())
}

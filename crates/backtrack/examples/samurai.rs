//! Samurai Sudoku: five grids, of which the middle one shares a box with each of the others.
//! With `--svg` it prints a picture.

use backtrack::constraint::{Model, all_different};
use backtrack::grid_bitset::Color;
use backtrack::{Drawing, Grid};

/// A dot is an empty cell, and a dash is no cell.
const PUZZLE: &str = "
    ...95..37---.8.7.....
    .59...4..---..4.856..
    ......5..---.29.3...5
    3..2.....---......3..
    7...95...---1...68...
    5.18.7..9---...317.6.
    ..4.3....6...........
    ...........8...8.95..
    ..5.1..684........4.9
    ------..9.6....------
    ------..15.26..------
    ------....4.3..------
    4.7........495..8.1..
    ..18.4...9...........
    ...........5....1.9..
    .4.263...---4..5.92.8
    ...94...3---...86...1
    ..6......---.....2..5
    1...5.37.---..9......
    ..471.2..---..5...62.
    .....8.6.---27..48...";

/// The top left cell of each grid.
const CORNERS: [(usize, usize); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Grid::from_rows(PUZZLE.split_whitespace().map(str::chars))?;
    let mut model = Model::new();
    let mut cells = puzzle.map(|_| None);
    for (at, &symbol) in puzzle.cells().filter(|cell| *cell.1 != '-') {
        let given = symbol.to_digit(10).map(i64::from);
        cells[at] = Some(model.variable(given.map_or(1..=9, |digit| digit..=digit))?);
    }
    for (top, left) in CORNERS {
        for (height, width) in [(1, 9), (9, 1), (3, 3)] {
            for house in 0..9 {
                let corner = (top + house * width / 9 * height, left + house * width % 9);
                let block = cells.block(corner, height, width).ok_or("too small")?;
                model.add((corner, height), all_different(block.flatten().copied()))?;
            }
        }
    }

    let solution = model.first().ok_or("no solution")?;
    let digits = cells.map(|cell| cell.map_or(String::new(), |cell| solution[cell].to_string()));
    let mut drawing = Drawing::new(&digits);
    drawing.regions(|at| cells[at].map(|_| (at.row() / 3, at.column() / 3)));
    for (at, symbol) in puzzle.cells() {
        match symbol {
            '-' => drawing.fill(at, Color::GRAY.pale()),
            '.' => drawing.style(at, Color::BLUE),
            _ => continue,
        };
    }
    if std::env::args().any(|argument| argument == "--svg") {
        println!("{}", drawing.to_svg());
    } else {
        println!("{}\nSolutions: {}", drawing.to_ruled_text(), model.count());
    }
    Ok(())
}

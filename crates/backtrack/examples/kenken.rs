//! KenKen: a Latin square, in which the numbers of each cage make its clue by its operation.
//! With `--svg` it prints a picture.

use backtrack::constraint::{Model, all_different, product, relation, sum};
use backtrack::grid_bitset::{Color, Point};
use backtrack::{Drawing, Grid};

const CAGES: [&str; 6] = ["aabccd", "efbbgd", "efhhgg", "iijkkl", "mijnol", "mppnol"];

/// The clues of the cages, from `a` on.
const CLUES: &str = "7+ 12x 1- 3/ 7+ 3/ 8x 1- 40x 18x 5x 15x 6x 8x 7+ 4-";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cages = Grid::from_rows(CAGES.map(str::chars))?;
    let mut model = Model::<String>::new();
    let cells = Grid::from_vec(6, 6, model.variables(36, 1..=6)?)?;
    for (at, row) in cells.rows().enumerate() {
        model.add(format!("row {at}"), all_different(row.iter().copied()))?;
    }
    for (at, column) in cells.columns().enumerate() {
        model.add(format!("column {at}"), all_different(column.copied()))?;
    }

    let mut corners = Vec::new();
    for (name, clue) in ('a'..).zip(CLUES.split(' ')) {
        let places = Vec::from_iter(cages.size().positions().filter(|&at| cages[at] == name));
        let cage = Vec::from_iter(places.iter().map(|&at| cells[at]));
        let (number, operation) = clue.split_at(clue.len() - 1);
        let n: i64 = number.parse()?;
        let constraint = match operation {
            "+" => sum(cage, n),
            "x" => product(cage, n),
            "-" => relation(cage[0], cage[1], move |a, b| (a - b).abs() == n),
            _ => relation(cage[0], cage[1], move |a, b| a == n * b || b == n * a),
        };
        model.add(format!("cage {name}"), constraint)?;
        corners.push((Point::center(places[0]).offset(-34, -24), clue));
    }

    let solution = model.first().ok_or("no solution")?;
    let mut drawing = Drawing::new(&cells.map(|&cell| solution[cell]));
    drawing.regions(|at| cages[at]);
    for (corner, clue) in corners {
        drawing.small_label(corner, clue, Color::BLUE);
    }
    if std::env::args().any(|argument| argument == "--svg") {
        println!("{}", drawing.to_svg());
    } else {
        println!("{}\nSolutions: {}", drawing.to_ruled_text(), model.count());
    }
    Ok(())
}

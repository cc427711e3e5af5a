//! Who owns the zebra? Each thing is a variable, whose value is the number of its house.
//! With `--svg` it prints a picture.

use backtrack::constraint::{Error, Model, all_different, among, relation};
use backtrack::grid_bitset::{Color, Point, Stroke};
use backtrack::{Drawing, Grid};

const THINGS: [[&str; 5]; 5] = [
    ["red", "green", "ivory", "yellow", "blue"],
    ["English", "Spanish", "Ukrainian", "Norwegian", "Japanese"],
    ["coffee", "tea", "milk", "juice", "water"],
    ["Old Gold", "Kools", "Chesterfield", "Lucky", "Parliament"],
    ["dog", "snails", "fox", "horse", "zebra"],
];

/// Two things, and how many houses apart they are.
const CLUES: [(&str, &str, i64); 11] = [
    ("English", "red", 0),
    ("Spanish", "dog", 0),
    ("coffee", "green", 0),
    ("Ukrainian", "tea", 0),
    ("Old Gold", "snails", 0),
    ("Kools", "yellow", 0),
    ("Lucky", "juice", 0),
    ("Japanese", "Parliament", 0),
    ("Chesterfield", "fox", 1),
    ("Kools", "horse", 1),
    ("Norwegian", "blue", 1),
];

fn main() -> Result<(), Error> {
    let mut model = Model::<String>::new();
    let houses = model.variables(25, 1..=5)?;
    let position = |name| THINGS.as_flattened().iter().position(|&own| own == name);
    let house = |name| houses[position(name).expect("a thing of the puzzle")];
    for kind in THINGS {
        model.add(kind.join(", "), all_different(kind.map(house)))?;
    }
    for (a, b, gap) in CLUES {
        let clue = relation(house(a), house(b), |a, b| (a - b).abs() == gap);
        model.add(format!("{a} {} {b}", ["with", "by"][gap as usize]), clue)?;
    }
    let after = relation(house("green"), house("ivory"), |a, b| a == b + 1);
    model.add("green right after ivory".into(), after)?;
    model.add("milk in the middle".into(), among(house("milk"), [3]))?;
    model.add("Norwegian first".into(), among(house("Norwegian"), [1]))?;

    let solution = model.first().expect("the clues agree");
    let street = THINGS.map(|mut kind| {
        kind.sort_by_key(|&name| solution[house(name)]);
        kind
    });
    if std::env::args().any(|argument| argument == "--svg") {
        // The words are wider than a cell, so they are laid out freely.
        let mut drawing = Drawing::new(&Grid::from_fn(0, 0, |_| "").expect("an empty grid"));
        for (place, name) in (0..).zip(street.as_flattened()) {
            let at = |right| Point::center((0, 0)).offset(place / 5 * 64, place % 5 * 230 + right);
            drawing.line([at(-80), at(80)], Stroke::new(Color::GRAY.pale()).width(56));
            drawing.label(at(0), name, Color::BLACK);
        }
        println!("{}", drawing.to_svg());
        return Ok(());
    }
    let mut drawing = Drawing::new(&Grid::from_rows(street).expect("five rows of five"));
    drawing.boxes(5, 1).column_labels(1..=5);
    println!("{}\nSolutions: {}", drawing.to_ruled_text(), model.count());

    model.add("Norwegian with tea".into(), among(house("tea"), [1]))?;
    println!(
        "One more clue clashes: {:?}",
        model.clash().unwrap_or_default()
    );
    Ok(())
}

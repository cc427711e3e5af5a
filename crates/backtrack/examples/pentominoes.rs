//! Tiles a 6×10 board with the twelve pentominoes. With `--svg` it prints a picture.

use backtrack::cover::shapes::{Piece, Shape, ShapeError, Tiling};

fn main() -> Result<(), ShapeError> {
    let tiling = Tiling::new(&Shape::rectangle(6, 10)?, Piece::pentominoes())?;
    let drawing = tiling.draw(&tiling.first().unwrap_or_default());
    if std::env::args().any(|argument| argument == "--svg") {
        println!("{}", drawing.to_svg());
    } else {
        println!("{}", drawing.to_ruled_text());
        println!("{} tilings, up to symmetry", tiling.count_distinct());
    }
    Ok(())
}

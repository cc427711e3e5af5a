//! Piet Hein's Soma cube: seven pieces, one of three cubes and six of four, fill a 3×3×3 box.

use backtrack::cover::shapes::{Piece, Shape, ShapeError, Tiling};

/// The lower layer of every piece, and after the empty line the upper layer.
const PIECES: &str = "
    VV LLL TTT ZZ. AA BB PP
    V. L.. .T. .ZZ A. B. P.

    .. ... ... ... .A .. P.
    .. ... ... ... .. B. ..";

fn main() -> Result<(), ShapeError> {
    let tiling = Tiling::new(&Shape::cuboid(3, 3, 3)?, Piece::from_drawing(PIECES)?)?;
    println!(
        "{}",
        tiling
            .draw(&tiling.first().unwrap_or_default())
            .to_ruled_text()
    );
    println!(
        "{} solutions, or {} up to symmetry",
        tiling.count(),
        tiling.count_distinct()
    );
    Ok(())
}

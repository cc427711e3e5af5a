//! Polyominoes, polycubes and tilings.

use std::collections::BTreeSet;

use backtrack::Count;
use backtrack::cover::shapes::{Motions, Piece, Shape, ShapeError, Tiling};

fn shape(drawing: &str) -> Shape {
    drawing.parse().unwrap()
}

#[test]
fn shapes_are_as_many_as_published() {
    let flat = |cells, motions| Shape::polyominoes(cells, motions).unwrap().count();
    assert_eq!(
        [1, 2, 3, 6, 10].map(|cells| flat(cells, Motions::TurnAndFlip)),
        [1, 1, 2, 35, 4655]
    );
    assert_eq!(
        [Motions::Slide, Motions::Turn].map(|motions| flat(7, motions)),
        [760, 196]
    );
    let solid = |motions| Shape::polycubes(5, motions).unwrap().count();
    let motions = [
        Motions::Slide,
        Motions::TurnInSpace,
        Motions::TurnAndMirrorInSpace,
    ];
    assert_eq!(motions.map(solid), [534, 29, 23]);

    let least = |piece: &Piece| piece.shape().orientations(Motions::TurnAndFlip).remove(0);
    let named = BTreeSet::from_iter(Piece::pentominoes().iter().map(least));
    assert_eq!(
        named,
        Shape::polyominoes(5, Motions::TurnAndFlip)
            .unwrap()
            .collect()
    );
}

#[test]
fn drawings_read_as_people_write_them() {
    let ell = Shape::from_cells([(-1, 3), (0, 3), (0, 4)]).unwrap();
    for drawing in [
        "#\n##",
        "\u{feff}\r\n   X.\r\n   XX\r\n\r\n",
        "#. / ##",
        "1 0\n1 1",
        "█\n██",
    ] {
        assert_eq!(shape(drawing), ell, "{drawing}");
    }
    let solid = Shape::from_cells([(0, 0, 0), (0, 1, 0), (1, 1, 1)]).unwrap();
    assert_eq!(solid.to_string(), "##\n..\n\n..\n.#");
    assert_eq!(shape(&solid.to_string()), solid);

    assert_eq!("..".parse::<Shape>(), Err(ShapeError::Empty));
    assert!(matches!(
        "#\n\t#".parse::<Shape>(),
        Err(ShapeError::Character { line: 2, .. })
    ));
    assert!(matches!(
        Shape::from_cells([(1, 2), (1, 2)]),
        Err(ShapeError::RepeatedCell(_))
    ));
    assert_eq!(
        Shape::from_cells([(i32::MIN, 0), (i32::MAX, 0)]),
        Err(ShapeError::TooLarge)
    );
    assert_eq!(Shape::rectangle(usize::MAX, 2), Err(ShapeError::TooLarge));
    assert!(Shape::polycubes(0, Motions::Slide).is_err());
}

#[test]
fn the_soma_cube_has_240_solutions() {
    let pieces = [
        "##/#.",
        "###/#..",
        "###/.#.",
        "##./.##",
        "##/#.\n\n#./..",
        "##/#.\n\n.#/..",
        "##/#.\n\n../#.",
    ];
    let tiling = Tiling::new(&Shape::cuboid(3, 3, 3).unwrap(), pieces.map(shape)).unwrap();
    assert_eq!(tiling.count_distinct(), Count::Exact(240));
}

#[test]
fn the_pentominoes_tile_6_by_10_in_2339_ways() {
    let tiling = Tiling::new(&Shape::rectangle(6, 10).unwrap(), Piece::pentominoes()).unwrap();
    assert_eq!(tiling.count_distinct(), Count::Exact(2339));
}

/// The pieces here are their own mirror images, and many tilings have symmetries of their own.
#[test]
fn distinct_counts_agree_with_a_list_of_least_images() {
    let piece = |drawing, times| Piece::new(shape(drawing)).times(times);
    for pieces in [
        vec![piece("##", 0..=u32::MAX)],
        vec![piece("#/##", 4..=4), piece("#", 4..=4)],
        vec![
            piece("#/##", 2..=4),
            piece("##", 1..=3),
            piece("##/##", 0..=1),
        ],
        vec![
            piece("####", 1..=1),
            piece("####", 1..=1),
            piece("##", 0..=u32::MAX),
        ],
    ] {
        let tiling = Tiling::new(&Shape::rectangle(4, 4).unwrap(), pieces).unwrap();
        let least_image = |placements: Vec<backtrack::cover::shapes::Placement>| {
            let image = |turn: i32| {
                let flip = |at: i32, bit: i32| if turn & bit == 0 { at } else { 3 - at };
                BTreeSet::from_iter(placements.iter().map(|placement| {
                    let cells = placement
                        .cells()
                        .iter()
                        .map(|cell| (flip(cell.row(), 1), flip(cell.column(), 2)));
                    (
                        placement.piece(),
                        BTreeSet::from_iter(
                            cells.map(|(a, b)| if turn < 4 { (a, b) } else { (b, a) }),
                        ),
                    )
                }))
            };
            (0..8).map(image).min()
        };
        let classes = BTreeSet::from_iter(tiling.problem().solutions().map(least_image));
        assert!(classes.len() > 5);
        assert_eq!(tiling.count_distinct(), Count::Exact(classes.len() as u128));
    }
}

#[test]
fn a_mirror_counts_only_if_the_pieces_allow_it() {
    let (board, ell) = (
        Shape::rectangle(2, 4).unwrap(),
        Piece::new(shape("#../###")).unlimited(),
    );
    let counts = |piece: Piece| {
        let tiling = Tiling::new(&board, [piece]).unwrap();
        (tiling.count().found(), tiling.count_distinct().found())
    };
    assert_eq!(counts(ell.clone()), (2, 1));
    assert_eq!(counts(ell.motions(Motions::Turn)), (1, 1));
}

#[test]
fn a_tiling_is_drawn_layer_by_layer() {
    let pieces = Piece::from_drawing("AA\n\nB.").unwrap();
    let tiling = Tiling::new(&shape("##\n\n#."), pieces).unwrap();
    let picture = tiling.draw(&tiling.first().unwrap()).to_ruled_text();
    assert_eq!(
        (picture.matches('A').count(), picture.matches('B').count()),
        (2, 1)
    );
    let too_large = Tiling::new(&Shape::rectangle(20, 20).unwrap(), Piece::pentominoes()).unwrap();
    assert_eq!(
        (too_large.first(), too_large.count()),
        (None, Count::Exact(0))
    );
}

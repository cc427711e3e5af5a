//! The crate's tests, in one binary.

mod bits;
mod board;
mod drawing;
mod grid;
mod tree;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The contents of the text elements of a picture, which must be well-formed XML.
fn svg_texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().into()).collect()
}

/// The value of an attribute of every element with this name.
fn svg_attributes(svg: &str, element: &str, attribute: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let elements = document
        .descendants()
        .filter(|node| node.has_tag_name(element));
    elements
        .filter_map(|node| Some(node.attribute(attribute)?.into()))
        .collect()
}

#[test]
fn every_type_can_cross_threads() {
    use grid_bitset::*;

    fn check<T: Send + Sync + Clone + std::fmt::Debug>() {}
    check::<(Grid<u8>, Size, Position, Step, Line, Symmetry, Neighbors<4>)>();
    check::<(BitSet<81, 2>, Members<9>, BitGrid, BitGridIter, GridError)>();
    check::<(
        Drawing,
        Point,
        Color,
        Stroke,
        TextStyle,
        Tree,
        NodeId,
        NodeMark,
    )>();
}

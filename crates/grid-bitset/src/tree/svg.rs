//! Writes a tree as SVG.

use super::layout::{BOX_HEIGHT, EDGE_FONT, FONT, GAP, LEVEL, box_width, layout};
use super::{NodeMark, Tree};
use crate::canvas::{Canvas, Xy, text_width};
use crate::{Color, TextStyle};
use alloc::string::String;

fn draw_box(canvas: &mut Canvas, (x, y): Xy, text: &str, mark: Option<NodeMark>) {
    let (width, fill) = (box_width(text), mark.map_or(Color::WHITE, NodeMark::color));
    // The outlines differ too, for readers who cannot tell the colours apart.
    let outline = match mark {
        None => "",
        Some(NodeMark::Repeated) => r#" stroke-dasharray="5 4""#,
        Some(NodeMark::DeadEnd) => r#" stroke-dasharray="1 3""#,
        Some(NodeMark::Solution) => r#" stroke-width="2""#,
    };
    canvas.rectangle(
        (x - width / 2, y - BOX_HEIGHT / 2),
        (width, BOX_HEIGHT),
        format_args!(r#"rx="6" fill="{fill}" stroke="black"{outline}"#),
    );
    canvas.text((x, y), FONT, text, TextStyle::default());
}

impl Tree {
    /// The tree as a standalone SVG document, roots at the top, with a key to the marks it uses.
    ///
    /// If it would be over 1,280 pixels wide, its lower levels are written as outlines in columns,
    /// in the way that best fits a 16:9 slide.
    pub fn to_svg(&self) -> String {
        let places = layout(&self.nodes);
        let mut canvas = Canvas::default();
        for (node, place) in self.nodes.iter().zip(&places) {
            let (x, y) = place.center;
            if let Some(parent) = node.parent {
                // An edge runs down to a rail that siblings share, so each label has its own drop.
                let foot = places[parent].center.1 + BOX_HEIGHT / 2;
                let run = [
                    (place.exit, foot),
                    (place.exit, foot + GAP),
                    (place.trunk, foot + GAP),
                    (place.trunk, y),
                    (x, y),
                ];
                let is_outlined = place.trunk != x;
                canvas.lines(&[&run[..4 + usize::from(is_outlined)]], Color::GRAY, 1, "");
                if !node.edge_label.is_empty() {
                    let (at, label) = (place.edge_label, &node.edge_label);
                    let (width, height) = if is_outlined {
                        (text_width(label, EDGE_FONT), 4)
                    } else {
                        (4, 16)
                    };
                    canvas.rectangle(
                        (at.0 - width / 2, at.1 - height / 2),
                        (width, height),
                        format_args!(r#"fill="white""#),
                    );
                    canvas.text(at, EDGE_FONT, label, Color::BLUE.into());
                }
            }
            draw_box(&mut canvas, (x, y), &node.caption(), node.mark);
        }
        let lowest = places.iter().map(|place| place.center.1 + LEVEL).max();
        self.draw_key(&mut canvas, lowest.unwrap_or(0));
        canvas.finish(GAP, 1, 1)
    }

    fn draw_key(&self, canvas: &mut Canvas, y: i64) {
        let mut left = GAP / 2;
        for mark in NodeMark::ALL {
            if self.nodes.iter().any(|node| node.mark == Some(mark)) {
                let width = box_width(mark.name());
                draw_box(canvas, (left + width / 2, y), mark.name(), Some(mark));
                left += width + GAP;
            }
        }
        if let Some(note) = self.cut_note() {
            let at = (left + text_width(&note, FONT) / 2, y);
            canvas.text(at, FONT, &note, Color::GRAY.into());
        }
    }
}

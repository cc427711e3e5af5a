//! Places the nodes of a tree so that the picture suits a slide.
//!
//! A tree that is narrow enough goes from the top down, each subtree in a strip of its own. In a
//! wider one, the subtrees from some level on are written as outlines, packed into columns:
//!
//! ```text
//!         root
//!     ┌────┴─────┐
//!     ├ a        ├ c
//!     │ ├ a1     └ d
//!     │ └ a2       └ d1
//!     └ b
//! ```
//!
//! The level and the height of the columns are those that let a slide show the tree largest.

use super::Node;
use crate::canvas::{Xy, text_width};
use alloc::{vec, vec::Vec};

pub(super) const FONT: i64 = 14;
pub(super) const EDGE_FONT: i64 = 12;
pub(super) const BOX_HEIGHT: i64 = 26;
pub(super) const GAP: i64 = 10;
pub(super) const LEVEL: i64 = 68;
/// The distance between the lines of an outline.
const ROW: i64 = 32;
/// How far a box in an outline stands from the line that it hangs on.
const STUB: i64 = 12;
const SLIDE: Xy = (1280, 720);
/// The deepest level at which outlines may begin.
const LAST_FOLD: usize = 12;

pub(super) fn box_width(text: &str) -> i64 {
    text_width(text, FONT) + 16
}

/// Where a node is drawn. Its edge leaves the bottom of its parent, runs along a rail just below,
/// and then down a trunk to the node's height.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) center: Xy,
    pub(super) width: i64,
    /// The x at which the edge leaves the parent.
    pub(super) exit: i64,
    /// The x of the trunk: that of the centre, unless the node is in an outline.
    pub(super) trunk: i64,
    /// The centre of the edge's label.
    pub(super) edge_label: Xy,
}

/// Outlines begin at `level`, and siblings there share a column up to this many `rows`.
#[derive(Clone, Copy)]
struct Fold {
    level: usize,
    rows: i64,
}

/// The sizes of a node that no fold changes.
#[derive(Clone, Copy)]
struct Extent {
    width: i64,
    label_width: i64,
    /// The width and rows of its subtree as an outline, from its trunk.
    outline: Xy,
}

impl Extent {
    /// From the trunk of an outline to the left of the box.
    fn stub(self) -> i64 {
        STUB + self.label_width + if self.label_width > 0 { STUB } else { 0 }
    }
}

/// The children of a node, side by side. The last column may still grow.
#[derive(Clone, Copy, Default)]
struct Children {
    width: i64,
    column_left: i64,
    column_rows: i64,
}

/// The strips of one fold.
struct Strips {
    /// The children of each node, and last the roots.
    children: Vec<Children>,
    /// Each node's offset among its siblings: to the right, and down in rows.
    offsets: Vec<Xy>,
    widths: Vec<i64>,
    size: Xy,
}

/// The place of each node. A parent must come before its children.
pub(super) fn layout(nodes: &[Node]) -> Vec<Place> {
    let extents = extents(nodes);
    let mut fold = Fold {
        level: usize::MAX,
        rows: 0,
    };
    let mut best = strips(nodes, &extents, fold);
    if best.size.0 + 2 * GAP > SLIDE.0 {
        let shrinkage = |(width, height): Xy| (width * SLIDE.1).max(height * SLIDE.0);
        let deepest = nodes.iter().map(|node| node.level).max().unwrap_or(0);
        let most_rows = 8 * (nodes.len() as i64).isqrt();
        for level in (0..=deepest.min(LAST_FOLD)).rev() {
            let heights = core::iter::successors(Some(1), |rows| Some(rows + 1 + rows / 4));
            for rows in heights.take_while(|&rows| rows <= most_rows) {
                let other = strips(nodes, &extents, Fold { level, rows });
                if shrinkage(other.size) < shrinkage(best.size) {
                    (best, fold) = (other, Fold { level, rows });
                }
            }
        }
    }
    places(nodes, &extents, fold, &best)
}

fn extents(nodes: &[Node]) -> Vec<Extent> {
    let extent = |node: &Node| Extent {
        width: box_width(&node.caption()),
        label_width: text_width(&node.edge_label, EDGE_FONT),
        outline: (0, 0),
    };
    let mut extents = Vec::from_iter(nodes.iter().map(extent));
    for (index, node) in nodes.iter().enumerate().rev() {
        let own = &mut extents[index];
        let width = own.stub() + own.width.max(GAP + own.outline.0);
        let rows = own.outline.1 + 1;
        own.outline = (width, rows);
        if let Some(parent) = node.parent {
            let below = &mut extents[parent].outline;
            *below = (below.0.max(width), below.1 + rows);
        }
    }
    extents
}

fn strips(nodes: &[Node], extents: &[Extent], fold: Fold) -> Strips {
    let count = nodes.len();
    let mut children = vec![Children::default(); count + 1];
    let (mut offsets, mut widths, mut height) = (vec![(0, 0); count], vec![0; count], 0);
    let at_fold = |&(_, node): &(usize, &Node)| node.level == fold.level;
    for (index, node) in nodes.iter().enumerate().filter(at_fold) {
        let siblings = &mut children[node.parent.unwrap_or(count)];
        let (width, rows) = extents[index].outline;
        if siblings.column_rows + rows > fold.rows {
            (siblings.column_left, siblings.column_rows) = (siblings.width, 0);
        }
        offsets[index] = (siblings.column_left, siblings.column_rows);
        siblings.column_rows += rows;
        siblings.width = siblings.width.max(siblings.column_left + width + GAP);
        height = height.max(node.level as i64 * LEVEL + siblings.column_rows * ROW);
    }
    let above = || (nodes.iter().enumerate()).filter(|(_, node)| node.level < fold.level);
    for (index, node) in above().rev() {
        let own = extents[index].width.max(extents[index].label_width) + GAP;
        widths[index] = own.max(children[index].width);
        children[node.parent.unwrap_or(count)].width += widths[index];
        height = height.max(node.level as i64 * LEVEL + ROW);
    }
    for (index, node) in above() {
        let next = &mut children[node.parent.unwrap_or(count)].column_left;
        offsets[index].0 = *next;
        *next += widths[index];
    }
    let size = (children[count].width, height);
    Strips {
        children,
        offsets,
        widths,
        size,
    }
}

fn places(nodes: &[Node], extents: &[Extent], fold: Fold, strips: &Strips) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::with_capacity(nodes.len());
    // The rows that the children so far of each node in an outline have taken.
    let mut taken = vec![0; nodes.len()];
    for (index, (node, extent)) in nodes.iter().zip(extents).enumerate() {
        let (right, down) = strips.offsets[index];
        let (mut exit, left, mut y) = match node.parent {
            Some(parent) => {
                let (x, y) = places[parent].center;
                (x, x - strips.children[parent].width / 2, y + LEVEL)
            }
            None => (0, 0, BOX_HEIGHT / 2),
        };
        let mut trunk = left + right + strips.widths[index] / 2;
        y += down * ROW;
        if let Some(parent) = node.parent.filter(|_| node.level > fold.level) {
            let Place { center, width, .. } = places[parent];
            exit = center.0 - width / 2 + GAP;
            (trunk, y) = (exit, center.1 + (taken[parent] + 1) * ROW);
            taken[parent] += extent.outline.1;
        }
        let (x, edge_label) = if node.level < fold.level {
            (trunk, (trunk, y - (LEVEL - GAP) / 2))
        } else {
            let stub = extent.stub();
            (trunk + stub + extent.width / 2, (trunk + stub / 2, y))
        };
        places.push(Place {
            center: (x, y),
            width: extent.width,
            exit,
            trunk,
            edge_label,
        });
    }
    places
}

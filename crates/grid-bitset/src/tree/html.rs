//! Writes a tree as a page that steps through it, depth first. `page.js` draws the steps.

use super::layout::{BOX_HEIGHT, EDGE_FONT, FONT, GAP, Place, layout};
use super::{Node, NodeId, NodeMark, Tree};
use crate::Picture;
use crate::player::{self, Json, MAX_STEPS, Moment, array};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

/// The most that the data of a page may take.
const MAX_BYTES: usize = 4_950_000;
/// The most pictures of a page: one for each of its steps, and as many steps again that only show.
const MAX_PICTURES: usize = 4 * MAX_STEPS;

/// A picture, and when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Showing {
    node: usize,
    moment: Moment,
    /// The number of nodes in the tree when the picture was added.
    after: usize,
    /// `None` for the first picture that did not fit.
    picture: Option<usize>,
}

/// What happens inside a node: a child is entered, or a picture is shown.
#[derive(Clone, Copy)]
enum Inner {
    Child(usize),
    Showing(Showing),
}

#[derive(Clone, Copy)]
struct Step {
    node: usize,
    moment: Moment,
    showing: Option<Showing>,
}

impl Tree {
    /// Gives the [page](Self::to_html) a picture of the state at some moment of a node. It stays
    /// until the next picture.
    ///
    /// Only what differs from the picture before is stored. `picture` is not called for a node that
    /// was not kept, nor once the pictures take 3.3 MB; the page then says where they end. It is no
    /// part of the API.
    #[doc(hidden)]
    pub fn show<P: Into<Picture>>(
        &mut self,
        node: NodeId,
        moment: Moment,
        picture: impl FnOnce() -> P,
    ) {
        let has_ended = (self.showings.last()).is_some_and(|last| last.picture.is_none());
        if node.0 >= self.len().min(MAX_STEPS) || has_ended {
            return;
        }
        let has_room = self.showings.len() < MAX_PICTURES;
        let picture = has_room.then(|| self.pictures.add(|| picture().into()));
        self.showings.push(Showing {
            node: node.0,
            moment,
            after: self.len(),
            picture: picture.flatten(),
        });
    }

    /// One HTML page that enters and leaves the nodes step by step, and shows the stack, the tree
    /// so far and any pictures that its recorder drew. It needs no other file, and any `title` is safe.
    ///
    /// The arrow keys step, Space plays, and `#12` after the address opens step 12. The page is
    /// under 5 MB and has at most 10,000 nodes. One that is cut says so.
    ///
    /// ```
    /// let mut tree = grid_bitset::Tree::new(10);
    /// let root = tree.add_root("start");
    /// tree.add_child(root, "left");
    /// assert!(tree.to_html("A search").starts_with("<!doctype html>"));
    /// ```
    pub fn to_html(&self, title: &str) -> String {
        self.page(title, false)
    }

    /// The same page in the words of calls and returns. It is no part of the API.
    #[doc(hidden)]
    pub fn calls_to_html(&self, title: &str) -> String {
        self.page(title, true)
    }

    fn page(&self, title: &str, has_calls: bool) -> String {
        let mut count = self.len().min(MAX_STEPS);
        let members = loop {
            let members = self.members(count);
            if members.len() <= MAX_BYTES || count == 0 {
                break members;
            }
            count = count * 7 / 8;
        };
        let mark = |mark: NodeMark| format!(r#"["{}","{}"]"#, mark.name(), mark.color());
        let marks = array(NodeMark::ALL.map(mark));
        let sizes = array([FONT, EDGE_FONT, BOX_HEIGHT, GAP]);
        player::page(
            title,
            &format!(r#""calls":{has_calls},"marks":{marks},"sizes":{sizes},{members}"#),
            concat!(
                include_str!("../player/pictures.js"),
                include_str!("page.js")
            ),
        )
    }

    /// The JSON members for the first `count` nodes.
    fn members(&self, count: usize) -> String {
        let nodes = &self.nodes[..count];
        let mut steps = self.steps(count);
        let stop = steps.iter().position(|step| nodes[step.node].is_stop);
        let mut notes = Vec::new();
        if let Some(stop) = stop {
            let reason = nodes[steps[stop].node].label.trim_start_matches("cut: ");
            notes.push(format!("Cut: {reason}."));
            steps.truncate(stop);
        } else if count < self.len() || self.omitted > 0 {
            notes.push(format!(
                "Cut: showing the first {count} nodes of a longer run."
            ));
            self.end_at_cut(&mut steps, count);
        }
        let cut = notes.join("");
        let is_lost = |step: &Step| step.showing.is_some_and(|shown| shown.picture.is_none());
        if let Some(lost) = steps.iter().position(is_lost) {
            notes.push(format!(
                "The pictures end at step {lost}, to keep the page small."
            ));
        }
        let step = |step: &Step| {
            let picture = step
                .showing
                .map(|shown| shown.picture.map_or(-1, |n| n as isize));
            let numbers = [step.node as isize, step.moment as isize];
            array(numbers.into_iter().chain(picture))
        };
        let places = layout(nodes);
        format!(
            r#""cut":{},"ending":{},"nodes":{},"steps":{},{}"#,
            Json(&notes.join(" ")),
            Json(&cut),
            array(nodes.iter().zip(places).map(|(node, at)| node.json(at))),
            array(steps.iter().map(step)),
            self.pictures,
        )
    }

    /// The walk through the first `count` nodes.
    fn steps(&self, count: usize) -> Vec<Step> {
        // The roots are inside the last entry.
        let mut inside = vec![Vec::new(); count + 1];
        let mut ends = vec![(None, None); count];
        for (index, node) in self.nodes[..count].iter().enumerate() {
            inside[node.parent.unwrap_or(count)].push(Inner::Child(index));
        }
        for &showing in self.showings.iter().filter(|shown| shown.node < count) {
            match showing.moment {
                Moment::Enter => ends[showing.node].0 = Some(showing),
                Moment::Leave => ends[showing.node].1 = Some(showing),
                Moment::During if showing.after > count => {}
                Moment::During => inside[showing.node].push(Inner::Showing(showing)),
            }
        }
        for list in &mut inside {
            tiny_sort::stable::sort_by_key(list, |inner| match *inner {
                Inner::Showing(showing) => 2 * showing.after,
                Inner::Child(index) => 2 * index + 1,
            });
        }
        let (mut steps, mut open) = (Vec::new(), vec![(count, inside[count].iter())]);
        while let Some((node, rest)) = open.last_mut() {
            let (node, moment, showing) = match (*node, rest.next()) {
                (_, Some(&Inner::Child(child))) => {
                    open.push((child, inside[child].iter()));
                    (child, Moment::Enter, ends[child].0)
                }
                (node, Some(&Inner::Showing(showing))) => (node, Moment::During, Some(showing)),
                (node, None) if node == count => break,
                (node, None) => {
                    open.pop();
                    (node, Moment::Leave, ends[node].1)
                }
            };
            steps.push(Step {
                node,
                moment,
                showing,
            });
        }
        steps
    }

    /// Drops the last steps, from the one that would leave a node whose children are missing.
    fn end_at_cut(&self, steps: &mut Vec<Step>, count: usize) {
        let first_dropped = self.nodes.get(count).and_then(|node| node.parent);
        let is_unfinished = |step: &Step| {
            step.moment == Moment::Leave
                && (self.nodes[step.node].lost_children || Some(step.node) == first_dropped)
        };
        let last_entry = steps.iter().rposition(|step| step.moment == Moment::Enter);
        let from = last_entry.unwrap_or(0);
        if let Some(end) = steps[from..].iter().position(is_unfinished) {
            steps.truncate(from + end);
        }
    }
}

impl Node {
    /// The fields in the order in which `page.js` names them.
    fn json(&self, place: Place) -> String {
        let (call, result) = self.call_and_result();
        let mark = NodeMark::ALL.iter().position(|&m| Some(m) == self.mark);
        let index = |index: Option<usize>| index.map_or(-1, |index| index as i64);
        let numbers = [
            index(self.parent),
            index(mark),
            self.hides_children.into(),
            place.center.0,
            place.center.1,
            place.width,
            place.exit,
            place.trunk,
        ];
        let mut fields = Vec::from(numbers.map(|number| number.to_string()));
        fields.extend([call, result].map(|text| Json(text).to_string()));
        if !self.edge_label.is_empty() {
            let (x, y) = place.edge_label;
            fields.push(format!("{},{x},{y}", Json(&self.edge_label)));
        }
        array(fields)
    }
}

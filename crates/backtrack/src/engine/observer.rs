//! Watching a search step by step, and recording its tree.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Display};

use grid_bitset::player::Moment;
use grid_bitset::{NodeId, NodeMark, Picture, Tree};

use super::Problem;

/// Hears of every step of a search: see [`Search::observe`](crate::Search::observe).
///
/// Each method does nothing by default. The observer `()` hears nothing and compiles to nothing.
#[allow(unused_variables)]
pub trait Observer<P: Problem> {
    /// `choice` has been applied.
    fn enter(&mut self, problem: &P, choice: &P::Choice) {}

    /// `choice` has been taken back.
    fn leave(&mut self, problem: &P, choice: &P::Choice) {}

    /// The problem has refused `choice`.
    fn refuse(&mut self, problem: &P, choice: &P::Choice) {}

    /// The state has no choices, or a bound has cut it off.
    fn dead_end(&mut self, problem: &P) {}

    /// The state is a solution.
    fn solution(&mut self, problem: &P) {}
}

impl<P: Problem> Observer<P> for () {}

impl<P: Problem, O: Observer<P> + ?Sized> Observer<P> for &mut O {
    fn enter(&mut self, problem: &P, choice: &P::Choice) {
        O::enter(self, problem, choice);
    }

    fn leave(&mut self, problem: &P, choice: &P::Choice) {
        O::leave(self, problem, choice);
    }

    fn refuse(&mut self, problem: &P, choice: &P::Choice) {
        O::refuse(self, problem, choice);
    }

    fn dead_end(&mut self, problem: &P) {
        O::dead_end(self, problem);
    }

    fn solution(&mut self, problem: &P) {
        O::solution(self, problem);
    }
}

/// An observer that records the search as a [`Tree`], to draw as text, DOT, SVG or a web page.
///
/// ```
/// use backtrack::{Recorder, Search, from_fn};
///
/// let rising = from_fn(|_| 1..=2, |list, next| list.last() < Some(next), |list| list.len() == 2);
/// let mut recorder = Recorder::new(100, |n: &u8| format!("take {n}"));
/// Search::new(rising).observe(&mut recorder).first();
/// assert_eq!(recorder.into_tree().to_string(), "\
/// start
/// └── take 1
///     ├── take 1 [dead end]
///     └── take 2 [solution]");
/// ```
#[derive(Clone)]
pub struct Recorder<F, D = ()> {
    trail: Trail<F>,
    /// What draws the state, if anything does.
    picture: D,
}

/// The tree, and the place in it where the search is.
#[derive(Clone)]
struct Trail<F> {
    tree: Tree,
    root: NodeId,
    /// The choices applied, each with the solutions that were found before it.
    path: Vec<(NodeId, u64)>,
    solutions: u64,
    /// The number of levels kept, if it is limited.
    levels: Option<usize>,
    label: F,
}

impl<F> Recorder<F> {
    /// Keeps the first `max_nodes` nodes, each named by `label` after the choice that leads to it.
    pub fn new<C, L: Display>(max_nodes: usize, label: F) -> Self
    where
        F: FnMut(&C) -> L,
    {
        let mut tree = Tree::new(max_nodes);
        let root = tree.add_root("start");
        let trail = Trail {
            tree,
            root,
            path: Vec::new(),
            solutions: 0,
            levels: None,
            label,
        };
        Self { trail, picture: () }
    }

    /// Gives the [page](Self::to_html) a picture of the problem at each step, from its state at the
    /// `start`. `picture` gives text or a [`Drawing`](crate::Drawing).
    ///
    /// ```
    /// use backtrack::{Recorder, Search, queens::Rows};
    ///
    /// let rows = Rows::new(4)?;
    /// let mut recorder = Recorder::new(100, |column: &usize| column + 1)
    ///     .pictures(&rows, |rows| format!("{:?}", rows.columns()));
    /// Search::new(rows).observe(&mut recorder).count();
    /// assert!(recorder.to_html("Four queens").contains("[1, 3, 0, 2]"));
    /// # Ok::<(), backtrack::queens::Error>(())
    /// ```
    pub fn pictures<P, Q: Into<Picture>, D: FnMut(&P) -> Q>(
        self,
        start: &P,
        mut picture: D,
    ) -> Recorder<F, D> {
        let mut trail = self.trail;
        trail
            .tree
            .show(trail.root, Moment::Enter, || picture(start));
        Recorder { trail, picture }
    }
}

impl<F, D> Recorder<F, D> {
    /// Keeps only the top levels, of which the start is the first. Each choice then says
    /// how many solutions were found below it.
    ///
    /// ```
    /// use backtrack::{Recorder, Search, from_fn};
    ///
    /// let rising = from_fn(|_| 1..=3, |list, next| list.last() < Some(next), |list| list.len() == 2);
    /// let mut recorder = Recorder::new(100, |n: &u8| format!("take {n}")).levels(2);
    /// Search::new(rising).observe(&mut recorder).count();
    /// assert_eq!(recorder.tree().to_string(), "\
    /// start
    /// ├── take 1 = 2 solutions …
    /// ├── take 2 = 1 solution …
    /// └── take 3 = 0 solutions …");
    /// ```
    #[must_use]
    pub fn levels(mut self, levels: usize) -> Self {
        self.trail.tree = self.trail.tree.levels(levels);
        self.trail.levels = Some(levels);
        self
    }

    /// The tree so far.
    pub fn tree(&self) -> &Tree {
        &self.trail.tree
    }

    /// Ends the recording.
    pub fn into_tree(self) -> Tree {
        self.trail.tree
    }

    /// One HTML page that steps through the search so far, with the choices that are applied, the
    /// tree, and any [pictures](Self::pictures). [`Tree::to_html`] has its keys and limits.
    pub fn to_html(&self, title: &str) -> String {
        let Trail { tree, path, .. } = &self.trail;
        if path.is_empty() || tree.omitted() > 0 {
            return tree.to_html(title);
        }
        let mut nodes = path.iter().map(|&(node, _)| node);
        let last_kept = nodes.rfind(|&node| tree.label(node).is_some());
        let mut tree = tree.clone();
        tree.stop(
            last_kept.or(Some(self.trail.root)),
            "the search stopped here",
        );
        tree.to_html(title)
    }
}

impl<F> Trail<F> {
    fn current(&self) -> NodeId {
        self.path.last().map_or(self.root, |&(node, _)| node)
    }
}

impl<P: Problem, L: Display, F: FnMut(&P::Choice) -> L> Observer<P> for Trail<F> {
    fn enter(&mut self, _: &P, choice: &P::Choice) {
        let node = self.tree.add_child(self.current(), (self.label)(choice));
        self.path.push((node, self.solutions));
    }

    fn leave(&mut self, _: &P, _: &P::Choice) {
        let level = self.path.len() + 1;
        if let Some((node, before)) = self.path.pop()
            && self.levels.is_some_and(|levels| level <= levels)
        {
            let found = self.solutions - before;
            let plural = if found == 1 { "" } else { "s" };
            self.tree
                .set_result(node, format_args!("{found} solution{plural}"));
        }
    }

    fn refuse(&mut self, _: &P, choice: &P::Choice) {
        let node = self.tree.add_child(self.current(), (self.label)(choice));
        self.tree.mark(node, NodeMark::DeadEnd);
    }

    fn dead_end(&mut self, _: &P) {
        self.tree.mark(self.current(), NodeMark::DeadEnd);
    }

    fn solution(&mut self, _: &P) {
        self.solutions += 1;
        self.tree.mark(self.current(), NodeMark::Solution);
    }
}

/// Draws a problem for a recorder: `()` never does, and a closure always.
trait Draw<P> {
    fn draw(&mut self, _problem: &P, _tree: &mut Tree, _node: NodeId, _moment: Moment) {}
}

impl<P> Draw<P> for () {}

impl<P, Q: Into<Picture>, D: FnMut(&P) -> Q> Draw<P> for D {
    fn draw(&mut self, problem: &P, tree: &mut Tree, node: NodeId, moment: Moment) {
        tree.show(node, moment, || self(problem));
    }
}

impl<P: Problem, L: Display, F: FnMut(&P::Choice) -> L, D: Draw<P>> Observer<P> for Recorder<F, D> {
    fn enter(&mut self, problem: &P, choice: &P::Choice) {
        self.trail.enter(problem, choice);
        let node = self.trail.current();
        self.picture
            .draw(problem, &mut self.trail.tree, node, Moment::Enter);
    }

    fn leave(&mut self, problem: &P, choice: &P::Choice) {
        let node = self.trail.current();
        self.picture
            .draw(problem, &mut self.trail.tree, node, Moment::Leave);
        self.trail.leave(problem, choice);
    }

    fn refuse(&mut self, problem: &P, choice: &P::Choice) {
        self.trail.refuse(problem, choice);
    }

    fn dead_end(&mut self, problem: &P) {
        self.trail.dead_end(problem);
    }

    fn solution(&mut self, problem: &P) {
        self.trail.solution(problem);
    }
}

impl<F, D> fmt::Debug for Recorder<F, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder")
            .field("tree", self.tree())
            .finish_non_exhaustive()
    }
}

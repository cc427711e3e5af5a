//! What a picture of a step adds to its board: shaded cells, coloured marks and arrows.

use alloc::{string::String, vec::Vec};

use grid_bitset::{Color, TextStyle};

use super::chains::told_cases;
use super::phrases::Phraser;
use crate::explain::{
    AlmostLockedSet, Cause, Fact, Focus, Impasse, Pattern, Premise, Reason, StrongLink,
};
use crate::{Cell, Digit, House, Puzzle, Step};

/// More arrows than this hide the board, so the rest of a longer argument only colours its marks.
const MOST_ARROWS: usize = 120;

pub(super) type Mark = (Cell, Digit);

/// Why a cell is shaded. The later wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shade {
    /// A house in which the premises take effect, or the rest of a clue.
    Effect,
    Premise,
    /// Where a case comes to its contradiction.
    Impasse,
    Placed,
}

/// Why a mark is coloured. The later wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// False if the case's assumption holds.
    Off,
    /// Part of the pattern, or true if the case's assumption holds.
    On,
    /// The second colour, or every second almost locked set.
    Second,
    /// A fin, a pivot, or a digit that joins sets.
    Key,
    Assumed,
    Removed,
    Placed,
}

impl Shade {
    pub(super) const ALL: [Self; 4] = [Self::Effect, Self::Premise, Self::Impasse, Self::Placed];

    pub(super) fn color(self) -> Color {
        match self {
            Self::Effect => Color::rgb(230, 240, 252),
            Self::Premise => Color::rgb(255, 246, 196),
            Self::Impasse => Color::rgb(253, 220, 216),
            Self::Placed => Color::rgb(208, 242, 212),
        }
    }
}

impl Role {
    pub(super) const ALL: [Self; 7] = [
        Self::Off,
        Self::On,
        Self::Second,
        Self::Key,
        Self::Assumed,
        Self::Removed,
        Self::Placed,
    ];

    /// The ink and the background.
    pub(super) fn colors(self) -> (Color, Color) {
        match self {
            Self::Off => (Color::BLACK, Color::rgb(255, 200, 130)),
            Self::On => (Color::WHITE, Color::BLUE),
            Self::Second => (Color::BLACK, Color::rgb(110, 220, 215)),
            Self::Key => (Color::BLACK, Color::YELLOW),
            Self::Assumed => (Color::WHITE, Color::PURPLE),
            Self::Removed => (Color::RED, Color::rgb(255, 222, 222)),
            Self::Placed => (Color::WHITE, Color::GREEN),
        }
    }

    pub(super) fn name(self, say: &Phraser<'_>) -> String {
        match self {
            Self::Off => say.page_false(),
            Self::On => say.page_true(),
            Self::Second => say.page_second(),
            Self::Key => say.page_key_mark(),
            Self::Assumed => say.page_supposed(),
            Self::Removed => say.page_removed(),
            Self::Placed => say.page_placed(),
        }
    }

    pub(super) fn style(self) -> TextStyle {
        let (ink, background) = self.colors();
        let style = TextStyle::new(ink).bold().background(background);
        if self == Self::Removed {
            style.struck()
        } else {
            style
        }
    }
}

/// One fact leads to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrow {
    pub(super) from: Mark,
    pub(super) to: Mark,
    /// Whether it ends at a mark that is true, rather than one that is struck.
    pub(super) is_strong: bool,
}

/// Each list is sorted, and has a cell, a mark or an arrow once.
#[derive(Debug, Default)]
pub(super) struct Scene {
    pub(super) shades: Vec<(Cell, Shade)>,
    pub(super) roles: Vec<(Mark, Role)>,
    pub(super) arrows: Vec<Arrow>,
}

impl Scene {
    /// `houses` are those of `puzzle`.
    pub(super) fn new(step: &Step, puzzle: &Puzzle, houses: &[(House, Vec<Cell>)]) -> Self {
        let cells = |house: House| {
            let found = houses.iter().filter(move |(other, _)| *other == house);
            found.flat_map(|(_, cells)| cells.iter().copied())
        };
        let mut scene = Self::default();
        // Of a long line, a step may look at only two cells.
        let clue_shade = match step.pattern() {
            Some(Pattern::Clue { .. }) => Shade::Effect,
            _ => Shade::Premise,
        };
        for &house in &step.houses {
            scene.shade(cells(house), Shade::Effect);
        }
        for premise in &step.premises {
            match premise {
                Premise::Cell(cell) => scene.shade([*cell], Shade::Premise),
                Premise::House(house, _) => scene.shade(cells(*house), Shade::Premise),
                Premise::Unique(cells) => scene.shade(cells.iter().map(|c| c.0), Shade::Premise),
                Premise::Rule(rule) => scene.shade(rule.cells(puzzle.layout()), clue_shade),
                Premise::CustomRule(_)
                | Premise::Leftover(_)
                | Premise::HouseSum(_)
                | Premise::Overlap(_) => {}
            }
        }
        if let Some(Pattern::Chain { links, is_loop }) = step.pattern() {
            scene.chain(links, *is_loop);
        }
        for case in told_cases(step) {
            for inference in &case.inferences {
                let (to, is_strong) = (
                    inference.fact.candidate(),
                    matches!(inference.fact, Fact::Is(..)),
                );
                let role = match inference.cause {
                    Cause::Assumed => Role::Assumed,
                    _ if is_strong => Role::On,
                    _ => Role::Off,
                };
                scene.colour(&[to], role);
                if let Cause::Step(inner) = &inference.cause
                    && let Some(Pattern::Clue { cells, reason, .. }) = inner.pattern()
                {
                    let is_broken = reason.is_broken();
                    scene.shade(
                        cells.iter().copied(),
                        if is_broken {
                            Shade::Impasse
                        } else {
                            Shade::Premise
                        },
                    );
                    scene.colour(&inner.removals, Role::Off);
                }
                for &parent in &inference.parents {
                    let from = case.inferences[parent].fact.candidate();
                    if scene.arrows.len() < MOST_ARROWS && from != to {
                        scene.draw(Arrow {
                            from,
                            to,
                            is_strong,
                        });
                    }
                }
            }
            match case.impasse {
                Some(Impasse::Both(cell, _) | Impasse::EmptyCell(cell)) => {
                    scene.shade([cell], Shade::Impasse);
                }
                Some(Impasse::NoPlace(house, _)) => scene.shade(cells(house), Shade::Impasse),
                None => {}
            }
        }
        for &mark in step.candidates.iter().filter(|&&mark| is_shown(step, mark)) {
            let role = step
                .pattern()
                .map_or(Role::On, |pattern| role_in(pattern, mark));
            let is_outie = |one: &Premise| matches!(one, Premise::Overlap(all) if all.outies.contains(&mark.0));
            let role = if step.premises.iter().any(is_outie) {
                Role::Second
            } else {
                role
            };
            entry(&mut scene.roles, mark, role);
        }
        scene.colour(&step.removals, Role::Removed);
        scene.colour(&step.placements, Role::Placed);
        scene.shade(step.placements.iter().map(|mark| mark.0), Shade::Placed);
        scene
    }

    /// Only where to look.
    pub(super) fn of_focus(focus: &Focus, houses: &[(House, Vec<Cell>)]) -> Self {
        let (mut scene, mut cells) = (Self::default(), focus.cells().to_vec());
        for (_, own) in houses.iter().filter(|one| focus.houses().contains(&one.0)) {
            cells.extend(own);
        }
        scene.shade(cells, Shade::Premise);
        scene
    }

    /// Draws a chain as it runs from a false first node. An arrow joins the nearest cells of two nodes.
    fn chain(&mut self, links: &[StrongLink], is_loop: bool) {
        let nodes = Vec::from_iter(links.iter().flat_map(|link| &link.ends));
        for (n, node) in nodes.iter().enumerate() {
            let is_strong = n % 2 == 0;
            let marks = Vec::from_iter(node.cells.iter().map(|&cell| (cell, node.digit)));
            self.colour(&marks, if is_strong { Role::Off } else { Role::On });
            let Some(next) = nodes.get(n + 1).or(nodes.first().filter(|_| is_loop)) else {
                continue;
            };
            let pairs =
                (marks.iter()).flat_map(|&from| next.cells.iter().map(move |&cell| (from, cell)));
            let distance = |&((a, _), b): &(Mark, Cell)| {
                a.row().abs_diff(b.row()) + a.column().abs_diff(b.column())
            };
            if let Some((from, cell)) = pairs.min_by_key(distance) {
                let to = (cell, next.digit);
                self.draw(Arrow {
                    from,
                    to,
                    is_strong,
                });
            }
        }
    }

    fn draw(&mut self, arrow: Arrow) {
        if let Err(place) = self.arrows.binary_search(&arrow) {
            self.arrows.insert(place, arrow);
        }
    }

    fn shade(&mut self, cells: impl IntoIterator<Item = Cell>, shade: Shade) {
        for cell in cells {
            let held = entry(&mut self.shades, cell, shade);
            *held = shade.max(*held);
        }
    }

    fn colour(&mut self, marks: &[Mark], role: Role) {
        for &mark in marks {
            let held = entry(&mut self.roles, mark, role);
            *held = role.max(*held);
        }
    }
}

/// The value under `key`, which is `new` if there was none.
#[inline(never)]
fn entry<K: Ord, V>(list: &mut Vec<(K, V)>, key: K, new: V) -> &mut V {
    let place = list.partition_point(|one| one.0 < key);
    if list.get(place).is_none_or(|one| one.0 != key) {
        list.insert(place, (key, new));
    }
    &mut list[place].1
}

/// Whether one of a step's candidates is coloured. Those of a clue would hide it, so only the ones that
/// the words dwell on are.
fn is_shown(step: &Step, (cell, digit): Mark) -> bool {
    let Some(Pattern::Clue {
        cells,
        peers,
        held,
        reason,
        ..
    }) = step.pattern()
    else {
        return true;
    };
    let is_named = match reason {
        Reason::Partners(_)
        | Reason::Same
        | Reason::Greater
        | Reason::Less
        | Reason::Alternation(_) => cells.first() == Some(&cell),
        Reason::Crowded(ways) => {
            cells.first() != Some(&cell) && ways.iter().any(|way| way[1].contains(digit))
        }
        Reason::Crusts(spans) => {
            (digit.index() == 0 || digit.index() + 1 == cells.len())
                && spans.iter().any(|span| span.0.contains(&cell))
        }
        _ => false,
    };
    is_named
        || peers.contains(&cell)
        || (held.iter()).any(|node| node.digit == digit && node.cells.contains(&cell))
        || (step.links.iter()).any(|link| link.digit == digit && link.places.contains(&cell))
}

/// The part that one of a pattern's candidates plays in it.
fn role_in(pattern: &Pattern, mark @ (cell, digit): Mark) -> Role {
    let (is_key, is_second) = match pattern {
        Pattern::Fish { fins, .. } => (fins.contains(&cell), false),
        // What is not a pincer is the pivot, or the link that stands for it.
        Pattern::Wing { pincers, .. } => (!pincers.contains(&cell), false),
        Pattern::Sets { sets, restricted } => {
            let place = sets.iter().position(|set| set.cells.contains(&cell));
            (
                restricted.contains(digit),
                place.is_some_and(|place| place % 2 == 1),
            )
        }
        Pattern::Colouring { colours } => (false, colours[1].contains(&mark)),
        Pattern::Aligned { peers, .. } | Pattern::Clue { peers, .. } => {
            (false, peers.contains(&cell))
        }
        Pattern::Clusters {
            clusters: [[_, not_a], [b, not_b]],
        } => {
            if b.contains(&mark) {
                return Role::Off;
            }
            (not_b.contains(&mark), not_a.contains(&mark))
        }
        // The nodes have their colours already, so this is another digit of a set.
        Pattern::Chain { .. } => (false, true),
        Pattern::Blossom { stem, petals, .. } => {
            let joins =
                |(own, set): &(Digit, AlmostLockedSet)| *own == digit && set.cells.contains(&cell);
            (cell == *stem || petals.iter().any(joins), false)
        }
        Pattern::SueDeCoq { digits, .. } => (
            (digits[0] & digits[1]).contains(digit),
            digits[1].contains(digit),
        ),
        Pattern::Dual { parts } => {
            let roles = parts.iter().map(|part| role_in(part, mark));
            return roles.max().unwrap_or(Role::On);
        }
        Pattern::Subset { .. } | Pattern::StrongLinks { .. } => (false, false),
    };
    match (is_key, is_second) {
        (true, _) => Role::Key,
        (_, true) => Role::Second,
        _ => Role::On,
    }
}

//! Fish in any houses, with or without fins.
//!
//! Some houses, the base, each need a digit. Its places there lie in as many other houses, the cover,
//! or are fins. So is a place in two base houses. Either a fin is true, or the base uses up the cover.
//! So a place that sees every fin is false if it is in the cover but not the base, or in two cover houses.

use alloc::{vec, vec::Vec};

use super::derived::combine;
use super::shortlist::Shortlist;
use super::store::Store;
use crate::explain::cells::Cells;
use crate::explain::sink::{Flow, Sink};
use crate::explain::{Step, Technique};
use crate::{Digit, House};

/// Which houses a fish has.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// Rows against columns. Each base line has two places or more in the cover.
    Finned,
    /// The same, but some base line has fewer.
    Sashimi,
    /// Rows and boxes against columns and boxes.
    Franken,
    Mutant,
}

/// Each technique with its shape and size, from the easiest of each shape.
const KINDS: [(Technique, Shape, usize); 14] = [
    (Technique::FinnedXWing, Shape::Finned, 2),
    (Technique::FinnedSwordfish, Shape::Finned, 3),
    (Technique::FinnedJellyfish, Shape::Finned, 4),
    (Technique::SashimiXWing, Shape::Sashimi, 2),
    (Technique::SashimiSwordfish, Shape::Sashimi, 3),
    (Technique::SashimiJellyfish, Shape::Sashimi, 4),
    (Technique::FrankenXWing, Shape::Franken, 2),
    (Technique::FrankenSwordfish, Shape::Franken, 3),
    (Technique::FrankenJellyfish, Shape::Franken, 4),
    (Technique::MutantXWing, Shape::Mutant, 2),
    (Technique::MutantSwordfish, Shape::Mutant, 3),
    (Technique::MutantJellyfish, Shape::Mutant, 4),
    (Technique::MutantSquirmbag, Shape::Mutant, 5),
    (Technique::MutantWhale, Shape::Mutant, 6),
];

/// One cover of a base.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cover {
    houses: Vec<usize>,
    fins: Cells,
    victims: Cells,
}

/// Takes a base with those of its covers that remove something.
type Found<'f> = dyn FnMut(&Search<'_>, &mut Sink<'_>) -> Flow + 'f;

pub(crate) fn fish(store: &Store, group: &[Technique], sink: &mut Sink<'_>) -> Flow {
    let Some(&(technique, shape, size)) = KINDS.iter().find(|kind| kind.0 == group[0]) else {
        return Ok(());
    };
    // Fish with boxes come in great numbers for one result, of which the first is enough.
    let (is_plain, mut results) = (matches!(shape, Shape::Finned | Shape::Sashimi), Vec::new());
    search(store, shape, size, sink, &mut |search, sink| {
        for cover in search
            .covers
            .iter()
            .filter(|cover| search.shape(cover) == Some(shape))
        {
            let result = (search.digit, cover.victims.clone());
            if is_plain || !results.contains(&result) {
                results.push(result);
                sink.offer(search.step(technique, cover))?;
            }
        }
        Ok(())
    })
}

/// Two finned fish on one base, whose covers differ in one house.
pub(crate) fn siamese_fish(store: &Store, _: &[Technique], sink: &mut Sink<'_>) -> Flow {
    let mut shortlist = Shortlist::new(sink);
    for &(_, shape, size) in KINDS
        .iter()
        .filter(|kind| kind.1 != Shape::Sashimi && kind.2 <= 4)
    {
        if shortlist.is_settled() {
            break;
        }
        search(store, shape, size, sink, &mut |search, sink| {
            let technique = |cover: &Cover| {
                let shape = search.shape(cover).filter(|_| !cover.fins.is_empty())?;
                Some(
                    KINDS
                        .iter()
                        .find(|kind| (kind.1, kind.2) == (shape, size))?
                        .0,
                )
            };
            for (n, b) in search.covers.iter().enumerate() {
                sink.tick()?;
                for a in &search.covers[..n] {
                    if !(a.victims.is_subset(&b.victims) || b.victims.is_subset(&a.victims))
                        && a.houses
                            .iter()
                            .filter(|house| !b.houses.contains(house))
                            .count()
                            == 1
                        && let Some((first, second)) = technique(a).zip(technique(b))
                    {
                        let parts = [search.step(first, a), search.step(second, b)];
                        let step = combine(Technique::SiameseFish, parts);
                        shortlist.enter(step.rating.to_tenths().into(), step, &|_| {});
                    }
                }
            }
            Ok(())
        })?;
    }
    shortlist.finish(sink)
}

/// Goes through the bases of `size` houses that a fish of this shape can have.
fn search(
    store: &Store,
    shape: Shape,
    size: usize,
    sink: &mut Sink<'_>,
    found: &mut Found<'_>,
) -> Flow {
    let (side, all) = (store.side, 0..store.houses.len());
    let (rows, columns, boxes) = (0..side, side..2 * side, 2 * side..all.end);
    // The houses for the base, and those that the cover must not have.
    let sides = match shape {
        Shape::Mutant => vec![(all.collect(), Cells::default())],
        Shape::Franken => [rows, columns]
            .map(|lines| {
                (
                    Cells::from_iter(lines.clone().chain(boxes.clone())),
                    lines.collect(),
                )
            })
            .into(),
        _ => [rows, columns]
            .map(|lines| {
                (
                    Cells::from_iter(lines.clone()),
                    lines.chain(boxes.clone()).collect(),
                )
            })
            .into(),
    };
    for digit in store
        .digits()
        .iter()
        .filter(|&digit| !store.doubtful(digit).is_empty())
    {
        for (bases, barred) in &sides {
            let bases = Vec::from_iter(
                bases
                    .iter()
                    .filter(|&house| store.places_in(house, digit).len() > 1),
            );
            let mut search = Search {
                store,
                digit,
                size,
                barred,
                base: Vec::new(),
                body: Cells::default(),
                overlap: Cells::default(),
                cover: Vec::new(),
                covers: Vec::new(),
            };
            search.choose_base(&bases, store.doubtful(digit), sink, found)?;
        }
    }
    Ok(())
}

struct Search<'a> {
    store: &'a Store,
    digit: Digit,
    size: usize,
    barred: &'a Cells,
    base: Vec<usize>,
    /// The digit's places in the base.
    body: Cells,
    /// Those in two houses of the base.
    overlap: Cells,
    /// The houses of the cover that is being chosen.
    cover: Vec<usize>,
    /// The finished covers of the base.
    covers: Vec<Cover>,
}

impl Search<'_> {
    /// `exposed` are the places that may be false and see all fins so far.
    fn choose_base(
        &mut self,
        houses: &[usize],
        exposed: &Cells,
        sink: &mut Sink<'_>,
        found: &mut Found<'_>,
    ) -> Flow {
        if self.base.len() == self.size {
            let barred = Cells::from_iter(self.base.iter().copied()) | self.barred;
            self.covers.clear();
            self.choose_cover(&self.body - &self.overlap, barred, exposed.clone(), sink)?;
            tiny_sort::unstable::sort(&mut self.covers);
            return found(self, sink);
        }
        sink.tick()?;
        let (body, overlap) = (self.body.clone(), self.overlap.clone());
        for (n, &house) in houses.iter().enumerate() {
            let places = self.store.places_in(house, self.digit);
            let shared = &places & &body;
            let exposed = self.store.seeing_all(&shared, exposed);
            if !exposed.is_empty() && shared != places {
                (self.body, self.overlap) = (places | &body, shared | &overlap);
                self.base.push(house);
                self.choose_base(&houses[n + 1..], &exposed, sink, found)?;
                self.base.pop();
            }
        }
        Ok(())
    }

    /// Covers the first `open` place with each of its houses in turn, and last makes it a fin.
    fn choose_cover(
        &mut self,
        mut open: Cells,
        mut barred: Cells,
        mut exposed: Cells,
        sink: &mut Sink<'_>,
    ) -> Flow {
        let store = self.store;
        if self.cover.len() == self.size {
            self.conclude(&store.seeing_all(&open, &exposed));
            return Ok(());
        }
        sink.tick()?;
        while let Some(cell) = open.first().filter(|_| !exposed.is_empty()) {
            for house in store.houses_at(cell) {
                if !barred.contains(house) {
                    barred.insert(house);
                    self.cover.push(house);
                    self.choose_cover(
                        &open - &store.houses[house].1,
                        barred.clone(),
                        exposed.clone(),
                        sink,
                    )?;
                    self.cover.pop();
                }
            }
            open -= &Cells::one(cell);
            exposed &= &store.peers[cell];
        }
        Ok(())
    }

    fn conclude(&mut self, exposed: &Cells) {
        if exposed.is_empty() {
            return;
        }
        let (mut once, mut twice) = (Cells::default(), Cells::default());
        for &house in &self.cover {
            twice |= &(&once & &self.store.houses[house].1);
            once |= &self.store.houses[house].1;
        }
        let victims = ((&once - &self.body) | &twice) & exposed;
        if !victims.is_empty() {
            self.covers.push(Cover {
                houses: Cells::from_iter(self.cover.iter().copied())
                    .iter()
                    .collect(),
                fins: (&self.body - &once) | &self.overlap,
                victims,
            });
        }
    }

    /// A fish of rows and columns with no fin has none of these shapes.
    fn shape(&self, cover: &Cover) -> Option<Shape> {
        // Whether they have a row, a column, and any other house.
        let kinds = |houses: &[usize]| {
            [0, 1, 2].map(|kind| {
                houses
                    .iter()
                    .any(|house| (house / self.store.side).min(2) == kind)
            })
        };
        let (base, other) = (kinds(&self.base), kinds(&cover.houses));
        let is_thin =
            |&house: &usize| (self.store.places_in(house, self.digit) - &cover.fins).len() < 2;
        if (base[0] || other[1]) && (base[1] || other[0]) {
            Some(Shape::Mutant)
        } else if base[2] || other[2] {
            Some(Shape::Franken)
        } else if cover.fins.is_empty() {
            None
        } else if self.base.iter().any(is_thin) {
            Some(Shape::Sashimi)
        } else {
            Some(Shape::Finned)
        }
    }

    fn step(&self, technique: Technique, cover: &Cover) -> Step {
        let (store, mut step) = (self.store, Step::new(technique));
        for &house in &self.base {
            store.rest_on_house(&mut step, house, self.digit);
        }
        tiny_sort::unstable::sort(&mut step.candidates);
        step.houses =
            Vec::<House>::from_iter(cover.houses.iter().map(|&house| store.houses[house].0));
        step.show_fish(self.digit, store.cells(&cover.fins));
        store.list(&mut step.removals, &cover.victims, self.digit);
        step
    }
}

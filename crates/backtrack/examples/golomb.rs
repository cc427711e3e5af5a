//! The shortest Golomb ruler of ten marks: no two pairs of marks are the same distance apart.
//!
//! The marks are tried in ascending order, so once one is too far out to beat the best ruler, the
//! rest are too. `minimize_with` lets the problem say so.

use std::ops::Range;

use backtrack::{Problem, Search, Statistics};

pub(crate) const MARKS: usize = 10;

#[derive(Clone)]
struct Ruler {
    marks: [u32; MARKS],
    /// The distances in use, as bits, for each number of marks.
    distances: [u128; MARKS + 1],
    count: usize,
}

impl Ruler {
    fn last(&self) -> u32 {
        self.marks[self.count - 1]
    }

    /// The least length of a ruler with `mark` next. The gaps after it are all different.
    fn least_length(&self, mark: u32) -> u32 {
        let gaps = (MARKS - self.count - 1) as u32;
        mark + gaps * (gaps + 1) / 2
    }
}

impl Problem for Ruler {
    type Choice = u32;
    type Choices = Range<u32>;
    type Solution = [u32; MARKS];

    fn choices(&mut self) -> Range<u32> {
        self.last() + 1..u128::BITS
    }

    fn apply(&mut self, &mark: &u32) -> bool {
        let mut used = self.distances[self.count];
        for earlier in self.marks[..self.count].iter().rev() {
            let distance = 1 << (mark - earlier);
            if used & distance != 0 {
                return false;
            }
            used |= distance;
        }
        self.marks[self.count] = mark;
        self.count += 1;
        self.distances[self.count] = used;
        true
    }

    fn undo(&mut self, _: &u32) {
        self.count -= 1;
    }

    fn is_solved(&self) -> bool {
        self.count == MARKS
    }

    fn solution(&self) -> [u32; MARKS] {
        self.marks
    }
}

/// The marks of the shortest ruler, and the work that it took.
pub(crate) fn shortest() -> (Option<[u32; MARKS]>, Statistics) {
    let mut search = Search::new(Ruler {
        marks: [0; MARKS],
        distances: [0; MARKS + 1],
        count: 1,
    });
    let best = search.minimize_with(
        Ruler::last,
        |ruler, &best| ruler.last() + 1..best,
        |ruler, &mark, &best| ruler.least_length(mark) >= best,
    );
    (best.map(|(marks, _)| marks), search.statistics())
}

fn main() {
    if let (Some(marks), statistics) = shortest() {
        println!("{marks:?}\n{statistics}");
    }
}

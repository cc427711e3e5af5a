//! Random grids, and rules of every kind that fit them.

use backtrack::{Budget, Rng};
use sudoku_core::rule::{Diagonal, Dot, Edge, Groups, Heading, Indexing, Operation, Outside};
use sudoku_core::{Candidates, Cell, Digit, House, Layout, Puzzle, Rule};

pub(crate) const KINDS: usize = 60;

/// Whether rules of this kind are for the whole grid.
pub(crate) fn is_global(kind: usize) -> bool {
    kind < 7 || (27..30).contains(&kind)
}

/// A random filled grid, from which rules take their numbers so that they can often be met.
pub(crate) struct Source {
    pub(crate) rng: Rng,
    pub(crate) grid: Puzzle,
}

impl Source {
    pub(crate) fn new(layout: Layout, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let empty = Puzzle::new(layout.clone());
        let grid = empty.solutions().take(1 + rng.index(40)).last().unwrap();
        let mut names: Vec<u8> = (1..=layout.side() as u8).collect();
        rng.shuffle(&mut names);
        let values = Vec::from_iter(grid.values().iter().map(|&v| names[usize::from(v) - 1]));
        let grid = Puzzle::from_values(layout, &values).unwrap();
        Self { rng, grid }
    }

    /// Changes to a grid that meets a rule for the whole grid, if one is soon found.
    pub(crate) fn meet(&mut self, kind: usize) {
        let layout = self.grid.layout().clone();
        let (mut empty, budget) = (Puzzle::new(layout.clone()), Budget::unlimited().nodes(2000));
        if empty.add_rule(self.rule(kind)).is_ok()
            && let Ok(grid) = empty.solver().budget(&budget).solve_any()
        {
            self.grid = Puzzle::from_values(layout, grid.values()).unwrap();
        }
    }

    /// A walk by king's moves, which may cross itself.
    fn line(&mut self, length: usize) -> Vec<Cell> {
        let side = self.grid.side();
        let mut line = vec![Cell::new(self.rng.index(side), self.rng.index(side)).unwrap()];
        while line.len() < length {
            let [down, right] = [(); 2].map(|()| self.rng.index(3) as isize - 1);
            let next = self.grid.layout().step(line[line.len() - 1], down, right);
            line.extend(next.filter(|next| !line.contains(next) || self.rng.index(9) == 0));
        }
        line
    }

    pub(crate) fn sum(&self, cells: &[Cell]) -> u32 {
        (cells
            .iter()
            .map(|&cell| u32::from(self.grid.get(cell).unwrap().get())))
        .sum()
    }

    pub(crate) fn rule(&mut self, kind: usize) -> Rule {
        let (side, length) = (self.grid.side(), 1 + self.rng.index(6));
        let (line, two) = (self.line(length), self.line(2));
        let (cell, pair, n) = (line[0], [two[0], two[1]], self.rng.index(side));
        let mut cells = line.clone();
        cells.sort();
        cells.dedup();
        match kind {
            0 => Rule::Diagonal([Diagonal::Falling, Diagonal::Rising][n % 2]),
            1 => Rule::DisjointGroups,
            2 => Rule::AntiKnight,
            3 => Rule::AntiKing,
            4 => Rule::NonConsecutive,
            5 => Rule::NegativeRatio,
            6 => Rule::NegativeXv,
            7 => Rule::Region(cells),
            8 => Rule::Cage {
                sum: (n > 0).then(|| self.sum(&cells)),
                cells,
            },
            9 => {
                let (first, heading) = (
                    Cell::new(0, n).unwrap(),
                    [Heading::DownLeft, Heading::DownRight][length % 2],
                );
                let with = |sum| Rule::LittleKiller {
                    first,
                    heading,
                    sum,
                };
                with(self.sum(&with(0).cells(self.grid.layout())))
            }
            10 => {
                let line = [House::Row(n), House::Column(n)][length % 2];
                Rule::Sandwich {
                    line,
                    sum: self.rng.index(side * side / 2) as u32,
                }
            }
            11 => Rule::Thermometer(line),
            12 => Rule::Arrow {
                bulb: two[..1 + n % 2].to_vec(),
                shaft: line,
            },
            13 => Rule::Difference {
                cells: pair,
                by: n as u8,
            },
            14 => Rule::Ratio {
                cells: pair,
                by: n as u8,
            },
            15 => Rule::X(pair),
            16 => Rule::V(pair),
            17 => Rule::Odd(cell),
            18 => Rule::Even(cell),
            19 => Rule::Minimum(cell),
            20 => Rule::Maximum(cell),
            21 => Rule::Palindrome(line),
            22 => Rule::Renban(line),
            23 => Rule::Whispers { line, gap: n as u8 },
            24 => Rule::Between(line),
            25 => {
                let digits = line
                    .iter()
                    .skip(n % 3)
                    .filter_map(|&cell| self.grid.get(cell));
                Rule::Quadruple {
                    digits: digits.collect(),
                    cells,
                }
            }
            26 => Rule::Clones(vec![[cell, two[0]]]),
            27 => Rule::AntiTaxicab,
            28 => Rule::GroupSquares(self.groups()),
            29 => Rule::NoDot {
                dot: [Dot::Difference, Dot::Ratio, Dot::Sum][length % 3](n as u8 + 1),
                except: line.windows(2).map(|pair| [pair[0], pair[1]]).collect(),
            },
            30 => Rule::RegionSum(line),
            31 => Rule::GroupLine {
                line,
                groups: self.groups(),
            },
            32 => Rule::Nabner(line),
            33 => Rule::Zipper(line),
            34 => Rule::Lockout {
                line,
                gap: n as u8 / 2,
            },
            35 => Rule::DoubleArrow(line),
            36 => Rule::SlowThermometer(line),
            37 => Rule::Sequence(line),
            38 => Rule::SumLine {
                sum: self.sum(&line) / (1 + n as u32 % 3),
                closed: self.rng.index(2) == 0,
                line,
            },
            39..=42 => Rule::Outside {
                clue: [
                    Outside::XSum,
                    Outside::Skyscraper,
                    Outside::HiddenSkyscraper,
                    Outside::NumberedRoom,
                ][kind - 39],
                from: [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right][self.rng.index(4)](n),
                value: self.rng.index(
                    if kind == 39 {
                        side * (side + 1) / 2
                    } else {
                        side
                    } + 2,
                ) as u32,
            },
            43 => Rule::Lunchbox {
                sum: self.sum(line.get(1..length.min(1 + n % 4)).unwrap_or(&[])),
                line,
            },
            44 => Rule::GreaterThan(pair),
            45 => Rule::Indexer(
                cell,
                [Indexing::Row, Indexing::Column, Indexing::Box][length % 3],
            ),
            46 => Rule::CountingCircles(cells),
            47 => {
                let terms = Vec::from_iter(
                    line.iter()
                        .map(|&cell| (self.rng.index(7) as i32 - 3, cell)),
                );
                let total = terms
                    .iter()
                    .map(|&(by, cell)| by * self.sum(&[cell]) as i32)
                    .sum();
                Rule::Sum { terms, total }
            }
            48 => Rule::EqualSums([line, two, self.line(2)][..2 + n % 2].into()),
            49 => Rule::SameValues((0..2 + n % 2).map(|_| self.line(1 + length / 2)).collect()),
            50 => Rule::DigitalRoot {
                root: ((self.sum(&cells) - 1) % 9 + 1) as u8,
                cells,
            },
            51 => {
                let counts = self
                    .digits()
                    .into_iter()
                    .take(2)
                    .map(|digit| (self.rng.index(3) as u8, digit));
                Rule::LookAndSay {
                    cells,
                    counts: counts.collect(),
                }
            }
            52 => {
                let digits = || cells.iter().map(|&cell| u64::from(self.sum(&[cell])));
                let (sum, product, top) = (
                    digits().sum::<u64>(),
                    digits().product::<u64>(),
                    digits().max().unwrap(),
                );
                let (operation, result) = [
                    (Operation::Sum, sum),
                    (Operation::Product, product),
                    (Operation::Difference, top.saturating_sub(sum - top)),
                    (Operation::Quotient, top * top / product),
                ][self.rng.index(4)];
                Rule::KenKen {
                    cells,
                    operation,
                    result,
                }
            }
            53 => Rule::Among(cell, self.digits()),
            54 => {
                let firsts = Candidates::up_to(side).iter();
                let allowed = firsts
                    .flat_map(|a| self.digits().into_iter().map(move |b| [a, b]))
                    .collect();
                Rule::Table {
                    name: "a <table>~.".into(),
                    line,
                    all_pairs: n % 2 == 0,
                    allowed,
                }
            }
            55 => {
                let patterns = [
                    ".*(12|21).*",
                    "([13].)*.?",
                    "[^1]{2,}1?",
                    "(1|[2-3]+)*",
                    ".{3}|2.*",
                ];
                Rule::Regex {
                    line,
                    pattern: patterns[self.rng.index(5)].into(),
                }
            }
            56 => {
                let mut transitions = Vec::new();
                for (from, to) in (0..9).map(|pair| (pair / 3, pair % 3)) {
                    transitions.extend(
                        self.digits()
                            .into_iter()
                            .step_by(2)
                            .map(|digit| (from, digit, to)),
                    );
                }
                Rule::Automaton {
                    name: String::new(),
                    line,
                    transitions,
                    accepting: vec![n as u16 % 3],
                }
            }
            57 => Rule::All(self.rules(2)),
            _ => Rule::Any(self.rules(kind - 56)),
        }
    }

    /// Rules of any kind, of which a few are made of others again.
    fn rules(&mut self, count: usize) -> Vec<Rule> {
        let kinds = Vec::from_iter((0..count).map(|_| self.rng.index(KINDS)));
        kinds.into_iter().map(|kind| self.rule(kind)).collect()
    }

    /// About two digits in three.
    fn digits(&mut self) -> Vec<Digit> {
        let all = Candidates::up_to(self.grid.side()).iter();
        all.filter(|_| self.rng.index(3) > 0).collect()
    }

    fn groups(&mut self) -> Groups {
        match self.rng.index(8) {
            0 | 1 => Groups::Entropy,
            2 => Groups::Listed(self.digits().chunks(2).take(3).map(Vec::from).collect()),
            by => Groups::Modulo(by as u8 - 2),
        }
    }

    /// The grid without some digits, under rules of these kinds. Most rules fit the grid.
    pub(crate) fn puzzle(&mut self, kinds: &[usize]) -> Puzzle {
        let mut puzzle = self.grid.clone();
        for &kind in kinds {
            for tries_left in (0..[1, 30, 30, 30][self.rng.index(4)]).rev() {
                let mut with = puzzle.clone();
                if with.add_rule(self.rule(kind)).is_ok()
                    && (tries_left == 0 || with.check().is_ok())
                {
                    puzzle = with;
                    break;
                }
            }
        }
        // Blanking whole digits leaves many solutions at any size.
        let side = puzzle.side();
        let count = match side {
            ..=4 => side,
            5..=6 => 3,
            _ => 2,
        };
        let mut digits: Vec<_> = Candidates::up_to(side).iter().collect();
        self.rng.shuffle(&mut digits);
        for cell in puzzle.cells() {
            let is_chosen = digits[..count].contains(&puzzle.get(cell).unwrap());
            if is_chosen != (self.rng.index(if is_chosen { 12 } else { side }) == 0) {
                puzzle.set(cell, None).unwrap();
            }
        }
        puzzle
    }
}

pub(crate) fn layout(seed: u64) -> Layout {
    match seed % 8 {
        0 => Layout::jigsaw(b"aaabcabbccdbcddd")
            .ok()
            .filter(|l| Puzzle::new(l.clone()).solve_any().is_ok())
            .map_or(Layout::new(4), Ok),
        1 => Layout::without_boxes(3),
        2 => Layout::new(4),
        3 => Layout::new(5),
        4 | 5 => Layout::new(6),
        6 => Layout::new(9),
        _ => Layout::new(10),
    }
    .unwrap()
}

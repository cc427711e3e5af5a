//! A puzzle of any size and any rules.

use alloc::collections::BTreeSet;
use alloc::{string::String, sync::Arc, vec, vec::Vec};
use core::fmt;
use core::hash::{Hash, Hasher};

use super::solution::write_line;
use super::{Candidates, Cell, Digit, Layout, RangeError, Sudoku, Symbols};
use crate::rule::{
    Checker, CustomRule, Dot, MOST_STEPS, Purpose, Rule, RuleError, RuleErrorKind, Setting, Variant,
};

/// A puzzle of any [`Layout`], with givens, given pencil marks and [`Rule`]s.
///
/// Its givens and rules may contradict each other. Such a puzzle is well formed, and has no
/// solution. It prints its givens alone, on one line. Two puzzles are equal whatever the order in
/// which their rules were added; a custom rule equals only its own copies in clones of the puzzle.
///
/// ```
/// use sudoku_core::{Count, Layout, Puzzle, Variant};
///
/// let mut puzzle = Puzzle::new(Layout::new(4)?);
/// puzzle.add_variant(Variant::Diagonal)?;
/// assert_eq!(puzzle.count(), Count::Exact(48));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) layout: Layout,
    /// In reading order: 0 for a blank, else 1 to the side.
    pub(crate) values: Vec<u8>,
    /// In reading order: the digits that the given pencil marks allow, which are all if it has none.
    pub(crate) marks: Vec<Candidates>,
    rules: BTreeSet<Rule>,
    /// The size of their tables and automata, all together.
    steps: usize,
    custom: Vec<Shared>,
    look: UncomparedSymbols,
}

/// The puzzle's symbols, which play no part in whether it equals another.
#[derive(Clone, Debug, Default)]
struct UncomparedSymbols(Option<Arc<Symbols>>);

impl PartialEq for UncomparedSymbols {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for UncomparedSymbols {}

impl Hash for UncomparedSymbols {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[derive(Clone)]
struct Shared(Arc<dyn CustomRule>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Shared {}

impl Hash for Shared {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).cast::<()>().hash(state);
    }
}

impl fmt::Debug for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.name().fmt(f)
    }
}

impl Puzzle {
    /// An empty grid with no rules beyond its rows, columns and boxes.
    #[must_use]
    pub fn new(layout: Layout) -> Self {
        let side = layout.side();
        Self {
            layout,
            values: vec![0; side * side],
            marks: vec![Candidates::up_to(side); side * side],
            rules: BTreeSet::new(),
            steps: 0,
            custom: Vec::new(),
            look: UncomparedSymbols::default(),
        }
    }

    /// The puzzle with these values in reading order, 0 for a blank.
    ///
    /// # Errors
    /// There is not one value for each cell, or a value is above the side.
    pub fn from_values(layout: Layout, values: &[u8]) -> Result<Self, RangeError> {
        RangeError::check_values(values, layout.side())?;
        let mut puzzle = Self::new(layout);
        puzzle.values.copy_from_slice(values);
        Ok(puzzle)
    }

    /// The side and the boxes.
    #[must_use]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How the puzzle's text wrote its digits, unless that was with the figures 1 to 9.
    ///
    /// Pictures use these. They play no part in equality, in how the puzzle prints, or in its
    /// serde form.
    #[must_use]
    pub fn symbols(&self) -> Option<&Symbols> {
        self.look.0.as_deref()
    }

    /// Changes the [`symbols`](Self::symbols).
    pub fn set_symbols(&mut self, symbols: Option<Symbols>) {
        self.look = UncomparedSymbols(symbols.map(Arc::new));
    }

    /// How a picture or a sentence writes `digit`.
    pub(crate) fn digit_text(&self, digit: Digit) -> alloc::string::String {
        self.symbols().unwrap_or(&Symbols::NUMBERS).symbol(digit)
    }

    /// The number of rows, which is that of columns and digits too.
    #[must_use]
    pub fn side(&self) -> usize {
        self.layout.side()
    }

    /// All cells in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        self.layout.cells()
    }

    /// The givens in reading order, 0 for a blank.
    #[must_use]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The given in `cell`: `None` for a blank, or a cell outside the grid.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index(self.side())?])
    }

    /// Puts a given in `cell`, or blanks it with `None`.
    ///
    /// # Errors
    /// The cell is outside the grid, or the digit is above its side.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), RangeError> {
        let index = RangeError::check_digits(cell, digit.into_iter().collect(), self.side())?;
        self.values[index] = digit.map_or(0, Digit::get);
        Ok(())
    }

    /// The filled cells and their digits, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone + '_ {
        self.cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Whether no cell is blank.
    #[must_use]
    pub fn is_filled(&self) -> bool {
        !self.values.contains(&0)
    }

    /// The given pencil marks of `cell`, if they leave a digit out.
    #[must_use]
    pub fn marks(&self, cell: Cell) -> Option<Candidates> {
        let marks = self.marks[cell.index(self.side())?];
        (marks.len() < self.side()).then_some(marks)
    }

    /// Allows `cell` only the digits in `marks`, or any with `None`. An empty set has no solution.
    ///
    /// # Errors
    /// The cell is outside the grid, or a mark is above its side.
    pub fn set_marks(&mut self, cell: Cell, marks: Option<Candidates>) -> Result<(), RangeError> {
        let marks = marks.unwrap_or(Candidates::up_to(self.side()));
        let index = RangeError::check_digits(cell, marks, self.side())?;
        self.marks[index] = marks;
        Ok(())
    }

    /// Whether any cell has given pencil marks.
    #[must_use]
    pub fn has_marks(&self) -> bool {
        let all = Candidates::up_to(self.side());
        self.marks.iter().any(|&marks| marks != all)
    }

    /// Adds a rule. One that the puzzle has already changes nothing.
    ///
    /// ```
    /// use sudoku_core::{Cell, Puzzle, Rule};
    ///
    /// let mut puzzle = Puzzle::default();
    /// let line = (0..9).filter_map(|column| Cell::new(0, column)).collect();
    /// puzzle.add_rule(Rule::Thermometer(line))?;
    /// assert!(puzzle.solve_any()?.to_string().starts_with("123456789"));
    /// assert!(puzzle.add_rule(Rule::Odd(Cell::new(9, 0).unwrap())).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The rule makes no sense on this grid, say because a cell is outside it, or it takes the
    /// puzzle past a limit.
    pub fn add_rule(&mut self, rule: Rule) -> Result<(), RuleError> {
        let rule = rule.validated(&self.layout)?;
        let steps = self.steps.saturating_add(rule.kind().steps(&self.layout));
        if steps > MOST_STEPS && !self.rules.contains(&rule) {
            let limit = "8,388,608 steps in all the tables and automata of a puzzle";
            return Err(RuleError::new(rule.name(), RuleErrorKind::TooLarge(limit)));
        }
        if self.rules.insert(rule) {
            self.steps = steps;
        }
        Ok(())
    }

    /// Adds the rules of a well-known variant.
    ///
    /// # Errors
    /// The variant needs boxes that this grid lacks.
    pub fn add_variant(&mut self, variant: Variant) -> Result<(), RuleError> {
        (variant.rules(&self.layout)?.into_iter()).try_for_each(|rule| self.add_rule(rule))
    }

    /// Forbids each dot but between the neighbours listed with it. Where some of these come to a
    /// negative rule that spares the puzzle's own dots, that rule is added in their place.
    pub(crate) fn add_negatives(
        &mut self,
        dots: Vec<(Dot, Vec<[Cell; 2]>)>,
    ) -> Result<(), RuleError> {
        let mut rules = BTreeSet::new();
        for (dot, except) in dots {
            rules.insert(Rule::NoDot { dot, except }.validated(&self.layout)?);
        }
        for named in [Rule::NonConsecutive, Rule::NegativeRatio, Rule::NegativeXv] {
            let same = named
                .kind()
                .standalone(self.setting(Purpose::Search))
                .unwrap_or_default();
            if same.iter().all(|rule| rules.contains(rule)) {
                for rule in &same {
                    rules.remove(rule);
                }
                rules.insert(named);
            }
        }
        rules.into_iter().try_for_each(|rule| self.add_rule(rule))
    }

    /// Adds a rule of your own. No file format can save it.
    ///
    /// # Errors
    /// One of its cells is outside the grid.
    pub fn add_custom_rule(&mut self, rule: impl CustomRule) -> Result<(), RuleError> {
        let groups = rule.distinct_groups(&self.layout).into_iter().flatten();
        for cell in rule.cells(&self.layout).into_iter().chain(groups) {
            RangeError::check_cell(cell, self.side())
                .map_err(|error| RuleError::new(rule.name(), error.into()))?;
        }
        self.custom.push(Shared(Arc::new(rule)));
        Ok(())
    }

    /// Takes a rule away, and says whether the puzzle had it.
    pub fn remove_rule(&mut self, rule: &Rule) -> bool {
        let had =
            (rule.clone().validated(&self.layout).ok()).and_then(|rule| self.rules.take(&rule));
        had.inspect(|rule| self.steps -= rule.kind().steps(&self.layout))
            .is_some()
    }

    /// The rules in sorted order, with the cells of each cage, region and dot in reading order.
    pub fn rules(&self) -> impl ExactSizeIterator<Item = &Rule> + Clone {
        self.rules.iter()
    }

    /// The custom rules, in the order that they were added.
    pub fn custom_rules(&self) -> impl ExactSizeIterator<Item = &dyn CustomRule> + Clone {
        self.custom.iter().map(|rule| &*rule.0)
    }

    /// The rules in English sentences, as they would stand under the printed puzzle: first those of
    /// the rows, columns and boxes, and then the [meaning](Rule::meaning) of each kind of clue, once.
    ///
    /// ```
    /// use sudoku_core::{Puzzle, Rule};
    ///
    /// let mut puzzle = Puzzle::default();
    /// puzzle.add_rule(Rule::AntiKing)?;
    /// let words = ["Each row, column and box holds 1 to 9.", "Cells a king's move apart differ."];
    /// assert_eq!(puzzle.rules_in_words(), words);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rules_in_words(&self) -> Vec<String> {
        let houses = match (self.layout.has_boxes(), self.layout.is_jigsaw()) {
            (_, true) => "row, column and outlined region",
            (true, _) => "row, column and box",
            _ => "row and column",
        };
        let mut words = vec![alloc::format!("Each {houses} holds 1 to {}.", self.side())];
        words.extend(
            self.has_marks()
                .then(|| "A cell with given pencil marks holds one of them.".into()),
        );
        let mut said = BTreeSet::new();
        let is_mixed = self.setting(Purpose::Search).mixes_outside_clues();
        for rule in self.rules() {
            let notation = rule.kind().notation().filter(|_| is_mixed);
            let sentences = [rule.meaning()].into_iter().chain(notation);
            words.extend(sentences.filter(|sentence| said.insert(sentence.clone())));
        }
        words.extend(
            self.custom_rules()
                .map(|rule| alloc::format!("The rule \"{}\" holds.", rule.name())),
        );
        words
    }

    /// A copy for a search with only some of the rules, and then of the custom rules. Each asks just
    /// what it does here, though it may depend on one that is left out.
    pub(crate) fn with_rules_among(&self, is_kept: &[bool]) -> Self {
        let (mut copy, mut is_kept) = (self.clone(), is_kept.iter());
        let alone = |rule: &Rule| {
            (rule.kind().standalone(self.setting(Purpose::Search)))
                .unwrap_or_else(|| vec![rule.clone()])
        };
        copy.rules = self
            .rules()
            .filter(|_| is_kept.next() == Some(&true))
            .flat_map(alone)
            .collect();
        copy.custom.retain(|_| is_kept.next() == Some(&true));
        copy
    }

    /// What a rule needs to know of the puzzle.
    pub(crate) fn setting(&self, purpose: Purpose) -> Setting<'_> {
        Setting {
            layout: &self.layout,
            rules: &self.rules,
            purpose,
        }
    }

    /// `values` has one for each cell in reading order, 0 for a blank.
    pub(crate) fn checker<'a>(&'a self, values: &'a [u8]) -> Checker<'a> {
        Checker {
            setting: self.setting(Purpose::Search),
            values,
        }
    }

    /// Whether `values` keep one of the puzzle's rules, or still might once their blanks are filled.
    pub(crate) fn keeps(&self, rule: &Rule, values: &[u8]) -> bool {
        rule.holds(&self.checker(values))
    }

    /// Whether the puzzle has this rule, given in its sorted form.
    pub(crate) fn has_rule(&self, rule: &Rule) -> bool {
        self.rules.contains(rule)
    }

    /// The custom rules, for a search to keep.
    pub(crate) fn shared_rules(&self) -> impl Iterator<Item = Arc<dyn CustomRule>> {
        self.custom.iter().map(|rule| Arc::clone(&rule.0))
    }

    /// Whether there is any rule, built in or custom, beyond rows, columns and boxes.
    #[must_use]
    pub fn has_rules(&self) -> bool {
        !(self.rules.is_empty() && self.custom.is_empty())
    }

    /// The same puzzle as a [`Sudoku`], if it is a classic one with no rules or pencil marks.
    #[must_use]
    pub fn to_sudoku(&self) -> Option<Sudoku> {
        let values = self.values().try_into().ok()?;
        (self.is_classic() && !self.has_marks()).then_some(Sudoku { values })
    }

    /// Whether this is a 9×9 grid with 3×3 boxes and no rules. It may have pencil marks.
    pub(crate) fn is_classic(&self) -> bool {
        self.layout == Layout::CLASSIC && !self.has_rules()
    }

    /// What each cell may hold by its own given and marks, in reading order.
    pub(crate) fn start(&self) -> impl ExactSizeIterator<Item = Candidates> + '_ {
        (self.values.iter().zip(&self.marks))
            .map(|(&value, &marks)| Digit::new(value).map_or(marks, |d| marks & d.into()))
    }
}

/// An empty classic 9×9.
impl Default for Puzzle {
    fn default() -> Self {
        Self::new(Layout::CLASSIC)
    }
}

impl From<Sudoku> for Puzzle {
    fn from(sudoku: Sudoku) -> Self {
        let mut puzzle = Self::new(Layout::CLASSIC);
        puzzle.values.copy_from_slice(&sudoku.values);
        puzzle
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_line(&self.values, f)
    }
}

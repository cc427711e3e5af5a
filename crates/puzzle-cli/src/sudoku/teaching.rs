//! The options and the answers that `explain`, `hint` and `rate` share.

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use sudoku_core::explain::{Detail, Explainer, Hint, Method, Mistake};
use sudoku_core::render::{CellNames, Narrator, Notation, Wording};
use sudoku_core::{Board, Budget, ExplainError, Rating, Technique};

use super::answers::Answers;
use crate::shell::{Status, Style};

/// Which steps may be taken.
#[derive(Debug, Args)]
pub(super) struct TechniqueOptions {
    /// Use only these techniques, in this order, such as hidden-single,pointing,x-wing
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    techniques: Vec<Technique>,
    /// Use these techniques too, such as w-wing,finned-x-wing,simple-coloring,als-xz
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    with: Vec<Technique>,
    /// Leave these techniques out, such as unique-rectangle,unique-loop,bug
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    without: Vec<Technique>,
    /// Stop before a step rated above RATING, such as 4.5
    #[arg(long, value_name = "RATING", allow_negative_numbers = true)]
    cap: Option<Rating>,
}

impl TechniqueOptions {
    fn has_choice(&self) -> bool {
        !(self.techniques.is_empty() && self.with.is_empty() && self.without.is_empty())
    }

    pub(super) fn is_default(&self) -> bool {
        !self.has_choice() && self.cap.is_none()
    }

    pub(super) fn set(&self, explainer: Explainer, budget: &Budget) -> Explainer {
        self.set_from(Technique::DEFAULT, explainer, budget)
    }

    /// `usual` are the techniques to use if none are named.
    fn set_from(&self, usual: &[Technique], explainer: Explainer, budget: &Budget) -> Explainer {
        let listed = match &self.techniques[..] {
            [] => usual,
            listed => listed,
        };
        let kept = |technique: &&Technique| !self.without.contains(technique);
        let explainer = explainer.techniques(listed.iter().filter(kept).copied());
        (self.with.iter().filter(kept).copied())
            .fold(explainer, Explainer::with)
            .cap(self.cap.unwrap_or(Rating::MAX))
            .budget(budget)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum MethodName {
    /// Always the easiest step first
    Full,
    /// A beginner's three questions: yes or no, true or false, or
    Pencil,
    /// The techniques that players know by name, in HoDoKu's order
    Players,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum NotationName {
    /// Sentences
    Words,
    /// One line as on the forums, with chains in Eureka notation
    Eureka,
}

/// Which steps may be taken, and how they are told.
#[derive(Debug, Args)]
pub(super) struct StepOptions {
    /// How to go about the puzzle
    #[arg(long, value_enum, default_value_t = MethodName::Full)]
    method: MethodName,
    /// Name cells as r2c2 or as B2 [default: r2c2, and B2 for the pencil method]
    #[arg(long, value_name = "r2c2|B2")]
    cells: Option<CellNames>,
    /// How steps are written
    #[arg(long, value_enum, default_value_t = NotationName::Words)]
    notation: NotationName,
    #[command(flatten)]
    technique_options: TechniqueOptions,
    #[arg(skip)]
    pub(super) detail: Detail,
}

impl StepOptions {
    pub(super) fn check(&self) -> Result<()> {
        if self.method == MethodName::Pencil && self.technique_options.has_choice() {
            bail!(
                "--method pencil has its own steps: leave out --techniques, --with and --without"
            );
        }
        Ok(())
    }

    pub(super) fn explainer(&self, board: &Board, budget: &Budget) -> Explainer {
        let explainer = board.explainer().method(match self.method {
            MethodName::Full => Method::Full,
            MethodName::Pencil => Method::Pencil,
            MethodName::Players => Method::Players,
        });
        match self.method {
            MethodName::Players => {
                self.technique_options
                    .set_from(Technique::PLAYERS, explainer, budget)
            }
            _ => self.technique_options.set(explainer, budget),
        }
    }

    fn names(&self) -> CellNames {
        self.cells.unwrap_or(match self.method {
            MethodName::Full | MethodName::Players => CellNames::Numbered,
            MethodName::Pencil => CellNames::Lettered,
        })
    }

    /// It writes digits as the board's puzzle does.
    pub(super) fn narrator<'a>(&self, board: &'a Board) -> Narrator<'a> {
        Narrator::new(self.wording().detail(self.detail)).puzzle(board.puzzle())
    }

    fn wording(&self) -> Wording {
        let wording = match self.method {
            MethodName::Full | MethodName::Players => Wording::FULL,
            MethodName::Pencil => Wording::PENCIL,
        };
        wording
            .cell_names(self.names())
            .notation(match self.notation {
                NotationName::Words => Notation::Words,
                NotationName::Eureka => Notation::Eureka,
            })
    }

    /// Points out each mistake, without giving the true digit away.
    pub(super) fn print_mistakes(
        &self,
        line: u64,
        board: &Board,
        mistakes: &[Mistake],
        answers: &mut Answers,
    ) {
        if answers.style != Style::Json {
            return answers.print(self.narrator(board).hint(&Hint::Mistakes(mistakes.into())));
        }
        let object = |&mistake: &Mistake| {
            let kind = match mistake {
                Mistake::WrongDigit(..) => "wrong-digit",
                _ => "missing-mark",
            };
            let (row, column) = (mistake.cell().row() + 1, mistake.cell().column() + 1);
            let house = mistake.focus().houses()[0];
            match self.detail {
                Detail::Nudge => format!(r#"{{"house":"{house}"}}"#),
                Detail::Technique => format!(r#"{{"kind":"{kind}","house":"{house}"}}"#),
                _ => format!(r#"{{"kind":"{kind}","cell":[{row},{column}]}}"#),
            }
        };
        let objects = Vec::from_iter(mistakes.iter().map(object)).join(",");
        answers.print_json(line, "mistakes", format_args!(r#","mistakes":[{objects}]"#));
    }
}

/// The word that stands for an error, and the exit status.
pub(super) fn verdict(error: &ExplainError) -> (&'static str, Status) {
    match error {
        ExplainError::NoSolution => ("none", Status::No),
        ExplainError::Many(_) => ("many", Status::No),
        ExplainError::Mistakes(_) => ("mistakes", Status::No),
        ExplainError::Capped { .. } => ("capped", Status::No),
        ExplainError::Stopped(_) => ("stopped", Status::Stopped),
        _ => ("stuck", Status::No),
    }
}

pub(super) fn print_verdict(line: u64, error: &ExplainError, answers: &mut Answers) {
    let (word, status) = verdict(error);
    answers.print_word(line, word, status);
}

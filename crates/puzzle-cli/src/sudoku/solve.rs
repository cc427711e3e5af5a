//! `puzzle sudoku solve`.

use anyhow::Result;
use clap::Args;
use serde_json::Value;
use sudoku_core::render::Picture;
use sudoku_core::{Batch, Board, Budget, Puzzle, Solution, SolveError, Sudoku};

use super::answers::Answers;
use super::first::First;
use super::stream::{Question, Stream};
use crate::shell::{Status, Style, SvgFile};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku solve 4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........
  puzzle sudoku solve puzzles.txt > solutions.txt
  puzzle sudoku solve --any --json < puzzles.csv
  puzzle sudoku solve hex.txt --alphabet 0-F --rule diagonal
  puzzle sudoku solve today.sdk --svg today.svg

A terminal gets boxed grids, and a pipe or a file one line for each puzzle.
A record that cannot be read prints `error`, and one that runs out of time `stopped`.
--svg draws the first puzzle.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Solve {
    /// Print some solution, without checking that it is the only one
    #[arg(long)]
    any: bool,
    #[command(flatten)]
    stream: Stream,
    #[command(flatten)]
    svg: SvgFile,
    #[arg(skip)]
    first: First<Picture>,
}

impl Solve {
    pub(super) fn run(self) -> Result<Status> {
        self.svg.spare(&self.stream.reading.input)?;
        self.stream.run(&self)
    }

    /// `unsolved` draws the puzzle, which most runs never need. `own` is the puzzle, if it has
    /// symbols of its own.
    #[inline]
    fn print(
        &self,
        line: u64,
        unsolved: impl Fn() -> Picture,
        own: Option<&Puzzle>,
        answer: &Result<Solution, SolveError>,
        answers: &mut Answers,
    ) {
        let picture = || match answer {
            Ok(solution) => unsolved().solution(solution),
            Err(_) => unsolved(),
        };
        if self.svg.is_set() {
            self.first.offer(line, picture);
        }
        let text = |solution: &Solution, answers: &mut Answers| match own {
            Some(puzzle) => answers.grid_line(line, puzzle, solution),
            None => solution.to_string(),
        };
        match (answer, answers.style) {
            (Ok(solution), Style::Plain) if own.is_none() => answers.print_solution(solution),
            (Ok(solution), Style::Plain) => {
                let solution = text(solution, answers);
                answers.print(solution);
            }
            (Ok(solution), Style::Json) => {
                let solution = Value::from(text(solution, answers));
                answers.print_json(line, "solved", format_args!(r#","solution":{solution}"#));
            }
            (Ok(_), Style::Pretty { colour }) => {
                let picture = picture();
                if colour {
                    answers.print(picture.to_ansi_text());
                } else {
                    answers.print(picture);
                }
            }
            (Err(SolveError::Many(witnesses)), Style::Json) => {
                let both = Value::from_iter(witnesses.solutions().iter().map(|s| text(s, answers)));
                answers.raise(Status::No);
                answers.print_json(line, "many", format_args!(r#","solutions":{both}"#));
            }
            (Err(SolveError::Many(..)), _) => answers.print_word(line, "many", Status::No),
            (Err(SolveError::NoSolution), _) => answers.print_word(line, "none", Status::No),
            (Err(_), _) => answers.print_word(line, "stopped", Status::Stopped),
        }
    }
}

impl Question for Solve {
    fn answer(&self, line: u64, board: &Board, budget: &Budget, answers: &mut Answers) {
        let solver = board.puzzle().solver().budget(budget);
        let answer = if self.any {
            solver.solve_any()
        } else {
            solver.solve()
        };
        let own = Some(board.puzzle()).filter(|puzzle| puzzle.symbols().is_some());
        self.print(line, || board.puzzle().picture(), own, &answer, answers);
    }

    fn answer_classic(
        &self,
        lines: &[u64],
        puzzles: &[Sudoku],
        budget: &Budget,
        answers: &mut Answers,
    ) {
        let batch = Batch::new().budget(budget);
        let results = if self.any {
            batch.solve_any(puzzles)
        } else {
            batch.solve(puzzles)
        };
        for ((&line, puzzle), answer) in lines.iter().zip(puzzles).zip(&results) {
            if puzzles.len() > 1 && matches!(answer, Err(SolveError::Stopped(_))) {
                self.answer(line, &(*puzzle).into(), &self.stream.budget(), answers);
            } else {
                self.print(line, || puzzle.picture(), None, answer, answers);
            }
        }
    }

    fn retries_when_stopped(&self) -> bool {
        true
    }

    fn can_draw(&self, line: u64) -> bool {
        self.first.is_settled(line)
    }

    fn draw(&self) -> Result<()> {
        (self.first).draw("--svg", |picture| self.svg.write(picture.to_svg()))
    }
}

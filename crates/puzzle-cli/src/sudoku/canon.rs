//! `puzzle sudoku canon`.

use anyhow::Result;
use clap::Args;
use sudoku_core::{Board, Budget, Sudoku};

use super::answers::Answers;
use super::stream::{Question, Stream};
use crate::shell::{Status, Style};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku canon puzzles.txt
  puzzle sudoku canon puzzles.txt | sort | uniq -d

Two puzzles have the same form exactly if one is the other with its digits relabelled, its bands,
stacks or the lines within them reordered, or its rows made columns. A record that cannot be read,
or is no classic 9×9, prints `error`.";

const NOT_CLASSIC: &str = "cannot be put in minlex form, which needs a 9×9 with 3×3 boxes, no other \
rule and no given marks";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Canon {
    #[command(flatten)]
    stream: Stream,
}

impl Canon {
    pub(super) fn run(self) -> Result<Status> {
        self.stream.run(&self)
    }
}

impl Question for Canon {
    fn answer(&self, line: u64, board: &Board, _: &Budget, answers: &mut Answers) {
        if let Some(sudoku) = board.puzzle().to_sudoku() {
            return print(line, &sudoku, answers);
        }
        answers.raise(Status::BadInput);
        answers.remarked.push(line);
        if answers.style == Style::Json {
            let cause = format_args!(r#","error":"the puzzle {NOT_CLASSIC}""#);
            answers.print_json(line, "error", cause);
        } else {
            answers.print("error");
        }
    }

    fn answer_classic(&self, lines: &[u64], puzzles: &[Sudoku], _: &Budget, answers: &mut Answers) {
        for (&line, puzzle) in lines.iter().zip(puzzles) {
            print(line, puzzle, answers);
        }
    }

    fn remark(&self) -> String {
        NOT_CLASSIC.into()
    }
}

fn print(line: u64, puzzle: &Sudoku, answers: &mut Answers) {
    let form = puzzle.minlex();
    match answers.style {
        Style::Json => answers.print_json(line, "done", format_args!(r#","minlex":"{form}""#)),
        _ => answers.print(form),
    }
}

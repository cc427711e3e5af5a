//! `puzzle sudoku why`.

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};
use sudoku_core::explain::Why as Reason;
use sudoku_core::render::{CellNames, Narrator, Wording};
use sudoku_core::{Board, Budget, Cell, Digit, Rule};

use super::answers::Answers;
use super::stream::{Question, Stream};
use crate::shell::{Status, Style};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku why draft.sdk
  puzzle sudoku why drafts.txt --json --timeout 5

With no solution it names givens and clues that clash, of which each is needed for the clash.
With several it names the cells that differ, and givens that would make the puzzle unique.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Why {
    /// Name cells as r2c2 or as B2
    #[arg(long, value_name = "r2c2|B2", default_value = "r2c2")]
    cells: CellNames,
    #[command(flatten)]
    stream: Stream,
}

impl Why {
    pub(super) fn run(self) -> Result<Status> {
        self.stream.run(&self)
    }
}

fn triples(givens: &[(Cell, Digit)]) -> Value {
    let triple = |(at, digit): &(Cell, Digit)| json!([at.row() + 1, at.column() + 1, digit.get()]);
    givens.iter().map(triple).collect()
}

impl Question for Why {
    fn answer(&self, line: u64, board: &Board, budget: &Budget, answers: &mut Answers) {
        let Ok(reason) = board.puzzle().explainer().budget(budget).why() else {
            return answers.print_word(line, "stopped", Status::Stopped);
        };
        if !matches!(reason, Reason::Unique(_)) {
            answers.raise(Status::No);
        }
        let text = Narrator::new(Wording::FULL.cell_names(self.cells))
            .puzzle(board.puzzle())
            .why(&reason);
        if answers.style != Style::Json {
            return answers.print(text);
        }
        let pair = |at: &Cell| json!([at.row() + 1, at.column() + 1]);
        let (status, members) = match &reason {
            Reason::NoSolution { givens, rules, .. } => {
                let clue = |rule: &Rule| {
                    let cells = rule.cells(board.puzzle().layout());
                    json!({"name": rule.name(), "cells": cells.iter().map(pair).collect::<Value>()})
                };
                let clues = (!rules.is_empty())
                    .then(|| format!(r#","rules":{}"#, rules.iter().map(clue).collect::<Value>()));
                (
                    "none",
                    format!(
                        r#","clash":{}{}"#,
                        triples(givens),
                        clues.unwrap_or_default()
                    ),
                )
            }
            Reason::Many { cells, givens, .. } => {
                let cells: Value = cells.iter().map(pair).collect();
                (
                    "many",
                    format!(r#","cells":{cells},"add":{}"#, triples(givens)),
                )
            }
            _ => ("unique", String::new()),
        };
        let text = Value::from(text);
        answers.print_json(line, status, format_args!(r#"{members},"text":{text}"#));
    }
}

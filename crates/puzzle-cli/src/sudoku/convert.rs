//! `puzzle sudoku convert`.

use std::io::{self, Write};

use anyhow::{Result, bail};
use clap::Args;
use sudoku_core::format::{Format, Record, WriteError, Writer};

use super::notices::Notices;
use super::reading::{Reading, no_puzzle};
use super::symbols::{PrintSymbols, are_unusual};
use crate::shell::{Output, Status, say};

const EXAMPLES: &str = "\
Examples:
  puzzle sudoku convert puzzles.sdm --to grid
  puzzle sudoku convert today.sdk --to pencil-marks --fill-marks
  puzzle sudoku convert hex.txt --alphabet 0-F --to line
  puzzle sudoku convert today.sdk --rule diagonal --to link

A record that cannot be read, or whose rules, boxes or given marks the format cannot hold, is named
on standard error and left out. The rest are still written.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Convert {
    /// Write line, grid, sdk, csv, pencil-marks, candidates, sdx, f-puzzles, link or iss; or auto,
    /// the plainest that holds each puzzle
    #[arg(long, value_name = "FORMAT")]
    to: Format,
    /// First pencil in each blank cell's candidates
    #[arg(long)]
    fill_marks: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Convert {
    pub(super) fn run(self) -> Result<Status> {
        let source = self.reading.open()?;
        let (name, mut reader) = (source.name, self.reading.reader(source.bytes)?);
        let mut writer = Writer::new(Output::new(), self.to);
        if self.reading.grid_symbols() == PrintSymbols::Input {
            writer = writer.keep_symbols();
        }
        let is_plain = !matches!(self.to, Format::FPuzzles | Format::Link);
        let is_unasked = is_plain && self.reading.is_standard_unasked();
        let mut notices = Notices::new(&name);
        let (mut status, mut has_records) = (Status::Done, false);
        let mut remark = self.remark();
        loop {
            let mut next = reader.next_buffered();
            if next.is_none() {
                // The next read may wait, and what is done should not.
                writer.get_mut().flush()?;
                next = reader.next();
            }
            let Some(record) = next else { break };
            has_records = true;
            let fault = match record {
                Err(error) => error.to_string(),
                Ok(record) => {
                    let (line, is_played) = (record.line(), !record.is_untouched());
                    (record.warnings().iter()).for_each(|&warning| notices.warn(line, warning));
                    if is_unasked && record.symbols().is_some() && are_unusual(&record.to_puzzle())
                    {
                        notices.other_symbols(line);
                    }
                    match writer.write(&self.prepare(record)) {
                        Ok(()) => {
                            if let Some(remark) = remark.take_if(|_| is_played) {
                                say(format_args!("{name}, line {line}: {remark}"));
                            }
                            continue;
                        }
                        Err(WriteError::Io { kind, message, .. }) => {
                            return Err(io::Error::new(kind, message).into());
                        }
                        Err(error @ WriteError::Unsupported(_)) => bail!(error),
                        Err(error) => format!("line {line}: {error}"),
                    }
                }
            };
            say(format_args!("{name}, {fault}"));
            status = Status::BadInput;
        }
        notices.finish();
        has_records
            .then_some(status)
            .ok_or_else(|| no_puzzle(&name))
    }

    fn prepare(&self, record: Record) -> Record {
        if !self.fill_marks {
            return record;
        }
        let mut board = record.to_board();
        board.fill_marks();
        record.with_board(board)
    }

    /// What to say, once, if a record is a game in progress.
    fn remark(&self) -> Option<String> {
        let fate = match self.to {
            Format::Line | Format::Grid | Format::Sdk | Format::Csv => "are left out",
            Format::PencilMarks | Format::Candidates => "become part of the puzzle",
            _ => return None,
        };
        Some(format!(
            "the player's digits and marks {fate}; sdx and f-puzzles keep them apart"
        ))
    }
}

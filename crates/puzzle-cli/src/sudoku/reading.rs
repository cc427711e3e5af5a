//! The arguments that say where the puzzles are and how to read them.

use std::io::{self, IsTerminal, Read};

use anyhow::{Result, bail};
use clap::Args;
use sudoku_core::format::{Alphabet, Format, Reader, Record};
use sudoku_core::{Layout, Variant};

use super::symbols::PrintSymbols;
use crate::shell::{Input, Source};

/// The arguments of every command that reads puzzles.
#[derive(Debug, Args)]
pub(super) struct Reading {
    #[command(flatten)]
    pub(super) input: Input,
    /// Read the input as line, grid, sdk, csv, pencil-marks, candidates, sdx, f-puzzles, link,
    /// iss, sudokumaker, killer, solo or opensudoku
    #[arg(long, value_name = "FORMAT", default_value_t)]
    from: Format,
    /// Expect grids of side N, up to 64
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    size: Option<u8>,
    /// The symbols of the digits from 1 up, such as 0-F, A-P or 1-9A-G
    #[arg(long, value_name = "SYMBOLS")]
    alphabet: Option<Alphabet>,
    /// Boxes H high and W wide, or 1xN for none [default: as drawn, or else the squarest]
    #[arg(long = "box", value_name = "HxW", value_parser = boxes)]
    boxes: Option<Layout>,
    /// Add diagonal, windoku, disjoint, anti-knight, anti-king or non-consecutive; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    rule: Vec<Variant>,
    /// The symbols to print digits in [default: input, but standard for a grid in a pipe]
    #[arg(long, value_name = "WHICH")]
    pub(super) print_symbols: Option<PrintSymbols>,
}

pub(super) fn boxes(text: &str) -> Result<Layout, String> {
    let (height, width) = text.split_once(['x', 'X', '×']).unwrap_or_default();
    match (height.trim().parse(), width.trim().parse()) {
        (Ok(height), Ok(width)) => Layout::boxes(height, width).map_err(|error| error.to_string()),
        _ => Err("expected a height and a width, such as 2x3".into()),
    }
}

impl Reading {
    /// Opens the input. Besides digits, a link or an id may be typed in place of a file's name.
    pub(super) fn open(&self) -> Result<Source> {
        self.input.open_with(|text| {
            text.contains("://") || text.starts_with(['{', '<']) || text.parse::<Record>().is_ok()
        })
    }

    /// A reader of `bytes`, which come from [`open`](Self::open).
    pub(super) fn reader<R: Read>(&self, bytes: R) -> Result<Reader<R>> {
        let mut reader = Reader::new(bytes).format(self.format());
        if let Some(size) = self.size {
            reader = reader.size(size.into())?;
        }
        if let Some(layout) = &self.boxes {
            if let Some(size) = self.size.filter(|&size| usize::from(size) != layout.side()) {
                bail!(
                    "--box makes a side of {}, but --size is {size}",
                    layout.side()
                );
            }
            reader = reader.layout(layout.clone());
        }
        if let Some(alphabet) = &self.alphabet {
            reader = reader.alphabet(alphabet.clone());
        }
        Ok(self.rule.iter().copied().fold(reader, Reader::variant))
    }

    /// The symbols of the grids on standard output.
    pub(super) fn grid_symbols(&self) -> PrintSymbols {
        self.print_symbols
            .unwrap_or(match io::stdout().is_terminal() {
                true => PrintSymbols::Input,
                false => PrintSymbols::Standard,
            })
    }

    /// Whether grids are printed in the standard symbols only because they go to a pipe.
    pub(super) fn is_standard_unasked(&self) -> bool {
        self.print_symbols.is_none() && self.grid_symbols() == PrintSymbols::Standard
    }

    /// Only its name tells an `.sdx` file with no placed digit from a puzzle with given marks.
    fn format(&self) -> Format {
        let extension = self.input.path().and_then(|path| path.extension());
        match self.from {
            Format::Auto if extension.is_some_and(|e| e.eq_ignore_ascii_case("sdx")) => Format::Sdx,
            named => named,
        }
    }
}

/// The error for an input with no record.
pub(super) fn no_puzzle(name: &str) -> anyhow::Error {
    anyhow::anyhow!("{name}: found no puzzle; a 9×9 is 81 cells, on one line or in nine rows")
}

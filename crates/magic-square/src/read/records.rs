//! Cuts text into blocks of rows, and those into the rows of each square, a square at a time.

use alloc::collections::VecDeque;
use alloc::vec::{self, Vec};

use super::line::{self, Cells, Content};
use super::{ParseError, ParseErrorKind::OutOfMemory};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blanks {
    Allowed,
    Refused,
}

pub(super) struct Row<'a> {
    pub(super) line: u64,
    pub(super) cells: Cells<'a>,
}

/// Rows with no gap or title between them.
#[derive(Default)]
struct Block<'a> {
    rows: Vec<Row<'a>>,
    follows_title: bool,
    /// Whether a rule follows the first row, as it does the header of a Markdown table.
    has_header: bool,
}

impl Block<'_> {
    /// Drops a header, and the empty fields that are padding and not blanks.
    fn tidy(&mut self, blanks: Blanks) {
        let rows = &mut self.rows;
        if self.has_header && rows.len() > 1 && rows[1].cells.len() == rows.len() - 1 {
            rows.remove(0);
        }
        let n = rows.len();
        let fits = |row: &Row| {
            row.cells
                .get(n..)
                .is_some_and(|rest| rest.iter().all(|c| c.is_empty()))
        };
        // One empty field at the end of a lone row is more likely a trailing comma than a blank.
        let is_flat_with_blanks = matches!(&rows[..], [Row { cells, .. }]
            if is_flat(cells) && cells[..cells.len() - 1].contains(&""));
        if blanks == Blanks::Allowed && is_flat_with_blanks {
            return;
        }
        if blanks == Blanks::Allowed && rows.iter().all(fits) {
            rows.iter_mut().for_each(|row| row.cells.truncate(n));
        } else {
            rows.iter_mut()
                .for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
            rows.retain(|row| !row.cells.is_empty());
        }
    }
}

/// Whether a lone row has the length of a whole square, of order 3 or more.
fn is_flat(cells: &[&str]) -> bool {
    cells.len() >= 9 && cells.len().isqrt().pow(2) == cells.len()
}

/// The rows of each square of `text`, right or wrong. A lack of memory is the last item.
pub(super) fn records(
    text: &str,
    blanks: Blanks,
) -> impl Iterator<Item = Result<Vec<Row<'_>>, ParseError>> {
    let lines = (text.lines()).flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut reader = Some(Reader {
        lines: (1..).zip(lines),
        blanks,
        follows_title: false,
        ahead: VecDeque::new(),
        stacked: Vec::new().into_iter(),
    });
    core::iter::from_fn(move || {
        let record = reader.as_mut()?.record();
        reader.take_if(|_| record.is_err());
        record.transpose()
    })
}

struct Reader<'a, L> {
    lines: L,
    blanks: Blanks,
    /// Whether a title stands between the last block and the next.
    follows_title: bool,
    /// Blocks that were read to see whether they go on with a square.
    ahead: VecDeque<Block<'a>>,
    /// The rest of a block that is several squares, one below the other.
    stacked: vec::IntoIter<Row<'a>>,
}

impl<'a, L: Iterator<Item = (u64, &'a str)>> Reader<'a, L> {
    /// Reads on until there is a block at `index` of those ahead, or the text ends.
    fn peek(&mut self, index: usize) -> Result<Option<&Block<'a>>, ParseError> {
        while self.ahead.len() <= index {
            let Some(mut block) = self.block()? else {
                break;
            };
            block.tidy(self.blanks);
            if !block.rows.is_empty() {
                self.ahead.push_back(block);
            }
        }
        Ok(self.ahead.get(index))
    }

    fn block(&mut self) -> Result<Option<Block<'a>>, ParseError> {
        let mut block = Block {
            follows_title: core::mem::take(&mut self.follows_title),
            ..Block::default()
        };
        for (line, text) in &mut self.lines {
            let full = |_| OutOfMemory.at(line);
            match line::read(text).map_err(full)? {
                Content::Rule => block.has_header |= block.rows.len() == 1,
                Content::Rows(rows) => {
                    block.rows.try_reserve(rows.len()).map_err(full)?;
                    (block.rows).extend(rows.into_iter().map(|cells| Row { line, cells }));
                }
                end if block.rows.is_empty() => {
                    block.follows_title |= matches!(end, Content::Title);
                }
                end => {
                    self.follows_title = matches!(end, Content::Title);
                    break;
                }
            }
        }
        Ok((!block.rows.is_empty()).then_some(block))
    }

    fn record(&mut self) -> Result<Option<Vec<Row<'a>>>, ParseError> {
        if let [first, ..] = self.stacked.as_slice() {
            let n = first.cells.len();
            return Ok(Some(self.stacked.by_ref().take(n).collect()));
        }
        self.peek(0)?;
        let Some(Block { mut rows, .. }) = self.ahead.pop_front() else {
            return Ok(None);
        };
        let n = rows[0].cells.len();
        // Empty lines may stand inside a square, if the pieces make it up exactly.
        let (mut height, mut pieces) = (rows.len(), 0);
        while height < n
            && let Some(next) = self.peek(pieces)?
            && height + next.rows.len() <= n
            && !next.follows_title
        {
            (height, pieces) = (height + next.rows.len(), pieces + 1);
        }
        if height == n {
            rows.extend(self.ahead.drain(..pieces).flat_map(|block| block.rows));
        }
        if let [Row { line, ref cells }] = rows[..]
            && is_flat(cells)
        {
            let row = |piece: &[&'a str]| {
                let mut cells = Vec::new();
                (cells.try_reserve_exact(piece.len())).or(Err(OutOfMemory.at(line)))?;
                cells.extend(piece);
                Ok(Row { line, cells })
            };
            let rows: Result<_, _> = cells.chunks(n.isqrt()).map(row).collect();
            return rows.map(Some);
        }
        if n > 1 && rows.len().is_multiple_of(n) && rows.iter().all(|row| row.cells.len() == n) {
            self.stacked = rows.into_iter();
            return self.record();
        }
        Ok(Some(rows))
    }
}

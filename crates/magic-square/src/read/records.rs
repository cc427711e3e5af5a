//! Cuts text into blocks of rows, and those into the rows of each square, a square at a time.

use alloc::collections::VecDeque;
use alloc::vec::{self, Vec};

use super::block::{Blanks, Block, Row, has_no_empty_column, is_flat};
use super::line::{self, Content};
use super::{ParseError, ParseErrorKind::OutOfMemory};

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
        untidy: None,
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
    /// A block that was read, and is no piece of the table before it.
    untidy: Option<Block<'a>>,
    /// Blocks that were read to see whether they go on with a square.
    ahead: VecDeque<Block<'a>>,
    /// The rest of a block that is several squares, one below the other.
    stacked: vec::IntoIter<Row<'a>>,
}

impl<'a, L: Iterator<Item = (u64, &'a str)>> Reader<'a, L> {
    /// Reads on until there is a block at `index` of those ahead, or the text ends.
    fn peek(&mut self, index: usize) -> Result<Option<&Block<'a>>, ParseError> {
        while self.ahead.len() <= index {
            let pieces = self.pieces()?;
            if pieces.is_empty() {
                break;
            }
            for mut block in pieces {
                block.tidy(self.blanks);
                if !block.rows.is_empty() {
                    self.ahead.push_back(block);
                }
            }
        }
        Ok(self.ahead.get(index))
    }

    /// The next blocks. Pieces that make up a table with blanks come as one, because only the whole
    /// tells an empty field from padding.
    fn pieces(&mut self) -> Result<Vec<Block<'a>>, ParseError> {
        let Some(first) = self.block()? else {
            return Ok(Vec::new());
        };
        let width = first.width().filter(|_| self.blanks == Blanks::Allowed);
        let (mut height, mut pieces) = (first.rows.len(), alloc::vec![first]);
        let Some(width) = width else {
            return Ok(pieces);
        };
        while height < width
            && let Some(next) = self.block()?
        {
            if next.follows_title || next.width() != Some(width) || height + next.rows.len() > width
            {
                self.untidy = Some(next);
                break;
            }
            height += next.rows.len();
            pieces.push(next);
        }
        let rows = pieces.iter().flat_map(|piece| &piece.rows);
        let has_blank = || rows.clone().any(|row| row.cells.contains(&""));
        if pieces.len() > 1 && height == width && has_blank() && has_no_empty_column(rows, width) {
            for piece in pieces.split_off(1) {
                pieces[0].rows.extend(piece.rows);
            }
        }
        Ok(pieces)
    }

    fn block(&mut self) -> Result<Option<Block<'a>>, ParseError> {
        if self.untidy.is_some() {
            return Ok(self.untidy.take());
        }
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

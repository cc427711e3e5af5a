//! Cuts text into blocks of rows, and those into the rows of each square, a square at a time.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::{self, Vec};

use super::block::{Blanks, Block, has_no_empty_column};
use super::line::{Item, Lines};
use super::row::{Role, Row};
use super::{
    ParseError, ParseErrorKind, ParseErrorKind::OutOfMemory, ParseWarning, ParseWarningKind,
};
use super::{cells, titles};

/// The rows of one square, or why there are none, and the warnings up to the next square.
pub(super) type Rows<'a> = (Result<Vec<Row<'a>>, ParseError>, Vec<ParseWarning>);

/// The rows of each square of `text`, right or wrong. A lack of memory is the last item, and text
/// without a square gives one error.
pub(super) fn records(text: &str, blanks: Blanks) -> impl Iterator<Item = Rows<'_>> {
    let lines = (text.lines()).flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut reader = Reader {
        lines: (1..).zip(lines),
        brackets: Lines::default(),
        items: Vec::new().into_iter(),
        blanks,
        follows_title: false,
        untidy: VecDeque::new(),
        ahead: VecDeque::new(),
        stacked: Vec::new().into_iter(),
        warnings: Vec::new(),
    };
    let mut next = reader
        .record()
        .transpose()
        .or(Some(Err(ParseErrorKind::NoSquare.at(1))));
    core::iter::from_fn(move || {
        let record = next.take()?;
        if !record
            .as_ref()
            .is_err_and(|error| *error.kind() == OutOfMemory)
        {
            next = reader.record().transpose();
        }
        let end = match (&record, &next) {
            (_, None) => u64::MAX,
            (Ok(rows), _) => rows[rows.len() - 1].line,
            (Err(error), _) => error.line(),
        };
        let warnings = reader
            .warnings
            .extract_if(.., |warning| warning.line() <= end);
        Some((record, warnings.collect()))
    })
}

struct Reader<'a, L> {
    lines: L,
    brackets: Lines,
    /// What is left of the last line.
    items: vec::IntoIter<Item<'a>>,
    blanks: Blanks,
    /// Whether a title stands between the last block and the next.
    follows_title: bool,
    /// Blocks that were read, and are no pieces of the table before them.
    untidy: VecDeque<Block<'a>>,
    /// Blocks that were read to see whether they go on with a square.
    ahead: VecDeque<Block<'a>>,
    /// The rest of a block that is several squares, one below the other.
    stacked: vec::IntoIter<Row<'a>>,
    warnings: Vec<ParseWarning>,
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
                let line = block.rows[0].line;
                if block.tidy(self.blanks) {
                    self.warnings
                        .push(ParseWarningKind::CountingLabels.at(line));
                }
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
                self.untidy.push_front(next);
                break;
            }
            height += next.rows.len();
            pieces.push(next);
        }
        let rows = pieces.iter().flat_map(|piece| &piece.rows);
        let has_blank = || rows.clone().any(|row| row.filled().count() < width);
        if pieces.len() > 1 && height == width && has_blank() && has_no_empty_column(rows, width) {
            for piece in pieces.split_off(1) {
                pieces[0].rows.extend(piece.rows);
            }
        }
        Ok(pieces)
    }

    fn block(&mut self) -> Result<Option<Block<'a>>, ParseError> {
        while self.untidy.is_empty() {
            let mut ruled = Vec::new();
            let run = self.run(&mut ruled)?;
            if run.is_empty() {
                break;
            }
            let blocks = titles::blocks(run, &ruled, &mut self.follows_title, &mut self.warnings);
            self.untidy.extend(blocks);
        }
        Ok(self.untidy.pop_front())
    }

    /// The rows and titles up to the next gap. The lines that a rule follows are added to `ruled`.
    fn run(&mut self, ruled: &mut Vec<u64>) -> Result<Vec<Row<'a>>, ParseError> {
        let mut run = Vec::<Row>::new();
        loop {
            let Some(item) = self.items.next() else {
                let Some((line, text)) = self.lines.next() else {
                    return Ok(run);
                };
                if text.contains("matrix(c(") && !text.replace(' ', "").contains("byrow=T") {
                    self.warnings.push(ParseWarningKind::ReadByRows.at(line));
                }
                let items = self.brackets.read(line, text);
                self.items = items.or(Err(OutOfMemory.at(line)))?.into_iter();
                continue;
            };
            match (item, run.last_mut()) {
                (Item::Gap | Item::Rule, None) => {}
                (Item::Gap, _) => return Ok(run),
                (Item::Rule, Some(last)) => ruled.push(last.line),
                (Item::More(row), Some(last)) => {
                    (last.cells.try_reserve(row.width())).or(Err(OutOfMemory.at(row.line)))?;
                    last.cells.extend(row.cells);
                }
                (Item::Row(row) | Item::More(row), _) => {
                    run.try_reserve(1).or(Err(OutOfMemory.at(row.line)))?;
                    run.push(row);
                }
            }
        }
    }

    /// The next block with the pieces that go on with it. Names with a few numbers are passed over.
    fn joined(&mut self) -> Result<Option<Vec<Row<'a>>>, ParseError> {
        loop {
            self.peek(0)?;
            let Some(Block { mut rows, .. }) = self.ahead.pop_front() else {
                return Ok(None);
            };
            let n = rows[0].width();
            let is_name = rows.iter().all(|row| row.role == Role::Named);
            // Empty lines may stand inside a square, if the pieces make it up exactly.
            let (mut height, mut pieces) = (rows.len(), 0);
            while height < n
                && let Some(next) = self.peek(pieces)?
                && height + next.rows.len() <= n
                && !next.follows_title
                && is_name == (next.rows[0].role == Role::Named)
                && (next.rows[0].width() == n || !rows[0].is_flat())
            {
                (height, pieces) = (height + next.rows.len(), pieces + 1);
            }
            if height == n {
                rows.extend(self.ahead.drain(..pieces).flat_map(|block| block.rows));
            }
            if !is_name || rows.len() > 2 || rows.iter().any(|row| row.width() >= 9) {
                return Ok(Some(rows));
            }
            self.warnings
                .push(ParseWarningKind::TakenForTitle.at(rows[0].line));
        }
    }

    fn record(&mut self) -> Result<Option<Vec<Row<'a>>>, ParseError> {
        if let [first, ..] = self.stacked.as_slice() {
            let n = first.width();
            return Ok(Some(self.stacked.by_ref().take(n).collect()));
        }
        let Some(mut rows) = self.joined()? else {
            return Ok(None);
        };
        let (n, line) = (rows[0].width(), rows[0].line);
        let full = |_| OutOfMemory.at(line);
        let is_stack = |rows: &[Row]| {
            n > 1 && rows.len().is_multiple_of(n) && rows.iter().all(|row| row.width() == n)
        };
        if rows.iter().all(|row| row.may_be_square) {
            if is_stack(&rows) {
                return Err(ParseErrorKind::AmbiguousRows.at(line));
            }
            let fields = rows
                .iter()
                .flat_map(|row| row.filled().map(|field| (row.line, field)));
            let cut =
                fields.map(|(line, field)| Row::new(line, cells::split(field).map(String::from)));
            rows = cut.collect::<Result<_, _>>().map_err(full)?;
        } else if let [row] = &rows[..]
            && row.is_flat()
        {
            let cut = row
                .cells
                .chunks(n.isqrt())
                .map(|piece| Row::new(line, piece.iter().cloned()));
            return cut.collect::<Result<_, _>>().map(Some).map_err(full);
        }
        if is_stack(&rows) {
            self.stacked = rows.into_iter();
            return self.record();
        }
        Ok(Some(rows))
    }
}

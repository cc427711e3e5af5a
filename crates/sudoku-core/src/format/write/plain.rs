//! Writes the formats that hold a grid and no rules.

use alloc::{format, string::String, vec::Vec};

use crate::format::characters::{LAST_LETTERED, needs_guard};
use crate::format::types::{Format, Record, WriteError};
use crate::{Board, Candidates, Cell, Layout, Puzzle, Symbols};

pub(super) const CSV_HEADER: &str = "puzzle,solution,title,author,comment\n";

/// Adds `record` to `out`, ending in a line break.
pub(super) fn write(
    record: &Record,
    format: Format,
    own: Option<&Symbols>,
    out: &mut String,
) -> Result<(), WriteError> {
    if let (Format::Line, None) = (format, record.held_board()) {
        out.extend(record.values().iter().map(|&value| symbol(value)));
        out.push('\n');
        return Ok(());
    }
    let board = record.as_board();
    let puzzle = board.puzzle();
    check(puzzle, format)?;
    let side = puzzle.side();
    let each = |text: &dyn Fn(Cell) -> String| puzzle.cells().map(text).collect::<Vec<_>>();
    let has_marks = matches!(
        format,
        Format::PencilMarks | Format::Sdx | Format::Candidates
    );
    let standard = Symbols::of(
        (1..=side as u8)
            .filter(|_| side <= LAST_LETTERED)
            .map(symbol),
    );
    let symbols = own
        .filter(|own| own.are_characters(side) || !has_marks)
        .unwrap_or(&standard);
    let given = |cell| {
        puzzle
            .get(cell)
            .map_or(".".into(), |digit| symbols.symbol(digit))
    };
    let run = |cell| match open(&board, cell) {
        Candidates::EMPTY => "-".into(),
        set => String::from_iter(set.iter().map(|digit| symbols.symbol(digit))),
    };
    match format {
        Format::Grid => draw(&each(&given), puzzle.layout(), out),
        Format::PencilMarks => {
            let cells = each(&run);
            let is_ruled = |row: &[String]| row.iter().all(|text| text == "-");
            if let Some(row) = cells.chunks(side).position(is_ruled) {
                // Nothing but dashes would be read as a ruled line.
                let what = format!("row {}, in which no cell has a candidate", row + 1);
                return Err(WriteError::would_drop(format, what));
            }
            draw(&cells, puzzle.layout(), out);
        }
        Format::Sdx => rows(&each(&|cell| played(&board, cell, run(cell))), " ", out),
        Format::Sdk => {
            let headers = [
                ('A', record.author()),
                ('D', record.title()),
                ('C', record.comment()),
            ];
            for (code, text) in headers {
                if let Some(text) = text.map(one_line) {
                    // Without the space, `#Ddaily` would pass for a remark.
                    let gap = if text.starts_with(char::is_lowercase) {
                        " "
                    } else {
                        ""
                    };
                    *out += &format!("#{code}{gap}{text}\n");
                }
            }
            rows(
                &each(&given),
                if symbols.are_characters(side) {
                    ""
                } else {
                    " "
                },
                out,
            );
        }
        Format::Candidates => {
            for set in puzzle.cells().map(|cell| open(&board, cell)) {
                let places = Candidates::up_to(side).iter();
                out.extend(places.map(|d| {
                    if set.contains(d) {
                        symbols.symbol(d)
                    } else {
                        ".".into()
                    }
                }));
            }
            out.push('\n');
        }
        Format::Csv => {
            let solution = record.solution().map(|grid| symbols.to_line(grid.values()));
            let texts = [record.title(), record.author(), record.comment()];
            let [title, author, comment] = texts.map(|text| field(text.unwrap_or("")));
            let solution = solution.unwrap_or_default();
            let puzzle = symbols.to_line(puzzle.values());
            *out += &format!("{puzzle},{solution},{title},{author},{comment}\n");
        }
        _ => *out += &(symbols.to_line(puzzle.values()) + "\n"),
    }
    Ok(())
}

/// Fails if `format` has no place for a part of `puzzle`.
pub(super) fn check(puzzle: &Puzzle, format: Format) -> Result<(), WriteError> {
    let (layout, side) = (puzzle.layout(), puzzle.side());
    let built_in = puzzle.rules().map(|rule| rule.name());
    let mut rules = built_in
        .map(String::from)
        .chain(puzzle.custom_rules().map(|r| r.name().into()));
    let is_usual = Layout::new(side).is_ok_and(|usual| usual == *layout);
    let draws_boxes = matches!(format, Format::Grid | Format::PencilMarks);
    let holds_marks = matches!(format, Format::PencilMarks | Format::Candidates);
    let what = if let Some(name) = rules.next() {
        format!("the rule {name:?}")
    } else if layout.is_jigsaw() {
        "the jigsaw regions".into()
    } else if !is_usual && !layout.has_boxes() {
        "the fact that the grid has no boxes".into()
    } else if let Some((height, width)) = layout.box_shape().filter(|_| !is_usual && !draws_boxes) {
        format!("the {height}x{width} shape of the boxes")
    } else if puzzle.has_marks() && !holds_marks {
        "the given pencil marks".into()
    } else if side > LAST_LETTERED && (holds_marks || format == Format::Sdx) {
        format!("the digits above {LAST_LETTERED}, which have no symbol")
    } else {
        return Ok(());
    };
    Err(WriteError::would_drop(format, what))
}

/// The symbol of a value up to [`LAST_LETTERED`].
fn symbol(value: u8) -> char {
    match value {
        0 => '.',
        1..=9 => char::from(b'0' + value),
        _ => char::from(b'A' - 10 + value),
    }
}

/// The digits that are written or marked in `cell`, or all if none are.
fn open(board: &Board, cell: Cell) -> Candidates {
    let all = Candidates::up_to(board.puzzle().side());
    let marks = Some(board.marks(cell)).filter(|marks| !marks.is_empty());
    let own = board.get(cell).map(Candidates::from).or(marks);
    own.unwrap_or(all) & board.puzzle().marks(cell).unwrap_or(all)
}

/// A cell of `.sdx`. A lone mark is doubled, because a bare digit is a given.
fn played(board: &Board, cell: Cell, text: String) -> String {
    match (board.entry(cell), board.get(cell)) {
        (Some(_), _) => format!("u{text}"),
        (None, None) if text.chars().count() == 1 => text.repeat(2),
        _ => text,
    }
}

fn rows(cells: &[String], between: &str, out: &mut String) {
    for row in cells.chunks(cells.len().isqrt()) {
        *out += &row.join(between);
        out.push('\n');
    }
}

/// Rows in aligned columns, with bars and rules between the boxes.
fn draw(cells: &[String], layout: &Layout, out: &mut String) {
    let side = layout.side();
    let (height, width) = layout.box_shape().unwrap_or((side, side));
    let longest = |column| {
        cells
            .iter()
            .skip(column)
            .step_by(side)
            .map(|cell| cell.chars().count())
            .max()
    };
    let widths: Vec<_> = (0..side)
        .map(|column| longest(column).unwrap_or(1))
        .collect();
    for (number, row) in cells.chunks(side).enumerate() {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, &room)| format!("{cell:room$}"));
        let padded: Vec<_> = padded.collect();
        let boxes: Vec<_> = padded.chunks(width).map(|cells| cells.join(" ")).collect();
        if number > 0 && number.is_multiple_of(height) {
            let strokes: Vec<_> = boxes
                .iter()
                .map(|text| "-".repeat(text.chars().count()))
                .collect();
            *out += &strokes.join("-+-");
            out.push('\n');
        }
        *out += boxes.join(" | ").trim_end();
        out.push('\n');
    }
}

/// `text` with a space for each line break or other control character.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().into()
}

/// A field of CSV that a spreadsheet shows as the text that it is.
fn field(text: &str) -> String {
    let text = one_line(text);
    let guard = if needs_guard(&text) { "'" } else { "" };
    match text.contains([',', ';', '"']) {
        true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        false => format!("{guard}{text}"),
    }
}

//! `puzzle magic check`.

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;
use magic_square::{
    Classification, Drawing, Grid, Integer, ParseErrorKind, grid_bitset::Color, kin, latin,
    parse_all, parse_records,
};

use super::print::{Printer, admit_picture};
use super::text::warn;
use crate::shell::{Input, Json, Output, Status, SvgFile, Warnings, json_member, say};

const EXAMPLES: &str = "\
Examples:
  puzzle magic check '8 1 6 / 3 5 7 / 4 9 2'
  puzzle magic check squares.csv --json
  puzzle magic check durer.txt --svg durer.svg --path";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Check {
    #[command(flatten)]
    input: Input,
    /// Also report the kinds latin, heterosquare, antimagic and multiplicative
    #[arg(long, conflicts_with_all = ["frenicle", "complement"])]
    all_kinds: bool,
    /// Check one cube or hypercube, whose layers are the squares of the input
    #[arg(long, value_name = "D", conflicts_with_all = ["frenicle", "complement", "path", "all_kinds"])]
    dimensions: Option<usize>,
    /// Print the Frénicle form of each square instead of the report
    #[arg(long)]
    frenicle: bool,
    /// Print the complement of each square instead of the report
    #[arg(long)]
    complement: bool,
    #[command(flatten)]
    svg: SvgFile,
    /// Draw the path from the least number to the greatest
    #[arg(long, requires = "svg")]
    path: bool,
    #[command(flatten)]
    json: Json,
}

impl Check {
    pub(super) fn run(self) -> Result<Status> {
        self.svg.spare(&self.input)?;
        let (name, text) = super::text::read(&self.input)?;
        if let Some(dimensions) = self.dimensions {
            return super::cube::check(&name, &text, dimensions, self.json, &self.svg);
        }
        let mut squares = parse_records::<i128>(&text).peekable();
        let first = squares.next();
        if self.svg.is_set() && squares.peek().is_some() {
            bail!(
                "--svg draws one square, but {name} holds {}",
                1 + squares.count()
            );
        }
        // A second reading, for squares whose numbers pass `i128`. It is begun only if there is one.
        let mut unsigned = std::iter::once(&text)
            .flat_map(|text| parse_all::<u128>(text))
            .enumerate();
        let (mut out, mut printer) = (Output::new(), Printer::new(self.json));
        let mut status = Status::Done;
        let mut warnings = Warnings::new(&name);
        for (at, record) in first.into_iter().chain(squares).enumerate() {
            let warned = json_member(&warn(&record, &mut warnings));
            let is_plain_report = !(self.json.is_set() || self.frenicle || self.complement);
            if at > 0 && is_plain_report {
                writeln!(out)?;
            }
            let outcome = match record.into_grid() {
                Ok(grid) => Ok(self.check(grid, &warned, &mut printer, &mut out)?),
                Err(error) if matches!(error.kind(), ParseErrorKind::OutOfRange { .. }) => {
                    match unsigned.find(|&(place, _)| place == at) {
                        Some((_, Ok(grid))) => {
                            Ok(self.check(grid, &warned, &mut printer, &mut out)?)
                        }
                        _ => Err(error),
                    }
                }
                Err(error) if *error.kind() == ParseErrorKind::NoSquare => bail!("{name}: {error}"),
                Err(error) => Err(error),
            };
            if let Err(error) = &outcome {
                if self.json.is_set() {
                    let error = serde_json::json!(error.to_string());
                    writeln!(out, r#"{{"error":{error}{warned}}}"#)?;
                } else if is_plain_report {
                    writeln!(out, "error")?;
                }
                out.flush()?;
                say(format_args!("{name}: {error}"));
            }
            status = status.max(outcome.unwrap_or(Status::BadInput));
        }
        out.flush()?;
        warnings.finish();
        Ok(status)
    }

    fn check<T: Integer>(
        &self,
        mut grid: Grid<T>,
        warned: &str,
        printer: &mut Printer,
        out: &mut Output,
    ) -> Result<Status> {
        admit_picture(&self.svg, grid.height())?;
        if self.complement {
            grid = magic_square::complement(&grid);
        }
        if self.frenicle {
            grid = magic_square::frenicle_form(&grid);
        }
        let report = magic_square::classify(&grid);
        let mut kinds: Vec<_> = report.kinds().iter().map(|kind| kind.name()).collect();
        if self.all_kinds {
            let kin = [
                ("latin", latin::is_latin(&grid)),
                ("heterosquare", kin::is_heterosquare(&grid)),
                ("antimagic", kin::is_antimagic(&grid)),
                ("multiplicative", kin::is_multiplicative(&grid)),
            ];
            kinds.extend(
                kin.into_iter()
                    .filter_map(|(name, holds)| holds.then_some(name)),
            );
        }
        if self.frenicle || self.complement {
            printer.print(&grid, out)?;
        } else if self.json.is_set() {
            write_json(grid.height(), &report, &kinds, out)?;
            writeln!(out, "{warned}}}")?;
        } else {
            write_words(grid.height(), &report, &kinds, out)?;
        }
        if self.svg.is_set() {
            let draw = if self.path {
                magic_square::path_drawing
            } else {
                Drawing::new
            };
            let mut drawing = draw(&grid);
            for &(line, _) in report.failing_lines() {
                for at in grid.size().line(line).into_iter().flatten() {
                    drawing.fill(at, Color::RED.pale());
                }
            }
            self.svg.write(drawing.to_svg())?;
        }
        Ok(if report.is_magic() {
            Status::Done
        } else {
            Status::No
        })
    }
}

fn write_words<T: Integer>(
    order: usize,
    report: &Classification<T>,
    kinds: &[&str],
    out: &mut Output,
) -> Result<()> {
    writeln!(out, "order: {order}")?;
    if let Some(constant) = report.constant() {
        writeln!(out, "constant: {constant}")?;
    }
    let none = if kinds.is_empty() { "none" } else { "" };
    writeln!(out, "kinds: {none}{}", kinds.join(", "))?;
    if let Some(expected) = report.expected_sum() {
        for &(line, sum) in report.failing_lines() {
            writeln!(out, "{line} sums to {sum}, not {expected}")?;
        }
    }
    Ok(())
}

/// All but the closing brace. Written out here, because the sums may be wider than a JSON library's numbers.
fn write_json<T: Integer>(
    order: usize,
    report: &Classification<T>,
    kinds: &[&str],
    out: &mut Output,
) -> Result<()> {
    let constant = report
        .constant()
        .map_or("null".into(), |sum| sum.to_string());
    let kinds = serde_json::to_string(kinds)?;
    write!(
        out,
        r#"{{"order":{order},"constant":{constant},"kinds":{kinds}"#
    )?;
    if let Some(expected) = report.expected_sum().filter(|_| !report.is_magic()) {
        let failing: Vec<_> = (report.failing_lines().iter())
            .map(|&(line, sum)| format!(r#"{{"line":"{line}","sum":{sum}}}"#))
            .collect();
        write!(
            out,
            r#","expected":{expected},"failing":[{}]"#,
            failing.join(",")
        )?;
    }
    Ok(())
}

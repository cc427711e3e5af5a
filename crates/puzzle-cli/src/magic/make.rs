//! `puzzle magic make`.

use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use magic_square::{BuildError, Construction, Kind, MagicSquare, Method, SiameseWalk};
use serde_json::json;

use super::print::{MAX_DRAWN, Printer, admit_picture};
use crate::shell::{HtmlFile, Json, Output, Status, Style, SvgFile, say};

const MAX_ORDER: usize = 65_535;
/// The largest order whose steps each come with the square so far.
const MAX_PICTURED: usize = 9;

const EXAMPLES: &str = "\
Examples:
  puzzle magic make 7
  puzzle magic make 3 --steps
  puzzle magic make 6 --method matlab
  puzzle magic make 9 --kind pandiagonal --svg square.svg
  puzzle magic make 4 --sum 35

Exits with 1 if no such square exists, and with 2 if there is no construction for it.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Make {
    /// The number of rows, up to 65,535
    #[arg(value_name = "N", value_parser = order, allow_negative_numbers = true)]
    order: usize,
    /// siamese (the default for odd N), doubly-even, lux, strachey, bordered or matlab
    #[arg(long, value_name = "M", group = "how")]
    method: Option<Method>,
    /// associative, pandiagonal, ultramagic, compact, most-perfect, bordered, franklin, bimagic or simple
    #[arg(long, value_name = "K", group = "how")]
    kind: Option<Kind>,
    /// Make a random square from this seed
    #[arg(long, value_name = "N", group = "how")]
    seed: Option<u64>,
    /// Use distinct integers whose lines have this sum
    #[arg(long, value_name = "S", group = "how", allow_negative_numbers = true)]
    sum: Option<i64>,
    /// Explain each step of the Siamese walk first
    #[arg(long, conflicts_with_all = ["kind", "seed", "sum"])]
    steps: bool,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    html: HtmlFile,
    #[command(flatten)]
    svg: SvgFile,
}

fn order(text: &str) -> Result<usize, &'static str> {
    (text.parse().ok())
        .filter(|order| (1..=MAX_ORDER).contains(order))
        .ok_or("expected a whole number from 1 to 65,535")
}

impl Make {
    pub(super) fn run(self) -> Result<Status> {
        ensure!(
            self.steps || !self.html.is_set(),
            "--html shows the Siamese walk, so it needs --steps"
        );
        let mut out = Output::new();
        if let Err(error) = self.make(&mut out) {
            if !error.downcast_ref().is_some_and(BuildError::is_impossible) {
                return Err(error);
            }
            say(error);
            return Ok(Status::No);
        }
        out.flush()?;
        Ok(Status::Done)
    }

    fn make(&self, out: &mut Output) -> Result<()> {
        let (order, style) = (self.order, Style::new(self.json));
        admit_picture(&self.svg, order)?;
        if let Some(sum) = self.sum {
            return self.show(&MagicSquare::with_sum(order, sum.into())?, out);
        }
        let square = match (self.method, self.kind, self.seed) {
            (Some(method), ..) => Construction::with_method(order, method),
            (_, Some(kind), _) => Construction::of_kind(order, kind),
            (.., Some(seed)) => Construction::random(order, seed),
            _ => Construction::new(order),
        }?;
        if self.steps {
            ensure!(
                order % 2 == 1 && self.method.is_none_or(|method| method == Method::Siamese),
                "--steps shows the Siamese walk, so it needs an odd order and no other method"
            );
            if self.html.is_set() {
                self.html.write(SiameseWalk::new(order)?.to_html())?;
            }
            explain(order, style, out)?;
        }
        if order <= MAX_DRAWN {
            self.show(&square.build()?, out)
        } else {
            Ok(Printer::new(self.json).stream(square.rows(), out)?)
        }
    }

    fn show(&self, square: &MagicSquare<i64>, out: &mut Output) -> Result<()> {
        if self.svg.is_set() && self.steps {
            self.svg.write(square.path_drawing().to_svg())?;
        } else if self.svg.is_set() {
            self.svg.write(square.drawing().to_svg())?;
        }
        Ok(Printer::new(self.json).print(square.grid(), out)?)
    }
}

/// Prints the steps of the walk.
fn explain(order: usize, style: Style, out: &mut Output) -> Result<()> {
    let is_pictured = order <= MAX_PICTURED && matches!(style, Style::Pretty { .. });
    for step in SiameseWalk::new(order)? {
        if style == Style::Json {
            let step = json!({
                "number": step.number(),
                "row": step.position().row() + 1,
                "column": step.position().column() + 1,
                "rule": step.rule().name(),
                "text": step.to_string(),
            });
            writeln!(out, "{step}")?;
        } else if is_pictured {
            writeln!(
                out,
                "{step}\n{}",
                step.drawing()?.boxes(1, 1).to_ruled_text()
            )?;
        } else {
            writeln!(out, "{step}")?;
        }
    }
    if style != Style::Json {
        writeln!(out)?;
    }
    Ok(())
}

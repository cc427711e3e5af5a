//! `puzzle magic make`.

use std::io::Write;

use anyhow::{Result, bail, ensure};
use clap::Args;
use magic_square::{
    BuildError, Construction, Drawing, Grid, Integer, Kind, MagicSquare, Method, SiameseWalk,
    UnknownKind, cube, kin, rectangle,
};
use serde_json::json;

use super::print::{MAX_DRAWN, Printer, admit_picture};
use crate::shell::{HtmlFile, Json, Output, Status, Style, SvgFile, say};

const MAX_ORDER: usize = 65_535;
/// The largest order of a kind that cannot be streamed.
const MAX_HELD: usize = 4096;
/// The largest order whose steps each come with the square so far.
const MAX_PICTURED: usize = 9;

const SQUARE_OPTIONS: [&str; 5] = ["method", "kind", "seed", "sum", "steps"];

const EXAMPLES: &str = "\
Examples:
  puzzle magic make 7
  puzzle magic make 3 --steps
  puzzle magic make 6 --method matlab
  puzzle magic make 9 --kind pandiagonal --svg square.svg
  puzzle magic make 4 --sum 35
  puzzle magic make 7 --kind pandiagonal --seed 1
  puzzle magic make 4 --dimensions 3
  puzzle magic make 3 --columns 7

Exits with 1 if no such square exists, and with 2 if there is no construction for it.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Make {
    /// The number of rows, up to 65,535
    #[arg(value_name = "N", value_parser = order, allow_negative_numbers = true)]
    order: usize,
    /// siamese (the default for odd N), doubly-even, lux, strachey, bordered or matlab
    #[arg(long, value_name = "M", conflicts_with_all = ["kind", "seed", "sum"])]
    method: Option<Method>,
    /// associative, pandiagonal, ultramagic, compact, most-perfect, bordered, franklin, bimagic,
    /// simple, heterosquare or multiplicative
    #[arg(long, value_name = "K", value_parser = wanted)]
    kind: Option<Wanted>,
    /// Make a random square from this seed
    #[arg(long, value_name = "N", conflicts_with = "sum")]
    seed: Option<u64>,
    /// Use distinct integers whose lines have this sum
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    sum: Option<i64>,
    /// Make a cube or hypercube, printed as its layers
    #[arg(long, value_name = "D", conflicts_with_all = SQUARE_OPTIONS)]
    dimensions: Option<usize>,
    /// Make a rectangle of N rows and M columns
    #[arg(long, value_name = "M", conflicts_with_all = SQUARE_OPTIONS, conflicts_with = "dimensions")]
    columns: Option<usize>,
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

/// A kind of magic square, or one of its kin.
#[derive(Clone, Copy, Debug)]
enum Wanted {
    Magic(Kind),
    Heterosquare,
    Multiplicative,
}

fn wanted(name: &str) -> Result<Wanted, String> {
    match name.to_ascii_lowercase().as_str() {
        "heterosquare" => Ok(Wanted::Heterosquare),
        "multiplicative" => Ok(Wanted::Multiplicative),
        "antimagic" => {
            Err("antimagic squares are recognised by `check --all-kinds`, but not built".into())
        }
        _ => (name.parse().map(Wanted::Magic))
            .map_err(|error: UnknownKind| format!("{error}; or heterosquare or multiplicative")),
    }
}

fn is_impossible(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(BuildError::is_impossible)
        || error
            .downcast_ref()
            .is_some_and(rectangle::Error::is_impossible)
        || error.downcast_ref() == Some(&cube::Error::Impossible)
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
            if !is_impossible(&error) {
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
        admit_picture(&self.svg, order.max(self.columns.unwrap_or(0)))?;
        if let Some(dimensions) = self.dimensions {
            return super::cube::make(order, dimensions, self.json, &self.svg, out);
        } else if let Some(columns) = self.columns {
            return self.show_grid(&rectangle::build::<u32>(order, columns)?, out);
        }
        let is_varied = self.seed.is_some() || self.sum.is_some();
        ensure!(
            self.kind.is_none()
                || order <= MAX_HELD
                || (!is_varied && matches!(self.kind, Some(Wanted::Magic(_)))),
            "a square of this kind is held in memory, so its order is at most {MAX_HELD}"
        );
        let kind = match self.kind {
            None => None,
            Some(Wanted::Magic(kind)) => Some(kind),
            Some(_) if is_varied => {
                bail!("--seed and --sum go with the kinds of magic square only")
            }
            Some(Wanted::Heterosquare) => {
                return self.show_grid(&kin::heterosquare::<u32>(order)?, out);
            }
            Some(Wanted::Multiplicative) => {
                return self.show_grid(&kin::multiplicative::<u128>(order)?, out);
            }
        };
        match (kind, self.sum, self.seed) {
            (None, Some(sum), _) => {
                return self.show(&MagicSquare::with_sum(order, sum.into())?, out);
            }
            (Some(kind), Some(sum), _) => {
                return self.show(
                    &MagicSquare::of_kind_with_sum(order, kind, sum.into())?,
                    out,
                );
            }
            (Some(kind), _, Some(seed)) => {
                return self.show(&MagicSquare::random_of_kind(order, kind, seed)?, out);
            }
            _ => {}
        }
        let square = match (self.method, kind, self.seed) {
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

    fn show_grid<T: Integer>(&self, grid: &Grid<T>, out: &mut Output) -> Result<()> {
        if self.svg.is_set() {
            self.svg.write(Drawing::new(grid).to_svg())?;
        }
        Ok(Printer::new(self.json).print(grid, out)?)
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

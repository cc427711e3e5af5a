//! Cubes in `puzzle magic make` and `puzzle magic check`.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use magic_square::cube::{Construction, Cube, Kind};
use magic_square::{Grid, parse_records};

use super::print::{MAX_DRAWN, Printer};
use super::text::warn;
use crate::shell::{Json, Output, Status, SvgFile, Warnings, json_member};

fn admit_picture(svg: &SvgFile, order: usize, dimensions: usize) -> Result<()> {
    let (cells, most) = (
        order.saturating_pow(dimensions as u32),
        MAX_DRAWN * MAX_DRAWN,
    );
    ensure!(
        !svg.is_set() || cells <= most,
        "the cube is too large to draw: the limit with --svg is {most} cells"
    );
    Ok(())
}

/// Prints a cube as its layers.
pub(super) fn make(
    order: usize,
    dimensions: usize,
    json: Json,
    svg: &SvgFile,
    out: &mut Output,
) -> Result<()> {
    let cube = Construction::new(order, dimensions)?;
    admit_picture(svg, order, dimensions)?;
    if svg.is_set() {
        svg.write(cube.build::<u64>()?.drawing()?.to_svg())?;
    }
    let (mut numbers, mut printer) = (cube.numbers(), Printer::new(json));
    for _ in 0..(order as u64).pow(dimensions as u32 - 2) {
        if order <= MAX_DRAWN {
            let layer = numbers.by_ref().take(order * order).collect();
            printer.print(&Grid::from_vec(order, order, layer)?, out)?;
        } else {
            printer.stream(
                (0..order).map(|_| Vec::from_iter(numbers.by_ref().take(order))),
                out,
            )?;
        }
    }
    Ok(())
}

/// Reports on the cube whose layers are the squares of `text`.
pub(super) fn check(
    name: &str,
    text: &str,
    dimensions: usize,
    json: Json,
    svg: &SvgFile,
) -> Result<Status> {
    let (mut warnings, mut warned) = (Warnings::new(name), Vec::new());
    let (mut order, mut cells) = (None, Vec::new());
    for record in parse_records::<i128>(text) {
        warned.extend(warn(&record, &mut warnings));
        let line = record.line();
        let layer = record.into_grid().context(name.to_owned())?;
        let (first, found) = (*order.get_or_insert(layer.height()), layer.height());
        ensure!(
            found == first,
            "{name}: line {line}: a layer of order {found} follows one of order {first}"
        );
        cells.extend(layer.into_vec());
    }
    warnings.finish();
    let order = order.unwrap_or(0);
    let cube = Cube::from_vec(order, dimensions, cells).context(name.to_owned())?;
    admit_picture(svg, order, dimensions)?;
    if svg.is_set() {
        svg.write(cube.drawing()?.to_svg())?;
    }
    let (kinds, constant, mut out) = (cube.kinds(), cube.constant(), Output::new());
    let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
    if json.is_set() {
        let constant = constant.map_or("null".into(), |sum| sum.to_string());
        let (names, warned) = (serde_json::json!(names), json_member(&warned));
        writeln!(
            out,
            r#"{{"order":{order},"dimensions":{dimensions},"constant":{constant},"kinds":{names}{warned}}}"#
        )?;
    } else {
        writeln!(out, "order: {order}\ndimensions: {dimensions}")?;
        if let Some(constant) = constant {
            writeln!(out, "constant: {constant}")?;
        }
        let none = if kinds.is_empty() { "none" } else { "" };
        writeln!(out, "kinds: {none}{}", names.join(", "))?;
    }
    out.flush()?;
    Ok(if kinds.contains(&Kind::Magic) {
        Status::Done
    } else {
        Status::No
    })
}

//! Writes a puzzle as people and programs do, with no help from the library's writer.

/// The cells of a grid in reading order, 0 for a blank.
pub(crate) type Values = [u8];

/// A way to write a puzzle.
pub(crate) struct Form {
    pub(crate) name: &'static str,
    /// Whether it is used for other sides than 9.
    pub(crate) is_for_any_side: bool,
    pub(crate) write: fn(&Values) -> String,
}

const fn any(name: &'static str, write: fn(&Values) -> String) -> Form {
    Form {
        name,
        is_for_any_side: true,
        write,
    }
}

const fn nine(name: &'static str, write: fn(&Values) -> String) -> Form {
    Form {
        is_for_any_side: false,
        ..any(name, write)
    }
}

pub(crate) const FORMS: &[Form] = &[
    any("line", |v| symbols(v, ".").concat()),
    nine("line of zeros", |v| symbols(v, "0").concat() + " # 4.5"),
    nine("table row", |v| {
        format!("12,{},easy", symbols(v, ".").concat())
    }),
    any("line of numbers", |v| numbers(v, "0").join(" ")),
    nine("line of fields", |v| numbers(v, "0").join(",")),
    nine("link", |v| {
        format!("https://example.org/?s={}&d=2", symbols(v, "0").concat())
    }),
    nine("HoDoKu", |v| {
        format!(":0000:x:{}:::", symbols(v, ".").concat())
    }),
    nine("candidates", |v| {
        let place = |value, digit| match value == 0 || value == digit {
            true => char::from(b'0' + digit),
            false => '.',
        };
        (v.iter().flat_map(|&v| (1..=9).map(move |d| place(v, d)))).collect()
    }),
    any("rows", |v| rows(&symbols(v, "."), "", "", "")),
    any("spaced rows", |v| rows(&numbers(v, "."), "", " ", "")),
    any("tabs", |v| rows(&numbers(v, "0"), "", "\t", "")),
    nine("sdk", |v| {
        "#AAnn\n#B01.02.2003\n".to_owned() + &rows(&symbols(v, "."), "", "", "")
    }),
    any("NA", |v| rows(&numbers(v, "NA"), "", ",", "")),
    nine("any token", |v| rows(&numbers(v, "□"), "", " ", "")),
    nine("full width", |v| {
        let wide = |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| c != '\n');
        let text = rows(&symbols(v, "0"), "", "", "");
        text.chars().map(|c| wide(c).unwrap_or(c)).collect()
    }),
    any("framed", |v| framed(&symbols(v, "."))),
    nine("framed spaces", |v| framed(&symbols(v, " "))),
    any("Markdown", |v| {
        let side = v.len().isqrt();
        let header = format!("{}|\n{}|\n", "| ".repeat(side), "|---".repeat(side));
        header + &rows(&numbers(v, " "), "| ", " | ", " |")
    }),
    any("numpy print", |v| {
        format!("[{}]", rows(&padded(v), " [", " ", "]").trim())
    }),
    any("numpy repr", |v| {
        let inside = rows(&padded(v), "       [", ", ", "],");
        format!("array([{}])", inside.trim().trim_end_matches(','))
    }),
    any("Java", |v| {
        let inside = rows(&numbers(v, "0"), "[", ", ", "]");
        format!("[{}]", inside.replace('\n', ", "))
    }),
    any("C", |v| {
        let (side, inside) = (v.len().isqrt(), rows(&numbers(v, "0"), "  {", ", ", "},"));
        format!("int grid[{side}][{side}] = {{\n{inside}\n}};")
    }),
    any("indented JSON", |v| {
        let rows = Vec::from_iter(v.chunks(v.len().isqrt()));
        serde_json::to_string_pretty(&rows).unwrap()
    }),
    any("pandas CSV", |v| {
        labelled(v, ",", |at| at.to_string(), |at| at.to_string())
    }),
    any("R", |v| {
        labelled(
            v,
            " ",
            |r| format!("[{},]", r + 1),
            |c| format!("[,{}]", c + 1),
        )
    }),
    any("labels", |v| {
        labelled(v, " ", |r| format!("R{}", r + 1), |c| format!("C{}", c + 1))
    }),
    #[cfg(feature = "f-puzzles")]
    nine("f-puzzles", |v| {
        let cell = |&value: &u8| match value {
            0 => "{}".to_owned(),
            _ => format!(r#"{{"value":{value},"given":true}}"#),
        };
        let grid = rows(&Vec::from_iter(v.iter().map(cell)), "[", ",", "]");
        format!(r#"{{"size":9,"grid":[{}]}}"#, grid.replace('\n', ","))
    }),
];

fn each(values: &Values, blank: &str, digit: fn(u8) -> String) -> Vec<String> {
    let cell = |&value: &u8| match value {
        0 => blank.into(),
        _ => digit(value),
    };
    values.iter().map(cell).collect()
}

fn symbols(values: &Values, blank: &str) -> Vec<String> {
    each(values, blank, |value| {
        let symbol = char::from_digit(value.into(), 36).unwrap();
        symbol.to_ascii_uppercase().into()
    })
}

fn numbers(values: &Values, blank: &str) -> Vec<String> {
    each(values, blank, |value| value.to_string())
}

fn padded(values: &Values) -> Vec<String> {
    let width = if values.len() > 81 { 2 } else { 1 };
    values.iter().map(|v| format!("{v:width$}")).collect()
}

fn rows(cells: &[String], before: &str, between: &str, after: &str) -> String {
    let row = |row: &[String]| format!("{before}{}{after}", row.join(between));
    Vec::from_iter(cells.chunks(cells.len().isqrt()).map(row)).join("\n")
}

/// In the usual boxes, which are the squarest that are no higher than wide.
fn framed(cells: &[String]) -> String {
    let side = cells.len().isqrt();
    let (height, width) = (side.isqrt(), side / side.isqrt());
    let rule = format!("+{}", "-".repeat(2 * width + 1)).repeat(height) + "+";
    let mut text = rule.clone();
    for (at, row) in cells.chunks(side).enumerate() {
        let boxes = Vec::from_iter(row.chunks(width).map(|cells| cells.join(" ")));
        text += &format!("\n| {} |", boxes.join(" | "));
        if at % height == height - 1 {
            text += &format!("\n{rule}");
        }
    }
    text
}

fn labelled(
    values: &Values,
    between: &str,
    row: fn(usize) -> String,
    column: fn(usize) -> String,
) -> String {
    let side = values.len().isqrt();
    let mut text = String::from_iter((0..side).map(|at| between.to_owned() + &column(at)));
    for (at, cells) in numbers(values, "0").chunks(side).enumerate() {
        text += &format!("\n{}{between}{}", row(at), cells.join(between));
    }
    text
}

//! `--svg FILE` and `--html FILE`: where a picture goes. A file is replaced whole or not at all.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{ArgMatches, Args};

use super::{Input, output};

/// The `--svg` option.
#[derive(Clone, Debug, Default, Args)]
pub(crate) struct SvgFile {
    /// Also draw the result in FILE
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl SvgFile {
    pub(crate) fn is_set(&self) -> bool {
        self.svg.is_some()
    }

    /// Fails if the picture would replace the input.
    pub(crate) fn spare(&self, input: &Input) -> Result<()> {
        spare("--svg", self.svg.as_deref(), input)
    }

    /// Writes the picture, if one was asked for.
    pub(crate) fn write(&self, picture: impl Display) -> Result<()> {
        write(self.svg.as_deref(), picture)
    }
}

/// The `--html` option.
#[derive(Clone, Debug, Default, Args)]
pub(crate) struct HtmlFile {
    /// Also write the steps to FILE, as a web page to step through
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl HtmlFile {
    pub(crate) fn is_set(&self) -> bool {
        self.html.is_some()
    }

    /// Fails if the page would replace the input.
    pub(crate) fn spare(&self, input: &Input) -> Result<()> {
        spare("--html", self.html.as_deref(), input)
    }

    /// Writes the page, if one was asked for.
    pub(crate) fn write(&self, page: impl Display) -> Result<()> {
        write(self.html.as_deref(), page)
    }
}

fn spare(option: &str, path: Option<&Path>, input: &Input) -> Result<()> {
    if let (Some(path), Some(input)) = (path, input.path())
        && let (Ok(target), Ok(source)) = (path.canonicalize(), input.canonicalize())
        && target == source
    {
        bail!("{option} {} would overwrite the input", path.display());
    }
    Ok(())
}

/// Notes the files that a command was asked for, so that it goes on for them if its pipe closes.
/// Fails if one would replace the other.
pub(super) fn expect(command: &ArgMatches) -> Result<()> {
    let path = |option| command.try_get_one::<PathBuf>(option).ok().flatten();
    let paths: Vec<_> = ["svg", "html"].into_iter().filter_map(path).collect();
    if let [svg, html] = paths[..]
        && resolve(svg) == resolve(html)
    {
        bail!("--svg and --html both name {}", svg.display());
    }
    output::expect_files(paths.len());
    Ok(())
}

/// The file that `path` leads to through any links. It need not exist yet.
fn resolve(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    match (path.canonicalize(), folder, path.file_name()) {
        (Ok(file), ..) => file,
        (_, Some(folder), Some(name)) => folder.join(fs::read_link(&path).unwrap_or(name.into())),
        _ => path,
    }
}

fn write(path: Option<&Path>, contents: impl Display) -> Result<()> {
    let Some(path) = path else {
        return Ok(());
    };
    replace(path, contents.to_string().as_bytes())
        .with_context(|| format!("cannot write {}", path.display()))?;
    output::file_written();
    Ok(())
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe, such as `/dev/stdout`, has nothing to keep and must stay what it is.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    let path = resolve(path);
    let folder = path.parent().unwrap_or(&path);
    let mut new = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    new.write_all(contents)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(path)?;
    Ok(())
}

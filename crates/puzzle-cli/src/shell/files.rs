//! `--svg FILE` and `--html FILE`: where a picture goes.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::Input;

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

fn write(path: Option<&Path>, contents: impl Display) -> Result<()> {
    let Some(path) = path else {
        return Ok(());
    };
    fs::write(path, contents.to_string())
        .with_context(|| format!("cannot write {}", path.display()))
}

//! How every command meets the shell: arguments, input, output, progress and the exit status.
//!
//! A command flattens the options that apply to it into its arguments, writes to an [`Output`] and
//! returns a [`Status`]. An `Err` is printed, and ends the run as bad input.

mod arguments;
pub(crate) mod command_line;
mod count;
mod files;
mod input;
mod output;
mod pace;
pub(crate) mod pipeline;
mod progress;
pub(crate) mod status;
mod warnings;

pub(crate) use arguments::{Json, PartOption, Threads, Timeout};
pub(crate) use count::{print_count, stopped_after};
pub(crate) use files::{HtmlFile, SvgFile};
pub(crate) use input::{Input, Source};
pub(crate) use output::{Output, Style, say};
pub(crate) use pace::Pace;
pub(crate) use progress::{Gauge, Progress};
pub(crate) use status::Status;
pub(crate) use warnings::{Warnings, json_member};

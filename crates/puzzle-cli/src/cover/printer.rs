//! Prints solutions as they come, and gives the status of the whole list.

use std::io::{self, Write};

use anyhow::Result;
use backtrack::Stopped;
use serde_json::json;

use super::input::Loaded;
use crate::shell::{Json, Output, Pace, Status, say, stopped_after};

pub(super) struct Printer<'a> {
    loaded: &'a Loaded,
    /// The line of each option.
    texts: Vec<String>,
    json: Json,
    out: Output,
    pace: Pace,
    printed: u128,
}

impl<'a> Printer<'a> {
    pub(super) fn new(loaded: &'a Loaded, json: Json) -> Self {
        let texts = loaded.problem.options().map(|option| option.to_string());
        Self {
            loaded,
            texts: texts.collect(),
            json,
            out: Output::new(),
            pace: Pace::start(),
            printed: 0,
        }
    }

    /// Prints the solution of the options at `positions`. Only JSON shows the `cost`.
    pub(super) fn print(
        &mut self,
        positions: impl Iterator<Item = usize> + Clone,
        cost: Option<u128>,
    ) -> io::Result<()> {
        self.printed += 1;
        let mut options = positions.clone().map(|position| &self.texts[position]);
        if self.json.is_set() {
            let (options, positions) = (
                json!(Vec::from_iter(options)),
                json!(Vec::from_iter(positions)),
            );
            write!(self.out, r#"{{"options":{options},"positions":{positions}"#)?;
            if let Some(cost) = cost {
                write!(self.out, r#","cost":{cost}"#)?;
            }
            writeln!(self.out, "{}}}", self.loaded.warnings_member())?;
        } else {
            if self.printed > 1 {
                writeln!(self.out)?;
            }
            options.try_for_each(|option| writeln!(self.out, "{option}"))?;
        }
        if self.pace.is_due() {
            self.out.flush()
        } else {
            Ok(())
        }
    }

    /// `end` is how the search ended. One that `may_be_empty` says nothing if it found nothing.
    pub(super) fn finish(mut self, end: Result<(), Stopped>, may_be_empty: bool) -> Result<Status> {
        self.out.flush()?;
        match end {
            Err(reason @ Stopped::OutOfMemory) => Err(reason.into()),
            Err(_) => Ok(stopped_after(self.printed, "solutions")),
            Ok(()) if self.printed == 0 && !may_be_empty => {
                say("there is no solution");
                Ok(Status::No)
            }
            Ok(()) => Ok(Status::Done),
        }
    }
}

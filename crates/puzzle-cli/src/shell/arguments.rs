//! The options that mean the same in every command.

use std::num::NonZeroUsize;
use std::time::Duration;

use backtrack::{Budget, Part};
use clap::Args;

/// `--json`.
#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Json {
    /// Print one JSON value a line
    #[arg(long)]
    json: bool,
}

impl Json {
    pub(crate) fn is_set(self) -> bool {
        self.json
    }
}

/// `--threads N`.
#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Threads {
    /// Use at most N threads; the results are the same [default: all]
    #[arg(long, value_name = "N", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    /// How many threads to run: at least one, and no more than the machine has.
    pub(crate) fn get(self) -> usize {
        let all = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.threads.map_or(all, |asked| asked.min(all)).get()
    }

    /// Runs `work` on a rayon pool of that many threads.
    pub(crate) fn install<T: Send>(self, work: impl FnOnce() -> T + Send) -> anyhow::Result<T> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.get());
        Ok(pool.build()?.install(work))
    }
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("expected a whole number from 1 up"))
}

/// `--part I/N`.
#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct PartOption {
    /// Do only part I of N; the N results add up to the whole
    #[arg(long, value_name = "I/N", allow_hyphen_values = true)]
    part: Option<Part>,
}

impl PartOption {
    pub(crate) fn get(self) -> Part {
        self.part.unwrap_or_default()
    }

    pub(crate) fn is_set(self) -> bool {
        self.part.is_some()
    }
}

/// `--timeout SECONDS`.
#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Timeout {
    /// Stop any one search after this long, such as 10 or 0.5
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
}

impl Timeout {
    pub(crate) fn get(self) -> Option<Duration> {
        self.timeout
    }

    /// The budget of a search that starts now.
    pub(crate) fn budget(self) -> Budget {
        match self.timeout {
            Some(timeout) => Budget::unlimited().timeout(timeout),
            None => Budget::unlimited(),
        }
    }

    pub(crate) fn is_set(self) -> bool {
        self.timeout.is_some()
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, such as 10 or 0.5"),
    }
}

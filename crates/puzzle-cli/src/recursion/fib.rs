//! `puzzle recursion fib`.

use std::fmt::Debug;
use std::io::Write;
use std::time::Instant;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use recursion_basics::textbook::{Fibonacci, FibonacciDoubling, FibonacciPair};
use recursion_basics::{Memory, OverflowError, Recursion, Runner, fibonacci};
use serde_json::json;

use super::big::{Big, ensure_room};
use super::deadline::within;
use super::view::{View, counted, value};
use crate::shell::{Output, Progress, Status, Timeout, say};

const EXAMPLES: &str = "\
Examples:
  puzzle recursion fib 1000
  puzzle recursion fib 5 --method naive --tree --calls
  puzzle recursion fib --compare";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Fib {
    /// Up to 100,000,000; F(0) is 0 [default with --compare: 10, 20, 30 and 40]
    #[arg(value_parser = super::up_to::<100_000_000>, allow_negative_numbers = true)]
    #[arg(required_unless_present = "compare")]
    n: Option<u64>,
    /// How to recurse
    #[arg(long, value_enum, default_value_t = Method::Doubling)]
    method: Method,
    /// Print a table of calls and time for each method
    #[arg(long, conflicts_with_all = ["method", "tree", "dot", "svg", "html", "depth", "calls"])]
    compare: bool,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    timeout: Timeout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Method {
    /// F(n - 1) + F(n - 2), up to N = 45
    Naive,
    /// Each pair of neighbours from the one before, up to N = 1,000,000
    Pair,
    /// The naive form with a table of results, up to N = 100,000
    Memo,
    /// Each pair from the one at half its index
    Doubling,
}

impl Method {
    fn name(self) -> &'static str {
        match self {
            Self::Naive => "naive",
            Self::Pair => "pair",
            Self::Memo => "memo",
            Self::Doubling => "doubling",
        }
    }

    /// Why F(`n`) is out of this method's reach, if it is.
    fn refusal(self, n: u64) -> Option<String> {
        let (limit, reason) = match self {
            Self::Naive => (45, "its calls, 3.7 billion by then, grow 1.6 times a step"),
            Self::Pair => (1_000_000, "its time grows with the square of N"),
            Self::Memo => (100_000, "its memory grows with the square of N"),
            Self::Doubling => return None,
        };
        let name = self.name();
        (n > limit).then(|| format!("the {name} method has a limit of N = {limit}: {reason}"))
    }

    /// F(`n`), and the calls that it took.
    fn run(self, n: u64) -> Result<(Big, u64)> {
        Ok(match self {
            Self::Naive => {
                // F(45) fits, and a result this small comes back in a register.
                let (number, calls) = counted(&Fibonacci::<u32>::new(), n)?;
                (u64::from(number?).into(), calls)
            }
            Self::Pair => counted(&FibonacciPair::new(), n).and_then(second)?,
            Self::Doubling => counted(&FibonacciDoubling::new(), n).and_then(second)?,
            Self::Memo => {
                // The table holds N numbers of 0.35 N bits on average.
                ensure_room(n * n / 19)?;
                let function = Fibonacci::new();
                let mut runner = function.runner().memoized();
                (runner.run(n)??, runner.calls())
            }
        })
    }

    fn draw(self, n: u64, view: &View, out: &mut dyn Write) -> Result<()> {
        let request = (self, n, view);
        let (fib, doubling) = (Fibonacci::<Big>::new(), FibonacciDoubling::<Big>::new());
        let pair = |n| doubling.run(n);
        match self {
            Self::Naive => draw(request, fib.runner(), fibonacci, out),
            Self::Memo => draw(request, fib.runner().memoized(), fibonacci, out),
            Self::Pair => draw(request, FibonacciPair::new().runner(), pair, out),
            Self::Doubling => draw(request, doubling.runner(), pair, out),
        }
    }
}

/// Draws the calls of `runner`. `fast` answers those below `--depth`.
fn draw<T: Debug, F: Recursion<Input = u64, Output = Result<T, OverflowError>>>(
    (method, n, view): (Method, u64, &View),
    mut runner: Runner<'_, F, impl Memory<F>>,
    fast: impl Fn(u64) -> F::Output,
    out: &mut dyn Write,
) -> Result<()> {
    view.draw(
        &format!("Fibonacci number {n}, by the {} method", method.name()),
        &mut runner,
        n,
        |calls| calls.result_label(value).shortcut(|&n| fast(n)),
        out,
    )
}

fn second((pair, calls): (Result<(Big, Big), OverflowError>, u64)) -> Result<(Big, u64)> {
    Ok((pair?.1, calls))
}

impl Fib {
    pub(super) fn run(self, out: &mut Output) -> Result<Status> {
        within(self.timeout, out, move |out| self.print(out))
    }

    fn print(&self, out: &mut dyn Write) -> Result<Status> {
        // F(N) has 0.7 N bits, and printing it peaks at over two bytes for each.
        ensure_room(self.n.unwrap_or(0) * 8 / 5)?;
        let (Some(n), false) = (self.n, self.compare) else {
            return self.compare(out);
        };
        let (method, view) = (self.method, &self.view);
        let (number, calls) = match method.refusal(n) {
            // The beginning of a hopeless tree can still be drawn.
            _ if view.draws() && !view.calls => (fibonacci(n)?, 0),
            Some(reason) => bail!("{reason}; try --method doubling"),
            None if method == Method::Doubling && !view.calls => (fibonacci(n)?, 0),
            None => {
                let _progress = Progress::start("numbers");
                method.run(n)?
            }
        };
        view.result(number, out)?;
        method.draw(n, view, out)?;
        view.count(|| Ok(calls), out)?;
        Ok(Status::Done)
    }

    fn compare(&self, out: &mut dyn Write) -> Result<Status> {
        let json = self.view.json.is_set();
        if !json {
            writeln!(
                out,
                "{:>9}  {:<8} {:>12} {:>10}",
                "n", "method", "calls", "time"
            )?;
        }
        for n in self.n.map_or(vec![10, 20, 30, 40], |n| vec![n]) {
            for &method in Method::value_variants() {
                out.flush()?;
                if let Some(reason) = method.refusal(n) {
                    say(reason);
                    continue;
                }
                let start = Instant::now();
                let (_, calls) = method.run(n)?;
                let (name, time) = (method.name(), start.elapsed());
                if json {
                    let seconds = time.as_secs_f64();
                    let row = json!({"n": n, "method": name, "calls": calls, "seconds": seconds});
                    writeln!(out, "{row}")?;
                } else {
                    writeln!(out, "{n:>9}  {name:<8} {calls:>12} {time:>10.1?}")?;
                }
            }
        }
        Ok(Status::Done)
    }
}

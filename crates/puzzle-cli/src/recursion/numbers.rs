//! `puzzle recursion factorial` and `gcd`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use num_traits::One;
use recursion_basics::{Recursion, factorial, gcd, textbook};

use super::big::{Big, ensure_room};
use super::deadline::within;
use super::view::{View, counted, value};
use crate::shell::{Output, Status, Timeout};

const FACTORIAL_EXAMPLES: &str = "\
Examples:
  puzzle recursion factorial 100
  puzzle recursion factorial --table
  puzzle recursion factorial 4 --tree";

#[derive(Debug, Args)]
#[command(after_help = FACTORIAL_EXAMPLES)]
pub(crate) struct Factorial {
    /// Up to 10,000,000 [default with --table: 20]
    #[arg(value_parser = super::up_to::<10_000_000>, allow_negative_numbers = true)]
    #[arg(required_unless_present = "table")]
    n: Option<u64>,
    /// List 1! to N!
    #[arg(long)]
    table: bool,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    timeout: Timeout,
}

impl Factorial {
    pub(super) fn run(self, out: &mut Output) -> Result<Status> {
        within(self.timeout, out, move |out| self.print(out))
    }

    fn print(&self, out: &mut dyn Write) -> Result<Status> {
        let (n, view) = (self.n.unwrap_or(20), &self.view);
        if view.has_result() && self.table {
            let mut product = Big::one();
            // After the pipe has closed, the run goes on only for its picture.
            for k in (1..=n).take_while(|_| !Output::is_closed()).map(Big::from) {
                product = product * k.clone();
                if view.json.is_set() {
                    writeln!(out, r#"{{"n":{k},"factorial":{product}}}"#)?;
                } else {
                    writeln!(out, "{k}! = {product}")?;
                }
            }
        } else if view.has_result() {
            // N! has about N log N bits, and printing it peaks at over a byte for each.
            ensure_room(n * u64::from(n.max(1).ilog2()) * 4 / 3)?;
            writeln!(out, "{}", factorial::<Big>(n)?)?;
        }
        view.draw(
            &format!("The factorial of {n}"),
            &mut textbook::Factorial::<Big>::new().runner(),
            n,
            |calls| calls.result_label(value).shortcut(|&n| factorial(n)),
            out,
        )?;
        let count = || {
            // Every call is made before the first product, so a type that overflows makes as many.
            let narrow = textbook::Factorial::<u64>::new();
            Ok(counted(&narrow, n)?.1)
        };
        view.count(count, out)?;
        Ok(Status::Done)
    }
}

const GCD_EXAMPLES: &str = "\
Examples:
  puzzle recursion gcd 1071 462
  puzzle recursion gcd 48 -18 --tree --calls";

#[derive(Debug, Args)]
#[command(after_help = GCD_EXAMPLES)]
pub(crate) struct Gcd {
    /// A whole number of any size and sign
    #[arg(allow_negative_numbers = true)]
    a: Big,
    /// Another
    #[arg(allow_negative_numbers = true)]
    b: Big,
    #[command(flatten)]
    view: View,
}

impl Gcd {
    pub(super) fn run(self, out: &mut Output) -> Result<Status> {
        let Self { a, b, view } = self;
        view.result(gcd(a.clone(), b.clone())?, out)?;
        let (euclid, input) = (textbook::Gcd::new(), || (a.clone(), b.clone()));
        let fast = |(a, b): &(Big, Big)| gcd(a.clone(), b.clone());
        view.draw(
            "Euclid's algorithm",
            &mut euclid.runner(),
            input(),
            |calls| calls.result_label(value).shortcut(fast),
            out,
        )?;
        view.count(|| Ok(counted(&euclid, input())?.1), out)?;
        Ok(Status::Done)
    }
}

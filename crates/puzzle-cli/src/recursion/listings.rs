//! `puzzle recursion hanoi` and `permute`, whose results are streamed.

use std::fmt::{Arguments, Debug};
use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use recursion_basics::grid_bitset::Picture;
use recursion_basics::hanoi::Peg;
use recursion_basics::{Recursion, textbook};
use serde_json::json;
use unicode_segmentation::UnicodeSegmentation;

use super::pictures::{self, brief};
use super::view::{View, counted};
use crate::shell::{Output, Status, Timeout, say};

/// The most lines that a picture waits for.
const LINES_BEFORE_TREE: u64 = 1 << 20;

/// Each call holds a copy of the word, so memory grows with the square of this.
const MAX_LETTERS: usize = 1000;

const HANOI_EXAMPLES: &str = "\
Examples:
  puzzle recursion hanoi 3
  puzzle recursion hanoi 4 --from 1 --to 2 --calls
  puzzle recursion hanoi 4 --html hanoi.html";

#[derive(Debug, Args)]
#[command(after_help = HANOI_EXAMPLES)]
pub(crate) struct Hanoi {
    /// The number of discs, up to 1,000,000
    #[arg(value_parser = super::up_to::<1_000_000>, allow_negative_numbers = true)]
    n: u64,
    /// The peg where the tower stands: 1, 2 or 3 [default: 1, or 2 with --to 1]
    #[arg(long, value_name = "PEG", value_parser = peg)]
    from: Option<Peg>,
    /// The peg where it should end [default: 2, or 3 with --from 2]
    #[arg(long, value_name = "PEG", value_parser = peg)]
    to: Option<Peg>,
    #[command(flatten)]
    listing: Listing,
}

fn peg(text: &str) -> Result<Peg, &'static str> {
    let index = text.parse().ok().and_then(|n: usize| n.checked_sub(1));
    let peg = index.and_then(Peg::from_index);
    peg.ok_or("expected 1, 2 or 3")
}

impl Hanoi {
    pub(super) fn run(self, out: &mut Output) -> Result<Status> {
        let (from, to) = match (self.from, self.to) {
            (None, Some(Peg::Left)) => (Peg::Middle, Peg::Left),
            (Some(Peg::Middle), None) => (Peg::Middle, Peg::Right),
            (from, to) => (from.unwrap_or(Peg::Left), to.unwrap_or(Peg::Middle)),
        };
        ensure!(
            from != to,
            "--from and --to are both peg {to}; name two different pegs"
        );
        let (discs, listing) = (u32::try_from(self.n)?, &self.listing);
        let (input, mut lines) = ((discs, from, to), listing.lines(out));
        let hanoi = textbook::Hanoi::new(|step| {
            let (disc, from, to) = (step.disc(), step.from(), step.to());
            if listing.view.json.is_set() {
                lines(format_args!(r#"{{"disc":{disc},"from":{from},"to":{to}}}"#))
            } else {
                lines(format_args!("{step}"))
            }
        });
        let outcome = listing.stream(&hanoi, input, 2_u64.saturating_pow(discs) - 1)?;
        drop(lines);
        let silent = textbook::Hanoi::new(|_| Ok::<(), ()>(()));
        let scene = Scene {
            title: format!("The Towers of Hanoi, {discs} high"),
            call: |(discs, from, to)| format!("hanoi({discs}, {from} -> {to})"),
            picture: pictures::pegs,
        };
        listing.finish(outcome, &silent, input, &scene, out)
    }
}

const PERMUTE_EXAMPLES: &str = "\
Examples:
  puzzle recursion permute abc
  puzzle recursion permute abc --tree
  puzzle recursion permute abcdef --svg calls.svg --depth 3";

#[derive(Debug, Args)]
#[command(after_help = PERMUTE_EXAMPLES)]
pub(crate) struct Permute {
    /// Up to 1,000 letters; equal ones are arranged as if they differed
    word: String,
    #[command(flatten)]
    listing: Listing,
}

impl Permute {
    pub(super) fn run(self, out: &mut Output) -> Result<Status> {
        let letters: Vec<&str> = self.word.graphemes(true).collect();
        let (length, listing) = (letters.len(), &self.listing);
        ensure!(
            length <= MAX_LETTERS,
            "the word has {length} letters; the limit is {MAX_LETTERS}"
        );
        ensure!(
            !self.word.contains(['\n', '\r']),
            "the word holds a line break"
        );
        let mut lines = listing.lines(out);
        let permutations = textbook::Permutations::new(|letters: &[&str]| {
            if listing.view.json.is_set() {
                lines(format_args!("{}", json!(letters.concat())))
            } else {
                lines(format_args!("{}", letters.concat()))
            }
        });
        let total = recursion_basics::factorial(length as u64).unwrap_or(u64::MAX);
        let outcome = listing.stream(&permutations, (letters.clone(), 0), total)?;
        drop(lines);
        let silent = textbook::Permutations::new(|_: &[&str]| Ok::<(), ()>(()));
        let scene = Scene::<(Vec<&str>, usize)> {
            title: format!("The permutations of {}", brief(&self.word)),
            call: |(letters, i)| format!("permute({}, {i})", letters.concat()),
            picture: |stack, _| {
                let (letters, settled) = &stack[stack.len() - 1];
                pictures::word(letters, *settled)
            },
        };
        listing.finish(outcome, &silent, (letters, 0), &scene, out)
    }
}

#[derive(Debug, Args)]
struct Listing {
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    timeout: Timeout,
}

/// How the calls of a listing are shown.
struct Scene<I> {
    title: String,
    call: fn(&I) -> String,
    /// The state, from the stack and whether its last call has returned.
    picture: fn(&[I], bool) -> Picture,
}

/// Why a listing ends early.
enum Halt {
    Timeout,
    Write(io::Error),
}

enum Outcome {
    Listed { calls: u64 },
    Skipped,
    Stopped,
}

impl Listing {
    /// Writes one line after another, until the time is up.
    fn lines(&self, out: &mut Output) -> impl FnMut(Arguments<'_>) -> Result<(), Halt> {
        let (start, limit, mut written) = (Instant::now(), self.timeout.get(), 0_u64);
        move |line| {
            if written.is_multiple_of(256) && limit.is_some_and(|limit| start.elapsed() >= limit) {
                return Err(Halt::Timeout);
            }
            written += 1;
            writeln!(out, "{line}").map_err(Halt::Write)
        }
    }

    /// Runs a recursion that writes `lines` lines, unless they would keep a picture waiting.
    fn stream<F>(&self, function: &F, input: F::Input, lines: u64) -> Result<Outcome>
    where
        F: Recursion<Output = Result<(), Halt>>,
    {
        if !self.view.has_result() {
            return Ok(Outcome::Skipped);
        }
        if self.view.draws() && lines > LINES_BEFORE_TREE {
            let reason = format!("the list has over {LINES_BEFORE_TREE} lines");
            ensure!(
                !self.view.calls,
                "{reason}: too many to both count and draw"
            );
            say(format_args!("{reason}, so only the first calls are drawn"));
            return Ok(Outcome::Skipped);
        }
        match counted(function, input)? {
            (Ok(()), calls) => Ok(Outcome::Listed { calls }),
            (Err(Halt::Timeout), _) => Ok(Outcome::Stopped),
            (Err(Halt::Write(error)), _) => Err(error.into()),
        }
    }

    /// Draws the calls of `silent`, the same recursion without the writing, and gives their number.
    fn finish<F: Recursion<Input: Clone + Debug, Output = Result<(), ()>>>(
        &self,
        outcome: Outcome,
        silent: &F,
        input: F::Input,
        scene: &Scene<F::Input>,
        out: &mut Output,
    ) -> Result<Status> {
        if let Outcome::Stopped = outcome {
            out.flush()?;
            say("stopped by --timeout");
            return Ok(Status::Stopped);
        }
        self.view.draw(
            &scene.title,
            &mut silent.runner(),
            input,
            |calls| {
                let calls = calls.call_label(scene.call).result_label(|_| String::new());
                let calls = calls.shortcut(|_| Ok(()));
                if self.view.html.is_set() {
                    calls.pictures(|stack, output| (scene.picture)(stack, output.is_some()))
                } else {
                    calls
                }
            },
            out,
        )?;
        if let Outcome::Listed { calls } = outcome {
            self.view.count(|| Ok(calls), out)?;
        }
        Ok(Status::Done)
    }
}

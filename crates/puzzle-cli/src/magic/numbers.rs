//! The options of `complete` that say which numbers the square holds.

use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use magic_square::{Completer, Grid, Integer, Kind};

/// As many as a pool may have, and more than any square that can be completed has.
const MOST_NUMBERS: usize = 1 << 20;
/// The greatest N of `primes..N`, and the N of `primes` alone.
const MOST_PRIMES: usize = 10_000_000;
const USUAL_PRIMES: usize = 10_000;

#[derive(Debug, Args)]
pub(super) struct Numbers {
    /// All the square's numbers, givens included, such as 0..15 or 1,1,2,5..10 [default: 1 to n²]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    numbers: Option<String>,
    /// Draw the numbers from a longer list, such as 1..30 or primes..200
    #[arg(
        long,
        value_name = "LIST",
        allow_hyphen_values = true,
        conflicts_with = "numbers"
    )]
    pool: Option<String>,
    /// Use distinct numbers with this constant, or with `auto` the one that the givens imply
    #[arg(long, value_name = "S|auto", value_parser = sum, allow_negative_numbers = true)]
    sum: Option<Sum>,
}

#[derive(Clone, Copy, Debug)]
enum Sum {
    Wanted(i128),
    Auto,
}

fn sum(text: &str) -> Result<Sum, &'static str> {
    match text {
        "auto" => Ok(Sum::Auto),
        _ => text
            .parse()
            .map(Sum::Wanted)
            .or(Err("expected a whole number, or auto")),
    }
}

fn primes(last: usize) -> impl Iterator<Item = usize> {
    let mut is_prime = vec![true; last + 1];
    (2..=last).filter(move |&p| {
        if is_prime[p] {
            (2 * p..=last)
                .step_by(p)
                .for_each(|multiple| is_prime[multiple] = false);
        }
        is_prime[p]
    })
}

impl Numbers {
    /// The list of `--numbers` or `--pool`.
    pub(super) fn list<T: Integer + FromStr>(&self) -> Result<Option<Vec<T>>> {
        let (option, list) = match (&self.numbers, &self.pool) {
            (Some(list), _) => ("--numbers", list),
            (_, Some(list)) => ("--pool", list),
            _ => return Ok(None),
        };
        let read = |word: &str| {
            let fault = || anyhow!("{option}: {word:?} is not a whole number of 128 bits");
            word.parse::<T>().map_err(|_| fault())
        };
        let mut numbers = Vec::new();
        let words = list.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
        for word in words.filter(|word| !word.is_empty()) {
            let (first, last) = word.split_once("..").unwrap_or((word, word));
            if first == "primes" {
                let last = if word == first {
                    Some(USUAL_PRIMES)
                } else {
                    read(last)?.to_usize()
                };
                let last = last.filter(|&last| last <= MOST_PRIMES);
                let last =
                    last.ok_or_else(|| anyhow!("{option}: primes go up to {MOST_PRIMES} at most"))?;
                numbers.extend(primes(last).filter_map(T::from));
            } else {
                let (first, last) = (read(first)?, read(last)?);
                ensure!(first <= last, "{option}: the range {word} runs backwards");
                let range =
                    std::iter::successors(Some(first), |&x| (x < last).then(|| x + T::one()));
                numbers.extend(range.take(MOST_NUMBERS + 1));
            }
            ensure!(
                numbers.len() <= MOST_NUMBERS,
                "{option}: more than the limit of {MOST_NUMBERS} numbers"
            );
        }
        Ok(Some(numbers))
    }

    /// Whether the numbers are 1 to n².
    pub(super) fn are_normal(&self) -> bool {
        self.sum.is_none() && self.numbers.is_none() && self.pool.is_none()
    }

    /// Whether the blanks may take any integers.
    pub(super) fn are_free(&self) -> bool {
        self.sum.is_some() && self.numbers.is_none() && self.pool.is_none()
    }

    pub(super) fn completer<'a, T: Integer>(
        &self,
        partial: &'a Grid<Option<T>>,
        list: Option<&[T]>,
    ) -> Completer<'a, T> {
        let completer = match (Completer::new(partial), list) {
            (completer, None) => completer,
            (completer, Some(list)) if self.pool.is_some() => completer.pool(list.iter().copied()),
            (completer, Some(list)) => completer.numbers(list.iter().copied()),
        };
        match self.sum {
            Some(Sum::Wanted(sum)) => completer.sum(sum),
            Some(Sum::Auto) => completer.implied_sum(),
            None => completer,
        }
    }

    /// Makes blanks of the zeros where they cannot be numbers, and tells whether it did.
    pub(super) fn blank_zeros<T: Integer>(
        &self,
        partial: &mut Grid<Option<T>>,
        list: Option<&[T]>,
    ) -> bool {
        let zeros = partial
            .iter()
            .filter(|&&cell| cell == Some(T::zero()))
            .count();
        let has_blanks = partial.iter().any(Option::is_none);
        let are_blanks = match list {
            Some(list) if list.contains(&T::zero()) => false,
            None if self.are_free() => zeros > 1 && !has_blanks,
            // One among other blanks is meant as a number.
            _ => zeros > usize::from(has_blanks),
        };
        for cell in partial.iter_mut().filter(|_| are_blanks) {
            cell.take_if(|number| number.is_zero());
        }
        are_blanks
    }

    /// Which numbers a search without a completion has tried, to follow "has no completion".
    pub(super) fn tried<T: Integer>(
        &self,
        partial: &Grid<Option<T>>,
        list: Option<&[T]>,
        kind: Kind,
    ) -> String {
        let area = partial.size().area();
        let sum = match self.sum {
            Some(Sum::Wanted(sum)) => format!(" and the sum {sum}"),
            Some(Sum::Auto) => match self.completer(partial, list).kind(kind).constant() {
                Ok(Some(sum)) => format!(" and the implied sum {sum}"),
                _ => " and any sum".into(),
            },
            None => String::new(),
        };
        let ends = list.and_then(|list| Some((list.len(), list.iter().min()?, list.iter().max()?)));
        match ends {
            Some((count, least, greatest)) => {
                let option = if self.pool.is_some() {
                    "--pool"
                } else {
                    "--numbers"
                };
                format!("with the {count} numbers of {option}, from {least} to {greatest}{sum}")
            }
            None if self.sum.is_none() => format!(
                "with the numbers 1 to {area}, the only ones tried; --sum S, --sum auto or --pool allows others"
            ),
            None if kind == Kind::Normal => format!("with the numbers 1 to {area}{sum}"),
            None if kind == Kind::Bimagic => format!("with distinct positive numbers{sum}"),
            None if T::min_value().is_zero() => format!("with distinct numbers from 0 up{sum}"),
            None => format!("with distinct integers of any sign{sum}"),
        }
    }
}

//! Tables, expressions and automata as they are packed into Base64 for addresses.

use alloc::{string::String, vec::Vec};

use crate::Digit;
use crate::rule::Transition;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Which of a character's six bits comes first.
#[derive(Clone, Copy)]
pub(super) enum First {
    Lowest,
    Highest,
}

impl First {
    fn shift(self, bit: usize) -> usize {
        match self {
            Self::Lowest => bit,
            Self::Highest => 5 - bit,
        }
    }
}

pub(super) fn bits(text: &str, first: First) -> Option<Vec<bool>> {
    let mut bits = Vec::new();
    for byte in text.trim_end_matches('=').bytes() {
        let sextet = ALPHABET.iter().position(|&other| other == byte)?;
        bits.extend((0..6).map(|bit| sextet >> first.shift(bit) & 1 != 0));
    }
    Some(bits)
}

pub(super) fn text(bits: &[bool], first: First) -> String {
    let sextet = |bits: &[bool]| {
        (0..)
            .zip(bits)
            .map(|(bit, &is_set)| usize::from(is_set) << first.shift(bit))
            .sum::<usize>()
    };
    bits.chunks(6)
        .map(|bits| char::from(ALPHABET[sextet(bits)]))
        .collect()
}

/// Takes a number of `width` bits, the highest first.
fn take(bits: &mut &[bool], width: usize) -> Option<usize> {
    let number = bits.split_off(..width)?;
    Some(
        number
            .iter()
            .fold(0, |number, &bit| number << 1 | usize::from(bit)),
    )
}

fn put(bits: &mut Vec<bool>, number: usize, width: usize) {
    bits.extend((0..width).rev().map(|bit| number >> bit & 1 != 0));
}

fn width_of(number: usize) -> usize {
    (usize::BITS - number.leading_zeros()) as usize
}

pub(super) fn unpack_text(packed: &str) -> Option<String> {
    let bits = bits(packed, First::Highest)?;
    bits.chunks_exact(8)
        .map(|mut byte| Some(char::from(take(&mut byte, 8)? as u8)))
        .collect()
}

pub(super) fn pack_text(plain: &str) -> String {
    let mut bits = Vec::new();
    plain
        .bytes()
        .for_each(|byte| put(&mut bits, byte.into(), 8));
    text(&bits, First::Highest)
}

/// The transitions and the accepting states. The symbol after the last digit marks a break in a line.
///
/// The header has the layout of the body, the width of a state, the number of symbols, the numbers of
/// starting and of other accepting states, which come first in that order, and whether each start accepts.
pub(super) fn unpack_automaton(packed: &str) -> Option<(Vec<Transition>, Vec<u16>)> {
    let all = bits(packed, First::Highest)?;
    let bits = &mut &all[..all.len() / 8 * 8];
    let is_masked = *[false, true].get(take(bits, 2)?)?;
    let (width, symbols) = (take(bits, 4)? + 1, take(bits, 4)? + 1);
    let (starts, others) = (take(bits, width)?, take(bits, width)?);
    let flags = bits.split_off(..starts)?.iter().rev();
    let accepting = (0..starts)
        .zip(flags)
        .filter(|flag| *flag.1)
        .map(|flag| flag.0)
        .chain(starts..starts + others);
    // Each state has a mask of its symbols, or else the number of its transitions.
    let head = if is_masked { symbols } else { take(bits, 4)? };
    let mut found = Vec::new();
    for from in 0.. {
        let Some(head) = take(bits, head).filter(|_| head > 0) else {
            break;
        };
        for at in (0..if is_masked { symbols } else { head })
            .filter(|at| !is_masked || head >> at & 1 != 0)
        {
            let symbol = if is_masked {
                at
            } else {
                take(bits, width_of(symbols - 1))?
            };
            found.push((from, symbol, take(bits, width)?));
        }
    }
    // Several starts become one new state 0.
    let shift = usize::from(starts != 1);
    let state = |state: usize| u16::try_from(state + shift).ok();
    let (mut transitions, mut ends) = (
        Vec::new(),
        accepting.map(state).collect::<Option<Vec<_>>>()?,
    );
    for (from, symbol, to) in found {
        let (digit, to) = (Digit::from_index(symbol), state(to)?);
        transitions.push((state(from)?, digit, to));
        transitions.extend((shift == 1 && from < starts).then_some((0, digit, to)));
    }
    tiny_sort::unstable::sort(&mut ends);
    Some((transitions, ends))
}

/// The `transitions` and the `accepting` states must be sorted. `None` if the form has no room for them.
pub(super) fn pack_automaton(
    transitions: &[Transition],
    accepting: &[u16],
    side: usize,
) -> Option<String> {
    let accepts = |state: &u16| accepting.binary_search(state).is_ok();
    let mut states = Vec::from_iter(
        transitions
            .iter()
            .flat_map(|&(from, _, to)| [from, to])
            .chain([0]),
    );
    let rank = |state: &u16| (*state != 0, !accepts(state), *state);
    tiny_sort::stable::sort_by_key(&mut states, rank);
    states.dedup();
    let leaving = |state: u16| {
        let first = transitions.partition_point(|one| one.0 < state);
        &transitions[first..transitions.partition_point(|one| one.0 <= state)]
    };
    let width = width_of(states.len() - 1).max(1);
    let head = states
        .iter()
        .map(|&state| width_of(leaving(state).len()))
        .max()
        .filter(|&head| head < 16)?;
    let mut bits = Vec::new();
    let others = states[1..].iter().filter(|state| accepts(state)).count();
    for (number, width) in [
        (0, 2),
        (width - 1, 4),
        (side - 1, 4),
        (1, width),
        (others, width),
        (accepts(&0).into(), 1),
        (head, 4),
    ] {
        put(&mut bits, number, width);
    }
    for &state in &states {
        put(&mut bits, leaving(state).len(), head);
        for (_, digit, to) in leaving(state) {
            put(&mut bits, digit.index(), width_of(side - 1));
            put(
                &mut bits,
                states.binary_search_by_key(&rank(to), rank).ok()?,
                width,
            );
        }
    }
    bits.resize(bits.len().next_multiple_of(8), false);
    Some(text(&bits, First::Highest))
}

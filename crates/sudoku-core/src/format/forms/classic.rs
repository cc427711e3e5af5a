//! Short cuts for the lines of large collections. `one_line` reads the same lines in the same way.

use alloc::string::String;

use crate::Solution;
use crate::format::characters::note;
use crate::format::text::boxes::LARGEST_REGION;
use crate::format::types::Record;

/// An id or a note shorter than this cannot be a damaged puzzle, so it needs no closer look.
const SHORT: usize = 30;

/// The values of 81 leading digits and dots, the form of nearly every large file.
#[inline(always)]
pub(crate) fn plain(bytes: &[u8]) -> Option<[u8; 81]> {
    decode(bytes, |byte| byte == b'.')
}

/// As [`plain`], with any of the usual blanks. Without a digit the line may be a rule instead.
#[inline(always)]
pub(crate) fn compact(bytes: &[u8]) -> Option<[u8; 81]> {
    plain(bytes).or_else(|| stroked(bytes))
}

#[inline(never)]
fn stroked(bytes: &[u8]) -> Option<[u8; 81]> {
    let is_blank = |b: u8| (b == b'-') | (b == b'_') | (b == b'*') | (b | 0x20 == b'x');
    decode(bytes, is_blank).filter(|values| *values != [0; 81])
}

/// There is no branch on a byte, so the loop compiles to a few vector instructions.
#[inline(always)]
fn decode(bytes: &[u8], is_blank: impl Fn(u8) -> bool) -> Option<[u8; 81]> {
    let bytes: &[u8; 81] = bytes.first_chunk()?;
    let decode = |byte: u8| if is_blank(byte) { 0 } else { byte ^ b'0' };
    let mut values = [0; 81];
    let mut highest = 0;
    for at in 0..80 {
        values[at] = decode(bytes[at]);
        highest = highest.max(values[at]);
    }
    values[80] = decode(bytes[80]);
    (highest.max(values[80]) <= 9).then_some(values)
}

/// The blanks among the first 80 cells, which fill whole vectors.
#[inline(always)]
pub(crate) fn blanks(values: &[u8; 81]) -> u8 {
    (values[..80].iter()).fold(0, |count, &value| count.wrapping_add(u8::from(value == 0)))
}

/// Whether `bytes` start with one long word that has too many blanks for a solution or a map.
#[inline(always)]
pub(crate) fn is_sparse(bytes: &[u8]) -> bool {
    let is_word = bytes.first_chunk::<32>().is_some_and(|bytes| {
        let (mut blanks, mut least) = (0_u8, u8::MAX);
        for &byte in bytes {
            blanks = blanks.wrapping_add(u8::from((byte == b'.') | (byte == b'0')));
            least = least.min(byte);
        }
        (least >= b'.') & (usize::from(blanks) > LARGEST_REGION)
    });
    is_word || is_sparse_puzzle(bytes)
}

#[inline(never)]
fn is_sparse_puzzle(bytes: &[u8]) -> bool {
    compact(bytes).is_some_and(|values| usize::from(blanks(&values)) > LARGEST_REGION)
}

/// The record of `[id] puzzle [solution] [note]`.
pub(crate) fn read(number: u64, line: &[u8]) -> Option<Record> {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b':');
    let (start, puzzle) = compact(line).map(|puzzle| (0, puzzle)).or_else(|| {
        let end = (line.iter().take(SHORT)).position(|byte| !byte.is_ascii_alphanumeric())?;
        let puzzle = compact(&line[end + 1..]).filter(|_| is_gap(&line[end]))?;
        Some((end + 1, puzzle))
    })?;
    let mut rest = &line[start + 81..];
    let solution = rest.split_first().filter(|(gap, _)| is_gap(gap));
    // In a map of regions, the first cell is like a neighbour.
    let is_solution = |grid: &[u8; 81]| blanks(grid) == 0 && ![grid[1], grid[9]].contains(&grid[0]);
    let solution = solution.and_then(|(_, grid)| plain(grid).filter(is_solution));
    if solution.is_some_and(|grid| grid[80] > 0) {
        rest = &rest[82..];
    }
    let is_note = rest.len() < SHORT && rest.first().is_none_or(is_gap);
    if !is_note || rest.contains(&0) || rest.contains(&b'"') || blanks(&puzzle) == 0 {
        return None;
    }
    let mut comment = String::new();
    if start > 1 || rest.len() > 1 {
        comment.reserve_exact(start + rest.len());
        note(&mut comment, str::from_utf8(&line[..start]).ok()?);
        note(&mut comment, str::from_utf8(rest).ok()?);
    }
    Some(Record::new(number, puzzle).beside(solution.map(Solution::classic), comment))
}

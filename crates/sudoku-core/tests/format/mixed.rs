//! Files that mix every form, with titles, gaps and one damaged record.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_core::format::Reader;

use crate::printed::FORMS;

/// A puzzle that was cut from a full grid, and the form to write it in.
#[derive(Clone)]
struct Sample {
    form: usize,
    values: Vec<u8>,
}

/// A failure prints the whole text.
impl std::fmt::Debug for Sample {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(FORMS[self.form].name)
    }
}

impl Sample {
    fn text(&self) -> String {
        (FORMS[self.form].write)(&self.values)
    }
}

fn sample() -> impl Strategy<Value = Sample> {
    let sides = select(&[4_usize, 6, 9, 9, 9, 12, 16][..]);
    (0..FORMS.len(), sides).prop_flat_map(|(form, side)| {
        let side = if FORMS[form].is_for_any_side { side } else { 9 };
        let digits = Just(Vec::from_iter(1..=side as u8)).prop_shuffle();
        let givens = prop::collection::vec(prop::bool::weighted(0.45), side * side);
        (digits, givens, any::<[bool; 2]>()).prop_map(move |(digits, givens, empty)| {
            let (height, width) = (side.isqrt(), side / side.isqrt());
            let value = |at: usize| {
                let (row, column) = (at / side, at % side);
                let is_empty = (empty[0] && row == 0) || (empty[1] && row == side - 1);
                // Two givens are always there to be damaged.
                let is_given = (givens[at] && !is_empty) || [side + 1, 2 * side + 2].contains(&at);
                digits[(row % height * width + row / height + column) % side] * u8::from(is_given)
            };
            let values = (0..side * side).map(value).collect();
            Sample { form, values }
        })
    })
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    /// A given has become a character that is no digit.
    Stray,
    /// A given has gone, with the separator before it.
    LostCell,
    LostRow,
}

/// The text of a 9×9 with one fault, in the second or third row.
fn damaged(sample: &Sample, damage: Damage) -> String {
    let text = sample.text();
    let mut other = sample.clone();
    other.values[20] = other.values[20] % 9 + 1;
    let other = other.text();
    let mut pairs = text.char_indices().zip(other.chars());
    let is_changed = |&((_, own), other): &((usize, char), char)| own != other;
    let ((at, given), _) = pairs.find(is_changed).unwrap();
    let (before, after) = (&text[..at], &text[at + given.len_utf8()..]);
    match (damage, before.rsplit_once('\n'), after.split_once('\n')) {
        (Damage::Stray, ..) => format!("{before}§{after}"),
        (Damage::LostRow, Some((above, _)), Some((_, below))) => format!("{above}\n{below}"),
        _ if FORMS[sample.form].name == "framed spaces" => format!("{before}§{after}"),
        _ if FORMS[sample.form].name == "f-puzzles" => format!("{before}{after}"),
        _ => {
            let before = before.trim_end_matches(' ');
            let is_field = FORMS[sample.form].name == "Markdown";
            let is_delimiter = |c| c == ',' || c == '\t' || (c == '|' && is_field);
            format!(
                "{}{after}",
                before.strip_suffix(is_delimiter).unwrap_or(before)
            )
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_sound_record_comes_back_and_the_damaged_one_is_one_error(
        samples in prop::collection::vec(
            (sample(), select(&["\n\n", "\n\n\n", "\nPuzzle 7\n", "\n\nMonday, hard\n\n", "\n# note\n"][..])),
            1..6,
        ),
        bad in sample().prop_filter("a 9×9", |sample| sample.values.len() == 81),
        damage in select(&[Damage::Stray, Damage::LostCell, Damage::LostRow][..]),
        place in any::<Index>(),
        ending in select(&["\n", "\r\n"][..]),
    ) {
        let mut texts = Vec::from_iter(samples.iter().map(|(sample, gap)| sample.text() + gap));
        let mut expected = Vec::from_iter(samples.iter().map(|(s, _)| Some(s.values.clone())));
        let place = place.index(texts.len() + 1);
        texts.insert(place, damaged(&bad, damage) + samples[0].1);
        expected.insert(place, None);
        let text = texts.concat().replace('\n', ending);
        let records = Vec::from_iter(Reader::from_text(&text));
        let found = records.iter().map(|r| Some(r.as_ref().ok()?.to_puzzle().values().to_vec()));
        let told = crate::samples::describe(records.clone().into_iter());
        prop_assert!(found.eq(expected), "\n{text}\n{told:#?}");
    }
}

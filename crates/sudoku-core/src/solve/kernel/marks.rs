//! Candidates as plain bits.

/// All nine digits.
pub(super) const ALL: u16 = 0x1ff;

/// The candidates of each cell in reading order, with bit d for the digit d + 1.
pub(crate) type Marks = [u16; 81];

/// The candidates of a cell that holds `value`, 0 being a blank.
#[cfg_attr(not(unoptimised), inline(always))]
pub(crate) const fn candidates_of(value: u8) -> u16 {
    const TABLE: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    TABLE[value as usize % 16]
}

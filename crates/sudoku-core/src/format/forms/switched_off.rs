//! What stands in for a parser whose feature is off: an error that names the feature.

#[cfg(not(feature = "opensudoku"))]
pub(crate) mod open_sudoku {
    use alloc::vec::Vec;

    use crate::format::types::{Outcome, ReadError, ReadErrorKind};

    #[derive(Debug, Default)]
    pub(crate) struct Xml {
        reported: bool,
    }

    impl Xml {
        pub(crate) fn push(&mut self, number: u64, line: &str, out: &mut Vec<Outcome>) -> bool {
            if !core::mem::replace(&mut self.reported, true) {
                let kind = ReadErrorKind::Unsupported("XML without the feature `opensudoku`");
                out.push(Err(ReadError::new(number, kind)));
            }
            !line.contains("</opensudoku")
        }

        pub(crate) fn cut_off(self, _: &mut Vec<Outcome>) {}
    }
}

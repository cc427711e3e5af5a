//! What standard error is told about records that were read: warnings, and a change of symbols.

use sudoku_core::format::Warning;

use crate::shell::{Warnings, say};

/// The messages about one input. Each kind is said once.
#[derive(Debug)]
pub(super) struct Notices {
    name: String,
    warnings: Warnings<Warning>,
    has_named_symbols: bool,
}

impl Notices {
    pub(super) fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            warnings: Warnings::new(name),
            has_named_symbols: false,
        }
    }

    pub(super) fn warn(&mut self, line: u64, warning: Warning) {
        self.warnings.add(warning, line, message(warning));
    }

    /// The puzzle on `line` was printed in other symbols than its own, and nobody asked for that.
    pub(super) fn other_symbols(&mut self, line: u64) {
        if !std::mem::replace(&mut self.has_named_symbols, true) {
            say(format_args!(
                "{}, line {line}: digits are printed in the standard symbols; \
                 `--print-symbols input` prints the puzzle's own",
                self.name
            ));
        }
    }

    pub(super) fn finish(self) {
        self.warnings.finish();
    }
}

/// The warning, with the option that mends it.
pub(super) fn message(warning: Warning) -> String {
    match warning {
        Warning::NotUtf8 => format!("{warning}; name its encoding with --encoding"),
        Warning::VariantLink => format!("{warning}; add its rule with --rule"),
        _ => warning.to_string(),
    }
}

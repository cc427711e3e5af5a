//! Results to standard output and messages to standard error, clear of the progress bar.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use anstream::{AutoStream, ColorChoice};

use super::{Json, progress};

/// How results should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// The fixed form that scripts read.
    Plain,
    /// One JSON value a line.
    Json,
    /// For a person at a terminal. `colour` honours `NO_COLOR`.
    Pretty { colour: bool },
}

impl Style {
    /// The style that `--json` and the kind of standard output call for.
    pub(crate) fn new(json: Json) -> Self {
        if json.is_set() {
            Self::Json
        } else if io::stdout().is_terminal() {
            let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
            Self::Pretty { colour }
        } else {
            Self::Plain
        }
    }
}

/// Buffered standard output. A terminal gets each line at once.
///
/// End with `flush`, or a failure to write the last block goes unseen. Pass errors up with `?`:
/// a closed pipe is recognised at the exit, and ends the run quietly. Until the files that were
/// asked for are written, though, a closed pipe is no error, and what goes to it is dropped.
#[derive(Debug)]
pub(crate) struct Output {
    buffer: BufWriter<Device>,
}

impl Output {
    pub(crate) fn new() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let buffer = BufWriter::with_capacity(32 << 10, Device { is_terminal });
        Self { buffer }
    }

    /// Whether the reader of the results has gone, and the run goes on only for its files.
    pub(crate) fn is_closed() -> bool {
        IS_CLOSED.load(Relaxed)
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.write_all(bytes)?;
        if self.buffer.get_ref().is_terminal && bytes.ends_with(b"\n") {
            self.buffer.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.buffer.flush()
    }
}

#[derive(Debug)]
struct Device {
    is_terminal: bool,
}

impl Write for Device {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = if self.is_terminal {
            progress::suspend(|| AutoStream::always(io::stdout()).write_all(bytes))
        } else {
            io::stdout().write_all(bytes)
        };
        written.or_else(fail).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().or_else(fail)
    }
}

static FILES_TO_WRITE: AtomicUsize = AtomicUsize::new(0);
static IS_CLOSED: AtomicBool = AtomicBool::new(false);

pub(super) fn expect_files(count: usize) {
    FILES_TO_WRITE.store(count, Relaxed);
}

pub(super) fn file_written() {
    expect_files(FILES_TO_WRITE.load(Relaxed).saturating_sub(1));
}

fn fail(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::BrokenPipe && FILES_TO_WRITE.load(Relaxed) > 0 {
        IS_CLOSED.store(true, Relaxed);
        return Ok(());
    }
    let message = format!("cannot write the results: {error}");
    Err(io::Error::new(error.kind(), message))
}

/// Prints `puzzle: ` and the message on standard error.
pub(crate) fn say(message: impl Display) {
    let line = format!("puzzle: {message}\n");
    // With standard error closed there is nowhere left to complain, and the results still count.
    let _ = progress::suspend(|| io::stderr().write_all(line.as_bytes()));
}

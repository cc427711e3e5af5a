//! `--timeout` for work that cannot look at the clock, such as one huge multiplication.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::Instant;
use std::{mem, panic, thread};

use anyhow::Result;

use crate::shell::{Output, Status, Timeout, say};

/// Runs `work` until the time is up, and prints the whole lines that it has written by then.
///
/// Work that is late is left on its thread, to end with the process.
pub(super) fn within(
    timeout: Timeout,
    out: &mut Output,
    work: impl FnOnce(&mut dyn Write) -> Result<Status> + Send + 'static,
) -> Result<Status> {
    let Some(limit) = timeout.get() else {
        return work(out);
    };
    let (start, (sender, receiver)) = (Instant::now(), mpsc::sync_channel(1));
    let text = Vec::new();
    let worker = thread::Builder::new().spawn(|| work(&mut Lines { text, sender }))?;
    while let Some(left) = limit.checked_sub(start.elapsed()) {
        match receiver.recv_timeout(left) {
            Ok(lines) => out.write_all(&lines).and_then(|()| out.flush())?,
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => {
                return worker
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause));
            }
        }
    }
    say("stopped by --timeout");
    Ok(Status::Stopped)
}

/// Holds text back until it ends a line.
struct Lines {
    text: Vec<u8>,
    sender: SyncSender<Vec<u8>>,
}

impl Write for Lines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.text.extend(bytes);
        if bytes.ends_with(b"\n") {
            let lines = mem::take(&mut self.text);
            self.sender.send(lines).map_err(io::Error::other)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

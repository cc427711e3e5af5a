//! Sends the events of a run to the thread that iterates over them.

use alloc::string::String;
use std::sync::mpsc::{Receiver, Sender};
use std::thread;

use crate::RunError;
use crate::tools::Notice;

pub(super) type Message = thread::Result<Notice<String, String>>;

/// The running thread's end of the two channels.
pub(super) struct Reporter {
    pub(super) messages: Sender<Message>,
    pub(super) requests: Receiver<()>,
}

impl Reporter {
    /// Sends an event and waits. It fails once the iterator has gone, so no one sees the error.
    pub(super) fn report(&self, notice: Notice<String, String>) -> Result<(), RunError> {
        let is_wanted = self.messages.send(Ok(notice)).is_ok() && self.requests.recv().is_ok();
        is_wanted.then_some(()).ok_or(RunError::TooManyCalls(0))
    }
}

//! What to tell someone whose search is going nowhere: how large it is, and what would help.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use magic_square::{Budget, Completer, Integer};

use crate::shell::say;

/// How long a search may go without an answer before there is advice.
const PATIENCE: Duration = Duration::from_secs(5);
/// The time that an estimate may take.
const ESTIMATE_TIME: Duration = Duration::from_millis(200);

/// No advice comes once this is dropped.
pub(super) struct Timer(#[expect(dead_code, reason = "dropping it wakes the watcher")] Sender<()>);

/// Runs `search`, and says `advice` if that takes long.
pub(super) fn watched<R>(
    advice: impl FnOnce() -> String + Send,
    search: impl FnOnce(Timer) -> R,
) -> R {
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        // Without a thread there is no advice, and the search still runs.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            if receiver.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                say(format_args!("still searching: {}", advice()));
            }
        });
        search(Timer(sender))
    })
}

/// The likely size of the completer's whole search, and then `remedies`.
pub(super) fn size_and<T: Integer, B: Clone>(
    completer: &Completer<T, B>,
    remedies: &str,
) -> String {
    let completer = completer
        .clone()
        .budget(&Budget::unlimited().timeout(ESTIMATE_TIME));
    let estimates = [1, 8, 64, 512, 4096]
        .into_iter()
        .map_while(|probes| completer.estimate(probes, 0).ok()?);
    // Few probes usually give too little, so the greatest figure is the best.
    match estimates.map(|estimate| estimate.nodes()).reduce(f64::max) {
        Some(nodes) if nodes < 1e9 => {
            format!("the whole search has an estimated {nodes:.0e} nodes or more; {remedies}")
        }
        Some(nodes) if nodes.is_finite() => format!(
            "the whole search has an estimated {nodes:.0e} nodes, or {} at a million a second; {remedies}",
            duration(nodes / 1e6)
        ),
        None if matches!(completer.estimate(1, 0), Ok(None)) => {
            format!("the whole search covers many sums, and --sum S chooses one; {remedies}")
        }
        _ => format!("the whole search is too large to estimate; {remedies}"),
    }
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..7200.0 => format!("{:.0} minutes", seconds / 60.0),
        ..172_800.0 => format!("{:.0} hours", seconds / 3600.0),
        ..6.3e7 => format!("{:.0} days", seconds / 86_400.0),
        _ => format!("{:.0e} years", seconds / 3.156e7),
    }
}

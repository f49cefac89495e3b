//! Putting Ctrl-C off until nothing would be left running or half written.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag};

/// The exit code where a signal comes between two guards.
const INTERRUPTED: i32 = 2;

/// Whether a signal ends the program at once, and whether one has come.
static FLAGS: LazyLock<[Arc<AtomicBool>; 2]> = LazyLock::new(|| {
    let [is_fatal, has_come] = [true, false].map(|value| Arc::new(value.into()));
    let signals = consts::TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain(heeds_hang_up().then_some(consts::SIGHUP));
    for signal in signals {
        // All still works without these, but for the clearing away.
        let _ = flag::register_conditional_shutdown(signal, INTERRUPTED, Arc::clone(&is_fatal));
        let _ = flag::register(signal, Arc::clone(&has_come));
    }
    [is_fatal, has_come]
});

/// Only Linux tells safe code whether it runs under `nohup`. Elsewhere a hang-up is left as it is.
#[cfg(unix)]
fn heeds_hang_up() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask & 1 == 0)
}

/// While one lives, a signal to end the program is only noted.
#[derive(Debug)]
pub struct SignalGuard {
    was_fatal: bool,
}

impl SignalGuard {
    /// Starts to put signals off.
    pub fn hold() -> Self {
        Self { was_fatal: FLAGS[0].swap(false, SeqCst) }
    }

    /// Whether such a signal has come.
    pub fn is_interrupted() -> bool {
        FLAGS[1].load(SeqCst)
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        FLAGS[0].store(self.was_fatal, SeqCst);
    }
}

//! Putting Ctrl-C off until nothing would be left running or half written.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

use super::Status;

struct Flags {
    /// Whether a signal ends the program at once.
    is_fatal: Arc<AtomicBool>,
    /// The signal that has come, or 0.
    received: Arc<AtomicUsize>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { is_fatal: Arc::new(true.into()), received: Arc::default() };
    for signal in signals() {
        // Without a handler all still works, but for the clearing away.
        let code = Status::Refused as i32;
        let _ = flag::register_conditional_shutdown(signal, code, Arc::clone(&flags.is_fatal));
        let _ = flag::register_usize(signal, Arc::clone(&flags.received), signal as usize);
    }
    flags
});

fn signals() -> Vec<i32> {
    #[cfg(unix)]
    if !is_under_nohup() {
        return [consts::TERM_SIGNALS, &[consts::SIGHUP]].concat();
    }
    consts::TERM_SIGNALS.to_vec()
}

/// Under `nohup`, a hang-up must stay ignored. Linux lists the signals that are. Elsewhere the only
/// sign is that standard output and standard error are both off the terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::{IsTerminal, stderr, stdout};

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (consts::SIGHUP - 1) & 1 == 1,
        None => !stdout().is_terminal() && !stderr().is_terminal(),
    }
}

/// While one of these lives, a signal to end the program is only noted.
#[derive(Debug)]
pub struct Deferral {
    was_fatal: bool,
}

/// Starts to put signals off.
pub fn defer() -> Deferral {
    Deferral { was_fatal: FLAGS.is_fatal.swap(false, SeqCst) }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        FLAGS.is_fatal.store(self.was_fatal, SeqCst);
    }
}

/// Whether a signal has been put off.
pub fn is_pending() -> bool {
    FLAGS.received.load(SeqCst) != 0
}

/// Dies of the signal that has been put off, if there is one, so that a shell's loop stops too.
pub fn die_if_pending() {
    if is_pending() {
        let _ = low_level::emulate_default_handler(FLAGS.received.load(SeqCst) as i32);
    }
}

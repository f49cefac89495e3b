//! Signs of life on a terminal, once work has taken a second.

use std::io::{IsTerminal, stderr};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// A spinner or bar on standard error, which is cleared when this is dropped.
#[derive(Debug)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// For work that is counted with [`add`](Self::add), towards `total` if that is known.
    pub fn counter(doing: &'static str, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{msg} [{bar:30}] {human_pos}/{human_len} ({elapsed}) {prefix}",
            None => "{spinner} {msg}: {human_pos} done ({elapsed})",
        };
        Self::start(doing, total, template)
    }

    /// Shows a spinner for as long as `work` takes.
    pub fn during<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
        let _spinner = Self::spinner(doing);
        work()
    }

    /// For work that is not counted.
    pub fn spinner(doing: &'static str) -> Self {
        Self::start(doing, None, "{spinner} {msg} ({elapsed})")
    }

    /// Counts `done` more.
    pub fn add(&self, done: u64) {
        if let Some(bar) = &self.0 {
            bar.inc(done);
        }
    }

    /// Says behind the bar how far the current item is.
    pub fn describe(&self, detail: String) {
        if let Some(bar) = &self.0 {
            bar.set_prefix(detail);
        }
    }

    /// Takes the bar off the screen while `print` writes whole lines.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn start(doing: &'static str, total: Option<u64>, template: &str) -> Self {
        if !stderr().is_terminal() {
            return Self(None);
        }
        let style = ProgressStyle::with_template(template).expect("the templates above are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "))
            .with_message(doing);
        let waiting = bar.downgrade();
        thread::spawn(move || {
            thread::sleep(DELAY);
            let Some(bar) = waiting.upgrade().filter(|bar| !bar.is_finished()) else { return };
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(TICK);
        });
        Self(Some(bar))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.0 {
            bar.finish_and_clear();
        }
    }
}

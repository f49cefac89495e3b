//! Signs of life on a terminal, once work has taken a second.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// A spinner or bar on standard error, which is cleared when this is dropped.
#[derive(Debug)]
pub struct Progress {
    bar: ProgressBar,
    /// Dropping the sender stops the thread.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// For work that is counted with [`add`](Self::add), towards `total` if that is known.
    pub fn counter(doing: &'static str, total: Option<u64>) -> Self {
        match total {
            Some(_) => Self::start(
                doing,
                total,
                "{msg} [{bar:30}] {human_pos}/{human_len} ({elapsed}) {prefix}",
            ),
            None => Self::start(doing, total, "{spinner} {msg}: {human_pos} done ({elapsed})"),
        }
    }

    /// Shows a spinner for as long as `work` takes.
    pub fn during<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
        let _spinner = Self::start(doing, None, "{spinner} {msg} ({elapsed})");
        work()
    }

    /// Counts `done` more.
    pub fn add(&self, done: u64) {
        self.bar.inc(done);
    }

    /// Says behind the bar how far the current item is.
    pub fn describe(&self, detail: String) {
        self.bar.set_prefix(detail);
    }

    /// Takes the bar off the screen while `print` writes whole lines.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    fn start(doing: &'static str, total: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates above are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "))
            .with_message(doing);
        let ticker = stderr().is_terminal().then(|| {
            let (bar, (stop, stopped)) = (bar.clone(), mpsc::channel());
            let goes_on_for =
                move |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            let tick = move || {
                if goes_on_for(PATIENCE) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while goes_on_for(TICK) {
                        bar.tick();
                    }
                }
            };
            (stop, thread::spawn(tick))
        });
        Self { bar, ticker }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}

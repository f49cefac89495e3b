//! Holding measurements against their targets.

use std::process::ExitCode;

/// Prints each measurement, and counts those that are past their limits.
#[derive(Default)]
pub(crate) struct Targets {
    missed: usize,
}

impl Targets {
    /// The text for a `measured` value that may be at most `limit`.
    pub(crate) fn at_most(&mut self, measured: f64, limit: f64, unit: &str) -> String {
        let text = format!("{measured:7.2} {unit} (at most {limit})");
        if measured <= limit {
            return text;
        }
        self.missed += 1;
        format!("{text} MISSED")
    }

    /// A benchmark fails if it has missed a target.
    pub(crate) fn finish(self) -> ExitCode {
        println!("Targets missed: {}", self.missed);
        if self.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

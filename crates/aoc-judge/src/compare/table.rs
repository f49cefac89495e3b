//! The rows on the terminal.

use std::path::PathBuf;

use aoc_common::text::printable;
use console::{Alignment, measure_text_width, pad_str};

use super::row::Row;

/// A longer name or command pushes the rest of its own row aside.
const MAX_NAME: usize = 60;
const COMMAND: usize = 24;

pub(super) struct Table {
    name_width: usize,
}

impl Table {
    pub(super) fn new(paths: &[PathBuf]) -> Self {
        let widths =
            paths.iter().map(|path| measure_text_width(&printable(&path.to_string_lossy())));
        Self { name_width: widths.max().unwrap_or(0).clamp("Solver".len(), MAX_NAME) }
    }

    pub(super) fn heading(&self) -> String {
        self.cells(["Solver", "Part 1", "Part 2", "Time", "× ours", "Run as", "Remark"])
    }

    pub(super) fn line(&self, row: &Row) -> String {
        let [one, two] = row.verdicts();
        let time = row
            .time()
            .map(|time| format!("{:.1} ms", time.as_secs_f64() * 1e3))
            .unwrap_or_default();
        let multiple =
            row.multiple_of_ours().map(|multiple| format!("{multiple:.1}")).unwrap_or_default();
        self.cells([&printable(&row.name), one, two, &time, &multiple, &row.command, &row.remark()])
    }

    fn cells(&self, [name, one, two, time, multiple, command, remark]: [&str; 7]) -> String {
        let name = pad_str(name, self.name_width, Alignment::Left, None);
        let command = pad_str(command, COMMAND, Alignment::Left, None);
        format!("{name}  {one:9}  {two:9}  {time:>10}  {multiple:>8}  {command}  {remark}")
            .trim_end()
            .into()
    }
}

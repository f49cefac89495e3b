//! A chart of one quantity against steps.

use std::fmt::Write;

use super::{Anchor, Canvas, Colour};

/// The most columns that a series keeps, however many steps it has.
const COLUMNS: u64 = 720;
const TERMINAL_SIZE: (usize, usize) = (64, 8);

/// A value for each step, kept as the highest in each of a fixed number of columns.
#[derive(Clone, Debug)]
pub struct Series {
    steps: u64,
    peaks: Vec<u64>,
}

impl Series {
    /// From runs of `(steps, value)` that add up to `steps`.
    pub fn new(steps: u64, runs: impl IntoIterator<Item = (u64, u64)>) -> Self {
        let steps = steps.max(1);
        let columns = steps.min(COLUMNS);
        let mut peaks = vec![0; columns as usize];
        let column = |step: u64| (step.min(steps - 1) * columns / steps) as usize;
        let mut start = 0;
        for (length, value) in runs.into_iter().filter(|&(length, _)| length > 0) {
            for peak in &mut peaks[column(start)..=column(start + length - 1)] {
                *peak = value.max(*peak);
            }
            start += length;
        }
        Self { steps, peaks }
    }

    /// The height that [`draw`](Self::draw) takes, labels included.
    pub const HEIGHT: f64 = 230.0;

    /// Draws bars across the canvas from `top` down. `colour` gives a value's colour.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        top: f64,
        [across, up]: [&str; 2],
        colour: impl Fn(u64) -> Colour,
    ) {
        let left = Canvas::MARGIN + 48.0;
        let bottom = top + Self::HEIGHT - 50.0;
        let width = canvas.inner_width() - 48.0;
        let height = bottom - top - 28.0;
        let steps = self.steps as f64;
        let highest = self.highest() as f64;
        let at = |step: f64, value: u64| {
            (left + width * step / steps, bottom - height * value as f64 / highest)
        };
        canvas.line_of_text(top + 6.0, 13.0, Colour::INK, up);
        canvas.rectangle((left, bottom - height), (width, height), 0.0, Colour::PANEL);
        for value in ticks(self.highest(), 5) {
            let (x, y) = at(0.0, value);
            canvas.line(&[(x, y), (x + width, y)], 0.6, Colour::LINE);
            canvas.text((x - 8.0, y), 12.0, Colour::MUTED, Anchor::End, &value.to_string());
        }
        for step in ticks(self.steps, 7) {
            let (x, y) = at(step as f64, 0);
            canvas.line(&[(x, y), (x, y + 7.0)], 1.0, Colour::MUTED);
            canvas.text((x, y + 18.0), 12.0, Colour::MUTED, Anchor::Middle, &step.to_string());
        }
        canvas.text((left + width, bottom + 38.0), 13.0, Colour::INK, Anchor::End, across);

        let mut column = 0;
        for run in self.peaks.chunk_by(|a, b| a == b) {
            let step = |column: usize| column as f64 * steps / self.peaks.len() as f64;
            let (x, y) = at(step(column), run[0]);
            let (end, _) = at(step(column + run.len()), 0);
            // Bars overlap a little so that no seams show, and reach below the axis so that 0 does.
            canvas.rectangle((x, y), (end - x + 0.6, bottom - y + 2.5), 0.0, colour(run[0]));
            column += run.len();
        }
    }

    /// The same chart in block characters.
    pub fn to_text(&self, [across, up]: [&str; 2], colour: impl Fn(u64) -> Colour) -> String {
        let columns = TERMINAL_SIZE.0.min(self.peaks.len());
        let rows = TERMINAL_SIZE.1 as u64;
        let edge = |column: usize| column * self.peaks.len() / columns;
        let peak =
            |column| self.peaks[edge(column)..edge(column + 1)].iter().copied().max().unwrap_or(0);
        let highest = self.highest();
        let mut text = format!("{up}\n");
        let indent = highest.to_string().len();
        for row in (0..rows).rev() {
            let label = if row == rows - 1 { highest.to_string() } else { String::new() };
            let _ = write!(text, "{label:>indent$} |");
            let eighths =
                |value: u64| (value * rows * 8).div_ceil(highest).saturating_sub(row * 8).min(8);
            for value in (0..columns).map(peak) {
                let block = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths(value) as usize];
                text += &colour(value).paint(block);
            }
            text.push('\n');
        }
        text + &format!("{:>indent$} +{} {} {across}\n", 0, "-".repeat(columns), self.steps)
    }

    fn highest(&self) -> u64 {
        self.peaks.iter().copied().fold(1, u64::max)
    }
}

/// Round numbers from 0 to `highest`, with at most `most` gaps between them.
fn ticks(highest: u64, most: u64) -> impl Iterator<Item = u64> {
    let mut round = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let gap = round.find(|gap| highest / gap <= most).unwrap_or(highest);
    (0..=highest / gap).map(move |tick| tick * gap)
}

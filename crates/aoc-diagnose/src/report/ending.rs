//! How a run ended, and where, in words.

use aoc_common::text::{excerpt, printable};

use super::Paragraph;
use crate::runner::{Ending, Obstacle, Output, Whereabouts};

impl Output {
    /// How it ended, in words that follow "it".
    pub fn ending_in_words(&self) -> Paragraph {
        let Self { stdout, stderr, .. } = &self.abridged();
        let last_words = if stderr.is_empty() { stdout } else { stderr };
        match &self.ending {
            Ending::Finished if last_words.is_empty() => "printed nothing.".into(),
            Ending::Finished => Paragraph::quoting("printed:", self.abridged().answer_text()),
            Ending::TimedOut(limit) => {
                format!("was stopped after {:.1} s.", limit.as_secs_f64()).into()
            }
            Ending::Crashed(status) => {
                Paragraph::quoting(format!("crashed with {status}."), last_words)
            }
            Ending::Blocked(Obstacle::Flood | Obstacle::Memory, text) => text.as_str().into(),
            Ending::Blocked(_, text) => Paragraph::quoting(text, last_words),
        }
    }

    /// Where it was when it was stopped, and with what variables, as far as that is known.
    pub fn whereabouts_in_words(&self) -> Vec<Paragraph> {
        let Some(Whereabouts { file, line, is_exact, function, source, variables }) =
            &self.whereabouts
        else {
            return Vec::new();
        };
        let mut paragraphs = Vec::new();
        // The message of a crash has its place.
        if self.was_stopped() {
            let inside = function
                .as_ref()
                .map(|name| format!(", in `{}`", excerpt(name)))
                .unwrap_or_default();
            let relation = if *is_exact { "at" } else { "below" };
            let text = format!(
                "When it was stopped, it was {relation} line {line} of {}{inside}:",
                printable(file)
            );
            paragraphs.push(Paragraph::quoting(text, &excerpt(source.trim())));
        }
        if !variables.is_empty() {
            let quote = variables.iter().map(|variable| excerpt(variable)).collect();
            paragraphs.push(Paragraph { text: "Its variables there:".into(), quote });
        }
        paragraphs
    }
}

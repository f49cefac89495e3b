//! What a solver's process did with one input.

use std::process::ExitStatus;
use std::sync::LazyLock;
use std::time::Duration;

use aoc_common::text::excerpt;
use itertools::Itertools;
use regex_lite::Regex;

use super::OUTPUT_LIMIT;

/// How many lines of a solver's own words are quoted from their start, and as many from their end.
/// Languages differ in where they put the cause of a crash.
const LINES_QUOTED: usize = 8;

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// By itself, with exit code 0.
    Finished,
    /// By itself, otherwise.
    Crashed(ExitStatus),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It was stopped at the [`OUTPUT_LIMIT`].
    Flooded,
}

#[derive(Clone, Debug)]
pub(crate) struct Execution {
    pub(crate) ending: Ending,
    /// From its start to its end.
    pub(crate) wall_time: Duration,
    /// The same without any build that came first.
    pub(crate) own_time: Duration,
    /// Without colour codes, and with paths as they are at home.
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    /// Whether it was seen to read standard input, or the file given for `{}`.
    pub(crate) read_direct_input: bool,
}

impl Execution {
    /// Where its answers are: on standard output, unless it ended well and left that empty.
    pub(crate) fn answer_text(&self) -> &str {
        let is_silent = self.ending == Ending::Finished && self.stdout.trim().is_empty();
        if is_silent { &self.stderr } else { &self.stdout }
    }

    /// Drops the middle of long output, once the answers have been read from it.
    pub(crate) fn abridge(&mut self) {
        self.stdout = abridged(&self.stdout);
        self.stderr = abridged(&self.stderr);
    }

    /// Whether it ended with a compiler's complaint. A compiler may have read the input, but no
    /// solver has.
    pub(crate) fn is_failed_build(&self) -> bool {
        static COMPLAINT: LazyLock<Regex> = LazyLock::new(|| {
            let file_and_line = r"^\S+[:(]\d+([:,]\d+)?\)?: (fatal )?error\b";
            let summary = r"^error: (could not compile|compilation failed)|^# command-line-arguments|^(Syntax|Indentation)Error";
            Regex::new(&format!("(?m){file_and_line}|{summary}")).expect("the pattern is valid")
        });
        let is_at_run_time = self.stderr.contains("Traceback") || self.stderr.contains("    at ");
        self.has_crashed() && !is_at_run_time && COMPLAINT.is_match(&self.stderr)
    }

    /// The line in which it complains that it may not write something, if it crashed over that.
    pub(crate) fn denied_write(&self) -> Option<&str> {
        let is_denial = |line: &&str| {
            let line = line.to_lowercase();
            ["permission denied", "permissiondenied", "eacces", "accessdenied"]
                .iter()
                .any(|it| line.contains(it))
        };
        // The shell says the same of a file that is no program.
        let could_not_start =
            matches!(self.ending, Ending::Crashed(status) if status.code() == Some(126));
        if !self.has_crashed() || could_not_start {
            return None;
        }
        self.stderr.lines().chain(self.stdout.lines()).find(is_denial)
    }

    pub(crate) fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Crashed(_))
    }

    /// How it broke off, in words that follow "it". `None` if it ended well.
    pub(crate) fn mishap(&self) -> Option<String> {
        match self.ending {
            Ending::Finished => None,
            Ending::TimedOut(limit) => {
                Some(format!("was stopped at the time limit of {limit:.1?}"))
            }
            Ending::Flooded => {
                Some(format!("passed the output limit of {} MiB: print less", OUTPUT_LIMIT >> 20))
            }
            Ending::Crashed(status) => Some(format!("crashed with {status}{}", self.last_words())),
        }
    }

    /// What it said as it crashed, and the flag that may help.
    fn last_words(&self) -> String {
        if self.denied_write().is_some() {
            let help = "It may write only in the copy of its project. To allow another folder, add --allow-writes DIR.";
            return format!("{}\n{help}", quoted(&self.stderr));
        }
        let mut words = quoted(&without_absolute_paths(&self.stderr));
        let stderr = self.stderr.to_lowercase();
        if stderr.contains("memory") || stderr.contains("bad_alloc") {
            words += "\nIts memory is limited. If it really needs more, add --memory SIZE.";
        }
        words
    }
}

/// A report may be handed to a student, and should not show where the teacher's tools lie.
fn without_absolute_paths(text: &str) -> String {
    static FOLDERS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?m)(^|[\s"'(]|file://)/(?:[^\s/"']+/)+"#).expect("the pattern is valid")
    });
    FOLDERS.replace_all(text, "${1}…/").into_owned()
}

/// Each line of `text` on a new line, behind a bar.
pub(crate) fn quoted(text: &str) -> String {
    abridged(text).lines().map(|line| format!("\n  | {line}")).collect()
}

fn abridged(text: &str) -> String {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    if lines.len() > 2 * LINES_QUOTED + 1 {
        lines.splice(LINES_QUOTED..lines.len() - LINES_QUOTED, ["…"]);
    }
    lines.into_iter().map(|line| excerpt(&line.replace('\t', "    "))).join("\n")
}

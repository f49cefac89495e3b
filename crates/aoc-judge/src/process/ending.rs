//! Whether a process ended by its own fault, or at something of ours.

use std::env;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::LazyLock;

use aoc_common::cli::shell_command;
use aoc_common::text::printable;
use aoc_diagnose::{Ending, Obstacle, Output};
use regex_lite::Regex;

use crate::pattern;
use crate::project::Project;

/// Only so many lines from the end of each stream can tell why a process ended.
const LAST_LINES: usize = 200;

static COMPILER_ERROR: LazyLock<Regex> = LazyLock::new(|| {
    let file_and_line = r"^\S+[:(]\d+([:,]\d+)?\)?: (fatal )?error\b|^collect2: error";
    let summary = r"^error: (could not compile|compilation failed|aborting due)|^# command-line-arguments|^(Syntax|Indentation|Tab)Error";
    pattern(&format!("(?m){file_and_line}|{summary}"))
});
static DISK_FULL: LazyLock<Regex> =
    LazyLock::new(|| pattern("(?i)no space left|ENOSPC|StorageFull|quota exceeded"));
static DENIED: LazyLock<Regex> =
    LazyLock::new(|| pattern("(?i)permission ?denied|EACCES|access ?denied|path .* is denied"));
static UNCONNECTED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "(?i)connection ?refused|ECONNREFUSED|(failed to|could not|couldn't) connect to|fetch failed|offline mode|--offline|GOPROXY=off|only-if-cached",
    )
});
static NETWORK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)urlopen|socket|proxy|\btcp\b|\bconnect\b|https?[:C]"));
static PATH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"["'`‘]([^"'`’]*[/.][^"'`’]*)["'`’]|(?:^|\s)([\w.]*/[^\s:,]+)"#));

/// What a process was kept from.
pub(super) struct Restrictions<'a> {
    pub(super) project: &'a Project,
    pub(super) limits_writing: bool,
    pub(super) closes_network: bool,
    /// Whether the command has a flag for that.
    pub(super) can_open_network: bool,
}

impl Restrictions<'_> {
    /// Fills in how a process ended that exited with `status`, after it had printed `output`.
    pub(super) fn explain(&self, status: ExitStatus, output: &mut Output) {
        // One that went on after a complaint was not ended by it.
        let count = if status.success() { 1 } else { LAST_LINES };
        let lines =
            [&output.stderr, &output.stdout].map(|text| text.trim_end().lines().rev().take(count));
        let lines: Vec<String> = lines.into_iter().flatten().map(excerpt_of_line).collect();
        let says = |words: &Regex| lines.iter().any(|line| words.is_match(line));
        let is_at_run_time =
            output.stderr.contains("Traceback") || output.stderr.contains("    at ");

        output.ending = if matches!(status.code(), Some(126 | 127)) && output.stdout.is_empty() {
            Ending::Blocked(Obstacle::Setup, "could not be started.".into())
        } else if says(&DISK_FULL) {
            output.advice = Some(format!("It seems that {}.", full_folder()));
            Ending::Blocked(Obstacle::FullDisk, "ran out of room.".into())
        } else if self.closes_network && (says(&UNCONNECTED) || (says(&DENIED) && says(&NETWORK))) {
            if self.can_open_network {
                output.advice =
                    Some("If it needs the network for something else, add --allow-network.".into());
            }
            let text =
                "was denied the network, so that it cannot send answers to our inputs to the site.";
            Ending::Blocked(Obstacle::Denial, text.into())
        } else if self.limits_writing && says(&DENIED) {
            output.advice = Some(self.how_to_allow_writes(&lines));
            Ending::Blocked(
                Obstacle::Denial,
                "was denied a file. It may write only in the copy of its project.".into(),
            )
        } else if status.success() {
            Ending::Finished
        } else if !is_at_run_time && says(&COMPILER_ERROR) {
            Ending::Blocked(Obstacle::Build, "could not be built.".into())
        } else {
            Ending::Crashed(status.to_string())
        };
    }

    fn how_to_allow_writes(&self, lines: &[String]) -> String {
        let last_path = |line: &String| {
            let found = PATH.captures_iter(line).last()?;
            Some(self.project.resolve(Path::new(found.get(1).or(found.get(2))?.as_str())))
        };
        let path = lines.iter().filter(|line| DENIED.is_match(line)).find_map(last_path);
        let folder = path.as_ref().and_then(|path| path.ancestors().find(|folder| folder.is_dir()));
        let folder = folder.map_or("DIR".into(), Path::to_string_lossy);
        format!("To let it write elsewhere, add {}", shell_command(["--allow-writes", &folder]))
    }
}

/// A line may be megabytes long.
fn excerpt_of_line(line: &str) -> String {
    line.chars().take(1000).collect()
}

/// Says which folder is full, and how to use another.
pub(crate) fn full_folder() -> String {
    let folder = printable(&env::temp_dir().to_string_lossy());
    format!(
        "the temporary folder {folder} is full. Make room there, or set TMPDIR to another folder"
    )
}

/// The ending of a `program` that the system would not start.
pub(super) fn not_started(program: &Path, error: &io::Error) -> Ending {
    let program = printable(&program.to_string_lossy());
    let text = match error.kind() {
        ErrorKind::NotFound => {
            format!("needs `{program}`, which is not installed or not on PATH.")
        }
        _ => format!("could not be started: {program}: {error}."),
    };
    Ending::Blocked(Obstacle::Setup, text)
}

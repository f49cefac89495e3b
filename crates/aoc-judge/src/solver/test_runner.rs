//! Commands that run tests. Their own words are no answers, and a test that fails is no crash.

use std::ffi::OsString;
use std::path::Path;

use aoc_diagnose::{Ending, Obstacle, Output};
use itertools::Itertools;

use crate::pattern;

pub(super) struct TestRunner {
    /// One of these stands in its command.
    commands: &'static [&'static str],
    /// What it prints by itself.
    own_words: &'static str,
    /// How to see what the tests print.
    pub(super) advice: &'static str,
}

const ALL: [TestRunner; 4] = [
    TestRunner {
        commands: &["pytest", "py.test"],
        own_words: r"(?m)^(=+ .*|(platform|cachedir|rootdir|configfile|plugins|collecting|hypothesis)\b.*|\S+::\S+ )|(PASSED|FAILED|ERROR|SKIPPED)( +\[.*)?$",
        advice: "Print the answers in a test, and add -s so that pytest shows them.",
    },
    TestRunner {
        commands: &["cargo test", "cargo t"],
        own_words: r"(?m)^(failures:\n(?s:.*?)^test result: .*|running \d+ tests?|test result: .*|test \S+ \.\.\. )",
        advice: "Print the answers in a test, and add `-- --nocapture` so that Cargo shows them.",
    },
    TestRunner {
        commands: &["go test"],
        own_words: r"(?m)^(=== RUN|--- (FAIL|PASS)|ok\s|FAIL|PASS|exit status|\s+\S+_test\.go:).*",
        advice: "Print the answers in a test, and add -v so that Go shows them.",
    },
    TestRunner {
        commands: &[
            "unittest",
            "jest",
            "npm test",
            "mvn test",
            "gradle test",
            "dotnet test",
            "cargo nextest",
        ],
        own_words: "^$",
        advice: "Print the answers, as in `Part 1: 23`, and have the runner show what tests print.",
    },
];

impl TestRunner {
    pub(super) fn of(command: &[OsString]) -> Option<&'static Self> {
        // A shell's script is one word.
        let words = command.iter().filter_map(|word| word.to_str()).flat_map(str::split_whitespace);
        let words = words.filter_map(|word| Path::new(word).file_name()?.to_str()).join(" ");
        let is_named = |name: &&str| format!(" {words} ").contains(&format!(" {name} "));
        ALL.iter().find(|runner| runner.commands.iter().any(is_named))
    }

    /// Leaves in `output` what the tests themselves printed.
    pub(super) fn take_out_of(&self, output: &mut Output) {
        output.stdout = pattern(self.own_words).replace_all(&output.stdout, "").into_owned();
        match output.ending {
            Ending::Crashed(_) => {
                output.ending = Ending::Blocked(Obstacle::Tests, "had a failing test.".into());
            }
            Ending::Finished => output.stderr.clear(),
            Ending::TimedOut(_) | Ending::Blocked(..) => {}
        }
    }
}

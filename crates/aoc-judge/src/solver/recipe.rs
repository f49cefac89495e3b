//! How a solver is built and started.

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::SystemTime;

use aoc_common::answer::Part;
use aoc_diagnose::{Ending, Obstacle, Output};
use itertools::Itertools;

use crate::pattern;
use crate::process::{self, Launch, Launcher};
use crate::project::Project;

#[derive(Clone, Debug)]
pub(crate) enum Recipe {
    /// By the user's own command, which is run as it is.
    Typed(Vec<OsString>),
    /// By commands that were found from its files, so that we may add an argument. There is one program, or
    /// one for each part.
    Found(Vec<Program>),
}

#[derive(Clone, Debug)]
pub(crate) struct Program {
    /// The ways to build it, which are tried in order. A script has none.
    pub(crate) builds: Vec<Vec<OsString>>,
    pub(crate) run: Vec<OsString>,
    /// Whether its build chooses the program's name, so that `run` is only a guess.
    pub(crate) is_named_by_its_build: bool,
}

impl Recipe {
    /// The first of the [`commands`](Self::commands).
    pub(crate) fn command(&self) -> &[OsString] {
        match self {
            Self::Typed(run) => run,
            Self::Found(programs) => &programs[0].run,
        }
    }

    /// What is started for one input.
    pub(super) fn commands(&self) -> Vec<Vec<OsString>> {
        match self {
            Self::Typed(run) => vec![run.clone()],
            Self::Found(programs) => {
                programs.iter().map(|program| program.run.clone()).dedup().collect()
            }
        }
    }

    /// Whether the command has a gap for the input's path.
    pub(crate) fn takes_a_path(&self) -> bool {
        self.command().iter().any(|word| word == "{}")
    }
}

impl Program {
    /// Keeps the first way to build it that works. If none does, this is what came of the first. A build may
    /// download what it needs.
    pub(super) fn build(&mut self, launcher: &mut Launcher, project: &Project) -> Output {
        let mut first_failure = None;
        for words in self.builds.clone() {
            let started = SystemTime::now() - std::time::Duration::from_millis(20);
            let launch = Launch {
                words: words.clone(),
                stdin: Stdio::null(),
                limit: process::MAX_BUILD_TIME,
                counts_own_time: false,
                may_connect: true,
            };
            let output = launcher.run(project, launch);
            if output.has_finished() {
                self.builds = vec![words];
                if self.is_named_by_its_build {
                    self.find_name(project, started);
                }
                return output;
            }
            first_failure.get_or_insert(output);
        }
        first_failure.map(as_failed_build).unwrap_or_default()
    }

    /// It is the guess if that has been built since `started`, and else the last program that has.
    fn find_name(&mut self, project: &Project, started: SystemTime) {
        let folder = project.working_folder();
        let products = process::products(&folder, started);
        let mut names = products
            .iter()
            .filter_map(|path| Some(Path::new(".").join(path.strip_prefix(&folder).ok()?)));
        let guessed = Path::new(&self.run[0]).file_name();
        if let Some(name) =
            names.clone().find(|name| name.file_name() == guessed).or_else(|| names.next())
        {
            self.run = vec![name.into()];
        }
    }
}

/// With what the compiler printed from its first error on.
fn as_failed_build(mut output: Output) -> Output {
    if matches!(output.ending, Ending::Crashed(_) | Ending::TimedOut(_)) {
        output.ending = Ending::Blocked(Obstacle::Build, "could not be built.".into());
    }
    if let Some(error) = pattern(r"(?m)^.*(\berror\b|undefined reference).*$").find(&output.stderr)
    {
        output.stderr = output.stderr.split_off(error.start());
    }
    output
}

/// The `outputs` of one program for each part as those of one solver, each under its part's label.
pub(super) fn as_one(outputs: Vec<Output>) -> Output {
    let [one, two] = match <[Output; 2]>::try_from(outputs) {
        Ok(pair) => pair,
        Err(mut only) => return only.remove(0),
    };
    // Part 2 may import part 1, which then prints again.
    let second = two
        .stdout
        .strip_prefix(&one.stdout)
        .filter(|rest| !rest.trim().is_empty())
        .unwrap_or(&two.stdout);
    Output {
        stdout: format!("Part {}\n{}\nPart {}\n{second}", Part::One, one.stdout, Part::Two),
        elapsed: one.elapsed + two.elapsed,
        building: one.building + two.building,
        has_read_input: one.has_read_input.max(two.has_read_input),
        has_read_empty_stdin: one.has_read_empty_stdin || two.has_read_empty_stdin,
        ..if one.has_finished() { two.clone() } else { one.clone() }
    }
}

//! Running the solver once, within limits.
//!
//! Its input and output are files, not pipes. So it cannot block the judge by not reading, and a
//! process that it leaves behind cannot keep the judge waiting.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::Judge;
use super::cases::Exercise;
use super::copy::FolderCopy;
use super::form::Form;
use super::tokens::{Tokens, excerpt};
use crate::cli::Failure;
use crate::cli::interrupt::{self, Scratch};
use crate::input;

/// For standard output and for standard error, each.
pub(super) const OUTPUT_LIMIT: u64 = 16 << 20;
/// The first run in a copy may have to build. It gets this much more time, and again for as long as
/// new files appear.
const BUILD_TIME: Duration = Duration::from_secs(30);
const MOST_BUILD_TIMES: u32 = 20;
const FILE_MARK: &str = "{}";

/// How a run ended.
pub(super) enum Exit {
    Finished,
    Crashed { status: ExitStatus, errors: String },
    TimedOut(Duration),
    Flooded,
}

pub(super) struct Run {
    pub(super) exit: Exit,
    pub(super) elapsed: Duration,
    pub(super) tokens: Tokens,
    /// A little of what it printed.
    pub(super) excerpt: String,
}

pub(super) struct Runner<'a> {
    command: &'a [OsString],
    scratch: Scratch,
    copy: Option<FolderCopy>,
    may_build: bool,
    form: Form,
}

impl<'a> Runner<'a> {
    pub(super) fn new(options: &'a Judge, own: Option<&Exercise>) -> Result<Self, Failure> {
        let scratch = std::path::absolute(std::env::temp_dir())
            .and_then(|parent| Scratch::new_in(&parent))
            .map_err(no_scratch)?;
        let copy = FolderCopy::new(options, scratch.path())?;
        let form = own.map_or(Form::default(), |own| Form::of(&own.input));
        Ok(Self { command: &options.command, scratch, may_build: copy.is_some(), copy, form })
    }

    pub(super) fn run(&mut self, input: &[u8], timeout: Duration) -> Result<Run, Failure> {
        let mut command = self.prepare(&self.form.apply(input)).map_err(no_scratch)?;
        let started = Instant::now();
        let mut child = interrupt::start(&mut command).map_err(|error| {
            let cause = format!("{} cannot be run: {error}", self.command[0].display());
            Failure::new(
                cause,
                "give the program and its arguments as separate words: there is no shell",
            )
        })?;
        let mut status = self.wait(&mut child, timeout);
        let is_first = std::mem::take(&mut self.may_build);
        if let Some(copy) = self.copy.as_ref().filter(|_| is_first) {
            let mut files = 0;
            for _ in 0..MOST_BUILD_TIMES {
                if status.is_none() && std::mem::replace(&mut files, copy.count_files()) != files {
                    status = self.wait(&mut child, BUILD_TIME);
                }
            }
        }
        let elapsed = started.elapsed();
        interrupt::end(child);
        if is_first && status.is_some() && elapsed > timeout {
            return self.run(input, timeout);
        }

        let [output, errors] = ["out", "err"].map(|name| {
            input::decode(&input::load(&self.file(name)).unwrap_or_default()).into_owned()
        });
        let exit = match status {
            _ if self.has_flooded() => Exit::Flooded,
            None => Exit::TimedOut(timeout),
            Some(status) if status.success() => Exit::Finished,
            Some(status) => {
                let root = self.copy.as_ref().map_or(self.scratch.path(), |copy| &copy.root);
                Exit::Crashed {
                    status,
                    errors: excerpt(&errors.replace(&*root.to_string_lossy(), ".")),
                }
            }
        };
        let said = match exit {
            Exit::Flooded => "",
            Exit::Finished if output.trim().is_empty() => &errors,
            _ => &output,
        };
        Ok(Run {
            exit,
            elapsed,
            tokens: Tokens::new(said, input::decode(input).trim()),
            excerpt: excerpt(said),
        })
    }

    fn wait(&self, child: &mut Child, limit: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            let status = child.try_wait().ok().flatten();
            if status.is_some() || started.elapsed() > limit || self.has_flooded() {
                return status;
            }
            // Short runs are timed finely, and long ones cost little.
            std::thread::sleep((started.elapsed() / 50).min(Duration::from_millis(5)));
        }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn has_flooded(&self) -> bool {
        ["out", "err"]
            .iter()
            .any(|name| fs::metadata(self.file(name)).is_ok_and(|file| file.len() > OUTPUT_LIMIT))
    }

    fn prepare(&self, input: &[u8]) -> io::Result<Command> {
        let given = self.file("input.txt");
        interrupt::without_interruption(|| {
            fs::write(&given, input)?;
            let mut words = self.command.iter().enumerate().map(|(index, word)| match &self.copy {
                _ if word == FILE_MARK => given.clone().into(),
                Some(copy) => copy.word(word, index == 0, input),
                None => word.clone(),
            });
            let mut command = Command::new(words.next().unwrap_or_default());
            let takes_file = self.command.iter().any(|word| word == FILE_MARK);
            command
                .args(words)
                .stdin(if takes_file { Stdio::null() } else { File::open(&given)?.into() })
                .stdout(File::create(self.file("out"))?)
                .stderr(File::create(self.file("err"))?)
                // Part 1's answer is then seen even if part 2 has to be stopped.
                .env("PYTHONUNBUFFERED", "1");
            if let Some(copy) = &self.copy {
                copy.serve(input)?;
                // No cache may outlive a change of the source, and no build may land outside the copy.
                command
                    .current_dir(&copy.root)
                    .env("PWD", &copy.root)
                    .env("PYTHONDONTWRITEBYTECODE", "1")
                    .env_remove("CARGO_TARGET_DIR");
            }
            Ok(command)
        })
    }
}

pub(super) fn no_scratch(error: io::Error) -> Failure {
    Failure::new(format!("a temporary file cannot be made: {error}"), "check the temporary folder")
}

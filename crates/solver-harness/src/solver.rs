//! Running the solver once, within limits.
//!
//! Its input and output are files, not pipes. So it cannot block us by not reading, and a process
//! that it leaves behind cannot keep us waiting.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::copy::FolderCopy;
use crate::{Delivery, SignalGuard};

/// The most bytes on standard output and on standard error, each.
pub const OUTPUT_LIMIT: u64 = 16 << 20;
/// The first run in a copy may have to build. It gets this much more time if it has printed
/// nothing, and again for as long as new files appear.
const BUILD_TIME: Duration = Duration::from_secs(30);
const MAX_BUILD_TIMES: u32 = 20;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// By itself, with exit code 0.
    Finished,
    /// By itself, otherwise.
    Crashed(ExitStatus),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It was stopped at the [`OUTPUT_LIMIT`].
    Flooded,
}

/// What a solver did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub exit: Exit,
    /// How long it took.
    pub elapsed: Duration,
    /// Its standard output, without colour codes.
    pub output: String,
    /// Its standard error, with the paths of the user's folder for those of the copy.
    pub errors: String,
}

/// Someone's program. While this lives, Ctrl-C ends only a [`run`](Self::run).
#[derive(Debug)]
pub struct Solver {
    command: Vec<OsString>,
    copy: Option<FolderCopy>,
    may_build: bool,
    scratch: tempfile::TempDir,
    /// Dropped last, once the scratch folder is gone.
    _guard: SignalGuard,
}

impl Solver {
    /// Gets ready to run `command`, which is a program and its arguments, from the current folder.
    ///
    /// # Errors
    /// If the folder must be copied and cannot be, or `delivery` leads nowhere.
    pub fn new(command: &[OsString], delivery: Delivery) -> io::Result<Self> {
        let _guard = SignalGuard::hold();
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let scratch = builder.prefix("judge").tempdir_in(std::path::absolute(env::temp_dir())?)?;
        let copy = match &delivery {
            Delivery::Direct => None,
            _ => Some(FolderCopy::new(&env::current_dir()?, delivery.clone(), scratch.path())?),
        };
        if let (Delivery::Replace(text), Some(copy)) = (&delivery, &copy)
            && !copy.has_targets()
            && !command.iter().any(|word| word.to_string_lossy().contains(text))
        {
            return Err(io::Error::other(format!("`{text}` is in no text file of this folder")));
        }
        Ok(Self { command: command.into(), may_build: copy.is_some(), copy, scratch, _guard })
    }

    /// Runs it on `input`, and then ends all that is left of its process group.
    ///
    /// # Errors
    /// If it cannot be started, and with [`ErrorKind::Interrupted`] after Ctrl-C.
    pub fn run(&mut self, input: &[u8], timeout: Duration) -> io::Result<Run> {
        let mut command = CommandWrap::from(self.prepare(input)?);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut files = self.copy.as_ref().filter(|_| self.may_build).map(FolderCopy::count_files);
        let started = Instant::now();
        let mut child = command.spawn()?;
        let mut status = self.wait(&mut *child, timeout);
        for round in 0..if self.may_build { MAX_BUILD_TIMES } else { 0 } {
            let now = self.copy.as_ref().filter(|_| status.is_none()).map(FolderCopy::count_files);
            let is_building =
                std::mem::replace(&mut files, now) != now || (round == 0 && self.size("out") == 0);
            if status.is_none() && is_building {
                status = self.wait(&mut *child, BUILD_TIME);
            }
        }
        let elapsed = started.elapsed();
        let _ = child.kill();
        if SignalGuard::is_interrupted() {
            return Err(ErrorKind::Interrupted.into());
        } else if std::mem::take(&mut self.may_build) && status.is_some() && elapsed > timeout {
            return self.run(input, timeout);
        }
        let exit = match status {
            _ if self.has_flooded() => Exit::Flooded,
            None => Exit::TimedOut(timeout),
            Some(status) if status.success() => Exit::Finished,
            Some(status) => Exit::Crashed(status),
        };
        let [output, mut errors] = ["out", "err"].map(|name| {
            let file = (exit != Exit::Flooded).then(|| self.file(name));
            let bytes = file.and_then(|file| fs::read(file).ok()).unwrap_or_default();
            anstream::adapter::strip_str(&String::from_utf8_lossy(&bytes)).to_string()
        });
        if let Some(FolderCopy { home, root, .. }) = &self.copy {
            errors = errors.replace(&*root.to_string_lossy(), &home.to_string_lossy());
        }
        Ok(Run { exit, elapsed, output, errors })
    }

    fn wait(&self, child: &mut dyn ChildWrapper, limit: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            let status = child.try_wait().ok().flatten();
            let must_stop = self.has_flooded() || SignalGuard::is_interrupted();
            if status.is_some() || must_stop || started.elapsed() > limit {
                return status;
            }
            // Short runs are timed finely, and long ones cost little.
            thread::sleep((started.elapsed() / 50).min(Duration::from_millis(5)));
        }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn size(&self, name: &str) -> u64 {
        fs::metadata(self.file(name)).map_or(0, |file| file.len())
    }

    fn has_flooded(&self) -> bool {
        self.size("out").max(self.size("err")) > OUTPUT_LIMIT
    }

    fn prepare(&self, input: &[u8]) -> io::Result<Command> {
        let given = self.file("input.txt");
        fs::write(&given, input)?;
        let mut words = self.command.iter().enumerate().map(|(index, word)| match &self.copy {
            _ if word == "{}" => given.clone().into(),
            Some(copy) => copy.word(word, index == 0, input),
            None => word.clone(),
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        let takes_file = self.command.iter().any(|word| word == "{}");
        let stdin = if takes_file { Stdio::null() } else { File::open(&given)?.into() };
        command.args(words).stdin(stdin);
        command.stdout(File::create(self.file("out"))?).stderr(File::create(self.file("err"))?);
        // As on a terminal: any character can be printed, and part 1 is seen even if part 2 hangs.
        let python = [("PYTHONIOENCODING", "utf-8"), ("PYTHONUNBUFFERED", "1")];
        command.envs(python.into_iter().filter(|(name, _)| env::var_os(name).is_none()));
        if let Some(copy) = &self.copy {
            copy.serve(input)?;
            let folder = copy.root.join(&copy.inner);
            // No cache may outlive a change of the source, and no build may land outside the copy.
            // These variables beat any setting in Cargo's files.
            let copied = folder.ancestors().filter(|above| above.starts_with(&copy.root));
            let workspace = copied.filter(|above| above.join("Cargo.toml").exists()).last();
            let target = workspace.unwrap_or(&folder).join("target");
            command.current_dir(&folder).env("PWD", &folder).env("PYTHONDONTWRITEBYTECODE", "1");
            command.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        }
        Ok(command)
    }
}

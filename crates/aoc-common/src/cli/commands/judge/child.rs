//! Running the solver once, within limits.
//!
//! Its input and output are files, not pipes. So it cannot block the judge by not reading, and a
//! process that it leaves behind cannot keep the judge waiting.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::cli::Failure;
use crate::input;

/// For standard output and for standard error, each.
pub(super) const OUTPUT_LIMIT: u64 = 1 << 20;
const POLL: Duration = Duration::from_millis(2);
const FILE_MARK: &str = "{}";

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// How a run ended.
pub(super) enum Exit {
    Finished { output: String },
    Crashed { status: ExitStatus, errors: String },
    TimedOut(Duration),
    Flooded,
}

pub(super) struct Runner<'a> {
    command: &'a [OsString],
    timeout: Duration,
    scratch: &'a Path,
}

impl<'a> Runner<'a> {
    pub(super) fn new(command: &'a [OsString], timeout: Duration, scratch: &'a Path) -> Self {
        // The solver has a process group of its own, which Ctrl-C does not reach. Judging still
        // works without the handler.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        Self { command, timeout, scratch }
    }

    pub(super) fn run(&self, input: &[u8]) -> Result<Exit, Failure> {
        let folder = tempfile::tempdir_in(self.scratch).map_err(no_scratch)?;
        let [given, output, errors] =
            ["input.txt", "out", "err"].map(|name| folder.path().join(name));
        fs::write(&given, input).map_err(no_scratch)?;
        let mut command = self.command_for(&given, &output, &errors).map_err(no_scratch)?;
        let mut child = command.spawn().map_err(|error| {
            let cause = format!("{} cannot be run: {error}", self.command[0].display());
            Failure::new(
                cause,
                "give the program and its arguments as separate words: there is no shell",
            )
        })?;

        let started = Instant::now();
        let is_too_long = |path| fs::metadata(path).is_ok_and(|file| file.len() > OUTPUT_LIMIT);
        let has_flooded = || is_too_long(&output) || is_too_long(&errors);
        let status = loop {
            let status = child.try_wait().ok().flatten();
            let must_stop = started.elapsed() > self.timeout || INTERRUPTED.load(Ordering::Relaxed);
            if status.is_some() || must_stop || has_flooded() {
                break status;
            }
            std::thread::sleep(POLL);
        };
        end(&mut child);

        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(Failure::new("judging was interrupted", "the solver has been stopped"));
        }
        let text = |path| input::decode(&input::load(path).unwrap_or_default()).into_owned();
        Ok(match status {
            _ if has_flooded() => Exit::Flooded,
            None => Exit::TimedOut(self.timeout),
            Some(status) if status.success() => Exit::Finished { output: text(&output) },
            Some(status) => Exit::Crashed { status, errors: text(&errors) },
        })
    }

    fn command_for(&self, input: &Path, output: &Path, errors: &Path) -> io::Result<Command> {
        let arguments = &self.command[1..];
        let takes_file = arguments.iter().any(|argument| argument == FILE_MARK);
        let mut command = Command::new(&self.command[0]);
        command
            .args(
                arguments
                    .iter()
                    .map(|word| if word == FILE_MARK { input.as_os_str() } else { word }),
            )
            .stdin(if takes_file { Stdio::null() } else { File::open(input)?.into() })
            .stdout(File::create(output)?)
            .stderr(File::create(errors)?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(command)
    }
}

/// Ends the child and, on Unix, all that it started. Any of them may have ended already.
fn end(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    let _ = child.kill();
    let _ = child.wait();
}

pub(super) fn no_scratch(error: io::Error) -> Failure {
    Failure::new(format!("a temporary file cannot be made: {error}"), "check the temporary folder")
}

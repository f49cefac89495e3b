//! Running the solver once, in the copy of its project and within limits.

mod build;
mod capture;
mod environment;
mod execution;
mod orphans;
mod sandbox;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use aoc_common::cli::interrupt;
use capture::Capture;
pub(crate) use capture::OUTPUT_LIMIT;
pub(crate) use execution::{Ending, Execution, quoted};
use orphans::Orphanage;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::project::{self, Inlet, Project, Request};

/// The first run may be a build. It gets this long if it prints nothing, and this long again after
/// each new file, up to [`MAX_BUILD_TIME`].
const BUILD_TIME: Duration = Duration::from_secs(10);
const MAX_BUILD_TIME: Duration = Duration::from_secs(600);

/// What the user has said about running the solver.
pub(crate) struct Settings<'a> {
    pub(crate) command: &'a [OsString],
    pub(crate) input_file: Option<&'a Path>,
    pub(crate) also_writable: &'a [PathBuf],
    pub(crate) memory_bytes: u64,
    pub(crate) year: u32,
}

/// Someone's program. While this lives, Ctrl-C ends only a [`run`](Self::run).
#[derive(Debug)]
pub(crate) struct Solver {
    command: Vec<OsString>,
    project: Project,
    variables: Vec<(&'static str, OsString)>,
    writable: Vec<PathBuf>,
    memory_bytes: u64,
    /// The programs that its first run built. `None` before that run.
    products: Option<Vec<PathBuf>>,
    orphanage: Orphanage,
    scratch: tempfile::TempDir,
    /// Dropped last, once the scratch folder is gone.
    _deferral: interrupt::Deferral,
}

/// A process that has been started.
struct Running {
    child: Box<dyn ChildWrapper>,
    stdout: Capture,
    stderr: Capture,
    started: Instant,
    /// The same by the clock that files use.
    started_at: SystemTime,
}

impl Solver {
    /// Copies the project around the current folder.
    pub(crate) fn new(settings: &Settings<'_>) -> io::Result<Self> {
        let _deferral = interrupt::defer();
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let scratch = builder.prefix("judge").tempdir_in(std::path::absolute(env::temp_dir())?)?;
        let temporary = scratch.path().join("tmp");
        fs::create_dir(&temporary)?;

        let request = Request {
            current: &env::current_dir()?,
            command: settings.command,
            input_file: settings.input_file,
            year: settings.year,
            may_link: sandbox::is_available(),
        };
        let project = Project::copy(&request, scratch.path())?;
        let mut writable = sandbox::always_writable(project.home());
        writable.push(scratch.path().into());
        writable.extend_from_slice(settings.also_writable);
        Ok(Self {
            command: settings.command.into(),
            variables: environment::variables(&project, &temporary),
            project,
            writable,
            memory_bytes: settings.memory_bytes,
            products: None,
            orphanage: Orphanage::open(),
            scratch,
            _deferral,
        })
    }

    pub(crate) fn project(&self) -> &Project {
        &self.project
    }

    pub(crate) fn command(&self) -> &[OsString] {
        &self.command
    }

    /// Whether its first run built a program.
    pub(crate) fn has_built(&self) -> bool {
        self.products.as_ref().is_some_and(|products| !products.is_empty())
    }

    /// Runs it on `input`, which it gets through `inlet` and on standard input. No process of it is
    /// left afterwards. After Ctrl-C, the error is [`ErrorKind::Interrupted`].
    pub(crate) fn run(
        &mut self,
        inlet: &Inlet,
        input: &str,
        limit: Duration,
    ) -> io::Result<Execution> {
        let input_file = self.scratch.path().join("input.txt");
        fs::write(&input_file, input)?;
        inlet.fill(input, &self.project)?;
        for file in inlet.files().chain([input_file.as_path()]) {
            project::forget_reads(file);
        }
        let mut stdin = File::open(&input_file)?;
        let mut command = self.command_for(inlet, input, &input_file);
        if self.command.iter().any(|word| word == "{}") {
            command.stdin(std::process::Stdio::null());
        } else {
            command.stdin(stdin.try_clone()?);
        }

        let mut running = self.start(command)?;
        let status = self.wait(&mut running, limit);
        let wall_time = running.started.elapsed();
        let ended_at = SystemTime::now();
        let _ = running.child.kill();
        self.orphanage.end_all();
        if interrupt::is_pending() {
            return Err(ErrorKind::Interrupted.into());
        }

        let products = self
            .products
            .get_or_insert_with(|| build::products(self.project.root(), running.started_at));
        let built_at =
            products.iter().filter_map(|it| build::changed_after(it, running.started_at)).max();
        let own_time =
            built_at.and_then(|time| ended_at.duration_since(time).ok()).unwrap_or(wall_time);
        let printed = [running.stdout.finish(), running.stderr.finish()];
        let ending = match status {
            _ if printed.iter().any(|bytes| bytes.len() > OUTPUT_LIMIT) => Ending::Flooded,
            None => Ending::TimedOut(limit),
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(status),
        };
        let [stdout, stderr] = printed.map(|bytes| self.as_text(&bytes, &input_file));
        let read_direct_input = stdin.stream_position()? > 0 || project::was_read(&input_file);
        Ok(Execution { ending, wall_time, own_time, stdout, stderr, read_direct_input })
    }

    fn command_for(&self, inlet: &Inlet, input: &str, input_file: &Path) -> Command {
        let mut words = self.command.iter().map(|word| {
            inlet
                .command_word(word, input, input_file)
                .unwrap_or_else(|| self.project.command_word(word))
        });
        let folder = self.project.working_folder();
        let mut command = if cfg!(unix) {
            // Only `unsafe` code could set a child's limit. The shell sets it, and becomes the solver.
            let script = format!(
                "ulimit -d {} 2>/dev/null; ulimit -c 0; exec \"$@\"",
                self.memory_bytes >> 10
            );
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", &script, "judge"]);
            shell
        } else {
            let program = words.next().unwrap_or_default();
            Command::new(if folder.join(&program).is_file() {
                folder.join(program).into()
            } else {
                program
            })
        };
        command.args(words).current_dir(folder).envs(self.variables.iter().cloned());
        command
    }

    fn start(&self, mut command: Command) -> io::Result<Running> {
        let (stdout, their_stdout) = Capture::terminal()?;
        let (stderr, their_stderr) = Capture::pipe()?;
        command.stdout(their_stdout).stderr(their_stderr);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let started = Instant::now();
        let started_at = SystemTime::now();
        let (child, _) = sandbox::confined(&self.writable, move || command.spawn())?;
        Ok(Running { child: child?, stdout, stderr, started, started_at })
    }

    /// How the process ended, or `None` if it must be stopped.
    fn wait(&self, running: &mut Running, mut limit: Duration) -> Option<ExitStatus> {
        loop {
            // The wrapper would reap the whole group, and can lose the solver's own status then.
            if let Ok(Some(status)) = running.child.inner_mut().try_wait() {
                return Some(status);
            }
            let elapsed = running.started.elapsed();
            if elapsed > limit && self.products.is_none() {
                limit = limit.max(self.time_to_build(running));
            }
            let has_flooded =
                running.stdout.received().max(running.stderr.received()) > OUTPUT_LIMIT;
            if elapsed > limit || has_flooded || interrupt::is_pending() {
                return None;
            }
            // Short runs are timed finely, and long ones cost little.
            thread::sleep((elapsed / 50).min(Duration::from_millis(5)));
        }
    }

    /// How long from its start the first run may take, in case it is a build.
    fn time_to_build(&self, running: &mut Running) -> Duration {
        let last_new_file = build::last_new_file(self.scratch.path(), running.started_at);
        match last_new_file.and_then(|time| time.duration_since(running.started_at).ok()) {
            Some(so_far) => (so_far + 2 * BUILD_TIME).min(MAX_BUILD_TIME),
            None if running.stdout.received() == 0 => BUILD_TIME,
            None => Duration::ZERO,
        }
    }

    fn as_text(&self, printed: &[u8], input_file: &Path) -> String {
        let text = anstream::adapter::strip_str(&String::from_utf8_lossy(printed)).to_string();
        self.project.as_at_home(&text).replace(&*input_file.to_string_lossy(), "INPUT")
    }
}

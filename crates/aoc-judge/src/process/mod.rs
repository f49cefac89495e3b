//! Running one command in the copy of a project, within limits.

mod build;
mod capture;
mod ending;
mod environment;
mod family;
mod group;
mod sandbox;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use aoc_common::cli::interrupt;
use aoc_diagnose::{Ending, OUTPUT_LIMIT, Obstacle, Output};
pub(crate) use build::is_program;
use bytesize::ByteSize;
use capture::Capture;
use ending::Restrictions;
pub(crate) use ending::full_folder;
use family::Family;
use group::Group;
pub(crate) use sandbox::Enforcement;

use crate::project::Project;

/// How often the solver's memory is looked at, and whether it is still being built.
const CENSUS_INTERVAL: Duration = Duration::from_millis(20);
pub(crate) const MAX_BUILD_TIME: Duration = Duration::from_secs(600);

/// What the user allows a solver.
#[derive(Clone, Debug)]
pub(crate) struct Allowance {
    pub(crate) memory_bytes: u64,
    pub(crate) also_writable: Vec<PathBuf>,
    /// Whether the time limits are the user's own. Then no run gets time for a build that is only expected.
    pub(crate) has_fixed_time: bool,
}

/// One process to start.
pub(crate) struct Launch {
    pub(crate) words: Vec<OsString>,
    pub(crate) stdin: Stdio,
    pub(crate) limit: Duration,
    pub(crate) may_connect: bool,
}

/// Starts the processes of one solver. None of them is left after a [`run`](Self::run).
#[derive(Debug)]
pub(crate) struct Launcher {
    allowance: Allowance,
    variables: Vec<(&'static str, OsString)>,
    writable: Vec<PathBuf>,
    family: Family,
    /// The programs that the first run built. `None` before that run.
    products: Option<Vec<PathBuf>>,
    /// How long the last run spent on building.
    last_build: Duration,
}

/// A process that has been started.
struct Running {
    child: Group,
    stdout: Capture,
    stderr: Capture,
    started: Instant,
    /// The same by the clock that files use.
    started_at: SystemTime,
    /// When a compiler was last seen.
    compiling: Duration,
    enforcement: Enforcement,
}

impl Launcher {
    pub(crate) fn new(project: &Project, program: &Path, allowance: Allowance) -> Self {
        // A solver inherits this, and so leaves no core file when it crashes.
        #[cfg(unix)]
        {
            use rustix::process::{Resource, Rlimit, setrlimit};
            let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
        }
        let mut writable = sandbox::always_writable(project.home());
        writable.push(project.scratch_folder().into());
        writable.extend_from_slice(&allowance.also_writable);
        Self {
            variables: environment::variables(project, program, allowance.memory_bytes),
            allowance,
            writable,
            family: Family::new(),
            products: None,
            last_build: Duration::ZERO,
        }
    }

    /// After Ctrl-C, the process is stopped as if its time were up.
    pub(crate) fn run(&mut self, project: &Project, launch: Launch) -> Output {
        let (program, limit, may_connect) =
            (PathBuf::from(&launch.words[0]), launch.limit, launch.may_connect);
        let mut running = match self.start(project, launch) {
            Ok(running) => running,
            Err(error) => {
                return Output {
                    ending: ending::not_started(&program, &error),
                    ..Output::default()
                };
            }
        };
        let status = self.wait(project, &mut running, limit);
        let elapsed = running.started.elapsed();
        running.child.kill();
        self.family.end_all();
        self.last_build = self.time_spent_building(project, &running).min(elapsed);

        let printed = [running.stdout.finish(), running.stderr.finish()];
        let has_flooded = printed.iter().any(|bytes| bytes.len() > OUTPUT_LIMIT);
        let [stdout, stderr] = printed.map(|bytes| project.as_at_home(&plain_text(&bytes)));
        let mut output =
            Output { stdout, stderr, elapsed, building: self.last_build, ..Output::default() };
        let restrictions = Restrictions {
            project,
            limits_writing: running.enforcement != Enforcement::None,
            closes_network: !may_connect,
        };
        output.ending = match status {
            _ if has_flooded => Ending::flood(),
            Ok(status) => restrictions.ending(status, &output),
            Err(ending) => ending,
        };
        output
    }

    fn start(&self, project: &Project, launch: Launch) -> io::Result<Running> {
        let folder = project.working_folder();
        let (program, arguments) = (Path::new(&launch.words[0]), &launch.words[1..]);
        let is_a_path =
            program.components().count() > 1 || (cfg!(windows) && folder.join(program).is_file());
        let mut command =
            Command::new(if is_a_path { folder.join(program) } else { program.into() });
        command.args(arguments).current_dir(folder).envs(self.variables.iter().cloned());
        if !launch.may_connect {
            command.envs(environment::OFFLINE);
        }
        let (stdout, their_stdout) = Capture::terminal()?;
        let (stderr, their_stderr) = Capture::pipe()?;
        command.stdin(launch.stdin).stdout(their_stdout).stderr(their_stderr);

        let spawn = move || (Instant::now(), SystemTime::now(), Group::spawn(command));
        let ((started, started_at, child), enforcement) =
            sandbox::confined(&self.writable, launch.may_connect, spawn);
        Ok(Running {
            child: child?,
            stdout,
            stderr,
            started,
            started_at,
            compiling: Duration::ZERO,
            enforcement,
        })
    }

    /// How the process exited, or else why it must be stopped.
    fn wait(
        &self,
        project: &Project,
        running: &mut Running,
        limit: Duration,
    ) -> Result<ExitStatus, Ending> {
        let mut next_census = CENSUS_INTERVAL;
        let mut deadline = limit;
        loop {
            if let Ok(Some(status)) = running.child.try_wait() {
                return Ok(status);
            }
            let elapsed = running.started.elapsed();
            if elapsed >= next_census {
                let census = self.family.census(self.allowance.memory_bytes);
                if census.is_over_the_limit {
                    let size = ByteSize(self.allowance.memory_bytes);
                    let text = format!(
                        "passed the memory limit of {size}. If it really needs more, add --memory SIZE."
                    );
                    return Err(Ending::Blocked(Obstacle::Memory, text));
                }
                if census.is_building {
                    running.compiling = elapsed;
                }
                next_census = running.started.elapsed() + CENSUS_INTERVAL;
            }
            if elapsed > deadline {
                deadline =
                    limit.saturating_add(self.time_to_build(project, running).min(MAX_BUILD_TIME));
            }
            if elapsed > deadline || interrupt::is_pending() {
                return Err(Ending::TimedOut(limit));
            }
            if running.stdout.received().max(running.stderr.received()) > OUTPUT_LIMIT {
                return Err(Ending::flood());
            }
            // Short runs are timed finely, and long ones cost little.
            thread::sleep((elapsed / 100).min(Duration::from_millis(5)));
        }
    }

    /// The time that does not count towards the limit. A build by a tool that we do not know shows
    /// only by the files that it makes.
    fn time_to_build(&self, project: &Project, running: &Running) -> Duration {
        let by_other_signs = match self.products {
            Some(_) if self.allowance.has_fixed_time => Duration::ZERO,
            Some(_) => 2 * self.last_build,
            None => {
                running
                    .time_until(build::last_new_file(project.scratch_folder(), running.started_at))
                    * 2
            }
        };
        running.compiling.max(by_other_signs)
    }

    fn time_spent_building(&mut self, project: &Project, running: &Running) -> Duration {
        let start = running.started_at;
        let products = self.products.get_or_insert_with(|| build::products(project.root(), start));
        let built_at =
            products.iter().filter_map(|product| build::changed_after(product, start)).max();
        running.time_until(built_at).max(running.compiling)
    }
}

impl Running {
    fn time_until(&self, moment: Option<SystemTime>) -> Duration {
        moment.and_then(|moment| moment.duration_since(self.started_at).ok()).unwrap_or_default()
    }
}

/// Without colour codes, and without the JVM's remark on a variable of ours.
fn plain_text(printed: &[u8]) -> String {
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(printed)).to_string();
    text.split_inclusive('\n')
        .filter(|line| !line.starts_with("Picked up JAVA_TOOL_OPTIONS"))
        .collect()
}

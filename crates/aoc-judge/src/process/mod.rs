//! Running one command in the copy of a project, within limits.

mod build;
mod capture;
mod ending;
mod environment;
mod family;
mod group;
mod meter;
mod sandbox;
mod watchdog;
mod whereabouts;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use aoc_common::cli::interrupt;
use aoc_diagnose::{Ending, OUTPUT_LIMIT, Obstacle, Output, Whereabouts};
pub(crate) use build::{is_program, products};
use bytesize::ByteSize;
use capture::Capture;
use ending::Restrictions;
pub(crate) use ending::full_folder;
use family::Family;
use group::Group;
use meter::Meter;
pub(crate) use sandbox::Enforcement;
use watchdog::Watchdog;

use crate::project::Project;

/// How often the solver's memory is looked at, and whether it is still being built.
const CENSUS_INTERVAL: Duration = Duration::from_millis(20);
/// How long a runtime may take to say where it is.
const TIME_TO_TELL: Duration = Duration::from_millis(600);
/// A limit on the solver's own time holds by the clock too, at so many times its length.
const MAX_SLOWDOWN: u32 = 20;
pub(crate) const MAX_BUILD_TIME: Duration = Duration::from_secs(600);

/// What the user allows a solver.
#[derive(Clone, Debug)]
pub(crate) struct Allowance {
    pub(crate) memory_bytes: u64,
    pub(crate) also_writable: Vec<PathBuf>,
    /// Whether the time limits are the user's own. Then no run gets time for a build that is only expected.
    pub(crate) has_fixed_time: bool,
    /// Whether it may use the network on every input. `None` if the user is not offered that.
    pub(crate) network: Option<bool>,
}

/// One process to start.
pub(crate) struct Launch {
    pub(crate) words: Vec<OsString>,
    pub(crate) stdin: Stdio,
    pub(crate) limit: Duration,
    /// See [`Job::counts_own_time`](aoc_diagnose::Job::counts_own_time).
    pub(crate) counts_own_time: bool,
    pub(crate) may_connect: bool,
}

/// Starts the processes of one solver. None of them is left after a [`run`](Self::run).
#[derive(Debug)]
pub(crate) struct Launcher {
    allowance: Allowance,
    variables: Vec<(&'static str, OsString)>,
    writable: Vec<PathBuf>,
    watchdog: Watchdog,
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
    meter: Meter,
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
            // It comes first, so that it is no member of the family.
            watchdog: Watchdog::start(project.scratch_folder()),
            family: Family::new(),
            products: None,
            last_build: Duration::ZERO,
        }
    }

    /// After Ctrl-C, the process is stopped as if its time were up.
    pub(crate) fn run(&mut self, project: &Project, launch: Launch) -> Output {
        let Launch { limit, counts_own_time, may_connect, .. } = launch;
        let program = PathBuf::from(&launch.words[0]);
        let mut running = match self.start(project, launch) {
            Ok(running) => running,
            Err(error) => {
                return Output {
                    ending: ending::not_started(&program, &error),
                    ..Output::default()
                };
            }
        };
        self.watchdog.watch(Some(running.child.id()));
        let status = self.wait(project, &mut running, limit, counts_own_time);
        // What it prints when it is asked where it is is no part of its output.
        let mut lengths = [usize::MAX; 2];
        let mut whereabouts = None;
        if status.is_err() && !interrupt::is_pending() {
            lengths = [running.stdout.received(), running.stderr.received()];
            whereabouts = self.ask_where(project, &mut running, lengths);
        }
        let elapsed = running.started.elapsed();
        running.child.kill();
        self.family.end_all();
        self.watchdog.watch(None);
        self.last_build = self.time_spent_building(project, &running).min(elapsed);

        let mut printed = [running.stdout.finish(), running.stderr.finish()];
        for (bytes, length) in printed.iter_mut().zip(lengths) {
            bytes.truncate(length);
        }
        let has_flooded = printed.iter().any(|bytes| bytes.len() > OUTPUT_LIMIT);
        let [stdout, stderr] = printed.map(|bytes| project.as_at_home(&plain_text(&bytes)));
        let mut output = Output {
            stdout,
            stderr,
            elapsed,
            building: self.last_build,
            processor_time: running.meter.own_time().map(|_| running.meter.processor_time()),
            whereabouts,
            ..Output::default()
        };
        let restrictions = Restrictions {
            project,
            limits_writing: running.enforcement != Enforcement::None,
            closes_network: !may_connect,
            can_open_network: self.allowance.network.is_some(),
        };
        match status {
            _ if has_flooded => output.ending = Ending::flood(),
            Ok(status) => restrictions.explain(status, &mut output),
            Err(ending) => output.ending = ending,
        }
        if output.obstacle() == Some(Obstacle::Memory) {
            output.advice = Some("If it really needs more, add --memory SIZE.".into());
        }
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
            meter: Meter::default(),
            enforcement,
        })
    }

    /// How the process exited, or else why it must be stopped.
    fn wait(
        &self,
        project: &Project,
        running: &mut Running,
        limit: Duration,
        counts_own_time: bool,
    ) -> Result<ExitStatus, Ending> {
        let mut next_census = CENSUS_INTERVAL;
        let mut deadline = limit;
        loop {
            if let Ok(Some(status)) = running.child.try_wait() {
                return Ok(status);
            }
            let elapsed = running.started.elapsed();
            if elapsed >= next_census {
                let processes = self.family.members();
                if family::are_over(&processes, self.allowance.memory_bytes) {
                    let size = ByteSize(self.allowance.memory_bytes);
                    let text = format!("passed the memory limit of {size}.");
                    return Err(Ending::Blocked(Obstacle::Memory, text));
                }
                running.meter.read(&processes, elapsed, project.scratch_folder());
                next_census = running.started.elapsed() + CENSUS_INTERVAL;
            }
            let mut used = elapsed.saturating_sub(running.meter.compiling.min(MAX_BUILD_TIME));
            if counts_own_time && let Some(own) = running.meter.own_time() {
                used = own.max(used / MAX_SLOWDOWN);
            }
            if used > deadline {
                deadline = limit.saturating_add(
                    self.time_for_other_builds(project, running).min(MAX_BUILD_TIME),
                );
            }
            if used > deadline || interrupt::is_pending() {
                return Err(Ending::TimedOut(limit));
            }
            if running.stdout.received().max(running.stderr.received()) > OUTPUT_LIMIT {
                return Err(Ending::flood());
            }
            // Short runs are timed finely, and long ones cost little.
            thread::sleep((elapsed / 100).min(Duration::from_millis(5)));
        }
    }

    /// `lengths` are those of its two streams so far.
    fn ask_where(
        &self,
        project: &Project,
        running: &mut Running,
        lengths: [usize; 2],
    ) -> Option<Whereabouts> {
        let asked = Instant::now();
        let will_tell =
            self.family.members().iter().filter(|process| process.ask_where()).count() > 0;
        let mut trace = String::new();
        // A trace is whole once it has stopped growing.
        while will_tell && asked.elapsed() < TIME_TO_TELL {
            thread::sleep(CENSUS_INTERVAL);
            let now = running.stderr.text_from(lengths[1]) + &running.stdout.text_from(lengths[0]);
            if now == trace
                && let Some(found) =
                    whereabouts::in_trace(&project.as_at_home(&plain_text(now.as_bytes())), project)
            {
                return Some(found);
            }
            if now == trace && matches!(running.child.try_wait(), Ok(Some(_))) {
                break;
            }
            trace = now;
        }
        None
    }

    /// A build by a tool that we do not know shows only by the files that it makes. Its time does not count
    /// towards the limit either.
    fn time_for_other_builds(&self, project: &Project, running: &Running) -> Duration {
        let time = match self.products {
            Some(_) if self.allowance.has_fixed_time => Duration::ZERO,
            Some(_) => self.last_build,
            None => running
                .time_until(build::last_new_file(project.scratch_folder(), running.started_at)),
        };
        2 * time.saturating_sub(running.meter.compiling)
    }

    fn time_spent_building(&mut self, project: &Project, running: &Running) -> Duration {
        let start = running.started_at;
        let products = self.products.get_or_insert_with(|| build::products(project.root(), start));
        let built_at =
            products.iter().filter_map(|product| build::changed_after(product, start)).max();
        running.time_until(built_at).max(running.meter.compiling)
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

//! Someone's program, as the runner that the judge gets its runs from.

mod hindrances;
mod missed;
mod recipe;
mod test_runner;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::mem::take;
use std::path::{Path, PathBuf};

use aoc_common::cli::{Failure, interrupt};
use aoc_diagnose::{Belongings, Ending, InputMethod, Job, Obstacle, Output, Runner, is_data_file};
pub(crate) use hindrances::hindrances;
use itertools::Itertools;
pub(crate) use recipe::{Program, Recipe};
use test_runner::TestRunner;

use crate::process::{self, Allowance, Enforcement, Launch, Launcher};
use crate::project::{self, Project, Request, Scope, Serving};

/// All that is settled before a solver first runs.
pub(crate) struct Settings {
    pub(crate) recipe: Recipe,
    /// The puzzle's year and day.
    pub(crate) date: (u32, u32),
    /// Files that hold an input, but not the solver's.
    pub(crate) ignored: Vec<PathBuf>,
    pub(crate) allowance: Allowance,
    /// Files that are added to the copy, each after its name in the solver's folder.
    pub(crate) additions: Vec<(PathBuf, String)>,
}

pub(crate) struct Solver {
    settings: Settings,
    pub(crate) project: Project,
    launcher: Launcher,
    serving: Serving,
    /// Whether this file system records that a file was read.
    sees_reads: bool,
    /// The files of the copy that its build has read. `None` while it needs to be built.
    built_from: Option<Vec<PathBuf>>,
    /// Whether a run has found the disk full.
    pub(crate) has_run_out_of_room: bool,
    /// What has kept us from running it.
    error: Option<io::Error>,
}

impl Solver {
    /// Copies what lies in `scope`, for a solver that runs in the folder `current`.
    pub(crate) fn new(
        current: &Path,
        scope: Scope<'_>,
        settings: Settings,
    ) -> Result<Self, Failure> {
        let may_link = Enforcement::of_this_system() == Enforcement::Full;
        let request = Request { current, scope, year: settings.date.0, may_link };
        let mut project = Project::copy(&request).map_err(cannot_run)?;
        for (name, text) in &settings.additions {
            project.add(name, text).map_err(cannot_run)?;
        }
        let sample = project.input_file();
        fs::write(&sample, "x").map_err(cannot_run)?;
        fs::write(project.empty_file(), "").map_err(cannot_run)?;
        project::forget_reads(&sample);
        let program = Path::new(&settings.recipe.command()[0]);
        Ok(Self {
            sees_reads: fs::read(&sample).is_ok() && project::was_read(&sample),
            launcher: Launcher::new(&project, program, settings.allowance.clone()),
            settings,
            project,
            serving: Serving::default(),
            built_from: None,
            has_run_out_of_room: false,
            error: None,
        })
    }

    /// How it is started. Once it has been built, that is the way that worked.
    pub(crate) fn recipe(&self) -> &Recipe {
        &self.settings.recipe
    }

    /// Fails if a run could not be made, or was interrupted.
    pub(crate) fn check(&mut self) -> Result<(), Failure> {
        self.error.take().map_or(Ok(()), |error| Err(cannot_run(error)))
    }

    fn try_run(&mut self, job: Job<'_>) -> io::Result<Output> {
        match self.serve(job) {
            Ok(()) => {}
            Err(error) if is_full(&error) => return Err(error),
            Err(error) => {
                let ending = Ending::Blocked(
                    Obstacle::Setup,
                    format!("cannot be given its input there: {error}."),
                );
                return Ok(Output { ending, ..Output::default() });
            }
        }
        let may_always_connect = self.settings.allowance.network == Some(true);
        if !job.is_at_home {
            return self.build_and_start(job, may_always_connect);
        }

        self.project.copied_texts().for_each(|copy| project::forget_reads(&copy));
        // With no input in sight it may read an empty one, and must not send the site an answer to that.
        let is_typed = matches!(self.settings.recipe, Recipe::Typed(_));
        let has_data = self.belongings().files.iter().any(|name| is_data_file(name));
        let may_connect =
            may_always_connect || (is_typed && has_data && !self.settings.recipe.takes_a_path());
        let mut output = self.build_and_start(job, may_connect)?;
        let has_read_nothing = output.has_read_input != Some(true) && !output.has_read_empty_stdin;
        if is_typed
            && !may_connect
            && output.obstacle() == Some(Obstacle::Denial)
            && has_read_nothing
        {
            output = self.build_and_start(job, true)?;
        }
        let was_read = |name: &String| {
            project::was_read(&self.project.in_copy(&self.project.resolve(name.as_ref())))
        };
        output.opened = self.belongings().files.into_iter().filter(was_read).collect();
        output.missed = missed::files(&output, &self.project);
        Ok(output)
    }

    /// Puts the input in its place, and undoes what another method has changed.
    fn serve(&mut self, job: Job<'_>) -> io::Result<()> {
        if self.serving.method != *job.method {
            self.outdate_the_build();
            take(&mut self.serving).end(&self.project)?;
            self.serving = Serving::begin(job.method, &self.project)?;
        }
        self.outdate_the_build();
        self.serving.fill(job.input, &self.project)?;
        let is_given_our_file =
            matches!(job.method, InputMethod::Direct | InputMethod::PathArgument);
        fs::write(self.project.input_file(), if is_given_our_file { job.input } else { "" })?;
        self.serving.targets().for_each(project::forget_reads);
        Ok(())
    }

    fn outdate_the_build(&mut self) {
        let is_a_source = |sources: &[PathBuf], file: &Path| {
            !self.sees_reads || sources.iter().any(|source| source == file)
        };
        self.built_from
            .take_if(|sources| self.serving.changed_files().any(|file| is_a_source(sources, file)));
    }

    fn build_and_start(&mut self, job: Job<'_>, may_connect: bool) -> io::Result<Output> {
        let build = self.build();
        if !build.has_finished() {
            return Ok(build);
        }
        let mut outputs = Vec::new();
        for command in self.settings.recipe.commands() {
            outputs.push(self.start(&command, job, may_connect)?);
        }
        let mut output = recipe::as_one(outputs);
        output.elapsed += build.elapsed;
        output.building += build.elapsed;
        Ok(output)
    }

    fn start(
        &mut self,
        command: &[OsString],
        job: Job<'_>,
        may_connect: bool,
    ) -> io::Result<Output> {
        let input_file = self.project.input_file();
        let is_on_stdin = *job.method == InputMethod::Direct
            && !job.is_at_home
            && !self.settings.recipe.takes_a_path();
        let stdin_file = if is_on_stdin { input_file.clone() } else { self.project.empty_file() };
        project::forget_reads(&input_file);
        project::forget_reads(&stdin_file);
        let mut stdin = File::open(&stdin_file)?;
        let launch = Launch {
            words: self.words_for(command, job),
            stdin: stdin.try_clone()?.into(),
            limit: job.limit,
            counts_own_time: job.counts_own_time,
            may_connect,
        };
        let mut output = self.launcher.run(&self.project, launch);
        if let Some(runner) = TestRunner::of(command) {
            runner.take_out_of(&mut output);
        }

        let has_read = match job.method {
            InputMethod::Direct | InputMethod::PathArgument => {
                Some(stdin.stream_position()? > 0 || project::was_read(&input_file))
            }
            InputMethod::File(_) | InputMethod::Embedded { .. } => {
                Some(self.serving.targets().any(project::was_read))
            }
            // The word may stand in its command.
            InputMethod::Replace(_) | InputMethod::TextArgument => None,
        };
        output.has_read_input = has_read.filter(|&has_read| has_read || self.sees_reads);
        output.has_read_empty_stdin = !is_on_stdin && project::was_read(&stdin_file);
        Ok(output)
    }

    /// Runs the recipe's own builds, if they are due.
    fn build(&mut self) -> Output {
        let mut output = Output::default();
        let (Recipe::Found(programs), None) = (&mut self.settings.recipe, &self.built_from) else {
            return output;
        };
        let mut files = self
            .project
            .copied_texts()
            .chain(self.serving.targets().map(PathBuf::from))
            .collect_vec();
        files.iter().for_each(|file| project::forget_reads(file));
        for program in programs {
            let built = program.build(&mut self.launcher, &self.project);
            if !built.has_finished() {
                return built;
            }
            output.elapsed += built.elapsed;
        }
        files.retain(|file| project::was_read(file));
        self.built_from = Some(files);
        output
    }

    fn words_for(&self, command: &[OsString], job: Job<'_>) -> Vec<OsString> {
        let project = &self.project;
        let word_for = |word: &OsString| match (job.method, word.to_str()) {
            (_, Some("{}")) => project.input_file().into(),
            (InputMethod::File(file), Some(path))
                if project.resolve(path.as_ref()) == project.resolve(file.as_ref()) =>
            {
                project.mirror(&project.resolve(path.as_ref())).into()
            }
            (InputMethod::Replace(old), Some(text))
                if text.contains(old) && !project.resolve(text.as_ref()).exists() =>
            {
                text.replace(old, job.input.trim()).into()
            }
            _ => project.command_word(word),
        };
        let mut words = Vec::new();
        // As at the user's prompt, a script then needs no `#!` line.
        if cfg!(unix) && matches!(self.settings.recipe, Recipe::Typed(_)) {
            words.extend(["/bin/sh", "-c", r#"exec "$@""#, "judge"].map(OsString::from));
        }
        words.extend(command.iter().map(word_for));
        match job.method {
            InputMethod::PathArgument => words.push(project.input_file().into()),
            InputMethod::TextArgument => words.push(job.input.trim_end().into()),
            _ => {}
        }
        words
    }
}

impl Runner for Solver {
    async fn run(&mut self, job: Job<'_>) -> Option<Output> {
        let mut result = self.try_run(job);
        self.has_run_out_of_room |=
            result.as_ref().is_ok_and(|output| output.obstacle() == Some(Obstacle::FullDisk));
        if interrupt::is_pending() {
            result = Err(ErrorKind::Interrupted.into());
        }
        result.map_err(|error| self.error = Some(error)).ok()
    }

    fn belongings(&self) -> Belongings {
        let day = self.settings.date.1.to_string();
        let files = self.project.text_files().iter().map(|file| self.project.name_of(file));
        let files = files.filter(|name| !self.settings.ignored.contains(&name.into()));
        let arguments = self.settings.recipe.command()[1..].iter().filter_map(|word| word.to_str());
        Belongings {
            files: files.sorted_by_key(|name| !name.contains(&day)).collect(),
            arguments: arguments.map(String::from).collect(),
            may_add_an_argument: matches!(self.settings.recipe, Recipe::Found(_)),
        }
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.project.in_copy(&self.project.resolve(name.as_ref()));
        if path.is_file() { project::read_text(&path) } else { None }
    }
}

pub(crate) fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

pub(crate) fn cannot_run(error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::Interrupted => Failure::interrupted(),
        _ if is_full(&error) => {
            Failure::new(process::full_folder(), "your solver runs in a copy of its project there")
        }
        _ => Failure::new(
            format!(
                "the solver's project cannot be copied to {}: {error}",
                std::env::temp_dir().display()
            ),
            "check that the project can be read, or set TMPDIR to a folder that you may write to",
        ),
    }
}

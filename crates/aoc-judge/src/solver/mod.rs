//! Someone's program, as the runner that the judge gets its runs from.

mod places;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::mem::take;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use aoc_common::cli::{Failure, interrupt};
use aoc_diagnose::{Ending, InputMethod, Job, Obstacle, Output, Place, Runner};
pub(crate) use places::Search;

use crate::process::{self, Allowance, Enforcement, Launch, Launcher};
use crate::project::{self, Project, Request, Scope, Serving};

/// How a solver is started.
#[derive(Clone, Debug)]
pub(crate) enum Recipe {
    /// By the user's own command, which is run as it is.
    Typed(Vec<OsString>),
    /// By commands that were found from its files, so that we may add an argument.
    Found { build: Option<Vec<OsString>>, run: Vec<OsString> },
}

impl Recipe {
    pub(crate) fn command(&self) -> &[OsString] {
        let (Self::Typed(run) | Self::Found { run, .. }) = self;
        run
    }
}

/// All that is settled before a solver first runs.
pub(crate) struct Settings {
    pub(crate) recipe: Recipe,
    pub(crate) search: Search,
    pub(crate) allowance: Allowance,
    pub(crate) may_always_connect: bool,
}

pub(crate) struct Solver {
    pub(crate) settings: Settings,
    pub(crate) project: Project,
    launcher: Launcher,
    serving: Serving,
    /// Whether this file system records that a file was read.
    sees_reads: bool,
    /// The files of the project that it read at home.
    read_at_home: Vec<PathBuf>,
    /// The files of the copy that its build has read. `None` while it needs to be built.
    built_from: Option<Vec<PathBuf>>,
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
        let request = Request { current, scope, year: settings.search.date.0, may_link };
        let project = Project::copy(&request).map_err(cannot_run)?;
        let sample = project.input_file();
        fs::write(&sample, "x").map_err(cannot_run)?;
        project::forget_reads(&sample);
        let program = Path::new(&settings.recipe.command()[0]);
        Ok(Self {
            sees_reads: fs::read(&sample).is_ok() && project::was_read(&sample),
            launcher: Launcher::new(&project, program, settings.allowance.clone()),
            settings,
            project,
            serving: Serving::default(),
            read_at_home: Vec::new(),
            built_from: None,
            error: None,
        })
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
        if !job.is_at_home {
            return self.build_and_start(job, self.settings.may_always_connect);
        }

        let copies: Vec<PathBuf> =
            self.project.text_files().iter().map(|file| self.project.in_copy(file)).collect();
        let has_own_input =
            !job.input.is_empty() || self.places(None).iter().any(|place| place.own.is_some());
        copies.iter().for_each(|copy| project::forget_reads(copy));
        // With no input in sight it may read our empty one, and must not send the site an answer to that.
        let is_typed = matches!(self.settings.recipe, Recipe::Typed(_));
        let may_connect = self.settings.may_always_connect || (is_typed && has_own_input);
        let mut output = self.build_and_start(job, may_connect)?;
        if is_typed
            && !may_connect
            && output.obstacle() == Some(Obstacle::Denial)
            && output.has_read_input != Some(true)
        {
            output = self.build_and_start(job, true)?;
        }
        let files = self.project.text_files().iter().zip(copies);
        self.read_at_home = files
            .filter(|(_, copy)| project::was_read(copy))
            .map(|(file, _)| file.clone())
            .collect();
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
        fs::write(self.project.input_file(), job.input)?;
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
        let input_file = self.project.input_file();
        project::forget_reads(&input_file);
        let mut stdin = File::open(&input_file)?;
        let takes_an_argument = self.settings.recipe.command().iter().any(|word| word == "{}")
            || matches!(job.method, InputMethod::PathArgument | InputMethod::TextArgument);
        let launch = Launch {
            words: self.words_for(job),
            stdin: if takes_an_argument { Stdio::null() } else { stdin.try_clone()?.into() },
            limit: job.limit,
            may_connect,
        };
        let mut output = self.launcher.run(&self.project, launch);
        output.elapsed += build.elapsed;
        output.building += build.elapsed;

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
        Ok(output)
    }

    /// Runs the recipe's own build, if that is due. It may download what it needs.
    fn build(&mut self) -> Output {
        let (Recipe::Found { build: Some(words), .. }, None) =
            (&self.settings.recipe, &self.built_from)
        else {
            return Output::default();
        };
        let copies = self.project.text_files().iter().map(|file| self.project.in_copy(file));
        let mut files: Vec<PathBuf> =
            copies.chain(self.serving.targets().map(PathBuf::from)).collect();
        files.iter().for_each(|file| project::forget_reads(file));
        let launch = Launch {
            words: words.clone(),
            stdin: Stdio::null(),
            limit: process::MAX_BUILD_TIME,
            may_connect: true,
        };
        let mut output = self.launcher.run(&self.project, launch);
        if let Ending::Crashed(_) | Ending::TimedOut(_) = output.ending {
            output.ending = Ending::Blocked(Obstacle::Setup, "could not be built:".into());
        }
        files.retain(|file| project::was_read(file));
        self.built_from = output.has_finished().then_some(files);
        output
    }

    fn words_for(&self, job: Job<'_>) -> Vec<OsString> {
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
        words.extend(self.settings.recipe.command().iter().map(word_for));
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
        let result =
            if interrupt::is_pending() { Ok(Output::default()) } else { self.try_run(job) };
        let result =
            if interrupt::is_pending() { Err(ErrorKind::Interrupted.into()) } else { result };
        result.map_err(|error| self.error = Some(error)).ok()
    }

    fn places(&mut self, at_home: Option<&Output>) -> Vec<Place> {
        self.likely_places(at_home)
    }
}

fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

fn cannot_run(error: io::Error) -> Failure {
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

//! Finding out by experiment how the solver gets its input.
//!
//! It runs once as it would at home. Then each candidate in turn gets a different case, until the
//! output follows.

use std::path::{Path, PathBuf};
use std::time::Duration;

use aoc_common::answer::Part;
use aoc_common::cli::Failure;
use aoc_common::text::{listed, printable};
use aoc_diagnose::{Case, Origin};
use itertools::Itertools;

use super::attempt::{Attempt, Bench, cannot_run};
use super::candidates::{self, Candidate};
use super::{Judge, own_case};
use crate::Day;
use crate::process::quoted;
use crate::project::{self, Delivery, Form, Inlet};

const MAX_CANDIDATES: usize = 6;
/// Where the first run gives no answer, this many tiny inputs may.
const TINY_TRIES: usize = 3;
const TINY_LIMIT: Duration = Duration::from_secs(3);
/// How much of the end of two outputs is compared. Before that may stand a build's messages.
const VALUES_COMPARED: usize = 8;

/// How the solver gets its input.
pub(super) struct Connection<I> {
    pub(super) inlet: Inlet,
    pub(super) form: Form,
    pub(super) own: Option<Case<I>>,
    /// The runs that showed it, which need not be made again.
    pub(super) attempts: Vec<Attempt<I>>,
}

pub(super) enum Discovery<I> {
    Connected(Box<Connection<I>>),
    /// The solver never got as far as its input, for the reason in this text.
    NotRun(String),
}

pub(super) struct Finder<'a, D: Day> {
    pub(super) day: &'a D,
    pub(super) options: &'a Judge,
    pub(super) bench: &'a mut Bench,
    /// What the flags say, if anything.
    pub(super) chosen: Option<Candidate>,
    /// The input that the user has named as their own.
    pub(super) named: Option<String>,
    /// The cases that will be judged. There is at least one.
    pub(super) cases: &'a [Case<D::Input>],
}

impl<D: Day> Finder<'_, D> {
    pub(super) fn run(mut self) -> Result<Discovery<D::Input>, Failure> {
        let direct = Candidate { delivery: Delivery::Direct, own: None, was_read: false };
        let mut first = self.chosen.clone().unwrap_or(direct);
        let connection = self.connect(&first)?;
        let (baseline, read) = self.run_as_at_home(&connection)?;
        if baseline.execution.is_failed_build() || baseline.execution.denied_write().is_some() {
            return Ok(Discovery::NotRun(did_not_start(&baseline)));
        }
        first.was_read = match first.delivery {
            Delivery::Direct => baseline.execution.read_direct_input,
            _ => {
                connection.inlet.files().any(project::was_read)
                    || connection.inlet.files().count() == 0
            }
        };

        let mut read_but_ignored = None;
        for candidate in self.in_order(first.clone(), &read) {
            let mut connection = if candidate.delivery == first.delivery {
                Connection { attempts: vec![baseline.clone()], ..self.connect(&candidate)? }
            } else if let Some(connection) = self.connect_at_home(&candidate, &baseline)? {
                connection
            } else {
                continue;
            };
            if self.output_follows(&mut connection, &baseline)? {
                return Ok(Discovery::Connected(Box::new(connection)));
            }
            connection.inlet.restore(self.bench.solver.project()).map_err(cannot_run)?;
            if candidate.was_read && candidate.is_only_the_input() {
                read_but_ignored.get_or_insert(connection);
            }
        }
        // To read the input and then do the same whatever it is, is the solver's own bug.
        Ok(match read_but_ignored {
            Some(connection) => Discovery::Connected(Box::new(connection)),
            None if baseline.execution.has_crashed() => Discovery::NotRun(did_not_start(&baseline)),
            None => Discovery::NotRun(self.not_reached(&baseline)),
        })
    }

    /// The first run, and the files of the project that it read.
    fn run_as_at_home(
        &mut self,
        connection: &Connection<D::Input>,
    ) -> Result<(Attempt<D::Input>, Vec<PathBuf>), Failure> {
        let project = self.bench.solver.project();
        let files = project
            .text_files()
            .iter()
            .map(|file| (file.clone(), project.in_copy(file)))
            .collect_vec();
        for (_, copy) in &files {
            project::forget_reads(copy);
        }
        let case = connection.own.as_ref().unwrap_or(&self.cases[0]);
        let limit = self.options.first_limit();
        let mut attempt =
            self.bench.attempt(&connection.inlet, connection.form, case.clone(), limit)?;
        let read = files
            .into_iter()
            .filter(|(_, copy)| project::was_read(copy))
            .map(|(file, _)| file)
            .collect();
        // What a build prints would make the next run differ.
        if self.bench.solver.has_built()
            && !attempt.has_timed_out()
            && !attempt.execution.is_failed_build()
        {
            attempt =
                self.bench.attempt(&connection.inlet, connection.form, case.clone(), limit)?;
        }
        Ok((attempt, read))
    }

    /// What was read comes first. Standard input, which is `first`, leads those like it.
    fn in_order(&self, first: Candidate, read: &[PathBuf]) -> Vec<Candidate> {
        let mut candidates = vec![first];
        if self.chosen.is_none() {
            candidates.extend(candidates::in_project(
                self.day,
                self.options,
                self.bench.solver.project(),
                read,
            ));
        }
        candidates.sort_by_key(|candidate| !candidate.was_read);
        if candidates.iter().any(|it| it.was_read && it.is_only_the_input()) {
            candidates.retain(|candidate| candidate.was_read);
        }
        candidates.truncate(MAX_CANDIDATES);
        candidates
    }

    fn connect(&self, candidate: &Candidate) -> Result<Connection<D::Input>, Failure> {
        let inlet = Inlet::new(candidate.delivery.clone(), self.bench.solver.project());
        let text = self.named.as_ref().or(candidate.own.as_ref());
        let own = text.map(|text| own_case(self.day, text, &candidate.delivery)).transpose()?;
        Ok(Connection {
            inlet,
            form: text.map_or(Form::default(), |text| Form::of(text)),
            own,
            attempts: Vec::new(),
        })
    }

    /// For a candidate that the `baseline` left as it is, so that it was a run on what stands there.
    /// `None` if that is no valid input, or if we cannot put an input there as the solver needs it.
    fn connect_at_home(
        &mut self,
        candidate: &Candidate,
        baseline: &Attempt<D::Input>,
    ) -> Result<Option<Connection<D::Input>>, Failure> {
        let mut connection = match self.connect(candidate) {
            Ok(connection) => connection,
            Err(failure) if candidate.was_read && candidate.is_only_the_input() => {
                return Err(failure);
            }
            Err(_) => return Ok(None),
        };
        let own = connection.own.clone().filter(|own| candidate.own.as_ref() == Some(&own.text));
        let Some(own) = own else { return Ok(Some(connection)) };
        if connection.inlet.is_unchanged_by(&own.text) {
            connection.attempts.push(Attempt { case: own, ..baseline.clone() });
            return Ok(Some(connection));
        }
        // We write the input in another way than the user did, and must not blame the solver for that.
        let limit = self.options.first_limit();
        let attempt = self.bench.attempt(&connection.inlet, connection.form, own, limit)?;
        if !does_as_at_home(&attempt, baseline) {
            connection.inlet.restore(self.bench.solver.project()).map_err(cannot_run)?;
            return Ok(None);
        }
        connection.attempts.push(attempt);
        Ok(Some(connection))
    }

    /// Serves other cases, and says whether the solver then does anything else than in the `baseline`.
    fn output_follows(
        &mut self,
        connection: &mut Connection<D::Input>,
        baseline: &Attempt<D::Input>,
    ) -> Result<bool, Failure> {
        let limit = self.options.first_limit();
        let is_new = |case: &&Case<D::Input>| {
            connection.attempts.iter().all(|it| it.case.expected != case.expected)
        };
        let mut trials = Vec::new();
        if !baseline.has_timed_out() {
            trials.extend(self.cases.iter().find(is_new).map(|case| (case.clone(), limit)));
        }
        let has_an_answer =
            baseline.values.iter().any(|it| !aoc_diagnose::is_placeholder(&it.answer));
        if trials.is_empty() || !baseline.has_finished() || !has_an_answer {
            trials
                .extend(Case::probes().take(TINY_TRIES).map(|case| (case, TINY_LIMIT.min(limit))));
        }
        for (case, limit) in trials {
            let attempt = self.bench.attempt(&connection.inlet, connection.form, case, limit)?;
            let differs = !behave_alike(&attempt, baseline);
            let has_timed_out = attempt.has_timed_out() && attempt.case.origin == Origin::Probe;
            connection.attempts.push(attempt);
            if differs || has_timed_out {
                return Ok(differs);
            }
        }
        Ok(false)
    }

    fn not_reached(&self, baseline: &Attempt<D::Input>) -> String {
        let project = self.bench.solver.project();
        let did = match baseline.execution.mishap() {
            Some(mishap) => format!("It {mishap}."),
            None if baseline.execution.answer_text().is_empty() => "It printed nothing.".into(),
            None => "It printed the same whatever it was given.".into(),
        };
        let mut lines = vec![
            format!("Your solver's input could not be reached, which says nothing against the solver. {did}"),
            "- If the input is compiled in, give a command that builds it again, such as `cargo run`.".into(),
            "- If it opens a file, name that with --reads PATH. If it takes a path, add {} to the command.".into(),
            "- If the input stands in the source, use --replace TEXT or --embedded FILE.".into(),
        ];
        let program = Path::new(&self.bench.solver.command()[0]);
        if project.refers_to_home(&project.in_copy(&project.resolve(program))) {
            let program = printable(&program.to_string_lossy());
            lines.push(format!("- {program} holds the absolute path of your project, so it may read the original and not our copy."));
        } else {
            lines.push("- An installed package or a build that holds your project's absolute path reads the original, not our copy.".into());
        }
        if !project.left_out().is_empty() {
            let names = project
                .left_out()
                .iter()
                .map(|it| printable(&project.as_typed(it).to_string_lossy()));
            lines.push(format!("- These were too large to copy: {}.", listed(names, 3)));
        }
        lines.join("\n")
    }
}

fn did_not_start<I>(baseline: &Attempt<I>) -> String {
    let execution = &baseline.execution;
    let mut text = format!(
        "Your solver did not get as far as an input. It {}",
        execution.mishap().unwrap_or_default()
    );
    if execution.stderr.is_empty() {
        text += &quoted(&execution.stdout);
    }
    if execution.denied_write().is_none() {
        text += "\nCheck that the command works in this folder. If it opens a file that is missing, name that with --reads PATH.";
    }
    text
}

/// Whether `attempt`, on the user's own input, went as the `baseline` did. Other numbers in the
/// output may change from run to run, so it is enough that the same right answers stand there.
fn does_as_at_home<I>(attempt: &Attempt<I>, baseline: &Attempt<I>) -> bool {
    let right_parts = |run: &Attempt<I>| {
        let is_printed = |&part: &Part| {
            run.values.iter().any(|value| attempt.case.expected[part].contains(&value.answer))
        };
        Part::BOTH.into_iter().filter(is_printed).collect_vec()
    };
    let at_home = right_parts(baseline);
    behave_alike(attempt, baseline) || (!at_home.is_empty() && at_home == right_parts(attempt))
}

fn behave_alike<I>(one: &Attempt<I>, other: &Attempt<I>) -> bool {
    let answers = |it: &Attempt<I>| {
        it.values.iter().tail(VALUES_COMPARED).map(|it| it.answer.clone()).collect_vec()
    };
    // A crash's message may hold a time or a process number.
    let last_words = |it: &Attempt<I>| {
        it.execution.stderr.lines().last().map(|it| it.replace(char::is_numeric, ""))
    };
    if one.has_timed_out() || other.has_timed_out() {
        return one.has_timed_out() == other.has_timed_out()
            && answers(one).first() == answers(other).first();
    }
    one.execution.ending == other.execution.ending
        && answers(one) == answers(other)
        && (one.has_finished() || last_words(one) == last_words(other))
}

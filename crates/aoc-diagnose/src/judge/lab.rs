//! The only thing that changes while the judge works: the runner, and what it has run.

use std::rc::Rc;
use std::time::Duration;

use super::limits::{Limit, Limits, Load};
use crate::method::InputMethod;
use crate::output::{Printout, Sample};
use crate::report::NotRun;
use crate::runner::{Ending, Job, Obstacle, Output, Runner};
use crate::tokens::Vocabulary;

/// Runs are remembered until they have printed this much.
const MAX_REMEMBERED_BYTES: usize = 32 << 20;

/// Why the judge cannot go on.
pub(super) enum Halt {
    /// The runner has stopped it.
    Stopped,
    NotRun(Box<NotRun>),
}

impl From<NotRun> for Halt {
    fn from(reason: NotRun) -> Self {
        Self::NotRun(Box::new(reason))
    }
}

/// An input, and where it is put.
#[derive(Clone)]
pub(super) struct Serving {
    pub(super) method: InputMethod,
    pub(super) text: String,
    pub(super) load: Load,
}

/// All that came of one run, before any answer is read from it.
pub(super) struct RawRun {
    pub(super) output: Output,
    pub(super) printout: Printout,
}

impl RawRun {
    pub(super) fn sample(&self) -> Sample<'_> {
        Sample { printout: &self.printout, again: None, has_finished: self.output.is_complete() }
    }
}

pub(super) struct Lab<'r, R> {
    pub(super) runner: &'r mut R,
    pub(super) limits: Limits,
    /// The time of all runs.
    pub(super) spent: Duration,
    vocabulary: Vocabulary,
    runs: Vec<(Serving, Rc<RawRun>)>,
}

impl<'r, R: Runner> Lab<'r, R> {
    pub(super) fn new(
        runner: &'r mut R,
        vocabulary: Vocabulary,
        timeout: Option<Duration>,
    ) -> Self {
        Self {
            runner,
            limits: Limits::new(timeout),
            spent: Duration::ZERO,
            vocabulary,
            runs: Vec::new(),
        }
    }

    /// Runs the solver as the user left it.
    pub(super) async fn run_at_home(&mut self) -> Result<Rc<RawRun>, Halt> {
        let nothing = Serving { method: InputMethod::Direct, text: String::new(), load: Load::Odd };
        self.execute(&nothing, self.limits.for_case(), true).await
    }

    /// Runs the solver, unless it has had this `serving` before with time enough.
    pub(super) async fn run(&mut self, serving: Serving, limit: Limit) -> Result<Rc<RawRun>, Halt> {
        let known = self
            .runs
            .iter()
            .rfind(|(known, _)| known.method == serving.method && known.text == serving.text);
        if let Some((_, run)) = known
            && !matches!(run.output.ending, Ending::TimedOut(time) if time < limit.time)
        {
            return Ok(run.clone());
        }
        let run = self.run_afresh(&serving, limit).await?;
        self.remember(serving, run.clone());
        Ok(run)
    }

    pub(super) async fn run_afresh(
        &mut self,
        serving: &Serving,
        limit: Limit,
    ) -> Result<Rc<RawRun>, Halt> {
        self.execute(serving, limit, false).await
    }

    /// Takes the run at `home` as the one on `serving`, which is what the solver had there.
    pub(super) fn adopt(&mut self, serving: Serving, home: Rc<RawRun>) {
        self.limits.record(&home.output, serving.load);
        self.remember(serving, home);
    }

    fn remember(&mut self, serving: Serving, run: Rc<RawRun>) {
        let bytes =
            self.runs.iter().map(|(_, run)| run.output.stdout.len() + run.output.stderr.len());
        if bytes.sum::<usize>() < MAX_REMEMBERED_BYTES {
            self.runs.push((serving, run));
        }
    }

    async fn execute(
        &mut self,
        serving: &Serving,
        limit: Limit,
        is_at_home: bool,
    ) -> Result<Rc<RawRun>, Halt> {
        let Serving { method, text, load } = serving;
        let job = Job {
            input: text,
            method,
            limit: limit.time,
            counts_own_time: limit.counts_own_time,
            is_at_home,
        };
        let mut output = self.runner.run(job).await.ok_or(Halt::Stopped)?;
        self.spent += output.elapsed;
        self.limits.record(&output, *load);
        if output.has_read_empty_stdin && (output.has_crashed() || output.was_stopped()) {
            let text = "read standard input, where nobody types, and did not get to its end.";
            output.ending = Ending::Blocked(Obstacle::Typing, text.into());
        }
        let printout = Printout::new(output.answer_text(), text, &self.vocabulary);
        Ok(Rc::new(RawRun { output, printout }))
    }
}

//! A verdict on one input: the failure that was saved before, or the file of `--once`.

use aoc_common::answer::{Part, PerPart};
use aoc_common::cli::{CommandResult, Failure, Status, output};
use aoc_common::text::{excerpt, printable};
use aoc_diagnose::{Case, Origin, Outcome, PuzzleInput, Run, is_placeholder};
use itertools::Itertools;

use super::attempt::{Attempt, Bench, cannot_run};
use super::candidates::{self, Candidate};
use super::session::Session;
use super::text::Console;
use super::{Judge, saved};
use crate::Day;
use crate::output::{Expectation, Location, values};
use crate::project::{self, Delivery, Form, Inlet};

/// What is known of the failure that an earlier run saved.
pub(super) enum Earlier<I> {
    /// There is none, or it is fixed.
    Gone,
    StillFails(Case<I>),
    /// That cannot be told until the solver's input has been found.
    Unknown(Case<I>),
}

impl<I: PuzzleInput> Earlier<I> {
    /// Runs it before anything else, and says whether it is fixed if that one run shows it.
    pub(super) fn try_first<D: Day<Input = I>>(
        day: &D,
        options: &Judge,
        bench: &mut Bench,
        chosen: Option<&Candidate>,
        console: &mut Console,
    ) -> Result<Self, Failure> {
        if options.once.is_some() {
            return Ok(Self::Gone);
        }
        let Some(case) = saved::last(day, options) else { return Ok(Self::Gone) };
        let Some(run) = try_at_once(day, options, bench, chosen, &case)? else {
            return Ok(Self::Unknown(case));
        };
        console.say(sentence(&run));
        Ok(if run.failed_part().is_some() { Self::StillFails(case) } else { Self::Gone })
    }

    /// Adds it to the `session`, so that shrinking starts from it, and says what is still to be said.
    pub(super) fn finish(
        self,
        session: &mut Session<I>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let (Self::StillFails(case) | Self::Unknown(case)) = &self else { return Ok(()) };
        let run = session.run(case, session.limits.for_probe(case))?;
        if matches!(self, Self::Unknown(_)) && run.outcomes.values().any(Option::is_some) {
            console.say(sentence(&run));
        }
        Ok(())
    }
}

/// Runs the `saved` failure before anything is known, through the likeliest candidate. Gives the run
/// only if that alone shows whether it still fails.
fn try_at_once<D: Day>(
    day: &D,
    options: &Judge,
    bench: &mut Bench,
    chosen: Option<&Candidate>,
    saved: &Case<D::Input>,
) -> Result<Option<Run<D::Input>>, Failure> {
    let likeliest = chosen.cloned().or_else(|| {
        candidates::in_project(day, options, bench.solver.project(), &[]).into_iter().next()
    });
    let form =
        likeliest.as_ref().and_then(|it| it.own.as_deref()).map_or(Form::default(), Form::of);
    let inlet =
        Inlet::new(likeliest.map_or(Delivery::Direct, |it| it.delivery), bench.solver.project());
    let attempt = bench.attempt(&inlet, form, saved.clone(), options.first_limit())?;
    let was_read = attempt.execution.read_direct_input || inlet.files().any(project::was_read);
    inlet.restore(bench.solver.project()).map_err(cannot_run)?;

    let run = marked_alone(&attempt, &bench.expectation);
    let parts = options.parts.parts();
    let is_plainly_wrong = |&part: &Part| match run.outcome(part) {
        Some(Outcome::Answered(given)) => run.fails(part) && !is_placeholder(given),
        _ => false,
    };
    let is_clear = parts.iter().all(|&part| run.passes(part))
        || (was_read && parts.iter().any(is_plainly_wrong));
    Ok(is_clear.then_some(run))
}

/// A part is judged if the output shows its answer, or if the solver broke off.
fn marked_alone<I: Clone>(attempt: &Attempt<I>, expectation: &Expectation) -> Run<I> {
    let locations = attempt.locate_alone(expectation);
    let outcomes = PerPart::from_fn(|part| {
        let outcome = attempt.outcome(part, &locations[part], expectation);
        let is_unknown =
            matches!(locations[part], Location::Unclear(_)) || outcome == Outcome::Silent;
        if is_unknown || expectation.only == Some(part.other()) { None } else { Some(outcome) }
    });
    Run { case: attempt.case.clone(), outcomes }
}

/// Says whether the saved failure is fixed.
fn sentence<I>(run: &Run<I>) -> String {
    let name = printable(&run.case.name);
    let failing = Part::BOTH.into_iter().filter(|&part| run.fails(part)).join(" and part ");
    if failing.is_empty() {
        format!("The failure saved in {name} is fixed.")
    } else {
        format!("The failure saved in {name} still fails, in part {failing}.")
    }
}

/// `--once`: passes on what the solver prints for `text`, and says whether that is right.
pub(super) fn once<D: Day>(
    day: &D,
    options: &Judge,
    bench: &mut Bench,
    inlet: &Inlet,
    text: &str,
) -> CommandResult {
    let execution = bench.execute(inlet, text, options.first_limit())?;
    let shown =
        |text: &str| text.lines().map(|it| printable(&it.replace('\t', "    ")) + "\n").join("");
    let mut printout = shown(&execution.stdout);
    output::to_stderr(&shown(&execution.stderr));
    if let Some(mishap) = execution.mishap()
        && !execution.has_crashed()
    {
        output::note(&format!("it {mishap}"));
    }
    let mut has_failed = execution.mishap().is_some();
    match day.read(text.as_bytes()) {
        Ok(input) => {
            let may_show_answers = options.reveal || input.size().is_tiny();
            let values = values(execution.answer_text(), text, &bench.expectation);
            let attempt =
                Attempt { case: Case::new("once", Origin::Probe, input), execution, values };
            let run = marked_alone(&attempt, &bench.expectation);
            has_failed = run.failed_part().is_some();
            for &part in options.parts.parts() {
                printout += &format!("{}\n", verdict_line(&run, part, may_show_answers));
            }
        }
        Err(error) => {
            output::note(&format!("there is no verdict, since this is no valid input: {error}"));
        }
    }
    let printed = output::print(|out| out.write_all(printout.as_bytes()));
    output::with_status(printed, if has_failed { Status::Wrong } else { Status::Success })
}

fn verdict_line<I>(run: &Run<I>, part: Part, may_show_answers: bool) -> String {
    let instead = match run.case.answer(part) {
        Some(answer) if may_show_answers => format!(" It should be {answer}."),
        _ => String::new(),
    };
    match run.outcome(part) {
        _ if run.passes(part) => format!("Part {part} is right on this input."),
        Some(Outcome::Answered(given)) => {
            format!(
                "Part {part} is wrong on this input: the solver says {}.{instead}",
                excerpt(&given.to_string())
            )
        }
        Some(_) => {
            format!("Part {part} got no answer on this input: the solver broke off.{instead}")
        }
        None => format!("No answer to part {part} can be told in this output.{instead}"),
    }
}

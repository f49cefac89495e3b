//! A verdict on one input that the user names.

use aoc_common::answer::PerPart;
use aoc_common::input::InputError;

use super::calibrate::calibrate;
use super::connect::connect;
use super::effect::Effect;
use super::examine::Trial;
use super::lab::{Halt, Lab, Serving};
use super::limits::Load;
use super::plan::Plan;
use crate::case::{Case, Origin, Run};
use crate::input::PuzzleInput;
use crate::output::{Choice, Reading};
use crate::report::NotRun;
use crate::runner::{Output, Runner};

/// What a solver did on one input.
#[derive(Clone, Debug)]
pub struct SingleRun<I> {
    /// All that it printed.
    pub output: Output,
    /// What that says about each part.
    pub run: Result<Run<I>, NoVerdict>,
    /// For a part whose answer cannot be told, what it may be.
    pub choices: PerPart<Vec<Choice>>,
}

/// Why a [`SingleRun`] has no verdict.
#[derive(Clone, Debug)]
pub enum NoVerdict {
    /// The input is no valid one.
    BadInput(InputError),
    /// The solver cannot be judged on any.
    NotRun(Box<NotRun>),
}

/// Runs the solver on `text`, whatever that is. Tiny inputs show how it reads and prints. `None` if the
/// runner stops it.
///
/// # Errors
/// If no place for the input is known.
pub async fn run_once<I: PuzzleInput>(
    plan: Plan<I>,
    text: &str,
    runner: &mut impl Runner,
) -> Result<Option<SingleRun<I>>, Box<NotRun>> {
    let plan = Plan { cases: Vec::new(), judges_own: false, ..plan };
    match single_run(&mut Lab::new(runner, I::VOCABULARY, plan.timeout), plan, text).await {
        Ok(run) => Ok(Some(run)),
        Err(Halt::Stopped) => Ok(None),
        Err(Halt::NotRun(reason)) => Err(reason),
    }
}

async fn single_run<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    mut plan: Plan<I>,
    text: &str,
) -> Result<SingleRun<I>, Halt> {
    let case = I::read(text.as_bytes(), plan.as_is)
        .map(|input| Case { text: text.into(), ..Case::new("once", Origin::Given, input) });
    plan.cases.extend(case.clone());
    let connection = connect(lab, &plan).await?;
    let layout = match &connection.effect {
        Effect::Seen | Effect::Ignored | Effect::None(NotRun::Unmoved(..)) => {
            calibrate(lab, &plan, &connection, &mut ()).await
        }
        Effect::None(reason) if plan.place.is_none() => return Err(reason.clone().into()),
        Effect::None(reason) => Err(reason.clone().into()),
    };
    let raw = match &case {
        Ok(case) if case.size.is_tiny() => {
            lab.run(connection.serving(case), lab.limits.for_proof()).await?
        }
        Ok(case) => connection.run(lab, case).await?,
        Err(_) => {
            let serving = Serving {
                method: connection.place.method.clone(),
                text: text.into(),
                load: Load::Odd,
            };
            lab.run(serving, lab.limits.for_case()).await?
        }
    };
    let mut choices = PerPart::default();
    let run = match (case, layout) {
        (_, Err(Halt::Stopped)) => return Err(Halt::Stopped),
        (_, Err(Halt::NotRun(reason))) => Err(NoVerdict::NotRun(reason)),
        (Err(error), _) => Err(NoVerdict::BadInput(error)),
        (Ok(case), Ok((layout, _))) => {
            choices = PerPart::from_fn(|part| match &layout.readings[part] {
                Some(Reading::Ask(choices)) => choices.clone(),
                _ => Vec::new(),
            });
            Ok(Trial::new(&case, &raw, &layout).run)
        }
    };
    Ok(SingleRun { output: raw.output.clone(), run, choices })
}

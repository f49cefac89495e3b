//! Finding out by experiment how the solver gets its input.
//!
//! It runs once as it would at home. Then each of its [`places`] is tried, until one has an
//! [`effect`](super::effect).

use std::rc::Rc;

use aoc_common::input::InputError;

use super::effect::{Effect, effect_at};
use super::form::{self, Form};
use super::lab::{Halt, Lab, RawRun, Serving};
use super::limits::{Limit, Limits, Load};
use super::plan::Plan;
use crate::case::{Case, Origin};
use crate::input::PuzzleInput;
use crate::method::{InputMethod, Place};
use crate::places;
use crate::report::{LineBreak, NotRun};
use crate::runner::Runner;

const MAX_PLACES: usize = 10;

/// Where the solver gets its input, and in what form.
pub(super) struct Connection<I> {
    pub(super) place: Place,
    pub(super) form: Form,
    /// The user's own input, if there is a sound one and it is to be judged.
    pub(super) own: Option<Case<I>>,
    pub(super) effect: Effect,
    /// What the solver needs of a form that we chose.
    pub(super) condition: Option<LineBreak>,
}

impl<I: PuzzleInput> Connection<I> {
    pub(super) fn serving(&self, case: &Case<I>) -> Serving {
        let is_verbatim = matches!(case.origin, Origin::Own | Origin::Given);
        let text = if is_verbatim { case.text.clone() } else { self.form.apply(&case.text) };
        let load = match case.size.is_tiny() {
            _ if !case.has_both_paths() => Load::Odd,
            true => Load::Tiny,
            false => Load::Large,
        };
        Serving { method: self.place.method.clone(), text, load }
    }

    /// Runs the solver on `case`, with the time that a case that counts gets.
    pub(super) async fn run(
        &self,
        lab: &mut Lab<'_, impl Runner>,
        case: &Case<I>,
    ) -> Result<Rc<RawRun>, Halt> {
        lab.run(self.serving(case), usual_limit(&lab.limits, case)).await
    }

    pub(super) async fn run_afresh(
        &self,
        lab: &mut Lab<'_, impl Runner>,
        case: &Case<I>,
    ) -> Result<Rc<RawRun>, Halt> {
        lab.run_afresh(&self.serving(case), usual_limit(&lab.limits, case)).await
    }
}

pub(super) fn usual_limit<I>(limits: &Limits, case: &Case<I>) -> Limit {
    if case.size.is_tiny() { limits.for_tiny() } else { limits.for_case() }
}

/// The place that has an effect. Failing that, one that the solver reads or that the user has named.
pub(super) async fn connect<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    plan: &Plan<I>,
) -> Result<Connection<I>, Halt> {
    let home = lab.run_at_home().await?;
    let places = match &plan.place {
        Some(named) => vec![named.clone()],
        None => places::ranked::<I>(lab.runner, &home.output, plan.pick),
    };
    let limits_at_home = lab.limits.clone();
    let mut best: Option<(Connection<I>, Limits)> = None;
    for place in places.into_iter().take(MAX_PLACES) {
        // A solver that hangs whatever its input file holds is at work on something else.
        let has_hung = home.output.was_stopped()
            && best.as_ref().is_some_and(|(best, _)| promise(best) >= Promise::Read);
        if has_hung && !place.method.holds_only_the_input() {
            continue;
        }
        lab.limits = limits_at_home.clone();
        let connection = try_place(lab, plan, place, &home).await?;
        let is_found = matches!(connection.effect, Effect::Seen);
        if best.as_ref().is_none_or(|(best, _)| promise(&connection) > promise(best)) {
            best = Some((connection, lab.limits.clone()));
        }
        if is_found {
            break;
        }
    }
    let (mut connection, limits) = best.ok_or_else(|| NotRun::without_effect(&home.output))?;
    lab.limits = limits;
    if !matches!(connection.effect, Effect::None(_)) {
        if plan.judges_own {
            own_case(&connection.place, plan)
                .map_err(|error| NotRun::BadInput(connection.place.method.clone(), error))?;
        }
        if connection.own.is_none() && connection.place.method.holds_only_the_input() {
            form::choose(lab, plan, &mut connection).await?;
        }
    }
    Ok(connection)
}

/// How much a place tells, from the least to the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    Nothing,
    /// The solver ran into something there.
    Obstacle,
    /// It reads the place, but that allows no verdict.
    Read,
    Ignored,
    Seen,
}

fn promise<I>(connection: &Connection<I>) -> Promise {
    match &connection.effect {
        Effect::Seen => Promise::Seen,
        Effect::Ignored => Promise::Ignored,
        Effect::None(NotRun::Unmoved(..) | NotRun::Unanswered(_)) => Promise::Read,
        // Among several places, a wrong guess of ours may be what broke the build.
        Effect::None(NotRun::Blocked(output)) if !output.never_started() => Promise::Obstacle,
        Effect::None(_) => Promise::Nothing,
    }
}

fn own_text<'a, I>(place: &'a Place, plan: &'a Plan<I>) -> Option<&'a str> {
    plan.own.as_deref().or(place.own.as_deref())
}

fn own_case<I: PuzzleInput>(place: &Place, plan: &Plan<I>) -> Result<Option<Case<I>>, InputError> {
    let Some(text) = own_text(place, plan) else { return Ok(None) };
    let input = I::read(text.as_bytes(), plan.as_is)?;
    if !plan.as_is {
        input.check_own()?;
    }
    Ok(Some(Case { text: text.into(), ..Case::new("own/your input", Origin::Own, input) }))
}

async fn try_place<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    plan: &Plan<I>,
    place: Place,
    home: &Rc<RawRun>,
) -> Result<Connection<I>, Halt> {
    let own = own_case(&place, plan).ok().flatten();
    let mut connection = Connection {
        form: own_text(&place, plan).map_or(Form::default(), Form::of),
        own: if plan.judges_own { own.clone() } else { None },
        effect: Effect::None(NotRun::without_effect(&home.output)),
        condition: None,
        place,
    };
    let place = &connection.place;
    if place.method == InputMethod::TextArgument && I::EXAMPLES[0].trim().contains('\n') {
        return Ok(connection);
    }
    if let Some(own) = own.as_ref().filter(|own| place.own.as_ref() == Some(&own.text)) {
        if place.is_verbatim || home.output.was_stopped() {
            lab.adopt(connection.serving(own), home.clone());
        } else if !does_as_at_home(&*connection.run(lab, own).await?, home, own) {
            return Ok(connection);
        }
    }
    if let Some(effect) = effect_at(lab, plan, &connection, home).await? {
        connection.effect = effect;
    }
    Ok(connection)
}

/// We write the input in another way than the user did, and must not blame the solver for that.
/// So it must crash no more than it did at home, and print as many right answers.
fn does_as_at_home<I>(served: &RawRun, home: &RawRun, own: &Case<I>) -> bool {
    let is_new_crash = served.output.has_crashed() && !home.output.has_crashed();
    !is_new_crash && form::right_values(served, own) >= form::right_values(home, own)
}

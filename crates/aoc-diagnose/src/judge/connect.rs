//! Finding out by experiment how the solver gets its input.
//!
//! It runs once as it would at home. Then each place in turn gets one input, others, and the first
//! again. Only what is the same both times, and changes in between, shows that the input has an effect.

use std::rc::Rc;

use aoc_common::input::InputError;
use itertools::Itertools;

use super::calibrate::{MAX_PROBES, TIME_FOR_PROBES};
use super::form::{self, Form};
use super::lab::{Halt, Lab, RawRun, Serving};
use super::limits::{Limit, Limits, Load};
use super::plan::Plan;
use crate::case::{Case, Origin};
use crate::input::PuzzleInput;
use crate::method::{InputMethod, Place};
use crate::report::{LineBreak, NotRun};
use crate::runner::{Ending, Obstacle, Output, Runner};
use crate::{output, places};

const MAX_PLACES: usize = 10;
/// So many tiny inputs are tried at each place.
const TINY_TRIES: usize = 3;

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

/// What serving inputs at one place showed.
#[derive(Clone, Debug)]
pub(super) enum Effect {
    /// What the solver does depends on them.
    Seen,
    /// It reads them, and does the same whatever they are. That is its own bug.
    Ignored,
    /// Nothing that would allow a verdict.
    None(NotRun),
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
        let has_hung =
            home.output.was_stopped() && best.as_ref().is_some_and(|(best, _)| promise(best) > 1);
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

/// How much a place tells. More is better.
fn promise<I>(connection: &Connection<I>) -> u8 {
    match &connection.effect {
        Effect::Seen => 4,
        Effect::Ignored => 3,
        Effect::None(NotRun::Unmoved(..) | NotRun::Unanswered(_)) => 2,
        // Among several places, a wrong guess of ours may be what broke the build.
        Effect::None(NotRun::Blocked(output)) if !output.never_started() => 1,
        Effect::None(_) => 0,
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

/// `None` if the solver does not look there.
async fn effect_at<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    plan: &Plan<I>,
    connection: &Connection<I>,
    home: &RawRun,
) -> Result<Option<Effect>, Halt> {
    let place = &connection.place;
    // Most solvers break off at once on an empty input, which shows how soon they start.
    let mut has_ended = !home.output.was_stopped();
    if !has_ended {
        let empty = Serving { method: place.method.clone(), text: String::new(), load: Load::Odd };
        has_ended = !lab.run(empty, lab.limits.for_start_up()).await?.output.was_stopped();
    }
    let large = connection.own.iter().chain(&plan.cases).unique_by(|case| &case.expected).take(2);
    let mut cases = Case::probes().take(TINY_TRIES).chain(large.cloned());
    let Some(first_case) = cases.next() else { return Ok(None) };
    let first = connection.run(lab, &first_case).await?;
    if first.output.never_started() {
        return Ok(Some(Effect::None(NotRun::Blocked(Box::new(first.output.abridged())))));
    }
    if first.output.has_read_input == Some(false) {
        return Ok(None);
    }

    // A self-test fails on any input but its own.
    let is_self_test = !place.method.holds_only_the_input() && place.holds_an_example::<I>();
    let is_its_own =
        place.input::<I>().is_some_and(|input| input.is_like_the_sites()) && !is_self_test;
    let mut has_a_value = !first.printout.values.is_empty();
    let mut again = None;
    // Under wrong rules few inputs have a path, and many solvers crash on all the others.
    let may_lack_a_path =
        first.output.has_crashed() && is_its_own && !place.method.holds_only_the_input();
    let more = Case::probes().skip(TINY_TRIES).take(if may_lack_a_path { MAX_PROBES } else { 0 });
    let deadline = lab.spent + TIME_FOR_PROBES;
    for case in cases.chain(more) {
        if (first.output.was_stopped() && !case.size.is_tiny())
            || (may_lack_a_path && lab.spent > deadline)
        {
            break;
        }
        let other = connection.run(lab, &case).await?;
        has_ended |= !other.output.was_stopped();
        has_a_value |= !other.printout.values.is_empty();
        if (is_self_test && first.output.has_crashed()) || !differs(&first, &first, &other) {
            continue;
        }
        if again.is_none() {
            again = Some(connection.run_afresh(lab, &first_case).await?);
        }
        let is_steady = again.as_ref().is_some_and(|again| differs(&first, again, &other));
        if is_steady && !may_be_a_menu(plan, place, home, &[&first, &other]) {
            return Ok(Some(Effect::Seen));
        }
    }

    let output = Box::new(first.output.abridged());
    let has_read = first.output.has_read_input == Some(true) && place.method.holds_only_the_input();
    // A search that never finds anything does not show whether it got the input that stands in its source.
    let finds_nothing =
        is_its_own && first.output.has_finished() && !home.printout.has_a_real_value();
    Ok(Some(match first.output.obstacle() {
        Some(Obstacle::Flood | Obstacle::Memory) if has_ended && has_read => Effect::Ignored,
        Some(_) if !has_a_value || !has_read => Effect::None(NotRun::Blocked(output)),
        _ if may_be_a_menu(plan, place, home, &[&first]) => {
            Effect::None(NotRun::Unanswered(output))
        }
        _ if has_read && !has_ended => {
            Effect::None(NotRun::Unmoved(place.method.clone(), Box::new(home.output.abridged())))
        }
        _ if has_read || (finds_nothing && !home.output.opened.is_empty()) => Effect::Ignored,
        // It ends on nothing but an empty input.
        _ if first.output.was_stopped() && has_ended && home.output.was_stopped() && is_its_own => {
            Effect::Ignored
        }
        _ => return Ok(None),
    }))
}

/// A menu reads standard input too. So that is taken for the input only if the user has named one, or if the
/// solver gets to its end or keeps searching with it.
fn may_be_a_menu<I>(plan: &Plan<I>, place: &Place, home: &RawRun, runs: &[&RawRun]) -> bool {
    let takes_it = |run: &&RawRun| {
        let is_labelled = run.printout.values.iter().any(|value| value.label.is_some());
        run.output.has_timed_out()
            || is_labelled
            || (run.output.is_complete() && !run.printout.values.is_empty())
    };
    place.method == InputMethod::Direct
        && home.output.has_read_empty_stdin
        && plan.own.is_none()
        && !runs.iter().any(takes_it)
}

/// Whether something that is the same in the `first` run and `again` is different in the `other`.
fn differs(first: &RawRun, again: &RawRun, other: &RawRun) -> bool {
    let [first_exit, again_exit, other_exit] =
        [first, again, other].map(|run| Exit::of(&run.output));
    let has_progress = first.output.was_stopped()
        && other.output.was_stopped()
        && !first.printout.has_a_real_value();
    (first_exit == again_exit && first_exit != other_exit)
        || (!has_progress
            && output::follows_the_input(&first.printout, &again.printout, &other.printout))
}

/// As much of a run's ending as the input can account for.
#[derive(PartialEq, Eq)]
enum Exit {
    Ended,
    Stopped,
    /// The last words have no digits, as those may be a time or a process number.
    Crashed {
        last_words: Option<String>,
    },
}

impl Exit {
    fn of(output: &Output) -> Self {
        match output.ending {
            _ if output.was_stopped() => Self::Stopped,
            Ending::Crashed(_) => {
                let last_line = output.stderr.lines().last();
                Self::Crashed {
                    last_words: last_line.map(|line| line.replace(char::is_numeric, "")),
                }
            }
            _ => Self::Ended,
        }
    }
}

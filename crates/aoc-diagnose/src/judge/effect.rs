//! Whether an input has an effect at one place.
//!
//! The place gets one input, others, and the first again. Only what is the same both times, and changes in
//! between, shows an effect.

use std::rc::Rc;

use itertools::{Itertools, chain};

use super::connect::Connection;
use super::lab::{Halt, Lab, RawRun, Serving};
use super::limits::{Load, MAX_PROBES, TIME_FOR_PROBES};
use super::plan::Plan;
use crate::case::Case;
use crate::input::PuzzleInput;
use crate::method::{InputMethod, Place};
use crate::output;
use crate::report::NotRun;
use crate::runner::{Ending, Obstacle, Output, Runner};

/// So many inputs are tried at each place.
const TINY_TRIES: usize = 3;
const LARGE_TRIES: usize = 2;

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

/// The runs at one place.
struct Attempt<'a, I> {
    plan: &'a Plan<I>,
    place: &'a Place,
    home: &'a RawRun,
    first: Rc<RawRun>,
    /// Whether the solver has ended by itself in any run.
    has_ended: bool,
    /// Whether it has printed a value for any input.
    has_a_value: bool,
}

/// `None` if the solver does not look there.
pub(super) async fn effect_at<I: PuzzleInput>(
    lab: &mut Lab<'_, impl Runner>,
    plan: &Plan<I>,
    connection: &Connection<I>,
    home: &RawRun,
) -> Result<Option<Effect>, Halt> {
    let place = &connection.place;
    let has_ended = !home.output.was_stopped() || ends_on_an_empty_input(lab, place).await?;
    let mut probes = Case::probes();
    let Some(first_case) = probes.next() else { return Ok(None) };
    let first = connection.run(lab, &first_case).await?;
    if first.output.never_started() {
        return Ok(Some(Effect::None(NotRun::Blocked(Box::new(first.output.abridged())))));
    }
    if first.output.has_read_input == Some(false) {
        return Ok(None);
    }
    let has_a_value = !first.printout.values.is_empty();
    let mut attempt = Attempt { plan, place, home, first: first.clone(), has_ended, has_a_value };

    // A self-test fails on any input but its own.
    let is_a_failed_test = first.output.has_crashed() && attempt.is_a_self_test();
    // Under wrong rules few inputs have a path, and many solvers crash on all the others.
    let may_lack_a_path = first.output.has_crashed()
        && attempt.holds_the_users_input()
        && !place.method.holds_only_the_input();
    let tiny = probes.by_ref().take(TINY_TRIES - 1).collect_vec();
    let large = chain!(&connection.own, &plan.cases).unique_by(|case| &case.expected);
    let more = probes.take(if may_lack_a_path { MAX_PROBES } else { 0 });
    let deadline = lab.spent + TIME_FOR_PROBES;

    let mut again = None;
    for case in chain!(tiny, large.take(LARGE_TRIES).cloned(), more) {
        let would_hang = first.output.was_stopped() && !case.size.is_tiny();
        if would_hang || (may_lack_a_path && lab.spent > deadline) {
            break;
        }
        let other = connection.run(lab, &case).await?;
        attempt.has_ended |= !other.output.was_stopped();
        attempt.has_a_value |= !other.printout.values.is_empty();
        if is_a_failed_test || !differs(&first, &first, &other) {
            continue;
        }
        if again.is_none() {
            again = Some(connection.run_afresh(lab, &first_case).await?);
        }
        let is_steady = again.as_ref().is_some_and(|again| differs(&first, again, &other));
        if is_steady && !attempt.may_be_a_menu(&[&first, &other]) {
            return Ok(Some(Effect::Seen));
        }
    }
    Ok(attempt.without_a_difference())
}

/// Most solvers break off at once on that, which also shows how soon they start.
async fn ends_on_an_empty_input(
    lab: &mut Lab<'_, impl Runner>,
    place: &Place,
) -> Result<bool, Halt> {
    let empty = Serving { method: place.method.clone(), text: String::new(), load: Load::Odd };
    Ok(!lab.run(empty, lab.limits.for_start_up()).await?.output.was_stopped())
}

impl<I: PuzzleInput> Attempt<'_, I> {
    /// What it means that no input has made a difference.
    fn without_a_difference(&self) -> Option<Effect> {
        let (first, home) = (&self.first.output, &self.home.output);
        let method = &self.place.method;
        let has_read = first.has_read_input == Some(true) && method.holds_only_the_input();
        let evidence = Box::new(first.abridged());
        let reason = match first.obstacle() {
            Some(Obstacle::Flood | Obstacle::Memory) if self.has_ended && has_read => {
                return Some(Effect::Ignored);
            }
            Some(_) if !self.has_a_value || !has_read => NotRun::Blocked(evidence),
            _ if self.may_be_a_menu(&[&self.first]) => NotRun::Unanswered(evidence),
            _ if has_read && !self.has_ended => {
                NotRun::Unmoved(method.clone(), Box::new(home.abridged()))
            }
            _ => return (has_read || self.fails_as_at_home()).then_some(Effect::Ignored),
        };
        Some(Effect::None(reason))
    }

    /// A search that never finds anything, or never ends, cannot show that it got the input that stands in
    /// its source. It is taken to have, if it does the same with the user's own.
    fn fails_as_at_home(&self) -> bool {
        let (first, home) = (&self.first.output, &self.home.output);
        let finds_nothing = first.has_finished()
            && !self.home.printout.has_a_real_value()
            && !home.opened.is_empty();
        let ends_only_when_empty = first.was_stopped() && home.was_stopped() && self.has_ended;
        self.holds_the_users_input() && (finds_nothing || ends_only_when_empty)
    }

    fn is_a_self_test(&self) -> bool {
        !self.place.method.holds_only_the_input() && self.place.holds_an_example::<I>()
    }

    fn holds_the_users_input(&self) -> bool {
        self.place.input::<I>().is_some_and(|input| input.is_like_the_sites())
            && !self.is_a_self_test()
    }

    /// A menu reads standard input too. So that is taken for the input only if the user has named one, or if
    /// the solver gets to its end or keeps searching with it.
    fn may_be_a_menu(&self, runs: &[&RawRun]) -> bool {
        let takes_it = |run: &&RawRun| {
            let is_labelled = run.printout.values.iter().any(|value| value.label.is_some());
            run.output.has_timed_out()
                || is_labelled
                || (run.output.is_complete() && !run.printout.values.is_empty())
        };
        self.place.method == InputMethod::Direct
            && self.home.output.has_read_empty_stdin
            && self.plan.own.is_none()
            && !runs.iter().any(takes_it)
    }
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

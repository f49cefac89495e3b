//! Finding out by experiment how the solver gets its input.
//!
//! It runs once as it would at home. Then each place in turn gets one input, another, and the first
//! again. Only what is the same both times, and changes in between, shows that the input was read.

use std::mem::take;

use aoc_common::input::InputError;
use itertools::Itertools;

use super::form::Form;
use super::limits::Limits;
use super::plan::Audience;
use super::session::{Halt, Session};
use super::trial::Trial;
use crate::case::{Case, Origin};
use crate::input::PuzzleInput;
use crate::method::{InputMethod, Place};
use crate::output;
use crate::report::NotRun;
use crate::runner::{Ending, Obstacle, Output, Runner};

const MAX_PLACES: usize = 10;
/// Where large inputs give no answer, this many tiny ones may.
const TINY_TRIES: usize = 3;

/// What serving inputs at one place showed.
#[derive(PartialEq, Eq)]
enum Response {
    /// The solver's output follows them.
    Follows,
    /// It reads them, and does the same whatever they are. That is its own bug.
    Ignores,
    None,
}

impl<I: PuzzleInput, R: Runner, A: Audience> Session<'_, I, R, A> {
    /// Leaves the session with the solver's method, and with the runs that showed it.
    pub(super) async fn find_method(&mut self) -> Result<(), Halt> {
        self.method = InputMethod::Direct;
        let named = self.plan.own.clone().unwrap_or_default();
        let home = self.execute(&named, self.limits.for_case(), true).await?;

        let mut ignored = None;
        let mut blocked = home.obstacle().and(home.mishap());
        let mut printed = home.clone();
        printed.abridge();
        let mut is_constant = home.has_finished();
        let places = self.runner.places(Some(&home));
        for place in places.iter().take(MAX_PLACES) {
            let response = self.try_place(place, &home).await?;
            if response == Response::Follows {
                return self.settle_on(place);
            }
            for Trial { output, .. } in &self.trials {
                // Among several places, a wrong guess of ours may be what broke the build.
                let is_our_guess = output.obstacle() == Some(Obstacle::Setup) && places.len() > 1;
                if blocked.is_none() && output.obstacle().is_some() && !is_our_guess {
                    blocked = output.mishap();
                }
                is_constant &=
                    !output.has_finished() || output.answer_text() == printed.answer_text();
            }
            if response == Response::Ignores && ignored.is_none() {
                ignored = Some((place, take(&mut self.trials)));
            }
        }
        if let Some((place, trials)) = ignored {
            self.connect(place);
            for trial in trials {
                self.keep(trial);
            }
            self.report.is_constant = self
                .trials
                .iter()
                .all(|trial| trial.output.has_finished() && trial.has_a_real_value());
            return self.settle_on(place);
        }
        Err(match (blocked, &home.ending, home.mishap()) {
            (Some(mishap), ..) => NotRun::Blocked(mishap),
            (None, Ending::Crashed(_), Some(mishap)) => NotRun::BrokeOff(mishap),
            (None, _, Some(mishap)) => NotRun::Unreached(mishap),
            _ if home.answer_text().trim().is_empty() => {
                NotRun::Unreached("printed nothing".into())
            }
            _ if is_constant => {
                self.report.is_constant = true;
                NotRun::Unreached("prints the same for every input".into())
            }
            _ => NotRun::Unreached("printed no answer that changes with what it is given".into()),
        }
        .into())
    }

    /// Starts afresh, with inputs served at `place`.
    pub(super) fn connect(&mut self, place: &Place) {
        self.method = place.method.clone();
        self.form = self.own_text(place).map_or(Form::default(), Form::of);
        self.limits = Limits::new(self.plan.timeout);
        self.trials.clear();
    }

    fn settle_on(&mut self, place: &Place) -> Result<(), Halt> {
        if !self.plan.judges_own {
            self.trials.retain(|trial| trial.case().origin != Origin::Own);
            return Ok(());
        }
        self.report.has_an_example = self.plan.own.is_none() && place.holds_an_example::<I>();
        let own =
            self.own_case(place).map_err(|error| NotRun::BadInput(place.method.clone(), error))?;
        self.plan.cases.splice(..0, own);
        Ok(())
    }

    fn own_text<'p>(&'p self, place: &'p Place) -> Option<&'p str> {
        self.plan.own.as_deref().or(place.own.as_deref())
    }

    fn own_case(&self, place: &Place) -> Result<Option<Case<I>>, InputError> {
        let Some(text) = self.own_text(place) else { return Ok(None) };
        let input = I::read(text.as_bytes(), self.plan.as_is)?;
        if !self.plan.as_is {
            input.check_own()?;
        }
        Ok(Some(Case { text: text.into(), ..Case::new("own/your input", Origin::Own, input) }))
    }

    async fn try_place(&mut self, place: &Place, home: &Output) -> Result<Response, Halt> {
        self.connect(place);
        if place.method == InputMethod::TextArgument && self.plan.cases[0].text.lines().count() > 1
        {
            return Ok(Response::None);
        }
        let own = self.own_case(place).ok().flatten();
        let had_at_home = |own: &&Case<I>| {
            place.method == InputMethod::Direct || place.own.as_ref() == Some(&own.text)
        };
        if let Some(own) = own.as_ref().filter(had_at_home) {
            // Whether it read this place is known only of a run that serves it.
            let output = Output { has_read_input: None, ..home.clone() };
            self.keep(Trial::new(own.clone(), output));
            if !place.is_verbatim && !self.does_as_at_home(own).await? {
                return Ok(Response::None);
            }
        }

        let own = if self.plan.judges_own { own } else { None };
        let mut first = None;
        for case in self.inputs_to_compare(own, home) {
            let is_hopeless = self.trials.iter().any(Trial::is_stuck);
            if is_hopeless && !case.size.is_tiny() {
                continue;
            }
            let trial = self.run(&case).await?;
            if trial.output.has_read_input == Some(false)
                || trial.output.obstacle() == Some(Obstacle::Setup)
            {
                return Ok(Response::None);
            }
            let is_stuck = trial.is_stuck();
            let has_answered = trial.has_a_real_value() && !trial.output.has_crashed();
            match &first {
                _ if is_stuck && case.size.is_tiny() => break,
                _ if is_stuck => {}
                None => first = Some(case),
                Some(first) if self.responds(first, &case, place).await? => {
                    return Ok(Response::Follows);
                }
                Some(_) if has_answered => break,
                Some(_) => {}
            }
        }
        let has_read = self.trials.iter().any(|trial| trial.output.has_read_input == Some(true));
        Ok(if has_read && place.method.holds_only_the_input() {
            Response::Ignores
        } else {
            Response::None
        })
    }

    /// Two large inputs with different answers, and some tiny ones. Large ones are not worth the wait
    /// if the solver hung on what it has at `home`.
    fn inputs_to_compare(&self, own: Option<Case<I>>, home: &Output) -> Vec<Case<I>> {
        let hung = home.has_timed_out() && home.stdout.trim().is_empty();
        let planned: &[Case<I>] = if hung { &[] } else { &self.plan.cases };
        let listed = own.iter().chain(planned);
        let large = listed.unique_by(|case| &case.expected).take(2).cloned();
        large.chain(Case::probes().take(TINY_TRIES)).collect()
    }

    /// We write the input in another way than the user did, and must not blame the solver for that.
    /// So it must crash no more than it did at home, and print the same right answers.
    async fn does_as_at_home(&mut self, own: &Case<I>) -> Result<bool, Halt> {
        let served = self.attempt_briefly(own).await?;
        let home = &self.trials[0];
        let right_ones = |trial: &Trial<I>| {
            let printed = trial.printout.iter().flat_map(|printout| printout.values());
            printed
                .filter(|value| own.expected.values().any(|right| right.contains(&value.answer)))
                .count()
        };
        let is_new_crash = served.output.has_crashed() && !home.output.has_crashed();
        let is_alike = !is_new_crash && right_ones(&served) >= right_ones(home);
        self.trials[0].again = served.printout;
        Ok(is_alike)
    }

    /// Whether the solver does something else on `other` than on `first`, and not just by chance.
    async fn responds(
        &mut self,
        first: &Case<I>,
        other: &Case<I>,
        place: &Place,
    ) -> Result<bool, Halt> {
        let trial_of =
            |case: &Case<I>| self.trials.iter().position(|trial| trial.case().text == case.text);
        let Some(first) = trial_of(first) else { return Ok(false) };
        let Some(other) = trial_of(other) else { return Ok(false) };
        // A self-test fails on any input but its own.
        let is_self_test = !place.method.holds_only_the_input() && place.holds_an_example::<I>();
        if is_self_test && self.trials[other].output.has_crashed() {
            return Ok(false);
        }
        let trials = &self.trials;
        if !differs(&trials[first], &trials[first], &trials[other]) {
            return Ok(false);
        }
        let again = self.attempt_briefly(&trials[first].case().clone()).await?;
        let responds = differs(&self.trials[first], &again, &self.trials[other]);
        self.trials[first].again = again.printout;
        Ok(responds)
    }
}

/// Whether something that is the same in the `first` run and `again` is different in the `other`.
fn differs<I>(first: &Trial<I>, again: &Trial<I>, other: &Trial<I>) -> bool {
    if let Some(first) = &first.printout
        && let Some(again) = &again.printout
        && let Some(other) = &other.printout
        && output::follows_the_input(first, again, other)
    {
        return true;
    }
    let Some(first_exit) = Exit::of(&first.output) else { return false };
    let Some(again_exit) = Exit::of(&again.output) else { return false };
    let Some(other_exit) = Exit::of(&other.output) else { return false };
    first_exit == again_exit && first_exit != other_exit
}

/// As much of a run's ending as the input can account for.
#[derive(PartialEq, Eq)]
enum Exit {
    Finished,
    /// The last words have no digits, as those may be a time or a process number.
    Crashed {
        last_words: Option<String>,
    },
}

impl Exit {
    /// `None` if the run was ended from outside: a busy machine may cause a timeout.
    fn of(output: &Output) -> Option<Self> {
        match output.ending {
            Ending::Finished => Some(Self::Finished),
            Ending::Crashed(_) => {
                let last_line = output.stderr.lines().last();
                let last_words = last_line.map(|line| line.replace(char::is_numeric, ""));
                Some(Self::Crashed { last_words })
            }
            _ => None,
        }
    }
}

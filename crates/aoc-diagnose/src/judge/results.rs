//! How each listed case went, for the report.

use aoc_common::answer::Part;
use aoc_common::text::excerpt;

use super::plan::Audience;
use super::session::Session;
use super::trial::Trial;
use crate::case::{Origin, Outcome};
use crate::input::PuzzleInput;
use crate::output::Location;
use crate::report::{CaseResult, Fault, Reason, WrongAnswer};
use crate::runner::{Ending, Obstacle, Runner, quoted};

impl<I: PuzzleInput, R: Runner, A: Audience> Session<'_, I, R, A> {
    pub(super) fn list_cases(&mut self) {
        let listed = self.trials.iter().filter(|trial| trial.case().origin < Origin::Probe);
        let result = |trial: &Trial<I>| CaseResult {
            name: trial.case().name.clone(),
            origin: trial.case().origin,
            text: trial.case().text.clone(),
            counts: self.plan.counts(trial.case()),
            // A denied submission comes after the answers.
            has_finished: trial.output.has_finished()
                || Part::BOTH
                    .iter()
                    .all(|&part| trial.answers(part) && !trial.output.has_timed_out()),
            elapsed: trial.output.elapsed.saturating_sub(trial.output.building),
            fault: self.fault(trial),
        };
        let cases: Vec<CaseResult> = listed.map(result).collect();
        let was_run = |text: &str| cases.iter().any(|result| result.text == text);
        self.report.skipped = self.plan.cases.iter().filter(|case| !was_run(&case.text)).count();
        let was_cut_short = self.counted().any(|trial| trial.was_cut_short);
        self.report.was_cut_short = was_cut_short;
        self.report.is_constant &=
            self.trials.iter().all(|trial| trial.lines == self.trials[0].lines);
        self.report.cases = cases;
    }

    /// A part that seems unwritten is blamed last, lest it hide a real fault.
    fn fault(&self, trial: &Trial<I>) -> Option<Fault> {
        let failed = Part::BOTH.into_iter().filter(|&part| trial.run.fails(part));
        let failed = failed.min_by_key(|&part| self.is_unwritten(part));
        if let Some(part) = failed
            && let Some(given) = trial.run.outcome(part).and_then(Outcome::answer)
        {
            let may_reveal = self.plan.reveals || trial.case().origin != Origin::Own;
            let expected = trial.case().answer(part).filter(|_| may_reveal).cloned();
            let instead =
                expected.as_ref().map_or("is wrong".into(), |right| format!("should be {right}"));
            let message = if trial.answers(part) {
                format!(
                    "the solver says {} for part {part}, which {instead}",
                    excerpt(&given.to_string())
                )
            } else {
                format!("it printed no answer to part {part}{}", quoted(trial.output.answer_text()))
            };
            let wrong_answer = Some(WrongAnswer { part, given, expected });
            return Some(Fault { reason: Reason::WrongAnswer, message, wrong_answer });
        }

        let is_unseen = |part: Part| {
            let is_awaited = self
                .location(part)
                .is_some_and(|location| !matches!(location, Location::Unclear(_)));
            is_awaited && trial.case().answer(part).is_some() && !trial.run.passes(part)
        };
        let passes_any = Part::BOTH.into_iter().any(|part| trial.run.passes(part));
        if passes_any && !Part::BOTH.into_iter().any(is_unseen) {
            return None;
        }
        let reason = match trial.output.ending {
            Ending::Finished => Reason::Unreadable,
            Ending::TimedOut(_) => Reason::Timeout,
            Ending::Blocked(Obstacle::Flood, _) => Reason::Flood,
            Ending::Crashed(_) | Ending::Blocked(..) => Reason::Crash,
        };
        let message = match (trial.output.mishap(), trial.output.answer_text()) {
            (Some(mishap), _) => format!("it {mishap}"),
            (None, "") => "it printed nothing".into(),
            (None, printed) => {
                format!("no answer can be told in what it printed:{}", quoted(printed))
            }
        };
        Some(Fault { reason, message, wrong_answer: None })
    }
}

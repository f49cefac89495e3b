//! What can be said of each part, from the user's input and those like the site's.

use solver_harness::Exit;

use super::cases::Tier;
use super::session::Session;
use super::trial::Trial;
use crate::answer::Part;
use crate::text::counted;

impl Session<'_> {
    /// The trials that the verdicts are about: all of them, if none is like the site's.
    pub(super) fn deciding(&self) -> Vec<&Trial> {
        let is_site = |trial: &&Trial| trial.case.tier == Tier::Site;
        let has_site = self.trials.iter().filter(is_site).any(|trial| !trial.case.is_own());
        self.trials.iter().filter(|trial| is_site(trial) || !has_site).collect()
    }

    /// `right`, `wrong`, `missing` or `undecided`.
    pub(super) fn verdict(&self, part: Part) -> &'static str {
        let mut trials = self.deciding();
        let could_answer =
            |trial: &&Trial| trial.run.exit == Exit::Finished && trial.case.has_path();
        let is_blank = !self.trials.iter().any(|trial| trial.has_answer(part));
        if !self.parts.contains(&part) || (is_blank && trials.iter().all(could_answer)) {
            return "missing";
        }
        trials.retain(|trial| trial.misses(part));
        let is_slow = |trial: &&Trial| trial.printed.timed_out && trial.has_stopped_before(part);
        match (trials.is_empty(), trials.iter().all(is_slow)) {
            (true, _) => "right",
            (_, true) => "undecided",
            _ => "wrong",
        }
    }

    pub(super) fn verdict_in_words(&self, part: Part) -> String {
        let (own, others): (Vec<_>, Vec<_>) =
            self.deciding().into_iter().partition(|it| it.case.is_own());
        let is_site = others.iter().all(|trial| trial.case.tier == Tier::Site);
        let inputs = counted(others.len(), "input") + if is_site { " like the site's" } else { "" };
        let missed = others.iter().filter(|trial| trial.misses(part)).count();
        let (but, yours) = match own.first().map(|own| own.misses(part)) {
            Some(false) if missed > 0 => ("right on your input, but ", ""),
            Some(_) => ("", "your input and on "),
            None => ("", ""),
        };
        let flag = format!("say where it stands, as in --part{part} 'steps={{}}'");
        let wait = "A busy machine can cause that too. To wait longer, use --timeout SECONDS";
        let other = part.other();
        match self.verdict(part) {
            "right" => format!("right on {yours}{inputs}"),
            "wrong" => format!("{but}wrong on {yours}{missed} of {inputs}"),
            "undecided" => {
                format!("{but}undecided: it was stopped on {yours}{missed} of {inputs}. {wait}")
            }
            _ if self.layout.is_in_doubt() => {
                format!("missing: the answer cannot be told, so {flag}")
            }
            _ if self.trials[0].read(part).is_none() => {
                format!("missing. If it is printed, {flag}")
            }
            _ => format!("missing: no input gets a real answer. To leave it out, add -p {other}"),
        }
    }
}

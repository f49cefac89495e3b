//! What can be said about the cause of a solver's failures.

use std::time::Duration;

use itertools::Itertools;

use super::cases::Exercise;
use super::child::Runner;
use super::marking::Marked;
use super::slots::Slots;
use super::{Examiner, Judge};
use crate::answer::Mistake;
use crate::cli::Failure;
use crate::diagnose::{Inquiry, is_blank};

/// How many tiny inputs are tried for one that fails, where no cause is found.
const SMALLEST_PROBES: usize = 12;
const IGNORED: &str = "The output is the same for every case, so the solver ignores the input that it is given. If it opens a file, add --reads PATH. If its passcode is in the source, add --replace TEXT.";

#[derive(Default)]
pub(super) struct Findings {
    pub(super) causes: Vec<Mistake>,
    /// The runs on tiny inputs, where no cause is found.
    pub(super) probes: Vec<Marked>,
    /// What the failing cases have, and most that pass lack.
    pub(super) shared: Vec<String>,
    /// Whether every run failed in the same words.
    pub(super) never_differs: bool,
}

impl Findings {
    pub(super) fn new(
        options: &Judge,
        marked: &[Marked],
        slots: &Slots,
        solver: &mut Runner<'_>,
        examiner: Option<Examiner>,
    ) -> Result<Self, Failure> {
        let has_failed =
            marked.iter().any(|marked| marked.fault().is_some() && marked.case.has_path());
        let Some(day) = examiner.filter(|_| has_failed) else { return Ok(Self::default()) };
        let subject = |marked: &Marked| (day.read)(&marked.case.input).ok();
        let never_differs = never_differs(marked);
        let seen = marked
            .iter()
            .sorted_by_key(|marked| (marked.fault().is_none(), marked.case.input.len()));
        let seen = seen.filter_map(|marked| Some((subject(marked)?, marked.printed.clone())));
        // The same failure everywhere may have any cause, but the same answer has only one.
        if never_differs && says_something(&marked[0]) {
            let mut causes = Inquiry::new(seen.collect(), Vec::new()).causes(&mut |_| None);
            causes.push(Mistake { name: "input-ignored", advice: IGNORED.into() });
            return Ok(Self { causes, ..Self::default() });
        }

        // A probe is tiny, so one that takes far longer than the slowest case will not end.
        let ended = marked
            .iter()
            .filter(|marked| !marked.printed.timed_out)
            .map(|marked| marked.run.elapsed);
        let timeout =
            options.timeout.min(Duration::from_secs(1) + 2 * ended.max().unwrap_or_default());
        let mut tried = Vec::new();
        let mut run = |input: &str| {
            let run = solver.run(input.as_bytes(), timeout).ok()?;
            let Some(mut subject) = (day.read)(input.as_bytes()).ok().filter(|_| slots.has_gap())
            else {
                return Some(slots.read(&run));
            };
            tried.push((Exercise::solved("tiny", &mut *subject, &slots.parts), run));
            // A solver that has never found a path has not yet shown where it prints one.
            let all = marked
                .iter()
                .map(|marked| (&marked.case, &marked.run))
                .chain(tried.iter().map(|(case, run)| (case, run)));
            Some(Slots::find(&all.collect_vec(), &slots.parts).read(&tried.last()?.1))
        };
        let causes = Inquiry::new(seen.collect(), (day.probes)()).causes(&mut run);
        if !causes.is_empty() {
            return Ok(Self { causes, ..Self::default() });
        }

        let mut probes = Vec::new();
        for (mut probe, number) in (day.probes)().into_iter().take(SMALLEST_PROBES).zip(1..) {
            let case = Exercise::solved(&format!("tiny/{number}"), &mut *probe, &slots.parts);
            let run = solver.run(&case.input, timeout)?;
            probes.push(Marked::new(case, run, slots, examiner));
            if probes[probes.len() - 1].printed.timed_out {
                break;
            }
        }
        let features = marked.iter().chain(&probes).filter(|marked| marked.case.has_path());
        let features = features
            .filter_map(|marked| Some((marked.fault().is_some(), subject(marked)?.features())));
        Ok(Self { causes, shared: shared(features.collect()), probes, never_differs })
    }
}

/// Whether a run printed a real answer, or where none was read, anything like one.
fn says_something(marked: &Marked) -> bool {
    let mut values = marked.printed.answers.iter().flat_map(|(_, given)| given).collect_vec();
    if values.is_empty() && marked.fault() == Some("unreadable") {
        values.extend(marked.run.tokens.by_slot.values().map(|token| &token.value));
    }
    !values.into_iter().all(is_blank)
}

/// Whether the solver said the same for inputs whose answers differ. Timings are no part of that.
fn never_differs(marked: &[Marked]) -> bool {
    let mut said = marked.iter().map(|marked| {
        let values =
            marked.run.tokens.by_slot.iter().map(|(slot, token)| (slot, token.value.to_string()));
        let is_read = marked.printed.answers.iter().any(|(_, given)| given.is_some());
        (
            std::mem::discriminant(&marked.run.exit),
            &marked.printed,
            values.filter(|_| !is_read).sorted().collect_vec(),
        )
    });
    let mut expected = marked.iter().map(|marked| &marked.case.expected);
    marked.len() > 1 && !expected.all_equal() && said.all_equal()
}

/// The features of all failing cases that the fewest passing ones have.
fn shared(cases: Vec<(bool, Vec<String>)>) -> Vec<String> {
    let (failing, passing): (Vec<_>, Vec<_>) = cases.into_iter().partition(|(fails, _)| *fails);
    let count = |cases: &[(bool, Vec<String>)], feature: &String| {
        cases.iter().filter(|(_, features)| features.contains(feature)).count()
    };
    let common = failing
        .iter()
        .take(1)
        .flat_map(|(_, features)| features)
        .filter(|feature| count(&failing, feature) == failing.len());
    let rare = common.filter(|feature| 2 * count(&passing, feature) < passing.len());
    rare.min_set_by_key(|feature| count(&passing, feature)).into_iter().take(3).cloned().collect()
}

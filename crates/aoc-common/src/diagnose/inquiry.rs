//! What a solver's answers to many inputs show.
//!
//! A theory is one flaw or two. It stands while it foresees all that the solver did, and is named
//! once it has foreseen wrong answers exactly. Tiny inputs are run to get such proof, and to tell
//! the theories that stand apart.

use itertools::{Itertools, iproduct};

use super::catalogue::mistakes;
use super::evidence::{Evidence, Theory};
use super::{Flaw, Printed, Role, Subject};
use crate::answer::{Mistake, Part};

const MOST_PROBES: usize = 20;
/// How many of the theories that stand are asked which probe to run next.
const VOTERS: usize = 24;
/// How many exact answers prove a flaw. One small number can be chance.
const PROOFS: usize = 2;
/// More names than this single out none.
const MOST_NAMES: usize = 3;
/// The most [work](Subject::work) on any one input: a few seconds.
const BUDGET: u64 = 150_000_000;
const SCOPES: [&[Part]; 3] = [&Part::BOTH, &[Part::One], &[Part::Two]];

/// Runs the solver on an input, or gives `None` if that cannot be done.
type Run<'a> = &'a mut dyn FnMut(&str) -> Option<Printed>;

/// The search for the mistakes that explain all that one solver did.
#[derive(Debug)]
pub struct Inquiry {
    flaws: &'static [Flaw],
    parts: Vec<Part>,
    seen: Vec<Evidence>,
    unused: Vec<Evidence>,
    probes_left: usize,
}

impl Inquiry {
    /// `seen` is what the solver did, the quickest to solve first, and `probes` are tiny inputs
    /// that it may be given too.
    pub fn new(seen: Vec<(Box<dyn Subject>, Printed)>, probes: Vec<Box<dyn Subject>>) -> Self {
        let flaws = seen.first().map_or(&[][..], |(subject, _)| subject.flaws());
        let parts = seen.iter().flat_map(|(_, printed)| &printed.answers).map(|&(part, _)| part);
        let parts = parts.unique().collect();
        let seen =
            seen.into_iter().map(|(subject, printed)| Evidence::new(subject).record(printed));
        let unused = probes.into_iter().map(Evidence::new).collect();
        Self { flaws, parts, seen: seen.collect(), unused, probes_left: MOST_PROBES }
    }

    /// The mistakes that the evidence supports, which may be none. `run` runs the solver.
    pub fn causes(mut self, run: Run<'_>) -> Vec<Mistake> {
        if self.stands(&Theory::new()) {
            return Vec::new();
        }
        let exact = self.suspects(&[Role::Exact, Role::Setting]);
        let singles = |suspects: &Theory| suspects.iter().map(|&one| vec![one]).collect_vec();
        let mut proved = self.test(singles(&exact), run);
        if proved.is_empty() {
            proved = self.test(singles(&self.suspects(&[Role::Loose])), run);
        }
        if proved.is_empty() {
            proved = self.test_by_twins(vec![Theory::new()], run);
        }
        if proved.is_empty() {
            proved = self.test_by_twins(singles(&exact), run);
        }
        if proved.is_empty() {
            let flaws = self.flaws;
            let pairs = exact.into_iter().combinations(2);
            self.probes_left = MOST_PROBES;
            proved = self.test(
                pairs.filter(|pair| flaws[pair[0].0].name != flaws[pair[1].0].name).collect(),
                run,
            );
        }
        let found =
            proved.iter().flatten().map(|&(flaw, _)| flaw).sorted().map(|flaw| &self.flaws[flaw]);
        let causes = mistakes(found.map(|flaw| (flaw, flaw.detail.as_str())));
        if causes.len() > MOST_NAMES { Vec::new() } else { causes }
    }

    /// Each flaw of these roles, in each choice of the parts that the solver prints.
    fn suspects(&self, roles: &[Role]) -> Theory {
        let is_possible = |&(number, scope): &(usize, &[Part])| {
            let flaw = &self.flaws[number];
            roles.contains(&flaw.role)
                && scope.iter().all(|part| flaw.parts.contains(part) && self.parts.contains(part))
        };
        iproduct!(0..self.flaws.len(), SCOPES).filter(is_possible).collect()
    }

    fn stands(&mut self, theory: &Theory) -> bool {
        let refutes =
            |evidence: &mut Evidence| evidence.subject.work() > BUDGET || !evidence.fits(theory);
        let Some(refuted_by) = self.seen.iter_mut().position(refutes) else { return true };
        // What refuted one theory will likely refute the next, so it moves up.
        self.seen.swap(refuted_by, refuted_by.saturating_sub(1));
        false
    }

    /// Those of `theories` that still stand and are proved, after all probes that could help.
    fn test(&mut self, mut theories: Vec<Theory>, run: Run<'_>) -> Vec<Theory> {
        loop {
            theories.retain(|theory| self.stands(theory));
            let Some(probe) = self.best_probe(&theories) else { break };
            let Some(printed) = run(&probe.subject.text()) else { break };
            self.seen.insert(0, probe.record(printed));
        }
        let (mut proved, mut rest): (Vec<_>, Vec<_>) = theories.into_iter().partition(|theory| {
            (0..theory.len()).all(|member| self.proofs(theory, member) >= theory.len().min(PROOFS))
        });
        if proved.is_empty() {
            rest.retain(|theory| theory.len() == 1 && self.parts_inputs(theory[0].1));
            proved = rest;
        }
        proved
    }

    fn proofs(&mut self, theory: &Theory, member: usize) -> usize {
        self.seen.iter_mut().map(|evidence| usize::from(evidence.proves(theory, member))).sum()
    }

    /// Some flaws only ever lose the answer. One is still shown if it foresees where: the solver
    /// passes many inputs, and fails on several without running out of time.
    fn parts_inputs(&mut self, parts: &[Part]) -> bool {
        parts.iter().any(|&part| {
            let ended = self.seen.iter_mut().filter(|evidence| !evidence.printed.timed_out);
            let outcomes =
                ended.filter_map(|evidence| evidence.has_path(part).then(|| evidence.passes(part)));
            let counts = outcomes.counts();
            counts.get(&true) >= Some(&4) && counts.get(&false) >= Some(&PROOFS)
        })
    }

    /// The probe that could prove the most flaws, and tell the most mistakes apart.
    fn best_probe(&mut self, theories: &[Theory]) -> Option<Evidence> {
        let voters = theories.iter().step_by(theories.len().div_ceil(VOTERS).max(1)).collect_vec();
        let members =
            voters.iter().flat_map(|&theory| (0..theory.len()).map(move |member| (theory, member)));
        let unproved =
            members.filter(|&(theory, member)| self.proofs(theory, member) < PROOFS).collect_vec();
        let names =
            |theory: &Theory| theory.iter().map(|&(flaw, _)| self.flaws[flaw].name).collect_vec();
        let has_rivals = !voters.iter().map(|theory| names(theory)).all_equal();
        if self.probes_left == 0 || (unproved.is_empty() && !has_rivals) {
            return None;
        }
        let worth = |probe: &mut Evidence, part: Part| {
            let proofs = unproved
                .iter()
                .filter(|(theory, member)| probe.could_prove(theory, *member, part))
                .count();
            let outcomes = voters.iter().map(|theory| probe.predict(theory, part).clone()).unique();
            proofs + if has_rivals { outcomes.count() - 1 } else { 0 }
        };
        let worths = self
            .unused
            .iter_mut()
            .map(|probe| self.parts.iter().map(|&part| worth(probe, part)).sum::<usize>());
        let (best, _) =
            worths.enumerate().filter(|&(_, worth)| worth > 0).max_by_key(|&(_, worth)| worth)?;
        self.probes_left -= 1;
        Some(self.unused.swap_remove(best))
    }

    /// Each of `others` together with a vague flaw, where both are proved.
    fn test_by_twins(&mut self, others: Vec<Theory>, run: Run<'_>) -> Vec<Theory> {
        let vague = self
            .suspects(&[Role::Vague])
            .into_iter()
            .filter(|(_, parts)| parts.len() == self.parts.len());
        let mut proved = Vec::new();
        for (suspect, rest) in iproduct!(vague.collect_vec(), others) {
            let theory = [&rest[..], &[suspect]].concat();
            let is_sound =
                self.stands(&theory) && (rest.is_empty() || self.proofs(&theory, 0) >= PROOFS);
            proved.extend((is_sound && self.twins_pass(suspect.0, &rest, run)).then_some(theory));
        }
        proved
    }

    /// Whether the solver does as `rest` foresees on the twins of inputs where it did not.
    fn twins_pass(&mut self, flaw: usize, rest: &Theory, run: Run<'_>) -> bool {
        let failed = self.seen.iter_mut().filter_map(|evidence| {
            (!evidence.fits(rest))
                .then(|| evidence.subject.twin(flaw))
                .flatten()
                .map(|twin| (twin, evidence))
        });
        let twins = failed.sorted_by_key(|(twin, _)| twin.len()).take(PROOFS).collect_vec();
        !twins.is_empty()
            && twins.into_iter().all(|(twin, evidence)| {
                run(&twin).is_some_and(|printed| evidence.is_mended_in(rest, &printed))
            })
    }
}

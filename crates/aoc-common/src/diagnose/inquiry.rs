//! Which known mistake a solver's answers to many inputs show, in each part by itself.
//!
//! A theory is one flaw or two. It stands while it foresees all that the solver did. It is named
//! once it has foreseen wrong answers exactly, even on fresh inputs, and no rival stands beside it.

use std::cmp::Reverse;
use std::fmt;

use itertools::Itertools;

use super::catalogue::mistakes;
use super::evidence::Evidence;
use super::investigation::{Channel, Investigation, Purpose};
use super::{Behaviour, Flaw, Printed, Role, Subject};
use crate::answer::{Mistake, Part};

/// For one kind of theory in one part.
const MAX_PROBES: usize = 20;
/// How many of the theories that stand are asked which probe to run next.
const VOTERS: usize = 24;
/// How many exact answers prove a theory. One or two small numbers can be chance.
const PROOFS: usize = 3;
/// The most [work](Subject::work) on any one input: a second or two.
const BUDGET: u64 = 60_000_000;

/// Flaws by their numbers.
pub(super) type Theory = Vec<usize>;

/// The search for the mistakes that explain all that one solver did.
pub struct Inquiry {
    flaws: &'static [Flaw],
    pub(super) seen: Vec<Evidence>,
    pub(super) unused: Vec<Evidence>,
    pub(super) channel: Channel,
}

impl fmt::Debug for Inquiry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inquiry").finish_non_exhaustive()
    }
}

impl Inquiry {
    /// `seen` is what the solver did, and `probes` are small inputs that it may be given too.
    pub fn new(seen: Vec<(Box<dyn Subject>, Printed)>, probes: Vec<Box<dyn Subject>>) -> Self {
        let flaws = seen.first().map_or(&[][..], |(subject, _)| subject.flaws());
        let seen =
            seen.into_iter().map(|(subject, printed)| Evidence::new(subject).record(printed));
        let unused = probes.into_iter().map(Evidence::new).collect();
        Self { flaws, seen: seen.collect(), unused, channel: Channel::default() }
    }

    /// The mistakes that the evidence supports, which may be none. `run` runs the solver.
    pub fn causes(self, run: &mut dyn FnMut(&str) -> Option<Printed>) -> Vec<Mistake> {
        let mut investigation = Investigation::new(self, false);
        while let Some(question) = investigation.question() {
            let is_wanted = question.purpose == Purpose::Cause;
            investigation.answer(is_wanted.then(|| run(&question.input)).flatten());
        }
        let causes = investigation.findings().causes.into_iter().map(|(_, cause)| cause);
        causes.unique_by(|cause| cause.name).collect()
    }

    /// Runs the solver on `probe`, unless that has been done.
    pub(super) async fn observe(
        &mut self,
        probe: Evidence,
        purpose: Purpose,
    ) -> Option<&mut Evidence> {
        let known = self.seen.iter().position(|evidence| evidence.text == probe.text);
        if known.is_none() {
            let printed = self.channel.ask(&probe.text, probe.size, purpose).await?;
            self.seen.push(probe.record(printed));
        }
        let index = known.unwrap_or(self.seen.len() - 1);
        Some(&mut self.seen[index])
    }

    /// The theories that are proved for `part`, from the simplest kind that has any. Failing that,
    /// the single flaws that still stand.
    pub(super) async fn theories(&mut self, part: Part) -> Vec<Theory> {
        // Small failures refute most theories, and cost least.
        self.sort(part);
        if self.stands(&[], part) {
            return Vec::new();
        }
        let flaws = self.flaws;
        let singles = |roles: &[Role]| {
            let suits = |flaw: &Flaw| roles.contains(&flaw.role) && flaw.parts.contains(&part);
            flaws.iter().positions(suits).map(|number| vec![number]).collect_vec()
        };
        let mut exact = singles(&[Role::Exact, Role::Setting]);
        let mut proved = self.test(exact.clone(), part).await;
        if proved.is_empty() {
            proved = self.test(singles(&[Role::Loose]), part).await;
        }
        for others in [vec![Theory::new()], exact.clone()] {
            for (vague, rest) in singles(&[Role::Vague]).into_iter().cartesian_product(others) {
                if proved.is_empty() && self.twins_prove(vague[0], &rest, part).await {
                    proved.push([rest, vague].concat());
                }
            }
        }
        // There are so many pairs that it takes several wrong answers to thin them out.
        let failures = self.seen.iter_mut().filter_map(|evidence| evidence.failure(part));
        let wrong = failures.filter(|failure| matches!(failure, Behaviour::Answered(_))).count();
        if proved.is_empty() && wrong >= PROOFS {
            let pairs = exact.iter().flatten().copied().combinations(2);
            let pairs = pairs.filter(|pair| flaws[pair[0]].name != flaws[pair[1]].name);
            proved = self.test(pairs.collect(), part).await;
        }
        exact.retain(|theory| proved.is_empty() && self.stands(theory, part));
        [proved, exact].concat()
    }

    /// The mistakes of those `theories` that still stand, unless they are rivals.
    pub(super) fn name(&mut self, theories: &[Theory], part: Part) -> Vec<Mistake> {
        let standing = theories.iter().filter(|theory| self.stands(theory, part)).collect_vec();
        let is_agreed = standing.iter().map(|theory| self.names(theory)).all_equal();
        // Some flaws only ever lose the answer. One is still shown if it foresees where.
        let ended = self.seen.iter_mut().filter(|evidence| !evidence.printed.timed_out);
        let passes = ended.filter_map(|it| it.has_path(part).then(|| it.passes(part))).counts();
        let is_telling = passes.values().filter(|&&count| count >= PROOFS).count() == 2;
        let is_proved = standing.iter().any(|theory| {
            let has_twins = theory.iter().any(|&flaw| self.flaws[flaw].role == Role::Vague);
            has_twins || self.proofs(theory, part) >= PROOFS
        });
        let found = standing.into_iter().flatten().sorted().map(|&flaw| &self.flaws[flaw]);
        let found = found.filter(|_| is_agreed && (is_proved || is_telling));
        mistakes(found.map(|flaw| (flaw, flaw.detail.as_str())))
    }

    fn names(&self, theory: &[usize]) -> Vec<&'static str> {
        theory.iter().map(|&flaw| self.flaws[flaw].name).collect()
    }

    fn sort(&mut self, part: Part) {
        let keyed = self.seen.drain(..).map(|mut it| ((it.failure(part).is_none(), it.size), it));
        self.seen = keyed.sorted_by_key(|&(key, _)| key).map(|(_, evidence)| evidence).collect();
    }

    fn stands(&mut self, theory: &[usize], part: Part) -> bool {
        self.seen.iter_mut().all(|it| it.subject.work() <= BUDGET && it.fits(theory, part))
    }

    fn proofs(&mut self, theory: &[usize], part: Part) -> usize {
        self.seen.iter_mut().map(|evidence| usize::from(evidence.proves(theory, part))).sum()
    }

    /// Those of `theories` that still stand and are proved, after all probes that could help.
    async fn test(&mut self, mut theories: Vec<Theory>, part: Part) -> Vec<Theory> {
        theories.retain(|theory| self.stands(theory, part));
        for probes in 0..MAX_PROBES {
            let Some(probe) = self.best_probe(&theories, part, probes == 0) else { break };
            if self.observe(probe, Purpose::Cause).await.is_none() {
                break;
            }
            theories.retain(|theory| self.stands(theory, part));
        }
        theories.retain(|theory| self.proofs(theory, part) >= PROOFS);
        theories
    }

    /// The probe that could prove the most theories, and tell the most rivals apart.
    fn best_probe(&mut self, theories: &[Theory], part: Part, is_first: bool) -> Option<Evidence> {
        let mut rivals = theories.iter().step_by(theories.len() / VOTERS + 1).collect_vec();
        let mut unproved = rivals.clone();
        unproved.retain(|theory| is_first || self.proofs(theory, part) < PROOFS);
        if rivals.iter().map(|theory| self.names(theory)).all_equal() {
            rivals.clear();
        }
        let worths = self.unused.iter_mut().map(|probe| {
            let proofs = unproved.iter().filter(|theory| probe.proves(theory, part)).count();
            let foreseen = rivals.iter().map(|theory| probe.predict(theory, part).clone());
            proofs + foreseen.unique().skip(1).count()
        });
        let worthwhile = worths.enumerate().filter(|&(_, worth)| worth > 0);
        let (best, _) = worthwhile.min_by_key(|&(_, worth)| Reverse(worth))?;
        Some(self.unused.remove(best))
    }

    /// Whether the solver does as `rest` foresees on the twins of inputs where `vague` does harm.
    async fn twins_prove(&mut self, vague: usize, rest: &[usize], part: Part) -> bool {
        let stands = self.stands(&[rest, &[vague]].concat(), part);
        if !stands || (!rest.is_empty() && self.proofs(rest, part) < PROOFS) {
            return false;
        }
        let harmed = self.seen.iter_mut().filter_map(|evidence| {
            let twin = (!evidence.fits(rest, part)).then(|| evidence.subject.twin(vague))??;
            Some((evidence, twin))
        });
        let mut proofs = 0;
        for (evidence, twin) in harmed.take(PROOFS) {
            let printed = self.channel.ask(&twin, evidence.size, Purpose::Cause).await;
            let Some(Behaviour::Answered(answer)) = printed.and_then(|it| it.behaviour(part))
            else {
                return false;
            };
            if !evidence.subject.predict(rest, part, Some(&answer)).gives(&answer) {
                return false;
            }
            proofs += 1;
        }
        proofs > 1
    }
}

//! The smallest input on which the same part fails in the same way, and what that depends on.

use std::mem::discriminant;

use itertools::Itertools;

use super::evidence::Evidence;
use super::{Behaviour, Experiment, Inquiry, Purpose, Working};
use crate::answer::{Answer, Part};

/// The most probes that are tried, which leaves runs for cutting down.
const MOST_PROBES: usize = 150;

/// A failure, ready to be shown.
#[derive(Clone, Debug)]
pub struct Smallest {
    /// The text of the input.
    pub input: String,
    /// Whether it can be traced by hand.
    pub is_tiny: bool,
    /// The part that fails.
    pub part: Part,
    /// What the solver did.
    pub behaviour: Behaviour,
    /// The right answer.
    pub expected: Answer,
    /// How that comes about.
    pub working: Working,
    /// Each change that made the solver right, in a sentence.
    pub matters: Vec<String>,
    /// Each kind of change that did not.
    pub does_not_matter: Vec<String>,
}

pub(super) struct Shrinker {
    part: Part,
    behaviour: Behaviour,
    has_path: bool,
    /// The size and text of the smallest failure so far.
    best: Option<((bool, usize), String)>,
    probes_left: usize,
}

impl Shrinker {
    pub(super) fn new(inquiry: &mut Inquiry, is_private: bool) -> Option<Self> {
        let first = inquiry.seen.first_mut()?;
        let (part, behaviour) =
            Part::BOTH.into_iter().find_map(|part| Some((part, first.failure(part)?)))?;
        let mut shrinker = Self {
            part,
            behaviour,
            has_path: first.has_path(part),
            best: None,
            probes_left: MOST_PROBES,
        };
        for evidence in &mut inquiry.seen[usize::from(is_private)..] {
            if let Some(smallest) = shrinker.consider(evidence) {
                inquiry.channel.findings.borrow_mut().smallest = Some(smallest);
            }
        }
        Some(shrinker)
    }

    fn fails_alike(&self, evidence: &mut Evidence) -> Option<Behaviour> {
        evidence.failure(self.part).filter(|behaviour| match (&self.behaviour, behaviour) {
            // A timeout on a large input shows nothing, and any other failure tells more.
            (Behaviour::Hung, Behaviour::Hung) => !evidence.size.0,
            (Behaviour::Hung, _) => true,
            (first, behaviour) => discriminant(first) == discriminant(behaviour),
        })
    }

    fn could_improve(&self, evidence: &mut Evidence) -> bool {
        self.best.as_ref().is_none_or(|(size, _)| evidence.size < *size)
            && evidence.has_path(self.part) == self.has_path
    }

    /// Keeps `evidence` if it is the best so far.
    fn consider(&mut self, evidence: &mut Evidence) -> Option<Smallest> {
        let behaviour = self.fails_alike(evidence).filter(|_| self.could_improve(evidence))?;
        let given = if let Behaviour::Answered(given) = &behaviour { Some(given) } else { None };
        self.best = Some((evidence.size, evidence.text.clone()));
        Some(Smallest {
            input: evidence.text.clone(),
            is_tiny: !evidence.size.0,
            part: self.part,
            expected: evidence.subject.right(self.part)?,
            working: evidence.subject.working(self.part, given),
            behaviour,
            matters: Vec::new(),
            does_not_matter: Vec::new(),
        })
    }

    /// Whether `candidate` is a smaller failure, or `None` if the solver may not be run any more.
    async fn attempt(&mut self, inquiry: &mut Inquiry, candidate: Evidence) -> Option<bool> {
        let Some(smallest) = self.consider(inquiry.observe(candidate, Purpose::Shrink).await?)
        else {
            return Some(false);
        };
        inquiry.channel.findings.borrow_mut().smallest = Some(smallest);
        Some(true)
    }

    /// Tries the day's small inputs in their order: all of them, or `until_one_fails`.
    pub(super) async fn try_probes(
        &mut self,
        inquiry: &mut Inquiry,
        until_one_fails: bool,
    ) -> Option<()> {
        if until_one_fails && self.best.as_ref().is_some_and(|((is_large, _), _)| !is_large) {
            return None;
        }
        loop {
            self.probes_left = self.probes_left.checked_sub(1)?;
            let next = inquiry.unused.iter_mut().position(|probe| self.could_improve(probe))?;
            let probe = inquiry.unused.remove(next);
            if self.attempt(inquiry, probe).await? && until_one_fails {
                return None;
            }
        }
    }

    fn best<'a>(&self, inquiry: &'a Inquiry) -> Option<&'a Evidence> {
        let (_, text) = self.best.as_ref()?;
        inquiry.seen.iter().find(|evidence| evidence.text == *text)
    }

    pub(super) async fn cut_down(&mut self, inquiry: &mut Inquiry) -> Option<()> {
        let mut cuts = self.best(inquiry)?.subject.cut_down().into_iter();
        loop {
            let mut cut = Evidence::new(cuts.next()?);
            if self.could_improve(&mut cut) && self.attempt(inquiry, cut).await? {
                cuts = self.best(inquiry)?.subject.cut_down().into_iter();
            }
        }
    }

    /// Varies one thing at a time, and reports only what was seen.
    pub(super) async fn experiment(&self, inquiry: &mut Inquiry) -> Option<()> {
        for Experiment { noun, variants, otherwise } in self.best(inquiry)?.subject.experiments() {
            let (mut right, mut all_fail) = (Vec::new(), true);
            for (change, variant) in variants {
                let mut variant = Evidence::new(variant);
                if variant.has_path(self.part) != self.has_path {
                    all_fail = false;
                    continue;
                }
                let variant = inquiry.observe(variant, Purpose::Experiment).await?;
                all_fail &= self.fails_alike(variant).is_some();
                right.extend(variant.passes(self.part).then_some(change));
            }
            let mut findings = inquiry.channel.findings.borrow_mut();
            let smallest = findings.smallest.as_mut()?;
            if !right.is_empty() {
                smallest
                    .matters
                    .push(format!("It is right once {noun} is {}.", right.iter().join(", or ")));
            }
            smallest.does_not_matter.extend(all_fail.then_some(otherwise));
        }
        Some(())
    }
}

impl Smallest {
    /// What is wrong, in a sentence.
    pub fn summary(&self) -> String {
        let did = match &self.behaviour {
            Behaviour::Answered(given) => {
                format!("says {}", crate::text::excerpt(&given.to_string()))
            }
            Behaviour::Crashed => "crashes".into(),
            Behaviour::Hung => "had not ended when it was stopped".into(),
        };
        format!("Part {} should be {}, and your solver {did}.", self.part, self.expected)
    }
}

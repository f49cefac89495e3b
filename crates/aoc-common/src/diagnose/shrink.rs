//! The smallest input on which the same part fails in the same way, and what that depends on.

use std::mem::discriminant;

use super::evidence::{Evidence, Size};
use super::investigation::Channel;
use super::{Behaviour, Experiment, Inquiry, Purpose, Working};
use crate::answer::{Answer, Part};
use crate::text::excerpt;

/// The most probes that are tried, which leaves runs for cutting down.
const MAX_PROBES: usize = 150;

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
    best: Option<(Size, String)>,
    probes_left: usize,
    channel: Channel,
}

impl Shrinker {
    pub(super) fn new(inquiry: &mut Inquiry, is_private: bool) -> Option<Self> {
        let first = inquiry.seen.first_mut()?;
        let (part, behaviour) =
            Part::BOTH.into_iter().find_map(|part| Some((part, first.failure(part)?)))?;
        let has_path = first.has_path(part);
        let channel = inquiry.channel.clone();
        let mut shrinker =
            Self { part, behaviour, has_path, best: None, probes_left: MAX_PROBES, channel };
        let public = &mut inquiry.seen[usize::from(is_private)..];
        public.iter_mut().for_each(|evidence| _ = shrinker.consider(evidence));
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
    fn consider(&mut self, evidence: &mut Evidence) -> Option<()> {
        let behaviour = self.fails_alike(evidence).filter(|_| self.could_improve(evidence))?;
        let given = if let Behaviour::Answered(given) = &behaviour { Some(given) } else { None };
        self.best = Some((evidence.size, evidence.text.clone()));
        self.channel.findings.borrow_mut().smallest = Some(Smallest {
            input: evidence.text.clone(),
            is_tiny: !evidence.size.0,
            part: self.part,
            expected: evidence.subject.right(self.part)?,
            working: evidence.subject.working(self.part, given),
            behaviour,
            matters: Vec::new(),
            does_not_matter: Vec::new(),
        });
        Some(())
    }

    /// Whether `candidate` is a smaller failure, or `None` if the solver may not be run any more.
    async fn attempt(&mut self, inquiry: &mut Inquiry, candidate: Evidence) -> Option<bool> {
        Some(self.consider(inquiry.observe(candidate, Purpose::Shrink).await?).is_some())
    }

    /// Tries the day's small inputs in their order: all of them, or `for_one` that fails.
    pub(super) async fn try_probes(&mut self, inquiry: &mut Inquiry, for_one: bool) -> Option<()> {
        if for_one && self.best.as_ref().is_some_and(|((is_large, _), _)| !is_large) {
            return None;
        }
        loop {
            self.probes_left = self.probes_left.checked_sub(1)?;
            let next = inquiry.unused.iter_mut().position(|probe| self.could_improve(probe))?;
            let probe = inquiry.unused.remove(next);
            if self.attempt(inquiry, probe).await? && for_one {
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
            let mut right = Vec::new();
            let mut all_fail = true;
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
            let mut findings = self.channel.findings.borrow_mut();
            let smallest = findings.smallest.as_mut()?;
            let sentence = format!("It is right once {noun} is {}.", right.join(", or "));
            smallest.matters.extend((!right.is_empty()).then_some(sentence));
            smallest.does_not_matter.extend(all_fail.then_some(otherwise));
        }
        Some(())
    }
}

impl Smallest {
    /// What is wrong, in a sentence.
    pub fn summary(&self) -> String {
        let did = match &self.behaviour {
            Behaviour::Answered(given) => format!("says {}", excerpt(&given.to_string())),
            Behaviour::Crashed => "crashes".into(),
            Behaviour::Hung => "had not ended when it was stopped".into(),
        };
        format!("Part {} should be {}, and your solver {did}.", self.part, self.expected)
    }
}

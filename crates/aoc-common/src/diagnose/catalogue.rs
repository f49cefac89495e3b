//! A day's mistakes, each as a change to its model of a solver.

use std::fmt;

use itertools::Itertools;

use crate::answer::{self, Mistake, Part};

/// How a flaw may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It foresees answers exactly, alone or with another.
    Exact,
    /// It allows so many answers that it counts only where nothing exact fits.
    Loose,
    /// It has a free parameter, which is fitted to one answer, and few answers allow a fit.
    Fitted,
    /// It is one value of such a parameter, which only many answers can pin down.
    Setting,
    /// It tells only which inputs go wrong, and is shown by a [twin](super::Subject::twin).
    Vague,
}

/// One way to make a mistake.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub(super) name: &'static str,
    pub(super) parts: &'static [Part],
    pub(super) role: Role,
    /// Whether many unlisted slips give the same answers, so that one answer cannot show it.
    pub(super) is_common: bool,
    /// `{}` stands for the details of the ways that fit.
    advice: String,
    pub(super) detail: String,
}

impl Flaw {
    fn new(name: &'static str, parts: &'static [Part], advice: &str) -> Self {
        let advice = advice.into();
        let detail = String::new();
        Self { name, parts, role: Role::Exact, is_common: false, advice, detail }
    }

    /// The mistake that this is a way of, with `details` put into its advice.
    pub(super) fn mistake(&self, details: &[&str]) -> Mistake {
        let details = details.iter().unique().collect_vec();
        let is_range = self.role == Role::Setting && details[0].parse::<u32>().is_ok();
        let details = match &details[..] {
            [first, ..] if is_range => {
                let last = details.iter().rfind(|detail| detail.parse::<u32>().is_ok());
                [first].into_iter().chain(last).dedup().join(" to ")
            }
            [a, b, c, _, _, ..] => format!("{a}, {b}, {c} or the like"),
            few => few.iter().join(" or "),
        };
        Mistake { name: self.name, advice: self.advice.replace("{}", &details) }
    }
}

type Change<M> = Box<dyn Fn(&mut M) + Send + Sync>;

/// The flaws of a day whose model of a solver is `M`.
pub struct Catalogue<M> {
    flaws: Vec<Flaw>,
    changes: Vec<Change<M>>,
    /// The mistake whose ways are being listed.
    current: Flaw,
}

impl<M> fmt::Debug for Catalogue<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.flaws.fmt(f)
    }
}

impl<M> Catalogue<M> {
    /// Starts with the mistakes that any puzzle allows: `swap` makes a model solve the other part,
    /// and `add` adds to its count, because it counts the things named `counted` and not the steps.
    pub fn new(swap: fn(&mut M), add: fn(&mut M, i64), counted: &str) -> Self
    where
        M: 'static,
    {
        let current = Flaw::new("other-part", &Part::BOTH, answer::OTHER_PART);
        let mut catalogue = Self { flaws: Vec::new(), changes: Vec::new(), current };
        catalogue.common().way("", swap);
        catalogue.mistake("off-by-one", &Part::BOTH, &answer::off_by_one(counted));
        catalogue.way("", move |model| add(model, 1)).way("", move |model| add(model, -1));
        catalogue
    }

    /// Starts a mistake that can show in `parts`. In `advice`, `{}` stands for a way's detail.
    pub fn mistake(
        &mut self,
        name: &'static str,
        parts: &'static [Part],
        advice: &str,
    ) -> &mut Self {
        self.current = Flaw::new(name, parts, advice);
        self
    }

    /// Marks the current mistake as one that only picks another real route, as many slips do.
    #[doc(hidden)]
    pub fn common(&mut self) -> &mut Self {
        self.current.is_common = true;
        self
    }

    /// Gives the next ways a role other than [`Role::Exact`].
    pub fn role(&mut self, role: Role) -> &mut Self {
        self.current.role = role;
        self
    }

    /// Adds a way to make the current mistake.
    pub fn way(
        &mut self,
        detail: impl ToString,
        change: impl Fn(&mut M) + Send + Sync + 'static,
    ) -> &mut Self {
        self.flaws.push(Flaw { detail: detail.to_string(), ..self.current.clone() });
        self.changes.push(Box::new(change));
        self
    }

    /// All ways of all mistakes.
    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }

    /// `model` with the flaws at these places of the list.
    ///
    /// # Panics
    /// If there is no such place.
    pub fn apply(&self, flaws: &[usize], mut model: M) -> M {
        flaws.iter().for_each(|&flaw| self.changes[flaw](&mut model));
        model
    }
}

/// One mistake for each name among `found`, which holds flaws with their details.
pub(super) fn mistakes<'a>(found: impl Iterator<Item = (&'a Flaw, &'a str)>) -> Vec<Mistake> {
    let found = found.collect_vec();
    let gather = |(flaw, _): &(&Flaw, &str)| {
        let same = found.iter().filter(|(other, _)| other.name == flaw.name);
        flaw.mistake(&same.map(|&(_, detail)| detail).collect_vec())
    };
    found.iter().unique_by(|(flaw, _)| flaw.name).map(gather).collect()
}

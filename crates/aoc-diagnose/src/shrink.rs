//! The smallest input on which the same part fails. All that shrinking asks is: does it still fail?

use aoc_common::answer::Part;
use itertools::{Itertools, chain};

use crate::prober::Prober;
use crate::{Case, Origin, PuzzleInput, Run, Size};

/// The most probes that are tried, which leaves runs for cutting down.
const MAX_PROBES: usize = 150;
/// A person has time for five inputs, and the fifth may be a lookalike.
const PROBES_BEFORE_LOOKALIKES: usize = 4;

/// The smallest run that fails in `part`, by preference as `first` does. It is never the user's own.
///
/// It tries the day's probes, and then cuts the best of them down for as long as it still fails.
pub(crate) async fn shrink<I: PuzzleInput>(
    first: &Run<I>,
    part: Part,
    prober: &mut impl Prober<I>,
) -> Option<Run<I>> {
    let mut search = Search::new(first, part, prober.runs());
    // Where no small failure is known, the probes have been tried already.
    if search.best.as_ref().is_some_and(|best| !best.case.size.is_tiny()) {
        while search.cut_down(prober).await {}
    }
    let mut probes_left = MAX_PROBES;
    for probe in Case::probes() {
        if probes_left > 0 && search.could_gain_from(&probe) {
            let Some(run) = prober.run(probe).await else { return search.best };
            search.offer(&run);
            probes_left -= 1;
        }
    }
    while search.cut_down(prober).await {}
    search.best
}

/// The small inputs for a solver that fails on `input`, the most telling first.
pub fn probes_for<I: PuzzleInput>(input: &I) -> impl Iterator<Item = Case<I>> + use<I> {
    let mut probes = Case::probes();
    let most_telling = probes.by_ref().take(PROBES_BEFORE_LOOKALIKES).collect_vec();
    let lookalikes = input.lookalikes().into_iter().map(Case::probe);
    chain!(most_telling, lookalikes, probes).unique_by(|case| case.text.clone())
}

/// Tries the day's probes until one fails in `part` as `first` does, unless a tiny input is known to.
pub(crate) async fn find_a_small_failure<I: PuzzleInput>(
    first: &Run<I>,
    part: Part,
    prober: &mut impl Prober<I>,
) {
    let mut search = Search::new(first, part, prober.runs());
    let is_alike = |run: &Run<I>| Likeness::of(first, run, part) == Likeness::Same;
    if search.best.as_ref().is_some_and(|best| best.case.size.is_tiny() && is_alike(best)) {
        return;
    }
    for probe in probes_for(&first.case.input).take(MAX_PROBES) {
        if search.could_gain_from(&probe) {
            let Some(run) = prober.run(probe).await else { return };
            if search.offer(&run) && is_alike(&run) {
                return;
            }
        }
    }
}

/// How a failure compares with the first. The earlier ones are the better to hand over.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Same,
    /// It is a wrong answer, where the first is a hang.
    Answers,
    Other,
}

impl Likeness {
    /// A wrong answer tells more than a crash, so it is as good as one.
    pub(crate) fn of<I>(first: &Run<I>, run: &Run<I>, part: Part) -> Self {
        let Some((before, now)) = first.outcome(part).zip(run.outcome(part)) else {
            return Self::Other;
        };
        match (before.was_stopped(), now.answer()) {
            (true, Some(_)) => Self::Answers,
            (true, None) if now.was_stopped() => Self::Same,
            (false, Some(_)) => Self::Same,
            (false, None) if now == before => Self::Same,
            (_, None) => Self::Other,
        }
    }
}

/// How good a failure is to hand over. Less is better, and the earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_large: bool,
    likeness: Likeness,
    size: Size,
}

struct Search<'a, I> {
    first: &'a Run<I>,
    part: Part,
    best: Option<Run<I>>,
}

impl<'a, I: PuzzleInput> Search<'a, I> {
    fn new(first: &'a Run<I>, part: Part, known: &[Run<I>]) -> Self {
        let mut search = Self { first, part, best: None };
        for run in known {
            search.offer(run);
        }
        search
    }

    /// Takes the first smaller input that still fails, and says whether there was one.
    async fn cut_down(&mut self, prober: &mut impl Prober<I>) -> bool {
        let Some(best) = &self.best else { return false };
        for case in best.case.input.smaller().into_iter().map(Case::probe) {
            if self.could_gain_from(&case) {
                let Some(run) = prober.run(case).await else { return false };
                if self.offer(&run) {
                    return true;
                }
            }
        }
        false
    }

    /// Keeps `run` if it is the best failure so far, and says whether it is.
    fn offer(&mut self, run: &Run<I>) -> bool {
        let may_be_shown = !matches!(run.case.origin, Origin::Own | Origin::Twin);
        let is_best = may_be_shown
            // A large input may only need more time or memory.
            && (run.surely_fails(self.part) || (run.fails(self.part) && run.case.size.is_tiny()))
            && self.has_the_same_paths(&run.case)
            && self.beats_the_best(&self.rank(run));
        if is_best {
            self.best = Some(run.clone());
        }
        is_best
    }

    fn could_gain_from(&self, case: &Case<I>) -> bool {
        let at_best =
            Rank { is_large: !case.size.is_tiny(), likeness: Likeness::Same, size: case.size };
        let could_tell = case.size.is_tiny() || self.first.surely_fails(self.part);
        could_tell && self.has_the_same_paths(case) && self.beats_the_best(&at_best)
    }

    /// Many right solvers hang or crash where there is no path. That would be another fault.
    fn has_the_same_paths(&self, case: &Case<I>) -> bool {
        let first = &self.first.case;
        let other = self.part.other();
        case.has_path(self.part) == first.has_path(self.part)
            && (case.has_path(other) || !first.has_path(other))
    }

    fn beats_the_best(&self, rank: &Rank) -> bool {
        self.best.as_ref().is_none_or(|best| *rank < self.rank(best))
    }

    fn rank(&self, run: &Run<I>) -> Rank {
        Rank {
            is_large: !run.case.size.is_tiny(),
            likeness: Likeness::of(self.first, run, self.part),
            size: run.case.size,
        }
    }
}

//! What one wrong answer shows.

use itertools::Itertools;

use super::catalogue::mistakes;
use super::{Flaw, Prediction, Role, Subject};
use crate::answer::{Answer, Diagnosis, Part};

/// The most [work](Subject::work) for one part: a third of a second.
const BUDGET: u64 = 6_000_000;
/// Numbers this close to each other are neighbours.
const NEAR: u64 = 10;
/// So are paths of one length up to this, of which there are few.
const SHORT_PATH: usize = 8;
/// Where more of its neighbours than this are foreseen, an answer may well match by chance.
const MAX_NEIGHBOURS: usize = 6;

/// Some flaws, and what they lead to.
type Trial = (Vec<usize>, Prediction);

/// Tries each known mistake on `given`, and then each pair. `None` if `part` has no meaning here.
pub fn why(subject: &mut dyn Subject, part: Part, given: Answer) -> Option<Diagnosis> {
    let expected = subject.right(part)?;
    let mut diagnosis = Diagnosis::blank(subject.is_right(part, &given), given, expected);
    if !diagnosis.is_correct() {
        try_mistakes(subject, part, &mut diagnosis);
        if diagnosis.causes.is_empty() {
            diagnosis.traps = subject.traps(part, &diagnosis.given);
        }
    }
    diagnosis.checkpoints = subject.checkpoints(part);
    Some(diagnosis)
}

fn try_mistakes(subject: &mut dyn Subject, part: Part, diagnosis: &mut Diagnosis) {
    let flaws = subject.flaws();
    let given = &diagnosis.given;
    let limit = subject.work() + BUDGET;
    let mut try_out = |numbers: Vec<usize>| {
        let has_time = subject.work() < limit;
        let prediction = has_time.then(|| subject.predict(&numbers, part, Some(given)));
        (numbers, prediction.unwrap_or(Prediction::Undecided))
    };
    let having = |roles: &'static [Role]| {
        flaws.iter().positions(move |flaw| flaw.parts.contains(&part) && roles.contains(&flaw.role))
    };
    let singles = having(&[Role::Exact, Role::Loose, Role::Fitted]);
    let mut trials = singles.map(|flaw| try_out(vec![flaw])).collect_vec();
    let undecided = trials.iter().filter(|(_, outcome)| *outcome == Prediction::Undecided);
    let undecided = undecided.map(|(numbers, _)| flaws[numbers[0]].name).unique().collect_vec();

    let exact = matching(&trials, given).map(|(numbers, _)| numbers[0]);
    let exact = exact.filter(|&flaw| flaws[flaw].role == Role::Exact).collect_vec();
    let mut causes = weigh(flaws, &trials, given);
    if *given != Answer::NoPath && (exact.is_empty() || causes.is_empty()) {
        // A flaw that gives the answer alone needs no second one.
        let pairs = having(&[Role::Exact]).filter(|flaw| !exact.contains(flaw)).collect_vec();
        let pairs = pairs.into_iter().combinations(2);
        trials.extend(pairs.filter(|pair| flaws[pair[0]].name != flaws[pair[1]].name).map(try_out));
        if exact.is_empty() {
            causes = weigh(flaws, &trials, given);
        }
    }
    let found = matching(&trials, given).flat_map(|(numbers, outcome)| {
        numbers.iter().map(move |&number| match outcome {
            Prediction::Fitted(detail) => (&flaws[number], detail.as_str()),
            _ => (&flaws[number], flaws[number].detail.as_str()),
        })
    });
    let matches = mistakes(found);
    let is_open = |name: &&str| matches.iter().all(|mistake| mistake.name != *name);
    diagnosis.undecided = undecided.into_iter().filter(is_open).collect();
    (diagnosis.matches, diagnosis.causes) = (matches, causes);
}

fn matching<'a>(trials: &'a [Trial], given: &'a Answer) -> impl Iterator<Item = &'a Trial> {
    trials.iter().filter(|(_, prediction)| prediction.gives(given))
}

/// The mistakes that `given` is evidence for.
fn weigh(flaws: &[Flaw], trials: &[Trial], given: &Answer) -> Vec<&'static str> {
    let foreseen = trials.iter().flat_map(|(_, prediction)| match prediction {
        Prediction::OneOf(answers) => answers.as_slice(),
        _ => &[],
    });
    let neighbours = foreseen.filter(|answer| are_neighbours(answer, given)).unique().count();
    // Loose and fitted flaws allow so many answers that one is no evidence for them.
    let is_common = matching(trials, given).any(|(numbers, _)| {
        numbers.iter().any(|&it| flaws[it].is_common && flaws[it].role == Role::Exact)
    });
    let explanations = matching(trials, given)
        .filter(|(numbers, _)| flaws[numbers[0]].role == Role::Exact)
        .map(|(numbers, _)| numbers.iter().map(|&number| flaws[number].name).collect_vec())
        .unique()
        .collect_vec();
    let is_crowded = neighbours > MAX_NEIGHBOURS || explanations.len() > 1;
    let is_chance = *given == Answer::NoPath || is_common || is_crowded;
    if is_chance { Vec::new() } else { explanations.into_iter().flatten().unique().collect() }
}

fn are_neighbours(one: &Answer, other: &Answer) -> bool {
    match (one, other) {
        (Answer::Number(one), Answer::Number(other)) => one.abs_diff(*other) <= NEAR,
        (Answer::Text(a), Answer::Text(b)) => a.len() == b.len() && a.len() <= SHORT_PATH,
        _ => false,
    }
}

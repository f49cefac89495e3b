//! Which places in a solver's output hold its answers.
//!
//! One slot serves for all cases, so printing many numbers does not pass. It is the one whose values
//! come nearest to the right answers, which holds for wrong solvers too.

use itertools::Itertools;

use super::cases::Exercise;
use super::child::{Exit, Run};
use super::tokens::{Slot, Token};
use crate::answer::{Answer, Part};
use crate::diagnose::Printed;

/// Likeness is in hundredths. A slot with this much on average holds answers.
const LIKE_ENOUGH: u64 = 60;

type Runs<'a> = [(&'a Exercise, &'a Run)];

pub(super) struct Slots {
    /// The parts that the solver is judged on.
    pub(super) parts: Vec<Part>,
    found: [Option<Slot>; 2],
}

impl Slots {
    pub(super) fn find(runs: &Runs<'_>, asked: &[Part]) -> Self {
        let finished = runs
            .iter()
            .copied()
            .filter(|(_, run)| matches!(run.exit, Exit::Finished))
            .collect_vec();
        let mostly_ends = 2 * finished.len() > runs.len();
        let runs =
            if finished.iter().any(|(case, _)| case.has_path()) { finished } else { runs.into() };
        let found = in_order(&runs).unwrap_or_else(|| by_likeness(&runs, asked));
        let printed =
            asked.iter().copied().filter(|&part| found[part as usize - 1].is_some()).collect_vec();
        Self {
            parts: if printed.is_empty() || !mostly_ends { asked.into() } else { printed },
            found,
        }
    }

    pub(super) fn has_gap(&self) -> bool {
        self.parts.iter().any(|&part| self.found[part as usize - 1].is_none())
    }

    /// The answers of one run.
    pub(super) fn read(&self, run: &Run) -> Printed {
        let has_ended = matches!(run.exit, Exit::Finished);
        let answer = |part: Part| {
            // In a run that broke off, the last value may be mere progress.
            let slot = self.found[part as usize - 1]
                .as_ref()
                .filter(|slot| has_ended || (slot.nth >= 0 && part == Part::One));
            let value =
                slot.and_then(|slot| run.tokens.by_slot.get(slot)).map(|token| token.value.clone());
            value.or((has_ended && run.tokens.says_no_path).then_some(Answer::NoPath))
        };
        let answers = self.parts.iter().map(|&part| (part, answer(part))).collect();
        Printed { answers, timed_out: matches!(run.exit, Exit::TimedOut(_) | Exit::Flooded) }
    }
}

/// Two values under one label, and nothing else, are part 1 and part 2 whatever they are.
fn in_order(runs: &Runs<'_>) -> Option<[Option<Slot>; 2]> {
    let second = |run: &Run| {
        run.tokens
            .by_slot
            .iter()
            .find(|(slot, token)| slot.nth == 1 && token.part.is_none())
            .map(|(slot, _)| slot.clone())
    };
    let second = runs.iter().find_map(|(_, run)| second(run))?;
    runs.iter()
        .all(|(_, run)| run.tokens.count <= 2)
        .then(|| [Some(Slot { nth: 0, ..second.clone() }), Some(second)])
}

fn by_likeness(runs: &Runs<'_>, asked: &[Part]) -> [Option<Slot>; 2] {
    let slots =
        runs.iter().flat_map(|(_, run)| run.tokens.by_slot.keys()).sorted().dedup().collect_vec();
    let best = |part: Part, slots: &mut dyn Iterator<Item = &Slot>| {
        let rated =
            slots.filter_map(|slot| Some((rate(runs, slot, part)?, slot.nth >= 0, slot.clone())));
        rated
            .max_by_key(|&(rating, from_start, _)| (rating, from_start))
            .map(|(rating, _, slot)| (rating, slot))
    };
    let firsts =
        asked.iter().filter_map(|&part| Some((part, best(part, &mut slots.iter().copied())?)));
    let Some((part, (_, first))) =
        firsts.max_by_key(|(part, (rating, _))| (*rating, *part == Part::One))
    else {
        // A lone value is an answer, however wrong.
        let is_lone = |slot: &&&Slot| {
            tokens(runs, slot)
                .any(|(_, token)| token.part.is_none() && token.value != Answer::NoPath)
                && slot.nth == 0
        };
        let lone = slots
            .iter()
            .filter(is_lone)
            .exactly_one()
            .ok()
            .filter(|_| runs.iter().all(|(_, run)| run.tokens.count <= 1));
        return Part::BOTH.map(|part| lone.filter(|_| part == asked[0]).map(|&slot| slot.clone()));
    };
    let others = slots.iter().copied().filter(|slot| are_apart(runs, slot, &first)).collect_vec();
    let second =
        best(part.other(), &mut others.iter().copied()).map(|(_, slot)| slot).or_else(|| {
            others
                .into_iter()
                .filter(|slot| is_companion(runs, slot, &first, part))
                .max_by_key(|slot| (tokens(runs, slot).count(), slot.nth == 0))
                .cloned()
        });
    let mut found = if part == Part::One { [Some(first), second] } else { [second, Some(first)] };
    // Where no label tells them apart, part 1 comes first.
    if matches!(&found, [Some(one), Some(two)] if one.label == two.label && precedes(runs, two, one))
    {
        found.reverse();
    }
    found
}

fn tokens<'a>(
    runs: &'a Runs<'_>,
    slot: &'a Slot,
) -> impl Iterator<Item = (&'a Exercise, &'a Token)> {
    runs.iter().filter_map(move |&(case, run)| Some((case, run.tokens.by_slot.get(slot)?)))
}

fn both<'a>(
    runs: &'a Runs<'_>,
    one: &'a Slot,
    other: &'a Slot,
) -> impl Iterator<Item = (&'a Token, &'a Token)> {
    runs.iter()
        .filter_map(move |(_, run)| run.tokens.by_slot.get(one).zip(run.tokens.by_slot.get(other)))
}

/// How like the answers to `part` the values of `slot` are in all, if they are like enough.
fn rate(runs: &Runs<'_>, slot: &Slot, part: Part) -> Option<u64> {
    let likeness = |(case, token): (&Exercise, &Token)| {
        let by_value = match (&token.value, case.answer(part)?) {
            // It says that the part is printed, but a real value tells better where.
            (Answer::NoPath, _) => return (token.part == Some(part)).then_some(None),
            (value, right) if value == right => 400,
            (&Answer::Number(value), &Answer::Number(right)) => {
                100 - (value.abs_diff(right).saturating_mul(100) / right.max(1)).min(100)
            }
            (Answer::Text(_), Answer::Text(_)) => 100,
            (&Answer::Number(length), Answer::Text(path)) if length == path.len() as u64 => 90,
            _ => 0,
        };
        Some(Some(
            token
                .part
                .map_or(by_value, |named| if named == part { by_value + LIKE_ENOUGH } else { 0 }),
        ))
    };
    let all = tokens(runs, slot).filter_map(likeness).collect_vec();
    let (sum, count) = (all.iter().flatten().sum::<u64>(), all.iter().flatten().count() as u64);
    (!all.is_empty() && sum >= LIKE_ENOUGH * count).then_some(sum)
}

/// Whether two slots are two answers, and not one value seen from both ends or said twice.
fn are_apart(runs: &Runs<'_>, one: &Slot, other: &Slot) -> bool {
    let is_same = |(a, b): &(&Token, &Token)| {
        a.position == b.position
            || (a.value == b.value && a.part == b.part && one.label != other.label)
    };
    2 * both(runs, one, other).filter(is_same).count() < both(runs, one, other).count().max(1)
}

fn precedes(runs: &Runs<'_>, one: &Slot, other: &Slot) -> bool {
    both(runs, one, other).any(|(one, other)| one.position < other.position)
}

/// Whether `slot` looks like the other part's answer, given that `known` holds that to `part`.
fn is_companion(runs: &Runs<'_>, slot: &Slot, known: &Slot, part: Part) -> bool {
    let mut words = slot.label.split_whitespace().filter(|&word| word != "#");
    let is_alike = slot.label.replace("# ", "") == known.label.replace("# ", "")
        || words.any(|word| known.label.split(' ').contains(&word));
    let is_alone = runs.iter().all(|(_, run)| run.tokens.count <= 2);
    let is_other = tokens(runs, slot).all(|(_, token)| token.part != Some(part));
    let is_its_length = both(runs, known, slot).all(|(path, length)| {
        path.value.number().is_none()
            && length.value.number() == Some(path.value.to_string().len() as u64)
    });
    // What comes before a lone answer is mostly progress, and what comes after it mostly the next.
    let is_placed = match (part, precedes(runs, known, slot)) {
        (Part::One, true) => !is_its_length,
        (Part::Two, false) => is_alike,
        _ => slot.label == known.label,
    };
    is_alone && is_other && is_placed
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::super::tokens::Tokens;
    use super::*;
    use crate::cli::commands::Case;

    /// What is read for the first of three cases, where `A` and `B` stand for the right answers.
    fn read(form: &str) -> String {
        let runs = [(418, 6458), (23, 26), (77, 396)].map(|(one, two)| {
            let case = Case {
                input: String::new(),
                answers: vec![Answer::Number(one), Answer::Number(two)],
            };
            let output = form.replace("<A>", &one.to_string()).replace("<B>", &two.to_string());
            let run = Run {
                exit: Exit::Finished,
                elapsed: Duration::ZERO,
                tokens: Tokens::new(&output, ""),
                excerpt: output,
            };
            (Exercise::new("kind/name", case, &Part::BOTH), run)
        });
        let answers = Slots::find(&runs.each_ref().map(|(case, run)| (case, run)), &Part::BOTH)
            .read(&runs[0].1)
            .answers;
        answers
            .iter()
            .map(|(part, answer)| {
                format!("{part}={}", answer.as_ref().map_or("?".into(), Answer::to_string))
            })
            .join(" ")
    }

    #[test]
    fn both_answers_are_found_under_any_labels() {
        for form in [
            "<A>\r\n<B>\r\n",
            "debug\nPart 2: <B>\npart1:<A>",
            "Day 20\nFIRST PART <A>\ntook 12 ms\nSECOND PART <B>\n0.25s",
            "\x1b[32mStar 1:\x1b[0m <A> (3ms)\n\x1b[32mStar 2:\x1b[0m <B> (41 ms)",
            "27 portals\nlevel 1\nlevel 2\nMin steps: <A>\nlevel 3\nMin steps: <B>.",
            "--- Part One ---\n<A>\n--- Part Two ---\n<B>",
            "(<A>, <B>)",
            "1: <A>\n2: <B>",
        ] {
            assert_eq!(read(form), "1=418 2=6458", "{form}");
        }
    }

    #[test]
    fn one_part_is_judged_alone() {
        assert_eq!(read("portals: 27\n<B>"), "2=6458");
        assert_eq!(read("found <A>\nAnswer: <A>\nelapsed 5"), "1=418");
    }

    #[test]
    fn wrong_answers_are_found_too() {
        assert_eq!(read("<B>\n<A>"), "1=6458 2=418");
        assert_eq!(read("Part 1: <B>\nPart 2: <A>"), "1=6458 2=418");
        assert_eq!(read("Steps: <A>\nSteps with levels: None"), "1=418 2=no path");
        assert_eq!(read("Part 1: <A>\nPart 2: -1"), "1=418 2=-1");
    }

    #[test]
    fn many_numbers_do_not_pass() {
        assert_eq!(read(&(0..7000).join("\n")), "1=? 2=?");
    }
}

//! The mistakes that solvers make, each as a small change to a right one.

use std::ops::RangeInclusive;

use aoc_common::answer::{Answer, Part};
use aoc_common::grid::Direction;
use aoc_diagnose::{Mistake, OTHER_PART, Prediction, PuzzleInput, Variant};
use itertools::{Itertools, iproduct};

use super::faulty::{FaultySolver, Visited};
use crate::{EXAMPLES, Passcode, Vault};

const BOTH: &[Part] = &Part::BOTH;
const PART_1: &[Part] = &[Part::One];
const PART_2: &[Part] = &[Part::Two];

/// The lengths that a search may be capped at. Every path to the vault has an even one.
const CAPS: RangeInclusive<usize> = 6..=1000;

pub(super) const ALL: &[Mistake<Passcode>] = &[
    Mistake {
        name: OTHER_PART,
        advice: "That is the other part's answer. Check which part your solver runs and prints.",
        parts: BOTH,
        predict: |passcode, part| vec![printed_as(passcode, part.other(), |answer| answer)],
    },
    Mistake {
        name: "off-by-one",
        advice: "The length is one off. It is the number of moves: the start is step 0, the step into the vault counts, and nothing is added to the path.",
        parts: PART_2,
        predict: |passcode, part| {
            [1, -1]
                .map(|extra| printed_as(passcode, part, |answer| lengthened(answer, extra)))
                .into()
        },
    },
    Mistake {
        name: "example-passcode",
        advice: "The example's passcode {} is still in the code. Put in your own.",
        parts: BOTH,
        predict: |_, part| {
            let examples = EXAMPLES.into_iter().flat_map(Passcode::new);
            examples
                .map(|example| {
                    Variant::new(&example, Prediction::OneOf(example.right_answers(part)))
                })
                .collect()
        },
    },
    Mistake {
        name: "newline-hashed",
        advice: "The file's line end is hashed with the passcode. Trim the input after reading it.",
        parts: BOTH,
        predict: |passcode, part| {
            let line_ends = ["\n", "\r\n", "\r"].map(|line_end| ("", line_end));
            with_each(passcode, part, line_ends, |solver, line_end| solver.passcode += line_end)
        },
    },
    Mistake {
        name: "lower-case-path",
        advice: "The moves are hashed as udlr. Hash them as the capitals UDLR.",
        parts: BOTH,
        predict: |passcode, part| with(passcode, part, |solver| solver.hashes_small_letters = true),
    },
    Mistake {
        name: "leading-zeros-dropped",
        advice: "A zero at the start of the hash is lost, so the other digits move up. Write each of its 16 bytes as exactly two hex digits, or use the library's own hex form.",
        parts: BOTH,
        predict: |passcode, part| with(passcode, part, |solver| solver.drops_leading_zeros = true),
    },
    Mistake {
        name: "a-is-open",
        advice: "Only the digits b to f open a door; a leaves it locked.",
        parts: BOTH,
        predict: |passcode, part| with(passcode, part, |solver| solver.open_digits = 0xa..=0xf),
    },
    Mistake {
        name: "open-digits",
        advice: "The open digits lack {}. All of b, c, d, e and f open a door.",
        parts: BOTH,
        predict: |passcode, part| {
            let ways = [("b", 0xc..=0xf), ("f", 0xb..=0xe)];
            with_each(passcode, part, ways, |solver, digits| solver.open_digits = digits)
        },
    },
    Mistake {
        name: "door-order",
        advice: "The four digits go to the doors as {}. The right order is UDLR: up, down, left, right.",
        parts: BOTH,
        predict: |passcode, part| {
            let orders = Direction::ALL.into_iter().permutations(4).skip(1);
            let ways = orders.map(|doors| (doors.iter().map(|door| door.letter()).join(""), doors));
            with_each(passcode, part, ways, |solver, doors| solver.doors.copy_from_slice(&doors))
        },
    },
    Mistake {
        name: "grid-size",
        advice: "The grid is {}. Rows and columns run from 0 to 3, and the vault is at 3, 3.",
        parts: BOTH,
        predict: |passcode, part| {
            let mut variants =
                with_each(passcode, part, [("5×5", 4), ("3×3", 2)], |solver, last| {
                    solver.columns = 0..=last;
                    solver.rows = 0..=last;
                    solver.vault = (last, last);
                });
            variants.extend(with_each(
                passcode,
                part,
                wrong_bounds(),
                |solver, [columns, rows]| {
                    solver.columns = columns;
                    solver.rows = rows;
                },
            ));
            variants
        },
    },
    Mistake {
        name: "through-the-vault",
        advice: "Paths go on after the vault's room. End each path the first time that it gets there.",
        parts: PART_2,
        predict: |passcode, part| with(passcode, part, |solver| solver.ends_in_vault = false),
    },
    Mistake {
        name: "rooms-visited-once",
        advice: "Rooms are marked as visited, but their doors depend on the whole path. Let a path enter any room again, even the last.",
        parts: BOTH,
        predict: |passcode, part| {
            let mut variants = with(passcode, part, |solver| solver.turns_back = false);
            variants.extend(with_each(passcode, part, visited_sets(), |solver, set| {
                solver.visited = Some(set);
            }));
            variants
        },
    },
    Mistake {
        name: "one-door-only",
        advice: "Only the first open door is taken. Test each door on its own, not in an `else if` chain.",
        parts: BOTH,
        predict: |passcode, part| with(passcode, part, |solver| solver.doors_taken = 1),
    },
    Mistake {
        name: "not-shortest",
        advice: "The path reaches the vault, but a shorter one does too. Check that the search takes the shortest first, or that the paths are compared by length.",
        parts: PART_1,
        predict: |passcode, _| {
            let paths = Vault::new(passcode).paths();
            vec![one_of(paths.iter().map(|path| Answer::Text(path.to_string())).collect())]
        },
    },
    Mistake {
        name: "length-cap",
        advice: "The search stops at some length, before the longest path. Search until no path is left.",
        parts: PART_2,
        predict: |passcode, _| {
            let lengths = Vault::new(passcode).path_lengths();
            let longest_up_to =
                |cap| lengths.iter().rfind(|&&length| length <= cap).map(|&length| length as u64);
            CAPS.step_by(2)
                .map(|cap| Variant::new("", Answer::from(longest_up_to(cap)).into()))
                .collect()
        },
    },
    Mistake {
        name: "passcode-counted",
        advice: "The passcode is taken as part of the path. Keep only the moves after it.",
        parts: BOTH,
        predict: |passcode, part| {
            vec![printed_as(passcode, part, |answer| match answer {
                Answer::Text(moves) => Answer::Text(format!("{}{moves}", passcode.as_str())),
                length => lengthened(length, passcode.as_str().len() as i64),
            })]
        },
    },
    Mistake {
        name: "last-move-lost",
        advice: "The move into the vault is not recorded. Add it before you test for the vault.",
        parts: BOTH,
        predict: |passcode, part| {
            vec![printed_as(passcode, part, |answer| match answer {
                Answer::Text(moves) => Answer::Text(moves[..moves.len() - 1].into()),
                length => lengthened(length, -1),
            })]
        },
    },
    Mistake {
        name: "length-not-path",
        advice: "That is the shortest path's length. Part 1 asks for its letters.",
        parts: PART_1,
        predict: |passcode, _| {
            let length = Vault::new(passcode).shortest().map(|path| path.moves().len() as u64);
            vec![Variant::new("", Answer::from(length).into())]
        },
    },
    Mistake {
        name: "paths-counted",
        advice: "That is the number of paths. Part 2 asks for the length of the longest.",
        parts: PART_2,
        predict: |passcode, _| {
            let count = Vault::new(passcode).path_lengths().len() as u64;
            vec![Variant::new("", Answer::Number(count).into())]
        },
    },
];

/// What a solver with one `change` to its search prints.
fn with(passcode: &Passcode, part: Part, change: fn(&mut FaultySolver)) -> Vec<Variant> {
    with_each(passcode, part, [("", ())], |solver, ()| change(solver))
}

/// The same for each of some `ways`, which are a detail and a value for `change`.
fn with_each<T>(
    passcode: &Passcode,
    part: Part,
    ways: impl IntoIterator<Item = (impl ToString, T)>,
    change: impl Fn(&mut FaultySolver, T),
) -> Vec<Variant> {
    let mut variants = Vec::new();
    for (detail, value) in ways {
        let mut solver = FaultySolver::new(passcode);
        change(&mut solver, value);
        variants.push(Variant::new(detail, solver.predict(part)));
    }
    variants
}

/// What a solver prints that finds the right answer, and then makes a `change` to it.
fn printed_as(passcode: &Passcode, part: Part, change: impl Fn(Answer) -> Answer) -> Variant {
    let found = passcode.right_answers(part).into_iter().filter(|answer| *answer != Answer::NoPath);
    one_of(found.map(change).collect())
}

fn one_of(answers: Vec<Answer>) -> Variant {
    Variant::new(
        "",
        if answers.is_empty() { Prediction::NoPath } else { Prediction::OneOf(answers) },
    )
}

fn lengthened(length: Answer, extra: i64) -> Answer {
    length.number().and_then(|steps| steps.checked_add_signed(extra)).into()
}

/// Ranges of columns and rows with one bound off by one, each after its description.
fn wrong_bounds() -> Vec<(String, [RangeInclusive<isize>; 2])> {
    let mut ways = Vec::new();
    for (first, last) in [(0, 4), (-1, 3), (1, 3)] {
        let describe = |axes: &str| format!("taken to have {axes} {first} to {last}");
        ways.push((describe("columns"), [first..=last, 0..=3]));
        ways.push((describe("rows"), [0..=3, first..=last]));
        ways.push((describe("rows and columns"), [first..=last, first..=last]));
    }
    ways
}

fn visited_sets() -> impl Iterator<Item = (&'static str, Visited)> {
    let markings = [(true, true), (true, false), (false, true)];
    iproduct!(markings, [true, false]).map(|((marks_on_entry, holds_start), holds_vault)| {
        ("", Visited { marks_on_entry, holds_start, holds_vault })
    })
}

//! The mistakes that solvers make, each as a small change to a right one.

use std::sync::LazyLock;

use aoc_common::answer::Part;
use aoc_common::diagnose::{Catalogue, Role};
use aoc_common::grid::Direction;
use itertools::{Itertools, iproduct};

use super::flawed::{Cap, Flawed, Prints};
use super::tree::{Rules, Visited};
use crate::EXAMPLES;

const BOTH: &[Part] = &Part::BOTH;
const PART_1: &[Part] = &[Part::One];
const PART_2: &[Part] = &[Part::Two];

pub(super) static MISTAKES: LazyLock<Catalogue<Flawed>> = LazyLock::new(|| {
    let swap = |it: &mut Flawed| {
        it.part = it.part.other();
        it.search.stops_at_first ^= true;
    };
    let mut all = Catalogue::new(swap, |it, extra| it.extra += extra, "rooms");
    in_hashing(&mut all);
    in_moving(&mut all);
    in_searching(&mut all);
    in_printing(&mut all);
    all
});

fn in_hashing(all: &mut Catalogue<Flawed>) {
    let advice = "The example's passcode {} is still in the code. Put in your own.";
    all.mistake("example-passcode", BOTH, advice);
    for example in EXAMPLES {
        all.way(example, move |it| it.search.passcode = example.into());
    }
    let advice =
        "The file's line end is hashed with the passcode. Trim the input after reading it.";
    all.mistake("newline-hashed", BOTH, advice);
    for line_end in ["\n", "\r\n", "\r"] {
        all.way("", move |it| it.search.passcode += line_end);
    }
    let advice = "The moves are hashed as udlr. Hash them as the capitals UDLR.";
    all.mistake("lower-case-path", BOTH, advice).way("", |it| it.search.lower_case = true);
    let advice =
        "The hash is printed as a number, which loses its leading zeros. Pad it to 32 digits.";
    all.mistake("leading-zeros-dropped", BOTH, advice).way("", |it| it.search.drops_zeros = true);
}

fn in_moving(all: &mut Catalogue<Flawed>) {
    all.mistake("a-is-open", BOTH, "Only the digits b to f open a door; a leaves it locked.")
        .way("", |it| it.search.rules.open = 0xa..=*it.search.rules.open.end());
    let advice = "The open digits lack {}. All of b, c, d, e and f open a door.";
    all.mistake("open-digits", BOTH, advice)
        .common()
        .way("b", |it| it.search.rules.open = 0xc..=0xf)
        .way("f", |it| it.search.rules.open = *it.search.rules.open.start()..=0xe);
    let advice =
        "The four digits go to the doors as {}. The right order is UDLR: up, down, left, right.";
    all.mistake("door-order", BOTH, advice);
    for doors in Direction::ALL.into_iter().permutations(4).skip(1) {
        let letters: String = doors.iter().map(|door| door.letter()).collect();
        all.way(letters, move |it| it.search.rules.doors.copy_from_slice(&doors));
    }
    let advice = "The grid is {}. Rows and columns run from 0 to 3, and the vault is at 3, 3.";
    all.mistake("grid-size", BOTH, advice).common();
    for last in [4, 2] {
        all.way(format!("{0}×{0}", last + 1), move |it| {
            let rules = &mut it.search.rules;
            (rules.columns, rules.rows, rules.vault) = (0..=last, 0..=last, (last, last));
        });
    }
    let all_axes = ["columns", "rows", "rows and columns"];
    for ((first, last), axes) in iproduct!([(0, 4), (-1, 3), (1, 3)], all_axes) {
        all.way(format!("taken to have {axes} {first} to {last}"), move |it| {
            let Rules { columns, rows, .. } = &mut it.search.rules;
            let bounds = [("columns", columns), ("rows", rows)].into_iter();
            bounds.filter(|(axis, _)| axes.contains(axis)).for_each(|(_, all)| *all = first..=last);
        });
    }
    let advice =
        "Paths go on after the vault's room. End each path the first time that it gets there.";
    all.mistake("through-the-vault", BOTH, advice)
        .way("", |it| it.search.rules.ends_in_vault = false);
}

fn in_searching(all: &mut Catalogue<Flawed>) {
    let advice = "Rooms are marked as visited, but their doors depend on the whole path. Let a path enter any room again, even the last.";
    all.mistake("rooms-visited-once", BOTH, advice)
        .common()
        .way("", |it| it.search.turns_back = false);
    let markings = [(true, true), (true, false), (false, true)];
    for ((on_entry, has_start), has_vault) in iproduct!(markings, [true, false]) {
        all.way("", move |it| it.search.visited = Some(Visited { on_entry, has_start, has_vault }));
    }
    let advice =
        "Only the first open door is taken. Test each door on its own, not in an `else if` chain.";
    all.mistake("one-door-only", BOTH, advice).common().way("", |it| it.search.doors_taken = 1);
    let advice = "The path reaches the vault, but a shorter one does too. Check that the search takes the shortest first, or that the paths are compared by length.";
    all.mistake("not-shortest", PART_1, advice)
        .role(Role::Loose)
        .way("", |it| it.prints = Prints::AnyPath);
    let advice = "The search stops at a length of {}. Search until no path is left.";
    all.mistake("length-cap", PART_2, advice)
        .role(Role::Loose)
        .way("", |it| it.cap = Cap::Fitted)
        .role(Role::Setting);
    for cap in (6..=1000).step_by(2) {
        all.way(cap, move |it| it.cap = Cap::At(cap));
    }
}

fn in_printing(all: &mut Catalogue<Flawed>) {
    let advice = "The passcode is taken as part of the path. Keep only the moves after it.";
    all.mistake("passcode-counted", BOTH, advice).way("", |it| it.counts_passcode = true);
    let advice = "The move into the vault is not recorded. Add it before you test for the vault.";
    all.mistake("last-move-lost", BOTH, advice).way("", |it| it.loses_last_move = true);
    let advice = "That is the shortest path's length. Part 1 asks for its letters.";
    all.mistake("length-not-path", PART_1, advice)
        .common()
        .way("", |it| it.prints = Prints::Length);
    let advice = "That is the number of paths. Part 2 asks for the length of the longest.";
    all.mistake("paths-counted", PART_2, advice).common().way("", |it| it.prints = Prints::Count);
}

//! The mistakes that solvers make, each as a small change to a right one.

use std::sync::LazyLock;

use aoc_common::answer::Part;
use aoc_common::diagnose::{Catalogue, Role};
use aoc_common::grid::Direction;
use itertools::{Itertools, iproduct};

use super::flawed::{Cap, Flawed, Prints};
use super::tree::Visited;
use crate::EXAMPLES;

const BOTH: &[Part] = &Part::BOTH;

pub(super) static MISTAKES: LazyLock<Catalogue<Flawed>> = LazyLock::new(|| {
    let swap = |solver: &mut Flawed| {
        solver.part = solver.part.other();
        solver.search.stops_at_first ^= true;
    };
    let mut all = Catalogue::new(swap, |solver, extra| solver.extra += extra, "rooms");
    in_hashing(&mut all);
    in_moving(&mut all);
    in_searching(&mut all);
    in_printing(&mut all);
    all
});

fn in_hashing(all: &mut Catalogue<Flawed>) {
    all.mistake(
        "example-passcode",
        BOTH,
        "The example's passcode {} is still in the code. Put in your own.",
    );
    for example in EXAMPLES {
        all.way(example, move |solver| solver.search.passcode = example.into());
    }
    all.mistake(
        "newline-hashed",
        BOTH,
        "The file's line end is hashed with the passcode. Trim the input after reading it.",
    );
    for line_end in ["\n", "\r\n", "\r"] {
        all.way("", move |solver| solver.search.passcode += line_end);
    }
    all.mistake(
        "lower-case-path",
        BOTH,
        "The moves are hashed as udlr. Hash them as the capitals UDLR.",
    )
    .way("", |solver| solver.search.lower_case = true);
    all.mistake(
        "leading-zeros-dropped",
        BOTH,
        "The hash is printed as a number, which loses its leading zeros. Pad it to 32 digits.",
    )
    .way("", |solver| solver.search.drops_zeros = true);
}

fn in_moving(all: &mut Catalogue<Flawed>) {
    all.mistake("a-is-open", BOTH, "Only the digits b to f open a door; a leaves it locked.")
        .way("", |solver| solver.search.rules.open = 0xa..=*solver.search.rules.open.end());
    all.mistake(
        "open-digits",
        BOTH,
        "The open digits lack {}. All of b, c, d, e and f open a door.",
    )
    .common()
    .way("b", |solver| solver.search.rules.open = 0xc..=0xf)
    .way("f", |solver| solver.search.rules.open = *solver.search.rules.open.start()..=0xe);
    all.mistake(
        "door-order",
        BOTH,
        "The four digits go to the doors as {}. The right order is UDLR: up, down, left, right.",
    );
    for doors in Direction::ALL.into_iter().permutations(4).skip(1) {
        let letters: String = doors.iter().map(|door| door.letter()).collect();
        all.way(letters, move |solver| solver.search.rules.doors.copy_from_slice(&doors));
    }
    all.mistake(
        "grid-size",
        BOTH,
        "The grid is {}. Rows and columns run from 0 to 3, and the vault is at 3, 3.",
    )
    .common();
    for last in [4, 2] {
        all.way(format!("{0}×{0}", last + 1), move |solver| {
            let rules = &mut solver.search.rules;
            (rules.columns, rules.rows, rules.vault) = (0..=last, 0..=last, (last, last));
        });
    }
    for ((first, last), axes) in
        iproduct!([(0, 4), (-1, 3), (1, 3)], ["columns", "rows", "rows and columns"])
    {
        all.way(format!("taken to have {axes} {first} to {last}"), move |solver| {
            let rules = &mut solver.search.rules;
            let bounds = [("columns", &mut rules.columns), ("rows", &mut rules.rows)];
            bounds
                .into_iter()
                .filter(|(axis, _)| axes.contains(axis))
                .for_each(|(_, bound)| *bound = first..=last);
        });
    }
    all.mistake(
        "through-the-vault",
        BOTH,
        "Paths go on after the vault's room. End each path the first time that it gets there.",
    )
    .way("", |solver| solver.search.rules.ends_in_vault = false);
}

fn in_searching(all: &mut Catalogue<Flawed>) {
    all.mistake("rooms-visited-once", BOTH, "Rooms are marked as visited, but their doors depend on the whole path. Let a path enter any room again, even the last.")
        .common().way("", |solver| solver.search.turns_back = false);
    for ((on_entry, has_start), has_vault) in
        iproduct!([(true, true), (true, false), (false, true)], [true, false])
    {
        all.way("", move |solver| {
            solver.search.visited = Some(Visited { on_entry, has_start, has_vault });
        });
    }
    all.mistake(
        "one-door-only",
        BOTH,
        "Only the first open door is taken. Test each door on its own, not in an `else if` chain.",
    )
    .common()
    .way("", |solver| solver.search.doors_taken = 1);
    all.mistake("not-shortest", &[Part::One], "The path reaches the vault, but a shorter one does too. Check that the search takes the shortest first, or that the paths are compared by length.")
        .role(Role::Loose)
        .way("", |solver| solver.prints = Prints::AnyPath);
    all.mistake(
        "length-cap",
        &[Part::Two],
        "The search stops at a length of {}. Search until no path is left.",
    )
    .role(Role::Loose)
    .way("", |solver| solver.cap = Cap::Fitted)
    .role(Role::Setting);
    for cap in (6..=1000).step_by(2) {
        all.way(cap, move |solver| solver.cap = Cap::At(cap));
    }
}

fn in_printing(all: &mut Catalogue<Flawed>) {
    all.mistake(
        "passcode-counted",
        BOTH,
        "The passcode is taken as part of the path. Keep only the moves after it.",
    )
    .way("", |solver| solver.counts_passcode = true);
    all.mistake(
        "last-move-lost",
        BOTH,
        "The move into the vault is not recorded. Add it before you test for the vault.",
    )
    .way("", |solver| solver.loses_last_move = true);
    all.mistake(
        "length-not-path",
        &[Part::One],
        "That is the shortest path's length. Part 1 asks for its letters.",
    )
    .common()
    .way("", |solver| solver.prints = Prints::Length);
    all.mistake(
        "paths-counted",
        &[Part::Two],
        "That is the number of paths. Part 2 asks for the length of the longest.",
    )
    .common()
    .way("", |solver| solver.prints = Prints::Count);
}

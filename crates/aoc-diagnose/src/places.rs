//! The places where a solver may get its input, in the order that they are worth trying.

use std::cmp::Reverse;

use itertools::{Itertools, chain};

use crate::input::PuzzleInput;
use crate::method::{InputMethod, Place};
use crate::runner::{Output, Runner};

/// Of the files that the solver was not seen to read, only the first are searched.
const MAX_UNREAD_FILES: usize = 1000;
/// The most places of each kind of guess.
const MAX_GUESSES: usize = 3;
const DATA_ENDINGS: [&str; 5] = ["txt", "in", "dat", "data", "input"];
const NO_INPUTS: [&str; 5] = ["requirements", "cmakelists", "license", "licence", "readme"];

/// What the solver was seen to read at `home` comes first, and then what it missed. Of what stands in its
/// source, an example comes last, since that is mostly a self-test. So does what is no sound input.
pub(crate) fn ranked<I: PuzzleInput>(
    runner: &impl Runner,
    home: &Output,
    pick: Option<usize>,
) -> Vec<Place> {
    let belongings = runner.belongings();
    let whole_file =
        |name: &String| Place::whole_file(name, &runner.read(name).unwrap_or_default());
    let missed = home.missed.iter().map(whole_file);
    if home.never_started() {
        return missed.collect();
    }
    let in_files = |names: &[String]| {
        let found = names
            .iter()
            .flat_map(|name| Place::all_in_file::<I>(name, &runner.read(name).unwrap_or_default()));
        found
            .filter(|place| place.is_picked(pick))
            .sorted_by_cached_key(likelihood::<I>)
            .collect_vec()
    };
    let read = chain!(in_arguments::<I>(&belongings.arguments, runner), in_files(&home.opened));
    let (mut places, afterthoughts): (Vec<_>, Vec<_>) = read.partition(|place| {
        place.method.holds_only_the_input()
            || (place.input::<I>().is_some() && !place.holds_an_example::<I>())
    });
    places.extend(
        home.opened.iter().filter(|name| is_data_file(name)).map(whole_file).take(MAX_GUESSES),
    );
    let direct = Place::empty(InputMethod::Direct);
    if home.has_read_empty_stdin {
        places.push(direct.clone());
    }
    let has_read_a_whole_input = places.iter().any(|place| place.method.holds_only_the_input());
    places.extend(missed);
    if belongings.may_add_an_argument {
        places.extend([InputMethod::PathArgument, InputMethod::TextArgument].map(Place::empty));
    }
    if !has_read_a_whole_input {
        places.push(direct);
        // A compiler has not read what it has built before.
        let unread = in_files(&belongings.files[..belongings.files.len().min(MAX_UNREAD_FILES)]);
        places.extend(
            unread.into_iter().filter(|place| !afterthoughts.contains(place)).take(MAX_GUESSES),
        );
    }
    chain!(places, afterthoughts).unique_by(|place| place.method.clone()).collect()
}

/// Whether a file of this `name` may be meant to hold an input.
pub fn is_data_file(name: &str) -> bool {
    let name = name.to_lowercase();
    let last = name.rsplit('/').next().unwrap_or_default();
    let is_data = match last.rsplit_once('.') {
        Some((_, ending)) => DATA_ENDINGS.contains(&ending),
        None => name.contains("input"),
    };
    is_data && !NO_INPUTS.iter().any(|word| last.contains(word))
}

fn in_arguments<I: PuzzleInput>(arguments: &[String], runner: &impl Runner) -> Vec<Place> {
    let mut places = Vec::new();
    for word in arguments {
        if let Some(bytes) = runner.read(word) {
            let found = Place::all_in_file::<I>(word, &bytes).into_iter();
            places.extend(found.filter(|place| place.method.holds_only_the_input()));
        } else {
            // In quotes, as it would stand in source code.
            let found =
                Place::all_in_source::<I>(word, format!("input = '{word}'").as_bytes()).into_iter();
            places.extend(found.filter(|place| matches!(place.method, InputMethod::Replace(_))));
        }
    }
    places
}

fn likelihood<I: PuzzleInput>(place: &Place) -> impl Ord + use<I> {
    let is_example = place.holds_an_example::<I>();
    let input = place.input::<I>();
    let is_like_the_sites = !is_example && input.as_ref().is_some_and(I::is_like_the_sites);
    Reverse((is_like_the_sites, !is_example, place.method.holds_only_the_input(), input.is_some()))
}

//! The places where a solver may get its input. The judge then tries each.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use aoc_common::text::{listed, printable};
use aoc_diagnose::{InputMethod, Obstacle, Output, Place};
use itertools::{Itertools, chain};
use regex_lite::Regex;

use super::{Recipe, Solver};
use crate::{Day, project};

/// Of the files that the solver was not seen to read, only the nearest are searched.
const MAX_UNREAD_FILES: usize = 1000;
/// The most files that are made up for a solver, of each kind of guess.
const MAX_GUESSES: usize = 3;

static NOT_FOUND: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "(?i)no such ?file|ENOENT|not ?found|(cannot|could not|can't|failed to|unable to) (find|open|read)",
    )
});
/// The name of a file that may hold an input.
static DATA_FILE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^[^*%{}$<>|]*(\.(txt|in|dat|data|input)|input[\w-]*|inputs?/[\w/-]+)$")
});
static NO_INPUT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)requirements|CMakeLists|licen[cs]e|readme"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns above are valid")
}

/// How to look for one day's inputs.
pub(crate) struct Search {
    /// The only place, if the user has named it.
    pub(crate) chosen: Option<Place>,
    /// Which of several inputs in a file is meant.
    pick: Option<usize>,
    /// Files that hold an input, but not the solver's.
    ignored: Vec<PathBuf>,
    pub(super) date: (u32, u32),
    in_file: fn(&str, &[u8]) -> Vec<Place>,
    sort: fn(&mut [Place]),
    is_an_example: fn(&Place) -> bool,
}

impl Search {
    pub(crate) fn new<D: Day>(pick: Option<usize>, ignored: Vec<PathBuf>) -> Self {
        Self {
            chosen: None,
            pick,
            ignored,
            date: D::DATE,
            in_file: Place::all_in_file::<D::Input>,
            sort: Place::sort::<D::Input>,
            is_an_example: Place::holds_an_example::<D::Input>,
        }
    }
}

impl Solver {
    /// What it was seen to read comes first, and then what it missed. An example in its source comes
    /// last, since that is mostly a self-test.
    pub(super) fn likely_places(&self, at_home: Option<&Output>) -> Vec<Place> {
        let search = &self.settings.search;
        if let Some(chosen) = &search.chosen {
            return vec![chosen.clone()];
        }
        let direct = Place::empty(InputMethod::Direct);
        let Some(home) = at_home else {
            return chain!(self.in_command(), self.in_unread_files(), [direct]).collect();
        };
        let missed = self.missing_files(
            home.stderr
                .lines()
                .chain(home.stdout.lines().rev().take(3))
                .filter(|line| NOT_FOUND.is_match(line))
                .flat_map(names_in),
        );
        if home.obstacle() == Some(Obstacle::Setup) {
            return missed;
        }

        let read = chain!(self.in_command(), self.in_files(&self.read_at_home));
        let (self_tests, mut places): (Vec<_>, Vec<_>) = read.partition(|place| {
            !place.method.holds_only_the_input() && (search.is_an_example)(place)
        });
        places.extend(self.other_data_files());
        places.extend((home.has_read_input == Some(true)).then(|| direct.clone()));
        let has_read_a_whole_input = places.iter().any(|place| place.method.holds_only_the_input());
        places.extend(missed);
        if matches!(self.settings.recipe, Recipe::Found { .. }) {
            places.extend([InputMethod::PathArgument, InputMethod::TextArgument].map(Place::empty));
        }
        if !has_read_a_whole_input {
            places.extend(chain!(self.files_in_source(), [direct]));
            // A compiler has not read what it has built before.
            places.extend(
                self.in_unread_files()
                    .into_iter()
                    .filter(|place| !self_tests.contains(place))
                    .take(MAX_GUESSES),
            );
        }
        chain!(places, self_tests).unique_by(|place| place.method.clone()).collect()
    }

    fn in_command(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for word in self.settings.recipe.command().iter().skip(1).filter_map(|word| word.to_str()) {
            let path = self.project.resolve(word.as_ref());
            if path.is_file() {
                places.extend(
                    self.in_file(word, &path)
                        .into_iter()
                        .filter(|place| place.method.holds_only_the_input()),
                );
            } else {
                // In quotes, as it would stand in source code.
                let found =
                    (self.settings.search.in_file)(word, format!("input = '{word}'").as_bytes());
                places.extend(
                    found
                        .into_iter()
                        .filter(|place| matches!(place.method, InputMethod::Replace(_))),
                );
            }
        }
        places
    }

    fn in_unread_files(&self) -> Vec<Place> {
        let is_ours =
            |file: &&PathBuf| self.settings.search.ignored.contains(&self.project.as_typed(file));
        self.in_files(
            self.project.text_files().iter().filter(|file| !is_ours(file)).take(MAX_UNREAD_FILES),
        )
    }

    fn in_files<'a>(&self, files: impl IntoIterator<Item = &'a PathBuf>) -> Vec<Place> {
        let day = self.settings.search.date.1.to_string();
        let named = files.into_iter().map(|file| (self.name_of(file), file));
        let named = named.sorted_by_key(|(name, _)| !name.contains(&day));
        let mut places = named.flat_map(|(name, file)| self.in_file(&name, file)).collect_vec();
        (self.settings.search.sort)(&mut places);
        places
    }

    fn in_file(&self, name: &str, file: &Path) -> Vec<Place> {
        let search = &self.settings.search;
        let bytes = project::read_text(&self.project.in_copy(file)).unwrap_or_default();
        let mut places = (search.in_file)(name, &bytes);
        places.retain(|place| match (&place.method, search.pick) {
            (InputMethod::Embedded { number: Some(number), .. }, Some(pick)) => *number == pick,
            _ => true,
        });
        places
    }

    /// The files that it read as if they held an input, whatever they hold.
    fn other_data_files(&self) -> Vec<Place> {
        let place = |file: &PathBuf| {
            let name = Some(self.name_of(file)).filter(|name| is_data_file(name))?;
            Some(Place::whole_file(&name, &project::read_text(&self.project.in_copy(file))?))
        };
        self.read_at_home.iter().filter_map(place).take(MAX_GUESSES).collect()
    }

    /// The missing files that its source names. It may have failed to open one without a word.
    fn files_in_source(&self) -> Vec<Place> {
        let sources = if self.read_at_home.is_empty() {
            self.project.text_files()
        } else {
            &self.read_at_home
        };
        let texts =
            sources.iter().take(MAX_UNREAD_FILES).filter_map(|file| project::read_text(file));
        let texts = texts.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect_vec();
        let names = texts
            .iter()
            .flat_map(|text| text.lines())
            .flat_map(in_quotes)
            .filter(|name| is_data_file(name));
        self.missing_files(
            names.filter(|name| !name.contains(' ') || name.contains('/')).chain(["input.txt"]),
        )
    }

    fn missing_files<'a>(&self, names: impl Iterator<Item = &'a str>) -> Vec<Place> {
        let is_missing = |name: &&str| {
            let path = self.project.resolve(name.as_ref());
            !name.is_empty() && !self.project.mirror(&path).exists()
        };
        let names = names.unique().filter(is_missing).take(MAX_GUESSES);
        // Outside the project, it may have the user's own input after all.
        let place = |name: &str| {
            let path = self.project.resolve(name.as_ref());
            let name =
                if Path::new(name).is_absolute() { name.into() } else { self.name_of(&path) };
            Place::whole_file(&name, &project::read_text(&path).unwrap_or_default())
        };
        names.map(place).collect()
    }

    fn name_of(&self, file: &Path) -> String {
        self.project.as_typed(file).to_string_lossy().into_owned()
    }

    /// What may have kept an input from reaching this solver, a sentence each.
    pub(crate) fn obstacles(&self) -> Vec<String> {
        let project = &self.project;
        let program = Path::new(&self.settings.recipe.command()[0]);
        let mut sentences = Vec::new();
        if let Some(Place { method: InputMethod::File(file), .. }) = &self.settings.search.chosen
            && !project.resolve(file.as_ref()).starts_with(project.home())
        {
            sentences.push(format!(
                "{} lies outside the project, and is never changed. A copy can take its place only where the source or the command spells out that whole path. Otherwise, move it into the project.",
                printable(file)
            ));
        }
        sentences.push(if project.refers_to_home(&project.in_copy(&project.resolve(program))) {
            let program = printable(&program.to_string_lossy());
            format!("{program} holds the absolute path of your project, so it may read the original and not our copy.")
        } else {
            "An installed package or a build that holds your project's absolute path reads the original, not our copy.".into()
        });
        if !project.left_out().is_empty() {
            let names = project.left_out().iter().map(|path| printable(&self.name_of(path)));
            sentences.push(format!("These were too large to copy: {}.", listed(names, 3)));
        }
        sentences
    }
}

fn is_data_file(name: &str) -> bool {
    DATA_FILE.is_match(name) && !NO_INPUT.is_match(name)
}

/// What may be the name of an input file in an error message.
fn names_in(line: &str) -> Vec<&str> {
    let is_code = |name: &str| {
        name.rsplit_once('.').is_some_and(|(_, ending)| {
            ["py", "js", "mjs", "rs", "go", "h", "hpp", "json"].contains(&ending)
        })
    };
    let quoted = in_quotes(line)
        .filter(|name| is_data_file(name) || (!name.contains(' ') && !is_code(name)));
    let bare = line
        .split_whitespace()
        .map(|word| word.trim_matches([':', ',', '(', ')']))
        .filter(|word| is_data_file(word) && word.contains(['.', '/']));
    quoted.chain(bare).collect()
}

fn in_quotes(line: &str) -> impl Iterator<Item = &str> {
    ['"', '\'', '`']
        .into_iter()
        .flat_map(|quote| line.split(quote).skip(1).step_by(2))
        .filter(|text| text.len() < 200)
}

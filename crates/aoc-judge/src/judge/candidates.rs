//! The places where a solver may get its input.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::{Path, PathBuf};

use aoc_common::cli::{Failure, Source, output};
use aoc_common::input::{self, InputError};
use aoc_diagnose::PuzzleInput;
use itertools::Itertools;

use super::{Judge, bad_file, load_text};
use crate::project::{self, Delivery, Project};
use crate::{Day, Placement};

/// Of the files that the solver was not seen to read, only the nearest are searched.
const MAX_UNREAD_FILES: usize = 1000;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) delivery: Delivery,
    /// The input that stands there at home.
    pub(super) own: Option<String>,
    /// Whether the solver was seen to read it, or its command names it.
    pub(super) was_read: bool,
}

impl Candidate {
    /// Whether nothing but the input stands there, so that to read it is to read the input.
    pub(super) fn is_only_the_input(&self) -> bool {
        matches!(self.delivery, Delivery::Direct | Delivery::File(_))
    }
}

pub(super) fn is_an_example<D: Day>(text: &str) -> bool {
    D::EXAMPLES.iter().any(|example| text.split_whitespace().eq(example.split_whitespace()))
}

/// The candidate that the flags select, if they do.
pub(super) fn from_flags<D: Day>(
    day: &D,
    options: &Judge,
    project: &Project,
) -> Result<Option<Candidate>, Failure> {
    let (delivery, own) = if let Some(word) = &options.replace {
        (Delivery::Replace(word.clone()), Some(word.clone()))
    } else if let Some(file) = &options.embedded {
        return embedded_in(day, file, project).map(Some);
    } else if let Some(file) = &options.reads {
        (Delivery::File(file.clone()), own_input_in(day, file, options)?)
    } else if options.command.iter().any(|word| word == "{}") {
        (Delivery::Direct, None)
    } else {
        return Ok(None);
    };
    Ok(Some(Candidate { delivery, own, was_read: false }))
}

fn own_input_in<D: Day>(day: &D, file: &Path, options: &Judge) -> Result<Option<String>, Failure> {
    if file.is_dir() {
        return Err(bad_file(
            file,
            InputError::new("this is a folder", "name the file that your solver opens"),
        ));
    }
    if options.input.is_some() {
        return Ok(None);
    }
    if file.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        return named_input(day, file).map(Some);
    }
    output::note(&format!("there is no input of your own in {}", file.display()));
    Ok(None)
}

/// The text of the input in `file`. Of several, it is the one that the day's options pick.
pub(super) fn named_input<D: Day>(day: &D, file: &Path) -> Result<String, Failure> {
    let mut text = load_text(file)?;
    if let [Placement::Rows { spans, number: Some(_) }] = &day.inputs_in(&text)[..] {
        text = rows_at(&text, spans);
    }
    day.read(text.as_bytes()).map_err(|error| Source::path::<D>(file).failure(error))?;
    Ok(text)
}

fn embedded_in<D: Day>(day: &D, file: &Path, project: &Project) -> Result<Candidate, Failure> {
    let copy = project.in_copy(&project.resolve(file));
    let bytes = input::load(&copy).map_err(|error| bad_file(file, error))?;
    let found = inside_source(day, file, &bytes).into_iter();
    let with_rows = found.filter(|it| matches!(it.delivery, Delivery::Embedded { .. }));
    with_rows.exactly_one().map_err(|found| {
        let error = match found.count() {
            0 => InputError::new(
                "there is no maze in this file",
                "name the source file that holds yours",
            ),
            _ => InputError::new("there is more than one maze here", "pick one with --maze N"),
        };
        bad_file(file, error)
    })
}

/// The places in the project and the command that hold an input to this day, the likeliest first.
pub(super) fn in_project<D: Day>(
    day: &D,
    options: &Judge,
    project: &Project,
    read: &[PathBuf],
) -> Vec<Candidate> {
    let mut candidates = in_command(day, options, project);
    let is_saved_failure =
        |file: &&PathBuf| super::saved::is_one_of_ours(options, &project.as_typed(file));
    let unread =
        project.text_files().iter().filter(|file| !is_saved_failure(file)).take(MAX_UNREAD_FILES);
    for file in read.iter().chain(unread).unique() {
        let found = in_file(day, &project.as_typed(file), &project.in_copy(file));
        candidates
            .extend(found.into_iter().map(|it| Candidate { was_read: read.contains(file), ..it }));
    }
    candidates.sort_by_cached_key(|candidate| {
        let own = candidate.own.as_deref().unwrap_or_default();
        Reverse((
            candidate.was_read,
            !is_an_example::<D>(own),
            day.read(own.as_bytes()).is_ok_and(|input| D::is_like_the_sites(&input)),
            candidate.is_only_the_input(),
            candidate.delivery.flags().concat().contains(&D::DATE.1.to_string()),
        ))
    });
    candidates.into_iter().unique_by(|candidate| candidate.delivery.flags()).collect()
}

fn in_command<D: Day>(day: &D, options: &Judge, project: &Project) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for word in options.command.iter().skip(1) {
        let path = Path::new(word);
        if path.is_file() {
            let found = in_file(day, path, &project.in_copy(&project.resolve(path)));
            candidates.extend(found.into_iter().filter(Candidate::is_only_the_input));
        } else {
            // In quotes, as it would stand in source code.
            candidates.extend(inside_source(day, path, format!("'{}'", word.display()).as_bytes()));
        }
    }
    candidates.retain(|candidate| !matches!(candidate.delivery, Delivery::Embedded { .. }));
    candidates.into_iter().map(|it| Candidate { was_read: true, ..it }).collect()
}

fn in_file<D: Day>(day: &D, typed: &Path, copy: &Path) -> Vec<Candidate> {
    let Some(bytes) = project::read_text(copy) else { return Vec::new() };
    let text = input::decode(&bytes);
    let whole_file = |own: String| Candidate {
        delivery: Delivery::File(typed.into()),
        own: Some(own),
        was_read: false,
    };
    match &day.inputs_in(&text)[..] {
        [] => Vec::new(),
        [Placement::Word(word)] if text.trim() == word => vec![whole_file(text.into())],
        [Placement::Rows { spans, .. }] => {
            let rows = rows_at(&text, spans);
            if text.split_whitespace().eq(rows.split_whitespace()) {
                return vec![whole_file(text.into())];
            }
            let mut candidates = inside_source(day, typed, &bytes);
            // With only marks around its rows it is no source code, and a clean file may do as well.
            if text.matches(char::is_alphanumeric).eq(rows.matches(char::is_alphanumeric))
                && let Ok(input) = day.read(rows.as_bytes())
            {
                candidates.push(whole_file(input.text()));
            }
            candidates
        }
        _ => inside_source(day, typed, &bytes),
    }
}

fn inside_source<D: Day>(day: &D, file: &Path, bytes: &[u8]) -> Vec<Candidate> {
    // Whatever the encoding, each byte keeps its place.
    let text: String =
        bytes.iter().map(|&byte| if byte.is_ascii() { char::from(byte) } else { '?' }).collect();
    let candidate = |placement: Placement| {
        let (own, delivery) = match placement {
            Placement::Word(word) => (word.clone(), Delivery::Replace(word)),
            Placement::Rows { spans, number } => {
                (rows_at(&text, &spans), Delivery::Embedded { file: file.into(), spans, number })
            }
        };
        Candidate { delivery, own: Some(own), was_read: false }
    };
    day.inputs_in(&text).into_iter().map(candidate).collect()
}

fn rows_at(text: &str, spans: &[Range<usize>]) -> String {
    spans.iter().map(|span| format!("{}\n", &text[span.clone()])).collect()
}

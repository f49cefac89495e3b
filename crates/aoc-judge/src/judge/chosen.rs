//! The user's own input, and the place for it that their flags name.

use std::path::Path;

use aoc_common::cli::{Failure, Source, output};
use aoc_common::input::{self, InputError};
use aoc_diagnose::{InputMethod, Place, PuzzleInput};
use itertools::Itertools;

use super::{Judge, bad_file, load_text};
use crate::Day;
use crate::project::{self, Project};

impl Judge {
    pub(super) fn names_the_method(&self) -> bool {
        self.reads.is_some()
            || self.replace.is_some()
            || self.embedded.is_some()
            || self.command.iter().any(|word| word == "{}")
    }

    /// The place that the flags select, if they do.
    pub(super) fn chosen_place<D: Day>(
        &self,
        day: &D,
        project: &Project,
    ) -> Result<Option<Place>, Failure> {
        if let Some(word) = &self.replace {
            let is_in_the_command =
                self.command.iter().any(|argument| argument.to_string_lossy().contains(word));
            if !is_in_the_command && project::files_with(word, project).next().is_none() {
                let cause = format!("`{word}` is in no text file of this project");
                return Err(Failure::new(cause, "give the input as it stands in your source"));
            }
            return Ok(Some(Place {
                own: Some(word.clone()),
                ..Place::empty(InputMethod::Replace(word.clone()))
            }));
        }
        if let Some(file) = &self.embedded {
            return embedded_in(day, file, project).map(Some);
        }
        if let Some(file) = &self.reads {
            let method = InputMethod::File(file.to_string_lossy().into());
            return Ok(Some(Place { own: self.own_input_in(day, file)?, ..Place::empty(method) }));
        }
        Ok(self.names_the_method().then(|| Place::empty(InputMethod::Direct)))
    }

    fn own_input_in<D: Day>(&self, day: &D, file: &Path) -> Result<Option<String>, Failure> {
        if file.is_dir() {
            let error = InputError::new("this is a folder", "name the file that your solver opens");
            return Err(bad_file(file, error));
        }
        if self.input.is_some() || self.once.is_some() {
            return Ok(None);
        }
        if file.metadata().is_ok_and(|metadata| metadata.len() > 0) {
            return named_input(day, file).map(Some);
        }
        output::note(&format!("there is no input of your own in {}", file.display()));
        Ok(None)
    }
}

/// The text of the input in `file`. Of several, it is the one that the day's options pick.
pub(super) fn named_input<D: Day>(day: &D, file: &Path) -> Result<String, Failure> {
    let mut text = load_text(file)?;
    if day.pick().is_some() {
        let picked = picked_in(day, file, text.as_bytes()).into_iter();
        let mut numbered = picked
            .filter(|place| matches!(place.method, InputMethod::Embedded { number: Some(_), .. }));
        text = numbered.next().and_then(|place| place.own).unwrap_or(text);
    }
    let check = |input: D::Input| if day.as_is() { Ok(()) } else { input.check_own() };
    let checked = D::Input::read(text.as_bytes(), day.as_is()).and_then(check);
    checked.map_err(|error| Source::path::<D>(file).failure(error))?;
    Ok(text)
}

fn embedded_in<D: Day>(day: &D, file: &Path, project: &Project) -> Result<Place, Failure> {
    let bytes = input::load(&project.in_copy(&project.resolve(file)))
        .map_err(|error| bad_file(file, error))?;
    picked_in(day, file, &bytes).into_iter().exactly_one().map_err(|found| {
        let error = match (found.count(), D::PICK_FLAG) {
            (2.., Some(flag)) => InputError::new(
                "there is more than one input here",
                format!("pick one with {flag} N"),
            ),
            _ => InputError::new(
                "there is no input in this file",
                "name the source file that holds yours",
            ),
        };
        bad_file(file, error)
    })
}

/// The inputs with rows in `file`. If the day's options pick one, only that.
fn picked_in<D: Day>(day: &D, file: &Path, bytes: &[u8]) -> Vec<Place> {
    let mut places = Place::all_in_source::<D::Input>(&file.to_string_lossy(), bytes);
    places.retain(|place| {
        matches!(place.method, InputMethod::Embedded { .. }) && place.is_picked(day.pick())
    });
    places
}

//! Why something was refused, and where.

use aoc_common::input::{InputError, InputErrorKind};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Fault {
    cause: String,
    help: String,
    place: Option<Place>,
    /// Whether the input would be accepted "as it is".
    is_lost_line: bool,
}

#[derive(Serialize, TS)]
struct Place {
    line: usize,
    column: usize,
    /// The text before the fault, the fault, and the text after it.
    excerpt: [String; 3],
}

impl From<InputError> for Fault {
    fn from(error: InputError) -> Self {
        let place = error.place().map(|place| {
            let (before, rest) = place.excerpt.split_at(place.caret.start);
            let (fault, after) = rest.split_at(place.caret.len());
            let excerpt = [before, fault, after].map(String::from);
            Place { line: place.line, column: place.column, excerpt }
        });
        Self {
            cause: error.cause().into(),
            help: error.help().into(),
            place,
            is_lost_line: error.kind() == InputErrorKind::LostLine,
        }
    }
}

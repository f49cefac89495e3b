//! The ways in which a solver gets its input, and where to look for them.

use std::ops::Range;

use aoc_common::input;
use itertools::Itertools;
use memchr::memmem;

use crate::input::{Embedding, PuzzleInput};

/// Where a solver looks for its input. Files are named as the user would type them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum InputMethod {
    /// On standard input, or in a file whose path its command leaves a gap for.
    #[default]
    Direct,
    /// In a file whose path is added to its command.
    PathArgument,
    /// In an argument that is added to its command.
    TextArgument,
    /// In this file.
    File(String),
    /// Wherever this word stands, in its files or its arguments.
    Replace(String),
    /// In a source file.
    Embedded {
        /// That file.
        file: String,
        /// The bytes that each of its rows takes up there.
        rows: Vec<Range<usize>>,
        /// Which of the file's inputs it is, from 1, if there are several.
        number: Option<usize>,
    },
}

impl InputMethod {
    /// Whether nothing but the input stands there, so that to read it is to read the input.
    pub fn holds_only_the_input(&self) -> bool {
        !matches!(self, Self::Replace(_) | Self::Embedded { .. })
    }

    /// What a file that this method changes holds with `input` in it, if it held `original`.
    pub fn fill(&self, original: &[u8], input: &str) -> Vec<u8> {
        match self {
            Self::Replace(word) => {
                let mut filled = Vec::new();
                let mut copied_to = 0;
                for start in memmem::find_iter(original, word) {
                    filled.extend([&original[copied_to..start], input.trim().as_bytes()].concat());
                    copied_to = start + word.len();
                }
                [&filled, &original[copied_to..]].concat()
            }
            Self::Embedded { rows, .. } => {
                // What stands between two rows is the quoting of them all.
                let middle = rows.len() / 2;
                let between =
                    String::from_utf8_lossy(&original[rows[middle - 1].end..rows[middle].start]);
                let new_rows = input.lines().join(&between);
                [
                    &original[..rows[0].start],
                    new_rows.as_bytes(),
                    &original[rows[rows.len() - 1].end..],
                ]
                .concat()
            }
            _ => input.into(),
        }
    }
}

/// A method that may be the solver's, and what stands there now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The method.
    pub method: InputMethod,
    /// What stands there, which is the user's own input if it is one at all.
    pub own: Option<String>,
    /// Whether putting that back gives the very same bytes.
    pub is_verbatim: bool,
}

impl Place {
    /// A place where nothing stands yet.
    pub fn empty(method: InputMethod) -> Self {
        Self { method, own: None, is_verbatim: true }
    }

    /// The file `name` as a whole, whatever its `bytes` are.
    pub fn whole_file(name: &str, bytes: &[u8]) -> Self {
        let text = input::decode(bytes);
        let own = (!text.trim().is_empty()).then(|| text.to_string());
        Self { method: InputMethod::File(name.into()), own, is_verbatim: text.as_bytes() == bytes }
    }

    /// The places in the file `name` that hold an input.
    pub(crate) fn all_in_file<I: PuzzleInput>(name: &str, bytes: &[u8]) -> Vec<Self> {
        let text = input::decode(bytes);
        let mut places = Self::all_in_source::<I>(name, bytes);
        let only = match &I::find_in(&text)[..] {
            [Embedding::Word(word)] => word.clone(),
            [Embedding::Rows(rows)] => rows_at(&text, rows),
            _ => return places,
        };
        if text.split_whitespace().eq(only.split_whitespace()) {
            return vec![Self::whole_file(name, bytes)];
        }
        // With only marks around its rows it is no source code, and a clean file may do as well.
        if text.matches(char::is_alphanumeric).eq(only.matches(char::is_alphanumeric))
            && let Ok(input) = I::read(only.as_bytes(), true)
        {
            let method = InputMethod::File(name.into());
            places.push(Self { method, own: Some(input.text()), is_verbatim: false });
        }
        places
    }

    /// The inputs that stand among other text in the file `name`.
    pub fn all_in_source<I: PuzzleInput>(name: &str, bytes: &[u8]) -> Vec<Self> {
        // Whatever the encoding, each byte keeps its place.
        let text: String = bytes
            .iter()
            .map(|&byte| if byte.is_ascii() { char::from(byte) } else { '?' })
            .collect();
        let embeddings = I::find_in(&text);
        let has_several = embeddings.len() > 1;
        let place = |(embedding, number): (Embedding, usize)| {
            let (own, method) = match embedding {
                Embedding::Word(word) => (word.clone(), InputMethod::Replace(word)),
                Embedding::Rows(rows) => {
                    let own = rows_at(&text, &rows);
                    (
                        own,
                        InputMethod::Embedded {
                            file: name.into(),
                            rows,
                            number: has_several.then_some(number),
                        },
                    )
                }
            };
            Self { is_verbatim: method.fill(bytes, &own) == bytes, method, own: Some(own) }
        };
        embeddings.into_iter().zip(1..).map(place).collect()
    }

    /// Whether it holds one of the puzzle's examples.
    pub fn holds_an_example<I: PuzzleInput>(&self) -> bool {
        let own = self.own.as_deref().unwrap_or_default();
        I::EXAMPLES.iter().any(|example| own.split_whitespace().eq(example.split_whitespace()))
    }

    /// The input that stands there, if it can be read.
    pub(crate) fn input<I: PuzzleInput>(&self) -> Option<I> {
        I::read(self.own.as_ref()?.as_bytes(), true).ok()
    }

    /// Whether it is the input of its file that the user has picked, or they have picked none.
    pub fn is_picked(&self, pick: Option<usize>) -> bool {
        match (&self.method, pick) {
            (InputMethod::Embedded { number, .. }, Some(pick)) => number.unwrap_or(1) == pick,
            _ => true,
        }
    }
}

fn rows_at(text: &str, rows: &[Range<usize>]) -> String {
    rows.iter().map(|row| format!("{}\n", &text[row.clone()])).collect()
}

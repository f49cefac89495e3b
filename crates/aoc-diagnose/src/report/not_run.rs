//! Why a solver could not be judged at all, as data and in words.

use aoc_common::input::InputError;
use aoc_common::text::excerpt;
use itertools::chain;

use super::Paragraph;
use crate::method::InputMethod;
use crate::runner::{Ending, Output};

/// Why a solver could not be judged. An output is that of a run that shows it.
#[derive(Clone, Debug)]
pub enum NotRun {
    /// There is nothing that could be started. The text says why.
    Unfit(String),
    /// It broke off before it read any input.
    BrokeOff(Box<Output>),
    /// Something else ended it.
    Blocked(Box<Output>),
    /// It reads standard input, but not as a puzzle's input.
    Unanswered(Box<Output>),
    /// No input made a difference.
    Unreached(Box<Output>),
    /// It reads this place, and never ends whatever that holds.
    Unmoved(InputMethod, Box<Output>),
    /// What it reads at home is no sound input.
    BadInput(InputMethod, InputError),
}

impl NotRun {
    /// The run that shows it.
    pub fn output(&self) -> Option<&Output> {
        match self {
            Self::Unfit(_) | Self::BadInput(..) => None,
            Self::BrokeOff(output)
            | Self::Blocked(output)
            | Self::Unanswered(output)
            | Self::Unreached(output)
            | Self::Unmoved(_, output) => Some(output),
        }
    }

    /// For a solver that no input had an effect on, and that did this at `home`.
    pub(crate) fn without_effect(home: &Output) -> Self {
        let home = Box::new(home.abridged());
        match home.ending {
            Ending::Blocked(..) => Self::Blocked(home),
            Ending::Crashed(_) => Self::BrokeOff(home),
            Ending::Finished | Ending::TimedOut(_) => Self::Unreached(home),
        }
    }

    /// The reason, a paragraph each.
    pub fn explanation(&self) -> Vec<Paragraph> {
        let (reason, output) = match self {
            Self::Unfit(reason) => {
                return vec![format!("Your solver was not run. {reason}").into()];
            }
            Self::BadInput(method, error) => {
                let (place, help) = (name_of(method), error.help());
                let text = format!(
                    "Your solver reads {place}, which holds no sound input: {error}. To go on, \
                     {help}."
                );
                return vec![text.into()];
            }
            Self::BrokeOff(output) => {
                ("Your solver breaks off, and no input changed that.", output)
            }
            Self::Blocked(output) => ("Your solver could not be judged.", output),
            Self::Unanswered(output) => (
                "Your solver reads standard input, but gave no answer to a puzzle's input there. \
                 Perhaps it waits for typing.",
                output,
            ),
            Self::Unreached(output) => {
                ("No input had any effect on your solver, which says nothing against it.", output)
            }
            Self::Unmoved(method, output) => (
                &*format!(
                    "No input had any effect on your solver: it reads {}, but does not end \
                     whatever that holds, even if it is empty. It may be at work on something \
                     else, such as an example.",
                    name_of(method)
                ),
                output,
            ),
        };
        let opening = format!("{reason} It");
        chain!([output.ending_in_words().after(&opening)], output.whereabouts_in_words()).collect()
    }
}

fn name_of(method: &InputMethod) -> String {
    match method {
        InputMethod::File(file) | InputMethod::Embedded { file, .. } => excerpt(file),
        _ => "what it is given".into(),
    }
}

//! The ways to name an input on the command line.

mod source;
mod unnamed;

use std::marker::PhantomData;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
pub use source::Source;
pub use unnamed::Naming;

use super::Failure;
use crate::input::InputErrorKind;

/// What the shared command line needs to know about a day.
pub trait Puzzle {
    /// The user's own input, which is the default if it exists below the current folder.
    const OWN_INPUT: &str;
    /// The default otherwise.
    const SAMPLE: &str;
    /// The puzzle's examples.
    const EXAMPLES: &[&str];
    /// The name of an option that gives an input as text, if the day has one.
    const LITERAL_OPTION: Option<&str> = None;
    /// What to add to the help of some kinds of error. Libraries know no options, so this does.
    const OPTION_HINTS: &[(InputErrorKind, &str)] = &[];
}

/// The inputs of a command, in the order that they stand on the command line.
#[derive(Clone, Debug)]
pub struct Inputs<P, const SEVERAL: bool = true> {
    named: Vec<Source>,
    puzzle: PhantomData<P>,
}

/// The input of a command that reads just one.
pub type OneInput<P> = Inputs<P, false>;

impl<P: Puzzle, const SEVERAL: bool> Inputs<P, SEVERAL> {
    /// The inputs named, or else what is piped in, the user's own file or the sample.
    ///
    /// # Errors
    /// If none is named, and a pipe is empty or stays silent.
    pub fn sources(self, naming: Naming) -> Result<Vec<Source>, Failure> {
        let mut sources = self.named;
        if sources.is_empty() {
            sources.push(unnamed::choose::<P>(naming)?);
        }
        for source in &mut sources {
            source.load_if_stdin();
        }
        Ok(sources)
    }
}

impl<P: Puzzle> OneInput<P> {
    /// The one of [`sources`](Self::sources).
    ///
    /// # Errors
    /// As for [`sources`](Self::sources).
    pub fn source(self, naming: Naming) -> Result<Source, Failure> {
        Ok(self.sources(naming)?.remove(0))
    }
}

pub(super) const FILE: &str = "INPUT";
const EXAMPLE: &str = "example";

// By hand, because a derived parser would lose the order among files, examples and literals.
impl<P: Puzzle, const SEVERAL: bool> clap::Args for Inputs<P, SEVERAL> {
    fn augment_args(command: Command) -> Command {
        let own = P::OWN_INPUT;
        let file = Arg::new(FILE).value_parser(value_parser!(PathBuf)).help(format!(
            "A file, or - for standard input [default: what is piped in, else {own}, else a sample]"
        ));
        let examples = P::EXAMPLES.len() as i64;
        let example = Arg::new(EXAMPLE)
            .long(EXAMPLE)
            .value_name("N")
            .value_parser(value_parser!(u8).range(1..=examples))
            .help(format!("The puzzle's Nth example, from 1 to {examples}"));
        let mut ways = vec![file, example];
        if let Some(option) = P::LITERAL_OPTION {
            let literal =
                Arg::new(option).long(option).value_name("TEXT").allow_hyphen_values(true);
            ways.push(literal.help(format!("A {option}, taken exactly as given")));
        }
        command.args(ways.into_iter().map(|way| {
            if SEVERAL { way.action(ArgAction::Append) } else { way.group("one-input") }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<P: Puzzle, const SEVERAL: bool> clap::FromArgMatches for Inputs<P, SEVERAL> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut placed = Vec::new();
        for (place, path) in values::<PathBuf>(matches, FILE) {
            placed.push((place, Source::path::<P>(path)));
        }
        for (place, &number) in values::<u8>(matches, EXAMPLE) {
            let text = P::EXAMPLES[usize::from(number) - 1];
            placed.push((place, Source::built_in::<P>(format!("example {number}"), text)));
        }
        if let Some(option) = P::LITERAL_OPTION {
            for (place, text) in values::<String>(matches, option) {
                placed.push((place, Source::from_option::<P>(option, text.clone())));
            }
        }
        placed.sort_by_key(|&(place, _)| place);
        let named = placed.into_iter().map(|(_, source)| source).collect();
        Ok(Self { named, puzzle: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// One argument's values, each after its place on the command line.
fn values<'a, T: Clone + Send + Sync + 'static>(
    matches: &'a ArgMatches,
    id: &str,
) -> impl Iterator<Item = (usize, &'a T)> {
    let places = matches.indices_of(id).into_iter().flatten();
    places.zip(matches.get_many(id).into_iter().flatten())
}

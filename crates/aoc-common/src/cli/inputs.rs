//! The ways to name an input on the command line.

use std::io::{BufRead, IsTerminal, stdin};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use itertools::Itertools;

use super::{Failure, output};
use crate::input::{self, InputError, InputErrorKind};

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
    /// The name of an option that picks one input from a file with several, if the day has one.
    const PICK_OPTION: Option<&str> = None;
    /// What to add to the help of some kinds of error. Libraries know no options, so this does.
    const OPTION_HINTS: &[(InputErrorKind, &str)] = &[];
}

/// An input that has been named, and perhaps not yet read.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    origin: Origin,
    pick: Option<usize>,
    hints: &'static [(InputErrorKind, &'static str)],
}

#[derive(Clone, Debug)]
enum Origin {
    File(PathBuf),
    Stdin,
    Loaded(Result<Vec<u8>, InputError>),
    Literal(String),
}

impl Source {
    /// What to call it in messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text, if that was given on the command line and so is to be taken exactly.
    pub fn literal(&self) -> Option<&str> {
        if let Origin::Literal(text) = &self.origin { Some(text) } else { None }
    }

    /// Which of the inputs in its text is wanted, counted from 0, if that was said.
    pub fn pick(&self) -> Option<usize> {
        self.pick
    }

    /// Its bytes.
    ///
    /// # Errors
    /// If they cannot be read, or are too many.
    pub fn load(&self) -> Result<Vec<u8>, InputError> {
        match &self.origin {
            Origin::File(path) => input::load(path),
            Origin::Stdin => input::read(stdin().lock()),
            Origin::Loaded(bytes) => bytes.clone(),
            Origin::Literal(text) => Ok(text.clone().into()),
        }
    }

    /// `error` as a fault of this input.
    pub fn failure(&self, error: InputError) -> Failure {
        let hints = self.hints.iter().filter(|(kind, _)| *kind == error.kind());
        let help = [error.help()].into_iter().chain(hints.map(|&(_, hint)| hint)).join("; ");
        Failure::Input(self.name.clone(), error.with_help(help))
    }

    fn new<P: Puzzle>(name: impl Into<String>, origin: Origin) -> Self {
        Self { name: name.into(), origin, pick: None, hints: P::OPTION_HINTS }
    }

    fn embedded<P: Puzzle>(name: impl Into<String>, text: &str) -> Self {
        Self::new::<P>(name, Origin::Loaded(Ok(text.into())))
    }

    fn path<P: Puzzle>(path: &Path) -> Self {
        let origin =
            if path.as_os_str() == "-" { Origin::Stdin } else { Origin::File(path.into()) };
        Self::new::<P>(path.to_string_lossy(), origin)
    }

    /// The input to use when none is named. Says which that is.
    fn default<P: Puzzle>() -> Self {
        let own = P::OWN_INPUT;
        let literal =
            P::LITERAL_OPTION.map(|option| format!(", --{option} TEXT")).unwrap_or_default();
        let others = format!("name a file{literal} or - for standard input");
        if Path::new(own).exists() {
            let has_data = stdin_has_data(PATIENCE / 8);
            let unread = if has_data { ", and leaving standard input unread" } else { "" };
            output::note(&format!("using {own}{unread}; for another input, {others}"));
            return Self::path::<P>(own.as_ref());
        } else if stdin_has_data(PATIENCE) {
            return Self::path::<P>("-".as_ref());
        }
        let help = format!("for your own input, save it as {own}, or {others}");
        output::note(&format!("using the built-in sample; {help}"));
        Self::embedded::<P>("sample", P::SAMPLE)
    }
}

/// Editors and scripts often leave a pipe open that they never write to.
const PATIENCE: Duration = Duration::from_secs(2);

/// Whether something is piped or redirected to us within `patience`. It stays there to be read.
fn stdin_has_data(patience: Duration) -> bool {
    if stdin().is_terminal() {
        return false;
    }
    let (sender, receiver) = mpsc::channel();
    let peek = move || sender.send(stdin().lock().fill_buf().is_ok_and(|data| !data.is_empty()));
    thread::Builder::new().spawn(peek).is_ok() && receiver.recv_timeout(patience) == Ok(true)
}

/// The inputs of a command, in the order that they stand on the command line.
#[derive(Clone, Debug)]
pub struct Inputs<P, const SEVERAL: bool = true> {
    named: Vec<Source>,
    pick: Option<usize>,
    puzzle: PhantomData<P>,
}

/// The input of a command that reads just one.
pub type OneInput<P> = Inputs<P, false>;

impl<P: Puzzle, const SEVERAL: bool> Inputs<P, SEVERAL> {
    /// The inputs named, or else the default. Standard input is read here, so that no progress is
    /// shown over someone who is typing.
    pub fn sources(self) -> Vec<Source> {
        let mut sources = self.named;
        if sources.is_empty() {
            sources.push(Source::default::<P>());
        }
        sources.iter_mut().for_each(|source| source.pick = self.pick);
        for source in sources.iter_mut().filter(|source| matches!(source.origin, Origin::Stdin)) {
            source.origin = Origin::Loaded(source.load());
        }
        sources
    }
}

impl<P: Puzzle> OneInput<P> {
    /// The input named, or else the default.
    pub fn source(self) -> Source {
        self.sources().swap_remove(0)
    }
}

pub(super) const FILE: &str = "INPUT";
const EXAMPLE: &str = "example";

impl<P: Puzzle, const SEVERAL: bool> clap::Args for Inputs<P, SEVERAL> {
    fn augment_args(command: Command) -> Command {
        let own = P::OWN_INPUT;
        let examples = P::EXAMPLES.len() as i64;
        let help = format!(
            "A file, or - for standard input [default: {own}, else what is piped in, else a sample]"
        );
        let file = Arg::new(FILE).value_parser(value_parser!(PathBuf)).help(help);
        let numbered = |name: &'static str| Arg::new(name).long(name).value_name("N");
        let example = numbered(EXAMPLE).value_parser(value_parser!(u8).range(1..=examples));
        let example = example.help(format!("The puzzle's Nth example, from 1 to {examples}"));
        let literal = P::LITERAL_OPTION.map(|option| {
            let help = format!("A {option}, taken exactly as given");
            Arg::new(option).long(option).value_name("TEXT").allow_hyphen_values(true).help(help)
        });
        let pick = P::PICK_OPTION.map(|option| {
            let help = format!("The Nth {option} of a file that holds several");
            numbered(option).value_parser(value_parser!(u32).range(1..)).help(help)
        });
        let count =
            |way: Arg| if SEVERAL { way.action(ArgAction::Append) } else { way.group("one-input") };
        command.args(pick).args([file, example].into_iter().chain(literal).map(count))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<P: Puzzle, const SEVERAL: bool> clap::FromArgMatches for Inputs<P, SEVERAL> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut named = placed(matches, FILE, |path: &PathBuf| Source::path::<P>(path));
        named.extend(placed(matches, EXAMPLE, |&number: &u8| {
            Source::embedded::<P>(format!("example {number}"), P::EXAMPLES[usize::from(number) - 1])
        }));
        if let Some(option) = P::LITERAL_OPTION {
            named.extend(placed(matches, option, |text: &String| {
                Source::new::<P>(format!("--{option}"), Origin::Literal(text.clone()))
            }));
        }
        let in_order = named.into_iter().sorted_by_key(|&(place, _)| place);
        let nth = P::PICK_OPTION.and_then(|option| matches.get_one::<u32>(option));
        let pick = nth.map(|&nth| nth as usize - 1);
        Ok(Self { named: in_order.map(|(_, source)| source).collect(), pick, puzzle: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The sources for one argument's values, each with its place on the command line.
fn placed<T: Clone + Send + Sync + 'static>(
    matches: &ArgMatches,
    id: &str,
    source: impl Fn(&T) -> Source,
) -> Vec<(usize, Source)> {
    let sources = matches.get_many(id).into_iter().flatten().map(source);
    matches.indices_of(id).into_iter().flatten().zip(sources).collect()
}

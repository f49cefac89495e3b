//! Options that many commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::answer::Part;

/// `--part`, for commands that work on one part.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct PartOption {
    /// The part
    #[arg(short, long, default_value = "1", value_parser = part_parser())]
    pub part: Part,
}

/// `--json`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct JsonOption {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub(super) fn part_parser() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"]).try_map(|part| part.parse())
}

/// The part that was asked for, or else both.
pub(super) fn parts(only: &Option<Part>) -> &[Part] {
    if only.is_some() { only.as_slice() } else { &Part::BOTH }
}

//! `paths`.

use aoc_common::cli::{JsonOption, OneInput, Outcome, output};
use day17_vault::{Path, Vault};
use serde_json::{Value, json};

use crate::input::{Day17, one_passcode};

pub(crate) fn paths(input: OneInput<Day17>, longest: bool, format: JsonOption) -> Outcome {
    let passcode = one_passcode(input)?;
    let vault = Vault::new(&passcode);
    let paths = if longest { Vec::from_iter(vault.longest_path()) } else { vault.paths() };
    if paths.is_empty() {
        output::note("no path reaches the vault");
        passcode.no_path_hint().inspect(|note| output::note(note));
    }
    if format.json {
        let paths = Value::from_iter(paths.iter().map(Path::to_string));
        return output::json_line(&json!({ "passcode": passcode.as_str(), "paths": paths }));
    }
    output::print(|out| paths.iter().try_for_each(|path| writeln!(out, "{path}")))
}

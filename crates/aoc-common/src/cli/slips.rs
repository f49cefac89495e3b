//! A subcommand that is misplaced or misspelt passes for a file. Solving the other files would then
//! give the answers away to someone who asked for a hint.

use std::path::PathBuf;

use super::{Failure, inputs, shell_command};

/// The error for a missing file whose name is close to a subcommand's, if one was named.
pub(super) fn misplaced_subcommand(
    command: &clap::Command,
    matches: &clap::ArgMatches,
) -> Option<Failure> {
    let files = matches.try_get_many::<PathBuf>(inputs::FILE).ok()??;
    for file in files.filter(|file| !file.exists()) {
        let word = file.to_string_lossy();
        if let Some(meant) = nearest_subcommand(command, &word) {
            let cause = format!(
                "there is no file `{word}`, and a subcommand must come first, spelt in full"
            );
            let help = format!("did you mean: {}", corrected(command.get_name(), &word, meant));
            return Some(Failure::new(cause, help));
        }
    }
    None
}

fn nearest_subcommand<'a>(command: &'a clap::Command, word: &str) -> Option<&'a str> {
    let typos = |name: &str| strsim::osa_distance(&word.to_lowercase(), name);
    let names = command.get_subcommands().map(clap::Command::get_name);
    names.filter(|name| typos(name) <= 1 + name.len() / 5).min_by_key(|name| typos(name))
}

/// The command line with `meant` at the front, in place of `word`. What followed `word` belongs to
/// it, and so comes next.
fn corrected(program: &str, word: &str, meant: &str) -> String {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut before: Vec<String> = arguments.collect();
    let solver = before.split_off(before.iter().take_while(|&it| it != "--").count());
    let after = before.split_off(before.iter().take_while(|&it| it != word).count());

    let mut words = vec![program.to_owned(), meant.to_owned()];
    words.extend(after.into_iter().skip(1).chain(before).chain(solver));
    shell_command(words)
}

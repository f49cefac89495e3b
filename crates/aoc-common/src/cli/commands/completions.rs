//! `completions SHELL`.

use clap_complete::Shell;

use crate::cli::{Outcome, output};

/// Print shell completions
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Completions {
    /// The shell to print them for
    shell: Shell,
}

impl Completions {
    /// Prints the completions of the command line `A`.
    ///
    /// # Errors
    /// If writing fails.
    pub fn run<A: clap::CommandFactory>(self) -> Outcome {
        let mut command = A::command();
        let name = command.get_name().to_owned();
        // Written to memory first, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        output::print(|out| out.write_all(&script))
    }
}

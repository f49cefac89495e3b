//! `completions SHELL`.

use clap_complete::Shell;

use crate::cli::{CommandResult, output};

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
    pub fn run<A: clap::CommandFactory>(self) -> CommandResult {
        let mut command = A::command();
        let name = command.get_name().to_owned();
        // Written to memory first, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, &name, &mut script);
        if self.shell == Shell::Bash {
            // The generator spells a hyphen in the program's name in two ways, which never match.
            let [wrong, right] = ["__subcmd__", "__"].map(|hyphen| name.replace('-', hyphen));
            script = String::from_utf8_lossy(&script).replace(&wrong, &right).into();
        }
        output::print(|out| out.write_all(&script))
    }
}

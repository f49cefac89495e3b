//! The binary, as users and scripts meet it.

mod drawing;
mod explaining;
mod generating;
#[cfg(target_os = "linux")]
mod shell;
mod solving;
mod unnamed;

use serde_json::Value;
use snapbox::cmd::{Command, OutputAssert};

const BINARY: &str = env!("CARGO_BIN_EXE_day20-donut");

fn donut(arguments: &str) -> Command {
    Command::new(BINARY)
        .args(arguments.split_whitespace())
        .env_remove("CLICOLOR_FORCE")
        .env_remove("CARGO_PKG_NAME")
}

fn stdout(run: &OutputAssert) -> &str {
    str::from_utf8(&run.get_output().stdout).unwrap()
}

fn json(command: Command) -> Value {
    stdout(&command.assert().success()).parse().unwrap()
}

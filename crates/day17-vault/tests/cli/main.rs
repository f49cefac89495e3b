//! The binary, as users and scripts meet it.

mod commands;
#[cfg(unix)]
mod judging;
mod solving;

use serde_json::Value;
use snapbox::cmd::{Command, OutputAssert};

const BINARY: &str = env!("CARGO_BIN_EXE_day17-vault");

fn vault(arguments: &str) -> Command {
    Command::new(BINARY)
        .args(arguments.split_whitespace())
        .env_remove("CLICOLOR_FORCE")
        .env_remove("CARGO_PKG_NAME")
}

fn stdout(run: &OutputAssert) -> &str {
    str::from_utf8(&run.get_output().stdout).unwrap()
}

fn json(run: OutputAssert) -> Value {
    stdout(&run).parse().unwrap()
}

//! The input to use when the user names none.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, stdin};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use super::{Puzzle, Source};
use crate::cli::{Failure, output};

/// How long a pipe may stay silent.
const PATIENCE: Duration = Duration::from_secs(10);
/// Editors and CI leave `cargo run` a pipe that they never write to.
const PATIENCE_UNDER_CARGO: Duration = Duration::from_secs(2);

/// How a command's standard output can say which input it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// In a line of its own, before the rest.
    Heading,
    /// The output names its input anyway.
    Included,
    /// Not at all: a program will read it, and would take it for the input that it meant to send.
    Impossible,
}

/// What standard input is connected to.
#[derive(PartialEq, Eq)]
enum Stdin {
    /// A terminal or the null device.
    Nothing,
    File,
    Pipe,
}

/// What is piped or redirected in, or else the user's own file, or else the sample.
pub(super) fn choose<P: Puzzle>(naming: Naming) -> Result<Source, Failure> {
    let connection = connection();
    if connection == Stdin::Nothing {
        return Ok(fallback::<P>());
    }
    let may_be_idle = connection == Stdin::Pipe
        && env::var_os("CARGO_PKG_NAME").is_some()
        && naming != Naming::Impossible;
    let patience = if may_be_idle { PATIENCE_UNDER_CARGO } else { PATIENCE };
    let cause = match has_data_within(patience) {
        Some(true) => return Ok(Source::path::<P>(Path::new("-"))),
        Some(false) => "standard input is empty".to_owned(),
        None => format!("nothing has come on standard input in {} s", patience.as_secs()),
    };
    if !may_be_idle {
        let help = "name a file, or - to wait for standard input without limit, or --example N";
        return Err(Failure::new(cause, help));
    }
    if naming == Naming::Heading {
        let name = if Path::new(P::OWN_INPUT).exists() { P::OWN_INPUT } else { "the sample" };
        output::print(|out| writeln!(out, "No input was given, so this is {name}."))?;
    }
    Ok(fallback::<P>())
}

fn fallback<P: Puzzle>() -> Source {
    let own = P::OWN_INPUT;
    let others = match P::LITERAL_OPTION {
        Some(option) => format!("name a file, --{option} TEXT or - for standard input"),
        None => "name a file or - for standard input".to_owned(),
    };
    if Path::new(own).exists() {
        output::note(&format!("using {own}; for another input, {others}"));
        return Source::path::<P>(Path::new(own));
    }
    let help = format!("for your own input, save it as {own}, or {others}");
    output::note(&format!("using the built-in sample; {help}"));
    Source::built_in::<P>("sample".into(), P::SAMPLE)
}

fn connection() -> Stdin {
    if stdin().is_terminal() {
        return Stdin::Nothing;
    }
    match stdin_as_file().and_then(|file| file.metadata()) {
        Ok(metadata) if metadata.is_file() => Stdin::File,
        #[cfg(unix)]
        Ok(metadata) if std::os::unix::fs::FileTypeExt::is_char_device(&metadata.file_type()) => {
            Stdin::Nothing
        }
        Ok(_) => Stdin::Pipe,
        // Windows knows nothing about its null device.
        Err(_) => Stdin::Nothing,
    }
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&stdin()).try_clone_to_owned()?;
    Ok(File::from(handle))
}

/// Whether standard input has data or has ended, or `None` if it stays silent. The data stays there
/// to be read.
fn has_data_within(patience: Duration) -> Option<bool> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let has_data = stdin().lock().fill_buf().is_ok_and(|data| !data.is_empty());
        sender.send(has_data)
    });
    receiver.recv_timeout(patience).ok()
}

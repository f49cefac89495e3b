//! Ending the solver if the judge is killed, and so cannot do that by itself.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// It waits for the end of its input, which comes when the judge is gone. The last line has the solver's
/// group. On Linux, a process that has left the group still has our temporary folder in its environment.
const SCRIPT: &str = r#"
    while read -r line; do group=$line; done
    [ -n "$group" ] && kill -9 "-$group"
    grep -lF "TMPDIR=$1/" /proc/[0-9]*/environ | cut -d / -f 3 | xargs kill -9
    rm -rf "$1"
"#;

/// A shell in a group of its own. There is none on Windows.
#[derive(Debug)]
pub(super) struct Watchdog(Option<Child>);

impl Watchdog {
    /// It also removes the `scratch` folder.
    pub(super) fn start(scratch: &Path) -> Self {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT, "watchdog"]).arg(scratch);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        Self(shell.spawn().ok())
    }

    /// Tells it which group is running, if any is.
    pub(super) fn watch(&mut self, group: Option<u32>) {
        if let Some(Child { stdin: Some(pipe), .. }) = &mut self.0 {
            let _ = writeln!(pipe, "{}", group.map(|id| id.to_string()).unwrap_or_default());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            let _ = shell.kill();
            let _ = shell.wait();
        }
    }
}

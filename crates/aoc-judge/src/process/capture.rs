//! Collecting what the solver prints.

use std::io::{self, Read};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use aoc_diagnose::OUTPUT_LIMIT;

/// How long to wait for the rest of the output, once the solver has gone.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// One stream, which a thread reads so that the solver never waits for us.
pub(super) struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Capture {
    /// A stream that is a pipe, and its other end.
    pub(super) fn pipe() -> io::Result<(Self, Stdio)> {
        let (reader, writer) = io::pipe()?;
        Ok((Self::start(reader), writer.into()))
    }

    /// A stream that is a terminal, where there can be one. C and Perl then write out each line at
    /// once, as they do at home, and a part 1 is not lost in a buffer when part 2 crashes.
    pub(super) fn terminal() -> io::Result<(Self, Stdio)> {
        #[cfg(unix)]
        if let Ok((reader, writer)) = open_terminal() {
            return Ok((Self::start(reader), writer.into()));
        }
        Self::pipe()
    }

    fn start(reader: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut reader = reader.take(OUTPUT_LIMIT as u64 + 1);
            let mut buffer = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self { chunks, bytes: Vec::new() }
    }

    /// How many bytes have come so far.
    pub(super) fn received(&mut self) -> usize {
        for chunk in self.chunks.try_iter() {
            self.bytes.extend(chunk);
        }
        self.bytes.len()
    }

    /// What has come from byte number `start` on.
    pub(super) fn text_from(&mut self, start: usize) -> String {
        self.received();
        String::from_utf8_lossy(&self.bytes[start..]).into_owned()
    }

    /// Waits for the end of the stream.
    pub(super) fn finish(mut self) -> Vec<u8> {
        while let Ok(chunk) = self.chunks.recv_timeout(LAST_WORDS) {
            self.bytes.extend(chunk);
        }
        self.bytes
    }
}

/// Our end of a new pseudo-terminal, and the solver's.
#[cfg(unix)]
fn open_terminal() -> io::Result<(std::fs::File, std::os::fd::OwnedFd)> {
    use rustix::fs::{Mode, OFlags};
    use rustix::pty::{self, OpenptFlags};
    use rustix::termios::{self, OptionalActions, Winsize};

    let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
    rustix::io::fcntl_setfd(&ours, rustix::io::FdFlags::CLOEXEC)?;
    pty::grantpt(&ours)?;
    pty::unlockpt(&ours)?;
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let theirs = rustix::fs::open(pty::ptsname(&ours, Vec::new())?, flags, Mode::empty())?;
    let mut settings = termios::tcgetattr(&theirs)?;
    settings.make_raw();
    termios::tcsetattr(&theirs, OptionalActions::Now, &settings)?;
    termios::tcsetwinsize(&theirs, Winsize { ws_col: 80, ws_row: 24, ws_xpixel: 0, ws_ypixel: 0 })?;
    Ok((ours.into(), theirs))
}

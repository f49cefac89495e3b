//! Reading bytes, up to a limit, and decoding them.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::InputError;
use super::InputErrorKind::{NotFound, TooLarge, Unreadable};

/// The size of the largest input: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// Reads a whole file.
///
/// # Errors
/// If it is missing, a folder, unreadable or larger than [`MAX_BYTES`].
pub fn load(path: &Path) -> Result<Vec<u8>, InputError> {
    let metadata = path.metadata().map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(Unreadable.error("this is a folder, not a file", "name the files inside it"));
    }
    read_about(metadata.len(), File::open(path).map_err(unreadable)?)
}

/// Reads a stream to its end.
///
/// # Errors
/// If reading fails, or as soon as the stream passes [`MAX_BYTES`].
///
/// ```
/// assert!(aoc_common::input::read(std::io::repeat(0)).is_err());
/// ```
pub fn read(stream: impl Read) -> Result<Vec<u8>, InputError> {
    read_about(0, stream)
}

/// With the `size` known, one read does.
fn read_about(size: u64, stream: impl Read) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::with_capacity(size.min(MAX_BYTES as u64) as usize + 1);
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(&bytes)?;
    Ok(bytes)
}

/// Holds bytes that are already in memory to the same limit as a file.
///
/// # Errors
/// If there are more than [`MAX_BYTES`].
pub fn check_size(bytes: &[u8]) -> Result<(), InputError> {
    if bytes.len() <= MAX_BYTES {
        return Ok(());
    }
    let cause = format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20);
    let help = "check that this is the right file: the site's inputs are under 20 kB";
    Err(TooLarge.error(cause, help))
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Invalid bytes become U+FFFD, which readers
/// refuse where it matters.
///
/// ```
/// assert_eq!(aoc_common::input::decode(b"\xff\xfeh\0i\0"), "hi");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // The page's browser has done this already, and the library's tables would add 140 kB to it.
    if cfg!(decoded_by_browser) {
        String::from_utf8_lossy(bytes)
    } else {
        encoding_rs::UTF_8.decode(bytes).0
    }
}

fn unreadable(error: io::Error) -> InputError {
    if error.kind() == io::ErrorKind::NotFound {
        NotFound.error("there is no such file", "check the name and the current folder")
    } else {
        Unreadable.error(format!("it cannot be read: {error}"), "check its name and permissions")
    }
}

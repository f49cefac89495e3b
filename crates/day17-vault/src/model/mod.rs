//! The puzzle's nouns.

mod digits;
mod passcode;
mod path;
mod room;

pub use digits::Digits;
pub use passcode::Passcode;
pub use path::{Answers, Path};
pub use room::Room;

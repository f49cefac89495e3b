//! From a file to lines of text, and the error for input that cannot be used.

mod error;
mod lines;
mod load;
mod markup;
mod wrong_file;

pub use error::{InputError, InputErrorKind, Place};
pub use lines::{Line, lines, split_first_line};
pub use load::{MAX_BYTES, check_size, decode, load, read};
pub use markup::{SOFT_BREAK, strip_markup};
pub use wrong_file::recognise_wrong_file;

//! The commands that every day has. Each is a set of options with a `run` method, which takes the
//! day's own part of the work as a function.

mod completions;
mod draw;
mod generate;
mod judge;
mod solve;
mod why;

pub use completions::Completions;
pub use draw::Draw;
pub use generate::Case;
pub use generate::Generate;
pub use judge::{Examiner, Judge};
pub use solve::{Report, Solve, Task, solve};
pub use why::Why;

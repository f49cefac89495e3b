//! The commands that every day has. Each is a set of options with a `run` method, which takes the
//! day's own part of the work as a function.

mod batch;
mod completions;
mod draw;
mod generate;
mod solve;

pub use completions::Completions;
pub use draw::Draw;
pub use generate::Generate;
pub use solve::{Solution, Solve, Task, solve};

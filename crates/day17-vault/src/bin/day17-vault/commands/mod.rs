//! One function for each command that prints text.

mod generate;
mod judge;
mod paths;
mod solve;
mod trace;
mod why;

pub(crate) use generate::generate;
pub(crate) use judge::judge;
pub(crate) use paths::paths;
pub(crate) use solve::solve;
pub(crate) use trace::trace;
pub(crate) use why::why;

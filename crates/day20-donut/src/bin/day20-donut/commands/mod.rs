//! One function for each command.

mod draw;
mod generate;
mod judge;
mod portals;
mod route;
mod solve;
mod why;

pub(crate) use draw::draw;
pub(crate) use generate::generate;
pub(crate) use judge::judge;
pub(crate) use portals::portals;
pub(crate) use route::route;
pub(crate) use solve::solve;
pub(crate) use why::why;

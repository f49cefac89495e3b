//! The maze with its route, which in part 2 is coloured by level.

mod picture;
mod svg;
mod terminal;

pub use picture::Picture;

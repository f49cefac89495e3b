//! The maze with its route, which in part 2 is coloured by level.

mod picture;
mod svg;
mod terminal;

use aoc_common::picture::Canvas;
pub use picture::Picture;

impl Picture<'_> {
    /// As text, with colour codes that only repeat what the characters say.
    pub fn to_text(&self) -> String {
        terminal::text(self)
    }

    /// As a drawing, which [`Canvas::into_svg`] turns into the text of a file.
    pub fn to_canvas(&self) -> Canvas {
        svg::canvas(self)
    }
}

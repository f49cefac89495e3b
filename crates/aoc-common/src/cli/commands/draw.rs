//! `draw`: where the picture goes.

use std::path::PathBuf;

use crate::cli::{CommandResult, Progress, Status, output};
use crate::picture::Canvas;

/// The options of `draw`.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Draw {
    /// Write an SVG file, not text for the terminal
    #[arg(short, long, value_name = "FILE.svg", value_parser = svg_path)]
    output: Option<PathBuf>,
}

impl Draw {
    /// Prints `text()`, which may have colour codes, or writes `picture()`.
    ///
    /// # Errors
    /// If writing fails.
    pub fn run(
        self,
        text: impl FnOnce() -> String,
        picture: impl FnOnce() -> Canvas,
    ) -> CommandResult {
        let Some(path) = self.output else {
            return output::print_coloured(&Progress::during("drawing", text));
        };
        output::write_file(&path, Progress::during("drawing", || picture().into_svg()).as_bytes())?;
        Ok(Status::Success)
    }
}

/// Another ending is a mistake: a wish for another format, or the input's own name.
fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_svg = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("svg"));
    if is_svg { Ok(path) } else { Err("the picture is an SVG, so name a file that ends in .svg") }
}

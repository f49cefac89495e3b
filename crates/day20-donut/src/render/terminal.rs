//! The maze as text. Colour only repeats what the characters say.

use aoc_common::grid::Grid;
use aoc_common::picture::Colour;
use itertools::Itertools;

use super::picture::{CHART_AXES, Picture};
use crate::Side;

/// No letters, which could be taken for labels.
const BAND_SYMBOLS: [char; 12] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '%', '@'];
const WALL: Colour = Colour([0x60, 0x60, 0x60]);

pub(super) fn text(picture: &Picture<'_>) -> String {
    let (maze, bands) = (picture.maze, picture.bands);
    let mut symbols = maze.to_grid();
    let mut colours = Grid::filled(maze.width(), maze.height(), None);
    for cell in 0..symbols.cells().len() {
        match symbols[cell] {
            '#' => colours[cell] = Some(WALL),
            '.' => symbols[cell] = ' ',
            _ => {}
        }
    }
    let symbol = |band: usize| if picture.levels.is_some() { BAND_SYMBOLS[band] } else { '*' };
    for strand in &picture.strands {
        for (&tile, &band) in strand.tiles.iter().zip(strand.bands.iter().cycle()) {
            (symbols[tile], colours[tile]) = (symbol(band), Some(bands.colour(band)));
        }
    }
    for portal in maze.portals().iter().filter(|portal| portal.label.warps()) {
        symbols[portal.tile] = if portal.side == Side::Inner { '>' } else { '<' };
    }

    let mut text = format!("{}\n{}\n\n", picture.title, picture.subtitle);
    for (symbols, colours) in symbols.rows().zip(colours.rows()) {
        for (colour, run) in &symbols.iter().zip(colours).chunk_by(|&(_, colour)| colour) {
            let run: String = run.map(|(symbol, _)| symbol).collect();
            text += &colour.map_or(run.clone(), |colour| colour.paint(&run));
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text += "\n> inner portal   < outer portal";
    let Some(levels) = &picture.levels else { return text + "   * the route\n" };
    let key =
        |band| format!("{}={}", bands.colour(band).paint(symbol(band)), bands.first_level(band));
    text += &format!(
        "\nThe route, symbol={}: {}\n",
        bands.caption(),
        (0..bands.count()).map(key).join(" ")
    );
    text += "A corridor that is walked on several levels shows each in turn.\n\n";
    text + &levels.to_text(CHART_AXES, |level| bands.colour_of_level(level))
}

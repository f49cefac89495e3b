//! The maze as text. Colour only repeats what the characters say.

use aoc_common::grid::Grid;
use aoc_common::picture::Colour;
use aoc_common::text::listed;
use itertools::Itertools;

use super::{CHART_AXES, Picture};
use crate::Side;

const MAX_WALKS: usize = 60;
const MAX_LEVELS: usize = 12;
const WALL: Colour = Colour([0x60, 0x60, 0x60]);

impl Picture<'_> {
    /// As text, with colour codes that only repeat what the characters say.
    pub fn to_text(&self) -> String {
        // Part 2 fills most corridors, and there only a solid mark stands out from the walls.
        let route = if self.levels.is_some() { '█' } else { '*' };
        let mut text = format!("{}\n{}\n\n", self.title, self.subtitle);
        text += &self.maze_as_text(route);
        text += &format!("\n> inner portal   < outer portal   {route} the route\n");
        if let Some(levels) = &self.levels {
            let chart = levels.to_text(CHART_AXES, |level| self.bands.colour_of_level(level));
            text += &format!("\n{}\n{chart}", self.table_of_walks());
        }
        text
    }

    fn maze_as_text(&self, route: char) -> String {
        let maze = self.maze;
        let mut symbols = maze.to_grid();
        let mut colours = Grid::filled(maze.width(), maze.height(), None);
        for cell in 0..symbols.cells().len() {
            match symbols[cell] {
                '#' => colours[cell] = Some(WALL),
                '.' => symbols[cell] = ' ',
                _ => {}
            }
        }
        for strand in &self.strands {
            for &tile in &strand.tiles {
                symbols[tile] = route;
                colours[tile] = Some(self.bands.colour(strand.band));
            }
        }
        for portal in maze.portals().iter().filter(|portal| portal.label.warps()) {
            symbols[portal.tile] = if portal.side == Side::Inner { '>' } else { '<' };
        }

        let mut text = String::new();
        for (symbols, colours) in symbols.rows().zip(colours.rows()) {
            for (colour, run) in &symbols.iter().zip(colours).chunk_by(|&(_, colour)| colour) {
                let run: String = run.map(|(symbol, _)| symbol).collect();
                text += &colour.map_or(run.clone(), |colour| colour.paint(&run));
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }

    fn table_of_walks(&self) -> String {
        let mut text = String::from("From      To        On levels\n");
        for (walk, levels) in self.walks.iter().take(MAX_WALKS) {
            let colour = self.bands.colour(self.bands.of(levels.last().copied().unwrap_or(0)));
            let levels = colour.paint(listed(levels, MAX_LEVELS));
            text += &format!("{:8}  {:8}  {levels}\n", walk.from, walk.to);
        }
        if self.walks.len() > MAX_WALKS {
            text += &format!("and {} more\n", self.walks.len() - MAX_WALKS);
        }
        text
    }
}

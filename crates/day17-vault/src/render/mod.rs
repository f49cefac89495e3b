//! Pictures: part 1 shows the shortest path's moves, and part 2 where the longest spends its time.

mod svg;
mod terminal;

use aoc_common::answer::Part;
use aoc_common::grid::Direction;
use aoc_common::picture::{Canvas, Series};
use itertools::Itertools;

use crate::{Passcode, Path, Room, Trace, Vault};

const HEAT_CAPTION: &str = "Rooms show their visits, and doors their crossings.";
const LIVE_PATHS_AXES: [&str; 2] = ["steps", "Live paths at each length"];

/// The rooms with the path of one part, ready to be shown.
#[derive(Clone, Debug)]
pub struct Picture {
    title: String,
    subtitle: String,
    /// Without a path, it is empty.
    trace: Trace,
    /// In part 2, the live paths at each length.
    live: Option<Series>,
}

impl Picture {
    /// Solves `part`.
    pub fn new(passcode: &Passcode, part: Part) -> Self {
        let vault = Vault::new(passcode);
        let path = vault.path_for(part);
        Self {
            title: format!("Two Steps Forward, part {part}: {passcode}"),
            subtitle: subtitle(path.as_ref(), part),
            trace: Trace::new(passcode, &path.unwrap_or_default()),
            live: (part == Part::Two).then(|| live_paths(vault)),
        }
    }

    /// As text, with colour codes that only repeat what the characters say.
    pub fn to_text(&self) -> String {
        match &self.live {
            Some(live) => terminal::heat_map(self, live),
            None => terminal::moves(self),
        }
    }

    /// As a drawing, which [`Canvas::into_svg`] turns into the text of a file.
    pub fn to_canvas(&self) -> Canvas {
        match &self.live {
            Some(live) => svg::heat_map(self, live),
            None => svg::moves(self),
        }
    }

    /// How often the path is in `room`.
    fn visits(&self, room: Room) -> usize {
        let leaving = self.trace.moves.iter().filter(|step| step.room == room).count();
        leaving + usize::from(room == Room::VAULT && self.trace.is_valid())
    }

    /// The indices of the moves through a door of `room`, either way.
    fn crossings(&self, room: Room, door: Direction) -> Vec<usize> {
        let ways = [(Some(room), door), (room.next(door), door.opposite())];
        let moves = self.trace.moves.iter();
        moves.positions(|step| ways.contains(&(Some(step.room), step.direction))).collect()
    }
}

fn subtitle(path: Option<&Path>, part: Part) -> String {
    let Some(path) = path else { return "No path reaches the vault".into() };
    let moves = path.moves().len();
    match part {
        Part::One => format!("The shortest path has {moves} moves: {path}"),
        Part::Two => format!("The longest path has {moves} moves"),
    }
}

fn live_paths(vault: Vault<'_>) -> Series {
    let widths = vault.live_paths();
    Series::new(widths.len() as u64, widths.into_iter().map(|width| (1, width as u64)))
}

/// `start`, `vault` or nothing.
fn room_name(room: Room) -> &'static str {
    match room {
        Room::START => "start",
        Room::VAULT => "vault",
        _ => "",
    }
}

//! `draw`: part 1 shows the shortest path's moves, and part 2 where the longest spends its time.

mod heat_map;
mod moves;
mod plan;
mod terminal;

use aoc_common::answer::Part;
use aoc_common::cli::commands::Draw;
use aoc_common::cli::picture::Series;
use aoc_common::cli::{OneInput, Outcome};
use aoc_common::grid::Direction;
use day17_vault::{Passcode, Room, Trace, Vault};
use itertools::Itertools;

use crate::input::{Day17, one_passcode};

const LIVE_PATHS_AXES: [&str; 2] = ["steps", "Live paths at each length"];

/// What a picture shows. Without a path, the trace is empty.
struct Scene {
    title: String,
    subtitle: String,
    trace: Trace,
}

pub(crate) fn draw(input: OneInput<Day17>, part: Part, options: Draw) -> Outcome {
    let passcode = one_passcode(input)?;
    let scene = Scene::new(&passcode, part);
    if part == Part::One {
        return options.run(|| terminal::moves(&scene), || moves::picture(&scene));
    }
    let widths = Vault::new(&passcode).live_paths();
    let live = Series::new(widths.len() as u64, widths.into_iter().map(|width| (1, width as u64)));
    options.run(|| terminal::heat_map(&scene, &live), || heat_map::picture(&scene, &live))
}

impl Scene {
    fn new(passcode: &Passcode, part: Part) -> Self {
        let vault = Vault::new(passcode);
        let path = if part == Part::One { vault.shortest() } else { vault.longest_path() };
        let subtitle = match (&path, part) {
            (None, _) => "No path reaches the vault".to_owned(),
            (Some(path), Part::One) => {
                format!("The shortest path has {} moves: {path}", path.moves().len())
            }
            (Some(path), Part::Two) => format!("The longest path has {} moves", path.moves().len()),
        };
        let title = format!("Two Steps Forward, part {part}: {passcode}");
        Self { title, subtitle, trace: Trace::new(passcode, &path.unwrap_or_default()) }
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

/// `start`, `vault` or nothing.
fn room_name(room: Room) -> &'static str {
    match room {
        Room::START => "start",
        Room::VAULT => "vault",
        _ => "",
    }
}

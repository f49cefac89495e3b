//! Both parts as text. Colour only repeats what the characters say.

use aoc_common::grid::Direction;
use aoc_common::picture::{Colour, Series};
use itertools::Itertools;

use super::{HEAT_CAPTION, LIVE_PATHS_AXES, Picture, room_name};
use crate::Room;

const ROOM_WIDTH: usize = 16;
const WALL_WIDTH: usize = ROOM_WIDTH + 2;
const MIN_HEIGHT: usize = 3;
const MOVES_A_LINE: usize = 3;

pub(super) fn moves(picture: &Picture) -> String {
    let plan = plan(picture, |room| moves_leaving(picture, room), |_| String::new());
    if picture.trace.moves.is_empty() {
        return plan;
    }
    format!("{plan}Each room lists the moves that leave it.\n\n{}", picture.trace.table())
}

pub(super) fn heat_map(picture: &Picture, live: &Series) -> String {
    let visits = |room: Room| vec![picture.visits(room).to_string()];
    let plan = plan(picture, visits, |crossings| crossings.to_string());
    let chart = live.to_text(LIVE_PATHS_AXES, |_| Colour::BLUE);
    format!("{plan}{HEAT_CAPTION}\n\n{chart}")
}

/// Lines such as `1v 5>`, with the number and the direction of each move.
fn moves_leaving(picture: &Picture, room: Room) -> Vec<String> {
    let mut moves = Vec::new();
    for (step, number) in picture.trace.moves.iter().zip(1..) {
        if step.room == room {
            let arrow = ['^', 'v', '<', '>'][step.direction as usize];
            moves.push(format!("{number}{arrow}"));
        }
    }
    moves.chunks(MOVES_A_LINE).map(|line| line.join(" ")).collect()
}

/// The heading, and the rooms with their `contents`. A door that the path uses is a gap in the wall,
/// with a `label` for its number of crossings.
fn plan(
    picture: &Picture,
    contents: impl Fn(Room) -> Vec<String>,
    label: impl Fn(usize) -> String,
) -> String {
    let door = |room: Room, direction: Direction| match picture.crossings(room, direction).len() {
        0 => None,
        crossings => Some(label(crossings)),
    };
    let mut text = format!("{}\n{}\n\n", picture.title, picture.subtitle);
    text += &wall(vec![None; Room::SIDE]);
    for row in Room::all().collect_vec().chunks(Room::SIDE) {
        let boxed = |&room: &Room| RoomBox {
            lines: [vec![room_name(room).to_owned()], contents(room)].concat(),
            right_door: door(room, Direction::Right),
        };
        text += &side_by_side(&row.iter().map(boxed).collect_vec());
        text += &wall(row.iter().map(|&room| door(room, Direction::Down)).collect());
    }
    text
}

struct RoomBox {
    lines: Vec<String>,
    right_door: Option<String>,
}

fn side_by_side(rooms: &[RoomBox]) -> String {
    let height = rooms.iter().map(|room| room.lines.len()).fold(MIN_HEIGHT, usize::max);
    let mut text = String::new();
    for y in 0..height {
        let mut line = String::from("| ");
        for room in rooms {
            let inside = room.lines.get(y).map_or("", String::as_str);
            let side = match &room.right_door {
                Some(label) if y == height / 2 => label,
                _ => "|",
            };
            line += &Colour::AMBER.paint(format!("{inside:^ROOM_WIDTH$}"));
            line += &format!("{side:^3}");
        }
        text += line.trim_end();
        text += "\n";
    }
    text
}

/// The wall between two rows of rooms, with the label of each room's door in it.
fn wall(doors: Vec<Option<String>>) -> String {
    let mut line = String::new();
    for door in doors {
        let gap = door.map(|label| format!("{label:^6}")).unwrap_or_default();
        line += &format!("+{gap:-^WALL_WIDTH$}");
    }
    line + "+\n"
}

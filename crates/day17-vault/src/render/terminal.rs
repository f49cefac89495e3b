//! Both parts as text. Colour only repeats what the characters say.

use aoc_common::grid::Direction;
use aoc_common::picture::{Colour, Series};
use itertools::Itertools;

use super::{HEAT_CAPTION, LIVE_PATHS_AXES, Picture, room_name};
use crate::Room;

const ROOM_WIDTH: usize = 15;
const MOVES_A_LINE: usize = 3;

pub(super) fn moves(picture: &Picture) -> String {
    let leaving = |room| {
        let numbered = picture.trace.moves.iter().zip(1..).filter(|(step, _)| step.room == room);
        let arrow = |direction| ['^', 'v', '<', '>'][direction as usize];
        let moves = numbered.map(|(step, number)| format!("{number}{}", arrow(step.direction)));
        moves.collect_vec().chunks(MOVES_A_LINE).map(|line| line.join(" ")).collect()
    };
    let is_used = |room, door| !picture.crossings(room, door).is_empty();
    let plan = plan(picture, leaving, |room, door| is_used(room, door).then(String::new));
    if picture.trace.moves.is_empty() {
        return plan;
    }
    format!("{plan}Each room lists the moves that leave it.\n\n{}", picture.trace.table())
}

pub(super) fn heat_map(picture: &Picture, live: &Series) -> String {
    let crossings = |room, door| Some(picture.crossings(room, door).len().to_string());
    let visits = |room| vec![picture.visits(room).to_string()];
    let plan = plan(picture, visits, |room, door| crossings(room, door).filter(|it| it != "0"));
    let chart = live.to_text(LIVE_PATHS_AXES, |_| Colour::BLUE);
    format!("{plan}{HEAT_CAPTION}\n\n{chart}")
}

/// The heading and the rooms. A door is a gap in the wall, with a text in it.
fn plan(
    picture: &Picture,
    contents: impl Fn(Room) -> Vec<String>,
    door: impl Fn(Room, Direction) -> Option<String>,
) -> String {
    let wall = "-".repeat(ROOM_WIDTH + 3);
    let mut text = format!("{}\n{}\n\n", picture.title, picture.subtitle);
    text += &format!("+{}\n", format!("{wall}+").repeat(Room::SIDE));
    for row in Room::all().collect_vec().chunks(Room::SIDE) {
        let lines = |&room: &Room| [vec![room_name(room).to_owned()], contents(room)].concat();
        let rooms = row.iter().map(lines).collect_vec();
        let height = rooms.iter().map(Vec::len).fold(3, usize::max);
        for y in 0..height {
            text += "| ";
            for (&room, lines) in row.iter().zip(&rooms) {
                let line = lines.get(y).map_or("", String::as_str);
                text += &Colour::AMBER.paint(format!("{line:^0$}", ROOM_WIDTH + 1));
                let side = door(room, Direction::Right).filter(|_| y == height / 2);
                text += &format!("{:^3}", side.as_deref().unwrap_or("|"));
            }
            text = text.trim_end().to_owned() + "\n";
        }
        for &room in row {
            let gap =
                door(room, Direction::Down).map(|label| format!("{label:^6}")).unwrap_or_default();
            text += &format!("+{gap:-^0$}", wall.len());
        }
        text += "+\n";
    }
    text
}

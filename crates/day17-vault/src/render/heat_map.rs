//! Part 2 as SVG: how often the longest path uses each room and door.

use aoc_common::grid::Direction;
use aoc_common::picture::{Anchor, Canvas, Colour, Series};
use itertools::iproduct;

use super::plan::{self, PITCH, middle, shifted};
use super::{HEAT_CAPTION, LIVE_PATHS_AXES, Picture};
use crate::Room;

const GAP: f64 = 54.0;

pub(super) fn canvas(picture: &Picture, live: &Series) -> Canvas {
    let busiest = Room::all().map(|room| picture.visits(room)).fold(1, usize::max);
    let heat = |room| picture.visits(room) as f64 / busiest as f64;
    let floor = |room| Colour::PANEL.mix(Colour::ramp(heat(room)), heat(room).sqrt());
    let mut canvas = plan::canvas(picture, 50.0 + Series::HEIGHT, GAP, floor);
    for room in Room::all() {
        let ink = floor(room).contrast();
        canvas.text(middle(room), 32.0, ink, Anchor::Middle, &picture.visits(room).to_string());
    }

    let doors = iproduct!(Room::all(), [Direction::Right, Direction::Down]);
    let doors = doors.filter(|&(room, door)| room.next(door).is_some());
    let uses: Vec<_> =
        doors.map(|(room, door)| (room, door, picture.crossings(room, door).len())).collect();
    let most = uses.iter().map(|&(.., count)| count).fold(1, usize::max);
    for (room, door, count) in uses {
        let spot = shifted(middle(room), door, PITCH / 2.0, 0.0);
        if count > 0 {
            let (long, wide) = (GAP / 2.0 - 1.5, 11.0 + 30.0 * count as f64 / most as f64);
            let corners = [(-long, -wide), (long, -wide), (long, wide), (-long, wide)];
            let corners = corners.map(|(ahead, aside)| shifted(spot, door, ahead, aside));
            canvas.polygon(&corners, Colour::LINE);
        }
        let ink = if count > 0 { Colour::INK } else { Colour::MUTED };
        canvas.text(spot, 15.0, ink, Anchor::Middle, &count.to_string());
    }
    canvas.line_of_text(plan::BOTTOM, 13.0, Colour::MUTED, HEAT_CAPTION);
    live.draw(&mut canvas, plan::BOTTOM + 34.0, LIVE_PATHS_AXES, |_| Colour::BLUE);
    canvas
}

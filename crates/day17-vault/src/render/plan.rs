//! The floor plan that both SVG pictures start from.

use aoc_common::grid::Direction;
use aoc_common::picture::{Anchor, Canvas, Colour, Spot};

use super::{Picture, room_name};
use crate::Room;

/// From one room's middle to the next.
pub(super) const PITCH: f64 = 172.0;
const SIDE: f64 = PITCH * Room::SIDE as f64;
/// Where the space under the rooms starts.
pub(super) const BOTTOM: f64 = Canvas::TOP + SIDE;

/// A canvas with the heading and the rooms, and `room_below` left for more.
pub(super) fn canvas(
    picture: &Picture,
    room_below: f64,
    gap: f64,
    floor: impl Fn(Room) -> Colour,
) -> Canvas {
    let size = (SIDE + 2.0 * Canvas::MARGIN, BOTTOM + room_below);
    let mut canvas = Canvas::new(size, &picture.title, &picture.subtitle);
    let half = (PITCH - gap) / 2.0;
    for room in Room::all() {
        let ((x, y), name) = (middle(room), room_name(room));
        for (half, rounding, fill) in [(half + 1.5, 11.0, Colour::LINE), (half, 10.0, floor(room))]
        {
            canvas.rectangle((x - half, y - half), (2.0 * half, 2.0 * half), rounding, fill);
        }
        if !name.is_empty() {
            let corner = (x - half + 12.0, y - half + 16.0);
            canvas.text(corner, 14.0, floor(room).contrast(), Anchor::Start, name);
        }
    }
    canvas
}

pub(super) fn middle(room: Room) -> Spot {
    let along = |index: usize| (index as f64 + 0.5) * PITCH;
    (Canvas::MARGIN + along(room.point().x), Canvas::TOP + along(room.point().y))
}

/// The spot `ahead` of another in `direction`, and `aside` from that line, down or to the right.
pub(super) fn shifted((x, y): Spot, direction: Direction, ahead: f64, aside: f64) -> Spot {
    let (dx, dy) = direction.offset();
    let (dx, dy) = (dx as f64, dy as f64);
    (x + dx * ahead + dy.abs() * aside, y + dy * ahead + dx.abs() * aside)
}

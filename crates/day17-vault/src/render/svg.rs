//! Both parts as SVG, on one floor plan.

use aoc_common::grid::Direction;
use aoc_common::picture::{Anchor, Canvas, Colour, Series, Spot};
use itertools::iproduct;

use super::{HEAT_CAPTION, LIVE_PATHS_AXES, Picture, room_name};
use crate::{Move, Room};

/// From one room's middle to the next.
const PITCH: f64 = 172.0;
const SIDE: f64 = PITCH * Room::SIDE as f64;
/// Where the space under the rooms starts.
const BOTTOM: f64 = Canvas::TOP + SIDE;

/// A canvas with the heading and the rooms, and `room_below` left for more.
fn plan(picture: &Picture, room_below: f64, gap: f64, floor: impl Fn(Room) -> Colour) -> Canvas {
    let size = (SIDE + 2.0 * Canvas::MARGIN, BOTTOM + room_below);
    let mut canvas = Canvas::new(size, &picture.title, &picture.subtitle);
    let half = (PITCH - gap) / 2.0;
    for room in Room::all() {
        let (x, y) = middle(room);
        let name = room_name(room);
        square(&mut canvas, (x, y), half + 1.5, 11.0, Colour::LINE);
        square(&mut canvas, (x, y), half, 10.0, floor(room));
        if !name.is_empty() {
            let corner = (x - half + 12.0, y - half + 16.0);
            canvas.text(corner, 14.0, floor(room).contrast(), Anchor::Start, name);
        }
    }
    canvas
}

/// A square around a spot, with sides of twice `half`.
fn square(canvas: &mut Canvas, (x, y): Spot, half: f64, rounding: f64, fill: Colour) {
    canvas.rectangle((x - half, y - half), (2.0 * half, 2.0 * half), rounding, fill);
}

fn middle(room: Room) -> Spot {
    let along = |index: usize| (index as f64 + 0.5) * PITCH;
    (Canvas::MARGIN + along(room.point().x), Canvas::TOP + along(room.point().y))
}

/// The spot `ahead` of another in `direction`, and `aside` from that line, down or to the right.
fn shifted((x, y): Spot, direction: Direction, ahead: f64, aside: f64) -> Spot {
    let (dx, dy) = direction.offset();
    let dx = dx as f64;
    let dy = dy as f64;
    (x + dx * ahead + dy.abs() * aside, y + dy * ahead + dx.abs() * aside)
}

/// The space between two rooms of the heat map, where a door's count stands.
const GAP: f64 = 54.0;

/// Part 2: how often the longest path uses each room and door.
pub(super) fn heat_map(picture: &Picture, live: &Series) -> Canvas {
    let busiest = Room::all().map(|room| picture.visits(room)).fold(1, usize::max);
    let heat = |room: Room| picture.visits(room) as f64 / busiest as f64;
    let floor = |room: Room| Colour::PANEL.mix(Colour::ramp(heat(room)), heat(room).sqrt());
    let mut canvas = plan(picture, 50.0 + Series::HEIGHT, GAP, floor);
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
            let long = GAP / 2.0 - 1.5;
            let wide = 11.0 + 30.0 * count as f64 / most as f64;
            let corners = [(-long, -wide), (long, -wide), (long, wide), (-long, wide)];
            let corners = corners.map(|(ahead, aside)| shifted(spot, door, ahead, aside));
            canvas.polygon(&corners, Colour::LINE);
        }
        let ink = if count > 0 { Colour::INK } else { Colour::MUTED };
        canvas.text(spot, 15.0, ink, Anchor::Middle, &count.to_string());
    }
    canvas.line_of_text(BOTTOM, 13.0, Colour::MUTED, HEAT_CAPTION);
    live.draw(&mut canvas, BOTTOM + 34.0, LIVE_PATHS_AXES, |_| Colour::BLUE);
    canvas
}

/// A spot, and the way that is faced there.
type Pose = (Spot, Direction);

const CARDS_A_ROW: usize = 8;
const CARD_HEIGHT: f64 = 104.0;

/// Part 1: one line through the rooms, and a card for each move.
pub(super) fn moves(picture: &Picture) -> Canvas {
    let moves = &picture.trace.moves;
    let below = 64.0 + CARD_HEIGHT * moves.len().div_ceil(CARDS_A_ROW) as f64;
    let mut canvas = plan(picture, below, 10.0, |_| Colour::PANEL);
    if moves.is_empty() {
        return canvas;
    }
    let colour = |index: usize| Colour::ramp(index as f64 / (moves.len() - 1) as f64);
    let doors: Vec<_> = (0..moves.len()).map(|index| Crossing::new(picture, index)).collect();

    let mut from = (middle(Room::START), moves[0].direction);
    for (index, door) in doors.iter().enumerate() {
        curve(&mut canvas, from, (door.spot, door.direction), colour(index));
        from = (door.spot, door.direction);
    }
    curve(&mut canvas, from, (middle(Room::VAULT), from.1), colour(moves.len()));
    canvas.circle(middle(Room::START), 9.0, colour(0));
    canvas.circle(middle(Room::VAULT), 14.0, colour(moves.len()));
    for (index, door) in doors.iter().enumerate() {
        door.draw(&mut canvas, index + 1, colour(index));
    }

    let caption = "Each move's digits and open doors. The arrow is the door taken.";
    canvas.line_of_text(BOTTOM + 26.0, 13.0, Colour::INK, caption);
    let width = canvas.inner_width() / CARDS_A_ROW as f64;
    for (index, &step) in moves.iter().enumerate() {
        let column = (index % CARDS_A_ROW) as f64;
        let row = (index / CARDS_A_ROW) as f64;
        let spot = (Canvas::MARGIN + (column + 0.5) * width, BOTTOM + 84.0 + row * CARD_HEIGHT);
        card(&mut canvas, spot, index + 1, step, colour(index));
    }
    canvas
}

/// Where a move passes its door. Moves through the same door lie side by side.
struct Crossing {
    spot: Spot,
    direction: Direction,
    radius: f64,
}

impl Crossing {
    fn new(picture: &Picture, index: usize) -> Self {
        let Move { room, direction, .. } = picture.trace.moves[index];
        let sharing = picture.crossings(room, direction);
        let lane = sharing.partition_point(|&other| other < index) as f64;
        let spacing = (0.8 * PITCH / sharing.len() as f64).min(42.0);
        let aside = (lane - (sharing.len() - 1) as f64 / 2.0) * spacing;
        let spot = shifted(middle(room), direction, PITCH / 2.0, aside);
        Self { spot, direction, radius: (0.48 * spacing).min(14.0) }
    }

    fn draw(&self, canvas: &mut Canvas, number: usize, colour: Colour) {
        arrowhead(canvas, (self.spot, self.direction), 0.8 * self.radius, self.radius, colour);
        canvas.circle(self.spot, self.radius, colour);
        let size = self.radius * if number < 100 { 1.1 } else { 0.85 };
        canvas.text(self.spot, size, Colour::BACKGROUND, Anchor::Middle, &number.to_string());
    }
}

/// A smooth line that leaves one spot and reaches another, each in its direction.
fn curve(canvas: &mut Canvas, (from, leaving): Pose, (to, arriving): Pose, colour: Colour) {
    let pull = PITCH * if leaving == arriving.opposite() { 0.45 } else { 0.3 };
    let spots = [from, shifted(from, leaving, pull, 0.0), shifted(to, arriving, -pull, 0.0), to];
    let [from, first, second, to] = spots.map(|(x, y)| format!("{x:.1} {y:.1}"));
    canvas.add(Canvas::stroke(&format!("M{from}C{first} {second} {to}"), 4.5, colour));
}

fn arrowhead(canvas: &mut Canvas, (from, direction): Pose, base: f64, size: f64, colour: Colour) {
    let corners = [(base, -0.7 * size), (base + size, 0.0), (base, 0.7 * size)];
    canvas.polygon(&corners.map(|(ahead, aside)| shifted(from, direction, ahead, aside)), colour);
}

/// A small room whose walls have a gap for each open door.
fn card(canvas: &mut Canvas, spot: Spot, number: usize, step: Move, colour: Colour) {
    const HALF: f64 = 23.0;
    for side in Direction::ALL {
        let is_open = step.open_doors().any(|door| door == side);
        let pieces: &[_] = if is_open { &[[-HALF, -13.0], [13.0, HALF]] } else { &[[-HALF, HALF]] };
        for ends in pieces {
            canvas.line(&ends.map(|aside| shifted(spot, side, HALF, aside)), 3.0, Colour::MUTED);
        }
    }
    arrowhead(canvas, (spot, step.direction), HALF - 6.0, 13.0, colour);
    canvas.text(spot, 15.0, Colour::INK, Anchor::Middle, &number.to_string());
    let below = (spot.0, spot.1 + 44.0);
    canvas.text(below, 14.0, Colour::MUTED, Anchor::Middle, &step.digits.to_string());
}

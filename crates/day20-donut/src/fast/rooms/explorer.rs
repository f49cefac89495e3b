//! Walking the corridors of each region once, and linking the portals that they join.

use aoc_common::grid::Direction;

use super::{Rooms, STOP};
use crate::fast::graph::{Link, Survey};
use crate::model::set_bits;

/// What is known about a room where a corridor ends.
#[derive(Clone, Copy, Default)]
struct Stop {
    portal: Option<u8>,
    is_visited: bool,
}

/// A portal, and the steps to its tile from the room where exploring began.
#[derive(Clone, Copy)]
struct Found {
    portal: u32,
    steps: u32,
}

/// A depth-first walk through each region that has a portal.
pub(super) struct Explorer<'a> {
    rooms: &'a Rooms,
    turns: &'a [i8],
    stops: Vec<Stop>,
    /// The portals of this region so far. Those of one branch are always next to each other.
    found: Vec<Found>,
    links: Vec<Link>,
}

impl<'a> Explorer<'a> {
    /// `None` if two portals open into one room.
    pub(super) fn new(rooms: &'a Rooms, turns: &'a [i8], portal_rooms: &[usize]) -> Option<Self> {
        let mut stops = vec![Stop::default(); turns.len()];
        for (portal, &room) in (0..).zip(portal_rooms) {
            if stops[room].portal.replace(portal).is_some() {
                return None;
            }
        }
        let links = Vec::with_capacity(portal_rooms.len());
        Some(Self { rooms, turns, stops, found: Vec::with_capacity(8), links })
    }

    pub(super) fn explore_all(mut self, portal_rooms: &[usize]) -> Survey {
        let mut unmeasured = Vec::new();
        for &room in portal_rooms {
            if self.stops[room].is_visited {
                continue;
            }
            self.found.clear();
            let links_before = self.links.len();
            // The region's other portals will each run into what has been visited by then.
            if self.explore(room, 0, 0).is_err() {
                self.links.truncate(links_before);
                unmeasured.extend(self.found.iter().map(|found| found.portal));
            }
        }
        Survey { links: self.links, unmeasured }
    }

    /// Explores all that lies past `room`, which was reached in `steps`, the last with `stride`.
    fn explore(&mut self, room: usize, stride: isize, steps: u32) -> Result<(), Loop> {
        let stop = &mut self.stops[room];
        if std::mem::replace(&mut stop.is_visited, true) {
            return Err(Loop);
        }
        let first = self.found.len();
        if let Some(portal) = stop.portal {
            self.found.push(Found { portal: portal.into(), steps: steps + 1 });
        }
        let strides = Direction::ALL.map(|way| self.rooms.layout.stride(way));
        let mut exits = self.rooms.exits_of(room);
        for (way, &onward) in strides.iter().enumerate() {
            exits &= !(u32::from(onward == -stride) << way);
        }
        for way in set_bits(exits.into()) {
            let branch = self.found.len();
            self.follow_corridor(room, strides[way], steps)?;
            self.link_branches(first, branch, steps);
        }
        Ok(())
    }

    #[inline(always)]
    fn follow_corridor(
        &mut self,
        mut room: usize,
        mut stride: isize,
        mut steps: u32,
    ) -> Result<(), Loop> {
        loop {
            room = room.wrapping_add_signed(stride);
            steps += 2;
            match self.turns[room] {
                STOP => return self.explore(room, stride, steps),
                turn => stride += isize::from(turn),
            }
        }
    }

    /// Links the portals of the newest `branch` of a room to those of its earlier branches, which
    /// start at `first`.
    #[inline(always)]
    fn link_branches(&mut self, first: usize, branch: usize, steps_to_room: u32) {
        let (earlier, newest) = self.found[first..].split_at(branch - first);
        for one in earlier {
            for other in newest {
                let steps = one.steps + other.steps - 2 * steps_to_room;
                self.links.push(Link { ends: [one.portal, other.portal], steps });
            }
        }
    }
}

/// Some room can be reached in two ways.
struct Loop;

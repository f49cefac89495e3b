//! Walking the corridors of each region once, and linking the portals that they join.

use std::mem::replace;

use aoc_common::grid::Direction;
use arrayvec::ArrayVec;

use super::plan::{Plan, STOP};
use crate::fast::graph::{Graph, Link};
use crate::model::set_bits;

/// The site's mazes have 56. The walks of a region grow with the square of its portals.
pub(super) const MAX_PORTALS: usize = 128;

/// What is known of a room where a corridor ends. Any other byte is the number of its portal.
const NO_PORTAL: u8 = u8::MAX;
const VISITED: u8 = u8::MAX - 1;

/// A portal, and the steps to its tile from the room where exploring began.
#[derive(Clone, Copy)]
struct Sighting {
    portal: u16,
    steps: u32,
}

/// Some room can be reached in two ways.
struct Loop;

/// A depth-first walk through each region that has a portal.
struct Explorer<'a> {
    plan: &'a Plan,
    turns: &'a [i8],
    strides: [isize; 4],
    stops: Vec<u8>,
    /// The portals of this region so far. Those of one branch are always next to each other.
    sightings: ArrayVec<Sighting, MAX_PORTALS>,
    links: Vec<Link>,
}

/// The walks between the portals. `None` if two open into one room, or a region has a loop.
pub(super) fn explore(plan: &Plan, turns: &[i8], portal_rooms: &[usize]) -> Option<Graph> {
    let mut explorer = Explorer {
        plan,
        turns,
        strides: Direction::ALL.map(|way| plan.layout.stride(way)),
        stops: vec![NO_PORTAL; turns.len()],
        sightings: ArrayVec::new(),
        links: Vec::with_capacity(portal_rooms.len()),
    };
    for (portal, &room) in (0..).zip(portal_rooms) {
        if replace(&mut explorer.stops[room], portal) != NO_PORTAL {
            return None;
        }
    }
    for &room in portal_rooms {
        if explorer.stops[room] != VISITED {
            explorer.sightings.clear();
            explorer.visit(room, 0, 0).ok()?;
        }
    }
    Some(Graph::from_links(portal_rooms.len(), &explorer.links))
}

impl Explorer<'_> {
    /// Explores all that lies past `room`, which was reached in `steps`, the last with `stride`.
    fn visit(&mut self, room: usize, stride: isize, steps: u32) -> Result<(), Loop> {
        let first = self.sightings.len();
        match replace(&mut self.stops[room], VISITED) {
            VISITED => return Err(Loop),
            NO_PORTAL => {}
            portal => self.sightings.push(Sighting { portal: portal.into(), steps: steps + 1 }),
        }
        let mut exits = self.plan.exits_of(room);
        for (way, &onward) in self.strides.iter().enumerate() {
            exits &= !(u32::from(onward == -stride) << way);
        }
        for way in set_bits(exits.into()) {
            let branch = self.sightings.len();
            self.follow_corridor(room, self.strides[way], steps)?;
            self.link_branches(first, branch, steps);
        }
        Ok(())
    }

    /// Goes from `start`, first by `stride`, to the end of the corridor, and explores on from there.
    #[inline(always)]
    fn follow_corridor(&mut self, start: usize, stride: isize, steps: u32) -> Result<(), Loop> {
        let mut before = start;
        let mut room = start.wrapping_add_signed(stride);
        let mut steps = steps + 2;
        while self.turns[room] != STOP {
            let straight_on = (2 * room).wrapping_sub(before);
            before = room;
            room = straight_on.wrapping_add_signed(self.turns[room].into());
            steps += 2;
        }
        self.visit(room, room as isize - before as isize, steps)
    }

    /// Links the portals of the newest `branch` of a room to those of its earlier branches, which
    /// start at `first`.
    #[inline(always)]
    fn link_branches(&mut self, first: usize, branch: usize, steps_to_room: u32) {
        let (earlier, newest) = self.sightings[first..].split_at(branch - first);
        for one in earlier {
            for other in newest {
                let steps = one.steps + other.steps - 2 * steps_to_room;
                self.links.push(Link { ends: [one.portal, other.portal], steps });
            }
        }
    }
}

//! Part 2's table of the shortest trips that end with a walk.
//!
//! The search asks two things of it very often: which trips lead down into an entry, and which lead
//! from an entry to a way out. So each trip is kept in one list of either kind, and a list is a
//! plain slice. With 674 pairs, that is ten times as fast as scanning a row or a column of one table.

use crate::model::{START, is_inner, partner};

/// A trip from `entry` that ends with the walk from `from` to `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trip {
    pub(super) entry: usize,
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) cost: u64,
}

#[derive(Clone, Copy)]
struct Item {
    cost: u64,
    /// The trip's other end, as seen from the portal whose list this is.
    other: u16,
    from: u16,
}

/// Each portal has a list: an inner one (or `ZZ`) of the trips that end at it, and an outer one (or
/// `AA`) of the trips from it to the outer edge.
pub(super) struct Trips {
    lists: Vec<Vec<Item>>,
    /// For each state, 1 plus its place in its list, or 0.
    places: Vec<u16>,
}

impl Trips {
    pub(super) fn new(portals: usize) -> Self {
        Self { lists: vec![Vec::new(); portals], places: vec![0; portals / 2 * portals] }
    }

    pub(super) fn states(&self) -> usize {
        self.places.len()
    }

    /// Entries are `AA` and the outer portals, which have the even numbers.
    #[inline]
    pub(super) fn state(&self, entry: usize, portal: usize) -> usize {
        entry / 2 * self.lists.len() + portal
    }

    #[inline]
    pub(super) fn entry_and_portal(&self, state: usize) -> (usize, usize) {
        let state = state as u32;
        let portals = self.lists.len() as u32;
        ((state / portals * 2) as usize, (state % portals) as usize)
    }

    /// Keeps `trip` and returns true, unless one as short is known. A trip to `AA` is of no use.
    #[inline]
    pub(super) fn improve(&mut self, Trip { entry, from, to, cost }: Trip) -> bool {
        let (list, other) = Self::list_and_other(entry, to);
        let state = self.state(entry, to);
        let list = &mut self.lists[list];
        let place = &mut self.places[state];
        let item = Item { cost, other: other as u16, from: from as u16 };
        match usize::from(*place).checked_sub(1) {
            Some(known) if list[known].cost <= cost => return false,
            Some(known) => list[known] = item,
            None if to == START => return false,
            None => {
                list.push(item);
                *place = list.len() as u16;
            }
        }
        true
    }

    pub(super) fn get(&self, entry: usize, to: usize) -> Option<Trip> {
        let place = usize::from(self.places[self.state(entry, to)]).checked_sub(1)?;
        let Item { cost, from, .. } = self.lists[Self::list_and_other(entry, to).0][place];
        Some(Trip { entry, from: from.into(), to, cost })
    }

    /// The outer portals that trips from `entry` lead to, with their costs.
    #[inline]
    pub(super) fn exits(&self, entry: usize) -> impl Iterator<Item = (usize, u64)> {
        self.lists[entry].iter().map(|item| (item.other.into(), item.cost))
    }

    /// The entries whose trips lead to the portal above `entry`, with their costs.
    #[inline]
    pub(super) fn callers(&self, entry: usize) -> impl Iterator<Item = (usize, u64)> {
        let list: &[Item] = if entry == START { &[] } else { &self.lists[partner(entry)] };
        list.iter().map(|item| (item.other.into(), item.cost))
    }

    #[inline]
    fn list_and_other(entry: usize, to: usize) -> (usize, usize) {
        if is_inner(to) { (to, entry) } else { (entry, to) }
    }
}

//! Looking portals up by tile and by label.

use aoc_common::grid::Point;
use rustc_hash::FxHashMap;

use super::{Label, Portal};

#[derive(Default)]
pub(crate) struct Links {
    by_tile: FxHashMap<Point, Vec<Portal>>,
    by_label: FxHashMap<Label, Vec<Portal>>,
}

impl Links {
    pub(crate) fn new(portals: &[Portal]) -> Self {
        let mut links = Self::default();
        for &portal in portals {
            links.by_tile.entry(portal.tile).or_default().push(portal);
            links.by_label.entry(portal.label).or_default().push(portal);
        }
        links
    }

    /// The labels of a tile. One may have several, on different sides.
    pub(crate) fn at(&self, tile: Point) -> &[Portal] {
        self.by_tile.get(&tile).map_or(&[], Vec::as_slice)
    }

    /// The portal with the same label, if that label stands exactly twice.
    pub(crate) fn other_end(&self, portal: &Portal) -> Option<&Portal> {
        let [first, second] = &self.by_label.get(&portal.label)?[..] else { return None };
        Some(if first == portal { second } else { first })
    }
}

//! A solver as a person might write it, with faults to order. It shares no code with the product.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap as HashMap, FxHashSet as HashSet};

type Place = (i32, i32);

pub(crate) struct Faulty<'a> {
    faults: &'a str,
    grid: HashMap<Place, char>,
    labels: HashMap<String, Vec<Place>>,
    size: Place,
    pub(crate) has_met_its_cap: Cell<bool>,
}

const WAYS: [Place; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

impl<'a> Faulty<'a> {
    /// `faults` are names joined by `+`.
    pub(crate) fn new(faults: &'a str, text: &str) -> Self {
        let size = (text.lines().map(str::len).max().unwrap() as i32, text.lines().count() as i32);
        let mut solver = Self {
            faults,
            grid: HashMap::default(),
            labels: HashMap::default(),
            size,
            has_met_its_cap: Cell::new(false),
        };
        let text = if solver.has("input-trimmed") { text.trim() } else { text };
        for (line, y) in text.lines().zip(0..) {
            solver.grid.extend(line.chars().zip(0..).map(|(symbol, x)| ((x, y), symbol)));
        }
        let letter = |place| solver.grid.get(&place).copied().filter(char::is_ascii_uppercase);
        let mut labels: HashMap<String, Vec<Place>> = HashMap::default();
        for (&(x, y), _) in solver.grid.iter().filter(|(_, symbol)| **symbol == '.') {
            for (dx, dy) in WAYS {
                let (Some(near), Some(far)) =
                    (letter((x + dx, y + dy)), letter((x + 2 * dx, y + 2 * dy)))
                else {
                    continue;
                };
                let mut label = if dx + dy > 0 || solver.has("labels-read-outward") {
                    [near, far]
                } else {
                    [far, near]
                };
                if solver.has("labels-merged") {
                    label.sort();
                }
                if solver.has("first-letter-only") && near != far {
                    label[1] = '-';
                }
                labels.entry(label.iter().collect()).or_default().push((x, y));
            }
        }
        Self { labels, ..solver }
    }

    fn has(&self, fault: &str) -> bool {
        self.faults.split('+').any(|other| other == fault)
    }

    pub(crate) fn has_a_crowded_label(&self) -> bool {
        self.labels.values().any(|ends| ends.len() > 2)
    }

    fn is_outer(&self, (x, y): Place) -> bool {
        let right = self.size.0 - 3 + i32::from(self.has("edge-taken-as-inner"));
        let is_outer = x == 2 || y == 2 || x == right || y == self.size.1 - 3;
        (is_outer && !self.has("all-inner")) != self.has("sides-swapped")
    }

    pub(crate) fn solve(&self, nested: bool) -> Option<i32> {
        let pairs =
            self.labels.values().filter(|ends| ends.len() == 2 && !self.has("portals-unused"));
        let warps: HashMap<_, _> =
            pairs.flat_map(|ends| [(ends[0], ends[1]), (ends[1], ends[0])]).collect();
        let start = self.labels.get("AA")?[0];
        let end = self.labels.get("ZZ")?[0];
        let cap = if self.has("depth-cap") { self.labels.len() as i32 } else { 150 };
        let lowest = if self.has("negative-levels") { -cap } else { 0 };
        let [
            by_level,
            by_warps,
            forgets,
            any_level,
            closed,
            dear,
            free,
            slow,
            outer_free,
            no_up,
            two_down,
            clamped,
        ] = [
            "shallowest-first",
            "fewest-portals",
            "level-not-in-visited",
            "zz-on-any-level",
            "closed-in-part-1",
            "warp-cost",
            "free-warps",
            "slow-downwards",
            "outer-warps-free",
            "outer-never-returns",
            "two-levels-down",
            "clamped",
        ]
        .map(|fault| self.has(fault));
        let mut heap = BinaryHeap::from([Reverse((0, 0, start, 0))]);
        let mut seen = HashSet::default();
        while let Some(Reverse((rank, steps, (x, y), level))) = heap.pop() {
            if !seen.insert((x, y, if forgets { 0 } else { level })) {
                continue;
            }
            if (x, y) == end && (level == 0 || any_level) {
                let steps = steps
                    + i32::from(self.has("off-by-one"))
                    + 7 * i32::from(self.has("seven-too-many"));
                return Some(if self.has("doubled") { 2 * steps } else { steps });
            }
            for (dx, dy) in
                WAYS.into_iter().filter(|(dx, dy)| self.grid.get(&(x + dx, y + dy)) == Some(&'.'))
            {
                heap.push(Reverse((
                    rank,
                    steps + 1 + i32::from(slow && dy > 0),
                    (x + dx, y + dy),
                    level,
                )));
            }
            let Some(&far) = warps.get(&(x, y)) else { continue };
            let is_outer = self.is_outer((x, y));
            let change = if is_outer { -i32::from(!no_up) } else { 1 + i32::from(two_down) };
            let level = if nested { level + change } else { -i32::from(closed && is_outer) };
            let cost = if dear { 3 } else { i32::from(!(free || outer_free && is_outer)) };
            let cost = cost + i32::from(nested && !is_outer && self.has("dear-descent"));
            let level = if clamped { level.max(0) } else { level };
            if level > cap {
                self.has_met_its_cap.set(true);
            }
            let is_barred = nested && level == 0 && self.has("never-home");
            if (lowest..=cap).contains(&level) && !is_barred {
                heap.push(Reverse((
                    if by_level { level } else { rank + i32::from(by_warps) },
                    steps + cost,
                    far,
                    level,
                )));
            }
        }
        None
    }
}

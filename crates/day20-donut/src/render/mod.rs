//! The maze with its route, which in part 2 is coloured by level.

mod svg;
mod terminal;

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use aoc_common::answer::Part;
use aoc_common::grid::Point;
use aoc_common::input::{InputError, InputErrorKind};
use aoc_common::picture::{Colour, Series};
use aoc_common::text::counted;
use itertools::Itertools;

use crate::{Leg, Maze, Portal, Route, Solver, Walk};

/// More colours than these cannot be told apart, so deeper routes share them between levels.
const MAX_BANDS: usize = 12;

/// A picture of this many takes a second, and no screen shows more.
const MAX_CELLS: usize = 4_000_000;

const CHART_AXES: [&str; 2] = ["steps", "Level along the route"];

/// A maze with the shortest route of one part, ready to be shown.
#[derive(Clone, Debug)]
pub struct Picture<'m> {
    maze: &'m Maze,
    title: String,
    subtitle: String,
    bands: Bands,
    strands: Vec<Strand>,
    /// Each different walk in the order that it is first taken, with its levels.
    walks: Vec<(Walk, BTreeSet<usize>)>,
    /// The portals that the route starts, ends or warps at.
    used: HashSet<Portal>,
    /// Level against steps, for a route in part 2.
    levels: Option<Series>,
}

/// A stretch of corridor that the route walks down to the same depth throughout. No two overlap.
#[derive(Clone, Debug)]
struct Strand {
    tiles: Vec<Point>,
    /// The band of the deepest of those levels.
    band: usize,
}

/// Runs of levels that share a colour.
#[derive(Clone, Copy, Debug)]
struct Bands {
    levels: usize,
}

impl<'m> Picture<'m> {
    /// Solves `part`.
    ///
    /// # Errors
    /// As for [`Solver::steps`], and if the maze has more than four million cells.
    pub fn new(maze: &'m Maze, part: Part) -> Result<Self, InputError> {
        if maze.width() * maze.height() > MAX_CELLS {
            let cause =
                format!("a maze of {}x{} is too large to draw", maze.width(), maze.height());
            let help = "the limit is four million cells, such as 2000x2000";
            return Err(InputErrorKind::TooLarge.error(cause, help));
        }
        let route = Solver::new(maze).route(part)?;
        let title = format!("Donut Maze, part {part}");
        let Some(route) = route else { return Ok(Self::without_a_route(maze, title)) };

        let bands = Bands { levels: route.max_level() + 1 };
        let walks = levels_by_walk(&route);
        let levels = route.legs().map(|leg| (leg.steps(), leg.level() as u64));
        Ok(Self {
            maze,
            title,
            subtitle: subtitle(&route, part),
            bands,
            strands: strands(&route, &walks, bands),
            used: walks.iter().flat_map(|(walk, _)| [walk.from, walk.to]).collect(),
            walks,
            levels: (part == Part::Two).then(|| Series::new(route.steps(), levels)),
        })
    }

    fn without_a_route(maze: &'m Maze, title: String) -> Self {
        Self {
            maze,
            title,
            subtitle: "No path from AA to ZZ".into(),
            bands: Bands { levels: 1 },
            strands: Vec::new(),
            walks: Vec::new(),
            used: HashSet::new(),
            levels: None,
        }
    }
}

fn subtitle(route: &Route<'_>, part: Part) -> String {
    let steps = counted(route.steps(), "step");
    let warps = counted(route.warps(), "warp");
    let mut subtitle = format!("{steps} from AA to ZZ, with {warps}");
    if part == Part::Two {
        subtitle += &format!(", down to level {}", route.max_level());
    }
    subtitle
}

fn levels_by_walk(route: &Route<'_>) -> Vec<(Walk, BTreeSet<usize>)> {
    let mut walks = Vec::new();
    let mut places: HashMap<Walk, usize> = HashMap::new();
    for leg in route.legs() {
        let Leg::Walk(walk, level) = leg else { continue };
        let place = *places.entry(walk).or_insert(walks.len());
        if place == walks.len() {
            walks.push((walk, BTreeSet::new()));
        }
        walks[place].1.insert(level);
    }
    walks
}

/// Walks can share corridors, so they are cut into steps and joined up again. The deepest come first.
fn strands(route: &Route<'_>, walks: &[(Walk, BTreeSet<usize>)], bands: Bands) -> Vec<Strand> {
    let deepest: HashMap<Walk, usize> =
        walks.iter().filter_map(|(walk, levels)| Some((*walk, *levels.last()?))).collect();
    let band_of =
        |(walk, is_below): (Walk, bool)| bands.of(if is_below { deepest[&walk] } else { 0 });
    let traced = route.traced().map(|(key, tiles)| (band_of(key), tiles));
    let mut strands = Vec::new();
    let mut drawn = HashSet::new();
    for (band, tiles) in traced.sorted_by_key(|&(band, _)| Reverse(band)) {
        let mut is_drawing = false;
        for (from, to) in tiles.into_iter().tuple_windows() {
            let is_new = drawn.insert((from.min(to), from.max(to)));
            match strands.last_mut() {
                Some(Strand { tiles, .. }) if is_new && is_drawing => tiles.push(to),
                _ if is_new => strands.push(Strand { tiles: vec![from, to], band }),
                _ => {}
            }
            is_drawing = is_new;
        }
    }
    strands
}

impl Bands {
    fn count(self) -> usize {
        self.levels.div_ceil(self.size())
    }

    fn of(self, level: usize) -> usize {
        level / self.size()
    }

    fn first_level(self, band: usize) -> usize {
        band * self.size()
    }

    /// What the numbers of a legend stand for.
    fn caption(self) -> &'static str {
        if self.size() == 1 { "deepest level" } else { "deepest level, from" }
    }

    fn colour(self, band: usize) -> Colour {
        Colour::ramp(if self.levels == 1 { 0.85 } else { band as f64 / (self.count() - 1) as f64 })
    }

    fn colour_of_level(self, level: u64) -> Colour {
        self.colour(self.of(level as usize))
    }

    fn size(self) -> usize {
        self.levels.div_ceil(MAX_BANDS)
    }
}

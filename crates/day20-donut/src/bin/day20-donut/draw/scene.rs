//! What both renderings show.

use std::collections::{BTreeMap, BTreeSet};

use aoc_common::answer::Part;
use aoc_common::cli::picture::{Colour, Series};
use aoc_common::grid::Point;
use aoc_common::input::InputError;
use aoc_common::text::counted;
use day20_donut::{Leg, Maze, Route, Solver};

/// More colours than these cannot be told apart, so deeper routes share them between levels.
const MOST_BANDS: usize = 12;

pub(super) const CHART_AXES: [&str; 2] = ["steps", "Level along the route"];

pub(super) struct Scene<'m> {
    pub(super) maze: &'m Maze,
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) bands: Bands,
    pub(super) strands: Vec<Strand>,
    /// Level against steps, for a route in part 2.
    pub(super) levels: Option<Series>,
}

/// The tiles between two portals, however often and whichever way the route walks them.
pub(super) struct Strand {
    pub(super) tiles: Vec<Point>,
    /// The bands of the levels that it is walked on.
    pub(super) bands: BTreeSet<usize>,
}

/// Runs of levels that share a colour.
#[derive(Clone, Copy)]
pub(super) struct Bands {
    levels: usize,
}

impl<'m> Scene<'m> {
    pub(super) fn new(maze: &'m Maze, part: Part) -> Result<Self, InputError> {
        let route = Solver::new(maze).route(part)?;
        let bands = Bands { levels: 1 + route.as_ref().map_or(0, Route::max_level) };
        let nested = route.as_ref().filter(|_| part == Part::Two);
        let mut subtitle = route.as_ref().map_or("No path from AA to ZZ".into(), |route| {
            format!(
                "{} from AA to ZZ, with {}",
                counted(route.steps(), "step"),
                counted(route.warps(), "warp")
            )
        });
        subtitle.extend(nested.map(|route| format!(", down to level {}", route.max_level())));
        let levels = nested.map(|route| {
            Series::new(route.steps(), route.legs().map(|leg| (leg.steps(), leg.level() as u64)))
        });
        let strands = route.map(|route| strands(&route, bands)).unwrap_or_default();
        Ok(Self {
            maze,
            title: format!("Donut Maze, part {part}"),
            subtitle,
            bands,
            strands,
            levels,
        })
    }
}

fn strands(route: &Route<'_>, bands: Bands) -> Vec<Strand> {
    let mut tiles = route.tiles_by_walk();
    let mut strands = BTreeMap::new();
    for leg in route.legs() {
        let Leg::Walk(walk, level) = leg else { continue };
        let new =
            || Strand { tiles: tiles.remove(&walk).unwrap_or_default(), bands: BTreeSet::new() };
        let ends = (walk.from.min(walk.to), walk.from.max(walk.to));
        strands.entry(ends).or_insert_with(new).bands.insert(bands.of(level));
    }
    strands.into_values().collect()
}

impl Bands {
    pub(super) fn count(self) -> usize {
        self.levels.div_ceil(self.size())
    }

    pub(super) fn of(self, level: usize) -> usize {
        level / self.size()
    }

    pub(super) fn first_level(self, band: usize) -> usize {
        band * self.size()
    }

    /// What the numbers of a legend stand for.
    pub(super) fn caption(self) -> &'static str {
        if self.size() == 1 { "level" } else { "from level" }
    }

    pub(super) fn colour(self, band: usize) -> Colour {
        Colour::ramp(if self.levels == 1 { 0.85 } else { band as f64 / (self.count() - 1) as f64 })
    }

    pub(super) fn colour_of_level(self, level: u64) -> Colour {
        self.colour(self.of(level as usize))
    }

    fn size(self) -> usize {
        self.levels.div_ceil(MOST_BANDS)
    }
}

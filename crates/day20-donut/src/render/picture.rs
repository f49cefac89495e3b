//! What both renderings show.

use std::collections::{BTreeMap, HashMap, HashSet};

use aoc_common::answer::Part;
use aoc_common::grid::Point;
use aoc_common::input::InputError;
use aoc_common::picture::{Canvas, Colour, Series};
use aoc_common::text::counted;
use itertools::Itertools;

use crate::{Leg, Maze, Portal, Route, Solver, Walk};

/// More colours than these cannot be told apart, so deeper routes share them between levels.
const MOST_BANDS: usize = 12;

pub(super) const CHART_AXES: [&str; 2] = ["steps", "Level along the route"];

/// A maze with the shortest route of one part, ready to be shown.
#[derive(Clone, Debug)]
pub struct Picture<'m> {
    pub(super) maze: &'m Maze,
    pub(super) title: String,
    pub(super) subtitle: String,
    pub(super) bands: Bands,
    pub(super) strands: Vec<Strand>,
    /// The portals that the route starts, ends or warps at.
    pub(super) used: HashSet<Portal>,
    /// Level against steps, for a route in part 2.
    pub(super) levels: Option<Series>,
}

/// A stretch of corridor that the route walks on the same levels throughout. No two overlap.
#[derive(Clone, Debug)]
pub(super) struct Strand {
    pub(super) tiles: Vec<Point>,
    /// The bands of those levels.
    pub(super) bands: Vec<usize>,
}

/// Runs of levels that share a colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bands {
    levels: usize,
}

impl<'m> Picture<'m> {
    /// As text, with colour codes that only repeat what the characters say.
    pub fn to_text(&self) -> String {
        super::terminal::text(self)
    }

    /// As a drawing, which [`Canvas::into_svg`] turns into the text of a file.
    pub fn to_canvas(&self) -> Canvas {
        super::svg::canvas(self)
    }

    /// Solves `part`.
    ///
    /// # Errors
    /// As for [`Solver::steps`].
    pub fn new(maze: &'m Maze, part: Part) -> Result<Self, InputError> {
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
        let walks = route.as_ref().map(|route| bands_by_walk(route, bands)).unwrap_or_default();
        let used = walks.keys().flat_map(|(walk, _)| [walk.from, walk.to]).collect();
        let strands = route.map(|route| strands(&route, &walks)).unwrap_or_default();
        Ok(Self {
            maze,
            title: format!("Donut Maze, part {part}"),
            subtitle,
            bands,
            strands,
            used,
            levels,
        })
    }
}

/// A bit for each band.
type BandSet = u16;

fn bands_by_walk(route: &Route<'_>, bands: Bands) -> BTreeMap<(Walk, bool), BandSet> {
    let mut walks = BTreeMap::new();
    for leg in route.legs() {
        if let Leg::Walk(walk, level) = leg {
            *walks.entry((walk, level > 0)).or_default() |= 1 << bands.of(level);
        }
    }
    walks
}

/// Walks can share corridors, so they are cut into steps and joined up again.
fn strands(route: &Route<'_>, walks: &BTreeMap<(Walk, bool), BandSet>) -> Vec<Strand> {
    let tiles: HashMap<_, _> = route.traced().collect();
    let steps = |walk| tiles[walk].iter().copied().tuple_windows::<(_, _)>();
    let either_way = |(from, to): (Point, Point)| (from.min(to), from.max(to));
    let mut undrawn = HashMap::<_, BandSet>::new();
    for (walk, set) in walks {
        steps(walk).for_each(|step| *undrawn.entry(either_way(step)).or_default() |= set);
    }
    let mut strands = Vec::new();
    for walk in walks.keys() {
        for (set, run) in &steps(walk).chunk_by(|&step| undrawn.remove(&either_way(step))) {
            let Some(set) = set else { continue };
            let tiles = run.flat_map(<[Point; 2]>::from).dedup().collect();
            let bands = (0..MOST_BANDS).filter(|band| set >> band & 1 == 1).collect();
            strands.push(Strand { tiles, bands });
        }
    }
    strands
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
